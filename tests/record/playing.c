/* A replay shows what was seen, however it is reached. */
#include <stdlib.h>

#include "common/games/arena/arena.h"
#include "common/record/painter.h"
#include "proto/file.h"
#include "server/games/arena/battle.h"
#include "tests/record/studio.h"
#include "tests/unit/link/rig.h"

/* Keeps a view of its own from what it is told. */
static bool mirror(void *user, uint32_t table, uint32_t row, const void *value, uint32_t tick)
{
    canvas_set(&(Canvas){.view = user}, table, row, value, tick);
    return true;
}

static void assert_plays_through(const Studio *studio, Record *record, Team eyes, Random *random)
{
    const RecordInfo *info = record_info(record);
    const ViewShape shape = info->game->view_shape(&info->setup);
    View *told = view_create(&shape, VIEW_COPY);
    const View *view = record_view(record);
    record_seek(record, 0, eyes);
    assert_int_equal(view_tick(view), 1);
    for (uint32_t table = 0; table < shape.table_count; table++)
        for (uint32_t row = 0; row < view_extent(view, table); row++)
            mirror(told, table, row, view_row(view, table, row), 1);
    for (uint32_t tick = 1; view_tick(view) < info->last_tick;) {
        tick += random_below(random, 8) == 0 ? random_below(random, 60) : 1;
        record_advance(record, tick, mirror, told);
        assert_in_range(view_tick(view), tick < info->last_tick ? tick - 1 : info->last_tick, tick);
        assert_int_equal(view_digest(view), studio->seen[view_tick(view)][eyes + 1]);
        assert_int_equal(view_digest(told), view_digest(view));
    }
    view_destroy(told);
}

static void each_team_sees_what_it_saw_by_playing_and_by_seeking(void **state)
{
    Studio *studio = *state;
    Random random = {.seed = rig_seed()};
    const MatchDesc descs[] = {studio_desc(studio, 1, random_next(&random), 4, 0),
                               studio_desc(studio, 2, random_next(&random), 6, 2),
                               scenario_match(state, "long_night", random_next(&random))};
    for (uint64_t i = 0; i < COUNT_OF(descs); i++) {
        MatchDesc desc = descs[i];
        desc.id = i + 1;
        desc.recorded = true;
        Match *match = match_create(&desc);
        studio_play(studio, match, 2 * MINUTE + random_below(&random, MINUTE));
        const uint32_t last_tick = match_world(match)->tick;
        archive_finish(studio->archive, match, NULL);
        studio->seen[last_tick][0] = view_digest(viewer_view(match_viewer(match), TEAM_NONE));
        match_destroy(match);
        studio_settle(studio);
        Record *record = record_open(studio_path(studio, desc.id, false).text, &(Error){0});
        assert_int_equal(record_info(record)->last_tick, last_tick);
        for (Team eyes = TEAM_NONE; eyes < (Team)desc.setup.team_count; eyes++)
            assert_plays_through(studio, record, eyes, &random);
        for (uint32_t seek = 0; seek < 12; seek++)
            studio_assert_shows(studio, record, 1 + random_below(&random, last_tick));
        record_destroy(record);
    }
}

static const EntityRow *row_at(const View *view, Place place)
{
    for (uint32_t row = 0; row < view_extent(view, VIEW_ENTITIES); row++) {
        const EntityRow *entity = view_row(view, VIEW_ENTITIES, row);
        if (entity != NULL && entity->place == place)
            return entity;
    }
    return NULL;
}

static void assert_is_the_world(const View *view, const World *world)
{
    for (Place tile = 0; tile < world->cells.count; tile++) {
        const int32_t e = world->cells.first[tile];
        const EntityRow *row = row_at(view, tile);
        assert_memory_equal(view_row(view, VIEW_TILES, (uint32_t)tile),
                            &battle_of(world)->tiles[tile], sizeof(TileRow));
        assert_int_equal(row != NULL, e != INDEX_NONE);
        assert_true(row == NULL ||
                    (row->unit == world->entities.unit[e] && row->seat == world->entities.seat[e] &&
                     row->health == world->entities.health[e] &&
                     row->casting == world->casts.ability[e]));
    }
    for (Seat seat = 0; seat < world->setup.seats_count; seat++) {
        const MageRow *mage = view_row(view, VIEW_MAGES, (uint32_t)seat);
        const EntityRow *hero = view_entity(view, mage->entity);
        const int32_t e = entity_find(world, world->seats.hero[seat]);
        assert_int_equal(mage->gold, battle_of(world)->gold[seat]);
        assert_int_equal(hero == NULL ? PLACE_NONE : hero->place,
                         e == INDEX_NONE ? PLACE_NONE : world->entities.place[e]);
    }
}

/* The same orders, and aimed at the same entity. */
static void assert_has_private_rows(const View *whole, const View *own, Seat seat)
{
    for (uint32_t row = 0; row < view_extent(own, VIEW_ENTITIES); row++) {
        const EntityRow *known = view_row(own, VIEW_ENTITIES, row);
        if (known == NULL || known->seat != seat)
            continue;
        const EntityRow *shown = row_at(whole, known->place);
        const EntityRow *aim = view_entity(own, known->order_target);
        assert_true(shown->order == known->order && shown->order_place == known->order_place &&
                    shown->slot == known->slot);
        assert_ptr_equal(view_entity(whole, shown->order_target),
                         aim == NULL ? NULL : row_at(whole, aim->place));
    }
}

