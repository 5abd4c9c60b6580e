/* A dream's powers, heroes, nightmares and workings, as sounds. */
#include "client/games/dreams/reverie.h"

/* Of an area's pulses after its first, and of a wound beside the blow that made it. */
#define LESSER_GAIN 0.5F

/* The hero hears, but left and right are the camera's. */
static Whence whence_of(const Reverie *r, Vec3 point)
{
    return whence_around(glms_vec3_sub(point, r->hero->feet), r->chase.camera.right);
}

static void play_at(const Reverie *r, Sound sound, Vec3 point, float gain)
{
    sounds_play_from(r->cues.ear.sounds, sound, whence_scaled(whence_of(r, point), gain));
}

static void cue_spell(const Reverie *r, const SeenSpell *spell)
{
    const AbilityRules *ability = &r->rules->abilities[spell->row.ability];
    const float period_s = ability->period_ms > 0 ? (float)ability->period_ms / 1000 : INFINITY;
    const float before_s = spell->age_s - r->vision->seconds;
    const bool begins = before_s <= 0;
    if (ability->form != COMES_AS_AREA ||
        (!begins && floorf(before_s / period_s) == floorf(spell->age_s / period_s)))
        return;
    play_at(r, sound_of_impact(r->rules, ability), spell->at, begins ? 1 : LESSER_GAIN);
    if (begins)
        play_at(r, sound_of_damage(ability->element), spell->at, 1);
}

static void cue_powers(const Reverie *r)
{
    const Vision *vision = r->vision;
    for (uint32_t i = 0; i < vision->release_count; i++) {
        const AbilityRules *ability = &r->rules->abilities[vision->releases[i].ability];
        if (ability->form != COMES_AS_BEAM)
            play_at(r,
                    ability->form == COMES_AS_SELF ? sound_of_impact(r->rules, ability)
                                                   : sound_of_launch(ability),
                    vision->releases[i].at, 1);
    }
    for (uint32_t i = 0; i < vision->landing_count; i++) {
        const AbilityRules *ability = &r->rules->abilities[vision->landings[i].ability];
        play_at(r,
                ability->form == COMES_AS_RAIN ? SOUND_BLAST : sound_of_impact(r->rules, ability),
                vision->landings[i].at, 1);
    }
    for (uint32_t i = 0; i < vision->spell_count; i++)
        cue_spell(r, &vision->spells[i]);
}

static void cue_hero(const Reverie *r, const SeenHero *hero, HeroHeard *heard)
{
    if (hero->row.beam != REF_NONE) {
        const Sound launch = sound_of_launch(&r->rules->abilities[hero->row.beam]);
        play_at(r, launch == SOUND_FIRE_CAST ? SOUND_BLAZE : launch, hero->feet, 1);
    }
    if (change_in(&heard->shields, (uint32_t)hero->row.fire_shield + hero->row.ice_shield) > 0 &&
        !hero->is_own)
        play_at(r, SOUND_SHIELD, hero->feet, 1);
    if (hero->is_down != heard->is_down)
        sounds_play(r->cues.ear.sounds, hero->is_down ? SOUND_HERO_DEATH : SOUND_SUMMON);
    heard->is_down = hero->is_down;
    if (hero->row.revival > 0)
        play_at(r, SOUND_HEAL, hero->feet, LESSER_GAIN);
    earshot_tread(&r->cues.ear, &heard->feet,
                  &(Tread){hero->speed, vec3_of(0, 1, 0), r->vision->seconds, !hero->is_grounded},
                  whence_of(r, hero->feet));
}

static void cue_nightmare(Reverie *r, const SeenNightmare *seen)
{
    NightmareHeard *heard = &r->cues.nightmares[view_id_row(seen->id) % DREAMS_ENTITIES];
    const NightmareHeard now = {seen->row.state > 0, seen->row.casting != REF_NONE};
    if (now.is_aware && !heard->is_aware)
        play_at(r, SOUND_GROWL, seen->feet, 1);
    if (now.is_casting && !heard->is_casting)
        play_at(r, SOUND_WIND_UP, seen->feet, 1);
    *heard = now;
}

