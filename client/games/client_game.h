/* What the client needs of each game: its place in the menu, and its screen during a match. */
#pragma once

#include "client/core/play.h"
#include "client/render/renderer.h"
#include "client/ui/widgets.h"

/* What the player asked for on a game's screen, and the client shows for every game alike. */
typedef enum Dialog { DIALOG_NONE, DIALOG_MENU, DIALOG_STANDINGS } Dialog;

/* All but the play outlives the screen. */
typedef struct GameScreenDesc {
    Play *play;
    Renderer *renderer;
    Ui *ui;
    const char *folder; /* For what the game remembers between matches. */
} GameScreenDesc;

typedef struct ClientGame {
    const Game *game;
    const char *summary;
    const char *scoring; /* One sentence, for the standings. */
    /* What an offline match may be. No teams is 0. */
    const Choice *players, *teams, *minutes;

    void *(*open)(const GameScreenDesc *desc);
    /* The play may be gone by now. */
    void (*close)(void *screen);
    /* Takes the input, draws the scene, and lays the HUD on the canvas. */
    Dialog (*frame)(void *screen);
} ClientGame;
