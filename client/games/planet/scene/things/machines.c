/* Poses each robot and vehicle from its speed and from what it is doing. */
#include "client/games/planet/scene/things/machines.h"

#include "client/games/planet/scene/things/beams.h"

static const float walking_speed = 6, pace_metres = 2.8F;

/* Where each rider's feet are: up in its vehicle's statures, and ahead in its radii. */
static const Vec2 seats[RIDE_COUNT] = {
    [RIDE_DRIVER] = {0.24F, 0.24F}, [RIDE_GUNNER] = {-0.7F, 0.4F}};

static Machine *machine_of(Machines *machines, const SeenBody *body)
{
    return &machines->all[view_id_row(body->id) % PLANET_ENTITIES];
}

static const UnitRules *unit_of(const Diorama *diorama, const SeenBody *body)
{
    return &diorama->rules->units[body->entity.unit];
}

static void follow_legs(Machine *machine, Diorama *diorama, const SeenBody *body)
{
    const float seconds = diorama->seconds, speed = glms_vec3_norm(machine->pace);
    const bool is_flying = body->row.doing & DOING_FLYING;
    const float ahead = glms_vec3_dot(machine->pace, machine->ahead);
    const float gait =
        machine->gait +
        copysignf(sqrtf(speed * walking_speed), ahead + 0.3F * speed) * seconds / pace_metres;
    const bool lands = !is_flying && machine->airborne > 0.9F;
    const bool stamps = !is_flying && body->row.doing & DOING_SPRINTING &&
                        floorf(2 * gait) != floorf(2 * machine->gait);
    if ((lands || stamps) && body->row.ride == RIDE_NONE)
        wreckage_spray(diorama, SPRAY_DUST, body->feet, glms_vec3_zero(), lands ? 2 : 0.7F);
    machine->gait = gait - floorf(gait);
    machine->squash = lands ? 0.16F : ease_towards(machine->squash, 0, 10, seconds);
    machine->airborne = ease_towards(machine->airborne, is_flying, 14, seconds);
}

static void follow(Machine *machine, Diorama *diorama, const SeenBody *body)
{
    const float seconds = diorama->seconds;
    const Vec3 up = glms_vec3_normalize(body->feet), ahead = way_levelled(body->facing, up);
    const Vec3 pace = vec3_along(body->speed, up, -glms_vec3_dot(body->speed, up));
    const bool is_firing = body->row.doing & DOING_FIRING;
    if (machine->id != body->id || diorama->age_s - machine->seen_s > seconds + 0.5)
        *machine =
            (Machine){.ahead = ahead, .pace = pace, .id = body->id, .health = body->entity.health};
    const float turned = glms_vec3_dot(glms_vec3_cross(machine->ahead, ahead), up);
    const float swerve = seconds > 0 ? turned / seconds * glms_vec3_dot(pace, ahead) : 0;
    machine->bank =
        ease_towards(machine->bank, glm_clamp(-0.008F * swerve, -0.25F, 0.25F), 6, seconds);
    machine->seen_s = diorama->age_s;
    machine->ahead = ahead;
    machine->feet = body->feet;
    machine->pace = glms_vec3_lerp(pace, machine->pace, expf(-10 * seconds));
    machine->pitch = ease_towards(
        machine->pitch, asinf(glm_clamp(glms_vec3_dot(body->facing, up), -1, 1)), 25, seconds);
    machine->aiming = ease_towards(machine->aiming, is_firing, is_firing ? 40 : 3, seconds);
    machine->jet = ease_towards(machine->jet, (body->row.doing & DOING_RISING) != 0, 20, seconds);
    machine->flash =
        body->entity.health < machine->health ? 1 : step_towards(machine->flash, 0, 5 * seconds);
    machine->health = body->entity.health;
    follow_legs(machine, diorama, body);
}

static Attitude standing(const Machine *machine, const Diorama *diorama, const SeenBody *body)
{
    return (Attitude){
        .at = body->feet,
        .scale = diorama_scale(diorama, body->entity.unit),
        .stance = stance_of(glms_vec3_normalize(body->feet), machine->ahead),
        .glow = glms_vec3_adds(diorama_flash(diorama, machine->flash), 0.05F),
        .team = body->team,
    };
}

static Vec3 seat_of(const UnitRules *vehicle, uint8_t ride)
{
    return vec3_of(0, seats[ride].y * unit_metres_high(vehicle),
                   seats[ride].x * unit_metres_round(vehicle));
}

