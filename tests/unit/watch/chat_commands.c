/* What a typed line means, and how what the server says reads in other languages. */
#include <SDL.h>
#include <libintl.h>
#include <string.h>

#include "client/chat/command.h"
#include "client/ui/told.h"
#include "common/math/random.h"
#include "proto/memory.h"
#include "proto/sentences.h"
#include "proto/text.h"
#include "tests/support/test.h"

static const Acquaintances known = {{"Ada", "Ada Lovelace", "Ян Ли"}, 3, "Ян Ли"};

static void assert_means(const char *typed, ChatVerb verb, const char *name, const char *text)
{
    ChatCommand command;
    Error error;
    if (!chat_command_parse(typed, &known, &command, &error))
        fail_msg("%s: %s", typed, error.text);
    assert_int_equal(command.verb, verb);
    assert_string_equal(command.name, name);
    assert_string_equal(command.text, text);
}

static void assert_refused(const Acquaintances *people, const char *typed, const char *words)
{
    ChatCommand command;
    Error error;
    assert_false(chat_command_parse(typed, people, &command, &error));
    assert_non_null(strstr(error.text, words));
}

static void plain_text_is_said_and_two_slashes_say_one(void **state)
{
    (void)state;
    assert_means("and/or /w Ada", VERB_SAY, "", "and/or /w Ada");
    assert_means("//w is for whispers", VERB_SAY, "", "/w is for whispers");
}

static void a_whisper_goes_to_the_longest_known_name(void **state)
{
    (void)state;
    assert_means("/w Ada Lovelace hello", VERB_WHISPER, "Ada Lovelace", "hello");
    assert_means("/W ada lovelace  hello", VERB_WHISPER, "ada lovelace", "hello");
    assert_means("/w Ada Lovelaces are rare", VERB_WHISPER, "Ada", "Lovelaces are rare");
    assert_means("/w Ян Ли привет", VERB_WHISPER, "Ян Ли", "привет");
    assert_means("/w Ada Lovelace", VERB_WHISPER, "Ada Lovelace", "");
}

static void an_unknown_name_is_one_word_or_is_quoted(void **state)
{
    (void)state;
    assert_means("/w Bo Peep hello", VERB_WHISPER, "Bo", "Peep hello");
    assert_means("/w \"Bo Peep\" hello", VERB_WHISPER, "Bo Peep", "hello");
    assert_means("/w \"Ada\" Lovelace is here", VERB_WHISPER, "Ada", "Lovelace is here");
    assert_refused(&known, "/w \"Bo Peep hello", "closing quote");
}

static void a_reply_goes_to_the_last_whisperer(void **state)
{
    (void)state;
    assert_means("/r Ada said so", VERB_WHISPER, "Ян Ли", "Ada said so");
    assert_refused(&(Acquaintances){.last_whisperer = ""}, "/r hello", "Nobody");
}

static void ignoring_takes_the_whole_rest_for_a_name(void **state)
{
    (void)state;
    assert_means("/ignore Bo Peep", VERB_IGNORE, "Bo Peep", "");
    assert_means("/unignore \"Bo Peep\"", VERB_UNIGNORE, "Bo Peep", "");
    assert_refused(&known, "/ignore", "/ignore NAME");
}

static void a_report_needs_a_reason(void **state)
{
    (void)state;
    assert_means("/report Ada Lovelace rude", VERB_REPORT, "Ada Lovelace", "rude");
    assert_refused(&known, "/report Ada Lovelace", "/report NAME REASON");
}

static void a_mistyped_command_is_never_said_aloud(void **state)
{
    (void)state;
    assert_refused(&known, "/wAda a secret", "/help");
    assert_refused(&known, "/", "/help");
    assert_means("/help", VERB_HELP, "", "");
    assert_non_null(strstr(chat_command_help().text, "/unignore NAME"));
}

static void any_line_gives_whole_characters_that_fit_their_message(void **state)
{
    (void)state;
    static const char *const starts[] = {"/w ", "/r ", "/ignore ", "/report ", "/report Ada ", "/"};
    static const char *const parts[] = {" ", "\"", "Ada", "Ян Ли", "/", "語語語語語語語語語語語語"};
    for (uint64_t seed = 1; seed <= 5000; seed++) {
        Random random = {.seed = seed};
        Error typed, error;
        error_set(&typed, "%s", starts[random_below(&random, COUNT_OF(starts))]);
        for (uint32_t n = random_below(&random, 13); n > 0; n--)
            error_set(&typed, "%s%s", typed.text, parts[random_below(&random, COUNT_OF(parts))]);
        ChatCommand command;
        if (!chat_command_parse(typed.text, &known, &command, &error))
            continue;
        if (!text_is_valid(command.name, strlen(command.name)) ||
            !text_is_valid(command.text, strlen(command.text)) ||
            (command.verb == VERB_SAY) != (command.name[0] == '\0') ||
            (command.verb == VERB_REPORT && strlen(command.text) >= REASON_SIZE))
            fail_msg("seed %u: %s", (uint32_t)seed, typed.text);
    }
}

static void assert_told(Language language, const char *english, const char *expected)
{
    language_choose(language);
    const Phrase told = phrase_told(english);
    language_choose(LANGUAGE_ENGLISH);
    assert_string_equal(told.text, expected);
}

