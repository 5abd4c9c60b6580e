/* SHA-256, for text that the database must find but not hold. */
#pragma once

#include "proto/field.h"

typedef struct Digest {
    uint8_t bytes[32];
} Digest;

Digest digest_of(const char *text);

static inline Blob digest_blob(const Digest *digest)
{
    return (Blob){digest->bytes, sizeof digest->bytes};
}
