/* How the lobby puts ratings, matches, times and sizes into words. */
#pragma once

#include "client/ui/text.h"
#include "common/games/game.h"
#include "proto/lobby_messages.h"

#define DOT " · "
#define NO_LINK _("The connection is down for the moment. Try again when it is back.")

/* False for a game that this client lacks. */
bool is_cooperative(const char *game);

/* "27.6 ± 8.1", or "Unrated" for one that no match has moved. */
Phrase words_rating(Rating rating);
/* "+1.2", from thousandths. */
Phrase words_change(double change);
/* "Level 3 · 27.6 ± 8.1". */
Phrase words_standing(uint16_t level, Rating rating);
/* "won 2 of 5", or the experience of one who has only been in a hub. */
Phrase words_record(const Career *career);
/* "Duel", "2v2", "3 teams of 2", "Free-for-all of 5". No teams is 0. */
Phrase words_format(uint8_t seats, uint8_t teams);
/* A game that this client lacks goes by its id, and so does a scenario that is not on offer. */
Phrase words_game(const char *game);
Phrase words_scenario(const ScenarioOffers *offers, const char *game, const char *scenario);
/* "Arena · 2v2", or "Arena · Land Rush". */
Phrase words_battle(const ScenarioOffers *offers, const char *game, const char *scenario,
                    uint8_t seats, uint8_t teams);
/* "30 min", or in a game of turns "20 turns". The offer may be NULL. */
Phrase words_length(const ScenarioOffer *offer, uint16_t minutes);
/* How far a match has come: "9:05", or with a turn "turn 7". */
Phrase words_progress(uint32_t seconds, uint8_t turn);
/* How long a match was: "9:05", or "7 turns". */
Phrase words_duration(uint32_t seconds, uint8_t turn);
/* "9:05 of 30 min", or "turn 7 of 20". */
Phrase words_progress_of(const ScenarioOffer *offer, uint16_t minutes, uint32_t seconds,
                         uint8_t turn);
/* "1:30 a turn", or "No turn clock". */
Phrase words_turn_clock(uint16_t turn_s);
/* "Carthage, turn 7 of 20", or "9:05 of 30 min". */
Phrase words_suspended(const ScenarioOffers *offers, const Suspended *match);
/* "5 min ago", or after a day the date. Both are Unix times. */
Phrase words_when(uint64_t time, uint64_t now);
Phrase words_date(uint64_t time);
Phrase words_bytes(uint64_t bytes);
/* Appends an item to a list in which items are parted by commas. */
void words_list(Phrase *list, const char *item);

/* Each is NULL if there is none. */
const ScenarioOffer *offer_among(const ScenarioOffers *offers, const char *game,
                                 const char *scenario);
const ScenarioOffer *hub_among(const ScenarioOffers *offers, const char *game); /* The first. */
const Best *best_among(const Bests *bests, const char *game, const char *scenario, Team side);
/* For side_ink(). The offer may be NULL. */
uint32_t offer_paint(const ScenarioOffer *offer, Team team);
/* That of a newcomer, if the list has none for the game. */
Career career_among(const Career *careers, uint16_t count, const Game *game);
