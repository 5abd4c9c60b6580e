/* Turns the keys and the mouse into gestures. */
#pragma once

#include "client/games/dreams/chase.h"
#include "client/hud/mouse.h"
#include "client/hud/presses.h"

/* Starts zeroed. */
typedef struct Controls {
    Presses presses;
    uint8_t choices[HAND_COUNT];      /* As in a gesture, until the server has them. */
    uint32_t choice_tick[HAND_COUNT]; /* Of the first gesture with each, or 0. */
} Controls;

/* Once in each frame. With no input, every key is let go. `own` may be NULL. */
void controls_read(Controls *controls, const PlayerInput *input, const Dreamer *own);
void controls_look(Chase *chase, const Ui *ui);
void controls_choose(Controls *controls, DreamsHand hand, int32_t slot);
/* For when the server is to say what the hands hold. */
void controls_forget_choices(Controls *controls);
/* Gives the play all the gestures that it wants. */
void controls_steer(Controls *controls, Play *play, Vision *vision, const Chase *chase, Xyz aim);
