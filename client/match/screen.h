/* A match on the screen, played or watched: the game's own screen, and what lies over every game's.
 */
#pragma once

#include "client/chat/chat.h"
#include "client/games/table.h"

/* All of it outlives the screen. A replay file needs no session and no chat. */
typedef struct MatchScreenDesc {
    Ui *ui;
    Renderer *renderer;
    const char *folder;
    Session *session;
    Chat *chat;
    bool is_offline; /* There is nobody to talk to. */
} MatchScreenDesc;

typedef enum MatchWish {
    MATCH_STAY,
    MATCH_LEAVE,      /* For good, or to stop watching. */
    MATCH_DISCONNECT, /* Without waiting for a server that does not answer. */
    MATCH_QUIT,
} MatchWish;

typedef struct MatchScreen MatchScreen;

/* For the session's play, once that is whole. Close it when the session has another, or none. */
MatchScreen *match_screen_play(const MatchScreenDesc *desc);
/* For a session in SESSION_WATCHING. It shows its own waiting, and follows any new download. */
MatchScreen *match_screen_watch(const MatchScreenDesc *desc);
/* NULL if nothing in the file can be shown. */
MatchScreen *match_screen_replay(const MatchScreenDesc *desc, const char *path, Error *error);
void match_screen_close(MatchScreen *screen);
/* NULL while a watcher waits for the record. */
const ClientGame *match_screen_game(const MatchScreen *screen);

/* Whether its next frame draws a scene. If not, the caller draws the backdrop first. */
bool match_screen_has_scene(const MatchScreen *screen);
/* Whether nothing on it moves fast. */
bool match_screen_is_still(const MatchScreen *screen);
MatchWish match_screen_frame(MatchScreen *screen);
