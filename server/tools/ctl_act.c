/* The commands that take more than one question to the server. */
#include "server/tools/ctl_act.h"

#include <string.h>
#include <unistd.h>

#include "proto/json.h"
#include "server/backup/backup.h"
#include "server/ops/admin_notes.h"

enum { ASK_EVERY_MS = 250 };

/* Takes `result`, which like a status has `draining` and `matches`. */
static json_t *wait_until_drained(const DataFolder *folder, json_t *result, Error *error)
{
    const bool shows_progress = isatty(STDERR_FILENO);
    json_int_t matches = 0;
    while (json_is_true(json_object_get(result, "draining")) &&
           (matches = json_integer_value(json_object_get(result, "matches"))) > 0) {
        if (shows_progress)
            fprintf(stderr, "\rmatches left: %-6" JSON_INTEGER_FORMAT, matches);
        json_decref(result);
        uv_sleep(ASK_EVERY_MS);
        result = admin_ask(folder, &(AdminRequest){.command = "status"}, error);
    }
    if (shows_progress)
        fputs("\r\x1b[K", stderr);
    const bool drained = json_is_true(json_object_get(result, "draining"));
    if (result != NULL && !drained)
        error_set(error, "the server is no longer draining");
    json_decref(result);
    return drained ? json_pack("{sb si}", "draining", true, "matches", 0) : NULL;
}

static json_t *ask(const CtlOptions *options, const AdminRequest *request, Error *error)
{
    DataFolder folder;
    if (!data_folder_find(&folder, options->data, error))
        return NULL;
    json_t *result = admin_ask(&folder, request, error);
    if (options->wait)
        result = wait_until_drained(&folder, result, error);
    data_folder_close(&folder);
    return result;
}

/* A running server logs it now, and any other when it starts. */
static bool have_logged(const CtlOptions *options, const AdminRequest *request)
{
    DataFolder folder;
    if (!data_folder_find(&folder, options->data, &(Error){0}))
        return false;
    json_t *answer = admin_ask(&folder, request, &(Error){0});
    const bool logged =
        answer != NULL || admin_notes_add(&folder, request->command, request->argument);
    json_decref(answer);
    data_folder_close(&folder);
    return logged;
}

json_t *ctl_act(const CtlOptions *options, const AdminRequest *request, Error *error)
{
    const bool restores = strcmp(request->command, admin_commands[ADMIN_RESTORE].name) == 0;
    if (!restores && strcmp(request->command, admin_commands[ADMIN_BACKUP].name) != 0)
        return ask(options, request, error);
    BackupSummary summary = {0};
    if (!(restores ? backup_restore : backup_make)(options->data, request->argument, &summary,
                                                   error))
        return NULL;
    if (!have_logged(options, request))
        fputs("musterctl: it is done, but the server's log will not show it\n", stderr);
    json_t *result = json_pack("{ss}", "file", request->argument);
    json_object_update_new(result, fields_to_json(&backup_summary_fields, &summary));
    return result;
}
