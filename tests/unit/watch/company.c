/* Chat, pings and pausing as the screen works them, against a real server. */
#include "client/match/parts.h"
#include "tests/match/town.h"
#include "tests/unit/client/desk.h"

/* Ada sits at the desk. */
typedef struct Company {
    Town *town;
    Desk *desk;
    Client *ada, *bo, *cy;
    Chat *chat;
    uint32_t game_keys;
} Company;

static int gather(void **state)
{
    Company *company = *state = memory_zeroed(1, sizeof *company);
    town_set_up((void **)&company->town);
    desk_open((void **)&company->desk);
    town_start(company->town);
    company->ada = town_arrive(company->town, "Ada");
    company->bo = town_arrive(company->town, "Bo Peep");
    company->cy = town_arrive(company->town, "Cy");
    company->chat = chat_create(company->desk->ui, company->ada->session);
    return 0;
}

static int part(void **state)
{
    Company *company = *state;
    chat_destroy(company->chat);
    desk_close((void **)&company->desk);
    town_tear_down((void **)&company->town);
    free(company);
    return 0;
}

static const Rect panel = {0, 0, 400, 400};

static void press(Company *company, SDL_Keycode key)
{
    desk_key(company->desk, key);
    chat_panel(company->chat, panel);
    town_run(company->town, 100);
}

static void type(Company *company, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    chat_take_keyboard(company->chat);
    desk_frame(company->desk, &event);
    chat_panel(company->chat, panel);
}

static void enter(Company *company, const char *text)
{
    type(company, text);
    press(company, SDLK_RETURN);
}

static uint32_t lines_of(const Client *client)
{
    return session_foyer(client->session)->line_count;
}

static const ChatLine *last_line_of(const Client *client)
{
    assert_true(lines_of(client) > 0);
    return &session_foyer(client->session)->lines[(lines_of(client) - 1) % FOYER_LINES];
}

static void say(Company *company, Client *client, const ChatLine *line)
{
    session_send(client->session, MESSAGE_CHAT, line);
    town_run(company->town, 100);
}

static void enter_takes_the_keyboard_and_escape_only_gives_it_back(void **state)
{
    Company *company = *state;
    press(company, SDLK_RETURN);
    assert_true(chat_has_keyboard(company->chat));
    enter(company, "hello");
    assert_string_equal(last_line_of(company->cy)->text, "hello");
    press(company, SDLK_ESCAPE);
    assert_false(chat_has_keyboard(company->chat));
    assert_false(ui_key(company->desk->ui, SDLK_ESCAPE));
}

static void a_private_talk_stays_private_until_the_channel_is_changed(void **state)
{
    Company *company = *state;
    say(company, company->bo, &(ChatLine){CHAT_PRIVATE, "psst", .to = "Ada"});
    enter(company, "/w Bo Peep yes?");
    assert_string_equal(last_line_of(company->bo)->text, "yes?");
    enter(company, "go on");
    assert_string_equal(last_line_of(company->bo)->text, "go on");
    assert_int_equal(lines_of(company->cy), 0);
    press(company, SDLK_TAB);
    enter(company, "hello all");
    assert_int_equal(last_line_of(company->cy)->channel, CHAT_LOBBY);
}

static void a_line_for_a_channel_that_has_closed_is_kept_and_not_said(void **state)
{
    Company *company = *state;
    session_send(company->ada->session, MESSAGE_ROOM_CREATE,
                 &(RoomPlan){.settings = {.title = "Ours", .game = "arena"}});
    TOWN_UNTIL(company->town, 5, session_foyer(company->ada->session)->room.room != 0);
    type(company, "for the room");
    session_send(company->ada->session, MESSAGE_ROOM_LEAVE, NULL);
    TOWN_UNTIL(company->town, 5, session_foyer(company->ada->session)->room.room == 0);
    press(company, SDLK_RETURN);
    assert_int_equal(lines_of(company->cy), 0);
    press(company, SDLK_TAB);
    press(company, SDLK_RETURN);
    assert_string_equal(last_line_of(company->cy)->text, "for the room");
}

static void others_lines_are_unread_until_the_panel_shows_them(void **state)
{
    Company *company = *state;
    say(company, company->bo, &(ChatLine){CHAT_LOBBY, .text = "one"});
    say(company, company->ada, &(ChatLine){CHAT_LOBBY, .text = "two"});
    assert_int_equal(chat_unread(company->chat), 1);
    press(company, SDLK_F1);
    assert_int_equal(chat_unread(company->chat), 0);
}

static void ignoring_by_command_reaches_the_server(void **state)
{
    Company *company = *state;
    const Foyer *foyer = session_foyer(company->ada->session);
    enter(company, "/ignore Bo Peep");
    TOWN_UNTIL(company->town, 60, foyer_ignores(foyer, "Bo Peep"));
    enter(company, "/unignore Bo Peep");
    TOWN_UNTIL(company->town, 60, !foyer_ignores(foyer, "Bo Peep"));
}

static MatchScreen screen_of(const Company *company, Client *client)
{
    return (MatchScreen){.desc = {company->desk->ui, .session = client->session},
                         .play = session_play(client->session)};
}

static void start_duel(Company *company)
{
    const QuickMatch duel = {.game = "arena", .players = 2};
    session_queue(company->ada->session, &duel);
    session_queue(company->bo->session, &duel);
    TOWN_UNTIL(company->town, 60, is_playing(company->ada) && is_playing(company->bo));
    town_run(company->town, 300);
}

static void set_dialog(Company *company, MatchScreen *screen, Dialog dialog)
{
    screen->dialog = dialog;
    pause_while_in_menu(screen);
    town_run(company->town, 400);
}

