/* Rooms: their people, what those agree to, and the matches that they make. */
#include <string.h>

#include "tests/match/company.h"

static RoomPlan plan_of(const Client *client)
{
    return (RoomPlan){.settings = room_of(client)->settings};
}

static void a_room_plays_is_rated_and_comes_back_for_a_rematch(void **state)
{
    Town *town = *state;
    town->settings.match.speed = 100;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    town_gather(town, ALL(ada, bob), (RoomSettings){.seats = 2}, "secret");
    assert_string_equal(room_of(bob)->settings.title, "Ada's room");
    const uint64_t first = town_start_room(town, ALL(ada, bob));
    session_leave(bob->session);
    TOWN_UNTIL(town, 10, state_of(ada) == SESSION_RESULT);
    const SeatResult *seats = status_of(ada)->result.seats;
    assert_true(seats[0].left == 0 && seats[1].left == 1 && seats[1].outcome == OUTCOME_LOST);
    assert_true(seats[0].rating.mu == 27635 && seats[1].rating.mu == 22365);
    session_leave(ada->session);
    town_run(town, 50);
    assert_true(room_of(ada)->match == 0 && room_of(bob)->seats[0].player.rating.mu == 27635);
    town_refuse(town, ada, MESSAGE_ROOM_START, &(RoomReady){room_of(ada)->revision, true},
                "Bob is not ready");
    assert_int_equal(town_start_room(town, ALL(ada, bob)), first + 1);
}

static void every_change_clears_ready_and_an_old_agreement_starts_nothing(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy");
    town_gather(town, ALL(ada, bob), (RoomSettings){.seats = 4, .teams = 2}, "");
    RoomPlan longer = plan_of(ada);
    longer.settings.minutes = 10;
    const struct {
        Client *client;
        MessageKind kind;
        const void *body;
    } changes[] = {
        {ada, MESSAGE_ROOM_PLAN, &longer},
        {ada, MESSAGE_ROOM_SEAT, &(RoomSeatPlan){3, true, AI_HARD, 1}},
        {ada, MESSAGE_ROOM_SEAT, &(RoomSeatPlan){1, .team = 0}},
        {ada, MESSAGE_ROOM_MOVE, &(RoomMove){2}},
        {cy, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(ada)->room}},
        {cy, MESSAGE_ROOM_LEAVE, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const RoomReady old = {room_of(bob)->revision, true};
        town_send(town, bob, MESSAGE_ROOM_READY, &old);
        assert_true(room_of(ada)->seats[1].ready);
        town_send(town, changes[i].client, changes[i].kind, changes[i].body);
        assert_false(room_of(ada)->seats[1].ready);
        town_refuse(town, bob, MESSAGE_ROOM_READY, &old, "changed");
        town_refuse(town, ada, MESSAGE_ROOM_START, &old, "changed");
    }
    town_refuse(town, bob, MESSAGE_ROOM_PLAN, &longer, "host");
    town_start_room(town, ALL(ada, bob));
    const MatchSetup *setup = setup_of(bob);
    assert_true(setup->seats_count == 3 && setup->team_count == 2 && setup->minutes == 10);
    assert_true(setup->seats[0].team == 0 && setup->seats[1].team == 0 && setup->seats[2].ai);
    assert_int_equal(setup->seats[2].ai_level, AI_HARD);
}

static void a_room_refuses_settings_that_cannot_be_played(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy");
    town_gather(town, ALL(ada), (RoomSettings){.seats = 4}, "");
    town_refuse(town, ada, MESSAGE_ROOM_START, &(RoomReady){room_of(ada)->revision, true},
                "nobody to play against");
    town_send(town, bob, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(ada)->room});
    town_send(town, cy, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(ada)->room});
    const struct {
        RoomSettings settings;
        const char *words;
    } wrong[] = {
        {{.game = "chess"}, "no game"},
        {{.game = "arena", .seats = 2}, "no seat for Cy"},
        {{.game = "arena", .seats = 200}, "seats 2 to"},
        {{.game = "arena", .seats = 4, .teams = 9}, "teams"},
        {{.game = "arena", .minutes = 7}, "minutes"},
        {{.game = "arena", .level = 255}, "Levels"},
        {{.game = "arena", .scenario = "nowhere"}, "no scenario"},
        {{.game = "arena", .scenario = "tutorial"}, "no seat for"},
    };
    const uint32_t revision = room_of(ada)->revision;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        town_refuse(town, ada, MESSAGE_ROOM_PLAN, &(RoomPlan){.settings = wrong[i].settings},
                    wrong[i].words);
    assert_true(room_of(cy)->revision == revision && room_of(cy)->seat == 2);
    session_queue(cy->session, &(QuickMatch){.game = "arena"});
    TOWN_UNTIL(town, 1, state_of(cy) == SESSION_LOBBY);
    assert_non_null(strstr(status_of(cy)->message.text, "in a room"));
}

