/* Health and metrics over HTTP, with libmicrohttpd driven from the loop. */
#include "server/ops/http.h"

#include <errno.h>
#include <microhttpd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "common/link/link.h"
#include "server/ops/log.h"
#include "server/ops/metrics.h"

enum {
    CONNECTIONS_MAX = 32,
    CONNECTION_MAX_BYTES = 16 * 1024,
    SILENCE_MAX_S = 5,
};

struct Http {
    HttpDesc desc;
    struct MHD_Daemon *daemon; /* NULL if it serves nothing. */
    uint16_t port;
    uv_poll_t poll;
    uv_timer_t timer;
    uint8_t handles_closing;
};

/* Returns the HTTP status. */
static unsigned write_page(const Http *http, const char *method, const char *path, FILE *out)
{
    if (strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) {
        fputs("only GET and HEAD are allowed\n", out);
        return MHD_HTTP_METHOD_NOT_ALLOWED;
    }
    Status status = {0};
    http->desc.status(http->desc.user, &status);
    if (strcmp(path, "/metrics") == 0) {
        metrics_write(out, &status);
    } else if (strcmp(path, "/readyz") == 0) {
        fprintf(out, "%s\n", status_words(&status));
        return status.ready ? MHD_HTTP_OK : MHD_HTTP_SERVICE_UNAVAILABLE;
    } else if (strcmp(path, "/healthz") == 0) {
        fputs("ok\n", out);
    } else {
        fputs("the pages are /healthz, /readyz and /metrics\n", out);
        return MHD_HTTP_NOT_FOUND;
    }
    return MHD_HTTP_OK;
}

static enum MHD_Result on_request(void *user, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version, const char *upload,
                                  size_t *upload_size, void **state)
{
    (void)version, (void)upload, (void)state;
    *upload_size = 0;
    char *page;
    size_t size;
    FILE *out = open_memstream(&page, &size);
    if (out == NULL)
        return MHD_NO;
    const unsigned code = write_page(user, method, path, out);
    fclose(out);
    struct MHD_Response *response =
        MHD_create_response_from_buffer(size, page, MHD_RESPMEM_MUST_COPY);
    free(page);
    if (response == NULL)
        return MHD_NO;
    MHD_add_response_header(response, "Content-Type", "text/plain; version=0.0.4; charset=utf-8");
    MHD_add_response_header(response, "Allow", "GET, HEAD");
    const enum MHD_Result queued = MHD_queue_response(connection, code, response);
    MHD_destroy_response(response);
    return queued;
}

static void serve(uv_timer_t *timer)
{
    Http *http = timer->data;
    MHD_run(http->daemon);
    /* At its limit the library stops watching for new connections, until a run after one ends. */
    MHD_run(http->daemon);
    MHD_UNSIGNED_LONG_LONG wait_ms;
    if (MHD_get_timeout(http->daemon, &wait_ms) == MHD_YES)
        uv_timer_start(timer, serve, wait_ms > 0 ? wait_ms : 1, 0);
    else
        uv_timer_stop(timer);
}

static void on_readable(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    Http *http = poll->data;
    serve(&http->timer);
}

/* Returns the socket, or -1 with errno set. `address` gets the port that was picked. */
static int listen_on(struct sockaddr_in *address)
{
    const int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (fd < 0)
        return -1;
    socklen_t size = sizeof *address;
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(fd, (struct sockaddr *)address, size) == 0 && listen(fd, CONNECTIONS_MAX) == 0 &&
        getsockname(fd, (struct sockaddr *)address, &size) == 0)
        return fd;
    const int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

static bool start(Http *http, struct sockaddr_in address, Error *error)
{
    const char *setting = http->desc.listen;
    const int fd = listen_on(&address);
    if (fd < 0) {
        const bool harmless = errno == EADDRINUSE && strcmp(setting, HTTP_LISTEN_DEFAULT) == 0;
        error_set(error, "cannot serve HTTP on %s: %s. Set http.listen to another address, or off",
                  setting, strerror(errno));
        if (harmless)
            log_warning("%s", error->text);
        return harmless;
    }
    http->daemon = MHD_start_daemon(
        MHD_USE_EPOLL, 0, NULL, NULL, on_request, http, MHD_OPTION_LISTEN_SOCKET, fd,
        MHD_OPTION_CONNECTION_LIMIT, CONNECTIONS_MAX, MHD_OPTION_CONNECTION_TIMEOUT, SILENCE_MAX_S,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_MAX_BYTES, MHD_OPTION_END);
    if (http->daemon == NULL)
        return error_set(error, "cannot start the HTTP server. Set http.listen to off");
    http->port = ntohs(address.sin_port);
    uv_timer_init(http->desc.loop, &http->timer);
    uv_poll_init(http->desc.loop, &http->poll,
                 MHD_get_daemon_info(http->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd);
    http->timer.data = http->poll.data = http;
    uv_poll_start(&http->poll, UV_READABLE, on_readable);
    return true;
}

bool http_address(const char *listen, struct sockaddr_in *address, Error *error)
{
    *address = (struct sockaddr_in){.sin_family = AF_UNSPEC};
    if (strcasecmp(listen, "off") == 0)
        return true;
    /* A bare number would be taken for an IPv4 address, and a slip for "off" for a host. */
    if (strchr(listen, ':') == NULL)
        return error_set(error, "expected HOST:PORT or off, not \"%.64s\"", listen);
    return link_address_resolve(listen, 0, address, error);
}

Http *http_open(const HttpDesc *desc, Error *error)
{
    struct sockaddr_in address;
    if (!http_address(desc->listen, &address, error))
        return NULL;
    Http *http = memory_zeroed(1, sizeof *http);
    http->desc = *desc;
    if (address.sin_family == AF_UNSPEC || start(http, address, error))
        return http;
    free(http);
    return NULL;
}

uint16_t http_port(const Http *http)
{
    return http->port;
}

static void on_closed(uv_handle_t *handle)
{
    Http *http = handle->data;
    if (--http->handles_closing == 0)
        free(http);
}

void http_close(Http *http)
{
    if (http->daemon == NULL) {
        free(http);
        return;
    }
    http->handles_closing = 2;
    uv_close((uv_handle_t *)&http->timer, on_closed);
    uv_close((uv_handle_t *)&http->poll, on_closed);
    MHD_stop_daemon(http->daemon);
}
