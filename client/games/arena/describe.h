/* The figures of abilities and units, in words. */
#pragma once

#include "client/ui/text.h"
#include "common/rules/rules.h"

/* Each is a few short lines. */
Phrase describe_ability(const Rules *rules, Ref ability);
/* All but its health. `ability` may be REF_NONE. */
Phrase describe_fighter(const Rules *rules, Ref unit, Ref ability, uint32_t sight);
Phrase describe_unit(const Rules *rules, Ref unit);

/* Two texts on lines of their own. Either may be empty. */
Phrase describe_both(const char *first, const char *second);
