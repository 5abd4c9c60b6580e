/* The built-in rules, for tests. */
#include "tests/match/rulebook.h"

#include <stdlib.h>

#include "common/games/arena/arena.h"

bool rulebook_load_quickly(Rulebook *book, const char *folder, FILE *faults)
{
    static Rulebook built_in;
    return (built_in.count > 0 || rulebook_load(&built_in, NULL, faults)) &&
           rulebook_load_over(book, &built_in, folder, faults);
}

int rulebook_set_up(void **state)
{
    *state = memory_zeroed(1, sizeof(Rulebook));
    return rulebook_load_quickly(*state, NULL, stderr) ? 0 : -1;
}

int rulebook_tear_down(void **state)
{
    rulebook_release(*state);
    free(*state);
    return 0;
}

MatchDesc ai_match(void **state, uint64_t seed, uint8_t players, uint8_t teams, uint16_t level)
{
    Error error;
    MatchDesc desc = {.game = rulebook_find(*state, "arena", &error), .seed = seed};
    const QuickMatch wish = {.players = players, .teams = teams, .minutes = 5};
    assert_true(game_quick_setup(&arena_game, &wish, 0, &desc.setup, &error));
    for (uint8_t seat = 0; seat < players; seat++) {
        desc.setup.seats[seat].level = level;
    }
    return desc;
}

static ViewId random_id(Random *random, const View *view, Seat owner)
{
    const EntityRow *rows = view_rows(view, VIEW_ENTITIES);
    const uint32_t extent = view_extent(view, VIEW_ENTITIES);
    if (extent == 0 || random_below(random, 10) == 0)
        return (ViewId)random_next(random) >> random_below(random, 32);
    uint32_t row = random_below(random, extent);
    for (uint32_t tries = 0; tries < 8 && owner != SEAT_NONE && rows[row].seat != owner; tries++)
        row = random_below(random, extent);
    return view_id(row, rows[row].generation);
}

/* Mostly one of the kind that the command takes. */
static Ref random_item(Random *random, const Rules *rules, const MageRow *mage, uint8_t kind)
{
    const SkillRules *skill = &rules->skills[random_below(random, rules->skills_count)];
    if (random_below(random, 8) == 0 || mage == NULL)
        return (Ref)random_between(random, -1, 600);
    switch (kind) {
    case ARENA_CAST:
        return mage->bar[random_below(random, BAR_SIZE)];
    case ARENA_MEMORISE:
        return skill->ability;
    case ARENA_SUMMON:
    case ARENA_BUILD:
        return skill->unit;
    case ARENA_READ:
    case ARENA_DRINK:
        return mage->backpack[random_below(random, ARENA_BACKPACK_SIZE)];
    default:
        return (Ref)(skill - rules->skills);
    }
}

Command random_command(Random *random, const Rules *rules, const View *view, Seat seat)
{
    Command command = {.kind = (uint8_t)random_below(random, ARENA_COMMAND_COUNT + 1)};
    if (command.kind == ARENA_SURRENDER && random_below(random, 500) != 0)
        command.kind = random_below(random, 2) == 0 ? ARENA_SUMMON : ARENA_BUILD;
    command.queued = random_below(random, 3) == 0;
    command.actor = random_id(random, view, seat);
    command.target = random_below(random, 2) == 0 ? 0 : random_id(random, view, SEAT_NONE);
    command.item =
        random_item(random, rules, view_row(view, VIEW_MAGES, (uint32_t)seat), command.kind);
    command.slot = (uint8_t)random_below(random, BAR_SIZE + 1);
    const int32_t tiles = (int32_t)view_capacity(view, VIEW_TILES);
    const HexBoard board = {.shift = (uint8_t)(__builtin_ctz((uint32_t)tiles) / 2)};
    const EntityRow *actor = view_entity(view, command.actor);
    int32_t near[HEX_DISC_MAX];
    if (actor == NULL || random_below(random, 4) == 0) {
        command.place = random_between(random, -1, tiles + 8);
    } else {
        const int32_t count = hex_disc(board, actor->place, 3, near);
        command.place = near[random_below(random, (uint32_t)count)];
    }
    return command;
}
