/* Planet's own rows of a view. */
#include "server/games/planet/war.h"

uint8_t war_state_of(const World *world, int32_t e)
{
    const bool is_powered =
        unit_is_building(entity_rules(world, e)) && war_of(world)->globe->buildings[e].is_powered;
    return (uint8_t)((is_powered ? STATE_POWERED : 0) |
                     (world->entities.calm_tick[e] > world->tick ? STATE_UNDER_FIRE : 0));
}

void war_describe(const World *world, int32_t e, bool own, EntityRow *row)
{
    (void)own;
    row->state = war_state_of(world, e);
    row->level = 0;
    if (!unit_is_building(entity_rules(world, e)))
        row->place = 0;
    row->from = 0;
}

static uint8_t coarsely(int32_t angle)
{
    return (uint8_t)((angle + FINE_TURN + FINE_TURN / BODY_TURN / 2) / (FINE_TURN / BODY_TURN));
}

static BodyRow body_row(const World *world, int32_t e, const Avatar *avatar, int32_t heading)
{
    enum { SIDE_MASK = (1 << SPHERE_SIDE_BITS) - 1 };
    const Place place = world->entities.place[e];
    const Xyz up = sphere_place_up(place);
    const int32_t height = xyz_part(avatar->feet, up) - PLANET_RADIUS + BODY_GRAIN / 2;
    return (BodyRow){.column = (uint16_t)(place & SIDE_MASK),
                     .row = (uint16_t)(place >> SPHERE_SIDE_BITS & SIDE_MASK),
                     .height = (uint16_t)((height < 0            ? 0
                                           : height < PLANET_SKY ? height
                                                                 : PLANET_SKY) /
                                          BODY_GRAIN),
                     .face = (uint8_t)(place >> 2 * SPHERE_SIDE_BITS),
                     .heading =
                         coarsely(heading + sphere_heading(up, sphere_north(up), avatar->north)),
                     .doing = avatar->ground == SOLID_NONE ? DOING_FLYING : 0};
}

static void show_robot(const World *world, Seat seat, const TeamIds *ids, View *view)
{
    const War *war = war_of(world);
    const ViewId id = team_id_of(ids, world->seats.hero[seat]);
    if (id == VIEW_ID_NONE) {
        view_remove(view, VIEW_ROBOTS, (uint32_t)seat);
        return;
    }
    const Gesture *gesture = &world->gestures[seat];
    const Vehicle *vehicle = vehicle_of_rider(world, seat);
    BodyRow row = body_row(world, entity_index(world->seats.hero[seat]), &war->robots[seat].avatar,
                           gesture->aim);
    row.doing |= war->gunsights[seat].doing;
    row.pitch = (int8_t)((row.doing & DOING_FIRING) != 0 ? coarsely(gesture->pitch) : 0);
    row.ride = war->robots[seat].ride;
    row.vehicle = vehicle == NULL ? VIEW_ID_NONE : team_id_of(ids, vehicle->entity);
    row.entity = id;
    row.target = team_id_of(ids, war->gunsights[seat].target);
    view_put(view, VIEW_ROBOTS, (uint32_t)seat, &row);
}

static void show_vehicles(const World *world, const TeamIds *ids, View *view)
{
    const BodyRow *shown = view_rows(view, VIEW_VEHICLES);
    for (uint32_t row = view_extent(view, VIEW_VEHICLES); row-- > 0;)
        if (shown[row].entity != VIEW_ID_NONE && view_entity(view, shown[row].entity) == NULL)
            view_remove(view, VIEW_VEHICLES, row);
    const Vehicle *vehicles = war_of(world)->vehicles;
    for (const Vehicle *vehicle = vehicles; vehicle < vehicles + VEHICLES_MAX; vehicle++) {
        const ViewId id = team_id_of(ids, vehicle->entity);
        if (id == VIEW_ID_NONE)
            continue;
        BodyRow row =
            body_row(world, entity_index(vehicle->entity), &vehicle->avatar, vehicle->heading);
        row.entity = id;
        view_put(view, VIEW_VEHICLES, view_id_row(id), &row);
    }
}

void war_show(const World *world, Team team, const TeamIds *ids, uint32_t since_tick, View *view)
{
    const War *war = war_of(world);
    for (int32_t i = 0; since_tick == 0 && i < *war->deposit_count; i++)
        view_put(view, VIEW_DEPOSITS, (uint32_t)i, &war->deposits[i]);
    for (int32_t owner = 0; owner < PLANET_TEAMS; owner++) {
        if (team != TEAM_NONE && team != owner)
            continue;
        const TreasuryRow treasury = treasury_of(world, (Team)owner);
        view_put(view, VIEW_TREASURIES, (uint32_t)owner, &treasury);
    }
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++) {
        if (world_team(world, seat) == team)
            view_put(view, VIEW_OWN_ROBOTS, (uint32_t)seat, &war->robots[seat]);
        show_robot(world, seat, ids, view);
    }
    show_vehicles(world, ids, view);
}
