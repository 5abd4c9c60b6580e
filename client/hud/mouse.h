/* Looking about with the mouse, as the player likes it in every game that has that. */
#pragma once

#include "client/render/vec2.h"
#include "client/ui/widgets.h"

typedef struct Mouse {
    uint16_t look_percent;
    bool is_inverted;
} Mouse;

Mouse mouse_read(const char *folder);
void mouse_write(const Mouse *mouse, const char *folder);

/* To the right and upwards in this frame, in radians. The arrows turn too. */
Vec2 mouse_turn(const Mouse *mouse, const PlayerInput *input, float seconds);

/* Its settings, cut from the top of `rest`. */
void ui_cut_mouse(Ui *ui, Rect *rest, Mouse *mouse);
