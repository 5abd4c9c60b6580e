/* The AI player, each seat's run from its team's view as a server or a bot runs it. */
#include <stdlib.h>
#include <string.h>

#include "server/sim/health.h"
#include "tests/planet/yard.h"
#include "tests/unit/proto/sample.h"

enum { MINUTE = 60 * SECOND };

/* A yard in which AIs hold some seats. The others are people who do nothing. */
typedef struct Trial {
    Yard *y;
    void *ais[SEATS_MAX];
    uint32_t given[PLANET_COMMAND_COUNT], refused;
    uint32_t hot_ticks;
} Trial;

static void start(Trial *t, Yard *y, uint8_t seats, uint32_t machines, AiLevel level)
{
    *t = (Trial){.y = y};
    yard_start(y, seats);
    for (Seat seat = 0; seat < (Seat)seats; seat++) {
        y->world->setup.seats[seat].ai = (machines >> seat & 1) != 0;
        if (y->world->setup.seats[seat].ai)
            t->ais[seat] =
                planet_ai_create(&(AiDesc){{y->world->rules, &y->world->setup, seat, NULL},
                                           level,
                                           .seed = y->seed * SEATS_MAX + (uint64_t)seat});
    }
}

static void stop(Trial *t)
{
    for (int32_t seat = 0; seat < SEATS_MAX; seat++)
        if (t->ais[seat] != NULL)
            planet_ai_destroy(t->ais[seat]);
}

static void play_seat(Trial *t, Seat seat)
{
    Yard *y = t->y;
    const Team team = world_team(y->world, seat);
    const View *view = viewer_view(y->viewer, team);
    Command commands[AI_COMMANDS_MAX];
    const uint32_t count = planet_ai_think(t->ais[seat], view, commands);
    for (uint32_t i = 0; i < count; i++) {
        commands[i].target = viewer_entity(y->viewer, team, commands[i].target);
        t->given[commands[i].kind]++;
        t->refused += world_command(y->world, seat, &commands[i]) != REFUSAL_NONE;
    }
    y->gestures[seat] =
        planet_ai_steer(t->ais[seat], view, view_row(view, VIEW_OWN_ROBOTS, (uint32_t)seat));
    t->hot_ticks += land_is_hot(&y->war->globe->land, yard_feet(y, seat));
}

static void play(Trial *t, int32_t ticks)
{
    for (int32_t i = 0; i < ticks && !t->y->world->over; i++) {
        world_begin_tick(t->y->world);
        for (Seat seat = 0; seat < (Seat)t->y->world->setup.seats_count; seat++)
            if (t->ais[seat] != NULL)
                play_seat(t, seat);
        yard_finish_tick(t->y);
    }
}

/* Its opening keeps it at home, and nothing is lost by leaving that out. */
static void skip_to_minute(Yard *y, uint32_t minute)
{
    y->world->tick = minute * MINUTE;
    yard_run(y, 1);
}

static int32_t count_of(const Yard *y, Team team, Purpose purpose)
{
    const Globe *globe = y->war->globe;
    int32_t count = 0;
    for (const Building *it = globe->buildings; it < globe->buildings + globe->extent; it++)
        count += it->id != 0 && it->team == team && building_rules(globe, it)->purpose == purpose;
    return count;
}

static void it_gathers_and_expands_towards_deposits(void **state)
{
    Trial t;
    Yard *y = yard_begin(state, "land: {rocks: 130}\n");
    start(&t, y, 2, 1, AI_NORMAL);
    play(&t, MINUTE);
    assert_true(count_of(y, 0, PURPOSE_POWER) >= 2);
    assert_true(count_of(y, 0, PURPOSE_GATHER) >= 4);
    for (Resource r = 0; r < RESOURCE_COUNT; r++)
        assert_true(treasury_of(y->world, 0).income.of[r] >
                    treasury_of(y->world, 1).income.of[r] * 3);
    assert_int_equal(t.refused, 0);
    stop(&t);
    yard_end(y);
}

