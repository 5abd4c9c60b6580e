/* What a game gives the simulation: a space, commands, rules files and a few hooks. */
#pragma once

#include "common/embed/embed.h"
#include "server/sim/world.h"

/*
 * Raise it with any change to what a journal holds, to the world that it leads to, or to what a
 * view shows of that world. A replay is verified only by the version that recorded it.
 */
enum { SIMULATION_VERSION = 3 };

/* As many as an area trigger can touch, in any space. */
enum { SPACE_CELLS_MAX = 81 };

typedef enum ProgressKind {
    PROGRESS_IN_RANGE, /* Where the order wants it. */
    PROGRESS_STEP,     /* To `place`, in `ticks`. */
    PROGRESS_CAST,     /* It must first use `ability` on `place`. */
    PROGRESS_DONE,     /* The order has nothing left to do. */
    PROGRESS_BLOCKED,  /* There is no way, for `ticks` at least. */
    PROGRESS_FAILED,   /* For `reason`. */
} ProgressKind;

typedef struct Progress {
    ProgressKind kind;
    Place place;
    int32_t ticks;
    Ref ability;
    Refusal reason;
} Progress;

/* Cells divide a space for sight and for finding neighbours. */
typedef struct Space {
    bool (*holds)(const World *world, Place place);
    Place (*place_of)(const World *world, Site site);
    /* A free place for a man of a squad to stand on as it appears, or PLACE_NONE. */
    Place (*landing)(const World *world, Ref squad, int32_t man);
    int32_t (*cell_of)(const World *world, Place place);
    int32_t (*distance)(const World *world, Place a, Place b);
    /* The cells with any place within `radius`. Returns their number. */
    int32_t (*cells_near)(const World *world, Place place, int32_t radius,
                          int32_t cells[SPACE_CELLS_MAX]);
    /*
     * Optional, where sight does not go by cells: the teams that see an entity which has just
     * appeared. From then on the game keeps its `seen_by`.
     */
    TeamMask (*first_witnesses)(const World *world, int32_t e);
    /* In an avatar game: where an entity is in this tick. */
    Capsule (*body)(const World *world, int32_t e);
    /*
     * The next thing that entity `e` does for its order, planned on what its team knows. With none,
     * the game's own step moves every entity and carries out its orders.
     */
    Progress (*advance)(World *world, int32_t e, const Order *order, Place goal);
    /* Orders a group to a place, in place of what it was doing. */
    void (*send)(World *world, const int32_t *men, int32_t count, OrderKind kind, Place place,
                 bool runs);
    /* What it attacks, of those that it can see within `radius` of `place`. INDEX_NONE if none. */
    int32_t (*choose_target)(const World *world, int32_t e, Place place, int32_t radius);
    /* How far from its post it fights, having broken off from an order. 0 if it does not. */
    int32_t (*leash)(const World *world, int32_t e, OrderKind kind);
    /* Optional: whom its attack order goes on to when the target is gone, or INDEX_NONE. */
    int32_t (*next_target)(const World *world, int32_t e);
    /* Its `advance` ends an order that cannot be carried out. Otherwise the core does. */
    bool persists;
} Space;

/* For a space whose places follow from the setup alone. */
bool setup_holds(const World *world, Place place);
/* For a space with no fog, where one cell will do. */
int32_t one_cell_of(const World *world, Place place);
int32_t one_cell_near(const World *world, Place place, int32_t radius,
                      int32_t cells[SPACE_CELLS_MAX]);

/* A check changes nothing, and what follows it cannot fail. */
typedef struct CommandKind {
    const char *name;
    Refusal (*check)(const World *world, Seat seat, const Command *command); /* Or NULL. */
    void (*apply)(World *world, Seat seat, const Command *command);
    bool lasting; /* It outlasts the match, so a stand-in may not give it. */
} CommandKind;

typedef struct WorldSize {
    int32_t entities, cells;
    int32_t squad_units; /* How many of the entities may be in squads. */
    int32_t orders, cooldowns, effects, projectiles, shots;
} WorldSize;

/* One use of an ability. */
typedef struct Cast {
    Ref ability, item;
    Entity source, target;
    Seat seat;
    Place place;
    int32_t power; /* The caster's, when it let go. */
    uint8_t level; /* The caster's, less 1, where effects grow with that. */
    uint8_t cap;   /* The most damage that it does, or 0 for no limit. */
} Cast;

/* What an operator is shown of a seat, and what a trigger can wait for. */
typedef struct SeatFacts {
    uint32_t score, level, skills, kills, deaths;
    uint32_t tiles, mines, gold, units, towers, upgrades, holding;
    uint32_t plans, targets, turns, flanks;
} SeatFacts;

SeatFacts world_seat_facts(const World *world, Seat seat);

/* One team's numbering of the entities that it sees. */
typedef struct TeamIds {
    Entity *entity_in; /* For each row of the view; ENTITY_NONE if it is free. */
    ViewId *id_of;     /* For each index of the world; it may be stale. */
} TeamIds;

