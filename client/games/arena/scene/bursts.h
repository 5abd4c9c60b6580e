/* How each puff, flash and shower of sparks looks. */
#pragma once

#include "client/games/arena/scene/set.h"

#define BLIGHT_COLOR color_of(0x7a3f8f)

typedef enum BurstKind {
    BURST_FLASH,
    BURST_POOL,
    BURST_SPARKS,
    BURST_CHIPS,
    BURST_SMOKE,
    BURST_DUST,
    BURST_SCORCH,
    BURST_WAVE,
    BURST_HEX_WAVE,
    BURST_RISING,
    BURST_FALLING,
    BURST_FLAME,
    BURST_TRAIL,
    BURST_RUBBLE,
    BURST_SPRAY,
    BURST_SLEET,
    BURST_SPLAT,
    BURST_FUMES,
    BURST_BILLOW,
    BURST_WISP,
    BURST_GLINT,
    BURST_PING,
    BURST_HEX_PING,
    BURST_KIND_COUNT,
} BurstKind;

void burst(Set *set, BurstKind kind, Vec3 at, Vec3 color, float size);
