/* The lobby's inside, shared by the files of this folder. */
#pragma once

#include <sys/queue.h>

#include "common/post/post.h"
#include "proto/sentences.h"
#include "server/lobby/folded.h"
#include "server/lobby/lobby.h"
#include "server/match/allowance.h"
#include "server/match/workers.h"

enum {
    SECOND_US = 1000 * 1000,
    MEMBER_BUCKETS = 2048,
    ADDRESS_BUCKETS = 1024,
    INVITATIONS_MAX = 4,
};

/* The next is found first, so the body may unlink or free the item. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares `item`. */
#define EACH(Type, item, list, field)                                                              \
    for (Type *item = TAILQ_FIRST(list), *item##_next;                                             \
         (item) != NULL && (item##_next = TAILQ_NEXT(item, field), true); (item) = item##_next)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct Member Member;
typedef struct Room Room;
typedef struct Ticket Ticket;
typedef struct Launch Launch;
typedef struct Format Format;
typedef struct Speech Speech;

typedef enum Greeting { GREETING_VERSION, GREETING_LOGIN, GREETING_STORE, GREETING_DONE } Greeting;

/* What a client may do only so often. allowances.c has the rates. */
typedef enum Habit {
    HABIT_MATCH,
    HABIT_QUESTION,
    HABIT_HOP,
    HABIT_EDIT,
    HABIT_CHAT,
    HABIT_PING,
    HABIT_PAUSE,
    HABIT_INVITE,
    HABIT_REPORT,
    HABIT_RECORD,
    HABIT_RULES,
    HABIT_COUNT,
} Habit;

/* One link. It outlives its peer while the store owes it a reply. */
typedef struct Connection {
    Lobby *lobby;
    LinkPeer *peer; /* NULL once closed. */
    Member *member; /* NULL until logged in, and once replaced. */
    Greeting greeting;
    TAILQ_ENTRY(Connection) link;
    TAILQ_ENTRY(Connection) newcomer; /* While `deadline_us` is set: until it sends its login. */
    uint64_t opened_us, deadline_us;
    uint32_t replies_owed;
    uint64_t endings_before; /* The lobby's count when its login went to the store. */
    Allowance messages;
    RecordRequest request; /* The last. */
    Feed *feed;
    TAILQ_ENTRY(Connection) spectator; /* While it has a live feed. */
} Connection;

/* Friends who queue, and enter rooms, together. The first is the leader. */
typedef struct Party {
    Member *members[PARTY_MAX];
    uint32_t count;
} Party;

/* The lobby's side of a running match: who holds each seat, and who else knows of it. */
typedef struct Seating {
    Lobby *lobby;
    TAILQ_ENTRY(Seating) link;
    uint64_t match;
    Running *running;
    const HostedGame *game;
    const Scenario *campaign; /* If it is one. */
    const Scenario *hub; /* If it began in one. Its room, or its players' parties, may join it. */
    Room *room;          /* That it came from, while that lasts. */
    bool from_room, is_private, may_be_rated, may_be_best, was_resumed;
    bool has_no_place; /* Among the suspended matches of its lone player. */
    bool is_tutorial;  /* It is never suspended, and leaving it is no loss. */
    uint32_t delay_s;  /* For spectators. */
    uint16_t seats_count;
    Team teams[SEATS_MAX];
    AccountId accounts[SEATS_MAX]; /* The last to hold each. */
    uint64_t left_us[SEATS_MAX];
    Member *members[SEATS_MAX]; /* NULL for an AI, and for a player who left. */
    Witness *witnesses;
    AccountId *spectators; /* All who have ever watched it. */
    uint32_t witness_count, spectator_count;
} Seating;

typedef struct Invited {
    AccountId sender; /* ACCOUNT_NONE for none. */
    char name[NAME_SIZE];
    uint32_t room; /* 0 for the sender's party. */
    uint64_t until_us;
} Invited;

/*
 * An account that is connected, or has a place that is kept for it. It has at most one of a ticket,
 * a launch and a seating, and with a room, only that room's launch or seating.
 */
struct Member {
    LIST_ENTRY(Member) link;
    Lobby *lobby;
    AccountId account;
    char name[NAME_SIZE];
    Folded folded;
    bool bot, moderator;
    uint64_t muted_until_us;
    Career careers[GAMES_MAX];
    uint16_t careers_count, suspended_count, ignored_count;
    AccountId *ignored;

    /* Of its last login. With them it can take its seat back while the store is stalled. */
    PublicKey key;
    uint32_t address;
    bool is_vouched;   /* Nothing since may have shut that key or address out. */
    bool owes_refresh; /* The store could not read its account. */

    Allowance spent[HABIT_COUNT];
    Connection *connection;
    uint64_t active_us;       /* When the player last did something on purpose. */
    TAILQ_ENTRY(Member) away; /* While `away_until_us` is set. */
    uint64_t away_until_us;

    Party *party;
    Room *room;
    Ticket *ticket;
    Launch *launch;
    Seating *seating;
    Seat seat;
    bool leaving; /* Its last progress has not come yet. */
    /* A quick match asked for meanwhile. */
    bool has_wish, wish_hurried;
    QuickMatch wish;
    uint64_t
        resuming; /* The suspended match that it last asked for, unless it has thought again. */

    Invited *invitations; /* INVITATIONS_MAX of them, or NULL. */
    Speech *speech;       /* Its last lines, or NULL. */
};

struct Lobby {
    LobbyDesc desc;
    FilePath crashes; /* See blame.h. */
    LinkHost *host;
    Archive *archive;
    Runner *runner;
    Workers *chores;
    uint32_t chores_mib;
    uint64_t now_us, received_us, sweep_us;
    uint64_t last_match, endings;
    uint64_t recovered, set_aside; /* Matches, at the start. */
    uint32_t players, bots, room_count, last_room;
    uint32_t last_revision; /* Of all rooms, so that agreement to one never fits another. */
    uint32_t edits_owed;    /* It outlives lobby_destroy() while the store has any. */
    bool stopping, draining, owes_refreshes;
    struct Operating *operating; /* One allocation, or NULL. It is operating.c's own. */
    ScenarioOffers offers;
    Allowance lobby_chat;
    TAILQ_HEAD(, Connection) connections, newcomers, spectators;
    TAILQ_HEAD(, Member) away; /* Soonest first. */
    TAILQ_HEAD(, Room) rooms;  /* Newest first, like the seatings. */
    TAILQ_HEAD(, Seating) seatings;
    TAILQ_HEAD(, Format) formats;
    TAILQ_HEAD(, Launch) launches;
    LIST_HEAD(MemberList, Member) members[MEMBER_BUCKETS];
    /* Of the last member to go from each bucket, so that connecting again renews nothing. */
    struct Habits {
        AccountId account;
        Allowance spent[HABIT_COUNT];
    } habits[MEMBER_BUCKETS];
    uint64_t bucket_key;
    Allowance new_accounts[ADDRESS_BUCKETS], guesses[ADDRESS_BUCKETS];
};

static inline uint64_t sooner(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static inline bool member_is_seated(const Member *member)
{
    return member->seating != NULL && !member->leaving;
}

/* Answers one kind of message, from a member who is connected. */
typedef void Handler(Member *member, const Message *message);

/* allowances.c */
/* Spends one, or tells the member to slow down. */
bool member_may(Member *member, Habit habit);
bool connection_may_send(Connection *connection);
bool address_may_register(const Connection *connection);
void address_registered(const Connection *connection);
/* False once the address has guessed too often. Otherwise a wrong or unchecked guess is spent. */
bool address_guess(const Connection *connection, bool right);
typedef enum Locked { LOCKED_SERVER, LOCKED_ROOM } Locked;
/* True if there is no password, or it is given. */
bool address_knows_password(const Connection *connection, const char *password, const char *given,
                            Locked locked, Error *error);

/* chores.c */
typedef struct Chore {
    Job job;
    uint32_t weight_mib;      /* Of the match that it builds. With none, it is all done at once. */
    void (*run)(void *user);  /* On another thread. */
    void (*done)(void *user); /* On the loop, even as the lobby stops. It may free the chore. */
    void *user;
} Chore;
void chores_start(Lobby *lobby);
void chore_begin(Lobby *lobby, Chore *chore);
void chores_collect(Lobby *lobby);
void chores_stop(Lobby *lobby);

/* connections.c */
LinkHandler connection_handler(Lobby *lobby);
void connection_deny(Connection *connection, Denial reason, const char *text);
void connection_closed(Connection *connection);
void connections_expire(Lobby *lobby);
/* Keeps it for a reply from the store, and returns it. */
Connection *connection_owe(Connection *connection);
/* The reply has come. False if the link has closed meanwhile: the connection may then be freed. */
bool connection_repay(Connection *connection);

/* logins.c */
void connection_log_in(Connection *connection, const Login *login);
/* Reads its account again, and sends it any result that it has not seen, then its welcome. */
void member_refresh(const Member *member);

/* members.c */
Member *member_create(Lobby *lobby, AccountId account);
Member *member_find(Lobby *lobby, AccountId account);
/* Among those who are connected, in any letter case. */
Member *member_find_named(const Lobby *lobby, const char *name);
void member_connect(Member *member, Connection *connection);
void member_disconnect(Member *member);
/* Call it when the member has lost something. It is freed, or awaited, if it is not connected. */
void member_release(Member *member);
/* Ends its connection, and takes it out of everything. */
void member_expel(Member *member, Denial reason, const char *text);
void members_expire(Lobby *lobby, uint64_t now_us);
/* The store cannot read its account now. It is refreshed once that works. */
void member_owe_refresh(Member *member);
void members_refresh_owed(Lobby *lobby);
/* These do nothing while it is not connected. member_refuse() returns false. */
void member_tell(const Member *member, MessageKind kind, const void *body);
bool member_refuse(const Member *member, Denial reason, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void member_notify(const Member *member, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
Player member_as_player(const Member *member, const HostedGame *game);
Whereabouts member_whereabouts(const Member *member);

/* queue.c */
void queue_join(Member *member, const QuickMatch *wish);
void queue_hurry(Member *member);
/* Takes it, and its party, out of the queue or a launch. All but `quiet` are told. */
void queue_leave(Member *member, const Member *quiet);
uint64_t queue_update(Lobby *lobby);

/* launches.c */
typedef struct LaunchDesc {
    const HostedGame *game;
    const MatchSetup *setup; /* With every seat an AI. */
    Member *members[SEATS_MAX];
    Room *room;
    bool is_private;
    bool joins;      /* Its one member takes a seat in a running campaign or hub, if any. */
    Match *restored; /* In place of a new match. The launch takes it. */
    bool discards;   /* That one, as a loss. */
} LaunchDesc;
/* Reads the members' profiles, and then starts their match. */
void launch_begin(Lobby *lobby, const LaunchDesc *desc);
/* The AI gets its seat. A room's launch is called off. */
void launch_leave(Member *member);
/* Does nothing unless the member is in a room's launch. */
void launch_call_off(Member *member);
void launches_update(Lobby *lobby);
/* If not, each tells the asker why. The first asks only about memory. */
bool lobby_can_bear(const Lobby *lobby, const Member *asker, uint32_t weight_mib, Denial denial);
bool lobby_has_room_for(const Lobby *lobby, const Member *asker, const HostedGame *game,
                        const MatchSetup *setup);

/* seatings.c */
/* Takes the match, in which the launch's members have their seats. */
void seating_start(Lobby *lobby, Match *match, const LaunchDesc *launch);
Seating *seating_find(const Lobby *lobby, uint64_t match);
void seating_add_witness(Seating *seating, const Member *member, bool played);
/* One who played stays a witness. */
void seating_drop_witness(Seating *seating, AccountId account);
const Witness *seating_witness(const Seating *seating, AccountId account);
bool seating_is_open_to(const Seating *seating, AccountId account);
/* Takes an erased account's name out of the checkpoints. */
void seatings_forget(Lobby *lobby, AccountId account);
/* The seated member that last logged in with this key and address, and is still vouched for. */
Member *seatings_find_holder(const Lobby *lobby, const PublicKey *key, uint32_t address);
/* Keys or bans have changed, so only the store can admit those who are not connected. */
void seatings_doubt_absentees(Lobby *lobby);
typedef struct Vacancy {
    Seating *seating; /* NULL if there is none. */
    Seat seat;
} Vacancy;
Vacancy seating_find_vacancy(const Member *member, const Scenario *scenario);
/* The running match that began in that hub, of the member's room or else its party; or NULL. */
Seating *seating_of_company(const Member *member, const Scenario *hub);
/* False if the match cannot take it just now. */
bool seating_join(Vacancy vacancy, Member *member, const SeatSetup *holder, const Profile *profile);
void seating_seat(Member *member);
/* It may free the member, if that is not connected. */
void seating_leave(Member *member, bool meant_the_queue);
/* The turn that a match has come to, or 0 if its game has none. */
uint8_t seating_turn(const Seating *seating, const MatchReport *report);
/* Fills in what follows from its running match. */
void seating_describe(Seating *seating);
/* Stores it as no contest, with no seats: for a match that cannot be brought back. */
void seating_void(const Seating *seating, const char *game);
/* Frees it, and sends its players back. */
void seating_close(void *tag);
void seating_progress(void *tag, Seat seat, const Profile *profile, bool left);
void seating_ended(void *tag, const MatchResult *result, const Profile *const *profiles);

/* recovery.c */
bool lobby_recover(Lobby *lobby, Error *error);
void seating_checkpoint(void *tag, Blob head, Bytes world);

/* suspensions.c */
Handler on_suspend, on_resume;
/* As a match starts: notes whether there is a place to suspend it to, and warns if that matters. */
void seating_reserve_place(Seating *seating, const Member *member);
bool seating_has_place(void *tag);
void seating_suspended(void *tag, const MatchReport *report, Blob head, Bytes world);

/* rooms.c and room_seats.c */
Handler on_room_create, on_room_join, on_room_leave, on_room_kick;
Handler on_room_plan, on_room_seat, on_room_move, on_room_ready, on_room_start;
void room_accept(Member *guest, uint32_t room, AccountId sender);
void room_leave(Member *member);
/* Its link has gone or come back, or its account has changed. */
void room_note_member(Member *member);
/* NULL when its match is over. */
void room_set_seating(Room *room, Seating *seating);
bool room_has_kicked(const Room *room, AccountId account);
void rooms_pass_on_idle_hosts(Lobby *lobby);

/* parties.c */
Handler on_party_drop, on_invitation, on_invitation_reply;
void party_leave(Member *member);
void party_announce(const Party *party);

/* chat.c */
Handler on_chat, on_ping;
/* Whether anything that `from` says may reach `to`. */
bool member_reaches(const Member *from, const Member *to);
void lobby_notify(Lobby *lobby, const char *text);
/* A notice with a sender, which tells a client to leave the words as they are. */
void member_quote_operator(const Member *member, const char *text);
/* False, with a refusal, if it is muted or too fast. */
bool member_may_speak(Member *member, Habit habit);
void member_quote(const Member *member, AccountId reporter, Edit *report);

/* moderation.c */
Handler on_ignore, on_moderation;

/* questions.c */
Handler on_question;
void lobby_describe(void *lobby, ServerFacts *facts);

/* spectators.c */
Handler on_record_request, on_record_ack;
void connection_stop_feed(Connection *connection);
/* Whether it has watched the match at any time, and has no seat in it. */
bool member_is_spectator_of(const Member *member, const Seating *seating);
/* The match that it is watching now, or 0. */
uint64_t member_watching(const Member *member);
