/* Checking a view's rows. */
#include "tests/match/sendable.h"

#include "proto/walk.h"
#include "server/sim/game.h"
#include "tests/support/test.h"

static void assert_row_fits(const FieldTable *fields, const void *row)
{
    for (const Field *field = fields->fields; field < fields->fields + fields->count; field++) {
        for (uint32_t i = 0; i < field_count(field, row); i++) {
            const int64_t value = field_load(field, field_element(field, row, i));
            if (value < field->min || value > field->max)
                fail_msg("%s is %lld", field->name, (long long)value);
        }
    }
}

void assert_view_can_be_sent(const World *world, const View *view)
{
    const ViewShape shape = world->game->common->view_shape(&world->setup);
    const Briefing briefing = {world->rules, &world->setup, 0, NULL};
    for (uint32_t table = 0; table < shape.table_count; table++) {
        for (uint32_t i = 0; i < view_extent(view, table); i++) {
            const void *row = view_row(view, table, i);
            if (row == NULL || !view_changed_since(view, table, i, view_tick(view) - 1))
                continue;
            assert_row_fits(shape.tables[table].fields, row);
            if (!world->game->common->row_is_sound(&briefing, table, row))
                fail_msg("row %u of %s is unsound", i, shape.tables[table].name);
        }
    }
}
