/* Valve's A2S queries and their answers, as bytes. docs/link.md has the layouts. */
#pragma once

#include "common/link/link.h"

/* Each is the letter of its request. */
typedef enum A2sKind { A2S_INFO = 'T', A2S_PLAYERS = 'U', A2S_RULES = 'V' } A2sKind;

#define A2S_NO_CHALLENGE UINT32_MAX

typedef struct A2sRequest {
    A2sKind kind;
    uint32_t challenge;
} A2sRequest;

typedef struct A2sPacket {
    size_t size;
    uint8_t bytes[LINK_DATAGRAM_MAX_BYTES];
} A2sPacket;

A2sPacket a2s_request(A2sRequest request);
/* Whatever it accepts is at least as long as a challenge. */
bool a2s_read_request(Blob datagram, A2sRequest *request);

A2sPacket a2s_challenge(uint32_t challenge);
bool a2s_read_challenge(Blob datagram, uint32_t *challenge);

/* Players who do not fit the one datagram are left out. */
A2sPacket a2s_answer(A2sKind kind, const ServerFacts *facts);
/* Takes only a Muster server's answer, and lists no players. Its texts are safe to show. */
bool a2s_read_info(Blob datagram, ServerFacts *facts);
