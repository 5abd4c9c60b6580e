/* Loading each game's rules: the built-in files, then a mod's over them. */
#include "server/games/rulebook.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/cli/folders.h"
#include "common/games/parcel.h"
#include "proto/file.h"
#include "proto/names.h"

extern const SimGame arena_sim, landing_sim, cannae_sim, dreams_sim, planet_sim;
static const SimGame *const sims[] = {&arena_sim, &landing_sim, &cannae_sim, &dreams_sim,
                                      &planet_sim};

enum { FILES_MAX = 64, FILE_MAX_BYTES = 1024 * 1024 };

typedef struct Loader {
    FILE *faults;
    bool failed;
    YamlFile files[FILES_MAX];
    size_t count, built_in_count;
    FilePath mod; /* The game's own folder in the mod. */
} Loader;

static void report(void *user, const char *fault)
{
    Loader *loader = user;
    loader->failed = true;
    fprintf(loader->faults, "%s\n", fault);
}

static void report_at(Loader *loader, const char *folder, const char *name, const char *fault,
                      const char *hint)
{
    Error error;
    error_set(&error, "%s/%s:1: %s%s", folder, name, fault, hint);
    report(loader, error.text);
}

/* Sets `stem` if the name is that of a YAML file. */
static bool yaml_stem(const char *name, char stem[NAME_MAX + 1])
{
    const char *dot = strrchr(name, '.');
    if (name[0] == '.' || dot == NULL ||
        (strcasecmp(dot, ".yaml") != 0 && strcasecmp(dot, ".yml") != 0))
        return false;
    snprintf(stem, NAME_MAX + 1, "%.*s", (int)(dot - name), name);
    return true;
}

static Names file_names(const Game *game)
{
    return NAMES(game->rules_fields->fields, game->rules_fields->count);
}

/* The field that a file holds. One scenario's own file holds entries of several, and gives NULL. */
static bool field_of(const Game *game, const char *stem, const char **field)
{
    static const char prefix[] = "scenario-";
    const int32_t index = names_find(file_names(game), stem);
    *field = index < 0 ? NULL : names_at(file_names(game), (size_t)index);
    return index >= 0 || strncasecmp(stem, prefix, sizeof prefix - 1) == 0;
}

static void add_mod_file(Loader *loader, const Game *game, const char *folder, const char *name)
{
    char stem[NAME_MAX + 1];
    if (!yaml_stem(name, stem))
        return;
    const char *field;
    if (!field_of(game, stem, &field) || loader->count == FILES_MAX) {
        report_at(loader, folder, name, "the rules have no such file; ",
                  names_hint(file_names(game), stem).text);
        return;
    }
    FilePath path;
    Error error;
    Blob text;
    if (file_path_set(&path, &error, "%s/%s", folder, name) &&
        file_read(path.text, FILE_MAX_BYTES, &text, &error))
        loader->files[loader->count++] = (YamlFile){strdup(path.text), field, text};
    else
        report(loader, error.text);
}

typedef void EntryVisitor(Loader *loader, const Game *game, const char *folder, const char *name);

