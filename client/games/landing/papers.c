/* What the player reads: the briefing, and the question of surrender. */
#include "client/games/landing/hq.h"

#include "client/games/landing/words.h"

/* Where it can, it keeps low, so that the enemy's side of the picture stays clear. */
void hq_show_briefing(Hq *hq)
{
    if (hq->briefing_seconds <= 0)
        return;
    const bool attacks = hq->team == hq->theatre->attackers;
    const Phrase side = phrase(hq->is_watching ? _("You follow the %s.") : _("You command the %s."),
                               _(hq_side(hq, hq->team)->name));
    char text[2 * LINE_MAX_BYTES];
    SDL_snprintf(text, sizeof text, "%s\n%s %s", _(hq->scenario->text), side.text,
                 attacks ? _("They need every objective at the end.")
                         : _("They need one objective at the end."));
    hq->briefing_seconds -= hq->ui->seconds;
    Rect *room = &hq->layout.guide, low = hq->layout.briefing;
    if (low.h > 0) {
        low = cut_bottom(&low, fminf(low.h, message_height(hq->ui, low.w, text)), 0);
        hq->layout.news.h = low.y - 4 - hq->layout.news.y;
        room = &low;
    }
    if (ui_message(hq->ui, room, ICON_INFO, phrase(_("Briefing: %s"), _(hq->scenario->name)).text,
                   text))
        hq->briefing_seconds = 0;
}

void hq_ask_surrender(Hq *hq)
{
    ui_shade(hq->ui);
    const Answer answer = ui_surrender_dialog(
        hq->ui, _("You will be out of this battle. Your men go to a teammate, and "
                  "if none is left your side loses."));
    if (answer == ANSWER_YES)
        hq_surrender(hq);
    hq->asks_surrender = answer == ANSWER_NONE;
}
