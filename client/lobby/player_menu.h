/* The dialog about another player: whisper, invite, ignore, report, and a moderator's sanctions. */
#pragma once

#include "client/chat/chat.h"

typedef struct PlayerMenu PlayerMenu;

typedef enum PlayerMenuWish {
    PLAYER_MENU_STAY,
    PLAYER_MENU_CLOSE,
    PLAYER_MENU_PROFILE, /* Never in a match. */
} PlayerMenuWish;

/* The name is copied. The rest must outlive it. */
PlayerMenu *player_menu_open(Ui *ui, Session *session, Chat *chat, const char *name);
void player_menu_close(PlayerMenu *menu);
const char *player_menu_name(const PlayerMenu *menu);
/* Goes straight to the length and the reason of a sanction. */
void player_menu_propose(PlayerMenu *menu, Sanction sanction);
/* The caller has made what lies under it inert, and shaded it. */
PlayerMenuWish player_menu_frame(PlayerMenu *menu);
