/* Members: finding them, telling them things, and how long they last. */
#include "server/lobby/state.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "proto/text.h"

/* Long enough for a client whose address changed to notice, and to connect again. */
enum { AWAY_FOR_US = 20 * SECOND_US };

static struct MemberList *bucket_of(Lobby *lobby, AccountId account)
{
    return &lobby->members[(uint64_t)account % MEMBER_BUCKETS];
}

static struct Habits *habits_of(const Member *member)
{
    return &member->lobby->habits[(uint64_t)member->account % MEMBER_BUCKETS];
}

Member *member_create(Lobby *lobby, AccountId account)
{
    Member *member = memory_zeroed(1, sizeof *member);
    *member = (Member){.lobby = lobby, .account = account};
    if (habits_of(member)->account == account)
        memcpy(member->spent, habits_of(member)->spent, sizeof member->spent);
    LIST_INSERT_HEAD(bucket_of(lobby, account), member, link);
    return member;
}

Member *member_find(Lobby *lobby, AccountId account)
{
    Member *member = LIST_FIRST(bucket_of(lobby, account));
    while (member != NULL && member->account != account)
        member = LIST_NEXT(member, link);
    return member;
}

Member *member_find_named(const Lobby *lobby, const char *name)
{
    const Folded folded = folded_of(name);
    EACH (Connection, connection, &lobby->connections, link)
        if (connection->member != NULL && strcmp(connection->member->folded.text, folded.text) == 0)
            return connection->member;
    return NULL;
}

static void stop_awaiting(Member *member)
{
    if (member->away_until_us != 0)
        TAILQ_REMOVE(&member->lobby->away, member, away);
    member->away_until_us = 0;
}

void member_connect(Member *member, Connection *connection)
{
    stop_awaiting(member);
    member->connection = connection;
    member->active_us = member->lobby->now_us;
    member->lobby->players++;
    member->lobby->bots += member->bot;
    connection->member = member;
    connection->greeting = GREETING_DONE;
}

void member_disconnect(Member *member)
{
    connection_stop_feed(member->connection);
    member->connection->member = NULL;
    member->connection = NULL;
    member->lobby->players--;
    member->lobby->bots -= member->bot;
    queue_leave(member, member);
    room_note_member(member);
    if (member_is_seated(member))
        running_drop(member->seating->running, member->seat, member->lobby->now_us);
}

void member_release(Member *member)
{
    if (member->connection != NULL || member->seating != NULL)
        return;
    if (member->room == NULL && member->party == NULL) {
        stop_awaiting(member);
        habits_of(member)->account = member->account;
        memcpy(habits_of(member)->spent, member->spent, sizeof member->spent);
        LIST_REMOVE(member, link);
        free(member->ignored);
        free(member->invitations);
        free(member->speech);
        free(member);
    } else if (member->away_until_us == 0) {
        member->away_until_us = member->lobby->now_us + AWAY_FOR_US;
        TAILQ_INSERT_TAIL(&member->lobby->away, member, away);
    }
}

void member_expel(Member *member, Denial reason, const char *text)
{
    member_refuse(member, reason, "%s", text);
    if (member->connection != NULL)
        member_disconnect(member);
    room_leave(member);
    party_leave(member);
    if (member_is_seated(member))
        seating_leave(member, false);
    else
        member_release(member);
}

void members_expire(Lobby *lobby, uint64_t now_us)
{
    for (Member *member = TAILQ_FIRST(&lobby->away);
         member != NULL && member->away_until_us <= now_us; member = TAILQ_FIRST(&lobby->away)) {
        stop_awaiting(member);
        assert(TAILQ_FIRST(&lobby->away) != member);
        room_leave(member);
        party_leave(member);
        member_release(member);
    }
}

void member_owe_refresh(Member *member)
{
    member->owes_refresh = member->lobby->owes_refreshes = true;
}

void members_refresh_owed(Lobby *lobby)
{
    if (!lobby->owes_refreshes || store_is_stalled(lobby->desc.store))
        return;
    lobby->owes_refreshes = false;
    EACH (Connection, connection, &lobby->connections, link) {
        if (connection->member == NULL || !connection->member->owes_refresh)
            continue;
        connection->member->owes_refresh = false;
        member_refresh(connection->member);
    }
}

void member_tell(const Member *member, MessageKind kind, const void *body)
{
    if (member->connection != NULL)
        post_message(member->connection->peer, kind, body);
}

/* A cut in the middle of a character would make the whole message invalid. */
static void write_text(char *out, size_t size, const char *format, va_list arguments)
{
    char whole[2 * CHAT_SIZE];
    vsnprintf(whole, sizeof whole, format, arguments);
    text_make_printable(whole);
    text_copy(out, size, whole);
}

bool member_refuse(const Member *member, Denial reason, const char *format, ...)
{
    Error error;
    va_list arguments;
    va_start(arguments, format);
    write_text(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    if (member->connection != NULL)
        connection_deny(member->connection, reason, error.text);
    return false;
}

void member_notify(const Member *member, const char *format, ...)
{
    ChatLine line = {.channel = CHAT_NOTICE};
    va_list arguments;
    va_start(arguments, format);
    write_text(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    member_tell(member, MESSAGE_CHAT, &line);
}

Player member_as_player(const Member *member, const HostedGame *game)
{
    Player player = {.bot = member->bot,
                     .moderator = member->moderator,
                     .level = 1,
                     .rating = {RATING_MU_START, RATING_SIGMA_START}};
    memcpy(player.name, member->name, NAME_SIZE);
    for (const Career *career = member->careers; career < member->careers + member->careers_count;
         career++) {
        if (strcmp(career->game, game->sim->common->name) == 0) {
            player.level = (uint16_t)career_level(game->rules, career->xp);
            player.rating = career->rating;
        }
    }
    return player;
}

Whereabouts member_whereabouts(const Member *member)
{
    if (member_is_seated(member))
        return WHERE_MATCH;
    if (member_watching(member) != 0)
        return WHERE_WATCHING;
    if (member->room != NULL)
        return WHERE_ROOM;
    return member->ticket != NULL || member->launch != NULL ? WHERE_QUEUE : WHERE_LOBBY;
}
