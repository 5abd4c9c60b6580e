/* Compiles the embedded shaders. Each file holds both stages, and follows light.glsl. */
#include "client/render/programs.h"

#include <epoxy/gl.h>
#include <stdio.h>

#include "client/render/files.h"

typedef struct Recipe {
    const char *file, *defines;
} Recipe;

#define WITH(name) "#define " #name "\n"

static const Recipe recipes[PROGRAM_COUNT] = {
    [PROGRAM_FIGURE] = {"figure.glsl", ""},
    [PROGRAM_PORTRAIT] = {"figure.glsl", WITH(PORTRAIT)},
    [PROGRAM_DEPTH] = {"figure.glsl", WITH(DEPTH)},
    [PROGRAM_BLANK] = {"ground.glsl", WITH(BLANK)},
    [PROGRAM_LAND] = {"ground.glsl", WITH(LAND)},
    [PROGRAM_CLAIMED] = {"ground.glsl", WITH(LAND) WITH(CLAIM)},
    [PROGRAM_FRINGE] = {"ground.glsl", WITH(LAND) WITH(BLANK)},
    [PROGRAM_WATER] = {"ground.glsl", WITH(LAND) WITH(WATER)},
    [PROGRAM_ANY_GROUND] = {"ground.glsl",
                            WITH(BLANK) WITH(LAND) WITH(WATER) WITH(CLAIM) WITH(RANGE)},
    [PROGRAM_FRAME] = {"frame.glsl", ""},
    [PROGRAM_BLOB] = {"sprite.glsl", ""},
    [PROGRAM_RING] = {"sprite.glsl", WITH(RING)},
    [PROGRAM_SMOOTH] = {"smooth.glsl", ""},
    [PROGRAM_BILLOW] = {"sprite.glsl", WITH(BILLOW)},
    [PROGRAM_CARD] = {"figure.glsl", WITH(PORTRAIT) WITH(CARD)},
    [PROGRAM_CROWD] = {"crowd.glsl", ""},
    [PROGRAM_FAR_FIELD] = {"land.glsl", WITH(LAND)},
    [PROGRAM_FAR_SHORE] = {"land.glsl", WITH(LAND) WITH(WATER)},
    [PROGRAM_FAR_SEA] = {"land.glsl", WITH(WATER)},
    [PROGRAM_FIELD] = {"land.glsl", WITH(LAND) WITH(GOUGED)},
    [PROGRAM_SHORE] = {"land.glsl", WITH(LAND) WITH(WATER) WITH(GOUGED)},
    [PROGRAM_SEA] = {"land.glsl", WITH(WATER) WITH(GOUGED)},
    [PROGRAM_MASONRY] = {"land.glsl", WITH(MASONRY)},
    [PROGRAM_SKY] = {"land.glsl", WITH(SKY)},
    [PROGRAM_ROWS] = {"rows.glsl", ""},
    [PROGRAM_INK] = {"lowland.glsl", WITH(INK)},
    [PROGRAM_WASH] = {"lowland.glsl", WITH(WASH)},
    [PROGRAM_TABLETOP] = {"lowland.glsl", WITH(TABLETOP)},
    [PROGRAM_MEADOW] = {"lowland.glsl", WITH(MEADOW)},
    [PROGRAM_HEAVENS] = {"lowland.glsl", WITH(HEAVENS)},
    [PROGRAM_RIVER] = {"lowland.glsl", WITH(RIVER)},
    [PROGRAM_SOLID] = {"solid.glsl", WITH(SOLID)},
    [PROGRAM_SOLID_DEPTH] = {"solid.glsl", ""},
    [PROGRAM_DECAL] = {"solid.glsl", WITH(DECAL)},
    [PROGRAM_DASHED_DECAL] = {"solid.glsl", WITH(DECAL) WITH(DASHED)},
    [PROGRAM_RAGGED_DECAL] = {"solid.glsl", WITH(DECAL) WITH(RAGGED)},
    [PROGRAM_VAULT] = {"vault.glsl", ""},
    [PROGRAM_DEPTHS] = {"vault.glsl", WITH(DEPTHS)},
    [PROGRAM_CRUST] = {"sphere.glsl", WITH(CRUST)},
    [PROGRAM_STONE] = {"sphere.glsl", WITH(STONE)},
    [PROGRAM_STONE_DEPTH] = {"sphere.glsl", ""},
    [PROGRAM_SKIRT] = {"sphere.glsl", WITH(SKIRT)},
    [PROGRAM_POWER] = {"sphere.glsl", WITH(POWER)},
    [PROGRAM_PAD] = {"sphere.glsl", WITH(RING) WITH(PAD)},
    [PROGRAM_HEAT_RING] = {"sphere.glsl", WITH(RING) WITH(HEAT)},
    [PROGRAM_RANGE_RING] = {"sphere.glsl", WITH(RING)},
    [PROGRAM_DOME] = {"sphere.glsl", WITH(DOME)},
    [PROGRAM_ORB] = {"sphere.glsl", WITH(ORB)},
};

