/* Turns shapes into clipped quads. */
#include "client/ui/canvas.h"

void canvas_begin(Canvas *canvas, int32_t width_px, int32_t height_px, float zoom)
{
    const float w = (float)width_px, h = (float)height_px;
    const float roomy = fmaxf(1, fminf(w / (h > w ? 400.0F : 1280.0F), h / 720));
    canvas->scale = fminf(roomy * zoom, fminf(w / 360, h / 640));
    canvas->width_px = width_px;
    canvas->height_px = height_px;
    canvas->clip = canvas->screen = (Rect){0, 0, w / canvas->scale, h / canvas->scale};
    canvas->quad_count = 0;
    atlas_begin(canvas->atlas, canvas->scale);
}

static Rect in_pixels(const Canvas *canvas, Rect rect)
{
    const float scale = canvas->scale, x = roundf(rect.x * scale), y = roundf(rect.y * scale);
    return (Rect){x, y, roundf((rect.x + rect.w) * scale) - x,
                  roundf((rect.y + rect.h) * scale) - y};
}

static int32_t length_px(const Canvas *canvas, float length)
{
    return (int32_t)ceilf(length * canvas->scale);
}

static void add_quad(Canvas *canvas, Quad quad)
{
    const Rect clip = in_pixels(canvas, canvas->clip), whole = quad.pixels, source = quad.source;
    const float left = fmaxf(whole.x, clip.x), top = fmaxf(whole.y, clip.y);
    const float w = fminf(whole.x + whole.w, clip.x + clip.w) - left;
    const float h = fminf(whole.y + whole.h, clip.y + clip.h) - top;
    if (!(w > 0 && h > 0) || canvas->quad_count == CANVAS_QUADS_MAX)
        return;
    quad.pixels = (Rect){left, top, w, h};
    quad.source = (Rect){source.x + source.w * (left - whole.x) / whole.w,
                         source.y + source.h * (top - whole.y) / whole.h, source.w * w / whole.w,
                         source.h * h / whole.h};
    canvas->quads[canvas->quad_count++] = quad;
}

static Rect in_atlas(float x, float y, float w, float h)
{
    return (Rect){x / ATLAS_SIZE, y / ATLAS_SIZE, w / ATLAS_SIZE, h / ATLAS_SIZE};
}

/* The disc's quarters are the corners, and its middle row and column stretch between them. */
static void draw_sliced(Canvas *canvas, Rect rect, Shape shape, Color top, Color bottom)
{
    const Rect box = in_pixels(canvas, rect);
    if (!(box.w >= 1 && box.h >= 1))
        return;
    const float r = fminf((float)shape.radius_px, floorf(fminf(box.w, box.h) / 2));
    shape.radius_px = (int32_t)r;
    const Sprite sprite = atlas_shape(canvas->atlas, shape);
    const float xs[] = {0, r, box.w - r, box.w}, ys[] = {0, r, box.h - r, box.h};
    const float starts[] = {0, r + 0.5F, r + 1}, sizes[] = {r, 0, r};
    for (int32_t slice = 0; slice < 9 && sprite.height > 0; slice++) {
        const int32_t i = slice % 3, j = slice / 3;
        if (shape.outline_px > 0 && slice == 4)
            continue;
        add_quad(canvas, (Quad){.pixels = {box.x + xs[i], box.y + ys[j], xs[i + 1] - xs[i],
                                           ys[j + 1] - ys[j]},
                                .source = in_atlas((float)sprite.x + starts[i],
                                                   (float)sprite.y + starts[j], sizes[i], sizes[j]),
                                .top = color_mixed(top, bottom, ys[j] / box.h),
                                .bottom = color_mixed(top, bottom, ys[j + 1] / box.h)});
    }
}

void draw_gradient(Canvas *canvas, Rect rect, float corner, Color top, Color bottom)
{
    if (canvas->inspector != NULL)
        canvas->inspector->box(canvas->inspector, rect, top);
    draw_sliced(canvas, rect, (Shape){.radius_px = length_px(canvas, corner)}, top, bottom);
}

