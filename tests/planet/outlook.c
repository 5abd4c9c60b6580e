/* Makes up a sighting of an empty planet, and stands in for the things on it. */
#include "tests/planet/outlook.h"

#include "client/games/planet/scene/things.h"

Things *things_create(Renderer *renderer, const Rules *rules)
{
    (void)renderer, (void)rules;
    return NULL;
}

void things_destroy(Things *things)
{
    (void)things;
}

void things_stage(Things *things, const Vantage *vantage, const Viewpoint *viewpoint,
                  const Sighting *sighting, const PlanetSigns *signs)
{
    (void)things, (void)vantage, (void)viewpoint, (void)sighting, (void)signs;
}

uint32_t things_portrait(Things *things, Ref figure, Team team)
{
    (void)things, (void)figure, (void)team;
    return 0;
}

Outlook *outlook_open(const Rules *rules, Quality quality, Vec2 size, Error *error)
{
    Outlook *outlook = memory_zeroed(1, sizeof *outlook);
    if (!offscreen_open(&outlook->screen, quality, size, error)) {
        free(outlook);
        return NULL;
    }
    outlook->scene = planet_scene_create(outlook->screen.renderer, rules);
    outlook->sighting = (Sighting){.rules = planet_rules(rules), .globe = globe_create(rules)};
    outlook->signs = (PlanetSigns){.signposts = {"MONOLITHS", "VOLCANOES"},
                                   .ghost.unit = REF_NONE,
                                   .mark = PLACE_NONE,
                                   .chosen = BUILDING_NONE,
                                   .goal = PLACE_NONE};
    return outlook;
}

void outlook_close(Outlook *outlook)
{
    free(outlook->sighting.globe);
    planet_scene_destroy(outlook->scene);
    offscreen_close(&outlook->screen);
    free(outlook);
}

void outlook_stand(Outlook *outlook, Vec3 way, float height, float facing, float pitch)
{
    const Vec3 up = glms_vec3_normalize(way);
    const Vec3 north = vec3_of_direction(sphere_north(direction_of_vec3(up)));
    outlook->viewpoint = (Viewpoint){glms_vec3_scale(up, planet_metres + height),
                                     glms_vec3_rotate(north, glm_rad(-facing), up), glm_rad(pitch),
                                     glm_rad(70), SEAT_NONE};
}

int32_t outlook_plant(Outlook *outlook, Team team, Vec3 way, uint8_t grade)
{
    Globe *globe = outlook->sighting.globe;
    const int32_t index = globe->plant_count;
    globe_raise(globe, index,
                &(Building){.place = sphere_place(direction_of_vec3(way)),
                            .id = (uint32_t)index + 1,
                            .unit = planet_ware(globe->rules, PURPOSE_POWER),
                            .team = team,
                            .grade = grade});
    return index;
}

void outlook_draw(Outlook *outlook, float seconds)
{
    outlook->sighting.seconds = seconds;
    planet_scene_draw(outlook->scene, &outlook->viewpoint, &outlook->sighting, &outlook->signs);
}

Vec3 outlook_way(float longitude, float colatitude)
{
    return vec3_raised(glms_vec3_scale(vec3_heading(glm_rad(longitude)), sinf(glm_rad(colatitude))),
                       cosf(glm_rad(colatitude)));
}
