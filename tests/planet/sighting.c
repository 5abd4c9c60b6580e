/* What a client of Planet predicts and shows, against what its server has. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "client/core/projector.h"
#include "proto/walk.h"
#include "server/sim/health.h"
#include "tests/planet/online.h"
#include "tests/planet/uplink.h"

enum { ADA, BOB, CY, KEPT = 1024 };

static const RelayDesc far_link = {.lag_ms = 150, .seed = 5};

/* What the server had in each recent tick. */
typedef struct Truth {
    Robot robots[KEPT][PILOTS_MAX];
    uint64_t hashes[KEPT];
    bool is_hashed;
} Truth;

static void note_truth(const World *world, void *own)
{
    Truth *truth = own;
    memcpy(truth->robots[world->tick % KEPT], war_of(world)->robots,
           world->setup.seats_count * sizeof(Robot));
    truth->hashes[world->tick % KEPT] = truth->is_hashed ? world_hash(world) : 0;
}

static Truth *keep_truth(Uplink *uplink)
{
    uplink->stepped = note_truth;
    return uplink->own = memory_zeroed(1, sizeof(Truth));
}

static Vec3 true_feet(const Truth *truth, Seat seat, double tick)
{
    const uint32_t before = (uint32_t)tick;
    return glms_vec3_lerp(vec3_of_xyz(truth->robots[before % KEPT][seat].avatar.feet),
                          vec3_of_xyz(truth->robots[(before + 1) % KEPT][seat].avatar.feet),
                          (float)(tick - before));
}

/* Other keys three times a second, and a mouse that never rests. */
static void fidget(Pilot *pilot, float seconds)
{
    (void)seconds;
    Gesture *hands = &pilot->hands;
    hands->heading = hands->aim = (uint16_t)(hands->aim + hands->pitch / 8);
    if (random_below(&pilot->random, 20) != 0)
        return;
    hands->pitch = (int16_t)random_between(&pilot->random, -4000, 4000);
    hands->ahead = (int8_t)(URGE_FULL * random_between(&pilot->random, -1, 1));
    hands->right = (int8_t)(URGE_FULL * random_between(&pilot->random, -1, 1));
    hands->buttons = (uint16_t)random_below(&pilot->random, ROBOT_BUTTONS + 1);
}

typedef struct Forecast {
    Robot rows[KEPT];
    uint32_t checks, flying, winded, fed;
    float from_pole_m; /* The least. */
} Forecast;

static void check_forecast(Pilot *pilot)
{
    Forecast *forecast = pilot->own;
    const Robot *robot = pilot->sighting->robot;
    const Robot *told = view_row(play_view(pilot->play), VIEW_OWN_ROBOTS, (uint8_t)pilot->seat);
    const Robot *foretold = &forecast->rows[told->tick % KEPT];
    if (forecast->rows[robot->tick % KEPT].tick != robot->tick)
        forecast->rows[robot->tick % KEPT] = *robot;
    if (foretold->tick != told->tick)
        return;
    for (const Field *field = robot_fields.fields; field < robot_fields.fields + robot_fields.count;
         field++)
        assert_memory_equal(field_element(field, told, 0), field_element(field, foretold, 0),
                            field->size);
    const Robot *before = &forecast->rows[(told->tick - 1) % KEPT];
    const Vec3 feet = vec3_of_xyz(told->avatar.feet);
    forecast->checks++;
    forecast->flying += told->avatar.ground == SOLID_NONE;
    forecast->winded += told->is_winded;
    forecast->fed += before->tick != 0 && !before->is_winded && told->stamina >= before->stamina &&
                     (pilot->hands.buttons & ROBOT_SPRINT) != 0;
    forecast->from_pole_m = fminf(forecast->from_pole_m, hypotf(feet.x, feet.z));
}

/* Its hands rest until it has heard of a scene. */
static void settle(Uplink *uplink, Pilot *pilot, uint16_t heading)
{
    pilot->hands = (Gesture){.heading = heading, .aim = heading};
    uplink_run(uplink, 450);
}

