/* Players of Planet on a simulated clock. */
#include "tests/planet/uplink.h"

#include <inttypes.h>
#include <stdlib.h>

#include "server/runner/state.h"

enum { DRAW_MS = 16 };

int uplink_set_up(void **state)
{
    void *made;
    const int status = town_set_up(&made);
    Town *town = made;
    town_use_rules(town, "planet/scenario-test.yaml",
                   "land: {rocks: 0}\nunits: {plant: {rate: 0}, robot: {health: 5000}}\n");
    town->settings.limits.per_address = 0;
    town_start(town);
    Uplink *uplink = *state = memory_zeroed(1, sizeof *uplink);
    *uplink = (Uplink){town, .draw_ms = DRAW_MS};
    return status;
}

int uplink_tear_down(void **state)
{
    town_tear_down(&(void *){((Uplink *)*state)->town});
    free(*state);
    return 0;
}

void uplink_leave(Uplink *uplink)
{
    for (Seat seat = 0; seat < uplink->count; seat++) {
        Pilot *pilot = &uplink->pilots[seat];
        if (pilot->sighting != NULL)
            sighting_destroy(pilot->sighting);
        pilot->client->frozen = false;
        session_leave(pilot->client->session);
    }
    *uplink = (Uplink){uplink->town, .draw_ms = DRAW_MS, .accounts = uplink->accounts};
    TOWN_UNTIL(uplink->town, 10, uplink_world(uplink) == NULL);
}

int uplink_end_match(void **state)
{
    uplink_leave(*state);
    town_dismiss(((Uplink *)*state)->town);
    return 0;
}

void uplink_begin(Uplink *uplink, Seat count, RelayDesc link)
{
    Town *town = uplink->town;
    print_message("seed %" PRIu64 "\n", link.seed);
    for (Seat i = 0; i < count; i++, link.seed += 100) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "Pilot%u", ++uplink->accounts);
        town_connect(town, town_add(town, &link), name);
    }
    for (Client *client = town->clients; client < town->clients + count; client++) {
        TOWN_UNTIL(town, 10, state_of(client) == SESSION_LOBBY);
        session_queue(client->session, &(QuickMatch){"planet", .players = (uint8_t)count});
    }
    for (Client *client = town->clients; client < town->clients + count; client++) {
        TOWN_UNTIL(town, 10, is_playing(client));
        const Seat seat = play_briefing(session_play(client->session))->seat;
        uplink->pilots[seat] = (Pilot){client, .random = {.seed = link.seed++}, .seat = seat};
    }
    uplink->count = count;
    uplink_run(uplink, 600);
}

World *uplink_world(const Uplink *uplink)
{
    const Running *running = TAILQ_FIRST(&lobby_runner(uplink->town->lobby)->matches);
    return running == NULL ? NULL : (World *)match_world(running->match);
}

static void follow_session(Pilot *pilot)
{
    const uint64_t plays = status_of(pilot->client)->plays;
    pilot->play = session_play(pilot->client->session);
    if (pilot->play == NULL || (pilot->sighting != NULL && plays == pilot->plays))
        return;
    if (pilot->sighting != NULL)
        sighting_destroy(pilot->sighting);
    pilot->sighting = sighting_create(play_briefing(pilot->play));
    pilot->plays = plays;
}

static void draw(const Uplink *uplink, Pilot *pilot)
{
    follow_session(pilot);
    if (pilot->play == NULL || pilot->client->frozen)
        return;
    if (pilot->habit != NULL && pilot->sighting->own != NULL)
        pilot->habit(pilot, (float)uplink->draw_ms / 1000);
    const Moment moment = play_draw(pilot->play, uplink->town->now_us);
    while (pilot->never_rewinds && play_wants_gesture(pilot->play))
        play_steer(pilot->play, &pilot->hands);
    pilot->gestures = sighting_update(pilot->sighting, pilot->play, &moment, &pilot->hands);
    if (pilot->drawn != NULL)
        pilot->drawn(pilot);
}

static void run_server(const Uplink *uplink)
{
    const uint32_t tick = uplink_world(uplink) == NULL ? 0 : uplink_world(uplink)->tick;
    town_run(uplink->town, TOWN_STEP_US / 1000);
    const World *world = uplink_world(uplink);
    if (uplink->stepped == NULL || world == NULL || world->tick == tick)
        return;
    assert_int_equal(world->tick, tick + 1);
    uplink->stepped(world, uplink->own);
}

void uplink_run(Uplink *uplink, uint32_t ms)
{
    for (uint32_t frame = 0; frame < ms / uplink->draw_ms; frame++) {
        for (uint32_t us = 0; us < uplink->draw_ms * 1000; us += TOWN_STEP_US)
            run_server(uplink);
        for (Seat seat = 0; seat < uplink->count; seat++)
            draw(uplink, &uplink->pilots[seat]);
    }
}

int32_t uplink_raise(const Uplink *uplink, Seat seat, const char *unit, Xyz foot)
{
    World *world = uplink_world(uplink);
    return entity_spawn(world, rules_find_unit(world->rules, unit), seat, sphere_place(foot));
}

void uplink_board(Uplink *uplink, Seat seat, Ride ride)
{
    const Pilot *pilot = &uplink->pilots[seat];
    const View *view = play_view(pilot->play);
    const BodyRow *vehicle = view_row(view, VIEW_VEHICLES, view_extent(view, VIEW_VEHICLES) - 1);
    assert_non_null(vehicle);
    play_command(pilot->play,
                 &(Command){PLANET_BOARD, .target = vehicle->entity, .place = PLACE_NONE,
                            .item = REF_NONE, .slot = (uint8_t)ride});
    for (int32_t tries = 0; pilot->sighting->robot->ride != ride; tries++) {
        assert_true(tries < 20);
        uplink_run(uplink, 100);
    }
}

void pilot_face(Pilot *pilot, Vec3 way)
{
    const Xyz up = direction_of_vec3(pilot->sighting->up),
              north = direction_of_vec3(pilot->sighting->north);
    pilot->hands.heading = pilot->hands.aim = (uint16_t)sphere_heading(up, north, xyz_of_vec3(way));
    pilot->hands.pitch = (int16_t)sphere_pitch(up, xyz_of_vec3(way));
}
