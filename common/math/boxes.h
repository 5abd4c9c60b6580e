/*
 * An index of boxes in a cube about the origin, with no seams to cross. For each slab across each
 * axis it keeps a bit for the boxes that begin before its end, and one for those that end after its
 * beginning. So a search of any size intersects six sets.
 */
#pragma once

#include "common/math/xyz.h"

enum { BOXES_MAX = 1536, BOX_WORDS = BOXES_MAX / 64, BOX_SLABS = 32, BOX_SLAB = 8 * METRE };

typedef struct BoxSet {
    uint64_t words[BOX_WORDS];
} BoxSet;

/* All 0 is empty. Whatever is outside the cube counts as on its surface. */
typedef struct Boxes {
    BoxSet begun[3][BOX_SLABS], unended[3][BOX_SLABS];
} Boxes;

void boxes_add(Boxes *boxes, int32_t box, Xyz low, Xyz high);
void boxes_remove(Boxes *boxes, int32_t box);
/* All that meet that box, and some within a slab of it. */
void boxes_find(const Boxes *boxes, Xyz low, Xyz high, BoxSet *found);
