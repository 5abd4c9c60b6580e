/* The folder that holds a server's database, key and admin socket. */
#pragma once

#include <sys/un.h>

#include "common/cli/folders.h"

#define ADMIN_SOCKET_NAME "admin.sock"

typedef struct DataFolder {
    FilePath path, database, key, replays, backups;
    int fd, lock;
} DataFolder;

/*
 * For the server: makes the folder if need be, with mode 0700, and locks it against a second server
 * until it is closed or the process ends. It finishes a restore that was cut short. A NULL `path`
 * is the default folder.
 */
bool data_folder_open(DataFolder *folder, const char *path, Error *error);
/* For musterctl: changes nothing. A NULL `path` is the default folder, or else the service's. */
bool data_folder_find(DataFolder *folder, const char *path, Error *error);
/* For a restore: chooses as data_folder_find() does, and opens as data_folder_open() does. */
bool data_folder_take(DataFolder *folder, const char *path, Error *error);
void data_folder_close(DataFolder *folder);

/* Lasts while the folder is open, and works however long its path is. */
struct sockaddr_un data_folder_admin_address(const DataFolder *folder);
