/* The globe. The ball itself is near everything, and so is in no index. */
#include "common/games/planet/globe.h"

#include "common/games/planet/wares.h"

enum { FOUNDATION = METRE / 2 };
_Static_assert(PLANET_ENTITIES + LAND_FEATURES_MAX <= BOXES_MAX, "a box for each");

Globe *globe_create(const Rules *rules)
{
    Globe *globe = memory_zeroed(1, sizeof *globe);
    globe->rules = rules;
    land_lay_out(&globe->land, &planet_rules(rules)->land);
    for (int32_t i = 1; i < globe->land.count; i++)
        boxes_add(&globe->boxes, PLANET_ENTITIES + i, globe->land.solids[i].low,
                  globe->land.solids[i].high);
    return globe;
}

void globe_raze(Globe *globe, int32_t index)
{
    if (globe->buildings[index].id == 0)
        return;
    globe->buildings[index].id = 0;
    boxes_remove(&globe->boxes, index);
    for (int32_t i = 0; i < globe->plant_count; i++)
        if (globe->plants[i] == index)
            globe->plants[i] = globe->plants[--globe->plant_count];
    while (globe->extent > 0 && globe->buildings[globe->extent - 1].id == 0)
        globe->extent--;
}

void globe_raise(Globe *globe, int32_t index, const Building *building)
{
    const UnitRules *unit = building_rules(globe, building);
    const int32_t radius = unit_radius(unit),
                  half = (of_decimetres(unit->stature) + FOUNDATION) / 2;
    Building *raised = &globe->buildings[index];
    globe_raze(globe, index);
    *raised = *building;
    raised->up = sphere_place_up(building->place);
    raised->foot = xyz_scale(raised->up, PLANET_RADIUS);
    raised->solid =
        solid_stand(SOLID_CYLINDER, xyz_along(raised->foot, raised->up, half - FOUNDATION),
                    (Xyz){radius, half, radius}, raised->up, sphere_north(raised->up));
    boxes_add(&globe->boxes, index, raised->solid.low, raised->solid.high);
    if (unit->purpose == PURPOSE_POWER)
        globe->plants[globe->plant_count++] = (int16_t)index;
    globe->extent = index < globe->extent ? globe->extent : index + 1;
}

void globe_add_deposit(Globe *globe, const DepositRow *row)
{
    globe->deposits[globe->deposit_count++] = (Deposit){*row, planet_point(row->place)};
}

static void follow_deposits(Globe *globe, const View *view)
{
    const DepositRow *rows = view_rows(view, VIEW_DEPOSITS);
    int32_t same = 0;
    const int32_t count = (int32_t)view_extent(view, VIEW_DEPOSITS);
    while (same < globe->deposit_count && same < count &&
           globe->deposits[same].row.place == rows[same].place)
        same++;
    for (globe->deposit_count = same; same < count; same++)
        globe_add_deposit(globe, &rows[same]);
}

void globe_follow(Globe *globe, const MatchSetup *setup, const View *view)
{
    /* A frame comes in pieces, so a view may change within its tick. */
    if (globe->followed_view == view && globe->followed_edits == view_edits(view, VIEW_ENTITIES) &&
        globe->deposit_count == (int32_t)view_extent(view, VIEW_DEPOSITS))
        return;
    globe->followed_view = view;
    globe->followed_edits = view_edits(view, VIEW_ENTITIES);
    follow_deposits(globe, view);
    const EntityRow *rows = view_rows(view, VIEW_ENTITIES);
    const int32_t extent = (int32_t)view_extent(view, VIEW_ENTITIES);
    for (int32_t i = 0; i < extent || i < globe->extent; i++) {
        const EntityRow *row = &rows[i];
        Building *building = &globe->buildings[i];
        if (row->generation == 0 || !unit_is_building(&globe->rules->units[row->unit])) {
            globe_raze(globe, i);
            continue;
        }
        if (building->id == 0 || building->place != row->place || building->unit != row->unit)
            globe_raise(globe, i, &(Building){.place = row->place, .id = 1, .unit = row->unit});
        building->id = view_id((uint32_t)i, row->generation);
        building->team = setup->seats[row->seat].team;
        building->grade = row->grade;
        building->is_powered = (row->state & STATE_POWERED) != 0;
    }
}

static const Solid *solid_of(const Globe *globe, int32_t box)
{
    return box < PLANET_ENTITIES ? &globe->buildings[box].solid
                                 : &globe->land.solids[box - PLANET_ENTITIES];
}

