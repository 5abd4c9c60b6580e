/* Chooses a quality from the times of frames. */
#include "client/app/governor.h"

#include <math.h>

static const float judged_s = 2, hitch_s = 0.25F, lateness = 1.25F;
/* Nobody would give up shadows for more than 60 frames a second. */
static const float least_period_s = 1.0F / 60;
/* Waiting for the display hides how much time is to spare, so a try is the only way to find out. */
static const float first_patience_s = 15, patience_growth = 4;

Governor governor_start(Quality best)
{
    return (Governor){.quality = best, .best = best, .patience_s = first_patience_s};
}

void governor_note(Governor *governor, float busy_s, float period_s)
{
    period_s = fmaxf(period_s, least_period_s);
    governor->frames++;
    governor->late_frames += busy_s > lateness * period_s;
    governor->seconds += fminf(fmaxf(busy_s, period_s), hitch_s);
    if (governor->seconds < judged_s)
        return;
    const bool is_slow = governor->late_frames * 4 > governor->frames;
    const bool is_calm = governor->late_frames * 50 <= governor->frames;
    governor->calm_s = is_calm ? governor->calm_s + governor->seconds : 0;
    if (is_slow && governor->quality > QUALITY_LOW) {
        governor->quality--;
        governor->patience_s *= patience_growth;
    } else if (governor->calm_s >= governor->patience_s && governor->quality < governor->best) {
        governor->quality++;
        governor->calm_s = 0;
    }
    governor->frames = governor->late_frames = 0;
    governor->seconds = 0;
}
