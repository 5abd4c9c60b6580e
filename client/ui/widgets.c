/* How the widgets look and answer. */
#include "client/ui/widgets.h"

#include "client/audio/sounds.h"
#include "client/ui/targets.h"

#define DIALOG_PADDING 20.0F
#define SLIDER_NUDGE 0.05F

typedef struct Paint {
    Color fill, ink;
} Paint;

static Paint button_paint(const Button *button, Touch touch)
{
    static const Paint paints[LOOK_COUNT] = {
        [LOOK_PLAIN] = {COLOR_RAISED, COLOR_TEXT},
        [LOOK_PRIMARY] = {COLOR_ACCENT, COLOR_ON_ACCENT},
        [LOOK_QUIET] = {COLOR_RAISED & 0xffffff00, COLOR_MUTED},
    };
    if (button->tip.refusal != NULL)
        return (Paint){color_faded(COLOR_RAISED, 0.5F), COLOR_FAINT};
    Paint paint = paints[button->look];
    if (button->chosen)
        paint = (Paint){color_mixed(COLOR_RAISED, COLOR_ACCENT, 0.18F), COLOR_ACCENT};
    if (touch.hovered)
        paint.fill = color_mixed(paint.fill | 0xff, touch.held ? COLOR_WELL : COLOR_TEXT,
                                 touch.held ? 0.3F : 0.14F);
    return paint;
}

static void draw_button(Canvas *canvas, Rect rect, const Button *button, Touch touch)
{
    const Paint paint = button_paint(button, touch);
    const bool is_primary = button->look == LOOK_PRIMARY;
    draw_gradient(canvas, rect, CORNER, paint.fill,
                  color_mixed(paint.fill, paint.fill & 0xff, 0.16F));
    if (button->chosen)
        draw_outline(canvas, rect, CORNER, 2, COLOR_ACCENT);
    else if (button->look == LOOK_PLAIN)
        draw_outline(canvas, rect, CORNER, 1, COLOR_EDGE);

    const Rect face = rect_moved(rect_inset(rect, 2), 0, touch.held && touch.hovered ? 1 : 0);
    const Pen pen = PEN(is_primary ? 17 : 14, paint.ink, .face = FACE_BOLD, .align = ALIGN_CENTRE);
    if (button->icon != ICON_NONE && button->label != NULL)
        draw_labelled_icon(canvas, face, pen, button->icon, paint.ink, button->label);
    else if (button->icon != ICON_NONE)
        draw_icon(canvas, rect_centre(face), roundf(rect.h * 0.56F), button->icon, paint.ink);
    else if (button->label != NULL)
        draw_text(canvas, face, pen, button->label);
}

/* Also shows the tip, if it says more than the label. */
static bool is_pressed(Ui *ui, Rect rect, const char *label, const Tip *given)
{
    Tip tip = *given;
    if (tip.title == NULL)
        tip.title = label;
    if (given->title != NULL || tip.text != NULL || tip.refusal != NULL ||
        (tip.key != 0 && ui->input->device != DEVICE_PAD))
        ui_tip(ui, rect, &tip);
    const bool pressed = ui_touch(ui, rect).clicked || ui_key(ui, tip.key);
    if (pressed && tip.refusal != NULL)
        ui_flash_tip(ui, rect, &tip);
    if (pressed)
        sounds_play(ui->sounds, tip.refusal == NULL ? SOUND_PRESS : SOUND_REFUSAL);
    return pressed && tip.refusal == NULL;
}

bool ui_button(Ui *ui, Rect rect, const Button *button)
{
    targets_add(ui, rect, button->look == LOOK_PRIMARY ? TARGET_PRIMARY : TARGET_PLAIN);
    draw_button(&ui->canvas, rect, button, ui_touch(ui, rect));
    return is_pressed(ui, rect, button->label, &button->tip);
}

bool ui_close_button(Ui *ui, Rect rect, SDL_Keycode key)
{
    return ui_button(ui, rect,
                     &(Button){.icon = ICON_CLOSE,
                               .look = LOOK_QUIET,
                               .tip = {.title = _("Close"), .key = key}});
}

bool ui_choice(Ui *ui, Rect rect, const Choice *choices, uint16_t *value)
{
    const float gap = GRID / 2;
    const uint16_t before = *value;
    float count = 0;
    for (const Choice *choice = choices; choice->label != NULL; choice++)
        count++;
    const float width = (rect.w + gap) / count - gap;
    for (const Choice *choice = choices; choice->label != NULL; choice++)
        if (ui_button(ui, cut_left(&rect, width, gap),
                      &(Button){.label = _(choice->label), .chosen = choice->value == before}))
            *value = choice->value;
    return *value != before;
}

