/* What the built-in numbers must make true: rule 8, and that everything has its use. */
#include "server/sim/boosts.h"
#include "server/sim/health.h"
#include "tests/planet/yard.h"

enum { SHOOTERS = 3, BASE_METRES = 250, START_METRES = 195 };

/* South's outpost on bare ground: a plant, three shooters close round it, and a healer. */
typedef struct Base {
    Xyz middle;
    Entity shooters[SHOOTERS], plant;
} Base;

static Xyz beside(Xyz point, int32_t degrees, int32_t distance)
{
    const Xyz up = sphere_up(point);
    const Xyz way = sphere_facing(up, sphere_north(up), fine_of_degrees(degrees), 0);
    return xyz_scale(xyz_turned(up, way, planet_angle(distance)), PLANET_RADIUS);
}

static Base raise_base(Yard *y, int32_t turn)
{
    Base base = {.middle = yard_point(180, BASE_METRES)};
    base.plant = entity_handle(y->world, yard_raise(y, 1, "plant", base.middle));
    for (int32_t i = 0; i < SHOOTERS; i++)
        base.shooters[i] = entity_handle(
            y->world, yard_raise(y, 1, "shooter", beside(base.middle, turn + 120 * i, 5 * METRE)));
    yard_raise(y, 1, "healer", beside(base.middle, turn + 60, 5 * METRE));
    return base;
}

static bool stands(const Yard *y, Entity entity)
{
    return entity_find(y->world, entity) != INDEX_NONE;
}

static void arm(Yard *y, Seat seat, uint8_t level)
{
    for (int32_t i = 0; i < ROBOT_STAT_COUNT; i++)
        y->war->robots[seat].levels[i] = level;
    boosts_refresh(y->world, yard_robot(y, seat));
    health_heal(y->world, yard_robot(y, seat), HEALTH_MAX);
}

/* It sprints into range of a building, and burns it without ever missing. */
static void go_for(Yard *y, Seat seat, Entity entity)
{
    const Building *building = &y->war->globe->buildings[entity_index(entity)];
    const int32_t reach =
        of_decimetres(robot_stat(y->world->rules, &y->war->robots[seat], STAT_LASER_RANGE));
    yard_face(y, seat, xyz_along(building->foot, building->up, 4 * METRE));
    const bool is_in_range = xyz_is_within(yard_feet(y, seat), building->foot, reach);
    y->gestures[seat].ahead = is_in_range ? 0 : URGE_FULL;
    y->gestures[seat].buttons = is_in_range ? ROBOT_FIRE : ROBOT_SPRINT;
}

/* The nearest shooter, or with none left the plant. */
static Entity next_target(const Yard *y, const Base *base, Xyz from)
{
    Entity best = base->plant;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < SHOOTERS; i++) {
        const Xyz foot = y->war->globe->buildings[entity_index(base->shooters[i])].foot;
        if (stands(y, base->shooters[i]) && xyz_length(xyz_sub(foot, from)) < least) {
            best = base->shooters[i];
            least = xyz_length(xyz_sub(foot, from));
        }
    }
    return best;
}

typedef enum Tactic { TACTIC_DIE, TACTIC_BACK_OFF, TACTIC_COUNT } Tactic;

/* One visit, which ends with his death, or with his having backed out of range and healed. */
static void raid(Yard *y, const Base *base, Tactic tactic)
{
    const Xyz start = yard_point(180, START_METRES);
    const uint32_t deaths = y->world->seats.deaths[0];
    yard_put(y, 0, start);
    arm(y, 0, STAT_LEVEL_MAX);
    const int32_t life = y->world->entities.health_max[yard_robot(y, 0)];
    while (y->world->seats.deaths[0] == deaths && stands(y, base->plant) &&
           (tactic == TACTIC_DIE || yard_harm(y, yard_robot(y, 0)) < life * 3 / 4)) {
        go_for(y, 0, next_target(y, base, start));
        yard_run(y, 2);
    }
    const bool has_died = y->world->seats.deaths[0] != deaths;
    y->gestures[0] = (Gesture){.ahead = has_died ? 0 : -URGE_FULL,
                               .heading = y->gestures[0].heading,
                               .buttons = ROBOT_SPRINT};
    yard_run(y, 2 * SECOND);
    y->gestures[0] = (Gesture){0};
    while (yard_harm(y, yard_robot(y, 0)) > 0)
        yard_run(y, SECOND);
    /* The way back from the pole, sprinting without a pause. */
    const PlanetRules *rules = &y->rules;
    const int32_t metre_ms =
        rules->common.units[rules->robot.unit].step_ms * 100 / rules->robot.sprint_percent;
    if (y->world->seats.deaths[0] != deaths)
        yard_run(y, START_METRES * metre_ms * SECOND / 1000);
}

