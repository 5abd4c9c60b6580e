/* Dreams' screen: the camera, the keys and the mouse, the HUD and the papers. */
#include <inttypes.h>

#include "client/core/play_feed.h"
#include "client/games/dreams/pictures.h"
#include "client/games/dreams/screen.h"
#include "client/input/gamepad.h"
#include "common/math/random.h"
#include "tests/dreams/couch.h"
#include "tests/support/contains.h"

#define TAP(s, key) couch_tap(s, SDL_SCANCODE_##key)

enum { FIREBALL, FIRE_SHIELD, FIRE_RAY, FIRE_EARTH, ARMAGEDDON, ICEBALL, ICE_SHIELD, ICE_WAVE };

static const Rules *built_in_rules(void **state)
{
    return rulebook_find(((Town *)*state)->rulebook, "dreams", &(Error){0})->rules;
}

static Site any_site(const Venue *venue, Random *random)
{
    const Scape *scape = venue->scape;
    return scape->route_count > 0   ? scape->route[random_below(random, scape->route_count)].at
           : scape->nodes_count > 0 ? scape->nodes[random_below(random, scape->nodes_count)]
                                    : venue->scenario->seats->at;
}

static void assert_camera_is_clear(const Vision *vision, const Chase *chase, const SeenHero *hero)
{
    const Realm *realm = &vision->venue->realm;
    const uint32_t tick = (uint32_t)vision->level_tick;
    const Xyz eye = xyz_of_vec3(chase->camera.eye),
              head = xyz_of_vec3(vec3_raised(hero->feet, 1.4F));
    if (!realm_has_room(realm, head, METRE / 4, tick))
        return; /* Something that moves has caught the hero itself. */
    if (!realm_has_room(realm, eye, (int32_t)(0.95F * CHASE_ROOM * METRE), tick) ||
        !realm_is_clear(realm, head, eye, tick))
        fail_msg("%s: the camera is in or behind a solid at tick %u", vision->venue->scape->id,
                 tick);
}

/* Returns in how many frames a wall drew the camera in. */
static int32_t wander(Vision *vision, Ref scene, Random *random)
{
    Dreamer dreamer = {.scene = scene, .level = 1, .slow = 1, .tick = random_below(random, 9999)};
    Chase chase = chase_start();
    Urge urge = {0};
    int32_t drawn_in = 0;
    venue_show(vision->venue, scene, random_below(random, 2) == 0 ? 0 : UINT16_MAX);
    dreamer.avatar = avatar_at(dreams_site_point(any_site(vision->venue, random)), (Xyz){0});
    for (int32_t frame = 0; frame < 150 && dreamer.avatar.feet.y > VENUE_DEPTHS; frame++) {
        if (frame % 20 == 0)
            urge = (Urge){URGE_FULL, 0, (uint16_t)random_below(random, FINE_TURN), frame % 60 == 0};
        dreamer_move(&dreamer, vision->venue, &urge);
        const SeenHero hero = {.feet = vec3_of_xyz(dreamer.avatar.feet),
                               .is_grounded = dreamer.avatar.ground != SOLID_NONE};
        vision->level_tick = dreamer.tick;
        chase_turn(&chase, (float)random_between(random, -40, 50) / 100,
                   (float)random_between(random, -30, 30) / 100,
                   (float)random_between(random, -1, 1));
        chase_follow(&chase, vision, &hero, (Vec2){1280, 720}, frame == 0 ? INFINITY : 1.0F / 60);
        assert_camera_is_clear(vision, &chase, &hero);
        drawn_in += chase.reach < 0.9F;
    }
    return drawn_in;
}

