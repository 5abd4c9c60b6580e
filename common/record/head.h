/* A record's head: whose it is, and the field tables that the chunks after it were written with. */
#pragma once

#include "common/games/game.h"
#include "proto/bytes.h"

enum { RECORD_FORMAT = 1 };

typedef struct RecordTitle {
    uint32_t format;
    uint32_t simulation;
    uint64_t match;
    char game[ID_SIZE];
} RecordTitle;

typedef struct RecordTables {
    const FieldTable *rules, *setup, *result;
    ViewShape view; /* Without its capacities, when read from a record. */
} RecordTables;

void head_write(Bytes *out, const RecordTitle *title, const RecordTables *tables);

typedef struct Schema Schema;

/* Its tables describe structs of their own, in which every number is an int64_t. */
typedef struct Head {
    RecordTitle title;
    RecordTables tables;
    Schema *schema; /* Holds them. */
} Head;

/* Release it after a failure too. */
bool head_read(Head *head, Blob content, Error *error);
void head_release(Head *head);

/*
 * Whether a row's field is a tick, which is written as its distance from the frame's. The bound is
 * part of the format, and so stays if TICK_MAX changes.
 */
static inline bool field_is_tick(const Field *field)
{
    return field->max == (1 << 22) - 1;
}
