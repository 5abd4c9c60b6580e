/* Draws lit, shadowed wooden miniatures with OpenGL 3.3, into the context that is current. */
#pragma once

#include "proto/match_messages.h"

typedef enum Quality { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

typedef struct Renderer Renderer;

Renderer *renderer_create(Quality quality, Error *error);
void renderer_destroy(Renderer *renderer);

/* Textures that a scene has painted keep the size that they have. */
bool renderer_set_quality(Renderer *renderer, Quality quality, Error *error);
Quality renderer_quality(const Renderer *renderer);
/* The scene is drawn with this many pixels to one of the drawable's, or fewer. It begins as 1. */
void renderer_set_density(Renderer *renderer, float density);

/* The drawable's size in pixels. Call it before each frame; it is cheap when nothing changed. */
void renderer_resize(Renderer *renderer, int32_t width, int32_t height);
/* How long a frame took that was drawn as soon as it could be. */
void renderer_note_frame(Renderer *renderer, float seconds);

/* A team's paint, as 0xRRGGBB, from the Okabe-Ito palette. TEAM_NONE has the neutrals'. */
uint32_t team_color(Team team);
/* The shape that backs the colour: the team's emblem has this many points, or 0 for a disc. */
int32_t team_emblem_points(Team team);
