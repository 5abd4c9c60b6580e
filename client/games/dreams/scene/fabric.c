/* Keeps all the solids in one mesh, and draws those in sight in one call, the nearest first. */
#include "client/games/dreams/scene/fabric.h"

#include <epoxy/gl.h>

#include "client/games/dreams/scene/dress.h"

enum { DECALS_MAX = 256, LIFTS = 9 };

static const float lift_step = 0.003F, coming_s = 0.45F;

typedef struct Turn {
    float distance;
    int32_t solid;
} Turn;

void fabric_open(Fabric *fabric, Quality quality)
{
    fabric->batch = batch_create(&(BatchDesc){.vertex_size = sizeof(JoinedVertex)});
    fabric->shadows = target_create_shadow_map(quality == QUALITY_LOW ? 2048 : 4096);
    glGenBuffers(1, &fabric->berth_buffer);
    glGenTextures(1, &fabric->berths);
    fabric->decals = LIST_OF(Decal, DECALS_MAX);
    fabric->shown = LIST_OF(Turn, SCAPE_SOLIDS_MAX);
}

void fabric_close(Fabric *fabric)
{
    batch_destroy(&fabric->batch);
    glDeleteTextures(1, &fabric->berths);
    glDeleteBuffers(1, &fabric->berth_buffer);
    target_destroy(&fabric->shadows);
    list_free(&fabric->decals);
    list_free(&fabric->shown);
}

static float lift_of(const Fabric *fabric, int32_t index)
{
    const Solid *solids = fabric->vision->venue->solids;
    const Solid own = solid_make(&solids[index].desc);
    float lift = 0;
    for (int32_t i = 0; i < index; i++) {
        if (solids[i].desc.middle.y + solids[i].desc.half.y - own.desc.middle.y - own.desc.half.y >
            METRE / 50)
            continue;
        const Solid other = solid_make(&solids[i].desc);
        if (abs(other.high.y - own.high.y) < METRE / 50 && other.low.x < own.high.x &&
            own.low.x < other.high.x && other.low.z < own.high.z && own.low.z < other.high.z)
            lift = fmaxf(lift, fabric->members[i].lift + lift_step);
    }
    return lift < LIFTS * lift_step ? lift : lift_step;
}

uint32_t fabric_build(Fabric *fabric, const Vision *vision)
{
    Joinery joinery = joinery_create();
    fabric->vision = vision;
    fabric->count = vision->venue->realm.count;
    for (int32_t i = 0; i < fabric->count; i++) {
        Member *member = &fabric->members[i];
        const uint32_t first_vertex = joinery.vertices.count;
        *member = (Member){.presence = solid_is_there(&vision->venue->solids[i]),
                           .lift = lift_of(fabric, i),
                           .first = joinery.indices.count};
        dress_solid(&joinery, vision, i);
        member->count = joinery.indices.count - member->first;
        for (uint32_t k = first_vertex; k < joinery.vertices.count; k++) {
            JoinedVertex *vertex = &((JoinedVertex *)joinery.vertices.items)[k];
            const Vec3 at = vertex->position;
            vertex->solid = (float)i;
            member->low = glms_vec3_minv(member->low, at);
            member->high = glms_vec3_maxv(member->high, at);
        }
        vision_solid(vision, i, &member->middle, member->axes);
    }
    glBindVertexArray(fabric->batch.array);
    batch_fill_vertices(&fabric->batch, &joinery.vertices);
    batch_fill_indices(&fabric->batch, &joinery.indices, 1);
    glBindVertexArray(0);
    joinery_destroy(&joinery);
    return joinery.layers;
}

static void draw_still_depth(void *self, const Programs *programs)
{
    fabric_draw_depth(self, programs, false);
}

/* The map covers the solids, but only as far as heroes can go. */
void fabric_cast_shadows(Fabric *fabric, Renderer *renderer, Vec3 sun)
{
    const mat4s to_sun = glms_lookat(sun, glms_vec3_zero(), vec3_of(0, 1, 0));
    const Vec3 least = {{-10, -3, -10}}, most = {{112, 105, 112}};
    Vec3 low = glms_vec3_broadcast(1000), high = glms_vec3_broadcast(-1000);
    for (int32_t i = 0; i < 8 * fabric->count; i++) {
        const Solid solid = solid_make(&fabric->vision->venue->solids[i / 8].desc);
        const Vec3 corner = vec3_of_xyz((Xyz){i & 1 ? solid.low.x : solid.high.x,
                                              i & 2 ? solid.low.y : solid.high.y,
                                              i & 4 ? solid.low.z : solid.high.z});
        const Vec3 seen =
            glms_mat4_mulv3(to_sun, glms_vec3_minv(glms_vec3_maxv(corner, least), most), 1);
        low = glms_vec3_minv(low, seen);
        high = glms_vec3_maxv(high, seen);
    }
    fabric->to_shadows =
        glms_mat4_mul(glms_ortho(low.x - 4, high.x + 4, low.y - 4, high.y + 4, -600, 600), to_sun);
    stage_cast(renderer, (Scenery){.self = fabric, .draw_depth = draw_still_depth},
               &fabric->shadows, fabric->to_shadows);
}

