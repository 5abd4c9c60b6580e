/* A seat's fortunes: its start, its gold, what its kills earn, and its mage's return. */
#include "server/games/arena/battle.h"

#include <string.h>

#include "server/sim/abilities.h"
#include "server/sim/heroes.h"

void arena_settle(World *world, Seat seat)
{
    const Battle *battle = battle_of(world);
    int32_t tiles[HEX_DISC_MAX];
    const int32_t count = hex_disc(battle->board, battle->home[seat], 1, tiles);
    hero_spawn(world, seat, arena_battle(world->rules)->mage, battle->home[seat]);
    for (int32_t i = 0; i < count; i++)
        if (arena_is_land(world, tiles[i]))
            arena_set_tile(world, tiles[i], battle->tiles[tiles[i]].terrain, seat);
}

static bool is_free_land(const World *world, Place tile, Seat owner)
{
    return battle_of(world)->tiles[tile].owner == owner && world->cells.first[tile] == INDEX_NONE &&
           arena_is_land(world, tile);
}

static Place nearest_free_tile(const World *world, Seat seat)
{
    const Battle *battle = battle_of(world);
    Place nearest = PLACE_NONE;
    int32_t least = INT32_MAX;
    for (Place tile = 0; tile < world->cells.count; tile++) {
        const int32_t distance = hex_distance(battle->board, tile, battle->home[seat]);
        if (distance < least && is_free_land(world, tile, seat)) {
            least = distance;
            nearest = tile;
        }
    }
    return nearest;
}

/* Seven free tiles that nobody holds. */
static Place room_for_a_start(const World *world, Seat seat)
{
    const int32_t count = world->cells.count;
    const int32_t first = world_draw(world, DRAW_START + (uint32_t)seat, 0, count - 1);
    for (int32_t i = 0; i < count; i++) {
        int32_t tiles[HEX_DISC_MAX], free_count = 0;
        const int32_t found = hex_disc(battle_of(world)->board, (first + i) % count, 1, tiles);
        while (free_count < found && is_free_land(world, tiles[free_count], SEAT_NONE))
            free_count++;
        if (free_count == 1 + HEX_SIDES)
            return tiles[0];
    }
    return PLACE_NONE;
}

void arena_eliminate(World *world, Seat seat)
{
    const Battle *battle = battle_of(world);
    world->seats.out[seat] = true;
    battle->respawn_tick[seat] = 0;
    for (Place tile = 0; tile < world->cells.count; tile++)
        if (battle->tiles[tile].owner == seat)
            arena_set_tile(world, tile, battle->tiles[tile].terrain, SEAT_NONE);
    for (int32_t e = 0; e < world->entities.extent; e++) {
        if (entity_is_alive(world, e) && world->entities.seat[e] == seat) {
            arena_release(world, e);
            entity_remove(world, e, EVENT_VANISH);
        }
    }
}

void arena_respawn(World *world, Seat seat)
{
    Battle *battle = battle_of(world);
    const BattleRules *rules = arena_battle(world->rules);
    battle->respawn_tick[seat] = 0;
    const Place held = nearest_free_tile(world, seat);
    if (held != PLACE_NONE) {
        hero_spawn(world, seat, rules->mage, held);
        return;
    }
    const Place start = room_for_a_start(world, seat);
    if (start == PLACE_NONE) {
        arena_eliminate(world, seat);
        return;
    }
    battle->home[seat] = start;
    arena_set_tile(world, hex_neighbour(battle->board, start, 0), (uint8_t)rules->mine, SEAT_NONE);
    arena_settle(world, seat);
}

void arena_pay(World *world, Seat seat, uint32_t gold, Place place)
{
    uint32_t *purse = &battle_of(world)->gold[seat];
    if (gold == 0)
        return;
    *purse = *purse + gold < ARENA_GOLD_MAX ? *purse + gold : ARENA_GOLD_MAX;
    seat_emit(world, seat, EVENT_GOLD, (int32_t)gold, place);
}

