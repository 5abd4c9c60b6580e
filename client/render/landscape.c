/* Keeps a height field's textures and meshes, and draws them in order. */
#include "client/render/landscape.h"

#include <epoxy/gl.h>

#include "client/render/chunks.h"
#include "client/render/masonry.h"
#include "client/render/texture.h"

enum { MAP_PIXELS = 512 };

static const struct {
    float tolerance;  /* Of the chunks, in pixels. */
    float blur;       /* Pixels to a texel of the painting, from which gouges sharpen it. */
    float trim_scale; /* Pixels to a tile from which battlements and windows are drawn. */
    uint32_t props;   /* The most in view. */
    int32_t painting_pixels;
    GLint filter, gouge_filter;
} grades[QUALITY_COUNT] = {
    [QUALITY_LOW] = {3, 3.6F, 6, 1500, 2048, GL_LINEAR_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_NEAREST},
    [QUALITY_MEDIUM] = {1.5F, 0.8F, 2, 8000, 2048, GL_LINEAR_MIPMAP_LINEAR,
                        GL_LINEAR_MIPMAP_LINEAR},
    [QUALITY_HIGH] = {1, 0.6F, 1, 20000, 3072, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR_MIPMAP_LINEAR},
};

struct Landscape {
    const Contour *contour;
    Quality quality;
    float near_scale; /* Pixels to a tile from which the ground shows its gouges. */
    Camera camera;
    Chunks chunks;
    Masonry masonry;
    Props props;
    Crowd *crowd;
    Batch ground, built, sky;
    uint32_t painting, fog, gouges, swell, map;
};

static uint32_t map_texture(const Painting *painting)
{
    const Painting map = {MAP_PIXELS, memory_zeroed((size_t)MAP_PIXELS * MAP_PIXELS, 4)};
    for (int32_t i = 0; i < MAP_PIXELS * MAP_PIXELS; i++) {
        const int32_t x = i % MAP_PIXELS * painting->side / MAP_PIXELS;
        const int32_t y = (MAP_PIXELS - 1 - i / MAP_PIXELS) * painting->side / MAP_PIXELS;
        for (size_t k = 0; k < 4; k++)
            map.texels[i][k] = k < 3 ? painting->texels[y * painting->side + x][k] : UINT8_MAX;
    }
    const uint32_t texture = texture_of_painting(&map, GL_LINEAR_MIPMAP_LINEAR);
    free(map.texels);
    return texture;
}

Landscape *landscape_create(Renderer *renderer, const Contour *contour, Model *const *models)
{
    const Quality quality = renderer_quality(renderer);
    Landscape *landscape = memory_zeroed(1, sizeof *landscape);
    *landscape = (Landscape){
        .contour = contour,
        .quality = quality,
        .chunks = chunks_create(&contour->surface, &contour->shore),
        .masonry = masonry_create(contour),
        .props = props_create(contour, models),
        .crowd = crowd_create(renderer, CARDS_SMALL),
        .ground = batch_create(&(BatchDesc){.vertex_size = sizeof(ChunkVertex)}),
        .built = batch_create(&(BatchDesc){.vertex_size = sizeof(MasonryVertex)}),
        .sky = batch_create_quad(0),
        .fog = texture_create(),
        .gouges =
            texture_of_grain(stage_grain(renderer, GRAIN_CHISEL), grades[quality].gouge_filter),
        .swell = texture_of_grain(stage_grain(renderer, GRAIN_CLOUDS), grades[quality].filter),
    };
    batch_fill_vertices(&landscape->built, &landscape->masonry.vertices);
    batch_fill_indices(&landscape->built, &landscape->masonry.indices, 1);
    list_free(&landscape->masonry.vertices);
    list_free(&landscape->masonry.indices);
    const Painting painting =
        painting_create(contour, &landscape->props, grades[quality].painting_pixels);
    landscape->painting = texture_of_painting(&painting, grades[quality].filter);
    landscape->near_scale =
        grades[quality].blur * (float)painting.side / (float)contour->ground->side;
    landscape->map = map_texture(&painting);
    free(painting.texels);
    return landscape;
}

void landscape_destroy(Landscape *landscape)
{
    const GLuint textures[] = {landscape->painting, landscape->fog, landscape->gouges,
                               landscape->swell, landscape->map};
    glDeleteTextures(COUNT_OF(textures), textures);
    batch_destroy(&landscape->ground);
    batch_destroy(&landscape->built);
    batch_destroy(&landscape->sky);
    crowd_destroy(landscape->crowd);
    props_destroy(&landscape->props);
    masonry_destroy(&landscape->masonry);
    chunks_destroy(&landscape->chunks);
    free(landscape);
}

