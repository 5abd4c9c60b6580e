/* Applies the settings of the mouse. */
#include "client/hud/mouse.h"

#define RADIANS_PER_COUNT 0.0025F
#define KEY_RADIANS_PER_S 2.4F

Vec2 mouse_turn(const Ui *ui)
{
    const PlayerInput *input = ui->input;
    const bool *held = input->held;
    const float by_key = KEY_RADIANS_PER_S * ui->seconds;
    const float by_count = RADIANS_PER_COUNT * (float)ui->preferences.look_percent / 100;
    return (Vec2){input->look_x * by_count +
                      (float)(held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]) * by_key,
                  input->look_y * (ui->preferences.is_look_inverted ? by_count : -by_count) +
                      (float)(held[SDL_SCANCODE_UP] - held[SDL_SCANCODE_DOWN]) * by_key / 2};
}
