/* musterctl: asks a running server through its admin socket, and prints the answer. */
#include <stdio.h>
#include <stdlib.h>

#include "common/cli/cli.h"
#include "proto/text.h"
#include "proto/walk.h"
#include "server/ops/admin_commands.h"

enum { COLUMNS_MAX = 16 };

typedef struct Cell {
    char text[256];
} Cell;

static Cell cell_of(const json_t *value)
{
    Cell cell = {""};
    if (json_is_string(value))
        text_copy(cell.text, sizeof cell.text, json_string_value(value));
    else if (json_is_boolean(value))
        text_copy(cell.text, sizeof cell.text, json_is_true(value) ? "yes" : "no");
    else if (json_is_real(value))
        snprintf(cell.text, sizeof cell.text, "%.1f", json_real_value(value));
    else if (json_is_integer(value))
        snprintf(cell.text, sizeof cell.text, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_array(value))
        snprintf(cell.text, sizeof cell.text, "%zu", json_array_size(value));
    text_make_printable(cell.text);
    return cell;
}

static int wider(int width, const char *text)
{
    return (int)strlen(text) > width ? (int)strlen(text) : width;
}

/* `rows` are objects with the same keys. Numbers are set to the right, and text to the left. */
static void print_table(const json_t *rows)
{
    const char *names[COLUMNS_MAX];
    int widths[COLUMNS_MAX];
    size_t count = 0;
    const char *name;
    json_t *first;
    json_object_foreach (json_array_get(rows, 0), name, first) {
        int width = wider(0, name);
        for (size_t row = 0; row < json_array_size(rows); row++)
            width = wider(width, cell_of(json_object_get(json_array_get(rows, row), name)).text);
        if (count < COLUMNS_MAX) {
            names[count] = name;
            widths[count++] = json_is_number(first) ? width : -width;
        }
    }
    for (size_t i = 0; i < count; i++)
        printf("%*s%s", widths[i], names[i], i + 1 < count ? "  " : "\n");
    for (size_t row = 0; row < json_array_size(rows); row++) {
        for (size_t i = 0; i < count; i++) {
            const Cell cell = cell_of(json_object_get(json_array_get(rows, row), names[i]));
            printf("%*s%s", widths[i], cell.text, i + 1 < count ? "  " : "\n");
        }
    }
}

/* An array of objects as it is; an object of objects with their keys as a first column. */
static json_t *rows_of(const char *title, json_t *list)
{
    if (json_is_array(list))
        return json_incref(list);
    json_t *rows = json_array(), *member;
    const char *key;
    json_object_foreach (list, key, member) {
        json_t *row = json_pack("{ss}", title, key);
        json_object_update(row, member);
        json_array_append_new(rows, row);
    }
    return rows;
}

static void print_result(json_t *result)
{
    const char *key;
    json_t *value;
    int width = 0;
    json_object_foreach (result, key, value)
        width = wider(width, key);
    json_object_foreach (result, key, value) {
        if (!json_is_array(value) && !json_is_object(value)) {
            printf("%-*s  %s\n", width, key, cell_of(value).text);
            continue;
        }
        json_t *rows = rows_of(key, value);
        if (json_array_size(rows) == 0)
            printf("no %s\n", key);
        print_table(rows);
        json_decref(rows);
    }
}

static AdminRequest read_request(const Cli *cli)
{
    const Names names = NAMES(admin_commands, ADMIN_COMMAND_COUNT);
    const AdminCommand *command =
        &admin_commands[cli_choose(cli, "command", names, cli_argument(cli, 0))];
    const char *argument = cli_argument(cli, 1);
    if (command->argument == NULL && argument != NULL)
        cli_wrong_call(cli, "%s takes no argument", command->name);
    if (command->argument != NULL && (argument == NULL || cli_argument(cli, 2) != NULL))
        cli_wrong_call(cli, "%s takes one %s, in quotes if it has spaces", command->name,
                       command->argument);
    AdminRequest request = {0};
    text_copy(request.command, sizeof request.command, command->name);
    const Field *field = fields_find(&admin_request_fields, "argument");
    Error error;
    if (argument != NULL && !field_parse(field, request.argument, argument, &error))
        cli_wrong_call(cli, "%s: %s", command->argument, error.text);
    return request;
}

static bool run(const char *data, const AdminRequest *request, bool as_json, Error *error)
{
    DataFolder folder;
    if (!data_folder_find(&folder, data, error))
        return false;
    json_t *result = admin_ask(&folder, request, error);
    data_folder_close(&folder);
    if (result == NULL)
        return false;
    if (as_json) {
        json_dumpf(result, stdout, JSON_COMPACT);
        putchar('\n');
    } else {
        print_result(result);
    }
    json_decref(result);
    return fflush(stdout) == 0 || error_set(error, "cannot write the result");
}

static void list_commands(char *out, size_t size)
{
    snprintf(out, size, "Commands:");
    for (size_t i = 0; i < ADMIN_COMMAND_COUNT; i++) {
        const AdminCommand *command = &admin_commands[i];
        char call[64];
        snprintf(call, sizeof call, "%s %s", command->name,
                 command->argument != NULL ? command->argument : "");
        snprintf(out + strlen(out), size - strlen(out), "\n  %-16s%s", call, command->help);
    }
}

int main(int argc, char **argv)
{
    const char *data = NULL;
    bool as_json = false;
    const CliOption options[] = {
        {"data", "DIR", "The server's data folder", .text = &data},
        {"json", NULL, "Print one line of JSON", .flag = &as_json},
    };
    char commands[4096];
    list_commands(commands, sizeof commands);
    const CliDesc desc = {
        .program = "musterctl",
        .arguments = "COMMAND",
        .summary = "Asks a running Muster server.",
        .details = commands,
        .examples = "  musterctl status\n"
                    "  musterctl --json profile Ada\n"
                    "  musterctl --data /srv/muster matches",
        CLI_OPTIONS(options),
    };
    Cli *cli = cli_parse(&desc, argc, argv);
    const AdminRequest request = read_request(cli);
    Error error;
    const int status = run(data, &request, as_json, &error) ? EXIT_SUCCESS : cli_fail(cli, &error);
    cli_destroy(cli);
    return status;
}