int32_t ui_stepper(Ui *ui, Rect row, const char *value, bool can_fall, bool can_rise)
{
    const Button less = {.icon = ICON_PREVIOUS, .tip.refusal = can_fall ? NULL : _("No more.")};
    const Button more = {.icon = ICON_NEXT, .tip.refusal = can_rise ? NULL : _("No more.")};
    const bool falls = ui_button(ui, cut_left(&row, row.h, 4), &less);
    const bool rises = ui_button(ui, cut_right(&row, row.h, 4), &more);
    draw_box(&ui->canvas, row, CORNER, COLOR_WELL);
    draw_text(&ui->canvas, row, PEN(14, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              value);
    return rises - falls;
}

bool ui_tick_box(Ui *ui, Rect rect, const char *label, const Tip *tip, bool *ticked)
{
    Canvas *canvas = &ui->canvas;
    const Tip none = {0};
    tip = tip != NULL ? tip : &none;
    const bool is_enabled = tip->refusal == NULL, is_hovered = ui_touch(ui, rect).hovered;
    const bool changed = is_pressed(ui, rect, label, tip);
    *ticked ^= changed;

    const Rect box = rect_around(rect_centre(cut_left(&rect, 20, GRID)), 20, 20);
    const Color lit = is_enabled ? COLOR_ACCENT : COLOR_FAINT;
    draw_box(canvas, box, 4, *ticked ? lit : COLOR_WELL);
    draw_outline(canvas, box, 4, 1, is_hovered && is_enabled ? COLOR_TEXT : COLOR_FAINT);
    if (*ticked)
        draw_icon(canvas, rect_centre(box), 18, ICON_CHECK, COLOR_ON_ACCENT);
    draw_text(canvas, rect, PEN(14, is_enabled ? COLOR_TEXT : COLOR_FAINT), label);
    return changed;
}

static void draw_tab(Canvas *canvas, Rect rect, const Tab *tab, Color ink, bool is_stacked)
{
    const Spot corner = {rect_centre(rect).x + (is_stacked ? 14 : rect.w / 2 - 10), rect.y + 10};
    const Pen pen = PEN(is_stacked ? 10 : 14, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE);
    if (tab->icon == ICON_NONE) {
        draw_text(canvas, rect, pen, _(tab->label));
    } else if (is_stacked) {
        draw_text(canvas, cut_bottom(&rect, 18, -4), pen, _(tab->label));
        draw_icon(canvas, rect_centre(rect), 20, tab->icon, ink);
    } else {
        draw_labelled_icon(canvas, rect, pen, tab->icon, ink, _(tab->label));
    }
    if (tab->count > 0)
        draw_counter(canvas, corner, COLOR_ACCENT, SDL_min(tab->count, 99));
}

bool ui_tabs(Ui *ui, Rect rect, const Tab *tabs, uint16_t *index)
{
    Canvas *canvas = &ui->canvas;
    const uint16_t before = *index;
    float widest = 0;
    uint32_t count = 0;
    for (const Tab *tab = tabs; tab->label != NULL; tab++, count++)
        if (tab->icon != ICON_NONE)
            widest =
                fmaxf(widest, text_width(canvas, PEN(14, 0, .face = FACE_BOLD), _(tab->label)));
    const float width = rect.w / (float)count;
    if (ui->input->device == DEVICE_PAD && count > 0)
        *index =
            (uint16_t)((before + count + ui_key(ui, SDLK_PERIOD) - ui_key(ui, SDLK_COMMA)) % count);
    draw_box(canvas, (Rect){rect.x, rect.y + rect.h - 1, rect.w, 1}, 0, COLOR_EDGE);
    for (uint16_t i = 0; tabs[i].label != NULL; i++) {
        Rect cell = cut_left(&rect, width, 0);
        targets_add(ui, cell, i == before ? TARGET_CHOSEN : TARGET_PLAIN);
        const bool is_hovered = ui_touch(ui, cell).hovered;
        if (is_pressed(ui, cell, _(tabs[i].label), &(Tip){.key = tabs[i].key}))
            *index = i;
        const Color idle = is_hovered ? COLOR_TEXT : COLOR_MUTED;
        draw_box(canvas, cut_bottom(&cell, 3, 0), 1, i == before ? COLOR_ACCENT : 0);
        draw_tab(canvas, cell, &tabs[i], i == before ? COLOR_ACCENT : idle,
                 widest > 0 && widest + 28 > width);
    }
    return *index != before;
}

bool ui_row(Ui *ui, Rect rect, bool chosen)
{
    const Touch touch = ui_touch(ui, rect);
    const Color fill = chosen ? color_mixed(COLOR_RAISED, COLOR_ACCENT, 0.12F) : COLOR_RAISED;
    draw_box(&ui->canvas, rect, CORNER, color_faded(fill, touch.hovered ? 1 : 0.55F));
    if (chosen)
        draw_outline(&ui->canvas, rect, CORNER, 1, COLOR_ACCENT);
    if (touch.clicked && !ui->dragged)
        sounds_play(ui->sounds, SOUND_TICK);
    return touch.clicked && !ui->dragged;
}

/* A finger that goes up or down means to scroll, so it takes hold only by a tap or sideways. */
static bool grips_slider(Ui *ui, Touch touch)
{
    if (ui->input->device != DEVICE_FINGER)
        return touch.held;
    const bool is_sideways =
        fabsf(ui->pointer.x - ui->press.x) > fabsf(ui->pointer.y - ui->press.y);
    return touch.clicked || (touch.held && ui->dragged && is_sideways && !ui->is_spent);
}

bool ui_slider(Ui *ui, Rect rect, float *share)
{
    const Touch touch = ui_touch_area(ui, rect);
    const Rect track = rect_around(rect_centre(rect), rect.w - 2 * GRID, 6);
    const bool is_gripped = grips_slider(ui, touch);
    const float nudge = touch.hovered ? (float)targets_nudge(ui) * SLIDER_NUDGE : 0;
    *share = clamped(is_gripped ? (ui->pointer.x - track.x) / track.w : *share + nudge, 0, 1);
    const Spot knob = {track.x + track.w * *share, rect_centre(track).y};
    targets_add_slider(ui, rect, knob);
    draw_meter(&ui->canvas, track, *share, COLOR_ACCENT);
    draw_polygon(&ui->canvas, knob, GRID, 0,
                 touch.hovered || touch.held ? COLOR_WHITE : COLOR_TEXT);
    return is_gripped || nudge != 0;
}

void ui_cut_caption(Ui *ui, Rect *rest, const char *caption)
{
    draw_text(&ui->canvas, cut_top(rest, 18, 4), PEN(12, COLOR_MUTED, .face = FACE_BOLD), caption);
}

void ui_cut_paragraph(Ui *ui, Rect *rest, Pen pen, const char *text, float gap)
{
    cut_top(rest, draw_paragraph(&ui->canvas, *rest, pen, text), gap);
}

float ui_dialog_width(const Ui *ui, float inner_width)
{
    return fminf(inner_width, ui->canvas.screen.w - 2 * (GRID + DIALOG_PADDING));
}

Rect ui_dialog(Ui *ui, float inner_width, float inner_height)
{
    const Rect screen = ui->canvas.screen;
    const Rect inside = rect_around(rect_centre(screen), ui_dialog_width(ui, inner_width),
                                    fminf(inner_height, screen.h - 2 * (GRID + DIALOG_PADDING)));
    draw_box(&ui->canvas, rect_inset(inside, -DIALOG_PADDING), PANEL_CORNER, COLOR_PANEL);
    ui_panel(ui, rect_inset(inside, -DIALOG_PADDING));
    targets_note_dialog(ui, inside.w);
    return inside;
}

void ui_shade(Ui *ui)
{
    draw_box(&ui->canvas, ui->canvas.screen, 0, color_faded(COLOR_SHADE, 0.7F));
    targets_cover(ui, ui->canvas.screen);
}

bool ui_heading(Ui *ui, Rect *rest, const char *title, SDL_Keycode close_key)
{
    Rect row = cut_top(rest, 32, GRID);
    const bool closed = ui_close_button(ui, cut_right(&row, 32, GRID), close_key);
    draw_text(&ui->canvas, row, PEN(18, COLOR_TEXT, .face = FACE_BOLD), title);
    return closed;
}

void ui_beckon(Ui *ui, Rect rect)
{
    const float pulse = ui_pulse(ui);
    draw_box(&ui->canvas, rect, CORNER, color_faded(COLOR_ACCENT, 0.25F * pulse));
    draw_outline(&ui->canvas, rect_inset(rect, -1 - 3 * pulse), CORNER + 2, 3,
                 color_mixed(COLOR_ACCENT, COLOR_WHITE, 0.6F * pulse));
}

void ui_spinner(Ui *ui, Spot centre, float radius)
{
    const float turn = (float)(ui->now_us % 1000000) / 1e6F;
    for (int32_t i = 0; i < 6; i++) {
        const float share = (float)i / 6, angle = share * 2 * (float)M_PI;
        const Spot spot = {centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
        draw_polygon(&ui->canvas, spot, radius / 2, 6,
                     color_faded(COLOR_ACCENT, 0.15F + 0.85F * fmodf(1 + share - turn, 1)));
    }
}

Rect ui_scroll_begin(Ui *ui, Rect window, float content_height, float *offset)
{
    const Touch touch = ui_touch_area(ui, window);
    const float hidden = fmaxf(0, content_height - window.h);
    if (touch.hovered)
        *offset -= ui->input->wheel * BUTTON_HEIGHT;
    if (touch.held && ui->dragged) {
        const Spot way = {ui->pointer.x - ui->press.x, ui->pointer.y - ui->press.y};
        *offset -= ui->pointer.y - ui->last_pointer.y;
        ui->is_spent |= hidden > 0 && fabsf(way.y) > fabsf(way.x);
    }
    *offset += targets_scroll(ui, window, *offset, hidden - *offset);
    *offset = clamped(*offset, 0, hidden);
    if (hidden > 0) {
        const float shown = window.h / content_height;
        const Rect thumb = {window.x + window.w + 3, window.y + *offset * shown, 3,
                            window.h * shown};
        draw_box(&ui->canvas, thumb, 2, COLOR_FAINT);
    }
    ui->canvas.clip = window;
    return (Rect){window.x, window.y - *offset, window.w, content_height};
}

void ui_scroll_end(Ui *ui)
{
    ui->canvas.clip = ui->canvas.screen;
}
