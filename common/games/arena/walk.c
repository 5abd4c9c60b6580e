/* How orders become steps. The server and the client's prediction both run this. */
#include "common/games/arena/map.h"
#include "common/path/hex_path.h"

/* A tile that must first be captured costs a mage about three steps more. */
enum { COST_STEP = 10, COST_CAPTURE = 30 };

typedef struct Journey {
    const ArenaMap *map;
    const Walker *walker;
    bool mage;
} Journey;

static int32_t step_percent(const ArenaMap *map, Ref unit, Place tile)
{
    const TileRow *known = &map->tiles[tile];
    if (known->sight == SIGHT_UNEXPLORED || map->rules->units[unit].gait == GAIT_FLY)
        return 100;
    return map->rules->terrains[known->terrain].step_percent;
}

int32_t arena_step_ticks(const ArenaMap *map, Ref unit, Place to, int32_t slow_percent)
{
    const int32_t ms =
        map->rules->units[unit].step_ms * step_percent(map, unit, to) / (100 - slow_percent);
    const int32_t ticks = ticks_of_ms((uint32_t)ms, ARENA_TICK_HZ);
    return ticks < 1 ? 1 : ticks < UINT8_MAX ? ticks : UINT8_MAX;
}

static int32_t entry_cost(const void *user, int32_t tile)
{
    const Journey *journey = user;
    const ArenaMap *map = journey->map;
    const Walker *walker = journey->walker;
    const TileRow *known = &map->tiles[tile];
    const bool foreign = journey->mage && known->owner != walker->seat;
    if (foreign && arena_capture_refusal(map, walker->seat, tile) != REFUSAL_NONE)
        return HEX_PATH_BLOCKED;
    if (walker->to_hold && tile == walker->goal) /* It is taken, not entered. */
        return COST_STEP;
    if (known->sight != SIGHT_UNEXPLORED &&
        (!arena_can_cross(map->rules, walker->unit, known->terrain) ||
         arena_occupant(map, tile).unit != REF_NONE))
        return HEX_PATH_BLOCKED;
    const int32_t percent = step_percent(map, walker->unit, tile);
    return COST_STEP * (percent > 100 ? percent : 100) / 100 + (foreign ? COST_CAPTURE : 0);
}

static bool can_capture_from_here(const ArenaMap *map, const Walker *walker, Place tile)
{
    const int32_t reach = map->rules->abilities[arena_battle(map->rules)->capture].range;
    return hex_distance(map->board, walker->at, tile) <= reach &&
           map->tiles[tile].sight == SIGHT_VISIBLE && arena_is_at_border(map, walker->seat, tile);
}

/* A mage takes the first foreign tile of its path as soon as that is in reach. */
static Plan follow(const Journey *journey, const HexPath *path)
{
    const ArenaMap *map = journey->map;
    for (int32_t i = 0; journey->mage && i < path->length && i < HEX_PATH_KEPT; i++) {
        const Place tile = path->tiles[i];
        if (map->tiles[tile].owner == journey->walker->seat)
            continue;
        if (i == 0 || can_capture_from_here(map, journey->walker, tile))
            return (Plan){PLAN_CAPTURE, tile};
        break;
    }
    return (Plan){PLAN_STEP, path->tiles[0]};
}

