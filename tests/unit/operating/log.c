/* The log, with a pipe for its standard error. */
#include <fcntl.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "proto/memory.h"
#include "server/ops/log.h"
#include "tests/support/contains.h"

typedef struct Pipe {
    FILE *reader;
    int old_stderr;
    char line[4096];
} Pipe;

static int set_up(void **state)
{
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
    Pipe *log = *state = memory_zeroed(1, sizeof *log);
    *log = (Pipe){fdopen(ends[0], "r"), .old_stderr = dup(STDERR_FILENO)};
    dup2(ends[1], STDERR_FILENO);
    close(ends[1]);
    setenv("JOURNAL_STREAM", "1:1", 1);
    log_set_format(LOG_FORMAT_TEXT);
    log_start();
    return 0;
}

static int tear_down(void **state)
{
    Pipe *log = *state;
    fclose(log->reader);
    while (!log_flush())
        continue;
    dup2(log->old_stderr, STDERR_FILENO);
    close(log->old_stderr);
    free(log);
    return 0;
}

static const char *next_line(Pipe *log)
{
    assert_non_null(fgets(log->line, sizeof log->line, log->reader));
    return log->line;
}

static void any_text_makes_one_line_of_json(void **state)
{
    char quotes[2000] = "";
    memset(quotes, '"', sizeof quotes - 1);
    log_set_format(LOG_FORMAT_JSON);
    log_warning("%s", "Zoë\", \"level\": \"x\\\n\xff");
    log_info("%s", quotes);
    json_t *json = json_loads(next_line(*state), 0, NULL);
    const char *stamp, *level, *message;
    assert_int_equal(
        json_unpack(json, "{ss ss ss !}", "time", &stamp, "level", &level, "message", &message), 0);
    assert_string_equal(level, "warning");
    assert_string_equal(message, "Zoë\", \"level\": \"x\\??");
    json_decref(json);
    json = json_loads(next_line(*state), 0, NULL);
    assert_int_equal(json_string_length(json_object_get(json, "message")), 1023);
    json_decref(json);
}

static void journald_gets_a_priority_and_no_time(void **state)
{
    log_info("to a pipe");
    const char *line = next_line(*state);
    assert_contains(line, "Z info to a pipe\n");
    struct stat status;
    char stream[64];
    assert_int_equal(fstat(STDERR_FILENO, &status), 0);
    snprintf(stream, sizeof stream, "%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    setenv("JOURNAL_STREAM", stream, 1);
    log_start();
    log_warning("one");
    log_set_format(LOG_FORMAT_JSON);
    log_error("two");
    assert_string_equal(next_line(*state), "<4>warning one\n");
    assert_string_equal(next_line(*state), "<3>{\"level\":\"error\",\"message\":\"two\"}\n");
}

static void each_line_for_a_stuck_reader_is_written_in_order_or_counted(void **state)
{
    enum { LINES = 8000, WIDTH = 200 };
    const uint64_t before = log_dropped();
    for (int i = 0; i < LINES; i++)
        log_info("%0*d", WIDTH, i);
    assert_false(log_flush());
    const uint64_t dropped = log_dropped() - before;
    assert_in_range(dropped, 1, LINES - 1);
    uint64_t owned_up = 0;
    long last = -1;
    for (uint64_t written = 0; written < LINES - dropped || owned_up < dropped;) {
        const char *text = strrchr(next_line(*state), 'Z') + 2;
        const long number = strtol(strchr(text, ' '), NULL, 10);
        if (text[0] == 'w') {
            owned_up += (uint64_t)number;
        } else {
            assert_true(number > last);
            last = number;
            written++;
        }
    }
    assert_int_equal(owned_up, dropped);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(any_text_makes_one_line_of_json),
        TEST(journald_gets_a_priority_and_no_time),
        TEST(each_line_for_a_stuck_reader_is_written_in_order_or_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
