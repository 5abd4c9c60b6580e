/* How the AI's mage and units fight, and when they keep away. */
#include "common/games/arena/ai/mind.h"

enum { FIGHT_TILES = 3, ESCORT_TILES = 5 };

static int32_t strength_near(const Thought *thought, const Seen *list, uint32_t count, Place place,
                             int32_t radius)
{
    int32_t strength = 0;
    for (uint32_t i = 0; i < count; i++)
        if (thought_distance(thought, list[i].row->place, place) <= radius)
            strength += thought_strength(thought, list[i].row);
    return strength;
}

static bool can_beat(const Thought *thought, const EntityRow *foe)
{
    const int32_t ours =
        strength_near(thought, thought->own, thought->own_count, foe->place, ESCORT_TILES);
    return ours >= strength_near(thought, thought->foes, thought->foe_count, foe->place, 2);
}

/* The weakest and nearest foe within `radius` that the odds allow, or NULL. */
static const Seen *choose_foe(const Thought *thought, Place from, int32_t radius)
{
    const Seen *chosen = NULL;
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < thought->foe_count; i++) {
        const Seen *foe = &thought->foes[i];
        const int32_t distance = thought_distance(thought, from, foe->row->place);
        const int32_t effort = foe->row->health + 25 * distance;
        if (distance <= radius && effort < least && can_beat(thought, foe->row)) {
            least = effort;
            chosen = foe;
        }
    }
    return chosen;
}

static int32_t nearest_foe_distance(const Thought *thought, Place place)
{
    int32_t nearest = INT32_MAX;
    for (uint32_t i = 0; i < thought->foe_count; i++) {
        const int32_t distance = thought_distance(thought, place, thought->foes[i].row->place);
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
}

static bool retreat(Thought *thought)
{
    const ArenaMap *map = thought->map;
    if (thought->body->order == ORDER_MOVE)
        return true;
    int32_t tiles[HEX_DISC_MAX], furthest = nearest_foe_distance(thought, thought->body->place);
    const int32_t count = hex_disc(map->board, thought->body->place, HEX_RADIUS_MAX, tiles);
    Place refuge = PLACE_NONE;
    for (int32_t i = 0; i < count; i++) {
        if (map->tiles[tiles[i]].owner != thought->seat ||
            nearest_foe_distance(thought, tiles[i]) <= furthest)
            continue;
        furthest = nearest_foe_distance(thought, tiles[i]);
        refuge = tiles[i];
    }
    if (refuge != PLACE_NONE)
        thought_command(thought, ARENA_MOVE, thought->mage.entity, 0, refuge, REF_NONE);
    return refuge != PLACE_NONE;
}

static bool is_hurt(const EntityRow *row, int32_t percent_left)
{
    return row->health * 100 < row->health_max * percent_left;
}

static bool cast_spell(Thought *thought, const Seen *foe)
{
    const Rules *rules = thought->rules;
    const ViewId self = thought->mage.entity;
    const int32_t distance = thought_distance(thought, thought->body->place, foe->row->place);
    if (thought->body->casting != REF_NONE || (thought->body->effects >> EFFECT_SILENCE & 1) != 0)
        return false;
    for (uint32_t slot = BAR_SIZE - 1; slot > 0; slot--) {
        const Ref spell = thought->mage.bar[slot];
        if (spell == REF_NONE || spell == arena_battle(rules)->capture ||
            thought->mage.ready_tick[slot] > thought->tick)
            continue;
        const AbilityRules *ability = &rules->abilities[spell];
        if (ability->aim == AIM_FRIEND ? !is_hurt(thought->body, 90) : distance > ability->range)
            continue;
        thought_command(thought, ARENA_CAST, self, ability->aim == AIM_FRIEND ? self : foe->id,
                        PLACE_NONE, spell);
        return true;
    }
    return false;
}

bool think_of_fighting(Thought *thought)
{
    const EntityRow *body = thought->body;
    const int32_t nearest = nearest_foe_distance(thought, body->place);
    if (nearest > FIGHT_TILES)
        return false;
    const int32_t reach = thought->rules->abilities[thought->mage.bar[0]].range;
    const Seen *foe = choose_foe(thought, body->place, reach);
    const bool losing = is_hurt(body, foe == NULL ? 80 : 35);
    if (losing && nearest <= reach && retreat(thought))
        return true;
    if (foe == NULL) {
        /* It gives up a chase rather than capture its way after a runner. */
        if (body->order == ORDER_ATTACK)
            thought_command(thought, ARENA_STOP, thought->mage.entity, 0, PLACE_NONE, REF_NONE);
        return false;
    }
    thought->mind->goal = PLACE_NONE; /* It was interrupted, and did not fail. */
    if (!cast_spell(thought, foe) && body->order != ORDER_ATTACK &&
        (body->casting == REF_NONE || body->casting == arena_battle(thought->rules)->capture))
        thought_command(thought, ARENA_ATTACK, thought->mage.entity, foe->id, PLACE_NONE, REF_NONE);
    return true;
}

/* Somewhere near the mage; fighters prefer ground that is out of sight, and so scout it. */
static void roam(Thought *thought, const Seen *unit, bool fighter)
{
    const ArenaMap *map = thought->map;
    const bool strayed = thought_distance(thought, unit->row->place, thought->body->place) >
                         (fighter ? ESCORT_TILES : 2);
    if (!strayed && (!fighter || random_below(&thought->mind->random, 6) != 0))
        return;
    int32_t tiles[HEX_DISC_MAX];
    const int32_t count =
        hex_disc(map->board, thought->body->place, fighter ? HEX_RADIUS_MAX : 1, tiles);
    for (int32_t attempt = 0; attempt < 4; attempt++) {
        const Place tile = tiles[random_below(&thought->mind->random, (uint32_t)count)];
        const TileRow *known = &map->tiles[tile];
        if ((known->sight != SIGHT_UNEXPLORED &&
             !arena_can_cross(thought->rules, unit->row->unit, known->terrain)) ||
            (known->sight == SIGHT_VISIBLE && !strayed))
            continue;
        thought_command(thought, ARENA_MOVE, unit->id, 0, tile, REF_NONE);
        return;
    }
}

void think_of_units(Thought *thought)
{
    const Rules *rules = thought->rules;
    for (uint32_t i = 0; i < thought->own_count; i++) {
        const Seen *unit = &thought->own[i];
        const UnitRules *kind = &rules->units[unit->row->unit];
        if (kind->role != ROLE_UNIT || unit->row->order == ORDER_ATTACK)
            continue;
        const bool fighter = rules->abilities[kind->ability].aim == AIM_ENEMY;
        const Seen *foe = fighter ? choose_foe(thought, unit->row->place, ESCORT_TILES) : NULL;
        if (foe != NULL)
            thought_command(thought, ARENA_ATTACK, unit->id, foe->id, PLACE_NONE, REF_NONE);
        else if (thought->body != NULL && unit->row->order == ORDER_NONE &&
                 unit->row->casting == REF_NONE)
            roam(thought, unit, fighter);
    }
}
