/* Reads the keys and the mouse, and makes gestures of them. */
#include "client/games/dreams/controls.h"

#define ZOOM_NOTCHES_PER_S 4.8F

static const PressBinding bindings[] = {{.button = POINTER_LEFT, .bit = HERO_LEFT},
                                        {.button = POINTER_RIGHT, .bit = HERO_RIGHT},
                                        {SDL_SCANCODE_SPACE, .bit = HERO_JUMP},
                                        {SDL_SCANCODE_E, .bit = HERO_USE}};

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
    presses_read(&controls->presses, own != NULL ? input : NULL, bindings, COUNT_OF(bindings));
    if (input == NULL || own == NULL)
        return;
    for (int32_t slot = 0; slot < HAND_COUNT * QUICK_SLOTS; slot++)
        if (input->tapped[SDL_SCANCODE_1 + slot])
            controls_choose(controls, (DreamsHand)(slot / QUICK_SLOTS), slot % QUICK_SLOTS);
    for (DreamsHand hand = HAND_LEFT; hand < HAND_COUNT; hand++)
        if (input->tapped[next_keys[hand]])
            controls_choose(controls, hand, (own->loadout.chosen[hand] + 1) % QUICK_SLOTS);
}

void controls_look(Chase *chase, const Ui *ui)
{
    const PlayerInput *input = ui->input;
    const Vec2 turn = mouse_turn(ui);
    const float paging =
        (float)(input->held[SDL_SCANCODE_PAGEUP] - input->held[SDL_SCANCODE_PAGEDOWN]);
    chase_turn(chase, turn.x, turn.y, input->wheel + paging * ZOOM_NOTCHES_PER_S * ui->seconds);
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
        Gesture gesture = presses_gesture(&controls->presses);
        const Dreamer *own = play_predicted(play);
        presses_spend(&controls->presses);
        settle_choices(controls, play);
        for (DreamsHand hand = HAND_LEFT; hand < HAND_COUNT; hand++)
            if (controls->choice_tick[hand] == 0)
                controls->choice_tick[hand] = own->tick + 1;
        gesture.heading = (uint16_t)lroundf(chase->heading * FINE_TURN / TURN);
        gesture.aim = (uint16_t)xyz_heading(aim);
        gesture.pitch = (int16_t)SDL_clamp(xyz_pitch(aim), -GESTURE_PITCH_MAX, GESTURE_PITCH_MAX);
        memcpy(gesture.choices, controls->choices, sizeof gesture.choices);
        vision_steer(vision, play, &gesture);
    }
}