static inline ViewId team_id_of(const TeamIds *ids, Entity entity)
{
    if (entity == ENTITY_NONE)
        return VIEW_ID_NONE;
    const ViewId id = ids->id_of[entity_index(entity)];
    return ids->entity_in[view_id_row(id)] == entity ? id : VIEW_ID_NONE;
}

/* A hook that is marked optional may be NULL. */
struct SimGame {
    const Game *common;
    const EmbeddedFiles *rules_files;
    /*
     * Optional, and called only with a mod's sound rules. Reads any other files that they name in
     * the mod's folder, and makes the checks that are too slow for every start and every client.
     */
    void (*finish_mod)(Rules *rules, const char *folder, RulesCheck *check);
    const Space *space;
    const CommandKind *commands;
    uint8_t command_count;
    uint8_t orders_max;     /* In one entity's queue. */
    uint16_t watch_ms;      /* How often an idle entity looks round, and a mission is reviewed. */
    bool stirs_all_changes; /* So a view need not describe an entity again unless it has stirred. */

    WorldSize (*size)(const Rules *rules, const MatchSetup *setup);
    size_t own_size;
    /* Adds the game's columns and lays out the ground. */
    void (*create)(World *world);
    /* Optional: frees what it holds besides columns. */
    void (*destroy)(World *world);
    /* `join` begins the seat's career. `record`, which is optional, adds the game's own part to a
     * profile. */
    void (*join)(World *world, Seat seat, const Profile *profile);
    void (*record)(const World *world, Seat seat, Profile *profile);
    /* After the entities have acted. */
    void (*step)(World *world);

    /* In a game of turns: the seat that is planning, or SEAT_NONE while a turn plays out. */
    Seat (*awaited)(const World *world);
    uint8_t pass; /* The kind of command that a turn clock gives when it runs out. */

    /* In an avatar game. Each works out what follows from the scene. The first also peoples it. */
    void (*entered_scene)(World *world);
    void (*restored)(World *world);
    /* A missile has ended at a point, and on entity `e` unless that is INDEX_NONE. */
    void (*missile_landed)(World *world, const Cast *cast, Xyz point, int32_t e);
    /* Whether a condition of the game's own has held since the trigger was armed. */
    bool (*judge)(const World *world, const Trigger *trigger, uint32_t armed_tick);
    /* Optional: a trigger's verdict, in place of ending the match. */
    void (*conclude)(World *world, Verdict verdict);

    void (*sight_changed)(World *world, Team team, int32_t cell, bool visible);
    /* Carries out a result that acts on the ground, if the game's rules can have one. */
    void (*shape_ground)(World *world, const Cast *cast, const ResultRules *result, int32_t cell);
    /* Optional: just before a cast first acts. It can still be refused. */
    Refusal (*pay_for_cast)(World *world, const Cast *cast);
    /* Optional: as each pulse of a cast leaves entity `e`. It may send the cast astray. */
    void (*let_go)(World *world, int32_t e, Cast *cast);
    /* Optional: whether a cast that lands on or round entity `e` does hit it. */
    bool (*hits)(World *world, const Cast *cast, int32_t e);
    /* What a hero's gear adds, if the game has heroes. */
    Boost (*gear)(const World *world, Seat seat);
    /* Optional: what an entity's upgrades add, where they are bought by the level. */
    Boost (*upgrades)(const World *world, int32_t e);
    /* Optional. */
    void (*pay)(World *world, Seat seat, uint32_t gold, Place place);
    /* Just after it has come onto a place, new or by a step. */
    void (*entered)(World *world, int32_t e);
    /* Just before the entity is removed. */
    void (*died)(World *world, int32_t e, Seat killer);
    /* Optional: whether anyone is told of an event. */
    bool (*tells)(const World *world, const Event *event);
    /* Optional: its words for an ENDING_SCENARIO that no trigger brought about. */
    const char *(*why)(const World *world);

    /*
     * Puts the game's own rows in a team's view, which was last built at `since_tick`. TEAM_NONE
     * sees the ground as it is, and every seat's private rows.
     */
    void (*show)(const World *world, Team team, const TeamIds *ids, uint32_t since_tick,
                 View *view);
    /*
     * Adds to what a team sees of an entity, and with `own` to what only its own team knows. In a
     * massed game the row comes with the cast that was last shown, and with no health if he is
     * dead.
     */
    void (*describe)(const World *world, int32_t e, bool own, EntityRow *row);
    /* Optional: whom it is attacking, which anyone can tell. It is shown as its order's target. */
    Entity (*victim)(const World *world, int32_t e);
    /* Fills in the seat's chart. */
    void (*chart)(const World *world, Seat seat, SeatResult *result);
    /* Optional: fills in the hint, when a side has lost. */
    void (*advise)(const World *world, MatchResult *result);
    void (*seat_facts)(const World *world, Seat seat, SeatFacts *facts);
};
