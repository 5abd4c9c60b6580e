/* A robot's tick. */
#include "common/games/planet/robot.h"

#include "common/games/planet/wares.h"

enum { HZ = PLANET_TICK_HZ, GRAVITY = 16 * METRE / HZ / HZ, GRIP = 50 * METRE / HZ / HZ };

/* Without lift it jumps 1.2 metres. It steers in the air as it does on the ground. */
static const Physique robot_physique = {.radius = METRE * 45 / 100,
                                        .height = METRE * 18 / 10,
                                        .step = METRE * 2 / 5,
                                        .least_slope_cos = XYZ_ONE / 1000 * 643,
                                        .grip = GRIP,
                                        .air_grip = GRIP,
                                        .gravity = GRAVITY,
                                        .jump_speed = 62 * METRE / 10 / HZ,
                                        .fall_speed_max = 30 * METRE / HZ,
                                        .forgiven_ticks = 6};

/* A robot's body fits inside a vehicle's, so it can get out anywhere. */
static Physique vehicle_physique(const UnitRules *unit)
{
    Physique physique = robot_physique;
    physique.radius = VEHICLE_RADIUS;
    physique.height = physique.step + 2 * VEHICLE_RADIUS + METRE / 10;
    physique.grip = physique.air_grip = GRIP * 2 / 5;
    physique.speed = 1000 * METRE / HZ / unit->step_ms;
    return physique;
}

int32_t robot_stat(const Rules *rules, const Robot *robot, Stat stat)
{
    const RobotRules *own = &planet_rules(rules)->robot;
    const UnitRules *unit = &rules->units[own->unit];
    const int32_t bases[STAT_COUNT] = {[STAT_LIFE] = unit->health,
                                       [STAT_REGENERATION] = unit->regeneration,
                                       [STAT_STAMINA] = own->stamina,
                                       [STAT_RECOVERY] = own->recovery,
                                       [STAT_LASER_POWER] = own->laser_power,
                                       [STAT_LASER_RANGE] = own->laser_range,
                                       [STAT_THRIFT] = 100,
                                       [STAT_REACH] = own->reach};
    const int32_t level = robot->levels[stat - STAT_LIFE];
    for (uint16_t i = 0; level > 0 && i < rules->upgrades_count; i++)
        if (rules->upgrades[i].stat == stat)
            return upgrade_gain(&rules->upgrades[i], bases[stat], level);
    return bases[stat];
}

uint32_t robot_laser_cost(const Rules *rules, const Robot *robot)
{
    const int32_t thrift = robot_stat(rules, robot, STAT_THRIFT);
    return (uint32_t)((100 * planet_rules(rules)->robot.laser_cost + thrift - 1) / thrift);
}

Xyz robot_north(const Robot *robot, Xyz feet)
{
    const Xyz from = sphere_up(robot->avatar.feet), to = sphere_up(feet);
    return xyz_part(from, to) <= 0 ? sphere_north(to)
                                   : sphere_up(sphere_carry(robot->avatar.north, from, to));
}

/* The order of solids counts, and a view numbers buildings otherwise than the world does. */
static void sort_by_place(const Globe *globe, int16_t *buildings, int32_t count)
{
    for (int32_t i = 1; i < count; i++) {
        const int16_t moved = buildings[i];
        int32_t at = i;
        for (; at > 0 && globe->buildings[buildings[at - 1]].place > globe->buildings[moved].place;
             at--)
            buildings[at] = buildings[at - 1];
        buildings[at] = moved;
    }
}

/* Among what is near. Its `ground` says only whether it has any. */
static void move(Avatar *avatar, const Physique *physique, const Urge *urge, const Globe *globe,
                 Nearby *nearby)
{
    Solid solids[AVATAR_NEIGHBOURS_MAX];
    int32_t count = 0, standing = 0;
    solids[count++] = globe->land.solids[0];
    for (int32_t i = 0; i < nearby->solid_count && count < AVATAR_NEIGHBOURS_MAX; i++)
        solids[count++] = globe->land.solids[nearby->solids[i]];
    for (int32_t i = 0; i < nearby->building_count; i++)
        if (building_rules(globe, &globe->buildings[nearby->buildings[i]])->purpose !=
            PURPOSE_HIGHWAY)
            nearby->buildings[standing++] = nearby->buildings[i];
    sort_by_place(globe, nearby->buildings, standing);
    for (int32_t i = 0; i < standing && count < AVATAR_NEIGHBOURS_MAX; i++)
        solids[count++] = globe->buildings[nearby->buildings[i]].solid;
    avatar_step(avatar, physique, urge, &(Realm){solids, count, true}, 0);
    avatar->ground = avatar->ground == SOLID_NONE ? SOLID_NONE : 0;
    /* A key that is held jumps again, and one that is let go is forgotten. */
    avatar->was_jumping = false;
    avatar->jump_ticks = 0;
}

