/* `muster-sim verify`. */
#include "server/tools/sim_verify.h"

#include <inttypes.h>

#include "common/record/record.h"
#include "proto/file.h"
#include "server/match/verify.h"

static void print_json(const Verification *found)
{
    printf("{\"verified\":%s,\"ticks\":%u", found->finding == FINDING_AGREES ? "true" : "false",
           found->ticks);
    if (found->finding == FINDING_AGREES)
        printf(",\"hash\":\"%016" PRIx64 "\",\"finished\":%s", found->hash,
               found->finished ? "true" : "false");
    else if (found->finding == FINDING_DIFFERS)
        printf(",\"differs_at\":%u", found->ticks);
    puts("}");
}

bool sim_verify(const Rulebook *book, const char *path, bool as_json, Error *error)
{
    Blob file;
    if (!file_read(path, RECORD_MAX_BYTES, &file, error))
        return false;
    const Verification found = replay_verify(book, file);
    file_release(&file);
    if (as_json)
        print_json(&found);
    else if (found.finding == FINDING_AGREES)
        printf("%u ticks agree%s, hash %016" PRIx64 "\n", found.ticks,
               found.finished ? "" : " (the replay is cut off there)", found.hash);
    return found.finding == FINDING_AGREES ||
           error_set(error, "%s%s: %s", found.finding == FINDING_DIFFERS ? "" : "cannot verify ",
                     path, found.why.text);
}
