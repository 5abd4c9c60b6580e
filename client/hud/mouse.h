/* Looking about with the mouse, as the player likes it in every game that has that. */
#pragma once

#include "client/render/vec2.h"
#include "client/ui/widgets.h"

/* To the right and upwards in this frame, in radians. The arrows turn too. */
Vec2 mouse_turn(const Ui *ui);
