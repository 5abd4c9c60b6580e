/* The dialog about another player. */
#include "client/lobby/player_menu.h"

struct PlayerMenu {
    Ui *ui;
    Session *session;
    Chat *chat;
    char name[NAME_SIZE];
};

PlayerMenu *player_menu_open(Ui *ui, Session *session, Chat *chat, const char *name)
{
    PlayerMenu *menu = memory_zeroed(1, sizeof *menu);
    *menu = (PlayerMenu){.ui = ui, .session = session, .chat = chat};
    SDL_strlcpy(menu->name, name, sizeof menu->name);
    return menu;
}

void player_menu_close(PlayerMenu *menu)
{
    free(menu);
}

PlayerMenuWish player_menu_frame(PlayerMenu *menu)
{
    Rect rest = ui_dialog(menu->ui, 320, 40);
    return ui_heading(menu->ui, &rest, menu->name, SDLK_ESCAPE) ? PLAYER_MENU_CLOSE
                                                                : PLAYER_MENU_STAY;
}
