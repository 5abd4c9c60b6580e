/* Positions and rectangles in the interface's units, from the window's top left. */
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct Spot {
    float x, y;
} Spot;

typedef struct Rect {
    float x, y, w, h;
} Rect;

static inline float clamped(float value, float low, float high)
{
    return fmaxf(low, fminf(value, high));
}

static inline bool rect_holds(Rect rect, Spot spot)
{
    return spot.x >= rect.x && spot.x < rect.x + rect.w && spot.y >= rect.y &&
           spot.y < rect.y + rect.h;
}

static inline Spot rect_centre(Rect rect)
{
    return (Spot){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_around(Spot centre, float w, float h)
{
    return (Rect){centre.x - w / 2, centre.y - h / 2, w, h};
}

static inline Rect rect_between(Spot a, Spot b)
{
    return (Rect){fminf(a.x, b.x), fminf(a.y, b.y), fabsf(a.x - b.x), fabsf(a.y - b.y)};
}

static inline Rect rect_inset(Rect rect, float by)
{
    return (Rect){rect.x + by, rect.y + by, rect.w - 2 * by, rect.h - 2 * by};
}

static inline Rect rect_moved(Rect rect, float x, float y)
{
    return (Rect){rect.x + x, rect.y + y, rect.w, rect.h};
}

/* Moved as little as will bring it within `bounds`. */
static inline Rect rect_kept_in(Rect rect, Rect bounds)
{
    rect.x = clamped(rect.x, bounds.x, bounds.x + bounds.w - rect.w);
    rect.y = clamped(rect.y, bounds.y, bounds.y + bounds.h - rect.h);
    return rect;
}

static inline bool rects_overlap(Rect a, Rect b)
{
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/* What lies in both. It has no size if they do not overlap. */
static inline Rect rect_shared(Rect a, Rect b)
{
    const float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
    return (Rect){x, y, fmaxf(0, fminf(a.x + a.w, b.x + b.w) - x),
                  fmaxf(0, fminf(a.y + a.h, b.y + b.h) - y)};
}

/* Raised until it overlaps none of the others. */
static inline Rect rect_lifted_clear(Rect rect, const Rect *others, uint32_t count)
{
    for (bool has_moved = true; has_moved;) {
        has_moved = false;
        for (uint32_t i = 0; i < count; i++) {
            const float above = others[i].y - rect.h - 1;
            if (rects_overlap(rect, others[i]) && above < rect.y) {
                rect.y = above;
                has_moved = true;
            }
        }
    }
    return rect;
}

/* Layout is cutting: each of these takes a strip and then a gap from one side of `rest`. */
static inline Rect cut_top(Rect *rest, float size, float gap)
{
    const Rect strip = {rest->x, rest->y, rest->w, size};
    rest->y += size + gap;
    rest->h -= size + gap;
    return strip;
}

static inline Rect cut_bottom(Rect *rest, float size, float gap)
{
    rest->h -= size + gap;
    return (Rect){rest->x, rest->y + rest->h + gap, rest->w, size};
}

static inline Rect cut_left(Rect *rest, float size, float gap)
{
    const Rect strip = {rest->x, rest->y, size, rest->h};
    rest->x += size + gap;
    rest->w -= size + gap;
    return strip;
}

static inline Rect cut_right(Rect *rest, float size, float gap)
{
    rest->w -= size + gap;
    return (Rect){rest->x + rest->w + gap, rest->y, size, rest->h};
}
