/* SHA-256 from OpenSSL. */
#include "server/store/digest.h"

#include <openssl/sha.h>
#include <stdlib.h>
#include <string.h>

Digest digest_of(const char *text)
{
    Digest digest;
    if (SHA256((const unsigned char *)text, strlen(text), digest.bytes) == NULL)
        abort();
    return digest;
}
