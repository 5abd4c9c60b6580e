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
