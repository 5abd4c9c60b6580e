/* A whole server and its clients in one thread, on loopback sockets and a simulated clock. */
#pragma once

#include "client/bot/bot.h"
#include "common/cli/folders.h"
#include "common/games/arena/arena.h"
#include "common/link/relay.h"
#include "server/lobby/operating.h"
#include "tests/match/rulebook.h"

enum { TOWN_CLIENTS_MAX = 12, TOWN_STEP_US = 2000 };

typedef struct Client {
    Identity *identity;
    Relay *relay;
    Session *session;
    Bot *bot; /* If set, it owns the session. */
    bool frozen;
} Client;

typedef struct Town {
    Rulebook *rulebook;
    Settings settings;
    char folder[64];
    Identity *identity;
    Store *store;
    Lobby *lobby;
    struct sockaddr_in address;
    uint64_t now_us, seeds;
    Client clients[TOWN_CLIENTS_MAX];
    uint32_t client_count, threads;
    bool is_stalled;
} Town;

/* cmocka fixtures. The state is a Town whose server has not started, so its settings can change. */
int town_set_up(void **state);
int town_tear_down(void **state);
#define TOWN_TEST(test) cmocka_unit_test_setup_teardown(test, town_set_up, town_tear_down)

/* While the server is stopped: the built-in rules, under a mod of one file unless it is NULL. The
 * file is Arena's unless it names its game's folder. */
void town_use_rules(Town *town, const char *file, const char *yaml);
FilePath town_database(const Town *town);
FilePath town_replays(const Town *town);

/* Starting it again keeps its address and its database. */
void town_start(Town *town);
void town_stop(Town *town);
/* Stops it, and puts back its files as they were before it knew. */
void town_crash(Town *town);
/* Whether the database's writes wait. Stopping or crashing cures it. */
void town_stall(Town *town, bool stalled);
/* Runs one statement on a connection of its own. Returns its first value, or 0. */
int64_t town_sql(const Town *town, const char *sql);
void town_assert_replay_verifies(const Town *town, uint64_t match);

/* A client with a new key. `network` may be NULL for a perfect one. */
Client *town_add(Town *town, const RelayDesc *network);
/* Ends any session that it has, and begins one. */
void town_connect(Town *town, Client *client, const char *name);
void town_connect_bot(Town *town, Client *client, const char *name, uint8_t players);
void town_connect_bot_for(Town *town, Client *client, const char *name, const QuickMatch *wish);
void town_disconnect(Client *client);
/* All its clients go for good. */
void town_dismiss(Town *town);

void town_run(Town *town, uint32_t ms);
/* Fails the test unless the condition comes to hold within so many simulated seconds. */
#define TOWN_UNTIL(town, seconds, condition)                                                       \
    for (const uint64_t until_us = (town)->now_us + (seconds)*1000000ULL; !(condition);            \
         town_run(town, TOWN_STEP_US / 1000))                                                      \
    assert_true((town)->now_us < until_us)

static inline SessionState state_of(const Client *client)
{
    return session_status(client->session)->state;
}

static inline const SessionStatus *status_of(const Client *client)
{
    return session_status(client->session);
}

/* A new client, once the server has answered its login. */
Client *town_arrive(Town *town, const char *name);
/* Asks for an Arena scenario, and waits until it plays. Returns its seat. */
Seat town_enter(Town *town, Client *client, const char *scenario);
/* Earns 20 experience, from a start that has free land round it. */
void town_capture_tiles(Town *town, Client *client);

/* Whether it is in a match and has the whole view. */
bool is_playing(const Client *client);
const MageRow *mage_of(const Client *client);
/* Connects, and starts a five-minute match at once against AI. */
void town_play_alone(Town *town, Client *client, const char *name);
/* The server's first match. Fails the test if there is none. */
MatchReport town_report(const Town *town);
Status town_status(const Town *town);
