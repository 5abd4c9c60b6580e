/* Keeps, lists and deletes replay files. */
#include "client/lobby/library.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/games/saved.h"
#include "common/link/private_file.h"
#include "common/record/record.h"
#include "proto/bounds.h"
#include "proto/text.h"

#define REPLAYS "replays"
enum { KEY_LETTERS = 20, FILES_LISTED_MAX = 10000 };

static const Field note_rows[] = {
    {FIELD(ReplayNote, title), AS_TEXT}, {FIELD(ReplayNote, detail), AS_TEXT},
    {FIELD(ReplayNote, game), AS_TEXT},  {FIELD(ReplayNote, scenario), AS_TEXT},
    {FIELD(ReplayNote, time), AS_U63},   {FIELD(ReplayNote, seconds), AS_U32},
    {FIELD(ReplayNote, seats), AS_U8},   {FIELD(ReplayNote, teams), AS_U8},
    {FIELD(ReplayNote, turn), AS_U8},
};
static const FieldTable note_fields = FIELD_TABLE(ReplayNote, note_rows);

typedef struct Found {
    ReplayName name;
    uint64_t time, bytes;
} Found;

ReplayName library_name(const Fingerprint *server, const ListedMatch *match)
{
    char key[KEY_LETTERS + 1];
    const char *colon = strchr(server->text, ':');
    text_copy(key, sizeof key, colon != NULL ? colon + 1 : "");
    for (char *letter = key; *letter != '\0'; letter++)
        *letter = isalnum((unsigned char)*letter) ? *letter : '_';
    ReplayName name;
    snprintf(name.text, sizeof name.text, "%" PRIu64 "-%" PRIu64 "-%s" REPLAY_SUFFIX, match->time,
             match->match, key);
    return name;
}

static FilePath path_in(const char *folder, const char *name)
{
    FilePath path;
    Error error;
    return file_path_set(&path, &error, "%s/%s", folder, name) ? path : (FilePath){""};
}

static Phrase note_name(const ReplayName *name)
{
    return phrase(REPLAYS "/%s.yaml", name->text);
}

FilePath library_path(const char *folder, const ReplayName *name)
{
    return path_in(folder, phrase(REPLAYS "/%s", name->text).text);
}

bool library_has(const char *folder, const ReplayName *name)
{
    return access(library_path(folder, name).text, F_OK) == 0;
}

bool library_keep(const char *folder, const ReplayName *name, const ReplayNote *note, Blob bytes,
                  Error *error)
{
    const FilePath path = library_path(folder, name);
    int lock = -1;
    int failure = private_file_lock(path.text, &lock);
    if (failure == 0) {
        failure = private_file_write(lock, path.text, (const char *)bytes.bytes, bytes.size);
        close(lock);
    }
    if (failure != 0)
        return error_set(error, _("The replay cannot be saved in %s: %s."),
                         path_in(folder, REPLAYS).text, strerror(failure));
    saved_write(folder, note_name(name).text, &note_fields, note);
    return true;
}

bool library_delete(const char *folder, const ReplayName *name, Error *error)
{
    if (unlink(library_path(folder, name).text) != 0 && errno != ENOENT)
        return error_set(error, _("The replay cannot be deleted: %s."), strerror(errno));
    unlink(path_in(folder, note_name(name).text).text);
    return true;
}

static bool is_replay(DIR *folder, const char *name, struct stat *status)
{
    const char *suffix = strrchr(name, '.');
    return suffix != NULL && strcmp(suffix, REPLAY_SUFFIX) == 0 &&
           fstatat(dirfd(folder), name, status, 0) == 0 && S_ISREG(status->st_mode);
}

static size_t find_replays(const char *path, Found *found)
{
    DIR *folder = opendir(path);
    if (folder == NULL)
        return 0;
    size_t count = 0;
    struct stat status;
    for (const struct dirent *entry; count < FILES_LISTED_MAX && (entry = readdir(folder));) {
        if (!is_replay(folder, entry->d_name, &status))
            continue;
        found[count] =
            (Found){.time = (uint64_t)status.st_mtime, .bytes = (uint64_t)status.st_size};
        memcpy(found[count++].name.text, entry->d_name, strlen(entry->d_name));
    }
    closedir(folder);
    return count;
}

static int newest_first(const void *left, const void *right)
{
    const Found *a = left, *b = right;
    if (a->time == b->time)
        return strcmp(b->name.text, a->name.text);
    return a->time < b->time ? 1 : -1;
}

static void describe(KeptReplay *kept, const char *folder, const Found *found)
{
    *kept = (KeptReplay){.name = found->name, .time = found->time, .bytes = found->bytes};
    saved_read(folder, note_name(&found->name).text, &note_fields, &kept->note);
    if (kept->note.title[0] == '\0')
        memcpy(kept->note.title, found->name.text, sizeof found->name.text);
    text_make_printable(kept->note.title);
    text_make_printable(kept->note.detail);
}

void library_list(const char *folder, uint32_t page, KeptReplays *list)
{
    Found *found = memory_zeroed(FILES_LISTED_MAX, sizeof *found);
    const size_t count = find_replays(path_in(folder, REPLAYS).text, found);
    const size_t first = (size_t)page * PAGE_SIZE;
    qsort(found, count, sizeof *found, newest_first);
    *list = (KeptReplays){.page = {page, count > first + PAGE_SIZE}};
    for (size_t i = first; i < count && list->replays_count < PAGE_SIZE; i++)
        describe(&list->replays[list->replays_count++], folder, &found[i]);
    free(found);
}
