/* Arena's AI player: when it thinks, and in what order. It knows only its view. */
#include "common/games/arena/ai/mind.h"

#include <stdlib.h>

#include "common/games/arena/parts.h"

/* Longer than a slow link's round trip, so that it sees a command's effect before it repeats it. */
static const uint32_t think_ticks[AI_LEVEL_COUNT] = {
    [AI_EASY] = 30, [AI_NORMAL] = 12, [AI_HARD] = 7};
enum { SHOP_TICKS = 2 * ARENA_TICK_HZ };

void *arena_ai_create(const AiDesc *desc)
{
    Mind *mind = memory_zeroed(1, sizeof *mind);
    mind->desc = *desc;
    mind->random.seed = desc->seed;
    mind->goal = PLACE_NONE;
    mind->think_tick = 1 + random_below(&mind->random, think_ticks[desc->level]);
    return mind;
}

void arena_ai_destroy(void *ai)
{
    free(ai);
}

void thought_command(Thought *thought, ArenaCommand kind, ViewId actor, ViewId target, Place place,
                     Ref item)
{
    if (thought->command_count < AI_COMMANDS_MAX)
        thought->commands[thought->command_count++] = (Command){
            .kind = (uint8_t)kind, .actor = actor, .target = target, .place = place, .item = item};
}

int32_t thought_strength(const Thought *thought, const EntityRow *row)
{
    const Rules *rules = thought->rules;
    const AbilityRules *ability = &rules->abilities[rules->units[row->unit].ability];
    const ResultRules *damage = ability_result(ability, RESULT_DAMAGE);
    if (damage == NULL)
        return row->health;
    const int64_t period_ms = ability->cast_ms + ability->cooldown_ms;
    const int64_t strength = (int64_t)row->health * (damage->min + damage->max) * 500 / period_ms;
    return strength < INT32_MAX / 256 ? (int32_t)strength : INT32_MAX / 256;
}

static void look_around(Thought *thought, const View *view)
{
    const EntityRow *rows = view_rows(view, VIEW_ENTITIES);
    const uint32_t extent = view_extent(view, VIEW_ENTITIES);
    for (uint32_t i = 0; i < extent; i++) {
        const Seen seen = {view_id(i, rows[i].generation), &rows[i]};
        if (rows[i].generation == 0)
            continue;
        if (rows[i].seat == thought->seat && thought->own_count < MIND_FRIENDS_MAX)
            thought->own[thought->own_count++] = seen;
        if (!arena_are_allies(thought->map->setup, thought->seat, rows[i].seat) &&
            thought->foe_count < MIND_FOES_MAX)
            thought->foes[thought->foe_count++] = seen;
    }
}

static void think(Thought *thought)
{
    Mind *mind = thought->mind;
    const bool shopping = thought->tick >= mind->shop_tick;
    if (shopping) {
        mind->shop_tick = thought->tick + SHOP_TICKS;
        if (!mind->desc.stand_in)
            think_of_skills(thought);
        think_of_summoning(thought);
    }
    if (thought->body != NULL && !think_of_fighting(thought) && !think_of_building(thought))
        think_of_expanding(thought);
    think_of_units(thought);
}

uint32_t arena_ai_think(void *ai, const View *view, Command commands[AI_COMMANDS_MAX])
{
    Mind *mind = ai;
    const Briefing *briefing = &mind->desc.briefing;
    const uint32_t tick = view_tick(view);
    if (tick < mind->think_tick)
        return 0;
    const MageRow *mage = view_row(view, VIEW_MAGES, (uint32_t)briefing->seat);
    if (mage == NULL)
        return 0;
    mind->think_tick = tick + think_ticks[mind->desc.level];
    ArenaSurvey survey;
    arena_survey(&survey, briefing, view);
    Thought thought = {.mind = mind,
                       .rules = briefing->rules,
                       .seat = briefing->seat,
                       .tick = tick,
                       .map = &survey.map,
                       .mage = *mage,
                       .body = view_entity(view, mage->entity),
                       .commands = commands};
    look_around(&thought, view);
    think(&thought);
    return thought.command_count;
}
