/* Chat as the player sees it: the lines that have come, and the one being typed. */
#pragma once

#include "client/core/session.h"
#include "client/ui/widgets.h"

typedef struct Chat Chat;

/* One serves every screen of a session. Both must outlive it. */
Chat *chat_create(Ui *ui, Session *session);
void chat_destroy(Chat *chat);

/*
 * The lines, a field and a choice among the channels that are open to the player now, laid in the
 * rectangle. Enter takes the keyboard and sends; Escape gives it back.
 */
void chat_panel(Chat *chat, Rect rect);
/* Lines from others that have not been drawn yet. */
uint32_t chat_unread(const Chat *chat);
/* Takes the keyboard, for a private line to that player. */
void chat_whisper(Chat *chat, const char *name);
/* The name that the player clicked in the last frame, or NULL. It is told once. */
const char *chat_take_clicked_name(Chat *chat);
