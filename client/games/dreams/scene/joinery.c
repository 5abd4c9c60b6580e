/* Faces, stacks and blocks. */
#include "client/games/dreams/scene/joinery.h"

#include "client/render/batch.h"

enum { JOINED_VERTICES_MAX = 1 << 20 };

Joinery joinery_create(void)
{
    return (Joinery){.vertices = LIST_OF(JoinedVertex, JOINED_VERTICES_MAX),
                     .indices = LIST_OF(uint32_t, 6 * JOINED_VERTICES_MAX)};
}

void joinery_destroy(Joinery *joinery)
{
    list_free(&joinery->vertices);
    list_free(&joinery->indices);
}

static JoinedVertex vertex_of(Joinery *joinery, const Veneer *veneer, Vec3 at, Vec3 normal,
                              float tone)
{
    const bool is_level = fabsf(normal.y) > 0.999F;
    const Vec3 across =
        is_level ? vec3_of(1, 0, 0) : glms_vec3_normalize(vec3_of(normal.z, 0, -normal.x));
    const Vec3 point =
        glms_vec3_divs(glms_vec3_add(at, joinery->origin), fmaxf(veneer->span, 0.01F));
    joinery->layers |= 1U << veneer->layer;
    return (JoinedVertex){at,
                          (float)veneer->layer,
                          normal,
                          veneer->glow,
                          glms_vec3_scale(veneer->color, tone),
                          glms_vec3_dot(point, across),
                          glms_vec3_scale(veneer->accent, tone),
                          .v = glms_vec3_dot(point, glms_vec3_cross(normal, across))};
}

static void join_toned(Joinery *joinery, const Veneer *veneer, const Vec3 corners[4], float low,
                       float high)
{
    const Vec3 area = glms_vec3_cross(glms_vec3_sub(corners[2], corners[0]),
                                      glms_vec3_sub(corners[3], corners[1]));
    const uint32_t first = joinery->vertices.count;
    JoinedVertex *room = glms_vec3_norm2(area) > 1e-10F ? list_extend(&joinery->vertices, 4) : NULL;
    if (room == NULL)
        return;
    for (int32_t i = 0; i < 4; i++) {
        room[i] =
            vertex_of(joinery, veneer, corners[i], glms_vec3_normalize(area), i < 2 ? low : high);
        if (veneer->span == 0) {
            room[i].u = i == 1 || i == 2 ? 0.99F : 0.01F;
            room[i].v = i < 2 ? 0.01F : 0.99F;
        }
    }
    batch_add_quad(&joinery->indices, first);
}

void join_face(Joinery *joinery, const Veneer *veneer, const Vec3 corners[4])
{
    join_toned(joinery, veneer, corners, 1, 1);
}

static uint32_t sides_of(const Stack *stack)
{
    if (stack->is_round)
        return (uint32_t)glm_clamp(6 + 9 * sqrtf(stack->half.x), 10, 48);
    return 4 *
           (stack->rough > 0 ? (uint32_t)glm_clamp((stack->half.x + stack->half.y) / 4, 2, 7) : 1);
}

