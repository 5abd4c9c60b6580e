/* The buttons for orders, each with its key. */
#include "client/games/landing/hq.h"
#include "client/hud/cell.h"

#include <string.h>

/* The name is what a scenario's goal may point at. */
typedef struct OrderButton {
    const char *name, *label, *title, *text;
    Icon icon;
    SDL_Keycode key;
    void (*show)(Hq *hq, Rect rect, Cell *cell);
} OrderButton;

static void show_purpose(Hq *hq, Rect rect, Cell *cell, Purpose purpose)
{
    cell->chosen = hq->purpose == purpose;
    cell->refusal = hq_why_not_for(hq, purpose);
    if (!ui_cell(hq->ui, rect, cell))
        return;
    hq->purpose = cell->chosen ? PURPOSE_NONE : purpose;
    if (!cell->chosen)
        remarks_answer(&hq->remarks, PLACE_NONE, COLOR_TEXT, _("Click the field or the minimap."));
}

static void show_move(Hq *hq, Rect rect, Cell *cell)
{
    show_purpose(hq, rect, cell, PURPOSE_MOVE);
}

static void show_advance(Hq *hq, Rect rect, Cell *cell)
{
    show_purpose(hq, rect, cell, PURPOSE_ADVANCE);
}

static void show_bombard(Hq *hq, Rect rect, Cell *cell)
{
    show_purpose(hq, rect, cell, PURPOSE_BOMBARD);
}

static void show_ping(Hq *hq, Rect rect, Cell *cell)
{
    show_purpose(hq, rect, cell, PURPOSE_PING);
}

static void show_plain(Hq *hq, Rect rect, Cell *cell, Command order, const char *answer)
{
    cell->refusal = hq_why_not(hq, (LandingCommand)order.kind);
    cell->chosen &= cell->refusal == NULL;
    if (!ui_cell(hq->ui, rect, cell))
        return;
    hq_order(hq, (LandingCommand)order.kind, order.slot);
    remarks_answer(&hq->remarks, PLACE_NONE, COLOR_TEXT, answer);
}

static void show_hold(Hq *hq, Rect rect, Cell *cell)
{
    cell->chosen = hq->tally.holding == hq->tally.men;
    show_plain(hq, rect, cell, (Command){.kind = LANDING_HOLD}, _("Hold position!"));
}

/* The squads' rows lag, so for a moment the button goes by what was last asked. */
static void show_hold_fire(Hq *hq, Rect rect, Cell *cell)
{
    cell->chosen = hq->ui->now_us < hq->fire_asked_us + FIRE_ORDER_LAG_US
                       ? hq->holds_fire
                       : hq->tally.holding_fire == hq->tally.armed;
    show_plain(hq, rect, cell, (Command){.kind = LANDING_HOLD_FIRE, .slot = !cell->chosen},
               cell->chosen ? _("Fire at will!") : _("Hold your fire!"));
}

static void show_stop(Hq *hq, Rect rect, Cell *cell)
{
    show_plain(hq, rect, cell, (Command){.kind = LANDING_STOP}, _("Halt!"));
}

static void show_formation(Hq *hq, Rect rect, Cell *cell)
{
    const struct {
        const char *label, *text;
        Icon icon;
    } formations[FORMATION_COUNT] = {
        [FORMATION_LINE] = {C_("formation", "Line"), _("Line: a broad front, for the most fire."),
                            ICON_LINE},
        [FORMATION_COLUMN] = {C_("formation", "Column"), _("Column: narrow, for tracks and gaps."),
                              ICON_COLUMN},
        [FORMATION_LOOSE] = {C_("formation", "Loose"),
                             _("Loose: spread out against shells and machine guns."), ICON_LOOSE},
    };
    cell->label = formations[hq->formation].label;
    cell->icon = formations[hq->formation].icon;
    cell->text = phrase("%s %s", formations[hq->formation].text, cell->text.text);
    if (!ui_cell(hq->ui, rect, cell))
        return;
    hq->formation = (hq->formation + 1) % FORMATION_COUNT;
    remarks_answer(
        &hq->remarks, PLACE_NONE, COLOR_TEXT,
        phrase(_("%s It applies to your next move."), formations[hq->formation].text).text);
}

static void show_run(Hq *hq, Rect rect, Cell *cell)
{
    cell->chosen = hq->runs;
    if (!ui_cell(hq->ui, rect, cell))
        return;
    hq->runs = !hq->runs;
    remarks_answer(&hq->remarks, PLACE_NONE, COLOR_TEXT,
                   hq->runs ? _("Men will run where you send them.") : _("Men will walk."));
}

static bool has_men_aboard(const Hq *hq)
{
    for (int32_t squad = 0; squad < hq->roster->count; squad++)
        if (hq_commands(hq, squad) && squad_row(hq->view, squad)->aboard > 0)
            return true;
    return false;
}

