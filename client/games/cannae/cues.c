/* A turn of Cannae, as sounds. Its view has no events, so they follow the playout. */
#include "client/games/cannae/general.h"

/* A turn has one fight at a time, and it is heard wherever the general looks. */
#define GAIN_MIN 0.4F
#define HALT_SHARE 0.7F /* Of the moves. A tread that began later would outlast them. */

static void play_at(const General *general, Sound sound, int32_t b)
{
    const Whence whence =
        whence_on_screen(general->ui, general_spot(general, general->tableau.blocks[b].at));
    sounds_play_from(general->cues.ear.sounds, sound,
                     (Whence){whence.pan, fmaxf(whence.gain, GAIN_MIN)});
}

static void cue_moves(const General *general)
{
    const Battle *battle = &general->playout.battle;
    for (int32_t b = 0; b < battle->count; b++) {
        const Block *block = &battle->blocks[b];
        if (block_is_on_field(block) &&
            (block->to_place != block->place || block->to_facing != block->facing))
            play_at(general,
                    block_unit(battle, block)->gait == GAIT_HORSE ? SOUND_HOOVES : SOUND_MARCH, b);
    }
}

static void cue_fight(General *general)
{
    const Playout *playout = &general->playout;
    const Clash *clash = &playout->clash;
    const Battle *battle = &playout->battle;
    const bool is_thrown =
        clash->fight.blow.weapon != block_unit(battle, &battle->blocks[clash->attacker])->ability;
    if (playout->is_new)
        play_at(general, is_thrown ? SOUND_VOLLEY : SOUND_SWING, clash->attacker);
    if (playout->progress < BLOW_LANDS || general->cues.has_struck)
        return;
    play_at(general, is_thrown ? SOUND_HAIL : SOUND_CLASH, clash->defender);
    if (clash->fight.blow.killed > 0)
        play_at(general, SOUND_FALL, clash->defender);
    BLOCK_EACH (b, clash->broken)
        play_at(general, SOUND_ROUT, b);
}

static void cue_turn(General *general)
{
    CannaeCues *cues = &general->cues;
    const Playout *playout = &general->playout;
    const TurnRow *turn = &playout->battle.turn;
    if (playout->is_new && turn->phase == PHASE_PLANNING && turn->team == general->team)
        sounds_play(cues->ear.sounds, SOUND_TURN);
    if (turn->phase == PHASE_MOVING && playout->progress < HALT_SHARE)
        cue_moves(general);
    cues->has_struck &= !playout->is_new;
    if (playout->is_fighting)
        cue_fight(general);
    cues->has_struck = playout->progress >= BLOW_LANDS;
    const uint32_t clock_s = general->can_plan ? (uint32_t)ceil(general->moment.clock_s) : 0;
    if (change_in(&cues->clock_s, clock_s) < 0 && clock_s > 0 && clock_s <= TICKING_S)
        sounds_play(cues->ear.sounds, SOUND_CLOCK);
}

void cannae_cue_frame(General *general)
{
    CannaeCues *cues = &general->cues;
    earshot_follow(&cues->ear, &(EarshotFrame){general->ui, &cannae_game, play_view(general->play),
                                               &general->moment, general->frame.pings,
                                               .seat = general->frame.followed});
    cue_turn(general);
    if (change_in(&cues->mustered, (uint32_t)block_count(general->mustered)) > 0)
        sounds_play(cues->ear.sounds, SOUND_HORN);
    if ((general->selected & ~cues->selected) != 0)
        sounds_play(cues->ear.sounds, SOUND_TICK);
    cues->selected = general->selected;
}

void cannae_cue_command(const Ui *ui, const Command *command)
{
    const bool attacks = command->kind == CANNAE_PLAN && command->foe > 0;
    sounds_play(ui->sounds, command->kind == CANNAE_END_TURN ? SOUND_END_TURN
                            : command->kind == CANNAE_UNDO   ? SOUND_UNDO
                            : attacks                        ? SOUND_ORDER_ATTACK
                                                             : SOUND_ORDER);
}