static void visit_folder(Loader *loader, const Game *game, const char *folder, EntryVisitor *visit)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) {
        Error error;
        error_set(&error, "cannot read the rules folder %s: %s", folder, strerror(errno));
        report(loader, error.text);
        return;
    }
    for (int i = 0; i < count; i++) {
        visit(loader, game, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
}

static void add_game_folder(Loader *loader, const Game *game, const char *folder, const char *name)
{
    Error error;
    char stem[NAME_MAX + 1];
    if (yaml_stem(name, stem) && names_find(file_names(game), stem) >= 0)
        report_at(loader, folder, name, "a rules file belongs in its game's folder, such as ",
                  game->name);
    if (strcasecmp(name, game->name) != 0)
        return;
    if (file_path_set(&loader->mod, &error, "%s/%s", folder, name))
        visit_folder(loader, game, loader->mod.text, add_mod_file);
    else
        report(loader, error.text);
}

static void add_built_in_files(Loader *loader, const SimGame *sim)
{
    for (size_t i = 0; i < sim->rules_files->count; i++) {
        const EmbeddedFile *file = &sim->rules_files->files[i];
        char stem[NAME_MAX + 1];
        yaml_stem(file->name, stem);
        const char *field;
        field_of(sim->common, stem, &field);
        loader->files[loader->count++] = (YamlFile){file->name, field, file->contents};
    }
    loader->built_in_count = loader->count;
}

static void read_rules(Loader *loader, HostedGame *hosted)
{
    const Game *game = hosted->sim->common;
    RulesCheck check = {.reader = yaml_reader_create(report, loader)};
    fields_default(game->rules_fields, hosted->rules);
    if (yaml_reader_read(check.reader, game->rules_fields, hosted->rules, loader->files,
                         loader->count))
        game->check_rules(hosted->rules, &check);
    if (!loader->failed && loader->count > loader->built_in_count &&
        hosted->sim->finish_mod != NULL)
        hosted->sim->finish_mod(hosted->rules, loader->mod.text, &check);
    yaml_reader_destroy(check.reader);
    if (loader->failed)
        return;
    Error error;
    hosted->parcel = rules_parcel_wrap(game, hosted->rules, &error);
    if (hosted->parcel.bytes == NULL)
        report(loader, error.text);
}

static void copy_rules(const HostedGame *from, HostedGame *hosted)
{
    const Blob parcel = from->parcel;
    memcpy(hosted->rules, from->rules, from->sim->common->rules_fields->size);
    hosted->parcel =
        (Blob){memcpy(memory_zeroed(1, parcel.size), parcel.bytes, parcel.size), parcel.size};
}

bool rulebook_load(Rulebook *book, const char *folder, FILE *faults)
{
    return rulebook_load_over(book, NULL, folder, faults);
}

bool rulebook_load_over(Rulebook *book, const Rulebook *built_in, const char *folder, FILE *faults)
{
    const bool modded = folder != NULL && folder[0] != '\0';
    bool failed = false;
    size_t mod_files = 0;
    *book = (Rulebook){.count = COUNT_OF(sims)};
    for (size_t i = 0; i < COUNT_OF(sims); i++) {
        Loader loader = {.faults = faults};
        book->games[i] = (HostedGame){
            .sim = sims[i], .rules = memory_zeroed(1, sims[i]->common->rules_fields->size)};
        add_built_in_files(&loader, sims[i]);
        if (modded)
            visit_folder(&loader, sims[i]->common, folder, add_game_folder);
        if (built_in != NULL && loader.count == loader.built_in_count)
            copy_rules(&built_in->games[i], &book->games[i]);
        else
            read_rules(&loader, &book->games[i]);
        for (size_t k = loader.built_in_count; k < loader.count; k++, mod_files++) {
            free((char *)loader.files[k].name);
            file_release(&loader.files[k].text);
        }
        failed |= loader.failed;
    }
    if (modded && !failed && mod_files == 0) {
        fprintf(faults, "%s holds no rules: they are files such as %s/units.yaml inside it\n",
                folder, sims[0]->common->name);
        failed = true;
    }
    if (failed)
        rulebook_release(book);
    return !failed;
}

void rulebook_release(Rulebook *book)
{
    for (uint32_t i = 0; i < book->count; i++) {
        free(book->games[i].rules);
        free((uint8_t *)book->games[i].parcel.bytes);
    }
    book->count = 0;
}

const HostedGame *rulebook_find(const Rulebook *book, const char *name, Error *error)
{
    const Game *game = game_find(name, error);
    for (uint32_t i = 0; i < book->count; i++)
        if (book->games[i].sim->common == game)
            return &book->games[i];
    return NULL;
}

static bool write_new_file(const char *path, Blob contents, Error *error)
{
    FILE *out = fopen(path, "wxe");
    if (out == NULL)
        return error_set(error, "cannot create %s: %s", path, strerror(errno));
    const bool written = fwrite(contents.bytes, 1, contents.size, out) == contents.size;
    return (fclose(out) == 0 && written) ||
           error_set(error, "cannot write %s: %s", path, strerror(errno));
}

bool rulebook_export(const char *folder, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(sims); i++) {
        FilePath inner, path;
        if (!file_path_set(&inner, error, "%s/%s", folder, sims[i]->common->name) ||
            !folder_make(inner.text, error))
            return false;
        for (size_t k = 0; k < sims[i]->rules_files->count; k++) {
            const EmbeddedFile *file = &sims[i]->rules_files->files[k];
            if (!file_path_set(&path, error, "%s/%s", inner.text, file->name) ||
                !write_new_file(path.text, file->contents, error))
                return false;
        }
    }
    return true;
}

HostedGame *hosted_game_create(const SimGame *sim, Blob parcel, Error *error)
{
    Rules *rules = rules_parcel_open(sim->common, parcel, error);
    if (rules == NULL)
        return NULL;
    HostedGame *game = memory_zeroed(1, sizeof *game + parcel.size);
    *game = (HostedGame){sim, rules, {memcpy(game + 1, parcel.bytes, parcel.size), parcel.size}};
    return game;
}

void hosted_game_destroy(HostedGame *game)
{
    if (game != NULL)
        free(game->rules);
    free(game);
}
