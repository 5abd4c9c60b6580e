/* What players, moderators and the operator do to accounts. */
#pragma once

#include "server/store/store.h"

#define FORGOTTEN_NAME "(forgotten)"

typedef enum EditKind {
    /* By any player. */
    EDIT_IGNORE,
    EDIT_UNIGNORE,
    EDIT_REPORT,
    /* By a moderator, on anyone who is not one, or by the operator. The store checks that. */
    EDIT_MUTE,
    EDIT_UNMUTE,
    EDIT_KICK, /* It stores nothing, and only finds the account. */
    EDIT_BAN,  /* The operator may name an address range, such as 192.0.2.0/24. */
    EDIT_UNBAN,
    /* By the operator. */
    EDIT_PROMOTE,
    EDIT_DEMOTE,
    EDIT_RENAME,
    EDIT_REKEY, /* Drops the account's keys, and makes a link code. */
    EDIT_FORGET,
    EDIT_KIND_COUNT,
} EditKind;

typedef struct Edit {
    EditKind kind;
    AccountId by;             /* ACCOUNT_NONE for the operator. */
    char name[4 * NAME_SIZE]; /* As typed. */
    uint32_t minutes;         /* Of a mute or a ban. 0 is for good. */
    char text[4 * NAME_SIZE]; /* A reason, or the new name. */
    /* For a report. */
    char lines[REPORT_LINES_MAX][CHAT_SIZE];
    uint16_t lines_count;
} Edit;

/* A match whose replay has a forgotten player's name. */
typedef struct Appearance {
    uint64_t match;
    char name[NAME_SIZE];
} Appearance;

typedef struct Edited {
    const Edit *edit;
    AccountId account;                    /* ACCOUNT_NONE for an address range. */
    char name[NAME_SIZE];                 /* As the account has it now, or the range. */
    uint32_t first_address, last_address; /* Of a range, in host order. */
    LinkCode code;                        /* For a rekey. */
    const Appearance *appearances;        /* For a forget; its suspended matches too. */
    uint32_t appearance_count;
} Edited;

/* Exactly one of `edited` and `error` is NULL. */
typedef void StoreEditDone(void *user, const Edited *edited, const Error *error);
void store_edit(Store *store, const Edit *edit, StoreEditDone *done, void *user);
