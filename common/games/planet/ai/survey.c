/* What the AI takes from its view, and what it remembers of what has gone out of sight. */
#include "common/games/planet/ai/mind.h"

#include <string.h>

enum {
    REGION_RINGS = 8, /* From pole to pole, which makes a region 47 metres across. */
    REGION_VISIT = 28 * METRE,
    LOOKOUTS_MAX = 48,
    SHARE_INCOME_S = 60,
    CLOSE_RACE_TICKS = 15 * MINUTE, /* Until then a small lead does not count. */
};

static Post make_post(const Rules *rules, Ref unit, uint8_t grade, Xyz foot)
{
    return (Post){foot,
                  .range = of_decimetres(building_stat(rules, unit, grade, STAT_RANGE)),
                  .rate = (uint16_t)building_stat(rules, unit, grade, STAT_PERFORMANCE),
                  .unit = unit,
                  .grade = grade,
                  .purpose = rules->units[unit].purpose};
}

/* The regions are in the same order from either team's pole, so that no tie favours one. */
void survey_begin(RobotMind *mind)
{
    for (int32_t ring = 0; ring <= REGION_RINGS; ring++) {
        const int32_t colatitude = ring * FINE_TURN / 2 / REGION_RINGS;
        const int32_t round = xyz_round((int64_t)fine_sin(colatitude) * 2 * REGION_RINGS);
        const int32_t count = round > 0 ? round : 1;
        for (int32_t i = 0; i < count; i++) {
            Xyz middle = xyz_scale(sphere_up_at(colatitude, i * FINE_TURN / count), PLANET_RADIUS);
            middle.y = mind->team == 0 ? middle.y : -middle.y;
            mind->regions[mind->region_count++].middle = middle;
        }
    }
    mind->front.region = -1;

    const Rules *rules = mind->briefing.rules;
    const Xyz pole = enemy_pole(mind);
    Post *plant = &mind->theirs.at[mind->theirs.count++];
    *plant = make_post(rules, planet_rules(rules)->economy.first_plant, 0, pole);
    plant->place = sphere_place(pole);
    plant->health = plant->health_max = rules->units[plant->unit].health;
}

static bool is_friendly(const RobotMind *mind, const EntityRow *row)
{
    return row->seat != SEAT_NONE && mind->briefing.setup->seats[row->seat].team == mind->team;
}

static void add_actor(RobotMind *mind, const BodyRow *body, Seat seat)
{
    const EntityRow *row = body == NULL ? NULL : view_entity(mind->view, body->entity);
    if (row == NULL || row->unit == REF_NONE || mind->actor_count == BODIES_MAX)
        return;
    Actor *actor = &mind->actors[mind->actor_count++];
    *actor = (Actor){body_row_feet(body),   body->entity, body->vehicle, row->health,
                     row->health_max,       row->unit,    seat,          body->ride,
                     is_friendly(mind, row)};
    if (seat == mind->briefing.seat)
        mind->me = actor;
}

static void survey_actors(RobotMind *mind)
{
    mind->actor_count = 0;
    mind->me = NULL;
    for (Seat seat = 0; seat < (Seat)mind->briefing.setup->seats_count; seat++)
        add_actor(mind, view_row(mind->view, VIEW_ROBOTS, (uint32_t)seat), seat);
    for (uint32_t row = 0, end = view_extent(mind->view, VIEW_VEHICLES); row < end; row++)
        add_actor(mind, view_row(mind->view, VIEW_VEHICLES, row), SEAT_NONE);
}

/* A lone machine does everything. Otherwise about one in four builds, and they come first. */
static void survey_crew(RobotMind *mind)
{
    const MatchSetup *setup = mind->briefing.setup;
    Crew crew = {0};
    Seat machines[SEATS_MAX];
    uint32_t scores[2] = {0};
    int32_t count = 0;
    for (Seat seat = 0; seat < (Seat)setup->seats_count; seat++) {
        const SeatRow *row = view_row(mind->view, VIEW_SEATS, (uint32_t)seat);
        scores[setup->seats[seat].team != mind->team] = row != NULL ? row->score : 0;
        if (setup->seats[seat].team != mind->team)
            continue;
        crew.size++;
        crew.rank = seat == mind->briefing.seat ? count : crew.rank;
        if (setup->seats[seat].ai || setup->seats[seat].bot || seat == mind->briefing.seat ||
            (row != NULL && row->stand_in))
            machines[count++] = seat;
    }
    const int32_t builders = count < 2 ? 0 : (count + 4) / 5;
    for (int32_t i = 0; i < count; i++) {
        crew.machines |= 1U << machines[i];
        crew.builders |= (uint32_t)(i < builders) << machines[i];
    }
    crew.people = crew.size - count;
    crew.fighters = count - builders;
    mind->crew = crew;
    mind->is_behind = scores[0] < scores[1] + (mind->tick < CLOSE_RACE_TICKS ? scores[1] / 8 : 0);
}

