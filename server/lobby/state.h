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
    /* It has neither while the store has it. */
    Room *room;
    bool joining; /* A campaign. */
    TAILQ_ENTRY(Ticket) joiner;
    Profile profile;
} Ticket;

/* Who holds each seat of a running match. */
typedef struct Party {
    Lobby *lobby;
    uint64_t match;
    Running *running;
    const HostedGame *game;
    const Scenario *campaign; /* If it is one. It is then among the lobby's campaigns. */
    TAILQ_ENTRY(Party) link;
    uint16_t seats_count;
    AccountId accounts[SEATS_MAX]; /* The last to hold each. */
    uint64_t left_us[SEATS_MAX];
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
    TAILQ_HEAD(, Ticket) joiners;
    TAILQ_HEAD(, Party) campaigns;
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
/* Seats those who wait for a campaign, starts the rooms that are due, and returns when the next is.
 */
uint64_t queue_update(Lobby *lobby);

/* parties.c */
void party_start(Lobby *lobby, Ticket *const *tickets, uint32_t count);
typedef struct Vacancy {
    Party *party; /* NULL if there is none. */
    Seat seat;
} Vacancy;
/* The best seat for the ticket in the running boards of its campaign. */
Vacancy party_find_vacancy(const Lobby *lobby, const Ticket *ticket);
/* False if the match cannot take it just now. */
bool party_join(Vacancy vacancy, const Ticket *ticket);
void party_seat(Member *member);
void party_leave(Member *member, bool meant_the_queue);
void party_progress(void *tag, Seat seat, const Profile *profile, bool left);
void party_journal(void *tag, uint32_t number, Blob piece);
void party_ended(void *tag, const MatchResult *result, const Profile *const *profiles);
