/* The command line of `muster`. */
#pragma once

#include "client/render/renderer.h"
#include "common/cli/cli.h"
#include "common/games/game.h"
#include "common/link/url.h"

enum { WINDOW_SIDE_MIN = 360, WINDOW_SIDE_MAX = 8192 };

/* What was not given is NULL or 0. */
typedef struct Options {
    const char *name, *keys, *rules, *scenario, *replay, *screenshot;
    ServerUrl url;
    const Game *play;
    int32_t width, height;
    bool has_quality;
    Quality quality;
    int64_t seconds;
    bool json;
} Options;

/* Exits after a wrong call. The Cli owns the texts. */
Cli *options_parse(Options *options, int argc, char **argv);
