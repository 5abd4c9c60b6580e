/* A match's checkpoint: a head, its rules, each player's profile and the world's columns. */
#include "server/match/state.h"

#include <stdlib.h>
#include <string.h>

#include "proto/bounds.h"
#include "proto/bytes.h"
#include "proto/pack.h"
#include "proto/translatable.h"
#include "server/match/journal.h"
#include "server/sim/columns.h"

typedef struct Head {
    uint64_t id;
    uint32_t seed_low, seed_high;
    MatchSetup setup;
    uint32_t rules_bytes;
    uint32_t xp_kept[SEATS_MAX];
    bool released[SEATS_MAX];
} Head;

static const Field head_rows[] = {
    {FIELD(Head, id), AS_U63},          {FIELD(Head, seed_low), AS_U32},
    {FIELD(Head, seed_high), AS_U32},   {FIELD(Head, setup), AS_STRUCT(match_setup_fields)},
    {FIELD(Head, rules_bytes), AS_U32}, {ARRAY(Head, xp_kept), AS_U32},
    {ARRAY(Head, released), AS_BOOL},
};
static const FieldTable head_fields = FIELD_TABLE(Head, head_rows);

void match_save_head(const Match *match, Bytes *out)
{
    const World *world = match->world;
    Head head = {.id = match->id,
                 .seed_low = (uint32_t)world->seed,
                 .seed_high = (uint32_t)(world->seed >> 32),
                 .setup = world->setup,
                 .rules_bytes = (uint32_t)match->game->parcel.size};
    for (uint16_t seat = 0; seat < world->setup.seats_count; seat++) {
        head.xp_kept[seat] = match->sitters[seat].xp_kept;
        head.released[seat] = match->sitters[seat].released;
    }
    bytes_add_fields(out, &head_fields, &head);
    bytes_add(out, match->game->parcel);
    for (uint16_t seat = 0; seat < world->setup.seats_count; seat++)
        if (!world->setup.seats[seat].ai)
            bytes_add_fields(out, &profile_fields, match->sitters[seat].profile);
}

void match_save_world(const Match *match, Bytes *out)
{
    columns_save(match->world, out);
}

Blob match_save(const Match *match)
{
    Bytes plain = {0};
    match_save_head(match, &plain);
    match_save_world(match, &plain);
    return bytes_blob(&plain);
}

bool match_saved_setup(Blob saved, MatchSetup *setup, Error *error)
{
    Head head;
    if (!fields_unpack_next(&head_fields, &head, &saved, error))
        return false;
    *setup = head.setup;
    return true;
}

/* The world's tick is still 0. */
static Match *rebuild(const HostedGame *game, const Head *head, Blob *rest, bool recorded,
                      Error *error)
{
    MatchDesc desc = {.game = game,
                      .id = head->id,
                      .recorded = recorded,
                      .setup = head->setup,
                      .seed = (uint64_t)head->seed_high << 32 | head->seed_low};
    Profile *profiles = memory_zeroed(SEATS_MAX, sizeof(Profile));
    bool ok = game_check_setup(game->sim->common, &desc.setup, error) &&
              game_setup_fits(game->sim->common, game->rules, &desc.setup, error);
    for (uint16_t seat = 0; ok && seat < head->setup.seats_count; seat++) {
        desc.profiles[seat] = &profiles[seat];
        ok = head->setup.seats[seat].ai ||
             fields_unpack_next(&profile_fields, &profiles[seat], rest, error);
    }
    Match *match = ok ? match_create_unjoined(&desc) : NULL;
    for (uint16_t seat = 0; ok && seat < head->setup.seats_count; seat++) {
        match->sitters[seat].xp_kept = head->xp_kept[seat];
        match->sitters[seat].released = head->released[seat];
    }
    free(profiles);
    return match;
}

Match *match_restore(const Rulebook *book, Blob saved, bool recorded, Error *error)
{
    Head head;
    if (!fields_unpack_next(&head_fields, &head, &saved, error))
        return NULL;
    if (head.rules_bytes > saved.size) {
        error_set(error, N_("its rules are cut off"));
        return NULL;
    }
    const Blob rules = {saved.bytes, head.rules_bytes};
    const HostedGame *game = rulebook_find(book, head.setup.game, error);
    HostedGame *own = NULL;
    saved = blob_after(saved, rules.size);
    if (game != NULL && !blobs_are_equal(game->parcel, rules))
        game = own = hosted_game_create(game->sim, rules, error);
    Match *match = game == NULL ? NULL : rebuild(game, &head, &saved, recorded, error);
    if (match == NULL) {
        hosted_game_destroy(own);
        return NULL;
    }
    match->own_game = own;
    if (!columns_load(match->world, saved, error)) {
        match_destroy(match);
        return NULL;
    }
    match_note_facts(match);
    return match;
}

static void stepped(void *user)
{
    match_show_tick(user, 0);
    match_clear_journal(user);
}

bool match_catch_up(Match *match, Blob entries, uint32_t tick, Error *error)
{
    JournalPlayer player = {.world = match->world,
                            .stepped = stepped,
                            .user = match,
                            .played = &match->journal,
                            .joined = match->world->setup.seats_count};
    if (match->recorder != NULL)
        recorder_begin(match->recorder);
    if (!journal_play(&player, entries, tick, error))
        return false;
    match_note_facts(match);
    return true;
}
