/* Cannae's row in the server's table of games: its columns, its space and its views. */
#include "server/games/cannae/table.h"

#include <string.h>

#include "server/sim/heroes.h"
#include "server/sim/squads.h"

extern const EmbeddedFiles cannae_rules_files;

TurnRow table_turn(const World *world)
{
    return *table_of(world)->turn;
}

void table_read(const World *world, Battle *battle)
{
    battle_clear(battle, world->rules, &world->setup);
    battle->turn = table_turn(world);
    memcpy(battle->blocks, table_of(world)->blocks, (size_t)battle->count * sizeof(Block));
}

/* Each block has an entity that follows it, which is what a scenario's triggers watch. */
void table_write(World *world, const Battle *battle)
{
    *table_of(world)->turn = battle->turn;
    memcpy(table_of(world)->blocks, battle->blocks, (size_t)battle->count * sizeof(Block));
    for (int32_t b = 0; b < battle->count; b++) {
        const int32_t e = squad_leader(world, (Ref)b);
        if (e != INDEX_NONE && battle->blocks[b].state != BLOCK_STEADY)
            entity_remove(world, e, EVENT_DEATH);
        else if (e != INDEX_NONE)
            world->entities.place[e] = battle->blocks[b].place;
    }
}

static Place place_of(const World *world, Site site)
{
    (void)world;
    return grid_place(site.x, site.y);
}

static bool can_go_on(const Battle *battle, int32_t b)
{
    const Block *block = &battle->blocks[b];
    const bool flees = block->state == BLOCK_BROKEN;
    Mover mover;
    Move move;
    if (!block_is_on_field(block) ||
        (block->to_place == block->place && block->to_facing == block->facing))
        return true;
    mover_begin(&mover, battle, b, flees ? STANCE_MARCH : (Stance)block->to_stance);
    return flees ? mover_can_flee(&mover, place_vec(block->to_place), block->to_facing)
                 : mover_check(&mover, block_goal(block), &move) == REFUSAL_NONE;
}

static bool spoils_a_move(Battle battle, Ref squad, Block newcomer)
{
    block_forget_plan(&newcomer);
    battle.blocks[squad] = newcomer;
    for (int32_t b = 0; b < battle.count; b++)
        if (!can_go_on(&battle, b))
            return true;
    return false;
}

/* The nearest place where nobody stands or means to, and that no enemy means to cross. */
static Place landing(const World *world, Ref squad, int32_t man)
{
    (void)man;
    enum { STRIDE = 8, WAYS = 16 };
    Battle battle;
    table_read(world, &battle);
    Block block = block_mustered(world->rules, &world->roster->squads[squad]);
    const Vec wanted = place_vec(block.place);
    for (int32_t distance = 0; distance < battle.side; distance += STRIDE) {
        for (int32_t way = 0; way < WAYS; way++) {
            const Vec off = vec_along(vec_heading(way * ANGLE_TURN / WAYS), distance * FINE, 0);
            block.place = battle_place(&battle, vec_add(wanted, off));
            if (battle_has_room(&battle, &block) && !spoils_a_move(battle, squad, block))
                return block.place;
        }
    }
    return PLACE_NONE;
}

static void entered(World *world, int32_t e)
{
    const Ref squad = world->entities.squad[e];
    Battle battle;
    table_read(world, &battle);
    battle.blocks[squad] = block_mustered(world->rules, &world->roster->squads[squad]);
    battle.blocks[squad].place = battle.blocks[squad].to_place = world->entities.place[e];
    table_write(world, &battle);
}

static int32_t distance(const World *world, Place a, Place b)
{
    (void)world;
    return grid_distance(a, b);
}

/* Its entities take no orders, and its squads have no missions. */
static const Space space = {.holds = setup_holds,
                            .place_of = place_of,
                            .landing = landing,
                            .cell_of = one_cell_of,
                            .distance = distance,
                            .cells_near = one_cell_near};

static WorldSize size(const Rules *rules, const MatchSetup *setup)
{
    (void)rules;
    return (WorldSize){.entities = setup->squads, .cells = 1, .squad_units = setup->squads};
}

static void create(World *world)
{
    Table *table = table_of(world);
    Battle battle;
    table->blocks = world_add_table(world, "blocks", &block_fields, world->setup.squads);
    table->turn = world_add_table(world, "turn", &turn_fields, 1);
    WORLD_COLUMN(world, table, turns_ended, CANNAE_TEAMS);
    WORLD_COLUMN(world, table, flanks, CANNAE_TEAMS);
    WORLD_COLUMN(world, table, chart, CANNAE_TEAMS * CHART_POINTS);
    battle_clear(&battle, world->rules, &world->setup);
    for (Team team = 0; team < (Team)CANNAE_TEAMS; team++) {
        battle.turn.steps[team] = 1;
        world->seats.score[seat_of_team(world, team)] = table->chart[team * CHART_POINTS] = 100;
    }
    table_write(world, &battle);
}

static void join(World *world, Seat seat, const Profile *profile)
{
    hero_begin_career(world, seat, profile, REF_NONE);
}

static Seat awaited(const World *world)
{
    const TurnRow turn = table_turn(world);
    return turn.phase == PHASE_PLANNING ? seat_of_team(world, turn.team) : (Seat)SEAT_NONE;
}

static bool tells(const World *world, const Event *event)
{
    (void)world, (void)event;
    return false;
}

static void show(const World *world, Team team, const TeamIds *ids, uint32_t since_tick, View *view)
{
    (void)ids, (void)since_tick;
    Battle battle;
    table_read(world, &battle);
    const bool is_secret = battle.turn.phase == PHASE_PLANNING && team != battle.turn.team;
    for (int32_t b = 0; b < battle.count; b++) {
        Block *block = &battle.blocks[b];
        if (is_secret && block->intent == INTENT_PLANNED)
            block_forget_plan(block);
        if (block->state != BLOCK_ABSENT)
            view_put(view, VIEW_BLOCKS, (uint32_t)b, block);
    }
    view_put(view, VIEW_TURN, 0, &battle.turn);
}

static void seat_facts(const World *world, Seat seat, SeatFacts *facts)
{
    const Team team = world_team(world, seat);
    Battle battle;
    table_read(world, &battle);
    facts->turns = table_of(world)->turns_ended[team];
    facts->flanks = table_of(world)->flanks[team];
    for (const Block *block = battle.blocks; block < battle.blocks + battle.count; block++) {
        if (block->state != BLOCK_STEADY || block->team != team)
            continue;
        facts->units++;
        facts->plans += block->intent == INTENT_PLANNED;
        facts->targets += block->target != BLOCK_NONE;
        facts->holding += block->to_stance == STANCE_HOLD;
    }
}

const SimGame cannae_sim = {
    .common = &cannae_game,
    .rules_files = &cannae_rules_files,
    .space = &space,
    .commands = cannae_commands,
    .command_count = CANNAE_COMMAND_COUNT,
    .watch_ms = 1000,
    .size = size,
    .own_size = sizeof(Table),
    .create = create,
    .join = join,
    .step = turns_step,
    .awaited = awaited,
    .pass = CANNAE_END_TURN,
    .entered = entered,
    .tells = tells,
    .why = outcome_why,
    .show = show,
    .chart = outcome_chart,
    .advise = outcome_advise,
    .seat_facts = seat_facts,
};
