/* Each game's real screen, on a real server, is recorded while its events happen. */
#include <glob.h>

#include "client/app/cues.h"
#include "client/games/earshot.h"
#include "client/games/table.h"
#include "client/render/vector.h"
#include "common/games/cannae/plan.h"
#include "common/games/landing/landing.h"
#include "common/games/planet/planet.h"
#include "tests/match/company.h"
#include "tests/sound/booth.h"
#include "tests/unit/client/desk.h"

enum { LEFT, RIGHT, FRAME_MS = 50 };

/* The newest view is ahead of the picture and its sounds, by less than this. */
enum { LAG_MS = 350 };

typedef struct Sitting {
    Booth *booth;
    Renderer *renderer;
    Town *town;
    Client *client;
    Desk *desk;
    MatchScreen *match;
    Mark start;
} Sitting;

static int sit_down(void **state)
{
    Sitting *s = *state;
    void *made;
    town_set_up(&made);
    s->town = made;
    desk_open(&made);
    s->desk = made;
    s->desk->ui->sounds = s->booth->sounds;
    return 0;
}

static int get_up(void **state)
{
    Sitting *s = *state;
    match_screen_close(s->match);
    s->match = NULL;
    desk_close(&(void *){s->desk});
    booth_settle(s->booth);
    return town_tear_down(&(void *){s->town});
}

static void frame(Sitting *s, const SDL_Event *event)
{
    town_run(s->town, FRAME_MS);
    s->desk->frame.now_us = s->town->now_us - 20000;
    Ui *ui = desk_frame(s->desk, event);
    match_screen_frame(s->match);
    ui_end(ui);
    input_capture(ui->input, ui->input->wants_capture);
    booth_frame(s->booth, FRAME_MS);
}

static void pass(Sitting *s, uint32_t ms)
{
    for (uint32_t passed = 0; passed < ms; passed += FRAME_MS)
        frame(s, NULL);
}

static void open_match(Sitting *s, const char *rules, const QuickMatch *wish)
{
    town_use_rules(s->town,
                   rules != NULL ? phrase("%s/scenario-heard.yaml", wish->game).text : NULL, rules);
    town_start(s->town);
    s->client = town_arrive(s->town, "Ada");
    session_queue(s->client->session, wish);
    TOWN_UNTIL(s->town, 30, is_playing(s->client));
    s->match = match_screen_play(&(MatchScreenDesc){s->desk->ui, s->renderer, s->town->folder,
                                                    s->client->session, .is_offline = true});
    s->start = s->booth->now;
    pass(s, 500);
}

static Play *play_of(const Sitting *s)
{
    return session_play(s->client->session);
}

static const void *row_of(const Sitting *s, uint32_t table, uint32_t row)
{
    return view_row(play_view(play_of(s)), table, row);
}

static bool has_event(const Sitting *s, EventKind kind)
{
    for (uint32_t row = 0; row < VIEW_EVENT_ROWS; row++) {
        const EventRow *event = row_of(s, VIEW_EVENTS, row);
        if (event != NULL && event->kind == kind)
            return true;
    }
    return false;
}

/* Sets the mark to the start of the frame in which the condition came to hold. */
#define UNTIL(s, mark, seconds, condition)                                                         \
    for (int32_t frames = 0; !(condition); (mark) = (s)->booth->now, frame(s, NULL))               \
    assert_in_range(frames++, 0, (seconds)*1000 / FRAME_MS)

/* It is heard at the mark, and never before in this match. */
#define assert_first_heard(s, sound, mark)                                                         \
    (assert_heard((s)->booth, sound, mark, LAG_MS),                                                \
     assert_in_range(100 * booth_likeness_before((s)->booth, sound, (s)->start, mark), 0,          \
                     100 * LIKENESS_UNHEARD))
#define assert_not_at(s, sound, mark)                                                              \
    assert_unheard((s)->booth, sound, mark, (mark) + BLOCKS(LAG_MS))

static Mark key(Sitting *s, SDL_Scancode code, bool down)
{
    const Mark mark = s->booth->now;
    const SDL_Event event = desk_key_event(s->desk, code, down);
    frame(s, &event);
    return mark;
}

static Mark button(Sitting *s, uint8_t which, bool down)
{
    const Mark mark = s->booth->now;
    SDL_Event event = button_event(down, (Spot){640, 360});
    event.button.button = which;
    frame(s, &event);
    return mark;
}

