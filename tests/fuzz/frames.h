/* The frames' target, for a game that adds its own use of each drawn instant. */
#pragma once

#include "client/core/play.h"
#include "tests/fuzz/stock.h"

typedef void Drawer(void *user, Play *play, const Moment *moment);

void frames_sow(Lab *lab, SceneSetter *set_scene);
/* `draw` may be NULL. Whatever gestures it does not give, the AI does. */
void frames_run(Lab *lab, Blob input, Drawer *draw, void *user);
