/*
 * The gamepad's focus. Widgets tell where they lie in each frame, and at its end the d-pad moves
 * the pointer from one to the next, so that a widget sees no more than a mouse.
 */
#pragma once

#include "client/ui/ui.h"

/* On a new screen the focus goes to the kind that comes last here. */
typedef enum TargetKind {
    TARGET_PLAIN,
    TARGET_CHOSEN, /* The tab that is shown. */
    TARGET_PRIMARY,
    TARGET_AWAITED, /* A field that has the keyboard, and is empty. */
} TargetKind;

/* free() ends it. */
Targets *targets_create(void);

/* `to_units` is the size of one of the input's coordinates. */
void targets_begin(Ui *ui, float to_units);
/* Moves the focus, and draws it, or else the pointer that the stick moves. */
void targets_end(Ui *ui);

void targets_add(const Ui *ui, Rect rect, TargetKind kind);
void targets_add_slider(const Ui *ui, Rect rect, Spot knob);
/* Forgets those that lie under a panel. */
void targets_cover(Ui *ui, Rect panel);
/* A dialog takes the focus when it opens. */
void targets_note_dialog(Ui *ui, float width);

/* -1, 0 or 1, for the slider under the pointer. */
int32_t targets_nudge(const Ui *ui);
/* How far to scroll a list, of which that much is hidden above and below. */
float targets_scroll(Ui *ui, Rect window, float above, float below);

/* The step of the d-pad in this frame, as -1, 0 or 1 each way. */
Spot targets_step_of(const PlayerInput *input);
/* Where the focus is. It has no size if there is none. */
Rect targets_focus(const Ui *ui);
