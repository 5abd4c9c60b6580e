/* Marks on the map for the team: making one, and showing them. */
#include "client/games/arena/cell.h"
#include "client/ui/badges.h"

enum { RIPPLES = 2 };

bool hud_means_ping(const Hud *hud)
{
    const bool *held = hud->ui->input->held;
    return !hud->is_watching &&
           (hud->is_pinging || held[SDL_SCANCODE_LALT] || held[SDL_SCANCODE_RALT]);
}

void hud_ping(Hud *hud, Place tile)
{
    hud->is_pinging = false;
    hud->remark.seconds_left = 0;
    hud->report.ping = tile;
    if (tile == PLACE_NONE)
        hud_refuse(hud, PLACE_NONE, REFUSAL_OFF_BOARD);
}

void show_ping_cell(Hud *hud, Rect rect)
{
    const Cell cell = {.icon = ICON_PING,
                       .color = COLOR_TEXT,
                       .label = "Ping",
                       .chosen = hud->is_pinging,
                       .title = "Mark a place for your team",
                       .text = phrase("Or Alt+click the board or the minimap."),
                       .key = SDLK_x};
    if (!ui_cell(hud->ui, rect, &cell))
        return;
    hud_stop_aiming(hud);
    hud->is_pinging = !cell.chosen;
    if (hud->is_pinging)
        hud_remark(hud, PLACE_NONE, COLOR_TEXT, "Click the board or the minimap.");
}

static void draw_ping(Hud *hud, const Ping *ping)
{
    Canvas *canvas = &hud->ui->canvas;
    const Spot foot = hud_spot_of(hud, hud_ground_of(hud, ping->place), 0);
    const float opacity = fminf(1, 2 * ping->seconds_left), age = PING_SECONDS - ping->seconds_left;
    const Color ink = color_faded(team_ink(hud_team_of(hud, ping->seat)), opacity);
    const Color white = color_faded(COLOR_WHITE, opacity);
    for (int32_t i = 0; i < RIPPLES; i++) {
        /* Even sizes, so that the atlas holds few rings. */
        const float share = fmodf(age + (float)i / RIPPLES, 1), radius = 8 + 2 * roundf(18 * share);
        const Rect ring = rect_around(foot, 2 * radius, 2 * radius);
        draw_outline(canvas, ring, radius, 6, color_faded(ink, 1 - share));
        draw_outline(canvas, ring, radius, 2, color_faded(white, 1 - share));
    }
    const Spot head = {foot.x, foot.y - 22 - 60 * fmaxf(0, 1 - 6 * age)};
    draw_icon(canvas, head, 52, ICON_MARKER, white);
    draw_icon(canvas, (Spot){head.x, head.y - 1}, 42, ICON_MARKER, ink);
    draw_text(canvas, rect_around((Spot){head.x, head.y - 34}, 200, 20),
              PEN(14, white, .face = FACE_BOLD, .align = ALIGN_CENTRE, .outlined = true),
              hud->briefing.setup->seats[ping->seat].name);
}

void show_pings(Hud *hud)
{
    for (uint32_t i = 0; i < hud->frame.pings->count; i++)
        draw_ping(hud, &hud->frame.pings->showing[i]);
}

void show_ways_to_pings(Hud *hud)
{
    for (uint32_t i = 0; i < hud->frame.pings->count; i++) {
        const Ping *ping = &hud->frame.pings->showing[i];
        const Phrase title =
            phrase("Look at %s's ping", hud->briefing.setup->seats[ping->seat].name);
        const Rect arrow = show_way_to(hud, ping->place, LOOK_PLAIN, title.text);
        if (arrow.w > 0)
            draw_outline(&hud->ui->canvas, rect_inset(arrow, -1 - 3 * ui_pulse(hud->ui)),
                         CORNER + 2, 4, team_ink(hud_team_of(hud, ping->seat)));
    }
}
