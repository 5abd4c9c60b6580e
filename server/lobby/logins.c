/* Logging in: a key becomes an account, and takes back whatever that account holds. */
#include "server/lobby/policy.h"

#include <stdlib.h>
#include <string.h>

#include "server/ops/log.h"

/* The client tries again by itself only after DENIAL_FULL and DENIAL_STORE, which pass. */
static const struct {
    Denial denial;
    const char *text; /* NULL if it varies. */
} refusals[LOGIN_REFUSAL_COUNT] = {
    [LOGIN_REFUSAL_PASSWORD] = {DENIAL_PASSWORD, NULL},
    [LOGIN_REFUSAL_CODE] = {DENIAL_CODE, N_("Too many codes from your address. Wait a minute.")},
    [LOGIN_REFUSAL_NAME] = {DENIAL_NAME, NULL},
    [LOGIN_REFUSAL_BANNED] = {DENIAL_BANNED, NULL},
    [LOGIN_REFUSAL_UNLISTED] =
        {DENIAL_BANNED,
         N_("This server is private, and neither your name nor your address is on its list.")},
    [LOGIN_REFUSAL_CLOSED] = {DENIAL_BANNED,
                              N_("This server takes no new players. If you have an account on "
                                 "it, link this device with a code.")},
    [LOGIN_REFUSAL_FULL] = {DENIAL_FULL, N_("The server is full. Try again later.")},
    [LOGIN_REFUSAL_TOO_MANY] =
        {DENIAL_FULL, N_("Too many new players have come from your address. Try again later.")},
    [LOGIN_REFUSAL_STORE] = {DENIAL_STORE, NULL},
};

#define LOGIN_REFUSAL_NONE LOGIN_REFUSAL_COUNT

/* A login that the store has. */
typedef struct Attempt {
    Connection *connection;
    LoginRefusal if_new; /* What a key with no account gets. */
    bool is_nameless, has_code;
} Attempt;

/* With no `error`, in the usual words. */
static void refuse(Connection *connection, LoginRefusal refusal, const Error *error)
{
    policy_count_refusal(connection->lobby, refusal);
    connection_deny(connection, refusals[refusal].denial,
                    error != NULL ? error->text : refusals[refusal].text);
}

static bool is_full(const Lobby *lobby)
{
    return lobby->players >= lobby->desc.settings->limits.players;
}

static void adopt(Member *member, const Account *account)
{
    const uint16_t ignored = account->ignored.names.names_count;
    if (strcmp(member->name, account->name) != 0) {
        memcpy(member->name, account->name, NAME_SIZE);
        member->folded = folded_of(account->name);
    }
    member->moderator = account->moderator;
    member->muted_until_us =
        account->muted_for_s == MUTED_FOR_GOOD
            ? UINT64_MAX
            : member->lobby->now_us + (uint64_t)account->muted_for_s * SECOND_US;
    memcpy(member->careers, account->careers, sizeof member->careers);
    member->careers_count = account->careers_count;
    member->suspended_count = account->suspended_count;
    if (ignored > 0 || member->ignored_count > 0)
        member_tell(member, MESSAGE_IGNORED, &account->ignored.names);
    free(member->ignored);
    member->ignored_count = ignored;
    member->ignored = ignored == 0 ? NULL
                                   : memcpy(memory_resized(NULL, ignored, sizeof(AccountId)),
                                            account->ignored.accounts, ignored * sizeof(AccountId));
}

static void tell_welcome(const Member *member, const Account *account)
{
    Welcome welcome = {.seated = member_is_seated(member),
                       .moderator = account->moderator,
                       .careers_count = account->careers_count,
                       .bests = account->bests,
                       .suspended_max = (uint8_t)member->lobby->desc.settings->limits.suspended};
    memcpy(welcome.name, account->name, NAME_SIZE);
    memcpy(welcome.server_name, member->lobby->desc.settings->server.name, NAME_SIZE);
    memcpy(welcome.careers, account->careers, sizeof welcome.careers);
    for (uint16_t i = 0; i < account->suspended_count; i++)
        if (member->seating == NULL || member->seating->match != account->suspended[i].match)
            welcome.suspended[welcome.suspended_count++] = account->suspended[i];
    member_tell(member, MESSAGE_WELCOME, &welcome);
}

static void tell_account(Member *member, const Account *account)
{
    if (account->unseen != NULL)
        member_tell(member, MESSAGE_MATCH_RESULT, account->unseen);
    tell_welcome(member, account);
    adopt(member, account);
    room_note_member(member);
    party_announce(member->party);
}

static uint32_t address_of(const Connection *connection)
{
    return ntohl(link_peer_address(connection->peer).sin_addr.s_addr);
}

static void attach(Member *member, Connection *connection, bool bot)
{
    if (member->connection != NULL) {
        member_refuse(member, DENIAL_REPLACED, N_("Your account connected from somewhere else."));
        member_disconnect(member);
    }
    member->bot = bot;
    member->key = *link_peer_key(connection->peer);
    member->address = address_of(connection);
    member->is_vouched = true;
    member_connect(member, connection);
    policy_count_login(member);
    policy_tell_offers(member);
}

static void admit(Connection *connection, const Account *account)
{
    Lobby *lobby = connection->lobby;
    Member *member = member_find(lobby, account->id);
    if (!policy_allows(connection, account->name)) {
        refuse(connection, LOGIN_REFUSAL_UNLISTED, NULL);
        return;
    }
    if (member == NULL && is_full(lobby)) {
        refuse(connection, LOGIN_REFUSAL_FULL, NULL);
        return;
    }
    if (member == NULL)
        member = member_create(lobby, account->id);
    attach(member, connection, account->bot);
    tell_account(member, account);
    policy_tell_news(member);
    if (member_is_seated(member))
        seating_seat(member);
}

