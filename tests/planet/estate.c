/* Resources, buildings, roads and upgrades, and how a match is won. */
#include <stdlib.h>

#include "server/sim/health.h"
#include "server/sim/triggers.h"
#include "tests/planet/yard.h"

/* Deposits lie 25 metres from the pole at longitudes 150, 180 and 210, and a large one at 75. */
#define RULES                                                                                      \
    "land: {random_lodes: 0, lodes: [{at: [150, 12], resource: build},\n"                          \
    "  {at: [180, 12], resource: attack}, {at: [210, 12], resource: upgrade},\n"                   \
    "  {at: [180, 36], resource: build, is_large: true}]}\n"                                       \
    "robot: {reach: 140, stamina: 100, sprint_cost: 200, recovery: 100}\n"                         \
    "economy: {large_percent: 300, repair_percent: 50, repair_calm_ms: 4000}\n"                    \
    "units:\n"                                                                                     \
    "  robot: {health: 100, regeneration: 4}\n"                                                    \
    "  plant: {cost: {build: 300, attack: 0, upgrade: 50}, range: 400, rate: 5, health: 4000}\n"   \
    "  gatherer: {cost: {build: 60, attack: 0, upgrade: 0}, rate: 20, health: 400}\n"              \
    "  shooter: {cost: {build: 100, attack: 40, upgrade: 0}, health: 600, regeneration: 0}\n"      \
    "  highway: {cost: {build: 3, attack: 0, upgrade: 0}, range: 22, rate: 400}\n"                 \
    "upgrades:\n"                                                                                  \
    "  gatherer_yield: {gain: 25, exponent: 2, levels: 5, cost: {build: 0, upgrade: 20}}\n"        \
    "  plant_range: {gain: 20}\n"                                                                  \
    "  shooter_life: {gain: 50, cost: {build: 10, attack: 0, upgrade: 10}}\n"

static const double lode_metres = 25.13;

static Yard *begin(void **state, uint8_t seats)
{
    Yard *y = yard_begin(state, RULES);
    yard_start(y, seats);
    yard_fund(y, 0, 5000);
    yard_fund(y, 1, 5000);
    return y;
}

/* From six metres nearer to the pole. */
static Refusal build_at(Yard *y, const char *unit, int32_t longitude, double metres)
{
    yard_put(y, 0, yard_point(longitude, metres - 6));
    return yard_build(y, 0, unit, yard_point(longitude, metres));
}

static Refusal pave(Yard *y, Xyz from, Xyz to)
{
    yard_put(y, 0, from);
    const Refusal refusal = yard_command(y, 0, (Command){PLANET_MARK, .place = sphere_place(from)});
    yard_put(y, 0, to);
    return refusal != REFUSAL_NONE
               ? refusal
               : yard_command(y, 0,
                              (Command){PLANET_PAVE, .place = sphere_place(to),
                                        .item = planet_ware(y->world->rules, PURPOSE_HIGHWAY)});
}

static int32_t newest(const Yard *y)
{
    return y->world->entities.extent - 1;
}

static int32_t first_plant(const Yard *y, Team team)
{
    return globe_cast(y->war->globe,
                      xyz_add(planet_pole(team), xyz_scale(planet_pole(team), XYZ_ONE / 4)),
                      sphere_up(planet_pole((Team)(1 - team))), 40 * METRE)
        .building;
}

