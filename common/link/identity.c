/* Ed25519 keys, stored as PKCS #8 PEM files. */
#include "common/link/identity.h"

#include <errno.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/sha.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/link/crypto.h"
#include "common/link/private_file.h"
#include "proto/file.h"
#include "proto/memory.h"
#include "proto/sentences.h"

enum { KEY_FILE_MAX_BYTES = 4096 };

struct Identity {
    EVP_PKEY *pair;
    PublicKey public_key;
};

bool public_key_of(const EVP_PKEY *key, PublicKey *public_key)
{
    size_t size = sizeof public_key->bytes;
    return key != NULL && EVP_PKEY_get_id(key) == EVP_PKEY_ED25519 &&
           EVP_PKEY_get_raw_public_key(key, public_key->bytes, &size) == 1;
}

Identity *identity_adopt(EVP_PKEY *pair)
{
    Identity *identity = memory_zeroed(1, sizeof *identity);
    identity->pair = pair;
    crypto_require(public_key_of(pair, &identity->public_key));
    return identity;
}

Identity *identity_generate(void)
{
    return identity_adopt(EVP_PKEY_Q_keygen(NULL, NULL, "ED25519"));
}

static int store_new_key(int folder, const char *path)
{
    Identity *identity = identity_generate();
    BIO *pem = BIO_new(BIO_s_secmem());
    crypto_require(pem != NULL &&
                   PEM_write_bio_PrivateKey(pem, identity->pair, NULL, NULL, 0, NULL, NULL) == 1);
    char *text = NULL;
    const long size = BIO_get_mem_data(pem, &text);
    const int failure = private_file_write(folder, path, text, (size_t)size);
    BIO_free(pem);
    identity_destroy(identity);
    return failure;
}

static bool is_absent(const char *path)
{
    struct stat status;
    return lstat(path, &status) != 0 && errno == ENOENT;
}

static int make_key_file(const char *path)
{
    int folder = -1;
    int failure = private_file_lock(path, &folder);
    if (failure != 0)
        return failure;
    if (is_absent(path)) /* Another process may have held the lock first. */
        failure = store_new_key(folder, path);
    close(folder);
    return failure;
}

static EVP_PKEY *parse_key(Blob text)
{
    char no_passphrase[] = ""; /* With NULL, OpenSSL would ask on the terminal. */
    BIO *pem = BIO_new_mem_buf(text.bytes, (int)text.size);
    crypto_require(pem != NULL);
    EVP_PKEY *pair = PEM_read_bio_PrivateKey(pem, NULL, NULL, no_passphrase);
    BIO_free(pem);
    ERR_clear_error();
    if (pair != NULL && EVP_PKEY_get_id(pair) == EVP_PKEY_ED25519)
        return pair;
    EVP_PKEY_free(pair);
    return NULL;
}

Identity *identity_open(const char *path, Error *error)
{
    const int failure = is_absent(path) ? make_key_file(path) : 0;
    if (failure != 0) {
        error_set(error, SAY_KEY_UNWRITTEN, path, strerror(failure));
        return NULL;
    }
    Blob text;
    if (!file_read(path, KEY_FILE_MAX_BYTES, &text, error))
        return NULL;
    EVP_PKEY *pair = parse_key(text);
    file_release(&text);
    if (pair == NULL) {
        error_set(error, SAY_KEY_UNREADABLE, path);
        return NULL;
    }
    return identity_adopt(pair);
}

void identity_destroy(Identity *identity)
{
    if (identity == NULL)
        return;
    EVP_PKEY_free(identity->pair);
    free(identity);
}

EVP_PKEY *identity_pair(const Identity *identity)
{
    return identity->pair;
}

const PublicKey *identity_public_key(const Identity *identity)
{
    return &identity->public_key;
}

Fingerprint key_fingerprint(const PublicKey *key)
{
    /* SSH hashes the key's type and bytes, each after its 32-bit length. */
    static const char prefix[] = "\0\0\0\x0Bssh-ed25519\0\0\0\x20";
    uint8_t encoded[sizeof prefix - 1 + sizeof key->bytes];
    memcpy(encoded, prefix, sizeof prefix - 1);
    memcpy(encoded + sizeof prefix - 1, key->bytes, sizeof key->bytes);

    uint8_t digest[SHA256_DIGEST_LENGTH];
    uint8_t base64[45];
    crypto_require(SHA256(encoded, sizeof encoded, digest) != NULL);
    EVP_EncodeBlock(base64, digest, sizeof digest);
    Fingerprint fingerprint = {0};
    snprintf(fingerprint.text, sizeof fingerprint.text, "SHA256:%.43s", (const char *)base64);
    return fingerprint;
}
