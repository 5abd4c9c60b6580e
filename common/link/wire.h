/* The numbers that both ends of a link must agree on. docs/link.md is the specification. */
#pragma once

#include <enet/enet.h>

#include "common/link/link.h"
#include "common/link/seal.h"

typedef enum Channel {
    CHANNEL_RELIABLE, /* TLS records, then sealed pieces. */
    CHANNEL_UNRELIABLE,
    CHANNEL_SIGNAL,
    CHANNEL_COUNT,
} Channel;

/* The first byte of a sealed piece on CHANNEL_RELIABLE. */
typedef enum Piece {
    PIECE_MORE,
    PIECE_LAST,
    PIECE_CLOSE,
    PIECE_REFUSE,
} Piece;

/* The only byte of a message on CHANNEL_SIGNAL. */
typedef enum Signal {
    SIGNAL_PROBE,
    SIGNAL_ANSWER,
    SIGNAL_ABORT,
} Signal;

enum {
    /* The longest packet that ENet does not fragment. */
    PACKET_MAX_BYTES =
        LINK_DATAGRAM_MAX_BYTES - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment),
    PIECE_MAX_BYTES = PACKET_MAX_BYTES - 1 - SEAL_TAG_BYTES,
    /* How far a reliable packet may run ahead of the oldest one that is still missing. */
    WINDOW_PACKETS = 64,
    THROTTLE_INTERVAL_MS = 5000,
    THROTTLE_ACCELERATION = 32,
    THROTTLE_DECELERATION = 0,
};

_Static_assert(LINK_UNRELIABLE_MAX_BYTES + SEAL_NUMBER_BYTES + SEAL_TAG_BYTES <= PACKET_MAX_BYTES,
               "ENet would make a longer unreliable message reliable");

typedef enum GreetingKind {
    GREETING_REQUEST,
    GREETING_COOKIE,
    GREETING_FULL,
} GreetingKind;

/* To ENet this start would mean "compressed", which a link's datagrams never are. */
#define GREETING_MAGIC "\xFF\xFFmust1"

/* The datagram exchanged outside ENet. An answer is exactly as long as a request. */
typedef struct Greeting {
    uint8_t magic[sizeof GREETING_MAGIC - 1];
    uint8_t kind;
    uint8_t nonce[8];
    uint32_t cookie; /* Big-endian. */
} Greeting;

_Static_assert(sizeof(Greeting) == 20, "a greeting has no padding");
