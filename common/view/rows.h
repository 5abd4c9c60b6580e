/* The tables that begin every game's view: seats, entities and events. */
#pragma once

#include "common/rules/rules.h"
#include "common/view/view.h"

typedef enum ViewTable { VIEW_SEATS, VIEW_ENTITIES, VIEW_EVENTS, VIEW_GAME_TABLES } ViewTable;

enum { VIEW_PLACE_MAX = 4095, VIEW_EVENT_ROWS = 128, VIEW_AMOUNT_MAX = 32767 };

/* What everyone knows of a seat. The row is the seat. */
typedef struct SeatRow {
    uint32_t score; /* Its team's. */
    bool out;
    bool stand_in; /* The AI holds it for a player. */
} SeatRow;

typedef enum OrderKind {
    ORDER_NONE,
    ORDER_MOVE,
    ORDER_ATTACK,
    ORDER_CAST,
    ORDER_KIND_COUNT
} OrderKind;

/* A command that an entity keeps working on. */
typedef struct Order {
    OrderKind kind;
    Ref ability, item;
    uint32_t target; /* In a world, a handle; in a view, an id. */
    Place place;
} Order;

enum { ORDERS_MAX = 16 };

/*
 * An entity in a view is its row and that row's generation, which is never 0. Each team numbers
 * what it sees for itself, and what comes back into sight gets a new id.
 */
typedef uint32_t ViewId;
enum {
    VIEW_ID_NONE = 0,
    VIEW_GENERATION_BITS = 6,
    VIEW_GENERATION_MAX = 63,
    VIEW_ID_MAX = (1 << 18) - 1
};

static inline ViewId view_id(uint32_t row, uint32_t generation)
{
    return row << VIEW_GENERATION_BITS | generation;
}

static inline uint32_t view_id_row(ViewId id)
{
    return id >> VIEW_GENERATION_BITS;
}

typedef struct EntityRow {
    uint8_t generation;
    Seat seat;
    Ref unit;
    uint8_t level;   /* Of a hero, else 0. */
    uint8_t effects; /* A bit for each EffectKind. */
    Ref effect;      /* The newest. */
    uint16_t health, health_max;
    uint8_t sight;
    /* It holds `place`, and walks there from `from` in the `step_ticks` before `arrive_tick`. */
    uint8_t step_ticks;
    Place place, from;
    uint32_t arrive_tick;
    /* What it is casting, until when, and where if the team can see that. */
    Ref casting;
    uint32_t cast_tick;
    Place cast_place;
    /* The rest is for its own team only. */
    uint8_t slot; /* A summoned unit's. */
    uint8_t slow_percent;
    uint8_t order;  /* An OrderKind. ORDER_ATTACK is the stance of pursuit; any other stands its
                       ground. */
    uint8_t orders; /* How many it has, this one included. */
    Ref order_ability;
    ViewId order_target;
    Place order_place;
} EntityRow;

typedef enum EventKind {
    EVENT_SHOT,   /* Ability `item` leaves `from` for `place`, and lands in `amount` ticks. */
    EVENT_IMPACT, /* Ability `item` acts on `place`. For all but projectiles, it came from `from`.
                   */
    EVENT_HURT,   /* `target` loses `amount` health of damage type `item`. */
    EVENT_HEALED, /* `target` gains `amount` health. */
    EVENT_SPAWN,  /* `target`, a unit `item` of `seat`, rises from the board. */
    EVENT_DEATH,  /* `target`, a unit `item` of `seat`, dies. */
    EVENT_VANISH, /* The same, but its owner sent it away. */
    /* The rest reach only the team of `seat`. */
    EVENT_GOLD,   /* `seat` gains `amount`. */
    EVENT_XP,     /* `seat` gains `amount`. */
    EVENT_LEVEL,  /* `seat` reaches level `amount`. */
    EVENT_NOTICE, /* An order of `source` ended early, for the Refusal `amount`. */
    EVENT_KIND_COUNT,
    EVENT_FIRST_PRIVATE = EVENT_GOLD,
} EventKind;

/* Whatever the team cannot see is none: a shot from the fog has no `source` and no `from`. */
typedef struct EventRow {
    uint32_t tick;
    uint8_t kind;
    Seat seat;
    Ref item;
    uint16_t amount;
    ViewId source, target;
    Place from, place;
} EventRow;

/* For a row's member that may be none. */
#define AS_INDEX(count) AS_INT(-1, (count)-1), .fallback = -1
#define AS_TICK AS_INT(0, TICK_MAX)

/* The shape of these three tables. The game appends its own. */
ViewShape view_common_shape(uint32_t seats, uint32_t entities);

/* NULL if the view does not hold it, or no longer does. */
const EntityRow *view_entity(const View *view, ViewId id);

/* Whether a row from a server refers only to what the rules, the seats and the space have. */
bool view_common_row_is_sound(const Rules *rules, uint32_t seats, Place places, uint32_t table,
                              const void *row);
