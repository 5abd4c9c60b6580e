/* Pausing is a vote. A player who is the only voter casts it by opening the menu. */
#include "client/match/parts.h"

/* The server's answer to a closed menu is awaited for this long, and not shown as news. */
enum { ANSWER_WITHIN_US = 1000 * 1000 };

static PauseVotes votes_of(const MatchScreen *screen)
{
    const PauseVotes votes = session_status(screen->desc.session)->votes;
    const uint32_t seats =
        (uint32_t)((1ULL << play_briefing(screen->play)->setup->seats_count) - 1);
    return (PauseVotes){votes.voted & votes.needed & seats, votes.needed & seats,
                        votes.awaits_players};
}

static uint32_t own_vote(const MatchScreen *screen)
{
    return 1U << play_briefing(screen->play)->seat;
}

bool pause_is_own_choice(const MatchScreen *screen)
{
    return !is_watched(screen) && votes_of(screen).needed == own_vote(screen);
}

void pause_vote(MatchScreen *screen, bool paused)
{
    session_send(screen->desc.session, MESSAGE_PAUSE, &(Pause){paused});
}

/* A rejoin can find that the server has resumed meanwhile. */
void pause_while_in_menu(MatchScreen *screen)
{
    MenuPause *pause = &screen->pause;
    const bool is_open =
        is_looking_away(screen) || screen->report.is_reading || screen->takes_offer;
    const bool is_paused = play_is_paused(screen->play);
    const bool holds = is_open && pause_is_own_choice(screen);
    if (holds && (!pause->is_held || (pause->was_paused && !is_paused)))
        pause_vote(screen, true);
    else if (pause->is_held && !is_open)
        pause_vote(screen, false);
    pause->is_held = holds || (pause->is_held && is_open);
    pause->was_paused = is_paused;
    if (pause->is_held)
        pause->quiet_until_us = screen->desc.ui->now_us + ANSWER_WITHIN_US;
}

Button pause_button(const MatchScreen *screen)
{
    if (is_watched(screen) || pause_is_own_choice(screen) || play_is_paused(screen->play))
        return (Button){.label = NULL};
    const PauseVotes votes = votes_of(screen);
    Button button = {.label = votes.voted != 0 ? _("Agree to pause") : _("Ask for a pause"),
                     .icon = ICON_PAUSE,
                     .tip.text = _("It pauses once every player agrees. Anyone can resume.")};
    if (votes.needed == 0)
        button.tip.refusal = _("This match cannot be paused.");
    else if ((votes.needed & own_vote(screen)) == 0)
        button.tip.refusal = _("Only those who are still in the match have a say.");
    else if ((votes.voted & own_vote(screen)) != 0)
        button.tip.refusal = _("You have asked. The others have yet to agree.");
    return button;
}

/* "Ada", or "Ada and 2 more". */
static Phrase names_of(const MatchScreen *screen, uint32_t seats)
{
    const char *first = play_briefing(screen->play)->setup->seats[__builtin_ctz(seats)].name;
    const int32_t more = __builtin_popcount(seats) - 1;
    return more > 0 ? phrase(_("%s and %d more"), first, more) : phrase("%s", first);
}

static void answer_paused(MatchScreen *screen, bool resumes)
{
    pause_vote(screen, !resumes);
}

Banner pause_banner(const MatchScreen *screen)
{
    const PauseVotes votes = votes_of(screen);
    const uint32_t missing = votes.needed & ~votes.voted;
    if (screen->desc.ui->now_us < screen->pause.quiet_until_us)
        return (Banner){.icon = ICON_NONE};
    if (votes.awaits_players)
        return (Banner){ICON_HOURGLASS, phrase("%s", _("The server has restarted")),
                        .detail = phrase("%s", _("Waiting a moment for the other players."))};
    if (play_is_paused(screen->play))
        return (Banner){ICON_PAUSE, phrase("%s", _("Paused")),
                        phrase("%s", pause_is_own_choice(screen) ? _("The match waits for you.")
                                                                 : _("Any player can resume.")),
                        .yes = {.label = C_("a paused match", "Resume")}, .answer = answer_paused};
    if (votes.voted == 0 || missing == 0)
        return (Banner){.icon = ICON_NONE};
    if ((missing & own_vote(screen)) != 0)
        return (Banner){ICON_PAUSE,
                        phrase("%s", _("Pause the match?")),
                        phrase(_("Asked by %s"), names_of(screen, votes.voted).text),
                        {.label = _("Agree")},
                        {.label = _("Decline")},
                        pause_vote};
    const bool has_voted = (votes.voted & own_vote(screen)) != 0;
    return (Banner){ICON_HOURGLASS, phrase("%s", _("A pause is asked for")),
                    phrase(_("Waiting for %s"), names_of(screen, missing).text),
                    .no = {.label = has_voted ? _("Cancel") : NULL}, .answer = pause_vote};
}
