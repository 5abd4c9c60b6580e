/* A player's stay on one server. */
#include "client/core/session.h"

#include <stdlib.h>
#include <string.h>

#include "client/core/play_feed.h"
#include "common/post/post.h"
#include "proto/text.h"

enum {
    SECOND_US = 1000 * 1000,
    /* Frames come ten times a second, so this is a dead path, such as after a change of address. */
    FRAMES_MISSED_US = 5 * SECOND_US / 2,
    RETRY_AFTER_US = SECOND_US / 4,
    GIVE_UP_AFTER_US = 120 * SECOND_US,
    REQUEUE_WITHIN_US = 30 * SECOND_US,
    GREETING_WITHIN_US = 30 * SECOND_US,
};

struct Session {
    SessionStatus status;
    SessionDesc desc; /* Its texts are not kept. */
    char *server;
    Login login;
    uint64_t now_us;

    LinkHost *host;
    LinkPeer *peer;
    bool versioned, welcomed, broken; /* Of this link. */
    uint64_t bytes_before;            /* Of earlier links. */
    uint64_t attempt_us, answered_us, heard_us;
    uint64_t lost_us, retry_us; /* While reconnecting. */
    uint32_t attempts;

    Foyer *foyer;
    Download download;
    uint64_t watched; /* The last match of its room that it watched. */

    Play *play;
    uint32_t run;
    uint64_t started_us; /* Of a match that came from the queue, or 0. */
    bool awaits_whole_view, rejoining;
    /* What the player asked for, to be said again on a new link. */
    QuickMatch wish; /* With no game, it is the party leader's. */
    MatchId resuming;
    bool hurried;
    uint32_t leaves_unanswered; /* Meanwhile, the start of a match is one that was left. */
    MatchId left;
};

static bool tell(const Session *session, MessageKind kind, const void *body)
{
    const bool is_open = session->peer != NULL && session->welcomed;
    if (is_open)
        post_message(session->peer, kind, body);
    return is_open;
}

static void request_record(Session *session, uint64_t match, bool live)
{
    if (match == 0 && session->download.request.match == 0)
        return;
    download_begin(&session->download, match, live);
    tell(session, MESSAGE_RECORD_REQUEST, &session->download.request);
}

static void enter(Session *session, SessionState state)
{
    if (state != SESSION_PLAYING) {
        play_destroy(session->play);
        session->play = NULL;
    }
    if (session->status.state == SESSION_WATCHING || state == SESSION_PLAYING)
        request_record(session, 0, false);
    session->status.state = state;
}

/* The message has been written. */
static void fail(Session *session, SessionFailure failure)
{
    enter(session, SESSION_FAILED);
    session->status.failure = failure;
    session->status.reconnecting = false;
    session->broken = true;
}

#define FAIL(session, failure, ...)                                                                \
    (error_set(&(session)->status.message, __VA_ARGS__), fail(session, failure))

static void lose_link(Session *session)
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
        lose_link(session);
    else if (reason == LINK_CLOSE_FULL)
        FAIL(session, FAILURE_FULL,
             "%s is full, or has too many connections from your address. Try again later.",
             session->server);
    else if (reason == LINK_CLOSE_UNREACHABLE)
        FAIL(session, FAILURE_UNREACHABLE,
             "%s does not answer. Check the address, and that the server's UDP port is open.",
             session->server);
    else
        FAIL(session, FAILURE_LOST, "The connection to %s broke off. Try again.", session->server);
}

static void on_version(Session *session, const Message *message)
{
    const uint32_t theirs = message->version.protocol;
    session->versioned = theirs == PROTOCOL_VERSION;
    if (!session->versioned)
        FAIL(session, FAILURE_VERSION, "%s (the server speaks protocol %u, this client %d).",
             theirs > PROTOCOL_VERSION ? "This client is older than the server. Update Muster"
                                       : "The server is older than this client. Its operator "
                                         "needs to update it",
             theirs, PROTOCOL_VERSION);
}

