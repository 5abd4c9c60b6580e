/* A2S_INFO from a connected socket, which hears no other address. */
#include "common/link/probe.h"

#include <linux/sockios.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/time.h>
#include <unistd.h>

#include "common/link/a2s.h"
#include "common/link/address.h"

enum { READS_MAX = 16 };

struct Probe {
    int socket;
    ProbeReport report;
    uint32_t challenge;
    uint32_t unanswered;
    bool may_repeat, is_timing; /* Once for each try, however much the server sends. */
    uint64_t next_ms;
    struct timeval sent;
};

Probe *probe_create(struct sockaddr_in server)
{
    Probe *probe = memory_zeroed(1, sizeof *probe);
    probe->challenge = A2S_NO_CHALLENGE;
    probe->socket = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    server = address_from_enet(address_to_reach(server));
    if (connect(probe->socket, (const struct sockaddr *)&server, sizeof server) != 0)
        probe->report.state = PROBE_SILENT;
    /* The first such call fails, and makes the kernel note when each later datagram arrives. */
    ioctl(probe->socket, SIOCGSTAMP, &probe->sent);
    return probe;
}

void probe_destroy(Probe *probe)
{
    if (probe != NULL && probe->socket >= 0)
        close(probe->socket);
    free(probe);
}

static void ask(Probe *probe)
{
    const A2sPacket request = a2s_request((A2sRequest){A2S_INFO, probe->challenge});
    gettimeofday(&probe->sent, NULL);
    probe->is_timing = true;
    send(probe->socket, request.bytes, request.size, 0);
}

static void time_answer(Probe *probe)
{
    struct timeval arrived, took;
    if (!probe->is_timing || ioctl(probe->socket, SIOCGSTAMP, &arrived) != 0)
        return;
    probe->is_timing = false;
    timersub(&arrived, &probe->sent, &took);
    if (took.tv_sec >= 0) /* The clock may have been set back. */
        probe->report.ping_ms = (uint32_t)(took.tv_sec * 1000 + (took.tv_usec + 999) / 1000);
}

static void hear(Probe *probe, Blob datagram, uint64_t now_ms)
{
    if (probe->may_repeat && a2s_read_challenge(datagram, &probe->challenge)) {
        probe->may_repeat = false;
        probe->next_ms = now_ms + PROBE_RETRY_MS;
        ask(probe);
    } else if (a2s_read_info(datagram, &probe->report.facts)) {
        time_answer(probe);
        probe->report.state = PROBE_ANSWERED;
        probe->unanswered = 0;
        probe->next_ms = now_ms + PROBE_INTERVAL_MS;
    }
}

void probe_update(Probe *probe, uint64_t now_ms)
{
    uint8_t bytes[LINK_DATAGRAM_MAX_BYTES];
    for (uint32_t i = 0; i < READS_MAX; i++) {
        const ssize_t size = recv(probe->socket, bytes, sizeof bytes, 0);
        if (size < 0)
            break;
        hear(probe, (Blob){bytes, (size_t)size}, now_ms);
    }
    if (now_ms < probe->next_ms)
        return;
    const bool is_silent = probe->unanswered++ >= PROBE_TRIES;
    if (is_silent)
        probe->report.state = PROBE_SILENT;
    probe->next_ms = now_ms + (is_silent ? PROBE_INTERVAL_MS : PROBE_RETRY_MS);
    probe->may_repeat = true;
    ask(probe);
}

const ProbeReport *probe_report(const Probe *probe)
{
    return &probe->report;
}
