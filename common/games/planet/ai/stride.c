/*
 * The AI's legs. It goes straight for its goal, and keeps to one side of whatever is in the way.
 * When that gains nothing it jumps, and takes ever longer detours.
 */
#include "common/games/planet/ai/mind.h"

#include <stdlib.h>

enum {
    PROBES = 3,
    TURNS = 16, /* The directions that it tries. */
    OBSTACLES_MAX = 24,
    KNEE = METRE * 3 / 4,
    HEADWAY = 4 * METRE,
    HEADWAY_TICKS = 2 * SECOND,
    LOST_TICKS = 12 * SECOND, /* For which it may go round things without nearing its goal. */
    SETBACKS_MAX = 5,
    STEADY_ANGLE = FINE_TURN / 120,
    ROAD_SIGHT = 9 * METRE,
};

typedef struct Obstacle {
    const Solid *solid;
    int32_t berth; /* How far it keeps off. */
    int32_t distance;
} Obstacle;

/* What is round the robot. */
typedef struct Surroundings {
    const RobotMind *mind;
    Xyz up, knee;
    int32_t probe; /* From one probe to the next. */
    Obstacle obstacles[OBSTACLES_MAX];
    int32_t count;
    const Solid *volcano; /* Among the obstacles, or NULL. */
    Nearby nearby;
} Surroundings;

static void add_obstacle(Surroundings *around, const Solid *solid, int32_t berth)
{
    const int32_t sight = PROBES * around->probe + berth;
    if (around->count == OBSTACLES_MAX || !solid_may_be_near(solid, around->knee, sight))
        return;
    const int32_t distance = solid_touch(solid, &solid->home, around->knee).distance;
    if (distance < sight)
        around->obstacles[around->count++] = (Obstacle){solid, berth, distance};
}

static void look_round(Surroundings *around, const RobotMind *mind)
{
    const Globe *globe = mind->globe;
    const Robot *self = mind->self;
    const bool drives = self->ride == RIDE_DRIVER && self->vehicle != REF_NONE;
    const Ref unit = drives ? self->vehicle : planet_rules(globe->rules)->robot.unit;
    const int32_t berth = of_decimetres(globe->rules->units[unit].girth) / 2 + METRE / 4;
    around->mind = mind;
    around->up = sphere_up(mind->feet);
    around->knee = xyz_along(mind->feet, around->up, KNEE);
    around->probe = drives ? 3 * METRE : METRE * 5 / 4;
    around->count = 0;
    around->volcano = NULL;
    globe_find_near(globe, around->knee, PROBES * around->probe + berth + VOLCANO_HEAT + KNEE,
                    &around->nearby);
    for (int32_t i = 0; i < around->nearby.solid_count; i++) {
        const int16_t solid = around->nearby.solids[i];
        const Feature feature = globe->land.features[solid];
        const int32_t before = around->count;
        add_obstacle(around, &globe->land.solids[solid],
                     berth + (feature == FEATURE_VOLCANO ? VOLCANO_HEAT + KNEE : 0));
        if (feature == FEATURE_VOLCANO && around->count > before)
            around->volcano = &globe->land.solids[solid];
    }
    for (int32_t i = 0; i < around->nearby.building_count; i++) {
        const Building *building = &globe->buildings[around->nearby.buildings[i]];
        if (building_rules(globe, building)->purpose != PURPOSE_HIGHWAY)
            add_obstacle(around, &building->solid, berth);
    }
}

/* From too near to something, any way that leads off it is clear. */
static bool is_clear(const Surroundings *around, Xyz way)
{
    const RobotMind *mind = around->mind;
    const Xyz ahead = xyz_along(mind->feet, way, 2 * around->probe);
    for (const Peril *peril = mind->perils; peril < mind->perils + mind->peril_count; peril++)
        if (xyz_is_within(peril->foot, ahead, peril->range) &&
            xyz_dot(xyz_sub(peril->foot, mind->feet), way) > 0)
            return false;
    for (int32_t i = 1; i <= PROBES; i++) {
        const Xyz point = xyz_along(around->knee, way, i * around->probe - around->probe / 3);
        for (const Obstacle *it = around->obstacles; it < around->obstacles + around->count; it++)
            if (solid_may_be_near(it->solid, point, it->berth) &&
                solid_touch(it->solid, &it->solid->home, point).distance <
                    (it->distance < it->berth ? it->distance : it->berth))
                return false;
    }
    return true;
}

