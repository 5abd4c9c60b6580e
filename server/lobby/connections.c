/* A connection: its greeting, and where each of its messages goes. */
#include "server/lobby/state.h"

#include <stdlib.h>

#include "common/post/post.h"
#include "proto/text.h"

enum { LOGIN_WITHIN_US = 10 * SECOND_US };

/* For all but inputs. No honest client comes near it. */
static const Rate message_rate = {.interval = SECOND_US / 50, .burst = 100};

static bool opened(void *user, LinkPeer *peer)
{
    Lobby *lobby = user;
    Connection *connection = memory_zeroed(1, sizeof *connection);
    *connection =
        (Connection){.lobby = lobby, .peer = peer, .deadline_us = lobby->now_us + LOGIN_WITHIN_US};
    TAILQ_INSERT_TAIL(&lobby->connections, connection, link);
    TAILQ_INSERT_TAIL(&lobby->newcomers, connection, newcomer);
    link_peer_set_user(peer, connection);
    post_message(peer, MESSAGE_VERSION, &(Version){PROTOCOL_VERSION});
    return true;
}

static void lift_deadline(Connection *connection)
{
    if (connection->deadline_us != 0)
        TAILQ_REMOVE(&connection->lobby->newcomers, connection, newcomer);
    connection->deadline_us = 0;
}

void connections_expire(Lobby *lobby)
{
    for (Connection *oldest = TAILQ_FIRST(&lobby->newcomers);
         oldest != NULL && oldest->deadline_us <= lobby->now_us;
         oldest = TAILQ_FIRST(&lobby->newcomers)) {
        lift_deadline(oldest);
        link_close(oldest->peer);
    }
}

void connection_release(Connection *connection)
{
    if (connection->peer == NULL && connection->replies_owed == 0)
        free(connection);
}

void connection_closed(Connection *connection)
{
    lift_deadline(connection);
    TAILQ_REMOVE(&connection->lobby->connections, connection, link);
    connection->peer = NULL;
    Member *member = connection->member;
    if (member != NULL) {
        member_disconnect(member);
        member_release(member);
    }
    connection_release(connection);
}

static void closed(void *user, LinkPeer *peer, LinkClose reason)
{
    (void)user;
    (void)reason;
    connection_closed(link_peer_user(peer));
}

void connection_deny(Connection *connection, Denial reason, const char *text)
{
    Denied denied = {.reason = reason};
    text_copy(denied.text, sizeof denied.text, text);
    post_message(connection->peer, MESSAGE_DENIED, &denied);
    if (reason != DENIAL_MATCH)
        link_close(connection->peer);
}

/* Each returns false for a message that has no place here. */

static bool greet(Connection *connection, const Message *message)
{
    if (connection->greeting == GREETING_VERSION && message->kind == MESSAGE_VERSION) {
        connection->greeting = GREETING_LOGIN;
        /* The client has the server's version, and tells the player which side is old. */
        return message->version.protocol == PROTOCOL_VERSION;
    }
    if (connection->greeting != GREETING_LOGIN || message->kind != MESSAGE_LOGIN)
        return false;
    lift_deadline(connection);
    connection->greeting = GREETING_STORE;
    member_log_in(connection, &message->login);
    return true;
}

static bool serve(Member *member, const Message *message)
{
    const bool seated = member->party != NULL && !member->leaving;
    switch (message->kind) {
    case MESSAGE_INPUT:
        if (seated)
            running_input(member->party->running, member->seat, &message->input);
        return true;
    case MESSAGE_PAUSE:
        if (seated)
            running_pause(member->party->running, message->pause.paused);
        return true;
    case MESSAGE_QUICK_MATCH:
        queue_join(member, &message->quick_match);
        return true;
    case MESSAGE_START_NOW:
        queue_hurry(member);
        return true;
    case MESSAGE_LEAVE:
        queue_leave(member);
        if (seated)
            party_leave(member, message->leave.match == 0);
        post_message(member->connection->peer, MESSAGE_LEFT, NULL);
        return true;
    case MESSAGE_RESULT_SEEN:
        store_result_seen(member->lobby->desc.store, member->account, message->result_seen.match);
        return true;
    default:
        return false;
    }
}

static void received(void *user, LinkPeer *peer, Blob bytes)
{
    const Lobby *lobby = user;
    Connection *connection = link_peer_user(peer);
    Message message;
    Error error;
    const bool welcome = message_unpack(&message, bytes, &error) &&
                         (message.kind == MESSAGE_INPUT ||
                          allowance_spend(&connection->messages, message_rate, lobby->now_us)) &&
                         (connection->member != NULL ? serve(connection->member, &message)
                                                     : greet(connection, &message));
    if (!welcome)
        link_close(peer);
}

LinkHandler connection_handler(Lobby *lobby)
{
    return (LinkHandler){.user = lobby, .opened = opened, .received = received, .closed = closed};
}
