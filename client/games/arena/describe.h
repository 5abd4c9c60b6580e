/* The figures of abilities and units, in words. */
#pragma once

#include "client/input/input.h"
#include "client/ui/text.h"
#include "common/games/arena/arena.h"

/* Each is a few short lines. */
Phrase describe_ability(const Rules *rules, Ref ability);
/* All but its health. */
Phrase describe_fighter(const Rules *rules, Ref unit, const Variant *variant, uint32_t sight);
Phrase describe_boost(Boost boost);
Phrase describe_upgrade(const Rules *rules, Ref upgrade);
Phrase describe_item(const Rules *rules, Ref item);
/* The effects that are on it now. */
Phrase describe_condition(const Rules *rules, const EntityRow *entity);
Phrase describe_unit(const Rules *rules, Ref unit);

/* "1.5", with no unit. */
Phrase describe_seconds(uint32_t ms);
/* A translated text, which may be a mod's, with its clicks turned into taps for a finger. */
Phrase describe_for(InputDevice device, const char *text);

/* Two texts on lines of their own. Either may be empty. */
Phrase describe_both(const char *first, const char *second);
