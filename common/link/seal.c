/* Sealing messages, and refusing forged or replayed ones. */
#include "common/link/seal.h"

#include <string.h>

#include "common/link/crypto.h"

typedef enum Direction { DIRECTION_OPEN, DIRECTION_SEAL } Direction; /* As EVP numbers them. */

EVP_CIPHER_CTX *seal_cipher_create(void)
{
    EVP_CIPHER_CTX *cipher = EVP_CIPHER_CTX_new();
    crypto_require(cipher != NULL &&
                   EVP_EncryptInit_ex2(cipher, EVP_aes_128_gcm(), NULL, NULL, NULL) == 1);
    return cipher;
}

static void transform(const Seal *seal, EVP_CIPHER_CTX *cipher, uint64_t number,
                      Direction direction, Blob in, uint8_t *out)
{
    uint8_t nonce[sizeof seal->secret.salt];
    memcpy(nonce, seal->secret.salt, sizeof nonce);
    for (size_t i = 0; i < sizeof number; i++)
        nonce[sizeof nonce - 1 - i] ^= (uint8_t)(number >> (8 * i));
    int size = 0;
    crypto_require(
        EVP_CipherInit_ex2(cipher, NULL, seal->secret.key, nonce, (int)direction, NULL) == 1 &&
        EVP_CipherUpdate(cipher, out, &size, in.bytes, (int)in.size) == 1);
}

void seal_ordered(Seal *seal, EVP_CIPHER_CTX *cipher, Blob plain, uint8_t *sealed)
{
    uint8_t *tag = sealed + plain.size;
    int size = 0;
    transform(seal, cipher, seal->next++, DIRECTION_SEAL, plain, sealed);
    crypto_require(EVP_CipherFinal_ex(cipher, tag, &size) == 1 &&
                   EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_AEAD_GET_TAG, SEAL_TAG_BYTES, tag) == 1);
}

void seal_numbered(Seal *seal, EVP_CIPHER_CTX *cipher, Blob plain, uint8_t *sealed)
{
    sealed[0] = (uint8_t)(seal->next >> 8);
    sealed[1] = (uint8_t)seal->next;
    seal_ordered(seal, cipher, plain, sealed + SEAL_NUMBER_BYTES);
}

static bool open_as(const Seal *seal, EVP_CIPHER_CTX *cipher, uint64_t number, uint8_t *sealed,
                    size_t size, Blob *plain)
{
    if (size < SEAL_TAG_BYTES)
        return false;
    *plain = (Blob){sealed, size - SEAL_TAG_BYTES};
    uint8_t *tag = sealed + plain->size;
    int rest = 0;
    transform(seal, cipher, number, DIRECTION_OPEN, *plain, sealed);
    return EVP_CIPHER_CTX_ctrl(cipher, EVP_CTRL_AEAD_SET_TAG, SEAL_TAG_BYTES, tag) == 1 &&
           EVP_CipherFinal_ex(cipher, tag, &rest) == 1;
}

bool seal_open_ordered(Seal *seal, EVP_CIPHER_CTX *cipher, uint8_t *sealed, size_t size,
                       Blob *plain)
{
    if (!open_as(seal, cipher, seal->next, sealed, size, plain))
        return false;
    seal->next++;
    return true;
}

static uint64_t *seen_word(Seal *seal, uint64_t number)
{
    return &seal->seen[number % SEAL_WINDOW_MESSAGES / 64];
}

static uint64_t seen_bit(uint64_t number)
{
    return UINT64_C(1) << (number % 64);
}

bool seal_open_numbered(Seal *seal, EVP_CIPHER_CTX *cipher, uint8_t *sealed, size_t size,
                        Blob *plain)
{
    if (size < SEAL_NUMBER_BYTES)
        return false;
    /* The first number with these low bits that is not behind the window. */
    const uint64_t low_bits = (uint64_t)sealed[0] << 8 | sealed[1];
    const uint64_t oldest =
        seal->next > SEAL_WINDOW_MESSAGES ? seal->next - SEAL_WINDOW_MESSAGES : 0;
    const uint64_t number = oldest + (uint16_t)(low_bits - oldest);
    if (number < seal->next && (*seen_word(seal, number) & seen_bit(number)) != 0)
        return false;
    if (!open_as(seal, cipher, number, sealed + SEAL_NUMBER_BYTES, size - SEAL_NUMBER_BYTES, plain))
        return false;
    if (number >= seal->next + SEAL_WINDOW_MESSAGES)
        seal->next = number - SEAL_WINDOW_MESSAGES;
    for (; seal->next <= number; seal->next++)
        *seen_word(seal, seal->next) &= ~seen_bit(seal->next);
    *seen_word(seal, number) |= seen_bit(number);
    return true;
}
