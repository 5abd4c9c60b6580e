/*
 * A world: a match's whole state, as named columns of integers.
 *
 * It is a pure function of its rules, seed and journal. Code that steps it reads no clock, file or
 * global, uses no floating point and allocates nothing.
 */
#pragma once

#include "common/avatar/missile.h"
#include "common/games/game.h"
#include "common/rules/career.h"
#include "common/rules/roster.h"

typedef struct SimGame SimGame;

/* A generational handle. Columns are indexed by an entity's index, which code calls `e`. */
typedef uint32_t Entity;
enum { ENTITY_NONE = 0, ENTITY_INDEX_BITS = 18, INDEX_NONE = -1 };

static inline int32_t entity_index(Entity entity)
{
    return (int32_t)(entity & ((1U << ENTITY_INDEX_BITS) - 1));
}

/* A bit for each team. */
typedef uint32_t TeamMask;

/* What every entity has. */
typedef struct Entities {
    int32_t capacity;
    int32_t extent; /* No index from this on has been used. */
    int32_t free_first, free_last;
    uint16_t *generation;
    Ref *unit; /* REF_NONE while the index is free. */
    Seat *seat;
    Team *team;
    int32_t *health, *health_max;
    uint8_t *damage_rest; /* The hundredths that resistance has left over. */
    uint8_t *sight;
    /* It holds `place` from the moment that it sets out from `from`. */
    Place *place, *from;
    uint8_t *step_ticks;
    uint32_t *arrive_tick;
    int32_t *cell;
    int32_t *next; /* In its cell, or among the free indexes. */
    uint32_t *think_tick;
    /* What its unit, grade, skills and gear add up to: see boosts.h. */
    Ref *attack;
    int16_t *power, *haste, *armour, *regeneration;
    Ref *aura; /* The effect. */
    uint8_t *aura_radius, *aura_heroes_only;
    uint8_t *grade, *policy;
    uint32_t *calm_tick; /* Until then it chases nothing by itself, having found no way. */
    Ref *squad;          /* In the roster. */
    uint8_t *man;        /* Its number in that. */
    /* How near its order has come to its goal, and how long it has tried without coming nearer. */
    int32_t *nearest;
    uint8_t *frustration;
    TeamMask *seen_by;       /* NULL where sight goes by cells. */
    TeamMask *death_seen_by; /* Of the last entity to have the index. */
    /* When it last thought, moved or was hurt. It is output, not state. */
    uint32_t *stirred_tick;
} Entities;

/* The cast that each entity is making. `target` outlasts it. */
typedef struct Casts {
    Ref *ability, *item;
    Entity *target;
    Place *place;
    uint32_t *end_tick;
    uint8_t *pulses_left;
    uint8_t *ordered; /* It is the whole of an order, which ended as it began. */
} Casts;

/* The links of a side table: a short list of rows for each entity, from one pool. */
typedef struct Chains {
    int32_t capacity, extent, free_first;
    int32_t *first; /* For each entity. */
    int32_t *next;
} Chains;

typedef struct Orders {
    Chains chains;
    uint8_t *kind;
    Ref *ability, *item;
    Entity *target;
    Place *place;
    Place *origin; /* Where a patrol or a healer's round began. */
} Orders;

typedef struct Cooldowns {
    Chains chains;
    Ref *ability;
    uint32_t *ready_tick;
} Cooldowns;

typedef struct Effects {
    Chains chains;
    Ref *effect; /* REF_NONE while the row is free. */
    int32_t *bearer;
    Seat *seat; /* Who is credited for it. */
    int32_t *amount;
    uint32_t *due_tick, *pulse_tick, *end_tick;
} Effects;

typedef struct Projectiles {
    int32_t capacity, count;
    Ref *ability;
    Entity *source, *target;
    Seat *seat;
    Place *place;
    int16_t *power;
    uint32_t *land_tick;
} Projectiles;

typedef struct Cells {
    int32_t count;
    int32_t *first; /* The spatial index: each cell's first entity. */
    TeamMask *seen_by;
    uint16_t *viewers; /* For each team, then each cell. */
} Cells;

typedef struct Seats {
    uint8_t *out, *stand_in;
    uint32_t *score, *kills, *deaths;
    Entity *hero;
    uint32_t *xp;
    uint32_t *xp_before,
        *xp_stored; /* On joining: here, and in the profile. A scenario parts them. */
    uint8_t *level, *points, *slots;
    uint32_t *skills; /* SKILL_WORDS for each seat. */
    Ref *bar;         /* BAR_SIZE for each seat. */
} Seats;

/* For each squad of the roster. */
typedef struct Squads {
    int32_t room; /* For more men, in all. */
    Seat *seat;
    uint8_t *present;
    uint8_t *landed;  /* How many have come onto the ground, or died before they could. */
    uint32_t *living; /* A bit for each man. */
    int32_t *members; /* SQUAD_MEN_MAX for each. */
} Squads;

