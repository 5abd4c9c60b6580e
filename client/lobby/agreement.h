/* Which revision of a room the player has seen, and so agrees to by pressing Ready or Start. */
#pragma once

#include "proto/lobby_messages.h"

/* A change that is younger than this came too late to stop the player's hand. */
enum { AGREEMENT_READING_US = 700 * 1000 };

/* Starts zeroed. */
typedef struct Agreement {
    uint32_t room;
    uint32_t revision; /* The one to send. */
    /* Why the player is no longer ready, in English, or NULL. */
    const char *lapse;

    uint32_t newest;
    uint64_t shown_us; /* Since when the newest has been in view. 0 while it is not. */
    RoomSettings settings;
    bool was_ready;
    bool awaits_own; /* Set it when the host asks for a change, and clear it if that is refused. */
} Agreement;

/* Call it for each frame. `acted_us` is when a press that is under way began, or else now. */
void agreement_follow(Agreement *agreement, const RoomState *room, bool is_shown, uint64_t now_us,
                      uint64_t acted_us);
