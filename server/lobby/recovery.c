/* Keeping running matches in the store, and taking them up again. */
#include "server/lobby/state.h"
