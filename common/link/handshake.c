/* TLS 1.3 through memory BIOs, with certificates that only carry a key. */
#include "common/link/handshake.h"

#include <openssl/err.h>
#include <openssl/ssl.h>

#include "common/link/crypto.h"

static const char exporter_label[] = "EXPORTER-muster-link-1";

static X509 *certificate_create(EVP_PKEY *pair)
{
    X509 *certificate = X509_new();
    crypto_require(certificate != NULL && ASN1_TIME_set(X509_getm_notBefore(certificate), 0) &&
                   ASN1_TIME_set(X509_getm_notAfter(certificate), 0) &&
                   X509_set_pubkey(certificate, pair) == 1 &&
                   X509_sign(certificate, pair, NULL) > 0);
    return certificate;
}

/* Names, dates and issuers mean nothing here. TLS itself checks that the peer holds the key. */
static int accept_any_certificate(X509_STORE_CTX *store, void *user)
{
    (void)store;
    (void)user;
    return 1;
}

SSL_CTX *handshake_context_create(const Identity *identity)
{
    EVP_PKEY *pair = identity_pair(identity);
    X509 *certificate = certificate_create(pair);
    SSL_CTX *context = SSL_CTX_new(TLS_method());
    crypto_require(context != NULL && SSL_CTX_set_min_proto_version(context, TLS1_3_VERSION) == 1 &&
                   SSL_CTX_set_ciphersuites(context, "TLS_AES_128_GCM_SHA256") == 1 &&
                   SSL_CTX_set1_groups_list(context, "X25519") == 1 &&
                   SSL_CTX_set1_sigalgs_list(context, "ed25519") == 1 &&
                   SSL_CTX_set_num_tickets(context, 0) == 1 &&
                   SSL_CTX_use_cert_and_key(context, certificate, pair, NULL, 1) == 1);
    X509_free(certificate);
    SSL_CTX_clear_options(context, SSL_OP_ENABLE_MIDDLEBOX_COMPAT);
    SSL_CTX_set_mode(context, SSL_MODE_NO_AUTO_CHAIN | SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_max_cert_list(context, HANDSHAKE_MAX_BYTES);
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT, NULL);
    SSL_CTX_set_cert_verify_callback(context, accept_any_certificate, NULL);
    return context;
}

SSL *handshake_create(SSL_CTX *context, LinkRole role)
{
    SSL *tls = SSL_new(context);
    BIO *input = BIO_new(BIO_s_mem());
    BIO *output = BIO_new(BIO_s_mem());
    crypto_require(tls != NULL && input != NULL && output != NULL);
    SSL_set_bio(tls, input, output);
    if (role == ROLE_SERVER)
        SSL_set_accept_state(tls);
    else
        SSL_set_connect_state(tls);
    return tls;
}

static bool export_result(SSL *tls, HandshakeResult *result)
{
    const X509 *certificate = SSL_get0_peer_certificate(tls);
    return BIO_pending(SSL_get_rbio(tls)) == 0 && certificate != NULL &&
           public_key_of(X509_get0_pubkey(certificate), &result->peer_key) &&
           SSL_export_keying_material(tls, (uint8_t *)result->keys, sizeof result->keys,
                                      exporter_label, sizeof exporter_label - 1, NULL, 0, 0) == 1;
}

HandshakeStatus handshake_advance(SSL *tls, Blob input, HandshakeResult *result)
{
    BIO *received = SSL_get_rbio(tls);
    if (BIO_number_written(received) + input.size > HANDSHAKE_MAX_BYTES)
        return HANDSHAKE_FAILED;
    if (input.size > 0)
        crypto_require(BIO_write(received, input.bytes, (int)input.size) > 0);
    ERR_clear_error(); /* SSL_get_error() would blame this peer for an error left in the queue. */
    const int outcome = SSL_do_handshake(tls);
    if (outcome == 1 && export_result(tls, result))
        return HANDSHAKE_DONE;
    if (SSL_get_error(tls, outcome) == SSL_ERROR_WANT_READ)
        return HANDSHAKE_WAITING;
    ERR_clear_error();
    return HANDSHAKE_FAILED;
}

size_t handshake_output(SSL *tls, uint8_t *bytes, size_t capacity)
{
    const int size = BIO_read(SSL_get_wbio(tls), bytes, (int)capacity);
    return size > 0 ? (size_t)size : 0;
}
