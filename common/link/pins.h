/* The servers that a player has met: a text file of `HOST:PORT FINGERPRINT` lines. */
#pragma once

#include "common/link/identity.h"

/*
 * Trusts a key on first use, and records it. Returns false if `server` had another key, with an
 * error that says how to accept the new one, or if the file cannot be read or written.
 */
bool pins_check(const char *path, const char *server, const PublicKey *key, Error *error);

/* The fingerprint that is recorded for `server`. Empty if there is none, or no telling. */
Fingerprint pins_recall(const char *path, const char *server);
/* For a new key that the player has accepted. Every other line stays as it is. */
bool pins_replace(const char *path, const char *server, const Fingerprint *key, Error *error);
