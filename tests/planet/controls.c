/* Planet's screen: the keys and the mouse, the shop, the compass and the rest of the HUD. */
#include "client/core/play_feed.h"
#include "client/games/planet/screen.h"
#include "common/math/random.h"
#include "tests/planet/cockpit.h"

#define TAP(c, key) cockpit_tap(c, SDL_SCANCODE_##key)
#define KEY(c, key, down) cockpit_key(c, SDL_SCANCODE_##key, down)
#define HOME cockpit_point(110, 17)

static const Deal *deal_of(const Cockpit *c)
{
    return &c->v->shop.deals[c->v->shop.chosen];
}

static const Ghost *ghost_of(const Cockpit *c)
{
    return &c->v->scene->signs.ghost;
}

/* In a way that keeps clear of the first plant, wherever the robot began. */
static Cockpit *open_at_home(void **state, const char *scenario)
{
    Cockpit *c = cockpit_open(state, scenario);
    cockpit_run_to(c, cockpit_point(70, 9));
    cockpit_run_to(c, HOME);
    return c;
}

/* How the robot has moved while a key was held: to its right, upwards and ahead. */
static Vec3 moved_by(Cockpit *c, SDL_Scancode key)
{
    const Viewpoint from = c->v->viewpoint;
    const Vec3 up = glms_vec3_normalize(from.eye);
    cockpit_key(c, key, true);
    cockpit_wait(c, 400);
    const Vec3 way = glms_vec3_sub(c->v->viewpoint.eye, from.eye);
    cockpit_key(c, key, false);
    cockpit_wait(c, 250);
    return vec3_of(glms_vec3_dot(way, glms_vec3_cross(from.ahead, up)), glms_vec3_dot(way, up),
                   glms_vec3_dot(way, from.ahead));
}

static void wasd_moves_as_the_mouse_looks_shift_sprints_and_space_rises(void **state)
{
    Cockpit *c = open_at_home(state, "range");
    const Vec3 before = c->v->viewpoint.ahead;
    cockpit_frame(c, 2,
                  &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = 200, .yrel = -9999}});
    assert_float_equal(visor_bearing(c->v, before), -0.5F, 0.001F);
    assert_float_equal(c->v->scene->viewpoint.pitch, 1.5F, 0.001F);
    const Vec3 walk = moved_by(c, SDL_SCANCODE_W);
    assert_true(walk.z > 1 && fabsf(walk.x) < 0.05F);
    assert_true(moved_by(c, SDL_SCANCODE_S).z < -1);
    assert_true(moved_by(c, SDL_SCANCODE_D).x > 1);
    assert_true(moved_by(c, SDL_SCANCODE_A).x < -1);
    KEY(c, LSHIFT, true);
    assert_true(moved_by(c, SDL_SCANCODE_W).z > 1.2F * walk.z);
    KEY(c, LSHIFT, false);
    assert_true(moved_by(c, SDL_SCANCODE_SPACE).y > 1);

    KEY(c, W, true);
    c->is_under_dialog = true;
    cockpit_wait(c, 400);
    assert_true(xyz_length(c->v->robot->avatar.run) == 0);
}

static void a_click_between_two_gestures_fires_and_a_held_beam_is_counted(void **state)
{
    Cockpit *c = open_at_home(state, "range");
    const Blows *blows = &c->v->blows;
    cockpit_aim(c, planet_raised(cockpit_point(110, 38), 2));
    cockpit_click(c, POINTER_LEFT);
    assert_int_equal(blows->wound_count, 0);
    cockpit_run_to(c, cockpit_point(110, 26));
    cockpit_aim(c, planet_raised(cockpit_point(110, 38), 2));
    for (uint32_t i = 0; i < 4; i++) { /* Each takes 4 ms, and they begin all through a tick. */
        cockpit_frame(c, 4, NULL);
        cockpit_button(c, POINTER_LEFT, true);
        cockpit_button(c, POINTER_LEFT, false);
        COCKPIT_UNTIL(c, 1, (c->v->self->row.doing & DOING_FIRING) != 0);
        cockpit_wait(c, 200);
    }
    const EntityRow *row = visor_aimed_row(c->v);
    assert_true(row->health < 30 && (row->state & STATE_POWERED) == 0);
    cockpit_button(c, POINTER_LEFT, true);
    COCKPIT_UNTIL(c, 3, blows->kill_s > 0);
    assert_true(blows->wounds[blows->wound_count - 1].amount > 15);
    assert_string_equal(c->v->remarks.notices[0].text.text, "You destroyed their Post.");
    cockpit_button(c, POINTER_MIDDLE, true);
    assert_in_range(visor_distance(c->v, planet_vec3(c->report.ping)), 10, 60);
}