/* From the box round a member. */
static float distance_to(const Member *member, Vec3 point)
{
    const Vec3 apart = glms_vec3_sub(point, member->middle);
    const Vec3 own =
        vec3_of(glms_vec3_dot(apart, member->axes[0]), glms_vec3_dot(apart, member->axes[1]),
                glms_vec3_dot(apart, member->axes[2]));
    return glms_vec3_distance(own, glms_vec3_minv(glms_vec3_maxv(own, member->low), member->high));
}

static int nearer_first(const void *a, const void *b)
{
    const Turn *one = a, *other = b;
    return (one->distance > other->distance) - (one->distance < other->distance);
}

void fabric_follow(Fabric *fabric, const Vision *vision, const Camera *camera)
{
    fabric->vision = vision;
    fabric->camera = *camera;
    fabric->decals.count = fabric->shown.count = 0;
    for (int32_t i = 0; i < fabric->count; i++) {
        Member *member = &fabric->members[i];
        const Solid *solid = &vision->venue->solids[i];
        if (solid_moves(solid))
            vision_solid(vision, i, &member->middle, member->axes);
        member->presence = step_towards(member->presence, solid_is_there(solid),
                                        vision->is_cut ? 1 : vision->seconds / coming_s);
        member->aura = glms_vec3_scale(vec3_of(1, 0.9F, 0.6F), 1 - member->presence);
        const Vec3 reach = glms_vec3_maxv(member->high, glms_vec3_negate(member->low));
        member->is_seen = member->presence > 0 && member->count > 0 &&
                          camera_sees(camera, member->middle, glms_vec3_norm(reach));
        /* A floor is near, but hides little. */
        const float floor =
            member->middle.y + member->high.y < camera->eye.y ? reach.x + reach.z : 0;
        if (member->is_seen)
            list_add(&fabric->shown,
                     &(Turn){distance_to(member, camera->eye) + floor - 100 * member->lift, i});
    }
    if (fabric->shown.count > 0)
        qsort(fabric->shown.items, fabric->shown.count, sizeof(Turn), nearer_first);
}

void fabric_mark(Fabric *fabric, const Decal *decal)
{
    if (decal->strength > 0.01F && decal->radius > 0.01F &&
        camera_sees(&fabric->camera, decal->at, decal->radius + fmaxf(decal->above, decal->below)))
        list_add(&fabric->decals, decal);
}

static void bind_berths(const Fabric *fabric)
{
    vec4s berths[SCAPE_SOLIDS_MAX][4];
    for (int32_t i = 0; i < fabric->count; i++) {
        const Member *member = &fabric->members[i];
        const Vec3 middle = vec3_raised(member->middle, member->lift);
        const float size = member->presence * (2 - member->presence);
        for (int32_t row = 0; row < 3; row++)
            berths[i][row] =
                (vec4s){{member->axes[0].raw[row] * size, member->axes[1].raw[row] * size,
                         member->axes[2].raw[row] * size, middle.raw[row]}};
        berths[i][3] =
            glms_vec4(member->aura, venue_body(fabric->vision->venue, i)->slippery ? 0.4F : 0);
    }
    glBindBuffer(GL_TEXTURE_BUFFER, fabric->berth_buffer);
    glBufferData(GL_TEXTURE_BUFFER, fabric->count * (GLsizeiptr)sizeof berths[0], berths,
                 GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + BERTH_UNIT);
    glBindTexture(GL_TEXTURE_BUFFER, fabric->berths);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, fabric->berth_buffer);
    glActiveTexture(GL_TEXTURE0);
}

/* The members for one call. */
typedef struct Picked {
    const void *offsets[SCAPE_SOLIDS_MAX];
    GLsizei counts[SCAPE_SOLIDS_MAX], count;
} Picked;

static void pick(Picked *picked, const Member *member)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
    picked->offsets[picked->count] = (void *)(member->first * sizeof(uint32_t));
    picked->counts[picked->count++] = (GLsizei)member->count;
}

static void draw_picked(const Fabric *fabric, const Picked *picked)
{
    if (picked->count == 0)
        return;
    glBindVertexArray(fabric->batch.array);
    glMultiDrawElements(GL_TRIANGLES, picked->counts, GL_UNSIGNED_INT, picked->offsets,
                        picked->count);
}

