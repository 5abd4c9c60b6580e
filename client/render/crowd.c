/* Chooses between a mesh and a card for each figure, and draws the cards from back to front. */
#include "client/render/crowd.h"

#include <epoxy/gl.h>
#include <string.h>

enum {
    PLACINGS_MAX = 1 << 18,
    DEPTH_OCTAVES = 13,
    DEPTH_STEPS = 512,
    DEPTHS = DEPTH_OCTAVES * DEPTH_STEPS
};

/* Pixels to a tile from which a figure is a mesh, unless more than `meshes` would be. */
static const struct {
    float scale;
    uint32_t meshes;
} grades[][QUALITY_COUNT] = {
    [CARDS_SMALL] = {{48, 70}, {26, 1200}, {16, 4000}},
    [CARDS_LARGE] = {{90, 24}, {40, 800}, {20, 3000}},
};

/* For crowd.glsl. */
typedef struct CardVertex {
    Vec3 position; /* In the picture, from -1 to 1. */
    float dim;
    Vec2 texel;
    float opacity, flatness; /* How far its picture gives way to the plain paint. */
    Vec3 paint;
    float unused;
} CardVertex;

typedef struct Placing {
    CardVertex low;
    Vec2 high, high_texel;
    uint32_t depth; /* The furthest is 0. */
} Placing;

struct Crowd {
    Renderer *renderer;
    Cards *cards;
    CardSize size;
    Rows rows;
    Camera camera;
    float heading; /* From what it looks at to the eye. */
    float mesh_scale;
    uint32_t mesh_count;
    List placings, vertices;
    Batch batch;
    uint32_t starts[DEPTHS + 1];
};

Crowd *crowd_create(Renderer *renderer, CardSize size)
{
    Crowd *crowd = memory_zeroed(1, sizeof *crowd);
    crowd->renderer = renderer;
    crowd->cards = cards_create(renderer, size);
    crowd->size = size;
    crowd->rows = rows_create();
    crowd->placings = LIST_OF(Placing, PLACINGS_MAX);
    crowd->vertices = LIST_OF(CardVertex, 4 * PLACINGS_MAX);
    crowd->batch = batch_create(&(BatchDesc){.vertex_size = sizeof(CardVertex)});
    return crowd;
}

void crowd_destroy(Crowd *crowd)
{
    cards_destroy(crowd->cards);
    rows_destroy(&crowd->rows);
    list_free(&crowd->placings);
    list_free(&crowd->vertices);
    batch_destroy(&crowd->batch);
    free(crowd);
}

void crowd_begin(Crowd *crowd, const Camera *camera)
{
    const Quality quality = renderer_quality(crowd->renderer);
    const uint32_t most = grades[crowd->size][quality].meshes;
    /* Between the two limits it stays as it is, or figures would flicker from one to the other. */
    if (crowd->mesh_count > most || crowd->mesh_count < most / 2)
        crowd->mesh_scale *= crowd->mesh_count > most ? 1.08F : 0.98F;
    crowd->mesh_scale = fmaxf(crowd->mesh_scale, grades[crowd->size][quality].scale);
    crowd->mesh_count = 0;
    crowd->camera = *camera;
    crowd->heading = atan2f(-camera->right.z, camera->right.x);
    crowd->placings.count = 0;
    cards_begin(crowd->cards);
}

/* A float's bits rise with its logarithm. */
static uint32_t depth_rank(float depth)
{
    const float within = glm_clamp(depth, 1, (1 << DEPTH_OCTAVES) - 1);
    uint32_t bits = 0;
    memcpy(&bits, &within, sizeof bits);
    return DEPTHS - 1 - (bits - 0x3f800000U) / ((1U << 23) / DEPTH_STEPS);
}

/* `foot` is to the right of the eye, above it and before it. */
static void place_card(Crowd *crowd, Card card, const Attitude *pose, Bearing bearing, Vec3 foot,
                       float height)
{
    const Camera *camera = &crowd->camera;
    const float scale = camera->focal_pixels / foot.z, pixels = height * pose->scale * scale;
    const float size = pose->scale * glm_max(1, bearing.least_pixels / pixels);
    const Vec2 unit = {2 * scale / camera->size.x, 2 * scale / camera->size.y};
    if (bearing.sunk > 0) {
        const float hidden = glm_clamp_zo((bearing.sunk * camera->up.y - 0.12F - card.low.y) /
                                          (card.high.y - card.low.y));
        card.low.y = glm_lerp(card.low.y, card.high.y, hidden);
        card.low_texel.y = glm_lerp(card.low_texel.y, card.high_texel.y, hidden);
    }
    /* Nearer than it is, so that uneven ground does not cut it. Large cards are for flat ground. */
    const float clear = crowd->size == CARDS_SMALL ? 0.01F * foot.z + size * (0.55F + bearing.sunk)
                                                   : -0.5F * size * camera->forward.y;
    const float depth = glm_max(foot.z - clear, foot.z / 2);
    const vec4s clip = glms_mat4_mulv(
        camera->to_clip, glms_vec4(vec3_along(camera->eye, camera->forward, depth), 1));
    const float flatness = bearing.least_pixels > 0
                               ? 0.8F * glm_smoothstep(2.6F, 0.8F, pixels / bearing.least_pixels)
                               : 0;
    Placing *placing = list_extend(&crowd->placings, 1);
    if (!placing)
        return;
    *placing = (Placing){
        .low = {.position = vec3_of((foot.x + card.low.x * size) * unit.x,
                                    (foot.y + card.low.y * size) * unit.y, clip.z / clip.w),
                .dim = pose->dim,
                .texel = card.low_texel,
                .opacity = 1 - pose->fade,
                .flatness = bearing.washed > 0 ? bearing.washed : flatness,
                .paint = bearing.washed > 0
                             ? bearing.wash
                             : glms_vec3_lerp(color_of(team_color(pose->team)), glms_vec3_one(),
                                              0.75F * bearing.bright)},
        .high = {(foot.x + card.high.x * size) * unit.x, (foot.y + card.high.y * size) * unit.y},
        .high_texel = card.high_texel,
        .depth = depth_rank(foot.z)};
}

