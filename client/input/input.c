/* Folds SDL's events into one frame's input. */
#include "client/input/input.h"

#include "client/input/gamepad.h"
#include "client/input/keymap.h"

static const float notches_per_doubling = 5;
static const float least_span = 8; /* Fingers that meet would zoom without end. */

void input_begin(PlayerInput *input)
{
    input->pressed = input->released = POINTER_NONE;
    input->stirred = false;
    input->wheel = 0;
    input->stroke_count = 0;
    input->wants_capture = false;
    input->look_x = input->look_y = 0;
    input->clicks = 0;
    input->struck = SDL_SCANCODE_UNKNOWN;
    SDL_zeroa(input->tapped);
    if (input->fingers.count == 0) {
        input->is_pinching = false;
        input->inside &= input->device != DEVICE_FINGER;
    }
}

void input_capture(PlayerInput *input, bool is_captured)
{
    if (is_captured == input->is_captured)
        return;
    input->is_captured = is_captured;
    input->inside = !is_captured;
    input->down = POINTER_NONE;
    input->buttons = 0;
}

SDL_Keycode input_latin_key(SDL_Keysym key)
{
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_9)
        return SDLK_1 + (SDL_Keycode)(key.scancode - SDL_SCANCODE_1);
    if (key.scancode == SDL_SCANCODE_0)
        return SDLK_0;
    if (key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z && key.sym > SDLK_DELETE)
        return SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A);
    return key.sym == SDLK_KP_ENTER ? SDLK_RETURN : key.sym;
}

/* They come thick and fast, and must not hold each other up. */
static bool is_action_key(SDL_Scancode key)
{
    return key == SDL_SCANCODE_W || key == SDL_SCANCODE_A || key == SDL_SCANCODE_S ||
           key == SDL_SCANCODE_D || key == SDL_SCANCODE_SPACE ||
           (key >= SDL_SCANCODE_1 && key <= SDL_SCANCODE_0);
}

/* A key that is let go ends what it began, though the map has changed meanwhile. */
static void hold_key(PlayerInput *input, const SDL_KeyboardEvent *event, SDL_Scancode meaning)
{
    const bool is_down = event->state == SDL_PRESSED;
    uint16_t *taken_for = &input->taken_for[event->keysym.scancode];
    if (event->windowID != FROM_GAMEPAD) {
        input->held[*taken_for] = false;
        *taken_for = is_down ? (uint16_t)meaning : 0;
    }
    if (is_down || event->windowID == FROM_GAMEPAD)
        input->held[meaning] = is_down;
    input->tapped[meaning] |= is_down && event->repeat == 0;
}

