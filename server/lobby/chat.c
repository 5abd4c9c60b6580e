/* Who hears each line of chat, and each ping. */
#include "server/lobby/room.h"

#include <string.h>

#include "proto/text.h"

/* For the lobby's channel as a whole, since each line goes to everyone there. */
static const Rate lobby_rate = {.interval = SECOND_US / 5, .burst = 30};

typedef struct Said {
    ChatChannel channel;
    AccountId hearers[ROOM_PEOPLE_MAX]; /* The first that it reached. */
    uint32_t hearer_count;
    char text[CHAT_SIZE];
} Said;

/* A member's last lines, for a report. They are kept in memory only. */
struct Speech {
    Said lines[REPORT_LINES_MAX];
    uint32_t count;
};

/* A message, packed once for all who get it. */
typedef struct Shout {
    const Member *from;
    Said *said; /* NULL for a ping. */
    uint8_t bytes[2 * sizeof(ChatLine)];
    size_t size;
} Shout;

static bool is_spectator_of(const Member *from, const Member *to)
{
    return member_is_seated(to) && member_is_spectator_of(from, to->seating);
}

bool member_reaches(const Member *from, const Member *to)
{
    for (uint16_t i = 0; i < to->ignored_count; i++)
        if (to->ignored[i] == from->account)
            return false;
    return !is_spectator_of(from, to);
}

bool member_may_speak(Member *member, Habit habit)
{
    const uint64_t now_us = member->lobby->now_us, minute_us = 60ULL * SECOND_US;
    if (member->muted_until_us == UINT64_MAX)
        return member_refuse(member, DENIAL_REQUEST, N_("You are muted."));
    if (member->muted_until_us > now_us)
        return member_refuse(member, DENIAL_REQUEST, SAY_STILL_MUTED,
                             (uint32_t)((member->muted_until_us - now_us - 1) / minute_us + 1));
    return member_may(member, habit);
}

static void hear(const Shout *shout, const Member *to)
{
    if (to == NULL || to->connection == NULL || !member_reaches(shout->from, to))
        return;
    link_send(to->connection->peer, LINK_RELIABLE, (Blob){shout->bytes, shout->size});
    Said *said = shout->said;
    if (said != NULL && said->hearer_count < COUNT_OF(said->hearers))
        said->hearers[said->hearer_count++] = to->account;
}

static void tell_all(const Shout *shout, Member *const *members, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        hear(shout, members[i]);
}

static void tell_seats(const Shout *shout, bool team_only)
{
    const Seating *seating = shout->from->seating;
    for (uint16_t seat = 0; seat < seating->seats_count; seat++)
        if (seating->members[seat] != NULL && !seating->members[seat]->leaving &&
            (!team_only || seating->teams[seat] == seating->teams[shout->from->seat]))
            hear(shout, seating->members[seat]);
}

static void tell_spectators(const Shout *shout, uint64_t match)
{
    EACH (Connection, connection, &shout->from->lobby->spectators, spectator)
        if (connection->request.match == match)
            hear(shout, connection->member);
}

static void tell_lobby(const Shout *shout)
{
    EACH (Connection, connection, &shout->from->lobby->connections, link)
        if (connection->member != NULL && !member_is_seated(connection->member))
            hear(shout, connection->member);
}

static void deliver(const Shout *shout, ChatChannel channel, const Member *to)
{
    const Member *from = shout->from;
    switch (channel) {
    case CHAT_LOBBY:
        tell_lobby(shout);
        break;
    case CHAT_ROOM:
        tell_all(shout, from->room->people, from->room->count);
        break;
    case CHAT_PARTY:
        tell_all(shout, from->party->members, from->party->count);
        break;
    case CHAT_MATCH:
        tell_seats(shout, false);
        tell_spectators(shout, from->seating->match);
        break;
    case CHAT_TEAM:
        tell_seats(shout, true);
        break;
    case CHAT_SPECTATORS:
        tell_spectators(shout, member_watching(from));
        break;
    default:
        hear(shout, from);
        hear(shout, to);
    }
}

