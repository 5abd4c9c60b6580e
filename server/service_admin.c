/* What the operator's sockets get from the running server. */
#include <string.h>
#include <sys/statvfs.h>

#include "proto/text.h"
#include "server/service_state.h"

void service_status(void *user, Status *status)
{
    const Service *service = user;
    struct statvfs disk;
    lobby_status(service->lobby, status);
    status->backups_limit = service->desc.settings->backups.keep;
    status->newest_backup_timestamp_seconds = daily_backups_newest(service->backups);
    status->failed_reloads = service->failed_reloads;
    status->dropped_log_lines = log_dropped();
    if (fstatvfs(service->desc.folder->fd, &disk) == 0)
        status->disk_free_bytes = (uint64_t)disk.f_bavail * disk.f_frsize;
}

static void summarise(void *list, const MatchReport *report)
{
    const MatchSetup *setup = report->setup;
    MatchSummary summary = {
        .id = report->id, .tick = report->tick, .seats_count = setup->seats_count};
    memcpy(summary.game, setup->game, ID_SIZE);
    for (uint16_t i = 0; i < setup->seats_count; i++) {
        const SeatFacts *facts = &report->facts[i];
        summary.players += report->connected[i];
        summary.seats[i] = (SeatSummary){.ai = setup->seats[i].ai,
                                         .connected = report->connected[i],
                                         .score = facts->score,
                                         .level = facts->level,
                                         .skills = facts->skills,
                                         .tiles = facts->tiles,
                                         .gold = facts->gold,
                                         .units = facts->units};
        memcpy(summary.seats[i].name, setup->seats[i].name, NAME_SIZE);
    }
    admin_list_match(list, &summary);
}

static void give_matches(void *user, AdminList *list)
{
    runner_report(lobby_runner(((const Service *)user)->lobby), summarise, list);
}

static void list_player(void *list, const OnlinePlayer *player)
{
    PlayerSummary summary = {.bot = player->bot,
                             .moderator = player->moderator,
                             .muted = player->muted,
                             .where = player->where,
                             .match = player->match,
                             .round_trip_ms = player->round_trip_ms,
                             .connected_s = player->connected_s};
    text_copy(summary.name, sizeof summary.name, player->name);
    uv_ip4_name(&player->address, summary.address, sizeof summary.address);
    admin_list_player(list, &summary);
}

static void give_players(void *user, AdminList *list)
{
    lobby_players(((const Service *)user)->lobby, list_player, list);
}

/* The lobby sends only in a pass, so this and the next two ask for one. */
static uint32_t say(void *user, const char *text)
{
    service_wake(user);
    return lobby_say(((Service *)user)->lobby, text);
}

static void make_edit(void *user, const Edit *edit, StoreEditDone *done, void *done_user)
{
    service_wake(user);
    lobby_edit(((Service *)user)->lobby, edit, done, done_user);
}

static void drain(void *user, bool draining)
{
    service_wake(user);
    lobby_drain(((Service *)user)->lobby, draining);
}

Admin *service_open_admin(Service *service, Error *error)
{
    const Rulebook *book = service->desc.rulebook;
    for (uint32_t i = 0; i < book->count; i++)
        service->games[i] = book->games[i].sim->common->name;
    return admin_open(&(AdminDesc){.loop = &service->loop,
                                   .folder = service->desc.folder,
                                   .store = service->store,
                                   .games = NAMES(service->games, book->count),
                                   .user = service,
                                   .status = service_status,
                                   .matches = give_matches,
                                   .players = give_players,
                                   .say = say,
                                   .edit = make_edit,
                                   .drain = drain,
                                   .reloader = service->reloader},
                      error);
}
