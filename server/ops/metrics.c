/* The metrics page. */
#include "server/ops/metrics.h"

#include <dirent.h>
#include <inttypes.h>
#include <sys/resource.h>
#include <time.h>
#include <uv.h>

#include "proto/messages.h"
#include "proto/walk.h"

static void write_head(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void write_whole(FILE *out, const char *name, const char *type, const char *help,
                        uint64_t value)
{
    write_head(out, name, type, help);
    fprintf(out, "%s %" PRIu64 "\n", name, value);
}

static void write_fields(FILE *out, const FieldTable *table, const Status *status, const char *type,
                         const char *suffix)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        char name[64];
        snprintf(name, sizeof name, "muster_%s%s", field->name, suffix);
        write_whole(out, name, type, field->doc,
                    (uint64_t)field_load(field, field_element(field, status, 0)));
    }
}

static void write_refusals(FILE *out, const Status *status)
{
    write_head(out, "muster_refusals_total", "counter", "Logins that were refused.");
    for (size_t i = 0; i < LOGIN_REFUSAL_COUNT; i++)
        fprintf(out, "muster_refusals_total{reason=\"%s\"} %" PRIu64 "\n", login_refusal_names[i],
                status->refusals[i]);
}

static void write_tick_times(FILE *out, const Status *status)
{
    static const char name[] = "muster_tick_duration_seconds";
    write_head(out, name, "histogram", "The time that one tick of one match took.");
    uint64_t count = 0;
    for (uint32_t i = 0; i < STATUS_TICK_BUCKETS; i++) {
        char bound[16] = "+Inf";
        if (i + 1 < STATUS_TICK_BUCKETS)
            snprintf(bound, sizeof bound, "%g", (1U << i) / 1e6);
        count += status->tick_buckets[i];
        fprintf(out, "%s_bucket{le=\"%s\"} %" PRIu64 "\n", name, bound, count);
    }
    fprintf(out, "%s_sum %.9f\n%s_count %" PRIu64 "\n", name, (double)status->tick_ns / 1e9, name,
            count);
}

static void write_descriptors(FILE *out)
{
    enum { NOT_OURS = 3 }; /* ".", ".." and the listing's own. */
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        write_whole(out, "process_max_fds", "gauge", "The limit on descriptors.", limit.rlim_cur);
    DIR *listing = opendir("/proc/self/fd");
    if (listing == NULL)
        return;
    uint64_t entries = 0;
    while (readdir(listing) != NULL)
        entries++;
    closedir(listing);
    write_whole(out, "process_open_fds", "gauge", "Open descriptors.", entries - NOT_OURS);
}

static void write_process(FILE *out)
{
    size_t resident_bytes;
    struct timespec cpu = {0};
    if (uv_resident_set_memory(&resident_bytes) == 0)
        write_whole(out, "process_resident_memory_bytes", "gauge", "Resident memory.",
                    resident_bytes);
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu);
    write_head(out, "process_cpu_seconds_total", "counter", "CPU time of all threads.");
    fprintf(out, "process_cpu_seconds_total %jd.%09ld\n", (intmax_t)cpu.tv_sec, cpu.tv_nsec);
    write_descriptors(out);
}

void metrics_write(FILE *out, const Status *status)
{
    write_head(out, "muster_build_info", "gauge", "Always 1. Its labels describe the program.");
    fprintf(out, "muster_build_info{version=\"" MUSTER_VERSION "\",protocol=\"%d\"} 1\n",
            PROTOCOL_VERSION);
    write_fields(out, &status_gauge_fields, status, "gauge", "");
    write_fields(out, &status_counter_fields, status, "counter", "_total");
    write_refusals(out, status);
    write_tick_times(out, status);
    write_process(out);
}
