/*
 * Planet with 32 seats. Prints the cost of a tick, what each seat is sent, and what is stored.
 *
 *     bare     The AI plays from the usual start.
 *     siege    The AI fights among 500 buildings. Whatever it destroys is replaced,
 *              and three robots in four are kept near the equator.
 *     melee    Among those, players run and fire in sight of each other,
 *              and no mouse ever rests.
 *
 * A second argument names a file for the replay. It plays, but the replacing is in no journal.
 */
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/view/sender.h"
#include "server/tools/sim_record.h"
#include "server/tools/tick_times.h"
#include "tests/planet/yard.h"

enum {
    WARM_TICKS = 10 * SECOND, /* In which each seat is sent its first view. */
    TICKS = 170 * SECOND,
    TEAM_BUILDINGS = 250,
    FRONT_DEGREES = 30,
    DATAGRAM_BYTES = 58, /* A frame's head, its seal, and ENet's heads. */
    ACK_FRAMES = 5,      /* 150 ms. */
    EPOCH = 1,
};

typedef enum Scene { SCENE_BARE, SCENE_SIEGE, SCENE_MELEE, SCENE_COUNT } Scene;
static const char *const scene_names[SCENE_COUNT] = {"bare", "siege", "melee"};

/* A team's half of the planet has so many of each. Tiles of highway make up the rest. */
static const struct {
    Purpose purpose;
    int32_t count;
} quotas[] = {{PURPOSE_POWER, 30}, {PURPOSE_SHOOT, 60}, {PURPOSE_HEAL, 30}};

typedef struct Listener {
    FrameSender *sender;
    uint32_t pieces[ACK_FRAMES];
    uint64_t bytes;
} Listener;

typedef struct Bench {
    Scene scene;
    Match *match;
    World *world;
    Random random;
    Gesture gestures[SEATS_MAX];
    Listener listeners[SEATS_MAX];
    SimRecord *record; /* Or NULL. */
    /* Of the ticks that count. */
    TickTimes times;
    uint64_t tick_ns, frames_ns, journal_bytes, buildings, beams, victims;
} Bench;

static uint64_t cpu_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static Purpose most_wanted(const Globe *globe, Team team)
{
    int32_t counts[PURPOSE_COUNT] = {0};
    for (const Building *building = globe->buildings; building < globe->buildings + globe->extent;
         building++)
        if (building->id != 0 && building->team == team)
            counts[building_rules(globe, building)->purpose]++;
    for (size_t i = 0; i < COUNT_OF(quotas); i++)
        if (counts[quotas[i].purpose] < quotas[i].count)
            return quotas[i].purpose;
    return PURPOSE_HIGHWAY;
}

/* Within so many degrees of longitude 180, and so far from the team's pole. */
static Place place_in_half(Bench *bench, Team team, int32_t degrees, int32_t metres)
{
    return sphere_place(yard_point(180 + random_between(&bench->random, -degrees, degrees),
                                   team == 0 ? metres : 377 - metres));
}

/* About half stand behind the front. Seat 0 is of team 0, and seat 1 of team 1. */
static void rebuild(Bench *bench, Team team)
{
    World *world = bench->world;
    War *war = war_of(world);
    Capsule bodies[BODIES_MAX];
    const int32_t count = bodies_list(world, TEAM_NONE, bodies);
    while (war->estates[team].count < TEAM_BUILDINGS) {
        const Ref unit = planet_ware(world->rules, most_wanted(war->globe, team));
        const bool is_forward = random_below(&bench->random, 2) == 0;
        /* Shooters that reached across the equator would leave no robot there. */
        const int32_t furthest = world->rules->units[unit].purpose == PURPOSE_SHOOT ? 155 : 180;
        const int32_t metres = random_between(&bench->random, is_forward ? 130 : 12, furthest);
        const int32_t degrees = is_forward ? FRONT_DEGREES : 180;
        Place place = place_in_half(bench, team, degrees, metres);
        if (site_refusal(war->globe, team, unit, &place) == REFUSAL_NONE &&
            !bodies_are_on(bodies, count, &world->rules->units[unit], planet_point(place)))
            entity_spawn(world, unit, (Seat)team, place);
    }
    war->stock[team * RESOURCE_COUNT + RESOURCE_ATTACK] = 1000 * RATE_GRAIN;
}

