/* Requests about what players earn: profiles, journals and results. */
#include <string.h>

#include "proto/pack.h"
#include "proto/text.h"
#include "server/store/request.h"

/* A profile as it waits in a request. Packed, it is a small part of the struct's 6 KB. */
typedef struct PackedProfile {
    uint32_t xp;
    uint16_t level;
    size_t start, size; /* In the request's bytes. A size of 0 is no profile. */
} PackedProfile;

/* No value packs to more than twice the size of its struct. */
#define PACKED_MAX(Type) (2 * sizeof(Type))

static PackedProfile pack_profile(const Profile *profile, uint8_t *bytes, size_t start)
{
    const size_t size = fields_pack(&profile_fields, profile, bytes + start, PACKED_MAX(Profile));
    return (PackedProfile){profile->xp, profile->level, start, size};
}

static void write_profile(Database *database, AccountId account, const char *game,
                          const PackedProfile *profile, const uint8_t *bytes)
{
    const Blob packed = {bytes + profile->start, profile->size};
    SQL(database,
        "INSERT INTO progress (account, game, xp, level, profile) VALUES (?1, ?2, ?3, ?4, ?5)"
        " ON CONFLICT DO UPDATE SET xp = ?3, level = ?4, profile = ?5",
        SQL_INT(account), SQL_TEXT(game), SQL_INT(profile->xp), SQL_INT(profile->level),
        SQL_BLOB(packed));
}

typedef struct LoadRequest {
    Request request;
    StoreProfileDone *done;
    AccountId account;
    char game[ID_SIZE];
    bool readable;
    Profile profile;
} LoadRequest;

static void run_load(Request *request, Database *database)
{
    LoadRequest *load = (LoadRequest *)request;
    sqlite3_stmt *row =
        SQL(database,
            "SELECT profile FROM progress WHERE account = ? AND game = ? AND profile NOT NULL",
            SQL_INT(load->account), SQL_TEXT(load->game));
    fields_default(&profile_fields, &load->profile);
    load->readable = row == NULL ||
                     fields_unpack(&profile_fields, &load->profile, row_blob(row, 0), &(Error){0});
}

static void reply_load(Request *request)
{
    const LoadRequest *load = (LoadRequest *)request;
    load->done(request->user, load->readable && !request->failed ? &load->profile : NULL);
}

void store_load_profile(Store *store, AccountId account, const char *game, StoreProfileDone *done,
                        void *user)
{
    static const RequestKind kind = {.run = run_load, .reply = reply_load};
    LoadRequest *load = memory_zeroed(1, sizeof *load);
    load->request = (Request){.kind = &kind, .user = user};
    load->done = done;
    load->account = account;
    text_copy(load->game, sizeof load->game, game);
    store_submit(store, &load->request);
}

typedef struct SaveRequest {
    Request request;
    AccountId account;
    char game[ID_SIZE];
    PackedProfile profile;
    uint8_t bytes[];
} SaveRequest;

static void run_save(Request *request, Database *database)
{
    const SaveRequest *save = (SaveRequest *)request;
    write_profile(database, save->account, save->game, &save->profile, save->bytes);
}

void store_save_profile(Store *store, AccountId account, const char *game, const Profile *profile)
{
    static const RequestKind kind = {.run = run_save, .retried = true, .optional = true};
    SaveRequest *save = memory_resized(NULL, 1, sizeof *save + PACKED_MAX(Profile));
    *save = (SaveRequest){.request = {.kind = &kind}, .account = account};
    text_copy(save->game, sizeof save->game, game);
    save->profile = pack_profile(profile, save->bytes, 0);
    store_submit(store, memory_resized(save, 1, sizeof *save + save->profile.size));
}

typedef struct JournalRequest {
    Request request;
    uint64_t match;
    uint32_t number;
    size_t size;
    uint8_t bytes[];
} JournalRequest;

