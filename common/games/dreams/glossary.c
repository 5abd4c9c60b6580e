/* The names of Dreams' commands and tables in a bot's lines. */
#include "common/games/lines/glossary.h"

#include "common/games/dreams/dreams.h"

static const char *const act_words[ACT_COUNT + 1] = {"playing", "drowsing", "won", "lost"};

#define SLOT                                                                                       \
    {                                                                                              \
        .key = "slot"                                                                              \
    }
#define OVERWRITE                                                                                  \
    {                                                                                              \
        .key = "overwrite", .field = "queued", .optional = true                                    \
    }

static const CommandTerms commands[] = {
    [DREAMS_ENTER] = {"enter", {{"dream", "item", MEANS_ENTRY("scenarios")}}},
    [DREAMS_DECLINE] = {.name = "decline"},
    [DREAMS_DIFFICULTY] = {"difficulty", {{"difficulty", "slot", MEANS_NAME(ai_level_names)}}},
    [DREAMS_ASSIGN] = {"assign", {SLOT, {"ability", "item", MEANS_ENTRY("abilities")}}},
    [DREAMS_KEEP] = {"keep", {SLOT}},
    [DREAMS_RECALL] = {"recall", {SLOT}},
    [DREAMS_COPY] = {"copy", {SLOT, OVERWRITE}},
    [DREAMS_BEGIN] = {"begin", {SLOT, OVERWRITE}},
    [DREAMS_LOAD] = {"load", {SLOT}},
    [DREAMS_GIVE_UP] = {.name = "give_up"},
};
_Static_assert(COUNT_OF(commands) == DREAMS_COMMAND_COUNT, "terms for each command");

#define SCENE                                                                                      \
    {                                                                                              \
        "scene", MEANS_ENTRY("scenarios")                                                          \
    }

static const Term dream_terms[] = {
    SCENE,
    {"act", MEANS_NAME(act_words)},
    {"difficulty", MEANS_NAME(ai_level_names)},
    {"door", MEANS_ENTRY("scenarios")},
    {0},
};
static const Term dreamer_terms[] = {
    SCENE,
    {"x", MEANS_SIGNED},
    {"y", MEANS_SIGNED},
    {"z", MEANS_SIGNED},
    {"run_x", MEANS_SIGNED},
    {"run_z", MEANS_SIGNED},
    {"drift_x", MEANS_SIGNED},
    {"drift_z", MEANS_SIGNED},
    {"rise", MEANS_SIGNED},
    {0},
};
static const Term hero_terms[] = {
    {"x", MEANS_SIGNED},
    {"y", MEANS_SIGNED},
    {"z", MEANS_SIGNED},
    {"pitch", MEANS_SIGNED},
    {"entity", MEANS_ID},
    {"hands", MEANS_ENTRY("abilities")},
    {"beam", MEANS_ENTRY("abilities")},
    {0},
};
static const Term missile_terms[] = {
    {"x", MEANS_SIGNED},
    {"y", MEANS_SIGNED},
    {"z", MEANS_SIGNED},
    {"pace_x", MEANS_SIGNED},
    {"pace_y", MEANS_SIGNED},
    {"pace_z", MEANS_SIGNED},
    {"ability", MEANS_ENTRY("abilities")},
    {0},
};
static const Term spell_terms[] = {{"ability", MEANS_ENTRY("abilities")}, {0}};
static const Term career_terms[] = {{"earned", MEANS_SIGNED}, {0}};
static const Term no_terms[] = {{0}};

static const TableTerms tables[] = {
    [VIEW_DREAM - VIEW_GAME_TABLES] = {"dream", "row", .terms = dream_terms},
    [VIEW_DREAMERS - VIEW_GAME_TABLES] = {"dreamers", "seat", .terms = dreamer_terms},
    [VIEW_HEROES - VIEW_GAME_TABLES] = {"heroes", "seat", .terms = hero_terms},
    [VIEW_MISSILES - VIEW_GAME_TABLES] = {"missiles", "row", .terms = missile_terms},
    [VIEW_SPELLS - VIEW_GAME_TABLES] = {"spells", "row", .terms = spell_terms},
    [VIEW_CAREERS - VIEW_GAME_TABLES] = {"careers", "seat", .terms = career_terms},
    [VIEW_SAVES - VIEW_GAME_TABLES] = {"saves", "row", .terms = no_terms},
};
_Static_assert(COUNT_OF(tables) == DREAMS_TABLE_COUNT - VIEW_GAME_TABLES, "terms for each table");

static const char *const button_words[] = {"left", "right", "jump", "use", NULL};
_Static_assert(HERO_BUTTONS + 1 == 1 << (COUNT_OF(button_words) - 1), "a word for each button");

#define HAND(key, hand)                                                                            \
    .name = (key), .offset = offsetof(Gesture, choices[hand]), .size = 1, AS_INT(0, QUICK_SLOTS)

static const Field gesture_rows[] = {
    GESTURE_KEYS(button_words),
    {HAND("left_slot", HAND_LEFT)},
    {HAND("right_slot", HAND_RIGHT)},
};
static const FieldTable gesture_keys = FIELD_TABLE(Gesture, gesture_rows);

const Glossary dreams_glossary = {.commands = commands,
                                  .command_count = DREAMS_COMMAND_COUNT,
                                  .tables = tables,
                                  .gesture_keys = &gesture_keys,
                                  .items = "pickups"};
