/* OpenSSL calls that must not fail. */
#include "common/link/crypto.h"

#include <openssl/err.h>
#include <openssl/rand.h>
#include <stdio.h>
#include <stdlib.h>

void crypto_require(bool succeeded)
{
    if (succeeded)
        return;
    fputs("OpenSSL failed: it is out of memory, or its configuration forbids an algorithm\n",
          stderr);
    ERR_print_errors_fp(stderr);
    abort();
}

void crypto_random(void *bytes, size_t size)
{
    crypto_require(RAND_bytes(bytes, (int)size) == 1);
}
