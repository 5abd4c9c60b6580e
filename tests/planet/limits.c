/* Planet's scripts, its linter, and whatever players and mods may do. PLANET_SEEDS makes it
 * thorough. */
#include <stdlib.h>
#include <string.h>

#include "server/sim/columns.h"
#include "tests/match/sendable.h"
#include "tests/planet/yard.h"

static const Trigger *goal_of(const Yard *y)
{
    return &y->world->scenario->triggers[y->world->missions.goal[0]];
}

/* The goal names that, and has a mark there if it has one. It gives the triggers time to fire. */
static Xyz expect(Yard *y, const char *words)
{
    yard_run(y, SECOND / 2);
    if (strstr(goal_of(y)->goal, words) == NULL)
        fail_msg("\"%s\" does not say \"%s\"", goal_of(y)->goal, words);
    return site_is_given(goal_of(y)->mark) ? planet_point(planet_site_place(goal_of(y)->mark))
                                           : yard_feet(y, 0);
}

static void go_near(Yard *y, Xyz point, int32_t metres)
{
    const Xyz up = sphere_up(point);
    yard_put(
        y, 0,
        xyz_scale(xyz_turned(up, sphere_north(up), planet_angle(metres * METRE)), PLANET_RADIUS));
}

/* With the key that the goal names, on the first clear ground ahead. */
static int32_t buy_by_key(Yard *y, int32_t key)
{
    const Ref unit = y->rules.economy.wares[key - 1];
    const Xyz up = sphere_up(yard_feet(y, 0));
    Refusal refusal = REFUSAL_OCCUPIED;
    for (int32_t turn = 0; turn < 16 && refusal != REFUSAL_NONE; turn++) {
        const Xyz way =
            sphere_facing(up, sphere_north(up), FINE_TURN / 2 + turn * FINE_TURN / 16, 0);
        refusal = yard_command(
            y, 0,
            (Command){PLANET_BUILD,
                      .place = sphere_place(xyz_turned(up, way, planet_angle(6 * METRE))),
                      .item = unit});
    }
    assert_int_equal(refusal, REFUSAL_NONE);
    return y->world->entities.extent - 1;
}

static void upgrade_by_key(Yard *y, int32_t e, int32_t key)
{
    const UpgradeRules *upgrade =
        &y->rules.common.upgrades[entity_rules(y->world, e)->sells[key - 1]];
    expect(y, upgrade->name);
    assert_int_equal(yard_upgrade(y, 0, e, upgrade->id), REFUSAL_NONE);
}

static void burn_down(Yard *y, const char *squad)
{
    for (Ref kind = 0; kind < (Ref)y->rules.common.squads_count; kind++) {
        if (strcmp(y->rules.common.squads[kind].id, squad) != 0)
            continue;
        const int32_t e =
            y->world->squads.members[(ptrdiff_t)y->world->roster->first[kind] * SQUAD_MEN_MAX];
        const Building *building = &y->war->globe->buildings[e];
        if (y->war->robots[0].ride == RIDE_NONE)
            go_near(y, building->foot, 6);
        yard_fire(y, 0, building->solid.home.middle);
        for (int32_t second = 0; building->id != 0; second++) {
            assert_true(second < 25);
            yard_run(y, SECOND);
        }
    }
    y->gestures[0].buttons = 0;
}

static void learn_to_gather_and_fight(Yard *y)
{
    go_near(y, expect(y, "Walk"), 6);
    expect(y, "buy a gatherer");
    buy_by_key(y, 2);
    go_near(y, expect(y, "Shift"), 6);
    expect(y, "gatherer");
    buy_by_key(y, 2);
    expect(y, "Space");
    y->gestures[0].buttons = ROBOT_RISE;
    expect(y, "Keep your laser on the shooter");
    y->gestures[0].buttons = 0;
    burn_down(y, "lesson_relic");
    expect(y, "choose a shooter");
    go_near(y, yard_point(200, 30), 6);
    const int32_t shooter = buy_by_key(y, 3);
    upgrade_by_key(y, shooter, 2);
    upgrade_by_key(y, shooter, 4);
}