static const char *const samplers[] = {
    [GRAIN_WOOD] = "wood_map",    [GRAIN_CHISEL] = "chisel_map",  [GRAIN_CLOUDS] = "cloud_map",
    [SHADOW_UNIT] = "shadow_map", [PICTURE_UNIT] = "picture_map", [PAINTING_UNIT] = "painting_map",
    [FOG_UNIT] = "fog_map",       [GOUGE_UNIT] = "gouge_map",     [SWELL_UNIT] = "swell_map",
    [CARD_UNIT] = "card_map",     [PATTERN_UNIT] = "pattern_map", [STILL_SHADOW_UNIT] = "still_map",
    [BERTH_UNIT] = "berth_map",
};

static bool attach(GLuint program, GLenum stage, const Recipe *recipe, int32_t taps, Error *error)
{
    char head[256];
    const int head_size =
        snprintf(head, sizeof head, "#version 330 core\n#define %s\n#define SHADOW_TAPS %d\n%s",
                 stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT", taps, recipe->defines);
    const Blob light = render_file("light.glsl"), body = render_file(recipe->file);
    const GLchar *const texts[] = {head, (const GLchar *)light.bytes, (const GLchar *)body.bytes};
    const GLint sizes[] = {head_size, (GLint)light.size, (GLint)body.size};
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(texts), texts, sizes);
    glCompileShader(shader);
    GLint compiled = 0;
    char log[400] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled ||
           error_set(error, "the graphics driver cannot compile %s: %s", recipe->file, log);
}

static bool build(GLuint program, const Recipe *recipe, int32_t taps, Error *error)
{
    if (!attach(program, GL_VERTEX_SHADER, recipe, taps, error) ||
        !attach(program, GL_FRAGMENT_SHADER, recipe, taps, error))
        return false;
    GLint linked = 0;
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[400] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        return error_set(error, "the graphics driver cannot link %s: %s", recipe->file, log);
    }
    glUseProgram(program);
    for (size_t unit = 0; unit < COUNT_OF(samplers); unit++)
        glUniform1i(glGetUniformLocation(program, samplers[unit]), (GLint)unit);
    glUseProgram(0);
    return true;
}

bool programs_create(Programs *programs, int32_t shadow_taps, Error *error)
{
    *programs = (Programs){0};
    for (size_t i = 0; i < PROGRAM_COUNT; i++) {
        programs->names[i] = glCreateProgram();
        if (!build(programs->names[i], &recipes[i], shadow_taps, error))
            return false;
    }
    return true;
}

void programs_destroy(Programs *programs)
{
    for (size_t i = 0; i < PROGRAM_COUNT; i++)
        glDeleteProgram(programs->names[i]);
}

void programs_bind(uint32_t unit, uint32_t texture)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glActiveTexture(GL_TEXTURE0);
}

void programs_use(const Programs *programs, Program program)
{
    glUseProgram(programs->names[program]);
}

void programs_set(const Programs *programs, Program program, const char *name, const vec4s *values,
                  int32_t count)
{
    glUniform4fv(glGetUniformLocation(programs->names[program], name), count, values->raw);
}
