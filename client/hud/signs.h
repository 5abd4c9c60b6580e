/* What a HUD puts over a scene that is seen from among its figures: words, darts and the way. */
#pragma once

#include "client/render/camera.h"
#include "client/ui/ui.h"
#include "common/view/rows.h"

#define COLOR_HEALTH 0xff5a6affU
#define COLOR_ENERGY 0x56b4e9ffU

/* For words that stand on the scene. */
#define SIGN_PEN(points, ink)                                                                      \
    PEN(points, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE, .outlined = true)

typedef struct Badge {
    Icon icon;
    Color color;
} Badge;

static inline float health_share(const EntityRow *row)
{
    return (float)row->health / (float)SDL_max(row->health_max, 1);
}

/* The angle is clockwise from the top. */
static inline Spot spot_towards(Spot from, float angle, float distance)
{
    return (Spot){from.x + sinf(angle) * distance, from.y - cosf(angle) * distance};
}

/* False for a point that is not in the picture. */
bool spot_in_picture(const Canvas *canvas, const Camera *camera, Vec3 point, Spot *spot);

/* A drop whose point has that angle. */
void draw_dart(Canvas *canvas, Spot base, float angle, float radius, Color color);
/* For words that move with the scene. */
void draw_sign(Canvas *canvas, Spot foot, Pen pen, const char *text);

/* A place to go to. */
typedef struct Waymark {
    Badge badge;
    float distance; /* In metres. */
    float bearing;  /* Clockwise from where the camera looks. */
    bool is_in_picture;
    Spot spot; /* If it is. */
} Waymark;

/* One that is out of the room keeps to an oval round the screen's middle, with a dart towards it.
 */
void draw_waymark(Canvas *canvas, Rect room, const Waymark *mark);
