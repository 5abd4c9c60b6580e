/* Vertex arrays and instanced draws. */
#include "client/render/batch.h"

#include <epoxy/gl.h>

enum { VERTICES, INDICES, INSTANCES, ATTRIBUTE_BYTES = 4 * sizeof(float) };

static void bind_attributes(GLuint buffer, GLuint first, uint32_t size, GLuint divisor)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (GLuint i = 0; i < size / ATTRIBUTE_BYTES; i++) {
        const uintptr_t offset = (uintptr_t)i * ATTRIBUTE_BYTES;
        glEnableVertexAttribArray(first + i);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers.
        glVertexAttribPointer(first + i, 4, GL_FLOAT, GL_FALSE, (GLsizei)size, (void *)offset);
        glVertexAttribDivisor(first + i, divisor);
    }
}

Batch batch_create(const BatchDesc *desc)
{
    Batch batch = {.index_count = desc->index_count};
    glGenVertexArrays(1, &batch.array);
    glGenBuffers(3, batch.buffers);
    glBindVertexArray(batch.array);
    bind_attributes(batch.buffers[VERTICES], 0, desc->vertex_size, 0);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)desc->vertex_count * desc->vertex_size,
                 desc->vertices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, batch.buffers[INDICES]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(desc->index_count * sizeof *desc->indices),
                 desc->indices, GL_STATIC_DRAW);
    bind_attributes(batch.buffers[INSTANCES], desc->vertex_size / ATTRIBUTE_BYTES,
                    desc->instance_size, 1);
    glBindVertexArray(0);
    return batch;
}

void batch_destroy(Batch *batch)
{
    if (!batch->array)
        return;
    glDeleteVertexArrays(1, &batch->array);
    glDeleteBuffers(3, batch->buffers);
}

void batch_draw(const Batch *batch, const List *instances)
{
    if (instances->count == 0)
        return;
    glBindVertexArray(batch->array);
    glBindBuffer(GL_ARRAY_BUFFER, batch->buffers[INSTANCES]);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)instances->count * instances->item_size,
                 instances->items, GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)batch->index_count, GL_UNSIGNED_SHORT, NULL,
                            (GLsizei)instances->count);
}
