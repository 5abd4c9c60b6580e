/* The inside of a running server, shared by its two files. */
#pragma once

#include "server/backup/backup.h"
#include "server/ops/admin.h"
#include "server/ops/http.h"
#include "server/ops/notifier.h"
#include "server/service.h"

typedef struct Service {
    ServiceDesc desc;
    uv_loop_t loop;
    uv_async_t woken;
    uv_timer_t timer;
    uv_poll_t socket;
    uv_signal_t interrupt, terminate, hang_up;
    bool watching;
    Identity *identity;
    Store *store;
    Lobby *lobby;
    const char *games[GAMES_MAX];
    Reloader *reloader;
    uint64_t failed_reloads;
    Admin *admin;
    Http *http;
    DailyBackups *backups;
    Notifier notifier;
} Service;

/* Asks for a pass of the lobby, from any thread. */
static inline void service_wake(void *service)
{
    uv_async_send(&((Service *)service)->woken);
}

/* service_admin.c */
StatusSource service_status;
Admin *service_open_admin(Service *service, Error *error);