static const char arena_mod[] =
    "abilities:\n"
    "  fireball: {flight_ms: 400, cooldown_ms: 9000,\n"
    "             results: [{kind: damage, type: frost, min: 10, max: 10},\n"
    "                       {kind: effect, effect: poisoned}]}\n"
    "units: {post: {name: Post, role: neutral, health: 11, sight: 1, ability: bite,\n"
    "               figure: wolf}}\n"
    "squads: {posts: {units: [post], at: {x: 5, y: 3}}}\n"
    "scenarios:\n"
    "  yard: {name: Yard, kind: tutorial, minutes: 5, squads: [posts], seats: [{at: {x: 3, y: "
    "3}}],\n"
    "         triggers: [{when: time, goal: Wait.}],\n"
    "         map: ['. . . . . . . .', ' . . . . . . . .', '. . . . . . . .', ' . . . . . . . .',\n"
    "               '. . . . . . . .', ' . . . . . . . .', '. . . . . . . .', ' . . . . . . . "
    ".']}\n";

/* The mod makes the fireball one of frost, and the post dies a little later of its poison. */
static void arena_s_spell_sounds_as_its_rules_make_it_and_where_it_lands(void **state)
{
    Sitting *s = *state;
    Mark shot = 0, hit = 0, death = 0;
    open_match(s, arena_mod, &(QuickMatch){"arena", .scenario = "yard"});
    const Command cast = {ARENA_CAST, .actor = mage_of(s->client)->entity, .place = 3 * 8 + 5,
                          .item = mage_of(s->client)->bar[0]};
    for (uint32_t row = 0; row < 8; row++) {
        const EntityRow *post = row_of(s, VIEW_ENTITIES, row);
        if (post != NULL && post->seat == SEAT_NONE)
            play_command(play_of(s), &(Command){ARENA_ATTACK, .actor = cast.actor,
                                                .target = view_id(row, post->generation),
                                                .place = PLACE_NONE, .item = REF_NONE});
    }
    UNTIL(s, shot, 4, has_event(s, EVENT_SHOT));
    UNTIL(s, hit, 2, has_event(s, EVENT_IMPACT));
    pass(s, 300);
    assert_true(booth_level(s->booth, hit + BLOCKS(200), RIGHT) >
                1.05F * booth_level(s->booth, hit + BLOCKS(200), LEFT));
    UNTIL(s, death, 4, has_event(s, EVENT_DEATH));
    pass(s, 600);
    assert_first_heard(s, SOUND_FROST_CAST, shot);
    assert_first_heard(s, SOUND_FROST_HIT, hit);
    assert_first_heard(s, SOUND_DEATH, death);
    assert_not_at(s, SOUND_FIRE_CAST, shot);
    assert_not_at(s, SOUND_FIRE_HIT, hit);
    assert_not_at(s, SOUND_COLLAPSE, death);
}

static const char landing_mod[] =
    "abilities: {rifle: {accuracy: 100, accuracy_far: 100, results: [{min: 1, max: 1}]},\n"
    "            field_gun: {set_up_ms: 0, cast_ms: 2500, cooldown_ms: 1500, flight_ms: 30,\n"
    "                        results: [{type: shell, min: 1, max: 1}]}}\n"
    "scenarios:\n"
    "  cove: {name: Cove, kind: tutorial, minutes: 5, board: 64, shared: true,\n"
    "         squads: [cove_guard, cove_raider, cove_gun],\n"
    "         seats: [{name: Guard, at: {x: 32, y: 20}}, {name: Raid, team: 1, at: {x: 32, y: "
    "50}}]}\n"
    "theatres: {cove: {attackers: 1, goals: [{name: Hut, at: {x: 32, y: 4}}]}}\n"
    "squads:\n"
    "  cove_guard: {seat: 0, units: [ottoman_rifleman], men: 1, at: {x: 32, y: 20}}\n"
    "  cove_gun: {seat: 0, units: [ottoman_field_gun], at: {x: 32, y: 10}}\n"
    "  cove_raider: {seat: 1, units: [british_rifleman], men: 1, at: {x: 32, y: 36}}\n";

static bool has_fired(const Sitting *s)
{
    const View *view = play_view(play_of(s));
    const EntityRow *guard = row_of(s, VIEW_ENTITIES, 0);
    return guard->cast_tick > 0 && guard->cast_tick <= view_tick(view);
}

