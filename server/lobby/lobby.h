/*
 * The server as players meet it: connections, accounts, chat, rooms, the quick-match queue and the
 * matches that they start. Time is an argument, so a test can run a whole server on a simulated
 * clock.
 */
#pragma once

#include "server/ops/settings.h"
#include "server/runner/runner.h"
#include "server/store/edits.h"

/* What the pointers point to must outlive the lobby. */
typedef struct LobbyDesc {
    const Settings *settings;
    const Rulebook *rulebook;
    const Identity *identity;
    Store *store;
    const char *replays; /* The folder. */
    struct sockaddr_in address;
    uint32_t threads;
    /* Called on another thread when lobby_update() has something to do. May be NULL. */
    void (*wake)(void *user);
    void *wake_user;
    /* Gives each match its seed. */
    uint64_t (*draw_seed)(void *user);
    void *seed_user;
} LobbyDesc;

typedef struct Lobby Lobby;

/* Recovers the matches that were running. */
Lobby *lobby_create(const LobbyDesc *desc, uint64_t now_us, Error *error);
/* Running matches are stored for the next start, or end as no contest: see the settings. */
void lobby_destroy(Lobby *lobby);

/* Reads the socket. Follow it with lobby_update(). */
void lobby_receive(Lobby *lobby, uint64_t now_us);
/* Does what is due and sends. Returns when both must next be called, or UINT64_MAX if idle. */
uint64_t lobby_update(Lobby *lobby, uint64_t now_us);
/* Blocks until the store and the archive have done what they were given. For tests. */
void lobby_settle(Lobby *lobby);

const LinkHost *lobby_host(const Lobby *lobby);
const Runner *lobby_runner(const Lobby *lobby);

typedef struct OnlinePlayer {
    const char *name;
    bool bot, moderator, muted;
    Whereabouts where;
    uint64_t match; /* That it plays or watches, or 0. */
    struct sockaddr_in address;
    uint32_t round_trip_ms, connected_s;
    uint32_t score; /* In its match. */
} OnlinePlayer;

/* Everyone who is connected, in the order that they came. */
void lobby_players(const Lobby *lobby, void (*visit)(void *user, const OnlinePlayer *player),
                   void *user);
/* A notice from the operator to everyone. Returns how many it reached. */
uint32_t lobby_say(Lobby *lobby, const char *text);
/* Stores and logs an edit, and makes it hold for whoever is connected. `done` may come at once. */
void lobby_edit(Lobby *lobby, const Edit *edit, StoreEditDone *done, void *user);
