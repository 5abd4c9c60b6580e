/* Keeping running matches in the store, and taking them up again at the next start. */
#include "server/lobby/state.h"

#include <inttypes.h>
#include <stdlib.h>

#include "proto/bounds.h"
#include "proto/bytes.h"
#include "proto/pack.h"
#include "server/ops/log.h"
#include "server/runner/blame.h"
#include "server/store/running.h"

/* The first may be chance, or not the match's doing. */
enum { CRASHES_MAX = 2 };

/* A checkpoint is this, its witnesses, and then the runner's part. */
typedef struct SavedSeating {
    char game[ID_SIZE];
    bool from_room, is_private, was_resumed, has_no_place;
    AccountId accounts[SEATS_MAX];
    uint32_t witness_count;
} SavedSeating;

static const Field seating_rows[] = {
    {FIELD(SavedSeating, game), AS_TEXT},         {FIELD(SavedSeating, is_private), AS_BOOL},
    {FIELD(SavedSeating, was_resumed), AS_BOOL},  {ARRAY(SavedSeating, accounts), AS_U63},
    {FIELD(SavedSeating, from_room), AS_BOOL},    {FIELD(SavedSeating, witness_count), AS_U32},
    {FIELD(SavedSeating, has_no_place), AS_BOOL},
};
static const FieldTable seating_fields = FIELD_TABLE(SavedSeating, seating_rows);

static const Field witness_rows[] = {
    {FIELD(Witness, account), AS_U63},
    {FIELD(Witness, name), AS_TEXT},
    {FIELD(Witness, played), AS_BOOL},
};
static const FieldTable witness_fields = FIELD_TABLE(Witness, witness_rows);

void seating_checkpoint(void *tag, Blob head, Bytes world)
{
    const Seating *seating = tag;
    SavedSeating saved = {.from_room = seating->from_room,
                          .is_private = seating->is_private,
                          .was_resumed = seating->was_resumed,
                          .has_no_place = seating->has_no_place,
                          .witness_count = seating->witness_count};
    snprintf(saved.game, sizeof saved.game, "%s", seating->game->sim->common->name);
    memcpy(saved.accounts, seating->accounts, sizeof saved.accounts);
    Bytes bytes = {0};
    bytes_add_fields(&bytes, &seating_fields, &saved);
    for (uint32_t i = 0; i < seating->witness_count; i++)
        bytes_add_fields(&bytes, &witness_fields, &seating->witnesses[i]);
    bytes_add(&bytes, head);
    store_checkpoint(seating->lobby->desc.store, seating->match, bytes_blob(&bytes), world);
    free(bytes.bytes);
}

static bool read_seating(Seating *seating, SavedSeating *saved, Blob *rest, Error *error)
{
    if (rest->size == 0)
        return error_set(error, N_("its checkpoint is damaged"));
    if (!fields_unpack_next(&seating_fields, saved, rest, error))
        return false;
    seating->from_room = saved->from_room;
    seating->is_private = saved->is_private;
    seating->was_resumed = saved->was_resumed;
    seating->has_no_place = saved->has_no_place;
    memcpy(seating->accounts, saved->accounts, sizeof seating->accounts);
    Bytes witnesses = {0};
    Witness witness;
    while (seating->witness_count < saved->witness_count &&
           fields_unpack_next(&witness_fields, &witness, rest, error)) {
        BYTES_PUSH(&witnesses, witness);
        seating->witness_count++;
    }
    seating->witnesses = (Witness *)witnesses.bytes;
    return seating->witness_count == saved->witness_count;
}

static void set_aside(Seating *seating, const KeptMatch *kept, const char *game, const char *why)
{
    Lobby *lobby = seating->lobby;
    Bytes journal = {0};
    runner_copy_pieces(&journal, kept->journal, kept->match);
    store_set_aside(lobby->desc.store, kept->match, bytes_blob(&journal), why);
    seating_void(seating, game);
    log_error("match %" PRIu64
              " is set aside as no contest: %s. Its checkpoint and journal stay in "
              "the database's set_aside table for %d days",
              kept->match, why, SET_ASIDE_DAYS);
    lobby->set_aside++;
    free(journal.bytes);
    free(seating->witnesses);
    free(seating);
}

/* Newer matches come first, so an account that has a seat already had left this one. */
static void keep_seats(Seating *seating)
{
    Lobby *lobby = seating->lobby;
    for (Seat seat = 0; seat < (Seat)seating->seats_count; seat++) {
        if (!running_is_held(seating->running, seat))
            continue;
        if (member_find(lobby, seating->accounts[seat]) != NULL) {
            running_withdraw(seating->running, seat);
            continue;
        }
        Member *member = member_create(lobby, seating->accounts[seat]);
        memcpy(member->name, running_setup(seating->running)->seats[seat].name, NAME_SIZE);
        member->folded = folded_of(member->name);
        member->seating = seating;
        member->seat = seat;
        seating->members[seat] = member;
    }
}

typedef struct Recovery {
    Lobby *lobby;
    bool has_suspects;
} Recovery;

static void recover(void *user, const KeptMatch *kept)
{
    Recovery *recovery = user;
    Lobby *lobby = recovery->lobby;
    const uint32_t crashes = blame_count(kept->match);
    Seating *seating = memory_zeroed(1, sizeof *seating);
    *seating = (Seating){.lobby = lobby, .match = kept->match};
    SavedSeating saved = {.game = ""};
    Recovered recovered = {lobby->desc.rulebook, kept->saved, kept->journal};
    Error error = {"it has crashed the server twice"};
    recovery->has_suspects |= crashes > 0;
    blame_set(kept->match);
    if (read_seating(seating, &saved, &recovered.saved, &error) && crashes < CRASHES_MAX)
        seating->running =
            runner_recover(lobby->runner, &recovered, seating, lobby->now_us, &error);
    blame_set(0);
    if (seating->running == NULL) {
        seating->is_private |= saved.game[0] == '\0';
        set_aside(seating, kept, saved.game, error.text);
        return;
    }
    seating_describe(seating);
    if (seating->from_room) /* Rooms do not outlast the server. */
        running_need_players(seating->running);
    TAILQ_INSERT_TAIL(&lobby->seatings, seating, link);
    keep_seats(seating);
    lobby->recovered++;
    MatchReport report;
    running_report(seating->running, &report);
    log_info("match %" PRIu64 " recovered at tick %u%s", kept->match, report.tick,
             crashes > 0 ? ". It crashed the server, and is set aside if it does so again" : "");
}

bool lobby_recover(Lobby *lobby, Error *error)
{
    Recovery recovery = {.lobby = lobby};
    if (!store_recover(lobby->desc.store, recover, &recovery, error))
        return false;
    if (!recovery.has_suspects)
        blame_clear();
    return true;
}
