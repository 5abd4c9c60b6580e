/* What is drawn on the table: outlines, paths, reach and banners. */
#include "client/games/cannae/general.h"

#include "client/hud/pointers.h"

static Outline outline_of(const General *general, int32_t b)
{
    const Pointed *at = &general->pointed;
    const Block *block = &general->battle.blocks[b];
    const Playout *playout = &general->playout;
    if (general_rides_with(general, b))
        return OUTLINE_NONE;
    if (playout->is_fighting && (b == playout->clash.attacker || b == playout->clash.defender))
        return b == playout->clash.attacker ? OUTLINE_SELECTED : OUTLINE_TARGET;
    if (set_has(general->selected, b))
        return OUTLINE_SELECTED;
    if (set_has(general->survey.targets, b))
        return OUTLINE_TARGET;
    if (b == at->block && at->gesture != GESTURE_MOVE && at->gesture != GESTURE_STAND)
        return OUTLINE_HOVERED;
    const bool is_own = block->team == general->team && block->state == BLOCK_STEADY;
    return (is_own && general->can_plan) || general->purpose == GESTURE_RIDE ? OUTLINE_CLICKABLE
                                                                             : OUTLINE_NONE;
}

static void add_plan(Tableau *tableau, const Battle *battle, int32_t b, bool is_live)
{
    const Block *block = &battle->blocks[b];
    if (block->to_place == block->place && block->to_facing == block->facing &&
        block->target == BLOCK_NONE)
        return;
    Trail *trail = &tableau->trails[tableau->trail_count++];
    *trail = (Trail){.block = b, .is_live = is_live, .target = block->target};
    trail->allowance = plan_trace(battle, b, &trail->move);
}

/* A line that can go part of the way is shown only doing that, or there would be ghosts all over.
 */
static void add_wish(General *general)
{
    const Proposal *proposal = &general->proposal;
    const Wish *wish = &general->wish;
    Tableau *tableau = &general->tableau;
    BLOCK_EACH (b, proposal->planned)
        add_plan(tableau, &proposal->after, b, true);
    if (proposal->refusal == REFUSAL_NONE || wish->target != BLOCK_NONE ||
        block_count(proposal->planned) > 1)
        return;
    BLOCK_EACH (b, wish->blocks) {
        Trail *trail = &tableau->trails[tableau->trail_count++];
        *trail = (Trail){.block = b, .is_refused = true, .is_live = true, .target = BLOCK_NONE};
        trail->allowance = wish_trace(&general->battle, wish, b, &trail->move);
    }
}

static const Battle *planned_battle(const General *general)
{
    return general->has_wish ? &general->proposal.after : &general->battle;
}

static void add_marks(General *general)
{
    const Battle *battle = &general->battle;
    const int32_t single = general_single(general);
    Tableau *tableau = &general->tableau;
    for (int32_t b = 0; b < tableau->count; b++)
        tableau->blocks[b].outline = outline_of(general, b);
    tableau->trail_count = 0;
    if (battle->turn.phase == PHASE_PLANNING)
        BLOCK_EACH (b,
                    planned_blocks(battle) & ~(general->has_wish ? general->proposal.planned : 0))
            add_plan(tableau, battle, b, false);
    if (general->playout.is_fighting)
        add_plan(tableau, battle, general->playout.clash.attacker, true);
    if (general->has_wish)
        add_wish(general);
    /* Seen from under its own start, the arc of an attack is a pole across the picture. */
    for (Trail *trail = tableau->trails; trail < tableau->trails + tableau->trail_count; trail++)
        if (general_rides_with(general, trail->block))
            trail->target = BLOCK_NONE;
    tableau->reach = general->survey.has_reach ? &general->survey.reach : NULL;
    tableau->reach_serial = general->survey.serial;
    tableau->attack_reach = 0;
    if (single != BLOCK_NONE && general->survey.has_reach) {
        const Block *block = &planned_battle(general)->blocks[single];
        tableau->attacker = block_oblong(battle, block, block_goal(block));
        tableau->attack_reach = (float)block_reach(battle, block) / FINE;
    }
    const Site mark = general->guidance.mark;
    tableau->beacon = mark.x >= 0 ? grid_place(mark.x, mark.y) : PLACE_NONE;
}

static Badge badge_of(const General *general, const Block *block)
{
    const bool is_planning = general->battle.turn.phase == PHASE_PLANNING;
    if (block->state == BLOCK_BROKEN)
        return BADGE_FLEES;
    if (is_planning && block->target != BLOCK_NONE)
        return BADGE_ATTACKS;
    if (block->to_stance == STANCE_HOLD)
        return BADGE_HOLDS;
    if (is_planning && block->intent == INTENT_PLANNED)
        return BADGE_PLANNED;
    return general->can_plan && block->team == general->team ? BADGE_NO_PLAN : BADGE_NONE;
}

/* A lesson speaks of units by name, and a battle opens with a dozen kinds that are all new. */
static bool needs_names(const General *general)
{
    return general->eyes.descent <= 0 &&
           (general->scenario->kind == SCENARIO_TUTORIAL ? general->can_plan
                                                         : general_is_opening(general));
}

static void show_banners(General *general)
{
    const Battle *battle = &general->battle;
    BannerMarks marks[BLOCKS_MAX];
    for (int32_t b = 0; b < battle->count; b++) {
        const Block *block = &battle->blocks[b];
        const float full = (float)(block_unit(battle, block)->morale * MORALE_SCALE);
        marks[b] = (BannerMarks){badge_of(general, block), fminf(1, block->morale / full),
                                 block->ammunition, block->men - general->outcome.blocks[b].men};
    }
    const BannersDesc desc = {battle->rules, battle->field, &general->camera, &general->tableau,
                              marks};
    general->banners = banners_draw(general->ui, &desc);
    /* A gamepad steps between whatever is touched. */
    for (int32_t b = 0; b < battle->count; b++)
        if (general->banners.rects[b].w > 0 &&
            !ui_covers(general->ui, rect_centre(general->banners.rects[b])))
            ui_touch(general->ui, general->banners.rects[b]);
    if (needs_names(general))
        banners_name(&general->ui->canvas, &desc, &general->banners, general->layout.middle);
}

void general_show_field(General *general)
{
    Ui *ui = general->ui;
    const Pings *pings = general->frame.pings;
    const Grip *grip = &general->grip;
    general->outcome = *planned_battle(general);
    general->clashes.count = 0;
    if (general->battle.turn.phase == PHASE_PLANNING)
        clashes_foresee(&general->clashes, &general->outcome);
    add_marks(general);
    general->tableau.is_calm = ui->preferences.is_motion_reduced;
    general->tableau.is_cut = general->moment.is_cut;
    cannae_scene_draw(general->scene, &general->camera, &general->tableau,
                      ui->seconds * fminf(general->moment.pace, 4));
    show_banners(general);
    for (const Ping *ping = pings->showing; ping < pings->showing + pings->count; ping++)
        draw_ping(ui, general_place_spot(general, ping->place), ping, general->briefing->setup,
                  general_paint(general));
    if (grip->is_held && grip->is_dragged && grip->from.gesture == GESTURE_SELECT)
        draw_selection_box(ui);
}
