/* One-time codes that join a key to an account. Only their hashes are stored. */
#pragma once

#include "server/store/request.h"

enum { LINK_MINUTES = 10, REKEY_MINUTES = 24 * 60, ACCOUNT_KEYS_MAX = 16 };

/* Whether the account can have one more key. */
bool link_has_room(Database *database, AccountId account, Error *error);

/* In place of any other code of the account's. */
LinkCode link_code_make(Database *database, AccountId account, uint32_t minutes);
/* The account whose live code this is. */
AccountId link_code_find(Database *database, const char *typed);
void link_code_spend(Database *database, AccountId account);
