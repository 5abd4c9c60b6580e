/* What the operator lets in and lets start, for the files of this folder. operating.c has it. */
#pragma once

#include "proto/translatable.h"
#include "server/lobby/state.h"
#include "server/ops/status.h"

#define DRAINING_TEXT                                                                              \
    N_("The server is about to go down for maintenance, and starts no new matches.")

/* Whether the allow list is empty, or has the connection's address or the account's `name`. */
bool policy_allows(const Connection *connection, const char *name);
/* Whether the setup's game and scenario are on. The error is in words for a player. */
bool policy_hosts(const Lobby *lobby, const MatchSetup *setup, Error *error);

/* The scenarios that are on. */
void policy_tell_offers(const Member *member);
/* The message of the day, and whether the server drains. */
void policy_tell_news(const Member *member);

void policy_count_login(const Member *member);
void policy_count_refusal(Lobby *lobby, LoginRefusal refusal);
