/*
 * The database. One thread owns SQLite, so no call here waits for the disk.
 *
 * Requests run in the order that they were made. Arguments are copied. Each reply is a callback
 * from store_poll(), on the caller's thread, and what it is given lasts until it returns.
 *
 * A write that fails (a lock, a full disk) waits and is tried again. Reads made behind it fail at
 * once, as they would be stale.
 */
#pragma once

#include "common/link/identity.h"
#include "proto/messages.h"

typedef struct Store Store;

typedef int64_t AccountId;
enum { ACCOUNT_NONE = 0 };

typedef struct StoreDesc {
    const char *path;
    /* Called on the store's thread when store_poll() has something to do. May be NULL. */
    void (*wake)(void *user);
    void *user;
    /* Gets a line for the log, on any thread; log_warning() fits. May be NULL. */
    void (*warn)(const char *format, ...) __attribute__((format(printf, 1, 2)));
} StoreDesc;

/* Opens and migrates. A database that is corrupt, or from a newer release, is left untouched. */
Store *store_open(const StoreDesc *desc, Error *error);
/*
 * Finishes the requests that were made, and delivers their replies. Writes that keep failing get
 * two more seconds; then their replies are delivered all the same, and it returns false.
 */
bool store_close(Store *store);
void store_poll(Store *store);
/* Blocks until every request made so far has been tried, then polls. For stopping and tests. */
void store_settle(Store *store);
/* Whether writes are waiting to be tried again. */
bool store_is_stalled(Store *store);

/* The highest match id that had been stored when the store opened. */
uint64_t store_last_match(const Store *store);

typedef enum LoginStatus {
    LOGIN_OK,
    LOGIN_BAD_NAME, /* Taken or not allowed. */
    LOGIN_UNKNOWN,  /* A new key, and `may_create` was false. */
    LOGIN_FAILED,
} LoginStatus;

typedef struct Account {
    AccountId id;
    bool created; /* By this login. */
    char name[NAME_SIZE];
    Career careers[GAMES_MAX];
    uint16_t careers_count;
    const MatchResult *unseen; /* The newest result that the player has not seen, or NULL. */
} Account;

/* `account` is NULL, and `error` is in words for the player, unless the status is LOGIN_OK. */
typedef void StoreLoginDone(void *user, LoginStatus status, const Account *account,
                            const Error *error);
/* Finds the key's account, or makes one called `name`. */
void store_login(Store *store, const PublicKey *key, const char *name, bool may_create,
                 StoreLoginDone *done, void *user);

/* A player who is new to the game gets level 1 and nothing else. NULL if it cannot be read. */
typedef void StoreProfileDone(void *user, const Profile *profile);
void store_load_profile(Store *store, AccountId account, const char *game, StoreProfileDone *done,
                        void *user);

/* Replaces the stored profile, so it is safe to say twice. */
void store_save_profile(Store *store, AccountId account, const char *game, const Profile *profile);

/*
 * Keeps a piece of a running match's journal until its result is stored, or the store is next
 * opened. It is safe to say twice.
 */
void store_append_journal(Store *store, uint64_t match, uint32_t number, Blob piece);

typedef struct SeatRecord {
    AccountId account;      /* ACCOUNT_NONE for an AI. */
    const Profile *profile; /* NULL if the player left early: theirs is saved, and not told. */
} SeatRecord;

typedef void StoreDone(void *user);
/*
 * Commits a result, its players' profiles and their counts in one transaction, exactly once for
 * each match id. `seats` follows `result->seats`. OUTCOME_NONE does not count as played.
 */
void store_finish_match(Store *store, const MatchResult *result, const SeatRecord *seats,
                        StoreDone *done, void *user);

/* Marks that result, and the account's older ones, as seen. */
void store_result_seen(Store *store, AccountId account, uint64_t match);

typedef struct Standing {
    char name[NAME_SIZE];
    Career careers[GAMES_MAX];
    double ratings[GAMES_MAX];
    uint16_t careers_count;
} Standing;

/* Exactly one of `standing` and `error` is NULL. */
typedef void StoreStandingDone(void *user, const Standing *standing, const Error *error);
/* Finds the account called `name`, or one that looks like it. */
void store_load_standing(Store *store, const char *name, StoreStandingDone *done, void *user);
