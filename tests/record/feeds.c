/* What spectators and downloads are sent, and when. */
#include <stdlib.h>
#include <unistd.h>

#include "proto/file.h"
#include "tests/record/audience.h"
#include "tests/record/studio.h"
#include "tests/support/contains.h"
#include "tests/unit/link/rig.h"

static const uint64_t seed = 0x1f2e3d4c5b6a7988;

/* The newest tick that any chunk speaks of. Each must be one that a spectator may have. */
static uint32_t newest_tick(const Watcher *watcher)
{
    uint32_t tick = 0;
    Blob rest = bytes_blob(&watcher->bytes);
    for (Chunk chunk; chunk_next(&rest, &chunk) == CHUNK_WHOLE;) {
        assert_true(chunk.label.kind <= CHUNK_RESULT);
        tick = chunk.label.last_tick > tick ? chunk.label.last_tick : tick;
    }
    assert_int_equal(rest.size, 0);
    return tick;
}

static void assert_on_time(const Studio *studio, Watcher *watcher, uint32_t tick, uint32_t delay)
{
    const RecordInfo *info = record_info(watcher->record);
    const uint32_t allowed = tick > delay ? tick - delay : 0;
    assert_true(info->game != NULL && info->result == NULL && info->damage.text[0] == '\0');
    assert_true(newest_tick(watcher) <= allowed && info->last_tick + SECOND / 2 >= allowed);
    record_advance(watcher->record, TICK_MAX, NULL, NULL);
    if (info->last_tick > 0)
        assert_int_equal(view_digest(record_view(watcher->record)),
                         studio->seen[info->last_tick][0]);
}

static void a_spectator_trails_by_the_delay_and_gets_the_rest_at_the_end(void **state)
{
    Studio *studio = *state;
    Random random = {.seed = rig_seed()};
    static const uint32_t delays[] = {0, 3 * SECOND, 30 * SECOND};
    for (uint64_t id = 0; id < COUNT_OF(delays); id++) {
        Audience *audience = audience_create(studio->archive);
        Watcher *watcher = audience_watch(
            audience, (FeedDesc){.match = id, .live = true, .delay_ticks = delays[id]});
        Match *match = studio_match(studio, id, seed);
        uint32_t tick = 0;
        while (tick < MINUTE + 40 * SECOND) {
            tick += 2 * (1 + random_below(&random, 4));
            studio_play(studio, match, tick);
            audience_listen(audience);
            assert_on_time(studio, watcher, tick, delays[id]);
        }
        studio_end(studio, match);
        audience_listen(audience);
        assert_int_equal(watcher->end, RECORD_DONE);
        assert_non_null(record_info(watcher->record)->result);
        studio_assert_shows(studio, watcher->record, tick);
        assert_true(studio_verify(studio, id).finished);
        audience_destroy(audience);
    }
}

static void a_spectator_gets_no_seed_no_journal_and_no_name_too_soon(void **state)
{
    Studio *studio = *state;
    Audience *audience = audience_create(studio->archive);
    Match *match = studio_match(studio, 1, seed);
    for (uint32_t tick = 0; tick < 100; tick++)
        match_tick(match);
    Bytes entries = {0};
    bytes_add(&entries, blob_after(match_journal(match), match_journal(match).size - 16));
    studio_take_over(match, 0, "Ingrid");
    studio_play(studio, match, 300);
    const Watcher *live =
        audience_watch(audience, (FeedDesc){.match = 1, .live = true, .delay_ticks = 220});
    const Watcher *early = audience_watch(audience, (FeedDesc){.match = 1});
    audience_listen(audience);
    assert_true(early->end == RECORD_GONE && early->bytes.size == 0);
    assert_int_equal(record_info(live->record)->last_tick, 80);
    assert_false(chunks_hold(bytes_blob(&live->bytes), "Ingrid", 6));

    studio_end(studio, match);
    const Watcher *download = audience_watch(audience, (FeedDesc){.match = 1});
    audience_listen(audience);
    const uint64_t secrets[] = {htole64(seed), htobe64(seed)};
    const Blob sent = bytes_blob(&live->bytes), file = bytes_blob(&download->bytes);
    assert_true(chunks_hold(file, &secrets[0], 8) && chunks_hold(file, entries.bytes, 16));
    assert_false(chunks_hold(sent, &secrets[0], 8) || chunks_hold(sent, &secrets[1], 8) ||
                 chunks_hold(sent, entries.bytes, 16));
    assert_true(chunks_hold(sent, "Ingrid", 6) && newest_tick(live) == 300);
    assert_contains(replay_verify(&studio->book, sent).why.text, "no seed");
    audience_destroy(audience);
    free(entries.bytes);
}

