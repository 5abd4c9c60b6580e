/* Changes selections. */
#include "client/games/arena/selection.h"

Selection selection_of(ViewId id)
{
    return (Selection){.ids = {id}, .count = id != VIEW_ID_NONE};
}

bool selection_has(const Selection *selection, ViewId id)
{
    for (uint32_t i = 0; i < selection->count; i++)
        if (selection->ids[i] == id)
            return true;
    return false;
}

void selection_add(Selection *selection, ViewId id)
{
    if (!selection_has(selection, id) && selection->count < ARENA_SELECTION_MAX)
        selection->ids[selection->count++] = id;
}

void selection_toggle(Selection *selection, ViewId id)
{
    Selection others = {0};
    for (uint32_t i = 0; i < selection->count; i++)
        if (selection->ids[i] != id)
            selection_add(&others, selection->ids[i]);
    if (others.count == selection->count)
        selection_add(&others, id);
    *selection = others;
}

void selection_prune(Selection *selection, const View *view, Seat seat)
{
    Selection kept = {0};
    for (uint32_t i = 0; i < selection->count; i++) {
        const EntityRow *row = view_entity(view, selection->ids[i]);
        if (row != NULL && (seat == SEAT_NONE || row->seat == seat))
            selection_add(&kept, selection->ids[i]);
    }
    *selection = kept;
}
