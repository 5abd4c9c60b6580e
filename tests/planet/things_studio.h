/* Pictures of a showroom, and what can be measured of their pixels. */
#pragma once

#include "tests/planet/showroom.h"
#include "tests/support/test.h"

enum { WIDE = 320, HIGH = 240, PIXELS = WIDE * HIGH };

typedef struct Print {
    uint8_t pixels[PIXELS][4];
} Print;

/* All the tests share one window, since its shaders are slow to compile. */
typedef struct Studio {
    void *book;
    Showroom *room;
    Print prints[PURPOSE_COUNT];
} Studio;

static const uint8_t grey[] = {102, 102, 102};

int studio_open(void **state);
int studio_close(void **state);
Showroom *studio_begin(Studio *studio);
const Print *studio_take(Studio *studio, size_t slot, float seconds);
const Print *studio_take_after(Studio *studio, size_t slot, int32_t tenths);
int32_t pixel_contrast(const uint8_t *a, const uint8_t *b);
bool is_painted(const uint8_t *pixel);
int32_t print_painted(const Print *print);
/* How many pixels anyone would see to be different. */
int32_t print_changed(const Print *a, const Print *b);
/* The percent of what either paints that only one does. */
int32_t outlines_differ(const Print *a, const Print *b);
/* The sum of what it adds to the grey or takes from it, in each channel. */
Vec3 tint_of(const Print *print);
const uint8_t *pixel_at(const Print *print, const Showroom *room, Vec3 point);
/* So that something that high about the point fills most of the picture. */
void studio_look_at(Showroom *room, Vec3 point, float high);

/* No time passes between the two pictures, so nothing else differs. */
#define assert_shows(studio, change, least)                                                        \
    do {                                                                                           \
        const Print *before = studio_take(studio, 0, 0);                                           \
        (change);                                                                                  \
        assert_in_range(print_changed(before, studio_take(studio, 1, 0)), least, PIXELS);          \
    } while (0)