void fabric_draw(const Fabric *fabric, const Programs *programs)
{
    programs_bind(STILL_SHADOW_UNIT, fabric->shadows.texture);
    programs_use(programs, PROGRAM_SOLID);
    programs_set(programs, PROGRAM_SOLID, "to_still_map", fabric->to_shadows.col, 4);
    programs_set(programs, PROGRAM_SOLID, "flowing",
                 &(vec4s){{PATTERN_LAVA, PATTERN_CLOUD, -1, -1}}, 1);
    glEnable(GL_CULL_FACE);
    bind_berths(fabric);
    Picked picked = {0};
    for (uint32_t i = 0; i < fabric->shown.count; i++)
        pick(&picked, &fabric->members[((const Turn *)fabric->shown.items)[i].solid]);
    draw_picked(fabric, &picked);
    glDisable(GL_CULL_FACE);
}

void fabric_draw_depth(const Fabric *fabric, const Programs *programs, bool moving)
{
    const Solid *solids = fabric->vision->venue->solids;
    programs_use(programs, PROGRAM_SOLID_DEPTH);
    bind_berths(fabric);
    Picked picked = {0};
    for (int32_t i = 0; i < fabric->count; i++)
        if (solid_is_there(&solids[i]) && solid_moves(&solids[i]) == moving)
            pick(&picked, &fabric->members[i]);
    draw_picked(fabric, &picked);
}

/* Only the pixels round a decal are drawn. What is behind the eye may be anywhere in them. */
static void cut_out(const Camera *camera, const Decal *decal, const GLint viewport[4])
{
    Vec2 low = {1, 1}, high = {-1, -1};
    for (int32_t i = 0; i < 8; i++) {
        const Vec3 corner =
            vec3_of(i & 1 ? decal->radius : -decal->radius, i & 2 ? decal->above : -decal->below,
                    i & 4 ? decal->radius : -decal->radius);
        const vec4s clip =
            glms_mat4_mulv(camera->to_clip, glms_vec4(glms_vec3_add(decal->at, corner), 1));
        const float depth = fmaxf(clip.w, 1e-3F);
        const Vec2 at = {glm_clamp(clip.x / depth, -1, 1), glm_clamp(clip.y / depth, -1, 1)};
        low = (Vec2){fminf(low.x, at.x), fminf(low.y, at.y)};
        high = (Vec2){fmaxf(high.x, at.x), fmaxf(high.y, at.y)};
    }
    const Vec2 half = {(float)viewport[2] / 2, (float)viewport[3] / 2};
    glScissor((GLint)((low.x + 1) * half.x), (GLint)((low.y + 1) * half.y),
              (GLsizei)((high.x - low.x) * half.x) + 2, (GLsizei)((high.y - low.y) * half.y) + 2);
}

static void draw_decal(const Fabric *fabric, const Programs *programs, const Decal *decal)
{
    const vec4s values[] = {
        glms_vec4(decal->at, decal->radius),
        glms_vec4_scale(glms_vec4(decal->color, decal->cover), decal->strength),
        {{decal->hole > 0 ? decal->hole : -2, decal->hardness, decal->ragged, decal->dashes}},
        {{decal->above, decal->below, decal->spin, SWATCH_VAPOUR}}};
    const Program program = decal->ragged > 0   ? PROGRAM_RAGGED_DECAL
                            : decal->dashes > 0 ? PROGRAM_DASHED_DECAL
                                                : PROGRAM_DECAL;
    programs_use(programs, program);
    programs_set(programs, program, "decal", values, COUNT_OF(values));
    const float reach = hypotf(decal->radius, fmaxf(decal->above, decal->below));
    Picked picked = {0};
    for (uint32_t i = 0; i < fabric->shown.count; i++) {
        const int32_t solid = ((const Turn *)fabric->shown.items)[i].solid;
        if (distance_to(&fabric->members[solid], decal->at) < reach)
            pick(&picked, &fabric->members[solid]);
    }
    draw_picked(fabric, &picked);
}

void fabric_draw_decals(const Fabric *fabric, const Programs *programs)
{
    const Decal *decals = fabric->decals.items;
    GLint viewport[4];
    glGetIntegerv(GL_VIEWPORT, viewport);
    glEnable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glEnable(GL_SCISSOR_TEST);
    glDepthMask(GL_FALSE);
    for (uint32_t i = 0; i < fabric->decals.count; i++) {
        cut_out(&fabric->camera, &decals[i], viewport);
        draw_decal(fabric, programs, &decals[i]);
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
}
