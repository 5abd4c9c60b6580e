/* Feeds. Each has one errand out at most, for about one piece, so they take turns at the thread. */
#include "server/archive/state.h"

#include <stdlib.h>

#include "common/post/post.h"
#include "server/match/recorder.h"

enum { WINDOW_BYTES = 4 * RECORD_PIECE_MAX_BYTES, SLICES_PER_S = 4, EARLY_WAIT_US = 1000 * 1000 };

struct Feed {
    LIST_ENTRY(Feed) link; /* Among its tape's, or the early ones. */
    Archive *archive;
    FeedDesc desc;
    Tape *tape;
    uint64_t give_up_us; /* While it is early; 0 until an update has seen it. */
    bool reading, more, ended, closed;
    uint32_t asked_tick;
    uint64_t total, sent_bytes, acknowledged_bytes;
    Excerpt excerpt; /* Read, and sent as far as `excerpt_sent`. */
    size_t excerpt_sent;
    Cursor cursor; /* The thread's. */
};

typedef struct Reading {
    Errand errand;
    Feed *feed;
    uint32_t last_tick;
    Excerpt excerpt;
} Reading;

static uint32_t slice_ticks(const Tape *tape)
{
    return (tape->tick_hz + SLICES_PER_S - 1) / SLICES_PER_S;
}

static bool has_room(const Feed *feed)
{
    return feed->sent_bytes - feed->acknowledged_bytes + RECORD_PIECE_MAX_BYTES <= WINDOW_BYTES;
}

static void drop_excerpt(Feed *feed)
{
    free(feed->excerpt.bytes.bytes);
    feed->excerpt = (Excerpt){.end = RECORD_GOES_ON};
    feed->excerpt_sent = 0;
}

static void send_piece(Feed *feed, Blob bytes, RecordEnd end)
{
    post_message(feed->desc.peer, MESSAGE_RECORD_PIECE,
                 &(RecordPiece){feed->desc.number, feed->total, end, bytes});
    feed->sent_bytes += bytes.size;
    feed->ended = end != RECORD_GOES_ON;
}

/* Returns whether all of it has gone. */
static bool send_excerpt(Feed *feed)
{
    Blob rest = blob_after(bytes_blob(&feed->excerpt.bytes), feed->excerpt_sent);
    for (; rest.size > RECORD_PIECE_MAX_BYTES && has_room(feed);
         rest = blob_after(rest, RECORD_PIECE_MAX_BYTES)) {
        send_piece(feed, (Blob){rest.bytes, RECORD_PIECE_MAX_BYTES}, RECORD_GOES_ON);
        feed->excerpt_sent += RECORD_PIECE_MAX_BYTES;
    }
    if (rest.size > 0 && !has_room(feed))
        return false;
    if (rest.size > 0 || feed->excerpt.end != RECORD_GOES_ON)
        send_piece(feed, rest, feed->excerpt.end);
    drop_excerpt(feed);
    return true;
}

/* The newest that a live feed may have, and that is there to be read. */
static uint32_t last_tick(const Feed *feed)
{
    const Tape *tape = feed->tape;
    if (tape->state == TAPE_FINISHED)
        return TICK_MAX;
    const uint32_t allowed =
        tape->tick > feed->desc.delay_ticks ? tape->tick - feed->desc.delay_ticks : 0;
    return allowed < tape->given_tick || tape->stopped ? allowed : tape->given_tick;
}

static void read_excerpt(Errand *errand, Disk *disk)
{
    Reading *reading = (Reading *)errand;
    Cursor *cursor = &reading->feed->cursor;
    reading->excerpt = errand->tape == NULL
                           ? excerpt_of_replay(disk, cursor)
                           : excerpt_of_reel(disk, &errand->tape->reel, cursor, reading->last_tick);
}

static void pump(Feed *feed);

static void take_excerpt(Errand *errand)
{
    const Reading *reading = (const Reading *)errand;
    Feed *feed = reading->feed;
    feed->reading = false;
    feed->excerpt = reading->excerpt;
    feed->more |= reading->excerpt.more;
    feed->total = feed->cursor.total;
    if (feed->closed) {
        drop_excerpt(feed);
        free(feed);
    } else {
        pump(feed);
    }
}

