/* Text, names and whole files. */
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "proto/file.h"
#include "proto/names.h"
#include "proto/text.h"
#include "tests/support/contains.h"

static void a_copy_never_ends_in_half_a_character(void **state)
{
    (void)state;
    char out[6];
    text_copy(out, sizeof out, "ab名名");
    assert_string_equal(out, "ab名");
    text_copy(out, sizeof out, "abc名");
    assert_string_equal(out, "abc");
}

static void printable_text_cannot_move_a_cursor(void **state)
{
    (void)state;
    char text[] = "é\n\x1b[2J\xff名\xe2\x80\xa8.";
    text_make_printable(text);
    assert_string_equal(text, "é??[2J?名???.");
}

static void a_slip_finds_the_nearest_name_and_nonsense_finds_none(void **state)
{
    (void)state;
    const char *const games[] = {"arena", "landing", "planet"};
    const Names names = NAMES(games, COUNT_OF(games));
    assert_int_equal(names_find(names, "Landing"), 1);
    assert_int_equal(names_find(names, "land"), -1);
    assert_string_equal(names_nearest(names, "plnaet"), "planet");
    assert_string_equal(names_hint(names, "arna").text,
                        "did you mean \"arena\"? Choose from: arena, landing, planet");
    assert_string_equal(names_hint(names, "chess").text, "choose from: arena, landing, planet");
}

static void a_long_list_of_names_is_cut_between_names(void **state)
{
    (void)state;
    const char *const name = "abcdefg";
    const Hint hint = names_hint((Names){.rows = &name, .count = 500}, "");
    assert_string_equal(hint.text + strlen(hint.text) - 13, " abcdefg, ...");
}

static void a_file_is_read_up_to_its_limit(void **state)
{
    (void)state;
    const int fd = memfd_create("file", 0);
    assert_int_equal(write(fd, "hello", 5), 5);
    char path[32];
    snprintf(path, sizeof path, "/proc/self/fd/%d", fd);
    Blob contents;
    Error error;
    assert_true(file_read(path, 5, &contents, &error));
    assert_int_equal(contents.size, 5);
    assert_string_equal((const char *)contents.bytes, "hello");
    file_release(&contents);
    assert_false(file_read(path, 4, &contents, &error));
    assert_contains(error.text, "larger than 4 bytes");
    close(fd);
    assert_false(file_read(path, 5, &contents, &error));
    assert_contains(error.text, "No such file");
    assert_false(file_read(".", 5, &contents, &error));
    assert_contains(error.text, "Is a directory");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_never_ends_in_half_a_character),
        cmocka_unit_test(printable_text_cannot_move_a_cursor),
        cmocka_unit_test(a_slip_finds_the_nearest_name_and_nonsense_finds_none),
        cmocka_unit_test(a_long_list_of_names_is_cut_between_names),
        cmocka_unit_test(a_file_is_read_up_to_its_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
