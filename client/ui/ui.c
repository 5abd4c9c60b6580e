/* The toolkit's frame: the pointer, keys, panels and the tooltip. */
#include "client/ui/ui.h"

#include "client/ui/key_names.h"
#include "client/ui/keypad.h"
#include "client/ui/targets.h"
#include "proto/memory.h"

#define DRAG_DISTANCE 8.0F
#define FINGER_DRAG_DISTANCE 12.0F
#define TOOLTIP_WIDTH 264.0F
enum { TOOLTIP_DELAY_US = 350 * 1000, TOOLTIP_FLASH_US = 1500 * 1000, PULSE_US = 1400 * 1000 };
enum { LONG_PRESS_US = 500 * 1000 };

Ui *ui_create(Fonts *fonts)
{
    Ui *ui = memory_zeroed(1, sizeof *ui);
    ui->canvas.atlas = atlas_create(fonts);
    ui->targets = targets_create();
    ui->keypad = keypad_create();
    ui->preferences = (Preferences){.scale_percent = 100, .look_percent = 100};
    return ui;
}

void ui_destroy(Ui *ui)
{
    if (ui == NULL)
        return;
    atlas_destroy(ui->canvas.atlas);
    free(ui->targets);
    free(ui->keypad);
    free(ui);
}

void ui_begin(Ui *ui, const UiFrame *frame)
{
    canvas_begin(&ui->canvas, frame->width_px, frame->height_px,
                 (float)ui->preferences.scale_percent / 100);
    ui->input = frame->input;
    ui->seconds = fminf((float)(frame->now_us - ui->now_us) / 1e6F, 0.25F);
    ui->now_us = frame->now_us;
    ui->frame++;
    ui->inert = false;
    ui->caret = (Rect){0};
    ui->last_focus = ui->focus;
    ui->last_covers = ui->covers;
    ui->covers.count = 0;

    const float to_units = frame->density / ui->canvas.scale;
    ui->last_pointer = ui->pointer;
    ui->pointer = (Spot){(float)ui->input->x * to_units, (float)ui->input->y * to_units};
    ui->is_parked &= ui->pointer.x == ui->last_pointer.x && ui->pointer.y == ui->last_pointer.y;
    ui->is_parked |= ui->input->is_captured || (ui->input->typing && ui->input->stroke_count > 0);
    ui->input->awaits_key = false;
    keypad_begin(ui);
    targets_begin(ui, to_units);
    if (ui->input->pressed != POINTER_NONE) {
        ui->press = ui->last_pointer = ui->pointer;
        ui->press_us = ui->now_us;
        ui->dragged = ui->is_spent = false;
        if (ui->input->device == DEVICE_FINGER)
            ui->tooltip.seen_us = 0;
    }
    const float slack = ui->input->device == DEVICE_FINGER ? FINGER_DRAG_DISTANCE : DRAG_DISTANCE;
    ui->dragged |= ui->input->is_pinching ||
                   hypotf(ui->pointer.x - ui->press.x, ui->pointer.y - ui->press.y) > slack;
}

static void draw_tooltip(Ui *ui, const Tooltip *tip)
{
    Canvas *canvas = &ui->canvas;
    const Phrase key = key_is_at_hand(ui, tip->key) ? key_name(ui, tip->key) : (Phrase){""};
    const float cap = key.text[0] != '\0' ? key_cap_width(canvas, key.text) + GRID : 0;
    const Pen title = PEN(14, COLOR_TEXT, .face = FACE_BOLD), text = PEN(13, COLOR_MUTED),
              refusal = PEN(13, COLOR_BAD, .face = FACE_BOLD);
    const float widest = fmaxf(text_width(canvas, text, tip->text.text),
                               text_width(canvas, refusal, tip->refusal.text));
    const float heading = text_width(canvas, title, tip->title.text) + cap;
    const float width = fminf(TOOLTIP_WIDTH, fmaxf(widest, heading) + 1);
    const float title_height =
        fmaxf(20, paragraph_height(canvas, width - cap, title, tip->title.text));
    const float text_height = paragraph_height(canvas, width, text, tip->text.text);
    const float height = title_height + 2 + text_height +
                         paragraph_height(canvas, width, refusal, tip->refusal.text);

    Rect box = rect_inset(rect_around(rect_centre(tip->anchor), width, height), -10);
    const float above = tip->anchor.y - box.h - GRID;
    box.y = above >= GRID ? above : tip->anchor.y + tip->anchor.h + GRID;
    box = rect_kept_in(box, rect_inset(canvas->screen, 4));
    draw_glow(canvas, box, GRID, COLOR_SHADE);
    draw_box(canvas, box, CORNER, COLOR_WELL);
    draw_outline(canvas, box, CORNER, 1, COLOR_EDGE);

    Rect rest = rect_inset(box, 10), row = cut_top(&rest, title_height, 2);
    if (cap > 0) {
        Rect column = cut_right(&row, cap - GRID, GRID);
        draw_key_cap(canvas, cut_top(&column, 20, 0), key.text);
    }
    draw_paragraph(canvas, row, title, tip->title.text);
    draw_paragraph(canvas, cut_top(&rest, text_height, 0), text, tip->text.text);
    draw_paragraph(canvas, rest, refusal, tip->refusal.text);
}

