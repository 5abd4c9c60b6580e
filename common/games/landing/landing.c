/* Landing's row in the table of games: its setups and the shape of its view. */
#include "common/games/landing/landing.h"

#include <string.h>

#include "common/rules/roster.h"
#include "proto/translatable.h"

#define AS_PLACE AS_INT(0, GRID_PLACES - 1)
#define AS_ANY_PLACE AS_INDEX(GRID_PLACES)
#define AS_MEN AS_INT(0, ROSTER_MEN_MAX)

/* Every default is 0, so that the rows of men who are never sent take no memory. */
static const Field soldier_rows[] = {
    {FIELD(EntityRow, generation), AS_INT(0, VIEW_GENERATION_MAX)},
    {FIELD(EntityRow, seat), AS_INT(0, LANDING_TEAMS *SIDE_SEATS_MAX - 1)},
    {FIELD(EntityRow, unit), AS_INT(0, UNITS_MAX - 1)},
    {FIELD(EntityRow, squad), AS_INT(0, ROSTER_MAX - 1)},
    {FIELD(EntityRow, slot), AS_INT(0, SQUAD_MEN_MAX - 1)},
    {FIELD(EntityRow, health), AS_INT(0, HEALTH_MAX)},
    {FIELD(EntityRow, place), AS_PLACE},
    {FIELD(EntityRow, from), AS_PLACE},
    {FIELD(EntityRow, step_ticks), AS_INT(0, UINT8_MAX)},
    {FIELD(EntityRow, arrive_tick), AS_TICK},
    {FIELD(EntityRow, facing), AS_INT(0, HEADING_TURN - 1)},
    {FIELD(EntityRow, state), AS_INT(0, SOLDIER_STATE_COUNT - 1)},
    {FIELD(EntityRow, posture), AS_INT(0, POSTURE_COUNT - 1)},
    {FIELD(EntityRow, aboard), AS_INT(0, 4095)},
    {FIELD(EntityRow, cast_tick), AS_TICK},
    {FIELD(EntityRow, cast_place), AS_INT(PLACE_NONE, GRID_PLACES - 1)},
    {FIELD(EntityRow, witnesses), AS_INT(0, (1 << LANDING_TEAMS) - 1)},
};
static const FieldTable soldier_fields = FIELD_TABLE(EntityRow, soldier_rows);

static const Field event_rows[] = {
    {FIELD(EventRow, tick), AS_TICK},
    {FIELD(EventRow, kind), AS_ENUM(event_names, EVENT_KIND_COUNT)},
    {FIELD(EventRow, seat), AS_INDEX(SEATS_MAX)},
    {FIELD(EventRow, item), AS_INDEX(ABILITIES_MAX)},
    {FIELD(EventRow, amount), AS_INT(0, VIEW_AMOUNT_MAX)},
    {FIELD(EventRow, source), AS_INT(0, VIEW_MASSED_ID_MAX)},
    {FIELD(EventRow, target), AS_INT(0, VIEW_MASSED_ID_MAX)},
    {FIELD(EventRow, from), AS_ANY_PLACE},
    {FIELD(EventRow, place), AS_ANY_PLACE},
};
static const FieldTable event_fields = FIELD_TABLE(EventRow, event_rows);

static const Field squad_rows[] = {
    {FIELD(SquadRow, kind), AS_INT(0, SQUADS_MAX - 1)},
    {FIELD(SquadRow, seat), AS_INT(0, LANDING_TEAMS *SIDE_SEATS_MAX - 1)},
    {FIELD(SquadRow, place), AS_PLACE},
    {FIELD(SquadRow, aim), AS_ANY_PLACE},
    {FIELD(SquadRow, men), AS_INT(0, SQUAD_MEN_MAX)},
    {FIELD(SquadRow, health), AS_INT(0, 16)},
    {FIELD(SquadRow, spread), AS_INT(0, 63)},
    {FIELD(SquadRow, facing), AS_INT(0, HEADING_TURN - 1)},
    {FIELD(SquadRow, state), AS_INT(0, SOLDIER_STATE_COUNT - 1)},
    {FIELD(SquadRow, nerve), AS_INT(0, NERVE_COUNT - 1)},
    {FIELD(SquadRow, aboard), AS_INT(0, SQUAD_MEN_MAX)},
    {FIELD(SquadRow, order), AS_ENUM(order_names, ORDER_KIND_COUNT)},
    {FIELD(SquadRow, holds_fire), AS_BOOL},
    {FIELD(SquadRow, on_mission), AS_BOOL},
    {FIELD(SquadRow, order_place), AS_ANY_PLACE},
};
static const FieldTable squad_row_fields = FIELD_TABLE(SquadRow, squad_rows);

static const Field fog_rows[] = {{FIELD(FogRow, seen), AS_INT(0, UINT32_MAX)}};
static const FieldTable fog_fields = FIELD_TABLE(FogRow, fog_rows);

static const Field goal_rows[] = {
    {FIELD(GoalRow, holder), AS_INDEX(LANDING_TEAMS)},
    {FIELD(GoalRow, taking), AS_INT(0, 100)},
};
static const FieldTable goal_fields = FIELD_TABLE(GoalRow, goal_rows);

static const Field forces_rows[] = {
    {FIELD(ForcesRow, men), AS_MEN},     {FIELD(ForcesRow, aboard), AS_MEN},
    {FIELD(ForcesRow, to_come), AS_MEN}, {FIELD(ForcesRow, lost), AS_MEN},
    {FIELD(ForcesRow, felled), AS_MEN},
};
static const FieldTable forces_fields = FIELD_TABLE(ForcesRow, forces_rows);

static const Field mine_rows[] = {{FIELD(MineRow, place), AS_PLACE}};
static const FieldTable mine_fields = FIELD_TABLE(MineRow, mine_rows);

