/* What a scenario is telling the player: its goal and its speech. */
#pragma once

#include "client/ui/widgets.h"
#include "common/games/game.h"

typedef struct Guidance {
    const Scenario *scenario;  /* NULL in a match that has no triggers. */
    const char *speech, *goal; /* As the rules have them, untranslated. Either may be empty. */
    const char *point_at;      /* The name of a button, or empty. */
    int32_t speech_number;     /* Changes with the speech. It is -1 with none. */
    Site mark;                 /* It is -1 and -1 unless it is on the board. */
} Guidance;

extern const Guidance no_guidance;

Guidance guidance_of(const Briefing *briefing, const View *view);
/* For a match that has gone from its first scenario into another. */
Guidance guidance_in(const Scenario *scenario, uint16_t board, const View *view);

/*
 * Each cuts its panel from the top of `room`, if it has anything to say. `dismissed` is the number
 * of the speech that the player has closed. The first is true when it is clicked and has a mark.
 */
bool ui_goal(Ui *ui, Rect *room, const Guidance *guidance, int32_t *dismissed);
void ui_speech(Ui *ui, Rect *room, const Guidance *guidance, int32_t *dismissed);
/* A panel such as the speech has, for translated texts. True when the player closes it. */
bool ui_message(Ui *ui, Rect *room, Icon icon, const char *title, const char *text);
float message_height(Ui *ui, float width, const char *text);

/* Beckons to the rectangle if the goal points at that name, which may be NULL. */
void ui_point_at(Ui *ui, const Guidance *guidance, Rect rect, const char *name);

/* For a screen that holds the pointer, so that a speech cannot be closed with it. */
typedef struct Hearing {
    int32_t heard, dismissed; /* Numbers of speeches. */
    float seconds;            /* Since the one that is heard began. */
} Hearing;

extern const Hearing nothing_heard;

/* Hides the speech, or shows it again. */
void hearing_toggle(Hearing *hearing);
/* As ui_goal() and ui_speech(). A speech goes once it has been read, unless it is a lesson's. */
bool ui_guide(Ui *ui, Rect *room, const Guidance *guidance, Hearing *hearing, bool is_chatting);
/* Where chat lies, in the room that those have left. */
Rect guide_chat(Rect room);
