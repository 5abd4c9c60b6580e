/*
 * The immediate-mode toolkit. A widget is a call that draws it and tells what the player did to
 * it. Widgets have no ids: a press belongs to the rectangle that it began in.
 */
#pragma once

#include "client/input/input.h"
#include "client/ui/preferences.h"
#include "client/ui/text.h"

enum { UI_COVERS_MAX = 24 };

/* Any text may be NULL. */
typedef struct Tip {
    const char *title, *text;
    const char *refusal; /* Why it is disabled. */
    SDL_Keycode key;
} Tip;

typedef struct Covers {
    Rect rects[UI_COVERS_MAX];
    uint32_t count;
} Covers;

typedef struct Tooltip {
    Rect anchor;
    uint64_t since_us, seen_us;
    Phrase title, text, refusal;
    SDL_Keycode key;
} Tooltip;

typedef struct Sounds Sounds;
typedef struct Targets Targets;
typedef struct Keypad Keypad;

typedef struct Ui {
    Canvas canvas;
    PlayerInput *input;
    Sounds *sounds; /* NULL is silent. */
    Preferences preferences;
    bool is_resting;     /* The player has left it alone, and nothing may blink or pulse. */
    bool shows_settings; /* Any screen may set it. They are shown over it until they are closed. */
    uint64_t now_us;
    uint64_t frame; /* Counts from 1. */
    float seconds;  /* Since the last frame. */
    /* While it is set, widgets are drawn but take no input: they lie under a dialog. */
    bool inert;

    Spot pointer, last_pointer;
    Spot press; /* Where the latest press began. */
    uint64_t press_us;
    bool dragged;   /* It has since moved too far to be a click. */
    bool is_spent;  /* It has scrolled a list, shown a tip or become a pinch, and is no click. */
    bool is_parked; /* The player has typed or steered since it moved. It shows no tip. */
    Covers covers, last_covers;
    Tooltip tooltip;
    Targets *targets; /* What a gamepad steps between. */
    Keypad *keypad;   /* The keyboard on the screen. */

    const void *focus; /* The text field that has the keyboard. */
    const void *last_focus;
    Rect caret; /* Its caret in this frame; empty if it was not drawn. */
} Ui;

typedef struct UiFrame {
    PlayerInput *input;
    int32_t width_px, height_px;
    float density; /* Pixels to one of the input's coordinates. */
    uint64_t now_us;
} UiFrame;

/* What the left button does to a rectangle. */
typedef struct Touch {
    bool hovered;
    bool held; /* Since a press that began in it, wherever the pointer is now. */
    bool clicked;
} Touch;

/* The fonts must outlive it. */
Ui *ui_create(Fonts *fonts);
void ui_destroy(Ui *ui);

void ui_begin(Ui *ui, const UiFrame *frame);
void ui_end(Ui *ui);

bool ui_is_narrow(const Ui *ui);
/* Swings between 0 and 1, for what asks to be noticed. */
float ui_pulse(const Ui *ui);

/* A gamepad can step to the rectangle, unless it is far larger than a widget. */
Touch ui_touch(const Ui *ui, Rect rect);
/* The same, for what is not there to be pressed. */
Touch ui_touch_area(const Ui *ui, Rect rect);
/* Whether the key went down without Ctrl. Only the first caller is told, and nobody of a key
 * that is being typed into a field. */
bool ui_key(Ui *ui, SDL_Keycode key);
bool ui_ctrl_key(Ui *ui, SDL_Keycode key);

/* What the player presses for the key that the code knows by that name. */
Phrase key_name(const Ui *ui, SDL_Keycode key);
/* False with a finger, and with a gamepad that has no button for it now: then show no key cap. */
bool key_is_at_hand(const Ui *ui, SDL_Keycode key);
/* The text with key_name() in place of each {K} or {Space}. Those are SDL's names. */
Phrase phrase_keys(const Ui *ui, const char *text);

/* Shows the tip while the pointer rests on the rectangle. */
void ui_tip(Ui *ui, Rect rect, const Tip *tip);
/* Shows it at once and for a moment, wherever the pointer is: the answer to a refused press. */
void ui_flash_tip(Ui *ui, Rect rect, const Tip *tip);

/* A dark panel, which hides the scene from the pointer. */
void ui_panel(Ui *ui, Rect rect);
/* Whether a panel of the last frame lies there. */
bool ui_covers(const Ui *ui, Spot spot);