static void it_plays_a_mod_whose_wares_have_other_ids(void **state)
{
    Trial t;
    Yard *y = yard_begin(
        state, "units:\n"
               "  mill: {name: Mill, purpose: power, cost: {build: 50}, health: 900, range: 300, "
               "rate: 2, figure: plant}\n"
               "  pit: {name: Pit, purpose: gather, cost: {upgrade: 5}, health: 90, rate: 40, "
               "sells: [deeper], figure: gatherer}\n"
               "upgrades:\n"
               "  deeper: {name: Deeper, stat: performance, gain: 50, cost: {attack: 5}}\n"
               "economy: {wares: [pit, mill]}\n");
    start(&t, y, 2, 1, AI_HARD);
    play(&t, 45 * SECOND);
    assert_true(count_of(y, 0, PURPOSE_POWER) >= 2);
    assert_true(count_of(y, 0, PURPOSE_GATHER) >= 3);
    assert_true(t.given[PLANET_UPGRADE] > 0);
    assert_int_equal(t.refused, 0);
    stop(&t);
    yard_end(y);
}

static void it_guards_and_repairs_its_base(void **state)
{
    Trial t;
    Yard *y = yard_begin(state, "land: {lodes: [], random_lodes: 0}\n");
    start(&t, y, 4, 1 | 4, AI_HARD);
    skip_to_minute(y, 4);
    yard_fund(y, 0, 2000);
    const int32_t plant = yard_raise(y, 0, "plant", yard_point(180, 40));
    health_damage(y->world, plant, y->world->entities.health[plant] / 2, DAMAGE_PHYSICAL, 1);
    play(&t, 25 * SECOND);
    assert_int_equal(yard_harm(y, plant), 0);
    assert_true(count_of(y, 0, PURPOSE_SHOOT) >= 2);
    assert_true(count_of(y, 0, PURPOSE_HEAL) >= 1);
    stop(&t);
    yard_end(y);
}

/* With no ware that shoots, so that it has to come itself. */
static void it_comes_back_to_a_base_that_is_attacked(void **state)
{
    Trial t;
    Yard *y = yard_begin(state, "economy: {wares: [highway]}\n");
    start(&t, y, 2, 1, AI_NORMAL);
    skip_to_minute(y, 8);
    yard_put(y, 0, yard_point(180, 130));
    yard_put(y, 1, yard_point(180, 20));
    yard_fire(y, 1, xyz_along(planet_pole(0), sphere_up(planet_pole(0)), 3 * METRE));
    for (int32_t s = 0; s < 25 && y->world->seats.deaths[1] == 0; s++)
        play(&t, SECOND);
    assert_int_equal(y->world->seats.kills[0], 1);
    stop(&t);
    yard_end(y);
}

static void a_team_gathers_before_it_attacks_a_guarded_base(void **state)
{
    Trial t;
    Yard *y = yard_begin(state, "economy: {wares: [highway]}\n");
    start(&t, y, 12, 0x555, AI_HARD);
    skip_to_minute(y, 4);
    yard_fund(y, 0, 3000);
    yard_raise(y, 0, "plant", yard_point(180, 90));
    yard_raise(y, 0, "shooter", yard_point(177, 90));
    yard_raise(y, 0, "healer", yard_point(183, 90));
    const Entity plant = entity_handle(y->world, yard_raise(y, 1, "plant", yard_point(180, 175)));
    yard_raise(y, 1, "shooter", yard_point(178, 170));
    const int32_t guard = yard_raise(y, 1, "shooter", yard_point(182, 170));
    for (Seat seat = 0; seat < 12; seat += 2)
        yard_put(y, seat, yard_point(180, seat == 4 ? 118 : 80));
    play(&t, 3 * SECOND);
    assert_int_equal(y->war->victims[guard], ENTITY_NONE);
    assert_int_equal(yard_harm(y, yard_robot(y, 4)), 0);
    for (int32_t s = 0; s < 50 && entity_find(y->world, plant) != INDEX_NONE; s++)
        play(&t, SECOND);
    assert_int_equal(entity_find(y->world, plant), INDEX_NONE);
    assert_true(y->war->deed_tick[ROBOT_DEED_IMPROVE_ROBOT] > 0);
    stop(&t);
    yard_end(y);
}

