/* Where the picture is taken from, for a player and for a watcher, and where things lie in it. */
#include "client/games/planet/visor.h"
#include "client/hud/handling.h"

#define FIELD_OF_VIEW 1.15F
#define LEAST_WIDTH_OF_VIEW 0.95F
#define AT_THE_GOAL_M 2.5F
#define GLOBE_LOWEST_M 25.0F
#define GLOBE_HIGHEST_M 260.0F

static Vec3 level_at(Vec3 up, Vec3 way)
{
    const Vec3 level = vec3_along(way, up, -glms_vec3_dot(way, up));
    return glms_vec3_normalize(glms_vec3_norm2(level) > 1e-8F ? level : glms_vec3_ortho(up));
}

Vec3 visor_aim(const Visor *v)
{
    const Viewpoint *view = &v->viewpoint;
    return vec3_along(glms_vec3_scale(view->ahead, cosf(view->pitch)),
                      glms_vec3_normalize(view->eye), sinf(view->pitch));
}

float visor_bearing(const Visor *v, Vec3 way)
{
    const Vec3 ahead = v->viewpoint.ahead, up = glms_vec3_normalize(v->viewpoint.eye);
    return atan2f(glms_vec3_dot(way, glms_vec3_cross(ahead, up)), glms_vec3_dot(way, ahead));
}

float visor_distance(const Visor *v, Vec3 point)
{
    return planet_metres * glms_vec3_angle(v->viewpoint.eye, point);
}

Place visor_goal(const Visor *v)
{
    if (v->guidance.mark.x < 0)
        return PLACE_NONE;
    const Place goal = planet_site_place(v->guidance.mark);
    return visor_distance(v, planet_vec3(goal)) > AT_THE_GOAL_M ? goal : PLACE_NONE;
}

bool visor_spot_of(const Visor *v, Vec3 point, Spot *spot)
{
    return spot_in_picture(&v->ui->canvas, &v->vantage.camera, vantage_point(&v->vantage, point),
                           spot);
}

static void look_as_player(Visor *v)
{
    const Sighting *sighting = v->sighting;
    const Vec3 east = glms_vec3_cross(sighting->north, sighting->up);
    v->viewpoint =
        (Viewpoint){.eye = sighting->eye,
                    .ahead = vec3_along(glms_vec3_scale(sighting->north, cosf(v->heading)), east,
                                        sinf(v->heading)),
                    .pitch = v->pitch,
                    .inside = v->seat};
}

/* A row has only so many headings, and a pitch only while it fires, so both are eased. */
static void follow(Visor *v, bool is_cut)
{
    Viewpoint *view = &v->viewpoint;
    const SeenBody *self = v->self;
    const bool is_inside = v->gallery.stand == STAND_EYES;
    const Vec3 up = glms_vec3_normalize(self->feet);
    const float share = is_cut ? 1 : ease_towards(0, 1, is_inside ? 10 : 4, v->ui->seconds);
    const float pitch = !is_inside ? -0.36F
                        : (self->row.doing & DOING_FIRING) != 0
                            ? asinf(clamped(glms_vec3_dot(self->facing, up), -1, 1))
                            : -0.12F;
    view->ahead = level_at(up, glms_vec3_lerp(view->ahead, level_at(up, self->facing), share));
    view->pitch = glm_lerp(view->pitch, pitch, share);
    view->inside = is_inside ? v->seat : (Seat)SEAT_NONE;
    view->eye = vec3_of_xyz(robot_eye(&(Robot){.ride = self->row.ride}, xyz_of_vec3(self->feet)));
    if (is_inside)
        return;
    const Vec3 back = glms_vec3_normalize(vec3_along(glms_vec3_scale(up, 0.45F), view->ahead, -1));
    const Impact impact =
        globe_cast(v->sighting->globe, xyz_of_vec3(view->eye), direction_of_vec3(back), 7 * METRE);
    view->eye = vec3_along(view->eye, back, fmaxf(0, (float)impact.distance / METRE - 0.5F));
    view->ahead = level_at(glms_vec3_normalize(view->eye), view->ahead);
}

/* The keys and a drag roll the planet under the eye, which tilts up as it comes down. */
static void fly(Visor *v)
{
    Viewpoint *view = &v->viewpoint;
    Gallery *gallery = &v->gallery;
    const Ui *ui = v->ui;
    const Steering steering = ui->inert ? (Steering){0} : steering_of(ui, true);
    Spot push = {steering.right * 500 * ui->seconds, steering.down * 500 * ui->seconds};
    if (!ui->inert && ui->input->down != POINTER_NONE && ui->input->pressed == POINTER_NONE &&
        !ui_covers(ui, ui->press))
        push = (Spot){ui->last_pointer.x - ui->pointer.x, ui->last_pointer.y - ui->pointer.y};
    const float altitude = gallery->altitude > 0 ? gallery->altitude : 140;
    gallery->altitude =
        clamped(altitude * powf(0.85F, steering.notches), GLOBE_LOWEST_M, GLOBE_HIGHEST_M);
    const float step = gallery->altitude * FIELD_OF_VIEW / ui->canvas.screen.h / planet_metres;
    const float turn = ui->inert ? 0 : key_axis(ui, SDL_SCANCODE_E, SDL_SCANCODE_Q);
    Vec3 up = glms_vec3_normalize(view->eye);
    const Vec3 ahead = glms_vec3_rotate(view->ahead, 1.5F * turn * ui->seconds, up);
    up = glms_vec3_normalize(vec3_along(vec3_along(up, glms_vec3_cross(ahead, up), push.x * step),
                                        ahead, -push.y * step));
    *view = (Viewpoint){
        .eye = glms_vec3_scale(up, planet_metres + gallery->altitude),
        .ahead = level_at(up, ahead),
        .pitch = glm_lerp(-0.95F, -1.55F, glm_smoothstep(GLOBE_LOWEST_M, 140, gallery->altitude)),
        .inside = SEAT_NONE};
}

static void look_as_watcher(Visor *v)
{
    Gallery *gallery = &v->gallery;
    const Stand before = gallery->stand;
    const bool is_first = v->viewpoint.field == 0,
               has_swapped = gallery->follows != v->frame.follows;
    const bool is_reborn = v->self != NULL && v->self->id != v->last_life;
    gallery->follows = v->frame.follows;
    v->last_life = v->self != NULL ? v->self->id : VIEW_ID_NONE;
    if (has_swapped && gallery->stand == STAND_GLOBE)
        gallery->stand = STAND_BEHIND;
    if (ui_key(v->ui, SDLK_v) || gallery->wants_next)
        gallery->stand = (Stand)((gallery->stand + 1) % STAND_COUNT);
    gallery->wants_next = false;
    if (is_first)
        v->viewpoint =
            (Viewpoint){.eye = vec3_of_xyz(planet_pole(v->team)), .ahead = vec3_of(0, 0, 1)};
    if (gallery->stand == STAND_GLOBE || v->self == NULL)
        fly(v);
    else
        follow(v, is_reborn || v->sighting->is_cut || gallery->stand != before);
}

void visor_look(Visor *v)
{
    const Vec2 size = {(float)v->ui->canvas.width_px, (float)v->ui->canvas.height_px};
    (v->is_watching ? look_as_watcher : look_as_player)(v);
    v->viewpoint.field =
        fmaxf(FIELD_OF_VIEW, 2 * atanf(tanf(LEAST_WIDTH_OF_VIEW / 2) * size.y / size.x));
    vantage_follow(&v->vantage, &v->viewpoint, size);
}
