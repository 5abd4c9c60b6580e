/* Chat as the player sees it. */
#include "client/chat/chat.h"

struct Chat {
    Ui *ui;
    Session *session;
};

Chat *chat_create(Ui *ui, Session *session)
{
    Chat *chat = memory_zeroed(1, sizeof *chat);
    *chat = (Chat){ui, session};
    return chat;
}

void chat_destroy(Chat *chat)
{
    free(chat);
}

void chat_panel(Chat *chat, Rect rect)
{
    ui_panel(chat->ui, rect);
}

uint32_t chat_unread(const Chat *chat)
{
    return session_foyer(chat->session)->line_count;
}

void chat_whisper(Chat *chat, const char *name)
{
    (void)chat;
    (void)name;
}

const char *chat_take_clicked_name(Chat *chat)
{
    (void)chat;
    return NULL;
}