void draw_box(Canvas *canvas, Rect rect, float corner, Color color)
{
    draw_gradient(canvas, rect, corner, color, color);
}

void draw_outline(Canvas *canvas, Rect rect, float corner, float thickness, Color color)
{
    const Shape ring = {.radius_px = length_px(canvas, fmaxf(corner, thickness)),
                        .outline_px = (int32_t)fmaxf(1, thickness * canvas->scale)};
    draw_sliced(canvas, rect, ring, color, color);
}

void draw_glow(Canvas *canvas, Rect rect, float spread, Color color)
{
    const int32_t radius_px = length_px(canvas, 2 * spread);
    draw_sliced(canvas, rect_inset(rect, -spread),
                (Shape){.radius_px = radius_px, .blur_px = radius_px}, color, color);
}

void draw_halo(Canvas *canvas, Rect rect, Color color)
{
    const Sprite sprite = atlas_shape(canvas->atlas, (Shape){.radius_px = 100, .blur_px = 100});
    const float side = (float)sprite.height;
    if (side > 0)
        add_quad(canvas, (Quad){.pixels = in_pixels(canvas, rect),
                                .source = in_atlas((float)sprite.x, (float)sprite.y, side, side),
                                .top = color,
                                .bottom = color});
}

void draw_sprite(Canvas *canvas, Sprite sprite, Spot top_left, Color color)
{
    const float w = (float)sprite.width, h = (float)sprite.height, scale = canvas->scale;
    add_quad(canvas,
             (Quad){.pixels = {roundf(top_left.x * scale), roundf(top_left.y * scale), w, h},
                    .source = in_atlas((float)sprite.x, (float)sprite.y, w, h),
                    .top = color,
                    .bottom = color});
}

static void draw_shape(Canvas *canvas, Spot centre, Shape shape, Color color)
{
    const float half = ((float)shape.radius_px + 0.5F) / canvas->scale;
    draw_sprite(canvas, atlas_shape(canvas->atlas, shape), (Spot){centre.x - half, centre.y - half},
                color);
}

void draw_polygon(Canvas *canvas, Spot centre, float radius, int32_t corners, Color color)
{
    draw_shape(canvas, centre, (Shape){.radius_px = length_px(canvas, radius), .corners = corners},
               color);
}

void draw_star(Canvas *canvas, Spot centre, float radius, int32_t points, Color color)
{
    const Shape star = {
        .radius_px = length_px(canvas, radius), .corners = points, .dent_percent = 50};
    draw_shape(canvas, centre, star, color);
}

void draw_ring(Canvas *canvas, Spot centre, float radius, float thickness, float share, Color color)
{
    const Shape ring = {.radius_px = length_px(canvas, radius),
                        .outline_px = length_px(canvas, thickness),
                        .gap_percent = (int32_t)(100 - 100 * clamped(share, 0, 1))};
    if (share > 0)
        draw_shape(canvas, centre, ring, color);
}

void draw_picture(Canvas *canvas, Rect rect, uint32_t texture, Color tint)
{
    if (texture != 0)
        add_quad(canvas, (Quad){in_pixels(canvas, rect), {0, 1, 1, -1}, texture, tint, tint});
}

void draw_panel(Canvas *canvas, Rect rect)
{
    draw_box(canvas, rect, PANEL_CORNER, COLOR_PANEL);
    draw_outline(canvas, rect, PANEL_CORNER, 1, COLOR_EDGE);
}

void draw_meter(Canvas *canvas, Rect rect, float share, Color color)
{
    draw_box(canvas, rect, rect.h / 2, COLOR_WELL);
    Rect fill = rect_inset(rect, 1);
    fill.w *= clamped(share, 0, 1);
    draw_box(canvas, fill, fill.h / 2, color);
}