/* NULL if the member may speak there. */
static const char *why_closed(Member *member, ChatChannel channel, const Member *to)
{
    switch (channel) {
    case CHAT_LOBBY:
        if (member_is_seated(member))
            return N_("The lobby's chat is closed during a match.");
        return allowance_spend(&member->lobby->lobby_chat, lobby_rate, member->lobby->now_us)
                   ? NULL
                   : N_("The lobby's chat is busy. Try again in a moment.");
    case CHAT_ROOM:
        return member->room != NULL ? NULL : N_("You are in no room.");
    case CHAT_PARTY:
        return member->party != NULL ? NULL : N_("You are in no party.");
    case CHAT_MATCH:
    case CHAT_TEAM:
        return member_is_seated(member) ? NULL : N_("You are not playing a match.");
    case CHAT_SPECTATORS:
        return member_watching(member) != 0 ? NULL : N_("You are not watching a match.");
    case CHAT_PRIVATE:
        if (to == NULL || to == member)
            return N_("Nobody else of that name is online.");
        return is_spectator_of(member, to) ? N_("A match's spectators cannot talk to its players.")
                                           : NULL;
    default:
        return N_("Only the server gives notices.");
    }
}

static uint32_t count_characters(const char *text)
{
    uint32_t count = 0;
    for (; *text != '\0'; text++)
        count += ((uint8_t)*text & 0xc0) != 0x80;
    return count;
}

static Said *remember(Member *member, const ChatLine *line)
{
    if (member->speech == NULL)
        member->speech = memory_zeroed(1, sizeof(Speech));
    Said *said = &member->speech->lines[member->speech->count++ % REPORT_LINES_MAX];
    *said = (Said){.channel = line->channel};
    memcpy(said->text, line->text, CHAT_SIZE);
    return said;
}

void on_chat(Member *member, const Message *message)
{
    const char *text = message->chat.text + strspn(message->chat.text, " ");
    ChatLine line = {.channel = message->chat.channel};
    if (text[0] == '\0' || !member_may_speak(member, HABIT_CHAT))
        return;
    if (count_characters(text) > CHAT_CHARACTERS_MAX) {
        member_refuse(member, DENIAL_REQUEST, SAY_LINE_MAX, CHAT_CHARACTERS_MAX);
        return;
    }
    const Member *to =
        line.channel == CHAT_PRIVATE ? member_find_named(member->lobby, message->chat.to) : NULL;
    const char *refusal = why_closed(member, line.channel, to);
    if (refusal != NULL) {
        member_refuse(member, DENIAL_REQUEST, "%s", refusal);
        return;
    }
    text_copy(line.text, sizeof line.text, text);
    text_make_printable(line.text);
    text_copy(line.to, sizeof line.to, to == NULL ? "" : to->name);
    memcpy(line.from, member->name, NAME_SIZE);
    Shout shout = {.from = member, .said = remember(member, &line)};
    shout.size = message_pack(MESSAGE_CHAT, &line, shout.bytes, sizeof shout.bytes);
    deliver(&shout, line.channel, to);
}

void on_ping(Member *member, const Message *message)
{
    if (!member_is_seated(member) || !member_may_speak(member, HABIT_PING))
        return;
    MatchReport report;
    running_report(member->seating->running, &report);
    if (!member->seating->game->sim->common->has_place(report.setup, message->ping.place))
        return;
    Shout shout = {.from = member};
    shout.size = message_pack(MESSAGE_PING, &(MapPing){message->ping.place, member->seat},
                              shout.bytes, sizeof shout.bytes);
    tell_seats(&shout, true);
}

/* A moderator reads what a report quotes, and could be the reporter. */
static bool may_quote(const Said *said, AccountId reporter)
{
    for (uint32_t i = 0; i < said->hearer_count; i++)
        if (said->hearers[i] == reporter)
            return true;
    return said->channel == CHAT_LOBBY;
}

void member_quote(const Member *member, AccountId reporter, Edit *report)
{
    const Speech *speech = member->speech;
    if (speech == NULL)
        return;
    for (uint32_t i = speech->count > REPORT_LINES_MAX ? speech->count - REPORT_LINES_MAX : 0;
         i < speech->count; i++) {
        const Said *said = &speech->lines[i % REPORT_LINES_MAX];
        if (may_quote(said, reporter))
            memcpy(report->lines[report->lines_count++], said->text, CHAT_SIZE);
    }
}

void member_quote_operator(const Member *member, const char *text)
{
    ChatLine line = {.channel = CHAT_NOTICE, .from = "operator"};
    text_copy(line.text, sizeof line.text, text);
    text_make_printable(line.text);
    member_tell(member, MESSAGE_CHAT, &line);
}

void lobby_notify(Lobby *lobby, const char *text)
{
    EACH (Connection, connection, &lobby->connections, link)
        if (connection->member != NULL)
            member_notify(connection->member, "%s", text);
}

uint32_t lobby_say(Lobby *lobby, const char *text)
{
    EACH (Connection, connection, &lobby->connections, link)
        if (connection->member != NULL)
            member_quote_operator(connection->member, text);
    return lobby->players;
}
