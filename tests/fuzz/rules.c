/* A mod's YAML. An input's first byte picks the file. Rules that load can be sent, and played. */
#include <stdlib.h>
#include <unistd.h>
#include <xxhash.h>

#include "common/games/parcel.h"
#include "tests/fuzz/stock.h"

static const EmbeddedFiles *built_in_files(const Lab *lab)
{
    return lab->town->rulebook->games[0].sim->rules_files;
}

static FilePath write_mod(const Lab *lab, Stretch file)
{
    const EmbeddedFiles *files = built_in_files(lab);
    FilePath folder, name;
    file_path_set(&folder, &(Error){0}, "%s/arena", lab->town->folder);
    assert_true(folder_make(folder.text, &(Error){0}));
    file_path_set(&name, &(Error){0}, "arena/%s", files->files[file.route % files->count].name);
    return lab_write(lab, name.text, file.body);
}

static void run(Lab *lab, Blob input)
{
    const FilePath path = write_mod(lab, stretch_whole(input));
    Rulebook book;
    if (rulebook_load(&book, lab->town->folder, lab->discard)) {
        const HostedGame *game = &book.games[0];
        Rules *received = rules_parcel_open(game->sim->common, game->parcel, &(Error){0});
        assert_non_null(received);
        free(received);
        lab->has_reached = true;
        stock_try_rules(game, XXH3_64bits(input.bytes, input.size));
        rulebook_release(&book);
    }
    unlink(path.text);
}

static void sow(Lab *lab)
{
    const EmbeddedFiles *files = built_in_files(lab);
    for (size_t i = 0; i < files->count; i++) {
        Bytes seed = {0};
        stretch_add(&seed, (uint8_t)i, files->files[i].contents);
        lab_sow_bytes(lab, &seed);
    }
}

const Target rules_target = {"rules", 60, sow, .run = run};
