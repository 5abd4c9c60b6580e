/* Beams over a slow link: what they hit, and what they cost. PLANET_DUEL_S lengthens each duel. */
#include <stdlib.h>

#include "tests/planet/online.h"
#include "tests/planet/uplink.h"

enum { SHOOTER, TARGET, DRIVER };

static const RelayDesc far_link = {.lag_ms = 150, .seed = 1};
static const RelayDesc bad_link = {.lag_ms = 150, .jitter_ms = 30, .loss_percent = 5, .seed = 2};

typedef struct Score {
    uint32_t ticks, hits;   /* By the server. */
    uint32_t frames, shown; /* By the shooter's screen. */
    float target_m;         /* How far the target has run. */
    float aside_m;          /* How far from its middle the shooter aims. */
} Score;

/* To where its quarry's middle will be drawn in the next frame, as an eye that follows it expects.
 */
static Vec3 way_to_quarry(const Pilot *pilot, float seconds)
{
    const Sighting *sighting = pilot->sighting;
    const SeenBody *quarry = sighting_robot(sighting, pilot->quarry);
    assert_non_null(quarry);
    const Vec3 middle = vec3_along(quarry->feet, glms_vec3_normalize(quarry->feet), 0.9F);
    return vec3_along(glms_vec3_sub(middle, sighting->eye),
                      glms_vec3_sub(quarry->speed, sighting->own->speed), seconds);
}

static void track(Pilot *pilot, float seconds)
{
    const Vec3 way = way_to_quarry(pilot, seconds);
    const Vec3 right = glms_vec3_normalize(glms_vec3_cross(way, pilot->sighting->up));
    pilot_face(pilot, vec3_along(way, right, ((const Score *)pilot->own)->aside_m));
    pilot->hands.buttons |= ROBOT_FIRE;
}

/* It keeps about 12 metres off. */
static void circle(Pilot *pilot, float seconds)
{
    const Vec3 way = way_to_quarry(pilot, seconds);
    pilot_face(pilot, way);
    pilot->hands.ahead = (int8_t)glm_clamp((glms_vec3_norm(way) - 12) * 20, -URGE_FULL, URGE_FULL);
    pilot->hands.right = pilot->hands.right == 0 ? URGE_FULL : pilot->hands.right;
}

/* About twice a second it turns back, sprints or stops sprinting, or jumps. */
static void dodge(Pilot *pilot, float seconds)
{
    circle(pilot, seconds);
    if (random_below(&pilot->random, 1000) >= (uint32_t)(2000 * seconds))
        return;
    pilot->hands.right =
        random_below(&pilot->random, 3) > 0 ? (int8_t)-pilot->hands.right : pilot->hands.right;
    pilot->hands.buttons = (uint16_t)((random_below(&pilot->random, 4) > 0 ? ROBOT_SPRINT : 0) |
                                      (random_below(&pilot->random, 5) == 0 ? ROBOT_RISE : 0));
}

static void run_and_track(Pilot *pilot, float seconds)
{
    dodge(pilot, seconds);
    track(pilot, seconds);
}

static void drive_round(Pilot *pilot, float seconds)
{
    circle(pilot, seconds);
    pilot->hands.right = URGE_FULL * 2 / 3;
}

static void score_tick(const World *world, void *own)
{
    Score *score = own;
    const War *war = war_of(world);
    score->ticks++;
    score->hits += war->gunsights[SHOOTER].target == world->seats.hero[TARGET];
    score->target_m += (float)xyz_length(war->robots[TARGET].avatar.run) / METRE;
    world->entities.health[entity_index(world->seats.hero[TARGET])] = 1000;
    war->robots[SHOOTER].stamina = war->robots[TARGET].stamina = 50 * RATE_GRAIN;
}

static void score_frame(Pilot *pilot)
{
    Score *score = pilot->own;
    const Sighting *sighting = pilot->sighting;
    const SeenBody *target = sighting_robot(sighting, TARGET);
    score->frames++;
    score->shown += sighting->own->beam_on == target->id && sighting->aimed.body == target;
}