/* On clear ground, on its own side of a stretch of the equator. */
static void send_to_front(Bench *bench, Seat seat, int32_t degrees)
{
    World *world = bench->world;
    const Team team = world_team(world, seat);
    Place place;
    do {
        place = place_in_half(bench, team, degrees, random_between(&bench->random, 174, 188));
    } while (site_refusal(war_of(world)->globe, team, planet_ware(world->rules, PURPOSE_HEAL),
                          &place) == REFUSAL_OCCUPIED);
    yard_place(world, seat, planet_point(place));
}

static void keep_up_siege(Bench *bench)
{
    for (int32_t team = 0; team < PLANET_TEAMS; team++)
        rebuild(bench, (Team)team);
    for (Seat seat = 0; bench->scene == SCENE_SIEGE && seat < (Seat)(SEATS_MAX * 3 / 4); seat++) {
        const Robot *robot = &war_of(bench->world)->robots[seat];
        if (robot->ride == RIDE_NONE && abs(robot->avatar.feet.y) > 40 * METRE)
            send_to_front(bench, seat, FRONT_DEGREES);
    }
}

/* Each follows an enemy with its beam, and sidesteps. One that strays or dies is put back. */
static void brawl(Bench *bench, Seat seat)
{
    World *world = bench->world;
    Random *random = &bench->random;
    const Avatar *avatar = &war_of(world)->robots[seat].avatar;
    if (!xyz_is_within(avatar->feet, yard_point(180, 188), 25 * METRE))
        send_to_front(bench, seat, 5);
    const Xyz up = sphere_up(avatar->feet), way = xyz_sub(body_feet(world, seat ^ 1), avatar->feet);
    Gesture *gesture = &bench->gestures[seat];
    gesture->heading = gesture->aim =
        (uint16_t)(sphere_heading(up, avatar->north, way) + random_between(random, -300, 300));
    gesture->pitch = (int16_t)(sphere_pitch(up, way) / 2 + random_between(random, -300, 300));
    gesture->rewind = (uint16_t)random_between(random, 60, 63);
    if (gesture->right == 0 || random_below(random, SECOND / 2) == 0) {
        gesture->right = random_below(random, 2) == 0 ? URGE_FULL : -URGE_FULL;
        gesture->buttons = (uint16_t)(ROBOT_FIRE | random_below(random, ROBOT_BUTTONS + 1));
    }
    match_post(bench->match, seat,
               &(Input){EPOCH, .first_command = 1, .gesture_tick = world->tick + 1,
                        .gestures = {*gesture}, .gestures_count = 1});
}

static uint64_t write_frame(Listener *listener, uint32_t frame)
{
    FramePiece pieces[MATCH_FRAME_PIECES_MAX];
    uint64_t bytes = 0;
    frame_sender_acknowledge(listener->sender, listener->pieces[frame % ACK_FRAMES], UINT32_MAX);
    const uint32_t count = frame_sender_write(listener->sender, pieces, MATCH_FRAME_PIECES_MAX);
    for (uint32_t piece = 0; piece < count; piece++)
        bytes += pieces[piece].frame.rows.size + DATAGRAM_BYTES;
    listener->pieces[frame % ACK_FRAMES] = pieces[count - 1].frame.piece;
    return bytes;
}

static void pass_over(void *user, Seat seat, MessageKind kind, Blob message)
{
    (void)user, (void)seat, (void)kind, (void)message;
}

static void count_action(Bench *bench)
{
    const War *war = war_of(bench->world);
    bench->buildings += (uint64_t)(war->estates[0].count + war->estates[1].count);
    for (Seat seat = 0; seat < (Seat)SEATS_MAX; seat++)
        bench->beams += (war->gunsights[seat].doing & DOING_FIRING) != 0;
    for (int32_t e = 0; e < bench->world->entities.extent; e++)
        bench->victims += war->victims[e] != ENTITY_NONE;
}

static void run_tick(Bench *bench)
{
    const uint32_t tick = bench->world->tick, frame_ticks = (uint32_t)planet_game.frame_ticks;
    if (bench->scene != SCENE_BARE && tick % SECOND == 0)
        keep_up_siege(bench);
    for (Seat seat = 0; bench->scene == SCENE_MELEE && seat < (Seat)SEATS_MAX; seat++)
        brawl(bench, seat);
    const uint64_t began_ns = cpu_ns();
    tick_times_run(&bench->times, bench->match);
    const uint64_t ticked_ns = cpu_ns();
    for (Seat seat = 0; tick % frame_ticks == 1 && seat < (Seat)SEATS_MAX; seat++)
        bench->listeners[seat].bytes += write_frame(&bench->listeners[seat], tick / frame_ticks);
    bench->tick_ns += ticked_ns - began_ns;
    bench->frames_ns += cpu_ns() - ticked_ns;
    bench->journal_bytes += match_journal(bench->match).size;
    match_clear_journal(bench->match);
    match_drain(bench->match, pass_over, NULL);
    count_action(bench);
    if (bench->record != NULL)
        sim_record_collect(bench->record, bench->match);
}