static void landing_s_rifles_guns_and_shells_are_each_heard(void **state)
{
    Sitting *s = *state;
    Mark rifle = 0, gun = 0, burst = 0;
    open_match(s, landing_mod, &(QuickMatch){"landing", .scenario = "cove"});
    UNTIL(s, rifle, 5, has_fired(s));
    UNTIL(s, gun, 8, has_event(s, EVENT_SHOT));
    UNTIL(s, burst, 3, has_event(s, EVENT_IMPACT));
    pass(s, 600);
    assert_heard(s->booth, SOUND_RIFLE, rifle, LAG_MS);
    assert_first_heard(s, SOUND_CANNON, gun);
    assert_first_heard(s, SOUND_BLAST, burst);
    assert_not_at(s, SOUND_MACHINE_GUN, rifle);
    assert_not_at(s, SOUND_SPLASH, burst);
}

/* The guns fire all the while, so sound soon comes back. */
static void assert_no_burst(Sitting *s, Mark since)
{
    Mark resumed = 0;
    pass(s, 200);
    assert_float_equal(booth_peak(s->booth, since), 0, 0);
    UNTIL(s, resumed, 6, booth_peak(s->booth, s->booth->now - 1) > 0);
    assert_true(resumed > since);
}

static void neither_time_away_nor_seeking_in_a_replay_makes_a_burst(void **state)
{
    Sitting *s = *state;
    open_match(s, landing_mod, &(QuickMatch){"landing", .scenario = "cove"});
    booth_settle(s->booth);
    town_run(s->town, 6000);
    TOWN_UNTIL(s->town, 5, has_event(s, EVENT_IMPACT));
    assert_no_burst(s, s->booth->now);

    town_run(s->town, 15000);
    match_screen_close(s->match);
    s->match = NULL;
    play_command(play_of(s), &(Command){LANDING_SURRENDER, .place = PLACE_NONE, .item = REF_NONE});
    TOWN_UNTIL(s->town, 10, state_of(s->client) == SESSION_RESULT);
    town_assert_replay_verifies(s->town, status_of(s->client)->result.match);
    glob_t found;
    assert_int_equal(glob(phrase("%s/*", town_replays(s->town).text).text, 0, NULL, &found), 0);
    s->match = match_screen_replay(
        &(MatchScreenDesc){s->desk->ui, s->renderer, s->town->folder, .is_offline = true},
        found.gl_pathv[0], &(Error){0});
    globfree(&found);
    assert_non_null(s->match);
    pass(s, 400);
    booth_settle(s->booth);
    s->booth->volumes[VOLUME_INTERFACE] = 0;
    assert_no_burst(s, key(s, SDL_SCANCODE_L, true));
    s->booth->volumes[VOLUME_INTERFACE] = 100;
}

static const char cannae_mod[] =
    "scenarios:\n"
    "  clash: {name: Clash, kind: tutorial, board: 320, shared: true, squads: [ours, theirs],\n"
    "          seats: [{name: Carthage, at: {x: 160, y: 230}},\n"
    "                  {name: Rome, team: 1, ai: easy, at: {x: 160, y: 70}}]}\n"
    "squads:\n"
    "  ours: {seat: 0, units: [heavy_horse], at: {x: 160, y: 190}}\n"
    "  theirs: {seat: 1, units: [hastati], at: {x: 160, y: 130}, facing: 180}\n"
    "battlefields: {clash: {paints: ['#f1ead8', '#c2362b']}}\n";

static const TurnRow *turn_of(const Sitting *s)
{
    return row_of(s, VIEW_TURN, 0);
}

static void cannae_s_turn_has_its_drum_its_hooves_and_its_clash(void **state)
{
    Sitting *s = *state;
    Mark moves = 0, fight = 0;
    open_match(s, cannae_mod, &(QuickMatch){"cannae", .scenario = "clash"});
    const Block *ours = row_of(s, VIEW_BLOCKS, 0);
    const Command charge =
        plan_command(0, (Pose){grid_place(160, 152), ours->facing}, STANCE_NORMAL, 1);
    play_command(play_of(s), &charge);
    town_run(s->town, 3000);
    pass(s, 100);
    const Mark ended = key(s, SDL_SCANCODE_SPACE, true);
    UNTIL(s, moves, 2, turn_of(s)->phase == PHASE_MOVING);
    UNTIL(s, fight, 8, turn_of(s)->phase == PHASE_FIGHTING);
    pass(s, 1200);
    assert_first_heard(s, SOUND_END_TURN, ended);
    assert_heard(s->booth, SOUND_HOOVES, moves, 900);
    assert_unheard(s->booth, SOUND_MARCH, moves, fight);
    assert_heard(s->booth, SOUND_CLASH, fight, 950);
    assert_unheard(s->booth, SOUND_CLASH, s->start, fight);
    assert_unheard(s->booth, SOUND_HAIL, fight, fight + BLOCKS(950));
}

