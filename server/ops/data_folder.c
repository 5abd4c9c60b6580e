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

#include "server/ops/data_swap.h"

#define SERVICE_FOLDER "/var/lib/muster"
#define LOCK_NAME "server.lock"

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

static bool has_admin_socket(const char *path)
{
    FilePath socket_path;
    return file_path_set(&socket_path, &(Error){0}, "%s/" ADMIN_SOCKET_NAME, path) &&
           access(socket_path.text, F_OK) == 0;
}

static bool choose_own_or_service(FilePath *chosen, const char *path, Error *error)
{
    const bool has_own = choose_path(chosen, path, error);
    if (path == NULL && !(has_own && has_admin_socket(chosen->text)) &&
        access(SERVICE_FOLDER, F_OK) == 0)
        return choose_path(chosen, SERVICE_FOLDER, error);
    return has_own;
}

/* Explains errno. `name` is what could not be used in the folder, or "" for the folder itself. */
static bool refuse(const DataFolder *folder, const char *name, Error *error)
{
    const int cause = errno;
    const char *path = folder->path.text;
    error_set(error, "cannot use %s%sthe data folder %s as user %u: %s", name,
              name[0] != '\0' ? " in " : "", path, geteuid(), strerror(cause));
    if (cause == EROFS)
        return error_set(error, "%s. Mount a writable volume there, or pass another with --data",
                         error->text);
    if (cause != EACCES && cause != EPERM)
        return error_set(error, "%s. Pass another with --data", error->text);
    return error_set(error,
                     "%s. Run this as its owner, with sudo. Or, if this user is to run the "
                     "server: chown -R %u '%s'",
                     error->text, geteuid(), path);
}

static bool open_chosen(DataFolder *folder, int access_needed, Error *error)
{
    const char *path = folder->path.text;
    if (!file_path_set(&folder->database, error, "%s/" DATABASE_NAME, path) ||
        !file_path_set(&folder->replays, error, "%s/replays", path) ||
        !file_path_set(&folder->backups, error, "%s/backups", path) ||
        !file_path_set(&folder->key, error, "%s/" KEY_NAME, path))
        return false;
    if (access(path, access_needed) == 0)
        folder->fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return folder->fd >= 0 || refuse(folder, "", error);
}

static bool take_lock(DataFolder *folder, Error *error)
{
    /* Not the folder itself, which is locked for a moment while a key is written. */
    folder->lock = openat(folder->fd, LOCK_NAME, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0600);
    if (folder->lock < 0 || !data_hand_over(folder->fd, folder->lock))
        return refuse(folder, LOCK_NAME, error);
    if (flock(folder->lock, LOCK_EX | LOCK_NB) == 0)
        return true;
    if (errno == EWOULDBLOCK)
        return error_set(error,
                         "another server is using %s. Stop it, or pass another folder with --data",
                         folder->path.text);
    return error_set(error, "cannot lock %s: %s", folder->path.text, strerror(errno));
}

/* SQLite opens a database that it may not write without a word, and fails only later. */
static bool check_contents(const DataFolder *folder, Error *error)
{
    static const struct {
        const char *name;
        int access_needed;
    } contents[] = {
        {DATABASE_NAME, R_OK | W_OK},
        {DATABASE_NAME "-wal", R_OK | W_OK},
        {DATABASE_NAME "-shm", R_OK | W_OK},
        {KEY_NAME, R_OK},
        {"replays", R_OK | W_OK},
        {"backups", R_OK | W_OK},
    };
    for (size_t i = 0; i < sizeof contents / sizeof *contents; i++)
        if (faccessat(folder->fd, contents[i].name, contents[i].access_needed, 0) != 0 &&
            errno != ENOENT)
            return refuse(folder, contents[i].name, error);
    return true;
}

static bool make_and_lock(DataFolder *folder, Error *error)
{
    if (!folder_make(folder->path.text, error))
        return error_set(error, "%s. Make it and give it to this user, or pass another with --data",
                         error->text);
    if (open_chosen(folder, R_OK | W_OK | X_OK, error) && take_lock(folder, error) &&
        (data_swap_finish(folder->fd, &(KeptName){0}) || refuse(folder, SWAP_NAME, error)) &&
        check_contents(folder, error))
        return true;
    data_folder_close(folder);
    return false;
}

bool data_folder_open(DataFolder *folder, const char *path, Error *error)
{
    folder->fd = folder->lock = -1;
    return choose_path(&folder->path, path, error) && make_and_lock(folder, error);
}

bool data_folder_take(DataFolder *folder, const char *path, Error *error)
{
    folder->fd = folder->lock = -1;
    return choose_own_or_service(&folder->path, path, error) && make_and_lock(folder, error);
}

bool data_folder_find(DataFolder *folder, const char *path, Error *error)
{
    folder->fd = folder->lock = -1;
    return choose_own_or_service(&folder->path, path, error) &&
           open_chosen(folder, R_OK | X_OK, error);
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
