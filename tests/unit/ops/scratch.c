/* A temporary folder for one test. */
#include "tests/unit/ops/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "tests/support/test.h"

FilePath scratch_create(void)
{
    FilePath scratch = {P_tmpdir "/muster tést-XXXXXX"};
    assert_non_null(mkdtemp(scratch.text));
    return scratch;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

void scratch_remove(const FilePath *scratch)
{
    assert_int_equal(nftw(scratch->text, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

FilePath scratch_path(const FilePath *scratch, const char *name)
{
    FilePath path;
    assert_true(file_path_set(&path, &(Error){0}, "%s/%s", scratch->text, name));
    return path;
}

FilePath scratch_write(const FilePath *scratch, const char *name, const char *text)
{
    const FilePath path = scratch_path(scratch, name);
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

unsigned mode_of(const char *path)
{
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    return status.st_mode & 0777;
}
