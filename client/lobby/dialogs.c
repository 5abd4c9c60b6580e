/* The hall's one dialog at a time, and the two that any page may open. */
#include "client/lobby/parts.h"

#define DIALOG_WIDTH 400.0F
#define FAULT_PEN PEN(13, COLOR_BAD, .face = FACE_BOLD)

void dialog_close(Hall *hall)
{
    if (hall->ui->focus == &hall->form.title || hall->ui->focus == &hall->form.password)
        hall->ui->focus = NULL;
    player_menu_close(hall->menu);
    hall->menu = NULL;
    hall->dialog = NULL;
    hall->awaits_answer = false;
    hall->fault.text[0] = '\0';
    hall->form = (RoomForm){0};
}

void dialog_open(Hall *hall, HallDialog *dialog)
{
    dialog_close(hall);
    hall->ui->focus = NULL;
    hall->dialog = dialog;
}

float dialog_width(const Hall *hall)
{
    return ui_dialog_width(hall->ui, DIALOG_WIDTH);
}

Rect dialog_begin(Hall *hall, const char *title, float height)
{
    Ui *ui = hall->ui;
    const char *fault = hall->fault.text;
    const float fault_height =
        fault[0] == '\0'
            ? 0
            : fminf(90, paragraph_height(&ui->canvas, dialog_width(hall), FAULT_PEN, fault)) + GRID;
    Rect rest = ui_dialog(ui, DIALOG_WIDTH, 40 + fault_height + height);
    if (ui_heading(ui, &rest, title, SDLK_ESCAPE))
        dialog_close(hall);
    draw_excerpt(&ui->canvas, cut_top(&rest, fault_height, 0), FAULT_PEN, fault);
    return rest;
}

static void show_confirmation(Hall *hall)
{
    Ui *ui = hall->ui;
    const Confirmation *confirmation = &hall->confirmation;
    const Pen pen = PEN(14, COLOR_MUTED);
    const char *text = confirmation->text.text;
    Rect rest = dialog_begin(hall, confirmation->title,
                             paragraph_height(&ui->canvas, dialog_width(hall), pen, text) + 60);
    ui_cut_paragraph(ui, &rest, pen, text, 2 * GRID);
    const Button yes = {confirmation->verb, .look = LOOK_PRIMARY, .tip.key = SDLK_RETURN};
    const bool is_confirmed = ui_button(ui, cut_right(&rest, (rest.w - GRID) / 2, GRID), &yes);
    if (ui_button(ui, rest, &(Button){.label = _("Cancel")}) || is_confirmed)
        dialog_close(hall);
    if (is_confirmed)
        confirmation->act(hall);
}

void dialog_confirm(Hall *hall, const Confirmation *confirmation)
{
    dialog_open(hall, show_confirmation);
    hall->confirmation = *confirmation;
}

static void show_player_menu(Hall *hall)
{
    const PlayerMenuWish wish = player_menu_frame(hall->menu);
    if (wish == PLAYER_MENU_STAY)
        return;
    if (wish == PLAYER_MENU_PROFILE)
        hall_show_profile(hall, player_menu_name(hall->menu));
    dialog_close(hall);
}

void dialog_about_player(Hall *hall, const char *name)
{
    if (hall_is_me(hall, name) || hall->desc.is_offline) {
        hall_show_profile(hall, name);
        return;
    }
    dialog_open(hall, show_player_menu);
    hall->menu = player_menu_open(hall->ui, hall->session, hall->desc.chat, name);
}
