/* Planet's commands. Each is checked against the stock as the last one left it. */
#include "server/games/planet/war.h"

#include "server/sim/boosts.h"
#include "server/sim/health.h"
#include "server/sim/heroes.h"

enum { BUILDER_XP_DIVISOR = 4 };

typedef struct Customer {
    TreasuryRow treasury;
    Capsule bodies[BODIES_MAX];
    Buyer buyer;
} Customer;

static const Buyer *buyer_of(const World *world, Seat seat, Customer *customer)
{
    const Team team = world_team(world, seat);
    customer->treasury = treasury_of(world, team);
    customer->buyer =
        (Buyer){war_of(world)->globe, &war_of(world)->robots[seat], &customer->treasury,
                customer->bodies, bodies_list(world, team, customer->bodies)};
    return &customer->buyer;
}

static bool is_on_planet(const World *world, const Command *command)
{
    return world->game->space->holds(world, command->place);
}

static Refusal check_build(const World *world, Seat seat, const Command *command)
{
    Customer customer;
    Place place = command->place;
    return is_on_planet(world, command)
               ? build_refusal(buyer_of(world, seat, &customer), command->item, &place)
               : REFUSAL_OFF_BOARD;
}

static void buy(World *world, Seat seat, Ref unit, Place place)
{
    treasury_pay(world, world_team(world, seat), world->rules->units[unit].cost);
    const int32_t e = entity_spawn(world, unit, seat, place);
    if (unit_is_building(entity_rules(world, e)))
        bodies_lift_onto(world, &war_of(world)->globe->buildings[e]);
    hero_gain_xp(world, seat, world->rules->units[unit].xp / BUILDER_XP_DIVISOR, PLACE_NONE);
    war_note_deed(world, seat, ROBOT_DEED_FIRST_UNIT + unit);
}

static void apply_build(World *world, Seat seat, const Command *command)
{
    Place place = command->place;
    site_refusal(war_of(world)->globe, world_team(world, seat), command->item, &place);
    buy(world, seat, command->item, place);
}

static Refusal check_mark(const World *world, Seat seat, const Command *command)
{
    Customer customer;
    Place place = command->place;
    return is_on_planet(world, command) ? mark_refusal(buyer_of(world, seat, &customer), &place)
                                        : REFUSAL_OFF_BOARD;
}

static void apply_mark(World *world, Seat seat, const Command *command)
{
    Customer customer;
    Place place = command->place;
    mark_refusal(buyer_of(world, seat, &customer), &place);
    war_of(world)->robots[seat].mark = place;
}

static Refusal plan_road(const World *world, Seat seat, const Command *command, Road *road)
{
    Customer customer;
    return road_refusal(buyer_of(world, seat, &customer), command->item,
                        war_of(world)->robots[seat].mark, command->place, road);
}

static Refusal check_pave(const World *world, Seat seat, const Command *command)
{
    Road road;
    return is_on_planet(world, command) ? plan_road(world, seat, command, &road)
                                        : REFUSAL_OFF_BOARD;
}

static void apply_pave(World *world, Seat seat, const Command *command)
{
    Road road;
    plan_road(world, seat, command, &road);
    apply_mark(world, seat, command);
    for (int32_t i = 0; i < road.count; i++)
        buy(world, seat, command->item, road.tiles[i]);
}

/* An enemy's is refused as one that is not there, so that no refusal tells of it. */
static int32_t own_target(const World *world, Seat seat, const Command *command)
{
    const int32_t e = entity_find(world, command->target);
    return e != INDEX_NONE && world->entities.team[e] == world_team(world, seat) ? e : INDEX_NONE;
}

static Refusal price_upgrade(const World *world, Seat seat, const Command *command, Price *price)
{
    Customer customer;
    const int32_t e = own_target(world, seat, command);
    if (e == INDEX_NONE)
        return REFUSAL_NOT_YOURS;
    return unit_is_building(entity_rules(world, e))
               ? upgrade_refusal(buyer_of(world, seat, &customer),
                                 &war_of(world)->globe->buildings[e], command->item, price)
               : REFUSAL_NOT_FOR_SALE;
}

static Refusal check_upgrade(const World *world, Seat seat, const Command *command)
{
    return price_upgrade(world, seat, command, &(Price){0});
}

static void apply_upgrade(World *world, Seat seat, const Command *command)
{
    const Stat stat = world->rules->upgrades[command->item].stat;
    const int32_t e = stat < STAT_LIFE ? own_target(world, seat, command) : hero_of(world, seat);
    Price price = {0};
    price_upgrade(world, seat, command, &price);
    treasury_pay(world, world_team(world, seat), price);
    if (stat < STAT_LIFE) {
        world->entities.grade[e] += (uint8_t)grade_digit(stat);
        building_regrade(world, e);
    } else {
        war_of(world)->robots[seat].levels[stat - STAT_LIFE]++;
    }
    boosts_refresh(world, e);
    entity_stir(world, e);
    entity_emit(world, e, EVENT_UPGRADE, world->entities.unit[e], 0);
    war_note_deed(world, seat,
                  stat < STAT_LIFE ? ROBOT_DEED_IMPROVE_BUILDING : ROBOT_DEED_IMPROVE_ROBOT);
}

