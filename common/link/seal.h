/* AES-128-GCM for one direction of one channel. */
#pragma once

#include <openssl/types.h>

#include "proto/field.h"

enum {
    SEAL_TAG_BYTES = 16,
    SEAL_NUMBER_BYTES = 2,
    SEAL_WINDOW_MESSAGES = 256,
};

typedef struct SealKey {
    uint8_t key[16];
    uint8_t salt[12];
} SealKey;

typedef struct Seal {
    SealKey secret;
    uint64_t next; /* One more than the highest number sealed or opened. */
    uint64_t seen[SEAL_WINDOW_MESSAGES / 64]; /* A ring of the numbers just below `next`. */
} Seal;

/* Working space that any number of seals share. A keyed one for each would cost 1 KB apiece. */
EVP_CIPHER_CTX *seal_cipher_create(void);

/*
 * For a channel that keeps order, where both ends count. Sealing writes SEAL_TAG_BYTES more than it
 * reads, and may work in place. Opening works in place, and changes the seal only if it succeeds.
 */
void seal_ordered(Seal *seal, EVP_CIPHER_CTX *cipher, Blob plain, uint8_t *sealed);
bool seal_open_ordered(Seal *seal, EVP_CIPHER_CTX *cipher, uint8_t *sealed, size_t size,
                       Blob *plain);

/* The same for a channel that does not: SEAL_NUMBER_BYTES go first, and no message opens twice. */
void seal_numbered(Seal *seal, EVP_CIPHER_CTX *cipher, Blob plain, uint8_t *sealed);
bool seal_open_numbered(Seal *seal, EVP_CIPHER_CTX *cipher, uint8_t *sealed, size_t size,
                        Blob *plain);
