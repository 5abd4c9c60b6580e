/* What stands over the screen: the list of controls, and the settings of the mouse. */
#include "client/games/planet/visor.h"
#include "client/hud/help.h"

static const Control player_controls[] = {
    {.input = N_("WASD"), .does = N_("Move")},
    {.input = N_("Mouse, arrows"), .does = N_("Look and aim")},
    {.input = N_("Hold Space"), .does = N_("Rise")},
    {.input = N_("Hold Shift"), .does = N_("Sprint")},
    {.input = N_("Left button"), .does = N_("Fire, or buy")},
    {.input = N_("E"), .does = N_("Build, or fight again")},
    {.input = N_("Right button"), .does = N_("Back to fighting")},
    {.input = N_("Wheel, 1 to 9"), .does = N_("Choose what to buy")},
    {.input = N_("Comma, stop"), .does = N_("The one before, or the next")},
    {.input = N_("F"), .does = N_("Board a rover, or get out")},
    {.input = N_("Q"), .does = N_("Change seats")},
    {.input = N_("Middle button"), .does = N_("Mark a place for your team")},
    {.input = N_("H"), .does = N_("Hide or show the last message")},
    {.input = N_("M"), .does = N_("The speed of the mouse")},
    {.input = N_("Hold Alt"), .does = N_("Free the pointer")},
    {.input = N_("Enter"), .does = N_("Chat")},
    {.input = N_("Tab"), .does = N_("The standings")},
    {.input = N_("Escape"), .does = N_("Step back, and then the menu")},
    {0},
};

static const Control watcher_controls[] = {
    {.input = N_("V"), .does = N_("From behind, the eyes, or above"), .is_watchers_too = true},
    {.input = N_("N, 1 to 9"), .does = N_("Follow another robot"), .is_watchers_too = true},
    {.input = N_("WASD, drag"), .does = N_("From above: roll the planet"), .is_watchers_too = true},
    {.input = N_("Q, E"), .does = N_("From above: turn"), .is_watchers_too = true},
    {.input = N_("Wheel"), .does = N_("From above: zoom"), .is_watchers_too = true},
    {.input = N_("Tab"), .does = N_("The standings"), .is_watchers_too = true},
    {.input = N_("Escape"), .does = N_("The menu"), .is_watchers_too = true},
    {0},
};

static bool show_mouse(Visor *v)
{
    Ui *ui = v->ui;
    Rect rest = ui_dialog(ui, ui_dialog_width(ui, 360), 200);
    const bool closed = ui_heading(ui, &rest, "Mouse", SDLK_ESCAPE) || ui_key(ui, SDLK_m);
    if (ui_button(ui, cut_top(&rest, BUTTON_HEIGHT, 0),
                  &(Button){"All the controls", .tip.key = SDLK_F1}))
        v->pane = PANE_HELP;
    return !closed;
}

static bool show_help(Visor *v)
{
    return v->is_watching ? ui_help(v->ui, watcher_controls, true, &v->scroll)
                          : ui_help(v->ui, player_controls, false, &v->scroll);
}

void visor_show_pane(Visor *v)
{
    ui_shade(v->ui);
    if (!(v->pane == PANE_HELP ? show_help : show_mouse)(v))
        v->pane = PANE_NONE;
}