static void meet(Uplink *uplink, Seat count, RelayDesc link)
{
    uplink_begin(uplink, count, link);
    for (Seat seat = 0; seat < count; seat++) {
        yard_place(uplink_world(uplink), seat, yard_point(180, seat == TARGET ? 112 : 100));
        uplink->pilots[seat].quarry = seat == TARGET ? SHOOTER : TARGET;
    }
    war_of(uplink_world(uplink))->stock[RESOURCE_ATTACK] = STOCK_MAX * RATE_GRAIN;
    if (count > DRIVER)
        uplink_raise(uplink, DRIVER, "rover", yard_point(180, 97));
    uplink_run(uplink, 600);
}

static Score duel(Uplink *uplink, const char *name, void (*shooter)(Pilot *, float),
                  void (*target)(Pilot *, float), float aside_m)
{
    const char *wanted = getenv("PLANET_DUEL_S");
    Score score = {.aside_m = aside_m};
    Pilot *pilots = uplink->pilots;
    pilots[SHOOTER].habit = shooter;
    pilots[TARGET].habit = target;
    pilots[SHOOTER].own = uplink->own = &score;
    uplink_run(uplink, 400);
    pilots[SHOOTER].drawn = score_frame;
    uplink->stepped = score_tick;
    uplink_run(uplink, 1000 * (wanted == NULL ? 2 : (uint32_t)strtoul(wanted, NULL, 10)));
    pilots[SHOOTER].habit = NULL;
    pilots[SHOOTER].drawn = NULL;
    uplink->stepped = NULL;
    print_message(
        "%-32s hit in %5.1f%% of %u ticks; on screen in %5.1f%% of frames; target at %.1f m/s\n",
        name, 100.0 * score.hits / score.ticks, score.ticks, 100.0 * score.shown / score.frames,
        score.target_m * SECOND / (float)score.ticks);
    assert_true(score.target_m * SECOND > 5.0F * (float)score.ticks);
    return score;
}

static void assert_hits(Score score)
{
    assert_true(score.hits * 100 >= score.ticks * 95);
    assert_true(score.shown * 100 >= score.frames * 95);
}

static void fight_on_foot(Uplink *uplink, RelayDesc link)
{
    meet(uplink, 2, link);
    assert_hits(duel(uplink, "standing, at a runner", track, circle, 0));
    assert_hits(duel(uplink, "standing, at a dodger", track, dodge, 0));
    assert_hits(duel(uplink, "dodging, at a dodger", run_and_track, dodge, 0));
}

static void at_150_ms_a_beam_held_on_a_target_as_it_is_seen_hits(void **state)
{
    fight_on_foot(*state, far_link);
}

static void so_it_does_with_jitter_and_loss(void **state)
{
    fight_on_foot(*state, bad_link);
}

static void so_it_does_at_30_frames_a_second(void **state)
{
    Uplink *uplink = *state;
    uplink->draw_ms = 34;
    meet(uplink, 2, bad_link);
    assert_hits(duel(uplink, "dodging, at a dodger", run_and_track, dodge, 0));
}

static void so_does_a_gunners_from_a_vehicle_at_speed(void **state)
{
    Uplink *uplink = *state;
    meet(uplink, 3, bad_link);
    uplink_board(uplink, DRIVER, RIDE_DRIVER);
    uplink_board(uplink, SHOOTER, RIDE_GUNNER);
    uplink->pilots[DRIVER].habit = drive_round;
    assert_hits(duel(uplink, "a gunner, at a dodger", track, dodge, 0));
    assert_true(glms_vec3_norm(uplink->pilots[SHOOTER].sighting->own->speed) > 8);
}

static void a_beam_that_is_seen_to_miss_misses_as_does_one_with_no_rewind(void **state)
{
    Uplink *uplink = *state;
    meet(uplink, 2, far_link);
    assert_hits(duel(uplink, "0.45 m left of a runner", track, circle, -0.45F));
    assert_hits(duel(uplink, "0.45 m right of it", track, circle, 0.45F));
    Score score = duel(uplink, "0.7 m left of it", track, circle, -0.7F);
    assert_true(score.hits == 0 && score.shown == 0);
    uplink->pilots[SHOOTER].never_rewinds = true;
    score = duel(uplink, "on it, with no rewind", track, circle, 0);
    assert_int_equal(score.hits, 0);
}

