/* Logging in: a key becomes an account, and takes back whatever that account holds. */
#include "server/lobby/state.h"

#include <stdlib.h>
#include <string.h>

#include "common/post/post.h"
#include "proto/text.h"
#include "server/ops/log.h"

static const char full_text[] = "The server is full. Try again later.";

static bool is_full(const Lobby *lobby)
{
    return lobby->players >= lobby->desc.settings->limits.players;
}

static struct MemberList *bucket_of(Lobby *lobby, AccountId account)
{
    return &lobby->members[(uint64_t)account % MEMBER_BUCKETS];
}

Member *member_find(Lobby *lobby, AccountId account)
{
    Member *member = LIST_FIRST(bucket_of(lobby, account));
    while (member != NULL && member->account != account)
        member = LIST_NEXT(member, link);
    return member;
}

void member_release(Member *member)
{
    if (member->connection != NULL || member->party != NULL)
        return;
    LIST_REMOVE(member, link);
    free(member);
}

void member_disconnect(Member *member)
{
    member->connection->member = NULL;
    member->connection = NULL;
    member->lobby->players--;
    queue_leave(member);
    if (member->party != NULL && !member->leaving)
        running_drop(member->party->running, member->seat, member->lobby->now_us);
}

static void tell_account(const Connection *connection, const Account *account)
{
    const Member *member = connection->member;
    Welcome welcome = {.seated = member->party != NULL && !member->leaving,
                       .careers_count = account->careers_count};
    memcpy(welcome.name, account->name, NAME_SIZE);
    memcpy(welcome.server_name, connection->lobby->desc.settings->server.name, NAME_SIZE);
    memcpy(welcome.careers, account->careers, sizeof welcome.careers);
    if (account->unseen != NULL)
        post_message(connection->peer, MESSAGE_MATCH_RESULT, account->unseen);
    post_message(connection->peer, MESSAGE_WELCOME, &welcome);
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
    if (member == NULL) {
        if (is_full(lobby)) {
            connection_deny(connection, DENIAL_FULL, full_text);
            return;
        }
        member = memory_zeroed(1, sizeof *member);
        *member = (Member){.lobby = lobby, .account = account->id};
        memcpy(member->name, account->name, NAME_SIZE);
        LIST_INSERT_HEAD(bucket_of(lobby, account->id), member, link);
    } else if (member->connection != NULL) {
        connection_deny(member->connection, DENIAL_REPLACED,
                        "You connected from somewhere else with the same key.");
        member_disconnect(member);
    }
    member->connection = connection;
    connection->member = member;
    connection->greeting = GREETING_DONE;
    lobby->players++;
    tell_offers(connection);
    tell_account(connection, account);
    if (member->party != NULL && !member->leaving)
        party_seat(member);
}

static Allowance *new_accounts_of(const Connection *connection)
{
    const uint32_t address = link_peer_address(connection->peer).sin_addr.s_addr;
    return &connection->lobby->new_accounts[(address * 2654435761U >> 16) % ADDRESS_BUCKETS];
}

/* An address may make as many accounts in ten minutes as it may have connections. */
static Rate new_account_rate(const Lobby *lobby)
{
    const uint64_t per_address = lobby->desc.settings->limits.per_address;
    return per_address == 0 ? (Rate){0} : (Rate){600ULL * SECOND_US / per_address, 4 * per_address};
}

static void logged_in(Connection *connection, LoginStatus status, const Account *account,
                      const Error *error)
{
    Lobby *lobby = connection->lobby;
    if (status == LOGIN_UNKNOWN) {
        connection_deny(connection, DENIAL_FULL,
                        is_full(lobby)
                            ? full_text
                            : "Too many new players have come from your address. Try again later.");
    } else if (status != LOGIN_OK) {
        connection_deny(connection, status == LOGIN_BAD_NAME ? DENIAL_NAME : DENIAL_STORE,
                        error->text);
    } else if (account->created) {
        allowance_spend(new_accounts_of(connection), new_account_rate(lobby), lobby->now_us);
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

static void store_replied(void *user, LoginStatus status, const Account *account,
                          const Error *error)
{
    Connection *connection = user;
    connection->replies_owed--;
    if (connection->peer == NULL)
        connection_release(connection);
    else if (connection->greeting == GREETING_STORE && !connection->lobby->stopping)
        logged_in(connection, status, account, error);
    else if (connection->member != NULL && status == LOGIN_OK)
        tell_account(connection, account);
}

static void ask_store(Connection *connection, const char *name, bool may_create)
{
    connection->replies_owed++;
    store_login(connection->lobby->desc.store,
                &(Credentials){*link_peer_key(connection->peer), name, .may_create = may_create},
                store_replied, connection);
}

void member_log_in(Connection *connection, const Login *login)
{
    const Lobby *lobby = connection->lobby;
    connection->endings_before = lobby->endings;
    ask_store(connection, login->name,
              !is_full(lobby) && allowance_has_room(new_accounts_of(connection),
                                                    new_account_rate(lobby), lobby->now_us));
}

void member_refresh(const Member *member)
{
    if (member->connection != NULL)
        ask_store(member->connection, member->name, false);
}
