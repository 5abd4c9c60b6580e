/* Stands in libepoxy's table of functions. Those take no user's pointer, hence the global. */
#include "tests/tour/shutter.h"

#include <SDL.h>
#include <epoxy/gl.h>
#include <stdbool.h>

static struct {
    Shutter shutter;
    float aspect, viewport_aspect;
    uint32_t draw_calls;
    PFNGLVIEWPORTPROC viewport;
    PFNGLCLEARPROC clear;
    PFNGLBLITFRAMEBUFFERPROC blit;
    PFNGLDRAWARRAYSPROC arrays;
    PFNGLDRAWELEMENTSPROC elements;
    PFNGLMULTIDRAWELEMENTSPROC ranges;
    PFNGLDRAWELEMENTSINSTANCEDPROC instanced;
} real; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static bool lets_through(void)
{
    const bool is_the_picture = fabsf(real.viewport_aspect / real.aspect - 1) < 0.01F;
    return real.shutter == SHUTTER_OPEN || (real.shutter == SHUTTER_AJAR && !is_the_picture);
}

static void viewport(GLint x, GLint y, GLsizei width, GLsizei height)
{
    real.viewport_aspect = (float)width / (float)height;
    real.viewport(x, y, width, height);
}

static void clear(GLbitfield mask)
{
    if (lets_through())
        real.clear(mask);
}

static void blit(GLint x0, GLint y0, GLint x1, GLint y1, GLint to_x0, GLint to_y0, GLint to_x1,
                 GLint to_y1, GLbitfield mask, GLenum filter)
{
    if (lets_through())
        real.blit(x0, y0, x1, y1, to_x0, to_y0, to_x1, to_y1, mask, filter);
}

static void arrays(GLenum mode, GLint first, GLsizei count)
{
    real.draw_calls++;
    if (lets_through())
        real.arrays(mode, first, count);
}

static void elements(GLenum mode, GLsizei count, GLenum type, const void *indices)
{
    real.draw_calls++;
    if (lets_through())
        real.elements(mode, count, type, indices);
}

static void ranges(GLenum mode, const GLsizei *counts, GLenum type, const void *const *indices,
                   GLsizei count)
{
    real.draw_calls++;
    if (lets_through())
        real.ranges(mode, counts, type, indices, count);
}

static void instanced(GLenum mode, GLsizei count, GLenum type, const void *indices, GLsizei copies)
{
    real.draw_calls++;
    if (lets_through())
        real.instanced(mode, count, type, indices, copies);
}

#define STAND_IN(own, name)                                                                        \
    (real.own = (__typeof__(real.own))SDL_GL_GetProcAddress(#name), epoxy_##name = (own))

void shutter_install(void)
{
    STAND_IN(viewport, glViewport);
    STAND_IN(clear, glClear);
    STAND_IN(blit, glBlitFramebuffer);
    STAND_IN(arrays, glDrawArrays);
    STAND_IN(elements, glDrawElements);
    STAND_IN(ranges, glMultiDrawElements);
    STAND_IN(instanced, glDrawElementsInstanced);
}

void shutter_set(Shutter shutter, int32_t width, int32_t height)
{
    real.shutter = shutter;
    real.aspect = (float)width / (float)height;
}

uint32_t shutter_take_draw_calls(void)
{
    const uint32_t count = real.draw_calls;
    real.draw_calls = 0;
    return count;
}
