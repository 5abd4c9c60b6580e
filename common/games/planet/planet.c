/* Planet's row in the table of games: its setups, its places and its prediction. */
#include "common/games/planet/robot.h"

#include <stdlib.h>

#include "common/games/planet/rows.h"
#include "proto/translatable.h"

static bool complete_setup(MatchSetup *setup, Error *error)
{
    int32_t seats[PLANET_TEAMS] = {0};
    if (setup->scenario[0] == '\0')
        return error_set(error, "Planet is played in a scenario, such as %s",
                         planet_game.usual_scenario);
    if (setup->board != PLANET_DEGREES || setup->squads > PLANET_SQUAD_UNITS_MAX)
        return error_set(error, "no scenario of Planet is of that size");
    if (setup->minutes == 0 || setup->minutes > 480)
        return error_set(error, "Planet lasts 1 to 480 minutes, not %u", setup->minutes);
    for (uint16_t i = 0; i < setup->seats_count && i < SEATS_MAX; i++)
        seats[setup->seats[i].team != 0]++;
    return (setup->team_count == PLANET_TEAMS && seats[0] >= 1 &&
            seats[0] <= PLANET_SIDE_SEATS_MAX && seats[1] >= 1 &&
            seats[1] <= PLANET_SIDE_SEATS_MAX) ||
           error_set(error, "Planet has two sides, each of 1 to %d players", PLANET_SIDE_SEATS_MAX);
}

static bool has_place(const MatchSetup *setup, Place place)
{
    (void)setup;
    return place >= 0 && place < SPHERE_PLACES;
}

/* On the unfolded cube. */
static Point place_point(const MatchSetup *setup, Place place)
{
    (void)setup;
    return (Point){place % (1 << SPHERE_SIDE_BITS), place >> SPHERE_SIDE_BITS};
}

typedef struct Foresight {
    const MatchSetup *setup;
    Globe *globe;
} Foresight;

static void *open_predictor(const Briefing *briefing)
{
    Foresight *foresight = memory_zeroed(1, sizeof *foresight);
    *foresight = (Foresight){briefing->setup, globe_create(briefing->rules)};
    return foresight;
}

static void close_predictor(void *predictor)
{
    free(((Foresight *)predictor)->globe);
    free(predictor);
}

static void predict(void *predictor, const View *view, void *row, const Gesture *gesture)
{
    const Foresight *foresight = predictor;
    globe_follow(foresight->globe, foresight->setup, view);
    robot_step(row, foresight->globe, gesture);
}

/* Where a gunner goes is up to another, and is not predicted. */
static Xyz feet_of(const void *row)
{
    const Robot *robot = row;
    return robot->ride == RIDE_GUNNER ? (Xyz){0, 0, 0} : robot->avatar.feet;
}

static const Piloting piloting = {.table = VIEW_OWN_ROBOTS,
                                  .open = open_predictor,
                                  .close = close_predictor,
                                  .step = predict,
                                  .feet = feet_of,
                                  .ai_steer = planet_ai_steer,
                                  .triggers = ROBOT_FIRE,
                                  .rewind_max = PLANET_REWIND_MAX};

const Game planet_game = {
    .name = "planet",
    .title = N_("Planet"),
    .tick_hz = PLANET_TICK_HZ,
    .frame_ticks = 2,
    .rules_fields = &planet_rules_fields,
    .check_rules = planet_check_rules,
    .piloting = &piloting,
    .side_seats_max = PLANET_SIDE_SEATS_MAX,
    .usual_scenario = "battle",
    .usual_players = 8,
    .complete_setup = complete_setup,
    .view_shape = planet_view_shape,
    .row_is_sound = planet_row_is_sound,
    .has_place = has_place,
    .place_point = place_point,
    .ai_create = planet_ai_create,
    .ai_destroy = planet_ai_destroy,
    .ai_think = planet_ai_think,
    .glossary = &planet_glossary,
};
