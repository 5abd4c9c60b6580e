/* Each team's paint and emblem. */
#include "client/render/renderer.h"

/* Okabe and Ito's, with white for their black, which a dark panel would swallow. */
static const uint32_t paints[] = {0x0072b2, 0xd55e00, 0xcc79a7, 0xf0e442,
                                  0x56b4e9, 0xe69f00, 0x009e73, 0xf2f2f2};
static const int32_t emblems[] = {5, 3, 0, 4, 6, 8, 7, 10};
enum { PLAIN_EMBLEMS = 4 }; /* The first of those. */

uint32_t team_color(Team team)
{
    return team < 0 ? 0x8d8577 : paints[(size_t)team % COUNT_OF(paints)];
}

int32_t team_emblem_points(Team team)
{
    if (team < 0)
        return 0;
    /* Teams that share a paint take turns among the emblems that are hardest to confuse. */
    const size_t lap = (size_t)team / COUNT_OF(paints);
    return emblems[lap == 0 ? (size_t)team : ((size_t)team + lap) % PLAIN_EMBLEMS];
}
