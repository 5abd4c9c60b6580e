/* Feeds made-up events to the toolkit. */
#include "tests/unit/client/desk.h"

#include "proto/memory.h"

int desk_open(void **state)
{
    Desk *desk = *state = memory_zeroed(1, sizeof *desk);
    Error error;
    if ((desk->fonts = fonts_open(&error)) == NULL)
        fail_msg("%s", error.text);
    desk->ui = ui_create(desk->fonts);
    desk->frame = (UiFrame){&desk->input, 1280, 720, .density = 1, .now_us = 1000000};
    return 0;
}

int desk_close(void **state)
{
    Desk *desk = *state;
    ui_destroy(desk->ui);
    fonts_close(desk->fonts);
    free(desk);
    return 0;
}

Ui *desk_frame(Desk *desk, const SDL_Event *event)
{
    input_begin(&desk->input);
    if (event != NULL)
        assert_true(input_take(&desk->input, event));
    desk->frame.now_us += 20000;
    ui_begin(desk->ui, &desk->frame);
    return desk->ui;
}

SDL_Event button_event(bool down, Spot at)
{
    return (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                  .button = SDL_BUTTON_LEFT,
                                  .state = down ? SDL_PRESSED : SDL_RELEASED,
                                  .x = (int32_t)at.x,
                                  .y = (int32_t)at.y}};
}

static SDL_Keycode code_of(SDL_Scancode key)
{
    return key <= SDL_SCANCODE_Z        ? SDLK_a + (SDL_Keycode)(key - SDL_SCANCODE_A)
           : key == SDL_SCANCODE_ESCAPE ? SDLK_ESCAPE
           : key == SDL_SCANCODE_RETURN ? SDLK_RETURN
           : key == SDL_SCANCODE_SPACE  ? SDLK_SPACE
                                        : SDL_SCANCODE_TO_KEYCODE((SDL_Keycode)key);
}

SDL_Event desk_key_event(const Desk *desk, SDL_Scancode key, bool down)
{
    const bool shifts = desk->input.held[SDL_SCANCODE_LSHIFT];
    return (SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                .state = down ? SDL_PRESSED : SDL_RELEASED,
                .keysym = {key, code_of(key), .mod = shifts ? KMOD_LSHIFT : KMOD_NONE}}};
}

Ui *desk_button(Desk *desk, bool down, Spot at)
{
    const SDL_Event event = button_event(down, at);
    return desk_frame(desk, &event);
}

Ui *desk_key(Desk *desk, SDL_Keycode key)
{
    return desk_frame(
        desk, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym.sym = key}});
}

SDL_Joystick *desk_plug_in(Gamepad *pad)
{
    /* SDL would look for the desktop's buses. */
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    const int index = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick *stick = SDL_JoystickOpen(index);
    pad->sdl = SDL_GameControllerOpen(index);
    return stick;
}