static void cue_event(const Reverie *r, const EventRow *event)
{
    Vec3 at = r->hero->feet;
    Ref unit;
    const bool is_found = vision_find(r->vision, event->target, &at, &unit);
    if (event->kind == EVENT_ITEM && event->seat == r->seat) {
        const Ref ability = r->vision->rules->pickups[event->amount].ability;
        sounds_play(r->cues.ear.sounds, SOUND_ITEM);
        if (ability != REF_NONE && r->rules->abilities[ability].form == COMES_AS_ALL)
            sounds_play(r->cues.ear.sounds,
                        sound_of_impact(r->rules, &r->rules->abilities[ability]));
    } else if (event->kind == EVENT_HURT && event->seat == r->seat) {
        sounds_play(r->cues.ear.sounds, SOUND_HURT);
    } else if (!is_found) {
        return;
    } else if (event->kind == EVENT_HURT) {
        play_at(r, sound_of_damage((DamageType)event->item), at, LESSER_GAIN);
    } else if (event->kind == EVENT_HEALED) {
        play_at(r, SOUND_HEAL, at, 1);
    } else if (event->kind == EVENT_IMPACT) {
        play_at(r, SOUND_THUNDER, at, 1);
    } else if (event->kind == EVENT_DEATH && event->seat == SEAT_NONE) {
        play_at(r, SOUND_BANISH, at, 1);
    }
}

static void cue_dream(Reverie *r)
{
    static const Sound acts[ACT_COUNT] = {
        [ACT_DROWSING] = SOUND_DROWSE, [ACT_WON] = SOUND_VICTORY, [ACT_LOST] = SOUND_DEFEAT};
    Sounds *sounds = r->cues.ear.sounds;
    const DreamRow *now = r->vision->dream, *before = &r->cues.dream;
    if (now->act != before->act && now->act != ACT_PLAYING)
        sounds_play(sounds, acts[now->act]);
    if (now->switches != before->switches)
        sounds_play(sounds, SOUND_SWITCH);
    if (now->gates != before->gates)
        sounds_play(sounds, SOUND_GATE);
    if (now->door != before->door && now->door != REF_NONE && now->asker != r->seat)
        sounds_play(sounds, SOUND_INVITATION);
    if (change_in(&r->cues.level, (uint32_t)r->level) > 0)
        sounds_play(sounds, SOUND_LEVEL_UP);
    r->cues.dream = *now;
}

void dreams_cue_frame(Reverie *r)
{
    DreamsCues *cues = &r->cues;
    const Vision *vision = r->vision;
    earshot_follow(&cues->ear,
                   &(EarshotFrame){r->ui, &dreams_game, play_view(r->play), &vision->moment,
                                   r->frame.pings, r->seat, vision->is_cut});
    cue_powers(r);
    for (size_t seat = 0; seat < DREAMS_HEROES_MAX; seat++)
        if (vision->heroes[seat].is_there)
            cue_hero(r, &vision->heroes[seat], &cues->heroes[seat]);
    for (uint32_t i = 0; i < vision->nightmare_count; i++)
        cue_nightmare(r, &vision->nightmares[i]);
    for (uint32_t i = 0; i < vision->moment.event_count; i++)
        if (earshot_is_fresh(&cues->ear, &vision->moment.events[i]))
            cue_event(r, &vision->moment.events[i]);
    cue_dream(r);
    if (r->blows.hit_s > cues->hit_s)
        sounds_play(cues->ear.sounds, SOUND_HIT_MARK);
    cues->hit_s = r->blows.hit_s;
}

void dreams_cue_command(const Ui *ui, const Command *command)
{
    if (command->kind == DREAMS_ASSIGN || command->kind == DREAMS_KEEP ||
        command->kind == DREAMS_RECALL)
        sounds_play(ui->sounds, SOUND_LEARN);
}
