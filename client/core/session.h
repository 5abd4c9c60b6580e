/*
 * A player's stay on one server: connecting, the queue, a match and its result. When the link is
 * lost it connects again by itself, and carries on where it was.
 */
#pragma once

#include "client/core/play.h"
#include "common/link/link.h"

typedef struct Session Session;

typedef enum SessionState {
    SESSION_CONNECTING, /* For the first time. */
    SESSION_LOBBY,
    SESSION_QUEUED,
    SESSION_PLAYING,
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
} SessionFailure;

typedef struct SessionDesc {
    struct sockaddr_in address;
    const char *server;       /* As the player wrote it, with the port: the name of its pin. */
    const char *pins_path;    /* NULL trusts any key, for a server that this client started. */
    const Identity *identity; /* Must outlive the session. The texts are copied. */
    const char *name;
} SessionDesc;

typedef struct SessionStatus {
    SessionState state;
    bool reconnecting; /* The state is the one that it will return to. */
    SessionFailure failure;
    /* For the player: why it failed, or in the lobby why the last match could not start. */
    Error message;
    Welcome welcome;       /* From SESSION_LOBBY on. */
    ScenarioOffers offers; /* Likewise. */
    QueueStatus queue;     /* In SESSION_QUEUED; `seats` is 0 until the server has answered. */
    MatchResult result;    /* In SESSION_RESULT. */
    uint64_t plays;        /* Changes whenever session_play() is a new one. */
    uint32_t round_trip_ms;
    uint64_t bytes_in;
    uint32_t rejoins, rejoin_ms_max;
} SessionStatus;

Session *session_create(const SessionDesc *desc, uint64_t now_us);
/* Keeps any seat: the AI holds it until the player is back. */
void session_destroy(Session *session);

/* Receives and sends. Call it for every drawn frame, and at least every LINK_UPDATE_MS. */
void session_update(Session *session, uint64_t now_us);

const SessionStatus *session_status(const Session *session);
/* In SESSION_PLAYING, else NULL. It stays the same across a reconnection. */
Play *session_play(Session *session);
/* To wait on. It changes with each attempt to connect, and is -1 between them. */
int session_socket(const Session *session);

/* In SESSION_LOBBY. */
void session_queue(Session *session, const QuickMatch *wish);
/* In SESSION_QUEUED: AI players take the empty seats at once. */
void session_start_now(Session *session);
/* Back to the lobby: out of the queue, out of the match for good, or on from the result. */
void session_leave(Session *session);
void session_pause(Session *session, bool paused);
