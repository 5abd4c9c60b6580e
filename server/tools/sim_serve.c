/* `muster-sim serve`. */
#include "server/tools/sim_serve.h"

bool sim_serve(const HostedGame *game, const MatchSetup *setup, Error *error)
{
    (void)game;
    return error_set(error, "%s cannot be served yet", setup->game);
}
