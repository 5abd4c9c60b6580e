/* Which tile the AI takes next. */
#include "common/games/arena/ai/mind.h"

enum { REST_TICKS = 3 * ARENA_TICK_HZ };

static bool is_shunned(const Mind *mind, Place tile)
{
    for (uint32_t i = 0; i < mind->shunned_count && i < COUNT_OF(mind->shunned); i++)
        if (mind->shunned[i] == tile)
            return true;
    return tile == mind->goals[1];
}

/* The strength of the foes that could strike the mage while it takes the tile. */
static int32_t danger_at(const Thought *thought, Place tile)
{
    int32_t danger = 0;
    for (uint32_t i = 0; i < thought->foe_count; i++) {
        const Seen *foe = &thought->foes[i];
        if (thought_distance(thought, tile, foe->row->place) <=
            thought_attack(thought, foe->row)->range)
            danger += 8 + (foe->strength < 2400 ? foe->strength / 100 : 24);
    }
    return danger;
}

/* INT32_MIN for a tile that it will not try. */
static int32_t capture_worth(const Thought *thought, Place tile)
{
    const ArenaMap *map = thought->map;
    const TileRow *known = &map->tiles[tile];
    const Skill *skill = thought->mind->skill;
    if (known->owner == thought->seat)
        return INT32_MIN;
    const bool explored = known->sight != SIGHT_UNEXPLORED;
    const bool rich = known->item != REF_NONE ||
                      (explored && thought->rules->terrains[known->terrain].mine &&
                       thought->mage.mines < arena_battle(thought->rules)->mine_gold_count);
    if ((!rich && !arena_is_at_border(map, thought->seat, tile)) ||
        arena_capture_refusal(map, thought->seat, tile) != REFUSAL_NONE ||
        is_shunned(thought->mind, tile))
        return INT32_MIN;
    const int32_t reach = thought->rules->abilities[arena_battle(thought->rules)->capture].range;
    const int32_t walk = thought_distance(thought, thought->body->place, tile) - reach;
    const int32_t from_mark =
        thought->mark == PLACE_NONE ? 0 : thought_distance(thought, tile, thought->mark);
    return (rich       ? 50
            : explored ? 0
                       : -8) +
           (known->owner == SEAT_NONE ? 0
            : skill->raids            ? 22
                                      : 6) -
           (walk > 0 ? 10 * walk : 0) - danger_at(thought, tile) - 14 * from_mark +
           (int32_t)thought_roll(thought, skill->carelessness);
}

/* Looks near the mage, and over the whole board only if nothing is near. */
static Place choose_goal(const Thought *thought)
{
    int32_t near[HEX_DISC_MAX], best = INT32_MIN;
    const int32_t near_count =
        hex_disc(thought->map->board, thought->body->place, HEX_RADIUS_MAX, near);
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

static void shun_if_missed(const Thought *thought, Place *goal)
{
    Mind *mind = thought->mind;
    if (*goal != PLACE_NONE && thought->map->tiles[*goal].owner != thought->seat)
        mind->shunned[mind->shunned_count++ % COUNT_OF(mind->shunned)] = *goal;
    *goal = PLACE_NONE;
}

void thought_shun_goals(const Thought *thought)
{
    shun_if_missed(thought, &thought->mind->goals[0]);
    shun_if_missed(thought, &thought->mind->goals[1]);
}

bool think_of_expanding(Thought *thought)
{
    Mind *mind = thought->mind;
    const EntityRow *body = thought->body;
    /* Left to itself, the mage strikes at whatever is in range. */
    const bool idle = body->order == ORDER_NONE &&
                      (body->casting == REF_NONE || body->casting == thought->mage.bar[0]);
    const bool finishing = mind->skill->plans_ahead && body->orders == 1 &&
                           body->casting == arena_battle(thought->rules)->capture &&
                           body->cast_place == body->order_place;
    if ((!idle && !finishing) || thought->tick < mind->rest_until_tick ||
        (body->effects >> EFFECT_SILENCE & 1) != 0)
        return false;
    shun_if_missed(thought, &mind->goals[0]);
    if (idle && mind->goals[1] != PLACE_NONE) {
        shun_if_missed(thought, &mind->goals[1]);
        mind->rest_until_tick = thought->tick + mind->skill->dawdle_ticks;
        if (mind->skill->dawdle_ticks > 0)
            return false;
    }
    const Place goal = choose_goal(thought);
    if (goal == PLACE_NONE) {
        /* With nothing left to take, it goes to finish whoever holds the rest. */
        if (idle && mind->skill->raids && !is_hurt(body, 90) && thought->foe_count > 0)
            thought_give(
                thought,
                (Command){ARENA_ATTACK, .actor = thought->mage.entity,
                          .target = thought->foes[thought_roll(thought, thought->foe_count)].id});
        mind->shunned_count = 0;
        mind->rest_until_tick = thought->tick + REST_TICKS;
        return false;
    }
    mind->goals[0] = mind->goals[1];
    mind->goals[1] = goal;
    thought_give(thought, (Command){ARENA_CAPTURE, .queued = finishing, .place = goal});
    return true;
}