void ui_end(Ui *ui)
{
    /* A field that has just got the keyboard may not be drawn before the next frame. */
    ui->input->typing = ui->caret.h > 0 || (ui->focus != NULL && ui->focus != ui->last_focus);
    targets_end(ui);
    keypad_end(ui);
    const Tooltip *tip = &ui->tooltip;
    if (tip->seen_us < ui->now_us)
        ui->tooltip.anchor = (Rect){0};
    else if (tip->since_us + TOOLTIP_DELAY_US <= ui->now_us)
        draw_tooltip(ui, tip);
}

bool ui_is_narrow(const Ui *ui)
{
    return ui->canvas.screen.w < 1000;
}

float ui_pulse(const Ui *ui)
{
    if (ui->preferences.is_motion_reduced || ui->is_resting)
        return 0.7F;
    return 0.5F - 0.5F * cosf((float)(ui->now_us % PULSE_US) / PULSE_US * 2 * (float)M_PI);
}

Touch ui_touch_area(const Ui *ui, Rect rect)
{
    if (ui->inert)
        return (Touch){0};
    const PlayerInput *input = ui->input;
    const bool over = input->inside && !input->is_pinching && !keypad_hides(ui) &&
                      rect_holds(rect, ui->pointer) && rect_holds(ui->canvas.clip, ui->pointer);
    const bool began = rect_holds(rect, ui->press) && rect_holds(ui->canvas.clip, ui->press);
    return (Touch){.hovered = over && (input->down == POINTER_NONE || began),
                   .held = began && input->down == POINTER_LEFT,
                   .clicked = began && over && input->released == POINTER_LEFT && !ui->is_spent};
}

Touch ui_touch(const Ui *ui, Rect rect)
{
    targets_add(ui, rect, TARGET_PLAIN);
    return ui_touch_area(ui, rect);
}

static bool take_key(Ui *ui, SDL_Keycode key, bool ctrl)
{
    const bool types = ui->input->typing && ui->input->device != DEVICE_PAD;
    if (types && !ctrl && key >= SDLK_SPACE && key <= SDLK_DELETE)
        return false;
    for (uint32_t i = 0; !ui->inert && key != 0 && i < ui->input->stroke_count; i++) {
        Stroke *stroke = &ui->input->strokes[i];
        if (stroke->key == key && stroke->ctrl == ctrl && !stroke->repeat) {
            stroke->key = 0;
            if (!ui->input->typing) /* Its letter is not for a field that it opens. */
                ui->input->stroke_count = i + 1;
            return true;
        }
    }
    return false;
}

bool ui_key(Ui *ui, SDL_Keycode key)
{
    return take_key(ui, key, false);
}

bool ui_ctrl_key(Ui *ui, SDL_Keycode key)
{
    return take_key(ui, key, true);
}

static Phrase copy_of(const char *text)
{
    return phrase("%s", text != NULL ? text : "");
}

static void set_tooltip(Ui *ui, Rect rect, const Tip *tip, uint64_t since_us, uint64_t seen_us)
{
    ui->tooltip = (Tooltip){.anchor = rect,
                            .since_us = since_us,
                            .seen_us = seen_us,
                            .title = copy_of(tip->title),
                            .text = copy_of(tip->text),
                            .refusal = copy_of(tip->refusal),
                            .key = tip->key};
}

void ui_tip(Ui *ui, Rect rect, const Tip *tip)
{
    if (ui->canvas.inspector != NULL && tip->title != NULL && !ui->inert)
        ui->canvas.inspector->tip(ui->canvas.inspector, rect, tip->title);
    const Touch touch = ui_touch_area(ui, rect);
    if (ui->input->device == DEVICE_FINGER) {
        if (touch.held && !ui->dragged && ui->now_us - ui->press_us >= LONG_PRESS_US) {
            ui_flash_tip(ui, rect, tip);
            ui->is_spent = true;
        }
        return;
    }
    if (!touch.hovered || ui->is_parked || (touch.held && ui->dragged))
        return;
    const bool is_same = rect_holds(ui->tooltip.anchor, rect_centre(rect));
    if (is_same || ui->tooltip.seen_us <= ui->now_us)
        set_tooltip(ui, rect, tip, is_same && !touch.clicked ? ui->tooltip.since_us : ui->now_us,
                    ui->now_us);
}

void ui_flash_tip(Ui *ui, Rect rect, const Tip *tip)
{
    set_tooltip(ui, rect, tip, 0, ui->now_us + TOOLTIP_FLASH_US);
}

void ui_panel(Ui *ui, Rect rect)
{
    draw_panel(&ui->canvas, rect);
    targets_cover(ui, rect);
    if (ui->covers.count < UI_COVERS_MAX)
        ui->covers.rects[ui->covers.count++] = rect;
}

bool ui_covers(const Ui *ui, Spot spot)
{
    for (uint32_t i = 0; i < ui->last_covers.count; i++)
        if (rect_holds(ui->last_covers.rects[i], spot))
            return true;
    return false;
}
