/* What link.h promises to honest ends, on good networks and bad. */
#include <stdlib.h>
#include <string.h>

#include "common/math/random.h"
#include "proto/memory.h"
#include "tests/support/contains.h"
#include "tests/unit/link/rig.h"

static const uint8_t zeros[RIG_MESSAGE_MAX_BYTES];

static Rig *create_pair_through(RelayDesc network)
{
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    rig_open_through(rig, network);
    return rig;
}

static void each_end_learns_the_others_key_and_address(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    const End *client = rig->clients[0];
    assert_memory_equal(link_peer_key(client->peer), identity_public_key(rig->server->identity),
                        sizeof(PublicKey));
    assert_memory_equal(link_peer_key(rig->server->peer), identity_public_key(client->identity),
                        sizeof(PublicKey));
    assert_int_equal(link_peer_address(rig->server->peer).sin_port,
                     link_host_address(client->host).sin_port);
    const LinkStats ours = link_host_stats(client->host);
    const LinkStats theirs = link_host_stats(rig->server->host);
    assert_int_equal(ours.bytes_out, theirs.bytes_in);
    assert_int_equal(ours.packets_in, theirs.packets_out);
    assert_int_equal(theirs.peers, 1);
    rig_destroy(rig);
}

static void reliable_messages_of_any_size_come_once_and_in_order_on_a_bad_network(void **state)
{
    (void)state;
    static const uint32_t edges[] = {0, 1, 1154, 1155, 1156, 2310, 2311, RIG_MESSAGE_MAX_BYTES};
    Random random = {.seed = rig_seed()};
    Rig *rig = create_pair_through(rig_bad_network(random.seed));
    const End *client = rig->clients[0];
    uint8_t *bytes = memory_zeroed(RIG_MESSAGE_MAX_BYTES, 1);
    uint64_t digest = 0;
    rig->server->echoes = true;
    for (uint32_t i = 0; i < 200; i++) {
        const Blob message = {bytes, i < COUNT_OF(edges) ? edges[i] : random_below(&random, 3000)};
        for (size_t at = 0; at < message.size; at++)
            bytes[at] = (uint8_t)random_next(&random);
        digest = rig_digest(digest, message);
        link_send(client->peer, LINK_RELIABLE, message);
        rig_run(rig, 50);
    }
    rig_run(rig, 15000);
    assert_int_equal(client->received, 200);
    assert_int_equal(client->digest, digest);
    free(bytes);
    rig_destroy(rig);
}

static void unreliable_messages_come_at_most_once_and_lose_only_what_the_network_does(void **state)
{
    (void)state;
    Rig *rig = create_pair_through(rig_bad_network(rig_seed()));
    const End *client = rig->clients[0];
    for (uint16_t number = 0; number < 3000; number++) {
        rig_send_number(rig->server->peer, LINK_UNRELIABLE, number);
        rig_run(rig, 10);
    }
    rig_run(rig, 200);
    for (uint16_t number = 0; number < 3000; number++)
        assert_in_range(client->tally[number], 0, 1);
    assert_in_range(client->received, 2790, 2910);
    assert_in_range(link_peer_round_trip_ms(client->peer), 125, 185);
    rig_destroy(rig);
}

static void a_link_opens_in_four_round_trips_whatever_the_jitter(void **state)
{
    (void)state;
    const uint64_t seed = rig_seed();
    for (uint32_t i = 0; i < 10; i++) {
        Rig *rig = rig_create((LinkDesc){0}, NULL);
        const uint64_t started_ms = rig->now_ms;
        rig_open_through(rig, (RelayDesc){.lag_ms = 150, .jitter_ms = 30, .seed = seed + i});
        assert_in_range(rig->now_ms - started_ms, 7 * 60, 7 * 100);
        rig_destroy(rig);
    }
}