static void the_camera_is_never_in_or_behind_a_wall_of_any_level(void **state)
{
    const Rules *rules = built_in_rules(state);
    const char *more = getenv("MUSTER_TRIALS");
    Vision *vision = vision_create(&(Briefing){.rules = rules});
    int32_t drawn_in = 0;
    for (uint64_t seed = 1; seed <= (more == NULL ? 3 : strtoull(more, NULL, 10)); seed++) {
        Random random = {.seed = seed};
        print_message("seed %" PRIu64 "\n", seed);
        for (Ref scene = 0; scene < (Ref)rules->scenarios_count; scene++)
            drawn_in += wander(vision, scene, &random);
    }
    assert_true(drawn_in > 500);
    vision_destroy(vision);
}

static void expect_numbers(const Rules *rules, const char *id, int32_t level, const char *words)
{
    const AbilityRules *ability = &rules->abilities[rules_find_ability(rules, id)];
    assert_string_equal(power_numbers(rules, ability, level).text, words);
}

static void powers_show_their_numbers_at_the_heros_level(void **state)
{
    const Rules *rules = built_in_rules(state);
    expect_numbers(rules, "fireball", 5, "30 fire damage, with a splash");
    expect_numbers(rules, "fire_shield", 3, "Absorbs 35 fire damage for 5 s");
    expect_numbers(rules, "fire_ray", 1, "3 fire damage every 0.2 s");
    expect_numbers(rules, "armageddon", 1, "12 fire damage every 0.1 s for 4 s");
    expect_numbers(rules, "iceball", 4, "17 ice damage · Slows to 1/4 for 1.75 s");
    expect_numbers(rules, "mass_ice_ball", 1, "5 × 8 ice damage · Slows to 1/4 for 1 s");
    expect_numbers(rules, "ice_age", 9, "Slows to 1/16 for 1.2 s");
}

static void the_tutorial_is_played_at_the_chosen_difficulty(void **state)
{
    const Rules *rules = built_in_rules(state);
    for (uint8_t level = 0; level < (uint8_t)AI_LEVEL_COUNT; level++) {
        const QuickMatch wish = {"dreams", .scenario = "lesson", .ai = (uint8_t)(level + 1)};
        MatchSetup setup;
        assert_true(game_wish_setup(&dreams_game, rules, &wish, 0, &setup, &(Error){0}));
        assert_int_equal(setup.seats[0].ai_level, level);
    }
}

static void a_text_names_the_controls_of_the_device_in_hand(void **state)
{
    static const char text[] = "{run}, {Space}, {1}, {5}, {6}, {0}, {left}, {right}";
    Sitter *s = couch_open(state, "meadow", 1);
    PlayerInput *input = s->r->ui->input;
    assert_string_equal(reverie_phrase(s->r, text).text,
                        "W A S D, Space, 1, 5, 6, 0, the left button, the right button");
    input->device = DEVICE_PAD;
    input->is_in_match = input->is_piloting = true;
    assert_string_equal(reverie_phrase(s->r, text).text,
                        "the left stick, A, LB, LB, RB, RB, LT, RT");
    couch_close(s);
}

static Vec3 feet_of(const Sitter *s)
{
    return vec3_of_xyz(couch_hero(s)->avatar.feet);
}

static void hold(Sitter *s, SDL_Scancode key, uint32_t ms)
{
    couch_key(s, key, true);
    couch_wait(s, ms);
    couch_key(s, key, false);
    couch_wait(s, 400);
}

