/*
 * A frame of the interface as a list of textured rectangles, snapped to pixels. It needs no
 * OpenGL. Rounded corners and text are sprites, so a software renderer pays one lookup a pixel.
 */
#pragma once

#include "client/ui/atlas.h"
#include "client/ui/inspector.h"

enum { CANVAS_QUADS_MAX = 16384 };

typedef struct Quad {
    Rect pixels;
    Rect source;      /* From 0 to 1 across the texture. */
    uint32_t texture; /* 0 for the atlas. */
    Color top, bottom;
} Quad;

typedef struct Canvas {
    Atlas *atlas;
    Inspector *inspector; /* Mostly NULL. */
    int32_t width_px, height_px;
    float scale; /* Pixels to a unit. */
    Rect screen; /* At least 360 by 640 units. */
    Rect clip;
    Quad quads[CANVAS_QUADS_MAX];
    uint32_t quad_count;
} Canvas;

/* `zoom` multiplies the scale that suits the size, as far as there is room. */
void canvas_begin(Canvas *canvas, int32_t width_px, int32_t height_px, float zoom);

void draw_box(Canvas *canvas, Rect rect, float corner, Color color);
void draw_gradient(Canvas *canvas, Rect rect, float corner, Color top, Color bottom);
void draw_outline(Canvas *canvas, Rect rect, float corner, float thickness, Color color);
/* Fades out over `spread` around the rectangle. */
void draw_glow(Canvas *canvas, Rect rect, float spread, Color color);
/* Fades out from the middle to the edge. At any size it takes the same room in the atlas. */
void draw_halo(Canvas *canvas, Rect rect, Color color);
/* With no corners it is a disc. */
void draw_polygon(Canvas *canvas, Spot centre, float radius, int32_t corners, Color color);
void draw_star(Canvas *canvas, Spot centre, float radius, int32_t points, Color color);
/* Clockwise from the top, as far as `share` of a turn. */
void draw_ring(Canvas *canvas, Spot centre, float radius, float thickness, float share,
               Color color);
void draw_sprite(Canvas *canvas, Sprite sprite, Spot top_left, Color color);
/* An OpenGL texture with premultiplied alpha, whose first row is its lowest. 0 draws nothing. */
void draw_picture(Canvas *canvas, Rect rect, uint32_t texture, Color tint);
void draw_panel(Canvas *canvas, Rect rect);
/* A bar that is filled from the left to `share` of its width. */
void draw_meter(Canvas *canvas, Rect rect, float share, Color color);