static void it_searches_for_a_hidden_plant_once_the_pole_has_fallen(void **state)
{
    Trial t;
    Yard *y = yard_begin(state, "economy: {wares: [highway]}\n"
                                "units: {plant: {health: 100}}\n"
                                "land: {rocks: 130}\n");
    start(&t, y, 2, 1, AI_HARD);
    skip_to_minute(y, 8);
    yard_raise(y, 1, "plant", yard_point(140, 265));
    yard_put(y, 0, yard_point(320, 330));
    play(&t, 4 * MINUTE);
    assert_int_equal(y->world->winner, 0);
    assert_true(y->world->over);
    stop(&t);
    yard_end(y);
}

static void two_ride_a_rover_to_a_far_front_and_others_pave_the_way(void **state)
{
    Trial t;
    Yard *y = yard_begin(state, "economy: {wares: [rover, highway]}\n"
                                "units: {plant: {sells: []}, highway: {sells: []}}\n");
    start(&t, y, 8, 0x55, AI_HARD);
    skip_to_minute(y, 8);
    yard_fund(y, 0, 400);
    bool is_manned = false;
    for (int32_t s = 0; s < 20; s++) {
        play(&t, SECOND);

        const Vehicle *rover = &y->war->vehicles[0];
        is_manned |= rover->entity != ENTITY_NONE && rover->riders[RIDE_DRIVER] != SEAT_NONE &&
                     rover->riders[RIDE_GUNNER] != SEAT_NONE &&
                     !xyz_is_within(rover->avatar.feet, planet_pole(0), 100 * METRE);
    }
    assert_true(is_manned);
    assert_true(count_of(y, 0, PURPOSE_HIGHWAY) >= 4);
    stop(&t);
    yard_end(y);
}

/* The first that is eastwards of a point. */
static Xyz clear_ground(const Yard *y, int32_t longitude, int32_t metres)
{
    const Globe *globe = y->war->globe;
    for (;; longitude++) {
        Place place = sphere_place(yard_point(longitude, metres));
        if (site_refusal(globe, 0, y->rules.economy.first_plant, &place) == REFUSAL_NONE &&
            !land_is_hot(&globe->land, planet_point(place)))
            return planet_point(place);
    }
}

/* From among the monoliths, within the volcanoes and behind the wall, on lands from many seeds. */
static void it_gets_round_everything_and_keeps_off_volcanoes(void **state)
{
    static const int16_t trips[][4] = {{90, 160, 90, 235},
                                       {60, 186, 120, 190},
                                       {270, 130, 270, 245},
                                       {235, 178, 305, 200},
                                       {350, 190, 12, 215}};
    for (uint32_t i = 0; i < 2 * COUNT_OF(trips); i++) {
        const int16_t *trip = trips[i % COUNT_OF(trips)];
        Trial t;
        Yard *y = yard_begin(state, "economy: {wares: [highway]}\n"
                                    "units: {plant: {health: 1}}\n");
        y->rules.land.rocks = 200;
        y->rules.land.seed = (uint32_t)(y->seed = 100 + i);
        start(&t, y, 2, 1, (AiLevel)(i % AI_LEVEL_COUNT));
        skip_to_minute(y, 4);
        /* It is shown the plant, and then has to get there. */
        const Xyz goal = clear_ground(y, trip[2], trip[3]);
        const Entity plant = entity_handle(y->world, yard_raise(y, 1, "plant", goal));

        yard_put(y, 0, clear_ground(y, trip[2], trip[3] - 45));
        Command unused[AI_COMMANDS_MAX];
        yard_run(y, 1);
        planet_ai_think(t.ais[0], viewer_view(y->viewer, 0), unused);
        yard_put(y, 0, clear_ground(y, trip[0], trip[1]));
        for (int32_t s = 0; s < 45 && entity_find(y->world, plant) != INDEX_NONE; s++)
            play(&t, SECOND);
        if (entity_find(y->world, plant) != INDEX_NONE || t.hot_ticks > 0)
            fail_msg("seed %u: %u ticks on a volcano, or it never came", 100 + i, t.hot_ticks);
        stop(&t);
        yard_end(y);
    }
}

