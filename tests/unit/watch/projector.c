/* A real record, drawn through a Play: by playing on, and by seeking. */
#include "client/core/projector.h"

#include <math.h>

#include "common/math/random.h"
#include "tests/record/studio.h"
#include "tests/support/test.h"

enum { MATCH = 1, LENGTH = 2 * MINUTE };

typedef struct Booth {
    Record *record;
    Projector *projector;
} Booth;

static void record_match(Studio *studio)
{
    Match *match = studio_match(studio, MATCH, 7);
    studio_play(studio, match, LENGTH);
    studio_end(studio, match);
    studio_settle(studio);
}

static Booth booth_open(const Studio *studio)
{
    Record *record = studio_open(studio, MATCH);
    return (Booth){record, projector_create(record)};
}

static void booth_close(Booth booth)
{
    projector_destroy(booth.projector);
    record_destroy(booth.record);
}

static Moment draw(Booth booth, Showing showing)
{
    projector_show(booth.projector, showing);
    return play_draw(projector_play(booth.projector), 0);
}

static bool shows_the_same(const Moment *a, const Moment *b)
{
    if (a->actor_count != b->actor_count)
        return false;
    for (uint32_t i = 0; i < a->actor_count; i++) {
        const Actor *one = &a->actors[i], *other = &b->actors[i];
        if (one->id != other->id || one->row.health != other->row.health ||
            hypotf(one->x - other->x, one->y - other->y) > 0.001F)
            return false;
    }
    return true;
}

static void a_seek_shows_what_playing_there_does_and_no_events(void **state)
{
    record_match(*state);
    const Booth played = booth_open(*state), sought = booth_open(*state);
    Random random = {.seed = 11};
    for (Team eyes = TEAM_NONE; eyes < 2; eyes++)
        for (uint32_t percent = 100 * SECOND; percent < 100 * LENGTH;
             percent += random_below(&random, 500)) {
            const Showing at = {percent / 100.0, 4, eyes};
            const Moment wanted = draw(played, at);
            if (random_below(&random, 20) != 0)
                continue;
            draw(sought, (Showing){1 + random_below(&random, LENGTH), 0, (Team)(eyes == 0)});
            const Moment got = draw(sought, at);
            if (!got.is_cut || got.event_count > 0 || got.actor_count == 0 ||
                !shows_the_same(&got, &wanted))
                fail_msg("seed %u: tick %f, eyes %d", (uint32_t)random.seed, at.tick, eyes);
        }
    booth_close(played);
    booth_close(sought);
}

/* Returns how many events there were. */
static uint32_t play_through(Booth booth, double pace)
{
    const double step = pace * SECOND / 50;
    uint32_t events = 0;
    assert_true(draw(booth, (Showing){SECOND, pace, TEAM_NONE}).is_cut);
    for (Showing at = {SECOND, pace, TEAM_NONE}; at.tick < LENGTH;) {
        at.tick = fmin(at.tick + step, LENGTH);
        const Moment moment = draw(booth, at);
        assert_false(moment.is_cut);
        for (uint32_t i = 0; i < moment.event_count; i++)
            assert_true(moment.events[i].tick <= at.tick);
        events += moment.event_count;
    }
    return events;
}

static void every_speed_shows_the_same_events_and_none_early(void **state)
{
    record_match(*state);
    const Booth booth = booth_open(*state);
    const uint32_t events = play_through(booth, 1);
    assert_true(events > 50);
    assert_int_equal(play_through(booth, 16), events);
    booth_close(booth);
}

static void figures_move_smoothly_between_frames(void **state)
{
    enum { ROWS = 1024 };
    record_match(*state);
    const Booth booth = booth_open(*state);
    Actor *last = memory_zeroed(ROWS, sizeof *last);
    uint32_t moves = 0;
    for (uint32_t quarter = 4 * SECOND; quarter < 4 * LENGTH; quarter++) {
        const Moment moment = draw(booth, (Showing){quarter / 4.0, 1, TEAM_NONE});
        for (const Actor *actor = moment.actors; actor < moment.actors + moment.actor_count;
             actor++) {
            assert_true(view_id_row(actor->id) < ROWS);
            Actor *before = &last[view_id_row(actor->id)];
            const float moved = hypotf(actor->x - before->x, actor->y - before->y);
            if (before->id == actor->id && moved > 0.1F)
                fail_msg("%u leaps %f tiles at tick %f", actor->id, moved, moment.shown_tick);
            moves += before->id == actor->id && moved > 0;
            *before = *actor;
        }
    }
    assert_true(moves > 1000);
    free(last);
    booth_close(booth);
}

static void a_watcher_has_no_seat_and_gives_no_commands(void **state)
{
    record_match(*state);
    const Booth booth = booth_open(*state);
    Play *play = projector_play(booth.projector);
    assert_int_equal(play_briefing(play)->seat, SEAT_NONE);
    assert_false(play_command(play, &(Command){0}));
    booth_close(booth);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(a_seek_shows_what_playing_there_does_and_no_events),
        STUDIO_TEST(every_speed_shows_the_same_events_and_none_early),
        STUDIO_TEST(figures_move_smoothly_between_frames),
        STUDIO_TEST(a_watcher_has_no_seat_and_gives_no_commands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