/* A scenario's progress. */
typedef struct Missions {
    int8_t *said, *goal;  /* For each team, a trigger. */
    uint32_t *fired_tick; /* For each trigger; 0 until then. */
    /* For each squad. */
    uint8_t *flags, *objective, *waypoint;
    uint32_t *until_tick;
    Ref *sought; /* In an attack: the squad at whose starting place it is looking. */
    TeamMask *written_off_by;
} Missions;

/* Something that happened in this tick, with who saw it when it did. It is output, not state. */
typedef struct Event {
    EventKind kind;
    Seat seat;
    Ref item;
    int32_t amount;
    Entity source, target;
    Place from, place;
    TeamMask from_seen_by, place_seen_by;
} Event;

/* One member of every row of a table, or else a plain array. */
typedef struct Column {
    const char *name, *member; /* The second is NULL for an array. */
    void *values;
    uint32_t size, count;
    uint32_t row_count, row_size; /* Of the table. */
    size_t owned_bytes;
} Column;

enum { COLUMNS_MAX = 224 };

/* A missile, with what only the server knows of it. */
typedef struct Shot {
    Missile missile; /* Its ability is REF_NONE while the row is free. */
    Entity source;
    int16_t power;
    uint8_t level, cap;
} Shot;

typedef struct World {
    const SimGame *game;
    const Rules *rules;
    const Scenario *scenario; /* NULL unless the board and the careers are a scenario's own. */
    /* In an avatar game that is the one that the party is in, since a tick. */
    Ref scene;
    uint32_t scene_tick;
    Roster *roster;
    Ground *ground; /* NULL in a game that has none. */
    MatchSetup setup;
    uint64_t seed;
    int32_t tick_hz;

    uint32_t tick;
    uint8_t over;
    uint8_t ending; /* An Ending. */
    Team winner;
    Entities entities;
    Casts casts;
    Orders orders;
    Cooldowns cooldowns;
    Effects effects;
    Projectiles projectiles;
    Cells cells;
    Seats seats;
    Squads squads;
    Missions missions;
    Gesture *gestures; /* For each seat of an avatar game: its last. */
    Shot *shots;
    int32_t shots_max;
    void *own; /* The game's columns. */

    uint32_t milestone_tick; /* When something last happened that should be stored at once. */

    Column columns[COLUMNS_MAX];
    uint32_t column_count;
    uint8_t *gathered; /* Room for any column of a table. */
    Event *events;
    uint32_t event_count, event_capacity;
} World;

/* The rules must outlive it. Every seat must then join, in order, before the first tick. */
World *world_create(const SimGame *game, const Rules *rules, const MatchSetup *setup,
                    uint64_t seed);
void world_destroy(World *world);

/*
 * A NULL profile is an AI, which gets the setup's level and skills to go with it. A player who
 * joins after the first tick takes over the seat as it stands, with a career of their own.
 */
void world_join(World *world, Seat seat, const Profile *profile);

/* One tick is a beginning, any commands, and a step. */
void world_begin_tick(World *world);
/* A refused command changes nothing. */
Refusal world_command(World *world, Seat seat, const Command *command);
void world_step(World *world);

/* Of every column. */
uint64_t world_hash(const World *world);

/* For games: a zeroed column that the world owns and hashes. */
void *world_add_column(World *world, const char *name, size_t size, size_t count);
#define WORLD_COLUMN(world, owner, member, count)                                                  \
    ((owner)->member = world_add_column(world, #member, sizeof *(owner)->member, (size_t)(count)))

/* The same for rows, which begin as their defaults. Each of their fields is a column. */
void *world_add_table(World *world, const char *name, const FieldTable *fields, size_t count);

/* Into a scenario behind one of the match's doors, or back, with its squads and triggers anew. */
void world_enter(World *world, Ref scene);

void world_end(World *world, Ending ending, Team winner);
void world_emit(World *world, Event event);

/*
 * A draw that depends only on the seed, the tick and `key`. No draw moves another, so what a team
 * sees tells it nothing of how many were made in the fog.
 */
int32_t world_draw(const World *world, uint32_t key, int32_t low, int32_t high);

/* The same, as 64 bits. */
uint64_t world_draw_bits(const World *world, uint32_t key);

static inline uint32_t world_ticks(const World *world, uint32_t ms)
{
    return (uint32_t)ticks_of_ms(ms, world->tick_hz);
}

static inline Team world_team(const World *world, Seat seat)
{
    return seat == SEAT_NONE ? (Team)TEAM_NONE : world->setup.seats[seat].team;
}

static inline TeamMask team_mask(Team team)
{
    return team == TEAM_NONE ? 0 : 1U << team;
}
