/* Where the parts of Planet's screen lie. The middle stays clear for the crosshair. */
#include "client/games/planet/visor.h"
#include "client/hud/top_bar.h"

#define GUIDE_WIDTH 330.0F
#define ONE_ROW_WIDTH 1200.0F
#define PROMPT_WIDTH 360.0F
#define CORNER_WIDTH 176.0F

static void lay_out_dials(VisorLayout *layout, Rect row)
{
    layout->life = cut_left(&row, row.h, 4);
    layout->stamina = cut_left(&row, row.h, GRID);
    layout->upgrades = row;
}

/* Cuts what lies across the middle from `rest`, and what lies at the left from `left`. */
static void lay_out_bottom(Visor *v, Rect *rest, Rect *left)
{
    VisorLayout *layout = &v->layout;
    const bool is_small = rest->w < 600, is_one_row = rest->w >= ONE_ROW_WIDTH;
    const float wares = !v->shop.is_open ? PROMPT_HEIGHT : is_small ? 124 : is_one_row ? 122 : 136;
    Rect row = cut_bottom(rest, v->is_watching ? v->frame.deck_height : wares, 4);
    if (is_one_row) {
        lay_out_dials(layout, (Rect){left->x, cut_bottom(left, 84, 4).y, CORNER_WIDTH, 84});
        layout->upgrades = (Rect){left->x, cut_bottom(left, 52, 4).y, CORNER_WIDTH, 52};
        layout->keys = (Rect){row.x + row.w - CORNER_WIDTH, row.y, CORNER_WIDTH, row.h};
        row = rect_around(rect_centre(row), fminf(row.w - 2 * (CORNER_WIDTH + GRID), 900), row.h);
    } else {
        lay_out_dials(layout, cut_bottom(rest, is_small ? 66 : 72, 4));
        Rect beside = layout->upgrades;
        layout->upgrades = cut_left(&beside, fminf(beside.w, CORNER_WIDTH), GRID);
        if (beside.w >= PROMPT_WIDTH + GRID + CORNER_WIDTH)
            layout->keys = cut_right(&beside, CORNER_WIDTH, GRID);
        if (!is_small)
            layout->prompt = cut_bottom(&beside, PROMPT_HEIGHT, 0);
        *left = *rest;
    }
    if (v->is_watching)
        v->report.deck = rect_around(rect_centre(row), fminf(row.w, 560), row.h);
    else
        layout->wares = row;
}

void visor_lay_out(Visor *v)
{
    const Rect screen = v->ui->canvas.screen;
    const Rect whole = rect_inset(screen, ui_is_narrow(v->ui) ? 4 : GRID);
    const Spot centre = rect_centre(screen);
    const bool is_small = whole.w < 600;
    VisorLayout *layout = &v->layout;
    Rect rest = whole;
    *layout = (VisorLayout){.top_bar = cut_top_bar(&rest, &v->frame, &v->report.banner)};
    Rect sides = rest;
    lay_out_bottom(v, &rest, &sides);
    layout->middle = rest;

    /* The corners are free only beside the top bar. */
    const bool has_corners = layout->top_bar.x - whole.x >= GUIDE_WIDTH + GRID;
    if (has_corners)
        cut_top(&sides, whole.y - sides.y, 0);
    const float side = is_small ? 112 : CORNER_WIDTH;
    Rect column = cut_right(&sides, side, 4);
    layout->compass = cut_top(&column, side, 4);
    for (int32_t team = 0; team < PLANET_TEAMS; team++)
        layout->teams[team] = cut_top(&column, is_small ? 22 : 26, 2);
    layout->guide = cut_left(&sides, fminf(sides.w, GUIDE_WIDTH), 0);

    const float width = fminf(whole.w, has_corners ? layout->top_bar.w : 360);
    Rect below = {centre.x - width / 2, centre.y + (is_small ? 24 : 44), width, 0};
    below.h = rest.y + rest.h - below.y;
    if (layout->guide.x + layout->guide.w > below.x)
        layout->guide.h = centre.y - 40 - layout->guide.y;
    layout->verdict = cut_top(&below, v->shop.is_open ? 48 : 24, 4);
    if (has_corners)
        layout->notices = (Rect){below.x, rest.y, width, fminf(150, centre.y - 90 - rest.y)};
    if (layout->prompt.h == 0)
        layout->prompt = cut_bottom(&below, PROMPT_HEIGHT, 0);
    if (v->is_watching) {
        const float rows = 12 + ROSTER_ROW_HEIGHT * (float)v->setup->seats_count;
        Rect strip = cut_top(
            &layout->guide,
            fminf(rows, layout->guide.h - (v->frame.has_chat ? layout->guide.h / 3 : 0)), 4);
        v->report.roster = cut_left(&strip, fminf(strip.w, 204), 0);
    }
}
