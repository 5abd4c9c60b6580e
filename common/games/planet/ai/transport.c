/* Rovers and highways, which shorten the way to the front. */
#include "common/games/planet/ai/mind.h"

enum {
    LONG_WAY = 110 * METRE,
    ROVER_WALK = 25 * METRE, /* That it will go to board one. */
    GUNNER_WAIT_TICKS = 5 * SECOND,
    ROVERS_USUAL = PLANET_VEHICLES_MAX - 2, /* The rest are for people to buy. */
    ROAD_WAY = 60 * METRE,
    ROAD_TILES_USUAL = 70,
};

static const Actor *rider_of(const RobotMind *mind, ViewId vehicle, Ride ride)
{
    for (const Actor *actor = mind->actors; actor < mind->actors + mind->actor_count; actor++)
        if (actor->vehicle == vehicle && actor->ride == ride)
            return actor;
    return NULL;
}

/* The first teammate on foot who might ride along, or SEAT_NONE. */
static Seat find_company(const RobotMind *mind)
{
    for (const Actor *actor = mind->actors; actor < mind->actors + mind->actor_count; actor++)
        if (actor != mind->me && actor->is_friend && actor->seat != SEAT_NONE &&
            actor->ride == RIDE_NONE && !crew_has(mind->crew.builders, actor->seat) &&
            xyz_is_within(actor->feet, mind->feet, ROVER_WALK))
            return actor->seat;
    return SEAT_NONE;
}

static bool is_off_to_war(const RobotMind *mind, int32_t distance)
{
    return (mind->job == JOB_MARCH || mind->job == JOB_SEARCH || mind->job == JOB_DEFEND) &&
           !xyz_is_within(mind->feet, mind->goal.point, distance);
}

static void leave(RobotMind *mind)
{
    robot_mind_command(mind, (Command){PLANET_LEAVE, .place = PLACE_NONE, .item = REF_NONE});
    mind->transport_tick = mind->tick + GUNNER_WAIT_TICKS;
}

/* With a gunner it stays for the fight. Alone, it gets out to fight or to build. */
static void drive(RobotMind *mind)
{
    const bool has_gunner = rider_of(mind, mind->me->vehicle, RIDE_GUNNER) != NULL;
    const bool is_on_the_way =
        is_off_to_war(mind, ROVER_WALK) || mind->job == JOB_SEARCH ||
        (mind->job == JOB_ASSAULT &&
         !xyz_is_within(mind->feet, mind->goal.point, mind->goal.most + BOARDING_REACH));
    if (!has_gunner && mind->tick < mind->boarded_tick + GUNNER_WAIT_TICKS &&
        find_company(mind) != SEAT_NONE)
        mind->job = JOB_REST;
    else if (mind->legs.setbacks > 2 || (!has_gunner && !is_on_the_way))
        leave(mind);
}

/* The nearest with a seat free. A person's own is not driven off, nor a seat taken from one. */
static const Actor *find_rover(const RobotMind *mind)
{
    const Actor *best = NULL;
    for (const Actor *actor = mind->actors; actor < mind->actors + mind->actor_count; actor++) {
        if (actor->seat != SEAT_NONE || !actor->is_friend ||
            !xyz_is_within(actor->feet, mind->feet,
                           best == NULL ? ROVER_WALK : gap_between(best->feet, mind->feet)))
            continue;
        const EntityRow *row = view_entity(mind->view, actor->id);
        if (rider_of(mind, actor->id, RIDE_DRIVER) == NULL
                ? crew_has(mind->crew.machines, row->seat)
                : rider_of(mind, actor->id, RIDE_GUNNER) == NULL)
            best = actor;
    }
    return best;
}

static void board(RobotMind *mind, const Actor *rover)
{
    robot_mind_take_job(mind, JOB_BOARD, rover->feet, BOARDING_REACH / 2);
    if (!xyz_is_within(mind->feet, rover->feet, BOARDING_REACH * 7 / 8))
        return;
    const Ride ride = rider_of(mind, rover->id, RIDE_DRIVER) == NULL ? RIDE_DRIVER : RIDE_GUNNER;
    robot_mind_command(mind, (Command){PLANET_BOARD, .target = rover->id, .place = PLACE_NONE,
                                       .item = REF_NONE, .slot = (uint8_t)ride});
    mind->boarded_tick = mind->tick;
}

