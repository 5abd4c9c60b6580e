/* Notices cuts, places sounds, and chooses them for abilities. */
#include "client/games/earshot.h"

#include "client/render/vector.h"

enum { HUSH_US = 300 * 1000 };

#define PAN_MAX 0.8F /* One ear alone is tiring in headphones. */
#define NEAR_M 9.0F  /* Within this a sound hardly fades. */
#define FAR_M 90.0F
#define STRIDE_M 2.1F
#define LEAP_SPEED 2.0F

static void follow_mission(Earshot *ear, const View *view)
{
    const MissionRow *row = view_row(view, VIEW_MISSION, 0);
    const MissionRow mission = row != NULL ? *row : (MissionRow){-1, -1};
    if (mission.goal != ear->mission.goal && ear->mission.goal >= 0)
        sounds_play(ear->sounds, SOUND_GOAL);
    else if (mission.said != ear->mission.said && mission.said >= 0)
        sounds_play(ear->sounds, SOUND_SPEECH);
    ear->mission = mission;
}

/* Only a new ping can add to the time that the newest has left. */
static void follow_pings(Earshot *ear, const Ui *ui, const Pings *pings)
{
    float seconds = 0;
    for (uint32_t i = 0; pings != NULL && i < pings->count; i++)
        seconds = fmaxf(seconds, pings->showing[i].seconds_left);
    if (seconds > ear->ping_seconds)
        sounds_play(ui->sounds, SOUND_PING);
    ear->ping_seconds = seconds;
}

/* A view that leaps by more than a second has come after a lost link, or a hidden window. */
void earshot_follow(Earshot *ear, const EarshotFrame *frame)
{
    const Ui *ui = frame->ui;
    const Moment *moment = frame->moment;
    const double second = frame->game->tick_hz * fmax(1, moment->pace);
    const bool leaps = (double)llabs(change_in(&ear->view_tick, view_tick(frame->view))) > second;
    if (leaps || moment->is_cut || frame->is_cut || frame->seat != ear->seat || !ear->has_begun)
        ear->hushed_until_us = ui->now_us + HUSH_US;
    ear->has_begun = true;
    ear->seat = frame->seat;
    ear->stale_tick = moment->shown_tick - second;
    ear->sounds = ui->now_us >= ear->hushed_until_us && moment->pace > 0 ? ui->sounds : NULL;
    sounds_choose_theme(ui->sounds, frame->game->name);
    follow_mission(ear, frame->view);
    follow_pings(ear, ui, frame->pings);
}

bool earshot_is_fresh(const Earshot *ear, const EventRow *event)
{
    return event->tick >= ear->stale_tick;
}

int64_t change_in(uint32_t *last, uint32_t now)
{
    const int64_t change = (int64_t)now - *last;
    *last = now;
    return change;
}

Whence whence_on_screen(const Ui *ui, Spot spot)
{
    const Rect screen = ui->canvas.screen;
    const Spot centre = rect_centre(screen);
    const float across = 2 * (spot.x - centre.x) / screen.w;
    const float out = fmaxf(fabsf(across), 2 * fabsf(spot.y - centre.y) / screen.h);
    const float nearness = clamped((3 - out) / 2.4F, 0, 1);
    return (Whence){PAN_MAX * clamped(across, -1, 1), nearness * nearness};
}

Whence whence_around(Vec3 way, Vec3 right)
{
    const float metres = glms_vec3_norm(way);
    return (Whence){PAN_MAX * glms_vec3_dot(way, right) / hypotf(metres, 2),
                    NEAR_M / hypotf(metres, NEAR_M) * fmaxf(0, 1 - metres / FAR_M)};
}

Whence whence_scaled(Whence whence, float gain)
{
    return (Whence){whence.pan, whence.gain * gain};
}

Sound sound_of_damage(DamageType type)
{
    static const Sound sounds[DAMAGE_TYPE_COUNT] = {
        [DAMAGE_PHYSICAL] = SOUND_HIT,      [DAMAGE_FIRE] = SOUND_FIRE_HIT,
        [DAMAGE_FROST] = SOUND_FROST_HIT,   [DAMAGE_POISON] = SOUND_POISON_HIT,
        [DAMAGE_ARCANE] = SOUND_ARCANE_HIT,
    };
    return sounds[type];
}

Sound sound_of_launch(const AbilityRules *ability)
{
    static const Sound sounds[DAMAGE_TYPE_COUNT] = {
        [DAMAGE_PHYSICAL] = SOUND_BOW,       [DAMAGE_FIRE] = SOUND_FIRE_CAST,
        [DAMAGE_FROST] = SOUND_FROST_CAST,   [DAMAGE_POISON] = SOUND_POISON_CAST,
        [DAMAGE_ARCANE] = SOUND_ARCANE_CAST,
    };
    for (uint16_t i = 0; i < ability->results_count; i++)
        if (ability->results[i].kind == RESULT_DAMAGE)
            return sounds[ability->results[i].type];
    return sounds[ability->element != DAMAGE_PHYSICAL ? ability->element : DAMAGE_ARCANE];
}

static Sound sound_of_effect(const EffectRules *effect)
{
    static const Sound sounds[EFFECT_KIND_COUNT] = {
        [EFFECT_HEAL] = SOUND_HEAL,       [EFFECT_SHIELD] = SOUND_SHIELD,
        [EFFECT_SILENCE] = SOUND_SILENCE, [EFFECT_SLOW] = SOUND_SLOW,
        [EFFECT_BOON] = SOUND_BOON,       [EFFECT_CURSE] = SOUND_CURSE,
    };
    return effect->kind == EFFECT_DAMAGE ? sound_of_damage(effect->type) : sounds[effect->kind];
}

Sound sound_of_impact(const Rules *rules, const AbilityRules *ability)
{
    static const Sound sounds[RESULT_KIND_COUNT] = {
        [RESULT_HEAL] = SOUND_HEAL,       [RESULT_DRAIN] = SOUND_DRAIN,
        [RESULT_CAPTURE] = SOUND_CAPTURE, [RESULT_TERRAIN] = SOUND_TERRAIN,
        [RESULT_BUILD] = SOUND_BUILD,
    };
    const ResultRules *first = &ability->results[0];
    if (ability->results_count == 0)
        return SOUND_SWING;
    if (first->kind == RESULT_EFFECT)
        return sound_of_effect(&rules->effects[first->effect]);
    return first->kind == RESULT_DAMAGE ? sound_of_damage(first->type) : sounds[first->kind];
}

/* A jump is any sudden rise in the air, so a springboard makes one too. */
void earshot_tread(const Earshot *ear, Footfall *feet, const Tread *tread, Whence whence)
{
    const float rise = glms_vec3_dot(tread->speed, tread->up);
    if (tread->is_aloft && rise > LEAP_SPEED && (!feet->is_aloft || feet->rise < 0))
        sounds_play_from(ear->sounds, SOUND_JUMP, whence);
    if (!tread->is_aloft && feet->is_aloft && feet->rise < -LEAP_SPEED)
        sounds_play_from(ear->sounds, SOUND_LAND, whence);
    feet->stride_m += tread->is_aloft ? 0 : glms_vec3_norm(tread->speed) * tread->seconds;
    if (feet->stride_m >= STRIDE_M) {
        sounds_play_from(ear->sounds, SOUND_STEP, whence);
        feet->stride_m = 0;
    }
    /* The first instant in the air may still have the speed of the ground. */
    feet->is_aloft = tread->is_aloft && (feet->is_aloft || fabsf(rise) > LEAP_SPEED);
    feet->rise = rise;
}
