/* The server's loop. */
#include "server/service_state.h"

#include <arpa/inet.h>
#include <openssl/rand.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/ops/admin_notes.h"
#include "server/store/address_range.h"

/*
 * A pass over ENet's peers costs ten times what one datagram does. So a busy server stops watching
 * its socket and reads it in batches, just before the ticks that need what is in it.
 */
enum { BUSY_MATCHES = 8, BUSY_READ_EVERY_US = 5000 };

enum { OUTPUT_PATIENCE_MS = 1000 };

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
    notifier_touch(&service->notifier);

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

static void on_signal(uv_signal_t *signal, int number)
{
    log_info("stopping on %s", number == SIGINT ? "SIGINT" : "SIGTERM");
    uv_stop(signal->loop);
}

static void on_hang_up(uv_signal_t *signal, int number)
{
    (void)number;
    const Service *service = signal->loop->data;
    log_info("reloading on SIGHUP");
    reloader_run(service->reloader, NULL, NULL);
}

static uint64_t draw_seed(void *user)
{
    (void)user;
    uint64_t seed;
    if (RAND_bytes((unsigned char *)&seed, sizeof seed) != 1)
        abort();
    return seed;
}

static void warn_of_free_names(const Settings *settings)
{
    const AccessSettings *access = &settings->access;
    bool has_names = false;
    for (uint16_t i = 0; i < access->allow_count; i++)
        has_names |= !address_range_parse(&(AddressRange){0}, access->allow[i]);
    if (has_names && access->registration == REGISTRATION_OPEN &&
        settings->server.password[0] == '\0')
        log_warning("a name in access.allow that has no account goes to whoever first asks for it. "
                    "Set server.password, or close access.registration once your players are in");
}

static void reload_began(void *user)
{
    notifier_reloading(&((Service *)user)->notifier, true);
}

/* All else reads its settings as it needs them. */
static void reload_ended(void *user, const SettingsChanges *changes, const Error *error)
{
    Service *service = user;
    service->failed_reloads += error != NULL;
    if (changes != NULL && changes->applied.count > 0) {
        log_set_format(service->desc.settings->log.format);
        warn_of_free_names(service->desc.settings);
        lobby_renew_offers(service->lobby);
        service_wake(service);
    }
    notifier_reloading(&service->notifier, false);
}

static bool open_lobby(Service *service, Error *error)
{
    const ServiceDesc *desc = &service->desc;
    service->identity = identity_open(desc->folder->key.text, error);
    if (service->identity == NULL || !backup_before_migrating(desc->folder, error))
        return false;
    service->store = store_open(&(StoreDesc){.path = desc->folder->database.text,
                                             .wake = service_wake,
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
                                               .wake = service_wake,
                                               .wake_user = service,
                                               .draw_seed = draw_seed},
                                  clock_us(), error);
    return service->lobby != NULL;
}

static bool open_operator_parts(Service *service, Error *error)
{
    const ServiceDesc *desc = &service->desc;
    service->reloader = reloader_create(&(ReloaderDesc){
        &service->loop, desc->settings, desc->sources, service, reload_began, reload_ended});
    service->admin = service_open_admin(service, error);
    if (service->admin == NULL)
        return false;
    service->http = http_open(
        &(HttpDesc){&service->loop, desc->settings->http.listen, service, service_status}, error);
    if (service->http == NULL)
        return false;
    service->backups = daily_backups_start(&service->loop, desc->folder, &desc->settings->backups);
    return true;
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
    if (http_port(service->http) != 0)
        log_info("health and metrics on HTTP port %u", http_port(service->http));
    warn_of_free_names(service->desc.settings);
    admin_notes_take(service->desc.folder, log_info);
    log_flush(); /* Whoever waits for the next line may then read the log. */
    if (poll(&(struct pollfd){.fd = STDOUT_FILENO, .events = POLLOUT}, 1, OUTPUT_PATIENCE_MS) > 0)
        dprintf(STDOUT_FILENO, "listening on %s:%u\n", text, ntohs(address.sin_port));
}

static void close_handle(uv_handle_t *handle, void *user)
{
    (void)user;
    if (!uv_is_closing(handle))
        uv_close(handle, NULL);
}

static bool close_parts(Service *service)
{
    notifier_stop(&service->notifier);
    if (service->backups != NULL)
        daily_backups_stop(service->backups);
    if (service->reloader != NULL)
        reloader_close(service->reloader);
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
    uv_signal_init(&service.loop, &service.hang_up);
    uv_signal_start(&service.hang_up, on_hang_up, SIGHUP);
    uv_signal_start(&service.interrupt, on_signal, SIGINT);
    uv_signal_start(&service.terminate, on_signal, SIGTERM);
    const bool opened = open_lobby(&service, error) && open_operator_parts(&service, error);
    if (opened) {
        uv_poll_init(&service.loop, &service.socket, link_host_socket(lobby_host(service.lobby)));
        announce(&service);
        notifier_start(&service.notifier, &service.loop, service_status, &service);
        pass(&service, true);
        uv_run(&service.loop, UV_RUN_DEFAULT);
        uv_close((uv_handle_t *)&service.socket, NULL);
    }
    if (!close_parts(&service))
        return error_set(error, "some progress could not be stored: see the log above");
    return opened;
}
