/*
 * The admin protocol. A connection carries one line of JSON each way, and then the server closes
 * it:
 *
 *     {"command": "profile", "argument": "Ada"}
 *     {"result": {...}}  or  {"error": "no player is named \"Ada\""}
 */
#pragma once

#include <jansson.h>

#include "proto/field.h"
#include "server/ops/data_folder.h"

enum { ADMIN_REQUEST_MAX_BYTES = 4096, ADMIN_REPLY_MAX_BYTES = 16 << 20 };

typedef enum AdminCommandId {
    ADMIN_STATUS,
    ADMIN_MATCHES,
    ADMIN_PROFILE,
    ADMIN_COMMAND_COUNT,
} AdminCommandId;

typedef struct AdminCommand {
    const char *name;
    const char *argument; /* What it takes, or NULL. */
    const char *help;
} AdminCommand;

extern const AdminCommand admin_commands[ADMIN_COMMAND_COUNT];

typedef struct AdminRequest {
    char command[32];
    char argument[1024];
} AdminRequest;

extern const FieldTable admin_request_fields;

/* Asks the server on that folder, and waits. Returns a new reference to the result, or NULL. */
json_t *admin_ask(const DataFolder *folder, const AdminRequest *request, Error *error);