static void the_whole_field_is_the_world_with_every_seats_private_rows(void **state)
{
    Studio *studio = *state;
    const MatchDesc desc = studio_desc(studio, 1, rig_seed(), 4, 0);
    Match *match = match_create(&desc);
    const World *world = match_world(match);
    const View *whole = viewer_view(match_viewer(match), TEAM_NONE);
    uint32_t events = 0;
    while (world->tick < 3 * MINUTE && !world->over) {
        match_tick(match);
        uint32_t shown = 0;
        for (uint32_t row = 0; row < VIEW_EVENT_ROWS; row++)
            shown += ((const EventRow *)view_rows(whole, VIEW_EVENTS))[row].tick == world->tick;
        assert_int_equal(shown, world->event_count);
        events += shown;
        if (world->tick % 6 != 0)
            continue;
        assert_is_the_world(whole, world);
        for (Seat seat = 0; seat < 4; seat++)
            assert_has_private_rows(whole, viewer_view(match_viewer(match), seat), seat);
    }
    assert_true(events > 100);
    match_destroy(match);
}

static void recording_changes_neither_the_world_nor_a_teams_view(void **state)
{
    MatchDesc desc = studio_desc(*state, 1, 5, 4, 2);
    Match *recorded = match_create(&desc);
    desc.recorded = false;
    Match *plain = match_create(&desc);
    assert_null(match_recorder(plain));
    assert_null(viewer_view(match_viewer(plain), TEAM_NONE));
    for (uint32_t tick = 0; tick < MINUTE; tick++) {
        match_tick(recorded);
        match_tick(plain);
    }
    assert_int_equal(world_hash(match_world(recorded)), world_hash(match_world(plain)));
    assert_int_equal(view_digest(viewer_view(match_viewer(recorded), 1)),
                     view_digest(viewer_view(match_viewer(plain), 1)));
    match_destroy(recorded);
    match_destroy(plain);
}

static void bytes_may_come_cut_anywhere(void **state)
{
    Studio *studio = *state;
    Random random = {.seed = rig_seed()};
    Match *match = studio_match(studio, 7, 1);
    studio_play(studio, match, MINUTE + 200);
    studio_end(studio, match);
    Blob file = studio_read(studio, 7, true);
    Record *record = record_create();
    const RecordInfo *info = record_info(record);
    for (size_t at = 0, size; at < file.size; at += size) {
        assert_null(info->result);
        size = random_below(&random, 300);
        size = size < file.size - at ? size : file.size - at;
        record_add(record, (Blob){file.bytes + at, size});
        record_advance(record, TICK_MAX, NULL, NULL);
        if (info->last_tick > 0)
            assert_int_equal(view_digest(record_view(record)), studio->seen[info->last_tick][0]);
    }
    record_end(record);
    assert_string_equal(info->damage.text, "");
    assert_true(info->match == 7 && info->result != NULL && info->result->match == 7 &&
                info->last_tick == MINUTE + 200);
    assert_int_equal(mode_of(studio_path(studio, 7, true).text), 0600);
    assert_int_equal(studio->bytes[7], file.size);
    record_destroy(record);
    file_release(&file);
}

static void a_replay_of_a_mod_plays_and_verifies_with_its_own_rules(void **state)
{
    Studio *studio = *state;
    MOD({"units.yaml", "mage:\n  health: 777\n"});
    Match *match = studio_match(studio, 1, 1);
    studio_play(studio, match, 300);
    const uint64_t hash = studio_end(studio, match);
    rulebook_release(&studio->book);
    assert_true(rulebook_load(&studio->book, NULL, stderr));
    Record *record = studio_open(studio, 1);
    const Rules *rules = record_info(record)->rules;
    assert_int_equal(rules->units[rules_find_unit(rules, "mage")].health, 777);
    studio_assert_shows(studio, record, 200);
    assert_int_equal(studio_verify(studio, 1).hash, hash);
    record_destroy(record);
}

static void names_follow_a_seat_that_changes_hands(void **state)
{
    Studio *studio = *state;
    Match *match = studio_match(studio, 1, 1);
    studio_play(studio, match, 101);
    studio_take_over(match, 1, "Ingrid");
    match_clear_journal(match);
    studio_play(studio, match, 301);
    studio_take_over(match, 1, "Latecomer");
    const uint64_t hash = studio_end(studio, match);
    Record *record = studio_open(studio, 1);
    const SeatSetup *seat = &record_info(record)->setup.seats[1];
    record_seek(record, 101, TEAM_NONE);
    assert_string_equal(seat->name, "Player 1");
    record_advance(record, 102, NULL, NULL);
    assert_string_equal(seat->name, "Ingrid");
    record_seek(record, 50, 0);
    assert_string_equal(seat->name, "Player 1");
    assert_int_equal(studio_verify(studio, 1).hash, hash);
    record_destroy(record);
}

static void thirty_two_teams_fit(void **state)
{
    Studio *studio = *state;
    const MatchDesc desc = studio_desc(studio, 1, 1, SEATS_MAX, 0);
    Match *match = match_create(&desc);
    studio_play(studio, match, 60);
    const uint64_t hash = studio_end(studio, match);
    Record *record = studio_open(studio, 1);
    studio_assert_shows(studio, record, 60);
    assert_int_equal(studio_verify(studio, 1).hash, hash);
    record_destroy(record);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(each_team_sees_what_it_saw_by_playing_and_by_seeking),
        STUDIO_TEST(the_whole_field_is_the_world_with_every_seats_private_rows),
        STUDIO_TEST(recording_changes_neither_the_world_nor_a_teams_view),
        STUDIO_TEST(bytes_may_come_cut_anywhere),
        STUDIO_TEST(a_replay_of_a_mod_plays_and_verifies_with_its_own_rules),
        STUDIO_TEST(names_follow_a_seat_that_changes_hands),
        STUDIO_TEST(thirty_two_teams_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
