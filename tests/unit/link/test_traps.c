/* The ways in which ENet, left to itself, would fail a game server. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "proto/memory.h"
#include "tests/unit/link/tap.h"

enum {
    ACKNOWLEDGED = ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE,
    UNSEQUENCED = ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
};

static const uint8_t zeros[RIG_MESSAGE_MAX_BYTES];

/* ENet's wall clock, moved by the seconds in this variable. */
#define CLOCK_SHIFT "MUSTER_TEST_CLOCK_SHIFT_S"

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved. */
int gettimeofday(struct timeval *restrict time, void *restrict zone)
{
    (void)zone;
    struct timespec now;
    const char *shift_s = getenv(CLOCK_SHIFT);
    clock_gettime(CLOCK_REALTIME, &now);
    time->tv_sec = now.tv_sec + (shift_s != NULL ? strtol(shift_s, NULL, 10) : 0);
    time->tv_usec = now.tv_nsec / 1000;
    return 0;
}

static uint32_t peers_of(const Rig *rig)
{
    return link_host_stats(rig->server->host).peers;
}

static void shift_wall_clock(int32_t shift_s)
{
    char text[16];
    snprintf(text, sizeof text, "%d", shift_s);
    const uint32_t before_ms = enet_time_get();
    setenv(CLOCK_SHIFT, text, 1);
    assert_in_range(enet_time_get() - before_ms, 1000000, UINT32_MAX - 1000000);
}

static void a_jump_of_the_wall_clock_changes_nothing(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    for (int32_t shift_s = -3600; shift_s <= 3600; shift_s += 7200) {
        const uint32_t before = rig->clients[0]->received;
        shift_wall_clock(shift_s);
        rig_send_number(rig->server->peer, LINK_RELIABLE, 0);
        link_host_flush(rig->server->host, rig->now_ms);
        assert_true(tap_take(link_host_socket(rig->clients[0]->host)).size > 0); /* Lost. */
        shift_wall_clock(0);
        rig_run(rig, 500);
        assert_int_equal(rig->clients[0]->received, before + 1);
    }
    assert_int_equal(rig->server->closed + rig->clients[0]->closed, 0);
    rig_destroy(rig);
}

static void a_step_in_latency_drops_no_unreliable_message(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    End *ends[] = {rig->server, rig->clients[0]};
    for (uint16_t round = 0; round < 400; round++) {
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            rig_send_number(ends[i]->peer, LINK_RELIABLE, 0);
            rig_send_number(ends[i]->peer, LINK_UNRELIABLE, 1);
            link_host_flush(ends[i]->host, rig->now_ms);
        }
        rig_run_in_steps(rig, round < 350 ? 40 : 200, round < 350 ? 5 : 200);
    }
    rig_run(rig, 50);
    assert_int_equal(ends[0]->received, 800);
    assert_int_equal(ends[1]->received, 800);
    rig_destroy(rig);
}

static void no_datagram_passes_1200_bytes(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    End *ends[] = {rig->server, rig->clients[0]};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const int other = link_host_socket(ends[1 - i]->host);
        const int unused = 0;
        setsockopt(other, SOL_SOCKET, SO_DETACH_FILTER, &unused, sizeof unused);
        link_send(ends[i]->peer, LINK_RELIABLE, (Blob){zeros, 20000});
        for (size_t size = 0; size <= LINK_UNRELIABLE_MAX_BYTES; size += 70)
            link_send(ends[i]->peer, LINK_UNRELIABLE, (Blob){zeros, size});
        link_host_flush(ends[i]->host, rig->now_ms);
        size_t total = 0;
        for (size_t size = 0; (size = tap_take(other).size) > 0; total += size)
            assert_in_range(size, 1, LINK_DATAGRAM_MAX_BYTES);
        assert_true(total > 29000);
    }
    rig_destroy(rig);
}

