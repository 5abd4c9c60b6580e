/* What a click on the board means. */
#pragma once

#include "client/games/arena/selection.h"
#include "common/games/arena/map.h"

/* The match as the player's seat has it in this frame. */
typedef struct Situation {
    const Briefing *briefing;
    const View *view;
    const ArenaMap *map;
    const MageRow *mage;
} Situation;

/* What a button has left for the next click to finish. */
typedef enum AimingKind {
    AIMING_NONE,
    AIMING_ABILITY,
    AIMING_TOWER,
    AIMING_SCROLL,
    /* The stances. */
    AIMING_ATTACK,
    AIMING_FIRE,
    AIMING_FOLLOW,
    AIMING_DEFEND,
    AIMING_PATROL,
    AIMING_KIND_COUNT,
} AimingKind;

typedef struct Aiming {
    AimingKind kind;
    Ref item; /* The ability, the tower or the scroll. */
} Aiming;

typedef struct Click {
    ViewId entity; /* The figure that was hit. With none, it is whatever stands on the tile. */
    Place tile;
    bool orders; /* It never selects. */
    bool queued;
} Click;

/* It selects, or gives commands, or is refused. */
typedef struct Intent {
    ViewId select;
    Command commands[ARENA_SELECTION_MAX];
    uint32_t command_count;
    Refusal refusal;
    Marker marker;
    Place tile; /* Where to show the marker, or PLACE_NONE. */
} Intent;

Intent arena_intent(const Situation *situation, const Selection *selection, Aiming aiming,
                    Click click);

/* VIEW_ID_NONE if nothing is seen there. */
ViewId arena_entity_on(const View *view, Place tile);
/* The ability that an entity uses by itself, or REF_NONE. */
Ref arena_usual_ability(const Situation *situation, const EntityRow *entity);
/* The ability that is being aimed, by itself or from a scroll, or REF_NONE. */
Ref arena_aimed_ability(const Rules *rules, Aiming aiming);
bool arena_can_heal(const Situation *situation, const EntityRow *entity);
bool arena_can_attack(const Situation *situation, const EntityRow *entity);
/* A command with every other member none. */
Command arena_command(ArenaCommand kind, ViewId actor);
