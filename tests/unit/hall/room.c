/* Making, joining and agreeing to a room. */
#include "tests/unit/hall/porch.h"

static RoomState *enter(Porch *porch)
{
    RoomState *room = porch_seat(porch);
    porch_wait(porch, 1000);
    return room;
}

static uint32_t revision_readied(Porch *porch)
{
    porch_key(porch, SDLK_r);
    assert_int_equal(porch->sent.kind, MESSAGE_ROOM_READY);
    assert_true(porch->sent.room_ready.ready);
    return porch->sent.room_ready.revision;
}

static void a_change_just_before_ready_is_not_agreed_to(void **state)
{
    Porch *porch = *state;
    enter(porch)->revision = 4;
    assert_int_equal(revision_readied(porch), 3);
    porch_wait(porch, 400);
    assert_int_equal(revision_readied(porch), 3);
    porch_wait(porch, 400);
    assert_int_equal(revision_readied(porch), 4);
}

static void a_change_during_a_long_press_is_not_agreed_to(void **state)
{
    Porch *porch = *state;
    RoomState *room = enter(porch);
    Spot ready;
    assert_true(porch_shows(porch, "Ready", &ready));
    const SDL_Event press = button_event(true, ready), release = button_event(false, ready);
    porch_frame(porch, &press);
    room->revision = 4;
    porch_wait(porch, 2000);
    porch_frame(porch, &release);
    assert_int_equal(porch->sent.room_ready.revision, 3);
}

static void a_change_made_while_another_page_showed_is_not_agreed_to(void **state)
{
    Porch *porch = *state;
    RoomState *room = enter(porch);
    porch_key(porch, SDLK_3);
    room->revision = 4;
    porch_wait(porch, 2000);
    porch_key(porch, SDLK_1);
    assert_int_equal(revision_readied(porch), 3);
}

static void the_player_is_told_what_cleared_their_ready(void **state)
{
    const char *note = "The time limit has changed. Press Ready again if you agree.";
    Porch *porch = *state;
    RoomState *room = enter(porch);
    room->seats[1].ready = true;
    porch_wait(porch, 20);
    room->seats[1].ready = false;
    room->revision++;
    room->settings.minutes = 120;
    porch_wait(porch, 2000);
    assert_true(porch_shows(porch, note, NULL));
    room->seats[1].ready = true;
    porch_wait(porch, 20);
    assert_false(porch_shows(porch, note, NULL));
}

static void start_waits_for_those_who_are_not_ready_and_names_them(void **state)
{
    Porch *porch = *state;
    RoomState *room = enter(porch);
    strcpy(room->host, "Ada");
    porch_key(porch, SDLK_s);
    assert_int_equal(porch->sent_count, 0);
    assert_string_equal(porch->desk->ui->tooltip.refusal.text, "Not ready: Bea.");
    room->seats[0].ready = true;
    porch_key(porch, SDLK_s);
    assert_int_equal(porch->sent.kind, MESSAGE_ROOM_START);
    assert_int_equal(porch->sent.room_start.revision, 3);
}

static void only_the_host_changes_seats_and_settings(void **state)
{
    Porch *porch = *state;
    RoomState *room = enter(porch);
    porch_key(porch, SDLK_a);
    assert_int_equal(porch->sent_count, 0);
    assert_false(porch_shows(porch, "Edit", NULL));
    strcpy(room->host, "Ada");
    porch_key(porch, SDLK_a);
    assert_int_equal(porch->sent.kind, MESSAGE_ROOM_SEAT);
    assert_true(porch->sent.room_seat.seat == 3 && porch->sent.room_seat.ai);
    assert_int_equal(porch->sent.room_seat.team, 1);
}

static void a_refused_form_keeps_what_was_typed(void **state)
{
    Porch *porch = *state;
    porch_key(porch, SDLK_n);
    porch_type(porch, "Friday");
    porch_key(porch, SDLK_TAB);
    porch_type(porch, "swordfish");
    porch_key(porch, SDLK_RETURN);
    porch_deny(porch, DENIAL_REQUEST, "Too many rooms.");
    assert_true(porch_shows(porch, "Too many rooms.", NULL));
    porch_key(porch, SDLK_RETURN);
    const RoomPlan *plan = &porch->sent.room_create;
    assert_true(porch->sent_count == 2 && porch->sent.kind == MESSAGE_ROOM_CREATE);
    assert_string_equal(plan->settings.title, "Friday");
    assert_string_equal(plan->password, "swordfish");
    assert_true(plan->sets_password);
    enter(porch);
    assert_false(porch_shows(porch, "Make the room", NULL));
}

static void new_settings_keep_the_password_unless_it_is_removed(void **state)
{
    Porch *porch = *state;
    RoomState *room = enter(porch);
    strcpy(room->host, "Ada");
    room->has_password = true;
    porch_key(porch, SDLK_e);
    porch_click(porch, "20");
    porch_key(porch, SDLK_RETURN);
    assert_int_equal(porch->sent.room_plan.settings.minutes, 20);
    assert_false(porch->sent.room_plan.sets_password);
    porch_click(porch, "Remove");
    porch_key(porch, SDLK_RETURN);
    assert_true(porch->sent.room_plan.sets_password);
    assert_string_equal(porch->sent.room_plan.password, "");
}