static void fragments_and_sequenced_packets_are_dropped_and_hold_no_memory(void **state)
{
    (void)state;
    static const uint8_t kinds[] = {
        ENET_PROTOCOL_COMMAND_SEND_FRAGMENT | ACKNOWLEDGED,
        ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT,
        ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE,
    };
    Rig *rig = rig_create_pair();
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const ENetProtocolSendFragment fragment = {.header = {kinds[i], CHANNEL_RELIABLE, htons(9)},
                                                   .startSequenceNumber = htons(9),
                                                   .fragmentCount = htonl(1000),
                                                   .totalLength = htonl(1000)};
        tap_send_command(rig, rig->clients[0], (ENetProtocol){.sendFragment = fragment}, 0);
        rig_run(rig, RIG_STEP_MS);
        const ENetChannel *channel = &rig->server->peer->enet->channels[CHANNEL_RELIABLE];
        assert_true(enet_list_empty(&channel->incomingReliableCommands));
        assert_true(enet_list_empty(&channel->incomingUnreliableCommands));
    }
    rig_assert_works(rig, rig->clients[0]);
    rig_destroy(rig);
}

static void only_a_window_of_packets_waits_behind_a_missing_one(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    const ENetPeer *enet = rig->server->peer->enet;
    const uint16_t last = enet->channels[CHANNEL_RELIABLE].incomingReliableSequenceNumber;
    for (uint16_t ahead = 2; ahead < 150; ahead++) {
        const ENetProtocolSendReliable reliable = {
            {ENET_PROTOCOL_COMMAND_SEND_RELIABLE | ACKNOWLEDGED, 0,
             htons((uint16_t)(last + ahead))},
            htons(100)};
        tap_send_command(rig, rig->clients[0], (ENetProtocol){.sendReliable = reliable}, 100);
    }
    rig_run(rig, RIG_STEP_MS);
    assert_int_equal(enet->totalWaitingData, (WINDOW_PACKETS - 1) * 100);
    assert_int_equal(enet->host->maximumPacketSize, PACKET_MAX_BYTES);
    assert_in_range(enet->host->maximumWaitingData, WINDOW_PACKETS * PACKET_MAX_BYTES, 512 * 1024);
    rig_destroy(rig);
}

static void a_sender_keeps_to_the_window_and_so_a_burst_needs_no_resending(void **state)
{
    (void)state;
    enum { COUNT = 1000, WIRE_BYTES = 6 + 1 + 2 + SEAL_TAG_BYTES };
    Rig *rig = rig_create_pair();
    const uint64_t before = link_host_stats(rig->server->host).bytes_out;
    for (uint32_t i = 0; i < COUNT; i++)
        rig_send_number(rig->server->peer, LINK_RELIABLE, 0);
    link_host_flush(rig->server->host, rig->now_ms);
    assert_in_range(link_host_stats(rig->server->host).bytes_out - before,
                    WINDOW_PACKETS * WIRE_BYTES, (WINDOW_PACKETS + 1) * WIRE_BYTES);
    rig_run(rig, (COUNT / WINDOW_PACKETS + 2) * RIG_STEP_MS);
    assert_int_equal(rig->clients[0]->received, COUNT);
    assert_in_range(link_host_stats(rig->server->host).bytes_out - before, COUNT * WIRE_BYTES,
                    COUNT * (WIRE_BYTES + 1));
    rig_destroy(rig);
}

static void a_server_cannot_lower_the_mtu(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    const End *client = rig_dial(rig, link_host_address(rig->server->host), NULL);
    while (peers_of(rig) == 0)
        rig_run(rig, RIG_STEP_MS);
    Datagram verify = tap_take(link_host_socket(client->host));
    const uint32_t mtu = htonl(576);
    assert_int_equal(verify.size, sizeof(ENetProtocolHeader) + sizeof(ENetProtocolVerifyConnect));
    memcpy(verify.bytes + sizeof(ENetProtocolHeader) + offsetof(ENetProtocolVerifyConnect, mtu),
           &mtu, sizeof mtu);
    tap_send(client, link_host_socket(rig->server->host), verify.bytes, verify.size);
    rig_run(rig, 1000);
    assert_non_null(client->peer);
    assert_int_equal(client->peer->enet->mtu, LINK_DATAGRAM_MAX_BYTES);
    rig_destroy(rig);
}

static void a_long_message_holds_only_what_has_come(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    link_send(rig->clients[0]->peer, LINK_RELIABLE, (Blob){zeros, sizeof zeros});
    link_host_flush(rig->clients[0]->host, rig->now_ms);
    rig->clients[0]->frozen = true;
    const uint64_t before = link_host_stats(rig->server->host).bytes_in;
    rig_run(rig, RIG_STEP_MS);
    assert_in_range(rig->server->peer->partial_size, 1,
                    link_host_stats(rig->server->host).bytes_in - before);
    rig->clients[0]->frozen = false;
    rig_run(rig, 200);
    assert_int_equal(rig->server->received, 1);
    assert_null(rig->server->peer->partial);
    rig_destroy(rig);
}

