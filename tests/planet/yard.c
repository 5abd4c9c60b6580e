/* A world of Planet from a few lines. */
#include "tests/planet/yard.h"

#include <stdlib.h>
#include <string.h>

#include "server/sim/heroes.h"

static void note_fault(void *user, const char *fault)
{
    Error *first = user;
    if (first->text[0] == '\0')
        error_set(first, "%s", fault);
}

static Yard *read_rules(void **state, const char *yaml, Error *fault)
{
    const HostedGame *built_in = rulebook_find(*state, "planet", fault);
    const YamlFile file = {"test", NULL, {(const uint8_t *)yaml, strlen(yaml)}};
    Yard *y = memory_zeroed(1, sizeof *y);
    Rules *rules = &y->rules.common;
    y->rules = *planet_rules(built_in->rules);
    y->rules.land.rocks = 0;
    *fault = (Error){0};
    RulesCheck check = {.reader = yaml_reader_create(note_fault, fault)};
    if (yaml[0] != '\0' && yaml_reader_read(check.reader, &planet_rules_fields, rules, &file, 1))
        planet_check_rules(rules, &check);
    yaml_reader_destroy(check.reader);
    y->hosted = (HostedGame){&planet_sim, rules, built_in->parcel};
    y->scenario = "battle";
    y->seed = 7;
    y->profile.level = 1;
    return y;
}

Yard *yard_begin(void **state, const char *yaml)
{
    Error fault;
    Yard *y = read_rules(state, yaml, &fault);
    assert_string_equal(fault.text, "");
    return y;
}

Error yard_fault(void **state, const char *yaml)
{
    Error fault;
    free(read_rules(state, yaml, &fault));
    return fault;
}

void yard_end(Yard *y)
{
    viewer_destroy(y->viewer);
    world_destroy(y->world);
    free(y);
}

MatchDesc yard_match(Yard *y, uint8_t seats)
{
    MatchDesc desc = {.game = &y->hosted, .seed = y->seed};
    QuickMatch wish = {.players = seats, .minutes = y->minutes};
    snprintf(wish.scenario, sizeof wish.scenario, "%s", y->scenario);
    assert_true(game_wish_setup(&planet_game, y->hosted.rules, &wish, 0, &desc.setup, &(Error){0}));
    for (uint8_t seat = 0; seat < seats; seat++) {
        desc.setup.seats[seat].ai = false;
        desc.profiles[seat] = &y->profile;
    }
    return desc;
}

void yard_start(Yard *y, uint8_t seats)
{
    const MatchDesc desc = yard_match(y, seats);
    viewer_destroy(y->viewer);
    world_destroy(y->world);
    memset(y->gestures, 0, sizeof y->gestures);
    y->world = world_create(&planet_sim, y->hosted.rules, &desc.setup, desc.seed);
    y->war = war_of(y->world);
    y->viewer = viewer_create(y->world);
    for (Seat seat = 0; seat < (Seat)seats; seat++)
        world_join(y->world, seat, desc.profiles[seat]);
    yard_run(y, 1);
}

void yard_finish_tick(Yard *y)
{
    memcpy(y->world->gestures, y->gestures, y->world->setup.seats_count * sizeof(Gesture));
    world_step(y->world);
    viewer_build(y->viewer);
}

void yard_run(Yard *y, int32_t ticks)
{
    for (int32_t i = 0; i < ticks && !y->world->over; i++) {
        world_begin_tick(y->world);
        yard_finish_tick(y);
    }
}

Refusal yard_command(Yard *y, Seat seat, Command command)
{
    world_begin_tick(y->world);
    const Refusal refusal = world_command(y->world, seat, &command);
    yard_finish_tick(y);
    return refusal;
}

Xyz yard_point(int32_t longitude, double metres)
{
    return xyz_scale(
        sphere_up_at(planet_angle((int32_t)(metres * METRE)), fine_of_degrees(longitude)),
        PLANET_RADIUS);
}

void yard_place(World *world, Seat seat, Xyz feet)
{
    War *war = war_of(world);
    war->robots[seat].avatar = avatar_at(feet, sphere_north(sphere_up(feet)));
    war->robots[seat].avatar.ground = 0;
    for (int32_t i = 0; i < TRAIL_TICKS; i++)
        memcpy(war->trails + (ptrdiff_t)3 * (seat * TRAIL_TICKS + i), &feet, sizeof feet);
}

