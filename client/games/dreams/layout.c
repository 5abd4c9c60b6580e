/* Where the parts of Dreams' screen lie. The middle stays clear for the crosshair. */
#include "client/games/dreams/reverie.h"
#include "client/hud/top_bar.h"

#define GUIDE_WIDTH 330.0F
#define ONE_ROW_WIDTH 850.0F

typedef struct Sizes {
    float ring, hand, slot, gap;
} Sizes;

/* Outwards from the middle of the row, on both sides. Returns how far it has come. */
static float place_pair(Rect row, float from, float size, Rect *left, Rect *right)
{
    const float middle = rect_centre(row).x, y = row.y + row.h - size;
    *left = (Rect){middle - from - size, y, size, size};
    *right = (Rect){middle + from, y, size, size};
    return from + size;
}

static void place_slots(ReverieLayout *layout, Rect row, float from, Sizes sizes)
{
    for (int32_t i = 0; i < QUICK_SLOTS; i++)
        from = sizes.gap + place_pair(row, from, sizes.slot, &layout->slots[QUICK_SLOTS - 1 - i],
                                      &layout->slots[QUICK_SLOTS + i]);
}

static void lay_out_dials(Reverie *r, Rect *rest)
{
    ReverieLayout *layout = &r->layout;
    const bool is_stacked = rest->w < ONE_ROW_WIDTH;
    const Sizes sizes = is_stacked ? (Sizes){76, 52, fminf(44, floorf(rest->w / 10 - 3)), 2}
                                   : (Sizes){96, 64, 46, 4};
    const Rect strip = cut_bottom(rest, 6, 6);
    if (is_stacked && !r->is_watching)
        place_slots(layout, cut_bottom(rest, sizes.slot, 4), 6, sizes);
    const Rect row = cut_bottom(rest, sizes.ring, 4);
    const float rings = place_pair(row, 4, sizes.ring, &layout->rings[0], &layout->rings[1]);
    const float hands = place_pair(row, rings + GRID, sizes.hand, &layout->hands[HAND_LEFT],
                                   &layout->hands[HAND_RIGHT]);
    if (!is_stacked && !r->is_watching)
        place_slots(layout, row, hands + GRID, sizes);
    const Rect first = r->is_watching ? layout->hands[HAND_LEFT] : layout->slots[0];
    layout->experience = rect_around(rect_centre(strip), 2 * (rect_centre(row).x - first.x), 6);
    layout->effects = cut_bottom(rest, 24, 0);
}

void reverie_lay_out(Reverie *r)
{
    const bool is_narrow = ui_is_narrow(r->ui);
    const Rect whole = rect_inset(r->ui->canvas.screen, is_narrow ? 4 : GRID);
    ReverieLayout *layout = &r->layout;
    Rect rest = whole;
    *layout = (ReverieLayout){.top_bar = cut_top_bar(&rest, &r->frame, &r->report.banner)};
    if (r->is_watching && rest.w >= 1200) {
        Rect column = rest;
        column = cut_right(&column, fminf(rest.w / 2 - 200, 560), 0);
        r->report.deck = cut_bottom(&column, r->frame.deck_height, 0);
    } else if (r->is_watching) {
        const Rect row = cut_bottom(&rest, r->frame.deck_height, GRID);
        r->report.deck = rect_around(rect_centre(row), fminf(row.w, 560), row.h);
    }
    lay_out_dials(r, &rest);
    if (reverie_tyrant(r) != NULL)
        layout->tyrant = (Rect){layout->top_bar.x, cut_top(&rest, 46, 4).y, layout->top_bar.w, 46};
    layout->middle = rest;

    /* The corners are free only beside the top bar. */
    const float top = layout->top_bar.x - whole.x >= GUIDE_WIDTH + GRID ? whole.y : rest.y;
    Rect sides = {whole.x, top, whole.w, rest.y + rest.h - top};
    const float map = whole.w < 600 ? 112 : 200;
    if (reverie_in_town(r)) {
        Rect column = cut_right(&sides, map, 4);
        layout->minimap = cut_top(&column, map, 0);
    }
    layout->guide = cut_left(&sides, fminf(sides.w, whole.w < 600 ? sides.w : GUIDE_WIDTH), 0);
    if (whole.w >= ONE_ROW_WIDTH && !r->is_watching) {
        const float width = reverie_has_pad(r) ? 168 : 112, x = whole.x + whole.w - width;
        const Rect slot = layout->slots[HERO_SLOTS - 1];
        const float bottom = x > slot.x + slot.w + GRID ? whole.y + whole.h : rest.y + rest.h;
        layout->keys = (Rect){x, bottom - 78, width, 78};
    }
    if (r->is_watching) {
        const float rows = (float)r->vision->briefing->setup->seats_count;
        Rect strip = cut_top(&layout->guide, 12 + ROSTER_ROW_HEIGHT * rows, 4);
        r->report.roster = cut_left(&strip, 204, 0);
    }
}
