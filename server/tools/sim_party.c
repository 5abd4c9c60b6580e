/* Win rates by scenario, size of party and difficulty. */
#include "server/tools/sim_party.h"

#include <jansson.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "proto/text.h"
#include "server/tools/batch.h"

enum { MATCHES_USUAL = 10, PARTIES_USUAL = 2 };

/* One setup, and the sums of its matches. */
typedef struct Outing {
    MatchSetup setup;
    atomic_uint wins, timeouts, falls, kills, won_s;
} Outing;

typedef struct Tour {
    const BalanceDesc *desc;
    Outing *outings;
    uint32_t count, matches;
} Tour;

static void play(void *user, uint32_t number)
{
    const Tour *tour = user;
    Outing *outing = &tour->outings[number / tour->matches];
    Match *match =
        match_create(&(MatchDesc){.game = tour->desc->game,
                                  .setup = outing->setup,
                                  .seed = tour->desc->seed << 32 | number % tour->matches});
    const World *world = match_world(match);
    while (!world->over) {
        match_tick(match);
        match_clear_journal(match);
    }
    const uint32_t seconds = world->tick / (uint32_t)world->tick_hz;
    const bool is_won = world->winner != TEAM_NONE;
    outing->wins += is_won;
    outing->won_s += is_won ? seconds : 0;
    outing->timeouts += !is_won && seconds >= world->setup.minutes * 60U;
    for (uint16_t seat = 0; seat < world->setup.seats_count; seat++) {
        outing->falls += world->seats.deaths[seat];
        outing->kills += world->seats.kills[seat];
    }
    match_destroy(match);
}

static bool add_outings(Tour *tour, QuickMatch wish, uint8_t difficulties, Error *error)
{
    const HostedGame *game = tour->desc->game;
    for (wish.ai = 1; wish.ai <= AI_LEVEL_COUNT; wish.ai++) {
        if (difficulties != 0 && (difficulties >> (wish.ai - 1) & 1) == 0)
            continue;
        MatchSetup *setup = &tour->outings[tour->count++].setup;
        if (!game_wish_setup(game->sim->common, game->rules, &wish, 0, setup, error))
            return false;
        for (SeatSetup *seat = setup->seats; seat < setup->seats + setup->seats_count; seat++) {
            seat->ai_level = (AiLevel)(wish.ai - 1);
            seat->level = tour->desc->level > 0 ? tour->desc->level : seat->level;
        }
    }
    return true;
}

static bool add_scenario(Tour *tour, const char *id, const Trials *trials, Error *error)
{
    const HostedGame *game = tour->desc->game;
    QuickMatch wish = {.players = tour->desc->players > 0 ? tour->desc->players : 1};
    text_copy(wish.scenario, sizeof wish.scenario, id);
    if (!add_outings(tour, wish, trials->difficulties, error))
        return false;
    wish.players = game->sim->common->side_seats_max;
    return tour->desc->players > 0 ||
           !setup_has_sides(game, &tour->outings[tour->count - 1].setup) ||
           add_outings(tour, wish, trials->difficulties, error);
}

static void print_json(const Tour *tour)
{
    json_t *rows = json_array();
    const double matches = tour->matches;
    for (const Outing *o = tour->outings; o < tour->outings + tour->count; o++)
        json_array_append_new(
            rows,
            json_pack("{sssisisssfsfsfsfso}", "scenario", o->setup.scenario, "players",
                      o->setup.seats_count, "level", o->setup.seats[0].level, "difficulty",
                      ai_level_names[o->setup.seats[0].ai_level], "win_percent",
                      100 * o->wins / matches, "timeout_percent", 100 * o->timeouts / matches,
                      "falls", o->falls / matches, "kills", o->kills / matches, "minutes_to_win",
                      o->wins == 0 ? json_null() : json_real(o->won_s / 60.0 / o->wins)));
    balance_print_series(tour->matches, rows);
}

static void print_table(const Tour *tour)
{
    const uint32_t matches = tour->matches;
    puts(
        "scenario      heroes  level  difficulty   won  out of time  falls  kills  minutes to win");
    for (const Outing *o = tour->outings; o < tour->outings + tour->count; o++) {
        printf("%-12s  %6u  %5u  %-10s  %3u%%  %10u%%  %5.1f  %5.1f", o->setup.scenario,
               o->setup.seats_count, o->setup.seats[0].level,
               ai_level_names[o->setup.seats[0].ai_level], 100 * o->wins / matches,
               100 * o->timeouts / matches, (double)o->falls / matches, (double)o->kills / matches);
        if (o->wins > 0)
            printf("  %14.1f", o->won_s / 60.0 / o->wins);
        putchar('\n');
    }
}

bool sim_party(const BalanceDesc *desc, const Trials *trials, Error *error)
{
    const Rules *rules = desc->game->rules;
    const size_t most = ((size_t)rules->scenarios_count + 1) * PARTIES_USUAL * AI_LEVEL_COUNT;
    Tour tour = {desc, memory_zeroed(most, sizeof(Outing)), 0,
                 desc->matches > 0 ? desc->matches : MATCHES_USUAL};
    const bool is_one = trials->scenario[0] != '\0';
    bool sound = !is_one || add_scenario(&tour, trials->scenario, trials, error);
    for (const Scenario *scenario = rules->scenarios;
         !is_one && sound && scenario < rules->scenarios + rules->scenarios_count; scenario++)
        if (scenario->kind != SCENARIO_TUTORIAL && !scenario_is_hub(scenario))
            sound = add_scenario(&tour, scenario->id, trials, error);
    if (sound) {
        batch_play(tour.count * tour.matches, play, &tour);
        (desc->as_json ? print_json : print_table)(&tour);
    }
    free(tour.outings);
    return sound;
}
