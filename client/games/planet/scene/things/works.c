/* Follows each building's row, and shows what it does. */
#include "client/games/planet/scene/things/works.h"

#include "client/games/planet/scene/things/beams.h"

static const float rising_s = 1.1F, waiting_s = 0.6F, falling_s = 1.3F;
static const Vec3 gold = {{1, 0.82F, 0.35F}};

/* The radians that its `body` parts turn by in a second, with no upgrades. */
static const float turn_rates[PURPOSE_COUNT] = {
    [PURPOSE_POWER] = 0.9F, [PURPOSE_GATHER] = 4, [PURPOSE_SHOOT] = 0.5F, [PURPOSE_HEAL] = 1};

static Vec3 resource_color(const Diorama *diorama, const Deposit *deposit)
{
    return color_of(diorama->sighting->rules->economy.resources[deposit->row.resource].color);
}

static void show_lode(Diorama *diorama, const Deposit *deposit, Attitude pose)
{
    pose.paint = diorama->sighting->rules->economy.resources[deposit->row.resource].color;
    pose.glow = glms_vec3_scale(resource_color(diorama, deposit), 0.22F * (1 - pose.dim));
    diorama_figure(diorama, diorama->pieces[PIECE_DEPOSIT + deposit->row.resource], pose, 1);
}

static void show_deposit(Diorama *diorama, const Deposit *deposit, bool is_gathered)
{
    const Vec3 foot = vec3_of_xyz(deposit->foot), color = resource_color(diorama, deposit);
    const float radius = (float)deposit_radius(&deposit->row) / METRE, high = 4 * radius;
    if (!vantage_sees(diorama->vantage, point_above(foot, high / 2), high / 2 + radius))
        return;
    show_lode(diorama, deposit,
              (Attitude){foot, radius * (is_gathered ? 0.85F : 1),
                         .squash = is_gathered ? 0.55F : 0, .stance = stance_at(foot)});
    if (is_gathered)
        return;
    diorama_speck(diorama, foot, 2 * radius, color);
    /* A shaft of light tells of it from beyond the horizon. */
    const float far = glm_smoothstep(3 * radius, 3 * radius + 12, diorama_distance(diorama, foot));
    diorama_ray(diorama,
                (Sprite){point_above(foot, 0.3F), 0.3F * radius, .cover = 0.5F, .color = color,
                         .strength = 0.5F * far},
                point_above(foot, high), 0);
    if (diorama_beats(diorama, 4, (uint32_t)deposit->row.place))
        wreckage_spray(diorama, SPRAY_GLITTER, point_above(foot, 0.4F), color, radius);
}

static void found(Work *work, const Works *works, const Diorama *diorama, const Building *building)
{
    const Globe *globe = diorama->sighting->globe;
    const Vec3 foot = vec3_of_xyz(building->foot);
    const bool gathers = building_rules(globe, building)->purpose == PURPOSE_GATHER;
    *work = (Work){
        .stance = stance_at(foot),
        .foot = foot,
        .id = building->id,
        .place = building->place,
        .risen = !works->has_begun,
        .power = !works->has_begun && building->is_powered,
        .turn = TURN * scatter((uint32_t)building->place, 0),
        .deposit = gathers ? globe_deposit_at(globe, building->foot) : -1,
        .unit = building->unit,
        .team = building->team,
        .grade = building->grade,
    };
}

static void spray_round(Diorama *diorama, const Work *work, Spray spray, int32_t count)
{
    const float round = unit_metres_round(&diorama->rules->units[work->unit]);
    const Attitude pose = {work->foot, .stance = work->stance};
    for (int32_t i = 0; i < count; i++) {
        const Vec3 way = vec3_heading(TURN * scatter(diorama->motes.thrown, (uint32_t)i));
        wreckage_spray(diorama, spray,
                       stance_point(&pose, vec3_raised(glms_vec3_scale(way, round), 0.3F)), gold,
                       1.5F * round);
    }
}

static void follow(Work *work, Diorama *diorama, const Building *building, const EntityRow *row)
{
    const float seconds = diorama->seconds;
    const UnitRules *unit = &diorama->rules->units[work->unit];
    const float vigour = 1 + 0.3F * (float)grade_level(building->grade, STAT_PERFORMANCE);
    if (work->risen < 0.8F && unit->purpose != PURPOSE_HIGHWAY &&
        diorama_beats(diorama, 26, work->id))
        spray_round(diorama, work, SPRAY_DUST, 1);
    work->shine = step_towards(work->shine, 0, 1.5F * seconds);
    if (building->grade != work->grade) {
        work->shine = 1;
        spray_round(diorama, work, SPRAY_GLITTER, 24);
    }
    work->risen = step_towards(work->risen, 1, seconds / rising_s);
    work->power = step_towards(work->power, building->is_powered, 1.5F * seconds);
    work->flash = row->health < work->health ? 1 : step_towards(work->flash, 0, 5 * seconds);
    work->turn =
        remainderf(work->turn + turn_rates[unit->purpose] * vigour * work->power * seconds, TURN);
    work->health = row->health;
    work->grade = building->grade;
}

