/* What is before the hero's own eyes: the crosshair, where harm comes from, and falling asleep. */
#include "client/games/dreams/reverie.h"

#define LID_SECONDS 0.6F

float reverie_bearing(const Reverie *r, Vec3 way)
{
    return atan2f(way.x, -way.z) - r->chase.heading;
}

static void show_crosshair(Reverie *r)
{
    Canvas *canvas = &r->ui->canvas;
    const bool is_on = r->target.nightmare != NULL;
    const bool is_blocked = r->target.is_blocked && !reverie_in_town(r);
    const Color color = is_blocked ? COLOR_MUTED : is_on ? COLOR_BAD : COLOR_WHITE;
    Spot block;
    if (is_blocked && reverie_spot_of(r, r->target.block, &block)) {
        draw_polygon(canvas, block, 9, 0, COLOR_SHADE);
        draw_icon(canvas, block, 16, ICON_BLOCK, COLOR_TEXT);
    }
    draw_crosshair(canvas, &r->blows,
                   reverie_in_town(r) ? CROSSHAIR_DOT
                   : is_on            ? CROSSHAIR_CLOSED
                                      : CROSSHAIR_OPEN,
                   color);
}

/* One that is after the hero from out of the picture. It flares as it is about to throw. */
static void draw_threat(Reverie *r, const SeenNightmare *seen)
{
    Canvas *canvas = &r->ui->canvas;
    const float angle = reverie_bearing(r, glms_vec3_sub(seen->feet, r->hero->feet));
    const Spot at = spot_towards(rect_centre(canvas->screen), angle, HARM_RADIUS + 30);
    const float size = seen->row.casting != REF_NONE ? 7 : 4;
    Spot spot;
    if (!reverie_is_threat(r, seen) || reverie_spot_of(r, vec3_raised(seen->feet, 1), &spot))
        return;
    draw_dart(canvas, at, angle, size + 1, COLOR_WELL);
    draw_dart(canvas, at, angle, size, nightmare_ink(&r->rules->units[seen->row.unit]));
}

void reverie_show_sights(Reverie *r)
{
    draw_pain(r->ui, &r->blows, health_share(&r->hero->entity));
    if (r->hero->is_down || r->vision->dream->act != ACT_PLAYING)
        return;
    for (uint32_t i = 0; i < r->vision->nightmare_count; i++)
        draw_threat(r, &r->vision->nightmares[i]);
    for (const Harm *harm = r->blows.harms; harm < r->blows.harms + HARMS_MAX; harm++)
        draw_harm(&r->ui->canvas, harm, reverie_bearing(r, harm->from));
    if (!r->is_watching)
        show_crosshair(r);
}

static void show_title(Reverie *r)
{
    Canvas *canvas = &r->ui->canvas;
    const Venue *venue = r->vision->venue;
    const float opacity = clamped(fminf(r->scene_s - 0.3F, TITLE_SECONDS - r->scene_s) * 2, 0, 1);
    Rect rest = {0, canvas->screen.h * (canvas->screen.w < 600 ? 0.36F : 0.24F), canvas->screen.w,
                 80};
    if (opacity == 0 || reverie_in_town(r) || r->vision->dream->act != ACT_PLAYING)
        return;
    draw_halo(canvas, rect_around((Spot){rest.w / 2, rest.y + 44}, 980, 220),
              color_faded(COLOR_NIGHT, 0.8F * opacity));
    draw_text(canvas, cut_top(&rest, 48, 0),
              SIGN_PEN(ui_is_narrow(r->ui) ? 26 : 38, color_faded(COLOR_TEXT, opacity)),
              _(venue->scenario->name));
    if (venue->scape->sleeper[0] != '\0' && venue->scape->kind == SCAPE_DREAM)
        draw_text(canvas, cut_top(&rest, 24, 0), SIGN_PEN(16, color_faded(COLOR_ACCENT, opacity)),
                  phrase(_("%s dreams"), _(venue->scape->sleeper)).text);
}

/* They close as an act ends, and open on the next scene. */
void reverie_show_eyelids(Reverie *r)
{
    Canvas *canvas = &r->ui->canvas;
    const DreamRow *dream = r->vision->dream;
    const Rect screen = canvas->screen;
    const double end_tick =
        dream->act_tick + dreams_act_ticks(r->vision->venue->scape, (Act)dream->act);
    const float left_s = dream->act == ACT_PLAYING
                             ? INFINITY
                             : (float)(end_tick - r->vision->level_tick) / DREAMS_TICK_HZ;
    const float shut = 1 - glm_smoothstep(0, LID_SECONDS, fminf(left_s, r->scene_s));
    const float soft = screen.h / 5, lid = (screen.h / 2 + soft) * shut - soft;
    const Color clear = color_faded(COLOR_NIGHT, 0);
    show_title(r);
    if (shut == 0)
        return;
    if (r->ui->preferences.is_motion_reduced) {
        draw_box(canvas, screen, 0, color_faded(COLOR_NIGHT, shut));
        return;
    }
    draw_box(canvas, (Rect){0, 0, screen.w, lid}, 0, COLOR_NIGHT);
    draw_gradient(canvas, (Rect){0, lid, screen.w, soft}, 0, COLOR_NIGHT, clear);
    draw_gradient(canvas, (Rect){0, screen.h - lid - soft, screen.w, soft}, 0, clear, COLOR_NIGHT);
    draw_box(canvas, (Rect){0, screen.h - lid, screen.w, lid}, 0, COLOR_NIGHT);
}
