/* What systemd is told, if it started the server. Otherwise, or without libsystemd, nothing. */
#pragma once

#include <uv.h>

#include "server/ops/status.h"

/* Its owner closes the timers with the loop's other handles. */
typedef struct Notifier {
    StatusSource *status;
    void *user;
    bool is_heard;
    uv_timer_t watchdog, report;
    char said[256]; /* The last status. */
} Notifier;

/* Says that the server is ready, and from then on feeds the watchdog from the loop. */
void notifier_start(Notifier *notifier, uv_loop_t *loop, StatusSource *status, void *user);
/* The status may have changed. It is sent within a second, if it has. */
void notifier_touch(Notifier *notifier);
/* False when the reload is over. */
void notifier_reloading(const Notifier *notifier, bool reloading);
/* The status is not asked for again. */
void notifier_stop(Notifier *notifier);
