/* Sends plans, and undoes them. */
#include "client/games/cannae/general.h"

#include <string.h>

static bool is_own_turn(const General *general)
{
    const Battle *battle = &general->playout.battle;
    return !general->is_watching && battle->turn.turn > 0 && battle->turn.phase == PHASE_PLANNING &&
           battle->turn.team == general->team;
}

static void foresee(General *general, const Command *command)
{
    if (!general->can_plan)
        return;
    general->can_plan = command->kind != CANNAE_END_TURN;
    plan_give(&general->battle, general->team, command);
}

static void predict(General *general)
{
    uint32_t count;
    const PendingCommand *pending = play_pending(general->play, &count);
    general->battle = general->playout.battle;
    general->can_plan = is_own_turn(general);
    for (uint32_t i = 0; i < count; i++)
        foresee(general, &pending[i].command);
    for (int32_t i = 0; i < general->dispatches.count; i++)
        foresee(general, &general->dispatches.commands[i]);
    if (!general->can_plan)
        general->undo_count = 0;
}

static void send_due(General *general)
{
    Dispatches *waiting = &general->dispatches;
    int32_t sent = 0;
    for (; sent < waiting->count && waiting->spent + 1 <= DISPATCH_BURST &&
           play_command(general->play, &waiting->commands[sent]);
         sent++)
        waiting->spent++;
    waiting->count -= sent;
    memmove(waiting->commands, waiting->commands + sent, (size_t)waiting->count * sizeof(Command));
    predict(general);
}

/* Unanswered commands stay spent, as a slow link may yet deliver them all at once. */
void general_dispatch(General *general)
{
    Dispatches *waiting = &general->dispatches;
    const float seconds = play_is_paused(general->play) ? 0 : general->ui->seconds;
    uint32_t unanswered;
    play_pending(general->play, &unanswered);
    waiting->spent = fmaxf((float)unanswered, waiting->spent - DISPATCHES_PER_S * seconds);
    if (!is_own_turn(general))
        waiting->count = 0;
    send_due(general);
}

static void refuse(General *general, Refusal refusal)
{
    remarks_answer(&general->remarks, PLACE_NONE, COLOR_BAD, _(refusal_text(refusal)));
}

/* All of them, or none. */
static bool send(General *general, const Command *commands, int32_t count)
{
    Dispatches *waiting = &general->dispatches;
    if (waiting->count + count > DISPATCHES_MAX) {
        refuse(general, REFUSAL_TOO_FAST);
        return false;
    }
    memcpy(waiting->commands + waiting->count, commands, (size_t)count * sizeof(Command));
    waiting->count += count;
    for (int32_t i = 0; i < count; i++)
        cannae_cue_command(general->ui, &commands[i]);
    send_due(general);
    return true;
}

bool general_give(General *general, const Proposal *proposal)
{
    if (proposal->count == 0 && proposal->refusal != REFUSAL_NONE)
        refuse(general, proposal->refusal);
    if (proposal->count == 0 || !send(general, proposal->commands, proposal->count))
        return false;
    if (general->undo_count == UNDOS_MAX)
        memmove(general->undos, general->undos + 1,
                (size_t)--general->undo_count * sizeof(BlockSet));
    general->undos[general->undo_count++] = proposal->planned;
    general->is_dialled = false;
    return true;
}

void general_take_stance(General *general, Stance stance)
{
    Proposal proposal;
    propose_stance(&proposal, &general->battle, general_commanded(general), stance);
    if (proposal.count > 0)
        general_give(general, &proposal);
    general->stance = stance;
    if (proposal.refusal != REFUSAL_NONE)
        remarks_answer(&general->remarks, PLACE_NONE, COLOR_BAD,
                       phrase(_("%s The plan stays until you give another."),
                              _(refusal_text(proposal.refusal)))
                           .text);
}

void general_stay(General *general)
{
    const Stance stance = general->stance == STANCE_HOLD ? STANCE_HOLD : STANCE_NORMAL;
    Proposal proposal;
    propose(&proposal, &general->battle,
            &(Wish){general_commanded(general), stance, {PLACE_NONE, FACING_ANY}, BLOCK_NONE});
    if (general_give(general, &proposal))
        general->stance = stance;
}

BlockSet general_undoable(const General *general)
{
    const BlockSet planned = general->can_plan ? planned_blocks(&general->battle) : 0;
    if (general_commanded(general) != 0)
        return general->selected & planned;
    for (int32_t i = general->undo_count - 1; i >= 0; i--)
        if ((general->undos[i] & planned) != 0)
            return general->undos[i] & planned;
    /* They were given before the player came back to the match. */
    return planned & (~planned + 1);
}

void general_undo(General *general, BlockSet blocks)
{
    const BlockSet planned = planned_blocks(&general->battle);
    Proposal proposal;
    proposal_begin(&proposal, &general->battle);
    if (blocks == planned)
        proposal_add(&proposal, plan_undo_command(BLOCK_NONE));
    BLOCK_EACH (b, blocks & planned_blocks(&proposal.after))
        proposal_add(&proposal, plan_undo_command(b));
    const BlockSet others = planned & ~blocks & ~planned_blocks(&proposal.after);
    if (!send(general, proposal.commands, proposal.count))
        return;
    general_select(general, general->selected);
    if (others == 0)
        return;
    const int32_t first = block_after(others, BLOCK_NONE);
    const Phrase text =
        block_count(others) > 1
            ? phrase(_("That also cancels the moves of %d units that needed the ground."),
                     block_count(others))
            : phrase(_("That also cancels the move of the %s, who needed the ground."),
                     general_name(general, first));
    remarks_answer(&general->remarks, general->battle.blocks[first].place, COLOR_ACCENT, text.text);
}

static Command plain_command(const General *general, CannaeCommand kind)
{
    return (Command){(uint8_t)kind, .place = PLACE_NONE, .item = REF_NONE,
                     .slot = general->battle.turn.turn};
}

void general_end_turn(General *general)
{
    const Command command = plain_command(general, CANNAE_END_TURN);
    general->remarks.answer.seconds_left = 0;
    /* Or the button would at once object that it is not the player's turn. */
    general->ui->is_parked = true;
    if (general->can_plan)
        send(general, &command, 1);
    general_select(general, 0);
}

/* In either side's turn, and ahead of any plans. */
void general_surrender(General *general)
{
    const Command command = plain_command(general, CANNAE_SURRENDER);
    if (!play_command(general->play, &command))
        refuse(general, REFUSAL_TOO_FAST);
}
