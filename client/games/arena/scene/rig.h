/* Arena's camera: it looks north and down at a fixed angle, eases, and stays on the board. */
#pragma once

#include "client/render/camera.h"

typedef struct Rig {
    Vec2 extent;      /* The focus stays between 0 and this. */
    Vec2 focus, goal; /* On the ground. */
    float zoom, zoom_goal;
    bool aimed; /* Until it is, the camera jumps. */
} Rig;

Rig rig_over(Vec2 extent);
Camera rig_camera(const Rig *rig, Vec2 size);
void rig_update(Rig *rig, float seconds);

void rig_look_at(Rig *rig, Vec2 ground);
/* At once, and by so little that it may pass the edge. */
void rig_shift(Rig *rig, float south);
void rig_drag(Rig *rig, Vec2 size, Vec2 from_pixel, Vec2 to_pixel);
void rig_zoom(Rig *rig, float notches);