static void many_links_open_and_stay_open_in_silence_on_a_bad_network(void **state)
{
    (void)state;
    const uint64_t seed = rig_seed();
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    for (uint32_t i = 0; i < 16; i++)
        rig_dial_through(rig, rig_bad_network(seed + i));
    rig_run_in_steps(rig, 120000, LINK_UPDATE_MS);
    assert_int_equal(rig->server->opened, 16);
    assert_int_equal(rig->server->closed + rig->server->received, 0);
    for (uint32_t i = 0; i < 16; i++)
        assert_int_equal(rig->clients[i]->closed + rig->clients[i]->received, 0);
    rig_destroy(rig);
}

static void an_idle_link_costs_the_server_a_datagram_a_second_while_others_come_and_go(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    const LinkStats before = link_host_stats(rig->clients[0]->host);
    for (uint32_t second = 0; second < 20; second++) {
        rig_hang_up(rig_join(rig));
        rig_run(rig, 950);
    }
    const LinkStats after = link_host_stats(rig->clients[0]->host);
    assert_in_range(after.packets_in - before.packets_in, 10, 20);
    assert_in_range(after.bytes_in - before.bytes_in, 200, 400);
    rig_destroy(rig);
}

static void an_unreliable_message_costs_28_bytes(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    const uint64_t before = link_host_stats(rig->server->host).bytes_out;
    link_send(rig->server->peer, LINK_UNRELIABLE, (Blob){zeros, LINK_UNRELIABLE_MAX_BYTES});
    link_host_flush(rig->server->host, rig->now_ms);
    assert_int_equal(link_host_stats(rig->server->host).bytes_out - before,
                     LINK_UNRELIABLE_MAX_BYTES + 28);
    link_send(rig->server->peer, LINK_UNRELIABLE, (Blob){0});
    rig_run(rig, 20);
    assert_int_equal(rig->clients[0]->received, 2);
    rig_destroy(rig);
}

static void a_silent_peer_is_closed_on_time(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    rig_assert_works(rig, rig->clients[0]);
    rig->clients[0]->frozen = true;
    rig_run(rig, LINK_SILENCE_MS - LINK_UPDATE_MS);
    assert_int_equal(rig->server->closed, 0);
    rig_run(rig, 2 * LINK_UPDATE_MS);
    rig_assert_closed(rig->server, LINK_CLOSE_SILENT);
    assert_int_equal(link_host_stats(rig->server->host).peers, 0);
    rig_destroy(rig);
}

static void a_server_that_never_answers_is_unreachable(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    rig->server->frozen = true;
    const End *client = rig_dial(rig, link_host_address(rig->server->host), NULL);
    rig_run(rig, LINK_SILENCE_MS);
    rig->server->frozen = false;
    rig_run(rig, 1000);
    rig_assert_closed(client, LINK_CLOSE_UNREACHABLE);
    assert_int_equal(client->closed_unopened, 1);
    assert_int_equal(client->opened, 0);
    rig_destroy(rig);
}

static void closing_delivers_what_was_queued_and_receives_nothing_more(void **state)
{
    (void)state;
    Rig *rig = create_pair_through((RelayDesc){.lag_ms = 150, .jitter_ms = 30, .seed = rig_seed()});
    const End *client = rig->clients[0];
    link_send(rig->server->peer, LINK_RELIABLE, (Blob){zeros, 100000});
    link_close(rig->server->peer);
    rig_send_number(rig->server->peer, LINK_RELIABLE, 1);
    rig_send_number(client->peer, LINK_RELIABLE, 2);
    rig_run(rig, LINK_LINGER_MS / 2);
    assert_int_equal(client->received, 1);
    assert_int_equal(rig->server->received, 0);
    rig_assert_closed(client, LINK_CLOSE_ASKED);
    rig_assert_closed(rig->server, LINK_CLOSE_ASKED);
    rig_destroy(rig);
}

static void closing_does_not_wait_for_ever(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    rig->clients[0]->frozen = true;
    link_close(rig->server->peer);
    rig_run(rig, LINK_LINGER_MS + LINK_UPDATE_MS);
    rig_assert_closed(rig->server, LINK_CLOSE_ASKED);
    rig_destroy(rig);
}

