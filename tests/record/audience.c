/* The client's end of feeds. */
#include "tests/record/audience.h"

#include <stdlib.h>

#include "tests/support/test.h"

static bool accept_client(void *user, LinkPeer *peer)
{
    ((Audience *)user)->peer = peer;
    return true;
}

static bool accept_server(void *user, LinkPeer *peer)
{
    (void)user, (void)peer;
    return true;
}

static void take_piece(void *user, LinkPeer *peer, Blob bytes)
{
    (void)peer;
    Audience *audience = user;
    Message *message = memory_zeroed(1, sizeof *message);
    assert_true(message_unpack(message, bytes, &(Error){0}) &&
                message->kind == MESSAGE_RECORD_PIECE);
    const RecordPiece *piece = &message->record_piece;
    Watcher *watcher = &audience->watchers[piece->feed];
    assert_int_equal(watcher->end, RECORD_GOES_ON);
    audience->pieces++;
    watcher->end = piece->end;
    watcher->total = piece->total;
    bytes_add(&watcher->bytes, piece->bytes);
    record_add(watcher->record, piece->bytes);
    if (!watcher->silent && watcher->feed != NULL)
        feed_acknowledge(watcher->feed, &(RecordAck){piece->feed, watcher->bytes.size});
    free(message);
}

static void refuse_closing(void *user, LinkPeer *peer, LinkClose reason)
{
    (void)user, (void)peer;
    fail_msg("the link closed, for reason %d", reason);
}

/* Returns whether any datagram was sent. */
static bool step(Audience *audience)
{
    const uint64_t before = link_host_stats(audience->server).packets_out;
    audience->now_ms++;
    archive_settle(audience->archive);
    archive_update(audience->archive, audience->now_ms * 1000);
    link_host_update(audience->server, audience->now_ms);
    link_host_update(audience->client, audience->now_ms);
    return link_host_stats(audience->server).packets_out > before;
}

void audience_listen(Audience *audience)
{
    for (uint32_t quiet = 0; quiet < 3;)
        quiet = step(audience) ? 0 : quiet + 1;
}

Audience *audience_create(Archive *archive)
{
    Audience *audience = memory_zeroed(1, sizeof *audience);
    *audience = (Audience){.archive = archive, .identity = identity_generate(), .now_ms = 1};
    Error error;
    LinkDesc desc = {.identity = audience->identity,
                     .handler = {audience, accept_client, take_piece, .closed = refuse_closing},
                     .message_max_bytes = MESSAGE_MAX_BYTES,
                     .peers_max = 1};
    assert_true(link_address_resolve("127.0.0.1", 0, &desc.address, &error));
    audience->server = link_host_listen(&desc, audience->now_ms, &error);
    desc.address = link_host_address(audience->server);
    desc.handler.opened = accept_server;
    audience->client = link_host_connect(&desc, audience->now_ms, &error);
    while (audience->peer == NULL)
        step(audience);
    audience_listen(audience);
    return audience;
}

void audience_destroy(Audience *audience)
{
    for (uint32_t i = 0; i < audience->watcher_count; i++) {
        feed_close(audience->watchers[i].feed);
        record_destroy(audience->watchers[i].record);
        free(audience->watchers[i].bytes.bytes);
    }
    link_host_destroy(audience->client);
    link_host_destroy(audience->server);
    identity_destroy(audience->identity);
    free(audience);
}

Watcher *audience_watch(Audience *audience, FeedDesc desc)
{
    desc.peer = audience->peer;
    desc.number = audience->watcher_count++;
    Watcher *watcher = &audience->watchers[desc.number];
    *watcher = (Watcher){.feed = feed_open(audience->archive, &desc), .record = record_create()};
    return watcher;
}
