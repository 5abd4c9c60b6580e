/* How Arena's board and figures follow a view, short of drawing them. */
#include "client/games/arena/scene/land.h"
#include "client/games/arena/scene/rig.h"
#include "client/games/arena/scene/spells.h"
#include "common/games/arena/arena.h"
#include "common/math/random.h"
#include "tests/support/test.h"

enum { SIZE = 8, HILL = 2 * SIZE + 3, RED = 1 << VIEW_GENERATION_BITS | 1 };

/* Two seats, one kind of unit, and an enemy on the tile HILL. */
typedef struct Table {
    Rules rules;
    MatchSetup setup;
    Briefing briefing;
    View *view;
    Set set;
    Puppets puppets;
    Spells spells;
    Actor actor;
    Moment moment;
} Table;

static int set_up(void **state)
{
    Table *table = *state = memory_zeroed(1, sizeof *table);
    Rules *rules = &table->rules;
    rules->figures[0] =
        (Figure){.scale = 100,
                 .parts_count = 1,
                 .parts = {{.to = {0, 100, 0}, .width = 50, .taper = 100, .around = 1}}};
    rules->terrains[0] = (TerrainRules){.height = 200};
    rules->units[0] = (UnitRules){.step_ms = 500};
    rules->abilities[0] =
        (AbilityRules){.radius = 1, .results_count = 1, .results = {{.type = DAMAGE_FIRE}}};
    rules->figures_count = rules->terrains_count = rules->units_count = rules->abilities_count = 1;
    table->setup = (MatchSetup){.board = SIZE, .seats_count = 2, .seats = {[1].team = 1}};
    table->briefing = (Briefing){rules, &table->setup, 0};
    const ViewShape shape = arena_game.view_shape(&table->setup);
    table->view = view_create(&shape, VIEW_SOURCE);
    view_begin(table->view, 1);
    set_open(&table->set, NULL, &table->briefing);
    const Vec3 centre = board_centre(table->set.board, HILL);
    table->actor =
        (Actor){RED, {.seat = 1, .place = HILL, .casting = REF_NONE}, centre.x, centre.z, false};
    table->moment = (Moment){.actors = &table->actor, .actor_count = 1};
    return 0;
}

static int tear_down(void **state)
{
    Table *table = *state;
    set_close(&table->set);
    view_destroy(table->view);
    free(table);
    return 0;
}

static void pass_ms(Table *table, int32_t ms)
{
    const ArenaMarks marks = {.ghost = REF_NONE, .range_tile = PLACE_NONE};
    table->set.seconds = 0.02F;
    for (; ms > 0; ms -= 20) {
        land_update(&table->set, table->view, &table->moment, &marks);
        puppets_update(&table->puppets, &table->set, &table->moment);
    }
}

static void ground_rises_gradually_as_it_is_explored(void **state)
{
    Table *table = *state;
    const Vec2 top = {table->actor.x, table->actor.y}, edge = {top.x + 0.5F, top.y};
    view_put(table->view, VIEW_TILES, HILL, &(TileRow){SIGHT_UNEXPLORED, 0, SEAT_NONE, REF_NONE});
    pass_ms(table, 1000);
    assert_true(board_surface(table->set.board, top).y == 0);
    view_put(table->view, VIEW_TILES, HILL, &(TileRow){SIGHT_VISIBLE, 0, SEAT_NONE, REF_NONE});
    pass_ms(table, 200);
    assert_in_range(board_surface(table->set.board, top).y * 1000, 10, 150);
    pass_ms(table, 1000);
    assert_float_equal(board_surface(table->set.board, edge).y, 0.1F, 1e-3F);
    assert_float_equal(puppets_find(&table->puppets, RED)->pose.at.y, 0.2F, 1e-3F);
}

