/* Keeps each press until a gesture has carried it: frames and ticks do not keep step. */
#include "client/games/dreams/controls.h"

#define RADIANS_PER_COUNT 0.0025F
#define KEY_RADIANS_PER_S 2.4F

enum { GO_AHEAD = 16, GO_BACK = 32, GO_LEFT = 64, GO_RIGHT = 128 };

static const struct {
    SDL_Scancode key;
    uint32_t bit;
} keys[] = {{SDL_SCANCODE_W, GO_AHEAD},      {SDL_SCANCODE_S, GO_BACK},
            {SDL_SCANCODE_A, GO_LEFT},       {SDL_SCANCODE_D, GO_RIGHT},
            {SDL_SCANCODE_SPACE, HERO_JUMP}, {SDL_SCANCODE_E, HERO_USE}};

static uint32_t bits_of(const bool down[SDL_NUM_SCANCODES], uint32_t buttons)
{
    uint32_t bits = ((buttons & SDL_BUTTON_LMASK) != 0 ? HERO_LEFT : 0U) |
                    ((buttons & SDL_BUTTON_RMASK) != 0 ? HERO_RIGHT : 0U);
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        bits |= down[keys[i].key] ? keys[i].bit : 0;
    return bits;
}

void controls_choose(Controls *controls, DreamsHand hand, int32_t slot)
{
    controls->choices[hand] = (uint8_t)(slot + 1);
    controls->choice_tick[hand] = 0;
}

void controls_forget_choices(Controls *controls)
{
    controls->choices[HAND_LEFT] = controls->choices[HAND_RIGHT] = 0;
}

void controls_read(Controls *controls, const PlayerInput *input, const Dreamer *own)
{
    static const SDL_Scancode next_keys[HAND_COUNT] = {SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD};
    if (input == NULL || own == NULL) {
        controls->held = controls->tapped = 0;
        return;
    }
    controls->held = bits_of(input->held, input->buttons);
    controls->tapped |= bits_of(input->tapped, input->clicks);
    for (int32_t slot = 0; slot < HAND_COUNT * QUICK_SLOTS; slot++)
        if (input->tapped[SDL_SCANCODE_1 + slot])
            controls_choose(controls, (DreamsHand)(slot / QUICK_SLOTS), slot % QUICK_SLOTS);
    for (DreamsHand hand = HAND_LEFT; hand < HAND_COUNT; hand++)
        if (input->tapped[next_keys[hand]])
            controls_choose(controls, hand, (own->loadout.chosen[hand] + 1) % QUICK_SLOTS);
}

void controls_look(Chase *chase, const PlayerInput *input, const Manners *manners, float seconds)
{
    const bool *held = input->held;
    const float by_key = KEY_RADIANS_PER_S * seconds;
    const float by_count = RADIANS_PER_COUNT * (float)manners->look_percent / 100;
    chase_turn(chase,
               input->look_x * by_count +
                   (float)(held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]) * by_key,
               input->look_y * (manners->is_inverted ? by_count : -by_count) +
                   (float)(held[SDL_SCANCODE_UP] - held[SDL_SCANCODE_DOWN]) * by_key / 2,
               input->wheel +
                   (float)(held[SDL_SCANCODE_PAGEUP] - held[SDL_SCANCODE_PAGEDOWN]) * 2 * by_key);
}

static int8_t urge_of(uint32_t bits, uint32_t less, uint32_t more)
{
    return (int8_t)(URGE_FULL * (((bits & more) != 0) - ((bits & less) != 0)));
}

/* A choice that went on being sent would undo a loadout that the server recalls. */
static void settle_choices(Controls *controls, const Play *play)
{
    const Dreamer *known =
        view_row(play_view(play), VIEW_DREAMERS, (uint8_t)play_briefing(play)->seat);
    for (DreamsHand hand = HAND_LEFT; known != NULL && hand < HAND_COUNT; hand++)
        if (controls->choice_tick[hand] != 0 && known->tick >= controls->choice_tick[hand] &&
            known->loadout.chosen[hand] + 1 == controls->choices[hand])
            controls->choices[hand] = 0;
}

void controls_steer(Controls *controls, Play *play, Vision *vision, const Chase *chase, Xyz aim)
{
    while (play_wants_gesture(play)) {
        const uint32_t bits = controls->held | controls->tapped;
        const Dreamer *own = play_predicted(play);
        controls->tapped = 0;
        settle_choices(controls, play);
        for (DreamsHand hand = HAND_LEFT; hand < HAND_COUNT; hand++)
            if (controls->choice_tick[hand] == 0)
                controls->choice_tick[hand] = own->tick + 1;
        vision_steer(
            vision, play,
            &(Gesture){urge_of(bits, GO_BACK, GO_AHEAD), urge_of(bits, GO_LEFT, GO_RIGHT),
                       (uint16_t)lroundf(chase->heading * FINE_TURN / TURN),
                       (uint16_t)xyz_heading(aim),
                       (int16_t)SDL_clamp(xyz_pitch(aim), -GESTURE_PITCH_MAX, GESTURE_PITCH_MAX),
                       (uint16_t)(bits & HERO_BUTTONS),
                       .choices = {controls->choices[HAND_LEFT], controls->choices[HAND_RIGHT]}});
    }
}
