/* A data folder for one test, with a key and an open database, as a running server has. */
#pragma once

#include "server/backup/backup.h"
#include "server/store/database.h"
#include "tests/support/contains.h"
#include "tests/support/test.h"
#include "tests/unit/ops/scratch.h"

typedef struct Site {
    FilePath scratch, data, file; /* `file` is a free name, outside the data folder. */
    DataFolder folder;
    Database *database; /* NULL while the server is stopped. */
    BackupSummary summary;
    Error error;
} Site;

int site_create(void **state);
int site_destroy(void **state);
#define SITE_TEST(name) cmocka_unit_test_setup_teardown(name, site_create, site_destroy)

void site_start(Site *site);
void site_stop(Site *site);

void site_add_accounts(Site *site, uint32_t count);
int64_t site_accounts(Site *site);

/* The names in a folder, in order, each followed by a space. */
FilePath names_in(const char *folder);
