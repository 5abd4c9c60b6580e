/* A list that grows up to a bound, and is refilled for every frame. */
#pragma once

#include <stdint.h>

typedef struct List {
    uint32_t item_size, limit;
    uint32_t count, capacity;
    void *items;
} List;

#define LIST_OF(Type, most) ((List){.item_size = sizeof(Type), .limit = (most)})

/* Copies the item in. A list at its limit ignores it. */
void list_add(List *list, const void *item);
void list_free(List *list);
