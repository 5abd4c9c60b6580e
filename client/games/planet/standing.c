/* How things stand: the team's resources, both teams' worth, the robot's own state and the goal. */
#include "client/games/planet/visor.h"
#include "client/hud/dial.h"
#include "client/hud/top_bar.h"
#include "client/ui/badges.h"

static Gauge resource_gauge(const Visor *v, Resource resource)
{
    const ResourceRules *rules = &v->economy->resources[resource];
    Gauge gauge = {(Icon)rules->icon, color_of_rgb(rules->color), phrase("?"),
                   .title = _(rules->name), .text = phrase("%s", _(rules->text))};
    if (v->treasury == NULL)
        return gauge;
    const Phrase income = planet_rate_words(v->treasury->income.of[resource]);
    gauge.figure = phrase("%u", v->treasury->stock.of[resource]);
    gauge.note = phrase("+%s", income.text);
    gauge.text = phrase(_("%s The team gains %s each second."), _(rules->text), income.text);
    return gauge;
}

static void show_top_bar(Visor *v)
{
    const Scenario *scenario = v->guidance.scenario;
    const uint32_t limit_s = v->setup->minutes * 60U;
    const uint32_t left_s =
        limit_s - SDL_min(limit_s, view_tick(v->sighting->view) / PLANET_TICK_HZ);
    const Gauge gauges[] = {
        resource_gauge(v, RESOURCE_BUILD),
        resource_gauge(v, RESOURCE_ATTACK),
        resource_gauge(v, RESOURCE_UPGRADE),
        {ICON_CLOCK, left_s < 60 ? COLOR_BAD : COLOR_MUTED, phrase_clock(left_s),
         .title = _("Time left"),
         .text =
             phrase("%s", _("When it runs out, the team whose buildings are worth more wins."))}};
    const bool is_timeless = scenario != NULL && scenario->kind == SCENARIO_TUTORIAL;
    ui_top_bar(v->ui, &(TopBar){v->layout.top_bar, gauges, COUNT_OF(gauges) - is_timeless},
               &v->frame, &v->report);
    ui_point_at(v->ui, &v->guidance, v->layout.top_bar, "resources");
}

/* A team with no treasury in the view is known by its score alone. */
static void show_team(Visor *v, Team team)
{
    Canvas *canvas = &v->ui->canvas;
    const TreasuryRow *treasury = v->sighting->treasuries[team];
    const Rect rect = v->layout.teams[team];
    const bool is_roomy = rect.w > 150;
    const Pen pen =
        PEN(is_roomy ? 13 : 11, team == v->team ? COLOR_TEXT : COLOR_MUTED, .face = FACE_BOLD);
    uint32_t worth = treasury != NULL ? treasury->worth : 0;
    for (Seat seat = 0; treasury == NULL && seat < v->setup->seats_count; seat++) {
        const SeatRow *row = view_row(v->sighting->view, VIEW_SEATS, (uint8_t)seat);
        worth = row != NULL && v->setup->seats[seat].team == team ? row->score : worth;
    }
    ui_panel(v->ui, rect);
    if (team == v->team)
        draw_outline(canvas, rect, PANEL_CORNER, 1, team_ink(team));
    ui_tip(
        v->ui, rect,
        &(Tip){.title = planet_team_name(team),
               .text =
                   treasury != NULL
                       ? _("What its buildings are worth, and the power plants that it has left.")
                       : _("What its buildings were worth at the last whole minute.")});
    Rect rest = rect_inset(rect, 4);
    draw_emblem(canvas, rect_centre(cut_left(&rest, 16, 3)), 7, team);
    if (is_roomy)
        draw_text(canvas, cut_left(&rest, 42, 0), pen, planet_team_name(team));
    draw_labelled_icon(canvas, cut_right(&rest, is_roomy ? 38 : 34, 4), pen, ICON_FACTORY,
                       treasury != NULL ? COLOR_POWER : COLOR_FAINT,
                       treasury != NULL ? phrase("%u", treasury->plants).text : "?");
    draw_text(canvas, rest, PEN(pen.size, pen.color, .face = FACE_BOLD, .align = ALIGN_RIGHT),
              phrase_men(worth).text);
}

