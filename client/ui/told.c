/* Finds which sentence a text was made from, and fills its translation. Nothing is a format. */
#include "client/ui/told.h"

#include <stdlib.h>
#include <string.h>

#include "proto/memory.h"
#include "proto/sentences.h"
#include "proto/text.h"

enum { ARGUMENTS_MAX = 4 };

typedef struct Sentence {
    const char *format;
    size_t english_argument;
} Sentence;

#define SENTENCE_ROW(name, english_argument, format) {format, english_argument},
static const Sentence sentences[] = {SENTENCES(SENTENCE_ROW)};

typedef struct Span {
    const char *start;
    size_t length;
} Span;

typedef struct Reading {
    const Sentence *sentence;
    Span arguments[ARGUMENTS_MAX];
} Reading;

/* From a conversion's per cent sign to its letter. */
static const char *letter_of(const char *conversion)
{
    return conversion + strcspn(conversion, "sdu");
}

/* Each argument is as short as will let the rest fit. */
static bool matches(const char *format, const char *text, Span *arguments)
{
    const size_t fixed = strcspn(format, "%");
    if (format[fixed] == '\0')
        return strcmp(format, text) == 0;
    if (strncmp(format, text, fixed) != 0)
        return false;
    const char *letter = letter_of(format + fixed), *start = text + fixed;
    const size_t most = *letter == 's'
                            ? strlen(start)
                            : strspn(start, *letter == 'd' ? "-0123456789" : "0123456789");
    for (size_t length = *letter != 's'; length <= most; length++) {
        *arguments = (Span){start, length};
        if (matches(letter + 1, start + length, arguments + 1))
            return true;
    }
    return false;
}

static size_t own_words_start(const Reading *reading)
{
    return reading->sentence->format[0] == '%' ? reading->arguments[0].length : 0;
}

static size_t arguments_length(const Reading *reading)
{
    size_t length = 0;
    for (size_t i = 0; i < ARGUMENTS_MAX; i++)
        length += reading->arguments[i].length;
    return length;
}

/* A player's reason may itself read like a sentence, but it always comes last. */
static bool is_likelier(const Reading *reading, const Reading *other)
{
    return own_words_start(reading) != own_words_start(other)
               ? own_words_start(reading) < own_words_start(other)
               : arguments_length(reading) < arguments_length(other);
}

static Reading reading_of(const char *text)
{
    Reading best = {0};
    for (size_t i = 0; i < COUNT_OF(sentences); i++) {
        Reading reading = {.sentence = &sentences[i]};
        if (matches(sentences[i].format, text, reading.arguments) &&
            (best.sentence == NULL || is_likelier(&reading, &best)))
            best = reading;
    }
    return best;
}

static void append(Phrase *whole, const char *start, size_t length)
{
    const size_t used = strlen(whole->text), room = sizeof whole->text - used;
    text_copy(whole->text + used, length < room ? length + 1 : room, start);
}

/* An English argument is shorter than the text that holds it, so this ends. */
static Phrase filled(const Reading *reading)
{
    Phrase whole = {""};
    const char *rest = _(reading->sentence->format);
    for (size_t count = 1;; count++) {
        const char *conversion = rest + strcspn(rest, "%");
        append(&whole, rest, (size_t)(conversion - rest));
        char *end = NULL;
        if (*conversion == '\0' || *letter_of(conversion) == '\0')
            return whole;
        const size_t given = strtoul(conversion + 1, &end, 10);
        const size_t number = *end == '$' ? given : count;
        if (number < 1 || number > ARGUMENTS_MAX || reading->arguments[number - 1].start == NULL)
            return whole;
        Phrase argument = {""};
        append(&argument, reading->arguments[number - 1].start,
               reading->arguments[number - 1].length);
        if (number == reading->sentence->english_argument)
            argument = phrase_told(argument.text);
        append(&whole, argument.text, strlen(argument.text));
        rest = letter_of(conversion) + 1;
    }
}

Phrase phrase_told(const char *english)
{
    Phrase text = {""};
    if (english != NULL)
        text_copy(text.text, sizeof text.text, english);
    const char *found = _(text.text);
    if (found != text.text)
        return phrase("%s", found);
    const Reading reading = reading_of(text.text);
    return reading.sentence != NULL ? filled(&reading) : text;
}
