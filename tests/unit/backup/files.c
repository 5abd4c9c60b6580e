/* Making a backup and restoring it, and the databases that are refused. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

#include "proto/file.h"
#include "tests/unit/backup/site.h"

#define CLEAN_FOLDER "muster.db server.key server.lock "

static bool back_up(Site *site)
{
    return backup_make(site->data.text, site->file.text, &site->summary, &site->error);
}

static bool restore(Site *site)
{
    return backup_restore(site->data.text, site->file.text, &site->summary, &site->error);
}

static uint64_t hash_of(const char *path)
{
    Blob contents;
    assert_true(file_read(path, 1 << 24, &contents, &(Error){0}));
    const uint64_t hash = XXH3_64bits(contents.bytes, contents.size);
    file_release(&contents);
    return hash;
}

/* Ends as a killed process does, with what it wrote still in the log. */
static void meddle(const char *path, const char *sql)
{
    sqlite3 *connection;
    assert_int_equal(sqlite3_open(path, &connection), SQLITE_OK);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    assert_int_equal(sqlite3_exec(connection, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(connection);
}

static void overwrite(const char *path, long offset)
{
    FILE *file = fopen(path, "r+");
    fseek(file, offset, SEEK_SET);
    fputs("This was the start of a page.", file);
    fclose(file);
}

static void a_backup_brings_back_the_database_and_the_key(void **state)
{
    Site *site = *state;
    site_add_accounts(site, 3);
    const uint64_t key = hash_of(site->folder.key.text);
    assert_true(back_up(site));
    assert_int_equal(mode_of(site->file.text), 0600);
    assert_int_equal(site->summary.accounts, 3);
    assert_string_equal(names_in(site->scratch.text).text, "Zoë's data [1] it's a?backup ");
    const BackupSummary made = site->summary;
    site_stop(site);

    site->data = scratch_path(&site->scratch, "another/machine");
    assert_true(restore(site));
    assert_string_equal(site->summary.fingerprint, made.fingerprint);
    assert_int_equal(site->summary.time, made.time);
    assert_string_equal(site->summary.kept, "");
    assert_string_equal(names_in(site->data.text).text, CLEAN_FOLDER);
    site_start(site);
    assert_int_equal(site_accounts(site), 3);
    assert_int_equal(hash_of(site->folder.key.text), key);
    assert_int_equal(mode_of(site->folder.key.text), 0600);
    assert_int_equal(mode_of(site->folder.database.text), 0600);
}

static void a_backup_needs_no_write_lock_and_holds_only_what_is_committed(void **state)
{
    Site *site = *state;
    site_add_accounts(site, 2);
    database_begin(site->database, true);
    database_run(site->database, "DELETE FROM accounts", NULL);
    assert_true(back_up(site));
    assert_int_equal(site->summary.accounts, 2);
    assert_int_equal(database_commit(site->database, &site->error), COMMIT_DONE);
}

static void a_backup_replaces_no_file_and_makes_no_key(void **state)
{
    Site *site = *state;
    site->file = scratch_write(&site->scratch, "taken", "Somebody's work");
    const uint64_t before = hash_of(site->file.text);
    assert_false(back_up(site));
    assert_contains(site->error.text, "exists");
    assert_int_equal(hash_of(site->file.text), before);

    unlink(site->file.text);
    unlink(site->folder.key.text);
    assert_false(back_up(site));
    assert_contains(site->error.text, "server.key");
    assert_int_equal(access(site->folder.key.text, F_OK), -1);
    assert_string_equal(names_in(site->scratch.text).text, "Zoë's data [1] ");
}

static void a_restore_waits_for_the_server_to_stop_and_keeps_what_it_replaces(void **state)
{
    Site *site = *state;
    site_add_accounts(site, 1);
    assert_true(back_up(site));
    assert_false(restore(site));
    assert_contains(site->error.text, "server is using");
    site_stop(site);
    meddle(site->folder.database.text, "INSERT INTO accounts DEFAULT VALUES");
    scratch_write(&site->data, "muster.db-crashes", "");

    assert_true(restore(site));
    assert_string_equal(site->summary.kept, "replaced-1");
    assert_true(restore(site));
    assert_string_equal(names_in(site->data.text).text,
                        "muster.db replaced-1 replaced-2 server.key server.lock ");
    site_start(site);
    assert_int_equal(site_accounts(site), 1);
    site_stop(site);
    site->data = scratch_path(&site->data, "replaced-1");
    site_start(site);
    assert_int_equal(site_accounts(site), 2);
}

static bool file_holds(const char *path, const char *text)
{
    Blob contents;
    assert_true(file_read(path, 1 << 24, &contents, &(Error){0}));
    const bool holds = memmem(contents.bytes, contents.size, text, strlen(text)) != NULL;
    file_release(&contents);
    return holds;
}

static void a_restored_database_holds_no_key_and_no_stray_copy_of_a_name(void **state)
{
    Site *site = *state;
    site_add_accounts(site, 2000);
    assert_true(back_up(site));
    site_stop(site);
    assert_true(restore(site));
    assert_true(file_holds(site->file.text, "PRIVATE KEY"));
    assert_false(file_holds(site->folder.database.text, "PRIVATE KEY"));
    assert_true(file_holds(site->folder.database.text, "Lovelace"));

    site_start(site);
    database_begin(site->database, true);
    database_run(site->database, "UPDATE names SET text = zeroblob(length(text))", NULL);
    assert_int_equal(database_commit(site->database, &site->error), COMMIT_DONE);
    site_stop(site);
    assert_false(file_holds(site->folder.database.text, "Lovelace"));
}

static void assert_not_restored(Site *site, const char *reason)
{
    const uint64_t database = hash_of(site->folder.database.text);
    assert_false(restore(site));
    assert_contains(site->error.text, reason);
    assert_string_equal(names_in(site->data.text).text, CLEAN_FOLDER);
    assert_int_equal(hash_of(site->folder.database.text), database);
    unlink(site->file.text);
    assert_true(back_up(site));
}

static void a_bad_backup_changes_nothing(void **state)
{
    static const struct {
        const char *sql, *reason;
    } faults[] = {
        {"PRAGMA user_version = 999", "newer release"},
        {"PRAGMA application_id = 7", "another program's"},
        {"DROP TABLE backup", "holds no key"},
        {"UPDATE backup SET key = 'junk'", "key is damaged"},
        {"UPDATE backup SET fingerprint = 'that of another key'", "key is damaged"},
        {"PRAGMA writable_schema = ON; UPDATE sqlite_schema"
         " SET sql = 'CREATE INDEX names_by_account ON names (text)'"
         " WHERE name = 'names_by_account'",
         "corrupt"},
    };
    Site *site = *state;
    site_add_accounts(site, 3);
    site_stop(site);
    assert_not_restored(site, "No such file");
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        meddle(site->file.text, faults[i].sql);
        assert_not_restored(site, faults[i].reason);
    }
    overwrite(site->file.text, 4096);
    assert_not_restored(site, "corrupt");
    assert_int_equal(truncate(site->file.text, 20000), 0);
    assert_not_restored(site, "corrupt");
    assert_int_equal(truncate(site->file.text, 0), 0);
    assert_not_restored(site, "holds no key");
}

static void assert_refused_with_its_log(Site *site, const char *reason)
{
    const char *path = site->folder.database.text;
    const FilePath log = scratch_path(&site->data, "muster.db-wal");
    const uint64_t database_before = hash_of(path), log_before = hash_of(log.text);
    assert_null(database_open(path, &site->error));
    assert_contains(site->error.text, reason);
    assert_false(back_up(site));
    assert_contains(site->error.text, reason);
    assert_int_equal(hash_of(path), database_before);
    assert_int_equal(hash_of(log.text), log_before);
}

static void a_refused_database_keeps_every_byte_of_its_log(void **state)
{
    Site *site = *state;
    const char *path = site->folder.database.text;
    site_stop(site);
    meddle(path, "PRAGMA user_version = 999");
    assert_refused_with_its_log(site, "newer release");
    meddle(path, "PRAGMA user_version = 1");
    overwrite(path, 4096);
    assert_refused_with_its_log(site, "corrupt");
    assert_int_equal(truncate(path, 0), 0);
    assert_refused_with_its_log(site, "corrupt");
}

static void a_refused_database_gains_no_log(void **state)
{
    Site *site = *state;
    site_stop(site);
    overwrite(site->folder.database.text, 4096);
    assert_null(database_open(site->folder.database.text, &site->error));
    assert_contains(site->error.text, "musterctl restore");
    assert_string_equal(names_in(site->data.text).text, CLEAN_FOLDER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITE_TEST(a_backup_brings_back_the_database_and_the_key),
        SITE_TEST(a_backup_needs_no_write_lock_and_holds_only_what_is_committed),
        SITE_TEST(a_backup_replaces_no_file_and_makes_no_key),
        SITE_TEST(a_restore_waits_for_the_server_to_stop_and_keeps_what_it_replaces),
        SITE_TEST(a_restored_database_holds_no_key_and_no_stray_copy_of_a_name),
        SITE_TEST(a_bad_backup_changes_nothing),
        SITE_TEST(a_refused_database_keeps_every_byte_of_its_log),
        SITE_TEST(a_refused_database_gains_no_log),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
