/* What the table of Arena's commands takes from estate.c, and what both files ask. */
#pragma once

#include "server/games/arena/battle.h"

typedef Refusal CommandCheck(const World *world, Seat seat, const Command *command);
typedef void CommandApply(World *world, Seat seat, const Command *command);

CommandCheck arena_check_unsummon, arena_check_sell, arena_check_upgrade, arena_check_repair,
    arena_check_policy, arena_check_drink, arena_check_skin, arena_check_gift,
    arena_check_surrender;
CommandApply arena_apply_dismiss, arena_apply_upgrade, arena_apply_repair, arena_apply_policy,
    arena_apply_drink, arena_apply_skin, arena_apply_gift, arena_apply_surrender;

/* Another's entity, a dead one and an invented one are all INDEX_NONE. */
int32_t arena_own_actor(const World *world, Seat seat, const Command *command);
Refusal arena_check_carried(const World *world, Seat seat, Ref item, ItemKind kind);

static inline bool arena_is_listed(Ref item, uint16_t count)
{
    return item >= 0 && item < count;
}