static void everyone_at_one_level_has_it_for_that_match_and_keeps_only_the_experience(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada");
    town_gather(town, ALL(ada), (RoomSettings){.seats = 8, .level = 20}, "");
    for (Seat seat = 1; seat < 8; seat++)
        town_send(town, ada, MESSAGE_ROOM_SEAT, &(RoomSeatPlan){seat, true, AI_EASY, seat});
    town_start_room(town, ALL(ada));
    town_run(town, 500);
    const MatchReport report = town_report(town);
    for (Seat seat = 0; seat < 8; seat++)
        assert_true(report.facts[seat].level == 20 && report.facts[seat].skills > 8);
    town_capture_tiles(town, ada);
    session_leave(ada->session);
    town_send(town, ada, MESSAGE_ROOM_LEAVE, NULL);
    town_play_alone(town, ada, "Ada");
    assert_int_equal(mage_of(ada)->xp, 20);
    assert_true(town_report(town).facts[0].skills < 8);
}

static void another_takes_over_from_a_host_who_leaves_or_idles(void **state)
{
    Town *town = *state;
    town->settings.rooms.host_idle_s = 10;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy");
    town_gather(town, ALL(ada), (RoomSettings){.seats = 4}, "");
    town_run(town, 15 * 1000);
    town_send(town, bob, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(ada)->room});
    town_send(town, cy, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(ada)->room});
    town_run(town, 8 * 1000);
    town_send(town, bob, MESSAGE_CHAT, &(ChatLine){CHAT_ROOM, .text = "Hello?"});
    assert_string_equal(room_of(cy)->host, "Ada");
    town_run(town, 4 * 1000);
    assert_string_equal(room_of(cy)->host, "Bob");
    town_run(town, 15 * 1000);
    assert_string_equal(room_of(cy)->host, "Bob"); /* The others are no less idle. */
    town_disconnect(bob);
    TOWN_UNTIL(town, 1, strcmp(room_of(ada)->host, "Cy") == 0);
    town_send(town, ada, MESSAGE_ROOM_LEAVE, NULL);
    town_send(town, cy, MESSAGE_ROOM_LEAVE, NULL);
    const RoomList *list = town_ask(town, cy, &(Question){.topic = TOPIC_ROOMS});
    assert_int_equal(list->rooms_count, 0);
}

static void a_seat_is_kept_through_a_short_drop_and_not_a_long_one(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    town_gather(town, ALL(bob, ada), (RoomSettings){.seats = 2}, "secret");
    bob->frozen = true;
    TOWN_UNTIL(town, 7, room_of(ada)->seats[0].away);
    bob->frozen = false;
    TOWN_UNTIL(town, 10, !room_of(ada)->seats[0].away && room_of(bob)->seat == 0);
    bob->frozen = true;
    TOWN_UNTIL(town, 30, room_of(ada)->seats[0].holder == ROOM_OPEN);
    assert_string_equal(room_of(ada)->host, "Ada");
    bob->frozen = false;
    TOWN_UNTIL(town, 10, room_of(bob)->room == 0);
}

static void only_the_host_brings_back_one_who_was_kicked(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy");
    town_gather(town, ALL(ada, bob, cy), (RoomSettings){.seats = 4}, "secret");
    town_refuse(town, cy, MESSAGE_ROOM_KICK, &(PlayerName){"Bob"}, "host");
    town_send(town, ada, MESSAGE_ROOM_KICK, &(PlayerName){"Bob"});
    assert_int_equal(room_of(bob)->room, 0);
    town_refuse(town, bob, MESSAGE_ROOM_JOIN, &(RoomEntry){room_of(ada)->room, "secret"}, "kicked");
    town_send(town, cy, MESSAGE_INVITATION, &(Invitation){"bob", true});
    town_refuse(town, bob, MESSAGE_INVITATION_REPLY, &(InvitationReply){"Cy", true}, "kicked");
    town_refuse(town, bob, MESSAGE_INVITATION_REPLY, &(InvitationReply){"Ada", true}, "run out");
    town_send(town, ada, MESSAGE_INVITATION, &(Invitation){"Bob", true});
    town_send(town, bob, MESSAGE_INVITATION_REPLY, &(InvitationReply){"Ada", true});
    assert_int_equal(room_of(bob)->room, room_of(ada)->room);
}

