/* What a session does with each message from its server. */
#include "client/core/session_state.h"

#include "client/core/play_feed.h"
#include "common/post/post.h"
#include "proto/sentences.h"

enum { REQUEUE_WITHIN_US = 30 * SECOND_US };

static void on_version(Session *session, const Message *message)
{
    const uint32_t theirs = message->version.protocol;
    session->status.server_protocol = theirs;
    session->versioned = theirs == PROTOCOL_VERSION;
    if (!session->versioned)
        FAIL(session, FAILURE_VERSION,
             theirs > PROTOCOL_VERSION ? SAY_CLIENT_OLDER : SAY_SERVER_OLDER, theirs,
             PROTOCOL_VERSION);
}

static const char *fate_of_match(const Session *session)
{
    const Welcome *welcome = &session->status.welcome;
    for (uint16_t i = 0; i < welcome->suspended_count; i++)
        if (welcome->suspended[i].match == play_match(session->play))
            return N_("You were away, so your match was suspended. Resume it when you like.");
    return play_is_campaign(session->play)
               ? N_("You were away, so the AI took your seat. Join the campaign again.")
               : N_("The match ended while you were away.");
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
        session_tell(session, MESSAGE_LEAVE, &session->left);
    status->reconnecting = false;
    /* A crash takes a server up to a second back, which can be to before the match began. */
    if (status->state == SESSION_PLAYING && session->heard_us < session->started_us + SECOND_US &&
        session->now_us < session->heard_us + REQUEUE_WITHIN_US)
        session_enter(session, SESSION_QUEUED);
    if (status->state == SESSION_PLAYING)
        error_set(&status->message, "%s", fate_of_match(session));
    if (status->state == SESSION_PLAYING || status->state == SESSION_CONNECTING)
        session_enter(session, SESSION_LOBBY);
    if (status->state == SESSION_QUEUED && session->resuming.match != 0)
        session_tell(session, MESSAGE_RESUME, &session->resuming);
    else if (status->state == SESSION_QUEUED && session->wish.game[0] != '\0')
        session_tell(session, MESSAGE_QUICK_MATCH, &session->wish);
    else if (status->state == SESSION_QUEUED)
        session_enter(session, SESSION_LOBBY);
    if (session->download.end == RECORD_GOES_ON)
        session_request_record(session, session->download.request.match,
                               session->download.request.live);
    if (status->state == SESSION_QUEUED && session->hurried)
        session_tell(session, MESSAGE_START_NOW, NULL);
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
        session_lose_link(session);
        return;
    }
    if (reason <= DENIAL_MATCH)
        error_set(&session->status.message, "%s", message->denied.text);
    if (reason < DENIAL_MATCH) {
        session_fail(session, failures[reason]);
        return;
    }
    foyer_hear(session->foyer, message);
    if (reason == DENIAL_WATCH)
        session->download.end = RECORD_GONE;
    if ((reason == DENIAL_MATCH && session->status.state == SESSION_QUEUED) ||
        (reason == DENIAL_WATCH && session->status.state == SESSION_WATCHING))
        session_enter(session, SESSION_LOBBY);
}

static void on_queue_status(Session *session, const Message *message)
{
    const SessionState state = session->status.state;
    if (session->leaves_unanswered > 0 || state == SESSION_PLAYING)
        return;
    if (state != SESSION_QUEUED)
        session_enter_queue(session, &(QuickMatch){0}, 0);
    session->status.queue = message->queue_status;
}

static void on_pause_votes(Session *session, const Message *message)
{
    session->status.votes = message->pause_votes;
}

static void on_suspended(Session *session, const Message *message)
{
    if (session->play != NULL && play_match(session->play) == message->suspended.match)
        session_enter(session, SESSION_LOBBY);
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
        session_tell(session, MESSAGE_RECORD_ACK,
                     &(RecordAck){download->request.feed, download->received});
}

static void on_offers(Session *session, const Message *message)
{
    session->status.offers = message->offers;
    foyer_forget_answer(session->foyer, TOPIC_RULES); /* A reload may have changed them. */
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
        FAIL(session, FAILURE_SERVER, SAY_BAD_MATCH, error.text);
        return;
    }
    session->run = start->run;
    session->started_us = session->status.state == SESSION_QUEUED ? session->now_us : 0;
    session_enter(session, SESSION_PLAYING);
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
        FAIL(session, FAILURE_SERVER, N_("The server sent a frame that makes no sense."));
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
        FAIL(session, FAILURE_SERVER, N_("The server sent a result that makes no sense."));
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
        session_enter(session, SESSION_RESULT);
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

void session_received(void *user, LinkPeer *peer, Blob bytes)
{
    (void)peer;
    Session *session = user;
    Message message;
    Error error;
    if (session->broken)
        return;
    if (!message_unpack(&message, bytes, &error))
        FAIL(session, FAILURE_SERVER, SAY_BAD_MESSAGE, error.text);
    else if (!session->versioned && message.kind != MESSAGE_VERSION)
        return;
    else if (listeners[message.kind] != NULL)
        listeners[message.kind](session, &message);
    else if (!foyer_hear(session->foyer, &message))
        FAIL(session, FAILURE_SERVER, N_("The server sent a message that makes no sense."));
}
