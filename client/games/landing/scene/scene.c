/* Puts each frame of Landing together, and answers where things are in it. */
#include "client/games/landing/scene.h"

#include <epoxy/gl.h>
#include <string.h>

#include "client/games/landing/scene/marks.h"
#include "client/games/landing/scene/parade.h"
#include "client/render/crane.h"
#include "client/render/landscape.h"

/* After a pause, animation goes on from where it was. */
static const float longest_frame_seconds = 0.25F;

struct LandingScene {
    Battlefield field;
    Crane crane;
    Landscape *landscape;
    Troops troops;
    Gunfire gunfire;
    Signals signals;
    List sightings;
    bool has_drawn;
    uint32_t portraits[UNITS_MAX][LANDING_TEAMS]; /* 0 until drawn. */
};

LandingScene *landing_scene_create(Renderer *renderer, const Briefing *briefing)
{
    LandingScene *scene = memory_zeroed(1, sizeof *scene);
    Battlefield *field = &scene->field;
    field_open(field, renderer, briefing);
    troops_open(&scene->troops, field);
    scene->crane = crane_over(&field->contour);
    scene->landscape = landscape_create(renderer, &field->contour, field->models);
    scene->sightings = LIST_OF(Sighting, ROSTER_MEN_MAX);
    return scene;
}

void landing_scene_destroy(LandingScene *scene)
{
    if (!scene)
        return;
    glDeleteTextures(UNITS_MAX * LANDING_TEAMS, &scene->portraits[0][0]);
    list_free(&scene->sightings);
    landscape_destroy(scene->landscape);
    troops_close(&scene->troops);
    field_close(&scene->field);
    free(scene);
}

static Camera camera_of(const LandingScene *scene)
{
    return crane_camera(&scene->crane, stage_size(scene->field.renderer));
}

static void follow_view(LandingScene *scene, const View *view, const Moment *moment, float seconds)
{
    Battlefield *field = &scene->field;
    const bool is_cut = moment->is_cut || !scene->has_drawn;
    if (field_follow_fog(field, view, is_cut ? INFINITY : seconds) || is_cut)
        landscape_set_light(scene->landscape, &field->light);
    troops_follow(&scene->troops, field, &scene->gunfire, view, moment);
    if (is_cut)
        memset(&scene->gunfire, 0, sizeof scene->gunfire);
    for (uint32_t i = 0; i < moment->event_count; i++)
        gunfire_take_event(&scene->gunfire, field, &moment->events[i]);
    scene->has_drawn = true;
}

void landing_scene_draw(LandingScene *scene, const View *view, const Moment *moment,
                        const LandingMarks *marks, float seconds)
{
    Battlefield *field = &scene->field;
    crane_update(&scene->crane, marks->is_still ? INFINITY : seconds);
    field->camera = camera_of(scene);
    field->seconds = glm_clamp(seconds * moment->pace, 0, longest_frame_seconds);
    field->clock += marks->is_still ? 0 : field->seconds;
    follow_view(scene, view, moment, seconds);

    stage_begin(field->renderer, &field->camera, field->seconds);
    field->crowd = landscape_begin(scene->landscape, &field->camera, &field->light);
    parade_stage(&scene->troops, field, &scene->gunfire.vapours, marks, &scene->sightings);
    gunfire_stage(&scene->gunfire, field);
    sites_stage(field, view);
    signals_stage(&scene->signals, field, marks, seconds);
    stage_end(field->renderer, landscape_scenery(scene->landscape));
}

const Sighting *landing_scene_sightings(const LandingScene *scene, uint32_t *count)
{
    static const Sighting none[1];
    *count = scene->sightings.count;
    return *count > 0 ? scene->sightings.items : none;
}

void landing_scene_signal(LandingScene *scene, Vec2 ground, Signal signal)
{
    signals_add(&scene->signals, ground, signal);
}

void landing_scene_look_at(LandingScene *scene, Vec2 ground)
{
    crane_look_at(&scene->crane, ground);
}

void landing_scene_cut_to(LandingScene *scene, Vec2 ground, int32_t heading, float distance)
{
    crane_cut_to(&scene->crane, ground, -TURN * (float)heading / HEADING_TURN, distance);
    scene->field.camera = camera_of(scene);
}

Vec2 landing_scene_focus(const LandingScene *scene)
{
    return scene->crane.now.focus;
}

void landing_scene_pan(LandingScene *scene, Vec2 amount)
{
    crane_pan(&scene->crane, amount);
}

void landing_scene_orbit(LandingScene *scene, float turn, float pitch)
{
    crane_orbit(&scene->crane, -turn, pitch);
}

void landing_scene_zoom(LandingScene *scene, float notches)
{
    crane_zoom(&scene->crane, notches);
}

/* That of the last picture, which is what the player points at. */
static Camera shown_camera(const LandingScene *scene)
{
    return scene->has_drawn ? scene->field.camera : camera_of(scene);
}

Vec2 landing_scene_ground_at(const LandingScene *scene, Vec2 pixel)
{
    const Camera camera = shown_camera(scene);
    return crane_ground_at(&scene->crane, &camera, pixel);
}

Vec2 landing_scene_pixel_of(const LandingScene *scene, Vec2 ground, float height)
{
    const Camera camera = shown_camera(scene);
    return camera_pixel_of(&camera, vec3_raised(field_point(&scene->field, ground), height));
}

float landing_scene_scale_at(const LandingScene *scene, Vec2 ground)
{
    const Camera camera = shown_camera(scene);
    return camera_scale_at(&camera, field_point(&scene->field, ground));
}

uint32_t landing_scene_portrait(LandingScene *scene, Ref unit, Seat seat)
{
    const Battlefield *field = &scene->field;
    const Team team = field_team(field, seat);
    if (!is_index(unit, field->rules->units_count) || !is_index(team, LANDING_TEAMS))
        return 0;
    Model *model = field_model(field, field->rules->units[unit].figure);
    uint32_t *portrait = &scene->portraits[unit][team];
    if (model && !*portrait)
        *portrait = stage_portrait(field->renderer, model, team, 0);
    return *portrait;
}

uint32_t landing_scene_map(LandingScene *scene)
{
    return landscape_map(scene->landscape);
}
