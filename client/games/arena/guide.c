/* A scenario's guidance: its goal, its speech, and the way to its marked tile. */
#include "client/games/arena/hud.h"

#define PADDING 10.0F

static void look_at_mark(Hud *hud)
{
    if (hud->mission.mark != PLACE_NONE)
        hud_look_at(hud, hud_ground_of(hud, hud->mission.mark));
}

static bool is_speaking(const Hud *hud)
{
    return hud->mission.speech[0] != '\0' && hud->mission.speech_number != hud->speech_dismissed;
}

void show_goal(Hud *hud)
{
    Ui *ui = hud->ui;
    const Mission *mission = &hud->mission;
    if (mission->goal[0] == '\0')
        return;
    const Pen pen = PEN(ui_is_narrow(ui) ? 13 : 15, COLOR_ACCENT, .face = FACE_BOLD);
    const float height =
        paragraph_height(&ui->canvas, hud->layout.guide.w - 76, pen, mission->goal) + 2 * PADDING;
    Rect rest = cut_top(&hud->layout.guide, height, 4);
    cut_top(&hud->layout.sheet, height, 4);
    ui_panel(ui, rest);

    const Button again = {.icon = ICON_SPEECH, .look = LOOK_QUIET, .tip.title = "Read it again"};
    const Rect corner = rect_around(rect_centre(cut_right(&rest, 38, 0)), 32, 32);
    if (mission->speech[0] != '\0' && !is_speaking(hud) && ui_button(ui, corner, &again))
        hud->speech_dismissed = -1;
    const bool is_marked = mission->mark != PLACE_NONE;
    if (is_marked)
        ui_tip(ui, rest, &(Tip){.title = "Goal", .text = "Click to look at the marked tile."});
    if (ui_touch(ui, rest).clicked)
        look_at_mark(hud);
    draw_icon(&ui->canvas, rect_centre(cut_left(&rest, 38, 0)), 20,
              is_marked ? ICON_MARKER : ICON_FLAG, COLOR_ACCENT);
    draw_paragraph(&ui->canvas, rect_moved(rest, 0, PADDING), pen, mission->goal);
}

void show_speech(Hud *hud)
{
    Ui *ui = hud->ui;
    if (!is_speaking(hud))
        return;
    const Pen pen = PEN(ui_is_narrow(ui) ? 13 : 15, COLOR_TEXT);
    const float width = hud->layout.guide.w - 2 * PADDING;
    const float height = paragraph_height(&ui->canvas, width, pen, hud->mission.speech);
    const Rect panel = cut_top(&hud->layout.guide, height + 24 + 2 * PADDING, 4);
    ui_panel(ui, panel);
    draw_outline(&ui->canvas, panel, PANEL_CORNER, 1, color_faded(COLOR_ACCENT, 0.6F));

    Rect rest = rect_inset(panel, PADDING), head = cut_top(&rest, 20, 4);
    if (ui_close_button(ui, rect_around(rect_centre(cut_right(&head, 20, GRID)), 32, 32), 0))
        hud->speech_dismissed = hud->mission.speech_number;
    draw_labelled_icon(&ui->canvas, head, PEN(12, COLOR_MUTED, .face = FACE_BOLD), ICON_SPEECH,
                       COLOR_ACCENT, hud->mission.scenario->name);
    draw_paragraph(&ui->canvas, rest, pen, hud->mission.speech);
}

static Icon arrow_towards(float x, float y)
{
    static const Icon arrows[] = {ICON_LEFT,  ICON_UP_LEFT,    ICON_UP,   ICON_UP_RIGHT,
                                  ICON_RIGHT, ICON_DOWN_RIGHT, ICON_DOWN, ICON_DOWN_LEFT};
    const float eighths = (atan2f(y, x) + (float)M_PI) / ((float)M_PI / 4);
    return arrows[(size_t)lroundf(eighths) % COUNT_OF(arrows)];
}

Rect show_way_to(Hud *hud, Place tile, Look look, const char *title)
{
    Ui *ui = hud->ui;
    const Vec2 ground = hud_ground_of(hud, tile);
    if (rect_holds(hud->layout.middle, hud_spot_of(hud, ground, 0)))
        return (Rect){0};
    /* The way is taken on the ground, because what lies behind the camera has no true pixel. */
    const Rect bounds = rect_inset(hud->layout.edges, 24);
    const Spot centre = rect_centre(bounds);
    const Vec2 here = arena_scene_ground_at(hud->scene, hud_pixel_of(hud, centre));
    const float x = ground.x - here.x, y = ground.y - here.y;
    const float reach = fmaxf(0.001F, fmaxf(fabsf(x) / bounds.w, fabsf(y) / bounds.h) * 2);
    Rect rect = rect_around((Spot){centre.x + x / reach, centre.y + y / reach}, 40, 40);
    if (rect.x < hud->layout.guide.x + hud->layout.guide.w)
        rect.y = fmaxf(rect.y, hud->layout.guide.y + 4);
    if (rect.x + rect.w > hud->layout.minimap.x && ui_is_narrow(ui))
        rect.y = fmaxf(rect.y, hud->layout.clear.y + 4);
    if (rect.x + rect.w > hud->layout.rail.x)
        rect.y = fmaxf(rect.y, hud->layout.rail.y + 4);
    rect = rect_kept_in(rect, hud->layout.edges);

    ui_panel(ui, rect);
    const Button arrow = {.icon = arrow_towards(x, y), .look = look, .tip.title = title};
    if (ui_button(ui, rect, &arrow))
        hud_look_at(hud, ground);
    return rect;
}

void show_way_to_mark(Hud *hud)
{
    if (hud->mission.mark == PLACE_NONE)
        return;
    const Rect arrow = show_way_to(hud, hud->mission.mark, LOOK_PRIMARY, "Look at the goal");
    if (arrow.w > 0)
        ui_beckon(hud->ui, arrow);
}
