/* Bounded lists. */
#include "client/render/list.h"

#include <stdlib.h>
#include <string.h>

#include "proto/memory.h"

void list_add(List *list, const void *item)
{
    if (list->count == list->limit)
        return;
    if (list->count == list->capacity) {
        list->capacity = list->capacity * 2 + 16;
        list->items = memory_resized(list->items, list->capacity, list->item_size);
    }
    memcpy((char *)list->items + (size_t)list->count++ * list->item_size, item, list->item_size);
}

void list_free(List *list)
{
    free(list->items);
    *list = (List){.item_size = list->item_size, .limit = list->limit};
}
