/* Draws signs over a scene. */
#include "client/hud/signs.h"

bool spot_in_picture(const Canvas *canvas, const Camera *camera, Vec3 point, Spot *spot)
{
    const Vec2 pixel = camera_pixel_of(camera, point);
    *spot = (Spot){pixel.x / canvas->scale, pixel.y / canvas->scale};
    return camera_seen(camera, point).z > 0.5F && rect_holds(canvas->screen, *spot);
}

void draw_dart(Canvas *canvas, Spot base, float angle, float radius, Color color)
{
    for (int32_t i = 0; (float)i < 2 * radius; i++)
        draw_polygon(canvas, spot_towards(base, angle, (float)i), radius - (float)i / 2, 0, color);
}

void draw_sign(Canvas *canvas, Spot foot, Pen pen, const char *text)
{
    pen.is_on_scene = true;
    draw_text(canvas, rect_around((Spot){foot.x, foot.y - pen.size * 0.8F}, 300, 24), pen, text);
}

void draw_waymark(Canvas *canvas, Rect room, const Waymark *mark)
{
    const Rect screen = canvas->screen;
    Spot spot = mark->spot;
    bool points_down = false; /* The distance would then cover the arrow. */
    if (!mark->is_in_picture || !rect_holds(rect_inset(room, 16), spot)) {
        const float angle = mark->bearing;
        const Spot centre = rect_centre(screen);
        spot = (Spot){centre.x + sinf(angle) * fminf(screen.w * 0.38F, 270),
                      centre.y - cosf(angle) * screen.h * 0.22F};
        spot.y = fminf(spot.y, room.y + room.h - 34);
        draw_dart(canvas, spot_towards(spot, angle, 19), angle, 5, mark->badge.color);
        points_down = cosf(angle) < 0;
    } else if (mark->distance < 4) {
        return;
    }
    draw_polygon(canvas, spot, 14, 0, color_faded(COLOR_PANEL, 0.85F));
    draw_icon(canvas, spot, 20, mark->badge.icon, mark->badge.color);
    const Pen pen =
        PEN(12, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE, .is_on_scene = true);
    const Phrase distance = phrase("%.0f m", mark->distance);
    const Rect tag = rect_around((Spot){spot.x, spot.y + (points_down ? -24.0F : 24.0F)},
                                 text_width(canvas, pen, distance.text) + 12, 18);
    draw_box(canvas, tag, 9, color_faded(COLOR_PANEL, 0.85F));
    draw_text(canvas, tag, pen, distance.text);
}
