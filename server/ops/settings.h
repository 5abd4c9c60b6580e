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
    char password[PASSWORD_SIZE];
} ServerSettings;

typedef struct MatchSettings {
    uint8_t speed;
    uint32_t abandon_after_s, resume_wait_s;
    bool keep_on_stop;
} MatchSettings;

typedef struct MatchmakingSettings {
    uint32_t fill_after_s;
} MatchmakingSettings;

typedef struct RoomsSettings {
    uint32_t host_idle_s;
} RoomsSettings;

typedef struct SpectatorSettings {
    uint32_t delay_s;
} SpectatorSettings;

/* 0 is no limit. */
typedef struct ReplaySettings {
    uint32_t max_age_days, max_total_mib, min_free_mib;
} ReplaySettings;

typedef struct BackupSettings {
    uint32_t keep;
} BackupSettings;

typedef struct LimitSettings {
    uint32_t players, per_address, matches, suspended;
} LimitSettings;

typedef struct HttpSettings {
    char listen[280];
} HttpSettings;

typedef struct Settings {
    ServerSettings server;
    MatchSettings match;
    MatchmakingSettings matchmaking;
    RoomsSettings rooms;
    SpectatorSettings spectators;
    ReplaySettings replays;
    BackupSettings backups;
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