static void an_enemy_far_out_of_range_is_still_under_the_crosshair(void **state)
{
    Cockpit *c = cockpit_open(state, "range");
    cockpit_aim(c, planet_raised(cockpit_point(110, 38), 3));
    assert_non_null(visor_aimed_row(c->v));
    assert_string_equal(visor_unit(c->v, visor_aimed_row(c->v))->name, "Post");
    assert_true(c->v->sighting->aimed.distance > 30);
}

static void e_switches_and_a_right_click_or_escape_steps_back(void **state)
{
    Cockpit *c = open_at_home(state, "range");
    const PlanetSigns *signs = &c->v->scene->signs;
    cockpit_aim(c, cockpit_point(110, 23));
    assert_true(!signs->is_building && signs->ghost.unit == REF_NONE);
    KEY(c, E, true);
    assert_true(signs->is_building &&
                signs->ghost.unit == planet_ware(c->v->rules, PURPOSE_GATHER));
    KEY(c, E, false);
    cockpit_button(c, POINTER_LEFT, true);
    cockpit_wait(c, 100);
    assert_int_equal(c->v->self->row.doing & DOING_FIRING, 0);
    assert_true(c->v->shop.refused_s > 0 && deal_of(c)->refusal == REFUSAL_NO_DEPOSIT);
    cockpit_button(c, POINTER_LEFT, false);
    TAP(c, E);
    assert_false(signs->is_building);
    TAP(c, 5);
    cockpit_button(c, POINTER_RIGHT, true);
    assert_false(signs->is_building);
    cockpit_button(c, POINTER_RIGHT, false);

    TAP(c, E);
    cockpit_click(c, POINTER_LEFT);
    assert_int_not_equal(signs->mark, PLACE_NONE);
    for (int32_t step = 0; step < 3; step++) {
        KEY(c, ESCAPE, true);
        assert_true(signs->mark == PLACE_NONE && signs->is_building == (step == 0));
        assert_int_equal(c->report.dialog, step == 2 ? DIALOG_MENU : DIALOG_NONE);
        KEY(c, ESCAPE, false);
    }
}

static void expect_refusal(Cockpit *c, Vec3 point, const char *words)
{
    cockpit_aim(c, point);
    assert_true(ghost_of(c)->unit != REF_NONE && !ghost_of(c)->is_allowed);
    assert_string_equal(visor_refusal_words(c->v, deal_of(c)).text, words);
}

static void a_ghost_is_faint_with_the_reason_where_it_cannot_be_built(void **state)
{
    Cockpit *c = open_at_home(state, "range");
    TAP(c, 4);
    expect_refusal(c, cockpit_point(100, 34), "That is too far away.");
    expect_refusal(c, cockpit_point(110, 29), "There is no power there.");
    expect_refusal(c, cockpit_point(110, 9), "Something is in the way.");
    expect_refusal(c, cockpit_point(110, 18), "You are in the way. Step back.");
    cockpit_wheel(c, 0.5F);
    assert_int_equal(c->v->shop.chosen, 3);
    cockpit_wheel(c, 0.5F);
    const uint32_t ore = c->v->treasury->stock.of[RESOURCE_BUILD];
    expect_refusal(c, cockpit_point(125, 15),
                   phrase("Your team needs %u more Ore.", 2000 - ore).text);
    cockpit_click(c, POINTER_LEFT);
    assert_int_equal(c->v->treasury->buildings, 1);
    cockpit_aim(c, planet_raised(cockpit_point(110, 30), 20));
    assert_int_equal(ghost_of(c)->unit, REF_NONE);
    assert_string_equal(visor_refusal_words(c->v, deal_of(c)).text, "Aim at the ground.");

    visor_send(c->v, (Command){.kind = PLANET_LEAVE});
    cockpit_wait(c, 300);
    assert_string_equal(c->v->remarks.answer.text.text, refusal_text(REFUSAL_NOT_RIDING));
}