static Attitude pose_of(const Work *work, const Diorama *diorama)
{
    const UnitRules *unit = &diorama->rules->units[work->unit];
    const float left = 1 - work->risen;
    Attitude pose = {
        work->foot,
        diorama_scale(diorama, work->unit),
        .heading = work->turn,
        .swing = 0.7F * (1 - work->power) - work->pitch,
        .stance = work->stance,
        .phase = scatter((uint32_t)work->place, 1),
        .glow = vec3_along(diorama_flash(diorama, work->flash), gold, 0.5F * work->shine),
        .dim = 1 - work->power,
        .grain = 1 + 0.3F * unit_metres_high(unit),
        .team = work->team,
    };
    pose.glow = glms_vec3_adds(pose.glow, 0.06F * work->power);
    if (unit->purpose == PURPOSE_HIGHWAY) {
        pose.scale *= ease_pop(3 * work->risen);
    } else {
        pose.at = point_above(pose.at, -left * left * left * unit_metres_high(unit));
        pose.squash = 0.25F * left * sinf(1.5F * TURN * work->risen);
    }
    return pose;
}

/* Each stat has a third of the rim, and its levels stand side by side there. */
static void show_grade(const Work *work, Diorama *diorama, const Attitude *pose)
{
    const UnitRules *unit = &diorama->rules->units[work->unit];
    const float round = unit_metres_round(unit);
    const float size = unit->purpose == PURPOSE_HIGHWAY ? 0.2F : 0.45F + 0.3F * round;
    if (diorama_distance(diorama, work->foot) > 18 + 6 * size)
        return;
    for (Stat stat = STAT_RANGE; stat < STAT_LIFE; stat++) {
        for (int32_t level = 0; level < grade_level(work->grade, stat); level++) {
            const float heading = TURN * ((float)stat / STAT_LIFE + 0.4F * (float)level);
            diorama_figure(diorama, diorama->pieces[PIECE_GRADE + stat],
                           (Attitude){stance_point(pose, glms_vec3_scale(vec3_heading(heading),
                                                                         1.04F * round)),
                                      size, heading, .stance = work->stance, .glow = pose->glow,
                                      .dim = pose->dim, .team = work->team},
                           0.8F);
        }
    }
}

static Vec3 chest_of(const Diorama *diorama, const SeenBody *body)
{
    return point_above(body->feet,
                       0.55F * unit_metres_high(&diorama->rules->units[body->entity.unit]));
}

/* False if that is not in this instant. */
static bool find_victim(const Diorama *diorama, ViewId id, Vec3 *victim)
{
    const SeenBody *body = id == VIEW_ID_NONE ? NULL : sighting_body(diorama->sighting, id);
    const Globe *globe = diorama->sighting->globe;
    const Building *building = &globe->buildings[view_id_row(id) % PLANET_ENTITIES];
    if (body != NULL)
        *victim = chest_of(diorama, body);
    else if (id != VIEW_ID_NONE && building->id == id)
        *victim = point_above(vec3_of_xyz(building->foot),
                              unit_metres_high(building_rules(globe, building)) / 2);
    else
        return false;
    return true;
}

static void shoot(Work *work, Diorama *diorama, const Model *model, const EntityRow *row)
{
    Vec3 victim;
    Attitude pose = pose_of(work, diorama);
    if (!find_victim(diorama, row->order_target, &victim)) {
        work->pitch = ease_towards(work->pitch, 0, 3, diorama->seconds);
        return;
    }
    const Vec3 pivot = stance_point(&pose, glms_vec3_scale(model->measures.shoulder, pose.scale));
    const Vec3 way =
        glms_quat_rotatev(glms_quat_conjugate(work->stance), glms_vec3_sub(victim, pivot));
    work->turn = heading_eased(work->turn, heading_of_way(way), 25, diorama->seconds);
    work->pitch =
        ease_towards(work->pitch, atan2f(way.y, hypotf(way.x, way.z)), 25, diorama->seconds);
    pose = pose_of(work, diorama);
    beams_drain(diorama, work->team, model_spark(model, &pose), victim);
}

static void heal(const Work *work, Diorama *diorama, Vec3 spark)
{
    const Sighting *sighting = diorama->sighting;
    const float range =
        (float)building_stat(diorama->rules, work->unit, work->grade, STAT_RANGE) / 10;
    for (const SeenBody *body = sighting->bodies; body < sighting->bodies + sighting->body_count;
         body++)
        if (body->team == work->team && body->entity.health < body->entity.health_max &&
            glms_vec3_distance(body->feet, work->foot) <= range)
            beams_care(diorama, spark, chest_of(diorama, body));
}