static Refusal price_repair(const World *world, Seat seat, const Command *command, Price *price)
{
    Customer customer;
    const Entities *entities = &world->entities;
    const int32_t e = own_target(world, seat, command);
    if (e == INDEX_NONE)
        return REFUSAL_NOT_YOURS;
    const EntityRow row = {.unit = entities->unit[e],
                           .grade = entities->grade[e],
                           .health = (uint16_t)entities->health[e],
                           .health_max = (uint16_t)entities->health_max[e],
                           .state = war_state_of(world, e)};
    return repair_refusal(buyer_of(world, seat, &customer), &row, planet_point(entities->place[e]),
                          price);
}

static Refusal check_repair(const World *world, Seat seat, const Command *command)
{
    return price_repair(world, seat, command, &(Price){0});
}

static void apply_repair(World *world, Seat seat, const Command *command)
{
    Price price = {0};
    price_repair(world, seat, command, &price);
    treasury_pay(world, world_team(world, seat), price);
    health_heal(world, own_target(world, seat, command), HEALTH_MAX);
    war_note_deed(world, seat, ROBOT_DEED_REPAIR);
}

static Refusal check_board(const World *world, Seat seat, const Command *command)
{
    const Vehicle *vehicle = vehicle_of_entity(world, command->target);
    if (command->slot != RIDE_DRIVER && command->slot != RIDE_GUNNER)
        return REFUSAL_MALFORMED;
    if (own_target(world, seat, command) == INDEX_NONE)
        return REFUSAL_NOT_YOURS;
    if (vehicle == NULL)
        return REFUSAL_BAD_TARGET;
    const Xyz feet = body_feet(world, seat), seated = vehicle->avatar.feet;
    if (!xyz_is_within(feet, seated, BOARDING_REACH))
        return REFUSAL_OUT_OF_REACH;
    if (!globe_is_open(war_of(world)->globe, xyz_along(feet, sphere_up(feet), ROBOT_EYE),
                       xyz_along(seated, sphere_up(seated), ROBOT_EYE)))
        return REFUSAL_OCCUPIED;
    if (command->slot == RIDE_DRIVER && world->tick < war_of(world)->gunsights[seat].drive_tick)
        return REFUSAL_COOLDOWN;
    return vehicle->riders[command->slot] == SEAT_NONE ? REFUSAL_NONE : REFUSAL_SEAT_TAKEN;
}

static void apply_board(World *world, Seat seat, const Command *command)
{
    robot_board(world, seat, vehicle_of_entity(world, command->target), command->slot);
    war_note_deed(world, seat, command->slot == RIDE_DRIVER ? ROBOT_DEED_DRIVE : ROBOT_DEED_GUN);
}

static Refusal check_leave(const World *world, Seat seat, const Command *command)
{
    (void)command;
    return war_of(world)->robots[seat].ride == RIDE_NONE ? REFUSAL_NOT_RIDING : REFUSAL_NONE;
}

static void apply_leave(World *world, Seat seat, const Command *command)
{
    (void)command;
    robot_alight(world, seat);
    war_note_deed(world, seat, ROBOT_DEED_LEAVE);
}

static Refusal check_scrap(const World *world, Seat seat, const Command *command)
{
    (void)command;
    return (war_state_of(world, hero_of(world, seat)) & STATE_UNDER_FIRE) != 0 ? REFUSAL_NOT_NOW
                                                                               : REFUSAL_NONE;
}

static void apply_scrap(World *world, Seat seat, const Command *command)
{
    (void)command;
    health_damage(world, hero_of(world, seat), HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
    robots_revive(world);
    war_of(world)->robots[seat].tick--; /* It has yet to take this tick's step. */
}

const CommandKind planet_commands[PLANET_COMMAND_COUNT] = {
    [PLANET_BUILD] = {.name = "build", .check = check_build, .apply = apply_build},
    [PLANET_MARK] = {.name = "mark", .check = check_mark, .apply = apply_mark},
    [PLANET_PAVE] = {.name = "pave", .check = check_pave, .apply = apply_pave},
    [PLANET_UPGRADE] = {.name = "upgrade", .check = check_upgrade, .apply = apply_upgrade},
    [PLANET_REPAIR] = {.name = "repair", .check = check_repair, .apply = apply_repair},
    [PLANET_BOARD] = {.name = "board", .check = check_board, .apply = apply_board},
    [PLANET_LEAVE] = {.name = "leave", .check = check_leave, .apply = apply_leave},
    [PLANET_SCRAP] = {.name = "scrap", .check = check_scrap, .apply = apply_scrap},
};