static void joining_starts_from_the_newest_keyframe_that_may_be_shown(void **state)
{
    Studio *studio = *state;
    Match *match = studio_match(studio, 1, seed);
    studio_play(studio, match, MINUTE + 100);
    studio_take_over(match, 0, "Ingrid");
    studio_play(studio, match, MINUTE + 200);
    Blob saved = studio_suspend(studio, match);
    studio_reopen(studio, NULL, NULL);
    match = studio_restore(studio, saved);
    studio_play(studio, match, MINUTE + 300);
    Audience *audience = audience_create(studio->archive);
    static const uint32_t delays[] = {50, 150, 250, 350},
                          keys[] = {MINUTE + 201, MINUTE + 101, MINUTE + 2, 1};
    for (uint32_t i = 0; i < COUNT_OF(delays); i++) {
        Watcher *watcher = audience_watch(
            audience, (FeedDesc){.match = 1, .live = true, .delay_ticks = delays[i]});
        studio_play(studio, match, MINUTE + 301 + i);
        audience_listen(audience);
        assert_int_equal(record_info(watcher->record)->first_tick, keys[i]);
        assert_on_time(studio, watcher, MINUTE + 301 + i, delays[i]);
        assert_string_equal(record_info(watcher->record)->setup.seats[0].name,
                            i < 2 ? "Ingrid" : "Player 0");
    }
    /* A match that is only suspended keeps its last moments. */
    file_release(&saved);
    saved = studio_suspend(studio, match);
    audience_listen(audience);
    for (uint32_t i = 0; i < COUNT_OF(delays); i++)
        assert_true(audience->watchers[i].end == RECORD_GONE &&
                    newest_tick(&audience->watchers[i]) <= MINUTE + 304 - delays[i]);
    audience_destroy(audience);
    file_release(&saved);
}

/* A download is of bytes, whatever they are. */
static Bytes make_replay(const Studio *studio, uint64_t match, size_t words)
{
    Bytes bytes = {0};
    for (Random random = {.seed = match}; bytes.size < words * 8;) {
        const uint64_t word = random_next(&random);
        BYTES_PUSH(&bytes, word);
    }
    FILE *out = fopen(studio_path(studio, match, true).text, "wb");
    assert_true(fwrite(bytes.bytes, bytes.size, 1, out) == 1 && fclose(out) == 0);
    return bytes;
}

static void a_download_keeps_a_bounded_window_and_holds_up_no_other(void **state)
{
    Studio *studio = *state;
    const Bytes file = make_replay(studio, 1, 2 * LINK_QUEUE_MAX_BYTES / 8 + 1);
    Audience *audience = audience_create(studio->archive);
    Watcher *slow = audience_watch(audience, (FeedDesc){.match = 1});
    const Watcher *quick = audience_watch(audience, (FeedDesc){.match = 1});
    slow->silent = true;
    audience_listen(audience);
    assert_true(quick->end == RECORD_DONE && quick->total == file.size);
    assert_true(blobs_are_equal(bytes_blob(&quick->bytes), bytes_blob(&file)));
    const size_t window = slow->bytes.size;
    assert_in_range(window, 1, LINK_QUEUE_MAX_BYTES / 4);

    feed_acknowledge(slow->feed, &(RecordAck){.feed = 77, .bytes = window});
    audience_listen(audience);
    assert_int_equal(slow->bytes.size, window);
    feed_acknowledge(slow->feed, &(RecordAck){.bytes = UINT64_MAX});
    feed_acknowledge(slow->feed, &(RecordAck){.bytes = 0});
    audience_listen(audience);
    assert_int_equal(slow->bytes.size, 2 * window);

    assert_int_equal(unlink(studio_path(studio, 1, true).text), 0);
    feed_acknowledge(slow->feed, &(RecordAck){.bytes = 2 * window});
    audience_listen(audience);
    assert_int_equal(slow->end, RECORD_GONE);
    audience_destroy(audience);
    free(file.bytes);
}

static void a_feed_of_nothing_is_gone_and_a_closed_one_is_silent(void **state)
{
    Studio *studio = *state;
    free(make_replay(studio, 1, 10).bytes);
    Audience *audience = audience_create(studio->archive);
    const Watcher *live = audience_watch(audience, (FeedDesc){.match = 9, .live = true});
    const Watcher *download = audience_watch(audience, (FeedDesc){.match = 9});
    Watcher *closed = audience_watch(audience, (FeedDesc){.match = 1});
    feed_close(closed->feed);
    closed->feed = NULL;
    audience_listen(audience);
    audience->now_ms += 1000;
    audience_listen(audience);
    assert_true(live->end == RECORD_GONE && download->end == RECORD_GONE && audience->pieces == 2);
    audience_destroy(audience);
}

static void a_recording_that_stops_ends_its_feeds_no_sooner_than_their_delay(void **state)
{
    Studio *studio = *state;
    Audience *audience = audience_create(studio->archive);
    const Watcher *watcher =
        audience_watch(audience, (FeedDesc){.match = 1, .live = true, .delay_ticks = 600});
    Match *match = studio_match(studio, 1, seed);
    studio_play(studio, match, 400);
    studio->settings.min_free_mib = UINT32_MAX;
    studio_play(studio, match, 700);
    audience_listen(audience);
    assert_true(watcher->end == RECORD_GOES_ON && newest_tick(watcher) == 100);
    studio_play(studio, match, 1100);
    audience_listen(audience);
    assert_int_equal(watcher->end, RECORD_GONE);
    audience_destroy(audience);
    studio_end(studio, match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(a_spectator_trails_by_the_delay_and_gets_the_rest_at_the_end),
        STUDIO_TEST(a_spectator_gets_no_seed_no_journal_and_no_name_too_soon),
        STUDIO_TEST(joining_starts_from_the_newest_keyframe_that_may_be_shown),
        STUDIO_TEST(a_download_keeps_a_bounded_window_and_holds_up_no_other),
        STUDIO_TEST(a_feed_of_nothing_is_gone_and_a_closed_one_is_silent),
        STUDIO_TEST(a_recording_that_stops_ends_its_feeds_no_sooner_than_their_delay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
