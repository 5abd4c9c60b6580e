/* What Planet's robots, buildings, beams and ghosts look like, judged by their pixels. */
#include <epoxy/gl.h>

#include "client/games/planet/scene/things/diorama.h"
#include "server/games/rulebook.h"
#include "tests/match/rulebook.h"
#include "tests/planet/things_studio.h"

enum { SEED = 41 };

static const UnitRules *unit_of(const Showroom *room, const EntityRow *row)
{
    return &room->briefing.rules->units[row->unit];
}

static void each_building_has_its_own_outline_even_at_one_size(void **state)
{
    Studio *studio = *state;
    for (Purpose purpose = PURPOSE_POWER; purpose < PURPOSE_COUNT; purpose++) {
        Showroom *room = studio_begin(studio);
        const UnitRules *unit = unit_of(room, showroom_build(room, purpose, 0, 0, 12));
        const float high = unit_metres_high(unit);
        studio_look_at(room, point_above(showroom_ground(room, 0, 12), high / 2), fmaxf(high, 3));
        assert_in_range(print_painted(studio_take(studio, purpose, 0)), 300, PIXELS / 2);
        for (Purpose other = PURPOSE_POWER; other < purpose; other++)
            assert_in_range(outlines_differ(&studio->prints[purpose], &studio->prints[other]), 30,
                            100);
    }
}

static void what_never_turns_of_a_building_fills_its_girth(void **state)
{
    const Rules *rules = studio_begin(*state)->briefing.rules;
    for (Purpose purpose = PURPOSE_POWER; purpose < PURPOSE_HIGHWAY; purpose++) {
        const UnitRules *unit = &rules->units[planet_ware(rules, purpose)];
        const Figure *figure = &rules->figures[unit->figure];
        Mesh mesh = mesh_carve(figure, DETAIL_FAR, 5);
        const MeshVertex *vertices = mesh.vertices.items;
        float widest = 0;
        for (uint32_t i = 0; i < mesh.vertices.count; i++)
            if (vertices[i].limb == LIMB_FIXED)
                widest = fmaxf(widest, hypotf(vertices[i].position.x, vertices[i].position.z));
        mesh_free(&mesh);
        const float metres = widest * unit_metres_high(unit) / figure_measures(figure).height;
        assert_in_range(lroundf(100 * metres / unit_metres_round(unit)), 90, 110);
    }
}

/* From far above, and near the planet's edge, where the picture's up is far from their own. */
static void figures_are_upright_anywhere(void **state)
{
    Showroom *room = ((Studio *)*state)->room;
    Random random = {SEED, 0};
    print_message("seed %d\n", SEED);
    for (int32_t i = 0; i < 16; i++) {
        const int32_t degrees = i < 4 ? i / 2 * 180 : random_between(&random, 0, 180);
        showroom_begin(
            room, vec3_of_direction(sphere_up_at(
                      fine_of_degrees(degrees), fine_of_degrees(random_between(&random, 0, 359)))));
        const Vec3 way =
            glms_vec3_scale(vec3_heading(glm_rad((float)random_between(&random, 0, 359))), 125);
        const Vec3 foot = showroom_ground(room, way.x, way.z);
        const EntityRow *row = i % 2
                                   ? showroom_build(room, PURPOSE_SHOOT, 0, way.x, way.z)
                                   : &showroom_stand(room, PURPOSE_ROBOT, 1, way.x, way.z)->entity;
        const float high = unit_metres_high(unit_of(room, row));
        room->viewpoint.eye = point_above(room->viewpoint.eye, 200);
        studio_look_at(room, point_above(foot, high / 2), high);
        const Print *print = studio_take(*state, 0, 0);
        for (int32_t tenths = 4; tenths < 9; tenths += 2)
            assert_true(
                is_painted(pixel_at(print, room, point_above(foot, high * (float)tenths / 10))));
        assert_false(is_painted(pixel_at(print, room, point_above(foot, 1.1F * high))));
    }
}