static void a_click_builds_and_the_building_then_sells_its_upgrades(void **state)
{
    Cockpit *c = open_at_home(state, "range");
    const Shop *shop = &c->v->shop;
    TAP(c, 2);
    cockpit_aim(c, planet_raised(cockpit_point(150, 16.8F), 1.2F));
    assert_true(ghost_of(c)->is_allowed);
    assert_int_equal(ghost_of(c)->place, c->v->sighting->globe->deposits[0].row.place);
    cockpit_button(c, POINTER_LEFT, true);
    cockpit_button(c, POINTER_LEFT, false);
    COCKPIT_UNTIL(c, 1, shop->seller != NULL);
    cockpit_click(c, POINTER_LEFT);
    assert_true(shop->seller->grade == 0 && ghost_of(c)->unit == REF_NONE);
    assert_int_equal(c->v->scene->signs.chosen, c->v->sighting->aimed.impact.building);

    assert_string_equal(visor_deal_words(c->v, deal_of(c)).text, "Yield  2 → 2.5/s");
    cockpit_click(c, POINTER_LEFT);
    assert_string_equal(visor_deal_words(c->v, deal_of(c)).text, "Yield  2.5 → 3/s");
    TAP(c, 3);
    cockpit_click(c, POINTER_LEFT);
    assert_int_equal(c->v->robot->levels[STAT_THRIFT - STAT_LIFE], 1);
    assert_string_equal(visor_deal_words(c->v, deal_of(c)).text, "Thrift  110%");
    assert_int_equal(deal_of(c)->refusal, REFUSAL_HIGHEST_LEVEL);
    TAP(c, PERIOD);
    assert_true(deal_of(c)->command.kind == PLANET_REPAIR &&
                deal_of(c)->refusal == REFUSAL_UNDAMAGED);
    cockpit_wheel(c, -1);
    assert_int_equal(shop->chosen, 0);
}

static uint32_t pave_to(Cockpit *c, Vec3 end)
{
    const uint32_t before = c->v->treasury->buildings;
    cockpit_aim(c, end);
    const uint32_t plans = c->v->shop.survey.plans, tiles = (uint32_t)ghost_of(c)->road->count;
    cockpit_wait(c, 300);
    assert_int_equal(c->v->shop.survey.plans, plans);
    assert_int_equal(deal_of(c)->price.of[RESOURCE_BUILD], 7 * tiles);
    assert_string_equal(visor_deal_words(c->v, deal_of(c)).text,
                        phrase("Lay %u tiles", tiles).text);
    cockpit_click(c, POINTER_LEFT);
    assert_int_equal(c->v->treasury->buildings, before + tiles);
    return tiles;
}

static void a_road_takes_two_clicks_and_a_tile_offers_to_go_on_or_to_improve(void **state)
{
    Cockpit *c = open_at_home(state, "range");
    TAP(c, 5);
    cockpit_aim(c, cockpit_point(110, 13));
    cockpit_click(c, POINTER_LEFT);
    assert_int_equal(c->v->treasury->buildings, 1);
    assert_in_range(pave_to(c, cockpit_point(110, 24)), 4, 6);

    assert_string_equal(visor_deal_words(c->v, deal_of(c)).text, "Go on from this tile");
    TAP(c, 2);
    cockpit_click(c, POINTER_LEFT);
    assert_int_equal(grade_level(c->v->shop.seller->grade, STAT_RANGE), 1);
    TAP(c, 1);
    cockpit_click(c, POINTER_LEFT);
    assert_in_range(pave_to(c, cockpit_point(85, 23)), 3, 5);
}

static void f_boards_and_leaves_a_rover_and_q_changes_seats(void **state)
{
    Cockpit *c = open_at_home(state, "range");
    TAP(c, F);
    assert_string_equal(c->v->remarks.answer.text.text, "None of your team's vehicles is near.");
    TAP(c, 6);
    cockpit_aim(c, cockpit_point(120, 19));
    const Vec3 promised = c->v->scene->signs.ghost.facing;
    cockpit_click(c, POINTER_LEFT);
    const Vec3 delivered = c->v->sighting->aimed.body->facing;
    assert_float_equal(visor_bearing(c->v, delivered), visor_bearing(c->v, promised), 0.1F);
    assert_false(c->v->shop.is_open);
    TAP(c, E);
    assert_true(c->v->prompt.w > 0 && c->v->shop.count == 1 &&
                deal_of(c)->command.kind == PLANET_REPAIR);
    const Vec3 ahead = c->v->viewpoint.ahead;
    TAP(c, F);
    COCKPIT_UNTIL(c, 1, c->v->robot->ride == RIDE_DRIVER);
    assert_float_equal(visor_bearing(c->v, ahead), 0, 0.01F);
    cockpit_click(c, POINTER_LEFT);
    assert_non_null(strstr(c->v->remarks.answer.text.text, "cannot fire"));
    TAP(c, Q);
    COCKPIT_UNTIL(c, 1, c->v->robot->ride == RIDE_GUNNER);
    cockpit_click(c, POINTER_LEFT);
    TAP(c, Q);
    COCKPIT_UNTIL(c, 1, strstr(c->v->remarks.answer.text.text, "after firing") != NULL);
    TAP(c, F);
    COCKPIT_UNTIL(c, 1, c->v->robot->ride == RIDE_NONE);
    assert_float_equal(visor_bearing(c->v, ahead), 0, 0.01F);
}