/* The light at a building's heart, or a gatherer's load. */
static void show_heart(const Work *work, Diorama *diorama, const Model *model, const Attitude *pose)
{
    const UnitRules *unit = &diorama->rules->units[work->unit];
    const Vec3 spark = model_spark(model, pose);
    const float round = unit_metres_round(unit);
    if (work->deposit >= 0) {
        const Deposit *deposit = &diorama->sighting->globe->deposits[work->deposit];
        show_lode(diorama, deposit,
                  (Attitude){spark, 0.74F * round, work->turn, .squash = -0.4F,
                             .stance = work->stance, .dim = pose->dim});
        if (work->power > 0.5F && diorama_beats(diorama, 7, work->id))
            wreckage_spray(diorama, SPRAY_GLITTER, point_above(work->foot, 0.3F),
                           resource_color(diorama, deposit), round);
    } else if (unit->purpose == PURPOSE_POWER) {
        diorama_glow(diorama, spark, round, model->measures.spark_color,
                     work->power * (0.45F + 0.12F * diorama_wave(diorama, 0.7F, pose->phase)));
    }
}

static void show(Work *work, Diorama *diorama, Paving *paving, const EntityRow *row, bool is_chosen)
{
    const UnitRules *unit = &diorama->rules->units[work->unit];
    Model *model = diorama_model(diorama, work->unit);
    if (model == NULL)
        return;
    if (unit->purpose == PURPOSE_SHOOT)
        shoot(work, diorama, model, row);
    Attitude pose = pose_of(work, diorama);
    if (is_chosen)
        pose.glow = glms_vec3_adds(pose.glow, 0.2F + 0.06F * diorama_wave(diorama, 1.2F, 0));
    if (unit->purpose == PURPOSE_HEAL && row->state & STATE_POWERED)
        heal(work, diorama, model_spark(model, &pose));
    if (unit->purpose == PURPOSE_HIGHWAY)
        paving_add(paving, diorama, work->unit, &pose);
    if (!diorama_sees(diorama, unit, work->foot))
        return;
    show_grade(work, diorama, &pose);
    if (unit->purpose != PURPOSE_HIGHWAY) {
        diorama_figure(diorama, model, pose, 0.8F);
        diorama_shadow(diorama, work->foot, 1.45F * unit_metres_round(unit), unit_metres_high(unit),
                       0.42F * work->risen);
        show_heart(work, diorama, model, &pose);
        wreckage_smoulder(diorama, row, work->foot, work->id);
    }
    diorama_speck(diorama, work->foot, unit_metres_across(unit), team_light(work->team));
}

static void show_ruin(Ruin *ruin, Diorama *diorama)
{
    const Work *work = &ruin->work;
    const UnitRules *unit = &diorama->rules->units[work->unit];
    const float fallen = ruin->is_falling ? 1 - ruin->left_s / falling_s : 0;
    Attitude pose = pose_of(work, diorama);
    pose.at =
        point_above(pose.at, -fallen * fallen * (unit_metres_high(unit) + unit_metres_round(unit)));
    pose.tilt = glms_vec3_scale(vec3_heading(work->turn), 0.6F * fallen * fallen);
    pose.glow = glms_vec3_scale(pose.glow, 1 - fallen);
    pose.dim = fmaxf(pose.dim, fminf(3 * fallen, 1));
    if (diorama_sees(diorama, unit, work->foot) && unit->purpose != PURPOSE_HIGHWAY) {
        diorama_figure(diorama, diorama_model(diorama, work->unit), pose, 0.8F);
        if (ruin->is_falling && diorama_beats(diorama, 24, work->id))
            spray_round(diorama, work, SPRAY_DUST, 1);
    }
    ruin->left_s -= diorama->seconds;
}

void works_fell(Works *works, Place place)
{
    for (Ruin *ruin = works->ruins; ruin < works->ruins + RUINS_MAX; ruin++) {
        if (ruin->left_s > 0 && !ruin->is_falling && ruin->work.place == place) {
            ruin->is_falling = true;
            ruin->left_s = falling_s;
        }
    }
}

void works_stage(Works *works, Diorama *diorama, Paving *paving, int32_t chosen)
{
    const Globe *globe = diorama->sighting->globe;
    bool is_gathered[DEPOSITS_MAX] = {false};
    works->extent = globe->extent > works->extent ? globe->extent : works->extent;
    for (int32_t i = 0; i < works->extent; i++) {
        const Building *building = &globe->buildings[i];
        const EntityRow *row = view_row(diorama->sighting->view, VIEW_ENTITIES, (uint32_t)i);
        Work *work = &works->all[i];
        if (work->id != 0 && work->id != building->id) {
            works->ruins[works->ruin_count++ % RUINS_MAX] = (Ruin){*work, waiting_s, false};
            work->id = 0;
        }
        if (building->id == 0 || row == NULL)
            continue;
        if (work->id == 0)
            found(work, works, diorama, building);
        follow(work, diorama, building, row);
        show(work, diorama, paving, row, i == chosen);
        if (work->deposit >= 0)
            is_gathered[work->deposit] = true;
    }
    works->has_begun |= works->extent > 0;
    for (Ruin *ruin = works->ruins; ruin < works->ruins + RUINS_MAX; ruin++)
        if (ruin->left_s > 0)
            show_ruin(ruin, diorama);
    for (int32_t i = 0; i < globe->deposit_count; i++)
        show_deposit(diorama, &globe->deposits[i], is_gathered[i]);
}
