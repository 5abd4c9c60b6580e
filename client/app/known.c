/* The file of servers. */
#include "client/app/known.h"

#include <string.h>

#include "client/games/saved.h"
#include "proto/text.h"

#define FILE_NAME "servers.yaml"

static const Field server_rows[] = {
    {FIELD(KnownServer, address), AS_TEXT},
    {FIELD(KnownServer, name), AS_TEXT},
    {FIELD(KnownServer, password), AS_TEXT},
    {FIELD(KnownServer, favourite), AS_BOOL},
};
static const FieldTable server_fields = FIELD_TABLE(KnownServer, server_rows);
static const Field rows[] = {{LIST(KnownServers, servers), AS_STRUCT(server_fields)}};
static const FieldTable fields = FIELD_TABLE(KnownServers, rows);

/* The count, if it is not there. */
static size_t index_of(const KnownServers *known, const char *address)
{
    size_t index = 0;
    while (index < known->servers_count && strcmp(known->servers[index].address, address) != 0)
        index++;
    return index;
}

void known_read(KnownServers *known, const char *folder)
{
    KnownServers written = {0};
    saved_read(folder, FILE_NAME, &fields, &written);
    *known = (KnownServers){.folder = folder};
    /* A person may have written an address in another form, or twice. */
    for (size_t i = 0; i < written.servers_count; i++) {
        KnownServer *server = &written.servers[i];
        ServerUrl url;
        if (url_read(server->address, &url, &(Error){""}))
            memcpy(server->address, url.server, sizeof url.server);
        if (!known_has(known, server->address))
            known->servers[known->servers_count++] = *server;
    }
}

bool known_has(const KnownServers *known, const char *address)
{
    return index_of(known, address) < known->servers_count;
}

KnownServer known_find(const KnownServers *known, const char *address)
{
    const size_t index = index_of(known, address);
    KnownServer unknown = {0};
    text_copy(unknown.address, sizeof unknown.address, address);
    return index < known->servers_count ? known->servers[index] : unknown;
}

bool known_has_room_for_a_favourite(const KnownServers *known)
{
    uint32_t count = 0;
    for (size_t i = 0; i < known->servers_count; i++)
        count += known->servers[i].favourite;
    return count < FAVOURITES_MAX;
}

static void save(const KnownServers *known)
{
    saved_write(known->folder, FILE_NAME, &fields, known);
}

void known_put_first(KnownServers *known, const KnownServer *server)
{
    size_t gap = index_of(known, server->address);
    if (gap == KNOWN_MAX) {
        while (gap > 0 && known->servers[gap - 1].favourite)
            gap--;
        if (gap-- == 0)
            return;
    }
    if (gap == known->servers_count)
        known->servers_count++;
    memmove(&known->servers[1], &known->servers[0], gap * sizeof *server);
    known->servers[0] = *server;
    save(known);
}

void known_change(KnownServers *known, const KnownServer *server)
{
    const size_t index = index_of(known, server->address);
    if (index == known->servers_count) {
        known_put_first(known, server);
        return;
    }
    known->servers[index] = *server;
    save(known);
}

void known_remove(KnownServers *known, const char *address)
{
    const size_t index = index_of(known, address);
    if (index == known->servers_count)
        return;
    known->servers_count--;
    memmove(&known->servers[index], &known->servers[index + 1],
            (known->servers_count - index) * sizeof known->servers[0]);
    save(known);
}