const Theatre *landing_find_theatre(const Rules *rules, const char *id)
{
    const LandingRules *own = landing_rules(rules);
    for (uint16_t i = 0; i < own->theatres_count; i++)
        if (strcmp(own->theatres[i].id, id) == 0)
            return &own->theatres[i];
    return NULL;
}

static Ground *make_ground(const Rules *rules, const MatchSetup *setup)
{
    return theatre_ground(rules, landing_theatre(rules, setup), setup->board);
}

static bool complete_setup(MatchSetup *setup, Error *error)
{
    uint32_t seats[LANDING_TEAMS] = {0};
    if (setup->scenario[0] == '\0')
        return error_set(error, "Landing is played in a scenario, such as %s",
                         landing_game.usual_scenario);
    if (setup->board == 0 || setup->board > GRID_SIDE_MAX || setup->board % GROUND_SIDE_STEP != 0 ||
        setup->squads == 0 || setup->squads > ROSTER_MAX || setup->men == 0 ||
        setup->men > ROSTER_MEN_MAX || setup->minutes == 0 || setup->minutes > 480)
        return error_set(error, "no scenario of Landing is of that size");
    for (uint16_t i = 0; i < setup->seats_count; i++)
        seats[setup->seats[i].team != 0]++;
    return (setup->team_count == LANDING_TEAMS && seats[0] >= 1 && seats[0] <= SIDE_SEATS_MAX &&
            seats[1] >= 1 && seats[1] <= SIDE_SEATS_MAX) ||
           error_set(error, "Landing has two sides, each of 1 to %d players", SIDE_SEATS_MAX);
}

static ViewShape view_shape(const MatchSetup *setup)
{
    ViewShape shape = view_common_shape(setup->seats_count, setup->men);
    ViewTableShape *tables = shape.tables;
    tables[VIEW_ENTITIES].fields = &soldier_fields;
    tables[VIEW_ENTITIES].terse = true;
    tables[VIEW_EVENTS].fields = &event_fields;
    tables[VIEW_SQUADS] = (ViewTableShape){&squad_row_fields, setup->squads, .name = "squads"};
    tables[VIEW_FOG] = (ViewTableShape){&fog_fields, setup->board / CELL_SIDE * FOG_ROW_WORDS,
                                        .whole = true, .name = "fog"};
    tables[VIEW_GOALS] = (ViewTableShape){&goal_fields, GOALS_MAX, .whole = true, .name = "goals"};
    tables[VIEW_FORCES] = (ViewTableShape){&forces_fields, LANDING_TEAMS, .name = "forces"};
    tables[VIEW_MINES] =
        (ViewTableShape){&mine_fields, LANDING_MINES_MAX, .whole = true, .name = "mines"};
    shape.table_count = LANDING_TABLE_COUNT;
    return shape;
}

static bool has_place(const MatchSetup *setup, Place place)
{
    return place >= 0 && grid_holds(setup->board, grid_x(place), grid_y(place));
}

static bool is_place_or_none(const MatchSetup *setup, Place place)
{
    return place == PLACE_NONE || has_place(setup, place);
}

static bool soldier_is_sound(const Briefing *briefing, const EntityRow *row)
{
    const MatchSetup *setup = briefing->setup;
    return row->generation != 0 && row->seat < setup->seats_count &&
           row->unit < briefing->rules->units_count && row->squad < setup->squads &&
           has_place(setup, row->place) && has_place(setup, row->from) &&
           row->step_ticks <= row->arrive_tick && is_place_or_none(setup, row->cast_place);
}

static bool squad_is_sound(const Briefing *briefing, const SquadRow *row)
{
    const MatchSetup *setup = briefing->setup;
    return row->kind < briefing->rules->squads_count && row->seat < setup->seats_count &&
           has_place(setup, row->place) && is_place_or_none(setup, row->aim) &&
           is_place_or_none(setup, row->order_place);
}

static bool row_is_sound(const Briefing *briefing, uint32_t table, const void *row)
{
    const MatchSetup *setup = briefing->setup;
    const EventRow *event = row;
    if (table == VIEW_ENTITIES)
        return soldier_is_sound(briefing, row);
    if (table == VIEW_SQUADS)
        return squad_is_sound(briefing, row);
    if (table == VIEW_MINES)
        return has_place(setup, ((const MineRow *)row)->place);
    if (table == VIEW_EVENTS &&
        !(is_place_or_none(setup, event->from) && is_place_or_none(setup, event->place)))
        return false;
    return view_common_row_is_sound(briefing->rules, setup, GRID_PLACES, table, row);
}

/* Its middle. */
static Point place_point(const MatchSetup *setup, Place place)
{
    (void)setup;
    return (Point){grid_x(place) * 1000 + 500, grid_y(place) * 1000 + 500};
}

const Game landing_game = {
    .name = "landing",
    .title = N_("Landing"),
    .tick_hz = LANDING_TICK_HZ,
    .frame_ticks = 2,
    .rules_fields = &landing_rules_fields,
    .check_rules = landing_check_rules,
    .massed = true,
    .bytes_per_man = 3000,
    .bytes_per_tile = 48,
    .make_ground = make_ground,
    .side_seats_max = SIDE_SEATS_MAX,
    .usual_scenario = "v-beach",
    .usual_players = LANDING_TEAMS,
    .complete_setup = complete_setup,
    .view_shape = view_shape,
    .row_is_sound = row_is_sound,
    .has_place = has_place,
    .place_point = place_point,
    .ai_create = landing_ai_create,
    .ai_destroy = landing_ai_destroy,
    .ai_think = landing_ai_think,
    .glossary = &landing_glossary,
};
