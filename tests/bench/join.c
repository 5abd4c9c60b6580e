/*
 * Times rejoining and spectating an hour-old match, against a real server.
 *
 * `age` plays the first hour on a fast server and suspends the match. `time` resumes it on one of
 * the usual speed. Each timing runs from the first datagram, handshake included.
 */
#include <math.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "client/core/session.h"
#include "common/record/record.h"

enum { HOUR_TICKS = 3600 * 20, SAMPLES = 20, SAMPLE_EVERY_US = 2300 * 1000 };

typedef struct Bench {
    SessionDesc player, watcher;
    Session *sessions[2];
} Bench;

static uint64_t now_us(void)
{
    return uv_hrtime() / 1000;
}

static void pump(Bench *bench)
{
    struct pollfd sockets[2] = {{.fd = -1}, {.fd = -1}};
    for (size_t i = 0; i < 2; i++)
        if (bench->sessions[i] != NULL)
            sockets[i] = (struct pollfd){session_socket(bench->sessions[i]), .events = POLLIN};
    poll(sockets, 2, 1);
    for (size_t i = 0; i < 2 && bench->sessions[i] != NULL; i++) {
        session_update(bench->sessions[i], now_us());
        if (session_status(bench->sessions[i])->state == SESSION_FAILED) {
            fprintf(stderr, "%s\n", session_status(bench->sessions[i])->message.text);
            exit(EXIT_FAILURE);
        }
    }
}

static Session *arrive(Bench *bench, size_t index, const SessionDesc *desc)
{
    session_destroy(bench->sessions[index]);
    bench->sessions[index] = session_create(desc, now_us());
    while (session_status(bench->sessions[index])->state == SESSION_CONNECTING)
        pump(bench);
    return bench->sessions[index];
}

static Play *await_view(Bench *bench)
{
    while (session_play(bench->sessions[0]) == NULL ||
           !play_is_whole(session_play(bench->sessions[0])))
        pump(bench);
    return session_play(bench->sessions[0]);
}

/* A player who gave no orders would be out long before the hour. */
static bool age(Bench *bench)
{
    Session *session = arrive(bench, 0, &bench->player);
    session_queue(session, &(QuickMatch){"arena", 8, 0, 120, .ai = AI_EASY + 1});
    session_start_now(session);
    Play *play = await_view(bench);
    const Game *game = play_game(play);
    void *ai = game->ai_create(&(AiDesc){*play_briefing(play), .level = AI_HARD});
    for (; session_play(session) != NULL && view_tick(play_view(play)) < HOUR_TICKS; pump(bench)) {
        Command commands[AI_COMMANDS_MAX];
        const uint32_t count = game->ai_think(ai, play_view(play), commands);
        for (uint32_t i = 0; i < count; i++)
            play_command(play, &commands[i]);
    }
    game->ai_destroy(ai);
    session_send(session, MESSAGE_SUSPEND, NULL);
    while (session_play(session) != NULL)
        pump(bench);
    return session_status(session)->state == SESSION_LOBBY;
}

static double spectate_ms(Bench *bench, uint64_t match)
{
    const uint64_t began_us = now_us();
    Session *session = arrive(bench, 1, &bench->watcher);
    Record *record = record_create();
    session_watch(session, match);
    for (; record_info(record)->last_tick < HOUR_TICKS; pump(bench))
        record_add(record, session_take_record(session));
    record_seek(record, record_info(record)->last_tick, TEAM_NONE);
    const double took_ms = (double)(now_us() - began_us) / 1000;
    record_destroy(record);
    session_leave(session);
    return took_ms;
}

static void measure(Bench *bench)
{
    Session *session = arrive(bench, 0, &bench->player);
    const uint64_t match = session_status(session)->welcome.suspended[0].match;
    uint64_t began_us = now_us();
    session_resume(session, match);
    await_view(bench);
    const double resume_ms = (double)(now_us() - began_us) / 1000;
    double rejoin_ms = 0, watch_ms = 0;
    for (uint32_t sample = 0; sample < SAMPLES; sample++) {
        while (now_us() < began_us + SAMPLE_EVERY_US)
            pump(bench);
        began_us = now_us();
        arrive(bench, 0, &bench->player);
        await_view(bench);
        rejoin_ms = fmax(rejoin_ms, (double)(now_us() - began_us) / 1000);
        watch_ms = fmax(watch_ms, spectate_ms(bench, match));
    }
    printf("{\"resume_ms\": %.1f, \"rejoin_ms_max\": %.1f, \"spectate_ms_max\": %.1f}\n", resume_ms,
           rejoin_ms, watch_ms);
}

int main(int argc, char **argv)
{
    Error error = {"Usage: bench_join age|time HOST:PORT KEY-FILE"};
    Bench bench = {.player = {.server = "the server", .name = "Player"}};
    Identity *player = argc == 4 ? identity_open(argv[3], &error) : NULL;
    if (player == NULL || !link_address_resolve(argv[2], 0, &bench.player.address, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    Identity *watcher = identity_generate();
    bench.player.identity = player;
    bench.watcher = (SessionDesc){bench.player.address, "the server", watcher, .name = "Watcher"};
    bool ok = true;
    if (strcmp(argv[1], "age") == 0)
        ok = age(&bench);
    else
        measure(&bench);
    session_destroy(bench.sessions[0]);
    session_destroy(bench.sessions[1]);
    identity_destroy(player);
    identity_destroy(watcher);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
