/* `muster-sim verify`: whether a replay shows what its journal leads to. */
#pragma once

#include "server/games/rulebook.h"

/* Prints what it found. False if the replay differs, or cannot be verified. */
bool sim_verify(const Rulebook *book, const char *path, bool as_json, Error *error);
