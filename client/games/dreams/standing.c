/* How things stand: the top bar, the tyrant, the friends, and what the scene has to say. */
#include "client/games/dreams/reverie.h"

#include "client/hud/top_bar.h"
#include "client/ui/badges.h"

#define NEW_GOAL_SECONDS 2.0F

static void show_top_bar(Reverie *r)
{
    const Venue *venue = r->vision->venue;
    const bool is_town = reverie_in_town(r);
    const Gauge gauges[] = {
        {ICON_STAR, COLOR_XP, phrase(ui_is_narrow(r->ui) ? "%d" : _("Level %d"), r->level),
         phrase("%s", ""), _("Level"), experience_words(r->rules, r->career->xp)},
        is_town ? (Gauge){ICON_CHECK, COLOR_GOOD,
                          phrase("%d/%u", __builtin_popcount(r->career->won),
                                 venue->scenario->doors_count),
                          phrase("%s", ""), _("Dreams won"),
                          phrase("%s", _("Each can be dreamt again."))}
                : (Gauge){ICON_GHOST, COLOR_BAD, phrase("%u", r->vision->dream->nightmares),
                          phrase("%s", ""), _("Nightmares"),
                          phrase("%s", _("How many are in the dream now."))},
        {is_town ? ICON_HOME : ICON_NIGHT, COLOR_ACCENT, phrase("%s", _(venue->scenario->name)),
         phrase("%s", ""), _(venue->scenario->name), phrase("%s", _(venue->scenario->text))},
    };
    const size_t count = COUNT_OF(gauges) - (r->layout.top_bar.w < 560);
    ui_top_bar(r->ui, &(TopBar){r->layout.top_bar, gauges, count}, &r->frame, &r->report);
}

const SeenNightmare *reverie_tyrant(const Reverie *r)
{
    const Vision *vision = r->vision;
    for (uint32_t i = 0; i < vision->nightmare_count; i++)
        if (r->rules->units[vision->nightmares[i].row.unit].is_master &&
            vision->nightmares[i].row.state != 0)
            return &vision->nightmares[i];
    return NULL;
}

/* Each master that the scene has, or brings later, is a phase. */
static uint32_t count_phases(const Reverie *r, Ref unit, uint32_t *phase)
{
    const Scenario *scenario = r->vision->venue->scenario;
    uint32_t count = 0;
    for (int32_t i = 0; i < scenario->squads_count + scenario->triggers_count; i++) {
        const Ref squad = i < scenario->squads_count
                              ? scenario->squads[i]
                              : scenario->triggers[i - scenario->squads_count].land;
        for (uint16_t j = 0; squad != REF_NONE && j < r->rules->squads[squad].units_count; j++) {
            const Ref member = r->rules->squads[squad].units[j];
            *phase = member == unit ? count : *phase;
            count += r->rules->units[member].is_master;
        }
    }
    return count;
}

static void show_tyrant(Reverie *r, const SeenNightmare *tyrant)
{
    Canvas *canvas = &r->ui->canvas;
    const UnitRules *unit = &r->rules->units[tyrant->row.unit];
    uint32_t phase = 0;
    const uint32_t phases = count_phases(r, tyrant->row.unit, &phase);
    ui_panel(r->ui, r->layout.tyrant);
    Rect rest = rect_inset(r->layout.tyrant, 6), row = cut_top(&rest, 18, 3);
    for (uint32_t i = phases; phases > 1 && i-- > 0;)
        draw_icon(canvas, rect_centre(cut_right(&row, 20, 0)), 18, ICON_CROWN,
                  i < phase    ? COLOR_RAISED
                  : i == phase ? COLOR_ACCENT
                               : COLOR_MUTED);
    draw_text(canvas, rect_moved(row, 4, 0), PEN(15, COLOR_TEXT, .face = FACE_BOLD),
              phases > 1 ? phrase(_("%s  ·  phase %u of %u"), _(unit->name), phase + 1, phases).text
                         : _(unit->name));
    draw_meter(canvas, rest, r->tyrant_trail, COLOR_TEXT);
    rest = rect_inset(rest, 1);
    rest.w *= health_share(&tyrant->row);
    draw_box(canvas, rest, rest.h / 2, nightmare_ink(unit));
}

static void show_friend(Reverie *r, Rect rect, Seat seat)
{
    Canvas *canvas = &r->ui->canvas;
    const SeenHero *hero = &r->vision->heroes[seat];
    const SeatRow *row = view_row(play_view(r->play), VIEW_SEATS, (uint8_t)seat);
    Nameplate plate =
        nameplate_of(&r->vision->briefing->setup->seats[seat], row != NULL && row->stand_in);
    plate.team = (Team)seat;
    plate.tag = hero->row.has_given_up ? _("Gave up")
                : hero->is_down        ? C_("a hero", "Down")
                                       : plate.tag;
    draw_panel(canvas, rect);
    Rect rest = rect_inset(rect, 6);
    draw_meter(canvas, cut_bottom(&rest, 7, 1),
               hero->is_down ? (float)hero->row.revival / 100 : health_share(&hero->entity),
               hero->is_down ? COLOR_GOOD : COLOR_HEALTH);
    draw_nameplate(canvas, rest, PEN(12, hero->is_down ? COLOR_BAD : COLOR_TEXT, .face = FACE_BOLD),
                   plate);
}

static void show_friends(Reverie *r, Rect *room)
{
    const int32_t count = r->vision->briefing->setup->seats_count - 1;
    if (count == 0 || r->is_watching)
        return;
    Rect row = cut_top(room, 36, 4);
    const float width = fminf(163, (row.w + 4) / (float)count - 4);
    for (Seat seat = 0; seat <= count; seat++)
        if (seat != r->seat && r->vision->heroes[seat].is_there)
            show_friend(r, cut_left(&row, width, 4), seat);
}

static void show_guide(Reverie *r)
{
    Rect room = r->layout.guide;
    show_friends(r, &room);
    const Rect before = room;
    if (ui_guide(r->ui, &room, &r->guidance, &r->hearing,
                 r->frame.is_chatting || r->report.wants_chat))
        chase_face_point(&r->chase, r->hero->feet,
                         vec3_of_xyz(dreams_site_point(r->guidance.mark)));
    if (r->goal_s < NEW_GOAL_SECONDS && room.y > before.y)
        draw_outline(&r->ui->canvas,
                     rect_inset((Rect){before.x, before.y, before.w, room.y - before.y - 4}, -3),
                     PANEL_CORNER + 3, 4,
                     color_faded(COLOR_ACCENT, fminf(1, NEW_GOAL_SECONDS - r->goal_s)));
    r->report.chat = guide_chat(room);
}

void reverie_show_standing(Reverie *r)
{
    const SeenNightmare *tyrant = reverie_tyrant(r);
    show_top_bar(r);
    if (tyrant != NULL)
        show_tyrant(r, tyrant);
    show_guide(r);
}
