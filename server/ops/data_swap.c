/* Replacing the database and the key as one. */
#include "server/ops/data_swap.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* A new file, and those that it replaces. It takes the name of the first. */
typedef struct Replacement {
    const char *new_name, *old_names[6];
} Replacement;

static const Replacement replacements[] = {
    {SWAP_DATABASE_NAME,
     {DATABASE_NAME, DATABASE_NAME "-wal", DATABASE_NAME "-shm", DATABASE_NAME "-journal",
      DATABASE_NAME "-crashes"}},
    {SWAP_KEY_NAME, {KEY_NAME}},
};

static int open_inside(int folder, const char *name)
{
    return openat(folder, name, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
}

bool data_hand_over(int folder, int file)
{
    struct stat owner;
    if (geteuid() != 0)
        return true;
    return fstat(folder, &owner) == 0 &&
           (owner.st_uid == 0 || fchown(file, owner.st_uid, owner.st_gid) == 0);
}

void data_swap_discard(int folder)
{
    static const char *const names[] = {SWAP_DATABASE_NAME, SWAP_DATABASE_NAME "-journal",
                                        SWAP_KEY_NAME};
    const int draft = open_inside(folder, SWAP_DRAFT_NAME);
    if (draft < 0)
        return;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        unlinkat(draft, names[i], 0);
    close(draft);
    unlinkat(folder, SWAP_DRAFT_NAME, AT_REMOVEDIR);
}

bool data_swap_begin(int folder)
{
    data_swap_discard(folder);
    return mkdirat(folder, SWAP_DRAFT_NAME, 0700) == 0;
}

static bool settle(int folder, int draft, const char *name, mode_t mode)
{
    const int file = open_inside(draft, name);
    if (file < 0)
        return false;
    const bool settled =
        fchmod(file, mode) == 0 && data_hand_over(folder, file) && fsync(file) == 0;
    close(file);
    return settled;
}

bool data_swap_commit(int folder)
{
    const int draft = open_inside(folder, SWAP_DRAFT_NAME);
    if (draft < 0)
        return false;
    const bool settled = settle(folder, draft, SWAP_DATABASE_NAME, 0600) &&
                         settle(folder, draft, SWAP_KEY_NAME, 0600) &&
                         settle(folder, draft, ".", 0700);
    close(draft);
    return settled && renameat(folder, SWAP_DRAFT_NAME, folder, SWAP_NAME) == 0 &&
           fsync(folder) == 0;
}

/* While the new file is still in `swap`, whatever is in `folder` is old. */
static bool replace(int folder, int swap, const Replacement *replacement)
{
    if (faccessat(swap, replacement->new_name, F_OK, 0) != 0)
        return errno == ENOENT;
    for (const char *const *old = replacement->old_names; *old != NULL; old++)
        if (renameat(folder, *old, swap, *old) != 0 && errno != ENOENT)
            return false;
    return fsync(swap) == 0 && fsync(folder) == 0 &&
           renameat(swap, replacement->new_name, folder, replacement->old_names[0]) == 0;
}

static bool shelve(int folder, KeptName *kept)
{
    if (unlinkat(folder, SWAP_NAME, AT_REMOVEDIR) == 0)
        return true;
    for (uint32_t number = 1;; number++) {
        snprintf(kept->text, sizeof kept->text, "replaced-%u", number);
        if (renameat(folder, SWAP_NAME, folder, kept->text) == 0)
            return true;
        if (errno != ENOTEMPTY && errno != EEXIST && errno != ENOTDIR)
            return false;
    }
}

bool data_swap_finish(int folder, KeptName *kept)
{
    *kept = (KeptName){0};
    const int swap = open_inside(folder, SWAP_NAME);
    if (swap < 0)
        return errno == ENOENT;
    bool done = flock(folder, LOCK_EX) == 0;
    for (size_t i = 0; done && i < sizeof replacements / sizeof *replacements; i++)
        done = replace(folder, swap, &replacements[i]);
    done = done && shelve(folder, kept) && fsync(folder) == 0;
    flock(folder, LOCK_UN);
    close(swap);
    return done;
}
