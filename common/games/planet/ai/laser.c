/* Whom the AI shoots, and its eyes and hand: it reacts late, turns at a human rate, and strays. */
#include "common/games/planet/ai/mind.h"

#include <stdlib.h>

enum {
    AIM_TICKS = 2,             /* A gesture that changes is journaled. */
    NOTICE_MARGIN = 8 * METRE, /* It turns on a robot so far beyond its range. */
    TRIGGER_ANGLE = FINE_TURN / 50,
    STEADY_ANGLE = FINE_TURN / 1000,
    WOBBLE_METRES = 24, /* The distance at which it strays by as much as its habit says. */
    SIGHT_TRIES = 3,
    CANDIDATES_MAX = 24,
    /* A target costs its distance in metres, and these. Any building comes before the last two. */
    SWITCH_COST = 12,
    FAR_COST = 150,
    POLE_COST = 160,
};

typedef struct Candidate {
    Xyz feet;
    ViewId id;
    int32_t cost; /* The least is tried first. */
    Ref unit;
    Seat seat;
} Candidate;

typedef struct Candidates {
    Candidate at[CANDIDATES_MAX];
    int32_t count;
} Candidates;

static void add_candidate(const RobotMind *mind, Candidates *candidates, Candidate candidate)
{
    candidate.cost += gap_between(candidate.feet, mind->feet) / METRE -
                      (candidate.id == mind->target.id ? SWITCH_COST : 0);
    if (candidates->count < CANDIDATES_MAX)
        candidates->at[candidates->count++] = candidate;
}

/* A rider is shot at through its vehicle. With little fuel left it only returns fire. */
static void add_robots(const RobotMind *mind, int32_t reach, Candidates *candidates)
{
    const MatchSetup *setup = mind->briefing.setup;
    for (Seat seat = 0; seat < (Seat)setup->seats_count; seat++) {
        const BodyRow *body = setup->seats[seat].team == mind->team
                                  ? NULL
                                  : view_row(mind->view, VIEW_ROBOTS, (uint32_t)seat);
        if (body == NULL || (mind->is_short_of_fuel && (body->doing & DOING_FIRING) == 0))
            continue;
        const Xyz feet = body_row_feet(body);
        const ViewId id = body->ride == RIDE_NONE ? body->entity : body->vehicle;
        const EntityRow *row = view_entity(mind->view, id);
        if (row != NULL && row->unit != REF_NONE &&
            xyz_is_within(feet, mind->feet, reach + NOTICE_MARGIN))
            add_candidate(mind, candidates,
                          (Candidate){feet, id,
                                      20 * row->health / (row->health_max + 1) +
                                          (is_by_enemy_pole(mind, feet) ? POLE_COST : 0) +
                                          (xyz_is_within(feet, mind->feet, reach) ? 0 : FAR_COST),
                                      row->unit, seat});
    }
}

/* Shooters first, and the weakest of them, so that teammates burn the same one. */
static void add_buildings(const RobotMind *mind, int32_t reach, Candidates *candidates)
{
    static const int16_t costs[PURPOSE_COUNT] = {
        [PURPOSE_SHOOT] = 60, [PURPOSE_HEAL] = 110, [PURPOSE_POWER] = 115, [PURPOSE_GATHER] = 120};
    for (const Post *post = mind->theirs.at; post < mind->theirs.at + mind->theirs.count; post++) {
        const bool is_wanted = xyz_is_within(post->foot, mind->goal.point, METRE);
        if ((!is_wanted && (post->state & STATE_POWERED) == 0) ||
            !xyz_is_within(post->foot, mind->feet, reach) ||
            view_entity(mind->view, post->id) == NULL)
            continue;
        add_candidate(mind, candidates,
                      (Candidate){post->foot, post->id,
                                  costs[post->purpose] + 30 * post->health / post->health_max -
                                      (is_wanted ? 25 : 0),
                                  post->unit, SEAT_NONE});
    }
}

static Xyz raised(Xyz feet, int32_t height)
{
    return xyz_along(feet, sphere_up(feet), height);
}

static bool is_in_line(const RobotMind *mind, const Candidate *candidate, Xyz middle)
{
    const Xyz eye = robot_eye(mind->self, mind->feet), line = xyz_sub(middle, eye);
    const int32_t length = xyz_length(line);
    if (length == 0)
        return false;
    const Impact impact = globe_cast(mind->globe, eye, xyz_direction(line, length), length);
    return impact.solid == SOLID_NONE &&
           (impact.building == BUILDING_NONE ||
            mind->globe->buildings[impact.building].id == candidate->id);
}

