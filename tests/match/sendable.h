/* Whether the rows of a view that have just changed could reach a client. */
#pragma once

#include "server/sim/world.h"

/* A frame could not hold a value that is out of bounds, and a client refuses an unsound row. */
void assert_view_can_be_sent(const World *world, const View *view);
