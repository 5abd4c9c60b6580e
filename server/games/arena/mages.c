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
    battle->slot[hero_of(world, seat)] = 0;
    for (int32_t i = 0; i < count; i++)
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
    const int32_t first = world_draw(world, UINT32_MAX - (uint32_t)seat, 0, count - 1);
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

static void eliminate(World *world, Seat seat)
{
    const Battle *battle = battle_of(world);
    world->seats.out[seat] = true;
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
        battle->slot[hero_of(world, seat)] = 0;
        return;
    }
    const Place start = room_for_a_start(world, seat);
    if (start == PLACE_NONE) {
        eliminate(world, seat);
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
    if (killer == SEAT_NONE)
        return;
    world->seats.kills[killer]++;
    arena_pay(world, killer, (uint32_t)victim->price * rules->bounty_percent / 100, place);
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
    };
    memcpy(mage.skills, hero_skills(world, seat), sizeof mage.skills);
    memcpy(mage.bar, hero_bar(world, seat), sizeof mage.bar);
    for (uint32_t slot = 0; slot < BAR_SIZE && e != INDEX_NONE; slot++)
        mage.ready_tick[slot] = ability_ready_tick(world, e, mage.bar[slot]);
    return mage;
}
