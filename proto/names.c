/* Finding names, exactly or nearly. */
#include "proto/names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { COMPARED_MAX = 48 };

const char *names_at(Names names, size_t index)
{
    const void *row = (const char *)names.rows + index * names.stride;
    return names.in_place ? row : *(const char *const *)row;
}

int32_t names_find(Names names, const char *name)
{
    for (size_t i = 0; i < names.count; i++)
        if (strcasecmp(names_at(names, i), name) == 0)
            return (int32_t)i;
    return -1;
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static size_t slips_between(const char *a, const char *b)
{
    const size_t rows = strnlen(a, COMPARED_MAX), columns = strnlen(b, COMPARED_MAX);
    size_t slips[COMPARED_MAX + 1][COMPARED_MAX + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0)
                best = smaller(smaller(slips[i - 1][j], slips[i][j - 1]) + 1,
                               slips[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = smaller(best, slips[i - 2][j - 2] + 1);
            slips[i][j] = best;
        }
    }
    return slips[rows][columns];
}

const char *names_nearest(Names names, const char *wrong)
{
    const char *nearest = NULL;
    size_t fewest = strnlen(wrong, COMPARED_MAX) / 4 + 2;
    for (size_t i = 0; i < names.count; i++) {
        const size_t slips = slips_between(wrong, names_at(names, i));
        if (slips < fewest) {
            fewest = slips;
            nearest = names_at(names, i);
        }
    }
    return nearest;
}

Hint names_hint(Names names, const char *wrong)
{
    static const char more[] = ", ...";
    Hint hint = {"there is nothing to choose from"};
    const char *nearest = names_nearest(names, wrong);
    if (nearest != NULL)
        snprintf(hint.text, sizeof hint.text, "did you mean \"%.64s\"? Choose from:", nearest);
    else if (names.count > 0)
        snprintf(hint.text, sizeof hint.text, "choose from:");
    for (size_t i = 0; i < names.count; i++) {
        const size_t used = strlen(hint.text), room = sizeof hint.text - used;
        if (strlen(names_at(names, i)) + 2 + sizeof more > room) {
            snprintf(hint.text + used, room, "%s", more);
            break;
        }
        snprintf(hint.text + used, room, "%s %s", i > 0 ? "," : "", names_at(names, i));
    }
    return hint;
}
