/* Key files and the pins file. */
#include <ftw.h>
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/link/pins.h"
#include "proto/file.h"
#include "proto/memory.h"
#include "tests/support/contains.h"

enum { RACERS = 8 };

static const PublicKey first_key = {{1}};
static const PublicKey second_key = {{2}};

/* Each test runs inside a folder of its own. */
static int enter_folder(void **state)
{
    *state = strdup("/tmp/muster-keys-XXXXXX");
    return mkdtemp(*state) == NULL ? -1 : chdir(*state);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

static int leave_folder(void **state)
{
    const int outcome = chdir("/") | nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return outcome;
}

static void write_text(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static void assert_text(const char *path, const char *text)
{
    Error error;
    Blob contents;
    assert_true(file_read(path, 4096, &contents, &error));
    assert_string_equal((const char *)contents.bytes, text);
    file_release(&contents);
}

static uint32_t mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & 0777;
}

static size_t count_files(void)
{
    glob_t found = {0};
    const size_t count = glob("*", 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static PublicKey open_key(const char *path)
{
    Error error;
    Identity *identity = identity_open(path, &error);
    assert_non_null(identity);
    const PublicKey key = *identity_public_key(identity);
    identity_destroy(identity);
    return key;
}

static void a_new_key_is_private_and_the_same_next_time(void **state)
{
    (void)state;
    const mode_t mask = umask(0);
    const PublicKey made = open_key("a/b/player.key");
    umask(mask);
    assert_int_equal(mode_of("a/b/player.key"), 0600);
    assert_int_equal(mode_of("a"), 0700);
    assert_memory_equal(open_key("a/b/player.key").bytes, made.bytes, sizeof made);
    assert_memory_not_equal(open_key("other.key").bytes, made.bytes, sizeof made);
}

static void a_file_that_is_no_key_is_an_error_and_stays(void **state)
{
    (void)state;
    static const char *const texts[] = {
        "",
        "hello\n",
        "-----BEGIN PRIVATE KEY-----\nMC4CAQAwBQYDK2VwBCIEIAAAAAAA",
        /* An X25519 key of zeros. */
        ("-----BEGIN PRIVATE "
         "KEY-----\nMC4CAQAwBQYDK2VuBCIEIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"
         "AA\n-----END PRIVATE KEY-----\n"),
    };
    Error error;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        write_text("player.key", texts[i]);
        assert_null(identity_open("player.key", &error));
        assert_contains(error.text, "player.key: not an Ed25519 private key");
        assert_text("player.key", texts[i]);
    }
    assert_null(identity_open("player.key/inner.key", &error));
    assert_int_equal(symlink("unmounted/player.key", "linked.key"), 0);
    assert_null(identity_open("linked.key", &error));
    assert_contains(error.text, "linked.key");
    assert_int_equal(count_files(), 2);
}

static void a_write_that_fails_half_way_leaves_everything_as_it_was(void **state)
{
    (void)state;
    Error key_error, pin_error;
    struct rlimit usual;
    write_text("pins", "# servers\n");
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){.rlim_cur = 30, .rlim_max = usual.rlim_max});
    const Identity *identity = identity_open("player.key", &key_error);
    const bool trusted = pins_check("pins", "a:1", &first_key, &pin_error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_null(identity);
    assert_false(trusted);
    assert_contains(key_error.text, "player.key: cannot write");
    assert_contains(pin_error.text, "pins: cannot record");
    assert_text("pins", "# servers\n");
    assert_int_equal(count_files(), 1);
}

static void processes_that_start_together_share_one_key_and_lose_no_pin(void **state)
{
    (void)state;
    Error error;
    char servers[RACERS][16];
    for (uint32_t i = 0; i < RACERS; i++) {
        snprintf(servers[i], sizeof servers[i], "server:%u", i);
        if (fork() == 0) {
            const Identity *identity = identity_open("player.key", &error);
            _exit(identity == NULL ||
                  !pins_check("pins", servers[i], identity_public_key(identity), &error));
        }
    }
    for (uint32_t i = 0; i < RACERS; i++) {
        int status = -1;
        wait(&status);
        assert_int_equal(status, 0);
    }
    const PublicKey key = open_key("player.key");
    for (uint32_t i = 0; i < RACERS; i++) {
        assert_false(pins_check("pins", servers[i], &first_key, &error));
        assert_true(pins_check("pins", servers[i], &key, &error));
    }
    assert_int_equal(count_files(), 2);
}

static void a_fingerprint_is_the_one_that_ssh_shows(void **state)
{
    (void)state;
    assert_string_equal(key_fingerprint(&first_key).text,
                        "SHA256:q9jkFkikArwJmdSqU/TYAoPoqVoVkplM9LDHikciiCM");
}

static void a_changed_key_is_refused_and_the_old_one_kept(void **state)
{
    (void)state;
    Error error;
    assert_true(pins_check("keys/pins", "other:1", &second_key, &error));
    assert_true(pins_check("keys/pins", "host:1", &first_key, &error));
    assert_int_equal(mode_of("keys/pins"), 0600);
    assert_false(pins_check("keys/pins", "host:1", &second_key, &error));
    assert_contains(error.text, "keys/pins:2:");
    assert_contains(error.text, key_fingerprint(&second_key).text);
    assert_contains(error.text, "delete that line");
    assert_true(pins_check("keys/pins", "host:1", &first_key, &error));
    assert_true(pins_check("keys/pins", "host:10", &second_key, &error));
}

static void accepting_a_key_changes_that_pin_and_nothing_else(void **state)
{
    (void)state;
    const Fingerprint old = key_fingerprint(&first_key), new = key_fingerprint(&second_key);
    char text[512];
    Error error;
    assert_string_equal(pins_recall("pins", "host:1").text, "");
#define PINS "\xEF\xBB\xBF# mine\r\nhost:10 %s\r\n HOST:1\t%s \r\nother:1 %s"
    snprintf(text, sizeof text, PINS, old.text, old.text, old.text);
    write_text("pins", text);
    assert_string_equal(pins_recall("pins", "host:1").text, old.text);
    assert_true(pins_replace("pins", "host:1", &new, &error));
    snprintf(text, sizeof text, PINS, old.text, new.text, old.text);
    assert_text("pins", text);
    assert_false(pins_check("pins", "host:1", &first_key, &error));
}

static void pins_read_the_same_however_an_editor_saved_them(void **state)
{
    (void)state;
    static const char *const around[][2] = {
        {"play.test:1 ", "\n"},
        {"play.test:1 ", "\r\n"},
        {"play.test:1 ", ""},
        {"\xEF\xBB\xBFplay.test:1 ", "\r\n"},
        {"\n\r\n  \n# at home, mostly\n play.test:1\t", " \n\n"},
        {"PLAY.Test:1 ", "\n"},
    };
    Error error;
    for (size_t i = 0; i < COUNT_OF(around); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s%s%s", around[i][0], key_fingerprint(&first_key).text,
                 around[i][1]);
        write_text("pins", text);
        assert_false(pins_check("pins", "play.test:1", &second_key, &error));
        assert_true(pins_check("pins", "Play.test:1", &first_key, &error));
        assert_text("pins", text);
        assert_true(pins_check("pins", "new:1", &second_key, &error));
        assert_false(pins_check("pins", "new:1", &first_key, &error));
        assert_true(pins_check("pins", "play.test:1", &first_key, &error));
    }
}