static void the_keys_run_by_the_camera_and_a_paper_lets_go_of_them(void **state)
{
    Sitter *s = couch_open(state, "meadow", 1);
    assert_true(s->report.holds_pointer && s->r->chase.camera.eye.z > 80);
    assert_true(s->r->chase.camera.eye.z < 85 - CHASE_ROOM); /* The wall. */
    hold(s, SDL_SCANCODE_W, 500);
    assert_true(feet_of(s).z < 78 && fabsf(feet_of(s).x - 50) < 0.05F);
    couch_event(s, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = 628}});
    hold(s, SDL_SCANCODE_W, 500);
    assert_true(feet_of(s).x > 52);
    hold(s, SDL_SCANCODE_D, 500);
    assert_float_equal(feet_of(s).z, 80, 0.2F);
    TAP(s, SPACE);
    assert_true(feet_of(s).y > 0.3F);
    couch_event(s, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = 30}});
    couch_wait(s, 1000);
    assert_float_equal(s->r->chase.distance, 2, 0.01F);

    couch_key(s, SDL_SCANCODE_S, true);
    TAP(s, C);
    assert_true(s->r->leaf == LEAF_HERO && s->report.is_reading && !s->report.holds_pointer);
    couch_wait(s, 300);
    assert_int_equal(couch_hero(s)->avatar.run.x, 0);
    TAP(s, C);
    assert_true(s->r->leaf == LEAF_NONE && !s->report.is_reading && s->report.holds_pointer);
    couch_key(s, SDL_SCANCODE_LALT, true);
    assert_false(s->report.holds_pointer);
    couch_close(s);
}

static const SeenNightmare *foe_of(const Sitter *s)
{
    assert_int_equal(s->r->vision->nightmare_count, 1);
    return s->r->vision->nightmares;
}

static void each_button_throws_its_hands_power_at_what_the_crosshair_is_on(void **state)
{
    Sitter *s = couch_open(state, "meadow", 1);
    const Blows *blows = &s->r->blows;
    assert_string_equal(s->r->guidance.goal, "Fell it.");
    assert_true(s->r->scene->signs.has_goal);
    couch_aim(s, vec3_raised(foe_of(s)->feet, 1));
    assert_non_null(s->r->target.nightmare);
    couch_click(s, POINTER_RIGHT);
    COUCH_UNTIL(s, 2, blows->hit_s > 0);
    assert_true(blows->wounds[0].amount == 8 && blows->wounds[0].color == COLOR_ICE);

    /* Fire Earth lands at its feet, and not on the ground far behind. */
    TAP(s, 4);
    couch_aim(s, vec3_raised(foe_of(s)->feet, 1.5F));
    assert_true(glms_vec3_distance(s->r->scene->signs.aimed_at, foe_of(s)->feet) < 1);
    couch_click(s, POINTER_LEFT);
    assert_true(glms_vec3_distance(s->r->vision->spells[0].at, foe_of(s)->feet) < 1);
    couch_click(s, POINTER_LEFT);
    assert_string_equal(s->r->remarks.answer.text.text, "Fire Earth is ready in 10 s.");

    TAP(s, 5);
    couch_click(s, POINTER_LEFT);
    assert_contains(s->r->remarks.answer.text.text, "Aim it first");
    assert_int_equal(couch_hero(s)->mana.ready_tick[ARMAGEDDON], 0);
    couch_click(s, POINTER_RIGHT);
    assert_true(s->r->scene->signs.is_marked);
    couch_click(s, POINTER_LEFT);
    assert_int_not_equal(couch_hero(s)->mana.ready_tick[ARMAGEDDON], 0);
    couch_close(s);
}

static void harm_shows_where_it_came_from(void **state)
{
    Sitter *s = couch_open(state, "ambush", 1);
    const Blows *blows = &s->r->blows;
    COUCH_UNTIL(s, 15, blows->harm_count > 0);
    assert_float_equal(reverie_bearing(s->r, blows->harms[0].from), TURN / 4, 0.4F);
    assert_true(blows->hurt_s > 0 && blows->hit_s == 0 && blows->wounds[0].color == COLOR_HEALTH);
    couch_close(s);
}

static void shift_tap(Sitter *s, SDL_Scancode key)
{
    couch_key(s, SDL_SCANCODE_LSHIFT, true);
    couch_tap(s, key);
    couch_key(s, SDL_SCANCODE_LSHIFT, false);
}