static void it_leaves_a_person_a_share_of_the_stock(void **state)
{
    Trial t;
    Yard *y = yard_begin(state, "");
    start(&t, y, 4, 4, AI_HARD);
    const Price first = treasury_of(y->world, 0).stock;
    for (int32_t s = 0; s < 40; s++) {
        play(&t, SECOND);
        for (Resource r = 0; r < RESOURCE_COUNT; r++)
            assert_true(treasury_of(y->world, 0).stock.of[r] >= first.of[r] / 2);
    }
    assert_true(count_of(y, 0, PURPOSE_GATHER) >= 3);
    stop(&t);
    yard_end(y);
}

static void the_tutorials_enemy_does_nothing(void **state)
{
    Trial t;
    Yard *y = yard_begin(state, "");
    y->scenario = "lesson";
    start(&t, y, 2, 2, AI_HARD);
    const Xyz feet = yard_feet(y, 1);
    yard_put(y, 0, yard_point(180, 355));
    for (int32_t tick = 0; tick < 5 * SECOND; tick++) {
        play(&t, 1);
        assert_memory_equal(&y->gestures[1], &(Gesture){0}, sizeof(Gesture));
    }
    assert_true(xyz_is_within(yard_feet(y, 1), feet, METRE / 10));
    assert_int_equal(t.given[PLANET_BUILD], 0);
    stop(&t);
    yard_end(y);
}

/* The harm done to one who appears behind it and runs to and fro, and when the first shot came. */
typedef struct Duel {
    int32_t harm, first_tick, fastest_turn;
} Duel;

static Duel duel(Yard *y, AiLevel level)
{
    Trial t;
    Duel duel = {0};
    start(&t, y, 2, 1, level);
    yard_put(y, 0, yard_point(180, 110));
    yard_put(y, 1, yard_point(180, 128));
    for (int32_t tick = 1; tick <= 10 * SECOND; tick++) {
        const uint16_t aim = y->gestures[0].aim;
        yard_face(y, 1, yard_middle(y, 0));
        y->gestures[1].right = tick / SECOND % 2 == 0 ? URGE_FULL : -URGE_FULL;
        play(&t, 1);
        const bool fires = (y->gestures[0].buttons & ROBOT_FIRE) != 0;
        const int32_t turn = abs((int16_t)(y->gestures[0].aim - aim));
        assert_int_equal(y->gestures[0].rewind, fires ? GESTURE_REWINDS_PER_TICK : 0);
        duel.first_tick = duel.first_tick == 0 && fires ? tick : duel.first_tick;
        duel.fastest_turn = turn > duel.fastest_turn ? turn : duel.fastest_turn;
    }
    duel.harm = yard_harm(y, yard_robot(y, 1));
    stop(&t);
    return duel;
}

static void it_reacts_late_turns_slowly_and_misses_by_its_level(void **state)
{
    Yard *y = yard_begin(state, "units: {robot: {health: 5000, regeneration: 0}}\n");
    Duel last = {.first_tick = 4 * SECOND};
    for (AiLevel level = AI_EASY; level < AI_LEVEL_COUNT; level++) {
        const Duel now = duel(y, level);
        assert_in_range(now.first_tick, SECOND / 5, last.first_tick - 1);
        assert_in_range(now.harm, last.harm + 1, y->rules.robot.laser_power * 9 / 10);
        assert_in_range(now.fastest_turn, 1, fine_of_degrees(15));
        last = now;
    }
    yard_end(y);
}

/* A bot's row is predicted, and so is ahead of its view. */
static void it_asks_to_be_judged_by_the_view_that_it_aimed_by(void **state)
{
    Trial t;
    Yard *y = yard_begin(state, "units: {robot: {health: 5000}}\n");
    start(&t, y, 2, 1, AI_HARD);
    yard_put(y, 0, yard_point(180, 110));
    yard_put(y, 1, yard_point(180, 125));
    play(&t, 3 * SECOND);
    const View *view = viewer_view(y->viewer, 0);
    Robot row = y->war->robots[0];
    for (uint32_t ahead = 0; ahead < 30; ahead++, row.tick++) {
        const Gesture gesture = planet_ai_steer(t.ais[0], view, &row);
        const uint32_t rewind = (ahead + 1) * GESTURE_REWINDS_PER_TICK;
        assert_true((gesture.buttons & ROBOT_FIRE) != 0);
        assert_int_equal(gesture.rewind, rewind < PLANET_REWIND_MAX ? rewind : PLANET_REWIND_MAX);
    }
    stop(&t);
    yard_end(y);
}

