/* Any frames into Planet's sighting, whose player runs and fires. What it shows can be drawn. */
#include "client/games/planet/sighting.h"
#include "tests/fuzz/frames.h"
#include "tests/planet/yard.h"

static void assert_is_near(Vec3 point)
{
    assert_true(glms_vec3_norm(point) < 1000);
}

static void draw(void *user, Play *play, const Moment *moment)
{
    Sighting **made = user;
    Sighting *sighting = *made = *made != NULL ? *made : sighting_create(play_briefing(play));
    const uint16_t heading = (uint16_t)(view_tick(play_view(play)) * 999);
    sighting_update(sighting, play, moment,
                    &(Gesture){URGE_FULL, 0, heading, heading, .buttons = ROBOT_BUTTONS});
    for (const SeenBody *body = sighting->bodies; body < sighting->bodies + sighting->body_count;
         body++) {
        assert_in_range(body->team, 0, PLANET_TEAMS - 1);
        assert_is_near(body->feet);
        assert_is_near(body->facing);
        assert_is_near(body->beam_end);
    }
    if (sighting->robot == NULL)
        return;
    assert_is_near(sighting->eye);
    const Buyer buyer = sighting_buyer(sighting);
    const Economy *economy = &sighting->rules->economy;
    for (uint16_t ware = 0; ware < economy->wares_count; ware++)
        build_refusal(&buyer, economy->wares[ware],
                      &(Place){sphere_place(xyz_of_vec3(sighting->eye))});
}

static void run(Lab *lab, Blob input)
{
    Sighting *sighting = NULL;
    frames_run(lab, input, draw, &sighting);
    if (sighting != NULL)
        sighting_destroy(sighting);
}

static void meet(World *world)
{
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++)
        yard_place(world, seat, yard_point(180, 20 + 4 * seat));
}

static void ride(World *world, Seat driver, Seat gunner)
{
    meet(world);
    const int32_t e = entity_spawn(world, planet_ware(world->rules, PURPOSE_VEHICLE), 0,
                                   sphere_place(yard_point(190, 20)));
    Vehicle *vehicle = vehicle_of_entity(world, entity_handle(world, e));
    robot_board(world, driver, vehicle, RIDE_DRIVER);
    robot_board(world, gunner, vehicle, RIDE_GUNNER);
}

static void drive(World *world)
{
    ride(world, 0, 2);
}

static void gun(World *world)
{
    ride(world, 2, 0);
}

static void sow(Lab *lab)
{
    frames_sow(lab, meet);
    frames_sow(lab, drive);
    frames_sow(lab, gun);
}

const Target planet_sighting_target = {"planet-sighting", 30, sow, run, .game = "planet"};
