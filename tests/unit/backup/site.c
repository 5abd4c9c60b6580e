/* A data folder for one test. */
#include "tests/unit/backup/site.h"

#include <dirent.h>
#include <stdlib.h>

#include "common/link/identity.h"
#include "proto/memory.h"

void site_start(Site *site)
{
    assert_true(data_folder_open(&site->folder, site->data.text, &site->error));
    identity_destroy(identity_open(site->folder.key.text, &site->error));
    site->database = database_open(site->folder.database.text, &site->error);
    assert_non_null(site->database);
}

void site_stop(Site *site)
{
    if (site->database != NULL)
        database_close(site->database);
    site->database = NULL;
    data_folder_close(&site->folder);
}

int site_create(void **state)
{
    Site *site = *state = memory_zeroed(1, sizeof *site);
    site->scratch = scratch_create();
    site->data = scratch_path(&site->scratch, "Zoë's data [1]");
    site->file = scratch_path(&site->scratch, "it's a?backup");
    site_start(site);
    return 0;
}

int site_destroy(void **state)
{
    Site *site = *state;
    site_stop(site);
    scratch_remove(&site->scratch);
    free(site);
    return 0;
}

void site_add_accounts(Site *site, uint32_t count)
{
    database_begin(site->database, true);
    for (uint32_t i = 0; i < count; i++) {
        database_run(
            site->database,
            "INSERT INTO names (account, text) SELECT ifnull(max(id), 0) + 1, 'Ada Lovelace'"
            " FROM accounts",
            NULL);
        database_run(site->database,
                     "INSERT INTO accounts (name, skeleton)"
                     " VALUES (last_insert_rowid(), randomblob(32))",
                     NULL);
    }
    assert_int_equal(database_commit(site->database, &site->error), COMMIT_DONE);
}

int64_t site_accounts(Site *site)
{
    database_begin(site->database, false);
    const int64_t count =
        row_number(database_run(site->database, "SELECT count(*) FROM accounts", NULL), 0);
    assert_int_equal(database_commit(site->database, &site->error), COMMIT_DONE);
    return count;
}

FilePath names_in(const char *folder)
{
    FilePath names = {0};
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.')
            file_path_set(&names, &(Error){0}, "%s%s ", names.text, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return names;
}
