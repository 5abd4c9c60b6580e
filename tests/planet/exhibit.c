/* planet_exhibit: a screenshot of Planet's robots and buildings, with no server. */
#include <epoxy/gl.h>
#include <string.h>
#include <time.h>

#include "client/games/planet/scene/things/diorama.h"
#include "common/cli/cli.h"
#include "server/games/rulebook.h"
#include "tests/planet/showroom.h"

typedef struct Wish {
    const char *rules;
    int64_t quality, frames, height, pitch, zoom;
    bool is_bare;
} Wish;

static void fire(SeenBody *body, Vec3 end, ViewId on)
{
    body->row.doing |= DOING_FIRING;
    body->facing = glms_vec3_normalize(glms_vec3_sub(end, point_above(body->feet, 1)));
    body->beam_end = end;
    body->beam_on = on;
}

static void lay_buildings(Showroom *room)
{
    showroom_enter(room);
    showroom_build(room, PURPOSE_POWER, 0, -1, 16);
    showroom_lode(room, RESOURCE_UPGRADE, false, -6, 8.5F);
    showroom_build(room, PURPOSE_GATHER, 0, -6, 8.5F);
    showroom_build(room, PURPOSE_SHOOT, 0, 4, 12)->grade =
        3 * (1 + GRADE_BASE + GRADE_BASE * GRADE_BASE);
    showroom_build(room, PURPOSE_HEAL, 0, 7, 9);
    showroom_build(room, PURPOSE_HEAL, 1, 15, 15)->state = 0;
    showroom_build(room, PURPOSE_SHOOT, 1, -7, 17)->health = 50;
    for (int32_t i = 0; i < 9; i++) {
        const float angle = 0.3F * (float)i;
        showroom_build(room, PURPOSE_HIGHWAY, 0, 8.5F - 10 * cosf(angle), 4 + 10 * sinf(angle));
    }
}

static void lay_robots(Showroom *room)
{
    const Vec3 right = glms_vec3_cross(room->ahead, room->up);
    showroom_stand(room, PURPOSE_ROBOT, 0, -0.4F, 2.6F);
    SeenBody *runner = showroom_stand(room, PURPOSE_ROBOT, 1, -2.4F, 3.6F);
    runner->facing = right;
    runner->speed = glms_vec3_scale(right, 9);
    runner->row.doing = DOING_SPRINTING;
    SeenBody *flier = showroom_stand(room, PURPOSE_ROBOT, 1, -3, 6);
    flier->feet = point_above(flier->feet, 2.2F);
    flier->row.doing = DOING_RISING | DOING_FLYING;
    fire(flier, showroom_ground(room, 1, 8), VIEW_ID_NONE);
    SeenBody *rover = showroom_stand(room, PURPOSE_VEHICLE, 1, 2.6F, 4.6F);
    rover->facing =
        way_levelled(vec3_along(rover->facing, right, -0.9F), glms_vec3_normalize(rover->feet));
    rover->speed = glms_vec3_scale(rover->facing, 18);
    for (Ride ride = RIDE_DRIVER; ride < RIDE_COUNT; ride++)
        showroom_seat(showroom_stand(room, PURPOSE_ROBOT, 1, 0, 0), rover, ride);
}

static void lay_fight(Showroom *room)
{
    SeenBody *own = showroom_enter(room), *foe = showroom_stand(room, PURPOSE_ROBOT, 1, 0, 11);
    SeenBody *ally = showroom_stand(room, PURPOSE_ROBOT, 0, -4, 7);
    fire(own, point_above(foe->feet, 1), foe->id);
    fire(foe, point_above(ally->feet, 1), ally->id);
    fire(ally, showroom_ground(room, 3, 7), VIEW_ID_NONE);
    ally->entity.health /= 2;
    showroom_build(room, PURPOSE_HEAL, 0, -11, 11);
    showroom_build(room, PURPOSE_SHOOT, 1, 8, 16)->order_target = ally->id;
    EntityRow *doomed = showroom_build(room, PURPOSE_SHOOT, 1, -5, 19);
    showroom_draw(room, 0);
    showroom_kill(room, doomed);
    showroom_build(room, PURPOSE_GATHER, 1, 13, 12)->health = 30;
}

static void lay_guides(Showroom *room)
{
    showroom_enter(room);
    for (Resource resource = 0; resource < RESOURCE_COUNT; resource++) {
        showroom_lode(room, resource, false, -8 + 4.5F * (float)resource, 8);
        showroom_lode(room, resource, true, -26 + 15 * (float)resource, 28);
    }
    room->signs.chosen = (int32_t)(showroom_build(room, PURPOSE_HEAL, 0, 12, 12) - room->rows);
    room->signs.is_building = true;
    room->signs.ghost = (Ghost){planet_ware(room->briefing.rules, PURPOSE_SHOOT),
                                showroom_place(room, 5, 9), true, .road = NULL};
    room->signs.mark = showroom_place(room, 2, 5);
    room->signs.goal = showroom_place(room, 30, 110);
}

static void lay_refusal(Showroom *room)
{
    lay_guides(room);
    room->signs.ghost.is_allowed = false;
    room->signs.goal = showroom_place(room, -2, 13);
}

static void lay_ride(Showroom *room, Ride ride)
{
    SeenBody *own = showroom_enter(room), *rover = showroom_stand(room, PURPOSE_VEHICLE, 0, 0, 0);
    rover->facing = room->ahead;
    showroom_seat(own, rover, ride);
    showroom_seat(showroom_stand(room, PURPOSE_ROBOT, 0, 0, 0), rover,
                  ride == RIDE_DRIVER ? RIDE_GUNNER : RIDE_DRIVER);
}

