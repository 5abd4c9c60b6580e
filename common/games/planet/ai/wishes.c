/* What is worth buying, and how much. Wares and upgrades are known only by purpose and stat. */
#include "common/games/planet/ai/mind.h"

enum {
    WORTH_GATHERER = 900,
    WORTH_SIEGE = 700,
    WORTH_RESCUE = 800,
    WORTH_ARMOURY = 620, /* What sells life and power, at the pole and at the front. */
    WORTH_FIRST_GUARD = 400,
    WORTH_GUARD = 200,
    WORTH_PLANT = 150, /* Besides its deposits. */
    WORTH_HEALER = 220,
    WORTH_LUXURY = 90,
    PLENTY_TIMES = 4,  /* Of the first stock. */
    LUXURY_TIMES = 12, /* The stock must pay for so many. */
    BASE_SPREAD = 16 * METRE,
    SIEGE_SPREAD = METRE,
    SIEGE_WIDTH = 7 * METRE,
    LARGE_DEPOSIT_WORTH = 3,
    /* A site must be worth so much for each plant that there is to guard, and each minute gone. */
    SPRAWL_WORTH = 12,
    MINUTE_WORTH = 11,
    LEARNING_TICKS = 10 * MINUTE, /* After each of which it buys itself one level more. */
    SIEGE_WAIT_TICKS = 15 * SECOND,
    FRONT_WALK = 70 * METRE,     /* From further off, a fight is over before it has come. */
    MOURNING_TICKS = 8 * MINUTE, /* For which it does not build again where it was beaten. */
};

static const UnitRules *ware_rules(const RobotMind *mind, Purpose purpose)
{
    return mind->wares[purpose] == REF_NONE ? NULL
                                            : &mind->briefing.rules->units[mind->wares[purpose]];
}

static void wish_to_build(Choice *choice, Purpose purpose, Wish wish)
{
    const UnitRules *unit = ware_rules(choice->mind, purpose);
    if (unit == NULL || choice->mind->treasury.buildings >= PLANET_BUILDINGS_MAX)
        return;
    wish.command = PLANET_BUILD;
    wish.item = choice->mind->wares[purpose];
    wish.price = unit->cost;
    errand_consider(choice, &wish);
}

static bool is_plentiful(const RobotMind *mind, uint8_t resource)
{
    return mind->spare.of[resource] / PLENTY_TIMES >
           planet_rules(mind->briefing.rules)->economy.resources[resource].start;
}

/* What builds comes first, and then whatever the team has little of. */
static int32_t deposit_worth(const RobotMind *mind, const DepositRow *deposit)
{
    const bool is_short =
        mind->treasury.stock.of[deposit->resource] <
        planet_rules(mind->briefing.rules)->economy.resources[deposit->resource].start;
    return (deposit->is_large ? LARGE_DEPOSIT_WORTH : 1) *
           (40 + 30 * is_short + 30 * (deposit->resource == RESOURCE_BUILD));
}

static void wish_for_gatherers(Choice *choice)
{
    const RobotMind *mind = choice->mind;
    for (int32_t i = 0; i < mind->globe->deposit_count; i++) {
        const Deposit *deposit = &mind->globe->deposits[i];
        if (mind->claims[i] == CLAIM_POWERED && !is_by_enemy_pole(mind, deposit->foot) &&
            survey_danger(mind, deposit->foot, 0) == 0)
            wish_to_build(choice, PURPOSE_GATHER,
                          (Wish){.point = deposit->foot,
                                 .worth = WORTH_GATHERER /
                                              (is_plentiful(mind, deposit->row.resource) ? 4 : 1) +
                                          deposit_worth(mind, &deposit->row),
                                 .is_urgent = true});
    }
}

/* A plant amid the free deposits that are near one of them. It is worth less towards the enemy. */
static Wish plant_by(const RobotMind *mind, int32_t first, int32_t range)
{
    const Globe *globe = mind->globe;
    Xyz sum = {0, 0, 0};
    int32_t worth = 0;
    for (int32_t i = 0; i < globe->deposit_count; i++) {
        const Deposit *deposit = &globe->deposits[i];
        if (mind->claims[i] != CLAIM_FREE ||
            !xyz_is_within(deposit->foot, globe->deposits[first].foot, range * 5 / 4))
            continue;
        sum = xyz_along(sum, deposit->foot, XYZ_ONE / DEPOSITS_MAX);
        worth += deposit_worth(mind, &deposit->row);
    }
    const Xyz point = xyz_scale(
        sphere_up(xyz_along(sum, globe->deposits[first].foot, XYZ_ONE / 512)), PLANET_RADIUS);
    const int64_t least =
        SPRAWL_WORTH * mind->treasury.plants + (int64_t)MINUTE_WORTH * mind->tick / MINUTE;
    const int32_t homeward = (mind->team == 0 ? point.y : -point.y) / (PLANET_RADIUS / 100);
    const int32_t safety_percent = 100 + (homeward < 0 ? homeward * 2 / 3 : homeward / 2);
    return (Wish){.point = point,
                  .spread = range / 5,
                  .worth = worth < least ? 0 : (WORTH_PLANT + worth) * safety_percent / 100,
                  .is_urgent = true};
}