void vehicle_coast(Avatar *avatar, const Globe *globe, Ref unit)
{
    /* Any higher, it may be on a building, which may fall. */
    if (avatar->ground != SOLID_NONE && xyz_dot(avatar->run, avatar->run) == 0 &&
        xyz_is_within(avatar->feet, (Xyz){0, 0, 0}, PLANET_RADIUS + METRE / 20))
        return;
    const Physique physique = vehicle_physique(&globe->rules->units[unit]);
    Nearby nearby;
    globe_find_near(globe, avatar->feet, ROBOT_SURROUNDINGS, &nearby);
    move(avatar, &physique, &(Urge){0}, globe, &nearby);
}

/* The rate of the best tile that it is on. */
static int32_t highway_rate(const Robot *robot, const Globe *globe, const Nearby *nearby)
{
    int32_t best = 0;
    for (int32_t i = 0; i < nearby->building_count; i++) {
        const Building *tile = &globe->buildings[nearby->buildings[i]];
        if (building_rules(globe, tile)->purpose != PURPOSE_HIGHWAY || tile->team != robot->team ||
            !tile->is_powered ||
            !xyz_is_within(tile->foot, robot->avatar.feet, building_range(globe, tile)))
            continue;
        const int32_t rate = building_stat(globe->rules, tile->unit, tile->grade, STAT_PERFORMANCE);
        best = rate > best ? rate : best;
    }
    return best;
}

/* It recovers by itself only while it spends nothing. */
static void breathe(Robot *robot, const Rules *rules, int32_t spent, int32_t given)
{
    const int32_t most = robot_stat(rules, robot, STAT_STAMINA) * RATE_GRAIN;
    const int32_t left = (int32_t)robot->stamina + given - spent +
                         (spent == 0 ? robot_stat(rules, robot, STAT_RECOVERY) : 0);
    robot->stamina = (uint32_t)(left < 0 ? 0 : left < most ? left : most);
    robot->is_winded = left <= 0 || (robot->is_winded && left < most / 4);
}

static uint8_t walk(Robot *robot, const Globe *globe, const Gesture *gesture, Nearby *nearby)
{
    const RobotRules *rules = &planet_rules(globe->rules)->robot;
    Avatar *avatar = &robot->avatar;
    const bool rises = !robot->is_winded && (gesture->buttons & ROBOT_RISE) != 0;
    const bool sprints = !robot->is_winded && (gesture->buttons & ROBOT_SPRINT) != 0 &&
                         (gesture->ahead != 0 || gesture->right != 0);
    const int32_t given = highway_rate(robot, globe, nearby), rise = avatar->rise;
    Physique physique = robot_physique;
    physique.speed = 10 * METRE / HZ * (sprints ? rules->sprint_percent : 100) /
                     globe->rules->units[rules->unit].step_ms;
    /* Lift only weakens gravity, so however much stamina it has it comes down. */
    physique.gravity -= rises ? GRAVITY * rules->lift_percent / 100 : 0;
    move(avatar, &physique, &(Urge){gesture->ahead, gesture->right, gesture->heading, rises}, globe,
         nearby);
    breathe(
        robot, globe->rules,
        (sprints ? rules->sprint_cost : 0) + (rises ? rules->rise_cost : 0) +
            (rises && avatar->rise > 0 && avatar->rise > rise ? rules->jump_cost * RATE_GRAIN : 0),
        given);
    return (uint8_t)((rises ? DOING_RISING : 0) | (sprints ? DOING_SPRINTING : 0));
}

uint8_t robot_step(Robot *robot, const Globe *globe, const Gesture *gesture)
{
    Nearby nearby;
    uint8_t doing =
        (gesture->buttons & ROBOT_FIRE) != 0 && robot->ride != RIDE_DRIVER ? DOING_FIRING : 0;
    robot->tick++;
    if (robot->ride != RIDE_NONE)
        breathe(robot, globe->rules, 0, 0);
    if (robot->ride == RIDE_GUNNER)
        return doing;
    globe_find_near(globe, robot->avatar.feet, ROBOT_SURROUNDINGS, &nearby);
    if (robot->ride == RIDE_DRIVER) {
        const Physique physique = vehicle_physique(&globe->rules->units[robot->vehicle]);
        move(&robot->avatar, &physique,
             &(Urge){gesture->ahead, gesture->right, gesture->heading, false}, globe, &nearby);
    } else {
        doing |= walk(robot, globe, gesture, &nearby);
    }
    return doing | (robot->avatar.ground == SOLID_NONE ? DOING_FLYING : 0);
}
