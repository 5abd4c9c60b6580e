/* What a typed line asks for: to be said, or a command such as /w. */
#pragma once

#include "proto/lobby_messages.h"

typedef enum ChatVerb {
    VERB_SAY,
    VERB_WHISPER, /* With no text, it only chooses whom to. */
    VERB_IGNORE,
    VERB_UNIGNORE,
    VERB_REPORT,
    VERB_HELP,
} ChatVerb;

typedef struct ChatCommand {
    ChatVerb verb;
    char name[NAME_SIZE];
    const char *text; /* Within the typed line. */
} ChatCommand;

enum { ACQUAINTANCES_MAX = 512 };

/* The names that a client has come across. They tell where a name with spaces ends. */
typedef struct Acquaintances {
    const char *names[ACQUAINTANCES_MAX];
    uint32_t count;
    const char *last_whisperer; /* Or empty. */
} Acquaintances;

/* An empty name, or one too many, is passed over. The name is not copied. */
void acquaintances_add(Acquaintances *known, const char *name);

/* `typed` has no spaces around it. The error tells the player how to write it. */
bool chat_command_parse(const char *typed, const Acquaintances *known, ChatCommand *command,
                        Error *error);

/* A line for each command. */
Error chat_command_help(void);
