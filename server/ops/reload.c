/* Reloads, one at a time and off the loop. */
#include "server/ops/reload.h"

#include <stdlib.h>
#include <sys/queue.h>
#include <sys/stat.h>

#include "proto/walk.h"

typedef struct Reload {
    STAILQ_ENTRY(Reload) link;
    ReloadDone *done;
    void *user;
} Reload;

struct Reloader {
    ReloaderDesc desc;
    bool closed;
    STAILQ_HEAD(, Reload) reloads; /* The first is under way. */
    uint32_t reload_count;
    /* These are the worker's, while it reads. */
    uv_work_t work;
    Settings fresh;
    bool is_sound;
    char faults[16 * 1024];
};

static bool differs(const Setting *setting, const Settings *a, const Settings *b)
{
    const Field *field = setting->field;
    bool same = setting_count(setting, a) == setting_count(setting, b);
    for (size_t i = 0; same && i < setting_count(setting, a); i++) {
        const void *left = setting_value(setting, a, i), *right = setting_value(setting, b, i);
        same = field->type == FIELD_TEXT ? strcmp(left, right) == 0
                                         : field_load(field, left) == field_load(field, right);
    }
    return !same;
}

SettingsChanges settings_adopt(Settings *running, const Settings *fresh)
{
    SettingsChanges changes = {0};
    const SettingList list = settings_list();
    for (const Setting *setting = list.settings; setting < list.settings + list.count; setting++) {
        const Field *field = setting->field;
        if (!differs(setting, running, fresh))
            continue;
        SettingNames *names = field->fixed ? &changes.need_restart : &changes.applied;
        memcpy(names->names[names->count++], setting->name, SETTING_NAME_SIZE);
        if (field->fixed)
            continue;
        const size_t count = setting_count(setting, fresh);
        memcpy(setting_value(setting, running, 0), setting_value(setting, fresh, 0),
               count * field->size);
        field_set_count(field, setting_section(setting, running), count);
    }
    return changes;
}

static void read_sources(uv_work_t *work)
{
    Reloader *reloader = work->data;
    const SettingsSources *sources = &reloader->desc.sources;
    memset(reloader->faults, 0, sizeof reloader->faults);
    FILE *faults = fmemopen(reloader->faults, sizeof reloader->faults - 1, "w");
    reloader->is_sound = false;
    if (faults == NULL)
        return;
    /* A pipe that has been read is empty, which would be the defaults and no password. */
    struct stat status;
    if (sources->file != NULL && stat(sources->file, &status) == 0 && !S_ISREG(status.st_mode))
        fprintf(faults, "%s is no plain file, so it cannot be read again\n", sources->file);
    else
        reloader->is_sound = settings_load(&reloader->fresh, sources, faults) == EXIT_SUCCESS;
    fclose(faults);
}

/* Returns the first that is no mere warning. */
static Error log_faults(char *faults)
{
    Error first = {""};
    for (char *rest, *line = strtok_r(faults, "\n", &rest); line != NULL;
         line = strtok_r(NULL, "\n", &rest)) {
        if (strncmp(line, "warning: ", strlen("warning: ")) == 0)
            continue; /* It is of the environment, and so was given at the start. */
        log_error("%s", line);
        if (first.text[0] == '\0')
            error_set(&first, "%s", line);
    }
    return first;
}

static void log_changes(const SettingsChanges *changes)
{
    for (size_t i = 0; i < changes->applied.count; i++)
        log_info("%s has changed", changes->applied.names[i]);
    for (size_t i = 0; i < changes->need_restart.count; i++)
        log_warning("%s will change at the next restart", changes->need_restart.names[i]);
    log_info("reloaded the settings");
}

static void answer_first(Reloader *reloader, const SettingsChanges *changes, const Error *error)
{
    Reload *reload = STAILQ_FIRST(&reloader->reloads);
    STAILQ_REMOVE_HEAD(&reloader->reloads, link);
    reloader->reload_count--;
    if (reload->done != NULL)
        reload->done(reload->user, changes, error);
    free(reload);
}

static void conclude(Reloader *reloader)
{
    const ReloaderDesc *desc = &reloader->desc;
    if (reloader->is_sound) {
        const SettingsChanges changes = settings_adopt(desc->settings, &reloader->fresh);
        desc->ended(desc->user, &changes, NULL);
        log_changes(&changes);
        answer_first(reloader, &changes, NULL);
        return;
    }
    Error error = log_faults(reloader->faults);
    log_error("kept the old settings");
    error_set(&error, "kept the old settings. %s", error.text);
    desc->ended(desc->user, NULL, &error);
    answer_first(reloader, NULL, &error);
}

static void begin(Reloader *reloader);

static void on_read(uv_work_t *work, int status)
{
    (void)status;
    Reloader *reloader = work->data;
    if (reloader->closed) {
        while (reloader->reload_count > 0)
            answer_first(reloader, NULL, &(Error){"the server is stopping"});
        free(reloader);
        return;
    }
    conclude(reloader);
    if (reloader->reload_count > 0)
        begin(reloader);
}

static void begin(Reloader *reloader)
{
    reloader->desc.began(reloader->desc.user);
    uv_queue_work(reloader->desc.loop, &reloader->work, read_sources, on_read);
}

Reloader *reloader_create(const ReloaderDesc *desc)
{
    Reloader *reloader = memory_zeroed(1, sizeof *reloader);
    reloader->desc = *desc;
    reloader->work.data = reloader;
    STAILQ_INIT(&reloader->reloads);
    return reloader;
}

void reloader_close(Reloader *reloader)
{
    reloader->closed = true;
    if (reloader->reload_count == 0)
        free(reloader);
}

void reloader_run(Reloader *reloader, ReloadDone *done, void *user)
{
    if (reloader->reload_count == RELOADS_WAITING_MAX) {
        if (done != NULL)
            done(user, NULL, &(Error){"too many reloads are waiting. Try again"});
        return;
    }
    Reload *reload = memory_zeroed(1, sizeof *reload);
    *reload = (Reload){.done = done, .user = user};
    STAILQ_INSERT_TAIL(&reloader->reloads, reload, link);
    if (++reloader->reload_count == 1)
        begin(reloader);
}
