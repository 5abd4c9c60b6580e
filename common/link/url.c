/* Reading and writing muster:// links. */
#include "common/link/url.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/link/address.h"
#include "proto/messages.h"
#include "proto/sentences.h"
#include "proto/text.h"

#define KEY_PREFIX "SHA256:"
#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
/* A link never ends with one of these: url_write() escapes them. */
#define PUNCTUATION "/.,;!?*"

enum { KEY_LETTERS = 43 };

/* The length of the space, quote or bracket that `text` starts with, or 0. */
static size_t wrapper_length(const char *text)
{
    static const char *const wide[] = {"\u00a0", "\u200b", "\u202f", "\u3000", "\ufeff",
                                       "“",      "”",      "„",      "‘",      "’",
                                       "«",      "»",      "「",     "」"};
    for (size_t i = 0; i < COUNT_OF(wide); i++)
        if (strncmp(text, wide[i], strlen(wide[i])) == 0)
            return strlen(wide[i]);
    return strspn(text, " \t\r\n\"'`<>()[]");
}

static const char *past_wrappers(const char *text)
{
    while (wrapper_length(text) > 0)
        text += wrapper_length(text);
    return text;
}

/* Copies the link without its scheme, or else the one word that the text is. */
static bool cut_out(const char *text, UrlText *word, Error *error)
{
    const char *scheme = strcasestr(text, URL_SCHEME);
    const char *start = scheme != NULL ? scheme + strlen(URL_SCHEME) : past_wrappers(text);
    size_t length = 0;
    while (start[length] != '\0' && wrapper_length(start + length) == 0)
        length++;
    const char *after = past_wrappers(start + length);
    while (length > 0 && strchr(PUNCTUATION, start[length - 1]) != NULL)
        length--;
    if (scheme == NULL && strstr(text, "://") != NULL)
        return error_set(error, SAY_NOT_LINK, URL_SCHEME);
    if (scheme != NULL && strchr(after, '=') != NULL)
        return error_set(error, N_("The link is broken in two. Copy it again, in one piece."));
    if (scheme == NULL && after[strspn(after, PUNCTUATION)] != '\0')
        return error_set(error,
                         N_("Write HOST or HOST:PORT, with no spaces. Only IPv4 is supported."));
    if (length >= sizeof word->text)
        return error_set(error, N_("That is too long for an address or a link."));
    snprintf(word->text, sizeof word->text, "%.*s", (int)length, start);
    return true;
}

static bool read_server(char *text, ServerUrl *url, Error *error)
{
    char *port_text = text, *host = strsep(&port_text, ":");
    uint32_t port = DEFAULT_PORT;
    if (port_text != NULL && strchr(port_text, ':') != NULL)
        return error_set(error, N_("Only IPv4 is supported. Write HOST or HOST:PORT."));
    if (host[0] == '\0')
        return error_set(error, N_("Give a host name, an address or a link."));
    if (host[strspn(host, LETTERS DIGITS ".-_")] != '\0' || strlen(host) > URL_HOST_MAX)
        return error_set(error, SAY_HOST_NAME, URL_HOST_MAX);
    if (port_text != NULL && (!address_read_number(port_text, UINT16_MAX, &port) || port == 0))
        return error_set(error, N_("The port must be a number from 1 to 65535."));
    for (char *letter = host; *letter != '\0'; letter++)
        *letter = (char)tolower((uint8_t)*letter);
    snprintf(url->server, sizeof url->server, "%.*s:%u", URL_HOST_MAX, host, (uint16_t)port);
    return true;
}

static bool unescape(char *text)
{
    char *out = text;
    for (const char *in = text; *in != '\0'; out++) {
        const bool is_escape = in[0] == '%' && isxdigit((uint8_t)in[1]) && isxdigit((uint8_t)in[2]);
        *out = is_escape ? (char)strtoul((char[]){in[1], in[2], '\0'}, NULL, 16) : *in;
        in += is_escape ? 3 : 1;
    }
    *out = '\0';
    return text_is_valid(text, (size_t)(out - text));
}