/*
 * People are left their part of the first stock. Once the income allows, they are left enough for
 * any ware, and whatever they spend is made up before a machine buys again.
 */
static void survey_stock(RobotMind *mind)
{
    const Rules *rules = mind->briefing.rules;
    const Economy *economy = &planet_rules(rules)->economy;
    const TreasuryRow *row = view_row(mind->view, VIEW_TREASURIES, (uint32_t)mind->team);
    mind->treasury = row != NULL ? *row : (TreasuryRow){0};
    mind->spare = mind->treasury.stock;
    for (Resource r = 0; r < RESOURCE_COUNT && mind->crew.people > 0; r++) {
        uint32_t dearest = 0;
        for (uint16_t i = 0; i < economy->wares_count; i++) {
            const uint32_t cost = rules->units[economy->wares[i]].cost.of[r];
            dearest = cost > dearest ? cost : dearest;
        }
        const uint32_t earned = mind->treasury.income.of[r] * SHARE_INCOME_S / 10;
        const uint32_t later = earned < dearest ? earned : dearest;
        const uint32_t first =
            economy->resources[r].start * (uint32_t)mind->crew.people / (uint32_t)mind->crew.size;
        const uint32_t share = first > later ? first : later;
        mind->spare.of[r] = mind->spare.of[r] > share ? mind->spare.of[r] - share : 0;
    }
}

typedef struct Watch {
    Lookout lookouts[LOOKOUTS_MAX];
    int32_t count;
} Watch;

static void watch_from(Watch *watch, Xyz foot, int32_t height)
{
    if (watch->count < LOOKOUTS_MAX)
        watch->lookouts[watch->count++] =
            sphere_lookout(xyz_along(foot, sphere_up(foot), height), PLANET_RADIUS);
}

/* Half a building's height, so that one on the very horizon is not taken to be gone. */
static int32_t half_height(const RobotMind *mind, const Post *post)
{
    return of_decimetres(mind->briefing.rules->units[post->unit].stature) / 2;
}

static bool would_be_seen(const RobotMind *mind, const Watch *watch, const Post *post)
{
    const Lookout there = sphere_lookout(
        xyz_along(post->foot, sphere_up(post->foot), half_height(mind, post)), PLANET_RADIUS);
    for (int32_t i = 0; i < watch->count; i++)
        if (lookouts_meet(&watch->lookouts[i], &there))
            return true;
    return false;
}

/* Among the first so many, or else that number. */
static int32_t find_at(const Posts *posts, int32_t count, Place place)
{
    int32_t i = 0;
    while (i < count && posts->at[i].place != place)
        i++;
    return i;
}

/* Leaves only what is out of sight. The rest is taken from the view again, if it still stands. */
static void forget_what_is_in_sight(RobotMind *mind)
{
    Watch watch;
    watch.count = 0;
    for (const Actor *actor = mind->actors; actor < mind->actors + mind->actor_count; actor++)
        if (actor->is_friend && actor->seat != SEAT_NONE)
            watch_from(&watch, actor->feet, ROBOT_EYE);
    Posts *theirs = &mind->theirs;
    for (int32_t i = theirs->count - 1; i >= 0; i--) {
        const EntityRow *row = view_entity(mind->view, theirs->at[i].id);
        if ((row != NULL && row->place == theirs->at[i].place) ||
            would_be_seen(mind, &watch, &theirs->at[i]))
            theirs->at[i] = theirs->at[--theirs->count];
        else
            theirs->at[i].id = VIEW_ID_NONE;
    }
    for (uint32_t i = 0, end = view_extent(mind->view, VIEW_EVENTS); i < end; i++) {
        const EventRow *event = view_row(mind->view, VIEW_EVENTS, i);
        if (event == NULL || event->kind != EVENT_DEATH)
            continue;
        const int32_t dead = find_at(theirs, theirs->count, event->place);
        if (dead < theirs->count)
            theirs->at[dead] = theirs->at[--theirs->count];
    }
}

