/* Paths and folders. */
#include "common/cli/folders.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool file_path_set(FilePath *path, Error *error, const char *format, ...)
{
    FilePath made;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof made.text)
        return error_set(error, "the path %.64s... is too long", made.text);
    *path = made;
    return true;
}

bool folder_xdg(FilePath *path, XdgFolder kind, const char *inside, Error *error)
{
    static const struct {
        const char *variable, *in_home;
    } kinds[] = {
        [XDG_DATA] = {"XDG_DATA_HOME", ".local/share"},
        [XDG_CONFIG] = {"XDG_CONFIG_HOME", ".config"},
    };
    const char *base = getenv(kinds[kind].variable);
    if (base != NULL && base[0] == '/') /* The specification has a relative one ignored. */
        return file_path_set(path, error, "%s/%s", base, inside);
    const char *home = getenv("HOME");
    if (home == NULL || home[0] == '\0')
        return error_set(error, "there is no home folder: set HOME or %s", kinds[kind].variable);
    return file_path_set(path, error, "%s/%s/%s", home, kinds[kind].in_home, inside);
}

static bool make_one(const char *path, Error *error)
{
    const int cause = mkdir(path, 0700) == 0 ? EEXIST : errno;
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return true;
    return error_set(error, "cannot make the folder %s as user %u: %s", path, geteuid(),
                     cause == EEXIST ? "a file has that name" : strerror(cause));
}

bool folder_make(const char *path, Error *error)
{
    FilePath above;
    if (!file_path_set(&above, error, "%s", path))
        return false;
    for (size_t i = 0; path[i] != '\0'; i++) {
        if (i == 0 || path[i] != '/')
            continue;
        above.text[i] = '\0';
        if (!make_one(above.text, error))
            return false;
        above.text[i] = '/';
    }
    return make_one(path, error);
}
