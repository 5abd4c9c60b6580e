/* Automatic quality: down as soon as frames run late, and now and then a try at the next one up. */
#pragma once

#include "client/render/renderer.h"

typedef struct Governor {
    Quality quality, best;
    uint32_t frames, late_frames; /* Of the span that is being judged, */
    float seconds;                /* which has lasted so long. */
    float calm_s, patience_s;     /* It goes up once the one has reached the other. */
} Governor;

Governor governor_start(Quality best);
/* How long a frame kept the client busy, and how long it had. */
void governor_note(Governor *governor, float busy_s, float period_s);
