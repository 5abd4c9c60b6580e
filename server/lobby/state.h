/* The lobby's inside, shared by the files of this folder. */
#pragma once

#include <sys/queue.h>

#include "server/lobby/lobby.h"
#include "server/match/allowance.h"

enum { SECOND_US = 1000 * 1000, MEMBER_BUCKETS = 2048, ADDRESS_BUCKETS = 1024 };

typedef struct Member Member;
typedef struct Room Room;

typedef enum Greeting { GREETING_VERSION, GREETING_LOGIN, GREETING_STORE, GREETING_DONE } Greeting;

/* One link. It outlives its peer while the store owes it a reply. */
typedef struct Connection {
    Lobby *lobby;
    LinkPeer *peer; /* NULL once closed. */
    Member *member; /* NULL until logged in, and once replaced. */
    Greeting greeting;
    TAILQ_ENTRY(Connection) link;
    TAILQ_ENTRY(Connection) newcomer; /* While `deadline_us` is set: until it sends its login. */
    uint64_t deadline_us;
    uint32_t replies_owed;
    uint64_t endings_before; /* The lobby's count when its login went to the store. */
    Allowance messages, quick_matches;
} Connection;

/* A quick match that a member has asked for, while its profile is read and while it waits. */
typedef struct Ticket {
    Member *member; /* NULL if it was given up while the store had it. */
    const HostedGame *game;
    const Scenario *scenario; /* NULL for a plain battle. */
    MatchSetup setup;
    bool hurried;
    Room *room; /* NULL while the store has it. */
    Profile profile;
} Ticket;

/* Who holds each seat of a running match. */
typedef struct Party {
    Lobby *lobby;
    Running *running;
    const HostedGame *game;
    AccountId accounts[SEATS_MAX];
    Member *members[SEATS_MAX]; /* NULL for an AI, and for a player who left. */
} Party;

/* An account that is connected, or holds a seat, or both. It is in one place at a time. */
struct Member {
    LIST_ENTRY(Member) link;
    Lobby *lobby;
    AccountId account;
    char name[NAME_SIZE];
    Connection *connection;
    Ticket *ticket;
    Party *party;
    Seat seat;
    bool leaving; /* Its last progress has not come yet. */
    /* A quick match asked for meanwhile. */
    bool has_wish, wish_hurried;
    QuickMatch wish;
};

struct Lobby {
    LobbyDesc desc;
    LinkHost *host;
    Runner *runner;
    uint64_t now_us, received_us;
    uint64_t last_match, endings;
    uint32_t players;
    bool stopping;
    TAILQ_HEAD(, Connection) connections, newcomers;
    TAILQ_HEAD(, Room) rooms; /* Oldest first. */
    LIST_HEAD(MemberList, Member) members[MEMBER_BUCKETS];
    Allowance new_accounts[ADDRESS_BUCKETS];
};

/* connections.c */
LinkHandler connection_handler(Lobby *lobby);
void connection_deny(Connection *connection, Denial reason, const char *text);
void connection_closed(Connection *connection);
/* Frees it, if it is closed and is owed nothing. */
void connection_release(Connection *connection);
void connections_expire(Lobby *lobby);

/* members.c */
/* NULL if it is neither connected nor seated. */
Member *member_find(Lobby *lobby, AccountId account);
void member_log_in(Connection *connection, const Login *login);
void member_disconnect(Member *member);
/* Sends it any result that it has not seen, then its careers, once the store has them. */
void member_refresh(const Member *member);
/* Frees it, if it is neither connected nor seated. */
void member_release(Member *member);

/* queue.c */
void queue_join(Member *member, const QuickMatch *wish);
void queue_hurry(Member *member);
void queue_leave(Member *member);
/* Starts the rooms that have waited long enough, and returns when the next will have. */
uint64_t queue_update(Lobby *lobby);

/* parties.c */
void party_start(Lobby *lobby, Ticket *const *tickets, uint32_t count);
void party_seat(Member *member);
void party_leave(Member *member, bool meant_the_queue);
void party_progress(void *tag, Seat seat, const Profile *profile, bool left);
void party_ended(void *tag, const MatchResult *result, const Profile *const *profiles);
