/* The top bar's figures: gold, territory, score and time. */
#include "client/hud/top_bar.h"
#include "client/games/arena/hud.h"

#include <libintl.h>

static Gauge score_gauge(const Hud *hud)
{
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    const uint32_t score = seats[hud->seat].score;
    const uint32_t minute = 60 * ARENA_TICK_HZ;
    const uint32_t next = hud_seconds_until(hud, (view_tick(hud->now.view) / minute + 1) * minute);
    return (Gauge){ICON_CROWN,
                   COLOR_TEXT,
                   phrase("%u", score),
                   score > 0 ? phrase(C_("rank", "#%u"), hud_rank(hud))
                             : phrase("%s", C_("after a number", "score")),
                   _("Score"),
                   phrase(_("The team scores a point for each of its tiles in %u s."), next)};
}

void show_top_bar(Hud *hud)
{
    const MageRow *mage = hud->now.mage;
    const uint32_t left = hud_seconds_until(hud, arena_limit_ticks(hud->now.briefing->setup));
    static const char *const outcomes[VERDICT_COUNT] = {
        [VERDICT_NONE] = N_("When it runs out, the highest score wins."),
        [VERDICT_WIN] = N_("When it runs out, you win."),
        [VERDICT_LOSE] = N_("When it runs out, you lose.")};
    const Scenario *scenario = hud->mission.told.scenario;
    const Gauge gauges[] = {
        {ICON_GOLD, COLOR_ACCENT, phrase("%u", mage->gold), phrase("+%u", mage->income), _("Gold"),
         phrase(ngettext("%u more every %s s, from %u mine.", "%u more every %s s, from %u mines.",
                         mage->mines),
                mage->income, describe_seconds(arena_battle(hud->rules)->mine_period_ms).text,
                mage->mines)},
        {ICON_HEXAGON, COLOR_GOOD, phrase("%u", mage->tiles),
         phrase("%s", ngettext("tile", "tiles", mage->tiles)), _("Territory"),
         phrase("%s", _("The tiles that are held."))},
        score_gauge(hud),
        {ICON_CLOCK, left <= 60 ? COLOR_BAD : COLOR_MUTED, phrase_clock(left),
         phrase("%s", C_("after a time", "left")), _("Time"),
         phrase("%s", hud->is_watching
                          ? _("What the match has left.")
                          : _(outcomes[scenario != NULL ? scenario->at_limit : VERDICT_NONE]))},
    };

    /* The clock comes last, and a learner is in no hurry. */
    const bool is_timeless = scenario != NULL && scenario->kind == SCENARIO_TUTORIAL;
    const size_t count = COUNT_OF(gauges) - (is_timeless ? 1 : 0);
    ui_top_bar(hud->ui, &(TopBar){hud->layout.top_bar, gauges, count}, &hud->frame, &hud->report);
}
