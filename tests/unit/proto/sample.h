/* A small set of rules with every kind of field, and random values for any table. */
#pragma once

#include "common/math/random.h"
#include "proto/field.h"

typedef struct SamplePart {
    uint32_t color;
    int16_t size;
    Ref glow;
} SamplePart;

typedef struct Stats {
    int32_t health;
    int64_t fame;
} Stats;

typedef struct Unit {
    char id[16];
    char title[24];
    Stats stats;
    bool flies;
    uint8_t kind;
    uint16_t tags;
    Ref ability;
    Ref extras[3];
    uint16_t extras_count;
    SamplePart parts[2];
    uint16_t parts_count;
    int8_t offset[2];
    char cries[2][8];
} Unit;

typedef struct Ability {
    char id[16];
    uint16_t cost;
} Ability;

typedef struct Sample {
    Unit units[3];
    uint16_t units_count;
    Ability abilities[4];
    uint16_t abilities_count;
    uint8_t pace;
} Sample;

extern const FieldTable sample_fields;

/* Prints its seed, which MUSTER_SEED can replace. */
Random seeded(uint64_t seed);

/* Any value within the table's bounds. Unused bytes are left alone. */
void fill_randomly(const FieldTable *table, void *value, Random *random);

/* Fails the test unless every field in use is equal. */
void assert_same(const FieldTable *table, const void *a, const void *b);
/* Fails the test unless every field in use is within its bounds. */
void assert_within_bounds(const FieldTable *table, const void *value);

/* Changes a few bytes, and may cut the end off. Returns the new size. */
size_t damage(uint8_t *bytes, size_t size, Random *random);
