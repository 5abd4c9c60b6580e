/* Link codes: twelve symbols of Crockford's base 32, so 60 bits. */
#include "server/store/link_codes.h"

#include <ctype.h>
#include <openssl/rand.h>
#include <stdlib.h>
#include <string.h>

#include "proto/sentences.h"
#include "server/store/digest.h"

enum { SYMBOLS = 12, GROUP = 4 };

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static char symbol_meant(char typed)
{
    const char upper = (char)toupper((unsigned char)typed);
    if (upper == 'I' || upper == 'L')
        return '1';
    return upper == 'O' ? '0' : upper;
}

/* Only letters and digits count, as a code that is pasted may have any kind of dash or space. */
static Digest digest_of_code(const char *typed)
{
    char symbols[SYMBOLS + 2] = "";
    for (size_t count = 0; *typed != '\0' && count <= SYMBOLS; typed++)
        if (isascii(*typed) && isalnum((unsigned char)*typed))
            symbols[count++] = symbol_meant(*typed);
    return digest_of(symbols);
}

bool link_has_room(Database *database, AccountId account, Error *error)
{
    sqlite3_stmt *row =
        SQL(database, "SELECT count(*) FROM keys WHERE account = ?", SQL_INT(account));
    return row_number(row, 0) < ACCOUNT_KEYS_MAX ||
           error_set(error, SAY_DEVICES_MAX, ACCOUNT_KEYS_MAX);
}

LinkCode link_code_make(Database *database, AccountId account, uint32_t minutes)
{
    uint8_t random[SYMBOLS];
    if (RAND_bytes(random, sizeof random) != 1)
        abort();
    LinkCode code = {.minutes = minutes};
    for (size_t i = 0, at = 0; i < SYMBOLS; i++) {
        if (i > 0 && i % GROUP == 0)
            code.code[at++] = '-';
        code.code[at++] = alphabet[random[i] % (sizeof alphabet - 1)];
    }
    const Digest hash = digest_of_code(code.code);
    SQL(database, "REPLACE INTO link_codes (account, hash, until) VALUES (?, ?, unixepoch() + ?)",
        SQL_INT(account), SQL_BLOB(digest_blob(&hash)), SQL_INT(minutes * 60));
    return code;
}

AccountId link_code_find(Database *database, const char *typed)
{
    const Digest hash = digest_of_code(typed);
    return row_number(SQL(database,
                          "SELECT account FROM link_codes WHERE hash = ? AND until > unixepoch()",
                          SQL_BLOB(digest_blob(&hash))),
                      0);
}

void link_code_spend(Database *database, AccountId account)
{
    SQL(database, "DELETE FROM link_codes WHERE account = ?", SQL_INT(account));
}