/* Takes up, on a new link, whatever the player was doing. */
static void resume(Session *session, bool seated)
{
    SessionStatus *status = &session->status;
    session->leaves_unanswered = seated && session->leaves_unanswered > 0;
    session->rejoining = seated && session->leaves_unanswered == 0;
    if (session->rejoining)
        return; /* Its MatchStart follows. */
    if (seated)
        tell(session, MESSAGE_LEAVE, &session->left);
    status->reconnecting = false;
    /* A crash takes a server up to a second back, which can be to before the match began. */
    if (status->state == SESSION_PLAYING && session->heard_us < session->started_us + SECOND_US &&
        session->now_us < session->heard_us + REQUEUE_WITHIN_US)
        enter(session, SESSION_QUEUED);
    if (status->state == SESSION_PLAYING)
        error_set(&status->message, "%s",
                  play_is_campaign(session->play)
                      ? "You were away, so the AI took your seat. Join the campaign again."
                      : "The match ended while you were away.");
    if (status->state == SESSION_PLAYING || status->state == SESSION_CONNECTING)
        enter(session, SESSION_LOBBY);
    if (status->state == SESSION_QUEUED && session->resuming.match != 0)
        tell(session, MESSAGE_RESUME, &session->resuming);
    else if (status->state == SESSION_QUEUED && session->wish.game[0] != '\0')
        tell(session, MESSAGE_QUICK_MATCH, &session->wish);
    else if (status->state == SESSION_QUEUED)
        enter(session, SESSION_LOBBY);
    if (session->download.end == RECORD_GOES_ON)
        request_record(session, session->download.request.match, session->download.request.live);
    if (status->state == SESSION_QUEUED && session->hurried)
        tell(session, MESSAGE_START_NOW, NULL);
}

static void on_welcome(Session *session, const Message *message)
{
    const bool first = !session->welcomed;
    session->status.welcome = message->welcome;
    session->welcomed = true;
    session->login.link_code[0] = '\0'; /* It is spent. */
    if (!first)
        return;
    /* The server follows its first welcome with whichever of these the account still has. */
    session->foyer->room = (RoomState){.seat = SEAT_NONE};
    session->foyer->party.members_count = session->foyer->ignored.names_count = 0;
    resume(session, message->welcome.seated);
}

static void on_denied(Session *session, const Message *message)
{
    static const SessionFailure failures[DENIAL_COUNT] = {
        [DENIAL_NAME] = FAILURE_NAME,         [DENIAL_FULL] = FAILURE_FULL,
        [DENIAL_REPLACED] = FAILURE_REPLACED, [DENIAL_STORE] = FAILURE_SERVER,
        [DENIAL_PASSWORD] = FAILURE_PASSWORD, [DENIAL_CODE] = FAILURE_CODE,
        [DENIAL_BANNED] = FAILURE_BANNED,     [DENIAL_KICKED] = FAILURE_KICKED};
    const Denial reason = message->denied.reason;
    if (session->status.reconnecting && (reason == DENIAL_FULL || reason == DENIAL_STORE)) {
        lose_link(session);
        return;
    }
    if (reason <= DENIAL_MATCH)
        error_set(&session->status.message, "%s", message->denied.text);
    if (reason < DENIAL_MATCH) {
        fail(session, failures[reason]);
        return;
    }
    foyer_hear(session->foyer, message);
    if (reason == DENIAL_WATCH)
        session->download.end = RECORD_GONE;
    if ((reason == DENIAL_MATCH && session->status.state == SESSION_QUEUED) ||
        (reason == DENIAL_WATCH && session->status.state == SESSION_WATCHING))
        enter(session, SESSION_LOBBY);
}

static void enter_queue(Session *session, const QuickMatch *wish, uint64_t resuming)
{
    session->wish = *wish;
    session->resuming.match = resuming;
    session->hurried = false;
    session->status.queue = (QueueStatus){0};
    session->status.message.text[0] = '\0';
    enter(session, SESSION_QUEUED);
}

static void on_queue_status(Session *session, const Message *message)
{
    const SessionState state = session->status.state;
    if (session->leaves_unanswered > 0 || state == SESSION_PLAYING)
        return;
    if (state != SESSION_QUEUED)
        enter_queue(session, &(QuickMatch){0}, 0);
    session->status.queue = message->queue_status;
}

static void on_pause_votes(Session *session, const Message *message)
{
    session->status.votes = message->pause_votes;
}

static void on_suspended(Session *session, const Message *message)
{
    if (session->play != NULL && play_match(session->play) == message->suspended.match)
        enter(session, SESSION_LOBBY);
}

static void on_watching(Session *session, const Message *message)
{
    if (message->watching.feed == session->download.request.feed)
        session->download.watching = message->watching;
}

static void on_record_piece(Session *session, const Message *message)
{
    Download *download = &session->download;
    if (download_add(download, &message->record_piece))
        tell(session, MESSAGE_RECORD_ACK, &(RecordAck){download->request.feed, download->received});
}

static void on_offers(Session *session, const Message *message)
{
    session->status.offers = message->offers;
}

