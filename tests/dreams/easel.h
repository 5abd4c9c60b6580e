/* A level of Dreams in a window that is not shown, with no match behind it. */
#pragma once

#include "client/games/dreams/scene.h"
#include "tests/support/offscreen.h"

typedef struct Easel {
    Offscreen screen;
    Vec2 size;
    Briefing briefing;
    DreamScene *scene;
    EventRow event;
    /* Change these between pictures. */
    Vision *vision;
    DreamRow dream;
    DreamSigns signs;
    Camera camera;
} Easel;

/* NULL if there is no OpenGL. The rules must outlive it. */
Easel *easel_open(const Rules *rules, Quality quality, Vec2 size, Error *error);
void easel_close(Easel *easel);
/* In place of those that it has. */
void easel_load(Easel *easel, const Rules *rules);

/* Sets up that scenario with every squad in its place, and the hero at its start. */
void easel_set(Easel *easel, Ref scene);
/* Puts the hero there, and the camera `distance` behind. Angles are in degrees. */
void easel_stand(Easel *easel, Vec3 feet, float facing, float pitch, float distance);
/* Lets that time pass, and draws. Whatever has just happened in the vision is then over. */
void easel_draw(Easel *easel, float seconds);

/* In place of the squads, so many nightmares of every kind in ranks before the hero. */
void easel_rank(Easel *easel, uint32_t count);
/* The hero uses an ability on what is nine metres ahead. Call it before each picture. */
void easel_use(Easel *easel, Ref ability, float age_s);
/* It happens in the next picture. */
void easel_tell(Easel *easel, EventRow event);
