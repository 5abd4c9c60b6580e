/* Chooses the widget that the d-pad leads to, and scrolls lists to show it. */
#include "client/ui/targets.h"

#include "client/input/gamepad.h"
#include "client/ui/keypad.h"
#include "proto/memory.h"

#define WIDGET_HEIGHT_MAX 320.0F
#define SCROLL_STEP 96.0F
#define SCROLL_UNITS_PER_S 600.0F

enum { TARGETS_MAX = 512, LISTS_MAX = 8 };

typedef struct Target {
    Rect rect, clip;
    Spot aim; /* Where the pointer rests on it. */
    TargetKind kind;
    bool is_slider;
} Target;

typedef struct List {
    Rect window;
    float above, below;
} List;

struct Targets {
    Target all[TARGETS_MAX];
    List lists[LISTS_MAX];
    uint32_t count, list_count;
    Rect focus;
    Rect scrolled; /* The window of the list that moves in the next frame, by `scroll`. */
    float scroll, to_units;
    float dialog_width, last_dialog_width; /* Or 0. It tells one dialog from another. */
    Spot step;
    Spot home;         /* Where the pointer was when it was last free. */
    SDL_Point aimed;   /* Where the focus has put it. */
    bool is_on_chosen; /* Then the focus goes along when the shoulders change tabs. */
    bool is_free;      /* The stick has moved it since. */
};

Targets *targets_create(void)
{
    return memory_zeroed(1, sizeof(Targets));
}

static bool is_same(Rect a, Rect b)
{
    return fabsf(a.x - b.x) + fabsf(a.y - b.y) + fabsf(a.w - b.w) + fabsf(a.h - b.h) < 1;
}

Spot targets_step_of(const PlayerInput *input)
{
    Spot step = {0, 0};
    for (uint32_t i = 0; i < input->stroke_count; i++) {
        const SDL_Keycode key = input->strokes[i].key;
        if (key >= PAD_KEY(LEFT) && key <= PAD_KEY(DOWN))
            step = (Spot){(float)((key == PAD_KEY(RIGHT)) - (key == PAD_KEY(LEFT))),
                          (float)((key == PAD_KEY(DOWN)) - (key == PAD_KEY(UP)))};
    }
    return step;
}

void targets_begin(Ui *ui, float to_units)
{
    Targets *targets = ui->targets;
    const PlayerInput *input = ui->input;
    targets->count = targets->list_count = 0;
    targets->to_units = to_units;
    targets->last_dialog_width = targets->dialog_width;
    targets->dialog_width = 0;
    targets->step = keypad_hides(ui) ? (Spot){0, 0} : targets_step_of(input);
    if (input->x != targets->aimed.x || input->y != targets->aimed.y) {
        targets->aimed = (SDL_Point){input->x, input->y};
        targets->home = ui->pointer;
        targets->is_free = true;
    }
    targets->is_free &= input->device == DEVICE_PAD && !input->is_captured;
    if (targets->is_free || input->device != DEVICE_PAD || input->is_captured)
        targets->focus = (Rect){0};
}

static void add(const Ui *ui, Target target)
{
    Targets *targets = ui->targets;
    if (ui->input->device != DEVICE_PAD || ui->inert || target.rect.h > WIDGET_HEIGHT_MAX ||
        target.rect.h <= 0 || target.rect.w <= 0 || targets->count == TARGETS_MAX)
        return;
    target.clip = ui->canvas.clip;
    if (targets->count == 0 || !is_same(targets->all[targets->count - 1].rect, target.rect))
        targets->all[targets->count++] = target;
}

void targets_add(const Ui *ui, Rect rect, TargetKind kind)
{
    add(ui, (Target){.rect = rect, .aim = rect_centre(rect), .kind = kind});
}

void targets_add_slider(const Ui *ui, Rect rect, Spot knob)
{
    add(ui, (Target){.rect = rect, .aim = knob, .is_slider = true});
}

void targets_cover(Ui *ui, Rect panel)
{
    Targets *targets = ui->targets;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < targets->count; i++)
        if (!rect_holds(panel,
                        rect_centre(rect_kept_in(targets->all[i].rect, targets->all[i].clip))))
            targets->all[kept++] = targets->all[i];
    targets->count = kept;
    kept = 0;
    for (uint32_t i = 0; i < targets->list_count; i++)
        if (!rect_holds(panel, rect_centre(targets->lists[i].window)))
            targets->lists[kept++] = targets->lists[i];
    targets->list_count = kept;
}

void targets_note_dialog(Ui *ui, float width)
{
    if (!ui->inert)
        ui->targets->dialog_width = width;
}

