/* The lobby as a whole, for its operator. */
#include "server/lobby/operating.h"

#include <arpa/inet.h>
#include <string.h>

#include "common/rules/roster.h"
#include "proto/text.h"
#include "server/lobby/policy.h"
#include "server/ops/proxy_watch.h"
#include "server/store/address_range.h"
#include "server/store/name.h"

typedef struct Operating {
    uint64_t logins, refusals[LOGIN_REFUSAL_COUNT];
    ProxyWatch proxy;
} Operating;

static Operating *operating_of(Lobby *lobby)
{
    if (lobby->operating == NULL)
        lobby->operating = memory_zeroed(1, sizeof *lobby->operating);
    return lobby->operating;
}

static void count_people(const Lobby *lobby, Status *status)
{
    status->players = lobby->players;
    status->bots = lobby->bots;
    status->rooms = lobby->room_count;
    EACH (Connection, connection, &lobby->connections, link)
        status->queued += connection->member != NULL && connection->member->ticket != NULL;
    EACH (Connection, connection, &lobby->spectators, spectator)
        status->spectators++;
    if (lobby->operating != NULL) {
        status->logins = lobby->operating->logins;
        memcpy(status->refusals, lobby->operating->refusals, sizeof status->refusals);
    }
}

static void count_matches(const Lobby *lobby, Status *status)
{
    const RunnerStats runner = runner_stats(lobby->runner);
    _Static_assert(sizeof runner.tick_buckets == sizeof status->tick_buckets, "the same buckets");
    status->matches = runner.matches;
    status->ticks = runner.ticks;
    status->late_ticks = runner.late_ticks;
    status->late_big_ticks = runner.late_big_ticks;
    memcpy(status->tick_buckets, runner.tick_buckets, sizeof status->tick_buckets);
    status->tick_ns = runner.tick_ns;
    status->matches_recovered = lobby->recovered;
    status->matches_set_aside = lobby->set_aside;
}

void lobby_status(const Lobby *lobby, Status *status)
{
    const LinkStats link = link_host_stats(lobby->host);
    status->draining = lobby->draining;
    status->store_stalled = store_is_stalled(lobby->desc.store);
    status->ready = !status->draining && !status->store_stalled;
    status->players_limit = lobby->desc.settings->limits.players;
    status->matches_limit = lobby->desc.settings->limits.matches;
    status->packets_in = link.packets_in;
    status->bytes_in = link.bytes_in;
    status->packets_out = link.packets_out;
    status->bytes_out = link.bytes_out;
    count_people(lobby, status);
    count_matches(lobby, status);
}

void lobby_drain(Lobby *lobby, bool draining)
{
    if (draining != lobby->draining)
        lobby_notify(lobby, draining ? N_("The server is about to go down for maintenance, and "
                                          "starts no new matches. Those that are running go on.")
                                     : N_("The server starts new matches again."));
    lobby->draining = draining;
}

/* The first that the triggers set it. */
static const char *goal_of(const Scenario *scenario, Team team)
{
    for (const Trigger *trigger = scenario->triggers;
         trigger < scenario->triggers + scenario->triggers_count; trigger++)
        if (trigger->goal[0] != '\0' &&
            (trigger->to == SEAT_NONE || scenario->seats[trigger->to].team == team))
            return trigger->goal;
    return "";
}

static void offer_sides(const Rules *rules, const Scenario *scenario, ScenarioOffer *offer)
{
    for (uint16_t i = 0; i < scenario->seats_count; i++) {
        const Team team = scenario->seats[i].team;
        if (team >= SIDES_MAX)
            continue;
        text_copy(offer->sides[team].name, TITLE_SIZE, scenario_side(scenario, team)->name);
        text_copy(offer->sides[team].goal, sizeof offer->sides[team].goal, goal_of(scenario, team));
        offer->sides_count = team < offer->sides_count ? offer->sides_count : (uint16_t)(team + 1);
        for (uint16_t kind = 0; kind < rules->squads_count; kind++) {
            const SquadRules *squad = &rules->squads[kind];
            if (squad->seat == (Seat)i && scenario_has_squad(rules, scenario, (Ref)kind))
                offer->sides[team].men += (uint32_t)(squad->copies * squad_men(squad));
        }
    }
}

static void offer_notes(const ScenarioNotes *notes, ScenarioOffer *offer)
{
    _Static_assert(COUNT_OF(notes->sides) == SIDES_MAX, "notes on each side");
    offer->turns = notes->turns;
    offer->steps = notes->steps;
    offer->opens_at = notes->opens_at;
    for (uint16_t side = 0; side < offer->sides_count; side++) {
        offer->sides[side].paint = notes->sides[side].paint;
        if (notes->sides[side].men > 0)
            offer->sides[side].men = notes->sides[side].men;
    }
}

