/* Requests that answer a question. */
#include "server/store/lists.h"

#include <string.h>

#include "proto/pack.h"
#include "proto/translatable.h"
#include "server/store/accounts.h"
#include "server/store/bans.h"
#include "server/store/history.h"
#include "server/store/leaders.h"
#include "server/store/link_codes.h"
#include "server/store/reports.h"

typedef struct AskRequest AskRequest;
/* It sets the refusal, or fills an answer that is zeroed. */
typedef void Answerer(AskRequest *ask, Database *database);

struct AskRequest {
    Request request;
    StoreAnswerDone *done;
    Answerer *answerer;
    AccountId asker;
    Question question;
    Error refusal;
    union {
        MatchList history;
        PlayerProfile profile;
        Leaders leaders;
        Reports reports;
        LinkCode code;
        Bans bans;
        SaveList saves;
    } answer;
};

static void answer_history(AskRequest *ask, Database *database)
{
    const bool is_everybody = ask->question.text[0] == '\0';
    const AccountId player =
        is_everybody ? ACCOUNT_NONE : account_find(database, ask->question.text, &ask->refusal);
    ask->answer.history.page.number = ask->question.page;
    if (is_everybody || player != ACCOUNT_NONE)
        history_list(database, ask->asker, player, &ask->answer.history);
}

static void answer_profile(AskRequest *ask, Database *database)
{
    account_read_profile(database, account_find(database, ask->question.text, &ask->refusal),
                         &ask->answer.profile);
}

static void answer_leaders(AskRequest *ask, Database *database)
{
    ask->answer.leaders.page.number = ask->question.page;
    ask->answer.leaders.bots = ask->question.only;
    leaders_list(database, ask->asker, ask->question.game, &ask->answer.leaders);
}

static void answer_reports(AskRequest *ask, Database *database)
{
    ask->answer.reports.page.number = ask->question.page;
    reports_list(database, ask->asker, &ask->answer.reports);
}

static void answer_link_code(AskRequest *ask, Database *database)
{
    if (!account_read_profile(database, ask->asker, &(PlayerProfile){0}))
        error_set(&ask->refusal, N_("This account has been erased."));
    else if (link_has_room(database, ask->asker, &ask->refusal))
        ask->answer.code = link_code_make(database, ask->asker, LINK_MINUTES);
}

static void answer_bans(AskRequest *ask, Database *database)
{
    ask->answer.bans.page.number = ask->question.page;
    bans_list(database, &ask->answer.bans);
}

static void answer_saves(AskRequest *ask, Database *database)
{
    SaveList *list = &ask->answer.saves;
    const AccountId account = account_find(database, ask->question.text, &ask->refusal);
    for (sqlite3_stmt *row = SQL(database,
                                 "SELECT game, profile FROM progress"
                                 " WHERE account = ? AND profile NOT NULL ORDER BY game LIMIT ?",
                                 SQL_INT(account), SQL_INT(GAMES_MAX));
         row != NULL; row = database_next(database, row)) {
        Profile profile;
        if (!fields_unpack(&profile_fields, &profile, row_blob(row, 1), &(Error){0}))
            continue;
        for (uint16_t slot = 0; slot < profile.saves_count; slot++) {
            if (!profile.saves[slot].used)
                continue;
            ListedSave *listed = &list->saves[list->saves_count++];
            *listed = (ListedSave){"", (uint8_t)slot, slot == profile.save, profile.saves[slot]};
            row_text(row, 0, listed->game, sizeof listed->game);
        }
    }
}

static void run_ask(Request *request, Database *database)
{
    AskRequest *ask = (AskRequest *)request;
    ask->refusal = (Error){0};
    memset(&ask->answer, 0, sizeof ask->answer);
    if (ask->answerer != NULL)
        ask->answerer(ask, database);
    else
        error_set(&ask->refusal, N_("The database keeps no such list."));
}

static void reply_ask(Request *request)
{
    const AskRequest *ask = (AskRequest *)request;
    const Error *error = request_error(request, &ask->refusal);
    ask->done(request->user, error == NULL ? &ask->answer : NULL, error);
}

static void submit_ask(Store *store, Answerer *answerer, AccountId asker, const Question *question,
                       StoreAnswerDone *done, void *user)
{
    static const RequestKind kind = {.run = run_ask, .reply = reply_ask};
    AskRequest *ask = memory_resized(NULL, 1, sizeof *ask);
    ask->request = (Request){.kind = &kind, .user = user};
    ask->done = done;
    ask->answerer = answerer;
    ask->asker = asker;
    ask->question = *question;
    store_submit(store, &ask->request);
}

void store_ask(Store *store, AccountId asker, const Question *question, StoreAnswerDone *done,
               void *user)
{
    static Answerer *const answerers[TOPIC_COUNT] = {
        [TOPIC_HISTORY] = answer_history,     [TOPIC_PROFILE] = answer_profile,
        [TOPIC_LEADERS] = answer_leaders,     [TOPIC_REPORTS] = answer_reports,
        [TOPIC_LINK_CODE] = answer_link_code,
    };
    submit_ask(store, answerers[question->topic], asker, question, done, user);
}

void store_list_bans(Store *store, uint32_t page, StoreAnswerDone *done, void *user)
{
    submit_ask(store, answer_bans, ACCOUNT_NONE, &(Question){.page = page}, done, user);
}

void store_list_saves(Store *store, const Question *question, StoreAnswerDone *done, void *user)
{
    submit_ask(store, answer_saves, ACCOUNT_NONE, question, done, user);
}

typedef struct FetchRequest {
    Request request;
    StoreVerdictDone *done;
    AccountId asker;
    uint64_t match;
    Error refusal;
} FetchRequest;

static void run_fetch(Request *request, Database *database)
{
    FetchRequest *fetch = (FetchRequest *)request;
    fetch->refusal = (Error){0};
    if (!history_is_open_to(database, fetch->asker, fetch->match))
        error_set(&fetch->refusal, N_("There is no replay of that match."));
}

static void reply_fetch(Request *request)
{
    const FetchRequest *fetch = (FetchRequest *)request;
    fetch->done(request->user, request_error(request, &fetch->refusal));
}

void store_may_fetch(Store *store, AccountId asker, uint64_t match, StoreVerdictDone *done,
                     void *user)
{
    static const RequestKind kind = {.run = run_fetch, .reply = reply_fetch};
    FetchRequest *fetch = memory_zeroed(1, sizeof *fetch);
    *fetch = (FetchRequest){{.kind = &kind, .user = user}, done, asker, .match = match};
    store_submit(store, &fetch->request);
}
