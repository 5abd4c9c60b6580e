/* What the player did since the last drawn frame: pointer, keys and text. */
#pragma once

#include <SDL.h>
#include <stdbool.h>
#include <stdint.h>

enum { STROKES_MAX = 32, STROKE_TEXT_SIZE = SDL_TEXTINPUTEVENT_TEXT_SIZE };

typedef enum PointerButton {
    POINTER_NONE,
    POINTER_LEFT = SDL_BUTTON_LEFT,
    POINTER_MIDDLE = SDL_BUTTON_MIDDLE,
    POINTER_RIGHT = SDL_BUTTON_RIGHT,
} PointerButton;

typedef enum InputDevice { DEVICE_MOUSE, DEVICE_FINGER, DEVICE_PAD } InputDevice;

/* A key that went down, or else text that was typed. */
typedef struct Stroke {
    SDL_Keycode key; /* As the code knows it, whatever the layout and wherever it was moved. */
    bool shift, ctrl, repeat;
    char text[STROKE_TEXT_SIZE];
} Stroke;

/* The first two that touch the window. */
typedef struct Fingers {
    SDL_FingerID ids[2];
    SDL_FPoint places[2];
    uint32_t count;
} Fingers;

typedef struct Keymap Keymap;

/* Starts zeroed. */
typedef struct PlayerInput {
    Fingers fingers;
    const Keymap *keymap;  /* With NULL no key is moved. */
    int32_t width, height; /* Of the window. A finger's place comes as a share of them. */
    int32_t x, y;          /* In the window's coordinates. */
    bool inside;           /* The pointer is over the window. */
    /* One button acts at a time. `pressed` and `released` last for one frame. */
    PointerButton down, pressed, released;
    InputDevice device; /* The one that was last used. A keyboard counts as the mouse. */
    float wheel;        /* A pinch turns it too. */
    bool shift, ctrl;
    bool held[SDL_NUM_SCANCODES];
    Stroke strokes[STROKES_MAX];
    uint32_t stroke_count;
    char composition[STROKE_TEXT_SIZE]; /* What an input method has not yet committed. */
    bool quit;
    bool stirred; /* The frame has had an event of any kind. */
    bool typing;  /* Set by the toolkit while a text field has the keyboard. */
    /*
     * A screen that turns a camera with the mouse asks for the pointer in each frame. While it is
     * captured it is over nothing, and WASD, Space and the digits make no strokes.
     */
    bool wants_capture, is_captured;
    float look_x, look_y;           /* How far it has moved in this frame, while captured. */
    uint32_t buttons, clicks;       /* SDL_BUTTON() of those down, and pressed in this frame. */
    bool tapped[SDL_NUM_SCANCODES]; /* It went down in this frame, and may be up again. */
    bool is_pinching;               /* Since a second finger came, until all have gone. */
    bool is_in_match, is_piloting;  /* The latter: it is a match that captures the pointer. */
    /* While it is set, a key does nothing but say where it lies on the keyboard, in `struck`. */
    bool awaits_key;
    SDL_Scancode struck;
    uint16_t taken_for[SDL_NUM_SCANCODES]; /* What each key that is down meant when it went down. */
} PlayerInput;

/* The key as a Stroke names it. */
SDL_Keycode input_latin_key(SDL_Keysym key);

/* Forgets what lasts for one frame. */
void input_begin(PlayerInput *input);

/* No button stays down across a change. */
void input_capture(PlayerInput *input, bool is_captured);

/*
 * Returns false if the event has to wait for the next frame. A frame holds one click or, unless
 * the player is typing, one key, so that on a slow machine none is lost, moved or overtaken.
 * Shift and Ctrl stay as they were for that key, or for a turn of the wheel.
 */
bool input_take(PlayerInput *input, const SDL_Event *event);

/* Begins a frame, and takes from SDL's queue what belongs to it. */
void input_poll(PlayerInput *input);
