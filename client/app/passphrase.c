/* Six syllables of six bits each. */
#include "client/app/passphrase.h"

#include "common/link/crypto.h"

enum { SYLLABLES = 6 };

Passphrase passphrase_make(void)
{
    static const char consonants[] = "bdfghjklmnprstvz", vowels[] = "aeou";
    uint8_t draws[SYLLABLES];
    crypto_random(draws, sizeof draws);
    Passphrase passphrase = {""};
    for (size_t i = 0, at = 0; i < SYLLABLES; i++) {
        if (i > 0 && i % 2 == 0)
            passphrase.text[at++] = '-';
        passphrase.text[at++] = consonants[draws[i] % 16];
        passphrase.text[at++] = vowels[draws[i] / 16 % 4];
    }
    return passphrase;
}