static void the_tutorial_is_won_by_doing_what_it_says(void **state)
{
    Yard *y = yard_begin(state, "");
    y->rules.land = planet_rules(rulebook_find(*state, "planet", &(Error){0})->rules)->land;
    y->scenario = "lesson";
    yard_start(y, 2);
    learn_to_gather_and_fight(y);
    go_near(y, expect(y, "build a power plant"), 6);
    buy_by_key(y, 1);
    expect(y, "choose a highway");
    assert_int_equal(
        yard_command(y, 0, (Command){PLANET_MARK, .place = sphere_place(yard_feet(y, 0))}),
        REFUSAL_NONE);
    go_near(y, yard_feet(y, 0), 8);
    assert_int_equal(yard_command(y, 0,
                                  (Command){PLANET_PAVE, .place = sphere_place(yard_feet(y, 0)),
                                            .item = y->rules.economy.wares[4]}),
                     REFUSAL_NONE);
    expect(y, "buy a rover");
    const int32_t rover = buy_by_key(y, 6);
    Command board = {PLANET_BOARD, .target = entity_handle(y->world, rover), .slot = RIDE_DRIVER};
    expect(y, "drive");
    go_near(y, y->war->vehicles[0].avatar.feet, 3);
    assert_int_equal(yard_command(y, 0, board), REFUSAL_NONE);
    go_near(y, expect(y, "Drive"), 0);
    go_near(y, expect(y, "gunner"), 18);
    yard_run(y, 1);
    board.slot = RIDE_GUNNER;
    assert_int_equal(yard_command(y, 0, board), REFUSAL_NONE);
    burn_down(y, "lesson_guard");
    burn_down(y, "lesson_outpost");
    yard_run(y, 5 * SECOND);
    assert_true(y->world->over && y->world->winner == 0 && y->world->seats.deaths[0] == 0);
    yard_end(y);
}

