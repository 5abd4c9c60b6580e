/* The selection, and what follows from it. */
#include "client/games/cannae/general.h"

#include <string.h>

static BlockSet own_blocks(const General *general)
{
    return general->is_watching ? 0 : steady_blocks(&general->battle, general->team);
}

BlockSet general_commanded(const General *general)
{
    return general->can_plan ? general->selected & own_blocks(general) : 0;
}

int32_t general_single(const General *general)
{
    return block_count(general->selected) == 1 ? block_after(general->selected, BLOCK_NONE)
                                               : BLOCK_NONE;
}

BlockSet general_unplanned(const General *general)
{
    return general->can_plan ? own_blocks(general) & ~planned_blocks(&general->battle) : 0;
}

bool general_is_opening(const General *general)
{
    return general->can_plan && general->scenario->kind != SCENARIO_TUTORIAL &&
           general->battle.turn.turn == 1 && planned_blocks(&general->battle) == 0;
}

/* The one that they all have, or else none. */
static Stance stance_of(const Battle *battle, BlockSet blocks)
{
    uint32_t stances = 0;
    BLOCK_EACH (b, blocks)
        stances |= 1U << battle->blocks[b].to_stance;
    return __builtin_popcount(stances) == 1 ? (Stance)__builtin_ctz(stances) : STANCE_NORMAL;
}

void general_select(General *general, BlockSet blocks)
{
    /* Whatever the player was last told is about what went before. */
    if (blocks != 0 && blocks != general->selected)
        general->remarks.answer.seconds_left = 0;
    general->selected = block_count(blocks) > 1 ? blocks & own_blocks(general) : blocks;
    general->stance = stance_of(&general->battle, general->selected);
    general->is_dialled = general->grip.is_held = false;
    general->chosen_at = general->pointed.spot;
}

static void select_and_look(General *general, BlockSet blocks)
{
    general_select(general, blocks);
    general_bring_into_view(general,
                            ground_of_place(plan_group_pose(&general->battle, blocks).place));
}

void general_select_next(General *general)
{
    const BlockSet waiting = general_unplanned(general);
    const int32_t next = block_after(waiting, general_single(general));
    if (waiting != 0)
        select_and_look(general, block_bit(next >= 0 ? next : __builtin_ctzll(waiting)));
}

void general_select_box(General *general, Rect box, bool adds)
{
    BlockSet blocks = adds ? general->selected & own_blocks(general) : 0;
    BLOCK_EACH (b, own_blocks(general))
        if (rect_holds(box, general_spot(general, general->tableau.blocks[b].at)) ||
            rects_overlap(box, general->banners.rects[b]))
            blocks |= block_bit(b);
    general_select(general, blocks);
}

void general_use_groups(General *general)
{
    if (general->is_watching)
        return;
    if (ui_ctrl_key(general->ui, SDLK_a))
        general_select(general, own_blocks(general));
    const GroupKey key = take_group_key(general->ui);
    if (key.group < 0)
        return;
    BlockSet *group = &general->groups[key.group];
    *group = (key.sets ? general->selected : *group) & own_blocks(general);
    if (answer_group_key(&general->remarks, key, *group == 0))
        select_and_look(general, *group);
}

static bool survey_is_stale(const General *general)
{
    const Survey *survey = &general->survey;
    const Battle *then = &survey->battle, *now = &general->battle;
    return survey->wish.blocks != general->selected || survey->wish.stance != general->stance ||
           survey->can_plan != general->can_plan || then->turn.phase != now->turn.phase ||
           memcmp((const uint8_t *)then->blocks, (const uint8_t *)now->blocks,
                  sizeof now->blocks) != 0;
}

void general_survey(General *general)
{
    const Battle *battle = &general->battle;
    Survey *survey = &general->survey;
    const int32_t single = general_single(general);
    if (single == BLOCK_NONE || !block_is_on_field(&battle->blocks[single]))
        general->selected &= own_blocks(general);
    if (!survey_is_stale(general))
        return;
    const BlockSet commanded = general_commanded(general);
    const BlockSet all = general->can_plan ? own_blocks(general) : 0;
    survey->battle = *battle;
    survey->wish = (Wish){general->selected, general->stance, {PLACE_NONE, FACING_ANY}, BLOCK_NONE};
    survey->can_plan = general->can_plan;
    survey->serial++;
    survey->has_reach =
        commanded != 0 || (single != BLOCK_NONE && battle->turn.phase == PHASE_PLANNING &&
                           battle->blocks[single].state == BLOCK_STEADY);
    if (survey->has_reach)
        wish_reach(battle, &survey->wish, &survey->reach);
    survey->targets = commanded != 0 ? wish_targets(battle, &survey->wish) : 0;
    propose_fighting(&survey->idlers, battle, all, false);
    propose_fighting(&survey->fighting, battle, commanded != 0 ? commanded : all, commanded != 0);
}