static void a_peer_cannot_set_the_throttle_or_the_bandwidth(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    ENetPeer *ours = rig->clients[0]->peer->enet;
    const ENetPeer *theirs = rig->server->peer->enet;
    /* What an unmodified ENet may send is acknowledged. */
    enet_peer_throttle_configure(ours, 5000, 32, 0);
    tap_send_command(
        rig, rig->clients[0],
        (ENetProtocol){.header = {ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT | ACKNOWLEDGED, 0xFF, 0}},
        0);
    link_host_update(rig->server->host, rig->now_ms);
    assert_true(tap_take(link_host_socket(rig->clients[0]->host)).size > 0);
    rig_run(rig, 20);
    assert_true(enet_list_empty(&ours->sentReliableCommands));

    enet_peer_throttle_configure(ours, 1, 0, 32);
    const ENetProtocolBandwidthLimit limit = {
        {ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT | ACKNOWLEDGED, 0xFF, 0}, htonl(1), htonl(1)};
    tap_send_command(rig, rig->clients[0], (ENetProtocol){.bandwidthLimit = limit}, 0);
    rig_run(rig, 20);
    assert_int_equal(theirs->packetThrottleDeceleration, 0);
    assert_int_equal(theirs->incomingBandwidth, 0);
    rig_destroy(rig);
}

static void assert_connect_ignored(Rig *rig, int socket, Datagram datagram)
{
    tap_send(rig->server, socket, datagram.bytes, datagram.size);
    rig_run(rig, RIG_STEP_MS);
    assert_int_equal(peers_of(rig), 0);
    assert_int_equal(tap_take(socket).size, 0);
}

static void only_the_exact_connect_with_a_fresh_cookie_of_its_own_takes_a_slot(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    const int ours = tap_open();
    const int other = tap_open();
    const ENetProtocolConnect right = tap_connect_command(tap_fetch_cookie(rig, ours));
    ENetProtocolConnect wrong[] = {right, right, right, right, right, right};
    wrong[0].data ^= 1;
    wrong[1].mtu = htonl(576);
    wrong[2].mtu = htonl(4096);
    wrong[3].channelCount = htonl(1);
    wrong[4].incomingBandwidth = htonl(1);
    wrong[5].windowSize = htonl(4096);
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_connect_ignored(rig, ours, tap_connect_datagram(wrong[i]));
    Datagram datagram = tap_connect_datagram(right);
    assert_connect_ignored(rig, other, datagram);
    datagram.size++;
    assert_connect_ignored(rig, ours, datagram);
    datagram.size--;
    rig_run_in_steps(rig, 2 * GATE_COOKIE_PERIOD_MS, 1000);
    assert_connect_ignored(rig, ours, datagram);

    datagram = tap_connect_datagram(tap_connect_command(tap_fetch_cookie(rig, ours)));
    rig_run_in_steps(rig, GATE_COOKIE_PERIOD_MS - 1000, 1000);
    tap_send(rig->server, ours, datagram.bytes, datagram.size);
    tap_send(rig->server, ours, datagram.bytes, datagram.size);
    rig_run(rig, RIG_STEP_MS);
    assert_int_equal(peers_of(rig), 1);
    close(ours);
    close(other);
    rig_destroy(rig);
}

static void an_unverified_address_gets_no_more_than_it_sent(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    const int stranger = tap_open();
    uint8_t bytes[64] = GREETING_MAGIC;
    for (uint8_t kind = 0; kind < 4; kind++) {
        for (size_t size = 0; size <= sizeof bytes; size++) {
            bytes[offsetof(Greeting, kind)] = kind;
            tap_send(rig->server, stranger, bytes, size);
            rig_run(rig, RIG_STEP_MS);
            const bool is_request = kind == GREETING_REQUEST && size == sizeof(Greeting);
            assert_int_equal(tap_take(stranger).size, is_request ? size : 0);
        }
    }
    assert_int_equal(peers_of(rig), 0);
    close(stranger);
    rig_destroy(rig);
}