/* Sets what the team is saving, as long as there is a deposit to take in its own half. */
static void wish_for_plants(Choice *choice)
{
    RobotMind *mind = choice->mind;
    const UnitRules *plant = ware_rules(mind, PURPOSE_POWER);
    mind->saving = (Price){0};
    if (plant == NULL || ware_rules(mind, PURPOSE_GATHER) == NULL)
        return;
    const int32_t range = of_decimetres(plant->range < 800 ? plant->range : 800);
    uint64_t contested = 0;
    for (const Post *post = mind->theirs.at; post < mind->theirs.at + mind->theirs.count; post++)
        for (int32_t i = 0; post->purpose == PURPOSE_POWER && i < mind->globe->deposit_count; i++)
            contested |=
                (uint64_t)xyz_is_within(post->foot, mind->globe->deposits[i].foot, range * 3 / 2)
                << i;
    Wish wishes[DEPOSITS_MAX];
    int32_t count = 0;
    for (int32_t i = 0; i < mind->globe->deposit_count; i++) {
        const Xyz foot = mind->globe->deposits[i].foot;
        const bool is_unsafe =
            mind->lost_ticks[i] > 0 && mind->tick < mind->lost_ticks[i] + MOURNING_TICKS;
        if (mind->claims[i] != CLAIM_FREE || is_unsafe || (contested >> i & 1) != 0)
            continue;
        wishes[count] = plant_by(mind, i, range);
        if (wishes[count++].worth > 0 && (foot.y > 0) == (mind->team == 0))
            mind->saving = plant->cost;
    }
    for (int32_t i = 0; i < count; i++)
        wish_to_build(choice, PURPOSE_POWER, wishes[i]);
    const Xyz home = planet_pole(mind->team);
    if (!mind->is_behind && !globe_has_power(mind->globe, mind->team, home) &&
        survey_danger(mind, home, 0) == 0)
        wish_to_build(choice, PURPOSE_POWER,
                      (Wish){.point = home, .spread = BASE_SPREAD, .worth = WORTH_ARMOURY});
}

static void wish_for_base(Choice *choice, const Post *plant)
{
    const RobotMind *mind = choice->mind;
    const bool is_home = xyz_is_within(plant->foot, planet_pole(mind->team), BASE_RADIUS);
    const bool is_front = mind->front.obstacle != NULL &&
                          xyz_is_within(plant->foot, mind->front.rally, 2 * BASE_RADIUS);
    const int32_t guards = posts_within(&mind->ours, PURPOSE_SHOOT, plant->foot, BASE_RADIUS);
    const int32_t usual = 1 + mind->crew.size / 8 + (is_home ? mind->habits->guards : 0);
    const Actor *nearest;
    const int32_t raiders = survey_raiders(mind, plant->foot, 2 * BASE_RADIUS, &nearest);
    const bool is_pressed = raiders > guards && guards < usual + 1 &&
                            xyz_is_within(plant->foot, mind->feet, FRONT_WALK);
    /* The first minutes are for gathering, since nobody can have come so far. */
    const bool is_first = guards == 0 && mind->tick > (is_home ? 2 : 3) * MINUTE;
    if (is_pressed || guards < usual)
        wish_to_build(choice, PURPOSE_SHOOT,
                      (Wish){.point = plant->foot,
                             .spread = BASE_SPREAD,
                             .worth = is_pressed ? WORTH_RESCUE
                                      : is_first ? (is_home ? WORTH_ARMOURY : WORTH_FIRST_GUARD)
                                                 : WORTH_GUARD,
                             .is_urgent = is_pressed || is_first});
    if ((is_home || is_front) && guards > 0 &&
        posts_within(&mind->ours, PURPOSE_HEAL, plant->foot, BASE_RADIUS) == 0)
        wish_to_build(choice, PURPOSE_HEAL,
                      (Wish){.point = plant->foot,
                             .spread = BASE_SPREAD,
                             .worth = mind->tick > 3 * MINUTE ? WORTH_ARMOURY : WORTH_HEALER,
                             .is_urgent = mind->tick > 3 * MINUTE});
}

