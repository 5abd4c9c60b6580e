/* What the player has chosen under Settings. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Volume {
    VOLUME_ALL,
    VOLUME_MUSIC,
    VOLUME_EFFECTS,
    VOLUME_INTERFACE,
    VOLUME_COUNT,
} Volume;

typedef struct Preferences {
    uint16_t language; /* A Language. */
    uint16_t quality;  /* A Quality, or QUALITY_COUNT to follow the frame time. */
    uint16_t scale_percent;
    uint16_t frame_cap; /* Frames a second, or 0 for the display's rate. */
    uint16_t look_percent;
    uint16_t volume_percents[VOLUME_COUNT];
    uint16_t width, height; /* Of the window when it was last not the full screen. */
    bool is_full_screen, is_high_dpi, is_look_inverted;
    /* Nothing shakes, sways, pulses or drifts for show, and cameras cut where they would glide. */
    bool is_motion_reduced;
} Preferences;