static void a_link_to_a_locked_room_asks_for_its_password(void **state)
{
    Porch *porch = *state;
    hall_join(porch->hall, &(RoomEntry){.room = 9});
    porch_deny(porch, DENIAL_ROOM_PASSWORD, "Wrong password.");
    assert_false(porch_shows(porch, "Wrong password.", NULL));
    porch_type(porch, "guess");
    porch_key(porch, SDLK_RETURN);
    assert_int_equal(porch->sent.room_join.room, 9);
    assert_string_equal(porch->sent.room_join.password, "guess");
    porch_deny(porch, DENIAL_ROOM_PASSWORD, "Wrong password.");
    assert_true(porch_shows(porch, "Wrong password.", NULL));
}

static void someone_who_is_back_can_watch_the_rooms_match(void **state)
{
    Porch *porch = *state;
    enter(porch)->match = 41;
    porch_click(porch, "Watch the match");
    assert_int_equal(porch->status->state, SESSION_WATCHING);
    assert_int_equal(session_download(porch->session)->request.match, 41);
}

static uint32_t revision_started(Porch *porch)
{
    porch_key(porch, SDLK_s);
    assert_int_equal(porch->sent.kind, MESSAGE_ROOM_START);
    return porch->sent.room_start.revision;
}

static void a_host_need_not_wait_for_a_change_of_their_own(void **state)
{
    Porch *porch = *state;
    RoomState *room = enter(porch);
    strcpy(room->host, "Ada");
    room->seats[0].ready = true;
    porch_key(porch, SDLK_a);
    room->revision = 4;
    assert_int_equal(revision_started(porch), 4);
    room->revision = 5;
    assert_int_equal(revision_started(porch), 4);
    porch_key(porch, SDLK_a); /* It does not cover the one before, which is still unread. */
    room->revision = 6;
    assert_int_equal(revision_started(porch), 4);

    porch_wait(porch, 1000);
    porch_key(porch, SDLK_a);
    porch_deny(porch, DENIAL_REQUEST, "Too fast.");
    room->revision = 7;
    assert_int_equal(revision_started(porch), 6);
}

static void a_seat_can_be_taken_in_a_running_campaign_but_not_in_a_mission(void **state)
{
    Porch *porch = *state;
    RoomState *room = enter(porch);
    porch->status->offers =
        (ScenarioOffers){{{"arena", "saga", .kind = SCENARIO_MISSION}}, .offers_count = 1};
    strcpy(room->settings.scenario, "saga");
    room->match = 41;
    porch_key(porch, SDLK_t);
    assert_int_equal(porch->status->state, SESSION_LOBBY);
    porch->status->offers.offers[0].kind = SCENARIO_CAMPAIGN;
    porch_click(porch, "Take a seat");
    assert_int_equal(porch->status->state, SESSION_QUEUED);
}

static void a_second_click_in_a_players_menu_meets_no_other_button(void **state)
{
    Porch *porch = *state;
    strcpy(enter(porch)->host, "Ada");
    Spot before, after;
    porch_click(porch, "Bea");
    porch_wait(porch, 40);
    assert_true(porch_shows(porch, "Report", &before));
    porch_click(porch, "Ignore");
    porch_wait(porch, 40);
    assert_true(porch_shows(porch, "Report", &after) && after.y == before.y);
    porch_click(porch, "Kick from the room");
    porch_wait(porch, 40);
    assert_int_equal(porch->sent.kind, MESSAGE_ROOM_KICK);
    assert_false(porch_shows(porch, "Report", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_PORCH(a_change_just_before_ready_is_not_agreed_to),
        ON_A_PORCH(a_change_during_a_long_press_is_not_agreed_to),
        ON_A_PORCH(a_change_made_while_another_page_showed_is_not_agreed_to),
        ON_A_PORCH(the_player_is_told_what_cleared_their_ready),
        ON_A_PORCH(start_waits_for_those_who_are_not_ready_and_names_them),
        ON_A_PORCH(only_the_host_changes_seats_and_settings),
        ON_A_PORCH(a_refused_form_keeps_what_was_typed),
        ON_A_PORCH(new_settings_keep_the_password_unless_it_is_removed),
        ON_A_PORCH(a_link_to_a_locked_room_asks_for_its_password),
        ON_A_PORCH(someone_who_is_back_can_watch_the_rooms_match),
        ON_A_PORCH(a_host_need_not_wait_for_a_change_of_their_own),
        ON_A_PORCH(a_seat_can_be_taken_in_a_running_campaign_but_not_in_a_mission),
        ON_A_PORCH(a_second_click_in_a_players_menu_meets_no_other_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