static void a_lone_players_match_waits_while_the_menu_is_open(void **state)
{
    Company *company = *state;
    town_play_alone(company->town, company->cy, "Cy");
    TOWN_UNTIL(company->town, 5, status_of(company->cy)->votes.needed != 0);
    MatchScreen screen = screen_of(company, company->cy);
    set_dialog(company, &screen, DIALOG_MENU);
    assert_true(play_is_paused(screen.play));
    assert_null(pause_button(&screen).label);
    set_dialog(company, &screen, DIALOG_NONE);
    assert_false(play_is_paused(screen.play));
}

static void answer(Company *company, MatchScreen *screen, bool yes)
{
    const Banner banner = pause_banner(screen);
    assert_non_null((yes ? banner.yes : banner.no).label);
    banner.answer(screen, yes);
    town_run(company->town, 400);
}

static void among_others_a_pause_is_asked_for_and_anyone_resumes(void **state)
{
    Company *company = *state;
    start_duel(company);
    MatchScreen ada = screen_of(company, company->ada), bo = screen_of(company, company->bo);
    set_dialog(company, &ada, DIALOG_MENU);
    assert_int_equal(pause_banner(&bo).icon, ICON_NONE);
    assert_null(pause_button(&ada).tip.refusal);

    pause_vote(&ada, true);
    set_dialog(company, &ada, DIALOG_NONE);
    assert_string_equal(pause_banner(&bo).detail.text, "Asked by Ada");
    assert_string_equal(pause_banner(&ada).detail.text, "Waiting for Bo Peep");
    answer(company, &bo, true);
    assert_true(play_is_paused(ada.play));
    answer(company, &bo, true);
    assert_false(play_is_paused(ada.play));
    assert_int_equal(pause_banner(&ada).icon, ICON_NONE);
}

static void a_ping_shows_for_a_while_if_it_is_the_teams_and_on_the_map(void **state)
{
    Company *company = *state;
    start_duel(company);
    const Briefing *briefing = play_briefing(session_play(company->ada->session));
    const Foyer *foyer = session_foyer(company->ada->session);
    const Seat own = briefing->seat;
    const Place beyond = briefing->setup->board * briefing->setup->board;
    const MapPing unsound[] = {
        {beyond, own}, {PLACE_NONE, own}, {5, (Seat)(1 - own)}, {5, 2}, {5, SEAT_NONE}};
    Pings pings = pings_start(foyer);
    for (size_t i = 0; i < COUNT_OF(unsound); i++)
        pings_add(&pings, &arena_game, briefing, unsound[i]);
    assert_int_equal(pings.count, 0);

    pings_add(&pings, &arena_game, briefing, (MapPing){0, own});
    session_send(company->ada->session, MESSAGE_PING, &(MapPing){beyond - 1, own});
    town_run(company->town, 100);
    pings_update(&pings, &arena_game, briefing, foyer, 1);
    assert_int_equal(pings.showing[0].place, beyond - 1);
    assert_int_equal(pings.count, 1);
    pings_update(&pings, &arena_game, briefing, foyer, PING_SECONDS);
    assert_int_equal(pings.count, 0);
}

/* A game that only counts the keys that reach it, and has a chat button. */
static GameReport count_keys(void *own, const GameFrame *frame)
{
    (void)frame;
    Company *company = own;
    Ui *ui = company->desk->ui;
    const bool wants_chat = ui_key(ui, SDLK_RETURN);
    company->game_keys += wants_chat ? 0 : ui->input->stroke_count;
    company->game_keys += ui->input->held[SDL_SCANCODE_LEFT];
    return (GameReport){.wants_chat = wants_chat, .ping = PLACE_NONE, .chat = panel};
}

static void press_in_match(Company *company, MatchScreen *screen, SDL_Keycode key)
{
    desk_key(company->desk, key);
    assert_int_equal(match_screen_frame(screen), MATCH_STAY);
}

static void while_the_player_types_no_key_reaches_the_game(void **state)
{
    Company *company = *state;
    start_duel(company);
    MatchScreen screen = screen_of(company, company->ada);
    screen.desc.chat = company->chat;
    screen.game = &(ClientGame){.frame = count_keys};
    screen.own = company;
    press_in_match(company, &screen, SDLK_RETURN);
    assert_true(company->desk->ui->caret.h > 0);
    company->desk->input.held[SDL_SCANCODE_LEFT] = true;
    const SDL_Keycode keys[] = {SDLK_q, SDLK_TAB, SDLK_F1, SDLK_ESCAPE};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        press_in_match(company, &screen, keys[i]);
    assert_int_equal(company->game_keys, 0);
    press_in_match(company, &screen, SDLK_q);
    assert_int_equal(company->game_keys, 2);
}

#define IN_COMPANY(test) cmocka_unit_test_setup_teardown(test, gather, part)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_COMPANY(enter_takes_the_keyboard_and_escape_only_gives_it_back),
        IN_COMPANY(a_private_talk_stays_private_until_the_channel_is_changed),
        IN_COMPANY(a_line_for_a_channel_that_has_closed_is_kept_and_not_said),
        IN_COMPANY(others_lines_are_unread_until_the_panel_shows_them),
        IN_COMPANY(ignoring_by_command_reaches_the_server),
        IN_COMPANY(a_lone_players_match_waits_while_the_menu_is_open),
        IN_COMPANY(among_others_a_pause_is_asked_for_and_anyone_resumes),
        IN_COMPANY(while_the_player_types_no_key_reaches_the_game),
        IN_COMPANY(a_ping_shows_for_a_while_if_it_is_the_teams_and_on_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
