/* What the player reads: the briefing, the list of controls, and the question of surrender. */
#include "client/games/landing/hq.h"

#include "client/games/landing/words.h"
#include "client/hud/help.h"

/* Where it can, it keeps low, so that the enemy's side of the picture stays clear. */
void hq_show_briefing(Hq *hq)
{
    if (hq->briefing_seconds <= 0)
        return;
    const bool attacks = hq->team == hq->theatre->attackers;
    const Phrase text =
        phrase("%s\n%s the %s, who %s.", hq->scenario->text,
               hq->is_watching ? "You follow" : "You command", hq_side(hq, hq->team)->name,
               attacks ? "need every objective at the end" : "need one objective at the end");
    hq->briefing_seconds -= hq->ui->seconds;
    Rect *room = &hq->layout.guide, low = hq->layout.briefing;
    if (low.h > 0) {
        low = cut_bottom(&low, fminf(low.h, message_height(hq->ui, low.w, text.text)), 0);
        hq->layout.news.h = low.y - 4 - hq->layout.news.y;
        room = &low;
    }
    if (ui_message(hq->ui, room, ICON_INFO, phrase("Briefing: %s", hq->scenario->name).text,
                   text.text))
        hq->briefing_seconds = 0;
}

static const Control controls[] = {
    {.input = N_("WASD, arrows"),
     .does = N_("Pan, as does the window's edge"),
     .is_watchers_too = true},
    {.input = N_("Middle drag"), .does = N_("Turn and tilt the camera"), .is_watchers_too = true},
    {.input = N_("Q, E"), .does = N_("Turn the camera"), .is_watchers_too = true},
    {.input = N_("Wheel"), .does = N_("Zoom"), .is_watchers_too = true},
    {.input = N_("Click, drag"), .does = N_("Select. Shift adds"), .is_watchers_too = true},
    {.input = N_("Double click"),
     .does = N_("Select a squad, as its banner does"),
     .is_watchers_too = true},
    {.input = N_("I"), .does = N_("Read the briefing"), .is_watchers_too = true},
    {.input = N_("Ctrl+A"), .does = N_("Select all")},
    {.input = N_("U"), .does = N_("Select the men aboard")},
    {.input = N_("Ctrl+1 to 9"), .does = N_("Make a group. Its digit selects it")},
    {.input = N_("Space"), .does = N_("Look at the latest news")},
    {.input = N_("Alt+click, P"), .does = N_("Mark a place for your team")},
    {.input = N_("Right click"), .does = N_("Move, or attack an enemy")},
    {.input = N_("Right drag"), .does = N_("Move, facing the way you drag")},
    {.input = N_("2 right clicks"), .does = N_("Run there. R runs always")},
    {.input = N_("Shift+order"), .does = N_("Add a waypoint")},
    {.input = N_("G, then click"), .does = N_("Attack-move")},
    {.input = N_("B, then click"), .does = N_("Bombard, as Ctrl+right click does")},
    {.input = N_("H"), .does = N_("Hold position, kneeling")},
    {.input = N_("V"), .does = N_("Hold fire, or fire at will")},
    {.input = N_("X"), .does = N_("Stop")},
    {.input = N_("F"), .does = N_("Line, column or loose")},
    {.input = N_("Tab"), .does = N_("The standings"), .is_watchers_too = true},
    {.input = N_("Escape"), .does = N_("Step back, or open the menu"), .is_watchers_too = true},
    {0},
};

static bool show_help(Hq *hq)
{
    return ui_help(hq->ui, controls, hq->is_watching, &hq->scroll);
}

static bool ask_surrender(Hq *hq)
{
    static const char warning[] = "You are out of this battle. Your men go to a teammate, and if "
                                  "none is left your side loses.";
    const Answer answer = ui_surrender_dialog(hq->ui, warning);
    if (answer == ANSWER_YES)
        hq_surrender(hq);
    return answer == ANSWER_NONE;
}

void hq_show_paper(Hq *hq)
{
    ui_shade(hq->ui);
    if (!(hq->paper == PAPER_HELP ? show_help : ask_surrender)(hq))
        hq->paper = PAPER_NONE;
}