void landscape_set_light(Landscape *landscape, const Sheet *light)
{
    glBindTexture(GL_TEXTURE_2D, landscape->fog);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, light->side, light->side, 0, GL_RED, GL_FLOAT,
                 light->values);
}

Crowd *landscape_begin(Landscape *landscape, const Camera *camera, const Sheet *light)
{
    landscape->camera = *camera;
    if (chunks_cut(&landscape->chunks, camera, grades[landscape->quality].tolerance,
                   landscape->near_scale)) {
        batch_fill_vertices(&landscape->ground, &landscape->chunks.vertices);
        batch_fill_indices(&landscape->ground, landscape->chunks.indices, CHUNK_PAINTS);
    }
    crowd_begin(landscape->crowd, camera);
    props_stage(&landscape->props, landscape->crowd, camera, light,
                grades[landscape->quality].props);
    return landscape->crowd;
}

static void use(const Landscape *landscape, const Programs *programs, Program program)
{
    programs_use(programs, program);
    glUniform1f(glGetUniformLocation(programs->names[program], "tiles"),
                sheet_tiles(&landscape->contour->surface));
    glUniform1f(glGetUniformLocation(programs->names[program], "near_scale"),
                landscape->near_scale);
}

/* Blocks that follow one another are drawn together. */
static void draw_masonry(const Landscape *landscape)
{
    const Camera *camera = &landscape->camera;
    const float trim_reach = camera->focal_pixels / grades[landscape->quality].trim_scale;
    const MasonryBlock *blocks = landscape->masonry.blocks.items;
    uint32_t first = 0, end = 0;
    for (uint32_t i = 0; i < landscape->masonry.blocks.count; i++) {
        const MasonryBlock *block = &blocks[i];
        if (!camera_sees(camera, block->centre, block->radius))
            continue;
        if (block->first != end) {
            batch_draw_range(&landscape->built, first, end - first);
            first = block->first;
        }
        const bool trimmed = glms_vec3_distance(block->centre, camera->eye) < trim_reach;
        end = block->first + (trimmed ? block->count : block->plain_count);
    }
    batch_draw_range(&landscape->built, first, end - first);
}

static bool sees_only_ground(const Landscape *landscape)
{
    const Camera *camera = &landscape->camera;
    const float half = sheet_tiles(&landscape->contour->surface) / 2;
    for (int32_t i = 0; i < 4; i++) {
        const Vec3 ray =
            camera_ray(camera, (Vec2){i % 2 ? camera->size.x : 0, i / 2 ? camera->size.y : 0});
        const Vec3 point = vec3_along(camera->eye, ray, camera->eye.y / fmaxf(-ray.y, 1e-4F));
        if (ray.y >= 0 || fabsf(point.x - half) > half || fabsf(point.z - half) > half)
            return false;
    }
    return true;
}

static void draw(void *self, const Programs *programs, bool kept)
{
    (void)kept;
    const Landscape *landscape = self;
    programs_bind(PAINTING_UNIT, landscape->painting);
    programs_bind(FOG_UNIT, landscape->fog);
    programs_bind(GOUGE_UNIT, landscape->gouges);
    programs_bind(SWELL_UNIT, landscape->swell);
    glEnable(GL_CULL_FACE);
    use(landscape, programs, PROGRAM_MASONRY);
    draw_masonry(landscape);
    uint32_t first = 0;
    for (uint32_t paint = 0; paint < CHUNK_PAINTS; paint++) {
        use(landscape, programs, PROGRAM_FAR_FIELD + paint);
        batch_draw_range(&landscape->ground, first, landscape->chunks.indices[paint].count);
        first += landscape->chunks.indices[paint].count;
    }
    glDisable(GL_CULL_FACE);
    if (sees_only_ground(landscape))
        return;
    use(landscape, programs, PROGRAM_SKY);
    batch_draw(&landscape->sky, &(List){.count = 1});
}

static void draw_crowd(void *self, const Programs *programs)
{
    crowd_draw(((Landscape *)self)->crowd, programs);
}

Scenery landscape_scenery(Landscape *landscape)
{
    return (Scenery){.draw = draw, .self = landscape, .draw_over = draw_crowd, .is_uneven = true};
}

uint32_t landscape_map(const Landscape *landscape)
{
    return landscape->map;
}
