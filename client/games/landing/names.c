/* The names of objectives and landmarks, over the field. */
#include "client/games/landing/hq.h"
#include "client/ui/badges.h"

#define GOAL_HEIGHT 24.0F
#define FLAG_TILES 7.0F
#define LANDMARK_TILES 3.0F

/* What a name must keep clear of. */
typedef struct Taken {
    Rect rects[PENNANTS_MAX + GOALS_MAX + LANDMARKS_MAX];
    uint32_t count;
} Taken;

static void draw_goal(Hq *hq, uint32_t index, Taken *taken)
{
    Canvas *canvas = &hq->ui->canvas;
    const Goal *goal = &hq->theatre->goals[index];
    const GoalRow *row = hq_goal(hq, index);
    const Spot foot = hq_spot_of(hq, hq_ground_of(site_place(goal->at)), FLAG_TILES);
    if (!hq_shows(hq, foot))
        return;
    const Pen pen =
        PEN(13, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE, .is_on_scene = true);
    const float width = text_width(canvas, pen, _(goal->name)) + 40;
    const Rect wanted = {foot.x - width / 2, foot.y - GOAL_HEIGHT, width, GOAL_HEIGHT};
    const Rect rect =
        rect_lifted_clear(rect_kept_in(wanted, canvas->screen), taken->rects, taken->count);
    if (!hq_is_clear(hq, rect))
        return;
    taken->rects[taken->count++] = rect;
    draw_box(canvas, rect, GOAL_HEIGHT / 2, color_faded(COLOR_PANEL, 0.85F));
    if (row->taking > 0)
        draw_meter(canvas, (Rect){rect.x + GRID, rect.y + rect.h - 5, rect.w - 2 * GRID, 5},
                   (float)row->taking / 100, team_ink((Team)(1 - row->holder)));
    draw_labelled_icon(canvas, rect, pen, ICON_FLAG, team_ink(row->holder), _(goal->name));
}

static void draw_landmark(Hq *hq, const Landmark *landmark, Taken *taken)
{
    Canvas *canvas = &hq->ui->canvas;
    const Spot at = hq_spot_of(hq, hq_ground_of(site_place(landmark->at)), LANDMARK_TILES);
    if (landmark->name[0] == '\0' || !hq_shows(hq, at))
        return;
    const Pen pen = PEN(12, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE, .outlined = true,
                        .is_on_scene = true);
    const float width = text_width(canvas, pen, _(landmark->name)) + GRID;
    const Rect rect = rect_kept_in(rect_around(at, width, 18), canvas->screen);
    if (!hq_is_clear(hq, rect))
        return;
    for (uint32_t i = 0; i < taken->count; i++)
        if (rects_overlap(rect, taken->rects[i]))
            return;
    taken->rects[taken->count++] = rect;
    draw_text(canvas, rect, pen, _(landmark->name));
}

void hq_show_names(Hq *hq)
{
    Taken taken = {.count = hq->pennant_count};
    for (uint32_t i = 0; i < hq->pennant_count; i++)
        taken.rects[i] = hq->pennants[i].rect;
    for (uint32_t i = 0; i < hq->theatre->goals_count; i++)
        draw_goal(hq, i, &taken);
    for (uint32_t i = 0; i < hq->theatre->landmarks_count; i++)
        draw_landmark(hq, &hq->theatre->landmarks[i], &taken);
}
