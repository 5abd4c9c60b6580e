/* A robot's tick, which the server and prediction both run. */
#pragma once

#include "common/games/planet/globe.h"

enum {
    ROBOT_EYE = METRE * 8 / 5, /* The camera, and where a beam is judged from. */
    GUNNER_EYE = METRE * 12 / 5,
    BEAM_HALF_WIDTH = METRE / 8,
    BOARDING_REACH = 5 * METRE,
    VEHICLE_RADIUS = METRE * 11 / 10,
    ROBOT_SURROUNDINGS = 4 * METRE, /* Nothing further from its feet changes its step. */
};

/* With its upgrades, in the units of the rules. STAT_THRIFT's is a percent. */
int32_t robot_stat(const Rules *rules, const Robot *robot, Stat stat);
/* Of the attack resource, in RATE_GRAINs, for one tick of its laser. */
uint32_t robot_laser_cost(const Rules *rules, const Robot *robot);

/* From its feet, which for a gunner are where its vehicle is shown. */
static inline Xyz robot_eye(const Robot *robot, Xyz feet)
{
    return xyz_along(feet, sphere_up(feet), robot->ride == RIDE_GUNNER ? GUNNER_EYE : ROBOT_EYE);
}

/* The level direction that a gesture's angles count from, carried to those feet. */
Xyz robot_north(const Robot *robot, Xyz feet);

/* Into the next tick. A gunner stays where it is. Returns its Doing bits, as if the stock were
 * endless. */
uint8_t robot_step(Robot *robot, const Globe *globe, const Gesture *gesture);
/* A vehicle with no driver comes to rest. */
void vehicle_coast(Avatar *avatar, const Globe *globe, Ref unit);
