/* Arena's commands: why each may be refused, and what it does. */
#include "server/games/arena/commands.h"

#include "server/sim/abilities.h"
#include "server/sim/heroes.h"
#include "server/sim/orders.h"

int32_t arena_own_actor(const World *world, Seat seat, const Command *command)
{
    if (arena_is_for_mage(command))
        return hero_of(world, seat);
    const int32_t e = entity_find(world, command->actor);
    return e != INDEX_NONE && world->entities.seat[e] == seat ? e : INDEX_NONE;
}

/* A spell with no target of its own goes at what its caster is attacking, or a kind one at itself.
 */
static Entity implied_target(const World *world, int32_t e, Ref ability)
{
    if (world->rules->abilities[ability].aim == AIM_FRIEND)
        return entity_handle(world, e);
    const Order current = order_current(world, e);
    const Entity attacked = current.kind == ORDER_ATTACK ? current.target : world->casts.target[e];
    const int32_t target = entity_find_seen(world, e, attacked);
    return target != INDEX_NONE && world->entities.team[target] != world->entities.team[e]
               ? attacked
               : ENTITY_NONE;
}

static Order order_of(const World *world, int32_t e, const Command *command)
{
    const ArenaMap map = arena_map(world, world->entities.team[e]);
    Order order = arena_order(&map, world->entities.seat[e], world->entities.unit[e], command);
    if ((command->kind == ARENA_CAST || command->kind == ARENA_READ) &&
        order.target == ENTITY_NONE && order.place == PLACE_NONE &&
        order.ability != arena_battle(world->rules)->capture)
        order.target = implied_target(world, e, order.ability);
    return order;
}

static OrderPlace place_in_queue(const World *world, int32_t e, const Order *order, bool queued)
{
    if (queued && order->kind != ORDER_NONE)
        return ORDER_LAST;
    const Order current = order_current(world, e);
    const bool aside =
        order->kind == ORDER_CAST && current.kind == ORDER_ATTACK &&
        (order->target == current.target || order->target == entity_handle(world, e));
    return aside ? ORDER_FIRST : ORDER_INSTEAD;
}

Refusal arena_build_refusal(const World *world, Seat seat, Ref tower, Place tile)
{
    const MageRow mage = arena_mage_row(world, seat);
    const ArenaMap map = arena_map(world, world_team(world, seat));
    const Refusal refusal = arena_tower_refusal(world->rules, &mage, tower);
    return refusal != REFUSAL_NONE ? refusal : arena_site_refusal(&map, seat, tower, tile);
}

static Refusal check_order(const World *world, Seat seat, const Command *command)
{
    const int32_t e = arena_own_actor(world, seat, command);
    if (e == INDEX_NONE)
        return command->kind == ARENA_CAPTURE ? REFUSAL_HERO_DEAD : REFUSAL_NOT_YOURS;
    const Order order = order_of(world, e, command);
    const Refusal refusal =
        order_check(world, e, &order, place_in_queue(world, e, &order, command->queued));
    if (refusal != REFUSAL_NONE || order.kind != ORDER_CAST)
        return refusal;
    const AbilityRules *ability = &world->rules->abilities[order.ability];
    const ArenaMap map = arena_map(world, world_team(world, seat));
    if (ability->radius == 0 && ability_result(ability, RESULT_TERRAIN) != NULL)
        return order.target != ENTITY_NONE ? REFUSAL_OCCUPIED
                                           : arena_reshape_refusal(&map, seat, order.place);
    if (order.ability != arena_battle(world->rules)->capture)
        return REFUSAL_NONE;
    return order.target != ENTITY_NONE ? REFUSAL_OCCUPIED
                                       : arena_capture_refusal(&map, seat, order.place);
}

static void apply_order(World *world, Seat seat, const Command *command)
{
    const int32_t e = arena_own_actor(world, seat, command);
    const Order order = order_of(world, e, command);
    order_give(world, e, &order, place_in_queue(world, e, &order, command->queued));
}

static Refusal check_cast(const World *world, Seat seat, const Command *command)
{
    const int32_t e = arena_own_actor(world, seat, command);
    if (e == INDEX_NONE)
        return REFUSAL_NOT_YOURS;
    if (!arena_is_listed(command->item, world->rules->abilities_count))
        return REFUSAL_NOT_LEARNED;
    Refusal refusal = REFUSAL_NONE;
    if (e == hero_of(world, seat)) {
        const MageRow mage = arena_mage_row(world, seat);
        refusal = arena_spell_refusal(world->rules, &mage, command->item, world->tick);
    } else if (command->item != world->entities.attack[e]) {
        refusal = REFUSAL_NOT_LEARNED;
    } else if (ability_ready_tick(world, e, command->item) > world->tick) {
        refusal = REFUSAL_COOLDOWN;
    }
    return refusal != REFUSAL_NONE ? refusal : check_order(world, seat, command);
}

static Refusal check_read(const World *world, Seat seat, const Command *command)
{
    const Refusal refusal = arena_check_carried(world, seat, command->item, ITEM_SCROLL);
    return refusal != REFUSAL_NONE ? refusal : check_order(world, seat, command);
}

static Refusal check_build(const World *world, Seat seat, const Command *command)
{
    if (!arena_is_listed(command->item, world->rules->units_count))
        return REFUSAL_NOT_LEARNED;
    const Refusal refusal = arena_build_refusal(world, seat, command->item, command->place);
    return refusal != REFUSAL_NONE ? refusal : check_order(world, seat, command);
}