static void slots_and_loadouts_are_arranged_even_while_the_dream_is_paused(void **state)
{
    Sitter *s = couch_open(state, "meadow", 1);
    const Outfit *outfit = &s->r->outfit;
    TAP(s, 3);
    TAP(s, 8);
    assert_true(couch_hero(s)->loadout.chosen[0] == 2 && couch_hero(s)->loadout.chosen[1] == 2);
    TAP(s, P);
    session_send(s->client->session, MESSAGE_PAUSE, &(Pause){true});
    COUCH_UNTIL(s, 2, play_is_paused(s->r->play));
    TAP(s, DOWN);
    TAP(s, 0);
    shift_tap(s, SDL_SCANCODE_F3);
    TAP(s, F2);
    assert_true(outfit->kept[1].quick[9] == FIRE_SHIELD && outfit->worn.quick[9] != FIRE_SHIELD);
    TAP(s, P);
    session_send(s->client->session, MESSAGE_PAUSE, &(Pause){false});
    couch_wait(s, 1000);
    assert_int_equal(couch_hero(s)->loadout.chosen[HAND_LEFT], 0);
    TAP(s, 2);
    TAP(s, F3);
    couch_wait(s, 500);
    assert_int_equal(couch_hero(s)->loadout.quick[9], FIRE_SHIELD);
    assert_true(couch_hero(s)->loadout.chosen[0] == 2 && couch_hero(s)->loadout.chosen[1] == 2);
    couch_close(s);
}

static void knock(Sitter *s)
{
    couch_run_to(s, 50, 73);
    TAP(s, E);
    assert_int_equal(s->r->leaf, LEAF_DOOR);
}

static void win_the_meadow(Sitter *s)
{
    knock(s);
    TAP(s, RETURN);
    COUCH_UNTIL(s, 3, s->r->vision->nightmare_count == 1);
    couch_button(s, POINTER_LEFT, true);
    for (int32_t i = 0; s->r->vision->nightmare_count > 0; i++) {
        assert_true(i < 100);
        couch_aim(s, vec3_raised(foe_of(s)->feet, 1));
    }
    couch_button(s, POINTER_LEFT, false);
    COUCH_UNTIL(s, 6, reverie_in_town(s->r));
}

static void a_door_asks_first_and_the_card_tells_what_the_dream_brought(void **state)
{
    Sitter *s = couch_open(state, "village", 1);
    Reverie *r = s->r;
    for (int32_t page = 0; page < 4; page++) {
        assert_int_equal(r->leaf, LEAF_INTRODUCTION);
        TAP(s, SPACE);
    }
    couch_click(s, POINTER_LEFT);
    assert_string_equal(r->remarks.answer.text.text, "Powers work only in dreams.");
    assert_string_equal(
        r->guidance.goal,
        "Use the mouse to look about, and W A S D to run to the marked door.\nNext: Meadow");
    assert_int_equal(r->scene->signs.doors_shut, 2);
    couch_run_to(s, 57, 80);
    TAP(s, E);
    TAP(s, RETURN);
    assert_true(r->leaf == LEAF_DOOR && r->vision->dream->door == REF_NONE);
    assert_string_equal(r->ui->tooltip.refusal.text, "It opens at level 5.");
    TAP(s, 3);
    TAP(s, ESCAPE);
    assert_true(r->leaf == LEAF_NONE && r->vision->dream->difficulty == AI_HARD);

    win_the_meadow(s);
    assert_true(r->awakening.seconds_left > 2 && r->level == 2 && r->scene->signs.doors_won == 1);
    assert_string_equal(awakening_words(&r->awakening).text, "+140 experience");
    assert_int_equal(dreams_client_game.xp_lost(r->play), 0);
    assert_string_equal(r->awakening.last_words, "Felled.");
    assert_float_equal(cosf(r->chase.heading), -1, 0.01F); /* With the door behind. */
    knock(s);
    TAP(s, E);
    COUCH_UNTIL(s, 3, s->report.offer.label != NULL);
    s->frame.takes_offer = true;
    couch_wait(s, 100);
    TAP(s, ESCAPE);
    assert_int_equal(r->act, ACT_PLAYING);
    TAP(s, G);
    TAP(s, Y);
    assert_string_equal(awakening_words(&r->awakening).text, "−40 experience");
    assert_int_equal(dreams_client_game.xp_lost(r->play), 40);
    assert_string_equal(r->awakening.last_words, "");
    couch_close(s);
}

