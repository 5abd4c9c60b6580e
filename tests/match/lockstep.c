/* Whole matches: they replay from their journals, and no command breaks them. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "server/match/journal.h"
#include "server/sim/orders.h"
#include "tests/match/skirmish.h"

static uint64_t replayed_hash(const Match *match, uint32_t tick)
{
    const World *model = match_world(match);
    World *world = world_create(model->game, model->rules, &model->setup, model->seed);
    Error error;
    if (!journal_replay(world, match_journal(match), tick, &error))
        fail_msg("%s", error.text);
    const uint64_t hash = world_hash(world);
    world_destroy(world);
    return hash;
}

static void assert_sound(const World *world)
{
    const Battle *battle = battle_of(world);
    int32_t tiles[SEATS_MAX] = {0}, units[SEATS_MAX] = {0}, towers[SEATS_MAX] = {0};
    for (Place tile = 0; tile < world->cells.count; tile++)
        if (battle->tiles[tile].owner != SEAT_NONE)
            tiles[battle->tiles[tile].owner]++;
    for (int32_t e = 0; e < world->entities.extent; e++) {
        if (!entity_is_alive(world, e))
            continue;
        const Seat seat = world->entities.seat[e];
        const TileRow *tile = &battle->tiles[world->entities.place[e]];
        const Role role = entity_rules(world, e)->role;
        assert_int_equal(world->cells.first[world->entities.place[e]], e);
        assert_int_equal(world->entities.next[e], INDEX_NONE);
        assert_in_range(world->entities.health[e], 1, world->entities.health_max[e]);
        assert_true(arena_can_cross(world->rules, world->entities.unit[e], tile->terrain));
        assert_true((role != ROLE_HERO && role != ROLE_TOWER) || tile->owner == seat);
        if (role == ROLE_UNIT || role == ROLE_TOWER)
            (role == ROLE_UNIT ? units : towers)[seat]++;
    }
    for (Seat seat = 0; seat < world->setup.seats_count; seat++) {
        const MageRow mage = arena_mage_row(world, seat);
        assert_true(mage.gold <= ARENA_GOLD_MAX && mage.units <= mage.slots);
        assert_true(mage.tiles == tiles[seat] && mage.units == units[seat] &&
                    mage.towers == towers[seat]);
    }
}

static void discard(void *user, Seat seat, MessageKind kind, Blob message)
{
    (void)seat, (void)message;
    *(uint32_t *)user += kind == MESSAGE_REFUSED;
}

/* Half of the seats are players who hit keys at random, and come and go. */
static void random_commands_break_nothing_and_the_journal_replays(void **state)
{
    for (uint64_t seed = 1; seed <= 8; seed++) {
        print_message("seed %" PRIu64 "\n", seed);
        Random random = {.seed = seed};
        MatchDesc desc = ai_match(state, seed, seed % 2 == 0 ? 8 : 4, seed % 3 == 0 ? 2 : 0, 9);
        const Rules *rules = desc.game->rules;
        Profile profile = {.xp = 50000, .level = 20};
        for (uint16_t skill = 0; skill < rules->skills_count; skill++)
            if (random_below(&random, 3) != 0)
                memcpy(profile.skills[profile.skills_count++], rules->skills[skill].id, ID_SIZE);
        for (uint16_t seat = 0; seat < desc.setup.seats_count; seat += 2) {
            desc.setup.seats[seat].ai = false;
            desc.profiles[seat] = &profile;
        }
        Match *match = match_create(&desc);
        const World *world = match_world(match);
        uint32_t sent = 0, refused = 0;
        uint64_t midway_hash = 0;
        while (!world->over) {
            for (Seat seat = 0; seat < desc.setup.seats_count && world->tick > 0; seat += 2) {
                const View *view = viewer_view(match_viewer(match), world_team(world, seat));
                if (world->tick / 400 % 3 == 2) {
                    match_detach(match, seat);
                } else if (random_below(&random, 4) == 0) {
                    const Input input = {
                        .first_command = match_attach(match, seat, 0) + 1,
                        .commands = {random_command(&random, world->rules, view, seat)},
                        .commands_count = 1};
                    match_post(match, seat, &input);
                    sent++;
                }
            }
            match_tick(match);
            match_drain(match, discard, &refused);
            if (world->tick % 8 == 0)
                assert_sound(world);
            midway_hash = world->tick == 1234 ? world_hash(world) : midway_hash;
        }
        assert_in_range(refused, sent / 10, sent * 9 / 10);
        assert_int_equal(replayed_hash(match, 1234), midway_hash);
        assert_int_equal(replayed_hash(match, world->tick), world_hash(world));
        match_destroy(match);
    }
}

static bool has_errand(const World *world, int32_t e)
{
    const OrderKind stance = order_stance(world, e);
    return entity_is_alive(world, e) &&
           (stance == ORDER_MOVE || stance == ORDER_CAST || stance == ORDER_ATTACK);
}