static void harm_shows_where_it_comes_from_and_death_what_it_cost(void **state)
{
    Cockpit *c = open_at_home(state, "ambush");
    const Blows *blows = &c->v->blows;
    TAP(c, E);
    cockpit_run_to(c, cockpit_point(110, 10));
    cockpit_aim(c, planet_raised(cockpit_point(0, 0), 2));
    TAP(c, 4);
    cockpit_click(c, POINTER_LEFT);
    cockpit_run_to(c, cockpit_point(110, 29));
    COCKPIT_UNTIL(c, 1, blows->harm_count > 0);
    cockpit_aim(c, cockpit_point(200, 29));
    assert_float_equal(fabsf(visor_bearing(c->v, blows->harms[0].from)), 3 * TURN / 8, 0.4F);
    COCKPIT_UNTIL(c, 4, c->v->remarks.notices[0].seconds_left > 0);
    assert_string_equal(c->v->remarks.notices[0].text.text,
                        "Their Gun destroyed you. You lost your upgrades.");
    assert_true(blows->harms[0].seconds_left == 0);
}

static void the_menu_offers_a_restart_at_the_pole(void **state)
{
    Cockpit *c = open_at_home(state, "range");
    const ViewId life = c->v->self->id;
    assert_string_equal(c->report.offer.label, "Restart at the pole");
    assert_true(visor_distance(c->v, cockpit_point(0, 0)) > 15);
    c->frame.takes_offer = true;
    cockpit_frame(c, 2, NULL);
    c->frame.takes_offer = false;
    COCKPIT_UNTIL(c, 1, c->v->self->id != life);
    assert_true(visor_distance(c->v, cockpit_point(0, 0)) < 10);
    COCKPIT_UNTIL(c, 1, c->v->remarks.notices[0].seconds_left > 0);
    assert_string_equal(c->v->remarks.notices[0].text.text,
                        "You were destroyed. You are back at your pole.");
}

static void a_plant_under_attack_is_told_of_and_a_click_repairs_it(void **state)
{
    Cockpit *c = open_at_home(state, "nuisance");
    const Shop *shop = &c->v->shop;
    TAP(c, 1);
    cockpit_aim(c, cockpit_point(110, 29));
    cockpit_click(c, POINTER_LEFT);
    COCKPIT_UNTIL(c, 2, c->v->remarks.notices[0].seconds_left > 0);
    assert_string_equal(c->v->remarks.notices[0].text.text, "A power plant is under attack.");
    assert_true(visor_is_under_attack(c->v, shop->building));
    cockpit_wheel(c, 1);
    assert_int_equal(deal_of(c)->refusal, REFUSAL_UNDER_FIRE);

    cockpit_click(c, POINTER_RIGHT);
    cockpit_run_to(c, cockpit_point(125, 34));
    for (int32_t i = 0; i < c->v->sighting->globe->extent; i++) {
        const Building *building = &c->v->sighting->globe->buildings[i];
        if (building->id != VIEW_ID_NONE &&
            building_rules(c->v->sighting->globe, building)->purpose == PURPOSE_SHOOT)
            cockpit_aim(c, planet_raised(vec3_of_xyz(building->foot), 3));
    }
    cockpit_button(c, POINTER_LEFT, true);
    COCKPIT_UNTIL(c, 3, c->v->blows.kill_s > 0);
    cockpit_button(c, POINTER_LEFT, false);
    TAP(c, E);
    cockpit_aim(c, planet_raised(cockpit_point(110, 29), 1));
    COCKPIT_UNTIL(c, 1, deal_of(c)->refusal == REFUSAL_NONE);
    assert_true(deal_of(c)->command.kind == PLANET_REPAIR && price_total(deal_of(c)->price) > 0);
    cockpit_click(c, POINTER_LEFT);
    assert_int_equal(shop->seller->health, shop->seller->health_max);
}

