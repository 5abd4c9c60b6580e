/* Paces questions. */
#include "client/lobby/asker.h"

#include <string.h>

static bool is_last_asked(const Foyer *foyer, const Question *question)
{
    const Question *last = &foyer->questions[question->topic];
    return last->page == question->page && last->only == question->only &&
           strcmp(last->game, question->game) == 0 && strcmp(last->text, question->text) == 0;
}

bool asker_was_refused(const Asker *asker, const Foyer *foyer, Topic topic)
{
    return asker->asked_us[topic] != 0 && foyer->answers[topic] == NULL &&
           foyer->denials != asker->denials[topic];
}

bool asker_take_turn(Asker *asker, const Foyer *foyer, const Question *question, uint64_t now_us)
{
    const Topic topic = question->topic;
    const uint64_t wait_us = asker_was_refused(asker, foyer, topic) ? ASK_REFUSED_US : ASK_AGAIN_US;
    const bool is_fresh = asker->asked_us[topic] != 0 && is_last_asked(foyer, question) &&
                          now_us < asker->asked_us[topic] + wait_us;
    if (is_fresh || now_us < asker->last_us + ASK_GAP_US)
        return false;
    asker->last_us = asker->asked_us[topic] = now_us;
    asker->denials[topic] = foyer->denials;
    return true;
}

const void *asker_answer(const Foyer *foyer, const Question *question)
{
    return is_last_asked(foyer, question) ? foyer->answers[question->topic] : NULL;
}
