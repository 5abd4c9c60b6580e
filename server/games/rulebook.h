/* The server's table of games, each with its rules loaded. */
#pragma once

#include <stdio.h>

#include "server/sim/game.h"

typedef struct HostedGame {
    const SimGame *sim;
    Rules *rules;
    Blob parcel; /* The rules as clients get them. */
} HostedGame;

static inline bool setup_has_sides(const HostedGame *game, const MatchSetup *setup)
{
    return scenario_has_sides(rules_find_scenario(game->rules, setup->scenario));
}

typedef struct Rulebook {
    HostedGame games[GAMES_MAX];
    uint32_t count;
} Rulebook;

/*
 * Loads the built-in rules, and over them those in `folder`/GAME/, unless `folder` is NULL or
 * empty. Writes a line to `faults` for each fault. After a failure there is nothing to release.
 */
bool rulebook_load(Rulebook *book, const char *folder, FILE *faults);
/* The same, but a game that the mod leaves alone is copied from `built_in`, and not read again. */
bool rulebook_load_over(Rulebook *book, const Rulebook *built_in, const char *folder, FILE *faults);
void rulebook_release(Rulebook *book);

/* The game under the rules of a parcel, which is copied: for a match that began with them. */
HostedGame *hosted_game_create(const SimGame *sim, Blob parcel, Error *error);
void hosted_game_destroy(HostedGame *game);

/* The error lists the games. */
const HostedGame *rulebook_find(const Rulebook *book, const char *name, Error *error);

/* Writes the built-in rules to `folder`/GAME/. It replaces no file. */
bool rulebook_export(const char *folder, Error *error);