static void a_match_against_the_ai_has_the_side_size_and_time_that_were_chosen(void **state)
{
    const Cockpit *c =
        cockpit_play(state, &(QuickMatch){"planet", .players = 6, .minutes = 20, .side = 2});
    const Briefing *briefing = play_briefing(c->v->play);
    const MatchSetup *setup = briefing->setup;
    assert_true(setup->seats_count == 6 && setup->minutes == 20 &&
                setup->seats[briefing->seat].team == 1);
    for (Seat seat = 0; seat < 6; seat++)
        assert_true(setup->seats[seat].team == seat % 2 &&
                    setup->seats[seat].ai == (seat != briefing->seat));
}

/* A step along the needle brings the pole nearer by all of its length. */
static void the_compass_points_to_the_north_pole_from_anywhere(void **state)
{
    (void)state;
    Visor *v = memory_zeroed(1, sizeof *v);
    const Vec3 pole = vec3_of_xyz(planet_pole(0));
    Random random = {.seed = 12};
    print_message("seed 12\n");
    for (int32_t i = 0; i < 500; i++) {
        const Xyz up = sphere_up_at(random_between(&random, 1000, FINE_TURN / 2 - 1000),
                                    random_between(&random, 0, FINE_TURN));
        const Vec3 eye = glms_vec3_scale(vec3_of_direction(up), planet_metres);
        const Vec3 ahead = vec3_of_direction(
            sphere_facing(up, sphere_north(up), random_between(&random, 0, FINE_TURN), 0));
        const Vec3 right = glms_vec3_cross(ahead, vec3_of_direction(up));
        v->viewpoint = (Viewpoint){.eye = eye, .ahead = ahead};
        const Spot plot = visor_compass_plot(v, pole);
        const float distance = visor_distance(v, pole), out = hypotf(plot.x, plot.y);
        assert_true(out <= 1);
        v->viewpoint.eye =
            vec3_along(vec3_along(eye, ahead, -2 * plot.y / out), right, 2 * plot.x / out);
        assert_float_equal(distance - visor_distance(v, pole), 2, 0.02F);
    }
    free(v);
}

static void assert_layout_is_tidy(const Visor *v)
{
    const VisorLayout *l = &v->layout;
    const Rect screen = v->ui->canvas.screen;
    const Rect parts[] = {l->top_bar,       l->compass,
                          l->teams[0],      l->teams[1],
                          l->guide,         l->life,
                          l->stamina,       l->upgrades,
                          l->keys,          l->wares,
                          l->verdict,       l->prompt,
                          v->report.deck,   v->report.roster,
                          v->report.banner, rect_around(rect_centre(screen), 40, 40)};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        assert_float_equal(rect_shared(parts[i], screen).w, parts[i].w, 0.01F);
        assert_float_equal(rect_shared(parts[i], screen).h, parts[i].h, 0.01F);
        for (size_t j = 0; j < i; j++)
            if (parts[i].h > 0 && parts[j].h > 0 && rects_overlap(parts[i], parts[j]))
                fail_msg("parts %zu and %zu overlap at %g by %g", i, j, screen.w, screen.h);
    }
}

static void nothing_overlaps_or_leaves_a_window_of_any_size(void **state)
{
    Cockpit *c = cockpit_open(state, "range");
    Visor *v = c->v;
    for (int32_t i = 0; i < 3; i++) {
        v->shop.is_open = i == 1;
        v->is_watching = i == 2;
        v->frame.deck_height = 84;
        for (int32_t width = 360; width <= 3840; width += 29)
            for (int32_t height = 640; height <= 2160; height += 76) {
                canvas_begin(&v->ui->canvas, width, height, 1);
                visor_lay_out(v);
                assert_layout_is_tidy(v);
            }
    }
    v->is_watching = false;

    /* An atlas that is too small for one frame is drawn anew in each, and leaves things out. */
    c->desk->frame.width_px = 3840;
    c->desk->frame.height_px = 2160;
    TAP(c, E);
    atlas_take_change(v->ui->canvas.atlas);
    cockpit_frame(c, 2, NULL);
    const AtlasChange change = atlas_take_change(v->ui->canvas.atlas);
    assert_in_range(change.bottom - change.top, 0, ATLAS_SIZE / 2);
    assert_in_range(v->ui->canvas.quad_count, 100, CANVAS_QUADS_MAX / 4);
}