static void what_is_too_small_to_draw_is_a_dot_of_its_teams_colour(void **state)
{
    Showroom *room = studio_begin(*state);
    showroom_stand(room, PURPOSE_ROBOT, 1, 30, 0);
    showroom_build(room, PURPOSE_HEAL, 0, -30, 0);
    room->viewpoint.eye = point_above(room->viewpoint.eye, 200);
    room->viewpoint.pitch = -1.5F;
    const Print *print = studio_take(*state, 0, 0);
    assert_in_range(pixel_at(print, room, showroom_ground(room, 30, 0))[0], 200, 255);
    assert_in_range(pixel_at(print, room, showroom_ground(room, -30, 0))[2], 200, 255);
}

static void a_robot_in_the_air_has_a_shadow_on_the_ground_below(void **state)
{
    Showroom *room = studio_begin(*state);
    SeenBody *robot = showroom_stand(room, PURPOSE_ROBOT, 1, 1, 4);
    const Vec3 ground = robot->feet;
    robot->feet = point_above(ground, 1.5F);
    assert_in_range(pixel_at(studio_take(*state, 0, 0), room, ground)[1], 0, grey[1] * 8 / 10);
}

static void a_robot_strides_aims_and_rises_on_a_flame(void **state)
{
    Showroom *room = studio_begin(*state);
    SeenBody *robot = showroom_stand(room, PURPOSE_ROBOT, 0, 0, 4);
    const Vec3 right = glms_vec3_cross(room->ahead, room->up);
    const Vec3 above = vec3_along(point_above(robot->feet, 1.45F), right, 0.45F);
    const Vec3 flame = vec3_along(point_above(robot->feet, 0.2F), right, -0.33F);
    robot->facing = right;
    robot->speed = glms_vec3_scale(right, 6);
    const Print *before = studio_take(*state, 0, 0);
    assert_in_range(outlines_differ(before, studio_take(*state, 1, 0.11F)), 10, 100);
    robot->speed = glms_vec3_zero();
    assert_false(is_painted(pixel_at(studio_take(*state, 0, 1), room, above)));
    robot->facing = glms_vec3_normalize(vec3_along(right, room->up, 1));
    assert_in_range(pixel_at(studio_take(*state, 0, 1), room, flame)[0], 0, grey[0]);
    robot->row.doing = DOING_FIRING;
    robot->beam_end = robot->feet;
    assert_true(is_painted(pixel_at(studio_take(*state, 0, 1), room, above)));
    robot->facing = right;
    robot->row.doing = DOING_FLYING | DOING_RISING;
    assert_in_range(pixel_at(studio_take(*state, 0, 1), room, flame)[0], 200, 255);
}

static void riders_have_a_seat_each(void **state)
{
    Showroom *room = studio_begin(*state);
    SeenBody *rover = showroom_stand(room, PURPOSE_VEHICLE, 0, 0, 6);
    rover->facing = glms_vec3_cross(room->ahead, room->up);
    const Vec3 heads[RIDE_COUNT] = {
        [RIDE_DRIVER] = vec3_along(point_above(rover->feet, 1.7F), rover->facing, 0.3F),
        [RIDE_GUNNER] = vec3_along(point_above(rover->feet, 2.25F), rover->facing, -0.75F)};
    for (Ride ride = RIDE_DRIVER; ride < RIDE_COUNT; ride++) {
        assert_false(is_painted(pixel_at(studio_take(*state, 0, 0), room, heads[ride])));
        showroom_seat(showroom_stand(room, PURPOSE_ROBOT, 0, 0, 0), rover, ride);
        assert_true(is_painted(pixel_at(studio_take(*state, 0, 0), room, heads[ride])));
    }
}

