/* The shader programs, compiled for one quality. */
#pragma once

#include "client/render/grain.h"
#include "client/render/renderer.h"

/* Software renderers run both sides of a branch, so each kind of ground has its own program. */
typedef enum Program {
    PROGRAM_FIGURE,
    PROGRAM_PORTRAIT,
    PROGRAM_DEPTH,
    PROGRAM_BLANK,
    PROGRAM_LAND,
    PROGRAM_CLAIMED,
    PROGRAM_FRINGE,
    PROGRAM_WATER,
    PROGRAM_ANY_GROUND,
    PROGRAM_FRAME,
    PROGRAM_BLOB,
    PROGRAM_RING,
    PROGRAM_SMOOTH,
    PROGRAM_BILLOW,
    PROGRAM_CARD,
    PROGRAM_CROWD,
    /* In the order of the chunks' paints. */
    PROGRAM_FAR_FIELD,
    PROGRAM_FAR_SHORE,
    PROGRAM_FAR_SEA,
    PROGRAM_FIELD,
    PROGRAM_SHORE,
    PROGRAM_SEA,
    PROGRAM_MASONRY,
    PROGRAM_SKY,
    PROGRAM_ROWS,
    PROGRAM_INK,
    PROGRAM_WASH,
    PROGRAM_TABLETOP,
    PROGRAM_MEADOW,
    PROGRAM_HEAVENS,
    PROGRAM_RIVER,
    PROGRAM_SOLID,
    PROGRAM_SOLID_DEPTH,
    PROGRAM_DECAL,
    PROGRAM_DASHED_DECAL,
    PROGRAM_RAGGED_DECAL,
    PROGRAM_VAULT,
    PROGRAM_DEPTHS,
    PROGRAM_CRUST,
    PROGRAM_STONE,
    PROGRAM_STONE_DEPTH,
    PROGRAM_SKIRT,
    PROGRAM_POWER,
    PROGRAM_PAD,
    PROGRAM_HEAT_RING,
    PROGRAM_RANGE_RING,
    PROGRAM_DOME,
    PROGRAM_ORB,
    PROGRAM_COUNT,
} Program;

/* Each grain is bound to the texture unit of its number, and these follow. */
enum {
    SHADOW_UNIT = GRAIN_COUNT,
    PICTURE_UNIT,
    PAINTING_UNIT,
    FOG_UNIT,
    GOUGE_UNIT,
    SWELL_UNIT,
    CARD_UNIT,
    PATTERN_UNIT,
    STILL_SHADOW_UNIT,
    BERTH_UNIT
};

typedef struct Programs {
    uint32_t names[PROGRAM_COUNT];
} Programs;

/* With no shadow taps, figures are lit at their vertices too. Destroy it after a failure as well.
 */
bool programs_create(Programs *programs, int32_t shadow_taps, Error *error);
void programs_destroy(Programs *programs);

void programs_use(const Programs *programs, Program program);
/* Of the program that is in use. */
void programs_set(const Programs *programs, Program program, const char *name, const vec4s *values,
                  int32_t count);
/* Binds a texture to one of the units. */
void programs_bind(uint32_t unit, uint32_t texture);