static Attitude vehicle_pose(const Machine *machine, const Diorama *diorama, const SeenBody *body)
{
    const SeenBody *inside = diorama->inside;
    const float speed = glms_vec3_dot(machine->pace, machine->ahead);
    const float surge = glms_vec3_dot(body->speed, machine->ahead) - speed;
    const float jolt = 0.0007F * speed * diorama_wave(diorama, 3.1F, scatter(body->id, 1));
    const Vec3 up = glms_vec3_normalize(body->feet);
    const bool is_ridden =
        inside != NULL && inside->row.ride != RIDE_NONE && inside->row.vehicle == body->id;
    const float sway = is_ridden ? 0.3F : 1;
    const Vec3 tipped =
        vec3_along(vec3_along(up, glms_vec3_cross(machine->ahead, up), sway * machine->bank),
                   machine->ahead, sway * (jolt - glm_clamp(0.03F * surge, -0.1F, 0.1F)));
    Attitude pose = standing(machine, diorama, body);
    /* A rider's eye is over the vehicle's middle, so its seat is brought there, and a little lower.
     */
    if (is_ridden)
        pose.at =
            vec3_along(vec3_along(pose.at, up, inside->row.ride == RIDE_DRIVER ? -0.14F : -0.3F),
                       machine->ahead, -seat_of(unit_of(diorama, body), inside->row.ride).z);
    else
        pose.at = vec3_along(pose.at, up, 0.7F * fabsf(machine->bank));
    pose.stance = stance_of(glms_vec3_normalize(tipped), machine->ahead);
    return pose;
}

static void cast_shadow(Diorama *diorama, Vec3 feet, float radius)
{
    const float height = fmaxf(glms_vec3_norm(feet) - planet_metres, 0);
    diorama_shadow(diorama, feet, radius * (1 + 0.08F * height), 2 * radius / (1 + height),
                   0.5F / (1 + 0.25F * height));
}

static void show_vehicle(const Machine *machine, Diorama *diorama, const SeenBody *body)
{
    const UnitRules *unit = unit_of(diorama, body);
    const Attitude pose = vehicle_pose(machine, diorama, body);
    const float round = unit_metres_round(unit), speed = glms_vec3_norm(machine->pace);
    if (!diorama_sees(diorama, unit, body->feet))
        return;
    diorama_figure(diorama, diorama_model(diorama, body->entity.unit), pose, 1.2F);
    cast_shadow(diorama, pose.at, 1.6F * round);
    diorama_speck(diorama, body->feet, unit_metres_across(unit), team_light(body->team));
    wreckage_smoulder(diorama, &body->entity, body->feet, body->id);
    for (uint32_t side = 0; side < 2; side++)
        if (speed > 3 && machine->airborne < 0.5F && diorama_beats(diorama, 20, body->id + side))
            wreckage_spray(
                diorama, SPRAY_DUST,
                stance_point(&pose, vec3_of(side ? round : -round, 0.25F, -1.3F * round)),
                glms_vec3_zero(), fminf(speed / 7, 2.5F));
}

static void show_jet(const Machine *machine, Diorama *diorama, const Attitude *pose, float high)
{
    for (uint32_t side = 0; side < 2; side++) {
        const Vec3 nozzle = {{(side ? 0.076F : -0.076F) * high, 0.27F * high, -0.18F * high}};
        const float length =
            machine->jet * high * (0.5F + 0.08F * diorama_wave(diorama, 13, 0.5F * (float)side));
        const Vec3 tip = stance_point(pose, vec3_raised(nozzle, -length));
        diorama_ray(diorama,
                    (Sprite){stance_point(pose, nozzle), 0.09F * high, .cover = 0.7F,
                             .color = {{1, 0.5F, 0.1F}}, .strength = machine->jet, .edge = 1,
                             .core = 1},
                    tip, 0.02F);
        if (diorama_beats(diorama, 12, machine->id + side))
            wreckage_spray(diorama, SPRAY_EXHAUST, tip, glms_vec3_zero(), 1);
    }
}

