/* Reading the settings again while the server runs. */
#pragma once

#include <uv.h>

#include "server/ops/settings_table.h"

enum { RELOADS_WAITING_MAX = 16 };

typedef struct SettingNames {
    char names[SETTINGS_MAX][SETTING_NAME_SIZE];
    size_t count;
} SettingNames;

typedef struct SettingsChanges {
    SettingNames applied, need_restart;
} SettingsChanges;

/* Gives `running` each value of `fresh` that can change live, and names all that differ. */
SettingsChanges settings_adopt(Settings *running, const Settings *fresh);

/* Exactly one of `changes` and `error` is NULL. */
typedef void ReloadDone(void *user, const SettingsChanges *changes, const Error *error);

typedef struct ReloaderDesc {
    uv_loop_t *loop;
    Settings *settings;
    SettingsSources sources; /* They are read off the loop. */
    void *user;
    void (*began)(void *user);
    ReloadDone *ended; /* After each that began. */
} ReloaderDesc;

typedef struct Reloader Reloader;

Reloader *reloader_create(const ReloaderDesc *desc);
/* Reloads under way fail, and call only their `done`. The memory goes when the loop next runs. */
void reloader_close(Reloader *reloader);

/* Logs what came of it. Any fault keeps every old setting. `done` may be NULL, or come at once. */
void reloader_run(Reloader *reloader, ReloadDone *done, void *user);
