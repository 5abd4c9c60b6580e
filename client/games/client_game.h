/* What the client needs of each game: its place in the menu, and its screen during a match. */
#pragma once

#include "client/core/pings.h"
#include "client/core/play.h"
#include "client/input/control.h"
#include "client/render/renderer.h"
#include "client/ui/widgets.h"

/* What the client shows over every game's screen alike. */
typedef enum Dialog {
    DIALOG_NONE,
    DIALOG_MENU,
    DIALOG_STANDINGS,
    DIALOG_ENDING,
    DIALOG_HELP
} Dialog;

#define ROSTER_ROW_HEIGHT 26.0F

/* All but the play outlives the screen. */
typedef struct GameScreenDesc {
    Play *play;
    Renderer *renderer;
    Ui *ui;
    const char *folder; /* For what the game remembers between matches. */
} GameScreenDesc;

/* What the client has for a game's screen in one frame. */
typedef struct GameFrame {
    /* For a play with no seat: whose figures to show. Each choice of a seat adds to `follows`. */
    Seat followed;
    uint32_t follows;
    bool has_chat, is_chatting;
    bool takes_offer; /* The player has chosen the last report's in the menu. */
    uint32_t unread;
    const Pings *pings;
    float banner_height, deck_height; /* The room to leave. A banner's is mostly 0. */
} GameFrame;

/* What the player asked for, and where the game has left room. */
typedef struct GameReport {
    Dialog dialog;
    bool wants_chat;
    bool is_reading;    /* A lone player's match waits meanwhile, as it does for the menu. */
    bool holds_pointer; /* For mouse look. Dialogs and chat take it back. */
    Place ping;         /* Or PLACE_NONE. */
    Button offer;       /* One more for the menu, if it has a label. */
    Button leave;       /* If it has a label, in place of the menu's own. */
    Rect banner;
    Rect chat; /* It has no height while something else needs the room. */
    /* For a watcher. The roster hangs from the top of its room. A deck of no height hides both. */
    Rect roster, deck;
} GameReport;

/* What the client has for a game's map in one frame. */
typedef struct MapFrame {
    bool is_under_menu;
    Rect room;            /* What the main menu leaves, which may be nothing. */
    float choices_height; /* What the client needs at the battle. */
} MapFrame;

typedef struct MapReport {
    Rect choices;   /* For those of the battle. It has no height while another place is told of. */
    bool is_opened; /* Under the main menu: the player has clicked a place. */
    bool is_closed;
} MapReport;

/* A map that tells how a game's battle came about, and is its menu. It needs no rules. */
typedef struct GameMap {
    const char *name, *tip; /* Of the button that leads to it. */
    void *(*open)(Ui *ui);
    void (*close)(void *map);
    /* Lays itself on the canvas, over all of the screen. */
    MapReport (*frame)(void *map, const MapFrame *frame);
} GameMap;

/* All but the scenario outlives the history. */
typedef struct HistoryDesc {
    const Rules *rules;
    const char *scenario;
    uint32_t step; /* To begin at, from 0. */
    Renderer *renderer;
    Ui *ui;
} HistoryDesc;

/* A narration of how a scenario really went. It is no match. */
typedef struct GameHistory {
    /* NULL if the rules have none for the scenario. */
    void *(*open)(const HistoryDesc *desc);
    void (*close)(void *history);
    /* Takes the input and draws. Returns false when the player leaves. */
    bool (*frame)(void *history);
} GameHistory;

typedef struct ClientGame {
    const Game *game;
    Icon icon;
    /* These texts are marked with N_(). */
    const char *summary;
    const char *scoring; /* One sentence, for the standings. */
    /* The headings of a scoreboard. With none for levels it shows none. */
    const char *score_heading, *deaths_heading, *level_heading;
    const char *chart_heading; /* Over a result's chart. */
    bool has_no_fog;
    /* Its sides are teams and not armies: players choose their size, and one of the `minutes`. */
    bool has_team_sizes;
    bool paints_seats; /* Each seat has a colour of its own, as a team would. */
    uint32_t (*level_of)(const Play *play, Seat seat); /* For the standings. It may be NULL. */
    uint32_t (*xp_lost)(const Play *play); /* By the player's last defeat. So may this. */
    /* What a plain battle may be, if the game has them. No teams is 0. */
    const Choice *players, *teams, *minutes;
    const Control *controls;
    const GameMap *map; /* Either may be NULL. */
    const GameHistory *history;

    void *(*open)(const GameScreenDesc *desc);
    /* The play may be gone by now. */
    void (*close)(void *screen);
    /* Takes the input, draws the scene, and lays the HUD on the canvas. */
    GameReport (*frame)(void *screen, const GameFrame *frame);
} ClientGame;