/* It plays with those hands, or by its habit. Every field must be foretold. */
static Forecast foretell(Uplink *uplink, Pilot *pilot, Gesture hands, uint32_t ms)
{
    Forecast forecast = {.from_pole_m = INFINITY};
    const uint32_t wrong = play_corrections(pilot->play).wrong;
    pilot->hands = hands;
    pilot->own = &forecast;
    pilot->drawn = check_forecast;
    uplink_run(uplink, ms);
    pilot->drawn = NULL;
    pilot->habit = NULL;
    assert_true(forecast.checks > ms / 32);
    assert_int_equal(play_corrections(pilot->play).wrong, wrong);
    return forecast;
}

static void walking_sprinting_rising_highways_and_driving_are_predicted_to_the_bit(void **state)
{
    Uplink *uplink = *state;
    Pilot *ada = &uplink->pilots[ADA];
    uplink_begin(uplink, 2, far_link);
    for (int32_t longitude = 0; longitude < 360; longitude += 40)
        uplink_raise(uplink, ADA, "healer", yard_point(longitude, 11));
    war_of(uplink_world(uplink))->robots[ADA].stamina = 20 * RATE_GRAIN;
    settle(uplink, ada, 0);
    ada->habit = fidget;
    Forecast forecast = foretell(uplink, ada, (Gesture){0}, 8000);
    assert_true(forecast.flying > 50 && forecast.winded > 10);

    settle(uplink, ada, 0);
    yard_place(uplink_world(uplink), ADA, yard_point(180, 38));
    war_of(uplink_world(uplink))->robots[ADA].stamina = 50 * RATE_GRAIN;
    for (int32_t metres = 17; metres <= 38; metres += 4)
        uplink_raise(uplink, ADA, "highway", yard_point(180, metres));
    settle(uplink, ada, 0);
    assert_true(foretell(uplink, ada, (Gesture){URGE_FULL, .buttons = ROBOT_SPRINT}, 1600).fed >
                50);

    settle(uplink, ada, 0);
    yard_place(uplink_world(uplink), ADA, yard_point(180, 50));
    uplink_raise(uplink, ADA, "rover", yard_point(180, 53));
    settle(uplink, ada, 0);
    uplink_board(uplink, ADA, RIDE_DRIVER);
    ada->habit = fidget;
    foretell(uplink, ada, (Gesture){0}, 4000);
    assert_false(xyz_is_within(ada->sighting->robot->avatar.feet, yard_point(180, 53), 3 * METRE));
}

/* Another's robot, which goes straight on. */
typedef struct Passing {
    const Truth *truth;
    Vec3 facing;
    uint32_t frames;
} Passing;

static void check_passing(Pilot *pilot)
{
    Passing *passing = pilot->own;
    const Sighting *sighting = pilot->sighting;
    const SeenBody *body = sighting_robot(sighting, pilot->quarry);
    const Vec3 feet = true_feet(passing->truth, pilot->quarry, sighting->moment.shown_tick);
    assert_true(glms_vec3_distance(body->feet, feet) < 0.03F && !body->is_own);
    assert_true(passing->frames++ == 0 ||
                glms_vec3_distance(body->facing, passing->facing) < 0.04F);
    passing->facing = body->facing;
}

