/* A bot's way into a room of a given title, and through it to each match. */
#pragma once

#include "client/core/session.h"

typedef struct GuestDesc {
    RoomPlan plan; /* Its title and password find and open the room. The rest is for a new one. */
    bool founds;   /* It makes the room if there is none. Otherwise it waits for one. */
    bool watches;
} GuestDesc;

/* Starts zeroed, but for its `desc`, which outlives it. */
typedef struct Guest {
    const GuestDesc *desc;
    bool searching, entering, settled;
    uint64_t asked_us, acted_us, unseated_us;
    uint32_t denials;
    /* What it last asked for, and how often that has been refused. */
    MessageKind acted;
    uint32_t revision, refusals;
} Guest;

/* Call it in SESSION_LOBBY while the bot wants a match. False if it cannot have one. */
bool guest_update(Guest *guest, Session *session, uint64_t now_us, Error *error);

/* Whether it is in a room with no open seat. */
bool guest_room_is_full(const RoomState *room);
