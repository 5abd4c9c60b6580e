/* Finds the tile and the button that a scenario's goal points at. */
#include "client/games/arena/mission.h"

#include <string.h>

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

/* Whether the speech is the last word, and only a little time lies between it and the win. */
static bool is_accomplished(const Guidance *told)
{
    if (told->speech_number < 0 || told->speech_number + 1 >= told->scenario->triggers_count)
        return false;
    const Trigger *said = &told->scenario->triggers[told->speech_number], *next = said + 1;
    return said->goal[0] == '\0' && next->follows && next->when == WHEN_TIME &&
           next->end == VERDICT_WIN;
}

Mission arena_mission(Guidance told, const MatchSetup *setup)
{
    if (is_accomplished(&told)) {
        told.goal = told.point_at = "";
        told.mark = no_guidance.mark;
    }
    return (Mission){told, site_tile(told.mark, setup->board), cue_named(told.point_at)};
}
