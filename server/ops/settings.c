/* Reading the settings from each source. */
#include "server/ops/settings.h"

#include <stdlib.h>
#include <uv.h>

#include "proto/file.h"
#include "proto/text.h"
#include "proto/walk.h"
#include "proto/yaml.h"
#include "server/ops/settings_checks.h"

typedef enum Source { SOURCE_FILE, SOURCE_ENVIRONMENT, SOURCE_ASSIGNMENT } Source;

typedef struct Load {
    Settings *settings;
    FILE *faults;
    int status;
    YamlReader *reader; /* It knows the line of each value in the file. */
    SettingList list;
    Source sources[SETTINGS_MAX]; /* The last to give each setting. */
} Load;

static void count_workers(Settings *settings)
{
    const uint32_t cores = uv_available_parallelism();
    if (settings->server.workers == 0)
        settings->server.workers = cores < WORKERS_MAX ? cores : WORKERS_MAX;
}

void settings_default(Settings *settings)
{
    *settings = (Settings){0};
    fields_default(&settings_fields, settings);
    count_workers(settings);
}

static bool lists(const void *ids, uint16_t count, const char *id)
{
    return count == 0 || names_find((Names){ids, count, ID_SIZE, true}, id) >= 0;
}

bool settings_host(const Settings *settings, const char *game, const char *scenario)
{
    const GameSettings *games = &settings->games;
    return lists(games->hosted, games->hosted_count, game) &&
           (scenario == NULL || scenario[0] == '\0' ||
            lists(games->scenarios, games->scenarios_count, scenario));
}

static void fail(Load *load, int status)
{
    if (load->status != EXIT_WRONG_CALL)
        load->status = status;
}

static void print_line(const Load *load, const char *prefix, Error error)
{
    text_make_printable(error.text);
    fprintf(load->faults, "%s%s\n", prefix, error.text);
}

static void report(Load *load, Source source, const Error *error)
{
    print_line(load, source == SOURCE_ASSIGNMENT ? "--set " : "", *error);
    fail(load, source == SOURCE_ASSIGNMENT ? EXIT_WRONG_CALL : EXIT_FAILURE);
}

static void report_in_file(void *user, const char *fault)
{
    Load *load = user;
    fprintf(load->faults, "%s\n", fault);
    fail(load, EXIT_FAILURE);
}

static void read_file(Load *load, const char *path)
{
    Error error;
    YamlFile file = {.name = path};
    if (file_read(path, YAML_FILE_MAX_BYTES, &file.text, &error))
        yaml_reader_read(load->reader, &settings_fields, load->settings, &file, 1);
    else
        report(load, SOURCE_FILE, &error);
    file_release(&file.text);
}

static void keep_fault(void *error, const char *fault)
{
    error_set(error, "%s", fault + strspn(fault, ":0123456789 ")); /* It has no file or line. */
}

static bool parse_yaml_list(const Setting *setting, Settings *settings, const char *text,
                            Error *error)
{
    const YamlFile file = {"", setting->field->name, {(const uint8_t *)text, strlen(text)}};
    YamlReader *reader = yaml_reader_create(keep_fault, error);
    const bool read = yaml_reader_read(reader, setting->section->table,
                                       setting_section(setting, settings), &file, 1);
    yaml_reader_destroy(reader);
    return read;
}

/* `a, b`, or for entries that have commas in them, `["a, b", c]`. */
static bool parse_list(const Setting *setting, Settings *settings, const char *text, Error *error)
{
    const Field *field = setting->field;
    if (text[0] == '[' && text[strlen(text) - 1] == ']')
        return parse_yaml_list(setting, settings, text, error);
    size_t count = 0;
    for (; *(text += strspn(text, ", ")) != '\0'; text += strcspn(text, ","), count++) {
        size_t size = strcspn(text, ",");
        while (text[size - 1] == ' ')
            size--;
        if (!field_accepts_count(field, count + 1, error) ||
            !field_set_text(field, setting_value(setting, settings, count), text, size, error))
            return false;
    }
    field_set_count(field, setting_section(setting, settings), count);
    return true;
}

