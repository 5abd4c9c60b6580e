/* Planet's robots, beams and buildings, as sounds. */
#include "client/games/planet/visor.h"

#define DRIVING_SPEED 8.0F /* In metres a second, at which an engine is heard in full. */

static Whence whence_of(const Visor *v, Vec3 point)
{
    const Viewpoint *view = &v->viewpoint;
    return whence_around(glms_vec3_sub(point, view->eye),
                         glms_vec3_cross(view->ahead, glms_vec3_normalize(view->eye)));
}

static void play_at(const Visor *v, Sound sound, Vec3 point)
{
    sounds_play_from(v->cues.ear.sounds, sound, whence_of(v, point));
}

static void cue_body(Visor *v, const SeenBody *body)
{
    const uint8_t doing = body->row.doing;
    if ((doing & DOING_FIRING) != 0)
        play_at(v, SOUND_LASER, body->feet);
    if ((doing & DOING_FIRING) != 0 && body->beam_on != VIEW_ID_NONE)
        play_at(v, SOUND_SIZZLE, body->beam_end);
    if ((doing & DOING_RISING) != 0)
        play_at(v, SOUND_JET, body->feet);
    if (visor_unit(v, &body->entity)->purpose == PURPOSE_VEHICLE)
        sounds_play_from(v->cues.ear.sounds, SOUND_ENGINE,
                         whence_scaled(whence_of(v, body->feet),
                                       fminf(1, glms_vec3_norm(body->speed) / DRIVING_SPEED)));
    else if (body->row.ride == RIDE_NONE)
        earshot_tread(&v->cues.ear, &v->cues.feet[body - v->sighting->bodies],
                      &(Tread){body->speed, glms_vec3_normalize(body->feet), v->sighting->seconds,
                               (doing & DOING_FLYING) != 0},
                      whence_of(v, body->feet));
}

static void cue_shooters(const Visor *v)
{
    const Globe *globe = v->sighting->globe;
    for (int32_t i = 0; i < globe->extent; i++) {
        const EntityRow *row = visor_building_row(v, i);
        if (row != NULL && row->order_target != VIEW_ID_NONE)
            play_at(v, SOUND_TURRET, vec3_of_xyz(globe->buildings[i].foot));
    }
}

static void cue_death(const Visor *v, const EventRow *event, Vec3 at)
{
    const Purpose purpose = v->rules->units[event->item].purpose;
    const bool is_ours = event->seat != SEAT_NONE && v->setup->seats[event->seat].team == v->team;
    if (purpose == PURPOSE_ROBOT && event->seat == v->seat)
        sounds_play(v->cues.ear.sounds, SOUND_HERO_DEATH);
    if (purpose == PURPOSE_POWER)
        sounds_play(v->cues.ear.sounds, is_ours ? SOUND_LOSS : SOUND_GAIN);
    if (purpose == PURPOSE_POWER || purpose == PURPOSE_VEHICLE)
        play_at(v, SOUND_BLAST, at);
    play_at(v,
            purpose == PURPOSE_ROBOT || purpose == PURPOSE_HIGHWAY ? SOUND_DEATH : SOUND_COLLAPSE,
            at);
}

static void cue_event(const Visor *v, const EventRow *event)
{
    if (event->kind == EVENT_LEVEL && event->seat == v->seat)
        sounds_play(v->cues.ear.sounds, SOUND_LEVEL_UP);
    if (event->place == PLACE_NONE)
        return;
    const Vec3 at = planet_vec3(event->place);
    if (event->kind == EVENT_DEATH)
        cue_death(v, event, at);
    else if (event->kind == EVENT_UPGRADE)
        play_at(v, SOUND_UPGRADE, at);
    else if (event->kind == EVENT_SPAWN)
        play_at(v,
                v->rules->units[event->item].purpose == PURPOSE_ROBOT ? SOUND_SUMMON : SOUND_BUILD,
                at);
}

static void cue_self(Visor *v)
{
    PlanetCues *cues = &v->cues;
    Sounds *sounds = cues->ear.sounds;
    if (v->self == NULL || v->robot == NULL || v->treasury == NULL)
        return;
    uint32_t levels = 0;
    for (size_t i = 0; i < ROBOT_STAT_COUNT; i++)
        levels += v->robot->levels[i];
    if (change_in(&cues->levels, levels) > 0)
        sounds_play(sounds, SOUND_LEARN);
    if (change_in(&cues->health, v->self->entity.health) < 0)
        sounds_play(sounds, SOUND_HURT);
    if (change_in(&cues->ride, v->robot->ride) != 0)
        sounds_play(sounds, SOUND_LATCH);
    if (change_in(&cues->is_winded, v->robot->is_winded) > 0)
        sounds_play(sounds, SOUND_WINDED);
    if (change_in(&cues->can_fire, v->treasury->can_fire) < 0)
        sounds_play(sounds, SOUND_WINDED);
}

void planet_cue_frame(Visor *v)
{
    PlanetCues *cues = &v->cues;
    const Sighting *sighting = v->sighting;
    earshot_follow(&cues->ear,
                   &(EarshotFrame){v->ui, &planet_game, sighting->view, &sighting->moment,
                                   v->frame.pings, v->seat, sighting->is_cut});
    for (int32_t i = 0; i < sighting->body_count; i++)
        cue_body(v, &sighting->bodies[i]);
    cue_shooters(v);
    for (uint32_t i = 0; i < sighting->moment.event_count; i++)
        if (earshot_is_fresh(&cues->ear, &sighting->moment.events[i]))
            cue_event(v, &sighting->moment.events[i]);
    cue_self(v);
    if (v->alarm_s > cues->alarm_s)
        sounds_play(cues->ear.sounds, SOUND_ALARM);
    if (v->blows.hit_s > cues->hit_s)
        sounds_play(cues->ear.sounds, SOUND_HIT_MARK);
    cues->alarm_s = v->alarm_s;
    cues->hit_s = v->blows.hit_s;
}

void planet_cue_command(const Ui *ui, const Command *command)
{
    sounds_play(ui->sounds, command->kind == PLANET_REPAIR ? SOUND_REPAIR : SOUND_ORDER);
}