static void a_save_is_overwritten_only_at_home_and_after_asking(void **state)
{
    Sitter *s = couch_open(state, "village", 1);
    Reverie *r = s->r;
    TAP(s, ESCAPE);
    win_the_meadow(s);
    couch_run_to(s, 40, 74);
    TAP(s, C);
    TAP(s, E);
    TAP(s, 2);
    TAP(s, K);
    assert_true(r->leaf == LEAF_SAVES && couch_save(s, 1) == NULL);
    TAP(s, ESCAPE);
    couch_run_to(s, 49, 80);
    TAP(s, E);
    TAP(s, 0);
    TAP(s, K);
    assert_true(couch_save(s, 9)->xp == 140 && couch_save(s, 9)->wins == 1);
    TAP(s, N);
    assert_int_equal(r->leaf, LEAF_OVERWRITE);
    TAP(s, ESCAPE);
    assert_true(r->leaf == LEAF_SAVES && couch_save(s, 9)->xp == 140);
    TAP(s, N);
    TAP(s, Y);
    assert_true(r->leaf == LEAF_INTRODUCTION && r->career->slot == 9 && r->career->xp == 0);
    TAP(s, ESCAPE);
    TAP(s, E);
    TAP(s, 1);
    TAP(s, L);
    assert_true(r->career->slot == 0 && r->level == 2 && couch_save(s, 9)->xp == 0);
    couch_close(s);
}

static void a_party_agrees_to_a_dream_and_revives_its_fallen(void **state)
{
    Sitter *ada = couch_open(state, "village", 2), *ben = ada + 1;
    TAP(ada, ESCAPE);
    knock(ada);
    TAP(ada, RETURN);
    assert_true(ada->r->leaf == LEAF_NONE && ben->r->leaf == LEAF_DOOR);
    TAP(ben, ESCAPE);
    assert_string_equal(ada->r->remarks.notices[0].text.text, "Ben would rather stay in the town.");
    TAP(ada, E);
    TAP(ada, RETURN);
    TAP(ada, G);
    assert_true(ben->r->leaf == LEAF_NONE && ben->r->vision->dream->door == REF_NONE);
    TAP(ada, E);
    TAP(ada, RETURN);
    TAP(ben, RETURN);
    couch_wait(ada, 2200);
    couch_run_to(ada, 36, 80);
    couch_run_to(ben, 36, 80);
    couch_aim(ben, vec3_of(20, 1, 80));
    couch_key(ben, SDL_SCANCODE_W, true);
    COUCH_UNTIL(ben, 5, couch_hero(ben)->is_down);
    couch_key(ben, SDL_SCANCODE_W, false);
    couch_wait(ada, 300);
    const Remark *notices = ada->r->remarks.notices;
    assert_string_equal(notices[0].text.text, "Ben is down.");
    couch_run_to(ada, ben->r->hero->feet.x + 1, ben->r->hero->feet.z);
    assert_true(ada->r->prompt.w > 0);
    hold(ada, SDL_SCANCODE_E, 2200);
    assert_false(couch_hero(ben)->is_down);
    assert_string_equal(notices[0].text.text, "Ben is up again.");
    assert_true(notices[1].seconds_left <= 0);

    TAP(ben, G);
    TAP(ben, Y);
    hold(ada, SDL_SCANCODE_E, 2200);
    assert_string_equal(notices[0].text.text, "Ben has given up.");
    assert_true(couch_hero(ben)->is_down && ada->r->prompt.w == 0);
    couch_close(ada);
}