/* Or a stall would cost a dropped player their match. False if only the store can tell. */
static bool readmit_without_store(Connection *connection)
{
    Member *member = seatings_find_holder(connection->lobby, link_peer_key(connection->peer),
                                          address_of(connection));
    if (member == NULL || !policy_allows(connection, member->name))
        return false;
    Account known = {.moderator = member->moderator, .careers_count = member->careers_count};
    memcpy(known.name, member->name, NAME_SIZE);
    memcpy(known.careers, member->careers, sizeof known.careers);
    attach(member, connection, member->bot);
    tell_welcome(member, &known);
    member_owe_refresh(member);
    room_note_member(member);
    party_announce(member->party);
    seating_seat(member);
    return true;
}

static void refuse_new_key(const Attempt *attempt)
{
    /* A client asks its player for a name, or a link code, only after DENIAL_NAME. */
    if (attempt->is_nameless && attempt->if_new == LOGIN_REFUSAL_CLOSED)
        connection_deny(attempt->connection, DENIAL_NAME, refusals[LOGIN_REFUSAL_CLOSED].text);
    else
        refuse(attempt->connection, attempt->if_new, NULL);
}

static void logged_in(void *user, LoginStatus status, const Account *account, const Error *error)
{
    static const LoginRefusal causes[] = {[LOGIN_BAD_NAME] = LOGIN_REFUSAL_NAME,
                                          [LOGIN_UNKNOWN] = LOGIN_REFUSAL_STORE,
                                          [LOGIN_BAD_CODE] = LOGIN_REFUSAL_CODE,
                                          [LOGIN_BANNED] = LOGIN_REFUSAL_BANNED,
                                          [LOGIN_FAILED] = LOGIN_REFUSAL_STORE};
    const Attempt attempt = *(Attempt *)user;
    Connection *connection = attempt.connection;
    free(user);
    if (attempt.has_code && status == LOGIN_OK && !connection->lobby->stopping)
        seatings_doubt_absentees(connection->lobby);
    if (!connection_repay(connection) || connection->lobby->stopping)
        return;
    const Lobby *lobby = connection->lobby;
    if (status == LOGIN_UNKNOWN && attempt.if_new != LOGIN_REFUSAL_NONE) {
        refuse_new_key(&attempt);
    } else if (status != LOGIN_OK) {
        refuse(connection, causes[status], error);
    } else if (account->created) {
        address_registered(connection);
        log_info("new account %s", account->name);
        admit(connection, account);
    } else {
        /* A match that ended meanwhile may have been this account's, and not be in the reply. */
        const bool stale = connection->endings_before != lobby->endings;
        admit(connection, account);
        if (stale && connection->member != NULL)
            member_refresh(connection->member);
    }
}

/* An empty name goes on to the store, which asks for one. */
static LoginRefusal judge_new_key(const Connection *connection, const char *name)
{
    const Lobby *lobby = connection->lobby;
    if (lobby->desc.settings->access.registration == REGISTRATION_CLOSED)
        return LOGIN_REFUSAL_CLOSED;
    if (name[0] != '\0' && !policy_allows(connection, name))
        return LOGIN_REFUSAL_UNLISTED;
    if (is_full(lobby))
        return LOGIN_REFUSAL_FULL;
    return address_may_register(connection) ? LOGIN_REFUSAL_NONE : LOGIN_REFUSAL_TOO_MANY;
}

void connection_log_in(Connection *connection, const Login *login)
{
    const Lobby *lobby = connection->lobby;
    const bool has_code = login->link_code[0] != '\0';
    Error error;
    if (!address_knows_password(connection, lobby->desc.settings->server.password, login->password,
                                LOCKED_SERVER, &error)) {
        refuse(connection, LOGIN_REFUSAL_PASSWORD, &error);
        return;
    }
    /* Spent before the store has judged it, or many links could guess at once. */
    if (has_code && !address_guess(connection, false)) {
        refuse(connection, LOGIN_REFUSAL_CODE, NULL);
        return;
    }
    if (!has_code && store_is_stalled(lobby->desc.store) && readmit_without_store(connection))
        return;
    Attempt *attempt = memory_zeroed(1, sizeof *attempt);
    *attempt = (Attempt){connection_owe(connection), judge_new_key(connection, login->name),
                         .is_nameless = login->name[0] == '\0', .has_code = has_code};
    const Credentials credentials = {.key = *link_peer_key(connection->peer),
                                     .name = login->name,
                                     .link_code = login->link_code,
                                     .bot = login->bot,
                                     .may_create = attempt->if_new == LOGIN_REFUSAL_NONE,
                                     .address = address_of(connection)};
    connection->endings_before = lobby->endings;
    store_login(lobby->desc.store, &credentials, logged_in, attempt);
}

static void refreshed(void *user, LoginStatus status, const Account *account, const Error *error)
{
    (void)error;
    Connection *connection = user;
    if (!connection_repay(connection) || connection->member == NULL)
        return;
    if (status == LOGIN_OK)
        tell_account(connection->member, account);
    else if (status == LOGIN_UNKNOWN)
        member_expel(connection->member, DENIAL_KICKED, N_("Your account was erased."));
    else
        member_owe_refresh(connection->member);
}

void member_refresh(const Member *member)
{
    if (member->connection != NULL)
        store_load_account(member->lobby->desc.store, member->account, refreshed,
                           connection_owe(member->connection));
}
