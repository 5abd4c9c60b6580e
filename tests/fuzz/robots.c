/* Any gestures and commands from four rich, quick robots to a real match of Planet. */
#include "server/games/planet/war.h"
#include "tests/fuzz/stock.h"
#include "tests/unit/proto/sample.h"

enum { IMPULSES_MAX = 120, WAIT_TICKS_MAX = 40, EPOCH = 1 };

/* So that they meet within an input, and can buy all that they ask for. */
static const char riches[] =
    "units: {robot: {step_ms: 100}}\n"
    "robot: {laser_power: 2000, sprint_cost: 10}\n"
    "economy: {resources: [{name: A, start: 9000}, {name: B, start: 9000}, "
    "{name: C, start: 9000}]}\n";

/* A run of one gesture, a command, and how long to run after them. */
typedef struct Impulse {
    Gesture gesture;
    int16_t lead;   /* Of the run's first tick, after the world's. */
    Place place;    /* If it is negative, it gives a bearing and a distance from the robot. */
    uint8_t item;   /* Plus 1. */
    uint8_t target; /* A row of the seat's view. */
    uint8_t seat, count, kind, slot, wait_ticks, spare;
} Impulse;

static void open_riches(Lab *lab)
{
    town_use_rules(lab->town, "planet/scenario-riches.yaml", riches);
    lab->game = rulebook_find(lab->town->rulebook, "planet", &(Error){0});
}

static void assert_war_is_sound(const World *world)
{
    const War *war = war_of(world);
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++) {
        const Robot *robot = &war->robots[seat];
        assert_within_bounds(&robot_fields, robot);
        assert_in_range(xyz_length(robot->avatar.feet), PLANET_RADIUS - METRE / 4,
                        PLANET_RADIUS + PLANET_SKY);
        assert_int_equal(vehicle_of_rider(world, seat) != NULL, robot->ride != RIDE_NONE);
    }
    for (int32_t i = 0; i < PLANET_TEAMS * RESOURCE_COUNT; i++)
        assert_true(war->stock[i] / RATE_GRAIN <= STOCK_MAX);
}

static Place place_near(const Robot *robot, uint32_t code)
{
    const Xyz feet = robot->avatar.feet;
    const Xyz way =
        sphere_facing(sphere_up(feet), robot->avatar.north, (int32_t)(code % FINE_TURN), 0);
    return sphere_place(xyz_along(feet, way, (int32_t)(code / FINE_TURN % 64) * METRE / 4));
}

static void obey(Match *match, const void *bytes, uint32_t sent[SEATS_MAX])
{
    Impulse impulse;
    memcpy(&impulse, bytes, sizeof impulse);
    const World *world = match_world(match);
    const Seat seat = (Seat)(impulse.seat % world->setup.seats_count);
    const EntityRow *target = view_row(viewer_view(match_viewer(match), world_team(world, seat)),
                                       VIEW_ENTITIES, impulse.target);
    Input input = {EPOCH, .first_command = 1, .focus = PLACE_NONE,
                   .gesture_tick = (uint32_t)(((int32_t)world->tick + impulse.lead) & TICK_MAX),
                   .gestures_count = impulse.count % (INPUT_GESTURES_MAX + 1)};
    for (uint16_t i = 0; i < input.gestures_count; i++)
        input.gestures[i] = impulse.gesture;
    stock_post(match, seat, &input);
    stock_obey(
        match, seat,
        &(Command){impulse.kind % (PLANET_COMMAND_COUNT + 1),
                   .target = view_id(impulse.target, target == NULL ? 1 : target->generation),
                   .place = impulse.place >= PLACE_NONE
                                ? impulse.place
                                : place_near(&war_of(world)->robots[seat], (uint32_t)impulse.place),
                   .item = (Ref)(impulse.item - 1), .slot = impulse.slot},
        impulse.wait_ticks % WAIT_TICKS_MAX, sent, assert_war_is_sound);
}

static void run(Lab *lab, Blob input)
{
    stock_play_impulses(lab, NULL, input, sizeof(Impulse), IMPULSES_MAX, obey);
}

/* In the even seeds they stay at home and shop. In the odd they make for the other pole. */
static void sow(Lab *lab)
{
    for (uint64_t seed = 0; seed < 8; seed++) {
        Random random = {.seed = seed};
        Impulse impulses[IMPULSES_MAX];
        for (size_t i = 0; i < COUNT_OF(impulses); i++)
            impulses[i] =
                (Impulse){{(int8_t)(seed % 2 == 1 ? INT8_MAX : random_between(&random, -9, 9)),
                           .aim = (uint16_t)random_between(&random, -999, 999),
                           .buttons = (uint16_t)random_below(&random, ROBOT_BUTTONS + 1),
                           .rewind = (uint16_t)random_below(&random, GESTURE_REWIND_MAX + 1)},
                          .lead = 1,
                          .place = (Place)(random_next(&random) | 1U << 31),
                          .item = (uint8_t)random_between(&random, 1, 9),
                          .target = (uint8_t)random_below(&random, 12),
                          .seat = (uint8_t)i,
                          .count = INPUT_GESTURES_MAX,
                          .kind = (uint8_t)(i < 24 ? PLANET_BUILD
                                                   : random_below(&random, PLANET_COMMAND_COUNT)),
                          .slot = (uint8_t)random_between(&random, RIDE_DRIVER, RIDE_GUNNER),
                          .wait_ticks = (uint8_t)(seed % 2 * 8)};
        lab_sow(lab, (Blob){(const uint8_t *)impulses, sizeof impulses});
    }
}

const Target planet_gestures_target = {"planet-gestures", 0, sow, run, open_riches,
                                       .game = "planet"};