static void a_watcher_looks_from_behind_from_the_eyes_and_from_above(void **state)
{
    Cockpit *c = cockpit_open(state, "range");
    Briefing briefing = *play_briefing(c->v->play);
    briefing.seat = SEAT_NONE;
    Play *play = play_create_watched(&planet_game, &briefing, play_view(c->v->play));
    Visor *v = planet_client_game.open(&(GameScreenDesc){play, .ui = c->desk->ui});
    const Viewpoint *view = &v->scene->viewpoint;
    static const float apart[][2] = {{3, 7}, {0, 0.1F}, {100, 200}, {3, 7}};
    play_set_time(play, view_tick(play_view(play)), 1);
    for (uint32_t i = 0; i < COUNT_OF(apart); i++) {
        desk_key(c->desk, i == 1 || i == 2 ? SDLK_v : SDLK_m);
        const GameReport report =
            planet_client_game.frame(v, &(GameFrame){.follows = i / 3, .deck_height = 80});
        const float distance = glms_vec3_distance(view->eye, c->v->viewpoint.eye);
        assert_true(distance >= apart[i][0] && distance < apart[i][1]);
        assert_int_equal(view->inside, i == 1 ? 0 : SEAT_NONE);
        assert_true(!report.holds_pointer && report.deck.h == 80);
    }
    planet_client_game.close(v);
    play_destroy(play);
}

static void a_gamepad_has_buttons_to_sprint_board_change_seats_and_ping(void **state)
{
    (void)state;
    static const SDL_GameControllerButton buttons[] = {
        SDL_CONTROLLER_BUTTON_LEFTSTICK, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_RIGHTSTICK};
    Gamepad pad = {0};
    PlayerInput input = {.is_captured = true};
    SDL_Joystick *stick = desk_plug_in(&pad);
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        SDL_JoystickSetVirtualButton(stick, buttons[i], 1);
    for (int32_t frame = 0; frame < 10; frame++) {
        gamepad_poll(&pad, NULL, &input, 0.02F);
        input_poll(&input);
    }
    assert_true(input.held[SDL_SCANCODE_LSHIFT] && input.held[SDL_SCANCODE_F] &&
                input.held[SDL_SCANCODE_Q]);
    assert_int_equal(input.buttons, SDL_BUTTON_MMASK);
    SDL_Quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COCKPIT_TEST(wasd_moves_as_the_mouse_looks_shift_sprints_and_space_rises),
        COCKPIT_TEST(a_click_between_two_gestures_fires_and_a_held_beam_is_counted),
        COCKPIT_TEST(an_enemy_far_out_of_range_is_still_under_the_crosshair),
        COCKPIT_TEST(e_switches_and_a_right_click_or_escape_steps_back),
        COCKPIT_TEST(a_ghost_is_faint_with_the_reason_where_it_cannot_be_built),
        COCKPIT_TEST(a_click_builds_and_the_building_then_sells_its_upgrades),
        COCKPIT_TEST(a_road_takes_two_clicks_and_a_tile_offers_to_go_on_or_to_improve),
        COCKPIT_TEST(f_boards_and_leaves_a_rover_and_q_changes_seats),
        COCKPIT_TEST(harm_shows_where_it_comes_from_and_death_what_it_cost),
        COCKPIT_TEST(the_menu_offers_a_restart_at_the_pole),
        COCKPIT_TEST(a_plant_under_attack_is_told_of_and_a_click_repairs_it),
        COCKPIT_TEST(a_match_against_the_ai_has_the_side_size_and_time_that_were_chosen),
        cmocka_unit_test(the_compass_points_to_the_north_pole_from_anywhere),
        COCKPIT_TEST(nothing_overlaps_or_leaves_a_window_of_any_size),
        COCKPIT_TEST(a_watcher_looks_from_behind_from_the_eyes_and_from_above),
        cmocka_unit_test(a_gamepad_has_buttons_to_sprint_board_change_seats_and_ping),
    };
    return cmocka_run_group_tests(tests, cockpit_set_up, cockpit_tear_down);
}
