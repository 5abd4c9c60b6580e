/* Which wish is this AI's to fulfil, where a new building goes, and the walk to buy it. */
#include "common/games/planet/ai/mind.h"

enum {
    /* A wish is worth half as much at this distance. */
    HALF_WORTH_WALK = 30 * METRE,
    /* The least that is worth leaving the war for. */
    BUILDERS_SCORE = 15,
    LONERS_SCORE = 70, /* Until it has settled in. */
    FIGHTERS_SCORE = 190,
    ASSAULT_SCORE = 550,
    WORTH_MAX = 2000,
    LOYALTY_PERCENT = 140,
    SETTLING_TICKS = 5 * MINUTE,
    SITE_TRIES = 12,
    SITE_GAP = 2 * METRE, /* Between two buildings, for robots to pass. */
    SHUN_TICKS = 20 * SECOND,
    WALK_PER_S = 5 * METRE,
};

bool errand_can_afford(const RobotMind *mind, Price price, bool is_urgent)
{
    for (Resource r = 0; r < RESOURCE_COUNT; r++)
        if (price.of[r] > 0 &&
            price.of[r] + (is_urgent ? 0 : mind->saving.of[r]) > mind->spare.of[r])
            return false;
    return true;
}

static int32_t score_at(int32_t worth, int32_t distance)
{
    return (int32_t)((int64_t)worth * HALF_WORTH_WALK / (HALF_WORTH_WALK + distance));
}

bool errand_may_be_worth(const Choice *choice, Xyz point, int32_t worth)
{
    const int64_t furthest =
        (int64_t)HALF_WORTH_WALK * (worth * LOYALTY_PERCENT / 100 - choice->score) / choice->score;
    return furthest > 2 * PLANET_RADIUS ||
           (furthest > 0 && xyz_is_within(point, choice->mind->feet, (int32_t)furthest));
}

static bool is_alike(Ref item, Xyz point, const Wish *wish)
{
    return item == wish->item && xyz_is_within(point, wish->point, wish->spread + METRE);
}

static bool is_shunned(const RobotMind *mind, const Wish *wish)
{
    for (const Shunned *shunned = mind->shunned; shunned < mind->shunned + SHUNNED_MAX; shunned++)
        if (shunned->until_tick > mind->tick && is_alike(shunned->item, shunned->point, wish))
            return true;
    return false;
}

static void shun(RobotMind *mind, const Wish *wish)
{
    Shunned *oldest = mind->shunned;
    for (Shunned *shunned = mind->shunned; shunned < mind->shunned + SHUNNED_MAX; shunned++)
        oldest = shunned->until_tick < oldest->until_tick ? shunned : oldest;
    *oldest = (Shunned){wish->point, mind->tick + SHUN_TICKS, wish->item};
    mind->errand.wish.worth = 0;
}

/* A builder leaves a wish to a nearer builder, and a fighter to any nearer machine. */
static bool is_anothers(const RobotMind *mind, const Wish *wish)
{
    const Crew *crew = &mind->crew;
    const uint32_t rivals = is_builder(mind) ? crew->builders : crew->machines;
    const int64_t mine = square_between(mind->me->feet, wish->point);
    for (const Actor *actor = mind->actors; actor < mind->actors + mind->actor_count; actor++)
        if (actor != mind->me && crew_has(rivals, actor->seat) && actor->ride == RIDE_NONE &&
            square_between(actor->feet, wish->point) < mine)
            return true;
    return false;
}

/* A builder sets out for what the income will have paid for when he gets there. */
static bool is_affordable_in(const RobotMind *mind, const Wish *wish, int32_t distance)
{
    const bool looks_ahead = wish->command == PLANET_BUILD && minds_the_economy(mind);
    const uint32_t seconds = looks_ahead ? 3 + (uint32_t)distance / (2 * WALK_PER_S) : 0;
    Price price = wish->price;
    for (Resource r = 0; r < RESOURCE_COUNT; r++) {
        const uint32_t earned = mind->treasury.income.of[r] * seconds / 10;
        price.of[r] -= earned < price.of[r] ? earned : price.of[r];
    }
    return errand_can_afford(mind, price, wish->is_urgent);
}

static bool is_the_errand(const RobotMind *mind, const Wish *wish)
{
    const Wish *current = &mind->errand.wish;
    return current->worth > 0 && current->command == wish->command &&
           is_alike(current->item, current->point, wish);
}

static int32_t arm_reach(const RobotMind *mind)
{
    return of_decimetres(robot_stat(mind->briefing.rules, mind->self, STAT_REACH));
}

/* Whether it would have to walk into a shooter's range. */
static bool is_under_fire(const RobotMind *mind, const Wish *wish, int32_t distance)
{
    const int32_t reach = arm_reach(mind);
    return distance > reach &&
           survey_danger(mind, ground_towards(wish->point, mind->feet, reach - METRE), 0) > 0;
}

void errand_consider(Choice *choice, const Wish *wish)
{
    const RobotMind *mind = choice->mind;
    if (!errand_may_be_worth(choice, wish->point, wish->worth))
        return;
    const int32_t distance = gap_between(mind->feet, wish->point);
    const int32_t score =
        score_at(wish->worth, distance) * (is_the_errand(mind, wish) ? LOYALTY_PERCENT : 100) / 100;
    if (score <= choice->score || !is_affordable_in(mind, wish, distance) ||
        is_shunned(mind, wish) || is_under_fire(mind, wish, distance) ||
        (!wish->is_personal && is_anothers(mind, wish)))
        return;
    choice->best = *wish;
    choice->score = score;
}

