/* The top bar's figures: gold, territory, score and time. */
#include "client/hud/top_bar.h"
#include "client/games/arena/hud.h"

static Gauge score_gauge(const Hud *hud)
{
    const MatchSetup *setup = hud->now.briefing->setup;
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    const uint32_t score = seats[hud->seat].score;
    uint32_t teams_ahead = 0;
    for (Seat seat = 0; seat < setup->seats_count; seat++)
        if (seats[seat].score > score)
            teams_ahead |= 1U << setup->seats[seat].team;
    const int32_t rank = 1 + __builtin_popcount(teams_ahead);
    const char *const endings[] = {"th", "st", "nd", "rd"};
    const int32_t ending = rank % 10 > 3 || rank / 10 == 1 ? 0 : rank % 10;
    const uint32_t minute = 60 * ARENA_TICK_HZ;
    const uint32_t next = hud_seconds_until(hud, (view_tick(hud->now.view) / minute + 1) * minute);
    return (Gauge){ICON_CROWN,
                   COLOR_TEXT,
                   phrase("%u", score),
                   score > 0 ? phrase("%d%s", rank, endings[ending]) : phrase("score"),
                   "Score",
                   phrase("The team scores a point for each of its tiles in %u s.", next)};
}

void show_top_bar(Hud *hud)
{
    const MageRow *mage = hud->now.mage;
    const uint32_t left = hud_seconds_until(hud, arena_limit_ticks(hud->now.briefing->setup));
    static const char *const outcomes[VERDICT_COUNT] = {[VERDICT_NONE] = "the highest score wins",
                                                        [VERDICT_WIN] = "you win",
                                                        [VERDICT_LOSE] = "you lose"};
    const Scenario *scenario = hud->mission.told.scenario;
    const Gauge gauges[] = {
        {ICON_GOLD, COLOR_ACCENT, phrase("%u", mage->gold), phrase("+%u", mage->income), "Gold",
         phrase("%u more every %g s from %s.", mage->income,
                arena_battle(hud->rules)->mine_period_ms / 1000.0,
                phrase_count(mage->mines, "%u mine", "%u mines").text)},
        {ICON_HEXAGON, COLOR_GOOD, phrase("%u", mage->tiles), phrase("tiles"), "Territory",
         phrase("The tiles that are held.")},
        score_gauge(hud),
        {ICON_CLOCK, left <= 60 ? COLOR_BAD : COLOR_MUTED, phrase_clock(left), phrase("left"),
         "Time",
         hud->is_watching ? phrase("What the match has left.")
                          : phrase("When it runs out, %s.",
                                   outcomes[scenario != NULL ? scenario->at_limit : VERDICT_NONE])},
    };

    /* The clock comes last, and a learner is in no hurry. */
    const bool is_timeless = scenario != NULL && scenario->kind == SCENARIO_TUTORIAL;
    const size_t count = COUNT_OF(gauges) - (is_timeless ? 1 : 0);
    ui_top_bar(hud->ui, &(TopBar){hud->layout.top_bar, gauges, count}, &hud->frame, &hud->report);
}
