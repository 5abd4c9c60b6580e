/* What all the parts of the scene draw with. */
#pragma once

#include "client/games/dreams/scene.h"
#include "client/games/dreams/scene/fabric.h"
#include "client/render/motes.h"

/* The figures that the scene finds by name. */
typedef enum Token {
    TOKEN_SHARD,
    TOKEN_HAIL,
    TOKEN_FIST,
    TOKEN_ARROW,
    TOKEN_FIRE,
    TOKEN_ICE,
    TOKEN_DOORWAY,
    TOKEN_DOOR,
    TOKEN_DOOR_OPEN,
    TOKEN_DOOR_SHUT,
    TOKEN_MOON,
    TOKEN_STAR,
    TOKEN_HOME,
    TOKEN_COUNT,
} Token;

typedef struct Podium {
    Renderer *renderer;
    const Rules *rules;
    Model *models[FIGURES_MAX];
    Model *tokens[TOKEN_COUNT]; /* NULL if the rules lack it. */
    Fabric fabric;
    Motes motes;
    Vec3 sun;
    /* Of the picture that is being drawn. */
    const Vision *vision;
    const Camera *camera;
    const DreamSigns *signs;
    double clock_s;
    float seconds;
} Podium;

void podium_open(Podium *podium, Renderer *renderer, const Rules *rules);
void podium_close(Podium *podium);

/* A figure's heading, for an angle clockwise from north. */
static inline float heading_of_bearing(float radians)
{
    return TURN / 2 - radians;
}

/* From 0 up to 1, so many times a second. */
static inline float podium_cycle(const Podium *podium, float hz, float phase)
{
    return cycle_at(podium->clock_s, hz, phase);
}

/* From -1 to 1 and back, unless the scene is to keep still. */
static inline float podium_wave(const Podium *podium, float hz, float phase)
{
    return podium->signs->is_still ? 0 : sinf(TURN * podium_cycle(podium, hz, phase));
}

/* Whether this picture has one of so many beats a second. Low quality has fewer. */
bool podium_beats(const Podium *podium, float hz, uint32_t key);

/* 1 if a solid keeps the sun from a point, and else 0. */
float podium_shade(const Podium *podium, Vec3 point);
/* The ground under a point. False if there is none within `reach`. */
bool podium_ground(const Podium *podium, Vec3 point, float reach, Vec3 *ground);

/* As finely as its size calls for. */
void podium_figure(Podium *podium, Model *model, Attitude pose);
/* The same more finely, for what is looked at. It fades as the camera runs into it. */
void podium_actor(Podium *podium, Model *model, Attitude pose);
void podium_token(Podium *podium, Token token, Attitude pose);
/* A dark patch straight under a point. Returns how far down that is, or `reach`. */
float podium_shadow(Podium *podium, Vec3 feet, float radius, float strength, float reach);
void podium_throw(Podium *podium, const Burst *burst, Vec3 at, Vec3 color, float size);
/* A soft light in the air. */
void podium_glow(Podium *podium, Vec3 at, float radius, Vec3 color, float strength);
/* That sprite from one point to another, in pieces, so that it narrows with distance. */
void podium_line(Podium *podium, Sprite look, Vec3 from, Vec3 to);