static void a_road_has_no_gap_along_its_edges(void **state)
{
    Showroom *room = studio_begin(*state);
    for (int32_t i = 0; i < 5; i++)
        showroom_build(room, PURPOSE_HIGHWAY, 0, 3 * (float)i - 6, 10);
    room->viewpoint.eye = point_above(room->viewpoint.eye, 12);
    studio_look_at(room, showroom_ground(room, 0, 10), 12);
    const Print *print = studio_take(*state, 0, 0);
    for (int32_t decimetres = -60; decimetres <= 60; decimetres += 3)
        for (int32_t side = -1; side <= 1; side++)
            assert_true(is_painted(
                pixel_at(print, room,
                         showroom_ground(room, (float)decimetres / 10, 10 + 1.5F * (float)side))));
}

/* The percent of the grey that shows at a point. */
static int32_t transparency(Studio *studio, Vec3 point)
{
    studio->room->grey = 1;
    const int32_t light = pixel_at(studio_take(studio, 0, 0), studio->room, point)[2];
    studio->room->grey = 0;
    const int32_t dark = pixel_at(studio_take(studio, 0, 0), studio->room, point)[2];
    studio->room->grey = (float)grey[2] / 255;
    return 100 * (light - dark) / 255;
}

static void a_ghost_is_translucent_and_faint_and_red_when_refused(void **state)
{
    Showroom *room = studio_begin(*state);
    const Vec3 wall = point_above(showroom_ground(room, 0, 9), 2.9F);
    room->signs.ghost = (Ghost){planet_ware(room->briefing.rules, PURPOSE_SHOOT),
                                showroom_place(room, 0, 9), true, .road = NULL};
    assert_in_range(transparency(*state, wall), 15, 35);
    const Vec3 allowed = tint_of(studio_take(*state, 0, 0));
    assert_true(allowed.g > allowed.r);
    room->signs.ghost.is_allowed = false;
    assert_in_range(transparency(*state, wall), 60, 85);
    const Vec3 refused = tint_of(studio_take(*state, 0, 0));
    assert_true(refused.r > 2 * fmaxf(fabsf(refused.g), fabsf(refused.b)));
}

static void a_ghost_of_a_road_is_all_its_tiles(void **state)
{
    Showroom *room = studio_begin(*state);
    Road road = {.count = 4};
    for (int32_t i = 0; i < road.count; i++)
        road.tiles[i] = showroom_place(room, 3 * (float)i - 4.5F, 6);
    room->signs.ghost = (Ghost){planet_ware(room->briefing.rules, PURPOSE_HIGHWAY),
                                showroom_place(room, 0, 12), true, .road = &road};
    const Print *print = studio_take(*state, 0, 0);
    for (int32_t i = 0; i < road.count; i++)
        assert_true(is_painted(pixel_at(print, room, place_foot(road.tiles[i]))));
    assert_false(is_painted(pixel_at(print, room, showroom_ground(room, 0, 12))));
}

static void the_own_beam_runs_from_beside_the_camera_to_the_crosshair(void **state)
{
    Showroom *room = studio_begin(*state);
    SeenBody *own = showroom_enter(room);
    room->viewpoint.pitch = 0.3F;
    const Print *idle = studio_take(*state, 0, 1);
    own->row.doing = DOING_FIRING;
    /* The hands have moved the crosshair since the sighting was made. */
    own->beam_end = vec3_along(room->viewpoint.eye, room->ahead, 20);
    const Print *firing = studio_take(*state, 1, 0);
    for (int32_t right = 0; right < WIDE / 8; right++) {
        int32_t lit = 0;
        for (int32_t down = right / 4; down <= right + 1; down++) {
            const int32_t i = (HIGH / 2 - 1 - down) * WIDE + WIDE / 2 + right;
            lit += pixel_contrast(firing->pixels[i], idle->pixels[i]) > 60;
        }
        assert_in_range(lit, 1, 12);
    }
    for (int32_t i = 0; i < PIXELS; i++)
        if (i % WIDE < WIDE / 2 - 3 || i / WIDE > HIGH / 2 + 3)
            assert_false(is_painted(firing->pixels[i]));
}