/* A fight may last for ever, between healers, but then it is being fought. */
static void no_order_is_stuck_for_good(void **state)
{
    for (uint64_t seed = 1; seed <= 12; seed++) {
        print_message("seed %" PRIu64 "\n", seed);
        Random random = {.seed = seed};
        MatchDesc desc = ai_match(state, seed, 4, seed % 2 == 0 ? 2 : 0, (uint16_t)(2 * seed));
        desc.setup.minutes = 30;
        Match *match = match_create(&desc);
        while (match_world(match)->tick < SECONDS(180))
            match_tick(match);
        /* From here the AI has no say. */
        World *world = world_create(&arena_sim, desc.game->rules, &desc.setup, seed);
        assert_true(journal_replay(world, match_journal(match), SECONDS(180), &(Error){0}));
        Viewer *viewer = viewer_create(world);
        viewer_build(viewer);
        world_begin_tick(world);
        for (uint32_t i = 0; i < 2000; i++) {
            const Seat seat = (Seat)(i % 4);
            Command command = random_command(&random, world->rules,
                                             viewer_view(viewer, world_team(world, seat)), seat);
            command.actor = viewer_entity(viewer, world_team(world, seat), command.actor);
            command.target = viewer_entity(viewer, world_team(world, seat), command.target);
            command.queued = true;
            if (command.kind <= ARENA_BUILD)
                world_command(world, seat, &command);
        }
        for (uint32_t tick = 0; tick < SECONDS(20 * 60); tick++) {
            world_step(world);
            world_begin_tick(world);
        }
        assert_sound(world);
        for (int32_t e = 0; e < world->entities.extent; e++)
            assert_true(!has_errand(world, e) ||
                        (order_stance(world, e) == ORDER_ATTACK &&
                         world->casts.end_tick[e] + SECONDS(30) > world->tick));
        viewer_destroy(viewer);
        world_destroy(world);
        match_destroy(match);
    }
}

static void a_damaged_journal_is_refused_or_replays_something_else(void **state)
{
    const MatchDesc desc = ai_match(state, 1, 2, 0, 5);
    Match *match = match_create(&desc);
    while (match_world(match)->tick < 400)
        match_tick(match);
    const Blob journal = match_journal(match);
    uint8_t *copy = memory_zeroed(journal.size, 1);
    Random random = {.seed = 1};
    uint32_t refused = 0;
    for (int32_t trial = 0; trial < 200; trial++) {
        World *world = world_create(&arena_sim, desc.game->rules, &desc.setup, desc.seed);
        Error error;
        memcpy(copy, journal.bytes, journal.size);
        copy[random_below(&random, (uint32_t)journal.size)] ^=
            (uint8_t)(1 + random_below(&random, 255));
        refused += !journal_replay(world, (Blob){copy, journal.size}, 400, &error);
        world_destroy(world);
    }
    assert_true(refused > 100);
    free(copy);
    match_destroy(match);
}

static void commands_past_the_rate_are_refused_and_repeats_run_once(void **state)
{
    MatchDesc desc = ai_match(state, 1, 2, 0, 1);
    desc.setup.seats[0].ai = false;
    desc.profiles[0] = &(Profile){.level = 1};
    Match *match = match_create(&desc);
    match_attach(match, 0, 0);
    match_tick(match);
    const MageRow *mage = view_row(viewer_view(match_viewer(match), 0), VIEW_MAGES, 0);
    Input input = {.commands_count = INPUT_COMMANDS_MAX};
    uint32_t refused = 0;
    for (uint32_t i = 0; i < INPUT_COMMANDS_MAX; i++)
        input.commands[i] = (Command){ARENA_STOP, .actor = mage->entity};
    for (uint32_t tick = 0; tick < 10; tick++) {
        input.first_command = 1 + tick * INPUT_COMMANDS_MAX;
        match_post(match, 0, &input);
        match_post(match, 0, &input);
        match_tick(match);
        match_post(match, 0, &input);
        match_drain(match, discard, &refused);
    }
    assert_int_equal(refused, 10 * INPUT_COMMANDS_MAX - (MATCH_COMMAND_BURST + 9));
    match_destroy(match);
}

static void the_ai_expands_learns_summons_builds_and_fights(void **state)
{
    MatchDesc desc = ai_match(state, 1, 8, 0, 1);
    desc.setup.minutes = 10;
    Match *match = match_create(&desc);
    const World *world = match_world(match);
    MageRow most[8] = {0};
    uint32_t builders = 0, summoners = 0;
    while (!world->over) {
        match_tick(match);
        for (Seat seat = 0; seat < 8; seat++) {
            const MageRow mage = arena_mage_row(world, seat);
            most[seat].tiles = mage.tiles > most[seat].tiles ? mage.tiles : most[seat].tiles;
            most[seat].units |= mage.units;
            most[seat].towers |= mage.towers;
        }
    }
    for (Seat seat = 0; seat < 8; seat++) {
        assert_true(most[seat].tiles >= 25 && world->seats.kills[seat] >= 3);
        assert_true(world_seat_facts(world, seat).skills >= 2 + 3);
        builders += most[seat].towers > 0;
        summoners += most[seat].units > 0;
    }
    assert_true(builders >= 4 && summoners >= 4); /* Each draws its own skills. */
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RULES_TEST(random_commands_break_nothing_and_the_journal_replays),
        RULES_TEST(no_order_is_stuck_for_good),
        RULES_TEST(a_damaged_journal_is_refused_or_replays_something_else),
        RULES_TEST(commands_past_the_rate_are_refused_and_repeats_run_once),
        RULES_TEST(the_ai_expands_learns_summons_builds_and_fights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