/* The first plant makes way for one that stands aside. */
static void clear_pole(Uplink *uplink, Seat seat, double metres)
{
    World *world = uplink_world(uplink);
    const Globe *globe = war_of(world)->globe;
    const int32_t first = globe->plants[globe->buildings[globe->plants[0]].team == seat ? 0 : 1];
    uplink_raise(uplink, seat, "plant", yard_point(90, metres));
    health_damage(world, first, HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
}

static void over_the_poles_and_a_cubes_edge_prediction_is_exact_and_nothing_spins(void **state)
{
    static const struct {
        double from_m;
        uint16_t heading;
        bool is_polar;
    } walks[] = {{4, 0, true}, {373, FINE_TURN / 2, true}, {98, 0, false}};
    Uplink *uplink = *state;
    Pilot *ada = &uplink->pilots[ADA], *cy = &uplink->pilots[CY];
    uplink_begin(uplink, 3, far_link);
    Truth *truth = keep_truth(uplink);
    clear_pole(uplink, BOB, 300);
    clear_pole(uplink, ADA, 40);
    for (size_t i = 0; i < COUNT_OF(walks); i++) {
        Passing passing = {truth, .frames = 0};
        const uint16_t heading = walks[i].heading;
        settle(uplink, ada, heading);
        yard_place(uplink_world(uplink), ADA, yard_point(180, walks[i].from_m));
        settle(uplink, ada, heading);
        cy->own = &passing;
        cy->drawn = check_passing;
        const Forecast forecast =
            foretell(uplink, ada, (Gesture){URGE_FULL, 0, heading, .aim = heading}, 1400);
        cy->drawn = NULL;
        assert_true(passing.frames > 80 && (forecast.from_pole_m < 0.15F) == walks[i].is_polar);
    }
    free(truth);
}

static void check_at_one_of_two_ends(Pilot *pilot)
{
    const float y = sighting_robot(pilot->sighting, pilot->quarry)->feet.y;
    assert_true(fabsf(y - *(const float *)pilot->own) < 0.1F || y > 119);
}

static void a_robot_that_dies_is_not_seen_on_its_way_to_the_pole(void **state)
{
    Uplink *uplink = *state;
    Pilot *ada = &uplink->pilots[ADA], *cy = &uplink->pilots[CY];
    uplink_begin(uplink, 3, far_link);
    World *world = uplink_world(uplink);
    yard_place(world, ADA, yard_point(180, 60));
    settle(uplink, ada, 0);
    const ViewId id = ada->sighting->own->id;
    ada->own = cy->own = &(float){ada->sighting->own->feet.y};
    ada->drawn = cy->drawn = check_at_one_of_two_ends;
    health_damage(world, entity_index(world->seats.hero[ADA]), HEALTH_MAX, DAMAGE_PHYSICAL, BOB);
    settle(uplink, ada, 0);
    assert_true(ada->sighting->own->id != id && ada->sighting->own->feet.y > 119);
    assert_int_equal(sighting_robot(cy->sighting, ADA)->id, ada->sighting->own->id);
    assert_null(sighting_body(cy->sighting, id));
}

static const SeenBody *vehicle_of(const Sighting *sighting, Seat rider)
{
    return sighting_body(sighting, sighting_robot(sighting, rider)->row.vehicle);
}

static void a_driver_has_its_vehicle_and_gunner_with_it_and_a_gunner_rides_in_the_past(void **state)
{
    Uplink *uplink = *state;
    Pilot *ada = &uplink->pilots[ADA];
    uplink_begin(uplink, 3, far_link);
    Truth *truth = keep_truth(uplink);
    yard_place(uplink_world(uplink), ADA, yard_point(180, 103));
    yard_place(uplink_world(uplink), CY, yard_point(180, 97));
    uplink_raise(uplink, ADA, "rover", yard_point(180, 100));
    settle(uplink, ada, 0);
    uplink_board(uplink, ADA, RIDE_DRIVER);
    uplink_board(uplink, CY, RIDE_GUNNER);
    ada->hands = (Gesture){URGE_FULL, .aim = FINE_TURN / 4, .buttons = ROBOT_FIRE};
    uplink_run(uplink, 1500);
    const Sighting *driver = ada->sighting, *gunner = uplink->pilots[CY].sighting;
    const SeenBody *driven = vehicle_of(driver, ADA), *ridden = vehicle_of(gunner, CY);
    assert_true(driven->is_own && ridden->is_own && (driver->own->row.doing & DOING_FIRING) == 0);
    assert_true(glms_vec3_eqv(driven->feet, driver->own->feet) &&
                glms_vec3_eqv(driven->feet, sighting_robot(driver, CY)->feet));
    assert_true(glms_vec3_dot(driven->facing, driven->speed) > 19);
    const Vec3 feet = true_feet(truth, ADA, gunner->moment.shown_tick);
    assert_true(glms_vec3_distance(ridden->feet, feet) < 0.05F);
    assert_true(glms_vec3_distance(driven->feet, feet) > 4);
    assert_true(glms_vec3_distance(gunner->eye, vec3_along(feet, gunner->up, 2.4F)) < 0.05F);
    free(truth);
}

static void fire_at(Uplink *uplink, Pilot *pilot, Xyz foot)
{
    const Vec3 point = vec3_of_xyz(xyz_along(foot, sphere_up(foot), METRE));
    pilot_face(pilot, glms_vec3_sub(point, pilot->sighting->eye));
    pilot->hands.buttons = ROBOT_FIRE;
    uplink_run(uplink, 600);
}

static void a_beam_is_shown_through_friends_up_to_an_enemy_and_only_while_it_is_fed(void **state)
{
    Uplink *uplink = *state;
    Pilot *ada = &uplink->pilots[ADA];
    uplink_begin(uplink, 3, far_link);
    World *world = uplink_world(uplink);
    yard_place(world, ADA, yard_point(180, 100));
    yard_place(world, CY, yard_point(180, 105));
    yard_place(world, BOB, yard_point(180, 110));
    const int32_t healer = uplink_raise(uplink, BOB, "healer", yard_point(180, 90));
    settle(uplink, ada, 0);
    const Sighting *own = ada->sighting, *bobs = uplink->pilots[BOB].sighting;
    fire_at(uplink, ada, yard_point(180, 110));
    assert_int_equal(war_of(world)->gunsights[ADA].target, world->seats.hero[BOB]);
    assert_true(own->aimed.body == sighting_robot(own, BOB) &&
                own->own->beam_on == own->aimed.body->id);
    assert_float_equal(glms_vec3_distance(own->eye, own->own->beam_end), 9.65F, 0.2F);
    assert_int_equal(sighting_robot(bobs, ADA)->beam_on, bobs->own->id);
    assert_true(glms_vec3_distance(sighting_robot(bobs, ADA)->beam_end, own->own->beam_end) < 0.3F);

    fire_at(uplink, ada, yard_point(180, 90));
    assert_int_equal(war_of(world)->gunsights[ADA].target, entity_handle(world, healer));
    assert_int_equal(own->own->beam_on, own->globe->buildings[own->aimed.impact.building].id);
    assert_true(glms_vec3_distance(sighting_robot(bobs, ADA)->beam_end, own->own->beam_end) < 0.5F);

    yard_place(world, BOB, yard_point(170, 110));
    fire_at(uplink, ada, yard_point(180, 110));
    assert_true(own->aimed.body == sighting_robot(own, CY) && own->own->beam_on == VIEW_ID_NONE);
    assert_true(glms_vec3_distance(own->eye, own->own->beam_end) > own->aimed.distance + 5);

    war_of(world)->stock[RESOURCE_ATTACK] = 0;
    uplink_run(uplink, 300);
    assert_int_equal(own->own->row.doing & DOING_FIRING, 0);
}

static void vote(Uplink *uplink, bool paused)
{
    for (Seat seat = 0; seat < uplink->count; seat++)
        session_send(uplink->pilots[seat].client->session, MESSAGE_PAUSE, &(Pause){paused});
    uplink_run(uplink, 600);
}

static void
a_pause_holds_the_instant_and_after_a_hang_and_a_rejoin_others_are_in_reach(void **state)
{
    Uplink *uplink = *state;
    Pilot *ada = &uplink->pilots[ADA];
    uplink_begin(uplink, 2, far_link);
    ada->habit = fidget;
    vote(uplink, true);
    const Vec3 eye = ada->sighting->eye;
    uplink_run(uplink, 300);
    assert_true(ada->sighting->seconds == 0 && glms_vec3_eqv(eye, ada->sighting->eye));
    vote(uplink, false);
    assert_float_equal(ada->sighting->seconds, 0.016F, 0.004F);
    ada->client->frozen = true;
    uplink_run(uplink, 11000);
    ada->client->frozen = false;
    uplink_run(uplink, 4500);
    assert_int_equal(status_of(ada->client)->rejoins, 1);
    const Moment *moment = &ada->sighting->moment;
    assert_true((moment->own_tick - moment->shown_tick) * GESTURE_REWINDS_PER_TICK <
                PLANET_REWIND_MAX);
    foretell(uplink, ada, ada->hands, 1000);
}

static void check_replay(Record *record, const Truth *truth, uint32_t first, uint32_t last)
{
    Projector *projector = projector_create(record);
    Play *play = projector_play(projector);
    Sighting *sighting = sighting_create(play_briefing(play));
    Random random = {.seed = 1};
    for (int32_t seek = 0; seek < 9; seek++) {
        const double from = random_between(&random, (int32_t)first, (int32_t)last - 12);
        const Team eyes = (Team)(seek % 3 - 1);
        for (int32_t frame = 0; frame < 20; frame++) {
            const double tick = from + frame * 0.4;
            projector_show(projector, (Showing){tick, 1, eyes});
            const Moment moment = play_draw(play, 0);
            assert_int_equal(sighting_update(sighting, play, &moment, &(Gesture){0}), 0);
            assert_true(sighting->is_cut == (frame == 0) && sighting->own == NULL);
            for (Seat seat = ADA; seat <= (Seat)BOB; seat++) {
                const SeenBody *body = sighting_robot(sighting, seat);
                assert_int_equal(body != NULL, eyes == TEAM_NONE || eyes == seat);
                assert_true(body == NULL ||
                            glms_vec3_distance(body->feet, true_feet(truth, seat, tick)) <
                                (frame < 5 ? 0.45F : 0.08F));
            }
            assert_int_equal(sighting->globe->plant_count, eyes == TEAM_NONE ? 2 : 1);
        }
    }
    sighting_destroy(sighting);
    projector_destroy(projector);
}

static void a_recovered_match_has_the_same_hash_and_its_replay_seeks_and_plays(void **state)
{
    Uplink *uplink = *state;
    Town *town = uplink->town;
    Pilot *ada = &uplink->pilots[ADA];
    uplink_begin(uplink, 2, far_link);
    Truth *truth = keep_truth(uplink);
    const uint32_t first = uplink_world(uplink)->tick + 1;
    const Ref healer = rules_find_unit(uplink_world(uplink)->rules, "healer");
    const Vec3 beside = vec3_along(ada->sighting->own->feet, ada->sighting->north, 5);
    truth->is_hashed = true;
    play_command(ada->play, &(Command){PLANET_BUILD, .place = sphere_place(xyz_of_vec3(beside)),
                                       .item = healer});
    uplink_run(uplink, 300);
    ada->habit = uplink->pilots[BOB].habit = fidget;
    uplink_run(uplink, 2000);
    const uint32_t crashed = uplink_world(uplink)->tick;
    town_crash(town);
    town_start(town);
    const World *world = uplink_world(uplink);
    assert_in_range(world->tick, crashed - SECOND, crashed);
    assert_int_equal(world_hash(world), truth->hashes[world->tick % KEPT]);
    assert_int_equal(war_of(world)->estates[0].count, 2);
    truth->is_hashed = false;
    uplink_run(uplink, 6000);
    const uint32_t last = world->tick;
    assert_true(last > crashed + SECOND);
    foretell(uplink, ada, ada->hands, 500);
    const uint64_t match = play_match(ada->play);
    uplink_leave(uplink);
    town_run(town, 100);
    town_assert_replay_verifies(town, match);
    FilePath path;
    file_path_set(&path, &(Error){0}, "%s/%" PRIu64 ".replay", town_replays(town).text, match);
    Record *record = record_open(path.text, &(Error){0});
    check_replay(record, truth, first + 2, last);
    record_destroy(record);
    free(truth);
}

int online_test_sighting(void)
{
    const struct CMUnitTest tests[] = {
        UPLINK_TEST(walking_sprinting_rising_highways_and_driving_are_predicted_to_the_bit),
        UPLINK_TEST(over_the_poles_and_a_cubes_edge_prediction_is_exact_and_nothing_spins),
        UPLINK_TEST(a_robot_that_dies_is_not_seen_on_its_way_to_the_pole),
        UPLINK_TEST(a_driver_has_its_vehicle_and_gunner_with_it_and_a_gunner_rides_in_the_past),
        UPLINK_TEST(a_beam_is_shown_through_friends_up_to_an_enemy_and_only_while_it_is_fed),
        UPLINK_TEST(a_pause_holds_the_instant_and_after_a_hang_and_a_rejoin_others_are_in_reach),
        UPLINK_TEST(a_recovered_match_has_the_same_hash_and_its_replay_seeks_and_plays),
    };
    return cmocka_run_group_tests(tests, uplink_set_up, uplink_tear_down);
}
