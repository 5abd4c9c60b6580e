/* Makes SDL's events, and a virtual gamepad. */
#include "tests/tour/hands.h"

#include "client/input/gamepad.h"
#include "proto/memory.h"

enum { OWN_MOUSE = 77, OWN_SCREEN = 7 };

static int is_own(void *user, SDL_Event *event)
{
    (void)user;
    if (event->type == SDL_WINDOWEVENT)
        return event->window.event != SDL_WINDOWEVENT_LEAVE;
    return event->type != SDL_MOUSEMOTION || event->motion.which == OWN_MOUSE ||
           event->motion.which == FROM_GAMEPAD;
}

Hands hands_start(SDL_Window *window)
{
    SDL_SetEventFilter(is_own, NULL);
    SDL_SetWindowInputFocus(window);
    return (Hands){.window = window};
}

void hands_look(const Hands *hands, int32_t right, int32_t down)
{
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, .which = OWN_MOUSE, .x = hands->x,
                                          .y = hands->y, .xrel = right, .yrel = down}});
}

void hands_move(Hands *hands, int32_t x, int32_t y)
{
    hands->x = x;
    hands->y = y;
    hands_look(hands, 0, 0);
}

void hands_button(const Hands *hands, uint8_t button, bool is_down)
{
    SDL_PushEvent(&(SDL_Event){.button = {is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .which = OWN_MOUSE, .button = button, .state = is_down,
                                          .clicks = 1, .x = hands->x, .y = hands->y}});
}

void hands_wheel(float notches)
{
    SDL_PushEvent(&(SDL_Event){
        .wheel = {SDL_MOUSEWHEEL, .which = OWN_MOUSE, .y = (int32_t)notches, .preciseY = notches}});
}

void hands_key(Hands *hands, SDL_Scancode key, bool is_down)
{
    const uint32_t modifier = key == SDL_SCANCODE_LSHIFT  ? KMOD_LSHIFT
                              : key == SDL_SCANCODE_LCTRL ? KMOD_LCTRL
                              : key == SDL_SCANCODE_LALT  ? KMOD_LALT
                                                          : KMOD_NONE;
    hands->modifiers =
        (uint16_t)(is_down ? hands->modifiers | modifier : hands->modifiers & ~modifier);
    SDL_PushEvent(&(SDL_Event){
        .key = {is_down ? SDL_KEYDOWN : SDL_KEYUP, .state = is_down,
                .keysym = {key, SDL_GetKeyFromScancode(key), .mod = hands->modifiers}}});
}

void hands_write(const char *text)
{
    while (*text != '\0') {
        SDL_Event event = {.type = SDL_TEXTINPUT};
        text += SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
        SDL_PushEvent(&event);
    }
}

void hands_finger(const Hands *hands, SDL_EventType type, int32_t finger, int32_t x, int32_t y)
{
    int width = 1, height = 1;
    SDL_GetWindowSize(hands->window, &width, &height);
    SDL_PushEvent(&(SDL_Event){.tfinger = {type, .touchId = OWN_SCREEN, .fingerId = finger,
                                           .x = ((float)x + 0.25F) / (float)width,
                                           .y = ((float)y + 0.25F) / (float)height, .pressure = 1,
                                           .windowID = SDL_GetWindowID(hands->window)}});
}

/* A trigger rests at one end of its axis. */
static void set_axis(const Hands *hands, SDL_GameControllerAxis axis, float value)
{
    const float share = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * value - 1 : value;
    SDL_JoystickSetVirtualAxis(hands->pad, axis, (int16_t)(share * SDL_JOYSTICK_AXIS_MAX));
}

static void plug_in(Hands *hands)
{
    hands->pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    set_axis(hands, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    set_axis(hands, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
}

bool hands_pad(Hands *hands, const char *control, float value)
{
    const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(control);
    const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(control);
    if (hands->pad == NULL)
        plug_in(hands);
    if (button != SDL_CONTROLLER_BUTTON_INVALID) {
        SDL_JoystickSetVirtualButton(hands->pad, button, value != 0);
    } else if (axis != SDL_CONTROLLER_AXIS_INVALID) {
        set_axis(hands, axis, value);
    } else if (strcmp(control, "unplug") == 0) {
        SDL_JoystickClose(hands->pad);
        SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
        hands->pad = NULL;
    } else {
        return false;
    }
    return true;
}

static void strike_at_random(Hands *hands, Random *random)
{
    static const SDL_Scancode modifiers[] = {SDL_SCANCODE_LSHIFT, SDL_SCANCODE_LCTRL,
                                             SDL_SCANCODE_LALT};
    const uint32_t modifier = random_below(random, 12);
    const SDL_Scancode key = (SDL_Scancode)random_between(random, SDL_SCANCODE_A, SDL_SCANCODE_UP);
    if (modifier < COUNT_OF(modifiers))
        hands_key(hands, modifiers[modifier], true);
    hands_key(hands, key, true);
    if (random_below(random, 8) != 0)
        hands_key(hands, key, false);
    if (modifier < COUNT_OF(modifiers))
        hands_key(hands, modifiers[modifier], false);
}

static void steer_at_random(Hands *hands, Random *random)
{
    const SDL_GameControllerAxis axis =
        (SDL_GameControllerAxis)random_below(random, SDL_CONTROLLER_AXIS_MAX);
    const SDL_GameControllerButton button =
        (SDL_GameControllerButton)random_below(random, SDL_CONTROLLER_BUTTON_MISC1);
    const float value = (float)random_below(random, 2);
    if (random_below(random, 6) == 0)
        hands_pad(hands, "unplug", 0);
    else if (random_below(random, 3) == 0)
        hands_pad(hands, SDL_GameControllerGetStringForAxis(axis), value);
    else
        hands_pad(hands, SDL_GameControllerGetStringForButton(button), value);
}

void hands_fidget(Hands *hands, Random *random, SDL_Point target)
{
    static const char *const texts[] = {
        "a",
        " ",
        "7",
        "/",
        "%s%n",
        "{K}",
        "ığİ",
        "مرحبا",
        "日本",
        "e\u0301",
        "/w ",
        ":",
        "🙂",
        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};
    static const SDL_EventType touches[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP,
                                            SDL_FINGERUP};
    int width = 1, height = 1;
    SDL_GetWindowSize(hands->window, &width, &height);
    const SDL_Point anywhere = {random_between(random, -4, width + 4),
                                random_between(random, -4, height + 4)};
    const uint32_t roll = random_below(random, 100);
    const SDL_Point at = roll < 25 ? target : anywhere;
    const uint8_t button = (uint8_t)(roll < 20 ? SDL_BUTTON_LEFT : random_between(random, 1, 4));
    if (roll < 50) {
        hands_move(hands, at.x, at.y);
        hands_button(hands, button, true);
        if (roll >= 42)
            hands_move(hands, target.x, target.y);
        hands_button(hands, button, false);
    } else if (roll < 70) {
        strike_at_random(hands, random);
    } else if (roll < 77) {
        hands_write(texts[random_below(random, COUNT_OF(texts))]);
    } else if (roll < 81) {
        hands_wheel((float)random_between(random, -9, 9));
    } else if (roll < 85) {
        hands_look(hands, random_between(random, -900, 900), random_between(random, -900, 900));
    } else if (roll < 91) {
        hands_finger(hands, touches[random_below(random, 4)], random_between(random, 0, 2), at.x,
                     at.y);
    } else if (roll < 96) {
        steer_at_random(hands, random);
    } else {
        SDL_SetWindowSize(hands->window, random_between(random, 360, 1920),
                          random_between(random, 360, 1080));
    }
}
