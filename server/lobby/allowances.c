/* How often a client, or an address, may do each thing. docs/protocol.md lists these. */
#include "server/lobby/state.h"

#include <openssl/crypto.h>
#include <string.h>
#include <xxhash.h>

#define EVERY_MS(ms, at_once)                                                                      \
    {                                                                                              \
        .interval = (ms)*1000ULL, .burst = (at_once)                                               \
    }

static const struct {
    Rate rate;
    Denial denial;
    const char *text;
} habits[HABIT_COUNT] = {
    [HABIT_MATCH] = {EVERY_MS(1000, 10), DENIAL_MATCH, N_("Too many requests. Wait a moment.")},
    [HABIT_QUESTION] = {EVERY_MS(250, 20), DENIAL_REQUEST, N_("Too many requests. Wait a moment.")},
    [HABIT_HOP] = {EVERY_MS(2000, 6), DENIAL_REQUEST,
                   N_("You are changing seats too fast. Wait a moment.")},
    [HABIT_EDIT] = {EVERY_MS(250, 40), DENIAL_REQUEST, N_("Too many changes. Wait a moment.")},
    [HABIT_CHAT] = {EVERY_MS(1500, 6), DENIAL_REQUEST,
                    N_("You are writing too fast. Wait a moment.")},
    [HABIT_PING] = {EVERY_MS(1500, 4), DENIAL_REQUEST, N_("Too many pings. Wait a moment.")},
    [HABIT_PAUSE] = {EVERY_MS(15000, 3), DENIAL_REQUEST,
                     N_("You have asked for a pause too often. Wait a moment.")},
    [HABIT_INVITE] = {EVERY_MS(5000, 10), DENIAL_REQUEST,
                      N_("Too many invitations. Wait a moment.")},
    [HABIT_REPORT] = {EVERY_MS(60000, 3), DENIAL_REQUEST, N_("Too many reports. Wait a minute.")},
    [HABIT_RECORD] = {EVERY_MS(2000, 10), DENIAL_WATCH, N_("Too many requests. Wait a moment.")},
    [HABIT_RULES] = {EVERY_MS(10000, 4), DENIAL_REQUEST, N_("Too many requests. Wait a moment.")},
};

/* For all but inputs and acknowledgements. No honest client comes near it. */
static const Rate message_rate = EVERY_MS(20, 100);
/* Passwords and link codes together. */
static const Rate guess_rate = EVERY_MS(6000, 10);

bool member_may(Member *member, Habit habit)
{
    return allowance_spend(&member->spent[habit], habits[habit].rate, member->lobby->now_us) ||
           member_refuse(member, habits[habit].denial, "%s", habits[habit].text);
}

bool connection_may_send(Connection *connection)
{
    return allowance_spend(&connection->messages, message_rate, connection->lobby->now_us);
}

/* Keyed, so that nobody can choose an address that shares another's allowances. */
static uint32_t bucket_of(const Connection *connection)
{
    const uint32_t address = link_peer_address(connection->peer).sin_addr.s_addr;
    return (
        uint32_t)(XXH3_64bits_withSeed(&address, sizeof address, connection->lobby->bucket_key) %
                  ADDRESS_BUCKETS);
}

/* An address may make as many accounts in ten minutes as it may have connections. */
static Rate new_account_rate(const Lobby *lobby)
{
    const uint64_t per_address = lobby->desc.settings->limits.per_address;
    return per_address == 0 ? (Rate){0} : (Rate){600ULL * SECOND_US / per_address, 4 * per_address};
}

bool address_may_register(const Connection *connection)
{
    const Lobby *lobby = connection->lobby;
    return allowance_has_room(&lobby->new_accounts[bucket_of(connection)], new_account_rate(lobby),
                              lobby->now_us);
}

void address_registered(const Connection *connection)
{
    Lobby *lobby = connection->lobby;
    allowance_spend(&lobby->new_accounts[bucket_of(connection)], new_account_rate(lobby),
                    lobby->now_us);
}

bool address_guess(const Connection *connection, bool right)
{
    Allowance *guesses = &connection->lobby->guesses[bucket_of(connection)];
    const uint64_t now_us = connection->lobby->now_us;
    return right ? allowance_has_room(guesses, guess_rate, now_us)
                 : allowance_spend(guesses, guess_rate, now_us);
}

bool address_knows_password(const Connection *connection, const char *password, const char *given,
                            Locked locked, Error *error)
{
    if (password[0] == '\0')
        return true;
    if (given[0] == '\0')
        return error_set(error, locked == LOCKED_ROOM ? N_("This room has a password.")
                                                      : N_("This server has a password."));
    char padded[2][PASSWORD_SIZE] = {"", ""};
    memcpy(padded[0], password, strlen(password));
    memcpy(padded[1], given, strlen(given));
    const bool right = CRYPTO_memcmp(padded[0], padded[1], PASSWORD_SIZE) == 0;
    if (!address_guess(connection, right))
        return error_set(error, N_("Too many wrong guesses from your address. Wait a minute."));
    return right ||
           error_set(error, locked == LOCKED_ROOM ? N_("That is not the room's password.")
                                                  : N_("That is not the server's password."));
}
