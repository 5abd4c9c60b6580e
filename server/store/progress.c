/* Requests about what players earn: profiles. */
#include "server/store/progress.h"

#include <string.h>

#include "proto/pack.h"
#include "proto/text.h"

PackedProfile profile_pack(const Profile *profile, uint8_t *bytes, size_t start)
{
    const size_t size = fields_pack(&profile_fields, profile, bytes + start, PACKED_MAX(Profile));
    return (PackedProfile){profile->xp, profile->level, start, size};
}

void profile_write(Database *database, AccountId account, const char *game,
                   const PackedProfile *profile, const uint8_t *bytes)
{
    const Blob packed = {bytes + profile->start, profile->size};
    SQL(database,
        "INSERT INTO progress (account, game, xp, level, profile)"
        " SELECT id, ?2, ?3, ?4, ?5 FROM accounts WHERE id = ?1"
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
    profile_write(database, save->account, save->game, &save->profile, save->bytes);
}

void store_save_profile(Store *store, AccountId account, const char *game, const Profile *profile)
{
    static const RequestKind kind = {.run = run_save, .retried = true, .optional = true};
    SaveRequest *save = memory_resized(NULL, 1, sizeof *save + PACKED_MAX(Profile));
    *save = (SaveRequest){.request = {.kind = &kind}, .account = account};
    text_copy(save->game, sizeof save->game, game);
    save->profile = profile_pack(profile, save->bytes, 0);
    store_submit(store, memory_resized(save, 1, sizeof *save + save->profile.size));
}