static void an_invitation_from_before_a_kick_does_not_undo_it(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *eve = town_arrive(town, "Eve");
    town_gather(town, ALL(ada), (RoomSettings){.seats = 4}, "");
    town_send(town, ada, MESSAGE_INVITATION, &(Invitation){"Eve", true});
    town_send(town, eve, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(ada)->room});
    town_send(town, ada, MESSAGE_ROOM_KICK, &(PlayerName){"Eve"});
    town_refuse(town, eve, MESSAGE_INVITATION_REPLY, &(InvitationReply){"Ada", true}, "run out");
    assert_int_equal(room_of(eve)->room, 0);
}

static void an_invitation_opens_a_room_only_while_its_sender_is_there(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *eve = town_arrive(town, "Eve"),
           *friend = town_arrive(town, "Friend");
    town_gather(town, ALL(ada, eve), (RoomSettings){.seats = 4}, "secret");
    town_send(town, eve, MESSAGE_INVITATION, &(Invitation){"Friend", true});
    town_send(town, ada, MESSAGE_ROOM_KICK, &(PlayerName){"Eve"});
    town_refuse(town, friend, MESSAGE_INVITATION_REPLY, &(InvitationReply){"Eve", true},
                "Eve is no longer in that room");
    assert_int_equal(room_of(friend)->room, 0);
}

static void guessing_a_password_and_hopping_seats_are_slowed_down(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *eve = town_arrive(town, "Eve");
    town_gather(town, ALL(ada), (RoomSettings){.seats = 4}, "secret");
    const uint32_t room = room_of(ada)->room;
    town_refuse(town, eve, MESSAGE_ROOM_JOIN, &(RoomEntry){room, ""}, "has a password");
    for (uint32_t i = 0; i < 10; i++)
        town_refuse(town, eve, MESSAGE_ROOM_JOIN, &(RoomEntry){room, "secre"}, "not the room's");
    town_connect(town, eve, "Eve");
    TOWN_UNTIL(town, 2, state_of(eve) == SESSION_LOBBY);
    town_refuse(town, eve, MESSAGE_ROOM_JOIN, &(RoomEntry){room, "secret"}, "Too many");
    town_run(town, 6000);
    town_send(town, eve, MESSAGE_ROOM_JOIN, &(RoomEntry){room, "secret"});
    for (Seat hop = 0; hop < 5; hop++)
        town_send(town, eve, MESSAGE_ROOM_MOVE, &(RoomMove){(Seat)(2 + hop % 2)});
    town_refuse(town, eve, MESSAGE_ROOM_MOVE, &(RoomMove){1}, "too fast");
}

static void the_list_of_rooms_filters_and_never_tells_a_password(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy");
    town_gather(town, ALL(ada, cy), (RoomSettings){"Große Ärzte", .seats = 2}, "secret");
    town_gather(town, ALL(bob), (RoomSettings){"Quick", .seats = 4}, "");
    const RoomList *list = town_ask(town, cy, &(Question){TOPIC_ROOMS, .text = "GROSSE ä"});
    assert_true(list->rooms_count == 1 && list->rooms[0].has_password);
    assert_null(memmem(list, sizeof *list, "secret", 6));
    list = town_ask(town, cy, &(Question){TOPIC_ROOMS, .only = true});
    assert_true(list->rooms_count == 1 && list->rooms[0].open_seats == 3);
    list = town_ask(town, cy, &(Question){TOPIC_ROOMS, .page = UINT32_MAX});
    assert_true(list->rooms_count == 0 && !list->page.more);
    const PlayerList *players = town_ask(town, cy, &(Question){TOPIC_PLAYERS, .text = "B"});
    assert_true(players->online == 3 && players->players_count == 1);
    assert_int_equal(players->players[0].where, WHERE_ROOM);
}

static void a_match_pauses_when_all_agree_and_resumes_for_any_one(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    town_gather(town, ALL(ada, bob), (RoomSettings){.seats = 2}, "");
    town_start_room(town, ALL(ada, bob));
    const Play *play = session_play(ada->session);
    town_send(town, ada, MESSAGE_PAUSE, &(Pause){true});
    town_run(town, 300);
    assert_true(status_of(bob)->votes.voted == 1 && status_of(bob)->votes.needed == 3);
    assert_false(play_is_paused(play));
    town_send(town, bob, MESSAGE_PAUSE, &(Pause){true});
    TOWN_UNTIL(town, 1, play_is_paused(play));
    const uint32_t tick = town_report(town).tick;
    town_connect(town, bob, "Bob");
    TOWN_UNTIL(town, 2, is_playing(bob) && status_of(bob)->votes.voted == 3);
    assert_int_equal(town_report(town).tick, tick);
    town_send(town, bob, MESSAGE_PAUSE, &(Pause){false});
    TOWN_UNTIL(town, 1, !play_is_paused(play) && status_of(ada)->votes.voted == 0);
    town_refuse(town, ada, MESSAGE_SUSPEND, NULL, "one player");
}