int32_t yard_raise(Yard *y, Seat seat, const char *unit, Xyz foot)
{
    return entity_spawn(y->world, rules_find_unit(y->world->rules, unit), seat, sphere_place(foot));
}

Refusal yard_build(Yard *y, Seat seat, const char *unit, Xyz foot)
{
    return yard_command(y, seat,
                        (Command){PLANET_BUILD, .place = sphere_place(foot),
                                  .item = rules_find_unit(y->world->rules, unit)});
}

Refusal yard_upgrade(Yard *y, Seat seat, int32_t e, const char *upgrade)
{
    Ref item = 0;
    while (strcmp(y->rules.common.upgrades[item].id, upgrade) != 0)
        assert_true(++item < y->rules.common.upgrades_count);
    return yard_command(
        y, seat, (Command){PLANET_UPGRADE, .target = entity_handle(y->world, e), .item = item});
}

Refusal yard_board(Yard *y, Seat seat, int32_t e, Ride ride)
{
    return yard_command(
        y, seat,
        (Command){PLANET_BOARD, .target = entity_handle(y->world, e), .slot = (uint8_t)ride});
}

void yard_fund(Yard *y, Team team, uint32_t amount)
{
    for (int32_t i = 0; i < RESOURCE_COUNT; i++)
        y->war->stock[team * RESOURCE_COUNT + i] = amount * RATE_GRAIN;
}

int64_t yard_stock(const Yard *y, Team team, Resource resource)
{
    return y->war->stock[team * RESOURCE_COUNT + (int32_t)resource];
}

void yard_face(Yard *y, Seat seat, Xyz point)
{
    const Robot *robot = &y->war->robots[seat];
    const Xyz up = sphere_up(robot->avatar.feet),
              way = xyz_sub(point, robot_eye(robot, robot->avatar.feet));
    Gesture *gesture = &y->gestures[seat];
    gesture->heading = gesture->aim = (uint16_t)sphere_heading(up, robot->avatar.north, way);
    gesture->pitch = (int16_t)sphere_pitch(up, way);
}

void yard_fire(Yard *y, Seat seat, Xyz point)
{
    yard_face(y, seat, point);
    y->gestures[seat].buttons |= ROBOT_FIRE;
}

int32_t yard_robot(const Yard *y, Seat seat)
{
    return hero_of(y->world, seat);
}

Xyz yard_middle(const Yard *y, Seat seat)
{
    return xyz_along(yard_feet(y, seat), sphere_up(yard_feet(y, seat)), METRE);
}

int32_t yard_harm(const Yard *y, int32_t e)
{
    return y->world->entities.health_max[e] - y->world->entities.health[e];
}

const EntityRow *yard_row(const Yard *y, Team team, int32_t e)
{
    const View *view = viewer_view(y->viewer, team);
    for (uint32_t i = 0; i < view_extent(view, VIEW_ENTITIES); i++) {
        const EntityRow *row = view_row(view, VIEW_ENTITIES, i);
        if (row != NULL && viewer_entity(y->viewer, team, view_id(i, row->generation)) ==
                               entity_handle(y->world, e))
            return row;
    }
    return NULL;
}

Gesture yard_any_gesture(Random *random)
{
    const uint64_t bits = random_next(random);
    return (Gesture){(int8_t)((int32_t)(bits % 255) - INT8_MAX),
                     (int8_t)random_between(random, -INT8_MAX, INT8_MAX),
                     (uint16_t)(bits >> 8),
                     (uint16_t)(bits >> 24),
                     (int16_t)((int32_t)(bits >> 40 & 0x7fff) - GESTURE_PITCH_MAX),
                     (uint16_t)(bits >> 55 & ROBOT_BUTTONS),
                     .rewind = (uint16_t)(bits >> 57)};
}

int32_t yard_seeds(void)
{
    const char *seeds = getenv("PLANET_SEEDS");
    return seeds == NULL ? 1 : (int32_t)strtol(seeds, NULL, 10);
}
