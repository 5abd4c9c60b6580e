/* What each team owns: its stock, its buildings, which of them have power, and what they bring in.
 */
#include "server/games/planet/war.h"

#include <string.h>

#include "common/games/planet/rows.h"

static uint32_t at_most(int64_t value, uint32_t most)
{
    return value < most ? (uint32_t)value : most;
}

TreasuryRow treasury_of(const World *world, Team team)
{
    const War *war = war_of(world);
    const Estate *estate = &war->estates[team];
    const uint32_t *stock = war->stock + (ptrdiff_t)team * RESOURCE_COUNT;
    TreasuryRow row = {.worth = at_most(estate->worth, PLANET_WORTH_MAX),
                       .buildings = (uint16_t)estate->count,
                       .plants = (uint16_t)estate->plants,
                       .can_fire =
                           stock[RESOURCE_ATTACK] >= planet_rules(world->rules)->robot.laser_cost};
    for (int32_t i = 0; i < RESOURCE_COUNT; i++) {
        row.stock.of[i] = stock[i] / RATE_GRAIN;
        row.income.of[i] = at_most(estate->income[i], PLANET_INCOME_MAX);
    }
    for (int32_t i = 0; i < PLANET_VEHICLES_MAX; i++)
        if (war->vehicles[team * PLANET_VEHICLES_MAX + i].entity != ENTITY_NONE)
            row.vehicles++;
    return row;
}

void treasury_give(World *world, Team team, Resource resource, int64_t grains)
{
    uint32_t *stock = &war_of(world)->stock[team * RESOURCE_COUNT + (int32_t)resource];
    *stock = at_most(*stock + grains, STOCK_MAX * RATE_GRAIN);
}

void treasury_pay(World *world, Team team, Price price)
{
    for (Resource resource = RESOURCE_BUILD; resource < RESOURCE_COUNT; resource++)
        treasury_give(world, team, resource, -(int64_t)price.of[resource] * RATE_GRAIN);
}

/* Adds a building to its team's sums, or with a `sign` of -1 takes it out. */
static void count_in(World *world, const Building *building, int64_t sign)
{
    const Globe *globe = war_of(world)->globe;
    Estate *estate = &war_of(world)->estates[building->team];
    const uint8_t purpose = building_rules(globe, building)->purpose;
    const int32_t rate =
        building_stat(world->rules, building->unit, building->grade, STAT_PERFORMANCE);
    estate->worth +=
        sign * price_total(building_worth(world->rules, building->unit, building->grade));
    if (purpose == PURPOSE_POWER) {
        estate->plants += (int32_t)sign;
        for (int32_t i = 0; i < RESOURCE_COUNT; i++)
            estate->income[i] += sign * rate;
    } else if (purpose == PURPOSE_GATHER && building->is_powered) {
        const DepositRow *deposit = &globe->deposits[globe_deposit_at(globe, building->foot)].row;
        const int32_t percent =
            deposit->is_large ? planet_rules(world->rules)->economy.large_percent : 100;
        estate->income[deposit->resource] += sign * (rate * percent / 100);
    }
}

static void spread_power(World *world, Team team)
{
    Globe *globe = war_of(world)->globe;
    for (int32_t e = 0; e < globe->extent; e++) {
        Building *building = &globe->buildings[e];
        if (building->id == 0 || building->team != team ||
            building->is_powered == globe_has_power(globe, team, building->foot))
            continue;
        count_in(world, building, -1);
        building->is_powered = !building->is_powered;
        count_in(world, building, 1);
        entity_stir(world, e);
    }
}

static bool is_plant(const World *world, int32_t e)
{
    return entity_rules(world, e)->purpose == PURPOSE_POWER;
}

void building_appears(World *world, int32_t e)
{
    War *war = war_of(world);
    const Entities *entities = &world->entities;
    const Team team = entities->team[e];
    const uint8_t purpose = entity_rules(world, e)->purpose;
    Building *building = &war->globe->buildings[e];
    globe_raise(war->globe, e,
                &(Building){.place = entities->place[e],
                            .id = entity_handle(world, e),
                            .unit = entities->unit[e],
                            .team = team,
                            .grade = entities->grade[e],
                            .is_hidden = !entity_is_seen_by(world, e, (Team)(1 - team))});
    building->is_powered = globe_has_power(war->globe, team, building->foot);
    /* By its place: its index would tell of buildings that the enemy has not seen. */
    if (purpose == PURPOSE_SHOOT || purpose == PURPOSE_HEAL)
        war->pulse_of[e] = (uint8_t)(1 + entities->place[e] % PULSE_TICKS);
    count_in(world, building, 1);
    horizon_add(world, e);
    if (purpose == PURPOSE_POWER)
        spread_power(world, team);
}

void building_dies(World *world, int32_t e)
{
    War *war = war_of(world);
    count_in(world, &war->globe->buildings[e], -1);
    horizon_remove(world, e);
    globe_raze(war->globe, e);
    war->pulse_of[e] = 0;
    war->victims[e] = ENTITY_NONE;
    if (is_plant(world, e))
        spread_power(world, world->entities.team[e]);
}

void building_regrade(World *world, int32_t e)
{
    Building *building = &war_of(world)->globe->buildings[e];
    count_in(world, building, -1);
    building->grade = world->entities.grade[e];
    count_in(world, building, 1);
    if (is_plant(world, e))
        spread_power(world, building->team);
}

void estates_restore(World *world)
{
    War *war = war_of(world);
    while (war->globe->extent > 0)
        globe_raze(war->globe, war->globe->extent - 1);
    memset(war->estates, 0, sizeof war->estates);
    memset(war->pulse_of, 0, sizeof war->pulse_of);
    war->globe->deposit_count = 0;
    for (int32_t i = 0; i < *war->deposit_count; i++)
        globe_add_deposit(war->globe, &war->deposits[i]);
    for (int32_t e = 0; e < world->entities.extent; e++)
        if (entity_is_alive(world, e) && unit_is_building(entity_rules(world, e)))
            building_appears(world, e);
}

void estates_step(World *world)
{
    for (int32_t team = 0; team < PLANET_TEAMS; team++)
        for (Resource resource = RESOURCE_BUILD; resource < RESOURCE_COUNT; resource++)
            treasury_give(world, (Team)team, resource,
                          war_of(world)->estates[team].income[resource]);
}
