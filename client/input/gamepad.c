/* Turns a gamepad's sticks and buttons into SDL's events of the mouse and the keyboard. */
#include "client/input/gamepad.h"

#include "client/input/keymap.h"
#include "proto/translatable.h"

static const float dead_zone = 0.18F, heights_per_s = 1.1F;

static const float counts_per_height = 1100; /* As a mouse counts, when the stick turns a camera. */

static const float first_repeat_s = 0.4F, repeat_s = 0.12F;

/* A button, or with a sign one way of an axis. */
typedef struct Binding {
    const char *name;
    int16_t control, sign;
    PadMeaning free, captured, with_select;
} Binding;

#define BUTTON(name) SDL_CONTROLLER_BUTTON_##name, 0
#define AXIS(name, sign) SDL_CONTROLLER_AXIS_##name, sign
#define KEY(name) .key = SDL_SCANCODE_##name
#define STEP(way) .key = PAD_PLACE_##way
#define CLICK(which) .button = POINTER_##which

static const Binding bindings[] = {
    {"A", BUTTON(A), {CLICK(LEFT)}, {KEY(SPACE)}, {KEY(RETURN)}},
    {"B", BUTTON(B), {KEY(ESCAPE)}, {KEY(ESCAPE)}, {KEY(G)}},
    {"X", BUTTON(X), {CLICK(RIGHT)}, {KEY(E)}, {KEY(H)}},
    {"Y", BUTTON(Y), {KEY(SPACE)}, {KEY(P)}, {KEY(F1)}},
    {"Start", BUTTON(START), {KEY(RETURN)}, {KEY(RETURN)}, {0}},
    {"LB", BUTTON(LEFTSHOULDER), {KEY(COMMA)}, {KEY(COMMA)}, {KEY(Q)}},
    {"RB", BUTTON(RIGHTSHOULDER), {KEY(PERIOD)}, {KEY(PERIOD)}, {KEY(E)}},
    {"LT", AXIS(TRIGGERLEFT, 1), {KEY(PAGEDOWN)}, {CLICK(LEFT)}, {KEY(F9)}},
    {"RT", AXIS(TRIGGERRIGHT, 1), {KEY(PAGEUP)}, {CLICK(RIGHT)}, {KEY(F12)}},
    {"L3", BUTTON(LEFTSTICK), {KEY(LSHIFT)}, {KEY(LSHIFT)}, {KEY(LALT)}},
    {"R3", BUTTON(RIGHTSTICK), {CLICK(MIDDLE)}, {CLICK(MIDDLE)}, {0}},
    {"←", BUTTON(DPAD_LEFT), {STEP(LEFT)}, {KEY(F)}, {KEY(F2)}},
    {"↑", BUTTON(DPAD_UP), {STEP(UP)}, {KEY(PAGEUP)}, {KEY(F3)}},
    {"→", BUTTON(DPAD_RIGHT), {STEP(RIGHT)}, {KEY(Q)}, {KEY(F4)}},
    {"↓", BUTTON(DPAD_DOWN), {STEP(DOWN)}, {KEY(PAGEDOWN)}, {KEY(C)}},
    {N_("Left stick"), AXIS(LEFTX, -1), .captured = {KEY(A)}},
    {N_("Left stick"), AXIS(LEFTX, 1), .captured = {KEY(D)}},
    {N_("Left stick"), AXIS(LEFTY, -1), .captured = {KEY(W)}},
    {N_("Left stick"), AXIS(LEFTY, 1), .captured = {KEY(S)}},
    {N_("Right stick"), AXIS(RIGHTX, -1), .free = {KEY(LEFT)}},
    {N_("Right stick"), AXIS(RIGHTX, 1), .free = {KEY(RIGHT)}},
    {N_("Right stick"), AXIS(RIGHTY, -1), .free = {KEY(UP)}},
    {N_("Right stick"), AXIS(RIGHTY, 1), .free = {KEY(DOWN)}},
};
_Static_assert(SDL_arraysize(bindings) <= PAD_BINDINGS_MAX, "Gamepad has no room for them");

static PadMeaning plain_meaning(const Binding *binding, bool is_in_match, bool is_captured)
{
    if (is_in_match && binding->sign == 0 && binding->control == SDL_CONTROLLER_BUTTON_START)
        return (PadMeaning){.key = PAD_PLACE_MENU};
    return is_captured ? binding->captured : binding->free;
}

