/* Where the AI attacks: the team's objective, when the odds are good enough, and the search. */
#include "common/games/planet/ai/mind.h"

enum {
    APPROACH = 24 * METRE, /* How far ahead it looks for the range of a shooter. */
    RALLY_STEP = 6 * METRE,
    /*
     * At first it keeps to its own half. Then it raids outposts, and only then goes for the pole. A
     * larger team takes longer over each, since it has no more to arm itself with.
     */
    OPENING_TICKS = 150 * SECOND,
    OPENING_TICKS_EACH = 10 * SECOND,
    RAIDING_TICKS = 6 * MINUTE,
    RAIDING_TICKS_EACH = 16 * SECOND,
    POLE_RADIUS = 55 * METRE,
    GUARD_METRES = 25,   /* It would walk so far to face one shooter fewer, */
    RESOLVE_METRES = 50, /* and so far to keep to its objective. */
    ATTACK_ODDS_PERCENT = 130,
    PATIENCE_TICKS = 50 * SECOND,
    /* Those who have waited in vain go together, at a signal from the clock that all can see. */
    WAVE_TICKS = MINUTE,
    SIGNAL_TICKS = 3 * SECOND,
};

static int32_t friends_within(const RobotMind *mind, Xyz point, int32_t distance)
{
    int32_t count = 0;
    for (const Actor *actor = mind->actors; actor < mind->actors + mind->actor_count; actor++)
        count += is_fighting_friend(actor) && xyz_is_within(actor->feet, point, distance);
    return count;
}

/* A large team does not wait for its last few. */
static bool are_all_here(const RobotMind *mind)
{
    return friends_within(mind, mind->feet, BATTLE_RADIUS) >=
           mind->crew.fighters - mind->crew.fighters / 5;
}

/* In metres, from where the fighters are. So all choose alike, and they go along with people. */
static int32_t objective_cost(const RobotMind *mind, const Post *plant)
{
    int32_t walks = 0, count = 0;
    for (const Actor *actor = mind->actors; actor < mind->actors + mind->actor_count; actor++) {
        if (is_fighting_friend(actor) && !crew_has(mind->crew.builders, actor->seat)) {
            walks += gap_between(actor->feet, plant->foot) / METRE;
            count++;
        }
    }
    return walks / (count > 0 ? count : 1) +
           GUARD_METRES *
               (survey_danger(mind, plant->foot, 0) +
                survey_danger(mind, plant->foot, BATTLE_RADIUS)) /
               2 +
           40 * plant->health / plant->health_max -
           (plant->place == mind->front.place ? RESOLVE_METRES : 0);
}

static bool is_in_own_half(const RobotMind *mind, Xyz point)
{
    return (point.y > 0 && mind->team == 0) || (point.y < 0 && mind->team == 1);
}

static bool is_too_soon_for(const RobotMind *mind, Xyz point)
{
    const uint32_t size = (uint32_t)mind->crew.size;
    return mind->tick < OPENING_TICKS + size * OPENING_TICKS_EACH
               ? !is_in_own_half(mind, point)
               : mind->tick < RAIDING_TICKS + size * RAIDING_TICKS_EACH &&
                     xyz_is_within(point, enemy_pole(mind), POLE_RADIUS);
}

static const Post *choose_objective(const RobotMind *mind)
{
    const Post *best = NULL;
    int32_t least = INT32_MAX;
    for (const Post *post = mind->theirs.at; post < mind->theirs.at + mind->theirs.count; post++) {
        if (post->purpose != PURPOSE_POWER || is_too_soon_for(mind, post->foot))
            continue;
        const int32_t cost = objective_cost(mind, post);
        best = cost < least ? post : best;
        least = cost < least ? cost : least;
    }
    return best;
}

/* The nearest shooter that reaches this AI, or the next stretch of its way. Or else the plant. */
static const Post *find_obstacle(const RobotMind *mind, const Post *plant)
{
    const int32_t left = gap_between(mind->feet, plant->foot) - laser_reach(mind) * 3 / 4;
    const Xyz ahead = ground_towards(mind->feet, plant->foot,
                                     left < 0          ? 0
                                     : left < APPROACH ? left
                                                       : APPROACH);
    const Post *nearest = NULL;
    for (const Post *post = mind->theirs.at; post < mind->theirs.at + mind->theirs.count; post++)
        if (post_shoots(post) &&
            (xyz_is_within(post->foot, ahead, post->range) ||
             xyz_is_within(post->foot, mind->feet, post->range)) &&
            (nearest == NULL ||
             square_between(post->foot, mind->feet) < square_between(nearest->foot, mind->feet)))
            nearest = post;
    return nearest != NULL ? nearest : left < APPROACH ? plant : NULL;
}

