/* Turns a gamepad's sticks and buttons into SDL's events of the mouse and the keyboard. */
#include "client/input/gamepad.h"

static const float dead_zone = 0.18F, heights_per_s = 1.1F;

static const float counts_per_height = 1100; /* As a mouse counts, when the stick turns a camera. */

/* A key, or else a button of the mouse, or neither. */
typedef struct Meaning {
    SDL_Scancode scancode;
    SDL_Keycode key;
    PointerButton button;
} Meaning;

/* A button, or with a sign one way of an axis. */
typedef struct Binding {
    int32_t control, sign;
    Meaning free, captured;
} Binding;

#define KEY(scancode, key)                                                                         \
    {                                                                                              \
        SDL_SCANCODE_##scancode, SDLK_##key, POINTER_NONE                                          \
    }

static const Binding bindings[] = {
    {SDL_CONTROLLER_BUTTON_A, 0, {.button = POINTER_LEFT}, KEY(SPACE, SPACE)},
    {SDL_CONTROLLER_BUTTON_B, 0, KEY(ESCAPE, ESCAPE), KEY(ESCAPE, ESCAPE)},
    {SDL_CONTROLLER_BUTTON_X, 0, .captured = KEY(E, e)},
    {SDL_CONTROLLER_BUTTON_Y, 0, .captured = KEY(P, p)},
    {SDL_CONTROLLER_BUTTON_BACK, 0, .captured = KEY(C, c)},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, 0, KEY(COMMA, COMMA), KEY(COMMA, COMMA)},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 0, KEY(PERIOD, PERIOD), KEY(PERIOD, PERIOD)},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, 0, .captured = KEY(PAGEUP, PAGEUP)},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, 0, .captured = KEY(PAGEDOWN, PAGEDOWN)},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, 0, .captured = KEY(F, f)},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 0, .captured = KEY(Q, q)},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, 0, .captured = KEY(LSHIFT, LSHIFT)},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, 0, .captured = {.button = POINTER_MIDDLE}},
    {SDL_CONTROLLER_AXIS_LEFTX, -1, .captured = KEY(A, a)},
    {SDL_CONTROLLER_AXIS_LEFTX, 1, .captured = KEY(D, d)},
    {SDL_CONTROLLER_AXIS_LEFTY, -1, .captured = KEY(W, w)},
    {SDL_CONTROLLER_AXIS_LEFTY, 1, .captured = KEY(S, s)},
    {SDL_CONTROLLER_AXIS_RIGHTX, -1, .free = KEY(LEFT, LEFT)},
    {SDL_CONTROLLER_AXIS_RIGHTX, 1, .free = KEY(RIGHT, RIGHT)},
    {SDL_CONTROLLER_AXIS_RIGHTY, -1, .free = KEY(UP, UP)},
    {SDL_CONTROLLER_AXIS_RIGHTY, 1, .free = KEY(DOWN, DOWN)},
    {SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1, KEY(PAGEDOWN, PAGEDOWN), {.button = POINTER_LEFT}},
    {SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1, KEY(PAGEUP, PAGEUP), {.button = POINTER_RIGHT}},
};

static void find_pad(Gamepad *pad)
{
    if (pad->sdl != NULL && !SDL_GameControllerGetAttached(pad->sdl)) {
        SDL_GameControllerClose(pad->sdl);
        pad->sdl = NULL;
    }
    for (int i = 0; pad->sdl == NULL && i < SDL_NumJoysticks(); i++)
        if (SDL_IsGameController(i))
            pad->sdl = SDL_GameControllerOpen(i);
}

/* From -1 to 1. A gamepad that has gone is at rest, so that nothing stays held. */
static float axis_of(const Gamepad *pad, int32_t axis)
{
    return pad->sdl == NULL
               ? 0
               : (float)SDL_GameControllerGetAxis(pad->sdl, (SDL_GameControllerAxis)axis) /
                     SDL_JOYSTICK_AXIS_MAX;
}

static bool is_down(const Gamepad *pad, const Binding *binding)
{
    if (binding->sign != 0)
        return axis_of(pad, binding->control) * (float)binding->sign > 0.5F;
    return pad->sdl != NULL &&
           SDL_GameControllerGetButton(pad->sdl, (SDL_GameControllerButton)binding->control) != 0;
}

/* Slow near the middle, for aiming. */
static float speed_of(float tilt)
{
    const float beyond = SDL_max(0, SDL_fabsf(tilt) - dead_zone) / (1 - dead_zone);
    return SDL_copysignf(beyond * beyond, tilt) * heights_per_s;
}

static void point(Gamepad *pad, SDL_Window *window, const PlayerInput *input, float seconds)
{
    const float right = speed_of(axis_of(pad, SDL_CONTROLLER_AXIS_LEFTX));
    const float down = speed_of(axis_of(pad, SDL_CONTROLLER_AXIS_LEFTY));
    int width = 1280, height = 720;
    if (!pad->is_pointing) {
        pad->x = (float)input->x;
        pad->y = (float)input->y;
    }
    pad->is_pointing = right != 0 || down != 0;
    if (!pad->is_pointing)
        return;
    if (window != NULL)
        SDL_GetWindowSize(window, &width, &height);
    pad->x = SDL_clamp(pad->x + right * seconds * (float)height, 0, (float)width - 1);
    pad->y = SDL_clamp(pad->y + down * seconds * (float)height, 0, (float)height - 1);
    SDL_PushEvent(
        &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)pad->x, .y = (int)pad->y}});
    if (window != NULL)
        SDL_WarpMouseInWindow(window, (int)pad->x, (int)pad->y);
}

/* A mouse moves by whole counts, so the rest waits for the next frame. */
static void look(Gamepad *pad, float seconds)
{
    pad->is_pointing = false;
    pad->look_x += speed_of(axis_of(pad, SDL_CONTROLLER_AXIS_RIGHTX)) * counts_per_height * seconds;
    pad->look_y +=
        speed_of(axis_of(pad, SDL_CONTROLLER_AXIS_RIGHTY)) * counts_per_height * seconds / 2;
    const int right = (int)pad->look_x, down = (int)pad->look_y;
    pad->look_x -= (float)right;
    pad->look_y -= (float)down;
    if (right != 0 || down != 0)
        SDL_PushEvent(
            &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}});
}

static void push(const Gamepad *pad, const Meaning *meaning, bool down)
{
    const uint8_t state = down ? SDL_PRESSED : SDL_RELEASED;
    if (meaning->button != POINTER_NONE)
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .button = (uint8_t)meaning->button,
                                    .state = state,
                                    .x = (int)pad->x,
                                    .y = (int)pad->y}});
    else if (meaning->key != SDLK_UNKNOWN)
        SDL_PushEvent(
            &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                 .state = state,
                                 .keysym = {.scancode = meaning->scancode, .sym = meaning->key}}});
}

/* A press means what it did when it began. */
void gamepad_poll(Gamepad *pad, SDL_Window *window, const PlayerInput *input, float seconds)
{
    find_pad(pad);
    if (input->is_captured)
        look(pad, SDL_min(seconds, 0.1F));
    else
        point(pad, window, input, SDL_min(seconds, 0.1F));
    for (size_t i = 0; i < SDL_arraysize(bindings); i++) {
        const uint32_t bit = 1U << i;
        const bool down = is_down(pad, &bindings[i]);
        if (down == ((pad->held & bit) != 0))
            continue;
        pad->held ^= bit;
        if (down)
            pad->captured = input->is_captured ? pad->captured | bit : pad->captured & ~bit;
        push(pad, (pad->captured & bit) != 0 ? &bindings[i].captured : &bindings[i].free, down);
    }
}
