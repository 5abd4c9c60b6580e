/* What the player has in mind, shown on the field: stands, reach, routes and the drag. */
#include "client/games/landing/hq.h"

#include <string.h>

#include "client/games/landing/words.h"
#include "common/games/landing/formation.h"

enum { ROUTES_SHOWN_MAX = 8, LEG_DOTS_MAX = 40 };

static bool drags_march(const Hq *hq, Command *order)
{
    if (hq->grip != GRIP_ORDER || !hq->ui->dragged || hq_why_not(hq, LANDING_MOVE) != NULL)
        return false;
    *order = hq_dragged_order(hq);
    return order->facing != 0 && hq->tally.marchers > 0;
}

static void mark_stands(Hq *hq, const Command *order, LandingMarks *marks)
{
    const Deployment deployment = {hq->formation,   order->place,       order->facing - 1,
                                   order->frontage, hq->tally.marchers, hq->tally.marcher_room};
    const Ranks ranks = formation_ranks(&deployment);
    marks->stands = hq->stands;
    marks->stand_count = (uint32_t)SDL_min(deployment.count, STANDS_MAX);
    marks->stand_facing = deployment.facing;
    for (uint32_t i = 0; i < marks->stand_count; i++)
        hq->stands[i] = ranks_place(&ranks, hq->briefing->setup->board, (int32_t)i);
}

/* Of the squad under the pointer, or else of a selection that is all one squad. */
static void mark_reach(const Hq *hq, LandingMarks *marks)
{
    const bool is_pointed = hq->pointed.squad != REF_NONE && hq->purpose == PURPOSE_NONE;
    if (!is_pointed && hq->tally.squads != 1)
        return;
    const Ref squad = is_pointed ? hq->pointed.squad : hq->tally.first;
    const SquadRow *row = squad_row(hq->view, squad);
    const Ref unit = roll_unit(hq->rules, row, is_pointed ? hq->pointed.men : hq->selected[squad]);
    const Ref weapon = hq->rules->units[unit].ability;
    marks->reach_at = hq_ground_of(row->place);
    marks->reach = weapon != REF_NONE && row->men > 0 ? hq->rules->abilities[weapon].range : 0;
}

LandingMarks hq_marks(Hq *hq)
{
    LandingMarks marks = {.selected = hq->selected,
                          .hovered_squad = hq->pointed.squad,
                          .beacon = hq_mark(hq),
                          .is_still = hq->ui->preferences.is_motion_reduced};
    Command order;
    if (drags_march(hq, &order))
        mark_stands(hq, &order, &marks);
    mark_reach(hq, &marks);
    return marks;
}

static Color color_of(LandingCommand kind)
{
    return kind == LANDING_MOVE ? COLOR_WHITE : kind == LANDING_ADVANCE ? COLOR_ACCENT : COLOR_BAD;
}

/* It follows the ground. */
static void draw_leg(Hq *hq, Vec2 from, Vec2 to, Color color)
{
    Canvas *canvas = &hq->ui->canvas;
    const float tiles = hypotf(to.x - from.x, to.y - from.y);
    const float pitch = 14 * canvas->scale / fmaxf(1, landing_scene_scale_at(hq->scene, to));
    const int32_t dots = (int32_t)clamped(tiles / pitch, 1, LEG_DOTS_MAX);
    for (int32_t i = 1; i < dots; i++) {
        /* From the end, so that the dots stand still while the men walk. */
        const float share = (float)i * fmaxf(pitch, tiles / LEG_DOTS_MAX) / tiles;
        const Vec2 ground = {to.x + (from.x - to.x) * share, to.y + (from.y - to.y) * share};
        const Spot at = hq_spot_of(hq, ground, 0);
        draw_polygon(canvas, at, 3, 0, color_faded(COLOR_SHADE, 0.7F));
        draw_polygon(canvas, at, 2, 0, color);
    }
}

static void draw_waypoints(Hq *hq, const Route *route)
{
    for (uint32_t i = 1; i < route->count; i++)
        draw_leg(hq, hq_ground_of(route->points[i - 1].place), hq_ground_of(route->points[i].place),
                 color_of(route->points[i].kind));
    for (uint32_t i = 0; i < route->count; i++) {
        const Spot at = hq_spot_of(hq, hq_ground_of(route->points[i].place), 0);
        const Color color = color_of(route->points[i].kind);
        if (route->count > 1) {
            draw_counter(&hq->ui->canvas, at, color, i + 1);
        } else {
            draw_polygon(&hq->ui->canvas, at, 7, 4, COLOR_SHADE);
            draw_polygon(&hq->ui->canvas, at, 5, 4, color);
        }
    }
}

/* An order that this screen did not give, such as a mission's, has only its next place. */
static Route route_of(const Hq *hq, int32_t squad, const SquadRow *row)
{
    if (hq->routes[squad].count > 0 || row->order_place == PLACE_NONE)
        return hq->routes[squad];
    const LandingCommand kind = row->order == ORDER_MOVE      ? LANDING_MOVE
                                : row->order == ORDER_ADVANCE ? LANDING_ADVANCE
                                                              : LANDING_ATTACK;
    return (Route){.points = {{row->order_place, kind}}, .count = 1};
}

