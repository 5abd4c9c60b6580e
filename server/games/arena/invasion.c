/* Invasions: in long battles portals open on unowned ground, and send invaders at the players. */
#include "server/games/arena/battle.h"

#include "server/sim/missions.h"

enum { REVIEW_TICKS = 5, TILES_PER_PORTAL = 1024 };

static bool is_open_ground(const World *world, Place tile)
{
    return battle_of(world)->tiles[tile].owner == SEAT_NONE && arena_is_land(world, tile) &&
           world->cells.first[tile] == INDEX_NONE;
}

static void invade(World *world, Ref unit, Place tile)
{
    Battle *battle = battle_of(world);
    if (tile == PLACE_NONE || *battle->invader_count == ARENA_INVADERS_MAX)
        return;
    battle->invader[entity_spawn(world, unit, SEAT_NONE, tile)] = true;
    ++*battle->invader_count;
}

static void open_portal(World *world, uint32_t number)
{
    const int32_t count = world->cells.count;
    const int32_t first = world_draw(world, DRAW_PORTAL + number, 0, count - 1);
    for (int32_t i = 0; i < count && *battle_of(world)->invader_count < ARENA_INVADERS_MAX; i++) {
        const Place tile = (first + i) % count;
        if (!is_open_ground(world, tile))
            continue;
        invade(world, arena_battle(world->rules)->invasion.portal, tile);
        world_emit(world,
                   (Event){EVENT_INVASION, SEAT_NONE, REF_NONE, .from = PLACE_NONE, .place = tile});
        return;
    }
}

/* A spoiler is drawn to the players' land, and any other invader to the players themselves. */
static Place nearest_prey(const World *world, int32_t e)
{
    const Battle *battle = battle_of(world);
    const bool spoils = entity_rules(world, e)->spoils;
    Place nearest = PLACE_NONE;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < (spoils ? world->cells.count : world->entities.extent); i++) {
        const bool wanted = spoils
                                ? battle->tiles[i].owner != SEAT_NONE
                                : entity_is_alive(world, i) && world->entities.seat[i] != SEAT_NONE;
        if (!wanted)
            continue;
        const Place place = spoils ? i : world->entities.place[i];
        const int32_t distance = hex_distance(battle->board, world->entities.place[e], place);
        nearest = distance < least ? place : nearest;
        least = distance < least ? distance : least;
    }
    return nearest;
}

static void lead_invaders(World *world, const InvasionRules *rules)
{
    const uint32_t wave_ticks = rules->wave_every_s * (uint32_t)ARENA_TICK_HZ;
    const uint32_t wave = world->tick / wave_ticks;
    for (int32_t e = 0; e < world->entities.extent; e++) {
        if (!battle_of(world)->invader[e] || !entity_is_alive(world, e))
            continue;
        const Ref unit =
            rules->invaders[(wave + (uint32_t)world->entities.place[e]) % rules->invaders_count];
        if (world->entities.unit[e] != rules->portal) {
            /* They take turns, because each looks over the whole board. */
            if ((world->tick / REVIEW_TICKS + (uint32_t)e) % 4 == 0 &&
                world->orders.chains.first[e] == INDEX_NONE)
                mission_advance(world, e, nearest_prey(world, e));
        } else if (world->tick % wave_ticks == 0) {
            invade(world, unit, arena_landing(world, unit, world->entities.place[e]));
        }
    }
}

void arena_invasion_step(World *world)
{
    const InvasionRules *rules = &arena_battle(world->rules)->invasion;
    if (world->tick % REVIEW_TICKS != 0 || world->setup.minutes < ARENA_INVASION_MINUTES_MIN ||
        rules->portal == REF_NONE || world->scenario != NULL)
        return;
    if (world->tick % (rules->portal_every_s * (uint32_t)ARENA_TICK_HZ) == 0)
        for (int32_t i = 0; i * TILES_PER_PORTAL < world->cells.count; i++)
            open_portal(world, (uint32_t)i);
    lead_invaders(world, rules);
}