/* The nearest free tile in the mage's sight that the unit can stand on. */
static Place summoning_tile(const World *world, Seat seat, Ref unit)
{
    const ArenaMap map = arena_map(world, world_team(world, seat));
    int32_t tiles[HEX_DISC_MAX];
    const int32_t count =
        hex_disc(map.board, world->entities.place[hero_of(world, seat)], 2, tiles);
    for (int32_t i = 0; i < count; i++) {
        const TileRow *tile = &map.tiles[tiles[i]];
        if (tile->sight == SIGHT_VISIBLE && arena_can_cross(world->rules, unit, tile->terrain) &&
            world->cells.first[tiles[i]] == INDEX_NONE)
            return tiles[i];
    }
    return PLACE_NONE;
}

static Refusal check_summon(const World *world, Seat seat, const Command *command)
{
    if (!arena_is_listed(command->item, world->rules->units_count))
        return REFUSAL_NOT_LEARNED;
    const MageRow mage = arena_mage_row(world, seat);
    const Refusal refusal = arena_summon_refusal(world->rules, &mage, command->item);
    if (refusal != REFUSAL_NONE)
        return refusal;
    return summoning_tile(world, seat, command->item) == PLACE_NONE ? REFUSAL_NO_ROOM
                                                                    : REFUSAL_NONE;
}

static void apply_summon(World *world, Seat seat, const Command *command)
{
    Battle *battle = battle_of(world);
    const int32_t slot = __builtin_ctz(~(uint32_t)battle->slots_taken[seat]);
    const Place tile = summoning_tile(world, seat, command->item);
    battle->gold[seat] -= world->rules->units[command->item].price;
    battle->slots_taken[seat] |= (uint8_t)(1U << slot);
    battle->slot[entity_spawn(world, command->item, seat, tile)] = (uint8_t)slot;
}

static Refusal check_learn(const World *world, Seat seat, const Command *command)
{
    if (!arena_is_listed(command->item, world->rules->skills_count))
        return REFUSAL_NOT_OFFERED;
    const MageRow mage = arena_mage_row(world, seat);
    return arena_learn_refusal(world->rules, &mage, command->item);
}

static void apply_learn(World *world, Seat seat, const Command *command)
{
    battle_of(world)->gold[seat] -= world->rules->skills[command->item].gold;
    hero_learn(world, seat, command->item);
}

static Refusal check_memorise(const World *world, Seat seat, const Command *command)
{
    if (!arena_is_listed(command->item, world->rules->abilities_count))
        return REFUSAL_NOT_LEARNED;
    const MageRow mage = arena_mage_row(world, seat);
    return arena_memorise_refusal(world->rules, &mage, command->item, command->slot);
}

static void apply_memorise(World *world, Seat seat, const Command *command)
{
    if (hero_bar(world, seat)[command->slot] == command->item)
        return;
    hero_memorise(world, seat, command->item, command->slot);
    ability_delay(world, hero_of(world, seat), command->item,
                  world->tick + world_ticks(world, arena_battle(world->rules)->memorise_ms));
}

const CommandKind arena_commands[ARENA_COMMAND_COUNT] = {
    [ARENA_MOVE] = {"move", check_order, apply_order, false},
    [ARENA_ATTACK] = {"attack", check_order, apply_order, false},
    [ARENA_CAPTURE] = {"capture", check_order, apply_order, false},
    [ARENA_CAST] = {"cast", check_cast, apply_order, false},
    [ARENA_BUILD] = {"build", check_build, apply_order, false},
    [ARENA_FIRE] = {"fire", check_order, apply_order, false},
    [ARENA_FOLLOW] = {"follow", check_order, apply_order, false},
    [ARENA_DEFEND] = {"defend", check_order, apply_order, false},
    [ARENA_PATROL] = {"patrol", check_order, apply_order, false},
    [ARENA_TEND] = {"tend", check_order, apply_order, false},
    [ARENA_READ] = {"read", check_read, apply_order, false},
    [ARENA_STOP] = {"stop", check_order, apply_order, false},
    [ARENA_SUMMON] = {"summon", check_summon, apply_summon, false},
    [ARENA_UNSUMMON] = {"unsummon", arena_check_unsummon, arena_apply_dismiss, false},
    [ARENA_LEARN] = {"learn", check_learn, apply_learn, .lasting = true},
    [ARENA_MEMORISE] = {"memorise", check_memorise, apply_memorise, .lasting = true},
    [ARENA_DRINK] = {"drink", arena_check_drink, arena_apply_drink, false},
    [ARENA_POLICY] = {"policy", arena_check_policy, arena_apply_policy, false},
    [ARENA_UPGRADE] = {"upgrade", arena_check_upgrade, arena_apply_upgrade, false},
    [ARENA_REPAIR] = {"repair", arena_check_repair, arena_apply_repair, false},
    [ARENA_SELL] = {"sell", arena_check_sell, arena_apply_dismiss, false},
    [ARENA_SKIN] = {"skin", arena_check_skin, arena_apply_skin, .lasting = true},
    [ARENA_GIFT] = {"gift", arena_check_gift, arena_apply_gift, false},
    [ARENA_SURRENDER] = {"surrender", arena_check_surrender, arena_apply_surrender,
                         .lasting = true},
};
