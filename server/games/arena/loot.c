/* Items and quests. An item lies where a neutral fell, for whoever steps there or takes the tile.
 */
#include "server/games/arena/battle.h"

#include "server/sim/boosts.h"
#include "server/sim/heroes.h"

void arena_do_deed(World *world, Seat seat, Deed deed)
{
    Battle *battle = battle_of(world);
    for (int32_t i = seat * ARENA_OPEN_QUESTS; i < (seat + 1) * ARENA_OPEN_QUESTS; i++) {
        const Ref index = battle->quests[i];
        const QuestRules *quest =
            index == REF_NONE ? NULL : &arena_rules(world->rules)->quests[index];
        if (quest == NULL || quest->deed != deed || ++battle->quest_deeds[i] < quest->count)
            continue;
        battle->quests[i] = quest->next;
        battle->quest_deeds[i] = 0;
        seat_emit(world, seat, EVENT_QUEST, index, PLACE_NONE);
        hero_gain_xp(world, seat, quest->xp, PLACE_NONE);
    }
}

static bool drops(const ItemRules *item, Ref unit)
{
    for (uint16_t i = 0; i < item->dropped_by_count; i++)
        if (item->dropped_by[i] == unit)
            return true;
    return false;
}

void arena_drop_item(World *world, int32_t e)
{
    const ArenaRules *rules = arena_rules(world->rules);
    const Place tile = world->entities.place[e];
    int32_t roll = world_draw(world, DRAW_DROP + (uint32_t)tile, 0, 99);
    for (uint16_t i = 0; i < rules->items_count && roll >= 0; i++) {
        roll -= drops(&rules->items[i], world->entities.unit[e]) ? rules->items[i].percent : 0;
        if (roll < 0)
            arena_set_item(world, tile, (Ref)i);
    }
}

/* Returns what there is no room for: the item, the one that it replaces, or REF_NONE. */
static Ref stow(World *world, Seat seat, Ref item)
{
    const ItemRules *items = arena_rules(world->rules)->items;
    Ref *gear = arena_gear(world, seat);
    if (items[item].kind < ITEM_POTION) {
        const Ref worn = gear[items[item].kind];
        if (worn != REF_NONE && items[worn].price >= items[item].price)
            return item;
        gear[items[item].kind] = item;
        if (hero_of(world, seat) != INDEX_NONE)
            boosts_refresh(world, hero_of(world, seat));
        return worn;
    }
    for (int32_t i = GEAR_BACKPACK; i < GEAR_SIZE; i++) {
        if (gear[i] == REF_NONE) {
            gear[i] = item;
            return REF_NONE;
        }
    }
    return item;
}

void arena_pick_up(World *world, Seat seat, Place tile)
{
    const Ref item = (Ref)battle_of(world)->tiles[tile].item;
    if (item == REF_NONE || seat == SEAT_NONE)
        return;
    arena_set_item(world, tile, REF_NONE);
    seat_emit(world, seat, EVENT_ITEM, item, tile);
    const Ref spare = stow(world, seat, item);
    if (spare != REF_NONE)
        arena_pay(world, seat, arena_rules(world->rules)->items[spare].price, tile);
    arena_do_deed(world, seat, DEED_FIND);
}

Refusal arena_use_up(World *world, Seat seat, Ref item)
{
    Ref *gear = arena_gear(world, seat);
    for (int32_t i = GEAR_BACKPACK; i < GEAR_SIZE; i++) {
        if (gear[i] == item) {
            gear[i] = REF_NONE;
            return REFUSAL_NONE;
        }
    }
    return REFUSAL_NOT_CARRIED;
}

Boost arena_gear_boost(const World *world, Seat seat)
{
    const Ref *gear = arena_gear(world, seat);
    Boost boost = {0};
    for (int32_t i = 0; i < GEAR_BACKPACK; i++)
        if (gear[i] != REF_NONE)
            boost = boost_sum(boost, arena_rules(world->rules)->items[gear[i]].boost);
    return boost;
}
