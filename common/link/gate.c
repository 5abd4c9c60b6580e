/* Stateless cookies, and the rate of handshakes from one address. */
#include "common/link/gate.h"

#include <openssl/hmac.h>
#include <string.h>

#include "common/link/crypto.h"
#include "proto/memory.h"

enum { BUCKET_COUNT = 4096 };

struct Gate {
    uint8_t secret[32];
    uint64_t handshake_cost_us;
    /* When each bucket's handshakes are paid off. Addresses that share a bucket share its rate. */
    uint64_t paid_us[BUCKET_COUNT];
};

Gate *gate_create(uint32_t peers_per_address)
{
    Gate *gate = memory_zeroed(1, sizeof *gate);
    crypto_random(gate->secret, sizeof gate->secret);
    if (peers_per_address > 0)
        gate->handshake_cost_us = UINT64_C(1000) * GATE_REFILL_MS / peers_per_address;
    return gate;
}

static uint32_t sign(const Gate *gate, ENetAddress address, uint64_t period)
{
    const uint64_t words[] = {address.host, address.port, period};
    uint8_t digest[EVP_MAX_MD_SIZE];
    crypto_require(HMAC(EVP_sha256(), gate->secret, sizeof gate->secret, (const uint8_t *)words,
                        sizeof words, digest, NULL) != NULL);
    uint32_t truncated = 0;
    memcpy(&truncated, digest, sizeof truncated);
    return truncated;
}

uint32_t gate_cookie(const Gate *gate, ENetAddress address, uint64_t now_ms)
{
    return sign(gate, address, now_ms / GATE_COOKIE_PERIOD_MS + 1);
}

bool gate_cookie_holds(const Gate *gate, ENetAddress address, uint32_t cookie, uint64_t now_ms)
{
    return cookie == gate_cookie(gate, address, now_ms) ||
           cookie == sign(gate, address, now_ms / GATE_COOKIE_PERIOD_MS);
}

bool gate_take_handshake(Gate *gate, ENetAddress address, uint64_t now_ms)
{
    /* No cookie is signed with this period, so nobody can learn which addresses share a bucket. */
    const uint32_t hash = sign(gate, (ENetAddress){.host = address.host}, UINT64_MAX);
    uint64_t *paid_us = &gate->paid_us[hash % BUCKET_COUNT];
    const uint64_t now_us = now_ms * 1000;
    const uint64_t debt_us = (*paid_us > now_us ? *paid_us - now_us : 0) + gate->handshake_cost_us;
    if (debt_us > UINT64_C(1000) * GATE_REFILL_MS * GATE_BURST_REFILLS)
        return false;
    *paid_us = now_us + debt_us;
    return true;
}
