/* Tells of the controls: all of them for the help, and in a corner those that matter now. */
#include "client/games/planet/visor.h"

#define PAD_FIRE "LT"

const Control planet_controls[] = {
    {.input = "{W} {A} {S} {D}", .does = N_("Walk, or drive")},
    {.key = SDLK_w, .does = N_("Forwards"), .is_watchers_too = true, .is_minor = true},
    {.key = SDLK_a, .does = N_("To the left"), .is_watchers_too = true, .is_minor = true},
    {.key = SDLK_s, .does = N_("Backwards"), .is_watchers_too = true, .is_minor = true},
    {.key = SDLK_d, .does = N_("To the right"), .is_watchers_too = true, .is_minor = true},
    {.input = N_("Mouse"), .does = N_("Look and aim")},
    {.key = SDLK_UP, .does = N_("Look up"), .is_watchers_too = true, .is_minor = true},
    {.key = SDLK_LEFT, .does = N_("Look left"), .is_watchers_too = true, .is_minor = true},
    {.key = SDLK_DOWN, .does = N_("Look down"), .is_watchers_too = true, .is_minor = true},
    {.key = SDLK_RIGHT, .does = N_("Look right"), .is_watchers_too = true, .is_minor = true},
    {.key = SDLK_SPACE, .does = N_("Hold to rise")},
    {.input = N_("Shift"), .does = N_("Hold to sprint")},
    {.input = N_("Left button"), .does = N_("Fire, or buy")},
    {.key = SDLK_e, .does = N_("Build, or fight again")},
    {.input = N_("Right button"), .does = N_("Back to fighting")},
    {.input = N_("Wheel, {1} to {9}"), .does = N_("Choose what to buy")},
    {.key = SDLK_1, .does = N_("Offer 1"), .is_minor = true},
    {.key = SDLK_2, .does = N_("Offer 2"), .is_minor = true},
    {.key = SDLK_3, .does = N_("Offer 3"), .is_minor = true},
    {.key = SDLK_4, .does = N_("Offer 4"), .is_minor = true},
    {.key = SDLK_5, .does = N_("Offer 5"), .is_minor = true},
    {.key = SDLK_6, .does = N_("Offer 6"), .is_minor = true},
    {.key = SDLK_7, .does = N_("Offer 7"), .is_minor = true},
    {.key = SDLK_8, .does = N_("Offer 8"), .is_minor = true},
    {.key = SDLK_9, .does = N_("Offer 9"), .is_minor = true},
    {.key = SDLK_0, .does = N_("Offer 10"), .is_minor = true},
    {.key = SDLK_COMMA, .does = N_("The offer before"), .is_minor = true},
    {.key = SDLK_PERIOD, .does = N_("The next offer"), .is_minor = true},
    {.key = SDLK_f, .does = N_("Board a rover, or get out")},
    {.key = SDLK_q, .does = N_("Change seats")},
    {.input = N_("Middle button"), .does = N_("Mark a place for your team")},
    {.key = SDLK_h, .does = N_("Hide or show the last message")},
    {.key = SDLK_LALT, .does = N_("Hold to free the pointer")},
    {.key = SDLK_v, .does = N_("From behind, the eyes, or above"), .is_watchers_only = true},
    {.key = SDLK_n, .does = N_("Follow another robot"), .is_watchers_only = true},
    {.input = "{W} {A} {S} {D}",
     .does = N_("From above: roll the planet"),
     .is_watchers_only = true},
    {.input = "{Q}, {E}", .does = N_("From above: turn"), .is_watchers_only = true},
    {.input = N_("Wheel"), .does = N_("From above: zoom"), .is_watchers_only = true},
    {.key = SDLK_PAGEUP, .does = N_("Zoom in"), .is_watchers_only = true, .is_minor = true},
    {.key = SDLK_PAGEDOWN, .does = N_("Zoom out"), .is_watchers_only = true, .is_minor = true},
    {.key = SDLK_TAB, .does = N_("The standings"), .is_watchers_too = true},
    {.input = "{Escape}", .does = N_("Step back, or open the menu"), .is_watchers_too = true},
    {.input = N_("Left stick"), .does = N_("Walk, or drive"), .device = DEVICE_PAD},
    {.input = N_("Right stick"), .does = N_("Look and aim"), .device = DEVICE_PAD},
    {.input = "{Space}", .does = N_("Hold to rise"), .device = DEVICE_PAD},
    {.input = N_("Press left stick"), .does = N_("Hold to sprint"), .device = DEVICE_PAD},
    {.input = PAD_FIRE, .does = N_("Fire, or buy"), .device = DEVICE_PAD},
    {.input = "{E}", .does = N_("Build, or fight again"), .device = DEVICE_PAD},
    {.input = "{,} {.}", .does = N_("Choose what to buy"), .device = DEVICE_PAD},
    {.input = "{F}", .does = N_("Board a rover, or get out"), .device = DEVICE_PAD},
    {.input = "{Q}", .does = N_("Change seats"), .device = DEVICE_PAD},
    {.input = N_("Press right stick"),
     .does = N_("Mark a place for your team"),
     .device = DEVICE_PAD},
    {.input = "{Escape}", .does = N_("Step back, or open the menu"), .device = DEVICE_PAD},
    {0},
};

