/* Ed25519 keys: a player or a server is its key. */
#pragma once

#include <stdint.h>

#include "proto/error.h"

typedef struct PublicKey {
    uint8_t bytes[32];
} PublicKey;

typedef struct Fingerprint {
    char text[64]; /* "SHA256:" and base64, as SSH writes them. */
} Fingerprint;

typedef struct Identity Identity;

/*
 * Loads the key at `path`. If there is no such file it makes one: atomically, with mode 0600, and
 * with the folders above it. A file that cannot be read is an error and is never replaced.
 */
Identity *identity_open(const char *path, Error *error);
/* A key that is stored nowhere. */
Identity *identity_generate(void);
void identity_destroy(Identity *identity);

const PublicKey *identity_public_key(const Identity *identity);
Fingerprint key_fingerprint(const PublicKey *key);