static void swap_letters(char *text, const char *from, const char *to)
{
    for (char *letter = strpbrk(text, from); letter != NULL; letter = strpbrk(letter + 1, from))
        *letter = to[strchr(from, *letter) - from];
}

static bool read_room(const char *value, ServerUrl *url)
{
    return url->room == 0 && address_read_number(value, UINT32_MAX, &url->room) && url->room != 0;
}

static bool read_password(const char *value, ServerUrl *url)
{
    const bool is_first = url->password[0] == '\0';
    text_copy(url->password, sizeof url->password, value);
    return is_first && strlen(value) < sizeof url->password;
}

static bool read_key(const char *value, ServerUrl *url)
{
    const bool is_first = url->key.text[0] == '\0';
    if (strncasecmp(value, KEY_PREFIX, strlen(KEY_PREFIX)) == 0)
        value += strlen(KEY_PREFIX);
    snprintf(url->key.text, sizeof url->key.text, KEY_PREFIX "%.*s", KEY_LETTERS, value);
    swap_letters(url->key.text, "-_", "+/");
    return is_first && strlen(value) == KEY_LETTERS &&
           strspn(value, LETTERS DIGITS "-_+/") == KEY_LETTERS;
}

/* An unknown part is refused, as it may be a misspelt key that would then go unchecked. */
static bool read_part(char *part, ServerUrl *url, Error *error)
{
    static const struct {
        const char *name;
        bool (*read)(const char *value, ServerUrl *url);
    } parts[] = {{"room", read_room}, {"password", read_password}, {"key", read_key}};
    const char *name = strsep(&part, "=");
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (strcasecmp(name, parts[i].name) == 0)
            return (part != NULL && unescape(part) && parts[i].read(part, url)) ||
                   error_set(error, SAY_LINK_PART, parts[i].name);
    return error_set(error, N_("A link may give a room, a password and a key, and nothing else."));
}

bool url_read(const char *text, ServerUrl *url, Error *error)
{
    UrlText word;
    *url = (ServerUrl){0};
    if (!cut_out(text, &word, error))
        return false;
    char *parts = word.text, *path = strsep(&parts, "?");
    if (!read_server(strsep(&path, "/"), url, error))
        return false;
    if (path != NULL && path[strspn(path, "/")] != '\0')
        return error_set(error,
                         N_("After the address, a link goes on with ?key=, room= or password=."));
    while (parts != NULL) {
        char *part = strsep(&parts, "&");
        if (part[0] != '\0' && !read_part(part, url, error))
            return false;
    }
    return true;
}

static void append_part(UrlText *link, const char *name, const char *value)
{
    if (value[0] == '\0')
        return;
    char *end = strchr(link->text, '\0');
    end += sprintf(end, "%s%s=", strchr(link->text, '?') != NULL ? "&" : "/?", name);
    for (const char *letter = value; *letter != '\0'; letter++)
        end += strchr(LETTERS DIGITS "-_", *letter) != NULL
                   ? sprintf(end, "%c", *letter)
                   : sprintf(end, "%%%02X", (uint8_t)*letter);
}

_Static_assert(URL_SIZE > sizeof URL_SCHEME "/?room=4294967295&password=&key=" + URL_SERVER_SIZE +
                              3 * PASSWORD_SIZE + KEY_LETTERS,
               "the longest link fits");

/* The key goes first, so that a link that is cut off gives no password to an unchecked server. */
UrlText url_write(const ServerUrl *url)
{
    UrlText link;
    char room[sizeof "4294967295"] = "";
    Fingerprint key = url->key;
    if (url->room != 0)
        snprintf(room, sizeof room, "%u", url->room);
    swap_letters(key.text, "+/", "-_");
    snprintf(link.text, sizeof link.text, URL_SCHEME "%s", url->server);
    append_part(&link, "key", key.text[0] != '\0' ? key.text + strlen(KEY_PREFIX) : "");
    append_part(&link, "room", room);
    append_part(&link, "password", url->password);
    return link;
}
