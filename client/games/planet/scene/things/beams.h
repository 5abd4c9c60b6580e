/* What reaches from one thing to another: a laser, a shooter's drain and a healer's care. */
#pragma once

#include "client/games/planet/scene/things/wreckage.h"

/* From the muzzle of a body that is firing. That of the one who is inside ends at the crosshair. */
void beams_laser(Diorama *diorama, Wreckage *wreckage, const SeenBody *body, Vec3 muzzle);
void beams_drain(Diorama *diorama, Team team, Vec3 muzzle, Vec3 victim);
void beams_care(Diorama *diorama, Vec3 healer, Vec3 patient);
