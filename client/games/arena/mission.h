/* What a scenario is telling the player, read from the view. */
#pragma once

#include "client/games/arena/intent.h"

/* The buttons that a goal can point at. */
typedef enum Cue { CUE_NONE, CUE_SKILLS, CUE_SUMMON, CUE_BUILD, CUE_UPGRADE, CUE_COUNT } Cue;

typedef struct Mission {
    const Scenario *scenario;  /* NULL in a match that has no triggers. */
    const char *speech, *goal; /* Either may be empty. */
    int32_t speech_number;     /* Changes with the speech. */
    Place mark;                /* On the board, or PLACE_NONE. */
    Cue cue;
} Mission;

extern const Mission no_mission;

Mission arena_mission(const Situation *situation);
