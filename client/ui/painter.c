/* Draws a canvas's quads, with one call for each run of them that shares a texture. */
#include "client/ui/painter.h"

#include <epoxy/gl.h>
#include <stdlib.h>

#include "proto/memory.h"

enum { QUAD_VERTICES = 6 };

typedef struct PaintVertex {
    float x, y, u, v;
    uint8_t color[4];
} PaintVertex;

struct Painter {
    GLuint program, vertex_array, buffer, atlas;
    PaintVertex vertices[CANVAS_QUADS_MAX * QUAD_VERTICES];
};

static const char vertex_source[] = "#version 330 core\n"
                                    "layout(location = 0) in vec4 place;\n"
                                    "layout(location = 1) in vec4 color;\n"
                                    "noperspective out vec2 texel;\n"
                                    "noperspective out vec4 tint;\n"
                                    "void main() {\n"
                                    "    gl_Position = vec4(place.xy, 0, 1);\n"
                                    "    texel = place.zw;\n"
                                    "    tint = vec4(color.rgb * color.a, color.a);\n"
                                    "}\n";

static const char fragment_source[] = "#version 330 core\n"
                                      "uniform sampler2D image;\n"
                                      "noperspective in vec2 texel;\n"
                                      "noperspective in vec4 tint;\n"
                                      "out vec4 color;\n"
                                      "void main() { color = tint * texture(image, texel); }\n";

static void attach_shader(GLuint program, GLenum stage, const char *source)
{
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

/* Coverage in every channel is white with premultiplied alpha, so one shader does for pictures. */
static void create_atlas_texture(Painter *painter)
{
    glGenTextures(1, &painter->atlas);
    glBindTexture(GL_TEXTURE_2D, painter->atlas);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, ATLAS_SIZE, ATLAS_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_SWIZZLE_RGBA,
                     (const GLint[]){GL_RED, GL_RED, GL_RED, GL_RED});
}

static void create_vertex_array(Painter *painter)
{
    glGenVertexArrays(1, &painter->vertex_array);
    glGenBuffers(1, &painter->buffer);
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(PaintVertex), NULL);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    const void *color = (const void *)offsetof(PaintVertex, color);
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(PaintVertex), color);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
}

Painter *painter_create(Error *error)
{
    Painter *painter = memory_zeroed(1, sizeof *painter);
    create_atlas_texture(painter);
    create_vertex_array(painter);
    painter->program = glCreateProgram();
    attach_shader(painter->program, GL_VERTEX_SHADER, vertex_source);
    attach_shader(painter->program, GL_FRAGMENT_SHADER, fragment_source);
    glLinkProgram(painter->program);
    GLint linked = GL_FALSE;
    glGetProgramiv(painter->program, GL_LINK_STATUS, &linked);
    if (linked)
        return painter;
    char log[256] = "";
    glGetProgramInfoLog(painter->program, sizeof log, NULL, log);
    error_set(error, "the graphics driver refused the interface's shaders: %s", log);
    painter_destroy(painter);
    return NULL;
}

void painter_destroy(Painter *painter)
{
    if (painter == NULL)
        return;
    glDeleteProgram(painter->program);
    glDeleteVertexArrays(1, &painter->vertex_array);
    glDeleteBuffers(1, &painter->buffer);
    glDeleteTextures(1, &painter->atlas);
    free(painter);
}

static void put_quad(PaintVertex *vertices, const Quad *quad, const Canvas *canvas)
{
    static const Spot corners[QUAD_VERTICES] = {{0, 0}, {0, 1}, {1, 0}, {1, 0}, {0, 1}, {1, 1}};
    for (size_t i = 0; i < QUAD_VERTICES; i++) {
        const Spot at = corners[i];
        const Color color = at.y == 0 ? quad->top : quad->bottom;
        vertices[i] = (PaintVertex){
            .x = 2 * (quad->pixels.x + at.x * quad->pixels.w) / (float)canvas->width_px - 1,
            .y = 1 - 2 * (quad->pixels.y + at.y * quad->pixels.h) / (float)canvas->height_px,
            .u = quad->source.x + at.x * quad->source.w,
            .v = quad->source.y + at.y * quad->source.h,
            .color = {(uint8_t)(color >> 24), (uint8_t)(color >> 16), (uint8_t)(color >> 8),
                      (uint8_t)color}};
    }
}

static void upload(Painter *painter, const Canvas *canvas)
{
    const AtlasChange change = atlas_take_change(canvas->atlas);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, painter->atlas);
    if (change.bottom > change.top)
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, change.top, ATLAS_SIZE, change.bottom - change.top,
                        GL_RED, GL_UNSIGNED_BYTE,
                        change.image + (ptrdiff_t)change.top * ATLAS_SIZE);

    for (size_t i = 0; i < canvas->quad_count; i++)
        put_quad(&painter->vertices[i * QUAD_VERTICES], &canvas->quads[i], canvas);
    glBindVertexArray(painter->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, painter->buffer);
    glBufferData(GL_ARRAY_BUFFER,
                 (GLsizeiptr)(sizeof(PaintVertex) * QUAD_VERTICES * canvas->quad_count),
                 painter->vertices, GL_STREAM_DRAW);
}

void painter_draw(Painter *painter, const Canvas *canvas)
{
    upload(painter, canvas);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, canvas->width_px, canvas->height_px);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(painter->program);
    for (uint32_t first = 0, end = 0; first < canvas->quad_count; first = end) {
        const uint32_t texture = canvas->quads[first].texture;
        while (end < canvas->quad_count && canvas->quads[end].texture == texture)
            end++;
        glBindTexture(GL_TEXTURE_2D, texture != 0 ? texture : painter->atlas);
        glDrawArrays(GL_TRIANGLES, (GLint)(first * QUAD_VERTICES),
                     (GLsizei)((end - first) * QUAD_VERTICES));
    }
    glDisable(GL_BLEND);
}