static const char dreams_mod[] =
    "materials: {plain: {pattern: paint}}\n"
    "units: {post: {name: Post, health: 900, notice: 10, step_ms: 3000, figure: hero}}\n"
    "squads: {posts: {units: [post], at: [500, 100, 0]}}\n"
    "scenarios: {meadow: {name: Meadow, start: [500, 800, 0], squads: [posts]}}\n"
    "scapes:\n"
    "  meadow: {route: [{at: [500, 800, 0]}],\n"
    "           solids: [{at: [512, 512, 0], size: [1000, 1000, 20], material: plain},\n"
    "                    {at: [500, 660, 60], size: [200, 10, 60], material: plain}]}\n";

static void a_dream_s_jump_fire_and_ice_are_each_heard(void **state)
{
    Sitting *s = *state;
    open_match(s, dreams_mod, &(QuickMatch){"dreams", .players = 1, .scenario = "meadow"});
    const Mark jump = key(s, SDL_SCANCODE_SPACE, true);
    key(s, SDL_SCANCODE_SPACE, false);
    pass(s, 1200);
    const Mark fire = button(s, SDL_BUTTON_LEFT, true);
    button(s, SDL_BUTTON_LEFT, false);
    pass(s, 1400);
    const Mark ice = button(s, SDL_BUTTON_RIGHT, true);
    button(s, SDL_BUTTON_RIGHT, false);
    pass(s, 1400);
    assert_first_heard(s, SOUND_JUMP, jump);
    assert_heard(s->booth, SOUND_LAND, jump + BLOCKS(200), 900);
    assert_first_heard(s, SOUND_FIRE_CAST, fire);
    assert_heard(s->booth, SOUND_FIRE_HIT, fire, 1100);
    assert_first_heard(s, SOUND_FROST_CAST, ice);
    assert_heard(s->booth, SOUND_FROST_HIT, ice, 1100);
    assert_not_at(s, SOUND_FIRE_CAST, ice);
}

static const char planet_mod[] =
    "land: {rocks: 0, random_lodes: 0}\n"
    "robot: {reach: 200}\n"
    "scenarios: {range: {name: Range, kind: tutorial, triggers: [{when: time, gift: 900}]}}\n";

static void planet_s_laser_sounds_while_it_is_held_and_a_building_as_it_rises(void **state)
{
    Sitting *s = *state;
    Mark built = 0;
    open_match(s, planet_mod, &(QuickMatch){"planet", .scenario = "range"});
    const Mark fired = button(s, SDL_BUTTON_LEFT, true);
    pass(s, 900);
    const Mark ceased = button(s, SDL_BUTTON_LEFT, false);
    pass(s, 1100);
    assert_false(has_event(s, EVENT_SPAWN));
    const Rules *rules = play_briefing(play_of(s))->rules;
    play_command(play_of(s), &(Command){PLANET_BUILD, .place = planet_site_place((Site){200, 6, 0}),
                                        .item = planet_ware(rules, PURPOSE_HEAL)});
    UNTIL(s, built, 2, has_event(s, EVENT_SPAWN));
    pass(s, 600);
    assert_first_heard(s, SOUND_LASER, fired);
    assert_heard(s->booth, SOUND_LASER, ceased - BLOCKS(300), 300);
    assert_unheard(s->booth, SOUND_LASER, ceased + BLOCKS(700), built);
    assert_first_heard(s, SOUND_BUILD, built);
    assert_not_at(s, SOUND_COLLAPSE, built);
}

static Mark follow_app(Sitting *s, AppCues *cues, const App *app, uint32_t ms)
{
    const Mark mark = s->booth->now;
    for (uint32_t passed = 0; passed < ms; passed += FRAME_MS) {
        town_run(s->town, FRAME_MS);
        app_cue_frame(cues, app, s->town->now_us);
        booth_frame(s->booth, FRAME_MS);
    }
    return mark;
}

