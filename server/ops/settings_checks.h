/* What a field table cannot say about a setting. */
#pragma once

#include "server/ops/settings_table.h"

/* Checks one value, and tidies a player's name. With no `all`, any game or scenario passes. */
bool setting_check(const Setting *setting, Settings *settings, size_t index,
                   const GameSettings *all, Error *error);
