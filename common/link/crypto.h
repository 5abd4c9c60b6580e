/* Secure random bytes, and what the link's own files share about OpenSSL. */
#pragma once

#include <openssl/evp.h>

#include "common/link/identity.h"

/* Aborts unless `succeeded`. For calls that fail only without memory or a working OpenSSL. */
void crypto_require(bool succeeded);
void crypto_random(void *bytes, size_t size);

/* Takes over an Ed25519 key pair. */
Identity *identity_adopt(EVP_PKEY *pair);
EVP_PKEY *identity_pair(const Identity *identity);
/* False if `key` is NULL or not Ed25519. */
bool public_key_of(const EVP_PKEY *key, PublicKey *public_key);
