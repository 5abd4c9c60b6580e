/* Looks up each server, and then probes it. */
#include "client/app/finder.h"

#include <arpa/inet.h>
#include <string.h>

#include "client/ui/text.h"
#include "proto/text.h"

/* The count, if it is not there. */
static uint32_t index_of(const Finder *finder, const char *address)
{
    uint32_t index = 0;
    while (index < finder->count && strcmp(finder->sightings[index].address, address) != 0)
        index++;
    return index;
}

static void watch(Finder *finder, const char *address, bool is_nearby)
{
    const uint32_t index = index_of(finder, address);
    if (index == FINDER_MAX)
        return;
    Sighting *sighting = &finder->sightings[index];
    if (index == finder->count) {
        finder->count++;
        *sighting = (Sighting){.lookup = lookup_start(address)};
        text_copy(sighting->address, sizeof sighting->address, address);
    }
    sighting->is_nearby = is_nearby;
}

void finder_open(Finder *finder, const KnownServers *known)
{
    for (size_t i = 0; i < known->servers_count; i++)
        watch(finder, known->servers[i].address, false);
}

static void drop(Finder *finder, uint32_t index)
{
    Sighting *sighting = &finder->sightings[index];
    lookup_end(sighting->lookup);
    probe_destroy(sighting->probe);
    memmove(sighting, sighting + 1, (--finder->count - index) * sizeof *sighting);
}

void finder_drop(Finder *finder, const char *address)
{
    const uint32_t index = index_of(finder, address);
    if (index < finder->count)
        drop(finder, index);
}

void finder_close(Finder *finder)
{
    while (finder->count > 0)
        drop(finder, finder->count - 1);
    lan_search_end(finder->search);
    *finder = (Finder){0};
}

static void found_nearby(void *finder, struct sockaddr_in server)
{
    char host[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &server.sin_addr, host, sizeof host);
    watch(finder, phrase("%s:%u", host, ntohs(server.sin_port)).text, true);
}

void finder_update(Finder *finder, uint64_t now_us)
{
    if (finder->search != NULL &&
        !lan_search_update(finder->search, now_us / 1000, found_nearby, finder)) {
        lan_search_end(finder->search);
        finder->search = NULL;
    }
    for (uint32_t i = 0; i < finder->count; i++) {
        Sighting *sighting = &finder->sightings[i];
        const LookupAnswer *answer = lookup_answer(sighting->lookup);
        if (sighting->probe == NULL && answer != NULL && answer->found)
            sighting->probe = probe_create(answer->address);
        if (sighting->probe != NULL)
            probe_update(sighting->probe, now_us / 1000);
    }
}

void finder_search(Finder *finder, uint64_t now_us)
{
    for (uint32_t i = 0; i < finder->count; i++)
        finder->sightings[i].is_nearby = false;
    lan_search_end(finder->search);
    finder->search_fault.text[0] = '\0';
    finder->search = lan_search_start(now_us / 1000, &finder->search_fault);
    finder->has_searched = true;
}

const ProbeReport *finder_report(const Finder *finder, const char *address)
{
    static const ProbeReport asking = {.state = PROBE_ASKING}, silent = {.state = PROBE_SILENT};
    const uint32_t index = index_of(finder, address);
    if (index == finder->count)
        return &silent;
    const Sighting *sighting = &finder->sightings[index];
    if (sighting->probe != NULL)
        return probe_report(sighting->probe);
    const LookupAnswer *answer = lookup_answer(sighting->lookup);
    return answer == NULL || answer->found ? &asking : &silent;
}
