/* Draws pings, beacons and arrows. */
#include "client/hud/pointers.h"

#include "client/ui/badges.h"

enum { RIPPLES = 2 };

static Color ping_ink(const Ping *ping, const MatchSetup *setup, uint32_t paint)
{
    return side_ink(setup->seats[ping->seat].team, paint);
}

void draw_ping(Ui *ui, Spot foot, const Ping *ping, const MatchSetup *setup, uint32_t paint)
{
    Canvas *canvas = &ui->canvas;
    const float opacity = fminf(1, 2 * ping->seconds_left);
    const float age = ui->preferences.is_motion_reduced ? 0.25F : PING_SECONDS - ping->seconds_left;
    const Color ink = color_faded(ping_ink(ping, setup, paint), opacity);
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
              PEN(14, white, .face = FACE_BOLD, .align = ALIGN_CENTRE, .outlined = true,
                  .is_on_scene = true, .may_be_cut = true),
              setup->seats[ping->seat].name);
}

void draw_beacon(Ui *ui, Spot at, Color color)
{
    const float size = 10 + 8 * ui_pulse(ui);
    draw_polygon(&ui->canvas, at, size / 2 + 2, 0, COLOR_SHADE);
    draw_outline(&ui->canvas, rect_around(at, size, size), size / 2, 2, color);
    draw_polygon(&ui->canvas, at, 2, 0, color);
}

void draw_ping_beacon(Ui *ui, Spot at, const Ping *ping, const MatchSetup *setup)
{
    draw_beacon(ui, at, color_mixed(ping_ink(ping, setup, 0), COLOR_WHITE, ui_pulse(ui)));
}

static Icon arrow_towards(float x, float y)
{
    static const Icon arrows[] = {ICON_LEFT,  ICON_UP_LEFT,    ICON_UP,   ICON_UP_RIGHT,
                                  ICON_RIGHT, ICON_DOWN_RIGHT, ICON_DOWN, ICON_DOWN_LEFT};
    const float eighths = (atan2f(y, x) + (float)M_PI) / ((float)M_PI / 4);
    return arrows[(size_t)lroundf(eighths) % COUNT_OF(arrows)];
}

Rect way_rect(Rect room, Spot direction)
{
    const Rect bounds = rect_inset(room, WAY_SIZE / 2 + 4);
    const Spot centre = rect_centre(bounds);
    const float reach =
        fmaxf(0.001F, fmaxf(fabsf(direction.x) / bounds.w, fabsf(direction.y) / bounds.h) * 2);
    return rect_around((Spot){centre.x + direction.x / reach, centre.y + direction.y / reach},
                       WAY_SIZE, WAY_SIZE);
}

bool way_step_clear(const Ui *ui, Rect room, Rect chat, Rect *rect)
{
    enum { STEPS = 24 };
    const Covers *covers = &ui->covers;
    const Spot from = rect_centre(*rect), to = rect_centre(room);
    for (int32_t step = 0; step <= STEPS; step++) {
        bool is_clear = !rects_overlap(*rect, chat);
        for (uint32_t i = 0; i < covers->count; i++)
            is_clear &= !rects_overlap(rect_inset(*rect, -4), covers->rects[i]);
        if (is_clear)
            return true;
        *rect = rect_moved(*rect, (to.x - from.x) / STEPS, (to.y - from.y) / STEPS);
    }
    return false;
}

bool ui_way(Ui *ui, Rect rect, Spot direction, const Ping *ping, const MatchSetup *setup,
            uint32_t paint)
{
    const Phrase title = ping != NULL
                             ? phrase(_("Look at %s's ping"), setup->seats[ping->seat].name)
                             : phrase("%s", _("Look at the goal"));
    const Button arrow = {.icon = arrow_towards(direction.x, direction.y),
                          .look = ping != NULL ? LOOK_PLAIN : LOOK_PRIMARY,
                          .tip.title = title.text};
    ui_panel(ui, rect);
    const bool pressed = ui_button(ui, rect, &arrow);
    if (ping == NULL)
        ui_beckon(ui, rect);
    else
        draw_outline(&ui->canvas, rect_inset(rect, -1 - 3 * ui_pulse(ui)), CORNER + 2, 4,
                     ping_ink(ping, setup, paint));
    return pressed;
}