static void forget_warming(Bench *bench)
{
    bench->times = (TickTimes){0};
    bench->tick_ns = bench->frames_ns = bench->journal_bytes = 0;
    bench->buildings = bench->beams = bench->victims = 0;
    for (Seat seat = 0; seat < (Seat)SEATS_MAX; seat++)
        bench->listeners[seat].bytes = 0;
}

static void print_figures(const Bench *bench)
{
    const double ticks = bench->times.ticks, seconds = ticks / SECOND;
    uint64_t most = 0;
    for (Seat seat = 0; seat < (Seat)SEATS_MAX; seat++)
        most = bench->listeners[seat].bytes > most ? bench->listeners[seat].bytes : most;
    printf("{\"tick_us_mean\":%.1f,\"tick_us_p99\":%.1f,\"frames_us\":%.1f,\"buildings\":%.0f,"
           "\"beams\":%.1f,\"shooters_at_work\":%.1f,\"bytes_per_s\":%.0f,"
           "\"journal_bytes_per_s\":%.0f,\"seconds\":%u}\n",
           (double)bench->tick_ns / ticks / 1e3, tick_times_p99_us(&bench->times),
           (double)bench->frames_ns / ticks / 1e3, (double)bench->buildings / ticks,
           (double)bench->beams / ticks, (double)bench->victims / ticks, (double)most / seconds,
           (double)bench->journal_bytes / seconds, bench->world->tick / SECOND);
}

static void begin(Bench *bench, Yard *y)
{
    MatchDesc desc = yard_match(y, SEATS_MAX);
    desc.recorded = bench->record != NULL;
    for (Seat seat = 0; seat < (Seat)SEATS_MAX; seat++) {
        desc.setup.seats[seat].ai = bench->scene != SCENE_MELEE;
        desc.setup.seats[seat].ai_level = AI_HARD;
    }
    bench->match = match_create(&desc);
    bench->world = (World *)match_world(bench->match);
    for (Seat seat = 0; seat < (Seat)SEATS_MAX; seat++) {
        const View *view = viewer_view(match_viewer(bench->match), world_team(bench->world, seat));
        bench->listeners[seat].sender = frame_sender_create(view, seat);
        if (bench->scene == SCENE_MELEE)
            match_attach(bench->match, seat, EPOCH);
    }
}

static bool run(Bench *bench, Yard *y, const char *replay, Error *error)
{
    if (replay != NULL && (bench->record = sim_record_open(replay, error)) == NULL)
        return false;
    begin(bench, y);
    while (bench->world->tick < WARM_TICKS + TICKS && !bench->world->over) {
        if (bench->world->tick == WARM_TICKS)
            forget_warming(bench);
        run_tick(bench);
    }
    print_figures(bench);
    MatchResult result;
    match_result(bench->match, ENDING_STOPPED, &result);
    const bool is_done =
        (replay == NULL || sim_record_close(bench->record, bench->match, &result, error)) &&
        (!bench->world->over || error_set(error, "the match ended before its time"));
    for (Seat seat = 0; seat < (Seat)SEATS_MAX; seat++)
        frame_sender_destroy(bench->listeners[seat].sender);
    match_destroy(bench->match);
    return is_done;
}

int main(int argc, char **argv)
{
    void *book;
    Scene scene = SCENE_BARE;
    while (argc > 1 && scene < SCENE_COUNT && strcmp(argv[1], scene_names[scene]) != 0)
        scene++;
    if (argc < 2 || argc > 3 || scene == SCENE_COUNT || rulebook_set_up(&book) != 0) {
        fprintf(stderr, "Usage: bench_planet bare|siege|melee [REPLAY]\n");
        return EXIT_FAILURE;
    }
    Yard *y = yard_begin(&book, "");
    y->rules = *planet_rules(rulebook_find(book, "planet", &(Error){0})->rules);
    Bench *bench = memory_zeroed(1, sizeof *bench);
    bench->scene = scene;
    Error error;
    const bool is_done = run(bench, y, argv[2], &error);
    if (!is_done)
        fprintf(stderr, "%s\n", error.text);
    free(bench);
    yard_end(y);
    return rulebook_tear_down(&book) == 0 && is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