static void an_unfinished_handshake_loses_its_slot(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    const int half = tap_open();
    const Datagram connect = tap_connect_datagram(tap_connect_command(tap_fetch_cookie(rig, half)));
    tap_send(rig->server, half, connect.bytes, connect.size);
    End *stalled = rig_dial(rig, link_host_address(rig->server->host), NULL);
    while (stalled->host->enet->peers[0].state != ENET_PEER_STATE_CONNECTED)
        rig_run(rig, RIG_STEP_MS);
    stalled->frozen = true;
    rig_run(rig, LINK_HANDSHAKE_MS - 100);
    assert_int_equal(peers_of(rig), 2);
    rig_run(rig, 100 + LINK_UPDATE_MS);
    assert_int_equal(peers_of(rig), 0);
    assert_int_equal(rig->server->opened + rig->server->closed, 0);
    close(half);
    rig_destroy(rig);
}

static void a_slot_given_up_half_way_serves_the_next_client(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){.peers_max = 1}, NULL);
    const int half = tap_open();
    const Datagram connect = tap_connect_datagram(tap_connect_command(tap_fetch_cookie(rig, half)));
    tap_send(rig->server, half, connect.bytes, connect.size);
    rig_run(rig, RIG_STEP_MS);
    const uint8_t session = rig->server->host->enet->peers[0].incomingSessionID;
    const uint8_t leave[10] = {(uint8_t)(session << 4), 0,
                               ENET_PROTOCOL_COMMAND_DISCONNECT | UNSEQUENCED};
    tap_send(rig->server, half, leave, sizeof leave);
    rig_assert_works(rig, rig_join(rig));
    assert_int_equal(peers_of(rig), 1);
    close(half);
    rig_destroy(rig);
}

static void a_peer_that_stops_reading_is_dropped_at_the_queue_limit(void **state)
{
    (void)state;
    static const size_t sizes[] = {0, 1000, 100000};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Rig *rig = rig_create_pair();
        LinkPeer *peer = rig->server->peer;
        rig->clients[0]->frozen = true;
        for (size_t sent = 0; sent < LINK_QUEUE_MAX_BYTES; sent += sizes[i] + 64)
            link_send(peer, LINK_RELIABLE, (Blob){zeros, sizes[i]});
        assert_in_range(peer->outbox.memory_bytes, LINK_QUEUE_MAX_BYTES * 3 / 4,
                        LINK_QUEUE_MAX_BYTES);
        assert_int_equal(rig->server->closed, 0);
        rig_run(rig, RIG_STEP_MS);
        rig_assert_closed(rig->server, LINK_CLOSE_BROKEN);
        rig_destroy(rig);
    }
}

static void a_peer_that_reads_takes_any_amount(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    for (uint32_t round = 0; round < 70; round++) { /* Past the wrap of ENet's 16-bit numbers. */
        for (uint32_t i = 0; i < 1000; i++)
            link_send(rig->server->peer, LINK_RELIABLE, (Blob){zeros, 10});
        rig_run(rig, 20 * RIG_STEP_MS);
    }
    assert_int_equal(rig->clients[0]->received, 70000);
    assert_int_equal(rig->server->peer->outbox.memory_bytes, 0);
    rig_destroy(rig);
}

static void assert_read_behind_odd_sizes(Rig *rig, uint32_t count)
{
    const End *client = rig->clients[0];
    const uint32_t before = rig->server->received;
    for (uint32_t i = 0; i < count; i++)
        tap_send(rig->server, link_host_socket(client->host), zeros, i % 2 == 0 ? 0 : 4097);
    rig_send_number(client->peer, LINK_UNRELIABLE, 0);
    rig_run(rig, RIG_STEP_MS);
    assert_int_equal(rig->server->received, before + 1);
}

static void empty_and_oversized_datagrams_delay_nothing(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    assert_read_behind_odd_sizes(rig, 1000);
    const int unused = 0;
    assert_int_equal(setsockopt(link_host_socket(rig->server->host), SOL_SOCKET, SO_DETACH_FILTER,
                                &unused, sizeof unused),
                     0);
    assert_read_behind_odd_sizes(rig, 20);
    rig_destroy(rig);
}

