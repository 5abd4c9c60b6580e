/* The table of games, and what both sides know of each. */
#pragma once

#include "common/ground/ground.h"
#include "common/math/hex.h"
#include "common/math/xyz.h"
#include "common/view/rows.h"

enum { AI_COMMANDS_MAX = 8, WALK_STEPS_MAX = 6 };

/* What a view is read with. All that it points to outlives whatever holds one. */
typedef struct Briefing {
    const Rules *rules;
    const MatchSetup *setup;
    Seat seat;
    const Ground *ground; /* NULL in a game that has none. */
} Briefing;

/* A way to play with no judgement, against which an AI and a scenario are measured. */
typedef enum Baseline {
    BASELINE_NONE,
    BASELINE_STRAIGHT, /* Everyone goes straight ahead, and attacks what he meets. */
    BASELINE_STANDING, /* Everyone holds his ground, and attacks what comes. */
} Baseline;

typedef struct AiDesc {
    Briefing briefing;
    AiLevel level;
    AiStyle style;
    uint64_t seed;
    bool stand_in; /* It holds a player's seat, so it spends nothing that outlasts the match. */
    Baseline baseline;
} AiDesc;

/* One move of an entity. Times are ticks. */
typedef struct Step {
    Place from, to;
    uint32_t depart_tick, arrive_tick;
} Step;

/* A command that the server has not yet acknowledged, and the tick in which it should run. */
typedef struct PendingCommand {
    Command command;
    uint32_t tick;
} PendingCommand;

/* What only a game's own rules know of a scenario. Whatever is 0 does not apply, or is the usual.
 */
typedef struct ScenarioNotes {
    uint8_t turns;    /* For each side. */
    uint8_t steps;    /* Of its narrated history. */
    uint8_t opens_at; /* One below this level is lent a hero, and saves nothing. */
    struct SideNotes {
        uint32_t men, paint;
    } sides[2];
} ScenarioNotes;

/*
 * What an avatar game adds. A seat's row of its private table is all that its avatar's next tick
 * depends on, besides the view. That row begins with the tick that it is of, as a uint32_t.
 */
typedef struct Piloting {
    uint32_t table;
    void *(*open)(const Briefing *briefing);
    void (*close)(void *predictor);
    /* Takes a row on by one tick, as the server will. */
    void (*step)(void *predictor, const View *view, void *row, const Gesture *gesture);
    Xyz (*feet)(const void *row);
    /* The gesture for the tick after the row's. Call it for every tick. */
    Gesture (*ai_steer)(void *ai, const View *view, const void *row);
    /*
     * With one of these buttons held, a gesture is judged in its player's past, up to so far back.
     * They cost, and so are up in a tick whose gesture is missing.
     */
    uint16_t triggers, rewind_max;
} Piloting;

typedef struct Game {
    const char *name, *title;
    int32_t tick_hz;
    int32_t frame_ticks; /* Ticks from one frame to the next. */
    const FieldTable *rules_fields;
    void (*check_rules)(const Rules *rules, RulesCheck *check);

    /*
     * Its entities are too many to send or to predict one by one. A client gets those near its
     * focus, and a record has them twice a second.
     */
    bool massed;
    /* What such a match takes of a server's memory, with a checkpoint on its way to the disk. */
    uint32_t bytes_per_man, bytes_per_tile;
    /* NULL for a game with no height field. The setup must fit the rules. */
    Ground *(*make_ground)(const Rules *rules, const MatchSetup *setup);

    const Piloting *piloting; /* NULL unless each player steers an avatar. */
    /* Its world stands still while a side plans. It has no time limit, but maybe a turn clock. */
    bool takes_turns;
    /* All seats are on one team, against the scenario. A setup's AI level is its difficulty. */
    bool is_cooperative;
    uint8_t side_seats_max; /* How many may share a side of a scenario. */

    /* May be NULL: ask game_scenario_notes(). */
    ScenarioNotes (*note_scenario)(const Rules *rules, const Scenario *scenario);

    const char *usual_scenario; /* Or NULL, if the game has plain battles. */
    uint8_t usual_players;      /* Also the most for a quick plain battle. */
    /* Gives what is 0 its usual value, and says why a setup cannot be played. */
    bool (*complete_setup)(MatchSetup *setup, Error *error);
    ViewShape (*view_shape)(const MatchSetup *setup);
    /* Whether a row from a server is safe to use as indexes into the rules and the space. */
    bool (*row_is_sound)(const Briefing *briefing, uint32_t table, const void *row);
    bool (*has_place)(const MatchSetup *setup, Place place);
    Point (*place_point)(const MatchSetup *setup, Place place);

    /* Optional: the steps that the seat's own entity will take after the one in its row. Returns
     * how many. */
    uint32_t (*predict_walk)(const Briefing *briefing, const View *view, ViewId entity,
                             const PendingCommand *pending, uint32_t pending_count,
                             Step steps[WALK_STEPS_MAX]);

    bool has_baselines; /* Its AI can play them. */
    void *(*ai_create)(const AiDesc *desc);
    void (*ai_destroy)(void *ai);
    /* Call it with each new view; it thinks when that is due. Returns the number of commands. */
    uint32_t (*ai_think)(void *ai, const View *view, Command commands[AI_COMMANDS_MAX]);

    const struct Glossary *glossary; /* For the lines that a bot reads and writes. */
} Game;

/* Ends with NULL. The first is the usual one. */
extern const Game *const games[];

/* The error lists the games. */
const Game *game_find(const char *name, Error *error);

/* Completes a setup, and says why it cannot be played. */
bool game_check_setup(const Game *game, MatchSetup *setup, Error *error);

/* Whether a setup is of the size that its scenario has in the rules. Ask it of any from outside. */
bool game_setup_fits(const Game *game, const Rules *rules, const MatchSetup *setup, Error *error);

/* All 0 if the rules have no scenario of that id. */
ScenarioNotes game_scenario_notes(const Game *game, const Rules *rules, const char *id);

/* The memory of a big match, which a server builds, ticks and saves apart. 0 for any other. */
uint32_t game_weight_mib(const Game *game, const MatchSetup *setup);

/* The setup of a plain battle, with every seat an unnamed AI. The wish's scenario is passed over.
 */
bool game_quick_setup(const Game *game, const QuickMatch *wish, uint16_t board, MatchSetup *setup,
                      Error *error);

/* The same for a scenario of the rules. The error lists those that there are. */
bool game_scenario_setup(const Game *game, const Rules *rules, const char *id, MatchSetup *setup,
                         Error *error);

/*
 * Either of those, as the wish says. With no scenario it gets the game's usual one, if there is
 * one. A scenario with sides takes the wish's seats, time and AI level: seat i is on team i modulo
 * the sides. Any other sets all that itself.
 */
bool game_wish_setup(const Game *game, const Rules *rules, const QuickMatch *wish, uint16_t board,
                     MatchSetup *setup, Error *error);