static bool is_roomy(const RobotMind *mind, Ref unit, Xyz foot)
{
    const UnitRules *units = mind->briefing.rules->units;
    for (const Post *post = mind->ours.at; post < mind->ours.at + mind->ours.count; post++)
        if (xyz_is_within(post->foot, foot,
                          of_decimetres(units[unit].girth + units[post->unit].girth) / 2 +
                              SITE_GAP / 2))
            return false;
    return !land_is_hot(&mind->globe->land, foot);
}

static bool find_site(RobotMind *mind)
{
    Errand *errand = &mind->errand;
    const Wish *wish = &errand->wish;
    if (errand->site != PLACE_NONE &&
        site_refusal(mind->globe, mind->team, wish->item, &errand->site) == REFUSAL_NONE)
        return true;
    for (int32_t i = 0; i < (wish->spread > 0 ? SITE_TRIES : 1); i++) {
        const Xyz foot =
            robot_mind_scatter(mind, wish->point, wish->spread * (SITE_TRIES / 3 + i) / SITE_TRIES);
        errand->site = sphere_place(foot);
        if ((wish->spread == 0 || is_roomy(mind, wish->item, foot)) &&
            site_refusal(mind->globe, mind->team, wish->item, &errand->site) == REFUSAL_NONE)
            return true;
    }
    return false;
}

Buyer errand_buyer(const RobotMind *mind, Capsule bodies[BODIES_MAX])
{
    for (int32_t i = 0; i < mind->actor_count; i++)
        bodies[i] = planet_capsule(&mind->briefing.rules->units[mind->actors[i].unit],
                                   mind->actors[i].feet);
    return (Buyer){mind->globe, mind->self, &mind->treasury, bodies, mind->actor_count};
}

static Refusal purchase_refusal(RobotMind *mind)
{
    const Wish *wish = &mind->errand.wish;
    Capsule bodies[BODIES_MAX];
    const Buyer buyer = errand_buyer(mind, bodies);
    if (wish->command == PLANET_BUILD)
        return build_refusal(&buyer, wish->item, &mind->errand.site);
    const EntityRow *row = view_entity(mind->view, wish->target);
    Price price;
    if (row == NULL)
        return REFUSAL_MALFORMED;
    return wish->command == PLANET_REPAIR
               ? repair_refusal(&buyer, row, wish->point, &price)
               : upgrade_refusal(&buyer, &mind->globe->buildings[view_id_row(wish->target)],
                                 wish->item, &price);
}

static void purchase(RobotMind *mind)
{
    Errand *errand = &mind->errand;
    Wish *wish = &errand->wish;
    if (mind->tick < mind->shop_tick || !errand_can_afford(mind, wish->price, wish->is_urgent))
        return;
    const Refusal refusal = purchase_refusal(mind);
    if (refusal == REFUSAL_OCCUPIED)
        errand->site = PLACE_NONE;
    if (refusal != REFUSAL_NONE)
        return;
    robot_mind_command(mind, (Command){wish->command, .target = wish->target, .place = errand->site,
                                       .item = wish->item});
    mind->shop_tick = mind->tick + (wish->is_hurried ? 0 : mind->habits->dawdle_ticks);
    mind->plan_tick = mind->tick + mind->habits->plan_ticks / 3U;
    wish->worth = 0;
}

static int32_t least_score(const RobotMind *mind)
{
    if (survey_danger(mind, mind->feet, 0) > 0)
        return mind->job == JOB_ASSAULT ? WORTH_MAX : ASSAULT_SCORE;
    if (is_builder(mind))
        return mind->job == JOB_DEFEND ? FIGHTERS_SCORE : BUILDERS_SCORE;
    return mind->job == JOB_ASSAULT || mind->job == JOB_DEFEND || mind->self->ride != RIDE_NONE
               ? ASSAULT_SCORE
           : mind->crew.builders == 0 && mind->tick < SETTLING_TICKS ? LONERS_SCORE
                                                                     : FIGHTERS_SCORE;
}

bool errand_plan(RobotMind *mind)
{
    Errand *errand = &mind->errand;
    if (errand->wish.worth > 0 && mind->tick > errand->deadline_tick)
        shun(mind, &errand->wish);
    Choice choice = {mind, .score = least_score(mind)};
    wishes_offer_all(&choice);
    if (!is_the_errand(mind, &choice.best)) {
        const int32_t walk_s = gap_between(mind->feet, choice.best.point) / (WALK_PER_S / 2);
        errand->site = PLACE_NONE;
        errand->deadline_tick = mind->tick + (uint32_t)(20 + walk_s) * SECOND;
    }
    errand->wish = choice.best;
    if (choice.best.worth == 0)
        return false;
    const bool builds = choice.best.command == PLANET_BUILD;
    if (builds && !find_site(mind)) {
        shun(mind, &choice.best);
        return false;
    }
    const Rules *rules = mind->briefing.rules;
    const int32_t reach = arm_reach(mind);
    robot_mind_take_job(mind, JOB_ERRAND, builds ? planet_point(errand->site) : choice.best.point,
                        reach - METRE / 2);
    mind->goal.least =
        builds ? of_decimetres(rules->units[choice.best.item].girth) / 2 + SITE_GAP : 0;
    if (xyz_is_within(mind->feet, mind->goal.point, reach))
        purchase(mind);
    return true;
}
