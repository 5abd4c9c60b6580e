/* The log. */
#include "server/ops/log.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "proto/memory.h"
#include "proto/text.h"

enum { MESSAGE_SIZE = 1024, LINE_SIZE = 2 * MESSAGE_SIZE + 128, FLUSH_NS = 500 * 1000 * 1000 };

typedef struct Level {
    const char *name;
    int priority; /* As in syslog. */
} Level;

static const Level level_info = {"info", 6}, level_warning = {"warning", 4},
                   level_error = {"error", 3};

typedef struct Line {
    STAILQ_ENTRY(Line) link;
    size_t size;
    char text[];
} Line;

/* A process has one standard error, and so one of these. The mutex guards all of it. */
static struct {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
    LogFormat format;
    bool has_writer, is_journal;
    STAILQ_HEAD(, Line) lines; /* The first stays while it is being written. */
    size_t queued_bytes;
    bool is_writing;
    struct timespec writing_since;
    uint64_t dropped, dropped_unsaid;
} the_log = { // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
    PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
    .lines = STAILQ_HEAD_INITIALIZER(the_log.lines)};

static void write_json(char *out, size_t size, const char *stamp, Level level, const char *message)
{
    json_t *json = json_pack("{ss* ss ss}", "time", the_log.is_journal ? NULL : stamp, "level",
                             level.name, "message", message);
    json_dumpb(json, out, size - 1, JSON_COMPACT);
    json_decref(json);
}

static Line *line_create(Level level, const char *message)
{
    const time_t now = time(NULL);
    struct tm utc = {0};
    gmtime_r(&now, &utc);
    char stamp[32], text[LINE_SIZE] = "";
    strftime(stamp, sizeof stamp, "%FT%TZ", &utc);
    const size_t at = the_log.is_journal ? (size_t)sprintf(text, "<%d>", level.priority) : 0;
    if (the_log.format == LOG_FORMAT_JSON)
        write_json(text + at, sizeof text - at, stamp, level, message);
    else if (the_log.is_journal)
        snprintf(text + at, sizeof text - at, "%s %s", level.name, message);
    else
        snprintf(text, sizeof text, "%s %s %s", stamp, level.name, message);
    const size_t size = strlen(text) + 1;
    Line *line = memory_zeroed(1, sizeof *line + size);
    line->size = size;
    memcpy(line->text, text, size);
    line->text[size - 1] = '\n';
    return line;
}

static bool line_write(const Line *line)
{
    for (size_t at = 0; at < line->size;) {
        const ssize_t written = write(STDERR_FILENO, line->text + at, line->size - at);
        if (written > 0)
            at += (size_t)written;
        else if (errno == EAGAIN) /* Whoever shares the descriptor has made it so. */
            poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return false;
    }
    return true;
}

static void drop(Line *line)
{
    the_log.dropped++;
    the_log.dropped_unsaid++;
    free(line);
}

static void enqueue(Line *line)
{
    STAILQ_INSERT_TAIL(&the_log.lines, line, link);
    the_log.queued_bytes += line->size;
    pthread_cond_broadcast(&the_log.changed);
}

static void own_up_to_drops(void)
{
    char message[128];
    snprintf(message, sizeof message, "%" PRIu64 " lines of this log were dropped, as it took none",
             the_log.dropped_unsaid);
    the_log.dropped_unsaid = 0;
    enqueue(line_create(level_warning, message));
}

static void write_first(void)
{
    Line *line = STAILQ_FIRST(&the_log.lines);
    the_log.is_writing = true;
    clock_gettime(CLOCK_MONOTONIC, &the_log.writing_since);
    pthread_mutex_unlock(&the_log.mutex);
    const bool written = line_write(line);
    pthread_mutex_lock(&the_log.mutex);
    the_log.is_writing = false;
    STAILQ_REMOVE_HEAD(&the_log.lines, link);
    the_log.queued_bytes -= line->size;
    if (written)
        free(line);
    else
        drop(line);
    if (written && the_log.dropped_unsaid > 0 && STAILQ_EMPTY(&the_log.lines))
        own_up_to_drops();
    pthread_cond_broadcast(&the_log.changed);
}

static _Noreturn void *write_lines(void *unused)
{
    (void)unused;
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, NULL);
    pthread_mutex_lock(&the_log.mutex);
    for (;;) {
        if (STAILQ_EMPTY(&the_log.lines))
            pthread_cond_wait(&the_log.changed, &the_log.mutex);
        else
            write_first();
    }
}

__attribute__((format(printf, 2, 0))) static void log_line(Level level, const char *format,
                                                           va_list arguments)
{
    char message[MESSAGE_SIZE];
    vsnprintf(message, sizeof message, format, arguments);
    text_make_printable(message);
    pthread_mutex_lock(&the_log.mutex);
    Line *line = line_create(level, message);
    if (the_log.has_writer && the_log.queued_bytes + line->size <= LOG_QUEUE_MAX_BYTES)
        enqueue(line);
    else if (!the_log.has_writer && line_write(line))
        free(line);
    else
        drop(line);
    pthread_mutex_unlock(&the_log.mutex);
}

#define LOG_FUNCTION(level)                                                                        \
    void log_##level(const char *format, ...)                                                      \
    {                                                                                              \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        log_line(level_##level, format, arguments);                                                \
        va_end(arguments);                                                                         \
    }

LOG_FUNCTION(info)
LOG_FUNCTION(warning)
LOG_FUNCTION(error)

void log_set_format(LogFormat format)
{
    pthread_mutex_lock(&the_log.mutex);
    the_log.format = format;
    pthread_mutex_unlock(&the_log.mutex);
}

/* The variable alone may have been inherited from a service that has since redirected the log. */
static bool goes_to_journal(void)
{
    const char *stream = getenv("JOURNAL_STREAM");
    struct stat status;
    if (stream == NULL || fstat(STDERR_FILENO, &status) != 0)
        return false;
    char own[64];
    snprintf(own, sizeof own, "%ju:%ju", (uintmax_t)status.st_dev, (uintmax_t)status.st_ino);
    return strcmp(stream, own) == 0;
}

void log_start(void)
{
    pthread_t writer;
    pthread_mutex_lock(&the_log.mutex);
    the_log.is_journal = goes_to_journal();
    if (!the_log.has_writer && pthread_create(&writer, NULL, write_lines, NULL) == 0) {
        pthread_detach(writer);
        the_log.has_writer = true;
    }
    pthread_mutex_unlock(&the_log.mutex);
}

bool log_flush(void)
{
    enum { SECOND_NS = 1000 * 1000 * 1000 };
    pthread_mutex_lock(&the_log.mutex);
    struct timespec until = the_log.writing_since;
    if (!the_log.is_writing)
        clock_gettime(CLOCK_MONOTONIC, &until);
    until.tv_sec += (until.tv_nsec + FLUSH_NS) / SECOND_NS;
    until.tv_nsec = (until.tv_nsec + FLUSH_NS) % SECOND_NS;
    int status = 0;
    while (!STAILQ_EMPTY(&the_log.lines) && status == 0)
        status = pthread_cond_clockwait(&the_log.changed, &the_log.mutex, CLOCK_MONOTONIC, &until);
    const bool flushed = STAILQ_EMPTY(&the_log.lines);
    pthread_mutex_unlock(&the_log.mutex);
    return flushed;
}

uint64_t log_dropped(void)
{
    pthread_mutex_lock(&the_log.mutex);
    const uint64_t dropped = the_log.dropped;
    pthread_mutex_unlock(&the_log.mutex);
    return dropped;
}