int32_t targets_nudge(const Ui *ui)
{
    return (int32_t)ui->targets->step.x;
}

float targets_scroll(Ui *ui, Rect window, float above, float below)
{
    Targets *targets = ui->targets;
    if (ui->input->device != DEVICE_PAD || ui->inert)
        return 0;
    const float scroll = is_same(window, targets->scrolled) ? targets->scroll : 0;
    if (targets->list_count < LISTS_MAX)
        targets->lists[targets->list_count++] = (List){window, above + scroll, below - scroll};
    return scroll;
}

Rect targets_focus(const Ui *ui)
{
    return ui->targets->focus;
}

static bool is_in_sight(const Target *target)
{
    return rect_holds(target->clip, target->aim);
}

static float distance(Spot a, Spot b)
{
    return hypotf(a.x - b.x, a.y - b.y);
}

/* Widgets have no ids, so it is the one that lies most as the focus did. */
static const Target *focused_before(const Targets *targets)
{
    const Rect was = targets->focus;
    const Target *best = NULL;
    float least = INFINITY;
    for (const Target *each = targets->all; each < targets->all + targets->count; each++) {
        const float cost =
            distance(rect_centre(each->rect), rect_centre(was)) + fabsf(each->rect.w - was.w);
        if (targets->is_on_chosen && each->kind == TARGET_CHOSEN && each->rect.y == was.y &&
            was.h > 0)
            return each;
        if (is_in_sight(each) && fabsf(each->rect.h - was.h) < 2 &&
            rects_overlap(each->rect, was) && cost < least) {
            best = each;
            least = cost;
        }
    }
    return best;
}

static const Target *first_focus(const Targets *targets, Spot pointer, bool goes_by_kind)
{
    const Target *best = NULL;
    float least = INFINITY;
    for (const Target *each = targets->all; each < targets->all + targets->count; each++) {
        const float cost = goes_by_kind && each->kind != TARGET_PLAIN
                               ? -(float)each->kind
                               : distance(each->aim, pointer);
        if (is_in_sight(each) && cost < least) {
            best = each;
            least = cost;
        }
    }
    return best;
}

/* Turned so that the step leads down. */
static Rect turned(Rect rect, Spot step)
{
    if (step.x != 0)
        rect = (Rect){rect.y, rect.x, rect.h, rect.w};
    if (step.x + step.y < 0)
        rect.y = -rect.y - rect.h;
    return rect;
}

/* Up and down go row by row. Left and right keep to the row where they can. */
static float cost_of_step(Rect from, Rect to, Spot step)
{
    from = turned(from, step);
    to = turned(to, step);
    const float gap = to.y - from.y - from.h;
    const float aside = fmaxf(0, fmaxf(to.x - from.x - from.w, from.x - to.x - to.w) + 2);
    const Spot a = rect_centre(from), b = rect_centre(to);
    const bool is_within = step.x != 0 && aside == 0 && gap + to.h <= 0; /* A row's own button. */
    const bool holds_it = step.x != 0 && aside == 0 && to.y <= from.y;
    if (b.y <= a.y + 1 || (gap < -GRID && !is_within && !holds_it))
        return INFINITY;
    const float off_line = aside == 0 ? 0 : step.x != 0 ? 200 + 4 * aside : GRID + aside / 2;
    return fmaxf(gap, 0) + off_line + (fabsf(b.x - a.x) + b.y - a.y) / 50;
}

/* Within one list, hidden rows count too. With no list, all that is in sight does. */
static const Target *next_target(const Targets *targets, Rect from, const List *within)
{
    const Target *best = NULL;
    float least = INFINITY;
    for (const Target *each = targets->all; each < targets->all + targets->count; each++) {
        const float cost = cost_of_step(from, each->rect, targets->step);
        if ((within != NULL ? is_same(each->clip, within->window) : is_in_sight(each)) &&
            cost < least) {
            best = each;
            least = cost;
        }
    }
    return best;
}

/* NULL for none. If `may_be_any`, the last one drawn stands in. */
static const List *list_at(const Targets *targets, Spot spot, bool may_be_any)
{
    for (uint32_t i = targets->list_count; i-- > 0;)
        if (rect_holds(targets->lists[i].window, spot))
            return &targets->lists[i];
    return may_be_any && targets->list_count > 0 ? &targets->lists[targets->list_count - 1] : NULL;
}

static bool scroll_by(Targets *targets, const List *list, float units)
{
    if (list == NULL)
        return false;
    targets->scrolled = list->window;
    targets->scroll = clamped(units, -fmaxf(0, list->above), fmaxf(0, list->below));
    return fabsf(targets->scroll) >= 1;
}

