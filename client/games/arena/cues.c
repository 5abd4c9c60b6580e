/* Arena's events and commands, as sounds. */
#include "client/games/arena/hud.h"

/* Poison's ticks and an aura's healing have no impact of their own to be heard. */
#define LINGERING_GAIN 0.35F

static Whence whence_of(const Hud *hud, Place tile)
{
    return tile == PLACE_NONE
               ? (Whence){0, 0}
               : whence_on_screen(hud->ui, hud_spot_of(hud, hud_ground_of(hud, tile), 0));
}

static void play_at(const Hud *hud, Sound sound, Place tile)
{
    sounds_play_from(hud->cues.ear.sounds, sound, whence_of(hud, tile));
}

static void cue_impact(const Hud *hud, const EventRow *event)
{
    const AbilityRules *ability = &hud->rules->abilities[event->item];
    const Sound sound = sound_of_impact(hud->rules, ability);
    const bool bursts = ability->radius > 0 && (sound == SOUND_FIRE_HIT || sound == SOUND_HIT);
    play_at(hud, bursts ? SOUND_BLAST : sound, event->place);
    if (ability->delivery == DELIVERY_MELEE)
        play_at(hud, SOUND_SWING, event->from);
}

static void cue_hurt(const Hud *hud, const EventRow *event)
{
    Sounds *sounds = hud->cues.ear.sounds;
    const Whence whence = whence_of(hud, event->place);
    sounds_play_from(sounds, sound_of_damage((DamageType)event->item),
                     whence_scaled(whence, LINGERING_GAIN));
    if (!hud->is_watching && event->target == hud->now.mage->entity)
        sounds_play_from(sounds, SOUND_HURT, whence_scaled(whence, (float)event->amount / 10));
}

static void cue_death(const Hud *hud, const EventRow *event)
{
    const Role role = hud->rules->units[event->item].role;
    if (role == ROLE_HERO && event->seat == hud->seat)
        sounds_play(hud->cues.ear.sounds, SOUND_HERO_DEATH);
    play_at(hud,
            role == ROLE_HERO    ? SOUND_HERO_DEATH
            : role == ROLE_TOWER ? SOUND_COLLAPSE
                                 : SOUND_DEATH,
            event->place);
}

/* Experience is silent, as it comes with a deed that is heard. So is a notice: its remark sounds.
 */
static void cue_event(const Hud *hud, const EventRow *event)
{
    static const Sound own[EVENT_KIND_COUNT] = {[EVENT_GOLD] = SOUND_GOLD,
                                                [EVENT_LEVEL] = SOUND_LEVEL_UP,
                                                [EVENT_ITEM] = SOUND_ITEM,
                                                [EVENT_QUEST] = SOUND_GOAL,
                                                [EVENT_GIFT] = SOUND_GAIN};
    Sounds *sounds = hud->cues.ear.sounds;
    switch ((EventKind)event->kind) {
    case EVENT_SHOT:
        play_at(hud, sound_of_launch(&hud->rules->abilities[event->item]), event->from);
        break;
    case EVENT_IMPACT:
        cue_impact(hud, event);
        break;
    case EVENT_HURT:
        cue_hurt(hud, event);
        break;
    case EVENT_HEALED:
        sounds_play_from(sounds, SOUND_HEAL,
                         whence_scaled(whence_of(hud, event->place), LINGERING_GAIN));
        break;
    case EVENT_SPAWN:
        play_at(hud, hud->rules->units[event->item].role == ROLE_TOWER ? SOUND_BUILD : SOUND_SUMMON,
                event->place);
        break;
    case EVENT_DEATH:
        cue_death(hud, event);
        break;
    case EVENT_VANISH:
        play_at(hud, SOUND_VANISH, event->place);
        break;
    case EVENT_UPGRADE:
        play_at(hud, SOUND_UPGRADE, event->place);
        break;
    case EVENT_INVASION:
        sounds_play(sounds, SOUND_INVASION);
        break;
    case EVENT_GOLD:
    case EVENT_LEVEL:
    case EVENT_ITEM:
    case EVENT_QUEST:
    case EVENT_GIFT:
        sounds_play(event->seat == hud->seat ? sounds : NULL, own[event->kind]);
        break;
    case EVENT_XP:
    case EVENT_NOTICE:
    case EVENT_KIND_COUNT:
        break;
    }
}

void arena_cue_frame(Hud *hud)
{
    ArenaCues *cues = &hud->cues;
    earshot_follow(&cues->ear, &(EarshotFrame){hud->ui, &arena_game, hud->now.view, &hud->moment,
                                               hud->frame.pings, .seat = hud->seat});
    for (uint32_t i = 0; i < hud->moment.event_count; i++)
        if (earshot_is_fresh(&cues->ear, &hud->moment.events[i]))
            cue_event(hud, &hud->moment.events[i]);
    if (hud->vigil.alarm_seconds_left > fmaxf(cues->alarm_seconds_left, 0))
        sounds_play(cues->ear.sounds, SOUND_ALARM);
    cues->alarm_seconds_left = hud->vigil.alarm_seconds_left;
    if (change_in(&cues->score, hud->vigil.score) > 0)
        sounds_play_from(cues->ear.sounds, SOUND_GAIN, (Whence){0, 0.5F});
    if (change_in(&cues->seconds_left, hud->vigil.seconds_left) < 0 &&
        cues->seconds_left <= TICKING_S)
        sounds_play(cues->ear.sounds, SOUND_CLOCK);
    const Selection *selection = &hud->selection;
    const ViewId last = selection->count > 0 ? selection->ids[selection->count - 1] : VIEW_ID_NONE;
    if (change_in(&cues->selected, last) != 0 && last != VIEW_ID_NONE)
        sounds_play(cues->ear.sounds, SOUND_TICK);
}

void arena_cue_command(const Ui *ui, const Command *command)
{
    switch ((ArenaCommand)command->kind) {
    case ARENA_ATTACK:
    case ARENA_FIRE:
    case ARENA_CAST:
    case ARENA_READ:
        sounds_play(ui->sounds, SOUND_ORDER_ATTACK);
        break;
    case ARENA_LEARN:
    case ARENA_MEMORISE:
        sounds_play(ui->sounds, SOUND_LEARN);
        break;
    case ARENA_DRINK:
        sounds_play(ui->sounds, SOUND_DRINK);
        break;
    case ARENA_REPAIR:
        sounds_play(ui->sounds, command->slot != REPAIR_OFF ? SOUND_REPAIR : SOUND_UNDO);
        break;
    case ARENA_GIFT:
    case ARENA_SELL:
        sounds_play(ui->sounds, SOUND_GOLD);
        break;
    default:
        sounds_play(ui->sounds, SOUND_ORDER);
    }
}
