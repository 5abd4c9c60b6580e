/* Where the parts of Cannae's screen lie. The armies stand wide, so the panels keep low. */
#include "client/games/cannae/general.h"
#include "client/hud/top_bar.h"

#define ORDERS_WIDTH 410.0F
#define BAR_HEIGHT 136.0F
#define COMPACT_HEIGHT 98.0F
#define ARMIES_WIDTH 260.0F
#define GUIDE_WIDTH 340.0F

static void cut_tools(General *general, Rect *rest, float width, float gap)
{
    Rect strip = cut_right(rest, width, gap);
    const float buttons = (float)(TOOL_COUNT - general->is_watching);
    general->layout.tools = cut_top(&strip, buttons * (width - 8) + 8, 0);
}

/* A watcher has the deck in place of the orders. */
static void place_orders(General *general, Rect rect)
{
    if (general->is_watching)
        general->report.deck = cut_bottom(&rect, general->frame.deck_height, 0);
    else
        general->layout.orders = rect;
}

static void lay_out_narrow(General *general, Rect rest)
{
    TableLayout *layout = &general->layout;
    const float height = general->is_watching ? general->frame.deck_height
                                              : 2 * layout->cell + layout->cell_gap + 2 * GRID;
    Rect bottom = cut_bottom(&rest, height, 4);
    layout->is_compact = true;
    if (bottom.w >= 2 * 360 && !general->is_watching) {
        place_orders(general, cut_right(&bottom, 370, 4));
        layout->sheet = cut_right(&bottom, fminf(bottom.w, 480), 0);
    } else {
        bottom = rect_around(rect_centre(bottom), fminf(bottom.w, 520), bottom.h);
        place_orders(general, bottom);
        if (!general->frame.is_chatting)
            layout->sheet =
                (Rect){bottom.x, cut_bottom(&rest, COMPACT_HEIGHT, 4).y, bottom.w, COMPACT_HEIGHT};
    }
    layout->forecast = layout->sheet;
    layout->armies = (Rect){layout->top_bar.x, cut_top(&rest, 42, 4).y, layout->top_bar.w, 42};
    cut_tools(general, &rest, 38, 4);
    layout->middle = rest;
    layout->guide = cut_left(&rest, fminf(rest.w, 400), 0);
}

static void lay_out_wide(General *general, Rect whole, Rect rest)
{
    TableLayout *layout = &general->layout;
    Rect bottom = cut_bottom(&rest, BAR_HEIGHT, GRID);
    place_orders(general, cut_right(&bottom, ORDERS_WIDTH + (general->is_watching ? 30 : 0), GRID));
    layout->is_compact = bottom.w < 800;
    if (layout->is_compact) {
        layout->sheet = layout->forecast = cut_left(&bottom, fminf(bottom.w, 560), 0);
    } else {
        layout->sheet = cut_left(&bottom, fminf(bottom.w - 380, 560), GRID);
        layout->forecast = cut_right(&bottom, fminf(bottom.w, 460), 0);
    }

    /* The corners are free only beside the top bar. */
    const float beside = layout->top_bar.x - whole.x - GRID;
    const Rect tall =
        rect_between((Spot){whole.x, whole.y}, (Spot){rest.x + rest.w, rest.y + rest.h});
    Rect left = beside >= GUIDE_WIDTH ? tall : rest, right = beside >= ARMIES_WIDTH ? tall : rest;
    layout->guide = cut_left(&left, GUIDE_WIDTH, 0);
    Rect corner = cut_top(&right, 80, GRID);
    layout->armies = cut_right(&corner, ARMIES_WIDTH, 0);
    cut_tools(general, &right, 42, 0);
    cut_right(&rest, layout->tools.w, GRID);
    layout->middle = rest;
}

void general_lay_out(General *general)
{
    const bool is_narrow = ui_is_narrow(general->ui);
    const Rect whole = rect_inset(general->ui->canvas.screen, is_narrow ? 4 : GRID);
    TableLayout *layout = &general->layout;
    Rect rest = whole;
    *layout = (TableLayout){.cell = is_narrow ? 44 : 57, .cell_gap = is_narrow ? 4 : 6};
    layout->top_bar = cut_top_bar(&rest, &general->frame, &general->report.banner);
    if (is_narrow)
        lay_out_narrow(general, rest);
    else
        lay_out_wide(general, whole, rest);
    if (general->is_watching) {
        Rect strip = cut_top(&layout->guide, 12 + ROSTER_ROW_HEIGHT * CANNAE_TEAMS, 4);
        general->report.roster = cut_left(&strip, 204, 0);
    }
}
