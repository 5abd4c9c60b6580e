/* Where the parts of Arena's screen lie. */
#include "client/games/arena/hud.h"
#include "client/hud/top_bar.h"

#define CARD_WIDTH 272.0F

static bool has_offers(const Hud *hud)
{
    const EntityRow *tower = hud_selected_tower(hud);
    return tower != NULL && !hud->is_watching && hud->selection.count == 1 &&
           hud->sheet == SHEET_NONE && hud->bar == BOOK_SPELLS && hud->aiming.kind == AIMING_NONE &&
           unit_variant(hud->rules, tower->unit, tower->grade).offers[0] != REF_NONE;
}

/* A watcher has the followed seat's panel in place of the bars, and the deck under it. */
static void lay_out_bottom(const Hud *hud, HudLayout *layout, Rect bottom)
{
    const float width = BAR_CELLS * (layout->cell + layout->cell_gap) - layout->cell_gap + 2 * GRID;
    layout->bars = rect_around(rect_centre(bottom), width, bottom.h);
    if (!hud->is_watching)
        return;
    const float room = bottom.w - (ui_is_narrow(hud->ui) ? 0 : 2 * (CARD_WIDTH + GRID));
    layout->bars = rect_around(rect_centre(bottom), fminf(room, 520), bottom.h);
    layout->deck = cut_bottom(&layout->bars, hud->frame.deck_height, 4);
}

static void lay_out_narrow(const Hud *hud, HudLayout *layout, Rect rest)
{
    layout->minimap = (Rect){rest.x + rest.w - 104, rest.y, 104, 92};
    cut_top(&layout->rail, layout->minimap.h, 4);
    cut_top(&layout->clear, layout->minimap.h, 4);
    layout->guide = (Rect){rest.x, rest.y, fminf(rest.w - 108, 360), rest.h};
    layout->note = layout->card = layout->guide;
    layout->roster = (Rect){rest.x, rest.y, fminf(layout->guide.w, 244), layout->minimap.h};
    if (hud->is_watching)
        cut_top(&layout->card, layout->roster.h, 4);
    /* Passing lines leave the rail free, and the lowest notice. */
    Rect low = hud->frame.is_chatting ? layout->middle : layout->clear;
    cut_bottom(&low, hud->frame.is_chatting || hud->is_watching ? 0 : 40, 0);
    layout->chat = cut_bottom(&low, fminf(low.h, hud->frame.is_chatting ? 260 : 120), 0);
    layout->chat.w = fminf(layout->chat.w, 420);
}

static void lay_out_wide(HudLayout *layout, Rect whole, Rect rest, Rect bottom)
{
    layout->minimap = (Rect){whole.x, bottom.y, 188, bottom.h};
    layout->rail.y = whole.y;
    layout->guide = (Rect){rest.x, rest.y, 340, rest.h};
    layout->note = rect_around(rect_centre(rest), fminf(640, rest.w - 416), rest.h);
    layout->card = (Rect){whole.x + whole.w - CARD_WIDTH, whole.y, CARD_WIDTH, whole.h};
    Rect side = {whole.x, whole.y, fminf(400, layout->bars.x - 2 * GRID), bottom.y - 2 * GRID};
    layout->chat = cut_bottom(&side, 250, GRID);
    layout->roster = cut_left(&side, 204, 0);
}

HudLayout layout_for(const Hud *hud)
{
    const bool is_narrow = ui_is_narrow(hud->ui);
    HudLayout layout = {.cell = is_narrow ? 44 : 52, .cell_gap = is_narrow ? 4 : 6};
    const Rect whole = rect_inset(hud->ui->canvas.screen, is_narrow ? 4 : GRID);
    Rect rest = whole;

    layout.top_bar = cut_top_bar(&rest, &hud->frame, &layout.banner);
    const float height =
        hud->is_watching ? layout.cell + 40 + hud->frame.deck_height : 2 * layout.cell + 68;
    const Rect bottom = cut_bottom(&rest, height, GRID);
    lay_out_bottom(hud, &layout, bottom);
    layout.middle = layout.sheet = rest;
    layout.sheet_top = bottom.y;
    if (has_offers(hud)) {
        const EntityRow *tower = hud_selected_tower(hud);
        const Variant variant = unit_variant(hud->rules, tower->unit, tower->grade);
        const Rect row = cut_bottom(&rest, offers_height(hud, &variant, layout.bars.w), 4);
        layout.offers = (Rect){layout.bars.x, row.y + 4, layout.bars.w, row.h};
    }
    layout.edges = layout.clear = rest;
    layout.rail = cut_right(&layout.clear, layout.cell + 8, 4);
    if (is_narrow)
        lay_out_narrow(hud, &layout, rest);
    else
        lay_out_wide(&layout, whole, rest, bottom);
    return layout;
}