static void staying_away_until_the_end_is_leaving(void **state)
{
    Town *town = *state;
    town->settings.match.speed = 100;
    town->settings.match.abandon_after_s = 1;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    town_gather(town, ALL(ada, bob), (RoomSettings){.seats = 2}, "");
    town_start_room(town, ALL(ada, bob));
    town_disconnect(bob);
    TOWN_UNTIL(town, 10, state_of(ada) == SESSION_RESULT);
    const SeatResult *seats = status_of(ada)->result.seats;
    assert_true(seats[1].score > seats[0].score && seats[1].outcome == OUTCOME_LOST);
    assert_true(seats[1].rating.mu < RATING_MU_START);
}

static void a_party_queues_on_one_team_and_follows_its_leader_into_a_room(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy"), *di = town_arrive(town, "Di");
    const QuickMatch two_a_side = {"arena", 4, 2, .minutes = 5};
    town_make_party(town, ALL(ada, bob));
    town_refuse(town, bob, MESSAGE_QUICK_MATCH, &two_a_side, "Ada leads");
    session_queue(ada->session, &two_a_side);
    TOWN_UNTIL(town, 1, state_of(bob) == SESSION_QUEUED);
    session_leave(bob->session);
    TOWN_UNTIL(town, 1, state_of(ada) == SESSION_LOBBY);
    assert_string_equal(status_of(ada)->message.text, "Bob left the queue.");
    session_queue(cy->session, &two_a_side);
    session_queue(ada->session, &two_a_side);
    session_queue(di->session, &two_a_side);
    TOWN_UNTIL(town, 2, is_playing(ada) && is_playing(bob) && is_playing(cy) && is_playing(di));
    const SeatSetup *seats = setup_of(ada)->seats;
    assert_int_equal(seats[play_briefing(session_play(ada->session))->seat].team,
                     seats[play_briefing(session_play(bob->session))->seat].team);
    session_leave(ada->session);
    session_leave(bob->session);
    town_run(town, 100);
    town_gather(town, ALL(ada), (RoomSettings){.seats = 4}, "secret");
    assert_int_equal(room_of(bob)->room, room_of(ada)->room);
    town_refuse(town, bob, MESSAGE_PARTY_DROP, &(PlayerName){"Ada"}, "leader");
    town_send(town, bob, MESSAGE_PARTY_DROP, &(PlayerName){"Bob"});
    assert_int_equal(foyer_of(ada)->party.members_count, 0);
}

static void a_rooms_campaign_with_a_password_takes_no_strangers(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *eve = town_arrive(town, "Eve");
    town_gather(town, ALL(ada, bob), (RoomSettings){.scenario = "campaign"}, "secret");
    const uint64_t match = town_start_room(town, ALL(ada, bob));
    town_enter(town, eve, "campaign");
    assert_int_not_equal(play_match(session_play(eve->session)), match);
    session_leave(bob->session);
    town_run(town, 100);
    assert_int_equal(town_enter(town, bob, "campaign"), 1);
    assert_int_equal(play_match(session_play(bob->session)), match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(a_room_plays_is_rated_and_comes_back_for_a_rematch),
        TOWN_TEST(every_change_clears_ready_and_an_old_agreement_starts_nothing),
        TOWN_TEST(a_room_refuses_settings_that_cannot_be_played),
        TOWN_TEST(everyone_at_one_level_has_it_for_that_match_and_keeps_only_the_experience),
        TOWN_TEST(another_takes_over_from_a_host_who_leaves_or_idles),
        TOWN_TEST(a_seat_is_kept_through_a_short_drop_and_not_a_long_one),
        TOWN_TEST(only_the_host_brings_back_one_who_was_kicked),
        TOWN_TEST(an_invitation_from_before_a_kick_does_not_undo_it),
        TOWN_TEST(an_invitation_opens_a_room_only_while_its_sender_is_there),
        TOWN_TEST(guessing_a_password_and_hopping_seats_are_slowed_down),
        TOWN_TEST(the_list_of_rooms_filters_and_never_tells_a_password),
        TOWN_TEST(a_match_pauses_when_all_agree_and_resumes_for_any_one),
        TOWN_TEST(staying_away_until_the_end_is_leaving),
        TOWN_TEST(a_party_queues_on_one_team_and_follows_its_leader_into_a_room),
        TOWN_TEST(a_rooms_campaign_with_a_password_takes_no_strangers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
