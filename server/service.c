/* The server's loop. */
#include "server/service.h"

#include <arpa/inet.h>
#include <openssl/rand.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "proto/text.h"
#include "server/ops/admin.h"
#include "server/ops/http.h"
#include "server/ops/log.h"

/*
 * A pass over ENet's peers costs ten times what one datagram does. So a busy server stops watching
 * its socket and reads it in batches, just before the ticks that need what is in it.
 */
enum { BUSY_MATCHES = 8, BUSY_READ_EVERY_US = 5000 };

typedef struct Service {
    ServiceDesc desc;
    uv_loop_t loop;
    uv_async_t woken;
    uv_timer_t timer;
    uv_poll_t socket;
    uv_signal_t interrupt, terminate;
    bool watching;
    Identity *identity;
    Store *store;
    Lobby *lobby;
    const char *games[GAMES_MAX];
    Admin *admin;
    Http *http;
} Service;

static uint64_t clock_us(void)
{
    return uv_hrtime() / 1000;
}

static void on_timer(uv_timer_t *timer);
static void on_readable(uv_poll_t *socket, int status, int events);

static void pass(Service *service, bool receive)
{
    const uint64_t now_us = clock_us();
    if (receive)
        lobby_receive(service->lobby, now_us);
    uint64_t next_us = lobby_update(service->lobby, now_us);
    const bool busy = runner_stats(lobby_runner(service->lobby)).matches >= BUSY_MATCHES;
    const uint64_t batch_us = (now_us / BUSY_READ_EVERY_US + 1) * BUSY_READ_EVERY_US;
    if (busy && batch_us < next_us)
        next_us = batch_us;
    if (busy && service->watching)
        uv_poll_stop(&service->socket);
    if (!busy && !service->watching)
        uv_poll_start(&service->socket, UV_READABLE, on_readable);
    service->watching = !busy;

    uv_update_time(&service->loop);
    const uint64_t loop_ms = uv_now(&service->loop),
                   next_ms = next_us / 1000 + (next_us % 1000 > 0);
    if (next_us == UINT64_MAX)
        uv_timer_stop(&service->timer);
    else /* libuv would run a timer of 0 again before it looked at any socket. */
        uv_timer_start(&service->timer, on_timer, next_ms > loop_ms ? next_ms - loop_ms : 1, 0);
}

static void on_timer(uv_timer_t *timer)
{
    pass(timer->loop->data, true);
}

static void on_readable(uv_poll_t *socket, int status, int events)
{
    (void)events;
    Service *service = socket->loop->data;
    service->watching = status == 0; /* libuv stops watching after an error. */
    pass(service, true);
}

static void on_woken(uv_async_t *woken)
{
    Service *service = woken->loop->data;
    if (service->lobby != NULL)
        pass(service, false);
}

static void wake(void *user)
{
    uv_async_send(&((Service *)user)->woken);
}

static void on_signal(uv_signal_t *signal, int number)
{
    log_info("stopping on %s", number == SIGINT ? "SIGINT" : "SIGTERM");
    uv_stop(signal->loop);
}

static uint64_t draw_seed(void *user)
{
    (void)user;
    uint64_t seed;
    if (RAND_bytes((unsigned char *)&seed, sizeof seed) != 1)
        abort();
    return seed;
}

