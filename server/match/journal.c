/* The journal. An entry is a head, then any holder, profile or command that its kind has. */
#include "server/match/journal.h"

#include <assert.h>

#include "proto/pack.h"

typedef enum EntryKind {
    ENTRY_PLAYER_JOINED,
    ENTRY_AI_JOINED,
    ENTRY_PLAYER_LEFT,
    ENTRY_PLAYER_RETURNED,
    ENTRY_COMMAND,
    ENTRY_TAKEN_OVER, /* After the step of its tick. The others come before it. */
    ENTRY_KIND_COUNT,
} EntryKind;

typedef struct Head {
    uint32_t tick;
    uint8_t kind;
    Seat seat;
} Head;

static const Field head_rows[] = {
    {FIELD(Head, tick), AS_TICK},
    {FIELD(Head, kind), AS_INT(0, ENTRY_KIND_COUNT - 1)},
    {FIELD(Head, seat), AS_INT(0, SEATS_MAX - 1)},
};
static const FieldTable head_fields = FIELD_TABLE(Head, head_rows);

static void append(Bytes *journal, const FieldTable *table, const void *value)
{
    const size_t room = 2 * (size_t)table->size + 16;
    const size_t size = fields_pack(table, value, bytes_reserve(journal, room), room);
    assert(size > 0);
    journal->size += size;
}

static void append_head(Bytes *journal, const World *world, EntryKind kind, Seat seat)
{
    append(journal, &head_fields, &(Head){world->tick, (uint8_t)kind, seat});
}

void journal_join(Bytes *journal, World *world, Seat seat, const Profile *profile)
{
    world_join(world, seat, profile);
    append_head(journal, world, profile == NULL ? ENTRY_AI_JOINED : ENTRY_PLAYER_JOINED, seat);
    if (profile != NULL)
        append(journal, &profile_fields, profile);
}

static void take_over(World *world, Seat seat, SeatSetup holder, const Profile *profile)
{
    holder.team = world_team(world, seat);
    world->setup.seats[seat] = holder;
    world_join(world, seat, profile);
}

void journal_take_over(Bytes *journal, World *world, Seat seat, const SeatSetup *holder,
                       const Profile *profile)
{
    assert(world->tick > 0);
    take_over(world, seat, *holder, profile);
    append_head(journal, world, ENTRY_TAKEN_OVER, seat);
    append(journal, &seat_setup_fields, &world->setup.seats[seat]);
    append(journal, &profile_fields, profile);
}

void journal_stand_in(Bytes *journal, World *world, Seat seat, bool stand_in)
{
    world->seats.stand_in[seat] = stand_in;
    append_head(journal, world, stand_in ? ENTRY_PLAYER_LEFT : ENTRY_PLAYER_RETURNED, seat);
}

Refusal journal_command(Bytes *journal, World *world, Seat seat, const Command *command)
{
    const Refusal refusal = world_command(world, seat, command);
    if (refusal == REFUSAL_NONE) {
        append_head(journal, world, ENTRY_COMMAND, seat);
        append(journal, &command_fields, command);
    }
    return refusal;
}

typedef struct Replay {
    World *world;
    Blob rest;
    uint16_t joined;
    bool begun; /* The world's tick has not been stepped yet. */
} Replay;

static void finish_tick(Replay *replay)
{
    if (replay->begun)
        world_step(replay->world);
    replay->begun = false;
}

static bool replay_take_over(Replay *replay, const Head *head, Error *error)
{
    SeatSetup holder;
    Profile profile;
    if (!fields_unpack_next(&seat_setup_fields, &holder, &replay->rest, error) ||
        !fields_unpack_next(&profile_fields, &profile, &replay->rest, error))
        return false;
    finish_tick(replay);
    take_over(replay->world, head->seat, holder, &profile);
    return true;
}

static bool replay_join(Replay *replay, const Head *head, Error *error)
{
    Profile profile;
    const bool player = head->kind == ENTRY_PLAYER_JOINED;
    if (head->tick != 0 || head->seat != replay->joined++)
        return error_set(error, "seat %d joins out of turn", head->seat);
    if (player && !fields_unpack_next(&profile_fields, &profile, &replay->rest, error))
        return false;
    world_join(replay->world, head->seat, player ? &profile : NULL);
    return true;
}

static bool replay_entry(Replay *replay, const Head *head, Error *error)
{
    World *world = replay->world;
    if (head->kind <= ENTRY_AI_JOINED)
        return replay_join(replay, head, error);
    if (head->tick == 0)
        return error_set(error, "something happens before the first tick");
    if (head->kind == ENTRY_TAKEN_OVER)
        return replay_take_over(replay, head, error);
    if (!replay->begun)
        return error_set(error, "something happens after the step of tick %u", head->tick);
    if (head->kind != ENTRY_COMMAND) {
        world->seats.stand_in[head->seat] = head->kind == ENTRY_PLAYER_LEFT;
        return true;
    }
    Command command;
    if (!fields_unpack_next(&command_fields, &command, &replay->rest, error))
        return false;
    const Refusal refusal = world_command(world, head->seat, &command);
    return refusal == REFUSAL_NONE || error_set(error, "a command of tick %u is now refused: %s",
                                                head->tick, refusal_text(refusal));
}

/* Until `tick` has begun. */
static bool run_until(Replay *replay, uint32_t tick, Error *error)
{
    World *world = replay->world;
    if (tick > 0 && replay->joined < world->setup.seats_count)
        return error_set(error, "seat %u never joins", replay->joined);
    while (world->tick < tick) {
        finish_tick(replay);
        world_begin_tick(world);
        replay->begun = true;
    }
    return true;
}

bool journal_replay(World *world, Blob journal, uint32_t tick, Error *error)
{
    Replay replay = {.world = world, .rest = journal};
    while (replay.rest.size > 0) {
        Head head;
        if (!fields_unpack_next(&head_fields, &head, &replay.rest, error))
            return false;
        if (head.tick > tick)
            break;
        if (head.tick < world->tick || head.seat >= world->setup.seats_count)
            return error_set(error, "an entry of tick %u is out of place", head.tick);
        if (!run_until(&replay, head.tick, error) || !replay_entry(&replay, &head, error))
            return false;
    }
    if (!run_until(&replay, tick, error))
        return false;
    finish_tick(&replay);
    return true;
}
