/* Turns clicks and buttons into orders for the selection, and sends them. */
#include "client/games/landing/hq.h"

/* A shorter drag than this, on the screen, sets only the facing. */
#define FRONTAGE_DRAG 64.0F

const char *hq_why_not(const Hq *hq, LandingCommand kind)
{
    const Tally *tally = &hq->tally;
    if (hq_is_out(hq))
        return _(refusal_text(REFUSAL_NOT_PLAYING));
    if (tally->men == 0)
        return _("Select some of your men first.");
    if (!hq_commands(hq, tally->first))
        return _("Those are not your men.");
    if (tally->nerves[NERVE_BROKEN] == tally->men)
        return _(refusal_text(REFUSAL_BROKEN));
    if (kind == LANDING_MOVE || kind == LANDING_ADVANCE)
        return tally->movers == 0 ? _(refusal_text(REFUSAL_IMMOBILE)) : NULL;
    if (tally->aboard == tally->men)
        return _("They are still aboard. You can only tell them where to go.");
    if ((kind == LANDING_ATTACK || kind == LANDING_HOLD_FIRE) && tally->armed == 0)
        return _("They have no weapons.");
    return NULL;
}

const char *hq_why_not_for(const Hq *hq, Purpose purpose)
{
    if (purpose == PURPOSE_NONE || purpose == PURPOSE_PING)
        return NULL;
    if (purpose != PURPOSE_BOMBARD)
        return hq_why_not(hq, LANDING_MOVE);
    if (hq->tally.men > 0 && hq->tally.guns == 0)
        return _(refusal_text(REFUSAL_NO_GUNS));
    return hq_why_not(hq, LANDING_ATTACK);
}

static void send(Hq *hq, Dispatch *dispatch)
{
    for (uint32_t i = 0; i < dispatch->count; i++) {
        landing_cue_command(hq->ui, &dispatch->commands[i]);
        if (!play_command(hq->play, &dispatch->commands[i])) {
            hq_refuse(hq, dispatch->commands[i].place, _(refusal_text(REFUSAL_TOO_FAST)));
            break;
        }
    }
    dispatch->count = 0;
}

/* After whatever was still held. */
static void hold(Hq *hq, const Command *order)
{
    send(hq, &hq->held);
    hq->held.count = roll_write(hq->selected, hq->roster->count, order, hq->held.commands);
    for (int32_t squad = 0; squad < hq->roster->count; squad++)
        if (hq->selected[squad] != 0)
            route_give(&hq->routes[squad], order, view_tick(hq->view));
}

static Command blank_order(const Hq *hq, LandingCommand kind)
{
    return (Command){.kind = (uint8_t)kind,
                     .queued = hq->ui->input->shift,
                     .place = PLACE_NONE,
                     .item = REF_NONE};
}

void hq_order(Hq *hq, LandingCommand kind, uint8_t slot)
{
    Command order = blank_order(hq, kind);
    order.queued &= kind == LANDING_HOLD;
    order.slot = slot;
    if (kind == LANDING_HOLD_FIRE) {
        hq->holds_fire = slot != 0;
        hq->fire_asked_us = hq->ui->now_us;
    }
    hq->purpose = PURPOSE_NONE;
    hold(hq, &order);
    send(hq, &hq->held);
}

static Command march_to(const Hq *hq, Place place)
{
    Command order =
        blank_order(hq, hq->purpose == PURPOSE_ADVANCE ? LANDING_ADVANCE : LANDING_MOVE);
    order.place = place;
    order.slot = (uint8_t)hq->formation;
    order.runs = hq->runs;
    return order;
}

Command hq_order_at(const Hq *hq, const Pointed *at)
{
    const SquadRow *row = at->squad != REF_NONE ? squad_row(hq->view, at->squad) : NULL;
    const bool bombards = hq->purpose == PURPOSE_BOMBARD || hq->ui->input->ctrl;
    const bool attacks = row != NULL && hq_team_of(hq, row->seat) != hq->team &&
                         hq->purpose != PURPOSE_ADVANCE && hq->tally.aboard < hq->tally.men;
    if (!bombards && !attacks)
        return march_to(hq, row != NULL && at->pennant >= 0 ? row->place : at->place);
    Command order = blank_order(hq, LANDING_ATTACK);
    order.place = row != NULL && (at->id == VIEW_ID_NONE) ? row->place : at->place;
    order.runs = hq->runs;
    if (!bombards && view_entity(hq->view, at->id) != NULL)
        order.target = at->id;
    else if (!bombards)
        order.item = at->squad;
    return order;
}

