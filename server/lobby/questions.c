/* The lists of who and what is here now, for players, operators and server browsers. */
#include "server/lobby/room.h"

#include <stdlib.h>
#include <string.h>

#include "proto/text.h"
#include "server/store/lists.h"

/* Counts the matches of a filter, and says which of them are on the page. */
typedef struct Pager {
    Page *page;
    uint64_t first, seen;
    Folded filter;
} Pager;

static Pager pager_for(const Question *question, Page *page)
{
    *page = (Page){.number = question->page};
    return (Pager){page, (uint64_t)question->page * PAGE_SIZE, .filter = folded_of(question->text)};
}

static bool pager_takes(Pager *pager)
{
    pager->page->more = pager->seen >= pager->first + PAGE_SIZE;
    return pager->seen++ >= pager->first && !pager->page->more;
}

/* People before bots. */
static void list_players(const Member *asker, const Question *question)
{
    const Lobby *lobby = asker->lobby;
    const HostedGame *game = rulebook_find(lobby->desc.rulebook, question->game, &(Error){0});
    PlayerList list = {.online = lobby->players};
    Pager pager = pager_for(question, &list.page);
    for (uint32_t bots = 0; bots <= 1; bots++) {
        for (const Connection *connection = TAILQ_FIRST(&lobby->connections);
             connection != NULL && !list.page.more; connection = TAILQ_NEXT(connection, link)) {
            const Member *member = connection->member;
            if (member != NULL && member->bot == bots &&
                folded_contains(&member->folded, &pager.filter) && pager_takes(&pager))
                list.players[list.players_count++] = (ListedPlayer){
                    member_as_player(member, game != NULL ? game : lobby->desc.rulebook->games),
                    member_whereabouts(member)};
        }
    }
    member_tell(asker, MESSAGE_PLAYERS, &list);
}

static bool room_fits(const Room *room, const Question *question, const Folded *filter)
{
    return (question->game[0] == '\0' || strcmp(question->game, room->settings.game) == 0) &&
           (!question->only || (room->seating == NULL && room_count_seats(room, ROOM_OPEN) > 0)) &&
           (folded_contains(&room->title, filter) || folded_contains(&room->host->folded, filter));
}

/* Those that are gathering before those that are playing. */
static void list_rooms(const Member *asker, const Question *question)
{
    RoomList list = {0};
    Pager pager = pager_for(question, &list.page);
    for (uint32_t playing = 0; playing <= 1; playing++) {
        for (const Room *room = TAILQ_FIRST(&asker->lobby->rooms); room != NULL && !list.page.more;
             room = TAILQ_NEXT(room, link)) {
            if ((room->seating != NULL) != playing || !room_fits(room, question, &pager.filter) ||
                !pager_takes(&pager))
                continue;
            ListedRoom *listed = &list.rooms[list.rooms_count++];
            *listed = (ListedRoom){.room = room->id,
                                   .settings = room->settings,
                                   .has_password = room->password[0] != '\0',
                                   .playing = playing,
                                   .players = (uint8_t)room_count_seats(room, ROOM_PLAYER),
                                   .open_seats = (uint8_t)room_count_seats(room, ROOM_OPEN)};
            memcpy(listed->host, room->host->name, NAME_SIZE);
        }
    }
    member_tell(asker, MESSAGE_ROOMS, &list);
}

static bool has_player(const Seating *seating, const Folded *filter)
{
    for (uint16_t seat = 0; seat < seating->seats_count; seat++)
        if (seating->members[seat] != NULL &&
            folded_contains(&seating->members[seat]->folded, filter))
            return true;
    return filter->text[0] == '\0';
}

static void describe_match(const Seating *seating, ListedMatch *listed)
{
    MatchReport report;
    running_report(seating->running, &report);
    const MatchSetup *setup = report.setup;
    *listed = (ListedMatch){.match = seating->match,
                            .seats = (uint8_t)setup->seats_count,
                            .teams = setup->team_count,
                            .seconds = report.tick / (uint32_t)seating->game->sim->common->tick_hz,
                            .minutes = setup->minutes,
                            .delay_s = seating->delay_s,
                            .outcome = OUTCOME_NONE,
                            .turn = seating_turn(seating, &report)};
    memcpy(listed->game, setup->game, ID_SIZE);
    memcpy(listed->scenario, setup->scenario, ID_SIZE);
    for (uint16_t seat = 0; seat < setup->seats_count; seat++)
        if (seating->members[seat] != NULL && listed->names_count < LISTED_NAMES_MAX)
            memcpy(listed->names[listed->names_count++], seating->members[seat]->name, NAME_SIZE);
    EACH (Connection, connection, &seating->lobby->spectators, spectator)
        if (connection->request.match == seating->match)
            listed->spectators++;
}

static void list_matches(const Member *asker, const Question *question)
{
    MatchList list = {0};
    Pager pager = pager_for(question, &list.page);
    for (const Seating *seating = TAILQ_FIRST(&asker->lobby->seatings);
         seating != NULL && !list.page.more; seating = TAILQ_NEXT(seating, link))
        if (seating_is_open_to(seating, asker->account) && has_player(seating, &pager.filter) &&
            pager_takes(&pager))
            describe_match(seating, &list.matches[list.matches_count++]);
    member_tell(asker, MESSAGE_MATCHES, &list);
}

