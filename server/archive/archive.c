/* The folder of replays. Nothing is written yet, so every feed finds its record gone. */
#include "server/archive/archive.h"

#include <stdlib.h>

#include "common/post/post.h"

struct Archive {
    ArchiveDesc desc;
};
struct Feed {
    FeedDesc desc;
};

Archive *archive_open(const ArchiveDesc *desc, Error *error)
{
    (void)error;
    Archive *archive = memory_zeroed(1, sizeof *archive);
    archive->desc = *desc;
    return archive;
}
void archive_close(Archive *archive)
{
    free(archive);
}
uint64_t archive_update(Archive *archive, uint64_t now_us)
{
    (void)archive, (void)now_us;
    return UINT64_MAX;
}
void archive_settle(Archive *archive)
{
    (void)archive;
}
void archive_collect(Archive *archive, Match *match)
{
    (void)archive, (void)match;
}
void archive_finish(Archive *archive, Match *match, const MatchResult *result)
{
    (void)archive, (void)match, (void)result;
}
void archive_rename(Archive *archive, uint64_t match, const char *erased, const char *name)
{
    (void)archive, (void)match, (void)erased, (void)name;
}
Feed *feed_open(Archive *archive, const FeedDesc *desc)
{
    (void)archive;
    Feed *feed = memory_zeroed(1, sizeof *feed);
    feed->desc = *desc;
    post_message(desc->peer, MESSAGE_RECORD_PIECE,
                 &(RecordPiece){.feed = desc->number, .end = RECORD_GONE});
    return feed;
}
void feed_acknowledge(Feed *feed, const RecordAck *ack)
{
    (void)feed, (void)ack;
}
void feed_close(Feed *feed)
{
    free(feed);
}