static const Card *card_of(Crowd *crowd, Model *model, const Attitude *pose)
{
    const Vec3 back = glms_vec3_sub(crowd->camera.eye, pose->at);
    const float heading = crowd->size == CARDS_LARGE ? atan2f(back.x, back.z) : crowd->heading;
    return cards_find(crowd->cards, model, pose, heading, back.y / (glms_vec3_norm(back) + 1e-6F));
}

void crowd_add_row(Crowd *crowd, Model *model, const Attitude *pose, const Row *row)
{
    const Card *card = card_of(crowd, model, pose);
    if (card)
        rows_add(&crowd->rows, &crowd->camera, *card, pose, row);
}

bool crowd_add(Crowd *crowd, Model *model, const Attitude *pose, Bearing bearing)
{
    const Camera *camera = &crowd->camera;
    const Vec3 foot = camera_seen(camera, pose->at);
    const float height = model->measures.height;
    const float margin = 1.2F * (height + model->measures.radius) * pose->scale;
    const float reach = foot.z / camera->focal_pixels / 2;
    if (foot.z < -margin || fabsf(foot.x) > camera->size.x * reach + margin ||
        fabsf(foot.y) > camera->size.y * reach + margin)
        return false;
    /* From among them, many of the nearest are just outside the picture. */
    if (crowd->size == CARDS_LARGE && renderer_quality(crowd->renderer) == QUALITY_LOW &&
        glms_vec3_norm2(pose->tilt) == 0 &&
        !camera_sees(camera, vec3_raised(pose->at, height * pose->scale / 2),
                     glm_max(height / 2, model->measures.ahead) * pose->scale))
        return false;
    /* Nobody looks closely at a prop. */
    const float notice =
        (pose->team == TEAM_NONE ? 0.7F : 1) * (crowd->size == CARDS_LARGE ? pose->scale : 1);
    if (bearing.is_card && foot.z < margin)
        return false;
    if (!bearing.is_card && camera->focal_pixels * notice > crowd->mesh_scale * foot.z) {
        stage_figure(crowd->renderer, model, pose);
        crowd->mesh_count++;
        return foot.z > 0;
    }
    const Card *card = card_of(crowd, model, pose);
    if (card)
        place_card(crowd, *card, pose, bearing, foot, height);
    return true;
}

static void sort_into_vertices(Crowd *crowd)
{
    const Placing *placings = crowd->placings.items;
    memset(crowd->starts, 0, sizeof crowd->starts);
    for (uint32_t i = 0; i < crowd->placings.count; i++)
        crowd->starts[placings[i].depth + 1]++;
    for (uint32_t depth = 0; depth < DEPTHS; depth++)
        crowd->starts[depth + 1] += crowd->starts[depth];
    crowd->vertices.count = 0;
    CardVertex(*quads)[4] = list_extend(&crowd->vertices, 4 * crowd->placings.count);
    for (const Placing *placing = placings; placing < placings + crowd->placings.count; placing++) {
        CardVertex *quad = quads[crowd->starts[placing->depth]++];
        quad[0] = quad[1] = quad[2] = quad[3] = placing->low;
        quad[1].position.x = quad[2].position.x = placing->high.x;
        quad[2].position.y = quad[3].position.y = placing->high.y;
        quad[1].texel.x = quad[2].texel.x = placing->high_texel.x;
        quad[2].texel.y = quad[3].texel.y = placing->high_texel.y;
    }
}

void crowd_draw(Crowd *crowd, const Programs *programs)
{
    programs_bind(CARD_UNIT, cards_texture(crowd->cards));
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    rows_draw(&crowd->rows, programs);
    if (crowd->placings.count > 0) {
        sort_into_vertices(crowd);
        programs_use(programs, PROGRAM_CROWD);
        batch_draw_quads(&crowd->batch, &crowd->vertices);
    }
    glDepthMask(GL_TRUE);
}
