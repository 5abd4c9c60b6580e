/* The names of Planet's commands and tables in a bot's lines. */
#include "common/games/lines/glossary.h"

#include "common/games/planet/planet.h"

static const CommandTerms commands[] = {
    [PLANET_BUILD] = {"build", {{"unit", "item", MEANS_ENTRY("units")}, {.key = "place"}}},
    [PLANET_MARK] = {"mark", {{.key = "place"}}},
    [PLANET_PAVE] = {"pave", {{"unit", "item", MEANS_ENTRY("units")}, {.key = "place"}}},
    [PLANET_UPGRADE] = {"upgrade",
                        {{"target", MEANS_ID}, {"upgrade", "item", MEANS_ENTRY("upgrades")}}},
    [PLANET_REPAIR] = {"repair", {{"target", MEANS_ID}}},
    [PLANET_BOARD] = {"board", {{"target", MEANS_ID}, {"ride", "slot", MEANS_NAME(ride_names)}}},
    [PLANET_LEAVE] = {.name = "leave"},
};
_Static_assert(COUNT_OF(commands) == PLANET_COMMAND_COUNT, "terms for each command");

static const Term no_terms[] = {{0}};

static const TableTerms tables[] = {
    [VIEW_TREASURIES - VIEW_GAME_TABLES] = {"treasuries", "team", .terms = no_terms},
    [VIEW_OWN_ROBOTS - VIEW_GAME_TABLES] = {"own_robots", "seat", .terms = no_terms},
    [VIEW_ROBOTS - VIEW_GAME_TABLES] = {"robots", "seat", .terms = no_terms},
    [VIEW_VEHICLES - VIEW_GAME_TABLES] = {"vehicles", "row", .terms = no_terms},
    [VIEW_DEPOSITS - VIEW_GAME_TABLES] = {"deposits", "row", .terms = no_terms},
};
_Static_assert(COUNT_OF(tables) == PLANET_TABLE_COUNT - VIEW_GAME_TABLES, "terms for each table");

const Glossary planet_glossary = {
    .commands = commands, .command_count = PLANET_COMMAND_COUNT, .tables = tables};