static void find_between(const Globe *globe, Xyz low, Xyz high, Nearby *nearby)
{
    BoxSet found;
    boxes_find(&globe->boxes, low, high, &found);
    nearby->solid_count = nearby->building_count = 0;
    for (int32_t word = 0; word < BOX_WORDS; word++) {
        for (uint64_t bits = found.words[word]; bits != 0; bits &= bits - 1) {
            const int32_t box = 64 * word + __builtin_ctzll(bits);
            const Solid *solid = solid_of(globe, box);
            if ((high.x < solid->low.x) | (low.x > solid->high.x) | (high.y < solid->low.y) |
                (low.y > solid->high.y) | (high.z < solid->low.z) | (low.z > solid->high.z))
                continue;
            if (box < PLANET_ENTITIES)
                nearby->buildings[nearby->building_count++] = (int16_t)box;
            else
                nearby->solids[nearby->solid_count++] = (int16_t)(box - PLANET_ENTITIES);
        }
    }
}

void globe_find_near(const Globe *globe, Xyz point, int32_t distance, Nearby *nearby)
{
    const Xyz corner = {distance, distance, distance};
    find_between(globe, xyz_sub(point, corner), xyz_add(point, corner), nearby);
}

/* A ball round it rules most solids out. Returns whether the impact is now on it. */
static bool strikes(const Solid *solid, Xyz from, Xyz direction, Impact *impact)
{
    const Xyz half = solid->desc.half,
              passes = xyz_across(xyz_sub(solid->home.middle, from), direction);
    Contact touch;
    if (xyz_dot(passes, passes) > xyz_dot(half, half) + (int64_t)METRE * METRE ||
        !solid_cast(solid, &solid->home, from, direction, impact->distance, &touch))
        return false;
    *impact = (Impact){SOLID_NONE, BUILDING_NONE, touch.distance,
                       xyz_along(from, direction, touch.distance), touch.normal};
    return true;
}

static Impact cast(const Globe *globe, Xyz from, Xyz direction, int32_t reach, bool meets_buildings)
{
    Nearby nearby;
    Impact impact = {SOLID_NONE, BUILDING_NONE, reach, .point = xyz_along(from, direction, reach)};
    if (strikes(&globe->land.solids[0], from, direction, &impact))
        impact.solid = 0;
    find_between(globe, xyz_least(from, impact.point), xyz_most(from, impact.point), &nearby);
    for (int32_t i = 0; i < nearby.solid_count; i++)
        if (strikes(&globe->land.solids[nearby.solids[i]], from, direction, &impact))
            impact.solid = nearby.solids[i];
    for (int32_t i = 0; meets_buildings && i < nearby.building_count; i++)
        if (strikes(&globe->buildings[nearby.buildings[i]].solid, from, direction, &impact))
            impact.building = nearby.buildings[i];
    return impact;
}

Impact globe_cast(const Globe *globe, Xyz from, Xyz direction, int32_t reach)
{
    return cast(globe, from, direction, reach, true);
}

static bool meets_nothing(const Globe *globe, Xyz from, Xyz to, bool meets_buildings)
{
    const int32_t length = xyz_length(xyz_sub(to, from));
    if (length == 0)
        return true;
    const Impact impact =
        cast(globe, from, xyz_direction(xyz_sub(to, from), length), length, meets_buildings);
    return impact.solid == SOLID_NONE && impact.building == BUILDING_NONE;
}

bool globe_is_clear(const Globe *globe, Xyz from, Xyz to)
{
    return meets_nothing(globe, from, to, false);
}

bool globe_is_open(const Globe *globe, Xyz from, Xyz to)
{
    return meets_nothing(globe, from, to, true);
}

bool globe_has_power(const Globe *globe, Team team, Xyz foot)
{
    for (int32_t i = 0; i < globe->plant_count; i++) {
        const Building *plant = &globe->buildings[globe->plants[i]];
        if (plant->team == team && xyz_is_within(plant->foot, foot, building_range(globe, plant)))
            return true;
    }
    return false;
}

int32_t globe_deposit_at(const Globe *globe, Xyz foot)
{
    for (int32_t i = 0; i < globe->deposit_count; i++)
        if (xyz_is_within(globe->deposits[i].foot, foot, deposit_radius(&globe->deposits[i].row)))
            return i;
    return -1;
}
