/* Builds each team's view from what it can see of a world. Nothing else ever reaches a client. */
#pragma once

#include "server/sim/game.h"

typedef struct Viewer Viewer;

/* The world must outlive it. */
Viewer *viewer_create(const World *world);
void viewer_destroy(Viewer *viewer);

/* Call it once after every step. It allocates nothing. */
void viewer_build(Viewer *viewer);

/* For a record. Before the first build, this adds the view of TEAM_NONE: the whole field. */
void viewer_add_whole(Viewer *viewer);
/* After a build. That view gathers events in every tick, but its other rows wait for this. */
void viewer_build_whole(Viewer *viewer);

const View *viewer_view(const Viewer *viewer, Team team);

/* The world's handle for a team's id. An id that the team does not have is ENTITY_UNKNOWN. */
Entity viewer_entity(const Viewer *viewer, Team team, ViewId id);
