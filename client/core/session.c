/* A player's stay on one server. */
#include "client/core/session_state.h"

#include <stdlib.h>
#include <string.h>

#include "client/core/play_feed.h"
#include "common/post/post.h"
#include "proto/sentences.h"
#include "proto/text.h"

enum {
    /* Frames come ten times a second, so this is a dead path, such as after a change of address. */
    FRAMES_MISSED_US = 5 * SECOND_US / 2,
    RETRY_AFTER_US = SECOND_US / 4,
    GIVE_UP_AFTER_US = 120 * SECOND_US,
    GREETING_WITHIN_US = 30 * SECOND_US,
};

bool session_tell(const Session *session, MessageKind kind, const void *body)
{
    const bool is_open = session->peer != NULL && session->welcomed;
    if (is_open)
        post_message(session->peer, kind, body);
    return is_open;
}

void session_request_record(Session *session, uint64_t match, bool live)
{
    if (match == 0 && session->download.request.match == 0)
        return;
    download_begin(&session->download, match, live);
    session_tell(session, MESSAGE_RECORD_REQUEST, &session->download.request);
}

void session_enter(Session *session, SessionState state)
{
    if (state != SESSION_PLAYING) {
        play_destroy(session->play);
        session->play = NULL;
    }
    if (session->status.state == SESSION_WATCHING || state == SESSION_PLAYING)
        session_request_record(session, 0, false);
    session->status.state = state;
}

void session_enter_queue(Session *session, const QuickMatch *wish, uint64_t resuming)
{
    session->wish = *wish;
    session->resuming.match = resuming;
    session->hurried = false;
    session->status.queue = (QueueStatus){0};
    session->status.message.text[0] = '\0';
    session_enter(session, SESSION_QUEUED);
}

void session_fail(Session *session, SessionFailure failure)
{
    session_enter(session, SESSION_FAILED);
    session->status.failure = failure;
    session->status.reconnecting = false;
    session->broken = true;
}

void session_lose_link(Session *session)
{
    if (!session->status.reconnecting) {
        session->lost_us = session->now_us;
        session->attempts = 0;
    }
    session->status.reconnecting = session->broken = true;
}

static bool opened(void *user, LinkPeer *peer)
{
    Session *session = user;
    Error error;
    if (session->desc.trusts != NULL &&
        !session->desc.trusts(session->desc.user, session->server, link_peer_key(peer), &error)) {
        FAIL(session, FAILURE_SERVER_KEY, "%s", error.text);
        return false;
    }
    session->peer = peer;
    post_message(peer, MESSAGE_VERSION, &(Version){PROTOCOL_VERSION});
    post_message(peer, MESSAGE_LOGIN, &session->login);
    return true;
}

static void closed(void *user, LinkPeer *peer, LinkClose reason)
{
    (void)peer;
    Session *session = user;
    session->peer = NULL;
    if (session->status.state == SESSION_FAILED)
        return;
    if (session->status.state != SESSION_CONNECTING)
        session_lose_link(session);
    else if (reason == LINK_CLOSE_FULL)
        FAIL(session, FAILURE_FULL, SAY_FULL, session->server);
    else if (reason == LINK_CLOSE_UNREACHABLE)
        FAIL(session, FAILURE_UNREACHABLE, SAY_NO_ANSWER, session->server);
    else
        FAIL(session, FAILURE_LOST, SAY_BROKE_OFF, session->server);
}

static void connect_link(Session *session)
{
    Error error;
    session->versioned = session->broken = false;
    session->attempt_us = session->now_us;
    session->answered_us = 0;
    session->host = link_host_connect(
        &(LinkDesc){.address = session->desc.address,
                    .identity = session->desc.identity,
                    .handler = {session, opened, session_received, .closed = closed},
                    .message_max_bytes = MESSAGE_MAX_BYTES},
        session->now_us / 1000, &error);
    if (session->host == NULL)
        FAIL(session, FAILURE_UNREACHABLE, "%s", error.text);
}

static void drop_link(Session *session)
{
    const uint32_t doublings = session->attempts < 4 ? session->attempts : 4;
    session->attempts++;
    session->bytes_before = session->status.bytes_in;
    session->retry_us = session->now_us + ((uint64_t)RETRY_AFTER_US << doublings);
    link_host_destroy(session->host);
    session->host = NULL;
    session->peer = NULL;
    session->welcomed = false;
}

static bool copy_text(char *out, size_t size, const char *text)
{
    text_copy(out, size, text == NULL ? "" : text);
    return text == NULL || text_is_valid(text, strlen(text));
}

Session *session_create(const SessionDesc *desc, uint64_t now_us)
{
    Session *session = memory_zeroed(1, sizeof *session);
    Login *login = &session->login;
    session->desc = *desc;
    session->server = strdup(desc->server);
    session->foyer = memory_sparse(sizeof(Foyer));
    session->foyer->room.seat = SEAT_NONE;
    session->now_us = now_us;
    login->bot = desc->bot;
    if (!copy_text(login->name, sizeof login->name, desc->name))
        FAIL(session, FAILURE_NAME, N_("A name must be UTF-8 text, with no control characters."));
    else if (!copy_text(login->password, sizeof login->password, desc->password))
        FAIL(session, FAILURE_PASSWORD,
             N_("A password must be UTF-8, with no control characters."));
    else if (!copy_text(login->link_code, sizeof login->link_code, desc->link_code))
        FAIL(session, FAILURE_CODE, N_("A code is made of letters and digits."));
    else
        connect_link(session);
    return session;
}

