/* What the AI spends its gold on, and which tile it takes next. */
#include "common/games/arena/ai/mind.h"

enum { NEAR_TILES = HEX_RADIUS_MAX, TOWER_SPACING = 3, REST_TICKS = 3 * ARENA_TICK_HZ };

void think_of_skills(Thought *thought)
{
    const Rules *rules = thought->rules;
    Ref chosen = REF_NONE;
    uint32_t offers = 0;
    for (uint16_t i = 0; i < rules->skills_count && thought->mage.points > 0; i++) {
        if (arena_learn_refusal(rules, &thought->mage, (Ref)i) != REFUSAL_NONE)
            continue;
        /* An even choice among the offers, but for a first unit, which is needed most. */
        if (thought->mage.slots == 0 && rules->skills[i].slots > 0) {
            chosen = (Ref)i;
            break;
        }
        if (random_below(&thought->mind->random, ++offers) == 0)
            chosen = (Ref)i;
    }
    if (chosen == REF_NONE)
        return;
    thought->mage.gold -= rules->skills[chosen].gold;
    thought_command(thought, ARENA_LEARN, 0, 0, PLACE_NONE, chosen);
}

static bool has_own(const Thought *thought, Ref unit)
{
    for (uint32_t i = 0; i < thought->own_count; i++)
        if (thought->own[i].row->unit == unit)
            return true;
    return false;
}

typedef Refusal Purchase(const Rules *rules, const MageRow *mage, Ref unit);

/* The dearest that it can buy, with a liking for what it does not have yet. */
static Ref choose_purchase(const Thought *thought, Purchase *refusal)
{
    const Rules *rules = thought->rules;
    Ref chosen = REF_NONE;
    int32_t best = -1;
    for (uint16_t i = 0; i < rules->skills_count; i++) {
        const Ref unit = rules->skills[i].unit;
        if (unit == REF_NONE || !career_has_skill(thought->mage.skills, (Ref)i) ||
            refusal(rules, &thought->mage, unit) != REFUSAL_NONE)
            continue;
        const int32_t worth = rules->units[unit].price * (has_own(thought, unit) ? 1 : 3);
        if (worth > best) {
            best = worth;
            chosen = unit;
        }
    }
    return chosen;
}

void think_of_summoning(Thought *thought)
{
    const Ref unit = choose_purchase(thought, arena_summon_refusal);
    if (unit == REF_NONE)
        return;
    thought->mage.gold -= thought->rules->units[unit].price;
    thought_command(thought, ARENA_SUMMON, 0, 0, PLACE_NONE, unit);
}

static bool is_idle(const EntityRow *body)
{
    return body->order == ORDER_NONE && body->casting == REF_NONE;
}

/* A tower is worth most facing enemy ground or beside a mine, and nothing beside another. */
static int32_t site_worth(const Thought *thought, Place site)
{
    const ArenaMap *map = thought->map;
    for (uint32_t i = 0; i < thought->own_count; i++)
        if (thought->rules->units[thought->own[i].row->unit].role == ROLE_TOWER &&
            thought_distance(thought, site, thought->own[i].row->place) < TOWER_SPACING)
            return 0;
    int32_t tiles[HEX_DISC_MAX], worth = 0;
    const int32_t count = hex_disc(map->board, site, 2, tiles);
    for (int32_t i = 0; i < count; i++) {
        const TileRow *tile = &map->tiles[tiles[i]];
        if (tile->owner == thought->seat)
            worth += thought->rules->terrains[tile->terrain].mine ? 3 : 0;
        else if (tile->owner != SEAT_NONE)
            worth += arena_are_allies(map->setup, thought->seat, tile->owner) ? 0 : 2;
    }
    return worth;
}

