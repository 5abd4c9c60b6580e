/* Finds the catalogues, and tells gettext which to use. */
#include "client/ui/language.h"

#include <SDL.h>
#include <libintl.h>
#include <locale.h>
#include <stdbool.h>
#include <unistd.h>

#define DOMAIN "muster"

const char *const language_codes[LANGUAGE_COUNT] = {"system", "en", "de", "tr"};

/* As gettext's own state is, this is the process's. It is set once. */
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static char systems_language[64];

/* Only messages follow the locale: numbers in files and JSON must keep their points. */
void language_start(void)
{
    const char *asked = getenv("LANGUAGE");
    SDL_strlcpy(systems_language, asked != NULL ? asked : "", sizeof systems_language);
    const char *locale = setlocale(LC_MESSAGES, "");
    if (locale == NULL || strcmp(locale, "C") == 0) /* There gettext translates nothing. */
        setlocale(LC_MESSAGES, "C.UTF-8");

    char *base = SDL_GetBasePath();
    char *built = NULL;
    const bool is_built = SDL_asprintf(&built, "%spo", base) > 0 && access(built, R_OK) == 0;
    bindtextdomain(DOMAIN, is_built ? built : MUSTER_LOCALE_DIR);
    bind_textdomain_codeset(DOMAIN, "UTF-8");
    bind_textdomain_codeset("libc", "UTF-8"); /* Or strerror() would keep to ASCII. */
    SDL_free(built);
    SDL_free(base);
    textdomain(DOMAIN);
}

/*
 * Once the variable exists, glibc only swaps one pointer for another and frees neither. That is why
 * other threads may read the environment during any call but the first.
 */
void language_choose(Language language)
{
    setenv("LANGUAGE", language == LANGUAGE_SYSTEM ? systems_language : language_codes[language],
           1);
    textdomain(DOMAIN); /* It makes gettext forget what it has looked up. */
}
