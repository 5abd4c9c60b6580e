/* A2S queries to a server's port, and the client's probe. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/link/a2s.h"
#include "common/link/probe.h"
#include "common/math/random.h"
#include "proto/text.h"
#include "tests/unit/link/tap.h"

#define HEAD "\xFF\xFF\xFF\xFF"

static void describe_a_quiet_server(void *user, ServerFacts *facts)
{
    (void)user;
    *facts = (ServerFacts){"Den", "arena", 3, 300, 4000, 2, 5, 6, true, {{"Ada", 7, 2}}, 1};
}

static void describe_the_most(void *user, ServerFacts *facts)
{
    (void)user;
    *facts = (ServerFacts){"",         "",         UINT32_MAX,
                           UINT32_MAX, UINT32_MAX, UINT32_MAX,
                           UINT32_MAX, UINT32_MAX, .listed_count = QUERY_PLAYERS_MAX};
    memset(facts->name, 'n', sizeof facts->name - 1);
    memset(facts->games, 'g', sizeof facts->games - 1);
    for (size_t i = 0; i < QUERY_PLAYERS_MAX; i++)
        memset(facts->listed[i].name, 'p', NAME_SIZE - 1);
}

static Rig *rig_that(void (*describe)(void *, ServerFacts *))
{
    Rig *rig = rig_create_pair();
    rig->server->host->desc.handler.describe = describe;
    return rig;
}

static Datagram exchange(Rig *rig, int socket, A2sPacket request)
{
    tap_send(rig->server, socket, request.bytes, request.size);
    link_host_update(rig->server->host, rig->now_ms);
    return tap_take(socket);
}

static A2sPacket challenged(Rig *rig, int socket, A2sKind kind)
{
    A2sRequest request = {kind, A2S_NO_CHALLENGE};
    const Datagram answer = exchange(rig, socket, a2s_request(request));
    assert_true(a2s_read_challenge((Blob){answer.bytes, answer.size}, &request.challenge));
    return a2s_request(request);
}

#define assert_bytes(datagram, literal)                                                            \
    (assert_int_equal((datagram).size, sizeof(literal)),                                           \
     assert_memory_equal((datagram).bytes, literal, sizeof(literal)))

static void each_answer_has_valves_layout(void **state)
{
    (void)state;
    Rig *rig = rig_that(describe_a_quiet_server);
    const int socket = tap_open();
    const Datagram info = exchange(rig, socket, challenged(rig, socket, A2S_INFO));
    assert_bytes(info,
                 HEAD "I\x11"
                      "Den\0arena\0muster\0Muster\0\0\0\xFF\xFF\2dl\1\0" MUSTER_VERSION "\0\x20"
                      "protocol:3,players:300,players_max:4000,bots:2,matches:5,rooms:6");
    const Datagram players = exchange(rig, socket, challenged(rig, socket, A2S_PLAYERS));
    assert_int_equal(players.size, 19);
    assert_memory_equal(players.bytes, HEAD "D\1\0Ada\0\7\0\0\0\0\0\0\x40", 19);
    const Datagram rules = exchange(rig, socket, challenged(rig, socket, A2S_RULES));
    assert_bytes(rules, HEAD "E\7\0games\0arena\0protocol\0003\0players\000300\0"
                             "players_max\0004000\0bots\0002\0matches\0005\0rooms\0006");
    close(socket);
    rig_destroy(rig);
}

static void the_longest_answers_are_one_whole_datagram(void **state)
{
    (void)state;
    Rig *rig = rig_that(describe_the_most);
    const int socket = tap_open();
    const Datagram info = exchange(rig, socket, challenged(rig, socket, A2S_INFO));
    ServerFacts facts;
    assert_true(a2s_read_info((Blob){info.bytes, info.size}, &facts));
    assert_int_equal(strlen(facts.name), NAME_SIZE - 1);
    assert_int_equal(facts.rooms, UINT32_MAX);
    const Datagram players = exchange(rig, socket, challenged(rig, socket, A2S_PLAYERS));
    assert_int_equal(players.bytes[5], 11);
    assert_int_equal(players.size, 6 + 11 * (NAME_SIZE + 9));
    assert_int_equal(tap_take(socket).size, 0);
    close(socket);
    rig_destroy(rig);
}

static A2sPacket damaged(A2sPacket packet, Random *random)
{
    for (uint32_t flips = random_below(random, 3); flips > 0; flips--)
        packet.bytes[random_below(random, (uint32_t)packet.size)] = (uint8_t)random_next(random);
    if (random_below(random, 2) == 0)
        packet.size = 1 + random_below(random, (uint32_t)packet.size + 4);
    return packet;
}

static void an_unproved_address_never_gets_more_than_it_sent(void **state)
{
    (void)state;
    static const A2sKind kinds[] = {A2S_INFO, A2S_PLAYERS, A2S_RULES};
    Random random = {.seed = rig_seed()};
    Rig *rig = rig_that(describe_the_most);
    const int socket = tap_open(), other = tap_open();
    uint32_t answered = 0;
    for (uint32_t i = 0; i < 2000; i++) {
        const A2sPacket stolen = damaged(challenged(rig, other, kinds[i % 3]), &random);
        const size_t size = exchange(rig, socket, stolen).size;
        assert_true(size <= stolen.size);
        answered += size > 0;
    }
    assert_true(answered > 100);
    const A2sPacket stale = challenged(rig, socket, A2S_INFO);
    rig_run_in_steps(rig, 2 * GATE_COOKIE_PERIOD_MS, LINK_UPDATE_MS);
    assert_int_equal(exchange(rig, socket, stale).size, 9);
    rig_assert_works(rig, rig->clients[0]);
    close(socket);
    close(other);
    rig_destroy(rig);
}

static uint32_t count_answers(Rig *rig, uint32_t tries)
{
    uint32_t answered = 0;
    for (uint32_t i = 0; i < tries; i++) {
        const int socket = tap_open();
        answered += exchange(rig, socket, challenged(rig, socket, A2S_RULES)).size > 0;
        close(socket);
    }
    return answered;
}

static void answers_have_a_rate_for_each_address_and_in_all(void **state)
{
    (void)state;
    Rig *rig = rig_that(describe_a_quiet_server);
    assert_int_equal(count_answers(rig, 100), GATE_QUERIES_PER_ADDRESS);
    rig_run(rig, 500);
    assert_int_equal(count_answers(rig, 100), GATE_QUERIES_PER_ADDRESS / 2);
    rig_run(rig, 1000);
    uint32_t taken = 0;
    for (uint32_t host = 0; host < 3 * GATE_QUERIES_IN_ALL; host++)
        taken += gate_take_query(rig->server->host->gate, (ENetAddress){host, 1}, rig->now_ms);
    assert_int_equal(taken, GATE_QUERIES_IN_ALL);
    rig_destroy(rig);
}

static void names_stay_text_in_both_directions(void **state)
{
    (void)state;
    const ServerFacts sent = {"a\x1b[2J\nb", .listed = {{.name = "\u202e\u202cé\xff"}},
                              .listed_count = 1};
    assert_string_equal((const char *)a2s_answer(A2S_PLAYERS, &sent).bytes + 7, "??????é?");
    const A2sPacket honest = a2s_answer(A2S_INFO, &sent);
    assert_string_equal((const char *)honest.bytes + 6, "a?[2J?b");

    Random random = {.seed = rig_seed()};
    uint32_t accepted = 0;
    for (uint32_t i = 0; i < 20000; i++) {
        const A2sPacket packet = damaged(honest, &random);
        uint8_t *exact = memcpy(memory_zeroed(packet.size, 1), packet.bytes, packet.size);
        ServerFacts facts = {0};
        accepted += a2s_read_info((Blob){exact, packet.size}, &facts);
        assert_true(text_is_valid(facts.name, strlen(facts.name)));
        free(exact);
    }
    assert_in_range(accepted, 1000, 19000);
}

static ProbeState probe_for(Rig *rig, Probe *probe, uint32_t duration_ms)
{
    for (uint32_t ms = 0; ms < duration_ms; ms += LINK_UPDATE_MS) {
        probe_update(probe, rig->now_ms);
        rig_run_in_steps(rig, LINK_UPDATE_MS, LINK_UPDATE_MS);
    }
    return probe_report(probe)->state;
}

static void a_probe_follows_a_server_that_goes_and_comes(void **state)
{
    (void)state;
    Rig *rig = rig_that(describe_a_quiet_server);
    LinkHandler *handler = &rig->server->host->desc.handler;
    Probe *probe = probe_create(link_host_address(rig->server->host));
    const ProbeReport *report = probe_report(probe);
    assert_int_equal(probe_for(rig, probe, 3 * LINK_UPDATE_MS), PROBE_ANSWERED);
    assert_string_equal(report->facts.name, "Den");
    assert_int_equal(report->facts.players, 300);
    assert_true(report->facts.has_password);
    assert_in_range(report->ping_ms, 1, 10000);
    assert_int_equal(probe_for(rig, probe, 3 * GATE_COOKIE_PERIOD_MS), PROBE_ANSWERED);

    handler->describe = NULL;
    assert_int_equal(probe_for(rig, probe, 2 * PROBE_INTERVAL_MS), PROBE_SILENT);
    handler->describe = describe_the_most;
    assert_int_equal(probe_for(rig, probe, 2 * PROBE_INTERVAL_MS), PROBE_ANSWERED);
    assert_false(report->facts.has_password);
    probe_destroy(probe);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_answer_has_valves_layout),
        cmocka_unit_test(the_longest_answers_are_one_whole_datagram),
        cmocka_unit_test(an_unproved_address_never_gets_more_than_it_sent),
        cmocka_unit_test(answers_have_a_rate_for_each_address_and_in_all),
        cmocka_unit_test(names_stay_text_in_both_directions),
        cmocka_unit_test(a_probe_follows_a_server_that_goes_and_comes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
