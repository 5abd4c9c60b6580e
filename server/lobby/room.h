/* A room's inside. */
#pragma once

#include "server/lobby/state.h"

enum { ROOM_PEOPLE_MAX = SEATS_MAX + ROOM_WATCHERS_MAX, ROOM_KICKED_MAX = 32 };

typedef struct Chair {
    Member *member; /* Exactly when the holder is a player. */
    RoomHolder holder;
    Team team;
    AiLevel ai_level;
    bool fixed, ready;
} Chair;

/* It has a host, who is one of its people, for as long as it exists. */
struct Room {
    TAILQ_ENTRY(Room) link;
    Lobby *lobby;
    uint32_t id, revision;
    const HostedGame *game;
    RoomSettings settings;
    Folded title;
    char password[PASSWORD_SIZE];
    Chair chairs[SEATS_MAX];
    Member *host;
    uint64_t hosted_us;              /* From when the host has had something to do. */
    Member *people[ROOM_PEOPLE_MAX]; /* In the order that they came. Those with no chair watch. */
    uint32_t count;
    AccountId kicked[ROOM_KICKED_MAX]; /* A ring. */
    uint32_t kicks;
    Seating *seating;
};

/* rooms.c */
/* The member's room, if it is the host. Otherwise it is told. */
Room *room_of_host(Member *member);
void room_announce(const Room *room);
/* What the players agreed to is no more. Clears every ready, calls off a launch, and announces. */
void room_revise(Room *room);

/* room_seats.c */
Seat room_seat_of(const Room *room, const Member *member);
uint32_t room_count_seats(const Room *room, RoomHolder holder);
/* Gives the member an open seat, on the team with the fewest players. False if there is none. */
bool room_take_a_seat(Room *room, Member *member);
/* Changes nothing unless it returns true. The caller revises the room. */
bool room_apply_plan(Room *room, const Member *host, const RoomPlan *plan, Error *error);