/* Shooters fire at robots first, and on their pad there is no end of those. */
static bool reaches_pad(const RobotMind *mind, Xyz foot, int32_t range)
{
    return xyz_is_within(foot, enemy_pole(mind), range + PAD_RADIUS);
}

/*
 * Shooters in range of the enemy's, once it can have more there than they have, and power for them.
 * That is a war of attrition, which only the team that is ahead can win.
 */
static void wish_for_siege(Choice *choice)
{
    const RobotMind *mind = choice->mind;
    const Front *front = &mind->front;
    const UnitRules *shooter = ware_rules(mind, PURPOSE_SHOOT);
    const UnitRules *plant = ware_rules(mind, PURPOSE_POWER);
    if (front->obstacle == NULL || shooter == NULL || plant == NULL || mind->is_behind)
        return;
    const int32_t range = of_decimetres(shooter->range);
    const Xyz side = robot_mind_scatter(choice->mind, front->rally, SIEGE_WIDTH);
    const Xyz site = ground_towards(front->obstacle->foot, side, range - SIEGE_SPREAD / 2);
    /* Once the pole has no shooter left, it is its robots that have to be kept down. */
    const bool is_last =
        !post_shoots(front->obstacle) && is_by_enemy_pole(mind, front->obstacle->foot);
    const int32_t theirs = survey_danger(mind, site, SIEGE_WIDTH) + is_last;
    int32_t ours = 0;
    for (const Post *post = mind->ours.at; post < mind->ours.at + mind->ours.count; post++)
        ours += post_shoots(post) &&
                xyz_is_within(post->foot, front->obstacle->foot, post->range) &&
                (is_last || !reaches_pad(mind, post->foot, post->range));
    const Price battery =
        price_times(shooter->cost, theirs < ours ? 1U : (uint32_t)(theirs + 1 - ours));
    /* Lasers are cheaper, so it is for when they have not been enough, or there is plenty. */
    const bool is_called_for =
        ours > 0 || front->waited_ticks > SIEGE_WAIT_TICKS ||
        errand_can_afford(mind, price_times(price_sum(battery, plant->cost), 2), false);
    if (theirs == 0 || ours > 2 * theirs + 1 || !is_called_for)
        return;
    if (globe_has_power(mind->globe, mind->team,
                        ground_towards(site, front->obstacle->foot, SIEGE_WIDTH / 2))) {
        if (errand_can_afford(mind, battery, true))
            wish_to_build(choice, PURPOSE_SHOOT,
                          (Wish){.point = site,
                                 .spread = SIEGE_SPREAD,
                                 .worth = WORTH_SIEGE,
                                 .is_urgent = true,
                                 .is_hurried = true});
    } else if ((mind->job == JOB_MUSTER || mind->job == JOB_ERRAND) &&
               errand_can_afford(mind, price_sum(battery, plant->cost), false)) {
        wish_to_build(choice, PURPOSE_POWER,
                      (Wish){.point = front->rally, .spread = SIEGE_WIDTH, .worth = WORTH_SIEGE});
    }
}

static void wish_for_repair(Choice *choice, const Post *post)
{
    const int32_t lost_percent = 100 - 100 * post->health / post->health_max;
    if (lost_percent < 20 || post->state != STATE_POWERED)
        return;
    errand_consider(choice,
                    &(Wish){repair_price(choice->mind->briefing.rules, post->unit, post->grade,
                                         post->health, post->health_max),
                            post->foot,
                            .worth = lost_percent * (post->purpose == PURPOSE_POWER ? 8 : 5),
                            .target = post->id, .item = REF_NONE, .command = PLANET_REPAIR,
                            .is_urgent = lost_percent > 50});
}

/* In tenths for each second. */
static int32_t added_income(const RobotMind *mind, const Post *post, const UpgradeRules *upgrade)
{
    const int32_t rate = mind->briefing.rules->units[post->unit].rate * upgrade->gain;
    if (post->purpose == PURPOSE_POWER)
        return rate * RESOURCE_COUNT / 100;
    const int32_t deposit = globe_deposit_at(mind->globe, post->foot);
    if (deposit < 0 || is_plentiful(mind, mind->globe->deposits[deposit].row.resource))
        return 0;
    const bool is_large = mind->globe->deposits[deposit].row.is_large;
    const int64_t percent =
        is_large ? planet_rules(mind->briefing.rules)->economy.large_percent : 100;
    return (int32_t)(rate * percent / 10000);
}

