/* The table of sprays, and the flight of shards. */
#include "client/games/planet/scene/things/wreckage.h"

static const float gravity = 13, shard_s = 3, scorch_s = 5;

static const Burst sprays[SPRAY_COUNT] = {
    [SPRAY_SPARKS] = {SPRITE_GLOW,
                      {.radius = 0.04F,
                       .cover = 0.5F,
                       .color = {{1, 0.85F, 0.5F}},
                       .strength = 1,
                       .edge = 1,
                       .core = 1},
                      .own_color = 0.5F,
                      .count = 3,
                      .life = 0.4F,
                      .growth = 0.4F,
                      .speed = 4.5F,
                      .climb = 4.5F,
                      .gravity = 11,
                      .streak = 0.04F},
    [SPRAY_DUST] = {SPRITE_CLOUD,
                    {.radius = 0.25F,
                     .cover = 1,
                     .color = {{0.76F, 0.68F, 0.58F}},
                     .strength = 0.55F,
                     .edge = 0.6F,
                     .core = 0.4F},
                    .own_color = 1,
                    .count = 1,
                    .life = 0.7F,
                    .growth = 2.2F,
                    .spread = 0.2F,
                    .speed = 0.8F,
                    .climb = 1},
    [SPRAY_SMOKE] = {SPRITE_CLOUD,
                     {.radius = 0.36F,
                      .cover = 1,
                      .color = {{0.3F, 0.27F, 0.27F}},
                      .strength = 0.85F,
                      .edge = 1,
                      .core = 0.9F},
                     .own_color = 1,
                     .count = 1,
                     .life = 1.7F,
                     .growth = 2.3F,
                     .spread = 0.2F,
                     .speed = 0.4F,
                     .climb = 2.5F,
                     .gravity = -6},
    [SPRAY_FLAME] = {SPRITE_GLOW,
                     {.radius = 0.34F,
                      .cover = 0.7F,
                      .color = {{1, 0.42F, 0.08F}},
                      .strength = 1,
                      .edge = 1,
                      .core = 0.7F,
                      .taper = 0.7F},
                     .own_color = 1,
                     .count = 1,
                     .life = 0.5F,
                     .growth = 0.3F,
                     .spread = 0.15F,
                     .climb = 1.5F,
                     .gravity = -5,
                     .streak = -0.25F},
    [SPRAY_EXHAUST] =
        {SPRITE_CLOUD,
         {.radius = 0.1F, .cover = 1, .color = {{0.9F, 0.86F, 0.8F}}, .strength = 0.45F, .edge = 1},
         .own_color = 1,
         .count = 1,
         .life = 0.6F,
         .growth = 2.8F,
         .spread = 0.12F,
         .speed = 0.5F,
         .climb = -2},
    [SPRAY_GLITTER] = {SPRITE_GLOW,
                       {.radius = 0.08F, .cover = 0.6F, .strength = 1, .edge = 1, .core = 0.6F},
                       .count = 1,
                       .life = 1,
                       .growth = 0.5F,
                       .spread = 0.6F,
                       .climb = 2,
                       .gravity = -3,
                       .streak = 0.06F},
    [SPRAY_FIREBALL] = {SPRITE_CLOUD,
                        {.radius = 0.42F,
                         .cover = 0.8F,
                         .color = {{1.2F, 0.62F, 0.16F}},
                         .strength = 1,
                         .edge = 2,
                         .core = 1.1F},
                        .own_color = 1,
                        .count = 9,
                        .life = 0.6F,
                        .growth = 1.9F,
                        .spread = 0.35F,
                        .speed = 2.5F,
                        .climb = 3.5F},
    [SPRAY_FLASH] =
        {SPRITE_GLOW,
         {.radius = 0.9F, .cover = 0.2F, .color = {{1, 0.6F, 0.2F}}, .strength = 1, .core = 1.5F},
         .own_color = 1,
         .count = 1,
         .life = 0.3F,
         .growth = 1.3F},
    [SPRAY_SHOCK] = {SPRITE_BUBBLE,
                     {.radius = 0.4F, .cover = 0.3F, .strength = 0.7F, .edge = 0.04F, .core = 0.3F},
                     .count = 1,
                     .life = 0.3F,
                     .growth = 4},
};

void wreckage_spray(Diorama *diorama, Spray spray, Vec3 at, Vec3 color, float size)
{
    const Burst *burst = &sprays[spray];
    /* What filled the picture, or flew into the eye, would hide the fight, and take long to draw.
     */
    const float radius = burst->look.radius * fmaxf(burst->growth, 1) * sqrtf(size);
    const float clearance = 3 * radius + 2;
    if (diorama_distance(diorama, at) > clearance && vantage_sees(diorama->vantage, at, 3 + size))
        motes_throw(&diorama->motes, burst, at, color, size);
}

void wreckage_smoulder(Diorama *diorama, const EntityRow *row, Vec3 foot, uint32_t key)
{
    const UnitRules *unit = &diorama->rules->units[row->unit];
    if (2 * row->health >= row->health_max)
        return;
    const float round = unit_metres_round(unit);
    const Vec3 up = glms_vec3_normalize(foot);
    const Vec3 side = glms_vec3_rotate(way_levelled(glms_vec3_sub(diorama->eye, foot), up),
                                       diorama_wave(diorama, 1.3F, scatter(key, 1)), up);
    const Vec3 at =
        vec3_along(vec3_along(foot, up, 0.6F * unit_metres_high(unit)), side, 0.7F * round);
    if (diorama_beats(diorama, 7, key))
        wreckage_spray(diorama, SPRAY_SMOKE, at, glms_vec3_zero(), round * round);
    if (4 * row->health < row->health_max && diorama_beats(diorama, 12, key + 1))
        wreckage_spray(diorama, SPRAY_FLAME, at, glms_vec3_zero(), round * round);
}

