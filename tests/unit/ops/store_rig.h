/* A store in a scratch folder, and calls to it that wait for their replies. */
#pragma once

#include <sqlite3.h>

#include "server/store/edits.h"
#include "server/store/lists.h"
#include "tests/support/contains.h"
#include "tests/unit/ops/scratch.h"

typedef struct Fixture {
    FilePath scratch, path;
    Store *store;
    uint64_t last_match;
    /* The last replies. */
    LoginStatus status;
    Error error;
    Account account;
    MatchResult unseen;
    Profile profile;
    bool has_profile;
    int finished;
    Message answer;
    Edited edited;
    Appearance appearances[8];
} Fixture;

int set_up(void **state);
int tear_down(void **state);
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

void open_store(Fixture *f);
void restart(Fixture *f);

/* Runs SQL as another program would, and returns its connection. */
sqlite3 *meddle(const Fixture *f, const char *sql);
int64_t number_from(Fixture *f, const char *sql);

StoreLoginDone on_login;
LoginStatus present(Fixture *f, Credentials credentials);
LoginStatus log_in(Fixture *f, uint8_t key, const char *name);
AccountId account_of(Fixture *f, uint8_t key, const char *name);
/* Makes accounts 1 to `count`, with those keys, called "Player 1." and so on. */
void enrol(Fixture *f, uint8_t count);
PlayerName player_name(AccountId account);

/* NULL if refused. */
const Message *ask(Fixture *f, AccountId asker, Question question);
const Message *ask_about(Fixture *f, AccountId asker, Topic topic, const char *name);

/* They return the refusal, or an empty text. */
const char *apply(Fixture *f, Edit edit);
const char *act(Fixture *f, AccountId by, EditKind kind, const char *name);
#define assert_done(call) assert_string_equal(call, "")
#define assert_refused(call, words)                                                                \
    do {                                                                                           \
        const char *refusal = (call);                                                              \
        assert_contains(refusal, words);                                                           \
    } while (0)

/* Between enrolled accounts, or with ACCOUNT_NONE an AI. */
typedef struct Duel {
    AccountId winner, loser, watcher;
    bool is_private, is_unrated;
} Duel;

/* These do not wait. */
void play(Fixture *f, Duel duel);
void suspend(Fixture *f, AccountId account, uint64_t match, const char *saved);
