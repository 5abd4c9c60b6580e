/* Where things may stand, and the ways that roads take. */
#include "common/games/planet/wares.h"

#include "common/path/hex_path.h"

enum {
    /* A road is a path on a board of hexes that is laid along the great circle between its ends. */
    TILE_PITCH = 3 * METRE,
    ROAD_ASIDE_MAX = 10,
    ROAD_FIRST_COLUMN = 10,
    SAME_TILE = 8 * METRE / 5,
    OLD_TILE_COST = 8,
    NEW_TILE_COST = 10,
};
_Static_assert(ROAD_FIRST_COLUMN + ROAD_LENGTH_MAX / TILE_PITCH + 4 < HEX_SIZE_MAX, "it fits");

static bool is_on_a_pad(Xyz foot, int32_t radius)
{
    const Xyz pole = planet_pole(foot.y < 0);
    const int32_t inside = PAD_RADIUS - PAD_HALF_WIDTH - radius;
    return xyz_is_within(foot, pole, PAD_RADIUS + PAD_HALF_WIDTH + radius) &&
           (inside < 0 || !xyz_is_within(foot, pole, inside));
}

static bool is_on_a_deposit(const Globe *globe, Xyz foot, int32_t radius)
{
    for (const Deposit *deposit = globe->deposits; deposit < globe->deposits + globe->deposit_count;
         deposit++)
        if (xyz_is_within(deposit->foot, foot, deposit_radius(&deposit->row) + radius))
            return true;
    return false;
}

/* What is in the way. A tile that is as good as one of the team's own sets `paved` to that one's
 * place. */
static Refusal crowding(const Globe *globe, Team team, const UnitRules *unit, Xyz foot,
                        Place *paved)
{
    const int32_t radius = unit_radius(unit);
    const bool is_tile = unit->purpose == PURPOSE_HIGHWAY,
               is_vehicle = unit->purpose == PURPOSE_VEHICLE;
    const Xyz middle = xyz_along(foot, sphere_up(foot), METRE / 2);
    bool is_crowded =
        (!is_tile && !is_vehicle && is_on_a_pad(foot, radius)) ||
        (unit->purpose != PURPOSE_GATHER && !is_vehicle && is_on_a_deposit(globe, foot, radius));
    Nearby nearby;
    globe_find_near(globe, middle, radius + METRE, &nearby);
    for (int32_t i = 0; i < nearby.solid_count; i++) {
        const Solid *solid = &globe->land.solids[nearby.solids[i]];
        is_crowded |= solid_touch(solid, &solid->home, middle).distance < radius;
    }
    *paved = PLACE_NONE;
    for (int32_t i = 0; i < nearby.building_count; i++) {
        const Building *other = &globe->buildings[nearby.buildings[i]];
        const bool is_road = building_rules(globe, other)->purpose == PURPOSE_HIGHWAY;
        if (is_tile && is_road && other->team == team) {
            if (xyz_is_within(other->foot, foot, SAME_TILE) && other->place > *paved)
                *paved = other->place;
        } else if ((other->team == team || !other->is_hidden) && !(is_road && is_vehicle)) {
            is_crowded |= xyz_is_within(other->foot, foot, radius + other->solid.desc.half.x);
        }
    }
    return *paved != PLACE_NONE ? REFUSAL_PAVED : is_crowded ? REFUSAL_OCCUPIED : REFUSAL_NONE;
}

Refusal site_refusal(const Globe *globe, Team team, Ref unit, Place *place)
{
    const UnitRules *kind = &globe->rules->units[unit];
    Xyz foot = planet_point(*place);
    if (kind->purpose == PURPOSE_GATHER) {
        const int32_t deposit = globe_deposit_at(globe, foot);
        if (deposit < 0)
            return REFUSAL_NO_DEPOSIT;
        foot = globe->deposits[deposit].foot;
        *place = globe->deposits[deposit].row.place;
    }
    Place paved;
    const Refusal refusal = crowding(globe, team, kind, foot, &paved);
    *place = refusal == REFUSAL_PAVED ? paved : *place;
    return refusal != REFUSAL_NONE || kind->purpose == PURPOSE_POWER ||
                   globe_has_power(globe, team, foot)
               ? refusal
               : REFUSAL_NO_POWER;
}

static bool is_ware(const Rules *rules, Ref unit)
{
    const Economy *economy = &planet_rules(rules)->economy;
    for (uint16_t i = 0; i < economy->wares_count; i++)
        if (economy->wares[i] == unit)
            return true;
    return false;
}

bool bodies_are_on(const Capsule *bodies, int32_t count, const UnitRules *unit, Xyz foot)
{
    for (int32_t i = 0; i < count && unit->purpose != PURPOSE_HIGHWAY; i++)
        if (xyz_is_within(xyz_scale(bodies[i].up, PLANET_RADIUS), foot,
                          unit_radius(unit) + bodies[i].radius))
            return true;
    return false;
}

Refusal build_refusal(const Buyer *buyer, Ref unit, Place *place)
{
    if (!is_ware(buyer->globe->rules, unit))
        return REFUSAL_NOT_FOR_SALE;
    const UnitRules *kind = &buyer->globe->rules->units[unit];
    if (!buyer_reaches(buyer, planet_point(*place), unit_radius(kind)))
        return REFUSAL_OUT_OF_REACH;
    const Refusal refusal = site_refusal(buyer->globe, buyer->robot->team, unit, place);
    if (refusal != REFUSAL_NO_DEPOSIT &&
        bodies_are_on(buyer->bodies, buyer->body_count, kind, planet_point(*place)))
        return REFUSAL_OCCUPIED;
    if (refusal != REFUSAL_NONE)
        return refusal;
    if (unit_is_building(kind) ? buyer->treasury->buildings >= PLANET_BUILDINGS_MAX
                               : buyer->treasury->vehicles >= PLANET_VEHICLES_MAX)
        return REFUSAL_TOO_MANY;
    return buyer_refusal(buyer, kind->cost);
}