static Xyz turned(const Surroundings *around, Xyz way, int32_t turns)
{
    return xyz_turned(way, xyz_cross(way, around->up), turns * (FINE_TURN / TURNS));
}

/* It takes the nearer side of a new obstacle, and keeps to that until it has been clear a while. */
static Xyz clear_way(RobotMind *mind, const Surroundings *around, Xyz way)
{
    Legs *legs = &mind->legs;
    if (is_clear(around, way))
        return way;
    const bool is_new = mind->tick > legs->blocked_tick + SECOND;
    legs->blocked_tick = mind->tick;
    for (int32_t turns = 1; turns < TURNS; turns++) {
        for (int32_t sides = 0; sides < (is_new ? 2 : 1); sides++) {
            const int8_t side = (int8_t)(sides == 0 ? legs->side : -legs->side);
            const Xyz other = turned(around, way, side * turns);
            if (is_clear(around, other)) {
                legs->side = side;
                return other;
            }
        }
    }
    return way;
}

/* Towards the furthest tile of its own highway that lies about that way. */
static Xyz along_road(const RobotMind *mind, Surroundings *around, Xyz way)
{
    const Globe *globe = mind->globe;
    int32_t furthest = 2 * METRE;
    Xyz best = way;
    globe_find_near(globe, xyz_along(mind->feet, way, ROAD_SIGHT / 2), ROAD_SIGHT / 2,
                    &around->nearby);
    for (int32_t i = 0; i < around->nearby.building_count; i++) {
        const Building *tile = &globe->buildings[around->nearby.buildings[i]];
        const Xyz line = xyz_sub(tile->foot, mind->feet);
        const int32_t ahead = xyz_part(line, way);
        if (tile->unit == mind->wares[PURPOSE_HIGHWAY] && tile->team == mind->team &&
            ahead > furthest && ahead < ROAD_SIGHT &&
            xyz_is_within(tile->foot, xyz_along(mind->feet, way, ahead), ahead / 2)) {
            furthest = ahead;
            best = tile->foot;
        }
    }
    return furthest > 2 * METRE ? sphere_towards(around->up, best) : way;
}

static void take_detour(RobotMind *mind)
{
    Legs *legs = &mind->legs;
    legs->setbacks += legs->setbacks < SETBACKS_MAX;
    legs->side = (int8_t)-legs->side;
    legs->detour = robot_mind_scatter(mind, mind->feet, 40 * METRE);
    legs->detour_tick = mind->tick + (uint32_t)legs->setbacks * SECOND * 2 / 3;
    legs->rise_tick = mind->tick + SECOND;
    legs->nearest = INT32_MAX;
}

/* It is stuck if it has hardly moved, or has long come no nearer to a goal that stays put. */
static void check_headway(RobotMind *mind, bool travels, int32_t distance)
{
    Legs *legs = &mind->legs;
    if (!travels || distance < legs->nearest - HEADWAY ||
        !xyz_is_within(legs->goal, mind->goal.point, 2 * HEADWAY)) {
        legs->setbacks -= legs->setbacks > 0 && legs->nearest != INT32_MAX;
        legs->goal = mind->goal.point;
        legs->nearest = distance;
        legs->nearer_tick = mind->tick;
    }
    if (!travels || !xyz_is_within(legs->anchor, mind->feet, HEADWAY)) {
        legs->anchor = mind->feet;
        legs->anchor_tick = mind->tick;
    }
    if (mind->tick > legs->anchor_tick + HEADWAY_TICKS ||
        mind->tick > legs->nearer_tick + LOST_TICKS * (uint32_t)(1 + legs->setbacks)) {
        legs->anchor_tick = legs->nearer_tick = mind->tick;
        take_detour(mind);
    }
}

/* Of a duel: 1 to the right, -1 to the left, or 0. */
static int32_t dodge(RobotMind *mind)
{
    Legs *legs = &mind->legs;
    if (mind->tick >= legs->dodge_tick) {
        const bool dodges = random_below(&mind->random, 100) < mind->habits->dodge_percent;
        legs->dodge = (int8_t)(!dodges ? 0 : legs->dodge != 0 ? -legs->dodge : legs->side);
        legs->dodge_tick =
            mind->tick + (uint32_t)random_between(&mind->random, SECOND / 3, SECOND * 3 / 2);
        if (dodges && random_below(&mind->random, 100) < mind->habits->jump_percent)
            legs->rise_tick = mind->tick + SECOND / 4;
    }
    return legs->dodge;
}

