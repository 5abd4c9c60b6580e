/* What stands over the screen: the list of controls, and the settings of the mouse. */
#include "client/games/planet/visor.h"
#include "client/hud/help.h"

static const Control player_controls[] = {
    {"WASD", "Move", false},
    {"Mouse, arrows", "Look and aim", false},
    {"Hold Space", "Rise", false},
    {"Hold Shift", "Sprint", false},
    {"Left button", "Fire, or buy", false},
    {"E", "Build, or fight again", false},
    {"Right button", "Back to fighting", false},
    {"Wheel, 1 to 9", "Choose what to buy", false},
    {"Comma, stop", "The one before, or the next", false},
    {"F", "Board a rover, or get out", false},
    {"Q", "Change seats", false},
    {"Middle button", "Mark a place for your team", false},
    {"H", "Hide or show the last message", false},
    {"M", "The speed of the mouse", false},
    {"Hold Alt", "Free the pointer", false},
    {"Enter", "Chat", false},
    {"Tab", "The standings", false},
    {"Escape", "Step back, and then the menu", false},
};

static const Control watcher_controls[] = {
    {"V", "From behind, the eyes, or above", true},
    {"N, 1 to 9", "Follow another robot", true},
    {"WASD, drag", "From above: roll the planet", true},
    {"Q, E", "From above: turn", true},
    {"Wheel", "From above: zoom", true},
    {"Tab", "The standings", true},
    {"Escape", "The menu", true},
};

static bool show_mouse(Visor *v)
{
    Ui *ui = v->ui;
    Rect rest = ui_dialog(ui, ui_dialog_width(ui, 360), 200);
    const bool closed = ui_heading(ui, &rest, "Mouse", SDLK_ESCAPE) || ui_key(ui, SDLK_m);
    ui_cut_mouse(ui, &rest, &v->mouse);
    if (ui_button(ui, cut_top(&rest, BUTTON_HEIGHT, 0),
                  &(Button){"All the controls", .tip.key = SDLK_F1}))
        v->pane = PANE_HELP;
    return !closed;
}

static bool show_help(Visor *v)
{
    return v->is_watching
               ? ui_help(v->ui, watcher_controls, COUNT_OF(watcher_controls), true, &v->scroll)
               : ui_help(v->ui, player_controls, COUNT_OF(player_controls), false, &v->scroll);
}

void visor_show_pane(Visor *v)
{
    ui_shade(v->ui);
    if (!(v->pane == PANE_HELP ? show_help : show_mouse)(v))
        v->pane = PANE_NONE;
}
