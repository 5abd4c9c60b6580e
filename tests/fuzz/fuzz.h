/* What the fuzz targets share. A target fails by a sanitizer's report or a cmocka assertion. */
#pragma once

#include "proto/bytes.h"
#include "tests/match/town.h"

/* It lasts for the whole run. */
typedef struct Lab {
    const struct Target *target;
    Town *town;             /* Its server is not running. It has the built-in rules and a folder. */
    const HostedGame *game; /* The target's. Landing has the cove. */
    bool has_cove;
    FILE *discard;     /* For the faults that a parser reports. */
    const char *seeds; /* The folder, while sowing. */
    uint32_t seed_count;
    /* A target sets it when an input gets past every check. Some seed must, or it tests little. */
    bool has_reached;
    void *own; /* The target's. */
} Lab;

typedef struct Target {
    const char *name;
    uint32_t quick_runs; /* A second or two's worth, or 0 if its seeds alone take longer. */
    void (*sow)(Lab *lab);
    void (*run)(Lab *lab, Blob input);
    void (*open)(Lab *lab); /* These two may be NULL. */
    void (*close)(Lab *lab);
    const char *game; /* Arena if it is NULL. */
} Target;

extern const Target admin_target, datagrams_target, extremes_target, frames_target, lines_target,
    messages_target, parcel_target, pins_target, queries_target, replays_target, replies_target,
    requests_target, rules_target, settings_target, typed_target, urls_target;
extern const Target landing_extremes_target, landing_frames_target, landing_lines_target,
    landing_orders_target, landing_parcel_target, landing_replays_target, landing_rules_target;
extern const Target cannae_extremes_target, cannae_frames_target, cannae_lines_target,
    cannae_parcel_target, cannae_plans_target, cannae_replays_target, cannae_rules_target;
extern const Target dreams_extremes_target, dreams_frames_target, dreams_gestures_target,
    dreams_lines_target, dreams_parcel_target, dreams_replays_target, dreams_rules_target;
extern const Target planet_extremes_target, planet_frames_target, planet_gestures_target,
    planet_lines_target, planet_parcel_target, planet_replays_target, planet_rules_target,
    planet_sighting_target;

void lab_sow(Lab *lab, Blob seed);
/* Empties `seed` and frees its bytes. */
void lab_sow_bytes(Lab *lab, Bytes *seed);
/* Writes a file in the town's folder. */
FilePath lab_write(const Lab *lab, const char *name, Blob contents);

Blob text_blob(const char *text);
/* With a terminator. Free it. */
char *blob_text(Blob blob);

/*
 * An input may be a run of stretches, each with a first byte that says what to do with the rest. A
 * mark stands between them, so that a mutation of one stretch's length leaves the others whole.
 */
typedef struct Stretch {
    uint8_t route;
    Blob body;
} Stretch;

void stretch_add(Bytes *input, uint32_t route, Blob body);
void stretch_add_message(Bytes *input, uint32_t route, MessageKind kind, const void *body);
bool stretch_next(Blob *rest, Stretch *stretch);
/* The whole input as one stretch, whatever it holds. */
Stretch stretch_whole(Blob input);

/* Any message of that kind. Its blobs last. */
Message message_at_random(MessageKind kind, uint64_t seed);