/* Gives one field of a row, or all of them, any value that a client would take from a server. */
static void corrupt(View *view, const Briefing *briefing, Random *random)
{
    const ViewShape shape = planet_game.view_shape(briefing->setup);
    const uint32_t table = random_below(random, shape.table_count);
    const FieldTable *fields = shape.tables[table].fields;
    const uint32_t extent = view_extent(view, table), capacity = view_capacity(view, table);
    const uint32_t index = random_below(random, extent < capacity ? extent + 1 : capacity);
    const Field *field = &fields->fields[random_below(random, fields->count)];
    uint8_t *row = memory_zeroed(2, fields->size), *other = row + fields->size;
    fields_default(fields, row);
    fill_randomly(fields, row, random);
    if (view_row(view, table, index) != NULL && random_below(random, 4) > 0) {
        memcpy(other, row, fields->size);
        memcpy(row, view_row(view, table, index), fields->size);
        memcpy(row + field->offset, other + field->offset, field->size);
    }
    if (planet_game.row_is_sound(briefing, table, row))
        view_put(view, table, index, row);
    else
        view_remove(view, table, index);
    free(row);
}

static View *copy_of(const View *view, const ViewShape *shape)
{
    View *copy = view_create(shape, VIEW_SOURCE);
    view_begin(copy, view_tick(view));
    for (uint32_t table = 0; table < shape->table_count; table++)
        for (uint32_t row = 0; row < view_extent(view, table); row++)
            if (view_row(view, table, row) != NULL)
                view_put(copy, table, row, view_row(view, table, row));
    return copy;
}

static void no_view_makes_it_crash_or_give_what_a_client_cannot_send(void **state)
{
    Trial t;
    Random random = seeded(16);
    Yard *y = yard_begin(state, "");
    start(&t, y, 6, 0x3F, AI_HARD);
    skip_to_minute(y, 9);
    yard_fund(y, 0, 3000);
    yard_raise(y, 1, "plant", yard_point(180, 60));
    yard_raise(y, 1, "shooter", yard_point(170, 55));
    play(&t, 5 * SECOND);
    const ViewShape shape = planet_game.view_shape(&y->world->setup);
    const Briefing briefing = {y->world->rules, &y->world->setup, 2, NULL};
    for (int32_t round = 0; round < 30; round++) {
        View *view = copy_of(viewer_view(y->viewer, 0), &shape);
        for (int32_t step = 0; step < 40; step++) {
            Command commands[AI_COMMANDS_MAX];
            view_begin(view, view_tick(view) + SECOND);
            for (int32_t i = 0; i < 4; i++)
                corrupt(view, &briefing, &random);
            const uint32_t count = planet_ai_think(t.ais[2], view, commands);
            for (uint32_t i = 0; i < count; i++)
                assert_within_bounds(&command_fields, &commands[i]);
            const Gesture gesture =
                planet_ai_steer(t.ais[2], view, view_row(view, VIEW_OWN_ROBOTS, 2));
            assert_within_bounds(&gesture_fields, &gesture);
        }
        view_destroy(view);
    }
    stop(&t);
    yard_end(y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gathers_and_expands_towards_deposits),
        cmocka_unit_test(it_plays_a_mod_whose_wares_have_other_ids),
        cmocka_unit_test(it_guards_and_repairs_its_base),
        cmocka_unit_test(it_comes_back_to_a_base_that_is_attacked),
        cmocka_unit_test(a_team_gathers_before_it_attacks_a_guarded_base),
        cmocka_unit_test(it_searches_for_a_hidden_plant_once_the_pole_has_fallen),
        cmocka_unit_test(two_ride_a_rover_to_a_far_front_and_others_pave_the_way),
        cmocka_unit_test(it_gets_round_everything_and_keeps_off_volcanoes),
        cmocka_unit_test(it_leaves_a_person_a_share_of_the_stock),
        cmocka_unit_test(the_tutorials_enemy_does_nothing),
        cmocka_unit_test(it_reacts_late_turns_slowly_and_misses_by_its_level),
        cmocka_unit_test(it_asks_to_be_judged_by_the_view_that_it_aimed_by),
        cmocka_unit_test(no_view_makes_it_crash_or_give_what_a_client_cannot_send),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
