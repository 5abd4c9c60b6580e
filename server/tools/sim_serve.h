/* `muster-sim serve`: matches for a bot to train on, a step at a time. See docs/bots.md. */
#pragma once

#include "server/games/rulebook.h"

/*
 * Answers the JSON lines of standard input on standard output, until the input ends. `setup` is
 * complete, has an AI in every seat, and serves for a reset that gives none. A bad line is
 * answered, and is no failure: false means that the input or the output failed.
 */
bool sim_serve(const HostedGame *game, const MatchSetup *setup, Error *error);
