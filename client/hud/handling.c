/* Reads the keys that the games share, and answers them. */
#include "client/hud/handling.h"

#include "client/ui/widgets.h"

#define EDGE_WIDTH 3.0F
#define ZOOM_NOTCHES_PER_S 6.0F
#define WARNING_PEN PEN(13, COLOR_MUTED)

static float axis(bool less, bool more)
{
    return (float)more - (float)less;
}

float key_axis(const Ui *ui, SDL_Scancode less, SDL_Scancode more)
{
    return ui->input->ctrl ? 0 : axis(ui->input->held[less], ui->input->held[more]);
}

Steering steering_of(const Ui *ui, bool with_letters)
{
    const PlayerInput *input = ui->input;
    const bool *held = input->held;
    const Rect inner = rect_inset(ui->canvas.screen, EDGE_WIDTH);
    const Spot at = input->inside && input->down == POINTER_NONE ? ui->pointer : rect_centre(inner);
    const float right = axis(held[SDL_SCANCODE_LEFT] || at.x < inner.x,
                             held[SDL_SCANCODE_RIGHT] || at.x >= inner.x + inner.w) +
                        (with_letters ? key_axis(ui, SDL_SCANCODE_A, SDL_SCANCODE_D) : 0);
    const float down = axis(held[SDL_SCANCODE_UP] || at.y < inner.y,
                            held[SDL_SCANCODE_DOWN] || at.y >= inner.y + inner.h) +
                       (with_letters ? key_axis(ui, SDL_SCANCODE_W, SDL_SCANCODE_S) : 0);
    const float paging = axis(held[SDL_SCANCODE_PAGEDOWN], held[SDL_SCANCODE_PAGEUP]);
    return (Steering){clamped(right, -1, 1), clamped(down, -1, 1),
                      (ui_covers(ui, ui->pointer) ? 0 : input->wheel) +
                          paging * ZOOM_NOTCHES_PER_S * ui->seconds};
}

bool ping_key_is_held(const Ui *ui)
{
    return ui->input->held[SDL_SCANCODE_LALT] || ui->input->held[SDL_SCANCODE_RALT];
}

void draw_selection_box(Ui *ui)
{
    const Rect box = rect_between(ui->press, ui->pointer);
    draw_box(&ui->canvas, box, 2, color_faded(COLOR_ACCENT, 0.12F));
    draw_outline(&ui->canvas, box, 2, 2, COLOR_ACCENT);
}

GroupKey take_group_key(Ui *ui)
{
    for (int32_t i = 0; i < GROUP_COUNT; i++) {
        const bool sets = ui_ctrl_key(ui, SDLK_1 + i);
        if (sets || ui_key(ui, SDLK_1 + i))
            return (GroupKey){i, sets, key_name(ui, SDLK_1 + i)};
    }
    return (GroupKey){.group = -1};
}

bool answer_group_key(Remarks *remarks, GroupKey key, bool is_empty)
{
    const char *name = key.name.text;
    if (is_empty)
        remarks_answer(remarks, PLACE_NONE, COLOR_TEXT,
                       phrase(_("Group %d is empty. Ctrl+%s sets it."), key.group + 1, name).text);
    else if (key.sets)
        remarks_answer(remarks, PLACE_NONE, COLOR_TEXT,
                       phrase(_("Press %s to select this again."), name).text);
    return !is_empty && !key.sets;
}

float surrender_height(Ui *ui, float width, const char *warning)
{
    return 52 + paragraph_height(&ui->canvas, width, WARNING_PEN, warning) + 2 * BUTTON_HEIGHT +
           GRID;
}

/* The safe answer lies lowest, where the button that asked was: a double click gives nothing up. */
Answer ui_surrender(Ui *ui, Rect rest, const char *warning)
{
    const bool closed = ui_heading(ui, &rest, _("Surrender?"), SDLK_ESCAPE);
    ui_cut_paragraph(ui, &rest, WARNING_PEN, warning, 12);
    const bool gives_up =
        ui_button(ui, cut_top(&rest, BUTTON_HEIGHT, GRID),
                  &(Button){.label = _("Yes, surrender"), .icon = ICON_WHITE_FLAG});
    const bool stays = ui_button(ui, rest, &(Button){.label = _("Fight on"), .look = LOOK_PRIMARY});
    return gives_up ? ANSWER_YES : closed || stays ? ANSWER_NO : ANSWER_NONE;
}

Answer ui_surrender_dialog(Ui *ui, const char *warning)
{
    const float width = ui_dialog_width(ui, 300);
    return ui_surrender(ui, ui_dialog(ui, width, surrender_height(ui, width, warning)), warning);
}