static void give_status(void *user, Status *status)
{
    lobby_status(((const Service *)user)->lobby, status);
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

/* The lobby sends only in a pass, so this and make_edit() ask for one. */
static uint32_t say(void *user, const char *text)
{
    wake(user);
    return lobby_say(((Service *)user)->lobby, text);
}

static void make_edit(void *user, const Edit *edit, StoreEditDone *done, void *done_user)
{
    wake(user);
    lobby_edit(((Service *)user)->lobby, edit, done, done_user);
}

static Admin *open_admin(Service *service, Error *error)
{
    const Rulebook *book = service->desc.rulebook;
    for (uint32_t i = 0; i < book->count; i++)
        service->games[i] = book->games[i].sim->common->name;
    return admin_open(&(AdminDesc){.loop = &service->loop,
                                   .folder = service->desc.folder,
                                   .store = service->store,
                                   .games = NAMES(service->games, book->count),
                                   .user = service,
                                   .status = give_status,
                                   .matches = give_matches,
                                   .players = give_players,
                                   .say = say,
                                   .edit = make_edit},
                      error);
}

static bool open_parts(Service *service, Error *error)
{
    const ServiceDesc *desc = &service->desc;
    service->identity = identity_open(desc->folder->key.text, error);
    if (service->identity == NULL)
        return false;
    service->store = store_open(&(StoreDesc){.path = desc->folder->database.text,
                                             .wake = wake,
                                             .user = service,
                                             .warn = log_warning},
                                error);
    if (service->store == NULL)
        return false;
    service->lobby = lobby_create(&(LobbyDesc){.settings = desc->settings,
                                               .rulebook = desc->rulebook,
                                               .identity = service->identity,
                                               .store = service->store,
                                               .replays = desc->folder->replays.text,
                                               .address = desc->address,
                                               .threads = desc->settings->server.workers,
                                               .wake = wake,
                                               .wake_user = service,
                                               .draw_seed = draw_seed},
                                  clock_us(), error);
    if (service->lobby == NULL)
        return error_set(error, "%s. Stop what is using it, or pass another with --listen",
                         error->text);
    service->admin = open_admin(service, error);
    if (service->admin == NULL)
        return false;
    service->http = http_open(
        &(HttpDesc){&service->loop, desc->settings->http.listen, service, give_status}, error);
    return service->http != NULL;
}

static void announce(const Service *service)
{
    const LinkHost *host = lobby_host(service->lobby);
    const struct sockaddr_in address = link_host_address(host);
    const uint32_t buffer_bytes = link_host_stats(host).receive_buffer_bytes;
    char text[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &address.sin_addr, text, sizeof text);
    log_info("data in %s", service->desc.folder->path.text);
    log_info("key %s", key_fingerprint(identity_public_key(service->identity)).text);
    if (buffer_bytes < LINK_SOCKET_BUFFER_BYTES)
        log_warning("the kernel gave a socket buffer of %u bytes, so hundreds of players may lose "
                    "packets. To raise it: sysctl -w net.core.rmem_max=%d net.core.wmem_max=%d",
                    buffer_bytes, LINK_SOCKET_BUFFER_BYTES, LINK_SOCKET_BUFFER_BYTES);
    log_info("players join with: muster --connect %s:%u",
             address.sin_addr.s_addr == htonl(INADDR_ANY) ? "THIS_MACHINE" : text,
             ntohs(address.sin_port));
    printf("listening on %s:%u\n", text, ntohs(address.sin_port));
    fflush(stdout);
}

static void close_handle(uv_handle_t *handle, void *user)
{
    (void)user;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

static bool close_parts(Service *service)
{
    if (service->http != NULL)
        http_close(service->http);
    if (service->admin != NULL)
        admin_close(service->admin);
    uv_timer_stop(&service->timer);
    if (service->lobby != NULL)
        lobby_destroy(service->lobby);
    service->lobby = NULL;
    const bool stored = service->store == NULL || store_close(service->store);
    identity_destroy(service->identity);
    uv_walk(&service->loop, close_handle, NULL);
    uv_run(&service->loop, UV_RUN_DEFAULT);
    uv_loop_close(&service->loop);
    return stored;
}

bool service_run(const ServiceDesc *desc, Error *error)
{
    Service service = {.desc = *desc};
    if (uv_loop_init(&service.loop) != 0 ||
        uv_async_init(&service.loop, &service.woken, on_woken) != 0)
        return error_set(error, "cannot start the event loop");
    service.loop.data = &service;
    uv_timer_init(&service.loop, &service.timer);
    uv_signal_init(&service.loop, &service.interrupt);
    uv_signal_init(&service.loop, &service.terminate);
    uv_signal_start(&service.interrupt, on_signal, SIGINT);
    uv_signal_start(&service.terminate, on_signal, SIGTERM);
    const bool opened = open_parts(&service, error);
    if (opened) {
        uv_poll_init(&service.loop, &service.socket, link_host_socket(lobby_host(service.lobby)));
        announce(&service);
        pass(&service, true);
        uv_run(&service.loop, UV_RUN_DEFAULT);
        uv_close((uv_handle_t *)&service.socket, NULL);
    }
    if (!close_parts(&service))
        return error_set(error, "some progress could not be stored: see the log above");
    return opened;
}