static void destroy(Yard *y, int32_t e)
{
    health_damage(y->world, e, HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
}

/* What North gains in ten seconds. */
static Price takings(Yard *y)
{
    const Price before = treasury_of(y->world, 0).stock;
    yard_run(y, 10 * SECOND);
    Price after = treasury_of(y->world, 0).stock;
    for (int32_t i = 0; i < RESOURCE_COUNT; i++)
        after.of[i] -= before.of[i];
    return after;
}

#define assert_price(price, build, attack, upgrade)                                                \
    assert_memory_equal((price).of, ((uint32_t[]){build, attack, upgrade}), sizeof(Price))

static void a_team_with_no_power_plant_left_has_lost(void **state)
{
    for (Team loser = 0; loser < (Team)PLANET_TEAMS; loser++) {
        Yard *y = begin(state, 4);
        assert_int_equal(y->war->globe->buildings[first_plant(y, loser)].team, loser);
        assert_int_equal(treasury_of(y->world, loser).buildings, 1);
        const int32_t second = yard_raise(y, loser, "plant", yard_point(180, 150));
        yard_raise(y, loser, "shooter", yard_point(180, 160));
        destroy(y, first_plant(y, loser));
        yard_run(y, 1);
        assert_false(y->world->over);
        destroy(y, second);
        yard_run(y, 1);
        assert_true(y->world->over);
        assert_int_equal(y->world->winner, 1 - loser);
        assert_string_equal(triggers_why(y->world), loser == 0 ? "North lost its last power plant"
                                                               : "South lost its last power plant");
        yard_end(y);
    }
}

static void worth_decides_if_both_last_plants_fall_in_one_tick(void **state)
{
    Yard *y = begin(state, 2);
    yard_raise(y, 1, "highway", yard_point(180, 300));
    for (Team team = 0; team < (Team)PLANET_TEAMS; team++)
        destroy(y, first_plant(y, team));
    yard_run(y, 1);
    assert_true(y->world->over && y->world->winner == 1);
    yard_end(y);
}

static void at_the_time_limit_the_higher_worth_of_standing_buildings_wins(void **state)
{
    Yard *y = begin(state, 2);
    assert_int_equal(y->world->setup.minutes, 30);
    y->minutes = 1;
    for (int32_t round = 0; round < 2; round++) {
        yard_start(y, 2);
        destroy(y, yard_raise(y, 0, "plant", yard_point(180, 100)));
        yard_raise(y, 0, "rover", yard_point(180, 15));
        if (round == 1)
            yard_raise(y, 1, "highway", yard_point(180, 300));
        y->world->tick = 59 * SECOND;
        yard_run(y, SECOND - 1);
        assert_false(y->world->over);
        yard_run(y, 1);
        assert_true(y->world->over && y->world->ending == ENDING_TIME);
        assert_int_equal(y->world->winner, round == 0 ? TEAM_NONE : 1);
        assert_int_equal(y->world->seats.score[1], 350 + 3 * round);
    }
    yard_end(y);
}

static void plants_trickle_all_three_resources_and_a_gatherer_brings_its_deposits(void **state)
{
    Yard *y = yard_begin(state, RULES);
    yard_start(y, 2);
    for (int32_t i = 0; i < RESOURCE_COUNT; i++)
        assert_int_equal(treasury_of(y->world, 1).stock.of[i], y->rules.economy.resources[i].start);
    yard_fund(y, 0, 1000);
    assert_price(takings(y), 5, 5, 5);
    assert_int_equal(build_at(y, "gatherer", 195, lode_metres), REFUSAL_NO_DEPOSIT);
    assert_int_equal(build_at(y, "gatherer", 180, lode_metres + 1.5), REFUSAL_NONE);
    assert_int_equal(y->world->entities.place[newest(y)], y->war->deposits[2].place);
    assert_int_equal(build_at(y, "gatherer", 180, lode_metres), REFUSAL_OCCUPIED);
    assert_price(takings(y), 5, 25, 5);
    assert_int_equal(build_at(y, "gatherer", 210, lode_metres), REFUSAL_NONE);
    assert_int_equal(build_at(y, "plant", 180, 60), REFUSAL_NONE);
    assert_int_equal(build_at(y, "gatherer", 180, 3 * lode_metres), REFUSAL_NONE);
    assert_price(takings(y), 70, 30, 30);
    assert_price(treasury_of(y->world, 0).income, 70, 30, 30);
    yard_end(y);
}

static void teammates_pay_a_mixed_price_from_one_stock(void **state)
{
    Yard *y = begin(state, 4);
    yard_fund(y, 0, 100);
    yard_put(y, 2, yard_point(100, 14));
    assert_int_equal(yard_build(y, 2, "shooter", yard_point(100, 20)), REFUSAL_NONE);
    const TreasuryRow *row = view_row(viewer_view(y->viewer, 0), VIEW_TREASURIES, 0);
    assert_price(row->stock, 0, 60, 100);
    assert_true(y->world->seats.xp[2] > 0 && y->world->seats.xp[0] == 0);
    assert_price(treasury_of(y->world, 1).stock, 5000, 5000, 5000);
    assert_null(view_row(viewer_view(y->viewer, 1), VIEW_TREASURIES, 0));
    y->war->stock[RESOURCE_BUILD] = 500 * RATE_GRAIN;
    y->war->stock[RESOURCE_ATTACK] = 39 * RATE_GRAIN;
    assert_int_equal(build_at(y, "shooter", 120, 20), REFUSAL_TOO_EXPENSIVE);
    yard_end(y);
}

static void two_who_spend_the_last_resources_in_one_tick_cannot_overdraw(void **state)
{
    Yard *y = begin(state, 4);
    const Ref shooter = rules_find_unit(y->world->rules, "shooter");
    yard_put(y, 0, yard_point(100, 14));
    yard_put(y, 2, yard_point(130, 14));
    yard_fund(y, 0, 150);
    world_begin_tick(y->world);
    for (Seat seat = 0; seat <= 2; seat += 2)
        assert_int_equal(
            world_command(y->world, seat,
                          &(Command){PLANET_BUILD,
                                     .place = sphere_place(yard_point(100 + 15 * seat, 20)),
                                     .item = shooter}),
            seat == 0 ? REFUSAL_NONE : REFUSAL_TOO_EXPENSIVE);
    world_step(y->world);
    assert_price(treasury_of(y->world, 0).stock, 50, 110, 150);

    /* The same of lasers, with fuel for one. */
    const uint32_t cost = robot_laser_cost(y->world->rules, &y->war->robots[0]);
    y->war->stock[RESOURCE_ATTACK] = 2 * cost - 1;
    y->gestures[0].buttons = y->gestures[2].buttons = ROBOT_FIRE;
    yard_run(y, 1);
    assert_int_equal(yard_stock(y, 0, RESOURCE_ATTACK), cost - 1 + 5);
    assert_int_equal((y->war->gunsights[0].doing + y->war->gunsights[2].doing), DOING_FIRING);
    yard_end(y);
}

static void a_plant_stands_anywhere_and_others_are_built_and_work_only_in_its_range(void **state)
{
    Yard *y = begin(state, 2);
    assert_int_equal(build_at(y, "shooter", 120, 39.5), REFUSAL_NONE);
    assert_int_equal(build_at(y, "shooter", 140, 41), REFUSAL_NO_POWER);
    assert_int_equal(build_at(y, "shooter", 180, 360), REFUSAL_NO_POWER);
    assert_int_equal(build_at(y, "plant", 180, 360), REFUSAL_NONE);
    assert_int_equal(build_at(y, "plant", 180, 100), REFUSAL_NONE);
    const int32_t plant = newest(y);
    assert_int_equal(build_at(y, "gatherer", 180, 3 * lode_metres), REFUSAL_NONE);
    const int32_t gatherer = newest(y);
    assert_int_equal(takings(y).of[RESOURCE_BUILD], 75);
    destroy(y, plant);
    assert_int_equal(takings(y).of[RESOURCE_BUILD], 10);
    assert_int_equal(yard_row(y, 0, gatherer)->state & STATE_POWERED, 0);
    assert_int_equal(yard_upgrade(y, 0, gatherer, "thrift"), REFUSAL_NO_POWER);
    yard_put(y, 0, yard_point(180, 7));
    yard_fund(y, 0, 50000);
    for (int32_t level = 1; level <= 5; level++) {
        assert_int_equal(yard_row(y, 0, gatherer)->state & STATE_POWERED, 0);
        assert_int_equal(yard_upgrade(y, 0, first_plant(y, 0), "plant_range"), REFUSAL_NONE);
    }
    assert_int_equal(yard_row(y, 0, gatherer)->state & STATE_POWERED, STATE_POWERED);
    assert_int_equal(takings(y).of[RESOURCE_BUILD], 70);
    yard_end(y);
}

static void nothing_is_built_out_of_reach_or_on_anything_else(void **state)
{
    Yard *y = begin(state, 4);
    yard_put(y, 0, yard_point(120, 14));
    assert_int_equal(yard_build(y, 0, "shooter", yard_point(120, 29.5)), REFUSAL_OUT_OF_REACH);
    assert_int_equal(yard_build(y, 0, "shooter", yard_point(120, 28.5)), REFUSAL_NONE);
    assert_int_equal(yard_build(y, 0, "shooter", yard_point(120, 27)), REFUSAL_OCCUPIED);
    assert_int_equal(yard_build(y, 0, "shooter", yard_point(120, 15)), REFUSAL_OCCUPIED);
    assert_int_equal(yard_build(y, 0, "shooter", yard_point(120, 7)), REFUSAL_OCCUPIED);
    assert_int_equal(yard_build(y, 0, "robot", yard_point(120, 20)), REFUSAL_NOT_FOR_SALE);
    assert_int_equal(build_at(y, "shooter", 180, lode_metres + 2), REFUSAL_OCCUPIED);
    assert_int_equal(build_at(y, "shooter", 90, 11.5), REFUSAL_OCCUPIED);
    assert_int_equal(yard_command(y, 0, (Command){PLANET_BUILD, .place = SPHERE_PLACES}),
                     REFUSAL_OFF_BOARD);
    /* A fallen plant's pole can be built on again. */
    assert_int_equal(build_at(y, "plant", 180, 60), REFUSAL_NONE);
    destroy(y, first_plant(y, 0));
    yard_put(y, 0, yard_point(180, 7));
    assert_int_equal(yard_build(y, 0, "plant", planet_pole(0)), REFUSAL_NONE);
    yard_face(y, 0, planet_pole(0));
    y->gestures[0].ahead = URGE_FULL;
    yard_run(y, SECOND);
    assert_metres(xyz_length(xyz_sub(yard_feet(y, 0), planet_pole(0))), 2.95, 0.05);
    yard_end(y);
}

static void a_team_has_so_many_buildings_and_vehicles_and_no_more(void **state)
{
    Yard *y = begin(state, 32);
    for (Seat seat = 0; seat < 2; seat++) {
        for (int32_t i = 1; i < PLANET_BUILDINGS_MAX; i++)
            yard_raise(y, seat, "highway", yard_point(100 + i / 5, 150 + 3 * (i % 5) + 60 * seat));
        for (int32_t i = 0; i < PLANET_VEHICLES_MAX; i++)
            yard_raise(y, seat, "rover", yard_point(180 + 3 * i, 100 + 150 * seat));
    }
    assert_int_equal(build_at(y, "shooter", 120, 20), REFUSAL_TOO_MANY);
    assert_int_equal(build_at(y, "rover", 120, 20), REFUSAL_TOO_MANY);
    assert_int_equal(pave(y, yard_point(120, 15), yard_point(120, 20)), REFUSAL_TOO_MANY);
    for (int32_t death = 0; death < 40; death++) {
        destroy(y, yard_robot(y, 3));
        yard_run(y, 1);
    }
    assert_non_null(yard_row(y, 1, yard_robot(y, 3)));
    yard_end(y);
}

static void gains_are_linear_and_prices_polynomial_in_the_level(void **state)
{
    Yard *y = begin(state, 2);
    assert_int_equal(build_at(y, "gatherer", 150, lode_metres), REFUSAL_NONE);
    const int32_t gatherer = newest(y);
    assert_int_equal(yard_upgrade(y, 0, gatherer, "laser_power"), REFUSAL_NOT_FOR_SALE);
    assert_int_equal(yard_upgrade(y, 1, gatherer, "gatherer_yield"), REFUSAL_NOT_YOURS);
    for (uint32_t level = 1; level <= 5; level++) {
        const uint32_t worth = treasury_of(y->world, 0).worth;
        yard_fund(y, 0, 20 * level * level - 1);
        assert_int_equal(yard_upgrade(y, 0, gatherer, "gatherer_yield"), REFUSAL_TOO_EXPENSIVE);
        yard_fund(y, 0, 20 * level * level);
        assert_int_equal(yard_upgrade(y, 0, gatherer, "gatherer_yield"), REFUSAL_NONE);
        const TreasuryRow after = treasury_of(y->world, 0);
        assert_int_equal(after.stock.of[RESOURCE_UPGRADE], 0);
        assert_int_equal(after.income.of[RESOURCE_BUILD], 5 + 20 + 5 * level);
        assert_int_equal(after.worth, worth + 20 * level * level);
    }
    yard_fund(y, 0, 5000);
    assert_int_equal(yard_upgrade(y, 0, gatherer, "gatherer_yield"), REFUSAL_HIGHEST_LEVEL);
    yard_put(y, 0, yard_point(150, 45));
    assert_int_equal(yard_upgrade(y, 0, gatherer, "gatherer_life"), REFUSAL_OUT_OF_REACH);
    yard_end(y);
}

static void every_building_sells_for_itself_and_for_robots(void **state)
{
    Yard *y = begin(state, 2);
    const Rules *rules = y->world->rules;
    uint32_t sold = 0;
    yard_put(y, 0, yard_point(180, 18));
    for (Purpose purpose = PURPOSE_POWER; purpose < PURPOSE_COUNT; purpose++) {
        const UnitRules *unit = &rules->units[planet_ware(rules, purpose)];
        const int32_t e = yard_raise(y, 0, unit->id, yard_point(180, lode_metres));
        const Building *building = &y->war->globe->buildings[e];
        uint32_t stats = 0;
        for (uint16_t i = 0; i < unit->sells_count; i++) {
            const Stat stat = rules->upgrades[unit->sells[i]].stat;
            const Robot *robot = &y->war->robots[0];
            const int32_t before = stat < STAT_LIFE
                                       ? building_stat(rules, building->unit, building->grade, stat)
                                       : robot_stat(rules, robot, stat);
            assert_int_equal(yard_upgrade(y, 0, e, rules->upgrades[unit->sells[i]].id),
                             REFUSAL_NONE);
            assert_true(before < (stat < STAT_LIFE
                                      ? building_stat(rules, building->unit, building->grade, stat)
                                      : robot_stat(rules, robot, stat)));
            stats |= 1U << stat;
        }
        /* A gatherer works on its deposit, and so has no range. */
        assert_int_equal(stats % 8, purpose == PURPOSE_GATHER ? 6 : 7);
        assert_true(stats >= 1U << STAT_LIFE &&
                    (purpose != PURPOSE_SHOOT || (stats >> STAT_LASER_POWER & 1) != 0));
        assert_true(yard_row(y, 0, e)->health > unit->health);
        sold |= stats;
        destroy(y, e);
    }
    assert_int_equal(sold, (1U << STAT_COUNT) - 1);
    assert_true(yard_row(y, 0, yard_robot(y, 0))->health > 100);
    yard_end(y);
}

static void repairing_costs_less_than_rebuilding_and_waits_for_calm(void **state)
{
    Yard *y = begin(state, 2);
    const int32_t e = yard_raise(y, 0, "shooter", yard_point(120, 20));
    const Command repair = {PLANET_REPAIR, .target = entity_handle(y->world, e)};
    yard_put(y, 0, yard_point(120, 14));
    assert_int_equal(yard_upgrade(y, 0, e, "shooter_life"), REFUSAL_NONE);
    assert_int_equal(y->world->entities.health[e], 900);
    assert_int_equal(yard_command(y, 0, repair), REFUSAL_UNDAMAGED);
    yard_put(y, 1, yard_point(120, 30));
    yard_fire(y, 1, y->war->globe->buildings[e].solid.home.middle);
    yard_run(y, 10);
    yard_put(y, 1, yard_point(120, 300));
    yard_run(y, 4 * SECOND - 2);
    assert_int_equal(yard_command(y, 0, repair), REFUSAL_UNDER_FIRE);
    assert_int_equal(yard_row(y, 0, e)->state, STATE_POWERED | STATE_UNDER_FIRE);
    yard_run(y, 1);
    assert_int_equal(yard_row(y, 0, e)->state, STATE_POWERED);
    y->world->entities.health[e] = 1;
    yard_put(y, 0, yard_point(120, 36));
    assert_int_equal(yard_command(y, 0, repair), REFUSAL_OUT_OF_REACH);
    yard_put(y, 0, yard_point(120, 14));
    yard_fund(y, 0, 54);
    assert_int_equal(yard_command(y, 0, repair), REFUSAL_TOO_EXPENSIVE);
    yard_fund(y, 0, 55);
    assert_int_equal(yard_command(y, 0, repair), REFUSAL_NONE);
    assert_price(treasury_of(y->world, 0).stock, 0, 35, 50);
    assert_int_equal(yard_row(y, 0, e)->health, 900);
    yard_end(y);
}

/* The tiles from `first` on lead from one point to the other, clear of all else. */
static void assert_road(const Yard *y, int32_t first, Xyz from, Xyz to)
{
    const Globe *globe = y->war->globe;
    assert_true(xyz_is_within(globe->buildings[first].foot, from, METRE / 10) ||
                newest(y) == first);
    assert_true(xyz_is_within(globe->buildings[newest(y)].foot, to, METRE / 10));
    for (int32_t e = first; e <= newest(y); e++) {
        const Building *tile = &globe->buildings[e];
        assert_true(tile->is_powered &&
                    (e == first || xyz_is_within(tile->foot, tile[-1].foot, 44 * METRE / 10)));
        assert_true(realm_has_room(&(Realm){globe->land.solids + 1, globe->land.count - 1, true},
                                   xyz_along(tile->foot, tile->up, METRE / 2), 3 * METRE / 2, 0));
        for (int32_t other = 0; other < first; other++)
            assert_true(globe->buildings[other].id == 0 ||
                        !xyz_is_within(globe->buildings[other].foot, tile->foot,
                                       globe->buildings[other].solid.desc.half.x + 3 * METRE / 2));
        assert_int_equal(globe_deposit_at(globe, tile->foot), -1);
    }
}

static void two_ends_lay_a_road_round_obstacles_which_is_paid_by_the_tile(void **state)
{
    Yard *y = begin(state, 2);
    const Xyz from = yard_point(180, 12), to = yard_point(180, 90);
    assert_int_equal(pave(y, from, to), REFUSAL_NO_POWER);
    const int32_t far = yard_raise(y, 0, "plant", yard_point(180, 125));
    assert_int_equal(pave(y, from, to), REFUSAL_NO_ROAD);
    yard_raise(y, 0, "plant", yard_point(180, 55));
    assert_int_equal(pave(y, from, yard_point(180, 140)), REFUSAL_ROAD_TOO_LONG);
    yard_fund(y, 0, 70);
    assert_int_equal(pave(y, from, to), REFUSAL_TOO_EXPENSIVE);
    assert_int_equal(newest(y), far + 1);
    yard_fund(y, 0, 500);
    assert_int_equal(pave(y, from, to), REFUSAL_NONE);
    const int32_t tiles = newest(y) - far - 1;
    assert_in_range(tiles, 28, 34);
    assert_int_equal(treasury_of(y->world, 0).stock.of[RESOURCE_BUILD], 500 - 3 * tiles);
    assert_road(y, far + 2, from, to);
    assert_int_equal(y->war->robots[0].mark, sphere_place(to));
    /* No tile is paid for twice. */
    assert_int_equal(pave(y, from, to), REFUSAL_PAVED);
    assert_int_equal(pave(y, to, yard_point(180, 98.5)), REFUSAL_NONE);
    assert_int_equal(newest(y), far + 1 + tiles + 3);
    Command afar = {PLANET_MARK, .place = sphere_place(yard_point(185, 80)),
                    .item = planet_ware(y->world->rules, PURPOSE_HIGHWAY)};
    for (; afar.kind <= PLANET_PAVE; afar.kind++)
        assert_int_equal(yard_command(y, 0, afar), REFUSAL_OUT_OF_REACH);
    yard_end(y);
}

static void no_two_tiles_of_a_short_road_lie_on_each_other(void **state)
{
    Yard *y = begin(state, 2);
    const Building *buildings = y->war->globe->buildings;
    for (int32_t decimetres = 1; decimetres <= 100; decimetres += 3) {
        const Xyz from = yard_point(120, 15), to = yard_point(120, 15 + decimetres / 10.0);
        const int32_t first = newest(y) + 1;
        assert_int_equal(pave(y, from, to), REFUSAL_NONE);
        assert_road(y, first, from, to);
        for (int32_t e = first; e <= newest(y); e++) {
            assert_false(e < newest(y) &&
                         xyz_is_within(buildings[e].foot, buildings[e + 1].foot, 8 * METRE / 5));
            destroy(y, e);
        }
    }
    yard_end(y);
}

static void any_road_is_unbroken_and_clear(void **state)
{
    Yard *y = yard_begin(state, RULES);
    Random random = {.seed = 6};
    int32_t laid = 0;
    y->rules.land.rocks = 190;
    y->rules.common.units[y->rules.economy.first_plant].range = 3000;
    for (int32_t round = 0; round < 16 * yard_seeds(); round++) {
        const int32_t longitude = round % 4 == 0 ? 350 : random_between(&random, 0, 359);
        const double metres = random_between(&random, 10, 360), span = round % 3 == 0 ? 4 : 40;
        const Xyz from = yard_point(longitude, metres);
        const Xyz to = yard_point(longitude + (int32_t)span / 2,
                                  metres + span * random_between(&random, -99, 99) / 99);
        yard_start(y, 2);
        const int32_t first = newest(y) + 1;
        if (pave(y, from, to) == REFUSAL_NONE) {
            assert_road(y, first, from, to);
            laid++;
        }
    }
    assert_true(laid >= 8 * yard_seeds());
    yard_end(y);
}

static void a_highway_restores_the_stamina_of_teammates_on_it(void **state)
{
    Yard *y = begin(state, 6);
    const int32_t plant = yard_raise(y, 0, "plant", yard_point(140, 70));
    assert_int_equal(pave(y, yard_point(120, 50), yard_point(120, 90)), REFUSAL_NONE);
    for (int32_t round = 0; round < 2; round++) {
        for (Seat seat = 1; seat <= 4; seat++) {
            yard_put(y, seat, yard_point(seat == 4 ? 124 : 120, 50));
            y->war->robots[seat].stamina = 100 * RATE_GRAIN;
            y->gestures[seat] =
                (Gesture){URGE_FULL, .heading = FINE_TURN / 2, .buttons = ROBOT_SPRINT};
        }
        yard_run(y, 3 * SECOND);
        assert_int_equal(y->war->robots[2].stamina, (round == 0 ? 100 : 40) * RATE_GRAIN);
        assert_int_equal(y->war->robots[1].stamina, 40 * RATE_GRAIN);
        assert_int_equal(y->war->robots[4].stamina, 40 * RATE_GRAIN);
        if (round == 0)
            destroy(y, plant);
    }
    yard_end(y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_team_with_no_power_plant_left_has_lost),
        cmocka_unit_test(worth_decides_if_both_last_plants_fall_in_one_tick),
        cmocka_unit_test(at_the_time_limit_the_higher_worth_of_standing_buildings_wins),
        cmocka_unit_test(plants_trickle_all_three_resources_and_a_gatherer_brings_its_deposits),
        cmocka_unit_test(teammates_pay_a_mixed_price_from_one_stock),
        cmocka_unit_test(two_who_spend_the_last_resources_in_one_tick_cannot_overdraw),
        cmocka_unit_test(a_plant_stands_anywhere_and_others_are_built_and_work_only_in_its_range),
        cmocka_unit_test(nothing_is_built_out_of_reach_or_on_anything_else),
        cmocka_unit_test(a_team_has_so_many_buildings_and_vehicles_and_no_more),
        cmocka_unit_test(gains_are_linear_and_prices_polynomial_in_the_level),
        cmocka_unit_test(every_building_sells_for_itself_and_for_robots),
        cmocka_unit_test(repairing_costs_less_than_rebuilding_and_waits_for_calm),
        cmocka_unit_test(two_ends_lay_a_road_round_obstacles_which_is_paid_by_the_tile),
        cmocka_unit_test(no_two_tiles_of_a_short_road_lie_on_each_other),
        cmocka_unit_test(any_road_is_unbroken_and_clear),
        cmocka_unit_test(a_highway_restores_the_stamina_of_teammates_on_it),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
