/* Random passwords that can be read out to a friend, such as "kobu-rane-teso". */
#pragma once

typedef struct Passphrase {
    char text[sizeof "kobu-rane-teso"];
} Passphrase;

/* 36 secure random bits, which is plenty where guessing is throttled. */
Passphrase passphrase_make(void);