void strategy_find_front(RobotMind *mind)
{
    Front *front = &mind->front;
    front->plant = choose_objective(mind);
    front->place = front->plant == NULL ? PLACE_NONE : front->plant->place;
    front->obstacle = front->plant == NULL ? NULL : find_obstacle(mind, front->plant);
    if (front->obstacle == NULL) {
        front->waited_ticks = 0;
        return;
    }
    /* The pole is besieged from straight outside, where no new shooter reaches its pad. */
    const Xyz foot = front->obstacle->foot;
    const bool guards_pole =
        post_shoots(front->obstacle) && xyz_is_within(foot, enemy_pole(mind), BASE_RADIUS);
    const Xyz way = sphere_towards(sphere_up(foot), guards_pole && front->waited_ticks > 0
                                                        ? planet_pole(mind->team)
                                                        : mind->feet);
    int32_t distance = front->obstacle->range;
    do {
        distance += RALLY_STEP;
        front->rally = ground_along(foot, way, distance);
    } while (distance < front->obstacle->range + APPROACH &&
             survey_danger(mind, front->rally, RALLY_STEP / 2) > 0);
}

/* By Lanchester's square law, a force is as strong as its life times its damage. */
typedef struct Force {
    int64_t life, damage;
} Force;

/* Others' upgrades are not shown, but those who buy life buy power too. */
static void add_actor_to(Force *force, const RobotMind *mind, const Actor *actor)
{
    const RobotRules *robot = &planet_rules(mind->briefing.rules)->robot;
    force->life += actor->health;
    const int32_t percent =
        100 * actor->health_max / mind->briefing.rules->units[robot->unit].health;
    if (actor->seat != SEAT_NONE)
        force->damage += robot->laser_power * (percent < 400 ? percent : 400) / 100;
}

static void add_shooters_to(Force *force, const Posts *posts, Xyz point)
{
    for (const Post *post = posts->at; post < posts->at + posts->count; post++) {
        if (post_shoots(post) && xyz_is_within(post->foot, point, post->range)) {
            force->life += post->health;
            force->damage += post->rate;
        }
    }
}

/* Of this AI and those near it, if they attacked a building now. */
static int64_t odds_percent(const RobotMind *mind, const Post *post)
{
    Force ours = {0}, theirs = {0};
    for (const Actor *actor = mind->actors; actor < mind->actors + mind->actor_count; actor++) {
        if (xyz_is_within(actor->feet, post->foot, BATTLE_RADIUS) ||
            xyz_is_within(actor->feet, mind->feet, GROUP_RADIUS))
            add_actor_to(actor->is_friend ? &ours : &theirs, mind, actor);
    }
    /* At their pole about half of them will be at home, and each has several lives. */
    const RobotRules *robot = &planet_rules(mind->briefing.rules)->robot;
    const int64_t returning = is_by_enemy_pole(mind, post->foot)
                                  ? (mind->briefing.setup->seats_count - mind->crew.size + 1) / 2
                                  : 0;
    theirs.life += returning * 4 * mind->briefing.rules->units[robot->unit].health;
    theirs.damage += returning * robot->laser_power;
    add_shooters_to(&ours, &mind->ours, post->foot);
    add_shooters_to(&theirs, &mind->theirs,
                    ground_towards(post->foot, mind->feet, laser_reach(mind) * 7 / 8));
    return ours.life * ours.damage * mind->boldness_percent / (theirs.life * theirs.damage + 1);
}

static void assault(RobotMind *mind, const Post *post)
{
    robot_mind_take_job(mind, JOB_ASSAULT, post->foot, laser_reach(mind) * 7 / 8);
}

/* A gatherer holds its deposit even with no power, so those that are unguarded are cleared away. */
static bool plan_raid(RobotMind *mind)
{
    const Post *best = NULL;
    int64_t least = (int64_t)BATTLE_RADIUS * BATTLE_RADIUS;
    for (const Post *post = mind->theirs.at; post < mind->theirs.at + mind->theirs.count; post++) {
        const int64_t square = square_between(post->foot, mind->feet);
        if (post->purpose == PURPOSE_GATHER && square < least &&
            survey_danger(mind, ground_towards(post->foot, mind->feet, laser_reach(mind) * 3 / 4),
                          0) == 0) {
            best = post;
            least = square;
        }
    }
    if (best != NULL)
        assault(mind, best);
    return best != NULL;
}