static void lay_driver(Showroom *room)
{
    lay_ride(room, RIDE_DRIVER);
}

static void lay_gunner(Showroom *room)
{
    lay_ride(room, RIDE_GUNNER);
    room->viewpoint.eye = point_above(room->viewpoint.eye, (float)(GUNNER_EYE - ROBOT_EYE) / METRE);
    fire(room->sighting.bodies, showroom_ground(room, 0, 15), VIEW_ID_NONE);
}

/* 150 buildings, half of them highway, and 16 robots that fire, all before the eye. */
static void lay_base(Showroom *room)
{
    fire(showroom_enter(room), showroom_ground(room, 0, 15), VIEW_ID_NONE);
    for (uint32_t i = 0; i < 75; i++) {
        const uint32_t lane = i / 15;
        const Vec3 road = vec3_along(vec3_of(3.6F * (float)lane - 7.2F, 0, 0),
                                     vec3_heading(0.3F * (float)lane - 0.6F), 3 * (float)(i % 15));
        const Vec3 site =
            glms_vec3_scale(vec3_heading(1.6F * scatter(i, 1) - 0.8F), 10 + 3.8F * sqrtf((float)i));
        showroom_build(room, PURPOSE_HIGHWAY, 0, road.x, road.z);
        showroom_build(room, i % 12 == 11 ? PURPOSE_POWER : PURPOSE_GATHER + i % 3, 0, site.x,
                       site.z)
            ->grade = (uint8_t)(i % 3 * GRADE_BASE);
    }
    for (uint32_t i = 0; i < 16; i++)
        fire(showroom_stand(room, PURPOSE_ROBOT, 1, (5 + (float)i) * (2 * scatter(i, 2) - 1),
                            5 + (float)i),
             showroom_ground(room, 16 * scatter(i, 3) - 8, 14), VIEW_ID_NONE);
}

static const struct Exhibit {
    const char *name;
    void (*lay)(Showroom *room);
} exhibits[] = {{"buildings", lay_buildings}, {"robots", lay_robots},   {"fight", lay_fight},
                {"guides", lay_guides},       {"refusal", lay_refusal}, {"driver", lay_driver},
                {"gunner", lay_gunner},       {"base", lay_base}};

static Cli *read_wish(Wish *wish, int argc, char **argv)
{
    const CliOption options[] = {
        {"rules", "DIR", "A mod", .text = &wish->rules},
        {"quality", "N", "0 is low (the default) and 2 high", .number = &wish->quality,
         .max = QUALITY_HIGH},
        {"frames", "N", "Draw so many (default 20), and print the processor's time for one",
         .number = &wish->frames, .min = 1, .max = 10000},
        {"height", "DM", "Of the eye, above its usual", .number = &wish->height, .max = 3000},
        {"pitch", "DEGREES", "How far down it looks", .number = &wish->pitch, .min = -89,
         .max = 89},
        {"zoom", "N", "Narrows the field of view so many times", .number = &wish->zoom, .min = 1,
         .max = 20},
        {"bare", NULL, "Leave out the land and the sky", .flag = &wish->is_bare},
    };
    return cli_parse(&(CliDesc){.program = "planet_exhibit",
                                .arguments = "EXHIBIT FILE.png",
                                .summary = "Saves a picture of buildings, robots, fight, guides, "
                                           "refusal, driver, gunner or base.",
                                .examples = "  planet_exhibit robots robots.png --quality 2",
                                CLI_OPTIONS(options)},
                     argc, argv);
}

static void compose(Showroom *room, const Wish *wish, const struct Exhibit *exhibit)
{
    showroom_begin(room,
                   vec3_of_direction(sphere_up_at(fine_of_degrees(30), fine_of_degrees(140))));
    exhibit->lay(room);
    room->viewpoint.eye = point_above(room->viewpoint.eye, (float)wish->height / 10);
    room->viewpoint.pitch = glm_rad((float)-wish->pitch);
    room->viewpoint.field /= (float)wish->zoom;
    /* The first pictures wait for meshes and shaders. */
    clock_t began = 0;
    for (int64_t i = -3; i < wish->frames; i++) {
        began = i == 0 ? clock() : began;
        showroom_draw(room, 1.0F / 30);
        glFinish();
    }
    printf("%.1f ms a frame\n",
           1e3 * (double)(clock() - began) / CLOCKS_PER_SEC / (double)wish->frames);
}

int main(int argc, char **argv)
{
    Wish wish = {.frames = 20, .zoom = 1};
    Cli *cli = read_wish(&wish, argc, argv);
    if (cli_argument(cli, 1) == NULL)
        cli_wrong_call(cli, "give an exhibit and a file");
    const struct Exhibit *exhibit = exhibits;
    while (strcmp(exhibit->name, cli_argument(cli, 0)) != 0)
        if (++exhibit == exhibits + COUNT_OF(exhibits))
            cli_wrong_call(cli, "there is no exhibit of that name");
    Rulebook book;
    Error error;
    if (!rulebook_load(&book, wish.rules, stderr))
        return EXIT_FAILURE;
    Showroom *room = showroom_open(rulebook_find(&book, "planet", &error)->rules,
                                   (Quality)wish.quality, (Vec2){1280, 720}, !wish.is_bare, &error);
    if (room == NULL)
        return cli_fail(cli, &error);
    compose(room, &wish, exhibit);
    const bool is_saved = offscreen_save_png(&room->screen, cli_argument(cli, 1), &error);
    const int status = is_saved ? EXIT_SUCCESS : cli_fail(cli, &error);
    showroom_close(room);
    rulebook_release(&book);
    cli_destroy(cli);
    return status;
}
