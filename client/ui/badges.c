/* Emblems and nameplates. */
#include "client/ui/badges.h"

#include <SDL.h>
#include <string.h>

#include "client/render/renderer.h"

#define TAG_PEN PEN(10, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE)
#define GAP 5.0F

Color side_ink(Team team, uint32_t paint)
{
    return color_mixed(color_of_rgb(paint != 0 ? paint : team_color(team)), COLOR_WHITE, 0.15F);
}

Color team_ink(Team team)
{
    return side_ink(team, 0);
}

void draw_side_emblem(Canvas *canvas, Spot centre, float radius, Team team, uint32_t paint)
{
    const int32_t points = team_emblem_points(team);
    draw_star(canvas, centre, points == 0 ? radius * 0.75F : radius, points, side_ink(team, paint));
}

void draw_emblem(Canvas *canvas, Spot centre, float radius, Team team)
{
    draw_side_emblem(canvas, centre, radius, team, 0);
}

Nameplate nameplate_of(const SeatSetup *seat, bool stand_in)
{
    const char *tag = stand_in ? _("AI for now") : seat->bot ? _("Bot") : NULL;
    return (Nameplate){seat->team, seat->name, .tag = seat->ai ? _("AI") : tag, .is_ai = seat->ai};
}

Phrase nameplate_name(Nameplate plate)
{
    if (!plate.is_ai)
        return phrase("%s", plate.name);
    const char *space = strrchr(plate.name, ' ');
    const char *number = space != NULL && SDL_isdigit(space[1]) ? space : strchr(plate.name, '\0');
    return phrase("%s%s", _(phrase("%.*s", (int)(number - plate.name), plate.name).text), number);
}

static float tag_room(Canvas *canvas, Nameplate plate)
{
    return plate.tag != NULL ? GAP + text_width(canvas, TAG_PEN, plate.tag) + GRID : 0;
}

float nameplate_width(Canvas *canvas, Pen pen, Nameplate plate)
{
    return pen.size + GAP + text_width(canvas, pen, nameplate_name(plate).text) +
           tag_room(canvas, plate);
}

void draw_nameplate(Canvas *canvas, Rect rect, Pen pen, Nameplate plate)
{
    rect.w = fminf(rect.w, nameplate_width(canvas, pen, plate));
    draw_side_emblem(canvas, rect_centre(cut_left(&rect, pen.size, GAP)), pen.size / 2, plate.team,
                     plate.paint);
    if (plate.tag != NULL) {
        const Rect room = cut_right(&rect, tag_room(canvas, plate) - GAP, GAP);
        const Rect tag = rect_around(rect_centre(room), room.w, 14);
        draw_box(canvas, tag, 4, color_mixed(COLOR_RAISED, COLOR_FAINT, 0.5F));
        Pen tag_pen = TAG_PEN;
        tag_pen.is_on_scene = pen.is_on_scene;
        draw_text(canvas, tag, tag_pen, plate.tag);
    }
    draw_text(canvas, rect, pen, nameplate_name(plate).text);
}
