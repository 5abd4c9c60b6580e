/* The buttons for plans, each with its key, and the one that ends the turn. */
#include "client/games/cannae/general.h"
#include "client/hud/cell.h"

#include <string.h>

/* The name is what a scenario's goal may point at. */
typedef struct OrderButton {
    const char *name, *label, *title, *text;
    uint32_t icon;
    SDL_Keycode key;
    void (*show)(General *general, Rect rect, Cell *cell);
} OrderButton;

static const char *why_no_plans(const General *general)
{
    return general->can_plan ? NULL : _(refusal_text(REFUSAL_NOT_YOUR_TURN));
}

static const char *why_no_orders(const General *general)
{
    const int32_t single = general_single(general);
    if (!general->can_plan || general_commanded(general) != 0)
        return why_no_plans(general);
    return single != BLOCK_NONE && general->battle.blocks[single].team == general->team
               ? _(refusal_text(REFUSAL_FLEEING))
               : _("Select one of your units first.");
}

/* It is refused for the first of those reasons that there is. */
static bool show_cell(General *general, Rect rect, Cell *cell, const char *first,
                      const char *second)
{
    cell->refusal = first != NULL ? first : second;
    return ui_cell(general->ui, rect, cell);
}

static void draw_count(General *general, Rect rect, int32_t count)
{
    if (count > 0)
        draw_counter(&general->ui->canvas, (Spot){rect.x + rect.w - 7, rect.y + 7}, COLOR_ACCENT,
                     (uint32_t)count);
}

static void show_attack(General *general, Rect rect, Cell *cell)
{
    const Proposal *proposal = &general->survey.fighting;
    const bool is_pressed = show_cell(
        general, rect, cell, why_no_plans(general),
        proposal->count == 0 ? _("Nobody without a target has an enemy in reach.") : NULL);
    draw_count(general, rect, proposal->count);
    if (is_pressed && general_give(general, proposal))
        general_select(general, 0);
}

static void show_stay(General *general, Rect rect, Cell *cell)
{
    if (show_cell(general, rect, cell, why_no_orders(general), NULL))
        general_stay(general);
}

static void show_stance(General *general, Rect rect, Cell *cell, Stance stance)
{
    cell->chosen = general->stance == stance && general_commanded(general) != 0;
    cell->text =
        phrase("%s %s", phrase_stance(general->battle.tactics, stance).text, cell->text.text);
    if (show_cell(general, rect, cell, why_no_orders(general), NULL))
        general_take_stance(general, cell->chosen ? STANCE_NORMAL : stance);
}

static void show_hold(General *general, Rect rect, Cell *cell)
{
    show_stance(general, rect, cell, STANCE_HOLD);
}

static void show_march(General *general, Rect rect, Cell *cell)
{
    show_stance(general, rect, cell, STANCE_MARCH);
}

static void show_retreat(General *general, Rect rect, Cell *cell)
{
    show_stance(general, rect, cell, STANCE_RETREAT);
}

static void show_next(General *general, Rect rect, Cell *cell)
{
    const int32_t count = block_count(general_unplanned(general));
    if (show_cell(general, rect, cell, why_no_plans(general),
                  count == 0 ? _("Every unit has a plan.") : NULL))
        general_select_next(general);
    draw_count(general, rect, count);
}

static void show_line(General *general, Rect rect, Cell *cell)
{
    BlockSet line = 0;
    if (!show_cell(general, rect, cell, why_no_orders(general), NULL))
        return;
    BLOCK_EACH (b, general->selected)
        line |= line_of(&general->battle, b);
    general_select(general, line);
}

static void show_all(General *general, Rect rect, Cell *cell)
{
    if (show_cell(general, rect, cell, why_no_plans(general), NULL))
        general_select(general, steady_blocks(&general->battle, general->team));
}

static void show_undo(General *general, Rect rect, Cell *cell)
{
    const BlockSet blocks = general_undoable(general);
    if (show_cell(general, rect, cell, why_no_plans(general),
                  blocks == 0 ? _("There is no plan to undo.") : NULL) ||
        (blocks != 0 && ui_ctrl_key(general->ui, SDLK_z)))
        general_undo(general, blocks);
}

static void show_clear(General *general, Rect rect, Cell *cell)
{
    const BlockSet blocks = planned_blocks(&general->battle);
    if (show_cell(general, rect, cell, why_no_plans(general),
                  blocks == 0 ? _("There is no plan to undo.") : NULL))
        general_undo(general, blocks);
}

static void beckon(General *general, Rect rect, const char *name)
{
    if (strcmp(general->guidance.point_at, name) == 0)
        ui_beckon(general->ui, rect);
}

