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
#include "proto/sentences.h"

enum {
    PINS_MAX_BYTES = 1024 * 1024,
    SERVER_MAX_BYTES = 260, /* The longest host name, a colon and a port. */
    PIN_MAX_BYTES = SERVER_MAX_BYTES + sizeof(Fingerprint) + 3,
};

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define BLANKS " \t\r"

/* The file while its folder is locked, and what it says of one server. */
typedef struct Pins {
    const char *path, *server;
    int folder;
    Blob contents;
    uint32_t line;           /* Of the server's pin, from 1. 0 if it has none. */
    size_t key_at, key_size; /* Where that line's fingerprint lies in the contents. */
} Pins;

static bool fits_a_line(const char *server)
{
    for (const char *letter = server; *letter != '\0'; letter++)
        if ((uint8_t)*letter <= ' ')
            return false;
    return server[0] != '\0' && server[0] != '#' && strlen(server) <= SERVER_MAX_BYTES;
}

static const char *text_of(const Pins *pins)
{
    return pins->contents.bytes != NULL ? (const char *)pins->contents.bytes : "";
}

static bool look_at_line(Pins *pins, const char *line, uint32_t number, Error *error)
{
    const char *server = line + strspn(line, BLANKS);
    const size_t server_size = strcspn(server, BLANKS "\n");
    if (server_size == 0 || server[0] == '#')
        return true;
    const char *key = server + server_size + strspn(server + server_size, BLANKS);
    const size_t key_size = strcspn(key, BLANKS "\n");
    if (key_size == 0 || strspn(key + key_size, BLANKS) != strcspn(key + key_size, "\n"))
        return error_set(error, SAY_PINS_LINE, pins->path, number);
    if (server_size == strlen(pins->server) &&
        strncasecmp(server, pins->server, server_size) == 0) {
        pins->line = number;
        pins->key_at = (size_t)(key - text_of(pins));
        pins->key_size = key_size;
    }
    return true;
}

static bool look_up(Pins *pins, Error *error)
{
    const char *line = text_of(pins);
    if (strlen(line) != pins->contents.size)
        return error_set(error, SAY_PINS_NOT_TEXT, pins->path);
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    for (uint32_t number = 1; *line != '\0' && pins->line == 0; number++) {
        if (!look_at_line(pins, line, number, error))
            return false;
        line = strchrnul(line, '\n');
        line += *line == '\n';
    }
    return true;
}

/* Close it even if this fails. */
static bool pins_open(Pins *pins, const char *path, const char *server, Error *error)
{
    *pins = (Pins){.path = path, .server = server, .folder = -1};
    if (!fits_a_line(server))
        return error_set(error, "\"%.64s\" is not a server's address. Write HOST:PORT.", server);
    int folder = -1;
    const int failure = private_file_lock(path, &folder);
    if (failure != 0)
        return error_set(error, SAY_PINS_FOLDER, path, strerror(failure));
    pins->folder = folder;
    Blob contents;
    if (!file_read(path, PINS_MAX_BYTES, &contents, error))
        return errno == ENOENT;
    pins->contents = contents;
    return look_up(pins, error);
}

static void pins_close(Pins *pins)
{
    file_release(&pins->contents);
    if (pins->folder >= 0)
        close(pins->folder);
}

static Fingerprint pinned(const Pins *pins)
{
    Fingerprint key;
    snprintf(key.text, sizeof key.text, "%.*s", (int)pins->key_size, text_of(pins) + pins->key_at);
    return key;
}

static bool record(const Pins *pins, const Fingerprint *key, Error *error)
{
    const char *text = text_of(pins);
    const size_t size = pins->contents.size, room = size + PIN_MAX_BYTES;
    const char *line_end = size > 0 && text[size - 1] != '\n' ? "\n" : "";
    char *changed = memory_zeroed(room, 1);
    const int length =
        pins->line == 0
            ? snprintf(changed, room, "%s%s%s %s\n", text, line_end, pins->server, key->text)
            : snprintf(changed, room, "%.*s%s%s", (int)pins->key_at, text, key->text,
                       text + pins->key_at + pins->key_size);
    const int failure = length > PINS_MAX_BYTES
                            ? EFBIG
                            : private_file_write(pins->folder, pins->path, changed, (size_t)length);
    free(changed);
    return failure == 0 ||
           error_set(error, SAY_PINS_UNWRITTEN, pins->path, pins->server, strerror(failure));
}

static bool judge(const Pins *pins, Fingerprint shown, Error *error)
{
    if (pins->line == 0)
        return record(pins, &shown, error);
    return strcmp(pinned(pins).text, shown.text) == 0 ||
           error_set(
               error,
               "%s:%u: the key of %s has changed from %s to %s. Someone may be posing as that "
               "server. If its operator confirms the new key, delete that line and connect again.",
               pins->path, pins->line, pins->server, pinned(pins).text, shown.text);
}

bool pins_check(const char *path, const char *server, const PublicKey *key, Error *error)
{
    Pins pins;
    const bool trusted =
        pins_open(&pins, path, server, error) && judge(&pins, key_fingerprint(key), error);
    pins_close(&pins);
    return trusted;
}

Fingerprint pins_recall(const char *path, const char *server)
{
    Pins pins;
    Error error;
    const Fingerprint key =
        pins_open(&pins, path, server, &error) ? pinned(&pins) : (Fingerprint){""};
    pins_close(&pins);
    return key;
}

bool pins_replace(const char *path, const char *server, const Fingerprint *key, Error *error)
{
    Pins pins;
    const bool replaced = pins_open(&pins, path, server, error) && record(&pins, key, error);
    pins_close(&pins);
    return replaced;
}