static Names names_in(const Load *load, Source source)
{
    const Setting *first = load->list.settings;
    const size_t offset =
        source == SOURCE_ENVIRONMENT ? offsetof(Setting, variable) : offsetof(Setting, name);
    return (Names){(const char *)first + offset, load->list.count, sizeof *first, true};
}

/* The name ends at any sign, so that `server.password:secret` does not show the secret. */
static size_t name_length(const char *assignment)
{
    return strcspn(assignment, "=: ,;");
}

static int32_t find(const Load *load, Source source, const char *assignment, Error *error)
{
    char name[SETTING_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)name_length(assignment), assignment);
    const Names names = names_in(load, source);
    const int32_t index = names_find(names, name);
    if (index < 0)
        error_set(error, "%s: no such setting (%s)", name, names_hint(names, name).text);
    return index;
}

static void report_value(Load *load, Source source, size_t index, Error *error)
{
    error_set(error, "%s: %s", names_at(names_in(load, source), index), error->text);
    report(load, source, error);
}

static bool parse(const Setting *setting, Settings *settings, const char *assignment, Error *error)
{
    const char *sign = assignment + name_length(assignment);
    if (*sign != '=')
        return error_set(error, "write it as %s=VALUE", setting->name);
    if (setting->field->counted)
        return parse_list(setting, settings, sign + 1, error);
    return field_parse(setting->field, setting_value(setting, settings, 0), sign + 1, error);
}

static bool is_in_a_section(const Load *load, const char *variable)
{
    for (size_t i = 0; i < load->list.count; i++) {
        const Setting *setting = &load->list.settings[i];
        const size_t length = strlen(setting->variable) - strlen(setting->field->name);
        if (strncmp(variable, setting->variable, length) == 0)
            return true;
    }
    return false;
}

static void assign(Load *load, Source source, const char *assignment)
{
    Error error;
    const int32_t index = find(load, source, assignment, &error);
    if (index >= 0 && parse(&load->list.settings[index], load->settings, assignment, &error))
        load->sources[index] = source;
    else if (index >= 0)
        report_value(load, source, (size_t)index, &error);
    else if (source == SOURCE_ASSIGNMENT)
        report(load, source, &error);
    else if (is_in_a_section(load, assignment))
        /* Only a warning: Kubernetes, for one, makes up variables from a service's name. */
        print_line(load, "warning: ", error);
}

static void check(Load *load, const GameSettings *all)
{
    for (size_t i = 0; i < load->list.count; i++) {
        const Setting *setting = &load->list.settings[i];
        for (size_t entry = 0; entry < setting_count(setting, load->settings); entry++) {
            Error error;
            if (setting_check(setting, load->settings, entry, all, &error))
                continue;
            if (load->sources[i] == SOURCE_FILE)
                yaml_reader_fault(load->reader, setting_value(setting, load->settings, entry), "%s",
                                  error.text);
            else
                report_value(load, load->sources[i], i, &error);
        }
    }
}

int settings_load(Settings *settings, const SettingsSources *sources, FILE *faults)
{
    Load load = {settings, faults, EXIT_SUCCESS, .list = settings_list()};
    load.reader = yaml_reader_create(report_in_file, &load);
    settings_default(settings);
    if (sources->file != NULL)
        read_file(&load, sources->file);
    for (char *const *at = sources->environment; at != NULL && *at != NULL; at++)
        assign(&load, SOURCE_ENVIRONMENT, *at);
    for (size_t i = 0; i < sources->assignments.count; i++)
        assign(&load, SOURCE_ASSIGNMENT, sources->assignments.items[i]);
    count_workers(settings);
    GameSettings all = {0};
    const bool listed =
        sources->list_games != NULL && sources->list_games(sources->user, settings, &all);
    if (sources->list_games != NULL && !listed)
        fail(&load, EXIT_FAILURE);
    check(&load, listed ? &all : NULL);
    yaml_reader_destroy(load.reader);
    return load.status;
}
