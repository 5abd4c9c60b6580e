/*
 * The admin protocol. A connection carries one line of JSON each way, and then the server closes
 * it:
 *
 *     {"command": "profile", "argument": "Ada"}
 *     {"result": {...}}  or  {"error": "No player is named \"Ada\"."}
 *
 * A long list comes in pages. A result that has "more": true goes on in the request's next `page`.
 */
#pragma once

#include <jansson.h>

#include "proto/match_messages.h"
#include "server/ops/data_folder.h"

enum { ADMIN_REQUEST_MAX_BYTES = 4096, ADMIN_REPLY_MAX_BYTES = 16 << 20 };

/* With more digits, 27.635 would come out as 27.635000000000002. */
#define ADMIN_JSON_FORMAT (JSON_COMPACT | JSON_REAL_PRECISION(15))

typedef enum AdminCommandId {
    ADMIN_STATUS,
    ADMIN_MATCHES,
    ADMIN_PLAYERS,
    ADMIN_PROFILE,
    ADMIN_LEADERBOARD,
    ADMIN_SAY,
    ADMIN_REPORTS,
    ADMIN_KICK,
    ADMIN_MUTE,
    ADMIN_UNMUTE,
    ADMIN_BAN,
    ADMIN_UNBAN,
    ADMIN_BANS,
    ADMIN_PROMOTE,
    ADMIN_DEMOTE,
    ADMIN_RENAME,
    ADMIN_REKEY,
    ADMIN_FORGET,
    ADMIN_RELOAD,
    ADMIN_DRAIN,
    ADMIN_UNDRAIN,
    ADMIN_BACKUP, /* musterctl does these two by itself, and the server only logs a backup. */
    ADMIN_RESTORE,
    ADMIN_COMMAND_COUNT,
} AdminCommandId;

/* The options of musterctl that only some commands take. */
typedef enum AdminOption {
    ADMIN_OPTION_FOR = 1 << 0,
    ADMIN_OPTION_REASON = 1 << 1,
    ADMIN_OPTION_BOTS = 1 << 2,
    ADMIN_OPTION_CSV = 1 << 3,
    ADMIN_OPTION_YES = 1 << 4,
    ADMIN_OPTION_WAIT = 1 << 5,
} AdminOption;

typedef struct AdminCommand {
    const char *name;
    const char *help;
    const char *argument, *second_argument; /* What it takes, or NULL. */
    uint32_t options;                       /* AdminOptions. */
    bool only_asks;                         /* It changes nothing, and so is not logged. */
} AdminCommand;

extern const AdminCommand admin_commands[ADMIN_COMMAND_COUNT];

typedef struct AdminRequest {
    char command[32];
    char argument[1024];
    char text[4 * NAME_SIZE]; /* A reason, or the second argument. */
    uint32_t minutes;         /* 0 is for good. */
    uint32_t page;
    bool bots;
} AdminRequest;

extern const FieldTable admin_request_fields;

/*
 * Asks the server on that folder, and waits. Returns a new reference to the result, with all of its
 * pages joined, or NULL.
 */
json_t *admin_ask(const DataFolder *folder, const AdminRequest *request, Error *error);
