/* Builds each team's view from what it can see of a world. Nothing else ever reaches a client. */
#pragma once

#include "server/sim/game.h"

typedef struct Viewer Viewer;

/* The world must outlive it. */
Viewer *viewer_create(const World *world);
void viewer_destroy(Viewer *viewer);

/* Call it once after every step. It allocates nothing. */
void viewer_build(Viewer *viewer);

const View *viewer_view(const Viewer *viewer, Team team);

/* The world's handle for a team's id. An id that the team does not have is ENTITY_UNKNOWN. */
Entity viewer_entity(const Viewer *viewer, Team team, ViewId id);
