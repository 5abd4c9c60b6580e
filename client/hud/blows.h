/* What a player who aims has lately dealt and taken, and how that shows round the crosshair. */
#pragma once

#include "client/hud/signs.h"

#define WOUND_SECONDS 1.0F
#define HARM_SECONDS 1.2F
#define MARK_SECONDS 0.18F
#define HARM_RADIUS 120.0F

enum { WOUNDS_MAX = 32, HARMS_MAX = 4 };

/* A number that rises from whoever was hurt or healed. */
typedef struct Wound {
    Vec3 at;
    ViewId target;
    Color color;
    int32_t amount; /* Below 0 for healing. */
    float seconds_left;
} Wound;

typedef struct Harm {
    Vec3 from; /* The way to it. */
    float seconds_left;
} Harm;

/* Starts zeroed. Each time counts down. */
typedef struct Blows {
    Wound wounds[WOUNDS_MAX];
    Harm harms[HARMS_MAX];
    uint32_t wound_count, harm_count;
    float hit_s, kill_s, hurt_s;
    float health_trail;
} Blows;

static inline void count_down(float *seconds_left, float seconds)
{
    *seconds_left = fmaxf(0, *seconds_left - seconds);
}

/* A share that follows the true one down. */
static inline float trailing(float trail, float share, float seconds)
{
    return fmaxf(share, trail - 0.3F * seconds);
}

/* `health` is the player's share of it. */
void blows_pass(Blows *blows, float health, float seconds);
/* Those that follow fast on one target add up to one number. */
void blows_add_wound(Blows *blows, Vec3 at, ViewId target, Color color, int32_t amount);
void blows_add_harm(Blows *blows, Vec3 from);

/* Each draws nothing once its time has passed. The spot is that of the wound's point. */
void draw_wound(Ui *ui, const Blows *blows, size_t index, Spot spot);
/* The bearing is clockwise from where the camera looks. */
void draw_harm(Canvas *canvas, const Harm *harm, float bearing);
/* Reddens the screen's rim after a blow, and while health is low. */
void draw_pain(Ui *ui, const Blows *blows, float health);

typedef enum Crosshair { CROSSHAIR_DOT, CROSSHAIR_OPEN, CROSSHAIR_CLOSED } Crosshair;

/* With the marks of a hit and of a kill. */
void draw_crosshair(Canvas *canvas, const Blows *blows, Crosshair shape, Color color);
