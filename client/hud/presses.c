/* Reads presses, and makes gestures of them. */
#include "client/hud/presses.h"

#include "common/avatar/avatar.h"

/* Above a gesture's buttons. */
enum { GO_AHEAD = 1 << 16, GO_BACK = 1 << 17, GO_LEFT = 1 << 18, GO_RIGHT = 1 << 19 };

static uint32_t bits_of(const bool keys[SDL_NUM_SCANCODES], uint32_t buttons,
                        const PressBinding *bindings, size_t count)
{
    uint32_t bits = (keys[SDL_SCANCODE_W] ? GO_AHEAD : 0U) | (keys[SDL_SCANCODE_S] ? GO_BACK : 0U) |
                    (keys[SDL_SCANCODE_A] ? GO_LEFT : 0U) | (keys[SDL_SCANCODE_D] ? GO_RIGHT : 0U);
    for (const PressBinding *each = bindings; each < bindings + count; each++)
        if (each->button != POINTER_NONE ? (buttons >> (each->button - 1) & 1) != 0
                                         : keys[each->key])
            bits |= each->bit;
    return bits;
}

void presses_read(Presses *presses, const PlayerInput *input, const PressBinding *bindings,
                  size_t count)
{
    if (input == NULL) {
        *presses = (Presses){0};
        return;
    }
    presses->held = bits_of(input->held, input->buttons, bindings, count);
    presses->tapped |= bits_of(input->tapped, input->clicks, bindings, count);
}

static int8_t urge_of(uint32_t bits, uint32_t less, uint32_t more)
{
    return (int8_t)(URGE_FULL * (((bits & more) != 0) - ((bits & less) != 0)));
}

Gesture presses_gesture(const Presses *presses)
{
    const uint32_t bits = presses->held | presses->tapped;
    return (Gesture){.ahead = urge_of(bits, GO_BACK, GO_AHEAD),
                     .right = urge_of(bits, GO_LEFT, GO_RIGHT),
                     .buttons = (uint16_t)bits};
}
