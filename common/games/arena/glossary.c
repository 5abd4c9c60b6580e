/* The names of Arena's commands and tables in a bot's lines. */
#include "common/games/lines/glossary.h"

#include "common/games/arena/parts.h"

static const Term mage_terms[] = {
    {"entity", MEANS_ID},
    {"skills", MEANS_ENTRIES("skills")},
    {"bar", MEANS_ENTRY("abilities")},
    {"weapon", MEANS_ENTRY("items")},
    {"armour", MEANS_ENTRY("items")},
    {"backpack", MEANS_ENTRY("items")},
    {"quests", MEANS_ENTRY("quests")},
    {"skin", MEANS_ENTRY("skins")},
    {0},
};

static const char *const sight_names[] = {"unexplored", "explored", "visible", NULL};

static const Term tile_terms[] = {
    {"sight", MEANS_NAME(sight_names)},
    {"terrain", MEANS_ENTRY("terrains")},
    {"item", MEANS_ENTRY("items")},
    {0},
};

static const TableTerms tables[] = {
    [VIEW_MAGES - VIEW_GAME_TABLES] = {"mages", "seat", mage_terms},
    [VIEW_TILES - VIEW_GAME_TABLES] = {"tiles", "place", tile_terms},
};

const Glossary arena_glossary = {.tables = tables};
