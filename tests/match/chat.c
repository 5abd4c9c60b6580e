/* Who hears what, and what players, moderators and the operator can do about it. */
#include <string.h>

#include "server/lobby/state.h"
#include "tests/match/company.h"

static void say(Town *town, Client *client, ChatChannel channel, const char *text, const char *to)
{
    ChatLine line = {.channel = channel};
    snprintf(line.text, sizeof line.text, "%s", text);
    snprintf(line.to, sizeof line.to, "%s", to);
    town_send(town, client, MESSAGE_CHAT, &line);
}

/* A digit for each client of the town. */
static void assert_heard(const Town *town, const char *words, const char *expected)
{
    char heard[TOWN_CLIENTS_MAX + 1] = "";
    for (uint32_t i = 0; i < town->client_count; i++)
        heard[i] = (char)('0' + times_heard(&town->clients[i], words));
    assert_string_equal(heard, expected);
}

static void connect_with(Town *town, Client *client, const char *password, const char *code)
{
    town_disconnect(client);
    client->session = session_create(&(SessionDesc){town->address, "the server", client->identity,
                                                    "Second", password, .link_code = code},
                                     town->now_us);
    TOWN_UNTIL(town, 2, state_of(client) != SESSION_CONNECTING);
}

static void each_channel_reaches_its_own_people_and_nobody_else(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy"), *di = town_arrive(town, "Di"),
           *watcher = town_arrive(town, "Watcher"), *stranger = town_arrive(town, "Stranger"),
           *idler = town_arrive(town, "Idler");
    town_gather(town, ALL(ada, bob, cy, di, watcher), (RoomSettings){.seats = 4, .teams = 2}, "");
    town_make_party(town, ALL(bob, watcher, idler));
    say(town, watcher, CHAT_ROOM, "before", "");
    assert_heard(town, "before", "1111100");
    session_watch(stranger->session, town_start_room(town, ALL(ada, bob, cy, di)));
    TOWN_UNTIL(town, 1, state_of(watcher) == SESSION_WATCHING);
    town_run(town, 50);
    const struct {
        Client *from;
        ChatChannel channel;
        const char *to, *heard;
    } lines[] = {
        {ada, CHAT_TEAM, "", "1010000"},
        {di, CHAT_TEAM, "", "0101000"},
        {ada, CHAT_MATCH, "", "1111110"},
        {ada, CHAT_PRIVATE, "IDLER", "1000001"},
        {cy, CHAT_ROOM, "", "1111100"},
        {bob, CHAT_PARTY, "", "0100101"},
        {idler, CHAT_LOBBY, "", "0000111"},
        {idler, CHAT_PRIVATE, "Di", "0001001"},
        {watcher, CHAT_SPECTATORS, "", "0000110"},
        {watcher, CHAT_ROOM, "", "0000100"},
        {watcher, CHAT_PARTY, "", "0000101"},
        {stranger, CHAT_LOBBY, "", "0000111"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        char text[16];
        snprintf(text, sizeof text, "<%zu>", i);
        say(town, lines[i].from, lines[i].channel, text, lines[i].to);
        assert_heard(town, text, lines[i].heard);
    }
    town_refuse(town, stranger, MESSAGE_CHAT, &(ChatLine){CHAT_MATCH, .text = "x"}, "not playing");
    town_refuse(town, idler, MESSAGE_CHAT, &(ChatLine){CHAT_NOTICE, .text = "x"}, "notices");
    town_connect(town, stranger, "Stranger");
    TOWN_UNTIL(town, 2, state_of(stranger) == SESSION_LOBBY);
    town_refuse(town, stranger, MESSAGE_CHAT, &(ChatLine){CHAT_PRIVATE, "x", .to = "Ada"},
                "spectators");
    town_send(town, ada, MESSAGE_PING, &(MapPing){5, .seat = 3});
    town_send(town, ada, MESSAGE_PING, &(MapPing){.place = 1 << 20});
    for (uint32_t i = 0; i < town->client_count; i++)
        assert_int_equal(foyer_of(&town->clients[i])->ping_count, i == 0 || i == 2);
    assert_true(foyer_of(cy)->pings[0].seat == 0 && foyer_of(cy)->pings[0].place == 5);
}

static void a_line_is_from_its_sender_is_safe_to_show_and_floods_are_slowed(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *eve = town_arrive(town, "Eve");
    town_send(town, eve, MESSAGE_CHAT,
              &(ChatLine){CHAT_LOBBY,
                          "%s '; -- \xe2\x80\xae"
                          "x",
                          "Ada", "Ada"});
    const ChatLine *line = &foyer_of(ada)->lines[0];
    assert_true(strcmp(line->from, "Eve") == 0 && line->to[0] == '\0');
    assert_true(strncmp(line->text, "%s '; -- ?", 10) == 0);
    ChatLine long_line = {0};
    memset(long_line.text, 'x', CHAT_CHARACTERS_MAX + 1);
    town_refuse(town, eve, MESSAGE_CHAT, &long_line, "at most 200");
    for (uint32_t i = 0; i < 40; i++) {
        session_send(eve->session, MESSAGE_CHAT, &(ChatLine){.text = "spam"});
        town_run(town, 100);
    }
    assert_in_range(times_heard(ada, "spam"), 5, 7);
}

static void ignoring_lasts_and_the_ignored_are_not_told(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *eve = town_arrive(town, "Eve");
    town_send(town, ada, MESSAGE_IGNORE, &(Ignore){"eve", true});
    town_connect(town, ada, "Ada");
    TOWN_UNTIL(town, 2, foyer_ignores(foyer_of(ada), "Eve"));
    say(town, eve, CHAT_LOBBY, "boo", "");
    say(town, eve, CHAT_PRIVATE, "boo", "Ada");
    town_send(town, eve, MESSAGE_INVITATION, &(Invitation){.name = "Ada"});
    assert_heard(town, "boo", "02");
    assert_int_equal(foyer_of(ada)->invitation_count, 0);
    town_send(town, ada, MESSAGE_IGNORE, &(Ignore){"Eve", false});
    say(town, eve, CHAT_PRIVATE, "sorry", "Ada");
    assert_heard(town, "sorry", "11");
    assert_false(foyer_ignores(foyer_of(ada), "Eve"));
}

static void a_report_reaches_moderators_with_no_line_that_was_private_to_others(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *eve = town_arrive(town, "Eve"),
           *mod = town_arrive(town, "Mod");
    town_arrive(town, "Bob");
    assert_string_equal(town_edit(town, &(Edit){EDIT_PROMOTE, .name = "mod"}, NULL).text, "");
    assert_true(status_of(mod)->welcome.moderator);
    say(town, eve, CHAT_LOBBY, "in public", "");
    say(town, eve, CHAT_PRIVATE, "to Bob", "Bob");
    say(town, eve, CHAT_PRIVATE, "to Ada", "Ada");
    town_send(town, ada, MESSAGE_MODERATION, &(Moderation){SANCTION_REPORT, "Eve", 0, "rude"});
    assert_heard(town, "Ada reported Eve: rude", "0010");
    town_refuse(town, ada, MESSAGE_QUESTION, &(Question){.topic = TOPIC_REPORTS}, "moderators");
    const Reports *reports = town_ask(town, mod, &(Question){.topic = TOPIC_REPORTS});
    assert_true(reports->reports_count == 1 && reports->reports[0].lines_count == 2);
    assert_string_equal(reports->reports[0].lines[1], "to Ada");
    town_send(town, ada, MESSAGE_MODERATION, &(Moderation){SANCTION_REPORT, "Mod", 0, "unfair"});
    assert_heard(town, "unfair", "0000");
    reports = town_ask(town, mod, &(Question){.topic = TOPIC_REPORTS});
    assert_int_equal(reports->reports_count, 1);
}

static void a_moderator_cannot_read_other_peoples_chat_by_reporting_them(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *mod = town_arrive(town, "Mod"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy"), *di = town_arrive(town, "Di");
    town_edit(town, &(Edit){EDIT_PROMOTE, .name = "Mod"}, NULL);
    town_gather(town, ALL(mod, bob, cy, di), (RoomSettings){.seats = 4, .teams = 2}, "");
    town_make_party(town, ALL(bob, cy));
    town_start_room(town, ALL(mod, bob, cy, di));
    say(town, bob, CHAT_TEAM, "to the team", "");
    say(town, bob, CHAT_PARTY, "to the party", "");
    say(town, bob, CHAT_MATCH, "to all", "");
    const Moderation report = {SANCTION_REPORT, "Bob", 0, "rude"};
    town_send(town, mod, MESSAGE_MODERATION, &report);
    const Reports *reports = town_ask(town, mod, &(Question){.topic = TOPIC_REPORTS});
    assert_int_equal(reports->reports[0].lines_count, 1);
    assert_string_equal(reports->reports[0].lines[0], "to all");
    town_send(town, di, MESSAGE_MODERATION, &report);
    reports = town_ask(town, mod, &(Question){.topic = TOPIC_REPORTS});
    assert_int_equal(reports->reports[0].lines_count, 2);
    assert_string_equal(reports->reports[0].lines[0], "to the team");
}

static void a_moderator_mutes_kicks_and_bans_and_nobody_else_can(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *mod = town_arrive(town, "Mod"), *eve = town_arrive(town, "Eve");
    town_refuse(town, eve, MESSAGE_MODERATION, &(Moderation){SANCTION_BAN, .name = "Mod"},
                "moderators");
    town_edit(town, &(Edit){EDIT_PROMOTE, .name = "Mod"}, NULL);
    town_send(town, mod, MESSAGE_MODERATION, &(Moderation){SANCTION_MUTE, "Eve", 10, "flooding"});
    assert_heard(town, "You were muted for 10 min. Reason: flooding", "01");
    town_play_alone(town, eve, "Eve");
    town_refuse(town, eve, MESSAGE_CHAT, &(ChatLine){CHAT_MATCH, .text = "x"}, "muted");
    town_refuse(town, eve, MESSAGE_INVITATION, &(Invitation){.name = "Mod"}, "muted");
    town_send(town, mod, MESSAGE_MODERATION, &(Moderation){SANCTION_UNMUTE, .name = "Eve"});
    say(town, eve, CHAT_MATCH, "x", "");
    town_send(town, mod, MESSAGE_MODERATION, &(Moderation){SANCTION_KICK, .name = "Eve"});
    assert_true(status_of(eve)->failure == FAILURE_KICKED && town_status(town).matches == 0);
    town_refuse(town, mod, MESSAGE_MODERATION, &(Moderation){SANCTION_KICK, .name = "Eve"},
                "not online");
    connect_with(town, eve, NULL, NULL);
    town_send(town, mod, MESSAGE_MODERATION, &(Moderation){SANCTION_BAN, "Eve", 0, "again"});
    assert_int_equal(status_of(eve)->failure, FAILURE_BANNED);
    connect_with(town, eve, NULL, NULL);
    assert_int_equal(status_of(eve)->failure, FAILURE_BANNED);
    assert_non_null(strstr(status_of(eve)->message.text, "again"));
    town_edit(town, &(Edit){EDIT_BAN, .name = "127.0.0.0/8"}, NULL);
    assert_int_equal(status_of(mod)->failure, FAILURE_BANNED);
}

static void a_code_links_a_second_device_once_and_guesses_are_throttled(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *phone = town_add(town, NULL),
           *eve = town_add(town, NULL);
    LinkCode code = *(const LinkCode *)town_ask(town, ada, &(Question){.topic = TOPIC_LINK_CODE});
    connect_with(town, phone, NULL, code.code);
    assert_string_equal(status_of(phone)->welcome.name, "Ada");
    assert_int_equal(status_of(ada)->failure, FAILURE_REPLACED);
    for (uint32_t i = 0; i < 9; i++) {
        connect_with(town, eve, NULL, code.code);
        assert_int_equal(status_of(eve)->failure, FAILURE_CODE);
    }
    town_edit(town, &(Edit){EDIT_REKEY, .name = "Ada"}, &code);
    assert_int_equal(status_of(phone)->failure, FAILURE_KICKED);
    connect_with(town, eve, NULL, code.code);
    assert_non_null(strstr(status_of(eve)->message.text, "Too many"));
    town_run(town, 6000);
    connect_with(town, eve, NULL, code.code);
    assert_string_equal(status_of(eve)->welcome.name, "Ada");
    connect_with(town, phone, NULL, NULL);
    assert_string_equal(status_of(phone)->welcome.name, "Second");
}

static void a_servers_password_keeps_strangers_out_and_guesses_are_throttled(void **state)
{
    Town *town = *state;
    snprintf(town->settings.server.password, PASSWORD_SIZE, "secret");
    town_start(town);
    Client *eve = town_add(town, NULL);
    for (uint32_t i = 0; i <= 11; i++) {
        connect_with(town, eve, i == 0 ? NULL : i <= 10 ? "secrets" : "secret", NULL);
        assert_int_equal(status_of(eve)->failure, FAILURE_PASSWORD);
    }
    assert_non_null(strstr(status_of(eve)->message.text, "Too many"));
    town_run(town, 6000);
    connect_with(town, eve, "secret", NULL);
    assert_int_equal(state_of(eve), SESSION_LOBBY);
}

static void a_query_names_players_only_on_a_server_that_is_open_to_all(void **state)
{
    Town *town = *state;
    ServerFacts facts;
    town_start(town);
    town_arrive(town, "Ada");
    for (uint32_t way = 0; way < 3; way++) {
        town->settings.access.allow_count = way == 1;
        town->settings.server.password[0] = way == 2 ? 'x' : '\0';
        lobby_describe(town->lobby, &facts);
        assert_true(facts.players == 1 && facts.listed_count == (way == 0));
    }
}

static void an_account_is_forgotten_once_its_match_has_ended(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    const Edit forget = {EDIT_FORGET, .name = "Ada"};
    town_gather(town, ALL(ada, bob), (RoomSettings){.seats = 2}, "");
    town_start_room(town, ALL(ada, bob));
    session_leave(ada->session);
    assert_non_null(strstr(town_edit(town, &forget, NULL).text, "match 1"));
    session_leave(bob->session);
    town_run(town, 100);
    assert_string_equal(town_edit(town, &forget, NULL).text, "");
    assert_int_equal(status_of(ada)->failure, FAILURE_KICKED);
    assert_string_equal(room_of(bob)->host, "Bob");
    const MatchList *history = town_ask(town, bob, &(Question){TOPIC_HISTORY, .text = "Bob"});
    assert_string_equal(history->matches[0].names[0], FORGOTTEN_NAME);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(each_channel_reaches_its_own_people_and_nobody_else),
        TOWN_TEST(a_line_is_from_its_sender_is_safe_to_show_and_floods_are_slowed),
        TOWN_TEST(ignoring_lasts_and_the_ignored_are_not_told),
        TOWN_TEST(a_report_reaches_moderators_with_no_line_that_was_private_to_others),
        TOWN_TEST(a_moderator_cannot_read_other_peoples_chat_by_reporting_them),
        TOWN_TEST(a_moderator_mutes_kicks_and_bans_and_nobody_else_can),
        TOWN_TEST(a_code_links_a_second_device_once_and_guesses_are_throttled),
        TOWN_TEST(a_servers_password_keeps_strangers_out_and_guesses_are_throttled),
        TOWN_TEST(a_query_names_players_only_on_a_server_that_is_open_to_all),
        TOWN_TEST(an_account_is_forgotten_once_its_match_has_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
