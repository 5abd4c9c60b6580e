/* The table of settings, and reading it from each source. */
#include "server/ops/settings.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>
#include <uv.h>

#include "common/link/link.h"
#include "proto/file.h"
#include "proto/text.h"
#include "proto/walk.h"
#include "proto/yaml.h"
#include "server/ops/http.h"

enum { WORKERS_MAX = 256, DAY_S = 24 * 60 * 60, SETTINGS_MAX = 64, KEY_SIZE = 64 };

static const Field server_rows[] = {
    {FIELD(ServerSettings, name), AS_TEXT, .fallback_text = "Muster",
     .doc = "Shown in lists and queries."},
    {FIELD(ServerSettings, workers), AS_INT(1, WORKERS_MAX),
     .doc = "Threads that tick matches. By default, one for each core."},
    {FIELD(ServerSettings, rules), AS_TEXT,
     .doc = "Folder of rules that override the built-in ones."},
    {FIELD(ServerSettings, password), AS_TEXT, .doc = "What players must give to get in."},
};
static const FieldTable server_fields = FIELD_TABLE(ServerSettings, server_rows);

static const Field match_rows[] = {
    {FIELD(MatchSettings, speed), AS_INT(1, 100), .fallback = 1,
     .doc = "Game seconds per real second."},
    {FIELD(MatchSettings, abandon_after_s), AS_INT(0, DAY_S), .fallback = 60,
     .doc = "Real seconds that a match runs on with no player connected."},
    {FIELD(MatchSettings, resume_wait_s), AS_INT(0, 600), .fallback = 15,
     .doc = "How long a match waits for its players after a restart, before it runs on."},
    {FIELD(MatchSettings, keep_on_stop), AS_BOOL, .fallback = true,
     .doc = "Whether running matches outlast a stop. If not, they end as no contest."},
};
static const FieldTable match_fields = FIELD_TABLE(MatchSettings, match_rows);

static const Field matchmaking_rows[] = {
    {FIELD(MatchmakingSettings, fill_after_s), AS_INT(0, DAY_S), .fallback = 20,
     .doc = "When AI players take a quick match's empty seats."},
};
static const FieldTable matchmaking_fields = FIELD_TABLE(MatchmakingSettings, matchmaking_rows);

static const Field room_rows[] = {
    {FIELD(RoomsSettings, host_idle_s), AS_INT(10, DAY_S), .fallback = 120,
     .doc = "After this long with no sign of its host, a room passes to a player who is active."},
};
static const FieldTable room_fields = FIELD_TABLE(RoomsSettings, room_rows);

static const Field spectator_rows[] = {
    {FIELD(SpectatorSettings, delay_s), AS_INT(0, 3600), .fallback = 120,
     .doc = "Game seconds by which spectators trail a match with human opponents."},
};
static const FieldTable spectator_fields = FIELD_TABLE(SpectatorSettings, spectator_rows);

static const Field replay_rows[] = {
    {FIELD(ReplaySettings, max_age_days), AS_INT(0, 36500),
     .doc = "Older replays are deleted. 0 keeps them."},
    {FIELD(ReplaySettings, max_total_mib), AS_INT(0, UINT32_MAX),
     .doc = "Past this, the oldest replays are deleted. 0 keeps them."},
    {FIELD(ReplaySettings, min_free_mib), AS_INT(0, UINT32_MAX), .fallback = 512,
     .doc = "Recording stops while the disk has less room than this."},
};
static const FieldTable replay_fields = FIELD_TABLE(ReplaySettings, replay_rows);

static const Field backup_rows[] = {
    {FIELD(BackupSettings, keep), AS_INT(0, 1000), .fallback = 7,
     .doc = "Daily backups to keep. 0 makes none."},
};
static const FieldTable backup_fields = FIELD_TABLE(BackupSettings, backup_rows);

static const Field limit_rows[] = {
    {FIELD(LimitSettings, players), AS_INT(1, LINK_PEERS_MAX), .fallback = 4000,
     .doc = "Connected players."},
    {FIELD(LimitSettings, per_address), AS_INT(0, LINK_PEERS_MAX), .fallback = 64,
     .doc = "Connections from one address. Its rates scale with this, and 0 lifts them all."},
    {FIELD(LimitSettings, matches), AS_INT(1, 10000), .fallback = 1000, .doc = "Running matches."},
    {FIELD(LimitSettings, suspended), AS_INT(0, SUSPENDED_MAX), .fallback = 5,
     .doc = "Suspended matches of one account."},
};
static const FieldTable limit_fields = FIELD_TABLE(LimitSettings, limit_rows);

static const Field http_rows[] = {
    {FIELD(HttpSettings, listen), AS_TEXT, .fallback_text = HTTP_LISTEN_DEFAULT,
     .doc = "HOST:PORT for /metrics, /healthz and /readyz, or off."},
};
static const FieldTable http_fields = FIELD_TABLE(HttpSettings, http_rows);

static const Field sections[] = {
    {FIELD(Settings, server), AS_STRUCT(server_fields)},
    {FIELD(Settings, match), AS_STRUCT(match_fields)},
    {FIELD(Settings, matchmaking), AS_STRUCT(matchmaking_fields)},
    {FIELD(Settings, rooms), AS_STRUCT(room_fields)},
    {FIELD(Settings, spectators), AS_STRUCT(spectator_fields)},
    {FIELD(Settings, replays), AS_STRUCT(replay_fields)},
    {FIELD(Settings, backups), AS_STRUCT(backup_fields)},
    {FIELD(Settings, limits), AS_STRUCT(limit_fields)},
    {FIELD(Settings, http), AS_STRUCT(http_fields)},
};
static const FieldTable settings_fields = FIELD_TABLE(Settings, sections);