/* Returns the target as it will lie once its list has scrolled to show it. */
static Target revealed(Targets *targets, Target target)
{
    const List *list = list_at(targets, rect_centre(target.clip), false);
    if (list == NULL || !is_same(list->window, target.clip))
        return target;
    const Rect wanted = rect_inset(target.rect, -3 * GRID);
    scroll_by(targets, list, wanted.y - rect_kept_in(wanted, list->window).y);
    target.rect.y -= targets->scroll;
    target.aim.y -= targets->scroll;
    return target;
}

/* Returns NULL if the step only scrolls, or leads nowhere. */
static const Target *take_step(Targets *targets, Rect from)
{
    const float down = targets->step.y * SCROLL_STEP;
    const List *list = down != 0 ? list_at(targets, rect_centre(from), false) : NULL;
    const Target *next = list != NULL ? next_target(targets, from, list) : NULL;
    if (next != NULL || scroll_by(targets, list, down))
        return next;
    next = next_target(targets, from, NULL);
    if (next == NULL)
        scroll_by(targets, list_at(targets, rect_centre(from), true), down);
    return next;
}

static void aim_at(Ui *ui, Spot spot)
{
    Targets *targets = ui->targets;
    ui->input->x = targets->aimed.x = (int32_t)lroundf(spot.x / targets->to_units);
    ui->input->y = targets->aimed.y = (int32_t)lroundf(spot.y / targets->to_units);
    ui->input->inside = true;
}

/* On a game's board the pointer belongs to the stick, and nothing draws it away unasked. */
static const Target *find_focus(Ui *ui, bool has_scrolled)
{
    Targets *targets = ui->targets;
    const bool is_new_dialog =
        targets->dialog_width > 0 && targets->dialog_width != targets->last_dialog_width;
    targets->is_free &= !is_new_dialog;
    const Target *focus = is_new_dialog ? NULL : focused_before(targets);
    if (focus != NULL || targets->is_free)
        return focus;
    if (!ui->input->is_in_match || ui->input->is_piloting || targets->dialog_width > 0)
        return first_focus(targets, ui->pointer, !has_scrolled);
    aim_at(ui, targets->home.x > 0 ? targets->home : rect_centre(ui->canvas.screen));
    targets->is_free = true;
    return NULL;
}

static void move_focus(Ui *ui)
{
    Targets *targets = ui->targets;
    const bool *held = ui->input->held;
    const bool has_scrolled = targets->scroll != 0;
    const bool had_focus = targets->focus.h > 0 || targets->is_free;
    targets->scroll = 0;
    if (ui->input->down != POINTER_NONE) {
        targets->dialog_width = targets->last_dialog_width;
        return;
    }
    const Target *focus = find_focus(ui, has_scrolled), *next = NULL;
    const bool nudges = focus != NULL && focus->is_slider && targets->step.x != 0;
    if ((targets->step.x != 0 || targets->step.y != 0) && had_focus && !nudges)
        next = take_step(targets, focus != NULL ? focus->rect : rect_around(ui->pointer, 1, 1));
    else if (held[SDL_SCANCODE_DOWN] != held[SDL_SCANCODE_UP])
        scroll_by(
            targets,
            list_at(targets, ui->pointer, targets->dialog_width > 0 || !ui->input->is_in_match),
            (held[SDL_SCANCODE_DOWN] ? 1.0F : -1.0F) * SCROLL_UNITS_PER_S * ui->seconds);
    if (next == NULL && focus == NULL) {
        targets->focus = (Rect){0};
        return;
    }
    const Target target = next != NULL ? revealed(targets, *next) : *focus;
    targets->focus = target.rect;
    targets->is_on_chosen = target.kind == TARGET_CHOSEN;
    targets->is_free = false;
    aim_at(ui, target.aim);
}

void targets_end(Ui *ui)
{
    Canvas *canvas = &ui->canvas;
    if (ui->input->device != DEVICE_PAD || ui->input->is_captured || keypad_hides(ui))
        return;
    move_focus(ui);
    const Rect focus = ui->targets->focus;
    if (focus.h > 0) {
        draw_outline(canvas, rect_inset(focus, -4), CORNER + 4, 5, COLOR_WELL);
        draw_outline(canvas, rect_inset(focus, -3), CORNER + 3, 3, COLOR_WHITE);
    } else if (ui->targets->is_free) {
        draw_ring(canvas, ui->pointer, 11, 5, 1, COLOR_WELL);
        draw_ring(canvas, ui->pointer, 10, 3, 1, COLOR_WHITE);
        draw_polygon(canvas, ui->pointer, 2, 0, COLOR_ACCENT);
    }
}
