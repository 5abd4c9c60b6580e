/* Dreams' row in the table of games: its setups, its places and its prediction. */
#include "common/games/dreams/dreamer.h"

#include <stdlib.h>

#include "common/games/dreams/foresight.h"
#include "common/games/dreams/rows.h"
#include "common/rules/roster.h"

uint32_t dreams_act_ticks(const Scape *scape, Act act)
{
    return DREAMS_TICK_HZ * (act == ACT_DROWSING ? 1 : scape->kind == SCAPE_CASTLE ? 20 : 4);
}

static int16_t decimetres_of(int32_t length)
{
    const int64_t rounded = ((int64_t)length * 10 + METRE / 2) / METRE;
    return (int16_t)(rounded < 0 ? 0 : rounded < SCAPE_SIDE ? rounded : SCAPE_SIDE - 1);
}

Place dreams_place(Xyz point)
{
    return dreams_site_place(
        (Site){decimetres_of(point.x), decimetres_of(point.z), decimetres_of(point.y)});
}

Xyz dreams_glide(Step step, uint32_t tick)
{
    const Xyz to = dreams_point(step.to);
    if (tick >= step.arrive_tick)
        return to;
    const Xyz from = dreams_point(step.from);
    if (tick <= step.depart_tick)
        return from;
    const uint32_t share =
        XYZ_ONE / (step.arrive_tick - step.depart_tick) * (tick - step.depart_tick);
    return xyz_along(from, xyz_sub(to, from), (int32_t)share);
}

static bool complete_setup(MatchSetup *setup, Error *error)
{
    if (setup->scenario[0] == '\0')
        return error_set(error, "Dreams is played in a scenario, such as %s",
                         dreams_game.usual_scenario);
    if (setup->board != SCAPE_SIDE || setup->squads > ROSTER_MAX || setup->minutes == 0 ||
        setup->minutes > 480)
        return error_set(error, "no scenario of Dreams is of that size");
    return (setup->team_count == 1 && setup->seats_count >= 1 &&
            setup->seats_count <= DREAMS_HEROES_MAX) ||
           error_set(error, "Dreams has one side, of 1 to %d players", DREAMS_HEROES_MAX);
}

static ScenarioNotes note_scenario(const Rules *rules, const Scenario *scenario)
{
    return (ScenarioNotes){.opens_at =
                               dreams_scape(rules, (Ref)(scenario - rules->scenarios))->opens_at};
}

static bool has_place(const MatchSetup *setup, Place place)
{
    (void)setup;
    return place >= 0 && place < DREAMS_PLACES;
}

/* In thousandths of a metre. */
static Point place_point(const MatchSetup *setup, Place place)
{
    (void)setup;
    return (Point){grid_x(place) * 100, grid_y(place % GRID_PLACES) * 100};
}

static void *open_predictor(const Briefing *briefing)
{
    return venue_create(briefing->rules);
}

static void predict(void *venue, const View *view, void *row, const Gesture *gesture)
{
    Release releases[HAND_COUNT];
    foresee_slows(row, venue, view);
    dreamer_step(row, venue, gesture, releases);
}

static Xyz feet_of(const void *row)
{
    return ((const Dreamer *)row)->avatar.feet;
}

static const Piloting piloting = {.table = VIEW_DREAMERS,
                                  .open = open_predictor,
                                  .close = free,
                                  .step = predict,
                                  .feet = feet_of,
                                  .ai_steer = dreams_ai_steer};

const Game dreams_game = {
    .name = "dreams",
    .title = "Dreams",
    .tick_hz = DREAMS_TICK_HZ,
    .frame_ticks = 2,
    .rules_fields = &dreams_rules_fields,
    .check_rules = dreams_check_rules,
    .piloting = &piloting,
    .is_cooperative = true,
    .side_seats_max = DREAMS_HEROES_MAX,
    .note_scenario = note_scenario,
    .usual_scenario = "orchard",
    .usual_players = 2,
    .complete_setup = complete_setup,
    .view_shape = dreams_view_shape,
    .row_is_sound = dreams_row_is_sound,
    .has_place = has_place,
    .place_point = place_point,
    .ai_create = dreams_ai_create,
    .ai_destroy = dreams_ai_destroy,
    .ai_think = dreams_ai_think,
    .glossary = &dreams_glossary,
};