static void pump(Feed *feed)
{
    const Tape *tape = feed->tape;
    if (feed->ended || feed->reading || (feed->desc.live && tape == NULL))
        return;
    if (tape != NULL && tape->state == TAPE_SUSPENDED) {
        send_piece(feed, (Blob){0}, RECORD_GONE);
        return;
    }
    if (!send_excerpt(feed) || feed->ended || !has_room(feed))
        return;
    const uint32_t tick = tape == NULL ? 0 : last_tick(feed);
    if (!feed->more && (tape == NULL || tick < feed->asked_tick + slice_ticks(tape)))
        return;
    Reading *reading = memory_zeroed(1, sizeof *reading);
    *reading = (Reading){
        {.run = read_excerpt, .done = take_excerpt, .tape = feed->tape}, feed, .last_tick = tick};
    feed->reading = true;
    feed->more = false;
    feed->asked_tick = tick;
    errand_send(feed->archive, &reading->errand);
}

static void attach(Feed *feed, Tape *tape)
{
    feed->tape = tape;
    tape->holders++;
    LIST_INSERT_HEAD(&tape->feeds, feed, link);
}

Feed *feed_open(Archive *archive, const FeedDesc *desc)
{
    Feed *feed = memory_zeroed(1, sizeof *feed);
    *feed =
        (Feed){.archive = archive, .desc = *desc, .more = true, .cursor = {.match = desc->match}};
    Tape *tape = tape_find(archive, desc->match);
    if (desc->live && tape != NULL)
        attach(feed, tape);
    else if (desc->live)
        LIST_INSERT_HEAD(&archive->early, feed, link);
    /* Its file may have a replay's name for a moment yet, if it was restored after it ended. */
    else if (tape != NULL)
        feed->excerpt.end = RECORD_GONE;
    pump(feed);
    return feed;
}

void feed_acknowledge(Feed *feed, const RecordAck *ack)
{
    if (ack->feed != feed->desc.number || ack->bytes <= feed->acknowledged_bytes)
        return;
    feed->acknowledged_bytes = ack->bytes < feed->sent_bytes ? ack->bytes : feed->sent_bytes;
    pump(feed);
}

void feed_close(Feed *feed)
{
    if (feed == NULL)
        return;
    if (feed->tape != NULL || (feed->desc.live && !feed->ended))
        LIST_REMOVE(feed, link);
    if (feed->tape != NULL)
        tape_release(feed->tape);
    drop_excerpt(feed);
    feed->closed = true;
    if (!feed->reading)
        free(feed);
}

void feeds_adopt(Archive *archive, Tape *tape)
{
    for (Feed *feed = LIST_FIRST(&archive->early), *next; feed != NULL; feed = next) {
        next = LIST_NEXT(feed, link);
        if (feed->desc.match != tape->match)
            continue;
        LIST_REMOVE(feed, link);
        attach(feed, tape);
    }
}

uint64_t feeds_expire(Archive *archive, uint64_t now_us)
{
    uint64_t next_us = UINT64_MAX;
    for (Feed *feed = LIST_FIRST(&archive->early), *next; feed != NULL; feed = next) {
        next = LIST_NEXT(feed, link);
        if (feed->give_up_us == 0)
            feed->give_up_us = now_us + EARLY_WAIT_US;
        if (now_us < feed->give_up_us) {
            next_us = feed->give_up_us < next_us ? feed->give_up_us : next_us;
            continue;
        }
        LIST_REMOVE(feed, link);
        send_piece(feed, (Blob){0}, RECORD_GONE);
    }
    return next_us;
}

uint32_t feeds_patience_ticks(const Tape *tape)
{
    uint32_t ticks = RECORDER_WAIT_MAX_S * tape->tick_hz;
    for (const Feed *feed = LIST_FIRST(&tape->feeds); feed != NULL; feed = LIST_NEXT(feed, link))
        ticks = feed->desc.delay_ticks < ticks ? feed->desc.delay_ticks : ticks;
    return ticks > slice_ticks(tape) ? ticks : slice_ticks(tape);
}

void feeds_stir(Tape *tape, bool changed)
{
    for (Feed *feed = LIST_FIRST(&tape->feeds); feed != NULL; feed = LIST_NEXT(feed, link)) {
        feed->more |= changed;
        pump(feed);
    }
}
