/* Folds case with ICU. */
#include "server/lobby/folded.h"

#include <string.h>
#include <unicode/ucasemap.h>

#include "proto/text.h"

Folded folded_of(const char *text)
{
    Folded folded;
    UErrorCode status = U_ZERO_ERROR;
    UCaseMap *map = ucasemap_open("", 0, &status);
    ucasemap_utf8FoldCase(map, folded.text, sizeof folded.text, text, -1, &status);
    ucasemap_close(map);
    if (U_FAILURE(status) || status == U_STRING_NOT_TERMINATED_WARNING)
        text_copy(folded.text, sizeof folded.text, text);
    return folded;
}

bool folded_contains(const Folded *whole, const Folded *part)
{
    return strstr(whole->text, part->text) != NULL;
}
