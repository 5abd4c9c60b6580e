/* Atomically writing owner-only files. */
#include "common/link/private_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

int private_file_lock(const char *path, int *folder)
{
    char above[PATH_MAX];
    if (path[0] == '\0')
        return ENOENT;
    if (snprintf(above, sizeof above, "%s", path) >= (int)sizeof above)
        return ENAMETOOLONG;
    for (char *slash = strchr(above + 1, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(above, 0700) != 0 && errno != EEXIST)
            return errno;
        *slash = '/';
    }
    *folder = open(dirname(above), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (*folder < 0)
        return errno;
    if (flock(*folder, LOCK_EX) == 0)
        return 0;
    const int failure = errno;
    close(*folder);
    return failure;
}

static int write_whole(int file, const char *text, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(file, text + done, size - done);
        if (written < 0)
            return errno;
        done += (size_t)written;
    }
    return fsync(file) == 0 ? 0 : errno;
}

int private_file_write(int folder, const char *path, const char *text, size_t size)
{
    char draft[PATH_MAX];
    if (snprintf(draft, sizeof draft, "%s.XXXXXX", path) >= (int)sizeof draft)
        return ENAMETOOLONG;
    const int file = mkostemp(draft, O_CLOEXEC); /* With mode 0600. */
    if (file < 0)
        return errno;
    int failure = write_whole(file, text, size);
    close(file);
    if (failure == 0 && (rename(draft, path) != 0 || fsync(folder) != 0))
        failure = errno;
    if (failure != 0)
        unlink(draft);
    return failure;
}
