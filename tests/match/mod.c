/* Mods of Arena, from text. */
#include "tests/match/mod.h"

#include <stdlib.h>

#include "common/games/arena/arena.h"
#include "tests/unit/ops/scratch.h"

char *mod_load(Rulebook *book, const ModFile *files)
{
    const FilePath scratch = scratch_create(), folder = scratch_path(&scratch, "arena");
    assert_true(folder_make(folder.text, &(Error){0}));
    for (const ModFile *file = files; file->name != NULL; file++)
        scratch_write(&folder, file->name, file->text);
    return mod_load_scratch(book, &scratch);
}

char *mod_load_scratch(Rulebook *book, const FilePath *scratch)
{
    char *faults;
    size_t size;
    FILE *out = open_memstream(&faults, &size);
    const bool sound = rulebook_load_quickly(book, scratch->text, out);
    assert_int_equal(fclose(out), 0);
    scratch_remove(scratch);
    if (!sound)
        return faults;
    free(faults);
    return NULL;
}

void mod_apply(void **state, const ModFile *files)
{
    rulebook_release(*state);
    char *faults = mod_load(*state, files);
    assert_string_equal(faults == NULL ? "" : faults, "");
    free(faults);
}

MatchDesc scenario_match(void **state, const char *id, uint64_t seed)
{
    Error error;
    MatchDesc desc = {.game = rulebook_find(*state, "arena", &error), .seed = seed};
    assert_true(game_scenario_setup(&arena_game, desc.game->rules, id, &desc.setup, &error));
    desc.setup.seats[0].ai_level = AI_HARD;
    return desc;
}

World *scenario_world(const MatchDesc *desc)
{
    World *world = world_create(desc->game->sim, desc->game->rules, &desc->setup, desc->seed);
    for (Seat seat = 0; seat < (Seat)desc->setup.seats_count; seat++)
        world_join(world, seat, NULL);
    return world;
}
