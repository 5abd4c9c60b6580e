/* Looks a sentence up in the catalogue. */
#include "client/ui/told.h"

Phrase phrase_told(const char *english)
{
    return phrase("%s", english != NULL ? _(english) : "");
}
