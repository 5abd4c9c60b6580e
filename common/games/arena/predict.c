/* Where the player's own entities will walk, by the server's own planning on the player's view. */
#include "common/games/arena/map.h"
#include "common/games/arena/parts.h"

typedef struct Forecast {
    const View *view;
    ArenaSurvey survey;
    const EntityRow *row;
    ViewId id;
    Ref attack;
    Order order;
    Place at;
    uint32_t tick;
} Forecast;

static void obey(Forecast *forecast, const Command *command)
{
    const ArenaMap *map = &forecast->survey.map;
    const bool for_mage = arena_is_for_mage(command);
    const bool mine = for_mage ? forecast->row->unit == arena_battle(map->rules)->mage
                               : command->actor == forecast->id;
    const bool busy = forecast->order.kind != ORDER_NONE || forecast->row->casting != REF_NONE;
    if (mine && command->kind <= ARENA_STOP && !(command->queued && busy))
        forecast->order = arena_order(map, forecast->row->seat, forecast->row->unit, command);
}

static Place next_tile(const Forecast *forecast)
{
    const ArenaMap *map = &forecast->survey.map;
    const Order *order = &forecast->order;
    const bool known_ability = order->ability >= 0 && order->ability < map->rules->abilities_count;
    if (order->kind == ORDER_NONE || order->kind == ORDER_FIRE ||
        (order->kind == ORDER_CAST && !known_ability))
        return PLACE_NONE;
    const EntityRow *target = view_entity(forecast->view, order->target);
    Walker walker = {.seat = forecast->row->seat, .unit = forecast->row->unit, .at = forecast->at};
    arena_aim_walker(map, order, target == NULL ? PLACE_NONE : target->place, forecast->attack,
                     &walker);
    if (!hex_on_board(map->board, walker.goal))
        return PLACE_NONE;
    const Plan plan = arena_plan(map, &walker);
    return plan.kind == PLAN_STEP ? plan.tile : PLACE_NONE;
}

static uint32_t later(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static void begin(Forecast *forecast, const Briefing *briefing, const View *view, ViewId entity)
{
    const EntityRow *row = view_entity(view, entity);
    const MageRow *mage = view_row(view, VIEW_MAGES, (uint32_t)briefing->seat);
    arena_survey(&forecast->survey, briefing, view);
    forecast->survey.row_after[row->place] = 0; /* It is never in its own way. */
    forecast->view = view;
    forecast->row = row;
    forecast->id = entity;
    forecast->attack = briefing->rules->units[row->unit].ability;
    if (mage != NULL && mage->entity == entity)
        forecast->attack = mage->bar[0];
    /* What follows a cast depends on its results, so that is left to the server. */
    forecast->order = (Order){row->casting == REF_NONE ? (OrderKind)row->order : ORDER_NONE,
                              row->order_ability, REF_NONE, row->order_target, row->order_place};
    forecast->at = row->place;
    forecast->tick = later(row->arrive_tick, view_tick(view) + 1);
}

uint32_t arena_predict_walk(const Briefing *briefing, const View *view, ViewId entity,
                            const PendingCommand *pending, uint32_t pending_count,
                            Step steps[WALK_STEPS_MAX])
{
    Forecast forecast;
    begin(&forecast, briefing, view, entity);
    uint32_t count = 0, obeyed = 0;
    while (count < WALK_STEPS_MAX) {
        for (; obeyed < pending_count && pending[obeyed].tick <= forecast.tick; obeyed++)
            obey(&forecast, &pending[obeyed].command);
        const Place tile = next_tile(&forecast);
        if (tile != PLACE_NONE) {
            const int32_t ticks = arena_step_ticks(&forecast.survey.map, forecast.row->unit, tile,
                                                   forecast.row->slow_percent);
            steps[count] =
                (Step){forecast.at, tile, forecast.tick, forecast.tick + (uint32_t)ticks};
            forecast.at = tile;
            forecast.tick = steps[count++].arrive_tick;
        } else if (obeyed < pending_count) {
            forecast.tick = pending[obeyed].tick;
        } else {
            break;
        }
    }
    return count;
}