static void run_journal(Request *request, Database *database)
{
    const JournalRequest *journal = (JournalRequest *)request;
    const Blob piece = {journal->bytes, journal->size};
    SQL(database,
        "INSERT INTO journals (match, number, piece) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        SQL_INT(journal->match), SQL_INT(journal->number), SQL_BLOB(piece));
}

void store_append_journal(Store *store, uint64_t match, uint32_t number, Blob piece)
{
    static const RequestKind kind = {.run = run_journal, .retried = true, .optional = true};
    JournalRequest *journal = memory_resized(NULL, 1, sizeof *journal + piece.size);
    *journal = (JournalRequest){{.kind = &kind}, match, number, piece.size};
    memcpy(journal->bytes, piece.bytes, piece.size);
    store_submit(store, &journal->request);
}

typedef struct FinishRequest {
    Request request;
    StoreDone *done;
    MatchResult result;
    AccountId accounts[SEATS_MAX];
    PackedProfile profiles[SEATS_MAX];
    uint8_t bytes[];
} FinishRequest;

static void write_seat(const FinishRequest *finish, size_t seat, Database *database)
{
    const MatchResult *result = &finish->result;
    const AccountId account = finish->accounts[seat];
    const Outcome outcome = result->seats[seat].outcome;
    const bool left_early = finish->profiles[seat].size == 0;
    SQL(database, "INSERT INTO seats (account, match, seat, outcome, seen) VALUES (?, ?, ?, ?, ?)",
        SQL_INT(account), SQL_INT(result->match), SQL_INT(seat), SQL_TEXT(outcome_names[outcome]),
        SQL_INT(left_early));
    if (!left_early)
        write_profile(database, account, result->game, &finish->profiles[seat], finish->bytes);
    if (outcome != OUTCOME_NONE)
        SQL(database,
            "INSERT INTO progress (account, game, played, won) VALUES (?1, ?2, 1, ?3)"
            " ON CONFLICT DO UPDATE SET played = played + 1, won = won + ?3",
            SQL_INT(account), SQL_TEXT(result->game), SQL_INT(outcome == OUTCOME_WON));
}

static void run_finish(Request *request, Database *database)
{
    const FinishRequest *finish = (FinishRequest *)request;
    const MatchResult *result = &finish->result;
    uint8_t bytes[PACKED_MAX(MatchResult)];
    const Blob packed = {bytes, fields_pack(&match_result_fields, result, bytes, sizeof bytes)};
    const bool is_new = SQL(database,
                            "INSERT INTO results (match, game, ending, result) VALUES (?, ?, ?, ?)"
                            " ON CONFLICT DO NOTHING RETURNING match",
                            SQL_INT(result->match), SQL_TEXT(result->game),
                            SQL_TEXT(ending_names[result->ending]), SQL_BLOB(packed)) != NULL;
    SQL(database, "DELETE FROM journals WHERE match = ?", SQL_INT(result->match));
    for (size_t seat = 0; is_new && seat < result->seats_count; seat++)
        if (finish->accounts[seat] != ACCOUNT_NONE)
            write_seat(finish, seat, database);
}

static void reply_finish(Request *request)
{
    const FinishRequest *finish = (FinishRequest *)request;
    if (finish->done != NULL)
        finish->done(request->user);
}

void store_finish_match(Store *store, const EndedMatch *ended, StoreDone *done, void *user)
{
    const MatchResult *result = ended->result;
    const SeatRecord *seats = ended->seats;
    static const RequestKind kind = {.run = run_finish, .reply = reply_finish, .retried = true};
    FinishRequest *finish =
        memory_resized(NULL, 1, sizeof *finish + result->seats_count * PACKED_MAX(Profile));
    *finish =
        (FinishRequest){.request = {.kind = &kind, .user = user}, .done = done, .result = *result};
    size_t size = 0;
    for (size_t seat = 0; seat < result->seats_count; seat++) {
        finish->accounts[seat] = seats[seat].account;
        if (seats[seat].account != ACCOUNT_NONE && seats[seat].profile != NULL)
            finish->profiles[seat] = pack_profile(seats[seat].profile, finish->bytes, size);
        size += finish->profiles[seat].size;
    }
    store_submit(store, memory_resized(finish, 1, sizeof *finish + size));
}

typedef struct SeenRequest {
    Request request;
    AccountId account;
    uint64_t match;
} SeenRequest;

static void run_seen(Request *request, Database *database)
{
    const SeenRequest *seen = (SeenRequest *)request;
    SQL(database,
        "UPDATE seats INDEXED BY unseen_seats SET seen = 1"
        " WHERE account = ? AND match <= ? AND NOT seen",
        SQL_INT(seen->account), SQL_INT(seen->match));
}

void store_result_seen(Store *store, AccountId account, uint64_t match)
{
    static const RequestKind kind = {.run = run_seen, .retried = true, .optional = true};
    SeenRequest *seen = memory_zeroed(1, sizeof *seen);
    *seen = (SeenRequest){.request = {.kind = &kind}, .account = account, .match = match};
    store_submit(store, &seen->request);
}