static void the_linter_names_each_fault(void **state)
{
    static const char *const cases[][2] = {
        {"robot: {unit: plant}", "needs purpose: robot"},
        {"economy: {first_plant: shooter}", "needs purpose: power"},
        {"economy: {wares: [robot]}", "cannot be bought"},
        {"economy: {wares: []}", "at least one ware"},
        {"levels: {health: 5}", "a level changes nothing"},
        {"units: {rover: {sells: [life]}}", "only a building sells"},
        {"units: {rover: {girth: 10}}", "from 22 to 30"},
        {"units: {robot: {step_ms: 50}}", "at least 100"},
        {"units: {robot: {girth: 17}}", "from 9 to 16"},
        {"units: {plant: {sells: [plant_life, healer_life]}}", "already sells"},
        {"units: {plant: {health: 30000}}", "past 30000"},
        {"units: {robot: {health: 30000}}", "past 30000"},
        {"units: {highway: {range: 100}}", "4 metres beyond"},
        {"upgrades: {more: {name: More, stat: life, cost: {build: 1}}}", "has one upgrade"},
        {"land: {lodes: [{at: [10, 120], resource: build}]}", "6 to 88"},
        {"land: {lodes: [{at: [40, 20], resource: build}, {at: [41, 20], resource: attack}]}",
         "no room there"},
        {"squads: {a: {units: [rover], at: [1, 1]}}", "of buildings"},
        {"scenarios: {battle: {kind: campaign}}", "missions and tutorials"},
        {"scenarios: {battle: {triggers: [{when: mines}]}}", "Planet has time"},
        {"scenarios: {battle: {triggers: [{when: deed, deed: dance}]}}", "name a deed"},
        {"scenarios: {battle: {triggers: [{when: time, goal: Go, point_at: map}]}}", "compass"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Error fault = yard_fault(state, cases[i][0]);
        if (strstr(fault.text, cases[i][1]) == NULL)
            fail_msg("%s gave \"%s\"", cases[i][0], fault.text);
    }
}

/* Mostly one that could be carried out: near the robot, and on something of its team's. */
static Command any_command(const Yard *y, Random *random, Seat seat)
{
    const Xyz up = sphere_up(yard_feet(y, seat));
    const Xyz way = sphere_facing(up, sphere_north(up), random_between(random, 0, FINE_TURN), 0);
    const int32_t e = random_between(random, 0, y->world->entities.extent - 1);
    const UnitRules *unit = entity_is_alive(y->world, e) ? entity_rules(y->world, e) : NULL;
    Command command = {(uint8_t)random_below(random, PLANET_COMMAND_COUNT),
                       .target = entity_handle(y->world, e)};
    command.place =
        sphere_place(xyz_turned(up, way, planet_angle(random_between(random, 0, 12 * METRE))));
    command.slot = (uint8_t)random_below(random, RIDE_COUNT + 1);
    command.item = (Ref)random_between(random, REF_NONE, y->rules.common.units_count);
    if (command.kind == PLANET_UPGRADE && unit != NULL && unit->sells_count > 0)
        command.item = unit->sells[random_below(random, unit->sells_count)];
    if (command.kind == PLANET_SCRAP && random_below(random, 16) > 0)
        command.kind = PLANET_BOARD;
    if (command.kind == PLANET_PAVE)
        command.item = planet_ware(y->world->rules, PURPOSE_HIGHWAY);
    if (command.kind == PLANET_BOARD)
        command.target =
            y->war->vehicles[world_team(y->world, seat) * PLANET_VEHICLES_MAX + e % 2].entity;
    return command;
}

static World *restored_copy(const World *world)
{
    Bytes saved = {0};
    World *copy = world_create(world->game, world->rules, &world->setup, world->seed);
    columns_save(world, &saved);
    assert_true(columns_load(copy, bytes_blob(&saved), &(Error){0}));
    free(saved.bytes);
    return copy;
}

/* A view that is described only as things stir is the same as one that is made from nothing. */
static void assert_view_is_fresh(const Yard *y, Team team)
{
    Viewer *fresh = viewer_create(y->world);
    viewer_build(fresh);
    const Yard other = {.world = y->world, .viewer = fresh};
    for (int32_t e = 0; e < y->world->entities.extent; e++) {
        const EntityRow *kept = yard_row(y, team, e), *made = yard_row(&other, team, e);
        assert_true((kept == NULL) == (made == NULL));
        assert_true(kept == NULL || made == NULL ||
                    (kept->health == made->health && kept->health_max == made->health_max &&
                     kept->grade == made->grade && kept->state == made->state &&
                     kept->place == made->place));
    }
    viewer_destroy(fresh);
}

/* Both teams are kept in one small patch. Counts the commands of each kind that were carried out.
 */
static void brawl(Yard *y, Random *random, int32_t ticks, int32_t done[PLANET_COMMAND_COUNT])
{
    World *copy = restored_copy(y->world);
    for (int32_t tick = 0; tick < ticks; tick++) {
        World *const worlds[] = {y->world, copy};
        const Seat seat = (Seat)random_below(random, y->world->setup.seats_count);
        const Xyz home = yard_point(random_between(random, 172, 188), 150 + 8 * (seat % 2));
        const Command command = any_command(y, random, seat);
        Refusal refusals[2];
        y->gestures[seat] = yard_any_gesture(random);
        for (size_t i = 0; i < COUNT_OF(worlds); i++) {
            if (!xyz_is_within(war_of(worlds[i])->robots[seat].avatar.feet, home, 40 * METRE))
                yard_place(worlds[i], seat, xyz_along(home, sphere_up(home), 13 * METRE));
            world_begin_tick(worlds[i]);
            refusals[i] = world_command(worlds[i], seat, &command);
            memcpy(worlds[i]->gestures, y->gestures, y->world->setup.seats_count * sizeof(Gesture));
            world_step(worlds[i]);
        }
        assert_int_equal(refusals[0], refusals[1]);
        done[command.kind] += refusals[0] == REFUSAL_NONE;
        viewer_build(y->viewer);
        assert_view_can_be_sent(y->world, viewer_view(y->viewer, (Team)(tick % 2)));
    }
    assert_int_equal(world_hash(copy), world_hash(y->world));
    for (Team team = 0; team < (Team)PLANET_TEAMS; team++) {
        const TreasuryRow kept = treasury_of(y->world, team), made = treasury_of(copy, team);
        assert_memory_equal(&kept, &made, offsetof(TreasuryRow, can_fire));
        assert_view_is_fresh(y, team);
    }
    world_destroy(copy);
}

static void whatever_is_done_a_checkpoint_keeps_step_and_every_row_can_be_sent(void **state)
{
    static const char *const mods[] = {
        "units: {plant: {health: 200}, robot: {health: 20}}\neconomy: {repair_calm_ms: 100}\n",
        /* The most that the linter passes. */
        "robot: {stamina: 250, recovery: 2000, sprint_cost: 0, rise_cost: 0, jump_cost: 0, "
        "sprint_percent: 250,\n"
        "  lift_percent: 80, laser_power: 2000, laser_range: 600, laser_cost: 2000, "
        "gunner_percent: 500, reach: 200}\n"
        "economy: {large_percent: 1000, repair_percent: 99, repair_calm_ms: 0}\n"
        "units: {robot: {step_ms: 100, health: 5000, regeneration: 1000, girth: 16, stature: "
        "120},\n"
        "  rover: {step_ms: 30, girth: 30}, shooter: {range: 900, rate: 2000, stature: 120},\n"
        "  plant: {range: 900, rate: 2000, cost: {build: 2000, attack: 2000, upgrade: 2000}}}\n"
        "upgrades: {life: {gain: 100}, stamina: {gain: 100}, laser_power: {gain: 100}, "
        "laser_range: {gain: 100},\n"
        "  reach: {gain: 100}, plant_range: {gain: 100}, shooter_range: {gain: 100},\n"
        "  plant_output: {gain: 100, exponent: 3, cost: {build: 700, attack: 700, upgrade: "
        "700}}}\n"};
    int32_t done[PLANET_COMMAND_COUNT] = {0};
    for (int32_t round = 0; round < 2 * yard_seeds(); round++) {
        Yard *y = yard_begin(state, mods[round % 2]);
        Random random = {.seed = (uint64_t)round};
        y->minutes = 480;
        yard_start(y, 8);
        y->world->tick = (uint32_t)(round % 2) * 478 * 60 * SECOND + 1;
        for (int32_t stretch = 0; stretch < 4; stretch++) {
            yard_fund(y, 0, STOCK_MAX);
            yard_fund(y, 1, STOCK_MAX);
            brawl(y, &random, 8 * SECOND, done);
        }
        yard_end(y);
    }
    for (int32_t kind = 0; kind < PLANET_COMMAND_COUNT; kind++)
        assert_true(done[kind] > 0);
}

static void a_teams_charts_add_up_to_its_worth(void **state)
{
    Yard *y = yard_begin(state, "");
    uint32_t sums[PLANET_TEAMS] = {0};
    yard_start(y, 7);
    for (Seat seat = 0; seat < 7; seat++) {
        SeatResult result = {0};
        y->world->game->chart(y->world, seat, &result);
        sums[seat % PLANET_TEAMS] += result.chart[0];
    }
    const uint32_t worth = price_total(y->rules.common.units[y->rules.economy.first_plant].cost);
    assert_true(sums[0] == worth && sums[1] == worth);
    yard_end(y);
}

/* A client's globe numbers its buildings otherwise than the server's. */
static void a_step_between_two_buildings_is_the_same_however_they_are_numbered(void **state)
{
    Yard *y = yard_begin(state, "");
    Robot robots[2];
    yard_start(y, 2);
    yard_put(y, 0, yard_point(180, 100));
    for (int32_t order = 0; order < 2; order++) {
        Globe *globe = globe_create(y->world->rules);
        for (int32_t i = 0; i < 2; i++)
            globe_raise(globe, i ^ order,
                        &(Building){.place = sphere_place(yard_point(178 + 3 * i, 94)),
                                    .id = 1,
                                    .unit = y->rules.economy.first_plant});
        robots[order] = y->war->robots[0];
        for (int32_t tick = 0; tick < 2 * SECOND; tick++)
            robot_step(&robots[order], globe, &(Gesture){.ahead = URGE_FULL});
        free(globe);
    }
    assert_true(xyz_is_within(robots[0].avatar.feet, yard_point(180, 95), 2 * METRE));
    assert_true(xyz_is_within(robots[0].avatar.feet, robots[1].avatar.feet, 0));
    yard_end(y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tutorial_is_won_by_doing_what_it_says),
        cmocka_unit_test(a_teams_charts_add_up_to_its_worth),
        cmocka_unit_test(the_linter_names_each_fault),
        cmocka_unit_test(whatever_is_done_a_checkpoint_keeps_step_and_every_row_can_be_sent),
        cmocka_unit_test(a_step_between_two_buildings_is_the_same_however_they_are_numbered),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
