/* What has just happened, from the events and from comparing one frame with the last. */
#include "client/games/planet/visor.h"

#define DEALING_SECONDS 0.6F /* The server's word of a hit comes this late at most. */
#define BLAME_SECONDS 1.0F
#define ALARM_SECONDS 20.0F

const EntityRow *visor_building_row(const Visor *v, int32_t index)
{
    return view_entity(v->sighting->view, v->sighting->globe->buildings[index].id);
}

bool visor_is_under_attack(const Visor *v, int32_t index)
{
    const EntityRow *row = visor_building_row(v, index);
    return row != NULL && visor_team_of(v, row) == v->team && (row->state & STATE_UNDER_FIRE) != 0;
}

/* Since it was last asked. No event tells of a beam's damage. */
static int32_t health_lost(Visor *v, ViewId id, const EntityRow *row)
{
    Pulse *pulse = &v->pulses[view_id_row(id) % PLANET_ENTITIES];
    const int32_t lost = pulse->id == id ? pulse->health - row->health : 0;
    *pulse = (Pulse){id, row->health};
    return lost;
}

/* NULL unless the laser has lately been on it. */
static const Victim *victim_of(const Visor *v, ViewId id)
{
    for (const Victim *victim = v->victims; victim < v->victims + VICTIMS_MAX; victim++)
        if (victim->id == id && victim->seconds_left > 0)
            return victim;
    return NULL;
}

static void watch_laser(Visor *v)
{
    const SeenBody *self = v->self;
    for (size_t i = 0; i < VICTIMS_MAX; i++)
        count_down(&v->victims[i].seconds_left, v->sighting->seconds);
    if ((self->row.doing & DOING_FIRING) == 0 || self->beam_on == VIEW_ID_NONE)
        return;
    if (v->victims[0].id != self->beam_on)
        memmove(&v->victims[1], &v->victims[0], (VICTIMS_MAX - 1) * sizeof v->victims[0]);
    v->victims[0] = (Victim){self->beam_on, self->beam_end, DEALING_SECONDS};
}

/* Of several, none is named: the view does not say whose blow was the last. */
static void blame(Visor *v, const EntityRow *attacker, Vec3 foot, bool is_first)
{
    blows_add_harm(&v->blows, glms_vec3_sub(foot, v->self->feet));
    const bool is_robot = visor_unit(v, attacker)->purpose == PURPOSE_ROBOT;
    v->culprit = is_first ? phrase(is_robot ? _("%s destroyed you.") : _("Their %s destroyed you."),
                                   visor_name_of(v, attacker).text)
                          : phrase("%s", _("Several enemies destroyed you."));
    v->culprit_s = BLAME_SECONDS;
}

static void find_attackers(Visor *v)
{
    const Sighting *sighting = v->sighting;
    const SeenBody *self = v->self;
    const ViewId vehicle = self->row.vehicle != VIEW_ID_NONE ? self->row.vehicle : self->id;
    int32_t found = 0;
    v->blows.hurt_s = HARM_SECONDS / 3;
    for (const SeenBody *body = sighting->bodies; body < sighting->bodies + sighting->body_count;
         body++)
        if (body->row.target == self->id || body->row.target == vehicle)
            blame(v, &body->entity, body->feet, found++ == 0);
    for (int32_t i = 0; i < sighting->globe->extent; i++) {
        const EntityRow *row = visor_building_row(v, i);
        if (row != NULL && (row->order_target == self->id || row->order_target == vehicle))
            blame(v, row, vec3_of_xyz(sighting->globe->buildings[i].foot), found++ == 0);
    }
}

static void note_health(Visor *v, ViewId id, const EntityRow *row)
{
    const int32_t lost = health_lost(v, id, row);
    if (lost <= 0)
        return;
    if (id == v->self->id || id == v->self->row.vehicle) {
        find_attackers(v);
    } else if (victim_of(v, id) != NULL) {
        v->blows.hit_s = MARK_SECONDS;
        blows_add_wound(&v->blows, victim_of(v, id)->at, id, COLOR_POWER, lost);
    }
}