static void show_passengers(Hq *hq, Rect rect, Cell *cell)
{
    cell->refusal = has_men_aboard(hq) ? NULL : _("You have no men aboard any craft.");
    if (ui_cell(hq->ui, rect, cell))
        hq_choose_passengers(hq);
}

static void show_all(Hq *hq, Rect rect, Cell *cell)
{
    if (ui_cell(hq->ui, rect, cell))
        hq_choose_all(hq);
}

static void show_surrender(Hq *hq, Rect rect, Cell *cell)
{
    if (ui_cell(hq->ui, rect, cell))
        hq->asks_surrender = true;
}

static void show_button(Hq *hq, Rect rect, const OrderButton *button)
{
    Cell cell = {.icon = button->icon,
                 .color = COLOR_TEXT,
                 .label = button->label,
                 .title = button->title,
                 .text = phrase_keys(hq->ui, button->text),
                 .key = button->key};
    button->show(hq, rect, &cell);
    if (strcmp(hq->guidance.point_at, button->name) == 0 && !cell.chosen && cell.refusal == NULL)
        ui_beckon(hq->ui, rect);
}

static void show_buttons(Hq *hq, Rect rest)
{
    const OrderButton buttons[2 * ORDER_COLUMNS] = {
        {"move", C_("order", "Move"), _("Move or attack"),
         _("The same as a right click. Drag to set the facing and the width. Shift adds a "
           "waypoint."),
         ICON_WALK, SDLK_m, show_move},
        {"advance", C_("order", "Advance"), _("Attack-move"),
         _("They go to a place, and stop to fight whatever they meet on the way."), ICON_ADVANCE,
         SDLK_g, show_advance},
        {"bombard", C_("order", "Shell"), _("Bombard"),
         _("Guns and ships shell a place, seen or not. Ctrl+right click does the same."), ICON_FIRE,
         SDLK_b, show_bombard},
        {"hold", C_("order", "Hold"), _("Hold position"),
         _("They kneel where they are, which steadies their aim and makes them harder to hit."),
         ICON_SHIELD, SDLK_h, show_hold},
        {"hold_fire", C_("order", "No fire"), _("Hold fire"),
         _("They do not fire, and so do not give themselves away. Press again to fire at will."),
         ICON_NO_FIRE, SDLK_v, show_hold_fire},
        {"stop", C_("order", "Stop"), C_("order", "Stop"),
         _("They drop all their orders, and fire at what is in range."), ICON_STOP, SDLK_x,
         show_stop},
        {"formation", "", _("Formation"), _("Press for the next."), ICON_NONE, SDLK_f,
         show_formation},
        {"run", C_("order", "Run"), C_("order", "Run"),
         _("Runners are harder to hit, but aim badly for a while. A double right click runs once."),
         ICON_RUN, SDLK_r, show_run},
        {"aboard", C_("order", "Aboard"), _("Select the men aboard"),
         _("Those of the selected craft, or else of all. Send them ahead, and they go there as "
           "they land."),
         ICON_BOAT, SDLK_u, show_passengers},
        {"all", C_("order", "All"), _("Select all"), _("Or press Ctrl+A."), ICON_SELECT_ALL, 0,
         show_all},
        {"ping", C_("order", "Ping"), _("Mark a place for your team"),
         _("Or hold {Left Alt} and click the field or the minimap."), ICON_PING, SDLK_p, show_ping},
        {"surrender", C_("order", "Give up"), _("Surrender…"), _("You are asked first."),
         ICON_WHITE_FLAG, 0, show_surrender},
    };
    const HqLayout *layout = &hq->layout;
    const float width = (rest.w + layout->cell_gap) / ORDER_COLUMNS - layout->cell_gap;
    Rect row = {0};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        if (i % ORDER_COLUMNS == 0)
            row = cut_top(&rest, layout->cell, layout->cell_gap);
        show_button(hq, cut_left(&row, width, layout->cell_gap), &buttons[i]);
    }
}

static void show_farewell(Hq *hq, Rect rest)
{
    const Button leave = {.label = _("Leave…"), .icon = ICON_LEAVE, .look = LOOK_PRIMARY};
    if (ui_button(hq->ui, cut_bottom(&rest, BUTTON_HEIGHT, 4), &leave))
        hq->report.dialog = DIALOG_MENU;
    draw_paragraph(&hq->ui->canvas, rest, PEN(14, COLOR_TEXT, .align = ALIGN_CENTRE),
                   _("You have surrendered. Stay for the result, or leave now."));
}

void hq_show_order_bar(Hq *hq)
{
    ui_panel(hq->ui, hq->layout.orders);
    (hq_is_out(hq) ? show_farewell : show_buttons)(hq, rect_inset(hq->layout.orders, GRID));
}