static bool is_in_duel(const RobotMind *mind)
{
    const Target *target = &mind->target;
    return target->id != VIEW_ID_NONE && target->seat != SEAT_NONE &&
           mind->tick >= target->ready_tick && mind->job != JOB_HEAL &&
           !is_by_enemy_pole(mind, target->point);
}

/* It circles at two thirds of its range. False if it stands. */
static bool duel_way(RobotMind *mind, Xyz up, Xyz *way)
{
    const int32_t reach = laser_reach(mind), distance = gap_between(mind->feet, mind->target.point);
    const int32_t closing = distance > reach * 5 / 6 ? 1 : distance < reach / 3 ? -1 : 0;
    const int32_t side = dodge(mind);
    const int32_t eighths = side == 0 ? 2 - 2 * closing : side * (2 - closing);
    const Xyz towards = sphere_towards(up, mind->target.point);
    *way = xyz_turned(towards, xyz_cross(towards, up), eighths * FINE_TURN / 8);
    return side != 0 || closing != 0;
}

/* In an assault it closes in until it has a line of fire. False if it is there. */
static bool goal_way(const RobotMind *mind, Xyz up, int32_t distance, Xyz *way)
{
    const Goal *goal = &mind->goal;
    const bool is_blind = (mind->job == JOB_ASSAULT && mind->target.id == VIEW_ID_NONE &&
                           mind->self->ride == RIDE_NONE);
    const bool is_too_near = distance < goal->least;
    if (mind->job == JOB_REST || (!is_too_near && distance <= (is_blind ? 0 : goal->most)))
        return false;
    *way =
        sphere_towards(up, mind->tick < mind->legs.detour_tick ? mind->legs.detour : goal->point);
    *way = is_too_near ? xyz_sub((Xyz){0, 0, 0}, *way) : *way;
    return true;
}

/* It sprints from nearly full stamina down to what a fight needs, but holds nothing back to flee.
 */
static bool sprints(RobotMind *mind)
{
    const int64_t full =
        (int64_t)robot_stat(mind->briefing.rules, mind->self, STAT_STAMINA) * RATE_GRAIN;
    const int64_t least_percent = mind->job == JOB_ASSAULT || mind->job == JOB_HEAL ? 0
                                  : (mind->gesture.buttons & ROBOT_SPRINT) != 0     ? 25
                                                                                    : 70;
    return mind->habits->sprints && mind->self->ride == RIDE_NONE &&
           (int64_t)mind->self->stamina * 100 > full * least_percent;
}

void stride_choose(RobotMind *mind)
{
    Gesture *gesture = &mind->gesture;
    const Xyz up = sphere_up(mind->feet);
    const int32_t distance = gap_between(mind->feet, mind->goal.point);
    const bool duels = is_in_duel(mind);
    Xyz way = {0, 0, 0};
    const bool moves = mind->self->ride != RIDE_GUNNER &&
                       (duels ? duel_way(mind, up, &way) : goal_way(mind, up, distance, &way));
    const bool travels = moves && !duels;
    check_headway(mind, travels, distance);
    const bool is_hurried = travels && sprints(mind);
    gesture->buttons =
        (uint16_t)((gesture->buttons & ROBOT_FIRE) | (is_hurried ? ROBOT_SPRINT : 0) |
                   (moves && mind->tick < mind->legs.rise_tick ? ROBOT_RISE : 0));
    gesture->ahead = moves ? URGE_FULL : 0;
    if (!moves)
        return;
    Surroundings around;
    look_round(&around, mind);
    /* A jump could land on its slope. */
    if (around.volcano != NULL) {
        gesture->buttons &= (uint16_t)~ROBOT_RISE;
        const Contact slope = solid_touch(around.volcano, &around.volcano->home, mind->feet);
        if (slope.distance < VOLCANO_HEAT + METRE / 4)
            way = sphere_towards(up, slope.normal);
    }
    if (travels && mind->habits->sprints && mind->self->ride == RIDE_NONE && distance > BASE_RADIUS)
        way = along_road(mind, &around, way);
    const int32_t heading =
        sphere_heading(up, robot_north(mind->self, mind->feet), clear_way(mind, &around, way));
    if (abs((int16_t)(heading - gesture->heading)) > STEADY_ANGLE)
        gesture->heading = (uint16_t)heading;
}