static void take_target(RobotMind *mind, const Candidate *candidate, int32_t height)
{
    Target *target = &mind->target;
    const Habits *habits = mind->habits;
    if (target->id != candidate->id) {
        /* It is quicker to go from one to the next than to notice the first. */
        const uint32_t delay = habits->reaction_ticks / (target->id == VIEW_ID_NONE ? 1U : 2U);
        *target = (Target){candidate->id, candidate->seat, raised(candidate->feet, height),
                           .middle_height = height, .ready_tick = mind->tick + delay};
    }
    if (candidate->seat == SEAT_NONE)
        return;
    const int32_t most = habits->wobble_cm * (METRE / 100) / WOBBLE_METRES *
                         (4 + gap_between(candidate->feet, mind->feet) / METRE);
    target->wobble = (Xyz){random_between(&mind->random, -most, most),
                           random_between(&mind->random, -most, most),
                           random_between(&mind->random, -most, most)};
}

void laser_choose_target(RobotMind *mind)
{
    Candidates candidates;
    candidates.count = 0;
    const int32_t reach = laser_reach(mind);
    if (mind->self->ride != RIDE_DRIVER && mind->treasury.can_fire) {
        add_robots(mind, reach, &candidates);
        if (mind->may_raze)
            add_buildings(mind, reach, &candidates);
    }
    for (int32_t tries = 0; tries < SIGHT_TRIES && candidates.count > 0; tries++) {
        Candidate *best = candidates.at;
        for (Candidate *other = best + 1; other < candidates.at + candidates.count; other++)
            best = other->cost < best->cost ? other : best;
        const int32_t stature = of_decimetres(mind->briefing.rules->units[best->unit].stature);
        const int32_t height = stature * 5 / 8 < 3 * METRE ? stature * 5 / 8 : 3 * METRE;
        if (is_in_line(mind, best, raised(best->feet, height))) {
            take_target(mind, best, height);
            return;
        }
        *best = candidates.at[--candidates.count];
    }
    mind->target.id = VIEW_ID_NONE;
}

/* Its idea of where a robot is trails the robot. False once the target is gone. */
static bool track(RobotMind *mind)
{
    Target *target = &mind->target;
    if (view_entity(mind->view, target->id) == NULL) {
        target->id = VIEW_ID_NONE;
        return false;
    }
    const BodyRow *body = target->seat == SEAT_NONE
                              ? NULL
                              : view_row(mind->view, VIEW_ROBOTS, (uint32_t)target->seat);
    if (body != NULL) {
        const Xyz middle =
            xyz_add(raised(body_row_feet(body), target->middle_height), target->wobble);
        target->point = xyz_along(target->point, xyz_sub(middle, target->point),
                                  XYZ_ONE / (mind->habits->lag_ticks + AIM_TICKS) * AIM_TICKS);
    }
    return true;
}

static int32_t limited(int32_t angle, int32_t most)
{
    return abs(angle) < STEADY_ANGLE ? 0 : angle > most ? most : angle < -most ? -most : angle;
}

/* Returns how far it has still to turn. */
static int32_t turn_to(RobotMind *mind, int32_t heading, int32_t pitch)
{
    Gesture *gesture = &mind->gesture;
    const int32_t most = fine_of_degrees(mind->habits->turn_degrees) * AIM_TICKS / SECOND;
    pitch = limited(pitch, GESTURE_PITCH_MAX);
    gesture->aim = (uint16_t)(gesture->aim + limited((int16_t)(heading - gesture->aim), most));
    gesture->pitch = (int16_t)(gesture->pitch + limited(pitch - gesture->pitch, most));
    return abs((int16_t)(heading - gesture->aim)) + abs(pitch - gesture->pitch);
}

void laser_aim(RobotMind *mind)
{
    Gesture *gesture = &mind->gesture;
    if ((mind->self->tick + (uint32_t)mind->briefing.seat / PLANET_TEAMS) % AIM_TICKS != 0)
        return;
    gesture->buttons &= (uint16_t)~ROBOT_FIRE;
    if (mind->target.id == VIEW_ID_NONE || !track(mind) || mind->tick < mind->target.ready_tick) {
        turn_to(mind, gesture->heading, 0);
        return;
    }
    const Xyz up = sphere_up(mind->feet), eye = robot_eye(mind->self, mind->feet);
    const Xyz line = xyz_sub(mind->target.point, eye);
    const int32_t off = turn_to(mind, sphere_heading(up, robot_north(mind->self, mind->feet), line),
                                sphere_pitch(up, line));
    if (off < TRIGGER_ANGLE &&
        xyz_is_within(mind->target.point, eye, laser_reach(mind) + METRE / 2))
        gesture->buttons |= ROBOT_FIRE;
}
