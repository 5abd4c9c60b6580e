/* Putting a lone player's match away, and taking it out again. */
#include "server/lobby/state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "proto/pack.h"
#include "server/ops/log.h"

/* What the store keeps. */
typedef struct Suspension {
    char game[ID_SIZE];
    bool is_private;
    Blob checkpoint;
} Suspension;

static const Field suspension_rows[] = {
    {FIELD(Suspension, game), AS_TEXT},
    {FIELD(Suspension, is_private), AS_BOOL},
    {FIELD(Suspension, checkpoint), AS_BLOB(INT32_MAX)},
};
static const FieldTable suspension_fields = FIELD_TABLE(Suspension, suspension_rows);

typedef struct Errand {
    Connection *connection;
    MatchId id;
    bool discards;
} Errand;

static Errand *errand_for(const Member *member, uint64_t match, bool discards)
{
    Errand *errand = memory_zeroed(1, sizeof *errand);
    *errand = (Errand){connection_owe(member->connection), {match}, discards};
    return errand;
}

/* Frees it. NULL if its member is gone. */
static Member *errand_end(Errand *errand)
{
    Connection *connection = errand->connection;
    free(errand);
    return connection_repay(connection) && !connection->lobby->stopping ? connection->member : NULL;
}

void on_suspend(Member *member, const Message *message)
{
    (void)message;
    const LobbyDesc *desc = &member->lobby->desc;
    if (!member_is_seated(member) || !running_can_suspend(member->seating->running))
        member_refuse(member, DENIAL_REQUEST, "Only a match with one player can be suspended.");
    else if (!member->seating->was_resumed &&
             member->suspended_count >= desc->settings->limits.suspended)
        member_refuse(
            member, DENIAL_REQUEST,
            "This server keeps %u suspended matches for you. Finish or discard one first.",
            desc->settings->limits.suspended);
    else if (store_is_stalled(desc->store))
        member_refuse(member, DENIAL_REQUEST, "The server cannot save just now. Try again soon.");
    else
        running_suspend(member->seating->running);
}

static void stored(void *user)
{
    const MatchId id = ((Errand *)user)->id;
    const Member *member = errand_end(user);
    if (member != NULL)
        member_tell(member, MESSAGE_SUSPENDED, &id);
}

static Seat lone_seat(const MatchSetup *setup)
{
    Seat seat = 0;
    while (seat + 1 < setup->seats_count && setup->seats[seat].ai)
        seat++;
    return seat;
}

void seating_suspended(void *tag, const MatchReport *report, Blob saved)
{
    Seating *seating = tag;
    const MatchSetup *setup = report->setup;
    const Member *member = seating->members[lone_seat(setup)];
    Suspended summary = {.match = seating->match,
                         .seats = (uint8_t)setup->seats_count,
                         .minutes = setup->minutes,
                         .seconds = report->tick / (uint32_t)seating->game->sim->common->tick_hz};
    Suspension suspension = {.is_private = seating->is_private, .checkpoint = saved};
    memcpy(summary.game, setup->game, ID_SIZE);
    memcpy(summary.scenario, setup->scenario, ID_SIZE);
    memcpy(suspension.game, setup->game, ID_SIZE);
    const size_t room = saved.size + 2 * sizeof suspension;
    uint8_t *bytes = memory_resized(NULL, room, 1);
    const bool awaited = member->connection != NULL;
    store_suspend_match(seating->lobby->desc.store, member->account, &summary,
                        (Blob){bytes, fields_pack(&suspension_fields, &suspension, bytes, room)},
                        awaited ? stored : NULL,
                        awaited ? errand_for(member, seating->match, false) : NULL);
    free(bytes);
    log_info("match %" PRIu64 " suspended after %u s", seating->match, summary.seconds);
    seating_close(seating);
}

static Denial denial_of(const Errand *errand)
{
    return errand->discards ? DENIAL_REQUEST : DENIAL_MATCH;
}

static bool is_free(const Member *member, Denial denial)
{
    return (member->seating == NULL && member->launch == NULL && member->ticket == NULL &&
            member->room == NULL) ||
           member_refuse(member, denial, "Leave your match, room or queue first.");
}

/* Or it would fill one of the account's places for ever. */
static void discard_unreadable(const Member *member, uint64_t match, const Suspension *suspension)
{
    seating_void(&(Seating){.lobby = member->lobby, .match = match, .is_private = true},
                 suspension->game);
    member_refresh(member);
}

static void loaded(void *user, Blob saved, const Error *missing)
{
    const Errand errand = *(Errand *)user;
    Member *member = errand_end(user);
    if (member == NULL || !is_free(member, denial_of(&errand)))
        return;
    if (missing != NULL) {
        member_refuse(member, denial_of(&errand), "%s", missing->text);
        return;
    }
    Error error;
    Suspension suspension = {0};
    Match *match =
        fields_unpack(&suspension_fields, &suspension, saved, &error)
            ? match_restore(member->lobby->desc.rulebook, suspension.checkpoint, true, &error)
            : NULL;
    if (match != NULL) {
        LaunchDesc desc = {match_game(match), &match_world(match)->setup,
                           .is_private = suspension.is_private, .restored = match,
                           .discards = errand.discards};
        desc.members[lone_seat(desc.setup)] = member;
        launch_begin(member->lobby, &desc);
    } else if (errand.discards) {
        discard_unreadable(member, errand.id.match, &suspension);
    } else {
        log_warning("match %" PRIu64 " cannot be resumed: %s", errand.id.match, error.text);
        member_refuse(member, DENIAL_MATCH, "That match cannot be resumed: %s.", error.text);
    }
}

void on_resume(Member *member, const Message *message)
{
    const bool discards = message->kind == MESSAGE_DISCARD;
    if (is_free(member, discards ? DENIAL_REQUEST : DENIAL_MATCH) &&
        member_may(member, HABIT_MATCH))
        store_load_suspended(member->lobby->desc.store, member->account, message->resume.match,
                             loaded, errand_for(member, message->resume.match, discards));
}