bool visor_has_pad(const Visor *v)
{
    return v->ui->input->device == DEVICE_PAD;
}

void visor_cut_trigger(Visor *v, Rect *row)
{
    if (visor_has_pad(v))
        cut_key_cap(&v->ui->canvas, row, PAD_FIRE);
    else
        draw_mouse(&v->ui->canvas, rect_centre(cut_left(row, 26, 6)), POINTER_LEFT);
}

static Rect next_row(Rect *rest)
{
    return cut_bottom(rest, 24, 3);
}

static void draw_label(Visor *v, Rect row, const char *label)
{
    draw_text(&v->ui->canvas, row, PEN(13, COLOR_TEXT, .face = FACE_BOLD, .outlined = true), label);
}

static void draw_keys(Visor *v, Rect row, const SDL_Keycode *keys, const char *label)
{
    for (; *keys != 0; keys++)
        cut_key_cap(&v->ui->canvas, &row, key_name(v->ui, *keys).text);
    draw_label(v, row, label);
}

static bool show_key(Visor *v, Rect *rest, SDL_Keycode key, const char *label)
{
    return key_is_at_hand(v->ui, key) &&
           ui_key_hint(v->ui, next_row(rest), key_name(v->ui, key).text, label);
}

static void draw_shopping(Visor *v, Rect *rest)
{
    static const SDL_Keycode steps[] = {SDLK_COMMA, SDLK_PERIOD, 0};
    show_key(v, rest, SDLK_e, C_("mode", "Fight"));
    Rect row = next_row(rest);
    if (visor_has_pad(v)) {
        draw_keys(v, row, steps, C_("an offer", "Choose"));
        return;
    }
    const Spot mouse = rect_centre(cut_left(&row, 26, 6));
    draw_box(&v->ui->canvas, rect_around(mouse, 18, 23), 9, COLOR_WELL);
    draw_box(&v->ui->canvas, rect_around(mouse, 14, 19), 7, COLOR_FAINT);
    draw_box(&v->ui->canvas, rect_around((Spot){mouse.x, mouse.y - 4}, 4, 8), 2, COLOR_ACCENT);
    draw_label(v, row, _("Wheel: choose"));
}

/* A lesson's texts name no device, so these tell the rest. */
static void draw_basics(Visor *v, Rect *rest)
{
    static const SDL_Keycode walk[] = {SDLK_w, SDLK_a, SDLK_s, SDLK_d, 0};
    Rect row = next_row(rest);
    visor_cut_trigger(v, &row);
    draw_label(v, row, _("Hold to fire"));
    if (visor_has_pad(v)) {
        ui_key_hint(v->ui, next_row(rest), "RS", C_("hint", "Look"));
        ui_key_hint(v->ui, next_row(rest), "LS", C_("hint", "Walk"));
    } else {
        draw_keys(v, next_row(rest), walk, C_("hint", "Walk"));
    }
}

void visor_show_hints(Visor *v)
{
    const Scenario *scenario = v->guidance.scenario;
    Rect rest = v->layout.keys;
    if (rest.w == 0)
        return;
    if (show_key(v, &rest, SDLK_F1, _("Controls")))
        v->report.dialog = DIALOG_HELP;
    if (visor_has_pad(v))
        show_key(v, &rest, SDLK_ESCAPE, v->shop.is_open ? _("Back") : _("Menu"));
    if (v->is_watching)
        show_key(v, &rest, SDLK_v, _("Change view"));
    else if (v->shop.is_open)
        draw_shopping(v, &rest);
    else if (scenario != NULL && scenario->kind == SCENARIO_TUTORIAL)
        draw_basics(v, &rest);
}