static void a_beam_is_in_its_teams_colour_and_brighter_on_an_enemy(void **state)
{
    for (Team team = 0; team < (Team)PLANET_TEAMS; team++) {
        Showroom *room = studio_begin(*state);
        SeenBody *robot = showroom_stand(room, PURPOSE_ROBOT, team, -12, 4);
        robot->row.doing = DOING_FIRING;
        robot->beam_end = point_above(showroom_ground(room, 12, 4), 1);
        const Vec3 missing = tint_of(studio_take(*state, 0, 0));
        assert_int_equal(missing.b > missing.r, team == 0);
        robot->beam_on = view_id(9, 1);
        assert_true(glms_vec3_hadd(tint_of(studio_take(*state, 0, 0))) >
                    1.5F * glms_vec3_hadd(missing));
    }
}

static void a_beam_on_the_player_throws_no_sparks_in_the_eyes(void **state)
{
    Showroom *room = studio_begin(*state);
    const SeenBody *own = showroom_enter(room);
    SeenBody *enemy = showroom_stand(room, PURPOSE_ROBOT, 1, -4, 12);
    studio_take_after(*state, 0, 10); /* The own gun comes up. */
    enemy->row.doing = DOING_FIRING;
    enemy->beam_on = own->id;
    enemy->beam_end = point_above(showroom_ground(room, 0, 0.4F), 1.3F);
    const int32_t first = print_painted(studio_take(*state, 0, 0));
    for (int32_t i = 0; i < 12; i++)
        assert_in_range(print_painted(studio_take(*state, 0, 0.05F)), 1, first + PIXELS / 100);
}

static void the_held_gun_stays_out_of_walls_and_lowers_for_building(void **state)
{
    for (Ride ride = RIDE_NONE; ride < RIDE_COUNT; ride += RIDE_GUNNER) {
        Showroom *room = studio_begin(*state);
        SeenBody *own = showroom_enter(room);
        own->row.ride = (uint8_t)ride;
        const Print *held = studio_take(*state, 0, 1);
        assert_in_range(print_painted(held), PIXELS / 50, PIXELS / 7);
        room->wall_metres = unit_metres_round(unit_of(room, &own->entity));
        assert_int_equal(print_changed(held, studio_take(*state, 1, 0)), 0);
        room->signs.is_building = true;
        assert_in_range(print_painted(studio_take(*state, 1, 1)), 0, print_painted(held) * 2 / 3);
        room->signs.is_building = false;
        own->row.ride = RIDE_DRIVER;
        assert_int_equal(print_painted(studio_take(*state, 1, 1)), 0);
    }
}

static void a_driver_sees_the_bonnet_and_over_it(void **state)
{
    Showroom *room = studio_begin(*state);
    SeenBody *own = showroom_enter(room), *rover = showroom_stand(room, PURPOSE_VEHICLE, 0, 0, 0);
    rover->facing = room->ahead;
    showroom_seat(own, rover, RIDE_DRIVER);
    showroom_seat(showroom_stand(room, PURPOSE_ROBOT, 0, 0, 0), rover, RIDE_GUNNER);
    const Print *print = studio_take(*state, 0, 1);
    assert_in_range(print_painted(print), PIXELS / 20, PIXELS / 4);
    for (int32_t i = WIDE * HIGH * 4 / 10; i < PIXELS; i++)
        assert_false(is_painted(print->pixels[i]));
}

static void a_building_rises_flashes_smokes_and_falls(void **state)
{
    Showroom *room = studio_begin(*state);
    const Vec3 top = point_above(showroom_ground(room, 0, 9), 4.3F);
    showroom_build(room, PURPOSE_POWER, 0, 0, -20);
    studio_take(*state, 0, 0);
    EntityRow *row = showroom_build(room, PURPOSE_SHOOT, 0, 0, 9);
    assert_false(is_painted(pixel_at(studio_take(*state, 0, 0.1F), room, top)));
    const int32_t whole = print_painted(studio_take_after(*state, 0, 25));
    assert_true(is_painted(pixel_at(studio_take(*state, 0, 0), room, top)));
    assert_shows(*state, row->grade = 2 * GRADE_BASE * GRADE_BASE + 2, 100);
    assert_shows(*state, row->health = 9, whole / 3);
    assert_in_range(print_painted(studio_take_after(*state, 0, 15)), whole * 12 / 10, PIXELS);
    showroom_kill(room, row);
    studio_take(*state, 0, 0);
    assert_in_range(print_painted(studio_take_after(*state, 0, 2)), 2 * whole, PIXELS);
    assert_int_equal(print_painted(studio_take_after(*state, 0, 60)), 0);
}