static void survey_buildings(RobotMind *mind)
{
    const Globe *globe = mind->globe;
    const EntityRow *rows = view_rows(mind->view, VIEW_ENTITIES);
    const int32_t extent = (int32_t)view_extent(mind->view, VIEW_ENTITIES);
    const int32_t remembered = mind->theirs.count;
    mind->ours.count = 0;
    for (int32_t i = 0; i < globe->extent && i < extent; i++) {
        const EntityRow *row = &rows[i];
        if (row->unit == mind->wares[PURPOSE_HIGHWAY] || row->health_max == 0 ||
            globe->buildings[i].id == 0)
            continue;
        const Building *building = &globe->buildings[i];
        Posts *posts = building->team == mind->team ? &mind->ours : &mind->theirs;
        const int32_t known =
            posts == &mind->ours ? remembered : find_at(posts, remembered, building->place);
        if (known == remembered && posts->count == PLANET_BUILDINGS_MAX)
            continue;
        Post *post = &posts->at[known < remembered ? known : posts->count++];
        *post = make_post(globe->rules, building->unit, building->grade, building->foot);
        post->id = building->id;
        post->place = building->place;
        post->health = row->health;
        post->health_max = row->health_max;
        post->state = row->state;
    }
}

static void survey_deposits(RobotMind *mind)
{
    const Globe *globe = mind->globe;
    uint8_t before[DEPOSITS_MAX];
    memcpy(before, mind->claims, sizeof before);
    for (int32_t i = 0; i < globe->deposit_count; i++)
        mind->claims[i] = globe_has_power(globe, mind->team, globe->deposits[i].foot)
                              ? CLAIM_POWERED
                              : CLAIM_FREE;
    for (Claim claim = CLAIM_OURS; claim <= CLAIM_THEIRS; claim++) {
        const Posts *posts = claim == CLAIM_OURS ? &mind->ours : &mind->theirs;
        for (const Post *post = posts->at; post < posts->at + posts->count; post++) {
            const int32_t deposit =
                post->purpose == PURPOSE_GATHER ? globe_deposit_at(globe, post->foot) : -1;
            const bool is_idle = claim == CLAIM_OURS && (post->state & STATE_POWERED) == 0;
            if (deposit >= 0)
                mind->claims[deposit] = (uint8_t)(is_idle ? CLAIM_FREE : claim);
        }
    }
    for (int32_t i = 0; i < globe->deposit_count; i++)
        if (before[i] != CLAIM_FREE && before[i] != CLAIM_THEIRS && mind->claims[i] == CLAIM_FREE)
            mind->lost_ticks[i] = mind->tick;
}

static void visit_regions(RobotMind *mind, Xyz point)
{
    for (Region *region = mind->regions; region < mind->regions + mind->region_count; region++)
        if (xyz_is_within(region->middle, point, REGION_VISIT))
            region->seen_tick = mind->tick;
}

void survey_planet(RobotMind *mind)
{
    globe_follow(mind->globe, mind->briefing.setup, mind->view);
    survey_actors(mind);
    survey_crew(mind);
    survey_stock(mind);
    forget_what_is_in_sight(mind);
    survey_buildings(mind);
    survey_deposits(mind);
    for (const Actor *actor = mind->actors; actor < mind->actors + mind->actor_count; actor++)
        if (actor->is_friend)
            visit_regions(mind, actor->feet);
    for (const Post *post = mind->ours.at; post < mind->ours.at + mind->ours.count; post++)
        if (post->purpose == PURPOSE_POWER)
            visit_regions(mind, post->foot);
}

static bool serves_as(const Post *post, Purpose purpose)
{
    return post->purpose == purpose &&
           (purpose == PURPOSE_POWER || (post->state & STATE_POWERED) != 0);
}

const Post *posts_nearest(const Posts *posts, Purpose purpose, Xyz point)
{
    const Post *nearest = NULL;
    for (const Post *post = posts->at; post < posts->at + posts->count; post++)
        if (serves_as(post, purpose) &&
            (nearest == NULL ||
             square_between(post->foot, point) < square_between(nearest->foot, point)))
            nearest = post;
    return nearest;
}

int32_t posts_within(const Posts *posts, Purpose purpose, Xyz point, int32_t distance)
{
    int32_t count = 0;
    for (const Post *post = posts->at; post < posts->at + posts->count; post++)
        count += serves_as(post, purpose) && xyz_is_within(post->foot, point, distance);
    return count;
}

int32_t survey_danger(const RobotMind *mind, Xyz point, int32_t margin)
{
    int32_t count = 0;
    for (const Post *post = mind->theirs.at; post < mind->theirs.at + mind->theirs.count; post++)
        count += post_shoots(post) && xyz_is_within(post->foot, point, post->range + margin);
    return count;
}

int32_t survey_raiders(const RobotMind *mind, Xyz point, int32_t distance, const Actor **nearest)
{
    int32_t count = 0;
    for (const Actor *actor = mind->actors; actor < mind->actors + mind->actor_count; actor++) {
        if (actor->is_friend || actor->seat == SEAT_NONE ||
            !xyz_is_within(actor->feet, point, distance))
            continue;
        if (count++ == 0 ||
            square_between(actor->feet, mind->feet) < square_between((*nearest)->feet, mind->feet))
            *nearest = actor;
    }
    return count;
}
