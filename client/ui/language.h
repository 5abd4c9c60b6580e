/* The language of everything that the player reads, through gettext. It is the whole process's. */
#pragma once

#include "proto/translatable.h"

typedef enum Language {
    LANGUAGE_SYSTEM, /* As the environment asks. */
    LANGUAGE_ENGLISH,
    LANGUAGE_GERMAN,
    LANGUAGE_TURKISH,
    LANGUAGE_COUNT,
} Language;

extern const char *const language_codes[LANGUAGE_COUNT];

/* Once, before any other thread starts. Until then all is English. */
void language_start(void);
/* The first call, too, comes before any other thread starts. */
void language_choose(Language language);

/* Text that has no translation, such as a mod's, comes back as it is. So does NULL. */
const char *translated(const char *english) __attribute__((format_arg(1)));
const char *translated_in(const char *context_and_english, const char *english)
    __attribute__((format_arg(2)));

// NOLINTNEXTLINE(bugprone-reserved-identifier): it is the name that gettext's users know.
#define _(english) translated(english)
/* For English that means one thing here and another elsewhere. Both are literals. */
#define C_(context, english) translated_in(context "\004" english, english)