Plan arena_plan(const ArenaMap *map, const Walker *walker)
{
    const UnitRules *unit = &map->rules->units[walker->unit];
    const Journey journey = {map, walker, .mage = unit->role == ROLE_HERO};
    int32_t range = walker->range;
    if (walker->to_hold) {
        if (map->tiles[walker->goal].owner == walker->seat)
            return (Plan){PLAN_ARRIVED, walker->at};
        if (arena_capture_refusal(map, walker->seat, walker->goal) != REFUSAL_NONE)
            return (Plan){PLAN_NO_WAY, walker->at};
        if (can_capture_from_here(map, walker, walker->goal))
            return (Plan){PLAN_CAPTURE, walker->goal};
    } else {
        /* Beside a tile that cannot be entered is as near as anyone can come. */
        if (range == 0 && entry_cost(&journey, walker->goal) == HEX_PATH_BLOCKED)
            range = 1;
        if (hex_distance(map->board, walker->at, walker->goal) <= range)
            return (Plan){PLAN_ARRIVED, walker->at};
    }
    if (unit->step_ms == 0)
        return (Plan){PLAN_NO_WAY, walker->at};
    const HexPath path = hex_path_find(&(HexQuery){.board = map->board,
                                                   .from = walker->at,
                                                   .goal = walker->goal,
                                                   .range = range,
                                                   .cost = entry_cost,
                                                   .user = &journey,
                                                   .least_cost = COST_STEP});
    return path.length == 0 ? (Plan){PLAN_NO_WAY, walker->at} : follow(&journey, &path);
}

static Ref ability_of(const Rules *rules, const Command *command)
{
    const ArenaRules *arena = arena_rules(rules);
    if (command->kind == ARENA_CAST)
        return command->item;
    if (command->kind == ARENA_READ)
        return command->item >= 0 && command->item < arena->items_count
                   ? arena->items[command->item].ability
                   : (Ref)REF_NONE;
    return command->kind == ARENA_BUILD ? arena->battle.build : arena->battle.capture;
}

Order arena_order(const ArenaMap *map, Seat seat, Ref unit, const Command *command)
{
    static const struct {
        OrderKind kind;
        bool target, place;
    } shapes[ARENA_STOP + 1] = {
        [ARENA_MOVE] = {ORDER_MOVE, false, true},     [ARENA_ATTACK] = {ORDER_ATTACK, true, false},
        [ARENA_CAPTURE] = {ORDER_CAST, false, true},  [ARENA_CAST] = {ORDER_CAST, true, true},
        [ARENA_BUILD] = {ORDER_CAST, false, true},    [ARENA_FIRE] = {ORDER_FIRE, true, false},
        [ARENA_FOLLOW] = {ORDER_FOLLOW, true, false}, [ARENA_DEFEND] = {ORDER_DEFEND, false, true},
        [ARENA_PATROL] = {ORDER_PATROL, false, true}, [ARENA_TEND] = {ORDER_TEND, false, false},
        [ARENA_READ] = {ORDER_CAST, true, true},      [ARENA_STOP] = {ORDER_NONE, false, false},
    };
    const bool sent_outside =
        command->kind == ARENA_MOVE && unit == arena_battle(map->rules)->mage &&
        hex_on_board(map->board, command->place) && map->tiles[command->place].owner != seat;
    const uint8_t kind = sent_outside ? ARENA_CAPTURE : command->kind;
    const uint32_t target = shapes[kind].target ? command->target : 0;
    return (Order){
        .kind = shapes[kind].kind,
        .ability =
            shapes[kind].kind == ORDER_CAST ? ability_of(map->rules, command) : (Ref)REF_NONE,
        .item = kind == ARENA_BUILD || kind == ARENA_READ ? command->item : (Ref)REF_NONE,
        .target = target,
        .place = shapes[kind].place && target == 0 ? command->place : PLACE_NONE,
    };
}

void arena_aim_walker(const ArenaMap *map, const Order *order, Place target, Ref attack,
                      Walker *walker)
{
    const Ref ability = order->kind == ORDER_CAST ? order->ability : attack;
    const bool strikes = order->kind == ORDER_CAST || order->kind == ORDER_ATTACK;
    walker->goal = order->target != 0 ? target : order->place;
    walker->to_hold = order->kind == ORDER_CAST && ability == arena_battle(map->rules)->capture;
    walker->range = strikes && !walker->to_hold ? map->rules->abilities[ability].range
                                                : order->kind == ORDER_FOLLOW;
}