/* A lone man is not where his squad is. */
static Vec2 start_of(const Hq *hq, int32_t squad)
{
    const Actor *actors = hq->moment.actors;
    const uint32_t men = hq->selected[squad];
    for (uint32_t i = 0; men != ROLL_WHOLE && i < hq->moment.actor_count; i++)
        if (actors[i].row.squad == squad && (men >> actors[i].row.slot & 1) != 0)
            return (Vec2){actors[i].x, actors[i].y};
    return hq->middles[squad];
}

void hq_show_routes(Hq *hq)
{
    if (hq->grip == GRIP_ORDER && hq->ui->dragged && !hq->ui->input->shift)
        return;
    const int32_t every = (hq->tally.squads - 1) / ROUTES_SHOWN_MAX + 1;
    Route drawn = {.count = 0};
    for (int32_t squad = 0, number = 0; squad < hq->roster->count; squad++) {
        if (hq->selected[squad] == 0 || number++ % every != 0)
            continue;
        const SquadRow *row = squad_row(hq->view, squad);
        const Route route = route_of(hq, squad, row);
        if (route.count == 0 || row->nerve == NERVE_BROKEN)
            continue;
        draw_leg(hq, start_of(hq, squad), hq_ground_of(route.points[0].place),
                 color_faded(color_of(route.points[0].kind), 0.8F));
        if (route.count == drawn.count &&
            memcmp(route.points, drawn.points, route.count * sizeof route.points[0]) == 0)
            continue;
        draw_waypoints(hq, &drawn);
        drawn = route;
    }
    draw_waypoints(hq, &drawn);
}

static void draw_beside_pointer(Ui *ui, Icon icon, Color color, const char *text)
{
    const Pen pen = PEN(13, color, .face = FACE_BOLD, .align = ALIGN_CENTRE, .is_on_scene = true);
    const Rect tag = {ui->pointer.x + 16, ui->pointer.y + 14,
                      text_width(&ui->canvas, pen, text) + 36, 24};
    const Rect kept = rect_kept_in(tag, ui->canvas.screen);
    draw_box(&ui->canvas, kept, 12, color_faded(COLOR_PANEL, 0.9F));
    draw_labelled_icon(&ui->canvas, kept, pen, icon, color, text);
}

/* An attack closes only to the weapon's range, where most weapons seldom hit. */
static bool is_long_shot(const Hq *hq, Place target)
{
    const Ref ability = hq->rules->units[hq->tally.units[0].unit].ability;
    if (ability == REF_NONE)
        return false;
    const AbilityRules *weapon = &hq->rules->abilities[ability];
    const Vec2 from = hq_ground_of(hq->tally.middle), to = hq_ground_of(target);
    return weapon->delivery != DELIVERY_MELEE && 4 * weapon->accuracy_far < weapon->accuracy &&
           hypotf(to.x - from.x, to.y - from.y) > 0.6F * (float)weapon->range;
}

/* What a click would do, where that is anything but the usual. */
static void show_intention(Hq *hq)
{
    Ui *ui = hq->ui;
    const Command order = hq_order_at(hq, &hq->pointed);
    const bool is_aimed = order.target != VIEW_ID_NONE || order.item != REF_NONE;
    if (hq_means_ping(hq))
        draw_beside_pointer(ui, ICON_PING, COLOR_TEXT, C_("order", "Ping"));
    else if (hq_why_not(hq, (LandingCommand)order.kind) != NULL)
        return;
    else if (order.kind == LANDING_ATTACK && is_aimed)
        draw_beside_pointer(ui, ICON_SIGHTS, COLOR_BAD,
                            is_long_shot(hq, order.place)
                                ? _("Attack. From this far, few shots hit")
                                : C_("order", "Attack"));
    else if (order.kind == LANDING_ATTACK && hq->tally.guns > 0)
        draw_beside_pointer(ui, ICON_FIRE, COLOR_BAD, _("Bombard"));
    else if (order.kind == LANDING_ADVANCE)
        draw_beside_pointer(ui, ICON_ADVANCE, COLOR_ACCENT, _("Attack-move"));
    else if (hq->purpose == PURPOSE_MOVE)
        draw_beside_pointer(ui, ICON_WALK, COLOR_TEXT, C_("order", "Move"));
}

void hq_show_grip(Hq *hq)
{
    Ui *ui = hq->ui;
    Command order;
    if (hq->grip == GRIP_SELECT && ui->dragged) {
        draw_selection_box(ui);
    } else if (drags_march(hq, &order)) {
        const Color color = color_of((LandingCommand)order.kind);
        hq_draw_dots(&ui->canvas, hq_spot_of(hq, hq->pressed.ground, 0), ui->pointer, 2, 3, color);
        draw_beside_pointer(
            ui, ICON_UP, color,
            order.frontage == 0
                ? _("Face this way")
                : phrase(_("Face this way, %d m wide"), TILE_METRES * order.frontage).text);
    } else if (hq->pointed.place != PLACE_NONE && !hq->is_watching) {
        show_intention(hq);
    }
}
