/* Turns a click into a command for each selected entity, or into the reason why it cannot. */
#include "client/games/arena/intent.h"

/* One entity's part in a click. */
typedef struct Errand {
    const Situation *situation;
    const EntityRow *actor;
    const EntityRow *target; /* NULL on bare ground. */
    Click click;
    Ref item;
    Command command;
    Marker marker;
} Errand;

Command arena_command(ArenaCommand kind, ViewId actor)
{
    return (Command){.kind = (uint8_t)kind, .actor = actor, .place = PLACE_NONE, .item = REF_NONE};
}

ViewId arena_entity_on(const View *view, Place tile)
{
    const EntityRow *rows = view_rows(view, VIEW_ENTITIES);
    for (uint32_t row = 0; row < view_extent(view, VIEW_ENTITIES); row++)
        if (rows[row].generation != 0 && rows[row].place == tile)
            return view_id(row, rows[row].generation);
    return VIEW_ID_NONE;
}

static bool is_own_mage(const Situation *situation, const EntityRow *entity)
{
    return entity == view_entity(situation->view, situation->mage->entity);
}

Ref arena_usual_ability(const Situation *situation, const EntityRow *entity)
{
    if (is_own_mage(situation, entity))
        return situation->mage->bar[0];
    return unit_variant(situation->briefing->rules, entity->unit, entity->grade).ability;
}

Ref arena_aimed_ability(const Rules *rules, Aiming aiming)
{
    if (aiming.kind == AIMING_SCROLL)
        return arena_rules(rules)->items[aiming.item].ability;
    return aiming.kind == AIMING_ABILITY ? aiming.item : (Ref)REF_NONE;
}

static bool aims_at(const Situation *situation, Ref ability, Aim aim)
{
    return ability != REF_NONE && situation->briefing->rules->abilities[ability].aim == aim;
}

bool arena_can_attack(const Situation *situation, const EntityRow *entity)
{
    return aims_at(situation, arena_usual_ability(situation, entity), AIM_ENEMY);
}

bool arena_can_heal(const Situation *situation, const EntityRow *entity)
{
    return aims_at(situation, arena_usual_ability(situation, entity), AIM_FRIEND);
}

static bool target_is(const Errand *errand, Aim aim)
{
    const Briefing *briefing = errand->situation->briefing;
    return errand->target != NULL && arena_are_allies(briefing->setup, briefing->seat,
                                                      errand->target->seat) == (aim == AIM_FRIEND);
}

static void at_tile(Errand *errand, ArenaCommand kind, Marker marker)
{
    errand->command.kind = (uint8_t)kind;
    errand->command.place = errand->click.tile;
    errand->marker = marker;
}

static void at_target(Errand *errand, ArenaCommand kind, Marker marker)
{
    errand->command.kind = (uint8_t)kind;
    errand->command.target = errand->click.entity;
    errand->marker = marker;
}

static Refusal attack(Errand *errand)
{
    at_target(errand, ARENA_ATTACK, MARKER_ATTACK);
    if (!arena_can_attack(errand->situation, errand->actor))
        return REFUSAL_NOT_AN_ATTACK;
    return target_is(errand, AIM_ENEMY) ? REFUSAL_NONE : REFUSAL_BAD_TARGET;
}

static Refusal fire(Errand *errand)
{
    const Refusal refusal = attack(errand);
    errand->command.kind = ARENA_FIRE;
    return refusal;
}

static bool is_immobile(const Errand *errand)
{
    return errand->situation->briefing->rules->units[errand->actor->unit].step_ms == 0;
}

static Refusal follow(Errand *errand)
{
    at_target(errand, ARENA_FOLLOW, MARKER_MOVE);
    if (is_immobile(errand))
        return REFUSAL_IMMOBILE;
    return target_is(errand, AIM_FRIEND) && errand->target != errand->actor ? REFUSAL_NONE
                                                                            : REFUSAL_BAD_TARGET;
}

static Refusal capture(Errand *errand)
{
    at_tile(errand, ARENA_CAPTURE, MARKER_CAPTURE);
    return arena_capture_refusal(errand->situation->map, errand->actor->seat, errand->click.tile);
}

static Refusal use_ability(Errand *errand, ArenaCommand kind, Ref ability)
{
    const Aim aim = errand->situation->briefing->rules->abilities[ability].aim;
    errand->command.item = errand->item;
    if (aim == AIM_GROUND) {
        at_tile(errand, kind, MARKER_ATTACK);
        return REFUSAL_NONE;
    }
    at_target(errand, kind, aim == AIM_FRIEND ? MARKER_MOVE : MARKER_ATTACK);
    return target_is(errand, aim) ? REFUSAL_NONE : REFUSAL_BAD_TARGET;
}

static Refusal cast(Errand *errand)
{
    if (errand->item == arena_battle(errand->situation->briefing->rules)->capture)
        return capture(errand);
    return use_ability(errand, ARENA_CAST, errand->item);
}