static void add_offer(const HostedGame *hosted, const Scenario *scenario, ScenarioOffers *offers)
{
    const Game *game = hosted->sim->common;
    ScenarioOffer *offer = &offers->offers[offers->offers_count++];
    *offer = (ScenarioOffer){.kind = scenario->kind,
                             .minutes = scenario->minutes,
                             .is_hub = scenario_is_hub(scenario),
                             .level = game->is_cooperative ? scenario->seats[0].level : 0};
    text_copy(offer->game, sizeof offer->game, game->name);
    text_copy(offer->scenario, sizeof offer->scenario, scenario->id);
    text_copy(offer->name, sizeof offer->name, scenario->name);
    text_copy(offer->text, sizeof offer->text, scenario->text);
    if (scenario_has_sides(scenario))
        offer_sides(hosted->rules, scenario, offer);
    const ScenarioNotes notes = game_scenario_notes(game, hosted->rules, scenario->id);
    offer_notes(&notes, offer);
}

static void add_offers(const Lobby *lobby, const HostedGame *hosted, bool hubs,
                       ScenarioOffers *offers)
{
    for (uint16_t i = 0; i < hosted->rules->scenarios_count; i++) {
        const Scenario *scenario = &hosted->rules->scenarios[i];
        if (scenario_is_hub(scenario) == hubs &&
            settings_host(lobby->desc.settings, hosted->sim->common->name, scenario->id))
            add_offer(hosted, scenario, offers);
    }
}

/* A game's hubs come first. */
static void list_offers(const Lobby *lobby, ScenarioOffers *offers)
{
    const Rulebook *book = lobby->desc.rulebook;
    *offers = (ScenarioOffers){0};
    for (const HostedGame *hosted = book->games; hosted < book->games + book->count; hosted++) {
        const Game *game = hosted->sim->common;
        const uint16_t before = offers->offers_count;
        add_offers(lobby, hosted, true, offers);
        add_offers(lobby, hosted, false, offers);
        if (settings_host(lobby->desc.settings, game->name, NULL) &&
            (game->usual_scenario == NULL || offers->offers_count > before))
            text_copy(offers->games[offers->games_count++], ID_SIZE, game->name);
    }
}

void lobby_renew_offers(Lobby *lobby)
{
    list_offers(lobby, &lobby->offers);
    EACH (Connection, connection, &lobby->connections, link)
        if (connection->member != NULL)
            policy_tell_offers(connection->member);
}

static uint32_t address_of(const Connection *connection)
{
    return ntohl(link_peer_address(connection->peer).sin_addr.s_addr);
}

/* Letter case does not count. A look-alike is another name here, or it would get in. */
bool policy_allows(const Connection *connection, const char *name)
{
    const AccessSettings *access = &connection->lobby->desc.settings->access;
    if (access->allow_count == 0)
        return true;
    const uint32_t address = address_of(connection);
    Name tidied;
    const Folded folded = folded_of(name_parse(&tidied, name, &(Error){0}) ? tidied.text : "");
    for (uint16_t i = 0; i < access->allow_count; i++) {
        AddressRange range;
        if (address_range_parse(&range, access->allow[i])
                ? address >= range.first && address <= range.last
                : strcmp(folded_of(access->allow[i]).text, folded.text) == 0)
            return true;
    }
    return false;
}

bool policy_hosts(const Lobby *lobby, const MatchSetup *setup, Error *error)
{
    const Settings *settings = lobby->desc.settings;
    return settings_host(settings, setup->game, setup->scenario) ||
           error_set(error, settings_host(settings, setup->game, NULL)
                                ? N_("This server's operator has turned that scenario off.")
                                : N_("This server's operator has turned that game off."));
}

void policy_tell_offers(const Member *member)
{
    member_tell(member, MESSAGE_OFFERS, &member->lobby->offers);
}

void policy_tell_news(const Member *member)
{
    const char *motd = member->lobby->desc.settings->server.motd;
    if (motd[0] != '\0')
        member_quote_operator(member, motd);
    if (member->lobby->draining)
        member_notify(member, DRAINING_TEXT);
}

void policy_count_login(const Member *member)
{
    Operating *operating = operating_of(member->lobby);
    const uint32_t address = address_of(member->connection);
    operating->logins++;
    if (!proxy_watch_note(&operating->proxy, member->account, address))
        return;
    char text[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &(struct in_addr){htonl(address)}, text, sizeof text);
    log_warning("all players come from the private address %s, as behind Docker's proxy. They "
                "share one address's limits, and a ban of it would hit them all. Give the "
                "container the host's network (--network host), or set limits.per_address to 0",
                text);
}

void policy_count_refusal(Lobby *lobby, LoginRefusal refusal)
{
    operating_of(lobby)->refusals[refusal]++;
}
