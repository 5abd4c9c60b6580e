/* Compares the screen and the foyer with the last frame's. */
#include "client/app/cues.h"

#include "client/games/earshot.h"
#include "client/games/table.h"

enum { LEVEL_UP_AFTER_US = 2200 * 1000 }; /* The outcome's own fanfare comes first. */

static void cue_result(AppCues *cues, Sounds *sounds, const MatchResult *result, uint64_t now_us)
{
    static const Sound outcomes[OUTCOME_COUNT] = {[OUTCOME_LOST] = SOUND_DEFEAT,
                                                  [OUTCOME_DREW] = SOUND_DRAW,
                                                  [OUTCOME_WON] = SOUND_VICTORY,
                                                  [OUTCOME_NONE] = SOUND_DRAW};
    const SeatResult *own = result->seat != SEAT_NONE ? &result->seats[result->seat] : NULL;
    sounds_play(sounds, outcomes[own != NULL ? own->outcome : OUTCOME_NONE]);
    if (own != NULL && own->level > own->level_before)
        cues->level_up_us = now_us + LEVEL_UP_AFTER_US;
}

static void cue_screen(AppCues *cues, const App *app, uint64_t now_us)
{
    Sounds *sounds = app->ui->sounds;
    if (app->screen == SCREEN_MATCH && app->showing == SHOWING_PLAY)
        sounds_play(sounds, SOUND_MATCH_FOUND);
    else if (app->screen == SCREEN_RESULT && cues->screen == SCREEN_MATCH)
        cue_result(cues, sounds, &app_status(app)->result, now_us);
    else if (app->screen == SCREEN_FAILURE || app->screen == SCREEN_NEWS)
        sounds_play(sounds, SOUND_FAILURE);
}

/* A new visit's foyer counts from 0 again. */
static void cue_foyer(AppCues *cues, Sounds *sounds, const Session *session)
{
    const Foyer *foyer = session_foyer(session);
    const int64_t lines = change_in(&cues->lines, foyer->line_count);
    for (uint32_t back = 1; back <= lines && back <= FOYER_LINES; back++) {
        const ChatLine *line = &foyer->lines[(foyer->line_count - back) % FOYER_LINES];
        if (line->channel == CHAT_NOTICE ||
            strcmp(line->from, session_status(session)->welcome.name) != 0)
            sounds_play(sounds, SOUND_CHAT);
    }
    if (change_in(&cues->invitations, foyer->invitation_count) > 0)
        sounds_play(sounds, SOUND_INVITATION);
    if (change_in(&cues->denials, foyer->denials) > 0)
        sounds_play(sounds, SOUND_REFUSAL);
    if (change_in(&cues->is_reconnecting, session_status(session)->reconnecting) > 0)
        sounds_play(sounds, SOUND_FAILURE);
}

void app_cue_frame(AppCues *cues, const App *app, uint64_t now_us)
{
    Sounds *sounds = app->ui->sounds;
    /* A match's screen chooses its own game's. */
    if (app->screen != SCREEN_MATCH)
        sounds_choose_theme(
            sounds,
            (app->screen == SCREEN_RESULT ? game_or_usual(app_status(app)->result.game) : app->game)
                ->game->name);
    if (app->screen != cues->screen && cues->screen != SCREEN_LEAVING)
        cue_screen(cues, app, now_us);
    cues->screen = app->screen;
    if (app->visit != NULL && app->visit->session != NULL)
        cue_foyer(cues, sounds, app->visit->session);
    if (cues->level_up_us != 0 && now_us >= cues->level_up_us) {
        sounds_play(sounds, SOUND_LEVEL_UP);
        cues->level_up_us = 0;
    }
}
