/* A match's record on its way from the server, to be watched or kept. */
#pragma once

#include "proto/bytes.h"
#include "proto/messages.h"

/* Starts zeroed. */
typedef struct Download {
    RecordRequest request; /* Its match is 0 for none. A new `feed` begins again from nothing. */
    Watching watching;     /* Of a live one. Its speed is 0 until the server has answered. */
    uint64_t received, total;
    RecordEnd end; /* With RECORD_GONE, the foyer may have the server's reason. */
    Bytes untaken;
} Download;

void download_begin(Download *download, uint64_t match, bool live);
void download_release(Download *download);
/* Returns whether the piece is of this download, and is to be acknowledged. */
bool download_add(Download *download, const RecordPiece *piece);
