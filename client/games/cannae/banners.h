/* The banners over the blocks. A banner's length is its block's men, on one scale for all. */
#pragma once

#include "client/games/cannae/camera.h"

typedef enum Badge {
    BADGE_NONE,
    BADGE_NO_PLAN,
    BADGE_PLANNED,
    BADGE_ATTACKS,
    BADGE_HOLDS,
    BADGE_FLEES,
    BADGE_COUNT,
} Badge;

/* What a banner says besides what a Shown has. */
typedef struct BannerMarks {
    Badge badge;
    float morale; /* The share that is left. */
    int32_t ammunition;
    int32_t losing; /* The men whom the plans will cost it. */
} BannerMarks;

typedef struct BannersDesc {
    const Rules *rules;
    const Battlefield *field;
    const Camera *camera;
    const Tableau *tableau;
    const BannerMarks *marks; /* For each block. With NULL they show only strength. */
} BannersDesc;

/* Where they were drawn. One that was not has no size. */
typedef struct Banners {
    Rect rects[BLOCKS_MAX];
    Rect plates[BLOCKS_MAX]; /* Of their names. */
} Banners;

/* Call it after the scene, and before the panels. */
Banners banners_draw(Ui *ui, const BannersDesc *desc);
/* Each kind of unit is named once in each part of the picture, as far as there is room. */
void banners_name(Canvas *canvas, const BannersDesc *desc, Banners *banners, Rect room);
/* The block whose banner or name is there, or BLOCK_NONE. */
int32_t banners_at(const Banners *banners, Spot spot);

/* An army's paint, light enough to read on a dark panel. */
Color army_ink(const Battlefield *field, Team team);
/* From green to red, as the share that is left falls. */
Color morale_ink(float share);
