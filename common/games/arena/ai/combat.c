/* How the AI's mage and units fight, and when they keep away. */
#include "common/games/arena/ai/mind.h"

enum {
    FIGHT_TILES = 3,
    ESCORT_TILES = 5,
    /* A foe that is no weaker after so long heals too fast or is out of reach. It is left for a
       while. */
    FUTILE_TICKS = 15 * ARENA_TICK_HZ,
    FORGET_TICKS = 60 * ARENA_TICK_HZ,
};

static bool is_futile(const Thought *thought, ViewId foe)
{
    for (const Feud *feud = thought->mind->feuds;
         feud < thought->mind->feuds + COUNT_OF(thought->mind->feuds); feud++)
        if (feud->foe == foe)
            return thought->tick > feud->progress_tick + FUTILE_TICKS &&
                   thought->tick < feud->progress_tick + FORGET_TICKS;
    return false;
}

static void note_feud(const Thought *thought, const Seen *foe)
{
    Feud *feuds = thought->mind->feuds, *feud = feuds;
    for (size_t i = 0; i < COUNT_OF(thought->mind->feuds) && feud->foe != foe->id; i++)
        if (feuds[i].foe == foe->id || feuds[i].progress_tick < feud->progress_tick)
            feud = &feuds[i];
    if (feud->foe != foe->id || foe->row->health < feud->health ||
        thought->tick >= feud->progress_tick + FORGET_TICKS)
        *feud = (Feud){foe->id, foe->row->health, thought->tick};
}

static int32_t strength_near(const Thought *thought, const Seen *list, uint32_t count, Place place,
                             int32_t radius)
{
    int32_t strength = 0, fighters = 0;
    for (uint32_t i = 0; i < count; i++) {
        const int32_t distance = thought_distance(thought, list[i].row->place, place);
        const bool rooted = thought->rules->units[list[i].row->unit].step_ms == 0;
        if (distance <= (rooted ? thought_attack(thought, list[i].row)->range + 1 : radius)) {
            strength += list[i].strength;
            fighters++;
        }
    }
    /* A group is more than its sum, as each lives longer beside the others. */
    return strength + strength * (fighters < 4 ? fighters - 1 : 3) / 3;
}

static bool can_beat(const Thought *thought, const EntityRow *foe)
{
    const int32_t ours =
        strength_near(thought, thought->own, thought->own_count, foe->place, ESCORT_TILES);
    const int32_t radius = foe->seat == SEAT_NONE ? 1 : 2; /* Neutrals do not help each other. */
    return ours >= strength_near(thought, thought->foes, thought->foe_count, foe->place, radius);
}

/* The weakest and nearest foe within `radius` that it can harm and the odds allow, or NULL. */
static const Seen *choose_foe(const Thought *thought, const EntityRow *fighter, int32_t radius)
{
    const ResultRules *damage = ability_result(thought_attack(thought, fighter), RESULT_DAMAGE);
    const Seen *chosen = NULL;
    int32_t least = INT32_MAX;
    for (uint32_t i = 0; i < thought->foe_count; i++) {
        const Seen *foe = &thought->foes[i];
        const int32_t distance = thought_distance(thought, fighter->place, foe->row->place);
        const int32_t through =
            100 -
            (damage == NULL ? 0 : thought->rules->units[foe->row->unit].resistance[damage->type]);
        if (distance > radius || through == 0 || is_futile(thought, foe->id))
            continue;
        const bool prize = foe->row->level > 0 && thought->mind->skill->raids;
        const int32_t effort = foe->row->health * 100 / through / (prize ? 3 : 1) + 25 * distance;
        if (effort < least && can_beat(thought, foe->row)) {
            least = effort;
            chosen = foe;
        }
    }
    if (chosen != NULL)
        note_feud(thought, chosen);
    return chosen;
}

static bool retreat(Thought *thought)
{
    const ArenaMap *map = thought->map;
    if (thought->body->order == ORDER_MOVE)
        return true;
    int32_t tiles[HEX_DISC_MAX], furthest = thought_nearest_foe(thought, thought->body->place);
    const int32_t count = hex_disc(map->board, thought->body->place, HEX_RADIUS_MAX, tiles);
    Place refuge = PLACE_NONE;
    for (int32_t i = 0; i < count; i++) {
        if (map->tiles[tiles[i]].owner != thought->seat ||
            thought_nearest_foe(thought, tiles[i]) <= furthest)
            continue;
        furthest = thought_nearest_foe(thought, tiles[i]);
        refuge = tiles[i];
    }
    if (refuge != PLACE_NONE)
        thought_give(thought,
                     (Command){ARENA_MOVE, .actor = thought->mage.entity, .place = refuge});
    return refuge != PLACE_NONE;
}

static bool is_threatened(const Thought *thought)
{
    for (uint32_t i = 0; i < thought->foe_count; i++) {
        const EntityRow *foe = thought->foes[i].row;
        const AbilityRules *attack = thought_attack(thought, foe);
        if (attack->aim == AIM_ENEMY &&
            thought_distance(thought, foe->place, thought->body->place) <= attack->range)
            return true;
    }
    return false;
}

