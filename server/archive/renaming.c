/* Taking a player's name out of a replay, in the field tables that the file was written with. */
#include "server/archive/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/link/private_file.h"
#include "common/record/head.h"
#include "proto/file.h"
#include "proto/pack.h"
#include "proto/text.h"
#include "proto/walk.h"
#include "server/ops/log.h"

typedef struct Renaming {
    Disk *disk;
    const char *erased, *name;
    Head head;
    Bytes content, out;
} Renaming;

/* A setup and a result both have `seats`, each with a `name`. Returns whether any was the one. */
static bool rename_seats(const Renaming *renaming, const FieldTable *table, void *value)
{
    const Field *seats = fields_find(table, "seats");
    const Field *name =
        seats == NULL || seats->table == NULL ? NULL : fields_find(seats->table, "name");
    bool found = false;
    for (uint32_t i = 0; name != NULL && name->type == FIELD_TEXT && i < field_count(seats, value);
         i++) {
        char *text = field_element(name, field_element(seats, value, i), 0);
        if (strcmp(text, renaming->erased) != 0)
            continue;
        text_copy(text, name->size, renaming->name);
        found = true;
    }
    return found;
}

static bool copy_renamed(Renaming *renaming, const Chunk *chunk, const FieldTable *table)
{
    void *value = memory_zeroed(1, table->size);
    const bool read = fields_unpack(table, value, bytes_blob(&renaming->content), &(Error){0});
    if (read && rename_seats(renaming, table, value)) {
        renaming->content.size = 0;
        bytes_add_fields(&renaming->content, table, value);
        chunk_write(&renaming->out, renaming->disk->packer, chunk->label,
                    bytes_blob(&renaming->content));
    } else if (read) {
        bytes_add(&renaming->out, chunk->bytes);
    }
    free(value);
    return read;
}

static bool copy_chunk(Renaming *renaming, const Chunk *chunk)
{
    const ChunkKind kind = chunk->label.kind;
    const bool has_names = kind == CHUNK_SETUP || kind == CHUNK_RESULT;
    if ((has_names || kind == CHUNK_HEAD) &&
        !chunk_unpack(chunk, renaming->disk->unpacker, &renaming->content))
        return false;
    const RecordTables *tables = &renaming->head.tables;
    if (has_names)
        return renaming->head.schema != NULL &&
               copy_renamed(renaming, chunk, kind == CHUNK_SETUP ? tables->setup : tables->result);
    if (kind == CHUNK_HEAD) {
        head_release(&renaming->head);
        if (!head_read(&renaming->head, bytes_blob(&renaming->content), &(Error){0}))
            return false;
    }
    bytes_add(&renaming->out, chunk->bytes);
    return true;
}

/* What follows any damage is left out: no player can see it, and it may hold the name. */
static Bytes renamed(Disk *disk, Blob file, const char *erased, const char *name)
{
    Renaming renaming = {.disk = disk, .erased = erased, .name = name};
    Chunk chunk;
    while (chunk_next(&file, &chunk) == CHUNK_WHOLE && copy_chunk(&renaming, &chunk))
        continue;
    head_release(&renaming.head);
    free(renaming.content.bytes);
    return renaming.out;
}

/* It keeps its age, by which it is deleted. Returns 0 or an errno value. */
static int replace(const char *path, Blob contents)
{
    struct stat status;
    int folder;
    int failure = stat(path, &status) == 0 ? private_file_lock(path, &folder) : -1;
    if (failure != 0)
        return failure < 0 ? errno : failure;
    failure = private_file_write(folder, path, (const char *)contents.bytes, contents.size);
    close(folder);
    if (failure == 0)
        utimensat(AT_FDCWD, path, (struct timespec[]){status.st_atim, status.st_mtim}, 0);
    return failure;
}

/* Returns 0 or an errno value. A file that is no replay of this release's format stays as it is. */
static int rename_in(Disk *disk, uint64_t match, bool finished, const char *erased,
                     const char *name)
{
    const FilePath path = disk_path(disk, match, finished);
    Blob file;
    if (!disk_read(path.text, &file))
        return errno == ENOENT ? 0 : errno;
    const Bytes out = renamed(disk, file, erased, name);
    const bool same = blobs_are_equal(file, bytes_blob(&out));
    const int failure = same ? 0 : out.size == 0 ? EBADMSG : replace(path.text, bytes_blob(&out));
    if (!same && failure == 0 && finished)
        disk_tell(disk, match, file.size, out.size);
    free(out.bytes);
    file_release(&file);
    return failure;
}

void disk_rename_player(Disk *disk, uint64_t match, const char *erased, const char *name)
{
    for (int finished = 0; finished < 2; finished++) {
        const int failure = rename_in(disk, match, finished, erased, name);
        if (failure != 0)
            log_error("cannot take a forgotten player's name out of %s: %s. Delete that file.",
                      disk_path(disk, match, finished).text, strerror(failure));
    }
}
