/* The functions that make up Arena's row in the table of games. */
#pragma once

#include "common/games/arena/arena.h"

extern const FieldTable arena_rules_fields;
extern const struct Glossary arena_glossary;
void arena_check_rules(const Rules *rules, RulesCheck *check);

uint32_t arena_predict_walk(const Briefing *briefing, const View *view, ViewId entity,
                            const PendingCommand *pending, uint32_t pending_count,
                            Step steps[WALK_STEPS_MAX]);

void *arena_ai_create(const AiDesc *desc);
void arena_ai_destroy(void *ai);
uint32_t arena_ai_think(void *ai, const View *view, Command commands[AI_COMMANDS_MAX]);