static int32_t building_upgrade_worth(const RobotMind *mind, const Post *post,
                                      const UpgradeRules *upgrade, Price price)
{
    const bool earns = post->purpose == PURPOSE_POWER || post->purpose == PURPOSE_GATHER;
    if (earns && upgrade->stat == STAT_PERFORMANCE) {
        const int32_t income = added_income(mind, post, upgrade);
        const int32_t payback_s = (int32_t)price_total(price) * 10 / (income > 0 ? income : 1) + 1;
        return payback_s > mind->habits->payback_s ? 0 : 60000 / (payback_s + 60);
    }
    /* The rest are for a team with plenty, and matter most where the fighting is. */
    if (!errand_can_afford(mind, price_times(price, LUXURY_TIMES), false) ||
        grade_level(post->grade, (Stat)upgrade->stat) >= mind->habits->upgrade_level ||
        (upgrade->stat == STAT_RANGE && reaches_pad(mind, post->foot, post->range * 5 / 4)))
        return 0;
    const bool is_engaged = (post->state & STATE_UNDER_FIRE) != 0;
    return post->purpose == PURPOSE_SHOOT                   ? WORTH_LUXURY * (is_engaged ? 3 : 1)
           : upgrade->stat == STAT_STURDINESS && is_engaged ? WORTH_LUXURY * 3
                                                            : WORTH_LUXURY / 3;
}

/* A fighter takes no more than his part of the stock, and cheap levels before dear ones. */
static int32_t robot_upgrade_worth(const RobotMind *mind, const UpgradeRules *upgrade,
                                   int32_t level, Price price)
{
    static const struct {
        int16_t worth;
        uint8_t caution;
    } likings[STAT_COUNT] = {
        [STAT_LIFE] = {600, 1},        [STAT_LASER_POWER] = {600, 1},
        [STAT_LASER_RANGE] = {300, 2}, [STAT_REGENERATION] = {280, 2},
        [STAT_THRIFT] = {280, 2},      [STAT_RECOVERY] = {260, 3},
        [STAT_STAMINA] = {260, 3},     [STAT_REACH] = {240, 4},
    };
    const int32_t highest = mind->habits->upgrade_level + (int32_t)(mind->tick / LEARNING_TICKS);
    const bool builds = is_builder(mind);
    const uint32_t times = (1 + (uint32_t)mind->crew.fighters) * likings[upgrade->stat].caution;
    if (level * likings[upgrade->stat].caution > highest ||
        (builds && upgrade->stat != STAT_REACH) ||
        !errand_can_afford(mind, price_times(price, times), level == 1))
        return 0;
    return likings[upgrade->stat].worth * 10 / (9 + level);
}

static void wish_for_upgrades(Choice *choice, const Post *post)
{
    const RobotMind *mind = choice->mind;
    const UnitRules *unit = &mind->briefing.rules->units[post->unit];
    const Building building = {.grade = post->grade};
    for (uint16_t i = 0; i < unit->sells_count; i++) {
        const UpgradeRules *upgrade = &mind->briefing.rules->upgrades[unit->sells[i]];
        const int32_t level = upgrade_level(upgrade, &building, mind->self) + 1;
        if (level > upgrade->levels)
            continue;
        const Price price = upgrade_price(upgrade, level);
        const bool is_personal = upgrade->stat >= STAT_LIFE;
        errand_consider(choice,
                        &(Wish){price, post->foot,
                                .worth = is_personal
                                             ? robot_upgrade_worth(mind, upgrade, level, price)
                                             : building_upgrade_worth(mind, post, upgrade, price),
                                .target = post->id, .item = unit->sells[i],
                                .command = PLANET_UPGRADE, .is_personal = is_personal,
                                .is_hurried = is_personal, .is_urgent = is_personal});
    }
}

void wishes_offer_all(Choice *choice)
{
    const RobotMind *mind = choice->mind;
    wish_for_plants(choice);
    wish_for_gatherers(choice);
    wish_for_siege(choice);
    for (const Post *post = mind->ours.at; post < mind->ours.at + mind->ours.count; post++) {
        if (!errand_may_be_worth(choice, post->foot, WORTH_RESCUE))
            continue;
        if (post->purpose == PURPOSE_POWER)
            wish_for_base(choice, post);
        wish_for_repair(choice, post);
        if ((post->state & STATE_POWERED) != 0 &&
            (minds_the_economy(mind) || xyz_is_within(post->foot, mind->feet, FRONT_WALK)))
            wish_for_upgrades(choice, post);
    }
}