bool think_of_building(Thought *thought)
{
    if (!is_idle(thought->body) || thought->mage.units < thought->mage.slots)
        return false;
    const Ref tower = choose_purchase(thought, arena_tower_refusal);
    if (tower == REF_NONE)
        return false;
    int32_t tiles[HEX_DISC_MAX], best = 2;
    Place site = PLACE_NONE;
    const int32_t count = hex_disc(thought->map->board, thought->body->place, 1, tiles);
    for (int32_t i = 0; i < count; i++) {
        if (arena_site_refusal(thought->map, thought->seat, tower, tiles[i]) != REFUSAL_NONE)
            continue;
        const int32_t worth = site_worth(thought, tiles[i]);
        if (worth > best) {
            best = worth;
            site = tiles[i];
        }
    }
    if (site == PLACE_NONE)
        return false;
    thought_command(thought, ARENA_BUILD, 0, 0, site, tower);
    return true;
}

static bool is_shunned(const Mind *mind, Place tile)
{
    for (uint32_t i = 0; i < mind->shunned_count && i < COUNT_OF(mind->shunned); i++)
        if (mind->shunned[i] == tile)
            return true;
    return false;
}

static int32_t danger_at(const Thought *thought, Place tile)
{
    int32_t danger = 0;
    for (uint32_t i = 0; i < thought->foe_count; i++) {
        const EntityRow *foe = thought->foes[i].row;
        const Ref ability = thought->rules->units[foe->unit].ability;
        danger +=
            thought_distance(thought, tile, foe->place) <= thought->rules->abilities[ability].range;
    }
    return danger;
}

/* INT32_MIN for a tile that it will not try. */
static int32_t capture_worth(Thought *thought, Place tile)
{
    const ArenaMap *map = thought->map;
    const TileRow *known = &map->tiles[tile];
    if (known->owner == thought->seat || known->sight == SIGHT_UNEXPLORED)
        return INT32_MIN;
    const bool rich = thought->rules->terrains[known->terrain].mine &&
                      thought->mage.mines < arena_battle(thought->rules)->mine_gold_count;
    if ((!rich && !arena_is_at_border(map, thought->seat, tile)) ||
        arena_capture_refusal(map, thought->seat, tile) != REFUSAL_NONE ||
        is_shunned(thought->mind, tile))
        return INT32_MIN;
    const int32_t reach = thought->rules->abilities[arena_battle(thought->rules)->capture].range;
    const int32_t walk = thought_distance(thought, thought->body->place, tile) - reach;
    return (rich ? 60 : 0) + (known->owner != SEAT_NONE ? 8 : 0) - (walk > 0 ? 10 * walk : 0) -
           12 * danger_at(thought, tile) + (int32_t)random_below(&thought->mind->random, 6);
}

/* Looks near the mage, and over the whole board only if nothing is near. */
static Place choose_goal(Thought *thought)
{
    int32_t near[HEX_DISC_MAX], best = INT32_MIN;
    const int32_t near_count =
        hex_disc(thought->map->board, thought->body->place, NEAR_TILES, near);
    const int32_t count = near_count + hex_tile_count(thought->map->board);
    Place goal = PLACE_NONE;
    for (int32_t i = 0; i < count && (i != near_count || goal == PLACE_NONE); i++) {
        const Place tile = i < near_count ? near[i] : i - near_count;
        const int32_t worth = capture_worth(thought, tile);
        if (worth > best) {
            best = worth;
            goal = tile;
        }
    }
    return goal;
}

bool think_of_expanding(Thought *thought)
{
    Mind *mind = thought->mind;
    if (!is_idle(thought->body) || thought->tick < mind->rest_until_tick)
        return false;
    if (mind->goal != PLACE_NONE && thought->map->tiles[mind->goal].owner != thought->seat)
        mind->shunned[mind->shunned_count++ % COUNT_OF(mind->shunned)] = mind->goal;
    mind->goal = choose_goal(thought);
    if (mind->goal == PLACE_NONE) {
        mind->shunned_count = 0;
        mind->rest_until_tick = thought->tick + REST_TICKS;
        return false;
    }
    thought_command(thought, ARENA_CAPTURE, 0, 0, mind->goal, REF_NONE);
    return true;
}
