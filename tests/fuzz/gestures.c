/* Any gestures and commands from four heroes to a real match of Dreams, in town and in dreams. */
#include "server/games/dreams/slumber.h"
#include "tests/fuzz/stock.h"
#include "tests/unit/proto/sample.h"

enum { IMPULSES_MAX = 120, WAIT_TICKS_MAX = 48, EPOCH = 1 };

/* A run of one gesture, a command, and how long to run after them. */
typedef struct Impulse {
    Gesture gesture;
    int16_t lead; /* Of the run's first tick, after the world's. */
    uint8_t item; /* Plus 1. */
    uint8_t seat, count, kind, slot, overwrites, wait_ticks, spare;
} Impulse;

static void assert_heroes_are_sound(const World *world)
{
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++) {
        const Dreamer *dreamer = &slumber_of(world)->dreamers[seat];
        assert_int_equal(dreamer->scene, world->scene);
        assert_true(dreamer->mana.energy <= dreamer_well(world->rules, dreamer).depth ||
                    dreamer->level != world->seats.level[seat]);
        assert_true(save_in_play(world, seat)->used);
        assert_within_bounds(&dreamer_fields, dreamer);
    }
}

static void obey(Match *match, const void *bytes, uint32_t sent[SEATS_MAX])
{
    Impulse impulse;
    memcpy(&impulse, bytes, sizeof impulse);
    const World *world = match_world(match);
    const Seat seat = (Seat)(impulse.seat % world->setup.seats_count);
    Input input = {EPOCH, .first_command = 1, .focus = PLACE_NONE,
                   .gesture_tick = (uint32_t)(((int32_t)world->tick + impulse.lead) & TICK_MAX),
                   .gestures_count = impulse.count % (INPUT_GESTURES_MAX + 1)};
    for (uint16_t i = 0; i < input.gestures_count; i++)
        input.gestures[i] = impulse.gesture;
    stock_post(match, seat, &input);
    stock_obey(match, seat,
               &(Command){impulse.kind % (DREAMS_COMMAND_COUNT + 1), impulse.overwrites % 2,
                          .place = PLACE_NONE, .item = (Ref)(impulse.item - 1),
                          .slot = impulse.slot},
               impulse.wait_ticks % WAIT_TICKS_MAX, sent, assert_heroes_are_sound);
}

/* The first byte picks the scenario. */
static void run(Lab *lab, Blob input)
{
    const Stretch stretch = stretch_whole(input);
    const Rules *rules = lab->game->rules;
    stock_play_impulses(lab, rules->scenarios[stretch.route % rules->scenarios_count].id,
                        stretch.body, sizeof(Impulse), IMPULSES_MAX, obey);
}

static void sow(Lab *lab)
{
    for (uint16_t scenario = 0; scenario < lab->game->rules->scenarios_count; scenario++) {
        Random random = {.seed = scenario};
        Impulse impulses[IMPULSES_MAX / 2];
        for (size_t i = 0; i < COUNT_OF(impulses); i++) {
            const uint16_t heading = (uint16_t)random_between(&random, -8192, 8192);
            impulses[i] = (Impulse){{INT8_MAX, 0, heading, heading, 0,
                                     (uint16_t)random_below(&random, HERO_BUTTONS + 1),
                                     .choices = {(uint8_t)(i % 6), (uint8_t)(i / 6 % 6)}},
                                    .lead = 1,
                                    .item = (uint8_t)random_below(&random, 12),
                                    .seat = (uint8_t)i,
                                    .count = INPUT_GESTURES_MAX,
                                    .kind = (uint8_t)random_below(&random, DREAMS_GIVE_UP),
                                    .slot = (uint8_t)random_below(&random, 3),
                                    .wait_ticks = (uint8_t)(i % 16)};
        }
        Bytes seed = {0};
        stretch_add(&seed, scenario, (Blob){(const uint8_t *)impulses, sizeof impulses});
        lab_sow_bytes(lab, &seed);
    }
}

const Target dreams_gestures_target = {"dreams-gestures", 0, sow, run, .game = "dreams"};
