/* Looks a text up. It needs no SDL, so what parses typed lines can be fuzzed without that. */
#include <libintl.h>
#include <stddef.h>

#include "client/ui/language.h"

const char *translated(const char *english)
{
    /* The translation of nothing is the catalogue's header. */
    return english == NULL || english[0] == '\0' ? english : gettext(english);
}

const char *translated_in(const char *context_and_english, const char *english)
{
    const char *found = gettext(context_and_english);
    return found != context_and_english ? found : english;
}
