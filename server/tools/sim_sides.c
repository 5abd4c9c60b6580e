/* Win rates by scenario, side and level of AI. */
#include "server/tools/sim_sides.h"

#include <jansson.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "proto/text.h"
#include "server/tools/batch.h"

enum { MATCHES_USUAL = 10, FOUGHT_PERCENT = 90, IDLE_TURN_S = 30 };

const char *const commander_names[COMMANDER_COUNT] = {[AI_EASY] = "easy",
                                                      [AI_NORMAL] = "normal",
                                                      [AI_HARD] = "hard",
                                                      [COMMANDER_STRAIGHT] = "straight",
                                                      [COMMANDER_STANDING] = "standing",
                                                      [COMMANDER_IDLE] = "idle"};

static const Commanders usual_pairings[] = {
    {{COMMANDER_IDLE, AI_NORMAL}}, {{AI_EASY, AI_HARD}}, {{AI_NORMAL, AI_NORMAL}},
    {{AI_HARD, AI_HARD}},          {{AI_HARD, AI_EASY}}, {{AI_NORMAL, COMMANDER_IDLE}},
};

static const Commanders baseline_pairings[] = {
    {{COMMANDER_STRAIGHT, AI_HARD}},
    {{COMMANDER_STANDING, AI_HARD}},
    {{AI_EASY, AI_HARD}},
    {{AI_NORMAL, AI_HARD}},
    {{AI_EASY, AI_EASY}},
    {{AI_NORMAL, AI_NORMAL}},
    {{AI_HARD, AI_HARD}},
    {{AI_HARD, AI_NORMAL}},
    {{AI_HARD, AI_EASY}},
    {{AI_HARD, COMMANDER_STANDING}},
    {{AI_HARD, COMMANDER_STRAIGHT}},
};

static const Commanders avatar_pairings[] = {
    {{AI_EASY, AI_EASY}},   {{AI_NORMAL, AI_NORMAL}}, {{AI_HARD, AI_HARD}},
    {{AI_NORMAL, AI_EASY}}, {{AI_EASY, AI_NORMAL}},   {{AI_HARD, AI_NORMAL}},
    {{AI_NORMAL, AI_HARD}},
};

/* One scenario with one pairing, and the sums of its matches. */
typedef struct Series {
    MatchDesc match;
    Commanders commanders;
    atomic_uint wins[2], deaths[2];
    atomic_uint fought_s; /* Until most of those who were to fall had fallen. */
    atomic_uint turns;    /* Of the side that had the first. */
} Series;

typedef struct Contest {
    const BalanceDesc *desc;
    Series *series;
    uint32_t count, matches;
    uint32_t *lengths_s; /* Of each series' matches in turn. */
} Contest;

/* How long the matches of a series took. */
typedef struct Lengths {
    double decided_percent; /* Before the time limit. */
    double least_minutes, median_minutes;
} Lengths;

static uint32_t team_deaths(const World *world, Team team)
{
    uint32_t deaths = 0;
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++)
        deaths += world_team(world, seat) == team ? world->seats.deaths[seat] : 0;
    return deaths;
}

/* Plays it out, and returns the second by which most of its dead had fallen. */
static uint32_t play_out(Match *match)
{
    const World *world = match_world(match);
    const uint32_t hz = (uint32_t)world->game->common->tick_hz;
    const bool is_timed = !world->game->common->takes_turns;
    /* For each second, the deaths by its end. */
    uint32_t *deaths = memory_zeroed(world->setup.minutes * 60U + 1, sizeof *deaths), second = 0;
    while (!world->over) {
        match_tick(match);
        match_clear_journal(match);
        if (is_timed)
            deaths[world->tick / hz] = team_deaths(world, 0) + team_deaths(world, 1);
    }
    while (is_timed && deaths[second] * 100 < deaths[world->tick / hz] * FOUGHT_PERCENT)
        second++;
    free(deaths);
    return second;
}