static Refusal end_refusal(const Buyer *buyer, Ref unit, Place *place)
{
    if (!buyer_reaches(buyer, planet_point(*place), unit_radius(&buyer->globe->rules->units[unit])))
        return REFUSAL_OUT_OF_REACH;
    const Refusal refusal = site_refusal(buyer->globe, buyer->robot->team, unit, place);
    return refusal == REFUSAL_PAVED ? REFUSAL_NONE : refusal;
}

Refusal mark_refusal(const Buyer *buyer, Place *place)
{
    const Ref unit = planet_ware(buyer->globe->rules, PURPOSE_HIGHWAY);
    return unit == REF_NONE ? REFUSAL_NOT_FOR_SALE : end_refusal(buyer, unit, place);
}

typedef struct Survey {
    const Buyer *buyer;
    HexBoard board;
    Xyz start, way, side;
    int32_t angle, steps; /* From one end to the other. */
    int32_t first, last;  /* Their hexes, */
    Place mark, end;      /* and their places. */
    Ref unit;
} Survey;

static Place hex_place(const Survey *survey, int32_t tile)
{
    if (tile == survey->first || tile == survey->last)
        return tile == survey->last ? survey->end : survey->mark;
    const Hex first = hex_of(survey->board, survey->first), hex = hex_of(survey->board, tile);
    const int32_t aside = hex.r - first.r, halves = 2 * (hex.q - first.q) + aside;
    const int32_t along = halves * survey->angle / (2 * survey->steps);
    return sphere_place(
        xyz_turned(xyz_turned(survey->start, survey->way, along), survey->side,
                   planet_angle(aside * (TILE_PITCH * HEX_ROW_HEIGHT / HEX_WIDTH))));
}

static int32_t hex_cost(const void *user, int32_t tile)
{
    const Survey *survey = user;
    if (abs(hex_of(survey->board, tile).r - hex_of(survey->board, survey->first).r) >
        ROAD_ASIDE_MAX)
        return HEX_PATH_BLOCKED;
    Place place = hex_place(survey, tile);
    const Refusal refusal =
        site_refusal(survey->buyer->globe, survey->buyer->robot->team, survey->unit, &place);
    return refusal == REFUSAL_NONE    ? NEW_TILE_COST
           : refusal == REFUSAL_PAVED ? OLD_TILE_COST
                                      : HEX_PATH_BLOCKED;
}

static Survey survey_of(const Buyer *buyer, Ref unit, Place mark, Place end)
{
    Survey survey = {
        buyer,       hex_board(HEX_SIZE_MAX), sphere_place_up(mark), .mark = mark, .end = end,
        .unit = unit};
    survey.way = sphere_towards(survey.start, sphere_place_up(end));
    survey.side = xyz_cross(survey.way, survey.start);
    survey.angle = sphere_angle(survey.start, sphere_place_up(end));
    survey.steps = 1 + survey.angle / planet_angle(TILE_PITCH);
    survey.first = HEX_SIZE_MAX / 2 * HEX_SIZE_MAX + ROAD_FIRST_COLUMN;
    survey.last = survey.first + (survey.angle < planet_angle(SAME_TILE) ? 0 : survey.steps);
    return survey;
}

/* The hexes of a short road are nearer to each other than tiles may be. */
static void extend_road(Road *road, Place place)
{
    if (road->count == 0 ||
        !xyz_is_within(planet_point(road->tiles[road->count - 1]), planet_point(place), SAME_TILE))
        road->tiles[road->count++] = place;
}

Refusal road_refusal(const Buyer *buyer, Ref unit, Place mark, Place place, Road *road)
{
    const Rules *rules = buyer->globe->rules;
    road->count = 0;
    road->price = (Price){0};
    if (!is_ware(rules, unit) || rules->units[unit].purpose != PURPOSE_HIGHWAY)
        return REFUSAL_NOT_FOR_SALE;
    const Refusal refusal = mark == PLACE_NONE ? REFUSAL_NO_MARK : end_refusal(buyer, unit, &place);
    if (refusal != REFUSAL_NONE)
        return refusal;
    const Survey survey = survey_of(buyer, unit, mark, place);
    if (survey.angle > planet_angle(ROAD_LENGTH_MAX))
        return REFUSAL_ROAD_TOO_LONG;
    if (hex_cost(&survey, survey.first) == HEX_PATH_BLOCKED)
        return REFUSAL_NO_ROAD;
    int32_t tiles[ROAD_TILES_MAX] = {survey.first};
    const HexPath path =
        hex_path_find(&(HexQuery){survey.board, survey.first, survey.last, 0, hex_cost, &survey,
                                  OLD_TILE_COST, ROAD_TILES_MAX - 1, tiles + 1});
    if (!path.reaches || path.length >= ROAD_TILES_MAX)
        return path.reaches ? REFUSAL_ROAD_TOO_LONG : REFUSAL_NO_ROAD;
    for (int32_t i = 0; i <= path.length; i++)
        if (hex_cost(&survey, tiles[i]) == NEW_TILE_COST)
            extend_road(road, hex_place(&survey, tiles[i]));
    road->price = price_times(rules->units[unit].cost, (uint32_t)road->count);
    return road->count == 0 ? REFUSAL_PAVED
           : buyer->treasury->buildings + road->count > PLANET_BUILDINGS_MAX
               ? REFUSAL_TOO_MANY
               : buyer_refusal(buyer, road->price);
}