static void on_seat_changed(Session *session, const Message *message)
{
    if (session->play != NULL)
        play_change_seat(session->play, &message->seat_changed);
}

static void on_match_start(Session *session, const Message *message)
{
    const MatchStart *start = &message->match_start;
    if (session->leaves_unanswered > 0)
        return;
    Error error;
    if (session->play != NULL && play_match(session->play) == start->match &&
        session->run == start->run && play_briefing(session->play)->seat == start->seat) {
        play_rejoin(session->play, start);
    } else {
        play_destroy(session->play);
        session->play = play_create(start, session->now_us, &error);
        session->status.plays++;
    }
    if (session->play == NULL) {
        FAIL(session, FAILURE_SERVER, "The server's match cannot be played: %s.", error.text);
        return;
    }
    session->run = start->run;
    session->started_us = session->status.state == SESSION_QUEUED ? session->now_us : 0;
    enter(session, SESSION_PLAYING);
    session->status.votes = (PauseVotes){0};
    session->status.reconnecting = false;
    session->awaits_whole_view = session->rejoining;
    session->rejoining = false;
    session->heard_us = session->now_us;
}

static void on_frame(Session *session, const Message *message)
{
    SessionStatus *status = &session->status;
    if (session->play == NULL || status->reconnecting)
        return;
    session->heard_us = session->now_us;
    if (!play_receive(session->play, &message->frame, session->now_us)) {
        FAIL(session, FAILURE_SERVER, "The server sent a frame that makes no sense.");
    } else if (session->awaits_whole_view && play_is_whole(session->play)) {
        const uint32_t took_ms = (uint32_t)((session->now_us - session->answered_us) / 1000);
        session->awaits_whole_view = false;
        status->rejoins++;
        status->rejoin_ms_max = took_ms > status->rejoin_ms_max ? took_ms : status->rejoin_ms_max;
    }
}

static void on_refused(Session *session, const Message *message)
{
    if (session->play != NULL)
        play_refused(session->play, &message->refused);
}

static bool is_sound(const MatchResult *result)
{
    Error error;
    return result->seat >= 0 && result->seat < result->seats_count &&
           game_find(result->game, &error) != NULL;
}

static void on_match_result(Session *session, const Message *message)
{
    const MatchResult *result = &message->match_result;
    const SessionState state = session->status.state;
    if (!is_sound(result)) {
        FAIL(session, FAILURE_SERVER, "The server sent a result that makes no sense.");
        return;
    }
    const bool watched = session->play != NULL && play_match(session->play) == result->match;
    /* One that comes at a bad moment comes again at the next login. */
    if (!watched &&
        (state == SESSION_QUEUED || state == SESSION_PLAYING || state == SESSION_WATCHING))
        return;
    post_message(session->peer, MESSAGE_RESULT_SEEN, &(MatchId){result->match});
    if (watched || result->seats[result->seat].outcome != OUTCOME_NONE) {
        session->status.result = *result;
        enter(session, SESSION_RESULT);
    }
}

static void on_left(Session *session, const Message *message)
{
    (void)message;
    session->leaves_unanswered -= session->leaves_unanswered > 0;
}

typedef void Listener(Session *session, const Message *message);

static Listener *const listeners[MESSAGE_KIND_COUNT] = {
    [MESSAGE_VERSION] = on_version,
    [MESSAGE_WELCOME] = on_welcome,
    [MESSAGE_DENIED] = on_denied,
    [MESSAGE_QUEUE_STATUS] = on_queue_status,
    [MESSAGE_MATCH_START] = on_match_start,
    [MESSAGE_FRAME] = on_frame,
    [MESSAGE_REFUSED] = on_refused,
    [MESSAGE_MATCH_RESULT] = on_match_result,
    [MESSAGE_LEFT] = on_left,
    [MESSAGE_OFFERS] = on_offers,
    [MESSAGE_SEAT_CHANGED] = on_seat_changed,
    [MESSAGE_PAUSE_VOTES] = on_pause_votes,
    [MESSAGE_SUSPENDED] = on_suspended,
    [MESSAGE_WATCHING] = on_watching,
    [MESSAGE_RECORD_PIECE] = on_record_piece,
};

static void received(void *user, LinkPeer *peer, Blob bytes)
{
    (void)peer;
    Session *session = user;
    Message message;
    Error error;
    if (session->broken)
        return;
    if (!message_unpack(&message, bytes, &error))
        FAIL(session, FAILURE_SERVER, "The server sent a bad message: %s.", error.text);
    else if (!session->versioned && message.kind != MESSAGE_VERSION)
        return;
    else if (listeners[message.kind] != NULL)
        listeners[message.kind](session, &message);
    else if (!foyer_hear(session->foyer, &message))
        FAIL(session, FAILURE_SERVER, "The server sent a message that makes no sense.");
}

