/* However much has come, an update does a bounded amount, and loses nothing that it leaves. */
#include <stdlib.h>
#include <unistd.h>

#include "common/link/address.h"
#include "tests/unit/link/tap.h"

enum { CROWD = 100 };

static void greetings_count_against_the_budget(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    LinkHost *host = rig->server->host;
    const Greeting request = tap_request();
    const int stranger = tap_open();
    for (uint32_t i = 0; i < 1500; i++)
        tap_send(rig->server, stranger, &request, sizeof request);
    rig_run(rig, RIG_STEP_MS);
    assert_in_range(link_host_stats(host).packets_out, 257, 512);
    rig_run(rig, 3 * RIG_STEP_MS);
    assert_false(link_host_is_behind(host));
    assert_int_equal(link_host_stats(host).packets_out, link_host_stats(host).packets_in);
    close(stranger);
    rig_destroy(rig);
}

static void handshakes_that_come_together_are_spread_over_updates(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){.peers_max = CROWD}, NULL);
    for (uint32_t i = 0; i < CROWD; i++)
        rig_dial(rig, link_host_address(rig->server->host), NULL);
    for (uint32_t updates = 0; rig->server->opened < CROWD; updates++) {
        const uint32_t before = rig->server->opened;
        rig_run(rig, RIG_STEP_MS);
        assert_in_range(rig->server->opened - before, 0, 20);
        assert_in_range(updates, 0, 30);
    }
    rig_destroy(rig);
}

static void peers_may_end_while_their_events_wait(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){.peers_max = CROWD}, NULL);
    for (uint32_t i = 0; i < CROWD; i++)
        rig_dial(rig, link_host_address(rig->server->host), NULL);
    while (rig->server->opened == 0)
        rig_run(rig, RIG_STEP_MS);
    assert_true(link_host_is_behind(rig->server->host));
    for (uint32_t i = 0; i < CROWD; i++)
        rig_hang_up(rig->clients[i]);
    rig_run_in_steps(rig, 4 * LINK_HANDSHAKE_MS, 2 * LINK_HANDSHAKE_MS);
    assert_int_equal(link_host_stats(rig->server->host).peers, 0);
    assert_int_equal(rig->server->closed, rig->server->opened);
    rig_assert_works(rig, rig_join(rig));
    rig_destroy(rig);
}

static void the_oldest_unfinished_handshake_gives_way_after_two_seconds(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){.peers_max = 2}, NULL);
    End *player = rig_join(rig);
    const int idler = tap_open();
    const Datagram connect =
        tap_connect_datagram(tap_connect_command(tap_fetch_cookie(rig, idler)));
    tap_send(rig->server, idler, connect.bytes, connect.size);
    rig_run(rig, 1900);
    rig_assert_closed(rig_join(rig), LINK_CLOSE_FULL);
    rig_run(rig, 100);
    rig_assert_works(rig, rig_join(rig));
    rig_run(rig, 3000);
    rig_assert_closed(rig_join(rig), LINK_CLOSE_FULL);
    rig_assert_works(rig, player);
    close(idler);
    rig_destroy(rig);
}

static void at_most_2000_handshakes_are_unfinished(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){.peers_max = LINK_PEERS_MAX}, NULL);
    for (uint32_t i = 0; i < 2100; i++) {
        const int idler = tap_open_at(INADDR_LOOPBACK + 1 + i);
        const uint32_t cookie =
            gate_cookie(rig->server->host->gate, address_to_enet(tap_address(idler)), rig->now_ms);
        const Datagram connect = tap_connect_datagram(tap_connect_command(cookie));
        tap_send(rig->server, idler, connect.bytes, connect.size);
        rig_run_in_steps(rig, 1, 1);
        close(idler);
    }
    assert_int_equal(link_host_stats(rig->server->host).peers, 2000);
    rig_assert_works(rig, rig_join(rig));
    rig_destroy(rig);
}

static uint32_t connects_taken(Gate *gate, uint32_t addresses, uint64_t now_ms)
{
    uint32_t taken = 0;
    for (uint32_t i = 0; i < 5000; i++)
        taken += gate_take_connect(gate, (ENetAddress){.host = i % addresses}, now_ms);
    return taken;
}

static void connects_have_a_rate_in_all_that_one_address_cannot_use_up(void **state)
{
    (void)state;
    Gate *gate = gate_create(64);
    assert_int_equal(connects_taken(gate, 1, 1000), 256);
    assert_int_equal(connects_taken(gate, 5000, 1000), 2000 - 256);
    assert_int_equal(connects_taken(gate, 5000, 2000), 1000);
    free(gate);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(greetings_count_against_the_budget),
        cmocka_unit_test(handshakes_that_come_together_are_spread_over_updates),
        cmocka_unit_test(peers_may_end_while_their_events_wait),
        cmocka_unit_test(the_oldest_unfinished_handshake_gives_way_after_two_seconds),
        cmocka_unit_test(at_most_2000_handshakes_are_unfinished),
        cmocka_unit_test(connects_have_a_rate_in_all_that_one_address_cannot_use_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