/* The gunner's stronger laser is half of its worth, so only a rich team buys one for one robot. */
static bool buy_rover(RobotMind *mind, const Buyer *buyer)
{
    const Ref unit = mind->wares[PURPOSE_VEHICLE];
    const Seat company = find_company(mind);
    const bool is_for_another =
        crew_has(mind->crew.machines, company) && company < mind->briefing.seat;
    if (unit == REF_NONE || is_for_another || mind->treasury.vehicles >= ROVERS_USUAL ||
        !errand_can_afford(
            mind, price_times(mind->briefing.rules->units[unit].cost, company != SEAT_NONE ? 3 : 8),
            false))
        return false;
    Place place = sphere_place(ground_towards(mind->feet, mind->goal.point, ROVER_WALK / 3));
    if (build_refusal(buyer, unit, &place) != REFUSAL_NONE)
        return false;
    robot_mind_command(mind, (Command){PLANET_BUILD, .place = place, .item = unit});
    return true;
}

static bool is_paved(const RobotMind *mind, Xyz point, int32_t distance)
{
    Nearby nearby;
    globe_find_near(mind->globe, point, distance, &nearby);
    for (int32_t i = 0; i < nearby.building_count; i++) {
        const Building *tile = &mind->globe->buildings[nearby.buildings[i]];
        if (tile->unit == mind->wares[PURPOSE_HIGHWAY] &&
            xyz_is_within(tile->foot, point, distance))
            return true;
    }
    return false;
}

/* It paves the way in front of itself, on from its last stretch, so roads are where robots walk. */
static void pave(RobotMind *mind, const Buyer *buyer)
{
    const Ref unit = mind->wares[PURPOSE_HIGHWAY];
    const int32_t reach = of_decimetres(robot_stat(mind->briefing.rules, mind->self, STAT_REACH));
    const Xyz end = ground_towards(mind->feet, mind->goal.point, reach * 7 / 8);
    if (unit == REF_NONE || mind->treasury.buildings - mind->ours.count >= ROAD_TILES_USUAL ||
        !errand_can_afford(mind, price_times(mind->briefing.rules->units[unit].cost, 10), false) ||
        !globe_has_power(mind->globe, mind->team, end) || is_paved(mind, end, reach / 2))
        return;
    Place mark = mind->self->mark;
    const bool goes_on = mark != PLACE_NONE && xyz_is_within(planet_point(mark), mind->feet, reach);
    mark = goes_on ? mark : sphere_place(mind->feet);
    Road road;
    if ((!goes_on && mark_refusal(buyer, &mark) != REFUSAL_NONE) ||
        road_refusal(buyer, unit, mark, sphere_place(end), &road) != REFUSAL_NONE)
        return;
    if (!goes_on)
        robot_mind_command(mind, (Command){PLANET_MARK, .place = mark, .item = unit});
    robot_mind_command(mind, (Command){PLANET_PAVE, .place = sphere_place(end), .item = unit});
}

void transport_plan(RobotMind *mind)
{
    const Actor *me = mind->me;
    if (me->ride == RIDE_DRIVER)
        drive(mind);
    if (me->ride == RIDE_GUNNER && rider_of(mind, me->vehicle, RIDE_DRIVER) == NULL)
        leave(mind);
    if (me->ride != RIDE_NONE || !mind->habits->rides || mind->tick < mind->transport_tick ||
        is_builder(mind) || !is_off_to_war(mind, ROAD_WAY))
        return;
    const bool is_far = is_off_to_war(mind, LONG_WAY);
    const Actor *rover = is_far ? find_rover(mind) : NULL;
    if (rover != NULL) {
        board(mind, rover);
        return;
    }
    Capsule bodies[BODIES_MAX];
    const Buyer buyer = errand_buyer(mind, bodies);
    if (mind->job == JOB_MARCH && !(is_far && buy_rover(mind, &buyer)))
        pave(mind, &buyer);
}
