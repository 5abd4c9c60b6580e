/* A program at the other end of standard input and output. */
#include "client/bot/bridge.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/games/lines/requests.h"

enum {
    BACKLOG_MAX_BYTES = 1024 * 1024, /* Of output. Past it, the input is left unread. */
    TURNS_MAX = 256,                 /* Reads and lines in one update. */
    REPEAT_US = 100 * 1000,
    PARTING_WAIT_MS = 5000, /* For a program that has stopped reading. */
};

struct Bridge {
    RequestReader *reader;
    Bytes out;
    bool to_pipe, ended;
    bool steps; /* The program asks for each view, which is then as new as can be. */
    BridgeCounts counts;
    /* Of the match. */
    Play *play;
    Scribe *scribe;
    Gesture gesture;
    bool view_wanted;
    uint32_t told_tick;
    uint32_t seen_tick; /* Of the view that the gesture answers. */
    uint64_t told_us;
};

Bridge *bridge_create(void)
{
    Bridge *bridge = memory_zeroed(1, sizeof *bridge);
    struct stat output;
    bridge->reader = request_reader_create();
    bridge->to_pipe = fstat(STDOUT_FILENO, &output) == 0 && S_ISFIFO(output.st_mode);
    signal(SIGPIPE, SIG_IGN);
    return bridge;
}

static bool is_ready(int file, short event, int wait_ms)
{
    return poll(&(struct pollfd){file, event, 0}, 1, wait_ms) > 0;
}

/* O_NONBLOCK would change the file for all who share it. A ready pipe takes PIPE_BUF at once. */
static void flush(Bridge *bridge, int wait_ms)
{
    Bytes *out = &bridge->out;
    size_t done = 0;
    while (done < out->size && is_ready(STDOUT_FILENO, POLLOUT, wait_ms)) {
        const size_t left = out->size - done;
        const ssize_t count =
            write(STDOUT_FILENO, out->bytes + done, left < PIPE_BUF ? left : PIPE_BUF);
        if (count < 0 && (errno == EAGAIN || errno == EINTR))
            break;
        bridge->ended |= count < 0;
        done += count < 0 ? left : (size_t)count;
    }
    out->size -= done;
    if (done > 0)
        memmove(out->bytes, out->bytes + done, out->size);
}

void bridge_close(Bridge *bridge, json_t *last)
{
    if (last != NULL)
        line_write(&bridge->out, last);
    flush(bridge, PARTING_WAIT_MS);
    bridge_end(bridge);
    request_reader_destroy(bridge->reader);
    free(bridge->out.bytes);
    free(bridge);
}

void bridge_begin(Bridge *bridge, Play *play)
{
    bridge->play = play;
    bridge->scribe = scribe_create(play_game(play), play_briefing(play));
    bridge->view_wanted = true;
    bridge->told_tick = 0;
    bridge->gesture = (Gesture){0};
    line_write(&bridge->out,
               line_of_start(play_game(play), play_briefing(play), play_match(play), true));
}

void bridge_end(Bridge *bridge)
{
    scribe_destroy(bridge->scribe);
    bridge->scribe = NULL;
    bridge->play = NULL;
}

void bridge_tell_result(Bridge *bridge, const MatchResult *result)
{
    line_write(&bridge->out, line_of_result(result));
}

bool bridge_is_drained(const Bridge *bridge)
{
    int unread = 0; /* A plain file answers neither question. */
    ioctl(STDOUT_FILENO, bridge->to_pipe ? FIONREAD : TIOCOUTQ, &unread);
    return bridge->out.size == 0 && unread == 0;
}

bool bridge_has_ended(const Bridge *bridge)
{
    return bridge->ended;
}

static bool take_command(void *user, Seat seat, const Command *command)
{
    (void)seat;
    Bridge *bridge = user;
    const bool taken = play_command(bridge->play, command);
    bridge->counts.sent += taken;
    return taken;
}

static void take_gesture(void *user, Seat seat, const Gesture *gesture)
{
    (void)seat;
    Bridge *bridge = user;
    bridge->gesture = *gesture;
    bridge->seen_tick = bridge->told_tick;
}

Gesture bridge_gesture(const Bridge *bridge)
{
    return play_rewound(bridge->play, bridge->gesture, bridge->seen_tick);
}

static void look_at(void *user, Place focus)
{
    Bridge *bridge = user;
    play_look_at(bridge->play, focus);
    scribe_look_at(bridge->scribe, focus);
}

/* A reset carries no commands, and so is passed over: here the server starts the matches. */
static void answer(Bridge *bridge, const Request *request)
{
    const Play *play = bridge->play;
    if (request->kind == REQUEST_BAD)
        line_write(&bridge->out, line_of_error(request->line_number, &request->error));
    else if (play == NULL)
        request_obey(request, &(Obeyer){0}, &bridge->out);
    else
        request_obey(request,
                     &(Obeyer){play_game(play), play_briefing(play)->rules,
                               play_briefing(play)->setup, 1U << play_briefing(play)->seat,
                               take_command, look_at, bridge, take_gesture},
                     &bridge->out);
    bridge->steps |= request->kind == REQUEST_STEP;
    bridge->view_wanted |= request->kind == REQUEST_STEP;
}

static void listen_to_program(Bridge *bridge)
{
    Request request;
    Error error;
    for (uint32_t turn = 0; turn < TURNS_MAX && bridge->out.size < BACKLOG_MAX_BYTES; turn++) {
        if (request_reader_next(bridge->reader, &request))
            answer(bridge, &request);
        else if (request_reader_has_ended(bridge->reader))
            bridge->ended = true;
        else if (is_ready(STDIN_FILENO, POLLIN, 0))
            bridge->ended |= !request_reader_fill(bridge->reader, STDIN_FILENO, &error);
        else
            return;
    }
}

static void tell_of_match(Bridge *bridge, uint64_t now_us)
{
    Play *play = bridge->play;
    const Briefing *briefing = play_briefing(play);
    const View *view = play_view(play);
    for (Rebuff rebuff; play_take_rebuff(play, &rebuff); bridge->counts.refused++)
        line_write(&bridge->out, line_of_refusal(briefing->seat,
                                                 command_to_json(play_game(play), briefing->rules,
                                                                 &rebuff.command),
                                                 rebuff.reason));
    scribe_gather_events(bridge->scribe, view);
    /* A game of turns may have nothing new to tell, and yet a step must have its answer. */
    const bool repeats =
        bridge->view_wanted && !play_expects_frames(play) && now_us >= bridge->told_us + REPEAT_US;
    if ((view_tick(view) <= bridge->told_tick && !repeats) ||
        !(bridge->view_wanted || (!bridge->steps && bridge_is_drained(bridge))) ||
        bridge->out.size >= BACKLOG_MAX_BYTES)
        return;
    bridge->told_tick = view_tick(view);
    bridge->told_us = now_us;
    bridge->view_wanted = false;
    line_write(&bridge->out, scribe_line_of_view(bridge->scribe, view));
}

BridgeCounts bridge_update(Bridge *bridge, uint64_t now_us)
{
    bridge->counts = (BridgeCounts){0};
    listen_to_program(bridge);
    if (bridge->play != NULL)
        tell_of_match(bridge, now_us);
    flush(bridge, 0);
    /* With no event asked for, only a reader that has gone answers. */
    bridge->ended |= is_ready(STDOUT_FILENO, 0, 0);
    return bridge->counts;
}
