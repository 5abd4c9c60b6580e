/* Bans of accounts and of address ranges. */
#pragma once

#include "server/store/address_range.h"
#include "server/store/lists.h"
#include "server/store/request.h"

enum { BANS_MAX = 10000, BAN_PREFIX_MIN_BITS = 8 };

/* An account, or with ACCOUNT_NONE the range. */
typedef struct Banned {
    AccountId account;
    AddressRange range;
} Banned;

/* In place of any earlier ban of the same. */
bool ban_add(Database *database, Banned banned, int64_t until, const char *reason, Error *error);
/* False if there was none. */
bool ban_lift(Database *database, Banned banned);

/* Whether no ban holds. The error tells the player for how long one does, and why. */
bool ban_spares_account(Database *database, AccountId account, Error *error);
bool ban_spares_address(Database *database, uint32_t address, Error *error);

/* Fills the page whose number `bans` has. */
void bans_list(Database *database, Bans *bans);
