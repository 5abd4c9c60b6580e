/* The little scenes behind the menus, as data. */
#pragma once

#include "client/render/stage.h"

enum { DIORAMA_SIZE = 16, DIORAMA_COUNT = 4 };

/* What a sign in the land stands for. Ground that lies below 0 is liquid. */
typedef struct Plot {
    const char *prop; /* May be NULL. */
    uint32_t color;
    float height;
    char sign;
} Plot;

/* Lengths are in tiles. */
typedef struct Miniature {
    const char *figure;
    float x, z;
    float size;    /* Its height, or its length if that is more. */
    float heading; /* 0 faces the camera, and a positive one the right. */
    float lift;    /* It hovers so high. */
    Team team;
} Miniature;

typedef struct Diorama {
    const char *game;
    const char *figures; /* An embedded file with more than backdrop.yaml has, or NULL. */
    const char *land[DIORAMA_SIZE];
    const Plot *legend;          /* It ends with no sign, */
    const Miniature *miniatures; /* and this with no figure. */
    const Daylight *light;       /* NULL for the usual one. */
    int32_t homes[2];            /* Two teams have painted the land round these tiles, unless 0. */
} Diorama;

extern const Diorama dioramas[DIORAMA_COUNT];
