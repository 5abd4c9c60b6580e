/* A scenario's guidance: its goal. And the ways to what is off the screen. */
#include "client/games/arena/hud.h"
#include "client/hud/pointers.h"

void show_goal(Hud *hud)
{
    const float top = hud->layout.guide.y;
    if (ui_goal(hud->ui, &hud->layout.guide, &hud->mission.told, &hud->speech_dismissed))
        hud_look_at(hud, hud_ground_of(hud, hud->mission.mark));
    cut_top(&hud->layout.sheet, hud->layout.guide.y - top, 0);
}

/* Taken on the ground, because what lies behind the camera has no true pixel. */
static Spot direction_to(const Hud *hud, Vec2 ground)
{
    const Vec2 here =
        arena_scene_ground_at(hud->scene, hud_pixel_of(hud, rect_centre(hud->layout.edges)));
    return (Spot){ground.x - here.x, ground.y - here.y};
}

/* False if the tile needs no button, or there is no room for one. */
static bool find_way(const Hud *hud, Place tile, Rect *rect)
{
    const Vec2 ground = hud_ground_of(hud, tile);
    const Spot spot = hud_spot_of(hud, ground, 0);
    *rect = way_rect(hud->layout.edges, direction_to(hud, ground));
    if (!way_step_clear(hud->ui, hud->layout.edges, (Rect){0}, rect))
        return false;
    /* The button is a panel itself, so a tile under it would keep it there. */
    return !hud_shows(hud, tile) && !rect_holds(*rect, spot);
}

void show_way_to(Hud *hud, Place tile, const Ping *ping)
{
    const Vec2 ground = hud_ground_of(hud, tile);
    Rect rect;
    if (find_way(hud, tile, &rect) &&
        ui_way(hud->ui, rect, direction_to(hud, ground), ping, hud->briefing.setup, 0))
        hud_look_at(hud, ground);
}

void show_way_to_alarm(Hud *hud)
{
    Ui *ui = hud->ui;
    Rect rect;
    if (hud->vigil.alarm_seconds_left <= 0 || !find_way(hud, hud->vigil.alarm, &rect))
        return;
    ui_panel(ui, rect);
    if (ui_button(ui, rect, &(Button){.icon = ICON_SWORD, .tip.title = _("Look at the attack")}))
        hud_look_at(hud, hud_ground_of(hud, hud->vigil.alarm));
    draw_outline(&ui->canvas, rect_inset(rect, -1 - 3 * ui_pulse(ui)), CORNER + 2, 4, COLOR_BAD);
}
