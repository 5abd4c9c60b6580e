/* Between the admin socket and the answers to its commands. */
#pragma once

#include "server/ops/admin.h"
#include "server/ops/admin_commands.h"

typedef struct Caller Caller;

/* Calls caller_answer() or caller_refuse() once, now or later. The caller lasts until then. */
void admin_answer(Caller *caller, AdminCommandId command, const AdminRequest *request);

/* Takes `result`. */
void caller_answer(Caller *caller, json_t *result);
void caller_refuse(Caller *caller, const Error *error);
/* NULL once the connection has closed. */
const AdminDesc *caller_desc(const Caller *caller);
