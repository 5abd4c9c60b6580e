/* Arena's AI player: when it thinks, and in what order. It knows only its view. */
#include "common/games/arena/ai/mind.h"

#include <stdlib.h>

#include "common/games/arena/parts.h"

/* Even the quickest waits out a slow link's round trip, to see what a command did. */
static const Skill skills[AI_LEVEL_COUNT] = {
    [AI_EASY] = {.think_ticks = 24,
                 .shop_ticks = 160,
                 .dawdle_ticks = 30,
                 .carelessness = 40,
                 .spell_percent = 25},
    [AI_NORMAL] = {.think_ticks = 12,
                   .shop_ticks = 60,
                   .dawdle_ticks = 18,
                   .carelessness = 14,
                   .spell_percent = 70,
                   .retreats = true,
                   .upgrades = true},
    [AI_HARD] = {.think_ticks = 7,
                 .shop_ticks = 20,
                 .carelessness = 4,
                 .spell_percent = 100,
                 .plans_ahead = true,
                 .retreats = true,
                 .upgrades = true,
                 .raids = true},
};

void *arena_ai_create(const AiDesc *desc)
{
    Mind *mind = memory_zeroed(1, sizeof *mind);
    *mind = (Mind){.desc = *desc,
                   .skill = &skills[desc->level],
                   .random = {.seed = desc->seed},
                   .goals = {PLACE_NONE, PLACE_NONE},
                   .enemy_mage = PLACE_NONE,
                   .wanted = REF_NONE};
    mind->think_tick = 1 + random_below(&mind->random, mind->skill->think_ticks);
    return mind;
}

void arena_ai_destroy(void *ai)
{
    free(ai);
}

void thought_give(Thought *thought, Command command)
{
    if (thought->command_count < AI_COMMANDS_MAX)
        thought->commands[thought->command_count++] = command;
}

const AbilityRules *thought_attack(const Thought *thought, const EntityRow *row)
{
    const Rules *rules = thought->rules;
    if (row == thought->body)
        return &rules->abilities[thought->mage.bar[0]];
    return &rules->abilities[row->grade == 0 ? rules->units[row->unit].ability
                                             : unit_variant(rules, row->unit, row->grade).ability];
}

int32_t thought_nearest_foe(const Thought *thought, Place place)
{
    int32_t nearest = INT32_MAX;
    for (uint32_t i = 0; i < thought->foe_count; i++) {
        const int32_t distance = thought_distance(thought, place, thought->foes[i].row->place);
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
}

static Seen appraise(const Thought *thought, uint32_t index, const EntityRow *row)
{
    /* A mage has more than its attack, and more still with each level. */
    const int64_t percent = 100 + 30 * (row->level > 0) + 5 * row->level + 20 * (row->grade > 2);
    const int64_t strength = (60 + ability_damage_per_minute(thought_attack(thought, row))) *
                             percent * row->health / 6000;
    return (Seen){view_id(index, row->generation), row,
                  strength < INT32_MAX / 256 ? (int32_t)strength : INT32_MAX / 256};
}

static void look_around(Thought *thought, const View *view)
{
    const EntityRow *rows = view_rows(view, VIEW_ENTITIES);
    const uint32_t extent = view_extent(view, VIEW_ENTITIES);
    for (uint32_t i = 0; i < extent; i++) {
        if (rows[i].generation == 0)
            continue;
        if (rows[i].seat == thought->seat && thought->own_count < MIND_FRIENDS_MAX)
            thought->own[thought->own_count++] = appraise(thought, i, &rows[i]);
        if (arena_are_allies(thought->map->setup, thought->seat, rows[i].seat) ||
            thought->foe_count == MIND_FOES_MAX)
            continue;
        thought->foes[thought->foe_count++] = appraise(thought, i, &rows[i]);
        if (rows[i].level > 0)
            thought->mind->enemy_mage = rows[i].place;
    }
}

static Place scenario_mark_of(const Briefing *briefing, const View *view)
{
    const MissionRow *mission = view_row(view, VIEW_MISSION, 0);
    if (mission == NULL || mission->goal < 0 || briefing->seat != 0)
        return PLACE_NONE;
    const MatchSetup *setup = briefing->setup;
    const Site mark =
        rules_find_scenario(briefing->rules, setup->scenario)->triggers[mission->goal].mark;
    return site_tile(mark, setup->board);
}

static void think(Thought *thought)
{
    Mind *mind = thought->mind;
    if (thought->tick >= mind->shop_tick) {
        mind->shop_tick = thought->tick + mind->skill->shop_ticks;
        if (!mind->desc.stand_in) {
            think_of_skills(thought);
            think_of_the_bar(thought);
        }
        think_of_spending(thought);
    }
    if (thought->body != NULL) {
        think_of_potions(thought);
        if (!think_of_spells(thought) && !think_of_fighting(thought) && !think_of_building(thought))
            think_of_expanding(thought);
    }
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
    if (mage == NULL || ((const SeatRow *)view_rows(view, VIEW_SEATS))[briefing->seat].out)
        return 0;
    mind->think_tick = tick + mind->skill->think_ticks;
    ArenaSurvey survey;
    arena_survey(&survey, briefing, view);
    Thought thought = {.mind = mind,
                       .rules = briefing->rules,
                       .seat = briefing->seat,
                       .tick = tick,
                       .map = &survey.map,
                       .mage = *mage,
                       .body = view_entity(view, mage->entity),
                       .mark = scenario_mark_of(briefing, view),
                       .commands = commands};
    look_around(&thought, view);
    think(&thought);
    return thought.command_count;
}
