/* Forged, damaged and replayed input, and ends that lie about their keys. */
#include <openssl/core_names.h>
#include <openssl/ssl.h>
#include <string.h>
#include <unistd.h>

#include "common/link/crypto.h"
#include "common/math/random.h"
#include "proto/memory.h"
#include "tests/unit/link/tap.h"

/* Shows the public key of `victim`, and signs with the private key of `signer`. */
static Identity *forge_identity(const Identity *victim, const Identity *signer)
{
    PublicKey shown = *identity_public_key(victim);
    uint8_t secret[32];
    size_t size = sizeof secret;
    assert_int_equal(EVP_PKEY_get_raw_private_key(identity_pair(signer), secret, &size), 1);
    OSSL_PARAM parts[] = {
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PUB_KEY, shown.bytes, sizeof shown.bytes),
        OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, secret, sizeof secret),
        OSSL_PARAM_END,
    };
    EVP_PKEY *pair = NULL;
    EVP_PKEY_CTX *maker = EVP_PKEY_CTX_new_from_name(NULL, "ED25519", NULL);
    assert_int_equal(EVP_PKEY_fromdata_init(maker), 1);
    assert_int_equal(EVP_PKEY_fromdata(maker, &pair, EVP_PKEY_KEYPAIR, parts), 1);
    EVP_PKEY_CTX_free(maker);
    Identity *forged = identity_adopt(pair);
    assert_memory_equal(identity_public_key(forged), &shown, sizeof shown);
    return forged;
}

static void a_key_opens_a_link_only_for_who_holds_its_private_half(void **state)
{
    (void)state;
    Identity *victim = identity_generate();
    Identity *thief = identity_generate();
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    const struct sockaddr_in server = link_host_address(rig->server->host);
    const End *impostor = rig_dial(rig, server, forge_identity(victim, thief));
    rig_run(rig, 100);
    assert_int_equal(rig->server->opened, 0);
    rig_assert_closed(impostor, LINK_CLOSE_BROKEN);
    rig_dial(rig, server, forge_identity(victim, victim));
    rig_run(rig, 100);
    assert_int_equal(rig->server->opened, 1);
    rig_destroy(rig);

    rig = rig_create((LinkDesc){0}, forge_identity(victim, thief));
    const End *client = rig_join(rig);
    assert_int_equal(client->opened, 0);
    rig_assert_closed(client, LINK_CLOSE_BROKEN);
    rig_destroy(rig);
    identity_destroy(victim);
    identity_destroy(thief);
}

/* Runs a handshake in memory, and returns how it ends for the server. */
static HandshakeStatus shake_hands(void (*alter_client)(SSL *),
                                   HandshakeResult results[LINK_ROLE_COUNT])
{
    Identity *identity = identity_generate();
    SSL_CTX *context = handshake_context_create(identity);
    SSL *ends[] = {handshake_create(context, ROLE_CLIENT), handshake_create(context, ROLE_SERVER)};
    if (alter_client != NULL)
        alter_client(ends[ROLE_CLIENT]);
    uint8_t flight[HANDSHAKE_MAX_BYTES] = {0};
    size_t size = 0;
    HandshakeStatus status = HANDSHAKE_WAITING;
    for (uint32_t turn = 0; turn < 4 && status != HANDSHAKE_FAILED; turn++) {
        status = handshake_advance(ends[turn % 2], (Blob){flight, size}, &results[turn % 2]);
        size = handshake_output(ends[turn % 2], flight, sizeof flight);
        assert_in_range(size, 0, 700);
    }
    assert_true(status != HANDSHAKE_DONE || size == 0); /* No ticket follows. */
    SSL_free(ends[ROLE_CLIENT]);
    SSL_free(ends[ROLE_SERVER]);
    SSL_CTX_free(context);
    identity_destroy(identity);
    return status;
}

static void use_tls_1_2(SSL *tls)
{
    SSL_set_min_proto_version(tls, TLS1_2_VERSION);
    SSL_set_max_proto_version(tls, TLS1_2_VERSION);
}

static void use_another_group(SSL *tls)
{
    assert_int_equal(SSL_set1_groups_list(tls, "P-256"), 1);
}

static void a_client_without_a_key_or_with_other_algorithms_is_refused(void **state)
{
    (void)state;
    HandshakeResult results[LINK_ROLE_COUNT];
    assert_int_equal(shake_hands(SSL_certs_clear, results), HANDSHAKE_FAILED);
    assert_int_equal(shake_hands(use_tls_1_2, results), HANDSHAKE_FAILED);
    assert_int_equal(shake_hands(use_another_group, results), HANDSHAKE_FAILED);
}

