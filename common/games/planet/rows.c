/* The shape of Planet's view. A field's bounds are its width on the wire. */
#include "common/games/planet/rows.h"

#include <stdlib.h>

#include "common/games/planet/wares.h"
#include "proto/bounds.h"

#define AS_PLACE AS_INT(0, SPHERE_PLACES - 1)
#define AS_ID AS_INT(0, (PLANET_ENTITIES << VIEW_GENERATION_BITS) - 1)
#define AS_UNIT AS_INDEX(PLANET_UNITS_MAX)
#define AS_RIDE AS_ENUM(ride_names, RIDE_COUNT)
#define AS_DIRECTION AS_INT(-XYZ_ONE - METRE, XYZ_ONE + METRE)
#define AS_ACROSS AS_INT(0, (1 << SPHERE_SIDE_BITS) - 1)

const char *const ride_names[] = {"none", "driver", "gunner", NULL};

static const Field entity_rows[] = {
    {FIELD(EntityRow, generation), AS_INT(0, VIEW_GENERATION_MAX)},
    {FIELD(EntityRow, seat), AS_INDEX(SEATS_MAX)},
    {FIELD(EntityRow, unit), AS_UNIT},
    {FIELD(EntityRow, grade), AS_INT(0, PLANET_GRADES - 1)},
    {FIELD(EntityRow, health), AS_INT(0, HEALTH_MAX)},
    {FIELD(EntityRow, health_max), AS_INT(0, HEALTH_MAX)},
    {FIELD(EntityRow, place), AS_PLACE},
    {FIELD(EntityRow, state), AS_INT(0, STATE_BITS)},
    {FIELD(EntityRow, order_target), AS_ID},
};
static const EntityRow blank_entity = {.figure = REF_NONE,
                                       .effect = REF_NONE,
                                       .casting = REF_NONE,
                                       .cast_place = PLACE_NONE,
                                       .order_ability = REF_NONE,
                                       .order_place = PLACE_NONE};
static const FieldTable entity_fields = FIELD_TABLE_OVER(blank_entity, entity_rows);

static const Field event_rows[] = {
    {FIELD(EventRow, tick), AS_TICK},
    {FIELD(EventRow, kind), AS_ENUM(event_names, EVENT_KIND_COUNT)},
    {FIELD(EventRow, seat), AS_INDEX(SEATS_MAX)},
    {FIELD(EventRow, item), AS_UNIT},
    {FIELD(EventRow, amount), AS_INT(0, VIEW_AMOUNT_MAX)},
    {FIELD(EventRow, target), AS_ID},
    {FIELD(EventRow, place), AS_INDEX(SPHERE_PLACES)},
};
static const FieldTable event_fields = FIELD_TABLE(EventRow, event_rows);

static const Field treasury_rows[] = {
    {NAMED_ARRAY("stock", TreasuryRow, stock.of), AS_INT(0, STOCK_MAX)},
    {NAMED_ARRAY("income", TreasuryRow, income.of), AS_INT(0, PLANET_INCOME_MAX)},
    {FIELD(TreasuryRow, worth), AS_INT(0, PLANET_WORTH_MAX)},
    {FIELD(TreasuryRow, buildings), AS_INT(0, PLANET_BUILDINGS_MAX)},
    {FIELD(TreasuryRow, plants), AS_INT(0, PLANET_BUILDINGS_MAX)},
    {FIELD(TreasuryRow, vehicles), AS_INT(0, PLANET_VEHICLES_MAX)},
    {FIELD(TreasuryRow, can_fire), AS_BOOL},
};
static const FieldTable treasury_fields = FIELD_TABLE(TreasuryRow, treasury_rows);

static const Field robot_rows[] = {
    {FIELD(Robot, tick), AS_TICK},
    {NAMED("x", Robot, avatar.feet.x), AS_SIGNED(25)},
    {NAMED("y", Robot, avatar.feet.y), AS_SIGNED(25)},
    {NAMED("z", Robot, avatar.feet.z), AS_SIGNED(25)},
    {NAMED("north_x", Robot, avatar.north.x), AS_DIRECTION},
    {NAMED("north_y", Robot, avatar.north.y), AS_DIRECTION},
    {NAMED("north_z", Robot, avatar.north.z), AS_DIRECTION},
    {NAMED("run_x", Robot, avatar.run.x), AS_SIGNED(17)},
    {NAMED("run_y", Robot, avatar.run.y), AS_SIGNED(17)},
    {NAMED("run_z", Robot, avatar.run.z), AS_SIGNED(17)},
    {NAMED("rise", Robot, avatar.rise), AS_SIGNED(17)},
    {NAMED("ground", Robot, avatar.ground), AS_INDEX(1)},
    {NAMED("footing_ticks", Robot, avatar.footing_ticks), AS_INT(0, 7)},
    {FIELD(Robot, stamina), AS_INT(0, (1 << 20) - 1)},
    {FIELD(Robot, mark), AS_INDEX(SPHERE_PLACES)},
    {FIELD(Robot, vehicle), AS_UNIT},
    {FIELD(Robot, ride), AS_RIDE},
    {FIELD(Robot, team), AS_INT(0, PLANET_TEAMS - 1)},
    {FIELD(Robot, is_winded), AS_BOOL},
    {ARRAY(Robot, levels), AS_INT(0, STAT_LEVEL_MAX)},
};
const FieldTable robot_fields = FIELD_TABLE(Robot, robot_rows);

