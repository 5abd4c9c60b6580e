/* What a typed line means. */
#include <string.h>

#include "client/chat/command.h"
#include "common/math/random.h"
#include "proto/memory.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_text_is_said_and_two_slashes_say_one),
        cmocka_unit_test(a_whisper_goes_to_the_longest_known_name),
        cmocka_unit_test(an_unknown_name_is_one_word_or_is_quoted),
        cmocka_unit_test(a_reply_goes_to_the_last_whisperer),
        cmocka_unit_test(ignoring_takes_the_whole_rest_for_a_name),
        cmocka_unit_test(a_report_needs_a_reason),
        cmocka_unit_test(a_mistyped_command_is_never_said_aloud),
        cmocka_unit_test(any_line_gives_whole_characters_that_fit_their_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
