/* Who may have which record: a running match's to watch, or a finished one's to keep. */
#include "server/lobby/state.h"

#include <stdlib.h>

#include "server/store/lists.h"

uint64_t member_watching(const Member *member)
{
    const Connection *connection = member->connection;
    return connection != NULL && connection->feed != NULL && connection->request.live
               ? connection->request.match
               : 0;
}

static bool has_watched(const Member *member, const Seating *seating)
{
    for (uint32_t i = 0; i < seating->spectator_count; i++)
        if (seating->spectators[i] == member->account)
            return true;
    return false;
}

bool member_is_spectator_of(const Member *member, const Seating *seating)
{
    return member->seating != seating && has_watched(member, seating);
}

void connection_stop_feed(Connection *connection)
{
    if (connection->feed != NULL) {
        if (connection->request.live)
            TAILQ_REMOVE(&connection->lobby->spectators, connection, spectator);
        feed_close(connection->feed);
    }
    connection->feed = NULL;
    connection->request.match = 0;
}

static void open_feed(Connection *connection, uint32_t delay_ticks)
{
    const RecordRequest *request = &connection->request;
    connection->feed = feed_open(
        connection->lobby->archive,
        &(FeedDesc){connection->peer, request->match, request->feed, request->live, delay_ticks});
}

static void watch(Member *member, Seating *seating)
{
    Connection *connection = member->connection;
    const uint32_t tick_hz = (uint32_t)seating->game->sim->common->tick_hz;
    const uint8_t speed = member->lobby->desc.settings->match.speed;
    MatchReport report;
    running_report(seating->running, &report);
    const uint32_t age_s = report.tick / tick_hz;
    const Watching watching = {.feed = connection->request.feed,
                               .delay_s = seating->delay_s,
                               .speed = speed,
                               .first_in_s = age_s < seating->delay_s
                                                 ? (seating->delay_s - age_s + speed - 1) / speed
                                                 : 0};
    member_tell(member, MESSAGE_WATCHING, &watching);
    open_feed(connection, seating->delay_s * tick_hz);
    TAILQ_INSERT_TAIL(&member->lobby->spectators, connection, spectator);
    if (has_watched(member, seating))
        return;
    seating->spectators =
        memory_resized(seating->spectators, seating->spectator_count + 1, sizeof(AccountId));
    seating->spectators[seating->spectator_count++] = member->account;
}

typedef struct Fetch {
    Connection *connection;
    RecordRequest request;
} Fetch;

static void judged(void *user, const Error *error)
{
    const Fetch fetch = *(Fetch *)user;
    Connection *connection = fetch.connection;
    free(user);
    if (!connection_repay(connection) || connection->member == NULL ||
        connection->lobby->stopping || connection->feed != NULL || connection->request.live ||
        connection->request.match != fetch.request.match)
        return;
    if (error != NULL)
        member_refuse(connection->member, DENIAL_WATCH, "%s", error->text);
    else
        open_feed(connection, 0);
}

static void fetch(Member *member)
{
    Fetch *fetch = memory_zeroed(1, sizeof *fetch);
    *fetch = (Fetch){connection_owe(member->connection), member->connection->request};
    store_may_fetch(member->lobby->desc.store, member->account, fetch->request.match, judged,
                    fetch);
}

void on_record_request(Member *member, const Message *message)
{
    const RecordRequest *request = &message->record_request;
    connection_stop_feed(member->connection);
    if (request->match == 0 || !member_may(member, HABIT_RECORD))
        return;
    Seating *seating = seating_find(member->lobby, request->match);
    member->connection->request = *request;
    if (member_is_seated(member))
        member_refuse(member, DENIAL_WATCH, N_("You are still in a match."));
    else if (!request->live)
        fetch(member);
    else if (seating == NULL || !seating_is_open_to(seating, member->account))
        member_refuse(member, DENIAL_WATCH,
                      N_("That match is not running. It may have just ended."));
    else
        watch(member, seating);
}

void on_record_ack(Member *member, const Message *message)
{
    if (member->connection->feed != NULL)
        feed_acknowledge(member->connection->feed, &message->record_ack);
}
