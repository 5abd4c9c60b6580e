/* The notes that wait in the data folder for a server to log them. */
#include "server/ops/admin_notes.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "proto/text.h"

enum { NOTES_MAX_BYTES = 64 * 1024, OPEN_SAFELY = O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC };

bool admin_notes_add(const DataFolder *folder, const char *command, const char *argument)
{
    struct stat owner, notes;
    const int fd =
        openat(folder->fd, ADMIN_NOTES_NAME, O_WRONLY | O_APPEND | O_CREAT | OPEN_SAFELY, 0600);
    if (fd < 0)
        return false;
    char stamp[32];
    struct tm utc = {0};
    strftime(stamp, sizeof stamp, "%FT%TZ", gmtime_r(&(time_t){time(NULL)}, &utc));
    Error line;
    error_set(&line, "uid %u at %s: %s %s", geteuid(), stamp, command, argument);
    text_make_printable(line.text);
    /* Root's note must be the server's to read. */
    const bool added = fstat(folder->fd, &owner) == 0 && fstat(fd, &notes) == 0 &&
                       notes.st_nlink == 1 && notes.st_size < NOTES_MAX_BYTES &&
                       (geteuid() != 0 || fchown(fd, owner.st_uid, owner.st_gid) == 0) &&
                       dprintf(fd, "%s\n", line.text) > 0;
    return close(fd) == 0 && added;
}

void admin_notes_take(const DataFolder *folder, void (*log)(const char *format, ...))
{
    const int fd = openat(folder->fd, ADMIN_NOTES_NAME, O_RDONLY | OPEN_SAFELY);
    FILE *notes = fd < 0 ? NULL : fdopen(fd, "r");
    if (notes == NULL)
        return;
    for (char line[sizeof(Error) + 1]; fgets(line, sizeof line, notes) != NULL;)
        log("%.*s", (int)strcspn(line, "\n"), line);
    fclose(notes);
    unlinkat(folder->fd, ADMIN_NOTES_NAME, 0);
}
