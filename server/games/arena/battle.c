/* Arena's row in the server's table of games: its columns, its clock and its view. */
#include "server/games/arena/battle.h"

#include "server/sim/effects.h"
#include "server/sim/heroes.h"

enum { MINUTE_TICKS = 60 * ARENA_TICK_HZ };

extern const EmbeddedFiles arena_rules_files;

static WorldSize size(const Rules *rules, const MatchSetup *setup)
{
    const int32_t entities = (int32_t)arena_entity_capacity(setup);
    const int32_t neutrals = (int32_t)arena_neutral_capacity(setup);
    return (WorldSize){.entities = entities,
                       .cells = setup->board * setup->board,
                       .orders = (entities - neutrals) * ORDERS_MAX + neutrals,
                       .cooldowns = entities + setup->seats_count * rules->abilities_count,
                       .effects = entities * EFFECTS_BORNE_MAX,
                       .projectiles = entities * 2};
}

static void create(World *world)
{
    Battle *battle = battle_of(world);
    const int32_t tiles = world->cells.count, seats = world->setup.seats_count;
    const int32_t known = tiles * world->setup.team_count;
    battle->board = hex_board(world->setup.board);
    WORLD_COLUMN(world, battle, tiles, tiles);
    WORLD_COLUMN(world, battle, known, known);
    WORLD_COLUMN(world, battle, known_tick, known / TILE_BLOCK);
    WORLD_COLUMN(world, battle, slot, world->entities.capacity);
    WORLD_COLUMN(world, battle, gold, seats);
    WORLD_COLUMN(world, battle, respawn_tick, seats);
    WORLD_COLUMN(world, battle, tile_count, seats);
    WORLD_COLUMN(world, battle, mine_count, seats);
    WORLD_COLUMN(world, battle, slots_taken, seats);
    WORLD_COLUMN(world, battle, tower_count, seats);
    WORLD_COLUMN(world, battle, home, seats);
    for (int32_t i = 0; i < known; i++)
        battle->known[i].owner = SEAT_NONE;
    arena_lay_out(world);
}

static void join(World *world, Seat seat)
{
    battle_of(world)->gold[seat] = arena_battle(world->rules)->start_gold;
    arena_settle(world, seat);
}

static void score_minute(World *world)
{
    const MatchSetup *setup = &world->setup;
    for (uint16_t holder = 0; holder < setup->seats_count; holder++)
        for (uint16_t seat = 0; seat < setup->seats_count; seat++)
            if (setup->seats[seat].team == setup->seats[holder].team)
                world->seats.score[seat] += battle_of(world)->tile_count[holder];
}

/* Among the teams that still stand. TEAM_NONE for a draw. */
static Team highest_scorer(const World *world)
{
    Team leader = TEAM_NONE;
    int64_t best = -1;
    for (Seat seat = 0; seat < world->setup.seats_count; seat++) {
        const int64_t score = world->seats.out[seat] ? -2 : (int64_t)world->seats.score[seat];
        if (score > best)
            leader = world_team(world, seat);
        else if (score == best && leader != world_team(world, seat))
            leader = TEAM_NONE;
        best = score > best ? score : best;
    }
    return leader;
}

static void step(World *world)
{
    const Battle *battle = battle_of(world);
    const bool payday =
        world->tick % world_ticks(world, arena_battle(world->rules)->mine_period_ms) == 0;
    TeamMask standing = 0;
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++) {
        if (battle->respawn_tick[seat] == world->tick)
            arena_respawn(world, seat);
        if (payday)
            arena_pay(world, seat, arena_income(world, seat), PLACE_NONE);
        if (!world->seats.out[seat])
            standing |= team_mask(world_team(world, seat));
    }
    if (world->tick % MINUTE_TICKS == 0)
        score_minute(world);
    if (__builtin_popcount(standing) <= 1)
        world_end(world, ENDING_LAST_TEAM, highest_scorer(world));
    else if (world->tick >= arena_limit_ticks(&world->setup))
        world_end(world, ENDING_TIME, highest_scorer(world));
}

static void show(const World *world, Team team, const TeamIds *ids, uint32_t since_tick, View *view)
{
    for (Seat seat = 0; seat < world->setup.seats_count; seat++) {
        if (world_team(world, seat) != team)
            continue;
        MageRow mage = arena_mage_row(world, seat);
        mage.entity = team_id_of(ids, world->seats.hero[seat]);
        view_put(view, VIEW_MAGES, (uint32_t)seat, &mage);
    }
    const Battle *battle = battle_of(world);
    const uint32_t tiles = (uint32_t)world->cells.count, first = (uint32_t)team * tiles;
    for (uint32_t block = 0; block < tiles; block += TILE_BLOCK) {
        if (since_tick > 0 && battle->known_tick[(first + block) / TILE_BLOCK] <= since_tick)
            continue;
        const TileRow *shown = view_rows(view, VIEW_TILES);
        for (uint32_t tile = block; tile < block + TILE_BLOCK; tile++) {
            const TileRow *known = &battle->known[first + tile];
            if (known->sight != shown[tile].sight || known->owner != shown[tile].owner ||
                known->terrain != shown[tile].terrain)
                view_put(view, VIEW_TILES, tile, known);
        }
    }
}

static void show_own(const World *world, int32_t e, EntityRow *row)
{
    row->slot = battle_of(world)->slot[e];
}

static void seat_facts(const World *world, Seat seat, SeatFacts *facts)
{
    const MageRow mage = arena_mage_row(world, seat);
    facts->tiles = mage.tiles;
    facts->gold = mage.gold;
    facts->units = mage.units;
}

const SimGame arena_sim = {
    .common = &arena_game,
    .rules_files = &arena_rules_files,
    .space = &arena_space,
    .commands = arena_commands,
    .command_count = ARENA_COMMAND_COUNT,
    .size = size,
    .own_size = sizeof(Battle),
    .create = create,
    .join = join,
    .step = step,
    .sight_changed = arena_sight_changed,
    .shape_ground = arena_shape_ground,
    .died = arena_died,
    .show = show,
    .show_own = show_own,
    .seat_facts = seat_facts,
};