void wreckage_scorch(Wreckage *wreckage, Vec3 at, Vec3 normal, float radius)
{
    const Scorch scorch = {vec3_along(at, normal, 0.04F), normal, radius, 0};
    /* A beam that is held still keeps one scorch hot. */
    for (Scorch *old = wreckage->scorches; old < wreckage->scorches + SCORCHES_MAX; old++) {
        if (old->radius == radius && glms_vec3_distance(old->at, scorch.at) < radius / 2) {
            old->age_s = 0;
            return;
        }
    }
    wreckage->scorches[wreckage->scorch_count++ % SCORCHES_MAX] = scorch;
}

static void throw_shard(Wreckage *wreckage, Shard shard, float speed)
{
    const uint32_t key = wreckage->shard_count++;
    const Vec3 up = glms_vec3_normalize(shard.at);
    const Vec3 way = glms_vec3_rotate(way_levelled(vec3_of(0, 1, 0), up), 2.4F * (float)key, up);
    shard.velocity = vec3_along(glms_vec3_scale(way, speed * (0.3F + 0.6F * scatter(key, 1))), up,
                                speed * (0.7F + 0.8F * scatter(key, 2)));
    shard.axis = glms_vec3_normalize(vec3_along(glms_vec3_cross(up, way), up, scatter(key, 3)));
    shard.left_s = shard_s * (0.8F + 0.4F * scatter(key, 4));
    wreckage->shards[key % SHARDS_MAX] = shard;
}

void wreckage_burst(Wreckage *wreckage, Diorama *diorama, const UnitRules *unit, Team team,
                    Vec3 foot)
{
    const float high = unit_metres_high(unit), round = unit_metres_round(unit);
    const float bulk = fminf(cbrtf(round * round * high), 4);
    const Vec3 middle = point_above(foot, 0.45F * high), light = team_light(team);
    const int32_t count = 3 + (int32_t)(6 * bulk);
    for (int32_t i = 0; i < count; i++) {
        const float share = (float)i / (float)count;
        const Vec3 at = point_above(foot, high * (0.9F - 0.7F * share));
        Shard shard = {at, .size = sqrtf(bulk) * (0.35F + 0.25F * share),
                       .piece = i % 3 == 1 ? PIECE_COG : PIECE_SCRAP, .team = team};
        if (i == 0 && unit->purpose == PURPOSE_ROBOT) {
            shard.piece = PIECE_HEAD;
            shard.size = high / 3;
        }
        throw_shard(wreckage, shard, 3 + 1.4F * bulk);
        wreckage_spray(diorama, SPRAY_SPARKS, at, light, 1 + bulk);
        if (i % 3 == 0)
            wreckage_spray(diorama, SPRAY_SMOKE, at, light, 2 * bulk);
    }
    wreckage_spray(diorama, SPRAY_FIREBALL, middle, light, 1.8F * bulk);
    wreckage_spray(diorama, SPRAY_FLASH, middle, light, 1.3F * bulk);
    wreckage_spray(diorama, SPRAY_SHOCK, middle, light, 1.3F * bulk);
    const Vec3 up = glms_vec3_normalize(foot);
    wreckage_scorch(wreckage, glms_vec3_scale(up, planet_metres), up, 1.5F * round);
}

static void stage_shard(Shard *shard, Diorama *diorama)
{
    const float seconds = diorama->seconds, rest = planet_metres + 0.2F * shard->size;
    const Vec3 up = glms_vec3_normalize(shard->at);
    shard->left_s -= seconds;
    shard->velocity = vec3_along(shard->velocity, up, -gravity * seconds);
    const float rising = glms_vec3_dot(shard->velocity, up);
    if (glms_vec3_norm(shard->at) < rest && rising < 0)
        shard->velocity = glms_vec3_scale(vec3_along(shard->velocity, up, -1.8F * rising), 0.5F);
    shard->at = vec3_along(shard->at, shard->velocity, seconds);
    shard->angle += 1.5F * glms_vec3_norm(shard->velocity) * seconds;
    if (diorama_distance(diorama, shard->at) > 2 * shard->size &&
        vantage_sees(diorama->vantage, shard->at, shard->size))
        diorama_figure(diorama, diorama->pieces[shard->piece],
                       (Attitude){shard->at, shard->size * glm_clamp_zo(3 * shard->left_s),
                                  .stance = glms_quatv(shard->angle, shard->axis),
                                  .team = shard->team},
                       1);
}

static void stage_scorch(Scorch *scorch, Diorama *diorama)
{
    const float heat = glm_clamp_zo(1 - scorch->age_s / 0.8F);
    diorama_sprite(diorama, SPRITE_GLOW,
                   (Sprite){scorch->at, scorch->radius, .cover = 1,
                            .color = {{0.05F + 0.95F * heat, 0.04F + 0.4F * heat * heat, 0.04F}},
                            .strength = 0.7F * glm_clamp_zo((scorch_s - scorch->age_s) / 2),
                            .edge = 1, .normal = scorch->normal});
    scorch->age_s += diorama->seconds;
    if (scorch->age_s > scorch_s)
        scorch->radius = 0;
}

void wreckage_stage(Wreckage *wreckage, Diorama *diorama)
{
    for (Scorch *scorch = wreckage->scorches; scorch < wreckage->scorches + SCORCHES_MAX; scorch++)
        if (scorch->radius > 0)
            stage_scorch(scorch, diorama);
    for (Shard *shard = wreckage->shards; shard < wreckage->shards + SHARDS_MAX; shard++)
        if (shard->left_s > 0)
            stage_shard(shard, diorama);
}
