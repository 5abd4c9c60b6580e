/* Folds SDL's events into one frame's input. */
#include "client/input/input.h"

void input_begin(PlayerInput *input)
{
    input->pressed = input->released = POINTER_NONE;
    input->stirred = false;
    input->wheel = 0;
    input->stroke_count = 0;
}

SDL_Keycode input_latin_key(SDL_Keysym key)
{
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
        return SDLK_1 + (SDL_Keycode)(key.scancode - SDL_SCANCODE_1);
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z && key.sym > SDLK_DELETE)
        return SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A);
    return key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
}

static void take_key(PlayerInput *input, const SDL_KeyboardEvent *event)
{
    input->shift = (event->keysym.mod & KMOD_SHIFT) != 0;
    input->ctrl = (event->keysym.mod & KMOD_CTRL) != 0;
    input->held[event->keysym.scancode] = event->state == SDL_PRESSED;
    if (event->state == SDL_PRESSED && (input->typing || event->repeat == 0) &&
        input->composition[0] == '\0')
        input->strokes[input->stroke_count++] = (Stroke){.key = input_latin_key(event->keysym),
                                                         .shift = input->shift,
                                                         .ctrl = input->ctrl,
                                                         .repeat = event->repeat != 0};
}

static void take_text(PlayerInput *input, const char *text)
{
    Stroke *stroke = &input->strokes[input->stroke_count++];
    *stroke = (Stroke){0};
    SDL_utf8strlcpy(stroke->text, text, sizeof stroke->text);
    input->composition[0] = '\0';
}

static void move_pointer(PlayerInput *input, int32_t x, int32_t y)
{
    input->x = x;
    input->y = y;
    input->inside = true;
}

static void take_button(PlayerInput *input, const SDL_MouseButtonEvent *event)
{
    move_pointer(input, event->x, event->y);
    if (event->state == SDL_RELEASED && event->button == input->down) {
        input->released = input->down;
        input->down = POINTER_NONE;
    } else if (event->state == SDL_PRESSED && input->down == POINTER_NONE &&
               event->button <= POINTER_RIGHT) {
        input->pressed = input->down = (PointerButton)event->button;
    }
}

bool input_take(PlayerInput *input, const SDL_Event *event)
{
    const bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    const bool stands_alone = is_button || (event->type == SDL_KEYDOWN && !input->typing);
    if (input->pressed != POINTER_NONE || input->released != POINTER_NONE ||
        input->stroke_count == STROKES_MAX || (stands_alone && input->stroke_count > 0))
        return false;

    input->stirred = true;
    if (is_button)
        take_button(input, &event->button);
    else if (event->type == SDL_MOUSEMOTION)
        move_pointer(input, event->motion.x, event->motion.y);
    else if (event->type == SDL_MOUSEWHEEL)
        input->wheel += event->wheel.preciseY;
    else if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        take_key(input, &event->key);
    else if (event->type == SDL_TEXTINPUT)
        take_text(input, event->text.text);
    else if (event->type == SDL_TEXTEDITING)
        SDL_utf8strlcpy(input->composition, event->edit.text, sizeof input->composition);
    else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE)
        input->inside = false;
    else if (event->type == SDL_QUIT)
        input->quit = true;
    return true;
}

static bool next_event(SDL_Event *event, SDL_eventaction action)
{
    return SDL_PeepEvents(event, 1, action, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1;
}

void input_poll(PlayerInput *input)
{
    input_begin(input);
    SDL_PumpEvents();
    SDL_Event event;
    while (next_event(&event, SDL_PEEKEVENT) && input_take(input, &event))
        next_event(&event, SDL_GETEVENT);
}
