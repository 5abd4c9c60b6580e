/* Chooses each ability's look from its delivery and results, so that new rules need no code. */
#pragma once

#include "common/rules/rules.h"

typedef enum Look {
    LOOK_NONE, /* Capturing and building, which the tile and the tower show. */
    LOOK_BLOW,
    /* Projectiles. */
    LOOK_ARROW,
    LOOK_STONE,
    LOOK_FIREBALL,
    LOOK_SHARD,
    LOOK_GLOB,
    LOOK_ORB,
    /* Harm at a distance. */
    LOOK_SPIKE,
    LOOK_METEOR,
    LOOK_BLIZZARD,
    LOOK_CLOUD,
    LOOK_LIGHTNING,
    LOOK_ROOTS,
    LOOK_DRAIN,
    LOOK_HUSH,
    LOOK_CURSE,
    /* Help. */
    LOOK_HEAL,
    LOOK_WARD,
    LOOK_BOON,
    /* Changes of terrain. */
    LOOK_UPHEAVAL,
    LOOK_FLOOD,
    LOOK_COUNT,
} Look;

Look look_of(const Rules *rules, const AbilityRules *ability);

/* Whether its caster glows. */
bool look_is_magic(Look look);

/* Whether it slows so much that its victim is shown held by roots. */
bool effect_binds(const EffectRules *effect);
