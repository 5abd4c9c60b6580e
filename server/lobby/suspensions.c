/* Putting a lone player's match away, and taking it out again. */
#include "server/lobby/state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "proto/pack.h"
#include "server/ops/log.h"

/* What the store keeps is this, and then a checkpoint. */
typedef struct Suspension {
    char game[ID_SIZE];
    bool is_private;
} Suspension;

static const Field suspension_rows[] = {
    {FIELD(Suspension, game), AS_TEXT},
    {FIELD(Suspension, is_private), AS_BOOL},
};
static const FieldTable suspension_fields = FIELD_TABLE(Suspension, suspension_rows);

typedef struct Errand {
    Connection *connection;
    MatchId id;
    bool discards;
    /* For restoring it. */
    Chore chore;
    const Rulebook *book;
    Suspension suspension;
    Bytes saved;
    Blob checkpoint;
    Match *match;
    Error error;
} Errand;

static Errand *errand_for(const Member *member, uint64_t match, bool discards)
{
    Errand *errand = memory_zeroed(1, sizeof *errand);
    *errand = (Errand){connection_owe(member->connection), {match}, .discards = discards};
    return errand;
}

/* NULL if its member is gone. */
static Member *errand_repay(const Errand *errand)
{
    Connection *connection = errand->connection;
    return connection_repay(connection) && !connection->lobby->stopping ? connection->member : NULL;
}

static bool has_place(const Seating *seating, const Member *member)
{
    return seating->was_resumed ||
           member->suspended_count < member->lobby->desc.settings->limits.suspended;
}

/* A seated player can neither suspend another match nor discard one, so the answer lasts. */
void seating_reserve_place(Seating *seating, const Member *member)
{
    if (!seating->game->sim->common->takes_turns || seating->is_tutorial ||
        !running_can_suspend(seating->running))
        return;
    seating->has_no_place = !has_place(seating, member);
    if (seating->has_no_place)
        member_notify(member, SAY_NO_PLACE, member->lobby->desc.settings->limits.suspended);
}

bool seating_has_place(void *tag)
{
    const Seating *seating = tag;
    return !seating->has_no_place && !seating->is_tutorial;
}

void on_suspend(Member *member, const Message *message)
{
    (void)message;
    const LobbyDesc *desc = &member->lobby->desc;
    if (!member_is_seated(member) || !running_can_suspend(member->seating->running))
        member_refuse(member, DENIAL_REQUEST, N_("Only a match with one player can be suspended."));
    else if (member->seating->is_tutorial)
        member_refuse(member, DENIAL_REQUEST, N_("A tutorial is not kept. Leaving it is no loss."));
    else if (!has_place(member->seating, member))
        member_refuse(member, DENIAL_REQUEST, SAY_SUSPENDED_MAX, desc->settings->limits.suspended);
    else if (store_is_stalled(desc->store))
        member_refuse(member, DENIAL_REQUEST,
                      N_("The server cannot save just now. Try again soon."));
    else
        running_suspend(member->seating->running);
}

static void stored(void *user)
{
    Errand *errand = user;
    const Member *member = errand_repay(errand);
    if (member != NULL)
        member_tell(member, MESSAGE_SUSPENDED, &errand->id);
    free(errand);
}

static Seat lone_seat(const MatchSetup *setup)
{
    Seat seat = 0;
    while (seat + 1 < setup->seats_count && setup->seats[seat].ai)
        seat++;
    return seat;
}

void seating_suspended(void *tag, const MatchReport *report, Blob head, Bytes world)
{
    Seating *seating = tag;
    const MatchSetup *setup = report->setup;
    const Member *member = seating->members[lone_seat(setup)];
    Suspended summary = {.match = seating->match,
                         .seats = (uint8_t)setup->seats_count,
                         .minutes = setup->minutes,
                         .seconds = report->tick / (uint32_t)seating->game->sim->common->tick_hz,
                         .turn = seating_turn(seating, report),
                         .team = setup->seats[lone_seat(setup)].team};
    Suspension suspension = {.is_private = seating->is_private};
    memcpy(summary.game, setup->game, ID_SIZE);
    memcpy(summary.scenario, setup->scenario, ID_SIZE);
    memcpy(suspension.game, setup->game, ID_SIZE);
    Bytes bytes = {0};
    bytes_add_fields(&bytes, &suspension_fields, &suspension);
    bytes_add(&bytes, head);
    const bool awaited = member->connection != NULL;
    store_suspend_match(seating->lobby->desc.store, member->account, &summary, bytes_blob(&bytes),
                        world, awaited ? stored : NULL,
                        awaited ? errand_for(member, seating->match, false) : NULL);
    free(bytes.bytes);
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
           member_refuse(member, denial, N_("Leave your match, room or queue first."));
}

