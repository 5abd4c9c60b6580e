/* The flood of players who log in, take a seat, and send commands without pause. */
#include <stdio.h>
#include <unistd.h>

#include "common/post/post.h"
#include "tests/floods/flood.h"

/* With one command each they fill a datagram, and each must be opened and unpacked. */
enum { SMALL_INPUTS = 24, COMMAND_KINDS = 12, PLACES = 256 };

static bool opened(void *user, LinkPeer *peer)
{
    Caller *caller = user;
    Login login = {0};
    snprintf(login.name, sizeof login.name, "Flood %u", caller->number);
    caller->peer = peer;
    post_message(peer, MESSAGE_VERSION, &(Version){PROTOCOL_VERSION});
    post_message(peer, MESSAGE_LOGIN, &login);
    return true;
}

static void received(void *user, LinkPeer *peer, Blob bytes)
{
    Caller *caller = user;
    Message message;
    assert_true(message_unpack(&message, bytes, &(Error){0}));
    if (message.kind == MESSAGE_WELCOME && !message.welcome.seated) {
        post_message(peer, MESSAGE_QUICK_MATCH, &(QuickMatch){"arena", .players = 8});
    } else if (message.kind == MESSAGE_MATCH_START) {
        caller->epoch = message.match_start.epoch;
        caller->commands_done = message.match_start.commands_done;
    } else if (message.kind == MESSAGE_FRAME &&
               message.frame.commands_done > caller->commands_done) {
        caller->commands_done = message.frame.commands_done;
    }
}

static void closed(void *user, LinkPeer *peer, LinkClose reason)
{
    (void)peer, (void)reason;
    Caller *caller = user;
    caller->peer = NULL;
    caller->asked_ms = 0;
}

static void dial(Flood *flood, Caller *caller)
{
    link_host_destroy(caller->host);
    if (caller->identity == NULL)
        caller->identity = identity_generate();
    caller->asked_ms = flood->now_ms;
    caller->epoch = 0;
    caller->host =
        link_host_connect(&(LinkDesc){flood->server, caller->identity,
                                      .handler = {caller, opened, received, .closed = closed},
                                      .message_max_bytes = MESSAGE_MAX_BYTES},
                          flood->now_ms, &(Error){0});
    assert_non_null(caller->host);
    /* A link picks its own address, so it is given this caller's socket instead. */
    assert_true(dup2(caller->socket, link_host_socket(caller->host)) >= 0);
}

/* It acknowledges no frame, so the server sends the whole view again and again. */
static void send_input(Flood *flood, const Caller *caller, uint16_t count)
{
    Input input = {caller->epoch, .first_command = caller->commands_done + 1,
                   .commands_count = count};
    for (uint16_t i = 0; i < count; i++)
        input.commands[i] =
            (Command){(uint8_t)random_below(&flood->random, COMMAND_KINDS), true, .actor = 1,
                      .place = (Place)random_below(&flood->random, PLACES)};
    post_message(caller->peer, MESSAGE_INPUT, &input);
}

void turn_commands(Flood *flood, Caller *caller)
{
    if (caller->asked_ms == 0)
        dial(flood, caller);
    const LinkStats before = link_host_stats(caller->host);
    const uint32_t done_before = caller->commands_done;
    const bool small = caller->number % 2 == 0;
    if (caller->peer != NULL && caller->epoch != 0)
        for (uint32_t i = 0; i < (small ? SMALL_INPUTS : 1); i++)
            send_input(flood, caller, small ? 1 : INPUT_COMMANDS_MAX);
    link_host_update(caller->host, flood->now_ms);
    const LinkStats after = link_host_stats(caller->host);
    flood->tally.sent += after.packets_out - before.packets_out;
    flood->tally.bytes_sent += after.bytes_out - before.bytes_out;
    flood->tally.bytes_received += after.bytes_in - before.bytes_in;
    flood->tally.reached += caller->commands_done - done_before;
}
