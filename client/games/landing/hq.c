/* What the parts of Landing's screen have in common: places, sides and refusals. */
#include "client/games/landing/hq.h"

Vec2 hq_ground_of(Place place)
{
    return (Vec2){(float)grid_x(place) + 0.5F, (float)grid_y(place) + 0.5F};
}

Place hq_place_at(const Hq *hq, Vec2 ground)
{
    return grid_clamp(hq->briefing->setup->board, (int32_t)clamped(ground.x, 0, GRID_SIDE_MAX),
                      (int32_t)clamped(ground.y, 0, GRID_SIDE_MAX));
}

Vec2 hq_ground_at(const Hq *hq, Spot spot)
{
    const float scale = hq->ui->canvas.scale;
    return landing_scene_ground_at(hq->scene, (Vec2){spot.x * scale, spot.y * scale});
}

Spot hq_spot_of(const Hq *hq, Vec2 ground, float height)
{
    const Vec2 pixel = landing_scene_pixel_of(hq->scene, ground, height);
    return (Spot){pixel.x / hq->ui->canvas.scale, pixel.y / hq->ui->canvas.scale};
}

bool hq_shows(const Hq *hq, Spot spot)
{
    return rect_holds(hq->ui->canvas.screen, spot) && !ui_covers(hq->ui, spot);
}

bool hq_is_clear(const Hq *hq, Rect rect)
{
    const Covers *covers = &hq->ui->last_covers;
    for (uint32_t i = 0; i < covers->count; i++)
        if (rects_overlap(rect, covers->rects[i]))
            return false;
    return true;
}

Team hq_team_of(const Hq *hq, Seat seat)
{
    return hq->briefing->setup->seats[seat].team;
}

const ScenarioSeat *hq_side(const Hq *hq, Team team)
{
    const ScenarioSeat *side = hq->scenario->seats;
    while (side->team != team && side + 1 < hq->scenario->seats + hq->scenario->seats_count)
        side++;
    return side;
}

Place hq_mark(const Hq *hq)
{
    return hq->guidance.mark.x >= 0 ? site_place(hq->guidance.mark) : PLACE_NONE;
}

const GoalRow *hq_goal(const Hq *hq, uint32_t goal)
{
    return (const GoalRow *)view_rows(hq->view, VIEW_GOALS) + goal;
}

bool hq_is_out(const Hq *hq)
{
    const SeatRow *seats = view_rows(hq->view, VIEW_SEATS);
    return seats[hq->seat].out;
}

bool hq_commands(const Hq *hq, int32_t squad)
{
    const SquadRow *row = squad_row(hq->view, squad);
    return !hq->is_watching && row != NULL && row->seat == hq->seat;
}

bool hq_is_reinforcement(const Hq *hq, Ref kind)
{
    for (uint16_t i = 0; i < hq->scenario->triggers_count; i++)
        if (hq->scenario->triggers[i].land == kind)
            return true;
    return false;
}

void hq_refuse(Hq *hq, Place place, const char *why)
{
    remarks_answer(&hq->remarks, place, COLOR_BAD, why);
    if (place != PLACE_NONE)
        landing_scene_signal(hq->scene, hq_ground_of(place), SIGNAL_REFUSED);
}

void hq_draw_dots(Canvas *canvas, Spot from, Spot to, float pitch, float size, Color color)
{
    enum { DOTS_MAX = 200 };
    const float length = hypotf(to.x - from.x, to.y - from.y);
    const int32_t dots = (int32_t)clamped(length / pitch, 1, DOTS_MAX);
    for (int32_t i = 0; i < dots; i++) {
        const float share = (float)i / (float)dots;
        const Spot at = {from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
        draw_box(canvas, rect_around(at, size, size), 0, color);
    }
}