static void a_building_without_power_is_dim_and_still(void **state)
{
    for (Purpose purpose = PURPOSE_GATHER; purpose < PURPOSE_HIGHWAY; purpose++) {
        Showroom *room = studio_begin(*state);
        EntityRow *row = showroom_build(room, purpose, 0, 0, 7);
        const Print *working = studio_take(*state, 0, 0);
        assert_in_range(print_changed(working, studio_take(*state, 1, 0.9F)), 30, PIXELS);
        row->state = 0;
        const Print *idle = studio_take(*state, 1, 2);
        assert_int_equal(print_changed(idle, studio_take(*state, 2, 0.9F)), 0);
        assert_true(glms_vec3_hadd(tint_of(idle)) <
                    glms_vec3_hadd(tint_of(working)) - 40 * (float)print_painted(idle));
    }
}

static void shooters_drain_and_healers_care_for_hurt_friends_in_range(void **state)
{
    Showroom *room = studio_begin(*state);
    SeenBody *robot = showroom_stand(room, PURPOSE_ROBOT, 0, 4, 8);
    EntityRow *shooter = showroom_build(room, PURPOSE_SHOOT, 1, -5, 12);
    assert_shows(*state, shooter->order_target = robot->id, 150);
    shooter->order_target = VIEW_ID_NONE;
    robot->entity.health = 40;
    showroom_build(room, PURPOSE_HEAL, 1, -4, 8);
    showroom_build(room, PURPOSE_HEAL, 0, -12, 18);
    studio_take(*state, 0, 2);
    const Print *untended = studio_take(*state, 0, 2);
    robot->entity.health = robot->entity.health_max;
    assert_int_equal(print_changed(untended, studio_take(*state, 1, 0)), 0);
    robot->entity.health = 40;
    showroom_build(room, PURPOSE_HEAL, 0, -1, 12);
    studio_take(*state, 0, 2);
    assert_shows(*state, robot->entity.health = robot->entity.health_max, 30);
}

static void deposits_differ_in_shape_and_size(void **state)
{
    Studio *studio = *state;
    for (Resource resource = 0; resource < RESOURCE_COUNT; resource++) {
        for (size_t large = 2; large-- > 0;) {
            Showroom *room = studio_begin(studio);
            showroom_lode(room, resource, large, 0, 5.5F);
            studio_take(studio, large ? RESOURCE_COUNT : resource, 0);
        }
        assert_true(print_painted(&studio->prints[RESOURCE_COUNT]) >
                    2 * print_painted(&studio->prints[resource]));
        for (Resource other = 0; other < resource; other++)
            assert_in_range(outlines_differ(&studio->prints[resource], &studio->prints[other]), 20,
                            100);
    }
}

static void signs_show_and_a_beacon_from_beyond_the_horizon(void **state)
{
    Showroom *room = studio_begin(*state);
    showroom_build(room, PURPOSE_HEAL, 0, -3, 7);
    assert_shows(*state, room->signs.chosen = 0, 500);
    assert_shows(*state, room->signs.mark = showroom_place(room, 3, 7), 100);
    room = studio_begin(*state);
    room->signs.goal = showroom_place(room, 0, 140);
    assert_true(is_painted(studio_take(*state, 0, 0)->pixels[(HIGH / 2 - 20) * WIDE + WIDE / 2]));
}