/* They go round by the south side, from west to east. */
static Vec3 corner_of(const Stack *stack, Tier tier, uint32_t side)
{
    static const Vec2 square[] = {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    const uint32_t sides = sides_of(stack);
    const float round = (float)(side % sides) / (float)sides;
    Vec3 way = vec3_heading(TURN * round);
    if (!stack->is_round) {
        const Vec2 *from = &square[side % sides * 4 / sides];
        const float along = 4 * round - (float)(from - square);
        way = vec3_of(glm_lerp(from->x, from[1].x, along), 0, glm_lerp(from->y, from[1].y, along));
    }
    const float scale = 1 - tier.shrink;
    return glms_vec3_add(stack->middle,
                         vec3_of(way.x * fmaxf(stack->half.x - tier.inset, 0) * scale, tier.y,
                                 way.z * fmaxf(stack->half.y - tier.inset, 0) * scale));
}

static Vec3 strayed(const Stack *stack, Tier tier, uint32_t side, size_t below_last)
{
    const Vec3 point = corner_of(stack, tier, side);
    const uint32_t key = side % sides_of(stack) + 64 * (uint32_t)below_last;
    const uint32_t salt = (uint32_t)(stack->half.x * 31 + stack->half.y * 7);
    const float stray = below_last == 0 || tier.shrink >= 1 ? 0 : stack->rough;
    return vec3_along(point,
                      vec3_of(scatter(key, salt) - 0.5F, scatter(key, salt + 1) - 0.5F,
                              scatter(key, salt + 2) - 0.5F),
                      stray);
}

/* One smooth band. The pattern goes a whole number of halves round it. */
static void join_band(Joinery *joinery, const Veneer *veneer, const Stack *stack,
                      const Tier tiers[2], float *climbed)
{
    const uint32_t sides = sides_of(stack), first = joinery->vertices.count;
    const Vec3 slope = glms_vec3_sub(corner_of(stack, tiers[1], 0), corner_of(stack, tiers[0], 0));
    const float laps = fmaxf(roundf(2 * TURN * stack->half.x / veneer->span), 1) / 2;
    const float length = glms_vec3_norm(slope);
    JoinedVertex *room = length > 1e-4F ? list_extend(&joinery->vertices, 2 * sides + 2) : NULL;
    for (uint32_t i = 0; room != NULL && i < 2 * sides + 2; i++) {
        const uint32_t side = i / 2;
        const Vec3 at = corner_of(stack, tiers[i % 2], side);
        const Vec3 normal = stack->is_ball ? glms_vec3_sub(at, stack->middle)
                                           : vec3_turned(vec3_of(0, -slope.z, slope.y),
                                                         TURN * (float)side / (float)sides);
        room[i] = vertex_of(joinery, veneer, at, glms_vec3_normalize(normal), tiers[i % 2].tone);
        room[i].u = laps * (float)side / (float)sides;
        room[i].v = (*climbed + (float)(i % 2) * length) / veneer->span;
        if (i < 2 * sides) {
            const uint32_t triangle[] = {first + i, first + i + 2 - i % 2, first + i + 1 + i % 2};
            for (size_t k = 0; k < COUNT_OF(triangle); k++)
                list_add(&joinery->indices, &triangle[k]);
        }
    }
    *climbed += length;
}

void join_stack(Joinery *joinery, const Veneer *veneer, const Stack *stack, const Tier *tiers,
                size_t count)
{
    float climbed = 0;
    for (size_t i = 0; i + 1 < count; i++) {
        if (stack->is_round && stack->rough == 0) {
            join_band(joinery, veneer, stack, &tiers[i], &climbed);
            continue;
        }
        const size_t left = count - 1 - i;
        for (uint32_t side = 0; side < sides_of(stack); side++) {
            /* No sun reaches an overhang, so its facets are told apart by their paint. */
            const float tone = stack->rough > 0 ? 0.78F + 0.44F * scatter(side, (uint32_t)i) : 1;
            join_toned(joinery, veneer,
                       (Vec3[]){strayed(stack, tiers[i], side, left),
                                strayed(stack, tiers[i], side + 1, left),
                                strayed(stack, tiers[i + 1], side + 1, left - 1),
                                strayed(stack, tiers[i + 1], side, left - 1)},
                       tone * tiers[i].tone, tone * tiers[i + 1].tone);
        }
    }
}

void join_lid(Joinery *joinery, const Veneer *veneer, const Stack *stack, Tier tier, bool is_top)
{
    const uint32_t sides = sides_of(stack), first = joinery->vertices.count;
    JoinedVertex *room = list_extend(&joinery->vertices, sides);
    for (uint32_t i = 0; room != NULL && i < sides; i++) {
        room[i] = vertex_of(joinery, veneer, corner_of(stack, tier, is_top ? i : sides - i),
                            vec3_of(0, is_top ? 1 : -1, 0), tier.tone);
        const uint32_t triangle[] = {first, first + i - 1, first + i};
        for (size_t k = 0; i >= 2 && k < COUNT_OF(triangle); k++)
            list_add(&joinery->indices, &triangle[k]);
    }
}

void join_block(Joinery *joinery, const Veneer *veneer, Vec3 middle, Vec3 half, float heading)
{
    const Stack stack = {.half = {half.x, half.z}};
    const Tier tiers[] = {{-half.y, 0, 0.9F, 0}, {half.y, 0, 1.05F, 0}};
    const uint32_t first = joinery->vertices.count;
    join_stack(joinery, veneer, &stack, tiers, COUNT_OF(tiers));
    join_lid(joinery, veneer, &stack, tiers[0], false);
    join_lid(joinery, veneer, &stack, tiers[1], true);
    JoinedVertex *vertices = joinery->vertices.items;
    for (uint32_t i = first; i < joinery->vertices.count; i++) {
        vertices[i].position = glms_vec3_add(middle, vec3_turned(vertices[i].position, heading));
        vertices[i].normal = vec3_turned(vertices[i].normal, heading);
    }
}