void settings_default(Settings *settings)
{
    fields_default(&settings_fields, settings);
    const uint32_t cores = uv_available_parallelism();
    settings->server.workers = cores < WORKERS_MAX ? cores : WORKERS_MAX;
}

bool settings_print(const Settings *settings, FILE *out)
{
    return yaml_write(&settings_fields, settings, out);
}

/* What a field table cannot say about the setting at `member`. */
static bool check_setting(const Settings *settings, const void *member, Error *error)
{
    if (member == settings->server.name && settings->server.name[0] == '\0')
        return error_set(error, "the name is empty (in a file, quote one that starts with #)");
    struct sockaddr_in address;
    return member != settings->http.listen || http_address(member, &address, error);
}

/* One setting, under the name that a source knows it by. */
typedef struct Key {
    char name[KEY_SIZE];
    const Field *field;
    void *member;
} Key;

typedef struct Keys {
    Key keys[SETTINGS_MAX];
    Names names;
} Keys;

static void list_keys(Keys *list, Settings *settings, bool as_variables)
{
    size_t count = 0;
    for (const Field *section = sections; section < sections + COUNT_OF(sections); section++) {
        for (uint32_t i = 0; i < section->table->count; i++) {
            Key *key = &list->keys[count++];
            key->field = &section->table->fields[i];
            key->member = field_element(key->field, field_element(section, settings, 0), 0);
            snprintf(key->name, sizeof key->name, as_variables ? "MUSTER_%s_%s" : "%s.%s",
                     section->name, key->field->name);
            for (char *letter = key->name; as_variables && *letter != '\0'; letter++)
                *letter = (char)toupper(*letter);
        }
    }
    list->names = (Names){list->keys, count, sizeof(Key), true};
}

static void print_fault(void *faults, const char *fault)
{
    fprintf(faults, "%s\n", fault);
}

static void print_error(FILE *faults, const char *prefix, Error *error)
{
    text_make_printable(error->text);
    fprintf(faults, "%s%s\n", prefix, error->text);
}

static bool read_file(Settings *settings, const char *path, FILE *faults)
{
    Error error;
    YamlFile file = {.name = path};
    if (!file_read(path, YAML_FILE_MAX_BYTES, &file.text, &error)) {
        print_error(faults, "", &error);
        return false;
    }
    YamlReader *reader = yaml_reader_create(print_fault, faults);
    bool ok = yaml_reader_read(reader, &settings_fields, settings, &file, 1);
    Keys list;
    list_keys(&list, settings, false);
    for (size_t i = 0; i < list.names.count; i++) {
        if (!check_setting(settings, list.keys[i].member, &error)) {
            yaml_reader_fault(reader, list.keys[i].member, "%s", error.text);
            ok = false;
        }
    }
    yaml_reader_destroy(reader);
    file_release(&file.text);
    return ok;
}

/* The setting that `NAME=value` names. */
static const Key *find_key(const Keys *list, const char *assignment, Error *error)
{
    char name[KEY_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(assignment, "="), assignment);
    const int32_t index = names_find(list->names, name);
    if (index >= 0)
        return &list->keys[index];
    error_set(error, "%s: no such setting (%s)", name, names_hint(list->names, name).text);
    return NULL;
}

static bool assign(Settings *settings, const Key *key, const char *assignment, Error *error)
{
    const char *equals = strchr(assignment, '=');
    if (equals == NULL)
        return error_set(error, "%s: write it as %s=VALUE", key->name, key->name);
    return (field_parse(key->field, key->member, equals + 1, error) &&
            check_setting(settings, key->member, error)) ||
           error_set(error, "%s: %s", key->name, error->text);
}

static bool is_in_a_section(const Keys *list, const char *variable)
{
    for (size_t i = 0; i < list->names.count; i++) {
        const Key *key = &list->keys[i];
        if (strncmp(variable, key->name, strlen(key->name) - strlen(key->field->name)) == 0)
            return true;
    }
    return false;
}

static bool read_environment(Settings *settings, char *const *environment, FILE *faults)
{
    Keys list;
    list_keys(&list, settings, true);
    bool ok = true;
    for (; *environment != NULL; environment++) {
        Error error;
        const Key *key = find_key(&list, *environment, &error);
        /* Only a warning: Kubernetes, for one, makes up variables from a service's name. */
        if (key == NULL && is_in_a_section(&list, *environment))
            print_error(faults, "warning: ", &error);
        if (key != NULL && !assign(settings, key, *environment, &error)) {
            print_error(faults, "", &error);
            ok = false;
        }
    }
    return ok;
}

static bool read_assignments(Settings *settings, CliList assignments, FILE *faults)
{
    Keys list;
    list_keys(&list, settings, false);
    bool ok = true;
    for (size_t i = 0; i < assignments.count; i++) {
        Error error;
        const Key *key = find_key(&list, assignments.items[i], &error);
        if (key == NULL || !assign(settings, key, assignments.items[i], &error)) {
            print_error(faults, "--set ", &error);
            ok = false;
        }
    }
    return ok;
}

int settings_load(Settings *settings, const SettingsSources *sources, FILE *faults)
{
    settings_default(settings);
    bool ok = sources->file == NULL || read_file(settings, sources->file, faults);
    if (sources->environment != NULL)
        ok &= read_environment(settings, sources->environment, faults);
    if (!read_assignments(settings, sources->assignments, faults))
        return EXIT_WRONG_CALL;
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