static void each_direction_and_channel_has_its_own_key(void **state)
{
    (void)state;
    HandshakeResult results[LINK_ROLE_COUNT];
    SealKey keys[LINK_ROLE_COUNT * CHANNEL_COUNT];
    assert_int_equal(shake_hands(NULL, results), HANDSHAKE_DONE);
    assert_memory_equal(results[ROLE_CLIENT].keys, results[ROLE_SERVER].keys, sizeof keys);
    Rig *rig = rig_create_pair();
    const LinkPeer *peer = rig->server->peer;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        keys[channel] = peer->sending[channel].secret;
        keys[CHANNEL_COUNT + channel] = peer->receiving[channel].secret;
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        for (size_t j = 0; j < i; j++)
            assert_memory_not_equal(keys[i].key, keys[j].key, sizeof keys[i].key);
    assert_null(peer->tls);
    rig_destroy(rig);
}

static void a_handshake_that_goes_on_and_on_is_cut_off(void **state)
{
    (void)state;
    static const uint8_t long_record[HANDSHAKE_MAX_BYTES] = {22, 3, 3, 0x20, 0};
    Identity *identity = identity_generate();
    SSL_CTX *context = handshake_context_create(identity);
    SSL *tls = handshake_create(context, ROLE_SERVER);
    HandshakeResult result;
    assert_int_equal(handshake_advance(tls, (Blob){long_record, sizeof long_record}, &result),
                     HANDSHAKE_WAITING);
    assert_int_equal(handshake_advance(tls, (Blob){long_record, 1}, &result), HANDSHAKE_FAILED);
    SSL_free(tls);
    SSL_CTX_free(context);
    identity_destroy(identity);
}

static void a_numbered_message_opens_once_if_it_is_whole_and_not_too_old(void **state)
{
    (void)state;
    enum { NUMBERS = 1 << 20, SIZE = SEAL_NUMBER_BYTES + sizeof(uint32_t) + SEAL_TAG_BYTES };
    Random random = {.seed = rig_seed()};
    EVP_CIPHER_CTX *cipher = seal_cipher_create();
    bool *opened = memory_zeroed(NUMBERS, sizeof *opened);
    Seal receiver = {.secret = {{1}, {2}}};
    for (uint32_t next = 0; next < NUMBERS - 60000;) {
        const int32_t step = random_below(&random, 2000) == 0 ? random_between(&random, 0, 50000)
                                                              : random_between(&random, -300, 20);
        const uint32_t number = (int32_t)next + step > 0 ? (uint32_t)((int32_t)next + step) : 0;
        Seal sender = {.secret = receiver.secret, .next = number};
        uint8_t sealed[SIZE];
        seal_numbered(&sender, cipher, (Blob){(const uint8_t *)&number, sizeof number}, sealed);
        const uint32_t damage = random_below(&random, 10);
        if (damage == 0)
            sealed[random_below(&random, SIZE)] ^= (uint8_t)(1 << random_below(&random, 8));
        const size_t size = damage == 1 ? random_below(&random, SIZE) : SIZE;
        const bool expected =
            damage > 1 && !opened[number] && number + SEAL_WINDOW_MESSAGES >= next;
        Blob plain;
        assert_int_equal(seal_open_numbered(&receiver, cipher, sealed, size, &plain), expected);
        if (!expected)
            continue;
        assert_memory_equal(plain.bytes, &number, sizeof number);
        opened[number] = true;
        next = number >= next ? number + 1 : next;
    }
    free(opened);
    EVP_CIPHER_CTX_free(cipher);
}

/* Has `client` send `number`, and takes the datagram before the server reads it. */
static Datagram capture(Rig *rig, const End *client, LinkDelivery delivery, uint16_t number)
{
    rig_send_number(client->peer, delivery, number);
    link_host_flush(client->host, rig->now_ms);
    const Datagram datagram = tap_take(link_host_socket(rig->server->host));
    assert_true(datagram.size > 0);
    return datagram;
}

static void a_replay_is_not_delivered_and_keeps_no_link_alive(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    End *client = rig->clients[0];
    const Datagram recorded[] = {capture(rig, client, LINK_RELIABLE, 0),
                                 capture(rig, client, LINK_UNRELIABLE, 1)};
    client->frozen = true;
    for (uint32_t passed_ms = 0; passed_ms < LINK_SILENCE_MS + 100; passed_ms += 50) {
        for (size_t i = 0; i < COUNT_OF(recorded); i++)
            tap_send(rig->server, link_host_socket(client->host), recorded[i].bytes,
                     recorded[i].size);
        rig_run(rig, 50);
    }
    assert_int_equal(rig->server->tally[0], 1);
    assert_int_equal(rig->server->tally[1], 1);
    rig_assert_closed(rig->server, LINK_CLOSE_SILENT);
    rig_destroy(rig);
}

