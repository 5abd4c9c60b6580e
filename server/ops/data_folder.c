/* Finding, making and locking the data folder. */
#include "server/ops/data_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <unistd.h>

#define SERVICE_FOLDER "/var/lib/muster"

static bool choose_path(FilePath *chosen, const char *path, Error *error)
{
    if (path != NULL && path[0] == '\0')
        return error_set(error, "the data folder's name is empty");
    if (path != NULL)
        return file_path_set(chosen, error, "%s", path);
    const char *state = getenv("STATE_DIRECTORY"); /* systemd joins several with colons. */
    if (state != NULL && state[0] != '\0')
        return file_path_set(chosen, error, "%.*s", (int)strcspn(state, ":"), state);
    return folder_xdg(chosen, XDG_DATA, "muster/server", error) ||
           error_set(error, "%s, or pass --data", error->text);
}

static bool open_chosen(DataFolder *folder, int access_needed, Error *error)
{
    const char *path = folder->path.text;
    if (!file_path_set(&folder->database, error, "%s/muster.db", path) ||
        !file_path_set(&folder->replays, error, "%s/replays", path) ||
        !file_path_set(&folder->key, error, "%s/server.key", path))
        return false;
    if (access(path, access_needed) == 0)
        folder->fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return folder->fd >= 0 ||
           error_set(error,
                     "cannot use the data folder %s as user %u: %s. Pass another with --data", path,
                     geteuid(), strerror(errno));
}

bool data_folder_open(DataFolder *folder, const char *path, Error *error)
{
    folder->fd = folder->lock = -1;
    if (!choose_path(&folder->path, path, error) || !folder_make(folder->path.text, error) ||
        !open_chosen(folder, R_OK | W_OK | X_OK, error))
        return false;
    /* Not the folder itself, which is locked for a moment while a key is written. */
    folder->lock = openat(folder->fd, "server.lock", O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (folder->lock >= 0 && flock(folder->lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        error_set(error, "another server is using %s. Stop it, or pass another folder with --data",
                  folder->path.text);
    else
        error_set(error, "cannot lock %s: %s", folder->path.text, strerror(errno));
    data_folder_close(folder);
    return false;
}

static bool has_admin_socket(const char *path)
{
    FilePath socket_path;
    return file_path_set(&socket_path, &(Error){0}, "%s/" ADMIN_SOCKET_NAME, path) &&
           access(socket_path.text, F_OK) == 0;
}

bool data_folder_find(DataFolder *folder, const char *path, Error *error)
{
    folder->fd = folder->lock = -1;
    bool chosen = choose_path(&folder->path, path, error);
    if (path == NULL && !(chosen && has_admin_socket(folder->path.text)) &&
        access(SERVICE_FOLDER, F_OK) == 0)
        chosen = choose_path(&folder->path, SERVICE_FOLDER, error);
    return chosen && open_chosen(folder, R_OK | X_OK, error);
}

void data_folder_close(DataFolder *folder)
{
    if (folder->fd >= 0)
        close(folder->fd);
    if (folder->lock >= 0)
        close(folder->lock);
    folder->fd = folder->lock = -1;
}

struct sockaddr_un data_folder_admin_address(const DataFolder *folder)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/" ADMIN_SOCKET_NAME,
             folder->fd);
    return address;
}
