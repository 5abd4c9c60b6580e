/* Ratings in the database, and the leaderboards that they make. */
#pragma once

#include "server/store/rating.h"
#include "server/store/request.h"

Skill leaders_read_skill(Database *database, AccountId account, const char *game);
/* Counts one more rated match, for an account that has progress in the game. */
void leaders_write_skill(Database *database, AccountId account, const char *game, Skill skill);
/* Marks the account as a bot's, and moves it to the bots' tables. */
void leaders_mark_bot(Database *database, AccountId account);

/* Fills the page whose number and table `leaders` has. Of equals, the older account leads. */
void leaders_list(Database *database, AccountId asker, const char *game, Leaders *leaders);