/* The front rank's middle is where the drag began, and its ends are as far away as the pointer. */
Command hq_dragged_order(const Hq *hq)
{
    const Ui *ui = hq->ui;
    if (!ui->dragged || hq->purpose == PURPOSE_BOMBARD || ui->input->ctrl)
        return hq_order_at(hq, &hq->pressed);
    const Vec2 from = hq->pressed.ground, to = hq_ground_at(hq, ui->pointer);
    const float turns = atan2f(to.x - from.x, from.y - to.y) / (2 * (float)M_PI);
    Command order = march_to(hq, hq->pressed.place);
    order.facing = (uint8_t)(1 + lroundf((1 + turns) * HEADING_TURN) % HEADING_TURN);
    if (hypotf(ui->pointer.x - ui->press.x, ui->pointer.y - ui->press.y) >= FRONTAGE_DRAG)
        order.frontage =
            (uint16_t)clamped(roundf(2 * hypotf(to.x - from.x, to.y - from.y)), 1, GRID_SIDE_MAX);
    return order;
}

static Signal signal_of(const Command *order)
{
    return order->kind == LANDING_MOVE      ? SIGNAL_MOVE
           : order->kind == LANDING_ADVANCE ? SIGNAL_ADVANCE
                                            : SIGNAL_ATTACK;
}

void hq_give_clicked(Hq *hq, Command order)
{
    const bool bombards =
        order.kind == LANDING_ATTACK && order.target == VIEW_ID_NONE && order.item == REF_NONE;
    const char *refusal =
        bombards ? hq_why_not_for(hq, PURPOSE_BOMBARD) : hq_why_not(hq, (LandingCommand)order.kind);
    hq->last_order = refusal == NULL ? order : blank_order(hq, LANDING_STOP);
    if (refusal != NULL) {
        hq_refuse(hq, order.place, refusal);
        return;
    }
    hq->has_ordered = true;
    hq->remarks.answer.seconds_left = 0;
    landing_scene_signal(hq->scene, hq_ground_of(order.place), signal_of(&order));
    hold(hq, &order);
    hq->is_queueing = order.queued;
    if (order.queued)
        return;
    send(hq, &hq->held);
    hq->purpose = PURPOSE_NONE;
}

void hq_hurry(Hq *hq)
{
    Command order = hq->last_order;
    if (order.place == PLACE_NONE || hq->tally.runners == 0)
        return;
    order.runs = true;
    remarks_answer(&hq->remarks, order.place, COLOR_TEXT, _("At the double!"));
    if (!order.queued)
        hold(hq, &order);
    for (uint32_t i = 0; i < hq->held.count; i++)
        hq->held.commands[i].runs = true;
    send(hq, &hq->held);
}

bool hq_means_ping(const Hq *hq)
{
    return !hq->is_watching && (hq->purpose == PURPOSE_PING || ping_key_is_held(hq->ui));
}

void hq_ping(Hq *hq, Place place)
{
    hq->purpose = PURPOSE_NONE;
    hq->remarks.answer.seconds_left = 0;
    hq->report.ping = place;
}

void hq_surrender(Hq *hq)
{
    Dispatch dispatch = {{blank_order(hq, LANDING_SURRENDER)}, 1};
    dispatch.commands[0].queued = false;
    send(hq, &dispatch);
}

void hq_tend_orders(Hq *hq)
{
    if (!hq_click_is_recent(hq))
        send(hq, &hq->held);
    if (hq->is_queueing && !hq->ui->input->shift) {
        hq->is_queueing = false;
        hq->purpose = PURPOSE_NONE;
    }
    for (int32_t squad = 0; squad < hq->roster->count; squad++)
        if (hq->routes[squad].count > 0 && hq_commands(hq, squad))
            route_follow(&hq->routes[squad], squad_row(hq->view, squad), view_tick(hq->view));
    for (Rebuff rebuff; play_take_rebuff(hq->play, &rebuff);)
        hq_refuse(hq, rebuff.command.place,
                  rebuff.reason == REFUSAL_BAD_TARGET ? _("Their weapons cannot hurt that.")
                                                      : _(refusal_text(rebuff.reason)));
}