static void play(void *user, uint32_t number)
{
    const Contest *contest = user;
    Series *series = &contest->series[number / contest->matches];
    MatchDesc desc = series->match;
    desc.seed = contest->desc->seed << 32 | number % contest->matches;
    Match *match = match_create(&desc);
    const World *world = match_world(match);
    series->fought_s += play_out(match);
    contest->lengths_s[number] = world->tick / (uint32_t)world->tick_hz;
    series->turns += world_seat_facts(world, 0).turns;
    for (Team team = 0; team < 2; team++) {
        series->wins[team] += world->winner == team;
        series->deaths[team] += team_deaths(world, team);
    }
    match_destroy(match);
}

bool commander_seat(MatchDesc *match, Seat seat, uint8_t commander, Error *error)
{
    static const Baseline baselines[COMMANDER_COUNT] = {
        [COMMANDER_STRAIGHT] = BASELINE_STRAIGHT, [COMMANDER_STANDING] = BASELINE_STANDING};
    const Game *game = match->game->sim->common;
    SeatSetup *setup = &match->setup.seats[seat];
    setup->ai = commander != COMMANDER_IDLE;
    setup->ai_level = commander < AI_LEVEL_COUNT ? (AiLevel)commander : AI_EASY;
    match->baselines[seat] = baselines[commander];
    /* Only the clock ends an idle player's turn. */
    if (!setup->ai && game->takes_turns)
        match->setup.turn_s = IDLE_TURN_S;
    return baselines[commander] == BASELINE_NONE || game->has_baselines ||
           error_set(error, "%s has no %s AI: use easy, normal or hard", game->title,
                     commander_names[commander]);
}

static bool add_series(Contest *contest, const char *scenario, Commanders commanders, Error *error)
{
    const HostedGame *game = contest->desc->game;
    Series *series = &contest->series[contest->count++];
    MatchSetup *setup = &series->match.setup;
    series->commanders = commanders;
    series->match.game = game;
    QuickMatch wish = {.players = contest->desc->players};
    text_copy(wish.scenario, sizeof wish.scenario, scenario);
    bool sound = wish.players > 0
                     ? game_wish_setup(game->sim->common, game->rules, &wish, 0, setup, error)
                     : game_scenario_setup(game->sim->common, game->rules, scenario, setup, error);
    for (Seat seat = 0; sound && seat < (Seat)setup->seats_count; seat++)
        sound = commander_seat(&series->match, seat, commanders.of[setup->seats[seat].team != 0],
                               error);
    return sound;
}

static const char *side_name(const Contest *contest, const Series *series, Team team)
{
    const Scenario *scenario =
        rules_find_scenario(contest->desc->game->rules, series->match.setup.scenario);
    for (uint16_t i = 0; i < scenario->seats_count; i++)
        if (scenario->seats[i].team == team)
            return scenario->seats[i].name;
    return "";
}

static bool takes_turns(const Contest *contest)
{
    return contest->desc->game->sim->common->takes_turns;
}

/* Avatars come back as soon as they die, so their deaths say nothing of how a match went. */
static bool has_avatars(const Contest *contest)
{
    return contest->desc->game->sim->common->piloting != NULL;
}

