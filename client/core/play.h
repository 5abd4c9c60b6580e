/*
 * A match as one client has it: the newest view, the slightly older one that is drawn, and the
 * commands on their way. Every row has been checked against the rules, so it is safe as an index.
 */
#pragma once

#include "common/games/game.h"

typedef struct Play Play;

/* An entity as it is drawn now. The seat's own are predicted, and all others interpolated. */
typedef struct Actor {
    ViewId id;
    EntityRow row;
    float x, y; /* In the units of a Point, divided by 1000. */
    bool moving;
    Step step; /* Of another's: the one that it is on, or last took. */
} Actor;

/* The seat's avatar as it is drawn now. */
typedef struct OwnAvatar {
    const void *row; /* Of the game's private table, as predicted. NULL if there is none. */
    double tick;     /* Of `feet`: draw whatever moves it at this time too. */
    float feet[3];   /* In metres, between two ticks, and with errors blended away. */
} OwnAvatar;

enum { CORRECTION_CM_MAX = 250 }; /* Any larger counts as this. */

/* Of an avatar's predicted place, which is checked against each newer frame. */
typedef struct Corrections {
    uint32_t checks, wrong, over_10_cm;
    uint32_t by_cm[CORRECTION_CM_MAX + 1]; /* The checks, by their error rounded up. */
} Corrections;

/* One drawing instant. The lists last until the next play_draw(). */
typedef struct Moment {
    double shown_tick; /* The time of the others' actors, and of the events. */
    double own_tick;   /* The time of the seat's own: when a command sent now will run. */
    const Actor *actors;
    uint32_t actor_count;
    const EventRow *events; /* Those that have fallen due since the last instant. */
    uint32_t event_count;
    bool stalled; /* Interpolation has no data for this instant. */
    double delay_ms;
    double clock_s; /* Left for the side that is planning its turn, or 0 if it has no limit. */
    float pace;  /* How fast the match's time passes: 1 as it is played, 0 while it stands still. */
    bool is_cut; /* It does not follow from the last instant: whatever that left must go. */
} Moment;

/* A refused command. */
typedef struct Rebuff {
    Command command;
    Refusal reason;
} Rebuff;

const Game *play_game(const Play *play);
/* A watcher's has no seat. */
const Briefing *play_briefing(const Play *play);
uint64_t play_match(const Play *play);
/* The newest view. Its tick is 0 until the first frame. */
const View *play_view(const Play *play);
/* Whether the view has been whole since joining or rejoining. */
bool play_is_whole(const Play *play);
/* Whether players come and go, with no loss for leaving. */
bool play_is_campaign(const Play *play);
/* Whether another player, and not only the AI, has a seat in the seat's team. */
bool play_has_teammates(const Play *play);
bool play_can_suspend(const Play *play);
bool play_is_paused(const Play *play);

/* The times of an instant, with no actors or events: for a client that draws nothing. */
Moment play_time(Play *play, uint64_t now_us);
/* Call it once for each drawn frame. */
Moment play_draw(Play *play, uint64_t now_us);

/*
 * In an avatar game, after either of those: for as long as it wants a gesture, give it one. Each
 * is predicted at once, and sent with the session's next update.
 */
bool play_wants_gesture(const Play *play);
void play_steer(Play *play, const Gesture *gesture);
/* With the rewind that it needs as the next gesture, from a player who sees others at that tick. */
Gesture play_rewound(const Play *play, Gesture gesture, double seen_tick);
/* The seat's private row after the last gesture, or NULL. */
const void *play_predicted(const Play *play);
/* Call it once for each drawn frame, after steering. */
OwnAvatar play_own_avatar(Play *play);
Corrections play_corrections(const Play *play);

/* In a massed game, the entities near this place are the ones that are sent. */
void play_look_at(Play *play, Place focus);

/* Predicts a command, and sends it until it has run. False if too many are waiting. */
bool play_command(Play *play, const Command *command);

/* Those that the newest view does not show yet, oldest first. */
const PendingCommand *play_pending(const Play *play, uint32_t *count);

/* False while a game of turns waits, and has answered every command. */
bool play_expects_frames(const Play *play);

/* The oldest refusal that has not been taken, if there is one. */
bool play_take_rebuff(Play *play, Rebuff *rebuff);
