/* It is drawn small and near, inside the robot's own girth, where no wall can come. */
#include "client/games/planet/scene/things/grip.h"

#include "client/games/planet/scene/things/beams.h"

typedef struct Hold {
    Piece piece;
    Vec2 at; /* In the picture, from -1 to 1, rightwards and upwards. */
    float depth, scale;
} Hold;

static const Hold laser = {PIECE_LASER, {0.56F, -0.76F}, 0.27F, 0.145F},
                  cannon = {PIECE_CANNON, {0.56F, -0.8F}, 0.27F, 0.16F};

static void follow(Grip *grip, const Diorama *diorama, bool is_lowered)
{
    const SeenBody *body = diorama->inside;
    const float seconds = diorama->seconds;
    const Vec3 right = glms_vec3_cross(diorama->forward, diorama->upward);
    const bool walks = body->row.ride == RIDE_NONE && !(body->row.doing & DOING_FLYING);
    const float speed = walks ? glms_vec3_norm(body->speed) : 0;
    const float rising = glms_vec3_dot(body->speed, diorama->vantage->y);
    const float keep = expf(-11 * seconds);
    grip->lag.x = keep * glm_clamp(grip->lag.x + glms_vec3_dot(grip->forward, right), -0.3F, 0.3F);
    grip->lag.y =
        keep * glm_clamp(grip->lag.y + glms_vec3_dot(grip->forward, diorama->upward), -0.3F, 0.3F);
    grip->lag = diorama->is_still ? (Vec2){0} : grip->lag;
    grip->forward = diorama->forward;
    grip->raised =
        ease_towards(grip->raised, !is_lowered && body->row.ride != RIDE_DRIVER, 13, seconds);
    grip->firing = ease_towards(grip->firing, (body->row.doing & DOING_FIRING) != 0, 28, seconds);
    grip->running = ease_towards(grip->running, fminf(speed / 6, 1.6F), 9, seconds);
    grip->climb = ease_towards(grip->climb, glm_clamp(rising / 8, -1, 1), 9, seconds);
    grip->gait = fmodf(grip->gait + 1.6F * sqrtf(grip->running) * seconds, 1);
}

static Attitude pose_of(const Grip *grip, const Diorama *diorama, const Hold *hold)
{
    const Camera *camera = &diorama->vantage->camera;
    const float upward = camera->size.y / 2 / camera->focal_pixels;
    const float across = upward * fminf(camera->size.x / camera->size.y, 1.7F);
    const float bob = diorama->is_still ? 0 : grip->running * (1 - 0.7F * grip->firing),
                lowered = 1 - grip->raised;
    const float shake = grip->firing * diorama_wave(diorama, 13, 0);
    const float x = hold->at.x + 0.2F * grip->lag.x + 0.022F * bob * sinf(TURN * grip->gait);
    const float y = hold->at.y + 0.3F * grip->lag.y + 0.025F * bob * cosf(2 * TURN * grip->gait) -
                    0.07F * grip->climb - 0.33F * lowered + 0.006F * diorama_wave(diorama, 0.3F, 0);
    const Vec3 right = glms_vec3_cross(diorama->forward, diorama->upward);
    Vec3 at = vec3_along(diorama->eye, diorama->forward,
                         hold->depth - 0.014F * grip->firing + 0.0015F * shake);
    at = vec3_along(vec3_along(at, right, x * across * hold->depth), diorama->upward,
                    y * upward * hold->depth);
    return (Attitude){
        at,
        hold->scale,
        .heading = 0.06F + 0.35F * lowered - 0.4F * grip->lag.x,
        .lean = 0.4F * lowered - 0.04F - 0.03F * grip->firing - 0.4F * grip->lag.y,
        .stance = stance_of(diorama->upward, diorama->forward),
        .glow = glms_vec3_adds(
            glms_vec3_scale(team_light(diorama->inside->team), 0.14F * grip->firing), 0.06F),
        .team = diorama->inside->team,
    };
}

void grip_stage(Grip *grip, Diorama *diorama, Wreckage *wreckage, bool is_lowered)
{
    const SeenBody *body = diorama->inside;
    if (body == NULL)
        return;
    follow(grip, diorama, is_lowered);
    if (body->row.ride == RIDE_DRIVER)
        return;
    const Hold *hold = body->row.ride == RIDE_GUNNER ? &cannon : &laser;
    const Attitude pose = pose_of(grip, diorama, hold);
    Model *model = diorama->pieces[hold->piece];
    diorama_figure(diorama, model, pose, 20);
    if (body->row.doing & DOING_FIRING)
        beams_laser(diorama, wreckage, body, model != NULL ? model_spark(model, &pose) : pose.at);
}