static bool attacks_front(RobotMind *mind)
{
    const Front *front = &mind->front;
    const Post *post = front->obstacle;
    if (post == NULL)
        return false;

    /* The odds that it wants fall as it waits. Once in range, it is too late to turn back. */
    const bool is_in = mind->job == JOB_ASSAULT && survey_danger(mind, mind->feet, 0) > 0;
    const bool is_time = are_all_here(mind) || mind->tick % WAVE_TICKS < SIGNAL_TICKS;
    const int64_t patience = PATIENCE_TICKS - (is_time ? (int64_t)front->waited_ticks : 0);
    const int64_t wanted =
        ATTACK_ODDS_PERCENT * patience / PATIENCE_TICKS / (mind->job == JOB_ASSAULT ? 2 : 1);
    /* Nor does it leave most of a wave to go in alone. */
    const bool follows = friends_within(mind, post->foot, post->range) * 3 > mind->crew.fighters &&
                         mind->crew.fighters > 3;
    if (!is_in && !follows && odds_percent(mind, post) < wanted)
        return false;
    assault(mind, post);
    return true;
}

bool strategy_plan_assault(RobotMind *mind)
{
    return mind->may_raze && (attacks_front(mind) || plan_raid(mind));
}

/* A region that has long been unseen, is near, and is nearer to this AI than to a teammate. */
static int32_t choose_region(RobotMind *mind)
{
    int32_t best = 0;
    int64_t most = -1;
    for (int32_t i = 0; i < mind->region_count; i++) {
        const Region *region = &mind->regions[i];
        const int32_t distance = gap_between(region->middle, mind->feet);
        const int64_t unseen =
            (int64_t)mind->tick - region->seen_tick + (region->seen_tick == 0 ? MINUTE : 0);
        const int64_t score = unseen * (is_in_own_half(mind, region->middle) ? 1 : 3) *
                              random_between(&mind->random, 60, 100) / (distance / METRE + 60) /
                              (1 + friends_within(mind, region->middle, distance * 7 / 8));
        if (score > most && !is_too_soon_for(mind, region->middle) &&
            survey_danger(mind, region->middle, 0) == 0) {
            best = i;
            most = score;
        }
    }
    return best;
}

static void search(RobotMind *mind)
{
    Front *front = &mind->front;
    if (front->region < 0 || mind->regions[front->region].seen_tick == mind->tick ||
        survey_danger(mind, mind->regions[front->region].middle, 0) > 0)
        front->region = choose_region(mind);
    robot_mind_take_job(mind, JOB_SEARCH, mind->regions[front->region].middle, RALLY_STEP);
}

void strategy_plan_march(RobotMind *mind)
{
    Front *front = &mind->front;
    const bool is_scout =
        mind->crew.fighters > 4 && mind->crew.rank == mind->crew.size - mind->crew.people - 1;
    if (front->plant == NULL || is_scout) {
        search(mind);
        return;
    }
    const bool is_there = front->obstacle != NULL;

    front->waited_ticks += is_there ? mind->habits->plan_ticks * (are_all_here(mind) ? 3U : 1U) : 0;
    front->region = -1;
    robot_mind_take_job(mind, is_there ? JOB_MUSTER : JOB_MARCH,
                        is_there ? front->rally : front->plant->foot, RALLY_STEP / 2);
}

/* It keeps out of range of every shooter, but those that it has to face to get where it is going.
 */
void strategy_note_perils(RobotMind *mind)
{
    const Goal *goal = &mind->goal;
    const Xyz stand = xyz_is_within(mind->feet, goal->point, goal->most)
                          ? mind->feet
                          : ground_towards(goal->point, mind->feet, goal->most);
    const bool must_face = mind->job == JOB_ASSAULT || mind->job == JOB_DEFEND;
    mind->peril_count = 0;
    /* Where there is no way round them, it runs the gauntlet. */
    if (mind->legs.setbacks > 1)
        return;
    for (const Post *post = mind->theirs.at;
         post < mind->theirs.at + mind->theirs.count && mind->peril_count < PERILS_MAX; post++)
        if (post_shoots(post) && xyz_is_within(post->foot, mind->feet, post->range + BASE_RADIUS) &&
            !(must_face && xyz_is_within(post->foot, stand, post->range + 2 * METRE)))
            mind->perils[mind->peril_count++] = (Peril){post->foot, post->range + METRE};
}