static void a_watcher_follows_the_chosen_hero_and_steers_nobody(void **state)
{
    Sitter *ada = couch_open(state, "meadow", 2), *ben = ada + 1;
    Briefing briefing = *play_briefing(ada->r->play);
    briefing.seat = SEAT_NONE;
    couch_run_to(ben, 65, 75);
    TAP(ben, 3);
    Play *play = play_create_watched(&dreams_game, &briefing, play_view(ada->r->play));
    Reverie *r = dreams_client_game.open(
        &(GameScreenDesc){play, .ui = ada->desk->ui, .folder = ada->r->folder});
    play_set_time(play, view_tick(play_view(play)), 1);
    for (const Sitter *s = ada; s <= ben; s++) {
        desk_key(ada->desk, SDLK_p);
        const GameReport report =
            dreams_client_game.frame(r, &(GameFrame){.followed = s->r->seat, .deck_height = 80});
        assert_true(!report.holds_pointer && report.deck.h == 80 && r->leaf == LEAF_NONE);
        assert_true(glms_vec3_distance(r->chase.camera.eye, feet_of(s)) < 7);
        assert_int_equal(r->hero->row.hands[HAND_LEFT],
                         r->lore->powers[s == ben ? FIRE_RAY : FIREBALL]);
    }
    dreams_client_game.close(r);
    play_destroy(play);
    couch_close(ada);
}

static void a_key_does_not_overtake_the_click_before_it(void **state)
{
    (void)state;
    PlayerInput input = {.is_captured = true};
    const SDL_Event click = button_event(true, (Spot){0, 0});
    const SDL_Event key = {
        .key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.scancode = SDL_SCANCODE_1}};
    assert_true(input_take(&input, &key) && input_take(&input, &click));
    assert_false(input_take(&input, &key));
}

static void assert_layout_is_tidy(const Sitter *s)
{
    const ReverieLayout *layout = &s->r->layout;
    const Rect screen = s->desk->ui->canvas.screen;
    Rect parts[HERO_SLOTS + 10] = {
        layout->top_bar,  layout->minimap,  layout->keys,     layout->guide,      layout->rings[0],
        layout->rings[1], layout->hands[0], layout->hands[1], layout->experience, layout->effects};
    parts[9] = rect_around(rect_centre(parts[9]), 280, parts[9].h);
    memcpy(&parts[10], layout->slots, sizeof layout->slots);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_float_equal(rect_shared(parts[i], screen).w, parts[i].w, 0.01F);
        assert_float_equal(rect_shared(parts[i], screen).h, parts[i].h, 0.01F);
        for (size_t j = 0; j < i; j++)
            if (rects_overlap(parts[i], parts[j]))
                fail_msg("parts %zu and %zu overlap at a width of %g", i, j, screen.w);
    }
}

static void nothing_overlaps_or_leaves_a_window_of_any_size(void **state)
{
    Sitter *s = couch_open(state, "village", 1);
    TAP(s, ESCAPE);
    for (int32_t width = 360; width < 2000; width += 31) {
        s->desk->frame.width_px = width;
        s->desk->frame.height_px = 640;
        couch_event(s, NULL);
        assert_layout_is_tidy(s);
    }
    couch_close(s);
}

/* An atlas that is too small for one frame is drawn anew in each, and leaves things out. */
static void every_page_and_paper_settles_in_the_atlas_at_4k(void **state)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE,
                                        SDL_SCANCODE_SPACE, SDL_SCANCODE_C,     SDL_SCANCODE_P,
                                        SDL_SCANCODE_E};
    Sitter *s = couch_open(state, "village", 1);
    s->desk->frame.width_px = 3840;
    s->desk->frame.height_px = 2160;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Atlas *atlas = s->desk->ui->canvas.atlas;
        couch_tap(s, keys[i]);
        atlas_take_change(atlas);
        couch_event(s, NULL);
        const AtlasChange change = atlas_take_change(atlas);
        assert_in_range(change.bottom - change.top, 0, ATLAS_SIZE / 2);
    }
    couch_close(s);
}

