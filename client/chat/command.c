/* Reads chat's commands. */
#include "client/chat/command.h"

#include <string.h>
#include <strings.h>

#include "client/ui/language.h"
#include "proto/memory.h"
#include "proto/text.h"

/* What follows a command's word. */
typedef enum Object { OBJECT_NONE, OBJECT_NAME, OBJECT_NAME_AND_TEXT, OBJECT_REPLY } Object;

typedef struct Form {
    const char *word, *usage, *effect;
    ChatVerb verb;
    Object object;
} Form;

static const Form forms[] = {
    {"/w", N_("/w NAME TEXT"), N_("a private line"), VERB_WHISPER, OBJECT_NAME_AND_TEXT},
    {"/r", N_("/r TEXT"), N_("answers the last one"), VERB_WHISPER, OBJECT_REPLY},
    {"/ignore", N_("/ignore NAME"), N_("hides their lines and pings"), VERB_IGNORE, OBJECT_NAME},
    {"/unignore", N_("/unignore NAME"), N_("shows them again"), VERB_UNIGNORE, OBJECT_NAME},
    {"/report", N_("/report NAME REASON"), N_("tells the moderators"), VERB_REPORT,
     OBJECT_NAME_AND_TEXT},
    {"/help", "/help", N_("this list"), VERB_HELP, OBJECT_NONE},
};

void acquaintances_add(Acquaintances *known, const char *name)
{
    if (name[0] != '\0' && known->count < ACQUAINTANCES_MAX)
        known->names[known->count++] = name;
}

Error chat_command_help(void)
{
    Error help = {""};
    for (const Form *form = forms; form < forms + COUNT_OF(forms); form++)
        error_set(&help, "%s%s: %s\n", help.text, _(form->usage), _(form->effect));
    error_set(&help, "%s%s", help.text,
              _("Put a name with spaces in \"quotes\". Tab changes the channel."));
    return help;
}

static const char *after_spaces(const char *text)
{
    return text + strspn(text, " ");
}

static bool begins_with_words(const char *text, const char *words)
{
    const size_t length = strlen(words);
    return strncasecmp(text, words, length) == 0 && (text[length] == ' ' || text[length] == '\0');
}

/* That of the longest known name with which the text begins, or else of its first word. */
static size_t name_length(const char *text, const Acquaintances *known)
{
    size_t length = strcspn(text, " ");
    for (uint32_t i = 0; i < known->count; i++)
        if (strlen(known->names[i]) > length && begins_with_words(text, known->names[i]))
            length = strlen(known->names[i]);
    return length;
}

static bool take_name(const Form *form, const Acquaintances *known, ChatCommand *command,
                      Error *error)
{
    const bool is_quoted = command->text[0] == '"';
    const char *name = command->text + is_quoted;
    const size_t length = is_quoted                     ? strcspn(name, "\"")
                          : form->object == OBJECT_NAME ? strlen(name)
                                                        : name_length(name, known);
    if (is_quoted && name[length] != '"')
        return error_set(error, _("The name has no closing quote."));
    if (length >= NAME_SIZE)
        return error_set(error, _("No name is that long."));
    memcpy(command->name, name, length);
    command->text = after_spaces(name + length + is_quoted);
    if (length == 0 || (form->verb == VERB_REPORT && command->text[0] == '\0'))
        return error_set(error, _("Write it as %s"), _(form->usage));
    if (form->verb == VERB_REPORT && strlen(command->text) >= REASON_SIZE)
        return error_set(error, _("The reason is too long. Shorten it."));
    return true;
}

static bool parse_form(const Form *form, const Acquaintances *known, ChatCommand *command,
                       Error *error)
{
    command->verb = form->verb;
    command->text = after_spaces(command->text + strlen(form->word));
    if (form->object != OBJECT_REPLY)
        return form->object == OBJECT_NONE || take_name(form, known, command, error);
    text_copy(command->name, sizeof command->name, known->last_whisperer);
    return command->name[0] != '\0' ||
           error_set(error, _("Nobody has sent you a private line yet."));
}

bool chat_command_parse(const char *typed, const Acquaintances *known, ChatCommand *command,
                        Error *error)
{
    const bool is_escaped = strncmp(typed, "//", 2) == 0;
    *command = (ChatCommand){.verb = VERB_SAY, .text = typed + is_escaped};
    if (typed[0] != '/' || is_escaped)
        return true;
    for (const Form *form = forms; form < forms + COUNT_OF(forms); form++)
        if (begins_with_words(typed, form->word))
            return parse_form(form, known, command, error);
    return error_set(error, _("There is no such command. /help lists them."));
}