static void destroying_a_host_sends_its_last_words_and_calls_no_handler(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    rig_send_number(rig->server->peer, LINK_RELIABLE, 7);
    rig_hang_up(rig->server);
    rig_run(rig, RIG_STEP_MS);
    assert_int_equal(rig->clients[0]->tally[7], 1);
    rig_assert_closed(rig->clients[0], LINK_CLOSE_ASKED);
    assert_int_equal(rig->server->closed, 0);
    rig_destroy(rig);
}

static void a_refused_server_never_learns_the_players_key(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    End *client = rig_dial(rig, link_host_address(rig->server->host), NULL);
    client->refuses = true;
    rig_run(rig, 100);
    rig_assert_closed(client, LINK_CLOSE_UNTRUSTED);
    assert_int_equal(client->closed_unopened, 1);
    assert_int_equal(rig->server->opened + rig->server->closed, 0);
    assert_int_equal(link_host_stats(rig->server->host).peers, 0);
    rig_destroy(rig);
}

static void a_refused_client_is_told(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    rig->server->refuses = true;
    rig_assert_closed(rig_join(rig), LINK_CLOSE_UNTRUSTED);
    assert_int_equal(rig->server->closed, 0);
    assert_int_equal(link_host_stats(rig->server->host).peers, 0);
    rig_destroy(rig);
}

static void a_message_past_a_limit_breaks_the_link(void **state)
{
    (void)state;
    static const struct {
        uint32_t limit_bytes;
        LinkDelivery delivery;
        size_t longest_bytes;
    } cases[] = {
        {100, LINK_RELIABLE, 100},
        {100, LINK_UNRELIABLE, 100},
        {5000, LINK_RELIABLE, 5000},
        {5000, LINK_UNRELIABLE, LINK_UNRELIABLE_MAX_BYTES},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = rig_create((LinkDesc){.message_max_bytes = cases[i].limit_bytes}, NULL);
        const End *client = rig_join(rig);
        for (size_t extra = 0; extra < 2; extra++) {
            link_send(client->peer, cases[i].delivery,
                      (Blob){zeros, cases[i].longest_bytes + extra});
            rig_run(rig, 20);
        }
        assert_int_equal(rig->server->received, 1);
        rig_assert_closed(rig->server, LINK_CLOSE_BROKEN);
        rig_assert_closed(client, LINK_CLOSE_BROKEN);
        rig_destroy(rig);
    }
}

static void a_full_server_or_address_says_so_until_there_is_room(void **state)
{
    (void)state;
    const LinkDesc limits[] = {{.peers_max = 2}, {.peers_per_address = 2}};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        Rig *rig = rig_create(limits[i], NULL);
        End *first = rig_join(rig);
        End *second = rig_join(rig);
        rig_assert_closed(rig_join(rig), LINK_CLOSE_FULL);
        rig_hang_up(first);
        rig_assert_works(rig, rig_join(rig));
        rig_assert_works(rig, second);
        rig_destroy(rig);
    }
}

static void an_address_that_keeps_reconnecting_is_slowed_down(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){.peers_per_address = 2}, NULL);
    for (uint32_t i = 0; i < 4; i++)
        rig_hang_up(rig_join(rig));
    assert_int_equal(rig->server->opened, 4);
    rig_assert_closed(rig_join(rig), LINK_CLOSE_FULL);
    rig_run(rig, 1000);
    rig_assert_works(rig, rig_join(rig));
    rig_destroy(rig);
}

static void a_client_can_come_back_through_the_same_relay(void **state)
{
    (void)state;
    Rig *rig = create_pair_through((RelayDesc){.lag_ms = 100});
    rig->clients[0]->frozen = true;
    link_send(rig->server->peer, LINK_RELIABLE, (Blob){zeros, 50000});
    const End *again = rig_dial(rig, relay_address(rig->clients[0]->relay), NULL);
    rig_run(rig, 1000);
    assert_non_null(again->peer);
    assert_int_equal(again->received, 0);
    rig_destroy(rig);
}