static void a_forged_reliable_packet_breaks_the_link_and_is_not_delivered(void **state)
{
    (void)state;
    Rig *rig = rig_create_pair();
    const End *client = rig->clients[0];
    Datagram datagram = capture(rig, client, LINK_RELIABLE, 0);
    datagram.bytes[datagram.size - SEAL_TAG_BYTES - 1] ^= 1;
    tap_send(rig->server, link_host_socket(client->host), datagram.bytes, datagram.size);
    rig_run(rig, 20);
    assert_int_equal(rig->server->received, 0);
    rig_assert_closed(rig->server, LINK_CLOSE_BROKEN);
    rig_destroy(rig);
}

static Datagram damaged(Datagram datagram, Random *random)
{
    const uint32_t size = (uint32_t)datagram.size;
    switch (random_below(random, 5)) {
    case 0:
        datagram.size = random_below(random, size);
        break;
    case 1:
        datagram.size = size + random_below(random, (uint32_t)sizeof datagram.bytes - size);
        break;
    case 2: /* Noise, with the right header or without. */
        datagram.size = random_below(random, 200);
        for (size_t at = 2 * random_below(random, 3); at < datagram.size; at++)
            datagram.bytes[at] = (uint8_t)random_next(random);
        break;
    default:
        datagram.bytes[random_below(random, size)] = (uint8_t)random_next(random);
    }
    return datagram;
}

/* Copies what waits at `to`, and sends it again from `from` among damaged versions of itself. */
static void pester(const End *from, const End *to, Random *random)
{
    const Datagram original = tap_take(link_host_socket(to->host));
    const uint32_t intact = random_below(random, 3);
    for (uint32_t i = 0; i < 6 && original.size > 0; i++) {
        const Datagram datagram = i == intact ? original : damaged(original, random);
        tap_send(to, link_host_socket(from->host), datagram.bytes, datagram.size);
    }
}

static void damaged_datagrams_cost_at_most_their_own_connection(void **state)
{
    (void)state;
    Random random = {.seed = rig_seed()};
    Rig *rig = rig_create((LinkDesc){.peers_max = 200}, NULL);
    End *bystander = rig_join(rig);
    uint16_t sent = 0;
    uint32_t opened = 0;
    for (uint32_t round = 0; round < 100; round++) {
        End *client = rig_dial(rig, link_host_address(rig->server->host), NULL);
        rig_run(rig, round % 2 == 0 ? 0 : 50); /* Half are pestered from the first datagram. */
        for (uint32_t step = 0; step < 30 && client->closed == 0; step++) {
            if (client->peer != NULL)
                rig_send_number(client->peer, random_below(&random, 8) != 0, sent++);
            link_host_update(client->host, rig->now_ms += RIG_STEP_MS);
            pester(client, rig->server, &random);
            link_host_update(rig->server->host, rig->now_ms);
            pester(rig->server, client, &random);
        }
        opened += client->opened;
        rig_hang_up(client);
        rig_run(rig, 20);
        rig_assert_works(rig, bystander);
    }
    uint32_t genuine = rig->server->tally[UINT16_MAX];
    for (uint16_t number = 0; number < sent; number++) {
        assert_in_range(rig->server->tally[number], 0, 1);
        genuine += rig->server->tally[number];
    }
    assert_int_equal(rig->server->received, genuine);
    assert_true(opened >= 50 && genuine > 500);
    rig_run_in_steps(rig, LINK_HANDSHAKE_MS + 100, LINK_UPDATE_MS);
    assert_int_equal(link_host_stats(rig->server->host).peers, 1);
    assert_int_equal(rig->server->closed, rig->server->opened - 1);
    rig_destroy(rig);
}

static void a_greeting_that_does_not_answer_the_request_is_ignored(void **state)
{
    (void)state;
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    const End *client = rig_dial(rig, link_host_address(rig->server->host), NULL);
    Greeting greeting = {0};
    memcpy(greeting.magic, GREETING_MAGIC, sizeof greeting.magic);
    for (uint32_t step = 0; step < 6; step++) {
        for (greeting.kind = GREETING_FULL; greeting.kind > GREETING_REQUEST; greeting.kind--)
            tap_send(client, link_host_socket(rig->server->host), &greeting, sizeof greeting);
        rig_run(rig, RIG_STEP_MS);
    }
    assert_non_null(client->peer);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_opens_a_link_only_for_who_holds_its_private_half),
        cmocka_unit_test(a_client_without_a_key_or_with_other_algorithms_is_refused),
        cmocka_unit_test(each_direction_and_channel_has_its_own_key),
        cmocka_unit_test(a_handshake_that_goes_on_and_on_is_cut_off),
        cmocka_unit_test(a_numbered_message_opens_once_if_it_is_whole_and_not_too_old),
        cmocka_unit_test(a_replay_is_not_delivered_and_keeps_no_link_alive),
        cmocka_unit_test(a_forged_reliable_packet_breaks_the_link_and_is_not_delivered),
        cmocka_unit_test(damaged_datagrams_cost_at_most_their_own_connection),
        cmocka_unit_test(a_greeting_that_does_not_answer_the_request_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
