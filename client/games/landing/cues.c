/* Landing's fire, losses and objectives, as sounds. */
#include "client/games/landing/hq.h"

enum { SHOT_STALE_TICKS = 10, SQUAD_TURNS = 8 };

/* Pixels to a tile, on a screen of 720, at which the ground is near enough to be heard in full. */
#define NEAR_SCALE 14.0F
/* Guns are heard all over the field. */
#define GUN_GAIN_MIN 0.12F

static Whence whence_of(const Hq *hq, Vec2 ground)
{
    const Whence whence = whence_on_screen(hq->ui, hq_spot_of(hq, ground, 0));
    const float scale =
        landing_scene_scale_at(hq->scene, ground) * 720 / (float)hq->ui->canvas.height_px;
    return whence_scaled(whence, sqrtf(clamped(scale / NEAR_SCALE, 0.06F, 1)));
}

static void play_gun(const Hq *hq, Sound sound, Place place)
{
    if (place == PLACE_NONE)
        return;
    const Whence whence = whence_of(hq, hq_ground_of(place));
    sounds_play_from(hq->cues.ear.sounds, sound,
                     (Whence){whence.pan, fmaxf(whence.gain, GUN_GAIN_MIN)});
}

static void cue_event(const Hq *hq, const EventRow *event)
{
    if (event->kind == EVENT_SHOT)
        play_gun(hq, SOUND_CANNON, event->from);
    if (event->place == PLACE_NONE)
        return;
    if (event->kind == EVENT_IMPACT) {
        const bool is_wet = ground_bears(hq->briefing->ground, GAIT_BOAT, event->place);
        const bool is_mine = event->item == landing_rules(hq->rules)->drill.mine;
        play_gun(hq, is_wet && !is_mine ? SOUND_SPLASH : SOUND_BLAST, event->place);
    } else if (event->kind == EVENT_DEATH) {
        play_gun(hq, SOUND_COLLAPSE, event->place);
    }
}

/* A shell has an event of its own. */
static void cue_shot(const Hq *hq, const Actor *actor)
{
    static const Sound sounds[DELIVERY_COUNT] = {[DELIVERY_CAST] = SOUND_RIFLE,
                                                 [DELIVERY_CHANNEL] = SOUND_MACHINE_GUN,
                                                 [DELIVERY_MELEE] = SOUND_CLASH};
    const Ref weapon = hq->rules->units[actor->row.unit].ability;
    if (weapon != REF_NONE && hq->rules->abilities[weapon].delivery != DELIVERY_PROJECTILE)
        sounds_play_from(hq->cues.ear.sounds, sounds[hq->rules->abilities[weapon].delivery],
                         whence_of(hq, (Vec2){actor->x, actor->y}));
}

static void cue_men(Hq *hq)
{
    const Moment *moment = &hq->moment;
    const uint32_t tick = (uint32_t)moment->shown_tick;
    for (const Actor *actor = moment->actors; actor < moment->actors + moment->actor_count;
         actor++) {
        const EntityRow *row = &actor->row;
        ManHeard *man = &hq->cues.men[view_id_row(actor->id)];
        const bool is_dead = row->state == SOLDIER_DEAD;
        if (is_dead && man->generation == row->generation)
            sounds_play_from(hq->cues.ear.sounds, SOUND_FALL,
                             whence_of(hq, (Vec2){actor->x, actor->y}));
        man->generation = is_dead ? 0 : row->generation;
        if (row->cast_tick > tick || man->shot_tick == (uint8_t)row->cast_tick)
            continue;
        man->shot_tick = (uint8_t)row->cast_tick;
        if (row->cast_tick > 0 && tick - row->cast_tick < SHOT_STALE_TICKS)
            cue_shot(hq, actor);
    }
}

/* The men of far squads are not sent, so their fire is a patter. A few are asked in each frame. */
static void cue_squads(Hq *hq)
{
    LandingCues *cues = &hq->cues;
    uint32_t broken = 0;
    for (int32_t squad = 0; squad < hq->roster->count; squad++) {
        const SquadRow *row = squad_row(hq->view, squad);
        if (row == NULL)
            continue;
        broken += row->nerve == NERVE_BROKEN && row->seat == hq->seat;
        if (row->aim != PLACE_NONE && row->men > 3 && row->place != PLACE_NONE &&
            (uint64_t)squad % SQUAD_TURNS == hq->ui->frame % SQUAD_TURNS)
            play_gun(hq, SOUND_FUSILLADE, row->place);
    }
    if (change_in(&cues->broken, broken) > 0)
        sounds_play(cues->ear.sounds, SOUND_ROUT);
    const ForcesRow *forces = view_row(hq->view, VIEW_FORCES, (uint8_t)hq->team);
    if (forces != NULL && change_in(&cues->to_come, forces->to_come) < 0)
        sounds_play(cues->ear.sounds, SOUND_BUGLE);
    if (change_in(&cues->enemies_met, hq->heard.has_met_enemy) > 0)
        sounds_play(cues->ear.sounds, SOUND_HORN);
}

static void cue_goals(Hq *hq)
{
    for (uint32_t i = 0; i < hq->theatre->goals_count; i++) {
        const GoalRow now = *hq_goal(hq, i), before = hq->cues.goals[i];
        const bool is_ours = now.holder == hq->team;
        hq->cues.goals[i] = now;
        if (now.holder != before.holder)
            sounds_play(hq->cues.ear.sounds, is_ours ? SOUND_GAIN : SOUND_LOSS);
        else if (is_ours && now.taking > 0 && before.taking == 0)
            sounds_play(hq->cues.ear.sounds, SOUND_ALARM);
    }
}

void landing_cue_frame(Hq *hq)
{
    Earshot *ear = &hq->cues.ear;
    earshot_follow(ear, &(EarshotFrame){hq->ui, &landing_game, hq->view, &hq->moment,
                                        hq->frame.pings, .seat = hq->seat});
    for (uint32_t i = 0; i < hq->moment.event_count; i++)
        if (earshot_is_fresh(ear, &hq->moment.events[i]))
            cue_event(hq, &hq->moment.events[i]);
    cue_men(hq);
    cue_squads(hq);
    cue_goals(hq);
    if (change_in(&hq->cues.selected, (uint32_t)hq->tally.men) != 0 &&
        hq->ui->input->released != POINTER_NONE)
        sounds_play(ear->sounds, SOUND_TICK);
}

void landing_cue_command(const Ui *ui, const Command *command)
{
    if (command->kind == LANDING_ADVANCE)
        sounds_play(ui->sounds, SOUND_WHISTLE);
    if (command->kind != LANDING_SELECT)
        sounds_play(ui->sounds, command->kind == LANDING_ATTACK ? SOUND_ORDER_ATTACK : SOUND_ORDER);
}