static void eight_hundred_clients_join_at_once_and_are_read_in_one_update(void **state)
{
    (void)state;
    rig_raise_file_limit();
    Rig *rig = rig_create((LinkDesc){.peers_max = LINK_PEERS_MAX}, NULL);
    for (uint32_t i = 0; i < RIG_CLIENTS_MAX; i++)
        rig_dial(rig, link_host_address(rig->server->host), NULL);
    rig_run_in_steps(rig, 2000, 2 * RIG_STEP_MS);
    assert_int_equal(rig->server->opened, RIG_CLIENTS_MAX);
    for (uint32_t i = 0; i < RIG_CLIENTS_MAX; i++)
        rig_send_number(rig->clients[i]->peer, LINK_RELIABLE, 0);
    rig_run(rig, RIG_STEP_MS);
    assert_in_range(rig->server->received, 257, RIG_CLIENTS_MAX); /* ENet stops at 256. */
    rig_run_in_steps(rig, 1000, LINK_UPDATE_MS);
    assert_int_equal(rig->server->received, RIG_CLIENTS_MAX);
    rig_destroy(rig);
}

static void a_server_that_cannot_listen_says_why(void **state)
{
    (void)state;
    Error error;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    LinkDesc desc = {.address = link_host_address(rig->server->host), .peers_max = 1};
    assert_null(link_host_listen(&desc, 0, &error));
    assert_contains(error.text, "cannot listen on 127.0.0.1:");
    assert_contains(error.text, "address in use");
    desc.peers_max = LINK_PEERS_MAX + 1;
    assert_null(link_host_listen(&desc, 0, &error));
    assert_contains(error.text, "from 1 to 4095");
    rig_destroy(rig);
}

static void addresses_are_read_strictly(void **state)
{
    (void)state;
    static const char *const wrong[] = {
        "",
        ":80",
        "127.0.0.1:",
        "127.0.0.1:65536",
        "127.0.0.1:-1",
        "127.0.0.1:8o",
        "::1",
        "[::1]:27600",
        "127.0.0.1: 80",
        "127.0.0.1:18446744073709551696",
    };
    Error error;
    struct sockaddr_in address;
    assert_true(link_address_resolve("127.0.0.2", 27600, &address, &error));
    assert_int_equal(ntohl(address.sin_addr.s_addr), 0x7F000002);
    assert_int_equal(ntohs(address.sin_port), 27600);
    assert_true(link_address_resolve("127.0.0.1:65535", 27600, &address, &error));
    assert_int_equal(ntohs(address.sin_port), 65535);
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_false(link_address_resolve(wrong[i], 27600, &address, &error));
        assert_contains(error.text, wrong[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_end_learns_the_others_key_and_address),
        cmocka_unit_test(reliable_messages_of_any_size_come_once_and_in_order_on_a_bad_network),
        cmocka_unit_test(unreliable_messages_come_at_most_once_and_lose_only_what_the_network_does),
        cmocka_unit_test(a_link_opens_in_four_round_trips_whatever_the_jitter),
        cmocka_unit_test(many_links_open_and_stay_open_in_silence_on_a_bad_network),
        cmocka_unit_test(
            an_idle_link_costs_the_server_a_datagram_a_second_while_others_come_and_go),
        cmocka_unit_test(an_unreliable_message_costs_28_bytes),
        cmocka_unit_test(a_silent_peer_is_closed_on_time),
        cmocka_unit_test(a_server_that_never_answers_is_unreachable),
        cmocka_unit_test(closing_delivers_what_was_queued_and_receives_nothing_more),
        cmocka_unit_test(closing_does_not_wait_for_ever),
        cmocka_unit_test(destroying_a_host_sends_its_last_words_and_calls_no_handler),
        cmocka_unit_test(a_refused_server_never_learns_the_players_key),
        cmocka_unit_test(a_refused_client_is_told),
        cmocka_unit_test(a_message_past_a_limit_breaks_the_link),
        cmocka_unit_test(a_full_server_or_address_says_so_until_there_is_room),
        cmocka_unit_test(an_address_that_keeps_reconnecting_is_slowed_down),
        cmocka_unit_test(a_client_can_come_back_through_the_same_relay),
        cmocka_unit_test(eight_hundred_clients_join_at_once_and_are_read_in_one_update),
        cmocka_unit_test(a_server_that_cannot_listen_says_why),
        cmocka_unit_test(addresses_are_read_strictly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
