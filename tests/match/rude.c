/* A client, or a server, that breaks the protocol costs only its own connection. */
#include <arpa/inet.h>
#include <string.h>
#include <unistd.h>

#include "common/post/post.h"
#include "tests/match/town.h"

/* One end of a link, with nothing above it. */
typedef struct Bare {
    LinkHost *host;
    LinkPeer *peer;
    bool closed;
    uint16_t epoch;
    uint32_t heard[MESSAGE_KIND_COUNT];
} Bare;

static bool opened(void *user, LinkPeer *peer)
{
    ((Bare *)user)->peer = peer;
    return true;
}

static void received(void *user, LinkPeer *peer, Blob bytes)
{
    (void)peer;
    Message message;
    assert_true(message_unpack(&message, bytes, &(Error){0}));
    ((Bare *)user)->heard[message.kind]++;
    if (message.kind == MESSAGE_MATCH_START)
        ((Bare *)user)->epoch = message.match_start.epoch;
}

static void closed(void *user, LinkPeer *peer, LinkClose reason)
{
    (void)peer, (void)reason;
    ((Bare *)user)->peer = NULL;
    ((Bare *)user)->closed = true;
}

static void run_with(Town *town, Bare *bare, uint32_t ms)
{
    for (uint32_t i = 0; i < ms; i += 10) {
        link_host_update(bare->host, town->now_us / 1000);
        town_run(town, 10);
    }
}

static LinkDesc describe(const Town *town, Bare *bare, const Identity *identity)
{
    *bare = (Bare){0};
    return (LinkDesc){.address = town->address,
                      .identity = identity,
                      .handler = {bare, opened, received, .closed = closed},
                      .message_max_bytes = MESSAGE_MAX_BYTES,
                      .peers_max = 4};
}

static void connect_bare(Town *town, Bare *bare, const Client *client, bool log_in)
{
    const LinkDesc desc = describe(town, bare, client->identity);
    bare->host = link_host_connect(&desc, town->now_us / 1000, &(Error){0});
    run_with(town, bare, 200);
    assert_non_null(bare->peer);
    if (!log_in)
        return;
    post_message(bare->peer, MESSAGE_VERSION, &(Version){PROTOCOL_VERSION});
    post_message(bare->peer, MESSAGE_LOGIN, &(Login){.name = "Rude"});
    run_with(town, bare, 100);
    assert_int_equal(bare->heard[MESSAGE_WELCOME], 1);
}

static void assert_undisturbed(const Town *town, const Client *player)
{
    assert_true(is_playing(player) && session_status(player->session)->rejoins == 0);
    assert_true(town_report(town).tick <= view_tick(play_view(session_play(player->session))) + 2);
}

static void random_truncated_and_oversized_messages_cost_that_connection(void **state)
{
    Town *town = *state;
    town->settings.limits.per_address = 0;
    town_start(town);
    Client *player = town_add(town, NULL), *rude = town_add(town, NULL);
    town_play_alone(town, player, "Ada");
    Random random = {.seed = 1};
    for (uint32_t trial = 0; trial < 60; trial++) {
        Bare bare;
        uint8_t bytes[4096];
        connect_bare(town, &bare, rude, trial % 2 == 0);
        for (size_t i = 0; i < sizeof bytes; i++)
            bytes[i] = (uint8_t)random_next(&random);
        size_t size = trial % 3 == 0 ? sizeof bytes : 1 + random_below(&random, 200);
        if (trial % 3 == 1) {
            size = message_pack(MESSAGE_INPUT, &(Input){.commands_count = 3}, bytes, sizeof bytes);
            size -= 1 + random_below(&random, (uint32_t)size - 1);
        }
        link_send(bare.peer, LINK_RELIABLE, (Blob){bytes, size});
        run_with(town, &bare, 300);
        assert_true(bare.closed);
        link_host_destroy(bare.host);
        assert_undisturbed(town, player);
    }
    assert_int_equal(town_status(town).players, 1);
}

