/* The clock of daily backups. After the start it is monotonic, so the wall clock may jump. */
#include <stdlib.h>
#include <time.h>

#include "proto/memory.h"
#include "server/backup/backup.h"
#include "server/backup/rotation.h"
#include "server/ops/log.h"

enum {
    LOOK_AGAIN_S = 60 * 60,
    SPARE_BYTES = 256 << 20, /* Under what replays leave free by default, so they starve none. */
};

struct DailyBackups {
    const BackupSettings *settings;
    uint64_t newest;
    uv_timer_t timer;
    uv_work_t work;
    uint8_t holders; /* The timer until it has closed, and work that is under way. */
    atomic_bool stopped;

    /* The worker's, while there is work. */
    Rotation rotation;
    RotationOutcome outcome;
    FilePath made;
    Error error;
};

static void on_due(uv_timer_t *timer);

static void wait_for(DailyBackups *daily, uint64_t seconds)
{
    uv_timer_start(&daily->timer, on_due, seconds * 1000, 0);
}

static void let_go(DailyBackups *daily)
{
    if (--daily->holders == 0)
        free(daily);
}

static void work(uv_work_t *request)
{
    DailyBackups *daily = request->data;
    daily->outcome = rotation_add(&daily->rotation, &daily->made, &daily->error);
}

static void report_and_wait(DailyBackups *daily)
{
    if (daily->outcome == ROTATION_MADE) {
        daily->newest = daily->rotation.time;
        log_info("backed up to %s", daily->made.text);
    } else if (daily->outcome == ROTATION_FAILED) {
        log_error("no daily backup, and the next try is in an hour: %s", daily->error.text);
    }
    wait_for(daily, daily->outcome == ROTATION_MADE ? ROTATION_PERIOD_S : LOOK_AGAIN_S);
}

static void on_worked(uv_work_t *request, int status)
{
    (void)status;
    DailyBackups *daily = request->data;
    if (!daily->stopped)
        report_and_wait(daily);
    let_go(daily);
}

static void on_due(uv_timer_t *timer)
{
    DailyBackups *daily = timer->data;
    daily->rotation.keep = daily->settings->keep;
    daily->rotation.time = (uint64_t)time(NULL);
    daily->holders++;
    uv_queue_work(timer->loop, &daily->work, work, on_worked);
}

DailyBackups *daily_backups_start(uv_loop_t *loop, const DataFolder *folder,
                                  const BackupSettings *settings)
{
    DailyBackups *daily = memory_zeroed(1, sizeof *daily);
    daily->settings = settings;
    daily->newest = rotation_newest(folder);
    daily->holders = 1;
    daily->rotation =
        (Rotation){.folder = folder, .spare_bytes = SPARE_BYTES, .cancelled = &daily->stopped};
    uv_timer_init(loop, &daily->timer);
    daily->timer.data = daily->work.data = daily;
    wait_for(daily, rotation_first_wait_s(daily->newest, (uint64_t)time(NULL)));
    return daily;
}

static void on_closed(uv_handle_t *timer)
{
    let_go(timer->data);
}

void daily_backups_stop(DailyBackups *daily)
{
    daily->stopped = true;
    uv_close((uv_handle_t *)&daily->timer, on_closed);
}

uint64_t daily_backups_newest(const DailyBackups *daily)
{
    return daily->newest;
}