static void take_key(PlayerInput *input, const SDL_KeyboardEvent *event)
{
    const bool is_pads = event->windowID == FROM_GAMEPAD, is_down = event->state == SDL_PRESSED;
    input->shift = (event->keysym.mod & KMOD_SHIFT) != 0;
    input->ctrl = (event->keysym.mod & KMOD_CTRL) != 0;
    if (is_down && input->awaits_key) {
        if (event->repeat == 0)
            input->struck = is_pads ? SDL_SCANCODE_ESCAPE : event->keysym.scancode;
        return;
    }
    const SDL_Keysym key =
        keymap_apply(is_pads ? NULL : input->keymap, event->keysym, input->typing);
    hold_key(input, event, key.scancode);
    if (input->is_captured && is_action_key(key.scancode))
        return;
    if (is_down && (input->typing || event->repeat == 0) && input->composition[0] == '\0')
        input->strokes[input->stroke_count++] = (Stroke){.key = key.sym,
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
    if (event->which != FROM_GAMEPAD)
        move_pointer(input, event->x, event->y);
    if (event->state == SDL_RELEASED && event->button == input->down) {
        input->released = input->down;
        input->down = POINTER_NONE;
    } else if (event->state == SDL_PRESSED && input->down == POINTER_NONE &&
               event->button <= POINTER_RIGHT) {
        input->pressed = input->down = (PointerButton)event->button;
    }
}

static float span_of(const Fingers *fingers)
{
    const float x = fingers->places[0].x - fingers->places[1].x;
    const float y = fingers->places[0].y - fingers->places[1].y;
    return SDL_max(least_span, SDL_sqrtf(x * x + y * y));
}

/* One finger is the left button. A second ends its press with no release, and begins a pinch. */
static void take_finger(PlayerInput *input, const SDL_TouchFingerEvent *event)
{
    Fingers *fingers = &input->fingers;
    const SDL_FPoint place = {event->x * (float)input->width, event->y * (float)input->height};
    uint32_t i = 0;
    while (i < fingers->count && fingers->ids[i] != event->fingerId)
        i++;
    const bool is_new = i == fingers->count;
    if (is_new && (event->type != SDL_FINGERDOWN || i == SDL_arraysize(fingers->ids)))
        return;
    const float span = span_of(fingers);
    fingers->count += is_new;
    fingers->ids[i] = event->fingerId;
    fingers->places[i] = place;
    if (fingers->count > 1) {
        input->is_pinching = true;
        input->down = POINTER_NONE;
        if (!is_new)
            input->wheel += notches_per_doubling * SDL_logf(span_of(fingers) / span) / SDL_logf(2);
    } else if (!input->is_pinching && !input->is_captured) {
        move_pointer(input, (int32_t)SDL_roundf(place.x), (int32_t)SDL_roundf(place.y));
        if (is_new)
            input->pressed = input->down = POINTER_LEFT;
    }
    if (event->type != SDL_FINGERUP)
        return;
    fingers->count--;
    fingers->ids[i] = fingers->ids[fingers->count];
    fingers->places[i] = fingers->places[fingers->count];
    input->released = input->down;
    input->down = POINTER_NONE;
}

static void note_device(PlayerInput *input, const SDL_Event *event)
{
    uint32_t source = 0;
    if (event->type == SDL_KEYDOWN)
        source = event->key.windowID;
    else if (event->type == SDL_MOUSEMOTION)
        source = event->motion.which;
    else if (event->type == SDL_MOUSEBUTTONDOWN)
        source = event->button.which;
    else if (event->type != SDL_MOUSEWHEEL && event->type != SDL_FINGERDOWN)
        return;
    input->device = event->type == SDL_FINGERDOWN ? DEVICE_FINGER
                    : source == FROM_GAMEPAD      ? DEVICE_PAD
                                                  : DEVICE_MOUSE;
    input->inside |= input->device == DEVICE_PAD && !input->is_captured;
}

static void take_captured(PlayerInput *input, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        input->look_x += (float)event->motion.xrel;
        input->look_y += (float)event->motion.yrel;
    } else if (event->button.button >= POINTER_LEFT && event->button.button <= POINTER_RIGHT) {
        const uint32_t bit = 1U << (event->button.button - 1);
        const bool is_down = event->button.state == SDL_PRESSED;
        input->buttons = is_down ? input->buttons | bit : input->buttons & ~bit;
        input->clicks |= is_down ? bit : 0;
    }
}

static bool changes_modifiers(const PlayerInput *input, const SDL_Event *event)
{
    return (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) &&
           (input->shift != ((event->key.keysym.mod & KMOD_SHIFT) != 0) ||
            input->ctrl != ((event->key.keysym.mod & KMOD_CTRL) != 0));
}

bool input_take(PlayerInput *input, const SDL_Event *event)
{
    const bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    const bool is_touch = event->type == SDL_FINGERDOWN || event->type == SDL_FINGERUP;
    const bool stands_alone =
        is_button || is_touch || (event->type == SDL_KEYDOWN && !input->typing);
    /* A power that is chosen after a click is not the one that the click casts. */
    if (event->type == SDL_KEYDOWN && input->clicks != 0)
        return false;
    if (is_touch && input->is_pinching && input->fingers.count == 0)
        return false;
    if (changes_modifiers(input, event) &&
        (input->wheel != 0 || (input->stroke_count > 0 && !input->typing)))
        return false;
    if (input->pressed != POINTER_NONE || input->released != POINTER_NONE ||
        input->stroke_count == STROKES_MAX || (stands_alone && input->stroke_count > 0))
        return false;

    input->stirred = true;
    note_device(input, event);
    if (input->is_captured && (is_button || event->type == SDL_MOUSEMOTION))
        take_captured(input, event);
    else if (is_button)
        take_button(input, &event->button);
    else if (event->type == SDL_MOUSEMOTION)
        move_pointer(input, event->motion.x, event->motion.y);
    else if (is_touch || event->type == SDL_FINGERMOTION)
        take_finger(input, &event->tfinger);
    else if (event->type == SDL_MOUSEWHEEL)
        input->wheel += event->wheel.preciseY;
    else if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        take_key(input, &event->key);
    else if (event->type == SDL_TEXTINPUT)
        take_text(input, event->text.text);
    else if (event->type == SDL_TEXTEDITING)
        SDL_utf8strlcpy(input->composition, event->edit.text, sizeof input->composition);
    else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE)
        input->inside &= input->device != DEVICE_MOUSE;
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
