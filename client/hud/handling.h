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

/* Rows for a game's list of controls, of the keys that are read here. */
#define MINOR_KEY(code, words, for_watchers)                                                       \
    {                                                                                              \
        .key = (code), .does = (words), .is_watchers_too = (for_watchers), .is_minor = true        \
    }
#define GROUP_CONTROLS                                                                             \
    MINOR_KEY(SDLK_1, N_("Group 1"), false), MINOR_KEY(SDLK_2, N_("Group 2"), false),              \
        MINOR_KEY(SDLK_3, N_("Group 3"), false), MINOR_KEY(SDLK_4, N_("Group 4"), false),          \
        MINOR_KEY(SDLK_5, N_("Group 5"), false), MINOR_KEY(SDLK_6, N_("Group 6"), false),          \
        MINOR_KEY(SDLK_7, N_("Group 7"), false), MINOR_KEY(SDLK_8, N_("Group 8"), false),          \
        MINOR_KEY(SDLK_9, N_("Group 9"), false)
#define CAMERA_CONTROLS                                                                            \
    MINOR_KEY(SDLK_w, N_("Camera forward"), true), MINOR_KEY(SDLK_a, N_("Camera left"), true),     \
        MINOR_KEY(SDLK_s, N_("Camera back"), true), MINOR_KEY(SDLK_d, N_("Camera right"), true),   \
        MINOR_KEY(SDLK_UP, N_("Camera forward"), true),                                            \
        MINOR_KEY(SDLK_LEFT, N_("Camera left"), true),                                             \
        MINOR_KEY(SDLK_DOWN, N_("Camera back"), true),                                             \
        MINOR_KEY(SDLK_RIGHT, N_("Camera right"), true),                                           \
        MINOR_KEY(SDLK_q, N_("Turn the camera left"), true),                                       \
        MINOR_KEY(SDLK_e, N_("Turn the camera right"), true),                                      \
        MINOR_KEY(SDLK_PAGEUP, N_("Zoom in"), true),                                               \
        MINOR_KEY(SDLK_PAGEDOWN, N_("Zoom out"), true),                                            \
        {N_("Middle drag"), N_("Turn and tilt the camera"), .is_watchers_too = true},              \
        {"{Q}, {E}", N_("Turn the camera"), .is_watchers_too = true},                              \
    {                                                                                              \
        N_("Wheel"), N_("Zoom"), .is_watchers_too = true                                           \
    }
