/* Tables and CSV from JSON. */
#include "server/tools/ctl_print.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wchar.h>

#include "proto/names.h"
#include "proto/text.h"

enum { COLUMNS_MAX = 16, CELL_SIZE = 4096 };

static void append(char *cell, const char *text)
{
    const size_t used = strlen(cell);
    text_copy(cell + used, CELL_SIZE - used, text);
}

/* Texts are spelled out, and anything else is counted. */
static void write_list(char *cell, const json_t *list)
{
    if (json_is_object(json_array_get(list, 0))) {
        snprintf(cell, CELL_SIZE, "%zu", json_array_size(list));
        return;
    }
    for (size_t i = 0; json_is_string(json_array_get(list, i)); i++) {
        append(cell, i > 0 ? " | " : "");
        append(cell, json_string_value(json_array_get(list, i)));
    }
}

static void write_integer(char *cell, const char *key, json_int_t number)
{
    static const char *const times[] = {"time", "until", "created",
                                        "newest_backup_timestamp_seconds"};
    struct tm utc;
    const bool is_time = names_find(NAMES(times, COUNT_OF(times)), key) >= 0;
    if (is_time && number == 0)
        append(cell, "never");
    else if (is_time && gmtime_r(&(time_t){(time_t)number}, &utc) != NULL)
        strftime(cell, CELL_SIZE, "%FT%TZ", &utc);
    else
        snprintf(cell, CELL_SIZE, "%" JSON_INTEGER_FORMAT, number);
}

/* Returns `cell`, which has CELL_SIZE bytes. */
static const char *write_cell(char *cell, const json_t *row, const char *key)
{
    const json_t *value = json_object_get(row, key);
    cell[0] = '\0';
    if (json_is_string(value))
        append(cell, json_string_value(value));
    else if (json_is_boolean(value))
        append(cell, json_is_true(value) ? "yes" : "no");
    else if (json_is_real(value))
        snprintf(cell, CELL_SIZE, "%.3f", json_real_value(value));
    else if (json_is_integer(value))
        write_integer(cell, key, json_integer_value(value));
    else if (json_is_array(value))
        write_list(cell, value);
    if (cell[0] == '\0')
        append(cell, "-");
    text_make_printable(cell);
    return cell;
}

/* In a terminal's columns. */
static int width_of(const char *text)
{
    wchar_t wide[CELL_SIZE];
    const size_t count = mbstowcs(wide, text, COUNT_OF(wide));
    const int width = count != (size_t)-1 ? wcswidth(wide, count) : -1;
    return width >= 0 ? width : (int)strlen(text);
}

static int wider(int width, const char *text)
{
    const int own = width_of(text);
    return own > width ? own : width;
}

typedef struct Column {
    const char *key;
    int width;
    bool has_numbers; /* They are set to the right. */
} Column;

static Column measure(const json_t *rows, const char *key)
{
    Column column = {.key = key, .width = width_of(key)};
    char cell[CELL_SIZE];
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        column.width = wider(column.width, write_cell(cell, row, key));
        column.has_numbers |= json_is_number(json_object_get(row, key));
    }
    return column;
}

/* With no `row`, the heading. */
static void print_row(const Column *columns, size_t count, const json_t *row)
{
    char cell[CELL_SIZE];
    for (size_t i = 0; i < count; i++) {
        const char *text = row != NULL ? write_cell(cell, row, columns[i].key) : columns[i].key;
        const int gap = columns[i].width - width_of(text);
        const bool is_last = i + 1 == count;
        const int before = columns[i].has_numbers ? gap : 0, after = is_last ? 0 : gap - before + 2;
        printf("%*s%s%*s%s", before, "", text, after, "", is_last ? "\n" : "");
    }
}

/* `rows` are objects with the same keys. */
static void print_table(const json_t *rows)
{
    Column columns[COLUMNS_MAX];
    size_t count = 0;
    const char *key;
    json_t *value;
    json_object_foreach (json_array_get(rows, 0), key, value)
        if (count < COLUMNS_MAX)
            columns[count++] = measure(rows, key);
    print_row(columns, count, NULL);
    for (size_t i = 0; i < json_array_size(rows); i++)
        print_row(columns, count, json_array_get(rows, i));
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

/* A list of texts goes on one line. So does an empty one, among other lines. */
static bool is_table(const json_t *value, bool among_tables)
{
    if (json_is_array(value) && json_array_size(value) == 0)
        return among_tables;
    return json_is_object(value) || json_is_object(json_array_get(value, 0));
}

void ctl_print_tables(json_t *result)
{
    /* Names are UTF-8 whatever the environment says. */
    setlocale(LC_CTYPE, "C.UTF-8");
    const char *key, *gap = "";
    json_t *value;
    int width = 0;
    bool among_tables = json_object_size(result) == 1;
    json_object_foreach (result, key, value)
        width = wider(width, key);
    json_object_foreach (result, key, value) {
        if (is_table(value, among_tables)) {
            json_t *rows = rows_of(key, value);
            among_tables = true;
            fputs(gap, stdout);
            if (json_array_size(rows) == 0)
                printf("no %s\n", key);
            print_table(rows);
            json_decref(rows);
        } else {
            char cell[CELL_SIZE];
            printf("%-*s  %s\n", width, key, write_cell(cell, result, key));
        }
        gap = "\n";
    }
}

static bool starts_formula(const char *text)
{
    /* Spreadsheets for East Asian languages take the full-width signs too. */
    static const char *const signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};
    text += strspn(text, " \"");
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strncmp(text, signs[i], strlen(signs[i])) == 0)
            return true;
    return false;
}

/* A spreadsheet that splits at semicolons can start a cell after one, in spite of the quotes. */
static void print_quoted(const char *text)
{
    putchar('"');
    for (const char *at = text; *at != '\0'; at++) {
        if ((at == text || at[-1] == ';') && starts_formula(at))
            putchar('\'');
        if (*at == '"')
            putchar('"');
        putchar(*at);
    }
    putchar('"');
}

void ctl_print_csv(const json_t *rows, const char *const *columns)
{
    for (const char *const *key = columns; *key != NULL; key++)
        printf("%s%c", *key, key[1] != NULL ? ',' : '\n');
    char cell[CELL_SIZE];
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const json_t *row = json_array_get(rows, i);
        for (const char *const *key = columns; *key != NULL; key++) {
            write_cell(cell, row, *key);
            if (json_is_string(json_object_get(row, *key)))
                print_quoted(cell);
            else
                fputs(cell, stdout);
            putchar(key[1] != NULL ? ',' : '\n');
        }
    }
}
