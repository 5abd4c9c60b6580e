/* A mod's YAML. An input's first byte picks the file. Rules that load can be sent, and played. */
#include <stdlib.h>
#include <unistd.h>
#include <xxhash.h>

#include "common/games/parcel.h"
#include "tests/fuzz/cove.h"
#include "tests/fuzz/stock.h"

/* The built-in ones, and in Landing one more: the cove. */
static size_t file_count(const Lab *lab)
{
    return lab->game->sim->rules_files->count + lab->has_cove;
}

static EmbeddedFile file_at(const Lab *lab, size_t index)
{
    const EmbeddedFiles *files = lab->game->sim->rules_files;
    return index < files->count ? files->files[index]
                                : (EmbeddedFile){COVE_FILE, text_blob(cove_yaml)};
}

static FilePath write_mod(const Lab *lab, const char *file, Blob text)
{
    const char *game = lab->game->sim->common->name;
    FilePath folder, name;
    file_path_set(&folder, &(Error){0}, "%s/%s", lab->town->folder, game);
    assert_true(folder_make(folder.text, &(Error){0}));
    file_path_set(&name, &(Error){0}, "%s/%s", game, file);
    return lab_write(lab, name.text, text);
}

static void run(Lab *lab, Blob input)
{
    const Stretch file = stretch_whole(input);
    if (lab->has_cove)
        write_mod(lab, COVE_FILE, text_blob(cove_yaml));
    const FilePath path =
        write_mod(lab, file_at(lab, file.route % file_count(lab)).name, file.body);
    Rulebook book;
    if (rulebook_load(&book, lab->town->folder, lab->discard)) {
        const HostedGame *game = rulebook_find(&book, lab->game->sim->common->name, &(Error){0});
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
    for (size_t i = 0; i < file_count(lab); i++) {
        Bytes seed = {0};
        stretch_add(&seed, (uint8_t)i, file_at(lab, i).contents);
        lab_sow_bytes(lab, &seed);
    }
}

const Target rules_target = {"rules", 60, sow, .run = run};
const Target landing_rules_target = {"landing-rules", 0, sow, run, .game = "landing"};
const Target cannae_rules_target = {"cannae-rules", 0, sow, run, .game = "cannae"};
const Target dreams_rules_target = {"dreams-rules", 0, sow, run, .game = "dreams"};
const Target planet_rules_target = {"planet-rules", 0, sow, run, .game = "planet"};
