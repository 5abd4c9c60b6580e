/* Marks on the map for the team: making one, and showing them. */
#include "client/games/arena/cell.h"
#include "client/hud/pointers.h"

bool hud_means_ping(const Hud *hud)
{
    return !hud->is_watching && (hud->is_pinging || ping_key_is_held(hud->ui));
}

void hud_ping(Hud *hud, Place tile)
{
    hud->is_pinging = false;
    hud->remarks.answer.seconds_left = 0;
    hud->report.ping = tile;
    if (tile == PLACE_NONE)
        hud_refuse(hud, PLACE_NONE, REFUSAL_OFF_BOARD);
}

void show_ping_cell(Hud *hud, Rect rect)
{
    const Cell cell = {
        .icon = ICON_PING,
        .color = COLOR_TEXT,
        .label = C_("mark for the team", "Ping"),
        .chosen = hud->is_pinging,
        .title = _("Mark a place for your team"),
        .text =
            hud_has_finger(hud)
                ? (Phrase){""}
                : phrase_keys(hud->ui, _("Or hold {Left Alt} and click the board or the minimap.")),
        .key = SDLK_x};
    if (!ui_cell(hud->ui, rect, &cell))
        return;
    hud_stop_aiming(hud);
    hud->is_pinging = !cell.chosen;
    if (hud->is_pinging)
        hud_remark(hud, PLACE_NONE, COLOR_TEXT,
                   hud_worded(hud, _("Click the board or the minimap.")).text);
}

void show_pings(Hud *hud)
{
    const Pings *pings = hud->frame.pings;
    for (const Ping *ping = pings->showing; ping < pings->showing + pings->count; ping++)
        draw_ping(hud->ui, hud_spot_of(hud, hud_ground_of(hud, ping->place), 0), ping,
                  hud->briefing.setup, 0);
}

void show_ways_to_pings(Hud *hud)
{
    const Pings *pings = hud->frame.pings;
    for (const Ping *ping = pings->showing; ping < pings->showing + pings->count; ping++)
        show_way_to(hud, ping->place, ping);
}
