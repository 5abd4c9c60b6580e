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

/* The rest is for a match. What was said before it begins neither shows over it nor is unread. */
void chat_enter_match(Chat *chat);
/*
 * The newest lines fade away on the bottom of the rectangle, the server's refusals among them.
 * While chat has the keyboard, its panel stands there until a line is sent.
 */
void chat_overlay(Chat *chat, Rect rect);
void chat_take_keyboard(Chat *chat);
bool chat_has_keyboard(const Chat *chat);
/* A line from the client itself. */
void chat_note(Chat *chat, const char *text);