static void rules_with_no_figures_still_show_a_beam(void **state)
{
    Showroom *room = studio_begin(*state);
    Things *const usual = room->things;
    PlanetRules *bare = memory_zeroed(1, sizeof *bare);
    *bare = *room->sighting.rules;
    bare->common.figures_count = 0;
    room->things = things_create(room->screen.renderer, &bare->common);
    SeenBody *own = showroom_enter(room), *rover = showroom_stand(room, PURPOSE_VEHICLE, 1, 3, 6);
    showroom_seat(showroom_stand(room, PURPOSE_ROBOT, 1, 0, 0), rover, RIDE_GUNNER);
    showroom_stand(room, PURPOSE_ROBOT, 1, -3, 6);
    for (int32_t i = 0; i < room->sighting.body_count; i++) {
        room->sighting.bodies[i].row.doing = DOING_BITS;
        room->sighting.bodies[i].beam_end = showroom_ground(room, 0, 9);
    }
    showroom_lode(room, RESOURCE_BUILD, false, 0, 12);
    for (Purpose purpose = PURPOSE_POWER; purpose < PURPOSE_COUNT; purpose++)
        showroom_build(room, purpose, 1, 0, 12)->order_target = own->id;
    room->signs.ghost = (Ghost){0, showroom_place(room, 0, 9), true, .road = NULL};
    room->signs.mark = room->signs.goal = room->signs.ghost.place;
    studio_take(*state, 0, 0.1F);
    showroom_kill(room, &room->rows[room->row_count - 2]);
    assert_true(
        is_painted(studio_take_after(*state, 0, 2)->pixels[(HIGH / 2 - 2) * WIDE + WIDE / 2 + 2]));
    things_destroy(room->things);
    room->things = usual;
    free(bare);
}

static void a_portrait_is_made_once_for_each_team(void **state)
{
    Things *things = studio_begin(*state)->things;
    const uint32_t north = things_portrait(things, 0, 0);
    assert_true(glIsTexture(north));
    assert_int_equal(things_portrait(things, 0, 0), north);
    assert_int_not_equal(things_portrait(things, 0, 1), north);
    assert_int_equal(things_portrait(things, REF_NONE, 0), 0);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_building_has_its_own_outline_even_at_one_size),
        cmocka_unit_test(what_never_turns_of_a_building_fills_its_girth),
        cmocka_unit_test(figures_are_upright_anywhere),
        cmocka_unit_test(what_is_too_small_to_draw_is_a_dot_of_its_teams_colour),
        cmocka_unit_test(a_robot_in_the_air_has_a_shadow_on_the_ground_below),
        cmocka_unit_test(a_robot_strides_aims_and_rises_on_a_flame),
        cmocka_unit_test(riders_have_a_seat_each),
        cmocka_unit_test(a_road_has_no_gap_along_its_edges),
        cmocka_unit_test(a_ghost_is_translucent_and_faint_and_red_when_refused),
        cmocka_unit_test(a_ghost_of_a_road_is_all_its_tiles),
        cmocka_unit_test(the_own_beam_runs_from_beside_the_camera_to_the_crosshair),
        cmocka_unit_test(a_beam_is_in_its_teams_colour_and_brighter_on_an_enemy),
        cmocka_unit_test(a_beam_on_the_player_throws_no_sparks_in_the_eyes),
        cmocka_unit_test(the_held_gun_stays_out_of_walls_and_lowers_for_building),
        cmocka_unit_test(a_driver_sees_the_bonnet_and_over_it),
        cmocka_unit_test(a_building_rises_flashes_smokes_and_falls),
        cmocka_unit_test(a_building_without_power_is_dim_and_still),
        cmocka_unit_test(shooters_drain_and_healers_care_for_hurt_friends_in_range),
        cmocka_unit_test(deposits_differ_in_shape_and_size),
        cmocka_unit_test(signs_show_and_a_beacon_from_beyond_the_horizon),
        cmocka_unit_test(rules_with_no_figures_still_show_a_beam),
        cmocka_unit_test(a_portrait_is_made_once_for_each_team),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