static void another_s_words_an_invitation_a_match_and_its_loss_are_heard(void **state)
{
    Sitting *s = *state;
    town_start(s->town);
    Client *ada = town_arrive(s->town, "Ada"), *ben = town_arrive(s->town, "Ben");
    Visit visit = {.session = ada->session};
    App *app = memory_zeroed(1, sizeof *app);
    *app =
        (App){.ui = s->desk->ui, .visit = &visit, .game = game_or_usual(""), .screen = SCREEN_HALL};
    AppCues cues = {0};
    s->start = follow_app(s, &cues, app, 100);
    session_send(ada->session, MESSAGE_CHAT, &(ChatLine){CHAT_LOBBY, .text = "Anyone?"});
    follow_app(s, &cues, app, 300);
    assert_true(session_foyer(ada->session)->line_count > 0);
    session_send(ben->session, MESSAGE_CHAT, &(ChatLine){CHAT_LOBBY, .text = "Here."});
    const Mark words = follow_app(s, &cues, app, 600);
    session_send(ben->session, MESSAGE_INVITATION, &(Invitation){.name = "Ada"});
    const Mark invitation = follow_app(s, &cues, app, 1500);

    town_enter(s->town, ada, "land_rush");
    app->screen = SCREEN_MATCH;
    const Mark found = follow_app(s, &cues, app, 1800);
    play_command(session_play(ada->session),
                 &(Command){ARENA_SURRENDER, .place = PLACE_NONE, .item = REF_NONE});
    TOWN_UNTIL(s->town, 10, state_of(ada) == SESSION_RESULT);
    app->screen = SCREEN_RESULT;
    const Mark lost = follow_app(s, &cues, app, 600);
    free(app);
    assert_first_heard(s, SOUND_CHAT, words);
    assert_first_heard(s, SOUND_INVITATION, invitation);
    assert_first_heard(s, SOUND_MATCH_FOUND, found);
    assert_heard(s->booth, SOUND_DEFEAT, lost, LAG_MS);
    assert_not_at(s, SOUND_VICTORY, lost);
}

static void what_is_to_the_right_or_further_off_is_heard_so(void **state)
{
    const Sitting *s = *state;
    const Ui *ui = desk_frame(s->desk, NULL);
    const Vec3 right = vec3_of(1, 0, 0);
    assert_true(whence_on_screen(ui, (Spot){100, 360}).pan < -0.5F);
    assert_true(whence_around(vec3_of(9, 0, 1), right).pan > 0.5F);
    assert_float_equal(whence_around(vec3_of(0, 0, 0), right).gain, 1, 0);
    float above = 1, within = 1;
    for (int32_t step = 0; step <= 100; step++) {
        const Whence next = whence_on_screen(ui, (Spot){640 + 20 * (float)step, 360});
        const Whence near = whence_around(vec3_of(0, 0, (float)step), right);
        assert_true(next.gain <= above && near.gain <= within && next.pan >= 0 && next.pan < 1);
        above = next.gain;
        within = near.gain;
    }
    assert_true(above == 0 && within == 0);
}

#define GAME_TEST(test) cmocka_unit_test_prestate_setup_teardown(test, sit_down, get_up, &s)

int run_game_tests(Booth *booth, Renderer *renderer, bool is_thorough)
{
    Sitting s = {.booth = booth, .renderer = renderer};
    const struct CMUnitTest tests[] = {
        GAME_TEST(arena_s_spell_sounds_as_its_rules_make_it_and_where_it_lands),
        GAME_TEST(landing_s_rifles_guns_and_shells_are_each_heard),
        GAME_TEST(cannae_s_turn_has_its_drum_its_hooves_and_its_clash),
        GAME_TEST(a_dream_s_jump_fire_and_ice_are_each_heard),
        GAME_TEST(planet_s_laser_sounds_while_it_is_held_and_a_building_as_it_rises),
        GAME_TEST(another_s_words_an_invitation_a_match_and_its_loss_are_heard),
        GAME_TEST(what_is_to_the_right_or_further_off_is_heard_so),
    };
    const struct CMUnitTest thorough[] = {
        GAME_TEST(neither_time_away_nor_seeking_in_a_replay_makes_a_burst),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) +
           (is_thorough ? cmocka_run_group_tests(thorough, NULL, NULL) : 0);
}