static int compare_lengths(const void *a, const void *b)
{
    const uint32_t first = *(const uint32_t *)a, second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static Lengths sort_lengths(const Contest *contest, const Series *series)
{
    uint32_t *seconds = contest->lengths_s + (series - contest->series) * contest->matches;
    qsort(seconds, contest->matches, sizeof *seconds, compare_lengths);
    uint32_t decided = 0;
    while (decided < contest->matches && seconds[decided] < series->match.setup.minutes * 60U)
        decided++;
    const uint32_t median_s = seconds[contest->matches / 2];
    return (Lengths){100.0 * decided / contest->matches, seconds[0] / 60.0, median_s / 60.0};
}

static json_t *lengths_json(const Contest *contest, const Series *series)
{
    if (takes_turns(contest))
        return json_pack("{sf}", "turns", (double)series->turns / contest->matches);
    const MatchSetup *setup = &series->match.setup;
    if (!has_avatars(contest))
        return json_pack("{sisf}", "minutes", setup->minutes, "minutes_fought",
                         series->fought_s / 60.0 / contest->matches);
    const Lengths lengths = sort_lengths(contest, series);
    return json_pack("{sisisfsfsf}", "players", setup->seats_count, "minutes", setup->minutes,
                     "decided_percent", lengths.decided_percent, "least_minutes",
                     lengths.least_minutes, "median_minutes", lengths.median_minutes);
}

static void print_lengths(const Contest *contest, const Series *series)
{
    if (takes_turns(contest)) {
        printf("  %5.1f\n", (double)series->turns / contest->matches);
    } else if (has_avatars(contest)) {
        const Lengths lengths = sort_lengths(contest, series);
        printf("  %6.0f%%  %8.1f  %6.1f\n", lengths.decided_percent, lengths.least_minutes,
               lengths.median_minutes);
    } else {
        printf("  %4.1f of %u\n", series->fought_s / 60.0 / contest->matches,
               series->match.setup.minutes);
    }
}

static void print_json(const Contest *contest)
{
    json_t *rows = json_array();
    const double matches = contest->matches;
    for (const Series *s = contest->series; s < contest->series + contest->count; s++) {
        json_t *row =
            json_pack("{sss[ss]s[ss]s[ff]s[ff]}", "scenario", s->match.setup.scenario, "sides",
                      side_name(contest, s, 0), side_name(contest, s, 1), "ai",
                      commander_names[s->commanders.of[0]], commander_names[s->commanders.of[1]],
                      "win_percent", 100 * s->wins[0] / matches, 100 * s->wins[1] / matches,
                      "deaths", s->deaths[0] / matches, s->deaths[1] / matches);
        json_object_update_new(row, lengths_json(contest, s));
        json_array_append_new(rows, row);
    }
    balance_print_series(contest->matches, rows);
}

static void print_table(const Contest *contest)
{
    const uint32_t matches = contest->matches;
    printf("scenario      side        ai         won  deaths  side        ai         won  deaths  "
           "%s\n",
           takes_turns(contest)   ? "turns"
           : has_avatars(contest) ? "decided  shortest  median"
                                  : "minutes fought");
    for (const Series *s = contest->series; s < contest->series + contest->count; s++) {
        printf("%-12s", s->match.setup.scenario);
        for (Team team = 0; team < 2; team++)
            printf("  %-10s  %-8s  %3u%%  %6u", side_name(contest, s, team),
                   commander_names[s->commanders.of[team]], 100 * s->wins[team] / matches,
                   s->deaths[team] / matches);
        print_lengths(contest, s);
    }
}

typedef struct Pairings {
    const Commanders *at;
    size_t count;
} Pairings;

static Pairings pairings_for(const Game *game)
{
    return game->has_baselines      ? (Pairings){baseline_pairings, COUNT_OF(baseline_pairings)}
           : game->piloting != NULL ? (Pairings){avatar_pairings, COUNT_OF(avatar_pairings)}
                                    : (Pairings){usual_pairings, COUNT_OF(usual_pairings)};
}

bool sim_sides(const BalanceDesc *desc, const char *scenario, const Commanders *pairing,
               Error *error)
{
    const Rules *rules = desc->game->rules;
    const Pairings pairings =
        pairing != NULL ? (Pairings){pairing, 1} : pairings_for(desc->game->sim->common);
    const size_t scenario_count = scenario != NULL ? 1 : rules->scenarios_count;
    Contest contest = {desc, memory_zeroed(scenario_count * pairings.count + 1, sizeof(Series)),
                       .matches = desc->matches > 0 ? desc->matches : MATCHES_USUAL};
    bool sound = true;
    for (size_t i = 0; i < scenario_count; i++) {
        if (scenario == NULL && rules->scenarios[i].kind == SCENARIO_TUTORIAL)
            continue;
        for (size_t k = 0; k < pairings.count && sound; k++)
            sound = add_series(&contest, scenario != NULL ? scenario : rules->scenarios[i].id,
                               pairings.at[k], error);
    }
    if (sound) {
        contest.lengths_s =
            memory_zeroed((size_t)contest.count * contest.matches + 1, sizeof(uint32_t));
        batch_play(contest.count * contest.matches, play, &contest);
        (desc->as_json ? print_json : print_table)(&contest);
    }
    free(contest.lengths_s);
    free(contest.series);
    return sound;
}