static void at_250_ms_others_are_shown_no_further_back_than_a_beam_is_judged(void **state)
{
    Uplink *uplink = *state;
    meet(uplink, 2, (RelayDesc){.lag_ms = 250, .seed = 6});
    assert_hits(duel(uplink, "0.45 m left of a runner", track, circle, -0.45F));
    assert_hits(duel(uplink, "0.45 m right of it", track, circle, 0.45F));
}

static uint32_t attack_stock(const Uplink *uplink)
{
    return war_of(uplink_world(uplink))->stock[RESOURCE_ATTACK];
}

/* In bursts of a fifth of a second. A frame is so short that it gives one gesture at most. */
static void fire_90_ticks(Pilot *pilot, float seconds)
{
    (void)seconds;
    int32_t *given = pilot->own;
    assert_in_range(pilot->gestures, 0, 1);
    *given += *given < 0 ? 1 : pilot->gestures;
    pilot->hands.buttons = *given < 180 && *given / 10 % 2 == 0 ? ROBOT_FIRE : 0;
}

static void assert_90_ticks_cost_90(Uplink *uplink, RelayDesc link)
{
    int32_t given = -1;
    Pilot *pilot = &uplink->pilots[SHOOTER];
    uplink->draw_ms = 8;
    uplink_begin(uplink, 2, link);
    const uint32_t before = attack_stock(uplink);
    pilot->own = &given;
    pilot->habit = fire_90_ticks;
    uplink_run(uplink, 3600);
    assert_int_equal(before - attack_stock(uplink),
                     90 * robot_laser_cost(uplink_world(uplink)->rules, pilot->sighting->robot));
}

static void with_no_lag_a_beam_costs_its_ticks(void **state)
{
    assert_90_ticks_cost_90(*state, (RelayDesc){.seed = 3});
}

static void at_150_ms_it_costs_the_same(void **state)
{
    assert_90_ticks_cost_90(*state, (RelayDesc){.lag_ms = 150, .jitter_ms = 30, .seed = 4});
}

static void a_gesture_that_the_server_repeats_runs_on_and_costs_nothing(void **state)
{
    Uplink *uplink = *state;
    Pilot *pilot = &uplink->pilots[SHOOTER];
    uplink_begin(uplink, 2, far_link);
    const uint32_t full = attack_stock(uplink);
    pilot->hands = (Gesture){URGE_FULL, .buttons = ROBOT_FIRE};
    uplink_run(uplink, 500);
    pilot->client->frozen = true;
    uplink_run(uplink, 250);
    const uint32_t before = attack_stock(uplink);
    const Xyz feet = body_feet(uplink_world(uplink), SHOOTER);
    uplink_run(uplink, 250);
    assert_true(before < full && attack_stock(uplink) == before);
    assert_false(xyz_is_within(feet, body_feet(uplink_world(uplink), SHOOTER), METRE));
}

int online_test_rewind(void)
{
    const struct CMUnitTest tests[] = {
        UPLINK_TEST(at_150_ms_a_beam_held_on_a_target_as_it_is_seen_hits),
        UPLINK_TEST(so_it_does_with_jitter_and_loss),
        UPLINK_TEST(so_it_does_at_30_frames_a_second),
        UPLINK_TEST(so_does_a_gunners_from_a_vehicle_at_speed),
        UPLINK_TEST(a_beam_that_is_seen_to_miss_misses_as_does_one_with_no_rewind),
        UPLINK_TEST(at_250_ms_others_are_shown_no_further_back_than_a_beam_is_judged),
        UPLINK_TEST(with_no_lag_a_beam_costs_its_ticks),
        UPLINK_TEST(at_150_ms_it_costs_the_same),
        UPLINK_TEST(a_gesture_that_the_server_repeats_runs_on_and_costs_nothing),
    };
    return cmocka_run_group_tests(tests, uplink_set_up, uplink_tear_down);
}
