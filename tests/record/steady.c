/* Recording allocates in no tick but a keyframe's. The linker sends every allocation here. */
#include "tests/record/studio.h"

/* NOLINTBEGIN(bugprone-reserved-identifier,cppcoreguidelines-avoid-non-const-global-variables) */
static _Thread_local uint32_t allocations;

void *__real_memory_zeroed(size_t count, size_t size);
void *__real_memory_resized(void *memory, size_t count, size_t size);

void *__wrap_memory_zeroed(size_t count, size_t size)
{
    allocations++;
    return __real_memory_zeroed(count, size);
}

void *__wrap_memory_resized(void *memory, size_t count, size_t size)
{
    allocations++;
    return __real_memory_resized(memory, count, size);
}
/* NOLINTEND(bugprone-reserved-identifier,cppcoreguidelines-avoid-non-const-global-variables) */

static void only_a_keyframes_tick_allocates(void **state)
{
    Studio *studio = *state;
    const MatchDesc desc = studio_desc(studio, 1, 1, 8, 0);
    Match *match = match_create(&desc);
    studio_play(studio, match, MINUTE / 2);
    uint32_t allocating_ticks = 0;
    while (match_world(match)->tick < 4 * MINUTE + MINUTE / 2) {
        const uint32_t before = allocations;
        match_tick(match);
        allocating_ticks += allocations > before;
        archive_collect(studio->archive, match);
        match_clear_journal(match);
    }
    assert_int_equal(allocating_ticks, 4);
    studio_end(studio, match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {STUDIO_TEST(only_a_keyframes_tick_allocates)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
