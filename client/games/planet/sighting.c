/* Working out one instant. */
#include "client/games/planet/sighting.h"

Sighting *sighting_create(const Briefing *briefing)
{
    (void)briefing;
    return memory_zeroed(1, sizeof(Sighting));
}

void sighting_destroy(Sighting *sighting)
{
    free(sighting);
}

int32_t sighting_update(Sighting *sighting, Play *play, const Moment *moment, const Gesture *hands)
{
    (void)sighting, (void)play, (void)moment, (void)hands;
    return 0;
}
