/* systemd's notifications, through libsystemd. */
#include "server/ops/notifier.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#ifdef MUSTER_SYSTEMD
#include <systemd/sd-daemon.h>
#else
#define sd_notify(unset_environment, state) ((void)(state), 0)
#define sd_watchdog_enabled(unset_environment, period_us) 0
#endif

enum { REPORT_WITHIN_MS = 1000, FEEDS_PER_PERIOD = 3 };

/* Returns whether anyone listens. */
static bool tell(const char *state)
{
    return sd_notify(0, state) > 0;
}

static void report(uv_timer_t *timer)
{
    Notifier *notifier = timer->data;
    Status status = {0};
    notifier->status(notifier->user, &status);
    char state[sizeof notifier->said];
    snprintf(state, sizeof state, "STATUS=%s; players: %u, matches: %u", status_words(&status),
             status.players, status.matches);
    if (strcmp(state, notifier->said) != 0)
        tell(state);
    memcpy(notifier->said, state, sizeof state);
}

static void feed(uv_timer_t *timer)
{
    tell("WATCHDOG=1");
    notifier_touch(timer->data);
}

void notifier_start(Notifier *notifier, uv_loop_t *loop, StatusSource *status, void *user)
{
    *notifier = (Notifier){status, user, .is_heard = tell("READY=1")};
    if (!notifier->is_heard)
        return;
    uv_timer_init(loop, &notifier->watchdog);
    uv_timer_init(loop, &notifier->report);
    notifier->watchdog.data = notifier->report.data = notifier;
    uint64_t period_us = 0;
    if (sd_watchdog_enabled(0, &period_us) > 0)
        uv_timer_start(&notifier->watchdog, feed, 0, period_us / 1000 / FEEDS_PER_PERIOD + 1);
    report(&notifier->report);
}

void notifier_touch(Notifier *notifier)
{
    if (notifier->is_heard && !uv_is_active((uv_handle_t *)&notifier->report))
        uv_timer_start(&notifier->report, report, REPORT_WITHIN_MS, 0);
}

void notifier_reloading(const Notifier *notifier, bool reloading)
{
    char state[64] = "READY=1";
    if (reloading)
        snprintf(state, sizeof state, "RELOADING=1\nMONOTONIC_USEC=%" PRIu64, uv_hrtime() / 1000);
    if (notifier->is_heard)
        tell(state);
}

void notifier_stop(Notifier *notifier)
{
    if (!notifier->is_heard)
        return;
    tell("STOPPING=1\nSTATUS=stopping");
    uv_timer_stop(&notifier->watchdog);
    uv_timer_stop(&notifier->report);
    notifier->is_heard = false;
}
