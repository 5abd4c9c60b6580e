/* Addresses and muster:// links, as people type and paste them. */
#include <ctype.h>
#include <stdio.h>

#include "common/link/url.h"
#include "common/math/random.h"
#include "proto/text.h"
#include "tests/support/contains.h"
#include "tests/unit/link/rig.h"

#define KEY "Ab-_567890123456789012345678901234567890123"
#define PICK(random, list) ((list)[random_below(random, COUNT_OF(list))])

static void assert_reads_as(const char *text, const ServerUrl *expected)
{
    ServerUrl url;
    Error error;
    if (!url_read(text, &url, &error))
        fail_msg("%s: %s", text, error.text);
    assert_string_equal(url.server, expected->server);
    assert_int_equal(url.room, expected->room);
    assert_string_equal(url.password, expected->password);
    assert_string_equal(url.key.text, expected->key.text);
}

static void a_host_or_an_address_needs_no_scheme(void **state)
{
    (void)state;
    static const char *const texts[] = {"play.test",          " Play.TEST:27600/ \r\n",
                                        "\"play.test\".",     "\ufeffplay.test.",
                                        "MUSTER://play.test", "muster://play.test:027600//"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_reads_as(texts[i], &(ServerUrl){.server = "play.test:27600"});
}

static void a_link_has_one_written_form_and_is_read_in_others(void **state)
{
    (void)state;
    const ServerUrl url = {
        "127.0.0.1:9", 12, "é a&b.", {"SHA256:Ab+/567890123456789012345678901234567890123"}};
    assert_string_equal(url_write(&url).text,
                        "muster://127.0.0.1:9/?key=" KEY "&room=12&password=%C3%A9%20a%26b%2E");
    assert_reads_as("muster://127.0.0.1:9?Password=é%20a%26b%2e&&ROOM=12"
                    "&key=sha256:Ab+/567890123456789012345678901234567890123",
                    &url);
    assert_string_equal(url_write(&(ServerUrl){.server = "a:1"}).text, "muster://a:1");
}

static void a_fault_is_named_and_the_password_is_not(void **state)
{
    (void)state;
    static const char *const faults[][2] = {
        {"  ", "Give a host name"},
        {"muster://", "Give a host name"},
        {"https://play.test", "not a Muster link"},
        {"play.test 27600", "no spaces"},
        {"::1", "IPv4"},
        {"[::1]:27600", "IPv4"},
        {"a:0", "port"},
        {"a:65536", "port"},
        {"a:", "port"},
        {"muster://secret@a", "host name"},
        {"muster://a/secret", "After the address"},
        {"muster://a?password=secret&kye=" KEY, "nothing else"},
        {"muster://a?password=secret& key=" KEY, "broken in two"},
        {"muster://a?password=secret%00", "password is cut off or damaged"},
        {"muster://a?password=secret%0A", "password is cut off or damaged"},
        {"muster://a?room=4294967296", "room is"},
        {"muster://a?room", "room is"},
        {"muster://a?key=", "key is"},
        {"muster://a?key=" KEY "4", "key is"},
        {"muster://a?key=" KEY "&key=" KEY, "key is"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        ServerUrl url;
        Error error;
        assert_false(url_read(faults[i][0], &url, &error));
        assert_contains(error.text, faults[i][1]);
        assert_null(strstr(error.text, "secret"));
    }
}

static ServerUrl any_url(Random *random)
{
    static const char *const hosts[] = {"a", "10.0.0.2", "play-2.example.test"};
    static const char *const letters[] = {"a", "Z", "7", " ", "%",  "%41",      "&",
                                          "=", "?", "/", ".", "\"", "(",        "+",
                                          "#", "-", "é", "”", "水", "muster://"};
    ServerUrl url = {.room = random_below(random, 2) * (uint32_t)random_next(random)};
    snprintf(url.server, sizeof url.server, "%s:%d", PICK(random, hosts),
             random_between(random, 1, UINT16_MAX));
    for (uint32_t count = random_below(random, 14); count > 0; count--) {
        const size_t length = strlen(url.password);
        text_copy(url.password + length, sizeof url.password - length, PICK(random, letters));
    }
    PublicKey key;
    for (size_t i = 0; i < sizeof key.bytes; i++)
        key.bytes[i] = (uint8_t)random_next(random);
    if (random_below(random, 4) > 0)
        url.key = key_fingerprint(&key);
    return url;
}

static void any_link_survives_any_pasting(void **state)
{
    (void)state;
    static const char *const around[][2] = {
        {"", ""},       {"  ", " \r\n"},    {"\"", "\""},           {"'", "' "},
        {"<", ">"},     {"“", "”."},        {"«\u00a0", "\u00a0»"}, {"`", "`"},
        {"[me](", ")"}, {"Join me: ", "!"}, {"\ufeff", "\u200b"},   {"Go to ", ", and be quick"},
    };
    static const char *const endings[] = {"", "/", "."};
    Random random = {.seed = rig_seed()};
    for (uint32_t i = 0; i < 5000; i++) {
        const ServerUrl url = any_url(&random);
        UrlText link = url_write(&url);
        for (size_t at = 0; at < strcspn(link.text, "="); at++)
            if (random_below(&random, 3) == 0)
                link.text[at] = (char)toupper(link.text[at]);
        const char *const *pair = PICK(&random, around);
        char pasted[2 * URL_SIZE];
        snprintf(pasted, sizeof pasted, "%s%s%s%s", pair[0], link.text, PICK(&random, endings),
                 pair[1]);
        assert_reads_as(pasted, &url);
    }
}

static void a_link_that_is_cut_off_never_gives_its_password_without_its_key(void **state)
{
    (void)state;
    Random random = {.seed = rig_seed()};
    for (uint32_t i = 0; i < 100; i++) {
        const ServerUrl whole = any_url(&random);
        UrlText link = url_write(&whole);
        for (size_t length = strlen(link.text); length > 0; link.text[--length] = '\0') {
            ServerUrl url;
            if (url_read(link.text, &url, &(Error){""}) && url.password[0] != '\0')
                assert_string_equal(url.key.text, whole.key.text);
        }
    }
}

static void whatever_is_read_from_a_damaged_link_reads_back(void **state)
{
    (void)state;
    Random random = {.seed = rig_seed()};
    uint32_t accepted = 0;
    for (uint32_t i = 0; i < 20000; i++) {
        ServerUrl url = any_url(&random);
        UrlText link = url_write(&url);
        const uint32_t length = (uint32_t)strlen(link.text);
        for (uint32_t flips = 1 + random_below(&random, 3); flips > 0; flips--)
            link.text[random_below(&random, length)] = (char)random_next(&random);
        if (!url_read(link.text, &url, &(Error){""}))
            continue;
        accepted++;
        assert_true(text_is_valid(url.password, strlen(url.password)));
        assert_reads_as(url_write(&url).text, &url);
    }
    assert_true(accepted > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_or_an_address_needs_no_scheme),
        cmocka_unit_test(a_link_has_one_written_form_and_is_read_in_others),
        cmocka_unit_test(a_fault_is_named_and_the_password_is_not),
        cmocka_unit_test(any_link_survives_any_pasting),
        cmocka_unit_test(a_link_that_is_cut_off_never_gives_its_password_without_its_key),
        cmocka_unit_test(whatever_is_read_from_a_damaged_link_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
