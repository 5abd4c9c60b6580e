#include "tests/planet/things_studio.h"

#include <epoxy/gl.h>

#include "client/games/planet/scene/things/diorama.h"
#include "server/games/rulebook.h"
#include "tests/match/rulebook.h"

int studio_open(void **state)
{
    Studio *studio = *state = memory_zeroed(1, sizeof *studio);
    Error error;
    if (rulebook_set_up(&studio->book) != 0)
        return -1;
    studio->room = showroom_open(rulebook_find(studio->book, "planet", &error)->rules, QUALITY_LOW,
                                 (Vec2){WIDE, HIGH}, false, &error);
    if (studio->room == NULL)
        fail_msg("%s", error.text);
    return 0;
}

int studio_close(void **state)
{
    Studio *studio = *state;
    showroom_close(studio->room);
    rulebook_tear_down(&studio->book);
    free(studio);
    return 0;
}

Showroom *studio_begin(Studio *studio)
{
    showroom_begin(studio->room, vec3_of(0.5F, 0.7F, -0.4F));
    return studio->room;
}

const Print *studio_take(Studio *studio, size_t slot, float seconds)
{
    showroom_draw(studio->room, seconds);
    glReadPixels(0, 0, WIDE, HIGH, GL_RGBA, GL_UNSIGNED_BYTE, studio->prints[slot].pixels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return &studio->prints[slot];
}

const Print *studio_take_after(Studio *studio, size_t slot, int32_t tenths)
{
    for (int32_t i = 1; i < tenths; i++)
        showroom_draw(studio->room, 0.1F);
    return studio_take(studio, slot, 0.1F);
}

int32_t pixel_contrast(const uint8_t *a, const uint8_t *b)
{
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]);
}

bool is_painted(const uint8_t *pixel)
{
    return pixel_contrast(pixel, grey) > 6;
}

int32_t print_painted(const Print *print)
{
    int32_t count = 0;
    for (int32_t i = 0; i < PIXELS; i++)
        count += is_painted(print->pixels[i]);
    return count;
}

int32_t print_changed(const Print *a, const Print *b)
{
    int32_t count = 0;
    for (int32_t i = 0; i < PIXELS; i++)
        count += pixel_contrast(a->pixels[i], b->pixels[i]) > 40;
    return count;
}

int32_t outlines_differ(const Print *a, const Print *b)
{
    int32_t one = 0, either = 0;
    for (int32_t i = 0; i < PIXELS; i++) {
        one += is_painted(a->pixels[i]) != is_painted(b->pixels[i]);
        either += is_painted(a->pixels[i]) || is_painted(b->pixels[i]);
    }
    return either > 0 ? 100 * one / either : 0;
}

Vec3 tint_of(const Print *print)
{
    Vec3 sum = {0};
    for (int32_t i = 0; i < PIXELS; i++)
        for (int32_t channel = 0; channel < 3; channel++)
            sum.raw[channel] += (float)(print->pixels[i][channel] - grey[channel]);
    return sum;
}

const uint8_t *pixel_at(const Print *print, const Showroom *room, Vec3 point)
{
    const Vec2 at = camera_pixel_of(&room->vantage.camera, vantage_point(&room->vantage, point));
    assert_true(is_index((int32_t)at.x, WIDE) && is_index((int32_t)at.y, HIGH));
    return print->pixels[(HIGH - 1 - (int32_t)at.y) * WIDE + (int32_t)at.x];
}

void studio_look_at(Showroom *room, Vec3 point, float high)
{
    const Vec3 way = glms_vec3_sub(point, room->viewpoint.eye);
    room->viewpoint.ahead = way_levelled(way, room->up);
    room->viewpoint.pitch = asinf(glms_vec3_dot(glms_vec3_normalize(way), room->up));
    room->viewpoint.field = 2 * atanf(0.65F * high / glms_vec3_norm(way));
}
