/* The matches that the player has put away for another day. */
#include <time.h>

#include "client/lobby/parts.h"

static void discard(Hall *hall)
{
    hall_send(hall, MESSAGE_DISCARD, &(MatchId){hall->confirmation.match});
}

static void cut_match(Hall *hall, Rect *rest, const Suspended *match)
{
    const bool is_first = match == hall->status->welcome.suspended;
    const ScenarioOffer *offer = offer_among(&hall->status->offers, match->game, match->scenario);
    const char *cost = offer != NULL && offer->is_hub
                           ? _("It is no loss, and your saves stay as they are.")
                           : _("It counts as a loss, and cannot be undone.");
    Row row = row_begin(hall, rest, false);
    if (row_button(hall, &row.rest, (Button){_("Discard"), .icon = ICON_DELETE}))
        dialog_confirm(hall, &(Confirmation){_("Discard the match?"), _("Discard"),
                                             phrase("%s", cost), discard, .match = match->match});
    if (row_button(hall, &row.rest,
                   (Button){_("Resume"), ICON_PLAY, .tip.key = is_first ? SDLK_r : 0}))
        session_resume(hall->session, match->match);
    row_icon(hall, &row, ICON_PAUSE, COLOR_ACCENT);
    const Phrase detail = phrase("%s" DOT "%s", words_suspended(&hall->status->offers, match).text,
                                 words_when(match->time, (uint64_t)time(NULL)).text);
    const Phrase battle =
        match->scenario[0] != '\0'
            ? words_battle(&hall->status->offers, match->game, match->scenario, 0, 0)
            : phrase("%s" DOT "%s", words_game(match->game).text,
                     phrase_count(match->seats, "%u seat", "%u seats").text);
    draw_text(&hall->ui->canvas, row_detail(hall, &row, detail.text), ROW_PEN, battle.text);
}

void cut_suspended(Hall *hall, Rect *rest)
{
    const Welcome *welcome = &hall->status->welcome;
    for (uint16_t i = 0; i < welcome->suspended_count; i++)
        cut_match(hall, rest, &welcome->suspended[i]);
}

void show_suspended(Hall *hall, Rect rest)
{
    rest = scroll_begin(hall->ui, rest, &hall->browsing.scroll);
    if (hall->status->welcome.suspended_count == 0)
        cut_emptiness(hall->ui, &rest, ICON_PAUSE, _("No suspended matches"),
                      _("Suspend, in a match's menu, keeps it for another day."));
    cut_suspended(hall, &rest);
    scroll_end(hall->ui, rest, &hall->browsing.scroll);
}
