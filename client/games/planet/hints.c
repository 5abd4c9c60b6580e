/* Tells of the controls: all of them for the help, and in a corner those that matter now. */
#include "client/games/planet/visor.h"
#include "client/ui/key_names.h"

#define PAD_FIRE "RT"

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
    {.input = "{Left Shift}", .does = N_("Hold to sprint")},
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
    {.input = "{Left Shift}", .does = N_("Hold to sprint"), .device = DEVICE_PAD},
    {.input = PAD_FIRE, .does = N_("Fire, or buy"), .device = DEVICE_PAD},
    {.input = "{E}", .does = N_("Build, or fight again"), .device = DEVICE_PAD},
    {.input = "{,} {.}", .does = N_("Choose what to buy"), .device = DEVICE_PAD},
    {.input = "{F}", .does = N_("Board a rover, or get out"), .device = DEVICE_PAD},
    {.input = "{Q}", .does = N_("Change seats"), .device = DEVICE_PAD},
    {.input = "{H}", .does = N_("Hide or show the last message"), .device = DEVICE_PAD},
    {.input = "R3", .does = N_("Mark a place for your team"), .device = DEVICE_PAD},
    {.input = "{Escape}", .does = N_("Step back, or open the menu"), .device = DEVICE_PAD},
    {N_("Tap"), N_("Only in menus. Play with a keyboard or a gamepad"), .device = DEVICE_FINGER},
    {0},
};

enum { HINTS_MAX = 5 };

typedef struct Hint {
    Phrase cap;
    const char *label;
} Hint;

static bool has_pad(const Visor *v)
{
    return v->ui->input->device == DEVICE_PAD;
}

void visor_cut_trigger(Visor *v, Rect *row)
{
    if (has_pad(v))
        cut_key_cap(&v->ui->canvas, row, PAD_FIRE);
    else
        draw_mouse(&v->ui->canvas, rect_centre(cut_left(row, 26, 6)), POINTER_LEFT);
}

/* A lesson's texts name no device, so these stay throughout one. */
static bool needs_basics(const Visor *v)
{
    const Scenario *scenario = v->guidance.scenario;
    return visor_is_opening(v) || (scenario != NULL && scenario->kind == SCENARIO_TUTORIAL);
}

/* From the bottom. The first, and a watcher's second, can be clicked. */
static uint32_t list_hints(const Visor *v, Hint hints[HINTS_MAX])
{
    const Ui *ui = v->ui;
    uint32_t count = 0;
    hints[count++] = (Hint){key_name(ui, SDLK_F1), _("Controls")};
    if (v->is_watching) {
        hints[count++] = (Hint){key_name(ui, SDLK_v), _("Change view")};
    } else if (v->shop.is_open) {
        hints[count++] = (Hint){key_name(ui, SDLK_e), C_("mode", "Fight")};
        hints[count++] =
            (Hint){phrase_keys(ui, has_pad(v) ? "{,} {.}" : _("Wheel")), C_("an offer", "Choose")};
    } else if (needs_basics(v)) {
        const Ride ride = v->robot->ride;
        if (ride != RIDE_DRIVER)
            hints[count++] =
                (Hint){phrase("%s", has_pad(v) ? PAD_FIRE : _("Left button")), C_("hint", "Fire")};
        hints[count++] =
            (Hint){phrase("%s", has_pad(v) ? _("Right stick") : _("Mouse")), C_("hint", "Look")};
        if (ride != RIDE_GUNNER)
            hints[count++] = (Hint){phrase_keys(ui, "{W} {A} {S} {D}"),
                                    ride == RIDE_DRIVER ? _("Drive") : C_("hint", "Walk")};
    }
    return count;
}

void visor_show_hints(Visor *v)
{
    Canvas *canvas = &v->ui->canvas;
    const Rect room = v->layout.keys;
    const Pen pen = PEN(13, COLOR_TEXT, .face = FACE_BOLD);
    Hint hints[HINTS_MAX];
    const uint32_t count = list_hints(v, hints);
    if (room.w == 0)
        return;
    float caps = 0, labels = 0;
    for (uint32_t i = 0; i < count; i++) {
        caps = fmaxf(caps, key_cap_width(canvas, hints[i].cap.text));
        labels = fmaxf(labels, text_width(canvas, pen, hints[i].label));
    }
    const float width = caps + labels + 22, height = 27 * (float)count + 9;
    const Rect panel = {room.x + room.w - width, room.y + room.h - height, width, height};
    ui_panel(v->ui, panel);
    Rect rest = rect_inset(panel, 6);
    for (uint32_t i = 0; i < count; i++) {
        Rect row = cut_bottom(&rest, 24, 3);
        if (i == 0 && ui_touch(v->ui, row).clicked)
            v->report.dialog = DIALOG_HELP;
        if (i == 1 && v->is_watching)
            v->gallery.wants_next = ui_touch(v->ui, row).clicked;
        draw_key_cap(canvas, cut_left(&row, caps, GRID), hints[i].cap.text);
        draw_text(canvas, row, pen, hints[i].label);
    }
}