static void a_send_error_costs_only_the_peer_that_caused_it(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    LinkPeer *peers[3];
    for (size_t i = 0; i < COUNT_OF(peers); i++) {
        rig_join(rig);
        peers[i] = rig->server->peer;
    }
    peers[1]->enet->address.port = 0; /* The kernel refuses to send there. */
    for (size_t i = 0; i < COUNT_OF(peers); i++)
        rig_send_number(peers[i], LINK_UNRELIABLE, 0);
    link_host_flush(rig->server->host, rig->now_ms);
    rig_run(rig, RIG_STEP_MS);
    rig_assert_closed(rig->server, LINK_CLOSE_BROKEN);
    for (size_t i = 0; i < COUNT_OF(peers); i += 2) {
        assert_int_equal(rig->clients[i]->received, 1);
        rig_assert_works(rig, rig->clients[i]);
    }
    rig_destroy(rig);
}

static void the_socket_has_the_largest_buffers_allowed_and_is_not_inherited(void **state)
{
    (void)state;
    static const int options[] = {SO_SNDBUF, SO_RCVBUF};
    const int wanted = LINK_SOCKET_BUFFER_BYTES;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    const int ours = link_host_socket(rig->server->host);
    const int other = tap_open();
    int possible = 0;
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        int granted = 0;
        socklen_t size = sizeof granted;
        setsockopt(other, SOL_SOCKET, options[i], &wanted, sizeof wanted);
        getsockopt(other, SOL_SOCKET, options[i], &possible, &size);
        getsockopt(ours, SOL_SOCKET, options[i], &granted, &size);
        assert_int_equal(granted, possible);
    }
    assert_int_equal(link_host_stats(rig->server->host).receive_buffer_bytes, possible / 2);
    assert_int_equal(fcntl(ours, F_GETFD), FD_CLOEXEC);
    close(other);
    rig_destroy(rig);
}

static void an_unsealed_disconnect_does_not_close_a_link(void **state)
{
    (void)state;
    static const uint8_t flags[] = {0, ACKNOWLEDGED, UNSEQUENCED};
    Rig *rig = rig_create_pair();
    rig_assert_works(rig, rig->clients[0]);
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        const ENetProtocol command = {
            .header = {ENET_PROTOCOL_COMMAND_DISCONNECT | flags[i], 0xFF, 0}};
        tap_send_command(rig, rig->clients[0], command, 0);
        rig_assert_works(rig, rig->clients[0]);
    }
    rig_destroy(rig);
}

static void a_forged_unsequenced_number_hides_no_later_message(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    const ENetProtocolSendUnsequenced forged = {
        {ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | UNSEQUENCED, CHANNEL_UNRELIABLE, 0},
        htons(30000),
        htons(40)};
    tap_send_command(rig, rig->clients[0], (ENetProtocol){.sendUnsequenced = forged}, 40);
    rig_assert_works(rig, rig->clients[0]);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_of_the_wall_clock_changes_nothing),
        cmocka_unit_test(a_step_in_latency_drops_no_unreliable_message),
        cmocka_unit_test(no_datagram_passes_1200_bytes),
        cmocka_unit_test(fragments_and_sequenced_packets_are_dropped_and_hold_no_memory),
        cmocka_unit_test(only_a_window_of_packets_waits_behind_a_missing_one),
        cmocka_unit_test(a_sender_keeps_to_the_window_and_so_a_burst_needs_no_resending),
        cmocka_unit_test(a_server_cannot_lower_the_mtu),
        cmocka_unit_test(a_long_message_holds_only_what_has_come),
        cmocka_unit_test(a_peer_cannot_set_the_throttle_or_the_bandwidth),
        cmocka_unit_test(only_the_exact_connect_with_a_fresh_cookie_of_its_own_takes_a_slot),
        cmocka_unit_test(an_unverified_address_gets_no_more_than_it_sent),
        cmocka_unit_test(an_unfinished_handshake_loses_its_slot),
        cmocka_unit_test(a_slot_given_up_half_way_serves_the_next_client),
        cmocka_unit_test(a_peer_that_stops_reading_is_dropped_at_the_queue_limit),
        cmocka_unit_test(a_peer_that_reads_takes_any_amount),
        cmocka_unit_test(empty_and_oversized_datagrams_delay_nothing),
        cmocka_unit_test(a_send_error_costs_only_the_peer_that_caused_it),
        cmocka_unit_test(the_socket_has_the_largest_buffers_allowed_and_is_not_inherited),
        cmocka_unit_test(an_unsealed_disconnect_does_not_close_a_link),
        cmocka_unit_test(a_forged_unsequenced_number_hides_no_later_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
