/* A mesh in OpenGL's hands, drawn once for each instance in one call. */
#pragma once

#include "client/render/list.h"

/* Vertices and instances are made of vec4 attributes, numbered in that order. */
typedef struct BatchDesc {
    const void *vertices;
    uint32_t vertex_count, vertex_size;
    const uint16_t *indices;
    uint32_t index_count;
    uint32_t instance_size;
} BatchDesc;

typedef struct Batch {
    uint32_t array; /* 0 until created. */
    uint32_t buffers[3];
    uint32_t index_count;
} Batch;

Batch batch_create(const BatchDesc *desc);
void batch_destroy(Batch *batch);

/* With the current program. */
void batch_draw(const Batch *batch, const List *instances);