static void a_damaged_pins_file_or_a_strange_name_trusts_nobody(void **state)
{
    (void)state;
    static const char *const names[] = {"", "a b:1", "a:1\nb:1", "#a:1"};
    Error error;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_false(pins_check("pins", names[i], &first_key, &error));
    assert_int_equal(count_files(), 0);
    write_text("pins", "\nhost:1\n");
    assert_false(pins_check("pins", "host:1", &first_key, &error));
    assert_contains(error.text, "pins:2: expected HOST:PORT FINGERPRINT");
    assert_text("pins", "\nhost:1\n");
    assert_int_equal(truncate("pins", 100), 0);
    assert_false(pins_check("pins", "host:1", &first_key, &error));
    assert_contains(error.text, "not a text file");
    assert_int_equal(truncate("pins", 2 * 1024 * 1024), 0);
    assert_false(pins_check("pins", "host:1", &first_key, &error));
    assert_contains(error.text, "larger than");
}

#define in_folder(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        in_folder(a_new_key_is_private_and_the_same_next_time),
        in_folder(a_file_that_is_no_key_is_an_error_and_stays),
        in_folder(a_write_that_fails_half_way_leaves_everything_as_it_was),
        in_folder(processes_that_start_together_share_one_key_and_lose_no_pin),
        in_folder(a_fingerprint_is_the_one_that_ssh_shows),
        in_folder(accepting_a_key_changes_that_pin_and_nothing_else),
        in_folder(a_changed_key_is_refused_and_the_old_one_kept),
        in_folder(pins_read_the_same_however_an_editor_saved_them),
        in_folder(a_damaged_pins_file_or_a_strange_name_trusts_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
