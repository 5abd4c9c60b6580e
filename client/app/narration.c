/* A narrated history: fetching the rules that hold it, and showing it over any other screen. */
#include "client/app/prompt.h"
#include "client/app/screens.h"
#include "common/games/parcel.h"
#include "proto/sentences.h"
#include "proto/text.h"

void app_end_narration(App *app)
{
    Narration *narration = &app->narration;
    if (narration->own != NULL)
        narration->game->history->close(narration->own);
    free(narration->rules);
    *narration = (Narration){0};
}

void app_narrate(App *app, const ClientGame *game, const char *scenario, uint32_t step)
{
    Narration narration = {.game = game, .step = step};
    text_copy(narration.scenario, ID_SIZE, scenario);
    app_end_narration(app);
    app->narration = narration;
}

static void open_history(App *app, Blob parcel)
{
    Narration *narration = &app->narration;
    Error error;
    narration->rules = rules_parcel_open(narration->game->game, parcel, &error);
    if (narration->rules == NULL) {
        error_set(&narration->fault, SAY_NO_HISTORY_RULES, error.text);
        return;
    }
    narration->own = narration->game->history->open(&(HistoryDesc){
        narration->rules, narration->scenario, narration->step, app->renderer, app->ui});
    if (narration->own == NULL)
        error_set(&narration->fault, N_("This server's rules have no history of that battle."));
}

/* The session keeps the last answer until the server's rules may have changed. */
static void fetch_rules(App *app, Session *session)
{
    Narration *narration = &app->narration;
    const Foyer *foyer = session_foyer(session);
    const GameRules *answer = foyer->answers[TOPIC_RULES];
    Question question = {.topic = TOPIC_RULES};
    text_copy(question.game, ID_SIZE, narration->game->game->name);
    if (answer != NULL && strcmp(answer->game, question.game) == 0) {
        open_history(app, answer->rules);
    } else if (!narration->has_asked || session_status(session)->reconnecting) {
        narration->has_asked = session_ask(session, &question);
        narration->denials = foyer->denials;
    } else if (foyer->denials != narration->denials) {
        error_set(&narration->fault, "%s", foyer->denied.text);
    }
}

/* Returns whether the player gives up. */
static bool show_fetching(App *app)
{
    const Narration *narration = &app->narration;
    if (narration->fault.text[0] == '\0') {
        const Prompt prompt =
            prompt_show(app->ui, &(PromptDesc){.headline = _("Setting up the table"),
                                               .detail = _("The history")});
        ui_spinner(app->ui, rect_centre(prompt.picture), 16);
        return prompt_go_back(app->ui, &prompt, _("Cancel"));
    }
    Prompt prompt = prompt_show(app->ui, &(PromptDesc){ICON_ALERT, true, _("No history just now"),
                                                       phrase_told(narration->fault.text).text, 0});
    if (prompt_go_on(app->ui, &prompt, _("Try again"), NULL))
        app_narrate(app, narration->game, narration->scenario, narration->step);
    return prompt_go_back(app->ui, &prompt, _("Back"));
}

void show_history(App *app)
{
    Narration *narration = &app->narration;
    if (narration->own != NULL ? !narration->game->history->frame(narration->own)
                               : show_fetching(app))
        narration->is_left = true;
    else if (narration->game != NULL && narration->own == NULL &&
             narration->fault.text[0] == '\0' && app->visit->session != NULL)
        fetch_rules(app, app->visit->session);
}