static void a_captured_tile_ends_in_its_new_owners_paint(void **state)
{
    Table *table = *state;
    const BoardTile *tile = &board_tiles(table->set.board)[HILL];
    for (Seat owner = 1; owner >= 0; owner--) {
        view_put(table->view, VIEW_TILES, HILL, &(TileRow){SIGHT_VISIBLE, 0, owner, REF_NONE});
        pass_ms(table, 1000);
        assert_true(tile->claim == 1 && tile->team == owner);
        assert_int_equal(tile->kinship, owner == 0 ? KIN_OWN : KIN_OTHER);
    }
}

static void a_figure_is_picked_from_base_to_head_while_it_is_there(void **state)
{
    Table *table = *state;
    pass_ms(table, 1000);
    const Rig rig = rig_over((Vec2){SIZE, SIZE});
    const Camera camera = rig_camera(&rig, (Vec2){1280, 720});
    const Vec3 foot = board_centre(table->set.board, HILL);
    const Vec2 head = camera_pixel_of(&camera, vec3_raised(foot, 0.9F));
    const Vec2 beside = camera_pixel_of(&camera, board_centre(table->set.board, HILL + 1));
    assert_int_equal(puppets_pick(&table->puppets, &camera, camera_pixel_of(&camera, foot)), RED);
    assert_int_equal(puppets_pick(&table->puppets, &camera, head), RED);
    assert_int_equal(puppets_pick(&table->puppets, &camera, beside), VIEW_ID_NONE);
    table->moment.actor_count = 0;
    pass_ms(table, 20);
    assert_int_equal(puppets_pick(&table->puppets, &camera, head), VIEW_ID_NONE);
}

static void a_figure_topples_though_its_death_is_told_late(void **state)
{
    Table *table = *state;
    pass_ms(table, 1000);
    table->moment.actor_count = 0;
    pass_ms(table, 200);
    spells_take_event(&table->spells, &table->set, &table->puppets,
                      &(EventRow){.kind = EVENT_DEATH, .target = RED});
    pass_ms(table, 1100);
    const Puppet *puppet = puppets_find(&table->puppets, RED);
    assert_non_null(puppet);
    assert_true(glms_vec3_norm(puppet->pose.tilt) > 1.4F && puppet->pose.fade == 0);
    pass_ms(table, 1000);
    assert_int_equal(table->puppets.count, 0);
}

static void events_may_name_what_is_not_there(void **state)
{
    Table *table = *state;
    const ViewId ids[] = {VIEW_ID_NONE, RED, VIEW_ID_MAX};
    const Place places[] = {PLACE_NONE, HILL, VIEW_PLACE_MAX};
    const Ref items[] = {REF_NONE, 0, INT16_MAX};
    Random random = {.seed = 3};
    print_message("seed %d\n", (int)random.seed);
    for (int32_t i = 0; i < 4000; i++) {
        EventRow event = {.kind = (uint8_t)random_below(&random, EVENT_KIND_COUNT + 1)};
        event.amount = (uint16_t)(random_below(&random, 2) * VIEW_AMOUNT_MAX);
        event.item = items[random_below(&random, 3)];
        event.source = ids[random_below(&random, 3)];
        event.target = ids[random_below(&random, 3)];
        event.from = places[random_below(&random, 3)];
        event.place = places[random_below(&random, 3)];
        pass_ms(table, 20);
        spells_take_event(&table->spells, &table->set, &table->puppets, &event);
    }
    assert_true(table->set.motes.thrown > MOTES_MAX);
    for (size_t i = 0; i < MOTES_MAX; i++)
        assert_true(glms_vec3_norm(table->set.motes.motes[i].at) < 2 * SIZE);
}

#define AT_TABLE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_TABLE(ground_rises_gradually_as_it_is_explored),
        AT_TABLE(a_captured_tile_ends_in_its_new_owners_paint),
        AT_TABLE(a_figure_is_picked_from_base_to_head_while_it_is_there),
        AT_TABLE(a_figure_topples_though_its_death_is_told_late),
        AT_TABLE(events_may_name_what_is_not_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