static void show_walker(const Machine *machine, Diorama *diorama, Wreckage *wreckage,
                        const SeenBody *body)
{
    const UnitRules *unit = unit_of(diorama, body);
    Model *model = diorama_model(diorama, body->entity.unit);
    const Vec3 up = glms_vec3_normalize(body->feet);
    const float running = fminf(glms_vec3_norm(machine->pace) / walking_speed, 1.4F);
    const float step = sinf(TURN * machine->gait) * running * (1 - machine->airborne);
    const float left = 0.8F * step + 0.5F * machine->airborne;
    const float right = glm_lerp(0.45F - 0.25F * step, -machine->pitch, machine->aiming);
    Attitude pose = standing(machine, diorama, body);
    pose.at = vec3_along(pose.at, up, 0.08F * fabsf(step));
    pose.stance = stance_of(glms_vec3_normalize(vec3_along(
                                up, machine->pace, 0.02F * running * (1 + machine->airborne))),
                            machine->ahead);
    pose.heading = 0.12F * step * (1 - machine->aiming);
    pose.lean = -0.25F * machine->pitch - 0.1F * machine->flash;
    pose.swing = right - pose.lean;
    pose.stride = 0.55F * step + 0.3F * machine->airborne;
    pose.row = 0.25F * machine->airborne;
    pose.squash = machine->squash + 0.008F * diorama_wave(diorama, 0.5F, scatter(body->id, 2));
    if (body->row.doing & DOING_FIRING)
        beams_laser(diorama, wreckage, body,
                    model != NULL ? model_spark(model, &pose) : body->feet);
    if (!diorama_sees(diorama, unit, body->feet))
        return;
    pose.spread = (left - pose.swing) / 2;
    pose.swing += pose.spread;
    /* Robots pass through each other, and so through the camera. */
    pose.fade = glm_smoothstep(
        1.1F, 0.5F,
        diorama_distance(diorama, point_above(body->feet, 0.8F * unit_metres_high(unit))));
    diorama_figure(diorama, model, pose, 1.8F);
    cast_shadow(diorama, body->feet, 1.6F * unit_metres_round(unit));
    diorama_speck(diorama, body->feet, unit_metres_across(unit), team_light(body->team));
    if (machine->jet > 0.05F)
        show_jet(machine, diorama, &pose, unit_metres_high(unit));
}

static void show_rider(Machines *machines, Diorama *diorama, Wreckage *wreckage,
                       const SeenBody *body, const SeenBody *vehicle)
{
    const Machine *machine = machine_of(machines, body), *ridden = machine_of(machines, vehicle);
    const Attitude carrier = vehicle_pose(ridden, diorama, vehicle);
    const bool is_gunner = body->row.ride == RIDE_GUNNER;
    const Vec3 up = glms_quat_rotatev(carrier.stance, vec3_of(0, 1, 0));
    const float high = unit_metres_high(unit_of(diorama, body));
    Attitude pose = standing(machine, diorama, body);
    pose.at = stance_point(&carrier, seat_of(unit_of(diorama, vehicle), body->row.ride));
    pose.scale *= 0.85F;
    pose.stance = is_gunner ? stance_of(up, machine->ahead) : carrier.stance;
    pose.crouch = is_gunner ? 0 : 0.2F;
    pose.swing = -0.6F;
    pose.spread = -0.6F;
    const Attitude gun = {stance_point(&pose, vec3_of(-0.1F * high, 0.56F * high, 0.36F * high)),
                          0.48F * high, .lean = -machine->pitch, .stance = pose.stance,
                          .team = body->team};
    Model *cannon = diorama->pieces[PIECE_CANNON];
    if (body->row.doing & DOING_FIRING)
        beams_laser(diorama, wreckage, body, cannon != NULL ? model_spark(cannon, &gun) : gun.at);
    if (!diorama_sees(diorama, unit_of(diorama, vehicle), vehicle->feet))
        return;
    /* The gunner's gun would be right over a driver's eye. */
    if (diorama_distance(diorama, gun.at) > 1.2F && is_gunner)
        diorama_figure(diorama, cannon, gun, 1.8F);
    diorama_figure(diorama, diorama_model(diorama, body->entity.unit), pose, 1.8F);
}

void machines_stage(Machines *machines, Diorama *diorama, Wreckage *wreckage)
{
    const Sighting *sighting = diorama->sighting;
    const SeenBody *const end = sighting->bodies + sighting->body_count;
    for (const SeenBody *body = sighting->bodies; body < end; body++)
        follow(machine_of(machines, body), diorama, body);
    for (const SeenBody *body = sighting->bodies; body < end; body++) {
        const SeenBody *vehicle =
            body->row.ride == RIDE_NONE ? NULL : sighting_body(sighting, body->row.vehicle);
        const UnitRules *unit = unit_of(diorama, body);
        if (unit->purpose == PURPOSE_VEHICLE)
            show_vehicle(machine_of(machines, body), diorama, body);
        else if (body == diorama->inside)
            cast_shadow(diorama, body->feet, 1.3F * unit_metres_round(unit));
        else if (vehicle != NULL)
            show_rider(machines, diorama, wreckage, body, vehicle);
        else
            show_walker(machine_of(machines, body), diorama, wreckage, body);
    }
}

Vec3 machines_feet(const Machines *machines, const EventRow *event)
{
    const Vec3 foot = place_foot(event->place);
    const Machine *machine = &machines->all[view_id_row(event->target) % PLANET_ENTITIES];
    const bool is_known = machine->id != VIEW_ID_NONE && machine->id == event->target;
    return is_known ? point_above(foot, glms_vec3_norm(machine->feet) - planet_metres) : foot;
}
