/* A game's rules as they travel to clients: MessagePack inside zstd. */
#pragma once

#include "common/games/game.h"

/* Free the bytes. They are NULL if the rules are too large for a message. */
Blob rules_parcel_wrap(const Game *game, const Rules *rules, Error *error);

/* Whether they agree with themselves, as the server asks of those that it loads. */
bool rules_are_sound(const Game *game, const Rules *rules, Error *error);

/* Checks them as the server does when it loads them. Free the result. */
Rules *rules_parcel_open(const Game *game, Blob parcel, Error *error);
