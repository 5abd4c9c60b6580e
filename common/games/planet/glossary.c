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
    [PLANET_SCRAP] = {.name = "scrap"},
};
_Static_assert(COUNT_OF(commands) == PLANET_COMMAND_COUNT, "terms for each command");

static const char *const state_words[] = {"powered", "under_fire", NULL};
static const char *const doing_words[] = {"firing", "rising", "sprinting", "flying", NULL};
static const char *const button_words[] = {"fire", "rise", "sprint", NULL};
_Static_assert(STATE_BITS + 1 == 1 << (COUNT_OF(state_words) - 1), "a word for each state");
_Static_assert(DOING_BITS + 1 == 1 << (COUNT_OF(doing_words) - 1), "a word for each doing");
_Static_assert(ROBOT_BUTTONS + 1 == 1 << (COUNT_OF(button_words) - 1), "a word for each button");

static const Term entity_terms[] = {
    {"id", "generation", MEANS_ID},
    {"unit", MEANS_ENTRY("units")},
    {"state", .meaning = MEANING_NAMES, .names = state_words},
    {"target", "order_target", MEANS_ID},
    {0},
};
static const Term robot_terms[] = {
    {"x", MEANS_SIGNED},
    {"y", MEANS_SIGNED},
    {"z", MEANS_SIGNED},
    {"north_x", MEANS_SIGNED},
    {"north_y", MEANS_SIGNED},
    {"north_z", MEANS_SIGNED},
    {"run_x", MEANS_SIGNED},
    {"run_y", MEANS_SIGNED},
    {"run_z", MEANS_SIGNED},
    {"rise", MEANS_SIGNED},
    {"vehicle", MEANS_ENTRY("units")},
    {"ride", MEANS_NAME(ride_names)},
    {0},
};
static const Term body_terms[] = {
    {"pitch", MEANS_SIGNED},
    {"doing", .meaning = MEANING_NAMES, .names = doing_words},
    {"ride", MEANS_NAME(ride_names)},
    {"vehicle", MEANS_ID},
    {"entity", MEANS_ID},
    {"target", MEANS_ID},
    {0},
};
static const Term deposit_terms[] = {{"resource", MEANS_NAME(resource_names)}, {0}};
static const Term no_terms[] = {{0}};

static const TableTerms tables[] = {
    [VIEW_TREASURIES - VIEW_GAME_TABLES] = {"treasuries", "team", .terms = no_terms},
    [VIEW_OWN_ROBOTS - VIEW_GAME_TABLES] = {"own_robots", "seat", .terms = robot_terms},
    [VIEW_ROBOTS - VIEW_GAME_TABLES] = {"robots", "seat", .terms = body_terms},
    [VIEW_VEHICLES - VIEW_GAME_TABLES] = {"vehicles", "row", .terms = body_terms},
    [VIEW_DEPOSITS -
        VIEW_GAME_TABLES] = {"deposits", "row", .terms = deposit_terms, .by_changes = true},
};
_Static_assert(COUNT_OF(tables) == PLANET_TABLE_COUNT - VIEW_GAME_TABLES, "terms for each table");

static const Field gesture_rows[] = {GESTURE_KEYS(button_words)};
static const FieldTable gesture_keys = FIELD_TABLE(Gesture, gesture_rows);

const Glossary planet_glossary = {.commands = commands,
                                  .command_count = PLANET_COMMAND_COUNT,
                                  .tables = tables,
                                  .entity_terms = entity_terms,
                                  .gesture_keys = &gesture_keys};
