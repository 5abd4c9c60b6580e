/* What links cost a server and a client, in processor time and memory. */
#include <malloc.h>
#include <stdio.h>
#include <time.h>

#include "tests/unit/link/rig.h"

enum { ROUNDS = 200, MESSAGE_BYTES = 100 };

typedef struct Cost {
    double time_us, memory_bytes;
} Cost;

static double processor_us(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static void update(const Rig *rig, End *const *ends, uint32_t count, Cost *cost)
{
    cost->time_us -= processor_us();
    for (uint32_t i = 0; i < count; i++)
        link_host_update(ends[i]->host, rig->now_ms);
    cost->time_us += processor_us();
}

static void join_all(Rig *rig, LinkPeer **peers)
{
    Cost server = {0}, clients = {0};
    for (uint32_t i = 0; i < RIG_CLIENTS_MAX; i++) {
        End *client = rig_dial(rig, link_host_address(rig->server->host), NULL);
        while (rig->server->opened <= i) {
            update(rig, &client, 1, &clients);
            server.memory_bytes -= (double)mallinfo2().uordblks;
            update(rig, &rig->server, 1, &server);
            server.memory_bytes += (double)mallinfo2().uordblks;
        }
        peers[i] = rig->server->peer;
    }
    const LinkStats stats = link_host_stats(rig->server->host);
    printf("handshake: server %.0f us, client %.0f us, %.0f bytes up, %.0f down\n",
           server.time_us / RIG_CLIENTS_MAX, clients.time_us / RIG_CLIENTS_MAX,
           (double)stats.bytes_in / RIG_CLIENTS_MAX, (double)stats.bytes_out / RIG_CLIENTS_MAX);
    printf("server heap per open peer: %.0f bytes\n", server.memory_bytes / RIG_CLIENTS_MAX);
    rig_run(rig, RIG_STEP_MS);
}

static void stream(Rig *rig, LinkPeer *const *peers)
{
    static const uint8_t bytes[MESSAGE_BYTES];
    const Blob message = {bytes, sizeof bytes};
    const uint64_t before = link_host_stats(rig->server->host).bytes_out;
    Cost sending = {0}, receiving = {0}, clients = {0};
    for (uint32_t round = 0; round < ROUNDS; round++) {
        rig->now_ms += 100;
        sending.time_us -= processor_us();
        for (uint32_t i = 0; i < RIG_CLIENTS_MAX; i++)
            link_send(peers[i], LINK_UNRELIABLE, message);
        link_host_flush(rig->server->host, rig->now_ms);
        sending.time_us += processor_us();
        for (uint32_t i = 0; i < RIG_CLIENTS_MAX; i++)
            link_send(rig->clients[i]->peer, LINK_UNRELIABLE, message);
        update(rig, rig->clients, RIG_CLIENTS_MAX, &clients);
        update(rig, &rig->server, 1, &receiving);
    }
    const double messages = (double)ROUNDS * RIG_CLIENTS_MAX;
    const double sent_bytes = (double)(link_host_stats(rig->server->host).bytes_out - before);
    printf("%d-byte message: send %.2f us, receive %.2f us, %.1f bytes of overhead\n",
           MESSAGE_BYTES, sending.time_us / messages, receiving.time_us / rig->server->received,
           sent_bytes / messages - MESSAGE_BYTES);
}

static void idle(Rig *rig)
{
    enum { SECONDS = 60 };
    Cost server = {0}, clients = {0};
    const LinkStats before = link_host_stats(rig->server->host);
    for (uint32_t round = 0; round < SECONDS * 1000 / LINK_UPDATE_MS; round++) {
        rig->now_ms += LINK_UPDATE_MS;
        update(rig, rig->clients, RIG_CLIENTS_MAX, &clients);
        update(rig, &rig->server, 1, &server);
    }
    const LinkStats after = link_host_stats(rig->server->host);
    const double peer_seconds = (double)SECONDS * RIG_CLIENTS_MAX;
    printf("idle, per peer and second: server %.1f us, %.2f datagrams and %.1f bytes down\n",
           server.time_us / peer_seconds,
           (double)(after.packets_out - before.packets_out) / peer_seconds,
           (double)(after.bytes_out - before.bytes_out) / peer_seconds);
    server = clients = (Cost){0};
    rig_run(rig, 2 * RIG_STEP_MS);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        update(rig, rig->clients, RIG_CLIENTS_MAX, &clients);
        update(rig, &rig->server, 1, &server);
    }
    printf("update with nothing to do: server %.1f us, client %.2f us\n", server.time_us / ROUNDS,
           clients.time_us / ROUNDS / RIG_CLIENTS_MAX);
}

static void open_on_a_bad_network(void)
{
    uint64_t total_ms = 0, longest_ms = 0;
    for (uint32_t seed = 0; seed < ROUNDS; seed++) {
        Rig *rig = rig_create((LinkDesc){0}, NULL);
        const uint64_t started_ms = rig->now_ms;
        rig_open_through(rig, rig_bad_network(seed));
        const uint64_t taken_ms = rig->now_ms - started_ms;
        total_ms += taken_ms;
        longest_ms = taken_ms > longest_ms ? taken_ms : longest_ms;
        rig_destroy(rig);
    }
    printf("opening at 150 ms, 30 ms of jitter and 5%% loss: mean %.0f ms, longest of %d %.0f ms\n",
           (double)total_ms / ROUNDS, ROUNDS, (double)longest_ms);
}

int main(void)
{
    LinkPeer *peers[RIG_CLIENTS_MAX];
    rig_raise_file_limit();
    Rig *rig = rig_create((LinkDesc){.peers_max = LINK_PEERS_MAX}, NULL);
    printf("%d clients\n", RIG_CLIENTS_MAX);
    join_all(rig, peers);
    stream(rig, peers);
    idle(rig);
    rig_destroy(rig);
    open_on_a_bad_network();
    return 0;
}
