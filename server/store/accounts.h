/* The queries about accounts that many requests share. Errors are in words for a player. */
#pragma once

#include "server/store/name.h"
#include "server/store/rating.h"
#include "server/store/request.h"

/* The `until` of a mute or a ban that never ends. */
#define UNTIL_FOR_GOOD INT64_MAX

typedef int64_t NameId;
enum { NAME_NONE = 0 };

/* The account called `typed`, or one that looks like it. */
AccountId account_find(Database *database, const char *typed, Error *error);

/* Checks that `account`, which may be ACCOUNT_NONE, can take the name. */
bool account_may_take(Database *database, AccountId account, const char *typed, Name *name,
                      Error *error);
void account_take_name(Database *database, AccountId account, const Name *name);
/* Adds it to the account's names if need be. NAME_NONE if the account is gone. */
NameId account_name_id(Database *database, AccountId account, const char *text);

/* False if the account is gone. */
bool account_read_profile(Database *database, AccountId account, PlayerProfile *profile);
uint32_t account_muted_for_s(Database *database, AccountId account);

/* What career_in() reads, from the row's first column on. */
#define CAREER_COLUMNS "game, xp, level, played, won, rated, mu, sigma"
Career career_in(sqlite3_stmt *row);
/* From a mu and a sigma that may be null, in a row that may be NULL. */
Skill skill_in(sqlite3_stmt *row, int column);

/* Removes the account, all that is its own, and its names from results. */
void account_erase(Database *database, AccountId account);