static void junk_datagrams_cost_nothing(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *player = town_add(town, NULL);
    town_play_alone(town, player, "Ada");
    Random random = {.seed = 2};
    const int junk = socket(AF_INET, SOCK_DGRAM, 0);
    for (uint32_t i = 0; i < 3000; i++) {
        uint8_t bytes[5000];
        const size_t size = random_below(&random, i % 2 == 0 ? 64 : sizeof bytes);
        for (size_t k = 0; k < size; k++)
            bytes[k] = (uint8_t)random_next(&random);
        sendto(junk, bytes, size, 0, (const struct sockaddr *)&town->address, sizeof town->address);
        town_run(town, i % 4 == 0 ? 2 : 0);
    }
    close(junk);
    assert_undisturbed(town, player);
}

static void a_client_cannot_act_before_its_login_or_linger_or_flood(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *rude = town_add(town, NULL);
    Bare bare;
    connect_bare(town, &bare, rude, false);
    post_message(bare.peer, MESSAGE_VERSION, &(Version){PROTOCOL_VERSION});
    post_message(bare.peer, MESSAGE_QUICK_MATCH, &(QuickMatch){.game = "arena"});
    run_with(town, &bare, 300);
    assert_true(bare.closed && bare.heard[MESSAGE_QUEUE_STATUS] == 0);
    link_host_destroy(bare.host);

    connect_bare(town, &bare, rude, false);
    run_with(town, &bare, 11 * 1000);
    assert_true(bare.closed);
    link_host_destroy(bare.host);

    connect_bare(town, &bare, rude, true);
    for (uint32_t i = 0; i < 200; i++)
        post_message(bare.peer, MESSAGE_QUICK_MATCH, &(QuickMatch){.game = "arena"});
    run_with(town, &bare, 3000);
    assert_true(bare.closed && town_status(town).players == 0);
    link_host_destroy(bare.host);
}

static void inputs_reach_only_the_senders_own_seat(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *player = town_add(town, NULL);
    town_play_alone(town, player, "Ada");
    Bare bare;
    connect_bare(town, &bare, town_add(town, NULL), true);
    const EntityRow *mage =
        view_entity(play_view(session_play(player->session)), mage_of(player)->entity);
    const Place place = mage->place;
    post_message(
        bare.peer, MESSAGE_INPUT,
        &(Input){.epoch = 1, /* The player's. */
                 .first_command = 1,
                 .commands = {{ARENA_MOVE, .actor = mage_of(player)->entity, .place = place + 1}},
                 .commands_count = 1});
    post_message(bare.peer, MESSAGE_PAUSE, &(Pause){true});
    post_message(bare.peer, MESSAGE_LEAVE, &(MatchId){1});
    run_with(town, &bare, 1000);
    assert_true(mage->place == place && !play_is_paused(session_play(player->session)));
    assert_true(bare.heard[MESSAGE_FRAME] == 0);
    assert_undisturbed(town, player);
    link_host_destroy(bare.host);
}

static void a_client_of_another_version_is_told_the_servers(void **state)
{
    Town *town = *state;
    town_start(town);
    Bare bare;
    connect_bare(town, &bare, town_add(town, NULL), false);
    post_message(bare.peer, MESSAGE_VERSION, &(Version){PROTOCOL_VERSION + 1});
    post_message(bare.peer, MESSAGE_LOGIN, &(Login){.name = "New"});
    run_with(town, &bare, 300);
    assert_true(bare.closed && bare.heard[MESSAGE_VERSION] == 1 &&
                bare.heard[MESSAGE_WELCOME] == 0);
    link_host_destroy(bare.host);
}

