/* Reading finished matches back. */
#pragma once

#include "server/store/request.h"

/* A history goes back this many matches, which bounds the work for any page. */
enum { HISTORY_DEPTH = 2000 };

/* The newest result that the account has not seen. False if none, or if it cannot be read. */
bool history_read_unseen(Database *database, AccountId account, MatchResult *result);

/* Fills the page whose number `list` has: the matches of `player`, or with none everybody's. */
void history_list(Database *database, AccountId asker, AccountId player, MatchList *list);

/* Whether the match has ended, and is public or the asker's own. */
bool history_is_open_to(Database *database, AccountId asker, uint64_t match);
