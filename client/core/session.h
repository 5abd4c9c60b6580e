/*
 * A player's stay on one server: connecting, the queue, a match and its result. When the link is
 * lost it connects again by itself, and carries on where it was.
 */
#pragma once

#include "client/core/download.h"
#include "client/core/foyer.h"
#include "client/core/play.h"
#include "common/link/link.h"

typedef struct Session Session;

typedef enum SessionState {
    SESSION_CONNECTING, /* For the first time. */
    SESSION_LOBBY,      /* Which includes being in a room: see the foyer. */
    SESSION_QUEUED,
    SESSION_PLAYING,
    SESSION_WATCHING,
    SESSION_RESULT,
    SESSION_FAILED, /* For good: see `failure` and `message`. */
} SessionState;

typedef enum SessionFailure {
    FAILURE_NONE,
    FAILURE_UNREACHABLE,
    FAILURE_LOST,
    FAILURE_FULL,
    FAILURE_VERSION,
    FAILURE_SERVER_KEY,
    FAILURE_NAME,
    FAILURE_REPLACED,
    FAILURE_SERVER,
    FAILURE_PASSWORD,
    FAILURE_CODE,
    FAILURE_BANNED,
    FAILURE_KICKED,
} SessionFailure;

typedef struct SessionDesc {
    struct sockaddr_in address;
    const char *server;       /* As the player wrote it, with the port. */
    const Identity *identity; /* Must outlive the session. The texts are copied. */
    const char *name;
    const char *password, *link_code; /* Either may be NULL. */
    bool bot;
    /* Judges the server's key on each connection, before anything is said. NULL trusts any. */
    bool (*trusts)(void *user, const char *server, const PublicKey *key, Error *error);
    void *user;
} SessionDesc;

typedef struct SessionStatus {
    SessionState state;
    bool reconnecting; /* The state is the one that it will return to. */
    SessionFailure failure;
    /* For the player: why it failed, or in the lobby why the last match could not start. */
    Error message;
    Welcome welcome;          /* From SESSION_LOBBY on. */
    ScenarioOffers offers;    /* Likewise. */
    QueueStatus queue;        /* In SESSION_QUEUED; `seats` is 0 until the server has answered. */
    MatchResult result;       /* In SESSION_RESULT. */
    PauseVotes votes;         /* In SESSION_PLAYING. */
    uint64_t plays;           /* Changes whenever session_play() is a new one. */
    uint32_t server_protocol; /* Once the server has said. */
    uint32_t round_trip_ms;
    LinkArrivals arrivals; /* On the latest link. */
    uint64_t bytes_in;
    uint32_t rejoins, rejoin_ms_max;
} SessionStatus;

Session *session_create(const SessionDesc *desc, uint64_t now_us);
/* Keeps any seat: the AI holds it until the player is back. */
void session_destroy(Session *session);

/* Receives and sends. Call it for every drawn frame, and at least every LINK_UPDATE_MS. */
void session_update(Session *session, uint64_t now_us);
/* Sends what the play owes now, and not with the next update. The play stays as it is. */
void session_send_input(Session *session);

const SessionStatus *session_status(const Session *session);
const Foyer *session_foyer(const Session *session);
/* In SESSION_PLAYING, else NULL. It stays the same across a reconnection. */
Play *session_play(Session *session);
/* To wait on. It changes with each attempt to connect, and is -1 between them. */
int session_socket(const Session *session);

/* In SESSION_LOBBY. Each leads to SESSION_QUEUED. */
void session_queue(Session *session, const QuickMatch *wish);
void session_resume(Session *session, uint64_t suspended_match);
/* In SESSION_QUEUED: AI players take the empty seats at once. */
void session_start_now(Session *session);
/* Back to the lobby: out of the queue, out of the match for good, or on from what it shows. */
void session_leave(Session *session);

/*
 * Any request that needs nothing more of the session: rooms, parties, chat, pings, moderation,
 * pausing, suspending and discarding. What comes of it shows in the status or the foyer, a refusal
 * too. While reconnecting it is dropped, and false is returned.
 */
bool session_send(Session *session, MessageKind kind, const void *body);

/* The answer shows in the foyer. To keep a list fresh, ask again every few seconds. */
bool session_ask(Session *session, const Question *question);

/*
 * In SESSION_LOBBY. Watching leads to SESSION_WATCHING, as being a watcher in a room does when its
 * match starts. A fetch goes on meanwhile, until another begins or a match does; match 0 stops it.
 */
void session_watch(Session *session, uint64_t match);
void session_fetch(Session *session, uint64_t match);
const Download *session_download(const Session *session);
/* The bytes that have come since the last call. They last until the next session_update(). */
Blob session_take_record(Session *session);