static void show_dials(Visor *v)
{
    const EntityRow *row = &v->self->entity;
    const Robot *robot = v->robot;
    const EntityRow *vehicle = view_entity(v->sighting->view, v->self->row.vehicle);
    ui_dial(v->ui, v->layout.life,
            &(Dial){"life", _("Life"),
                    _("At none you are back at your pole, without your upgrades."), ICON_HEART,
                    COLOR_HEALTH, row->health, health_share(row), v->blows.health_trail},
            &v->guidance);
    if (vehicle != NULL)
        ui_dial(v->ui, v->layout.stamina,
                &(Dial){NULL, _(visor_unit(v, vehicle)->name), _("Its life."), ICON_STEERING,
                        COLOR_ACCENT, vehicle->health, health_share(vehicle), 0},
                &v->guidance);
    else if (robot != NULL)
        ui_dial(v->ui, v->layout.stamina,
                &(Dial){"stamina", _("Stamina"),
                        _("Sprinting and rising spend it. A highway restores it."), ICON_BATTERY,
                        robot->is_winded ? COLOR_MUTED : COLOR_ENERGY, robot->stamina / RATE_GRAIN,
                        (float)robot->stamina / RATE_GRAIN /
                            (float)SDL_max(1, robot_stat(v->rules, robot, STAT_STAMINA)),
                        0},
                &v->guidance);
}

/* A chip for each stat that has a level, in two rows from the bottom. */
static void show_upgrades(Visor *v)
{
    enum { COLUMNS = ROBOT_STAT_COUNT / 2 };
    const Rect room = v->layout.upgrades;
    const float pitch = floorf(room.w / COLUMNS);
    uint32_t shown = 0, count = 0;
    for (const UpgradeRules *upgrade = v->rules->upgrades;
         upgrade < v->rules->upgrades + v->rules->upgrades_count; upgrade++) {
        if (upgrade->stat < STAT_LIFE || (shown >> upgrade->stat & 1) != 0 ||
            v->robot->levels[upgrade->stat - STAT_LIFE] == 0)
            continue;
        const uint32_t column = count % COLUMNS, row = count++ / COLUMNS;
        const Rect chip = {room.x + pitch * (float)column, room.y + room.h - 24 - 27 * (float)row,
                           pitch - 3, 24};
        shown |= 1U << upgrade->stat;
        draw_panel(&v->ui->canvas, chip);
        draw_labelled_icon(&v->ui->canvas, chip,
                           PEN(12, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                           upgrade->icon, COLOR_ENERGY,
                           phrase("%u", v->robot->levels[upgrade->stat - STAT_LIFE]).text);
        ui_tip(v->ui, chip, &(Tip){.title = _(upgrade->name), .text = _(upgrade->text)});
    }
}

bool visor_is_opening(const Visor *v)
{
    return v->opening_s > 0 && !v->is_watching && v->guidance.scenario == NULL;
}

static void show_opening(Visor *v)
{
    const Phrase text = phrase_keys(
        v->ui, _("Destroy every power plant that the enemy has, and keep your own. {E} opens the "
                 "shop: put gatherers on free deposits, which are the diamonds on the compass. "
                 "Away from the pole, build a power plant first."));
    count_down(&v->opening_s, v->ui->inert ? 0 : v->ui->seconds);
    if (ui_message(v->ui, &v->layout.guide, ICON_INFO,
                   phrase(_("Your team: %s"), planet_team_name(v->team)).text, text.text))
        v->opening_s = 0;
}

void visor_show_standing(Visor *v)
{
    show_top_bar(v);
    for (Team team = 0; team < (Team)PLANET_TEAMS; team++)
        show_team(v, team);
    if (v->self != NULL && v->gallery.stand != STAND_GLOBE) {
        show_dials(v);
        if (v->robot != NULL)
            show_upgrades(v);
    }
    if (visor_is_opening(v) && !v->frame.is_chatting)
        show_opening(v);
    if (ui_guide(v->ui, &v->layout.guide, &v->guidance, &v->hearing,
                 v->frame.is_chatting || v->report.wants_chat))
        visor_face(v, planet_vec3(planet_site_place(v->guidance.mark)));
    v->report.chat = guide_chat(v->layout.guide);
}