static void tell_rules(const Member *asker, const Question *question)
{
    const LobbyDesc *desc = &asker->lobby->desc;
    const HostedGame *game = rulebook_find(desc->rulebook, question->game, &(Error){0});
    if (game == NULL || !settings_host(desc->settings, game->sim->common->name, NULL)) {
        member_refuse(asker, DENIAL_REQUEST, N_("This server does not host that game."));
        return;
    }
    GameRules answer = {.rules = game->parcel};
    text_copy(answer.game, ID_SIZE, game->sim->common->name);
    member_tell(asker, MESSAGE_RULES, &answer);
}

typedef struct Asked {
    Connection *connection;
    Topic topic;
} Asked;

static void answered(void *user, const void *answer, const Error *error)
{
    const Asked asked = *(Asked *)user;
    free(user);
    if (!connection_repay(asked.connection) || asked.connection->member == NULL)
        return;
    if (answer == NULL)
        member_refuse(asked.connection->member, DENIAL_REQUEST, "%s", error->text);
    else
        member_tell(asked.connection->member, message_answering(asked.topic), answer);
}

void on_question(Member *member, const Message *message)
{
    static void (*const lists[TOPIC_COUNT])(const Member *,
                                            const Question *) = {[TOPIC_PLAYERS] = list_players,
                                                                 [TOPIC_ROOMS] = list_rooms,
                                                                 [TOPIC_MATCHES] = list_matches,
                                                                 [TOPIC_RULES] = tell_rules};
    const Question *question = &message->question;
    if (!member_may(member, question->topic == TOPIC_RULES ? HABIT_RULES : HABIT_QUESTION))
        return;
    if (lists[question->topic] != NULL) {
        lists[question->topic](member, question);
    } else if (question->topic == TOPIC_REPORTS && !member->moderator) {
        member_refuse(member, DENIAL_REQUEST, N_("Only moderators see reports."));
    } else {
        Asked *asked = memory_zeroed(1, sizeof *asked);
        *asked = (Asked){connection_owe(member->connection), question->topic};
        store_ask(member->lobby->desc.store, member->account, question, answered, asked);
    }
}

static OnlinePlayer online_player(const Connection *connection)
{
    const Member *member = connection->member;
    const uint64_t now_us = connection->lobby->now_us;
    OnlinePlayer player = {.name = member->name,
                           .bot = member->bot,
                           .moderator = member->moderator,
                           .muted = member->muted_until_us > now_us,
                           .where = member_whereabouts(member),
                           .match = member_watching(member),
                           .address = link_peer_address(connection->peer),
                           .round_trip_ms = link_peer_round_trip_ms(connection->peer),
                           .connected_s = (uint32_t)((now_us - connection->opened_us) / SECOND_US)};
    if (member_is_seated(member)) {
        MatchReport report;
        running_report(member->seating->running, &report);
        player.match = report.id;
        player.score = report.facts[member->seat].score;
    }
    return player;
}

void lobby_players(const Lobby *lobby, void (*visit)(void *user, const OnlinePlayer *player),
                   void *user)
{
    EACH (Connection, connection, &lobby->connections, link) {
        if (connection->member == NULL)
            continue;
        const OnlinePlayer player = online_player(connection);
        visit(user, &player);
    }
}

void lobby_describe(void *lobby, ServerFacts *facts)
{
    const Lobby *self = lobby;
    const Settings *settings = self->desc.settings;
    const Rulebook *book = self->desc.rulebook;
    *facts = (ServerFacts){.protocol = PROTOCOL_VERSION,
                           .players = self->players,
                           .players_max = settings->limits.players,
                           .bots = self->bots,
                           .matches = runner_stats(self->runner).matches,
                           .rooms = self->room_count,
                           .has_password = settings->server.password[0] != '\0'};
    memcpy(facts->name, settings->server.name, NAME_SIZE);
    for (size_t i = 0, at = 0; i < book->count; i++) {
        const char *game = book->games[i].sim->common->name;
        if (settings_host(settings, game, NULL))
            at += (size_t)snprintf(facts->games + at, sizeof facts->games - at, "%s%s",
                                   at == 0 ? "" : ",", game);
    }
    const bool is_open = !facts->has_password && settings->access.allow_count == 0;
    for (const Connection *connection = TAILQ_FIRST(&self->connections);
         connection != NULL && is_open && facts->listed_count < QUERY_PLAYERS_MAX;
         connection = TAILQ_NEXT(connection, link)) {
        const Member *member = connection->member;
        if (member == NULL)
            continue;
        const OnlinePlayer player = online_player(connection);
        const bool is_hidden = member->seating != NULL && member->seating->is_private;
        QueriedPlayer *listed = &facts->listed[facts->listed_count++];
        *listed = (QueriedPlayer){.score = is_hidden ? 0 : player.score,
                                  .connected_s = player.connected_s};
        memcpy(listed->name, member->name, NAME_SIZE);
    }
}