static void a_sentence_is_translated_around_its_names_and_numbers(void **state)
{
    (void)state;
    assert_told(LANGUAGE_GERMAN, "That room is full.", "Dieser Raum ist voll.");
    assert_told(LANGUAGE_GERMAN, "Play is not ready.", "Play ist nicht bereit.");
    assert_told(LANGUAGE_GERMAN, "You reported Eve.", "Du hast Eve gemeldet.");
    assert_told(LANGUAGE_GERMAN, "Dreams is for up to 4 players, and your party has 5.",
                "Träume ist für bis zu 4 Spieler, und deine Gruppe hat 5.");
    assert_told(LANGUAGE_TURKISH, "The replay is cut off after 3:07.",
                "Tekrar 3:07 anında kesiliyor.");
    assert_told(LANGUAGE_GERMAN, NULL, "");
    const Phrase negative = phrase(SAY_ROUTER_REFUSES, -3, 27600U);
    language_choose(LANGUAGE_GERMAN);
    assert_told(LANGUAGE_GERMAN, negative.text, phrase(_(SAY_ROUTER_REFUSES), -3, 27600U).text);
}

static void a_persons_own_words_stay_even_if_they_read_like_the_servers(void **state)
{
    (void)state;
    assert_told(LANGUAGE_GERMAN, "Ada reported Eve: Bob is away.",
                "Ada hat Eve gemeldet: Bob is away.");
    assert_told(LANGUAGE_GERMAN, "You were kicked. Reason: That room is full.",
                "Du wurdest hinausgeworfen. Grund: That room is full.");
    assert_told(
        LANGUAGE_TURKISH,
        "Your address is banned from this server for 7 more days. Reason: A reported B: %n%s",
        "Adresin bu sunucuda 7 gün daha yasaklı. Gerekçe: A reported B: %n%s");
    assert_told(LANGUAGE_GERMAN, "News from a later server: 100%s",
                "News from a later server: 100%s");
}

/* With the same text for each %s and the same number for the rest, the order does not matter. */
static Phrase made_from(const char *format, const char *name, uint32_t number)
{
    Phrase made = {""};
    for (; *format != '\0'; format++) {
        const bool is_argument = *format == '%';
        format += is_argument ? strcspn(format, "sdu") : 0;
        made = !is_argument     ? phrase("%s%c", made.text, *format)
               : *format == 's' ? phrase("%s%s", made.text, name)
                                : phrase("%s%u", made.text, number);
    }
    return made;
}

#define FORMAT_OF(name, english_argument, format) SAY_##name,
static void every_sentence_has_a_translation_that_takes_any_name(void **state)
{
    (void)state;
    static const char *const formats[] = {SENTENCES(FORMAT_OF)};
    static const char *const parts[] = {"Ян", " Ли", "%s", "%n", "%1$s", "語", "7", "אב"};
    for (uint64_t seed = 0; seed < 10 * COUNT_OF(formats); seed++) {
        Random random = {.seed = seed};
        Phrase name = {"Q"};
        for (uint32_t n = random_below(&random, 8); n > 0; n--)
            name = phrase("%s%s", name.text, parts[random_below(&random, COUNT_OF(parts))]);
        const char *format = formats[seed / 10];
        const Language language = seed % 2 == 0 ? LANGUAGE_GERMAN : LANGUAGE_TURKISH;
        const uint32_t number = 10 + random_below(&random, 1000);
        language_choose(language);
        const Phrase expected = made_from(_(format), name.text, number),
                     english = made_from(format, name.text, number);
        assert_string_not_equal(expected.text, english.text);
        assert_told(language, english.text, expected.text);
        assert_told(LANGUAGE_ENGLISH, english.text, english.text);
    }
}

static void what_grows_too_long_is_cut_between_characters(void **state)
{
    (void)state;
    Error text = {"You were muted. Reason: "};
    for (int32_t i = 0; i < 162; i++)
        error_set(&text, "%s語", text.text);
    language_choose(LANGUAGE_GERMAN);
    const Phrase told = phrase_told(text.text);
    language_choose(LANGUAGE_ENGLISH);
    assert_in_range(strlen(told.text), LINE_MAX_BYTES - 3, LINE_MAX_BYTES - 1);
    assert_true(text_is_valid(told.text, strlen(told.text)));
}

int main(void)
{
    char *folder = SDL_GetBasePath();
    language_start();
    bindtextdomain("muster", phrase("%s../po", folder).text);
    SDL_free(folder);
    language_choose(LANGUAGE_ENGLISH);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_text_is_said_and_two_slashes_say_one),
        cmocka_unit_test(a_whisper_goes_to_the_longest_known_name),
        cmocka_unit_test(an_unknown_name_is_one_word_or_is_quoted),
        cmocka_unit_test(a_reply_goes_to_the_last_whisperer),
        cmocka_unit_test(ignoring_takes_the_whole_rest_for_a_name),
        cmocka_unit_test(a_report_needs_a_reason),
        cmocka_unit_test(a_mistyped_command_is_never_said_aloud),
        cmocka_unit_test(any_line_gives_whole_characters_that_fit_their_message),
        cmocka_unit_test(a_sentence_is_translated_around_its_names_and_numbers),
        cmocka_unit_test(a_persons_own_words_stay_even_if_they_read_like_the_servers),
        cmocka_unit_test(every_sentence_has_a_translation_that_takes_any_name),
        cmocka_unit_test(what_grows_too_long_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
