/* What leads to a server: HOST, HOST:PORT, or muster://HOST:PORT/?key=K&room=N&password=P. */
#pragma once

#include "common/link/identity.h"
#include "proto/lobby_messages.h"

#define URL_SCHEME "muster://"

enum { URL_HOST_MAX = 253, URL_SERVER_SIZE = URL_HOST_MAX + sizeof ":65535", URL_SIZE = 768 };

/* What it does not give is empty, or 0. */
typedef struct ServerUrl {
    char server[URL_SERVER_SIZE]; /* In lower case, and always with its port. */
    uint32_t room;
    char password[PASSWORD_SIZE];
    Fingerprint key;
} ServerUrl;

typedef struct UrlText {
    char text[URL_SIZE];
} UrlText;

/*
 * Passes over what comes along when people paste: spaces, quotes, brackets, capitals, a slash or a
 * full stop at the end, and words around a link. An error never repeats the password.
 */
bool url_read(const char *text, ServerUrl *url, Error *error);
UrlText url_write(const ServerUrl *url);