void session_destroy(Session *session)
{
    if (session == NULL)
        return;
    /* Its place is not to be kept, as it would be for a link that only dropped. */
    if (session->play == NULL && session->foyer->room.room != 0)
        session_tell(session, MESSAGE_ROOM_LEAVE, NULL);
    if (session->play == NULL && session->foyer->party.members_count > 0) {
        PlayerName own;
        memcpy(own.name, session->status.welcome.name, NAME_SIZE);
        session_tell(session, MESSAGE_PARTY_DROP, &own);
    }
    if (session->host != NULL)
        link_host_destroy(session->host);
    play_destroy(session->play);
    free(session->server);
    foyer_release(session->foyer);
    memory_release_sparse(session->foyer, sizeof(Foyer));
    download_release(&session->download);
    free(session);
}

static void keep_watch(Session *session)
{
    const bool greeting =
        session->status.state == SESSION_CONNECTING || session->status.reconnecting;
    if (greeting && session->now_us > session->attempt_us + GREETING_WITHIN_US)
        closed(session, NULL, LINK_CLOSE_SILENT);
    if (greeting || session->play == NULL)
        return;
    if (!play_expects_frames(session->play))
        session->rested_us = session->now_us;
    else if (session->now_us > session->heard_us + FRAMES_MISSED_US &&
             session->now_us > session->rested_us + FRAMES_MISSED_US)
        session_lose_link(session);
}

static void watch_own_room(Session *session)
{
    const RoomState *room = &session->foyer->room;
    if (room->match != 0 && room->match != session->watched && room->seat == SEAT_NONE)
        session_watch(session, room->match);
}

void session_send_input(Session *session)
{
    Input input;
    if (session->host == NULL)
        return;
    if (session->play != NULL && !session->status.reconnecting &&
        play_update(session->play, session->status.round_trip_ms, session->now_us, &input))
        session_tell(session, MESSAGE_INPUT, &input);
    link_host_flush(session->host, session->now_us / 1000);
}

static void service_link(Session *session)
{
    SessionStatus *status = &session->status;
    link_host_update(session->host, session->now_us / 1000);
    const LinkStats stats = link_host_stats(session->host);
    status->bytes_in = session->bytes_before + stats.bytes_in;
    if (session->answered_us == 0 && stats.packets_in > 0)
        session->answered_us = session->now_us;
    if (session->peer != NULL) {
        status->round_trip_ms = link_peer_round_trip_ms(session->peer);
        status->arrivals = link_peer_arrivals(session->peer);
    }
    keep_watch(session);
    watch_own_room(session);
    session_send_input(session);
    if (session->broken)
        drop_link(session);
}

void session_update(Session *session, uint64_t now_us)
{
    session->now_us = now_us;
    if (session->host != NULL)
        service_link(session);
    else if (session->status.reconnecting && now_us > session->lost_us + GIVE_UP_AFTER_US)
        FAIL(session, FAILURE_LOST, SAY_LOST, session->server);
    else if (session->status.reconnecting && now_us >= session->retry_us)
        connect_link(session);
}

const SessionStatus *session_status(const Session *session)
{
    return &session->status;
}

const Foyer *session_foyer(const Session *session)
{
    return session->foyer;
}

Play *session_play(Session *session)
{
    return session->play;
}

int session_socket(const Session *session)
{
    return session->host == NULL ? -1 : link_host_socket(session->host);
}

void session_queue(Session *session, const QuickMatch *wish)
{
    if (session->status.state != SESSION_LOBBY)
        return;
    session_enter_queue(session, wish, 0);
    session_tell(session, MESSAGE_QUICK_MATCH, wish);
}

void session_resume(Session *session, uint64_t suspended_match)
{
    if (session->status.state != SESSION_LOBBY)
        return;
    session_enter_queue(session, &(QuickMatch){0}, suspended_match);
    session_tell(session, MESSAGE_RESUME, &session->resuming);
}

void session_start_now(Session *session)
{
    if (session->status.state != SESSION_QUEUED)
        return;
    session->hurried = true;
    session_tell(session, MESSAGE_START_NOW, NULL);
}

void session_leave(Session *session)
{
    const SessionState state = session->status.state;
    if (state == SESSION_CONNECTING || state == SESSION_FAILED)
        return;
    if (state == SESSION_QUEUED || state == SESSION_PLAYING) {
        session->left.match = session->play == NULL ? 0 : play_match(session->play);
        session->leaves_unanswered++;
        session->rejoining = false;
        session_tell(session, MESSAGE_LEAVE, &session->left);
    }
    session->status.reconnecting &= !session->welcomed;
    session->status.message.text[0] = '\0';
    session_enter(session, SESSION_LOBBY);
}

bool session_send(Session *session, MessageKind kind, const void *body)
{
    if (kind == MESSAGE_INVITATION_REPLY)
        foyer_drop_invitation(session->foyer, ((const InvitationReply *)body)->name);
    return session_tell(session, kind, body);
}

bool session_ask(Session *session, const Question *question)
{
    foyer_note_question(session->foyer, question);
    return session_tell(session, MESSAGE_QUESTION, question);
}

void session_watch(Session *session, uint64_t match)
{
    if (session->status.state != SESSION_LOBBY)
        return;
    session_enter(session, SESSION_WATCHING);
    if (match == session->foyer->room.match)
        session->watched = match;
    session_request_record(session, match, true);
}

void session_fetch(Session *session, uint64_t match)
{
    if (session->status.state == SESSION_LOBBY)
        session_request_record(session, match, false);
}

const Download *session_download(const Session *session)
{
    return &session->download;
}

Blob session_take_record(Session *session)
{
    const Blob taken = {session->download.untaken.bytes, session->download.untaken.size};
    session->download.untaken.size = 0;
    return taken;
}