/* A picture that filled the atlas or the canvas would flicker, or lack its last parts. */
static void every_picture_of_the_storybook_fits_at_4k(void **state)
{
    Desk *desk = *state;
    desk->frame.width_px = 3840;
    desk->frame.height_px = 2160;
    for (Picture picture = 0; picture < PICTURE_COUNT; picture++) {
        Canvas *canvas = &desk_frame(desk, NULL)->canvas;
        atlas_destroy(canvas->atlas);
        canvas->atlas = atlas_create(desk->fonts);
        draw_story_picture(canvas, (Rect){160, 40, 960, 480}, picture, &(Troupers){1, 2, 3, 4}, 3);
        assert_in_range(canvas->quad_count, 100, CANVAS_QUADS_MAX - 3000);
        assert_in_range(atlas_take_change(canvas->atlas).bottom, 0, ATLAS_SIZE * 3 / 4);
    }
}

static void poll_pad(Gamepad *pad, PlayerInput *input, Controls *controls, Chase *chase)
{
    for (int32_t i = 0; i < 6; i++) {
        gamepad_poll(pad, NULL, input, 0.02F);
        input_poll(input);
        controls_read(controls, input, &(Dreamer){0});
        controls_look(chase,
                      &(Ui){.input = input, .preferences.look_percent = 100, .seconds = 0.02F});
    }
}

static void a_gamepad_runs_looks_and_casts_and_points_at_a_paper(void **state)
{
    (void)state;
    Gamepad pad = {0};
    PlayerInput input = {.is_captured = true};
    Controls controls = {0};
    Chase chase = chase_start();
    SDL_Joystick *stick = desk_plug_in(&pad);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_RIGHTX, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MAX);
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 1);
    poll_pad(&pad, &input, &controls, &chase);
    assert_int_equal(controls.presses.held & HERO_BUTTONS, HERO_RIGHT | HERO_JUMP);
    assert_true(input.held[SDL_SCANCODE_W] && chase.heading > 0.2F);
    input_capture(&input, false);
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 0);
    poll_pad(&pad, &input, &controls, &chase);
    assert_false(input.held[SDL_SCANCODE_SPACE]);
    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, 1);
    poll_pad(&pad, &input, &controls, &chase);
    assert_int_equal(input.down, POINTER_LEFT);
    SDL_Quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(the_camera_is_never_in_or_behind_a_wall_of_any_level),
        TOWN_TEST(powers_show_their_numbers_at_the_heros_level),
        TOWN_TEST(the_keys_run_by_the_camera_and_a_paper_lets_go_of_them),
        TOWN_TEST(the_tutorial_is_played_at_the_chosen_difficulty),
        TOWN_TEST(a_text_names_the_controls_of_the_device_in_hand),
        TOWN_TEST(each_button_throws_its_hands_power_at_what_the_crosshair_is_on),
        TOWN_TEST(harm_shows_where_it_came_from),
        TOWN_TEST(slots_and_loadouts_are_arranged_even_while_the_dream_is_paused),
        TOWN_TEST(a_door_asks_first_and_the_card_tells_what_the_dream_brought),
        TOWN_TEST(a_save_is_overwritten_only_at_home_and_after_asking),
        TOWN_TEST(a_party_agrees_to_a_dream_and_revives_its_fallen),
        TOWN_TEST(a_watcher_follows_the_chosen_hero_and_steers_nobody),
        cmocka_unit_test(a_key_does_not_overtake_the_click_before_it),
        TOWN_TEST(nothing_overlaps_or_leaves_a_window_of_any_size),
        TOWN_TEST(every_page_and_paper_settles_in_the_atlas_at_4k),
        AT_A_DESK(every_picture_of_the_storybook_fits_at_4k),
        cmocka_unit_test(a_gamepad_runs_looks_and_casts_and_points_at_a_paper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
