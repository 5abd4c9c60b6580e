/*
 * The player's own avatar, a little ahead of the server. Each gesture is run at once on a copy of
 * the seat's private row, and run again from each newer row that the server sends.
 */
#pragma once

#include "client/core/play.h"

typedef struct Predictor Predictor;

/* The briefing must outlive it. */
Predictor *predictor_create(const Game *game, const Briefing *briefing, uint32_t row_size);
void predictor_destroy(Predictor *predictor);
/* For a new epoch. */
void predictor_forget(Predictor *predictor);

/* Takes in the view's row, if that is newer than the last. `own_tick` is the player's time. */
void predictor_correct(Predictor *predictor, const View *view, double own_tick);
/* Whether it has a row, and has yet to reach that time. */
bool predictor_is_behind(const Predictor *predictor, double tick);
/* `lead` is how far the player's own time is ahead of the frames that arrive, in ticks. */
void predictor_steer(Predictor *predictor, const View *view, const Gesture *gesture, double lead);

/*
 * From the gestures that a frame says had come: the least lead at which the next would have. False
 * if it tells nothing. It is the same gap if no more have come than had before.
 */
bool predictor_hear(Predictor *predictor, const Frame *frame, double *lead, bool *is_same_gap);
bool predictor_owes_gestures(const Predictor *predictor);
void predictor_write(Predictor *predictor, Input *input);

/* Its error fades with the time since the last call. */
OwnAvatar predictor_show(Predictor *predictor, double tick);
const void *predictor_row(const Predictor *predictor);
Corrections predictor_corrections(const Predictor *predictor);