static void connect_link(Session *session)
{
    Error error;
    session->versioned = session->broken = false;
    session->attempt_us = session->now_us;
    session->answered_us = 0;
    session->host =
        link_host_connect(&(LinkDesc){.address = session->desc.address,
                                      .identity = session->desc.identity,
                                      .handler = {session, opened, received, .closed = closed},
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
        FAIL(session, FAILURE_NAME, "A name must be UTF-8 text, with no control characters.");
    else if (!copy_text(login->password, sizeof login->password, desc->password))
        FAIL(session, FAILURE_PASSWORD, "A password must be UTF-8, with no control characters.");
    else if (!copy_text(login->link_code, sizeof login->link_code, desc->link_code))
        FAIL(session, FAILURE_CODE, "A code is made of letters and digits.");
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
        tell(session, MESSAGE_ROOM_LEAVE, NULL);
    if (session->play == NULL && session->foyer->party.members_count > 0) {
        PlayerName own;
        memcpy(own.name, session->status.welcome.name, NAME_SIZE);
        tell(session, MESSAGE_PARTY_DROP, &own);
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
    else if (!greeting && session->play != NULL &&
             session->now_us > session->heard_us + FRAMES_MISSED_US)
        lose_link(session);
}

static void watch_own_room(Session *session)
{
    const RoomState *room = &session->foyer->room;
    if (room->match != 0 && room->match != session->watched && room->seat == SEAT_NONE)
        session_watch(session, room->match);
}

static void service_link(Session *session)
{
    SessionStatus *status = &session->status;
    link_host_update(session->host, session->now_us / 1000);
    const LinkStats stats = link_host_stats(session->host);
    status->bytes_in = session->bytes_before + stats.bytes_in;
    if (session->answered_us == 0 && stats.packets_in > 0)
        session->answered_us = session->now_us;
    if (session->peer != NULL)
        status->round_trip_ms = link_peer_round_trip_ms(session->peer);
    keep_watch(session);
    watch_own_room(session);
    Input input;
    if (session->play != NULL && !status->reconnecting &&
        play_update(session->play, status->round_trip_ms, session->now_us, &input))
        tell(session, MESSAGE_INPUT, &input);
    link_host_flush(session->host, session->now_us / 1000);
    if (session->broken)
        drop_link(session);
}

void session_update(Session *session, uint64_t now_us)
{
    session->now_us = now_us;
    if (session->host != NULL)
        service_link(session);
    else if (session->status.reconnecting && now_us > session->lost_us + GIVE_UP_AFTER_US)
        FAIL(session, FAILURE_LOST, "The connection to %s was lost, and it has not come back.",
             session->server);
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
    enter_queue(session, wish, 0);
    tell(session, MESSAGE_QUICK_MATCH, wish);
}

void session_resume(Session *session, uint64_t suspended_match)
{
    if (session->status.state != SESSION_LOBBY)
        return;
    enter_queue(session, &(QuickMatch){0}, suspended_match);
    tell(session, MESSAGE_RESUME, &session->resuming);
}

void session_start_now(Session *session)
{
    if (session->status.state != SESSION_QUEUED)
        return;
    session->hurried = true;
    tell(session, MESSAGE_START_NOW, NULL);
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
        tell(session, MESSAGE_LEAVE, &session->left);
    }
    session->status.reconnecting &= !session->welcomed;
    session->status.message.text[0] = '\0';
    enter(session, SESSION_LOBBY);
}

bool session_send(Session *session, MessageKind kind, const void *body)
{
    if (kind == MESSAGE_INVITATION_REPLY)
        foyer_drop_invitation(session->foyer, ((const InvitationReply *)body)->name);
    return tell(session, kind, body);
}

bool session_ask(Session *session, const Question *question)
{
    foyer_note_question(session->foyer, question);
    return tell(session, MESSAGE_QUESTION, question);
}

void session_watch(Session *session, uint64_t match)
{
    if (session->status.state != SESSION_LOBBY)
        return;
    enter(session, SESSION_WATCHING);
    if (match == session->foyer->room.match)
        session->watched = match;
    request_record(session, match, true);
}

void session_fetch(Session *session, uint64_t match)
{
    if (session->status.state == SESSION_LOBBY)
        request_record(session, match, false);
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
