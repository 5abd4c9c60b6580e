/* Puts each frame of Arena together, and answers where things are in it. */
#include "client/games/arena/scene.h"

#include <epoxy/gl.h>
#include <string.h>

#include "client/games/arena/scene/land.h"
#include "client/games/arena/scene/loot.h"
#include "client/games/arena/scene/marks.h"
#include "client/games/arena/scene/rig.h"
#include "client/games/arena/scene/spells.h"
#include "client/games/arena/scene/states.h"

/* After a pause, animation goes on from where it was. */
static const float longest_frame_seconds = 0.25F;
/* Longer than any easing takes. */
static const float settling_seconds = 60;

struct ArenaScene {
    Set set;
    Rig rig;
    Puppets puppets;
    Spells spells;
    Loot loot;
    uint32_t portraits[FIGURES_MAX][UINT8_MAX + 1]; /* By team, as a byte; 0 until drawn. */
};

ArenaScene *arena_scene_create(Renderer *renderer, const Briefing *briefing)
{
    ArenaScene *scene = memory_zeroed(1, sizeof *scene);
    set_open(&scene->set, renderer, briefing);
    const Vec3 last = board_centre(scene->set.board, hex_tile_count(scene->set.hexes) - 1);
    scene->rig = rig_over((Vec2){last.x, last.z});
    return scene;
}

void arena_scene_destroy(ArenaScene *scene)
{
    if (!scene)
        return;
    for (size_t figure = 0; figure < FIGURES_MAX; figure++)
        glDeleteTextures(COUNT_OF(scene->portraits[figure]), scene->portraits[figure]);
    set_close(&scene->set);
    free(scene);
}

static Camera camera_of(const ArenaScene *scene)
{
    return rig_camera(&scene->rig, stage_size(scene->set.renderer));
}

static void follow_view(ArenaScene *scene, const View *view, const Moment *moment,
                        const ArenaMarks *marks)
{
    land_update(&scene->set, view, moment, marks);
    loot_update(&scene->loot, &scene->set, view);
    puppets_update(&scene->puppets, &scene->set, moment);
}

/* Everything is as if it had long been so. A change of owner or of prop takes two steps. */
static void start_afresh(ArenaScene *scene, const View *view, const Moment *moment,
                         const ArenaMarks *marks)
{
    scene->puppets.count = 0;
    scene->set.seconds = settling_seconds;
    follow_view(scene, view, moment, marks);
    follow_view(scene, view, moment, marks);
    memset(&scene->spells, 0, sizeof scene->spells);
    memset(&scene->set.motes, 0, sizeof scene->set.motes);
}

void arena_scene_draw(ArenaScene *scene, const View *view, const Moment *moment,
                      const ArenaMarks *marks, float seconds)
{
    Set *set = &scene->set;
    Puppets *puppets = &scene->puppets;
    if (moment->is_cut)
        start_afresh(scene, view, moment, marks);
    set->is_still = marks->is_motion_reduced;
    rig_update(&scene->rig, set->is_still ? settling_seconds : seconds);
    set->seconds = glm_clamp(seconds * moment->pace, 0, longest_frame_seconds);
    set->clock += set->seconds;
    follow_view(scene, view, moment, marks);
    for (uint32_t i = 0; i < moment->event_count; i++)
        spells_take_event(&scene->spells, set, puppets, &moment->events[i]);

    const Camera camera = camera_of(scene);
    stage_begin(set->renderer, &camera, set->seconds);
    motes_stage(&set->motes, set->renderer, set->seconds);
    arena_marks_stage(set, puppets, marks);
    for (Puppet *puppet = puppets->puppets; puppet < puppets->puppets + puppets->count; puppet++) {
        states_stage(set, puppet, moment);
        puppet_stage(puppet, set);
    }
    const Scenery ground = board_stage(set->board, set->renderer, &camera);
    loot_stage(&scene->loot, set);
    missiles_stage(&scene->spells.missiles, set, puppets);
    impacts_stage(&scene->spells.impacts, set);
    stage_end(set->renderer, ground);
}

void arena_scene_mark(ArenaScene *scene, Place tile, Marker marker)
{
    marks_ping(&scene->set, tile, marker);
}

void arena_scene_look_at(ArenaScene *scene, Vec2 ground)
{
    rig_look_at(&scene->rig, ground);
}

Vec2 arena_scene_focus(const ArenaScene *scene)
{
    return scene->rig.focus;
}

void arena_scene_shift(ArenaScene *scene, float south)
{
    rig_shift(&scene->rig, south);
}

void arena_scene_drag(ArenaScene *scene, Vec2 from_pixel, Vec2 to_pixel)
{
    rig_drag(&scene->rig, stage_size(scene->set.renderer), from_pixel, to_pixel);
}

void arena_scene_zoom(ArenaScene *scene, float notches)
{
    rig_zoom(&scene->rig, notches);
}

Vec2 arena_scene_ground_at(const ArenaScene *scene, Vec2 pixel)
{
    const Camera camera = camera_of(scene);
    Vec3 point = camera_point_at(&camera, pixel, 0);
    /* The ground is gentle, so each look at its height comes closer. */
    for (int32_t i = 0; i < 3; i++)
        point = camera_point_at(&camera, pixel,
                                board_surface(scene->set.board, (Vec2){point.x, point.z}).y);
    return (Vec2){point.x, point.z};
}

Vec2 arena_scene_pixel_of(const ArenaScene *scene, Vec2 ground, float height)
{
    const Camera camera = camera_of(scene);
    return camera_pixel_of(&camera, vec3_raised(board_surface(scene->set.board, ground), height));
}

float arena_scene_height_of(const ArenaScene *scene, const EntityRow *entity)
{
    const Model *model = entity->figure != REF_NONE ? set_figure(&scene->set, entity->figure)
                                                    : set_unit_model(&scene->set, entity->unit);
    return model ? model->measures.height + unit_hover(&scene->set.rules->units[entity->unit]) : 0;
}

ViewId arena_scene_pick(const ArenaScene *scene, Vec2 pixel)
{
    const Camera camera = camera_of(scene);
    return puppets_pick(&scene->puppets, &camera, pixel);
}

uint32_t arena_scene_portrait(ArenaScene *scene, Ref unit, Seat seat)
{
    return arena_scene_figure_portrait(scene, set_unit_figure(&scene->set, unit), seat);
}

uint32_t arena_scene_figure_portrait(ArenaScene *scene, Ref figure, Seat seat)
{
    Model *model = set_figure(&scene->set, figure);
    if (!model)
        return 0;
    const Team team = set_team(&scene->set, seat);
    uint32_t *portrait = &scene->portraits[figure][(uint8_t)team];
    if (!*portrait)
        *portrait = stage_portrait(scene->set.renderer, model, team, 0);
    return *portrait;
}
