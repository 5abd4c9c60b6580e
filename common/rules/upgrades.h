/* Upgrade trees: binary, and three deep. */
#pragma once

#include "common/rules/rules.h"

/* A grade is a place in the tree: 0 at its root, and 2g + 1 or 2g + 2 after grade g. */
enum { UPGRADE_DEPTH = 3, GRADE_MAX = 14 };

/* A unit at a grade. */
typedef struct Variant {
    Ref upgrades[UPGRADE_DEPTH]; /* Those that it has had, the first first. */
    Ref offers[2];               /* What it can have next, or REF_NONE. */
    Ref ability;
    AuraRules aura;
    uint32_t upgrade_count;
    Boost boost;
    uint32_t worth; /* All that was paid for it. */
} Variant;

/* A grade that the unit's tree does not have counts as the nearest above it that it does. */
Variant unit_variant(const Rules *rules, Ref unit, uint32_t grade);

static inline uint8_t grade_after(uint32_t grade, uint32_t choice)
{
    return (uint8_t)(2 * grade + 1 + choice);
}