/* He has every upgrade for nothing in each life, and endless fuel. Nobody defends or repairs. */
static void a_lone_player_cannot_flatten_a_base(void **state)
{
    Yard *y = yard_begin(state, "");
    for (Tactic tactic = 0; tactic < TACTIC_COUNT; tactic++) {
        for (int32_t turn = 0; turn < 120; turn += 60) {
            yard_start(y, 2);
            yard_fund(y, 0, STOCK_MAX);
            const Base base = raise_base(y, turn);
            int32_t first_harm = 0;
            for (int32_t visit = 0; visit < 3; visit++) {
                raid(y, &base, tactic);
                int32_t harm = yard_harm(y, entity_index(base.plant));
                for (int32_t i = 0; i < SHOOTERS; i++) {
                    assert_true(stands(y, base.shooters[i]));
                    harm += yard_harm(y, entity_index(base.shooters[i]));
                }
                /* His work does not add up, so no number of visits would do. */
                first_harm = visit == 0 ? harm : first_harm;
                assert_true(harm <= first_harm + 10);
            }
            assert_true(y->war->deed_tick[ROBOT_DEED_FIRE] > 0);
        }
    }
    yard_end(y);
}

/* He drives into range and takes the gun, with every upgrade. In a minute the base has mended. */
static void nor_can_he_with_a_rover_or_by_going_straight_for_the_plant(void **state)
{
    Yard *y = yard_begin(state, "");
    for (int32_t round = 0; round < 2; round++) {
        yard_start(y, 2);
        yard_fund(y, 0, STOCK_MAX);
        const Base base = raise_base(y, 0);
        const Xyz near = yard_point(180, BASE_METRES - 30);
        const Entity target = round == 0 ? base.plant : next_target(y, &base, near);
        const Building *building = &y->war->globe->buildings[entity_index(target)];
        const int32_t rover = yard_raise(y, 0, "rover", near);
        yard_put(y, 0, near);
        arm(y, 0, STAT_LEVEL_MAX);
        assert_int_equal(yard_board(y, 0, rover, RIDE_GUNNER), REFUSAL_NONE);
        yard_fire(y, 0, xyz_along(building->foot, building->up, (round == 0 ? 8 : 4) * METRE));
        while (y->world->seats.deaths[0] == 0 && stands(y, target))
            yard_run(y, 1);
        assert_true(stands(y, target) && yard_harm(y, entity_index(target)) > 200);
        yard_run(y, 60 * SECOND);
        assert_int_equal(yard_harm(y, entity_index(target)), 0);
    }
    yard_end(y);
}

/* In one attack: whoever dies stays away. */
static bool team_flattens_base(Yard *y, uint8_t players, uint8_t level)
{
    yard_start(y, (uint8_t)(2 * players));
    yard_fund(y, 0, 500);
    const Base base = raise_base(y, 0);
    const Xyz start = yard_point(180, START_METRES);
    for (Seat seat = 0; seat < (Seat)(2 * players); seat += 2) {
        yard_put(y, seat, beside(start, 90, seat * METRE / 2));
        arm(y, seat, level);
    }
    for (int32_t tick = 0; tick < 60 * SECOND && stands(y, base.plant); tick += 2) {
        for (Seat seat = 0; seat < (Seat)(2 * players); seat += 2) {
            if (y->world->seats.deaths[seat] == 0)
                go_for(y, seat, next_target(y, &base, start));
            else
                y->gestures[seat] = (Gesture){0};
        }
        yard_run(y, 2);
    }
    return !stands(y, base.plant);
}

static void towers_alone_cannot_hold_a_base_against_a_team(void **state)
{
    Yard *y = yard_begin(state, "");
    assert_true(team_flattens_base(y, 4, 3));
    assert_true(team_flattens_base(y, 7, 0));
    assert_false(team_flattens_base(y, 2, 0));
    yard_end(y);
}