PadButton gamepad_button_for(SDL_Keycode key, bool is_in_match, bool is_captured)
{
    const SDL_Scancode place = key_usual_place(key);
    PadButton found = {.name = place == SDL_SCANCODE_TAB ? "Select" : NULL};
    for (size_t i = 0; place != SDL_SCANCODE_UNKNOWN && i < SDL_arraysize(bindings); i++) {
        if (plain_meaning(&bindings[i], is_in_match, is_captured).key == place)
            return (PadButton){.name = bindings[i].name,
                               .is_stick = bindings[i].sign != 0 &&
                                           bindings[i].control <= SDL_CONTROLLER_AXIS_RIGHTY};
        if (is_in_match && bindings[i].with_select.key == place)
            found = (PadButton){.name = bindings[i].name, .needs_select = true};
    }
    return found;
}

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
    if (window != NULL)
        SDL_GetWindowSize(window, &width, &height);
    if (!pad->is_pointing) {
        /* One that has never moved would begin in the corner, where it pans the view. */
        const bool has_moved = input->x != 0 || input->y != 0;
        pad->x = has_moved ? (float)input->x : (float)width / 2;
        pad->y = has_moved ? (float)input->y : (float)height / 2;
    }
    pad->is_pointing = right != 0 || down != 0;
    if (!pad->is_pointing)
        return;
    pad->x = SDL_clamp(pad->x + right * seconds * (float)height, 0, (float)width - 1);
    pad->y = SDL_clamp(pad->y + down * seconds * (float)height, 0, (float)height - 1);
    SDL_PushEvent(&(SDL_Event){
        .motion = {
            .type = SDL_MOUSEMOTION, .which = FROM_GAMEPAD, .x = (int)pad->x, .y = (int)pad->y}});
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
        SDL_PushEvent(&(SDL_Event){
            .motion = {
                .type = SDL_MOUSEMOTION, .which = FROM_GAMEPAD, .xrel = right, .yrel = down}});
}

static void push(const Gamepad *pad, PadMeaning meaning, bool down)
{
    const uint8_t state = down ? SDL_PRESSED : SDL_RELEASED;
    SDL_Keysym keysym = {.scancode = (SDL_Scancode)meaning.key,
                         .sym = key_usually_at((SDL_Scancode)meaning.key)};
    for (size_t i = 0; i < SDL_arraysize(bindings); i++)
        if ((pad->held >> i & 1) != 0 && pad->meant[i].key == SDL_SCANCODE_LSHIFT)
            keysym.mod = KMOD_LSHIFT;
    if (meaning.button != POINTER_NONE)
        SDL_PushEvent(
            &(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                    .which = FROM_GAMEPAD,
                                    .button = (uint8_t)meaning.button,
                                    .state = state}});
    else if (meaning.key != SDL_SCANCODE_UNKNOWN)
        SDL_PushEvent(&(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                           .windowID = FROM_GAMEPAD,
                                           .state = state,
                                           .keysym = keysym}});
}

/* Let go with nothing pressed meanwhile, it is Tab. */
static void follow_select(Gamepad *pad)
{
    const bool down = is_down(pad, &(Binding){.control = SDL_CONTROLLER_BUTTON_BACK});
    if (pad->is_select_down && !down && !pad->is_select_used && pad->sdl != NULL) {
        push(pad, (PadMeaning){KEY(TAB)}, true);
        push(pad, (PadMeaning){KEY(TAB)}, false);
    }
    pad->is_select_down = down;
    pad->is_select_used &= down;
}

/* A press means to its end what it did when it began. */
static void follow_binding(Gamepad *pad, const PlayerInput *input, size_t i)
{
    const Binding *binding = &bindings[i];
    const bool down = is_down(pad, binding);
    if (down == ((pad->held >> i & 1) != 0))
        return;
    pad->held ^= 1U << i;
    if (down) {
        const bool is_chord = pad->is_select_down && input->is_in_match &&
                              binding->with_select.key != SDL_SCANCODE_UNKNOWN;
        pad->meant[i] = is_chord ? binding->with_select
                                 : plain_meaning(binding, input->is_in_match, input->is_captured);
        pad->is_select_used |= is_chord;
        pad->repeats_in_s = first_repeat_s;
    }
    push(pad, pad->meant[i], down);
}

static void repeat_steps(Gamepad *pad, float seconds)
{
    pad->repeats_in_s -= seconds;
    if (pad->repeats_in_s > 0)
        return;
    pad->repeats_in_s = repeat_s;
    for (size_t i = 0; i < SDL_arraysize(bindings); i++)
        if ((pad->held >> i & 1) != 0 && pad->meant[i].key >= PAD_PLACE_LEFT &&
            pad->meant[i].key <= PAD_PLACE_DOWN)
            push(pad, pad->meant[i], true);
}

void gamepad_poll(Gamepad *pad, SDL_Window *window, const PlayerInput *input, float seconds)
{
    seconds = SDL_min(seconds, 0.1F);
    find_pad(pad);
    if (input->is_captured)
        look(pad, seconds);
    else
        point(pad, window, input, seconds);
    follow_select(pad);
    for (size_t i = 0; i < SDL_arraysize(bindings); i++)
        follow_binding(pad, input, i);
    repeat_steps(pad, seconds);
    /* The toolkit draws the gamepad's pointer. */
    if (window != NULL)
        SDL_ShowCursor(input->device == DEVICE_MOUSE ? SDL_ENABLE : SDL_DISABLE);
}
