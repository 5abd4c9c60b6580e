/* Decides when to ask for the lists on the screen, well within what a server allows. */
#pragma once

#include "client/core/foyer.h"

enum {
    ASK_GAP_US = 350 * 1000,          /* Between any two questions. */
    ASK_AGAIN_US = 3 * 1000 * 1000,   /* For a list that stays in view. */
    ASK_REFUSED_US = 15 * 1000 * 1000 /* For one that the server would not give. */
};

/* Starts zeroed. */
typedef struct Asker {
    uint64_t last_us;
    uint64_t asked_us[TOPIC_COUNT];
    uint32_t denials[TOPIC_COUNT]; /* The foyer's count at each of those times. */
} Asker;

/* Whether to ask now. If so, it counts as asked. */
bool asker_take_turn(Asker *asker, const Foyer *foyer, const Question *question, uint64_t now_us);
/* NULL until the answer to this very question has come. */
const void *asker_answer(const Foyer *foyer, const Question *question);
/* Whether a refusal has come in place of an answer. */
bool asker_was_refused(const Asker *asker, const Foyer *foyer, Topic topic);
