/* Trust on first use. */
#include "common/link/pins.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/link/private_file.h"
#include "proto/file.h"
#include "proto/memory.h"

enum {
    PINS_MAX_BYTES = 1024 * 1024,
    SERVER_MAX_BYTES = 260, /* The longest host name, a colon and a port. */
    PIN_MAX_BYTES = SERVER_MAX_BYTES + sizeof(Fingerprint) + 3,
};

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BLANKS " \t\r"

typedef struct Pin {
    const char *path, *server;
    Fingerprint fingerprint;
} Pin;

typedef enum Lookup { LOOKUP_UNKNOWN, LOOKUP_TRUSTED, LOOKUP_REFUSED } Lookup;

static bool fits_a_line(const char *server)
{
    for (const char *letter = server; *letter != '\0'; letter++)
        if ((uint8_t)*letter <= ' ')
            return false;
    return server[0] != '\0' && server[0] != '#' && strlen(server) <= SERVER_MAX_BYTES;
}

static Lookup look_at_line(const Pin *pin, char *line, uint32_t number, Error *error)
{
    char *rest = NULL;
    const char *server = strtok_r(line, BLANKS, &rest);
    if (server == NULL || server[0] == '#')
        return LOOKUP_UNKNOWN;
    const char *known = strtok_r(NULL, BLANKS, &rest);
    if (known == NULL || strtok_r(NULL, BLANKS, &rest) != NULL) {
        error_set(error, "%s:%u: expected HOST:PORT FINGERPRINT. Correct or delete that line.",
                  pin->path, number);
        return LOOKUP_REFUSED;
    }
    if (strcasecmp(server, pin->server) != 0)
        return LOOKUP_UNKNOWN;
    if (strcmp(known, pin->fingerprint.text) == 0)
        return LOOKUP_TRUSTED;
    error_set(error,
              "%s:%u: the key of %s has changed from %s to %s. Someone may be posing as that "
              "server. If its operator confirms the new key, delete that line and connect again.",
              pin->path, number, pin->server, known, pin->fingerprint.text);
    return LOOKUP_REFUSED;
}

static Lookup look_up(const Pin *pin, const char *text, size_t size, Error *error)
{
    if (strlen(text) != size) {
        error_set(error, "%s: not a text file. Save it as UTF-8, or delete it.", pin->path);
        return LOOKUP_REFUSED;
    }
    char *copy = memcpy(memory_zeroed(size + 1, 1), text, size);
    char *rest = copy;
    if (strncmp(rest, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        rest += strlen(BYTE_ORDER_MARK);
    Lookup found = LOOKUP_UNKNOWN;
    for (uint32_t number = 1; rest != NULL && found == LOOKUP_UNKNOWN; number++)
        found = look_at_line(pin, strsep(&rest, "\n"), number, error);
    free(copy);
    return found;
}

static bool record(const Pin *pin, int folder, const char *text, size_t size, Error *error)
{
    char *longer = memory_zeroed(size + PIN_MAX_BYTES, 1);
    const char *line_end = size > 0 && text[size - 1] != '\n' ? "\n" : "";
    const size_t length = (size_t)snprintf(longer, size + PIN_MAX_BYTES, "%s%s%s %s\n", text,
                                           line_end, pin->server, pin->fingerprint.text);
    const int failure =
        length > PINS_MAX_BYTES ? EFBIG : private_file_write(folder, pin->path, longer, length);
    free(longer);
    return failure == 0 || error_set(error, "%s: cannot record the key of %s: %s", pin->path,
                                     pin->server, strerror(failure));
}

static bool check_locked(const Pin *pin, int folder, Error *error)
{
    Blob contents;
    if (!file_read(pin->path, PINS_MAX_BYTES, &contents, error))
        return errno == ENOENT && record(pin, folder, "", 0, error);
    const char *text = (const char *)contents.bytes;
    const size_t size = contents.size;
    const Lookup found = look_up(pin, text, size, error);
    const bool trusted =
        found == LOOKUP_UNKNOWN ? record(pin, folder, text, size, error) : found == LOOKUP_TRUSTED;
    file_release(&contents);
    return trusted;
}

bool pins_check(const char *path, const char *server, const PublicKey *key, Error *error)
{
    if (!fits_a_line(server))
        return error_set(error, "\"%.64s\" is not a server's address. Write HOST:PORT.", server);
    int folder = -1;
    const int failure = private_file_lock(path, &folder);
    if (failure != 0)
        return error_set(error, "%s: cannot use its folder: %s", path, strerror(failure));
    const Pin pin = {.path = path, .server = server, .fingerprint = key_fingerprint(key)};
    const bool trusted = check_locked(&pin, folder, error);
    close(folder);
    return trusted;
}
