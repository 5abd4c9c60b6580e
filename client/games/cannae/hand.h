/*
 * All that the player's hand tells the table: a ray, confirm, back and a dial. A mouse is mapped to
 * it here. A panel is pressed where the ray crosses the picture.
 */
#pragma once

#include "client/render/camera.h"
#include "client/ui/ui.h"

typedef struct Hand {
    Vec3 origin, direction;
    bool points;  /* At the table, and not at a panel or out of the window. */
    bool confirm; /* For as long as it is held. */
    bool back;    /* In the frame of its press. */
    float dial;   /* Radians clockwise, since the last frame. */

    /* Shortcuts, each for what can be done without it. They change what confirm means. */
    bool adds;   /* To the selection. */
    bool orders; /* And never selects. */
    bool pings;
} Hand;

/*
 * One that is not free only has a ray. Otherwise it takes Escape, and the wheel is its dial while
 * Shift or a button is held.
 */
Hand hand_of_mouse(Ui *ui, const Camera *camera, bool is_free);
bool wheel_is_dial(const Ui *ui);

/* Of two ways to say something, the one for what the player is holding. */
static inline const char *for_device(const Ui *ui, const char *mouse, const char *pad)
{
    return ui->input->device == DEVICE_PAD ? pad : mouse;
}

/* Where the ray crosses the picture. */
Spot hand_spot(const Hand *hand, const Camera *camera, const Canvas *canvas);
