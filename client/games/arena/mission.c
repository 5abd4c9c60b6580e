/* Looks a scenario's row up in its triggers. */
#include "client/games/arena/mission.h"

#include <string.h>

const Mission no_mission = {.speech = "", .goal = "", .speech_number = -1, .mark = PLACE_NONE};

static Cue cue_named(const char *name)
{
    static const char *const names[CUE_COUNT] = {[CUE_SKILLS] = "skills",
                                                 [CUE_SUMMON] = "summon",
                                                 [CUE_BUILD] = "build",
                                                 [CUE_UPGRADE] = "upgrade"};
    for (Cue cue = CUE_SKILLS; cue < CUE_COUNT; cue++)
        if (strcmp(names[cue], name) == 0)
            return cue;
    return CUE_NONE;
}

Mission arena_mission(const Situation *situation)
{
    const MatchSetup *setup = situation->briefing->setup;
    const Scenario *scenario = rules_find_scenario(situation->briefing->rules, setup->scenario);
    const MissionRow *row = view_row(situation->view, VIEW_MISSION, 0);
    Mission mission = no_mission;
    if (scenario == NULL || scenario->triggers_count == 0 || row == NULL)
        return mission;
    mission.scenario = scenario;
    if (row->said >= 0) {
        mission.speech = scenario->triggers[row->said].say;
        mission.speech_number = (uint8_t)row->said;
    }
    if (row->goal >= 0) {
        const Trigger *trigger = &scenario->triggers[row->goal];
        mission.goal = trigger->goal;
        mission.mark = site_tile(trigger->mark, setup->board);
        mission.cue = cue_named(trigger->point_at);
    }
    return mission;
}