static const Field body_rows[] = {
    {FIELD(BodyRow, column), AS_ACROSS},
    {NAMED("line", BodyRow, row), AS_ACROSS},
    {FIELD(BodyRow, height), AS_INT(0, PLANET_SKY / BODY_GRAIN)},
    {FIELD(BodyRow, face), AS_INT(0, SPHERE_FACES - 1)},
    {FIELD(BodyRow, heading), AS_U8},
    {FIELD(BodyRow, pitch), AS_INT(-BODY_TURN / 4, BODY_TURN / 4)},
    {FIELD(BodyRow, doing), AS_INT(0, DOING_BITS)},
    {FIELD(BodyRow, ride), AS_RIDE},
    {FIELD(BodyRow, vehicle), AS_ID},
    {FIELD(BodyRow, entity), AS_ID},
    {FIELD(BodyRow, target), AS_ID},
};
static const FieldTable body_fields = FIELD_TABLE(BodyRow, body_rows);

static const Field deposit_rows[] = {
    {FIELD(DepositRow, place), AS_PLACE},
    {FIELD(DepositRow, resource), AS_ENUM(resource_names, RESOURCE_COUNT)},
    {FIELD(DepositRow, is_large), AS_BOOL},
};
const FieldTable deposit_fields = FIELD_TABLE(DepositRow, deposit_rows);

ViewShape planet_view_shape(const MatchSetup *setup)
{
    const uint32_t seats = setup->seats_count;
    ViewShape shape = view_common_shape(seats, PLANET_ENTITIES);
    ViewTableShape *tables = shape.tables;
    tables[VIEW_ENTITIES].fields = &entity_fields;
    tables[VIEW_EVENTS].fields = &event_fields;
    tables[VIEW_TREASURIES] =
        (ViewTableShape){&treasury_fields, PLANET_TEAMS, .name = "treasuries"};
    tables[VIEW_OWN_ROBOTS] =
        (ViewTableShape){&robot_fields, seats, .is_private = true, .name = "own_robots"};
    tables[VIEW_ROBOTS] = (ViewTableShape){&body_fields, seats, .name = "robots"};
    tables[VIEW_VEHICLES] = (ViewTableShape){&body_fields, PLANET_ENTITIES, .name = "vehicles"};
    tables[VIEW_DEPOSITS] =
        (ViewTableShape){&deposit_fields, DEPOSITS_MAX, .whole = true, .name = "deposits"};
    shape.table_count = PLANET_TABLE_COUNT;
    shape.is_brisk = true;
    return shape;
}

/* Prediction divides by these lengths. */
static bool robot_is_sound(const Rules *rules, const Robot *robot)
{
    const Avatar *avatar = &robot->avatar;
    const int32_t height = xyz_length(avatar->feet) - PLANET_RADIUS;
    if (height < -METRE / 4 || height > PLANET_SKY ||
        abs(xyz_length(avatar->north) - XYZ_ONE) > METRE ||
        abs(xyz_part(avatar->north, sphere_up(avatar->feet))) > XYZ_ONE / 64)
        return false;
    return robot->vehicle == REF_NONE ? robot->ride == RIDE_NONE
                                      : robot->vehicle < rules->units_count &&
                                            rules->units[robot->vehicle].purpose == PURPOSE_VEHICLE;
}

bool planet_row_is_sound(const Briefing *briefing, uint32_t table, const void *row)
{
    if (table == VIEW_OWN_ROBOTS)
        return robot_is_sound(briefing->rules, row);
    return view_common_row_is_sound(briefing->rules, briefing->setup, SPHERE_PLACES, table, row) &&
           (table != VIEW_ENTITIES || ((const EntityRow *)row)->seat != SEAT_NONE);
}
