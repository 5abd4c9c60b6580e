/* Gathers the pieces of a record. */
#include "client/core/download.h"

#include <stdlib.h>
#include <string.h>

#include "common/record/record.h"

void download_release(Download *download)
{
    free(download->untaken.bytes);
}

void download_begin(Download *download, uint64_t match, bool live)
{
    download_release(download);
    *download = (Download){.request = {match, download->request.feed + 1, live}};
}

bool download_add(Download *download, const RecordPiece *piece)
{
    if (piece->feed != download->request.feed || download->end != RECORD_GOES_ON)
        return false;
    if (download->received + piece->bytes.size > RECORD_MAX_BYTES) {
        download->end = RECORD_GONE;
        return false;
    }
    if (piece->bytes.size > 0)
        memcpy(bytes_reserve(&download->untaken, piece->bytes.size), piece->bytes.bytes,
               piece->bytes.size);
    download->untaken.size += piece->bytes.size;
    download->received += piece->bytes.size;
    download->total = piece->total;
    download->end = piece->end;
    return true;
}