static void show_end_turn(General *general, Rect rect)
{
    Canvas *canvas = &general->ui->canvas;
    const int32_t waiting = block_count(general_unplanned(general));
    const Button end = {.look = LOOK_PRIMARY,
                        .tip = {_("End the turn"), _("Your units move together, and then fight."),
                                why_no_plans(general), SDLK_SPACE}};
    const bool is_pressed = ui_button(general->ui, rect, &end);
    const Color ink = general->can_plan ? COLOR_ON_ACCENT : COLOR_FAINT;
    const Spot middle = rect_centre(rect);
    const Phrase note = !general->can_plan ? phrase(C_("for a turn", "Wait"))
                        : waiting == 0     ? phrase(_("All planned"))
                                           : phrase(_("%d unplanned"), waiting);
    draw_icon(canvas, (Spot){middle.x, middle.y - 22}, 28,
              general->can_plan ? ICON_PLAY : ICON_HOURGLASS, ink);
    draw_text(canvas, rect_around((Spot){middle.x, middle.y + 4}, rect.w, 22),
              PEN(rect.w < 90 ? 15 : 17, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              _("End turn"));
    draw_text(canvas, rect_around((Spot){middle.x, middle.y + 24}, rect.w, 16),
              PEN(11, ink, .align = ALIGN_CENTRE), note.text);
    if (key_is_at_hand(general->ui, SDLK_SPACE) && !ui_is_narrow(general->ui))
        draw_text(canvas, (Rect){rect.x + 6, rect.y + 4, rect.w - 12, 12},
                  PEN(10, ink, .face = FACE_BOLD), key_name(general->ui, SDLK_SPACE).text);
    if (general->can_plan)
        beckon(general, rect, "end_turn");
    if (is_pressed && general->survey.idlers.count > 0)
        general->paper = PAPER_IDLERS;
    else if (is_pressed)
        general_end_turn(general);
}

void general_show_order_bar(General *general)
{
    const OrderButton buttons[2 * ORDER_COLUMNS] = {
        {"attack", C_("order", "Fight"), _("All in reach fight on"),
         _("Every unit with an enemy in reach attacks the best one. With a selection only those "
           "do, and they charge if they must."),
         ICON_SWORD, SDLK_f, show_attack},
        {"stay", C_("order", "Stay"), _("Stay in place"),
         _("They keep their place. Then choose an enemy to attack from there."), ICON_STOP, SDLK_g,
         show_stay},
        {"hold", C_("stance", "Hold"), _("Hold the ground"),
         _("It lasts until you press this again."), ICON_SHIELD, SDLK_h, show_hold},
        {"march", C_("stance", "March"), _("Forced march"), _("Then choose a place."), ICON_ADVANCE,
         SDLK_m, show_march},
        {"retreat", C_("stance", "Retreat"), _("Fighting retreat"),
         _("Then choose a place behind them."), ICON_DUCK, SDLK_r, show_retreat},
        {"next", C_("units", "Next"), _("Next unit without a plan"),
         _("A unit with no plan stays as it is."), ICON_SKIP_NEXT, SDLK_n, show_next},
        {"line", C_("units", "Line"), _("Select the whole line"),
         _("Those who stand abreast. They move as one, and keep their line."), ICON_LINE, SDLK_l,
         show_line},
        {"all", C_("units", "All"), _("Select the army"),
         _("They move as one, and keep their places in it."), ICON_SELECT_ALL, SDLK_o, show_all},
        {"undo", C_("plans", "Undo"), _("Undo a plan"),
         _("The selection's plans, or else the latest."), ICON_UNDO, SDLK_u, show_undo},
        {"clear", C_("plans", "Clear"), _("Undo every plan"), "", ICON_SWEEP, SDLK_DELETE,
         show_clear},
    };
    const TableLayout *layout = &general->layout;
    Rect rest = rect_inset(layout->orders, GRID), row = {0};
    ui_panel(general->ui, layout->orders);
    show_end_turn(general, cut_right(&rest, roundf(rest.w / 4), layout->cell_gap + 2));
    const float width = (rest.w + layout->cell_gap) / ORDER_COLUMNS - layout->cell_gap;
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        const OrderButton *button = &buttons[i];
        if (i % ORDER_COLUMNS == 0)
            row = cut_top(&rest, layout->cell, layout->cell_gap);
        const Rect rect = cut_left(&row, width, layout->cell_gap);
        Cell cell = {.title = button->title,
                     .text = phrase("%s", button->text),
                     .label = button->label,
                     .icon = button->icon,
                     .key = button->key,
                     .color = COLOR_TEXT};
        button->show(general, rect, &cell);
        if (!cell.chosen && cell.refusal == NULL)
            beckon(general, rect, button->name);
    }
}