bool think_of_fighting(Thought *thought)
{
    const EntityRow *body = thought->body;
    Mind *mind = thought->mind;
    const bool near = thought_nearest_foe(thought, body->place) <= FIGHT_TILES;
    const Seen *foe = near ? choose_foe(thought, body, thought_attack(thought, body)->range) : NULL;
    const bool silenced = (body->effects >> EFFECT_SILENCE & 1) != 0;
    const bool losing = silenced || is_hurt(body, foe == NULL ? 80 : 30);
    if (near && losing && mind->skill->retreats && is_threatened(thought) && retreat(thought)) {
        thought_shun_goals(thought);
        return true;
    }
    if (foe == NULL) {
        if (body->order == ORDER_FIRE && is_futile(thought, body->order_target))
            thought_give(thought, (Command){ARENA_STOP, .actor = thought->mage.entity});
        return false;
    }
    mind->goals[0] = mind->goals[1] = PLACE_NONE; /* It was interrupted, and did not fail. */
    /* It does not give chase, which would mean capturing its way after a runner. */
    const bool nearly_done = body->casting != REF_NONE && body->cast_tick < thought->tick + 12;
    if (body->order != ORDER_FIRE && body->casting != thought->mage.bar[0])
        thought_give(thought, (Command){ARENA_FIRE, .queued = nearly_done && body->orders == 1,
                                        .actor = thought->mage.entity, .target = foe->id});
    return true;
}

/* An item that lies about, else unseen ground round `centre`, which it so scouts. */
static Place choose_errand(const Thought *thought, const EntityRow *unit, Place centre)
{
    const ArenaMap *map = thought->map;
    int32_t tiles[HEX_DISC_MAX];
    const int32_t count = hex_disc(map->board, centre, HEX_RADIUS_MAX, tiles);
    for (int32_t i = 0; i < count; i++)
        if (map->tiles[tiles[i]].item != REF_NONE &&
            arena_occupant(map, tiles[i]).unit == REF_NONE &&
            arena_can_cross(thought->rules, unit->unit, map->tiles[tiles[i]].terrain))
            return tiles[i];
    const bool strayed = thought_distance(thought, unit->place, centre) > ESCORT_TILES;
    for (int32_t attempt = 0; attempt < 4 && (strayed || thought_roll(thought, 4) == 0);
         attempt++) {
        const Place tile = tiles[thought_roll(thought, (uint32_t)count)];
        const TileRow *known = &map->tiles[tile];
        if (known->sight == SIGHT_UNEXPLORED ||
            (arena_can_cross(thought->rules, unit->unit, known->terrain) &&
             (known->sight != SIGHT_VISIBLE || strayed)))
            return tile;
    }
    return PLACE_NONE;
}

/* Where its units belong: at a scenario's mark, on the heels of an enemy mage, or with their own.
 */
static Place rallying_point(const Thought *thought)
{
    const Mind *mind = thought->mind;
    const bool mustered = thought->mage.units >= thought->mage.slots;
    if (thought->mark != PLACE_NONE && mustered &&
        (thought->body == NULL ||
         thought_distance(thought, thought->body->place, thought->mark) <= 2 * ESCORT_TILES))
        return thought->mark;
    if (mind->skill->raids && mind->enemy_mage != PLACE_NONE && mustered && thought->mage.units > 2)
        return mind->enemy_mage;
    return thought->body == NULL ? PLACE_NONE : thought->body->place;
}

static void lead_unit(Thought *thought, const Seen *unit)
{
    const EntityRow *row = unit->row;
    if (row->stance == ORDER_ADVANCE ||
        row->stance == ORDER_DEFEND) /* A mission or its player put it there. */
        return;
    if (thought_attack(thought, row)->aim == AIM_FRIEND) {
        if (row->stance != ORDER_FOLLOW && thought->body != NULL)
            thought_give(thought, (Command){ARENA_FOLLOW, .actor = unit->id,
                                            .target = thought->mage.entity});
        return;
    }
    for (uint32_t i = 0; i < thought->foe_count && row->order == ORDER_ATTACK; i++)
        if (thought->foes[i].id == row->order_target)
            note_feud(thought, &thought->foes[i]);
    const bool engaged = row->order == ORDER_ATTACK && !is_futile(thought, row->order_target);
    const Seen *foe = engaged ? NULL : choose_foe(thought, row, ESCORT_TILES);
    const Place centre = rallying_point(thought);
    if (foe != NULL) {
        thought_give(thought, (Command){ARENA_ATTACK, .actor = unit->id, .target = foe->id});
    } else if (row->order == ORDER_ATTACK && !engaged) {
        thought_give(thought, (Command){ARENA_STOP, .actor = unit->id});
    } else if (centre != PLACE_NONE && row->order == ORDER_NONE && row->casting == REF_NONE) {
        const Place errand = choose_errand(thought, row, centre);
        if (errand != PLACE_NONE)
            thought_give(thought, (Command){ARENA_MOVE, .actor = unit->id, .place = errand});
    }
}

void think_of_units(Thought *thought)
{
    Mind *mind = thought->mind;
    /* Once it has seen that the mage is gone from there, it stops looking. */
    if (mind->enemy_mage != PLACE_NONE &&
        thought->map->tiles[mind->enemy_mage].sight == SIGHT_VISIBLE &&
        arena_occupant(thought->map, mind->enemy_mage).unit == REF_NONE)
        mind->enemy_mage = PLACE_NONE;
    for (uint32_t i = 0; i < thought->own_count; i++)
        if (thought_role(thought, thought->own[i].row) == ROLE_UNIT)
            lead_unit(thought, &thought->own[i]);
}