static const UnitRules *ware(const Rules *rules, Purpose purpose)
{
    return &rules->units[planet_ware(rules, purpose)];
}

static void no_laser_outranges_a_new_shooter(void **state)
{
    Yard *y = yard_begin(state, "");
    const UnitRules *shooter = ware(&y->rules.common, PURPOSE_SHOOT);
    Robot robot = {0};
    robot.levels[STAT_LASER_RANGE - STAT_LIFE] = STAT_LEVEL_MAX;
    assert_true(robot_stat(&y->rules.common, &robot, STAT_LASER_RANGE) + shooter->girth <
                shooter->range);
    yard_end(y);
}

static void repairing_anything_costs_less_than_buying_it_again(void **state)
{
    Yard *y = yard_begin(state, "");
    const Rules *rules = &y->rules.common;
    for (uint16_t i = 0; i < y->rules.economy.wares_count; i++) {
        const Ref unit = y->rules.economy.wares[i];
        for (int32_t grade = 0; grade < PLANET_GRADES; grade++) {
            const int32_t life = building_stat(rules, unit, (uint8_t)grade, STAT_STURDINESS);
            const Price repair = repair_price(rules, unit, (uint8_t)grade, 1, life);
            const Price worth = building_worth(rules, unit, (uint8_t)grade);
            assert_true(price_is_met(repair, worth) && price_total(repair) < price_total(worth));
        }
    }
    yard_end(y);
}

/* A gain is rounded, so a small one of a small number could be nothing. */
static void every_level_of_every_upgrade_gains_something(void **state)
{
    Yard *y = yard_begin(state, "");
    const Rules *rules = &y->rules.common;
    for (uint16_t i = 0; i < y->rules.economy.wares_count; i++) {
        const Ref unit = y->rules.economy.wares[i];
        for (uint16_t k = 0; k < rules->units[unit].sells_count; k++) {
            const UpgradeRules *upgrade = &rules->upgrades[rules->units[unit].sells[k]];
            const Stat stat = upgrade->stat;
            int32_t last = 0;
            for (uint8_t level = 0; level <= upgrade->levels; level++) {
                Robot robot = {0};
                robot.levels[stat < STAT_LIFE ? 0 : stat - STAT_LIFE] = level;
                const int32_t value =
                    stat < STAT_LIFE
                        ? building_stat(rules, unit, (uint8_t)(level * grade_digit(stat)), stat)
                        : robot_stat(rules, &robot, stat);
                if (value <= last)
                    fail_msg("level %u of %s gains nothing", level, upgrade->id);
                last = value;
            }
        }
    }
    yard_end(y);
}

static void the_first_stock_buys_any_ware_and_a_gatherer_of_each_resource(void **state)
{
    Yard *y = yard_begin(state, "");
    yard_start(y, 2);
    const Rules *rules = &y->rules.common;
    const Price stock = treasury_of(y->world, 0).stock;
    for (uint16_t i = 0; i < y->rules.economy.wares_count; i++)
        assert_true(price_is_met(rules->units[y->rules.economy.wares[i]].cost, stock));
    assert_true(
        price_is_met(price_times(ware(rules, PURPOSE_GATHER)->cost, RESOURCE_COUNT), stock));
    uint32_t resources = 0;
    const Globe *globe = y->war->globe;
    for (int32_t i = 0; i < globe->deposit_count; i++)
        if (globe_has_power(globe, 0, globe->deposits[i].foot))
            resources |= 1U << globe->deposits[i].row.resource;
    assert_int_equal(resources, (1U << RESOURCE_COUNT) - 1);
    yard_end(y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_player_cannot_flatten_a_base),
        cmocka_unit_test(nor_can_he_with_a_rover_or_by_going_straight_for_the_plant),
        cmocka_unit_test(towers_alone_cannot_hold_a_base_against_a_team),
        cmocka_unit_test(no_laser_outranges_a_new_shooter),
        cmocka_unit_test(repairing_anything_costs_less_than_buying_it_again),
        cmocka_unit_test(every_level_of_every_upgrade_gains_something),
        cmocka_unit_test(the_first_stock_buys_any_ware_and_a_gatherer_of_each_resource),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