uint32_t arena_income(const World *world, Seat seat)
{
    const BattleRules *rules = arena_battle(world->rules);
    uint32_t income = 0;
    for (uint16_t i = 0; i < battle_of(world)->mine_count[seat] && i < rules->mine_gold_count; i++)
        income += rules->mine_gold[i];
    return income;
}

void arena_release(World *world, int32_t e)
{
    Battle *battle = battle_of(world);
    const Seat seat = world->entities.seat[e];
    const Role role = entity_rules(world, e)->role;
    if (battle->invader[e])
        --*battle->invader_count;
    if (seat == SEAT_NONE || world->entities.squad[e] != REF_NONE)
        return;
    if (role == ROLE_UNIT)
        battle->slots_taken[seat] &= (uint8_t) ~(1U << battle->slot[e]);
    else if (role == ROLE_TOWER)
        battle->tower_count[seat]--;
}

void arena_died(World *world, int32_t e, Seat killer)
{
    Battle *battle = battle_of(world);
    const BattleRules *rules = arena_battle(world->rules);
    const UnitRules *victim = entity_rules(world, e);
    const Seat seat = world->entities.seat[e];
    const Place place = world->entities.place[e];
    arena_release(world, e);
    if (victim->role == ROLE_HERO) {
        world->seats.deaths[seat]++;
        battle->home[seat] = place;
        battle->respawn_tick[seat] = world->tick + world_ticks(world, rules->respawn_ms);
    }
    if (seat == SEAT_NONE)
        arena_drop_item(world, e);
    if (killer == SEAT_NONE || world->seats.out[killer])
        return;
    const uint32_t worth =
        unit_variant(world->rules, world->entities.unit[e], world->entities.grade[e]).worth;
    arena_do_deed(world, killer,
                  seat == SEAT_NONE           ? DEED_SLAY
                  : victim->role == ROLE_HERO ? DEED_DUEL
                                              : DEED_DEFEAT);
    world->seats.kills[killer]++;
    arena_pay(world, killer, worth * rules->bounty_percent / 100, place);
    hero_gain_xp(world, killer, victim->xp, place);
}

MageRow arena_mage_row(const World *world, Seat seat)
{
    const Battle *battle = battle_of(world);
    const Seats *seats = &world->seats;
    const int32_t e = hero_of(world, seat);
    MageRow mage = {
        .entity = e != INDEX_NONE,
        .respawn_tick = battle->respawn_tick[seat],
        .gold = battle->gold[seat],
        .xp = seats->xp[seat],
        .tiles = battle->tile_count[seat],
        .mines = battle->mine_count[seat],
        .income = (uint16_t)arena_income(world, seat),
        .level = seats->level[seat],
        .points = seats->points[seat],
        .slots = seats->slots[seat] < ARENA_SLOTS_MAX ? seats->slots[seat] : ARENA_SLOTS_MAX,
        .units = (uint8_t)__builtin_popcount(battle->slots_taken[seat]),
        .towers = battle->tower_count[seat],
        .weapon = arena_gear(world, seat)[ITEM_WEAPON],
        .armour = arena_gear(world, seat)[ITEM_ARMOUR],
        .skin = battle->skin[seat],
    };
    memcpy(mage.backpack, arena_gear(world, seat) + GEAR_BACKPACK, sizeof mage.backpack);
    memcpy(mage.quests, battle->quests + (ptrdiff_t)seat * ARENA_OPEN_QUESTS, sizeof mage.quests);
    memcpy(mage.quest_deeds, battle->quest_deeds + (ptrdiff_t)seat * ARENA_OPEN_QUESTS,
           sizeof mage.quest_deeds);
    memcpy(mage.skills, hero_skills(world, seat), sizeof mage.skills);
    memcpy(mage.bar, hero_bar(world, seat), sizeof mage.bar);
    for (uint32_t slot = 0; slot < BAR_SIZE && e != INDEX_NONE; slot++)
        mage.ready_tick[slot] = ability_ready_tick(world, e, mage.bar[slot]);
    return mage;
}
