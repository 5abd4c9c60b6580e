/* What the games of strategy handle alike: the camera's keys, boxes, groups and surrender. */
#pragma once

#include "client/hud/remarks.h"

enum { GROUP_COUNT = 9 };

typedef struct Steering {
    float right, down; /* Each is -1, 0 or 1. */
    float notches;     /* Of zoom in this frame; positive is closer. */
} Steering;

/* From the window's edge, the wheel, the arrows and the page keys, and if asked from WASD. */
Steering steering_of(const Ui *ui, bool with_letters);
/* -1, 0 or 1, by which of two keys is held. With Ctrl they mean something else. */
float key_axis(const Ui *ui, SDL_Scancode less, SDL_Scancode more);
bool ping_key_is_held(const Ui *ui);

/* From the press to the pointer. */
void draw_selection_box(Ui *ui);

typedef struct GroupKey {
    int32_t group; /* -1 if no digit was pressed. */
    bool sets;
    Phrase name; /* Of the key. */
} GroupKey;

GroupKey take_group_key(Ui *ui);
/* Says what the key did, unless it is to select its group: then it returns true. */
bool answer_group_key(Remarks *remarks, GroupKey key, bool is_empty);

typedef enum Answer { ANSWER_NONE, ANSWER_YES, ANSWER_NO } Answer;

float surrender_height(Ui *ui, float width, const char *warning);
/* Asks whether the player means it, in the inside of a panel. */
Answer ui_surrender(Ui *ui, Rect rest, const char *warning);
/* The same in a dialog of its own. */
Answer ui_surrender_dialog(Ui *ui, const char *warning);
