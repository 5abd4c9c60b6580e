/* `muster-sim balance` for a cooperative game: how parties of AI heroes fare in each scenario. */
#pragma once

#include "server/tools/sim_balance.h"

/* What to try. Each that is 0 or empty stands for all the usual ones. */
typedef struct Trials {
    char scenario[ID_SIZE]; /* Usually all but the tutorials and those that lead to others. */
    uint8_t difficulties;   /* A bit for each AiLevel. */
} Trials;

bool sim_party(const BalanceDesc *desc, const Trials *trials, Error *error);
