/* The server's settings, from its defaults, a file, the environment and --set, in that order. */
#pragma once

#include <stdio.h>

#include "common/cli/cli.h"
#include "common/cli/folders.h"
#include "proto/messages.h"

typedef struct ServerSettings {
    char name[NAME_SIZE];
    uint32_t workers;
    char rules[PATH_MAX]; /* Empty for none. */
} ServerSettings;

typedef struct MatchSettings {
    uint8_t speed;
    uint32_t abandon_after_s;
} MatchSettings;

typedef struct MatchmakingSettings {
    uint32_t fill_after_s;
} MatchmakingSettings;

typedef struct LimitSettings {
    uint32_t players, per_address, matches;
} LimitSettings;

typedef struct HttpSettings {
    char listen[280];
} HttpSettings;

typedef struct Settings {
    ServerSettings server;
    MatchSettings match;
    MatchmakingSettings matchmaking;
    LimitSettings limits;
    HttpSettings http;
} Settings;

/* Any of them may be empty. */
typedef struct SettingsSources {
    const char *file;
    char *const *environment; /* Like `environ`. */
    CliList assignments;      /* Each is `section.name=value`. */
} SettingsSources;

void settings_default(Settings *settings);

/*
 * Writes a line to `faults` for each fault. Returns the status to exit with: EXIT_SUCCESS,
 * EXIT_WRONG_CALL if an assignment is at fault, or EXIT_FAILURE.
 */
int settings_load(Settings *settings, const SettingsSources *sources, FILE *faults);

/* As YAML that settings_load() reads back. */
bool settings_print(const Settings *settings, FILE *out);
