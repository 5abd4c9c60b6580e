/* Mutual TLS 1.3 in memory. It proves each end's key, and yields the keys that seal messages. */
#pragma once

#include "common/link/wire.h"

enum { HANDSHAKE_MAX_BYTES = 4096 }; /* From the other end. An honest one sends under 700. */

typedef enum LinkRole { ROLE_CLIENT, ROLE_SERVER, LINK_ROLE_COUNT } LinkRole;

typedef enum HandshakeStatus {
    HANDSHAKE_WAITING,
    HANDSHAKE_DONE,
    HANDSHAKE_FAILED,
} HandshakeStatus;

typedef struct HandshakeResult {
    PublicKey peer_key;
    SealKey keys[LINK_ROLE_COUNT][CHANNEL_COUNT]; /* By who sends. */
} HandshakeResult;

/* What one identity's handshakes share. Each of them holds its own reference. */
SSL_CTX *handshake_context_create(const Identity *identity);
SSL *handshake_create(SSL_CTX *context, LinkRole role);

/* Takes bytes from the other end; a client starts with none. Fills `result` when it is done. */
HandshakeStatus handshake_advance(SSL *tls, Blob input, HandshakeResult *result);
/* Moves out bytes for the other end, and returns how many. */
size_t handshake_output(SSL *tls, uint8_t *bytes, size_t capacity);
