/* The land's solids as they are drawn: rocks, monoliths, the wall, volcanoes and signposts. */
#pragma once

#include "client/games/planet/scene/carving.h"

/* All that stands for one solid. The ground has nothing. The words are for signposts. */
void landmark_carve(Carving *stones, const Land *land, int32_t solid, const char *const words[2]);
/* The dark on the ground round it. A vertex's `inside` is how dark, and `cover` how tall it is. */
void landmark_carve_skirt(Carving *skirts, const Land *land, int32_t solid);
/* The volcanoes' smoke and sparks, which follow from the time alone. */
void landmarks_stage(const Land *land, Renderer *renderer, const Vantage *vantage, double clock_s);