static Refusal read_scroll(Errand *errand)
{
    const ArenaRules *rules = arena_rules(errand->situation->briefing->rules);
    const Ref ability = rules->items[errand->item].ability;
    const Refusal refusal = arena_item_refusal(errand->situation->mage, errand->item);
    if (refusal != REFUSAL_NONE || ability == REF_NONE)
        return refusal != REFUSAL_NONE ? refusal : REFUSAL_MALFORMED;
    return use_ability(errand, ARENA_READ, ability);
}

static Refusal build(Errand *errand)
{
    const Situation *situation = errand->situation;
    at_tile(errand, ARENA_BUILD, MARKER_CAPTURE);
    errand->command.item = errand->item;
    const Refusal refusal =
        arena_tower_refusal(situation->briefing->rules, situation->mage, errand->item);
    return refusal != REFUSAL_NONE ? refusal
                                   : arena_site_refusal(situation->map, errand->actor->seat,
                                                        errand->item, errand->click.tile);
}

static Refusal walk(Errand *errand, ArenaCommand kind)
{
    const Situation *situation = errand->situation;
    const TileRow *tile = &situation->map->tiles[errand->click.tile];
    at_tile(errand, kind, MARKER_MOVE);
    if (is_immobile(errand))
        return REFUSAL_IMMOBILE;
    if (is_own_mage(situation, errand->actor) && tile->owner != errand->actor->seat)
        return kind == ARENA_MOVE ? capture(errand) : REFUSAL_OUTSIDE_TERRITORY;
    const bool is_barred =
        tile->sight != SIGHT_UNEXPLORED &&
        !arena_can_cross(situation->briefing->rules, errand->actor->unit, tile->terrain);
    return is_barred ? REFUSAL_BAD_TERRAIN : REFUSAL_NONE;
}

static Refusal defend(Errand *errand)
{
    return walk(errand, ARENA_DEFEND);
}

static Refusal patrol(Errand *errand)
{
    return walk(errand, ARENA_PATROL);
}

static Refusal do_what_suits(Errand *errand)
{
    errand->item = arena_usual_ability(errand->situation, errand->actor);
    if (target_is(errand, AIM_ENEMY) && arena_can_attack(errand->situation, errand->actor))
        return attack(errand);
    if (target_is(errand, AIM_FRIEND) && arena_can_heal(errand->situation, errand->actor))
        return cast(errand);
    return walk(errand, ARENA_MOVE);
}

/* A spell, scroll or tower is for the mage; a unit's own ability, for every unit that has it. */
static bool takes_part(const Situation *situation, const EntityRow *actor, Aiming aiming)
{
    if (aiming.kind == AIMING_NONE || aiming.kind >= AIMING_ATTACK || is_own_mage(situation, actor))
        return true;
    return aiming.kind == AIMING_ABILITY && arena_usual_ability(situation, actor) == aiming.item;
}

static void give_orders(Intent *intent, const Errand *common, const Selection *selection,
                        Aiming aiming)
{
    static Refusal (*const errands[AIMING_KIND_COUNT])(Errand *) = {
        [AIMING_NONE] = do_what_suits, [AIMING_ABILITY] = cast,  [AIMING_TOWER] = build,
        [AIMING_SCROLL] = read_scroll, [AIMING_ATTACK] = attack, [AIMING_FIRE] = fire,
        [AIMING_FOLLOW] = follow,      [AIMING_DEFEND] = defend, [AIMING_PATROL] = patrol,
    };
    Refusal refusal = REFUSAL_HERO_DEAD;
    for (uint32_t i = 0; i < selection->count; i++) {
        Errand errand = *common;
        errand.actor = view_entity(errand.situation->view, selection->ids[i]);
        if (errand.actor == NULL || !takes_part(errand.situation, errand.actor, aiming))
            continue;
        errand.command = arena_command(ARENA_MOVE, selection->ids[i]);
        errand.command.queued = errand.click.queued;
        refusal = errands[aiming.kind](&errand);
        if (refusal != REFUSAL_NONE)
            continue;
        intent->commands[intent->command_count++] = errand.command;
        intent->marker = errand.marker;
    }
    intent->refusal = intent->command_count > 0 ? REFUSAL_NONE : refusal;
}

Intent arena_intent(const Situation *situation, const Selection *selection, Aiming aiming,
                    Click click)
{
    if (view_entity(situation->view, click.entity) == NULL)
        click.entity = arena_entity_on(situation->view, click.tile);
    const EntityRow *target = view_entity(situation->view, click.entity);
    if (target != NULL)
        click.tile = target->place;
    if (!hex_on_board(situation->map->board, click.tile))
        return (Intent){.refusal = REFUSAL_OFF_BOARD, .tile = PLACE_NONE};

    Intent intent = {.marker = MARKER_REFUSED, .tile = click.tile};
    const Errand errand = {situation, .target = target, .click = click, .item = aiming.item};
    if (click.orders || aiming.kind != AIMING_NONE || !target_is(&errand, AIM_FRIEND))
        give_orders(&intent, &errand, selection, aiming);
    else if (target->seat == situation->briefing->seat)
        intent.select = click.entity;
    else
        intent.refusal = REFUSAL_NOT_YOURS;
    return intent;
}
