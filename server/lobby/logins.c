/* Logging in: a key becomes an account, and takes back whatever that account holds. */
#include "server/lobby/state.h"

#include <stdlib.h>
#include <string.h>

#include "proto/text.h"
#include "server/ops/log.h"

static const char full_text[] = "The server is full. Try again later.";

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

static void tell_account(Member *member, const Account *account)
{
    Welcome welcome = {.seated = member_is_seated(member),
                       .moderator = account->moderator,
                       .careers_count = account->careers_count};
    memcpy(welcome.name, account->name, NAME_SIZE);
    memcpy(welcome.server_name, member->lobby->desc.settings->server.name, NAME_SIZE);
    memcpy(welcome.careers, account->careers, sizeof welcome.careers);
    for (uint16_t i = 0; i < account->suspended_count; i++)
        if (member->seating == NULL || member->seating->match != account->suspended[i].match)
            welcome.suspended[welcome.suspended_count++] = account->suspended[i];
    if (account->unseen != NULL)
        member_tell(member, MESSAGE_MATCH_RESULT, account->unseen);
    member_tell(member, MESSAGE_WELCOME, &welcome);
    adopt(member, account);
    room_note_member(member);
    party_announce(member->party);
}

static void tell_offers(const Connection *connection)
{
    const Rulebook *book = connection->lobby->desc.rulebook;
    ScenarioOffers offers = {0};
    for (const HostedGame *game = book->games; game < book->games + book->count; game++) {
        for (uint16_t i = 0;
             i < game->rules->scenarios_count && offers.offers_count < SCENARIOS_MAX; i++) {
            const Scenario *scenario = &game->rules->scenarios[i];
            ScenarioOffer *offer = &offers.offers[offers.offers_count++];
            *offer = (ScenarioOffer){.kind = scenario->kind, .minutes = scenario->minutes};
            text_copy(offer->game, sizeof offer->game, game->sim->common->name);
            text_copy(offer->scenario, sizeof offer->scenario, scenario->id);
            text_copy(offer->name, sizeof offer->name, scenario->name);
            text_copy(offer->text, sizeof offer->text, scenario->text);
        }
    }
    post_message(connection->peer, MESSAGE_OFFERS, &offers);
}

static void admit(Connection *connection, const Account *account)
{
    Lobby *lobby = connection->lobby;
    Member *member = member_find(lobby, account->id);
    if (member == NULL && is_full(lobby)) {
        connection_deny(connection, DENIAL_FULL, full_text);
        return;
    }
    if (member == NULL) {
        member = member_create(lobby, account->id);
    } else if (member->connection != NULL) {
        member_refuse(member, DENIAL_REPLACED, "Your account connected from somewhere else.");
        member_disconnect(member);
    }
    member->bot = account->bot;
    member_connect(member, connection);
    tell_offers(connection);
    tell_account(member, account);
    if (member_is_seated(member))
        seating_seat(member);
}

static void logged_in(void *user, LoginStatus status, const Account *account, const Error *error)
{
    static const Denial denials[] = {[LOGIN_BAD_NAME] = DENIAL_NAME,
                                     [LOGIN_BAD_CODE] = DENIAL_CODE,
                                     [LOGIN_BANNED] = DENIAL_BANNED,
                                     [LOGIN_FAILED] = DENIAL_STORE};
    Connection *connection = user;
    if (!connection_repay(connection) || connection->lobby->stopping)
        return;
    Lobby *lobby = connection->lobby;
    if (status == LOGIN_UNKNOWN) {
        connection_deny(connection, DENIAL_FULL,
                        is_full(lobby)
                            ? full_text
                            : "Too many new players have come from your address. Try again later.");
    } else if (status != LOGIN_OK) {
        connection_deny(connection, denials[status], error->text);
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

void connection_log_in(Connection *connection, const Login *login)
{
    const Lobby *lobby = connection->lobby;
    Error error;
    if (!address_knows_password(connection, lobby->desc.settings->server.password, login->password,
                                "server", &error)) {
        connection_deny(connection, DENIAL_PASSWORD, error.text);
        return;
    }
    /* Spent before the store has judged it, or many links could guess at once. */
    if (login->link_code[0] != '\0' && !address_guess(connection, false)) {
        connection_deny(connection, DENIAL_CODE,
                        "Too many codes from your address. Wait a minute.");
        return;
    }
    const Credentials credentials = {
        .key = *link_peer_key(connection->peer),
        .name = login->name,
        .link_code = login->link_code,
        .bot = login->bot,
        .may_create = !is_full(lobby) && address_may_register(connection),
        .address = ntohl(link_peer_address(connection->peer).sin_addr.s_addr)};
    connection->endings_before = lobby->endings;
    store_login(lobby->desc.store, &credentials, logged_in, connection_owe(connection));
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
        member_expel(connection->member, DENIAL_KICKED, "Your account was erased.");
}

void member_refresh(const Member *member)
{
    if (member->connection != NULL)
        store_load_account(member->lobby->desc.store, member->account, refreshed,
                           connection_owe(member->connection));
}