static bool is_wanted(const Member *member, const Errand *errand)
{
    return member != NULL && (errand->discards || member->resuming == errand->id.match) &&
           is_free(member, denial_of(errand));
}

/* Or it would fill one of the account's places for ever. */
static void discard_unreadable(const Member *member, uint64_t match, const Suspension *suspension)
{
    seating_void(&(Seating){.lobby = member->lobby, .match = match, .is_private = true},
                 suspension->game);
    member_refresh(member);
}

static void restore(void *user)
{
    Errand *errand = user;
    errand->match = match_restore(errand->book, errand->checkpoint, true, &errand->error);
    free(errand->saved.bytes);
}

static void launch_or_refuse(Member *member, Errand *errand)
{
    Match *match = errand->match;
    if (match != NULL) {
        LaunchDesc desc = {match_game(match), &match_world(match)->setup,
                           .is_private = errand->suspension.is_private, .restored = match,
                           .discards = errand->discards};
        desc.members[lone_seat(desc.setup)] = member;
        launch_begin(member->lobby, &desc);
    } else if (errand->discards) {
        discard_unreadable(member, errand->id.match, &errand->suspension);
    } else {
        log_warning("match %" PRIu64 " cannot be resumed: %s", errand->id.match,
                    errand->error.text);
        member_refuse(member, DENIAL_MATCH, SAY_NOT_RESUMED, errand->error.text);
    }
}

static void restored(void *user)
{
    Errand *errand = user;
    Member *member = errand_repay(errand);
    if (is_wanted(member, errand))
        launch_or_refuse(member, errand);
    else
        match_destroy(errand->match);
    free(errand);
}

/* False if it is not worth restoring, and the member has been told why. */
static bool begin_restoring(Member *member, Errand *errand, Bytes *saved)
{
    Lobby *lobby = member->lobby;
    MatchSetup setup;
    const Game *game = NULL;
    errand->checkpoint = bytes_blob(saved);
    if (!fields_unpack_next(&suspension_fields, &errand->suspension, &errand->checkpoint,
                            &errand->error) ||
        !match_saved_setup(errand->checkpoint, &setup, &errand->error) ||
        (game = game_find(setup.game, &errand->error)) == NULL) {
        launch_or_refuse(member, errand);
        return false;
    }
    errand->chore = (Chore){.weight_mib = game_weight_mib(game, &setup), restore, restored, errand};
    if (!lobby_can_bear(lobby, member, errand->chore.weight_mib, denial_of(errand)))
        return false;
    errand->connection = connection_owe(member->connection);
    errand->book = lobby->desc.rulebook;
    errand->saved = *saved;
    *saved = (Bytes){0};
    chore_begin(lobby, &errand->chore);
    return true;
}

static void loaded(void *user, Bytes *saved, const Error *missing)
{
    Errand *errand = user;
    Member *member = errand_repay(errand);
    const bool wanted = is_wanted(member, errand);
    if (wanted && missing != NULL)
        member_refuse(member, denial_of(errand), "%s", missing->text);
    if (!wanted || missing != NULL || !begin_restoring(member, errand, saved))
        free(errand);
}

void on_resume(Member *member, const Message *message)
{
    const bool discards = message->kind == MESSAGE_DISCARD;
    if (!is_free(member, discards ? DENIAL_REQUEST : DENIAL_MATCH) ||
        !member_may(member, HABIT_MATCH))
        return;
    member->resuming = discards ? member->resuming : message->resume.match;
    store_load_suspended(member->lobby->desc.store, member->account, message->resume.match, loaded,
                         errand_for(member, message->resume.match, discards));
}
