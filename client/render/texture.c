/* Hands textures to OpenGL. */
#include "client/render/texture.h"

#include <epoxy/gl.h>

uint32_t texture_create(void)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

uint32_t texture_of_painting(const Painting *painting, int32_t filter)
{
    const uint32_t texture = texture_create();
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, painting->side, painting->side, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, painting->texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    return texture;
}

uint32_t texture_of_grain(const GrainImage *image, int32_t filter)
{
    const uint32_t texture = grain_texture(image, false);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    if (filter == GL_NEAREST_MIPMAP_NEAREST)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return texture;
}
