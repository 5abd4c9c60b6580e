/* The books of spells, units and towers, from which the bar is filled by dragging. */
#include "client/games/arena/cell.h"

static void put_in_place(Hud *hud, Ref item, uint32_t place)
{
    if (hud->bar != BOOK_SPELLS) {
        habits_put(&hud->habits, hud->rules, item, place);
        return;
    }
    const Refusal refusal = arena_memorise_refusal(hud->rules, hud->now.mage, item, place);
    Command command = arena_command(ARENA_MEMORISE, hud->now.mage->entity);
    command.item = item;
    command.slot = (uint8_t)place;
    if (refusal != REFUSAL_NONE)
        hud_refuse(hud, PLACE_NONE, refusal);
    else if (hud->now.mage->bar[place] != item)
        hud_send(hud, &command);
}

static void carry(Hud *hud)
{
    Ui *ui = hud->ui;
    for (uint32_t place = 0; place < BAR_SIZE; place++) {
        const Rect rect = bar_cell_rect(hud, 0, place);
        const bool is_over = rect_holds(rect_inset(rect, -hud->layout.cell_gap / 2), ui->pointer);
        draw_outline(&ui->canvas, rect, CORNER, 2, color_faded(COLOR_ACCENT, is_over ? 1 : 0.35F));
        if (is_over && ui->input->released == POINTER_LEFT)
            put_in_place(hud, hud->carried, place);
    }
    const Cell cell = cell_of_item(hud, hud->bar, hud->carried);
    /* A finger would hide it. */
    const Spot at = {ui->pointer.x, ui->pointer.y - (hud_has_finger(hud) ? hud->layout.cell : 0)};
    const Rect rect = rect_around(at, hud->layout.cell, hud->layout.cell);
    if (ui->dragged) {
        draw_glow(&ui->canvas, rect, 6, COLOR_SHADE);
        draw_box(&ui->canvas, rect, CORNER, COLOR_RAISED);
        draw_cell_face(&ui->canvas, rect, &cell);
    }
    if (ui->input->down != POINTER_LEFT)
        hud->carried = REF_NONE;
}

static void show_pages(Hud *hud, Rect window, const BookPages *pages, float height)
{
    Ui *ui = hud->ui;
    const float scroll = hud->scroll, pitch = hud->layout.cell + hud->layout.cell_gap;
    Rect content = ui_scroll_begin(ui, window, height, &hud->scroll);
    if (hud->carried != REF_NONE) {
        hud->scroll = scroll;
        content.y = window.y - scroll;
    }
    for (uint32_t i = 0; i < pages->count; i++) {
        const uint32_t row = i / BAR_CELLS, column = i % BAR_CELLS;
        const Rect rect = {content.x + (float)column * pitch, content.y + (float)row * pitch,
                           hud->layout.cell, hud->layout.cell};
        const Cell cell = cell_of_item(hud, hud->bar, pages->items[i]);
        ui_cell(ui, rect, &cell);
        if (ui->input->pressed == POINTER_LEFT && ui_touch(ui, rect).held)
            hud->carried = pages->items[i];
    }
    ui_scroll_end(ui);
    if (pages->count == 0)
        draw_text(&ui->canvas, window, PEN(14, COLOR_FAINT, .align = ALIGN_CENTRE),
                  _("Nothing yet. Learn some in Skills."));
}

/* A drag carries a page, so one finger needs another way to scroll. */
static void show_page_turners(Hud *hud, Rect *foot, float step)
{
    if (ui_button(hud->ui, cut_left(foot, 36, 4),
                  &(Button){.icon = ICON_UP, .tip.title = _("Scroll up")}))
        hud->scroll -= step;
    if (ui_button(hud->ui, cut_right(foot, 36, 4),
                  &(Button){.icon = ICON_DOWN, .tip.title = _("Scroll down")}))
        hud->scroll += step;
}

void show_book(Hud *hud)
{
    static const Choice books[] = {
        {N_("Spells"), BOOK_SPELLS}, {N_("Units"), BOOK_UNITS}, {N_("Towers"), BOOK_TOWERS}, {0}};
    Ui *ui = hud->ui;
    const HudLayout *layout = &hud->layout;
    const BookPages pages = book_pages(hud->rules, hud->now.mage, hud->bar);
    const uint32_t rows = SDL_max(1, (pages.count + BAR_CELLS - 1) / BAR_CELLS);
    const float height = (float)rows * (layout->cell + layout->cell_gap) - layout->cell_gap;
    /* Its columns line up with the bar's. */
    Rect rest = rect_inset(open_sheet(hud, layout->bars.w - 24, height + 84), -4);
    Rect tabs = cut_top(&rest, 40, GRID);
    const Phrase help = hud->bar != BOOK_SPELLS
                            ? phrase("%s", _("Drag one onto the bar below."))
                            : phrase(_("Drag one to the bar. It is ready in %s s."),
                                     describe_seconds(arena_battle(hud->rules)->memorise_ms).text);
    Rect foot = cut_bottom(&rest, 36, GRID);
    if (height > rest.h + 1)
        show_page_turners(hud, &foot, rest.h - layout->cell);
    draw_text(&ui->canvas, foot, PEN(12, COLOR_MUTED, .align = ALIGN_CENTRE), help.text);
    show_pages(hud, rest, &pages, height);
    if (ui_close_button(ui, cut_right(&tabs, 40, GRID), SDLK_ESCAPE))
        hud_toggle_sheet(hud, SHEET_BOOK);
    uint16_t book = (uint16_t)hud->bar;
    if (ui_choice(ui, tabs, books, &book))
        hud->bar = (Book)book;
    if (hud->carried != REF_NONE)
        carry(hud);
}
