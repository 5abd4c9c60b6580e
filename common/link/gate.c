/* Stateless cookies, and the rates of handshakes and queries from one address. */
#include "common/link/gate.h"

#include <openssl/hmac.h>
#include <string.h>

#include "common/link/crypto.h"
#include "proto/memory.h"

enum { BUCKET_COUNT = 4096, SECOND_US = 1000 * 1000 };
enum { SAVED_MAX_US = 1000 * GATE_REFILL_MS * GATE_BURST_REFILLS };

struct Gate {
    uint8_t secret[32];
    uint64_t handshake_cost_us;
    /* When what each bucket has taken is paid off. Addresses that share one share its rates. */
    uint64_t handshakes_paid_us[BUCKET_COUNT], queries_paid_us[BUCKET_COUNT];
    uint64_t connects_paid_us[BUCKET_COUNT];
    uint64_t all_queries_paid_us, all_connects_paid_us;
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

static uint32_t bucket_of(const Gate *gate, ENetAddress address)
{
    /* No cookie is signed with this period, so nobody can learn which addresses share a bucket. */
    return sign(gate, (ENetAddress){.host = address.host}, UINT64_MAX) % BUCKET_COUNT;
}

static bool charge(uint64_t *paid_us, uint64_t cost_us, uint64_t debt_max_us, uint64_t now_ms)
{
    const uint64_t now_us = now_ms * 1000;
    const uint64_t debt_us = (*paid_us > now_us ? *paid_us - now_us : 0) + cost_us;
    if (debt_us > debt_max_us)
        return false;
    *paid_us = now_us + debt_us;
    return true;
}

bool gate_take_connect(Gate *gate, ENetAddress address, uint64_t now_ms)
{
    const uint64_t cost_us = SECOND_US / GATE_CONNECTS_IN_ALL;
    return charge(&gate->connects_paid_us[bucket_of(gate, address)],
                  gate->handshake_cost_us / GATE_CONNECTS_PER_HANDSHAKE, SAVED_MAX_US, now_ms) &&
           charge(&gate->all_connects_paid_us, cost_us, cost_us * GATE_CONNECTS_AT_ONCE, now_ms);
}

bool gate_take_handshake(Gate *gate, ENetAddress address, uint64_t now_ms)
{
    return charge(&gate->handshakes_paid_us[bucket_of(gate, address)], gate->handshake_cost_us,
                  SAVED_MAX_US, now_ms);
}

bool gate_take_query(Gate *gate, ENetAddress address, uint64_t now_ms)
{
    return charge(&gate->queries_paid_us[bucket_of(gate, address)],
                  SECOND_US / GATE_QUERIES_PER_ADDRESS, SECOND_US, now_ms) &&
           charge(&gate->all_queries_paid_us, SECOND_US / GATE_QUERIES_IN_ALL, SECOND_US, now_ms);
}