static void watch_health(Visor *v)
{
    const Sighting *sighting = v->sighting;
    const SeenBody *self = v->self;
    blows_pass(&v->blows, health_share(&self->entity), sighting->seconds);
    count_down(&v->culprit_s, sighting->seconds);
    watch_laser(v);
    for (const SeenBody *body = sighting->bodies; body < sighting->bodies + sighting->body_count;
         body++)
        note_health(v, body->id, &body->entity);
    for (int32_t i = 0; i < sighting->globe->extent; i++) {
        const EntityRow *row = visor_building_row(v, i);
        if (row != NULL)
            note_health(v, sighting->globe->buildings[i].id, row);
    }
}

static void hear_of_death(Visor *v, const EventRow *event)
{
    const UnitRules *unit = &v->rules->units[event->item];
    const Team team = v->setup->seats[event->seat].team;
    const bool is_robot = event->item == planet_rules(v->rules)->robot.unit;
    if (victim_of(v, event->target) != NULL) {
        v->blows.kill_s = 2 * MARK_SECONDS;
        if (!v->is_watching && unit->purpose != PURPOSE_HIGHWAY)
            remarks_notify(
                &v->remarks, COLOR_GOOD,
                is_robot ? phrase(_("You destroyed %s."), visor_seat_name(v, event->seat).text).text
                         : phrase(_("You destroyed their %s."), _(unit->name)).text);
    } else if (unit->purpose == PURPOSE_POWER) {
        remarks_notify(&v->remarks, team == v->team ? COLOR_BAD : COLOR_GOOD,
                       team == v->team && !v->is_watching
                           ? _("Your team has lost a power plant.")
                           : phrase(_("%s has lost a power plant."), planet_team_name(team)).text);
    } else if (is_robot && event->seat == v->seat && !v->is_watching) {
        remarks_notify(&v->remarks, COLOR_BAD,
                       phrase("%s %s",
                              v->culprit_s > 0 ? v->culprit.text : _("You were destroyed."),
                              v->lost_upgrades ? _("You lost your upgrades.")
                                               : _("You are back at your pole."))
                           .text);
    }
}

static void watch_plants(Visor *v)
{
    const Globe *globe = v->sighting->globe;
    count_down(&v->alarm_s, v->sighting->seconds);
    for (int32_t i = 0; v->alarm_s == 0 && i < globe->plant_count; i++) {
        if (!visor_is_under_attack(v, globe->plants[i]))
            continue;
        v->alarm_s = ALARM_SECONDS;
        remarks_notify(&v->remarks, COLOR_BAD,
                       v->treasury->plants == 1 ? _("Your last power plant is under attack!")
                                                : _("A power plant is under attack."));
    }
}

void visor_hear_news(Visor *v)
{
    const Moment *moment = &v->sighting->moment;
    Rebuff rebuff;
    if (moment->is_cut) {
        v->blows = (Blows){0};
        SDL_zeroa(v->pulses);
    }
    if (v->self != NULL)
        watch_health(v);
    for (uint32_t i = 0; i < moment->event_count; i++) {
        const EventRow *event = &moment->events[i];
        if (event->kind == EVENT_DEATH && event->item != REF_NONE && event->seat != SEAT_NONE)
            hear_of_death(v, event);
    }
    if (!v->is_watching)
        watch_plants(v);
    while (play_take_rebuff(v->play, &rebuff)) {
        remarks_answer(&v->remarks, PLACE_NONE, COLOR_BAD,
                       rebuff.command.kind == PLANET_BOARD && rebuff.reason == REFUSAL_COOLDOWN
                           ? _("You cannot drive for a second after firing.")
                           : _(refusal_text(rebuff.reason)));
        if (rebuff.command.kind == PLANET_MARK)
            v->shop.mark = PLACE_NONE;
    }
}
