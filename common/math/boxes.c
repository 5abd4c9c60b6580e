/* The index of boxes. */
#include "common/math/boxes.h"

typedef struct Slabs {
    int32_t of[3];
} Slabs;

static int32_t slab_of(int32_t coordinate)
{
    const int32_t from_edge = coordinate + BOX_SLABS / 2 * BOX_SLAB;
    return from_edge < 0                      ? 0
           : from_edge / BOX_SLAB < BOX_SLABS ? from_edge / BOX_SLAB
                                              : BOX_SLABS - 1;
}

static Slabs slabs_of(Xyz point)
{
    return (Slabs){{slab_of(point.x), slab_of(point.y), slab_of(point.z)}};
}

void boxes_add(Boxes *boxes, int32_t box, Xyz low, Xyz high)
{
    const Slabs first = slabs_of(low), last = slabs_of(high);
    for (int32_t axis = 0; axis < 3; axis++) {
        for (int32_t slab = first.of[axis]; slab < BOX_SLABS; slab++)
            boxes->begun[axis][slab].words[box / 64] |= 1ULL << box % 64;
        for (int32_t slab = 0; slab <= last.of[axis]; slab++)
            boxes->unended[axis][slab].words[box / 64] |= 1ULL << box % 64;
    }
}

void boxes_remove(Boxes *boxes, int32_t box)
{
    for (int32_t axis = 0; axis < 3; axis++) {
        for (int32_t slab = 0; slab < BOX_SLABS; slab++) {
            boxes->begun[axis][slab].words[box / 64] &= ~(1ULL << box % 64);
            boxes->unended[axis][slab].words[box / 64] &= ~(1ULL << box % 64);
        }
    }
}

void boxes_find(const Boxes *boxes, Xyz low, Xyz high, BoxSet *restrict found)
{
    const Slabs first = slabs_of(low), last = slabs_of(high);
    for (int32_t word = 0; word < BOX_WORDS; word++) {
        found->words[word] = UINT64_MAX;
        for (int32_t axis = 0; axis < 3; axis++)
            found->words[word] &= boxes->begun[axis][last.of[axis]].words[word] &
                                  boxes->unended[axis][first.of[axis]].words[word];
    }
}