static Client *meet_bare_server(Town *town, Bare *bare, uint32_t version)
{
    town->address.sin_port = 0;
    const LinkDesc desc = describe(town, bare, town->identity);
    bare->host = link_host_listen(&desc, town->now_us / 1000, &(Error){0});
    town->address = link_host_address(bare->host);
    Client *client = town_add(town, NULL);
    town_connect(town, client, "Ada");
    run_with(town, bare, 200);
    post_message(bare->peer, MESSAGE_VERSION, &(Version){version});
    run_with(town, bare, 100);
    return client;
}

static void a_version_mismatch_tells_the_player_which_side_is_old(void **state)
{
    const char *const words[] = {"The server is older", NULL, "This client is older"};
    for (uint32_t i = 0; i < 3; i += 2) {
        Bare bare;
        const Client *client = meet_bare_server(*state, &bare, PROTOCOL_VERSION - 1 + i);
        assert_int_equal(session_status(client->session)->failure, FAILURE_VERSION);
        assert_non_null(strstr(session_status(client->session)->message.text, words[i]));
        link_host_destroy(bare.host);
    }
}

/* Whatever its frames say, every row that the client keeps is safe to draw and to play from. */
static void a_servers_random_frames_end_the_session_or_are_sound(void **state)
{
    Town *town = *state;
    Random random = {.seed = 3};
    const MatchDesc desc = ai_match(&(void *){town->rulebook}, 1, 2, 0, 1);
    for (uint32_t trial = 0; trial < 8; trial++) {
        Bare bare;
        const Client *client = meet_bare_server(town, &bare, PROTOCOL_VERSION);
        post_message(bare.peer, MESSAGE_WELCOME, &(Welcome){.name = "Ada", .seated = true});
        post_message(
            bare.peer, MESSAGE_MATCH_START,
            &(MatchStart){.match = 1, .speed = 1, .setup = desc.setup, .rules = desc.game->parcel});
        run_with(town, &bare, 100);
        assert_int_equal(state_of(client), SESSION_PLAYING);
        for (uint32_t piece = 1; state_of(client) == SESSION_PLAYING; piece++) {
            const uint64_t rows[] = {random_next(&random), random_next(&random)};
            play_draw(session_play(client->session), town->now_us);
            post_message(
                bare.peer, MESSAGE_FRAME,
                &(Frame){.piece = piece,
                         .tick = piece,
                         .complete = true,
                         .rows = {(const uint8_t *)rows, random_below(&random, sizeof rows)}});
            run_with(town, &bare, 20);
        }
        assert_int_equal(session_status(client->session)->failure, FAILURE_SERVER);
        link_host_destroy(bare.host);
    }
}

static void every_seating_has_an_epoch_of_its_own(void **state)
{
    Town *town = *state;
    town_start(town);
    const Client *client = town_add(town, NULL);
    uint16_t epochs[2];
    for (uint32_t i = 0; i < 2; i++) {
        Bare bare;
        connect_bare(town, &bare, client, true);
        post_message(bare.peer, MESSAGE_QUICK_MATCH, &(QuickMatch){.game = "arena"});
        post_message(bare.peer, MESSAGE_START_NOW, NULL);
        run_with(town, &bare, 300);
        assert_int_equal(bare.heard[MESSAGE_MATCH_START], 1);
        epochs[i] = bare.epoch;
        link_host_destroy(bare.host);
    }
    assert_int_not_equal(epochs[0], epochs[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(random_truncated_and_oversized_messages_cost_that_connection),
        TOWN_TEST(junk_datagrams_cost_nothing),
        TOWN_TEST(a_client_cannot_act_before_its_login_or_linger_or_flood),
        TOWN_TEST(inputs_reach_only_the_senders_own_seat),
        TOWN_TEST(a_client_of_another_version_is_told_the_servers),
        TOWN_TEST(a_version_mismatch_tells_the_player_which_side_is_old),
        TOWN_TEST(a_servers_random_frames_end_the_session_or_are_sound),
        TOWN_TEST(every_seating_has_an_epoch_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
