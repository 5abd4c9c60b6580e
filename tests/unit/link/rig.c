/* Running link hosts for the tests. */
#include "tests/unit/link/rig.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <xxhash.h>

#include "proto/memory.h"

uint64_t rig_digest(uint64_t digest, Blob message)
{
    return XXH3_64bits_withSeed(message.bytes, message.size, digest);
}

static bool on_opened(void *user, LinkPeer *peer)
{
    End *end = user;
    end->opened++;
    if (end->refuses)
        return false;
    end->peer = peer;
    link_peer_set_user(peer, end);
    return true;
}

static void on_received(void *user, LinkPeer *peer, Blob message)
{
    End *end = user;
    assert_ptr_equal(link_peer_user(peer), end);
    end->received++;
    end->digest = rig_digest(end->digest, message);
    if (message.size == 2)
        end->tally[message.bytes[0] << 8 | message.bytes[1]]++;
    if (end->echoes)
        link_send(peer, LINK_RELIABLE, message);
}

static void on_closed(void *user, LinkPeer *peer, LinkClose reason)
{
    End *end = user;
    end->closed++;
    end->closed_unopened += peer == NULL;
    end->reason = reason;
    if (end->peer == peer)
        end->peer = NULL;
}

static End *end_create(LinkDesc *desc, Identity *identity)
{
    End *end = memory_zeroed(1, sizeof *end);
    end->identity = identity != NULL ? identity : identity_generate();
    desc->identity = end->identity;
    desc->handler = (LinkHandler){end, on_opened, on_received, .closed = on_closed};
    if (desc->message_max_bytes == 0)
        desc->message_max_bytes = RIG_MESSAGE_MAX_BYTES;
    return end;
}

void rig_hang_up(End *end)
{
    link_host_destroy(end->host);
    end->host = NULL;
    end->peer = NULL;
}

static void end_destroy(End *end)
{
    rig_hang_up(end);
    relay_destroy(end->relay);
    identity_destroy(end->identity);
    free(end);
}

Rig *rig_create(LinkDesc desc, Identity *identity)
{
    Error error;
    Rig *rig = memory_zeroed(1, sizeof *rig);
    rig->now_ms = UINT32_MAX - 3000; /* ENet's 32-bit clock wraps in every longer test. */
    assert_true(link_address_resolve("127.0.0.1", 0, &desc.address, &error));
    if (desc.peers_max == 0)
        desc.peers_max = 16;
    rig->server = end_create(&desc, identity);
    rig->server->host = link_host_listen(&desc, rig->now_ms, &error);
    assert_non_null(rig->server->host);
    return rig;
}

Rig *rig_create_pair(void)
{
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    assert_non_null(rig_join(rig)->peer);
    assert_non_null(rig->server->peer);
    return rig;
}

void rig_destroy(Rig *rig)
{
    for (uint32_t i = 0; i < rig->client_count; i++)
        end_destroy(rig->clients[i]);
    end_destroy(rig->server);
    free(rig);
}

End *rig_dial(Rig *rig, struct sockaddr_in address, Identity *identity)
{
    Error error;
    LinkDesc desc = {.address = address};
    End *client = end_create(&desc, identity);
    client->host = link_host_connect(&desc, rig->now_ms, &error);
    assert_non_null(client->host);
    rig->clients[rig->client_count++] = client;
    return client;
}

End *rig_dial_through(Rig *rig, RelayDesc network)
{
    Error error;
    network.server = link_host_address(rig->server->host);
    Relay *relay = relay_create(&network, &error);
    assert_non_null(relay);
    End *client = rig_dial(rig, relay_address(relay), NULL);
    client->relay = relay;
    return client;
}

void rig_open_through(Rig *rig, RelayDesc network)
{
    const End *client = rig_dial_through(rig, network);
    while (rig->server->peer == NULL && client->closed == 0)
        rig_run(rig, RIG_STEP_MS);
    assert_non_null(client->peer);
}

RelayDesc rig_bad_network(uint64_t seed)
{
    return (RelayDesc){.lag_ms = 150, .jitter_ms = 30, .loss_percent = 5, .seed = seed};
}

void rig_raise_file_limit(void)
{
    struct rlimit files;
    assert_int_equal(getrlimit(RLIMIT_NOFILE, &files), 0);
    files.rlim_cur = files.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_NOFILE, &files), 0);
}

End *rig_join(Rig *rig)
{
    End *client = rig_dial(rig, link_host_address(rig->server->host), NULL);
    rig_run(rig, 10 * RIG_STEP_MS);
    assert_true(client->opened + client->closed > 0);
    return client;
}

static void end_update(End *end, uint64_t now_ms)
{
    if (end->relay != NULL)
        relay_update(end->relay, now_ms);
    if (end->host != NULL && !end->frozen)
        link_host_update(end->host, now_ms);
    if (end->relay != NULL)
        relay_update(end->relay, now_ms);
}

void rig_run_in_steps(Rig *rig, uint32_t duration_ms, uint32_t step_ms)
{
    for (uint32_t passed_ms = 0; passed_ms < duration_ms; passed_ms += step_ms) {
        rig->now_ms += step_ms;
        for (uint32_t i = 0; i < rig->client_count; i++)
            end_update(rig->clients[i], rig->now_ms);
        end_update(rig->server, rig->now_ms);
    }
}

void rig_run(Rig *rig, uint32_t duration_ms)
{
    rig_run_in_steps(rig, duration_ms, RIG_STEP_MS);
}

void rig_send_number(LinkPeer *peer, LinkDelivery delivery, uint16_t number)
{
    const uint8_t bytes[] = {(uint8_t)(number >> 8), (uint8_t)number};
    link_send(peer, delivery, (Blob){bytes, sizeof bytes});
}

void rig_assert_works(Rig *rig, End *client)
{
    const uint32_t before = rig->server->received;
    assert_non_null(client->peer);
    rig_send_number(client->peer, LINK_RELIABLE, UINT16_MAX);
    rig_send_number(client->peer, LINK_UNRELIABLE, UINT16_MAX);
    rig_run(rig, 2 * RIG_STEP_MS);
    assert_int_equal(rig->server->received, before + 2);
}

void rig_assert_closed(const End *end, LinkClose reason)
{
    assert_int_equal(end->closed, 1);
    assert_int_equal(end->reason, reason);
}

uint64_t rig_seed(void)
{
    const char *text = getenv("MUSTER_SEED");
    const uint64_t seed = text != NULL ? strtoull(text, NULL, 10) : 1;
    print_message("seed %" PRIu64 "\n", seed);
    return seed;
}
