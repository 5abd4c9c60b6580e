/* The state of a match's screen, and the parts that share it. */
#pragma once

#include "client/core/gauges.h"
#include "client/core/playback.h"
#include "client/core/projector.h"
#include "client/hud/help.h"
#include "client/lobby/player_menu.h"
#include "client/match/scoreboard.h"
#include "client/match/screen.h"
#include "client/ui/told.h"

#define BANNER_HEIGHT 48.0F
#define DECK_HEIGHT 80.0F

/* A question or a piece of news that takes no control from the player. */
typedef struct Banner {
    Icon icon; /* ICON_NONE for no banner. */
    Phrase title, detail;
    Button yes, no; /* Either may have no label. */
    void (*answer)(MatchScreen *screen, bool yes);
} Banner;

/* A record that is being watched. */
typedef struct Watch {
    Record *record;
    Projector *projector; /* NULL until the record has something to show. */
    Playback playback;
    uint32_t feed;     /* Of the download, for a spectator. */
    bool is_complete;  /* No more of that will come. */
    uint64_t first_us; /* When a young match will have something to show, or 0. */
    uint64_t shown_us, flowing_us, stirred_us; /* The latest frame; that was fed; that had input. */
    Seat followed;
    uint32_t follows;
    bool is_fogged;    /* With the followed seat's fog. */
    bool is_scrubbing; /* The timeline is being dragged. */
    bool has_ended;    /* As of the last frame. */
    float roster_scroll;
} Watch;

/* A lone player's pause, which lasts as long as the menu, the help or the settings are open. */
typedef struct MenuPause {
    bool is_held, was_paused;
    uint64_t quiet_until_us;
} MenuPause;

struct MatchScreen {
    MatchScreenDesc desc;
    Play *play; /* These three are NULL while a spectator waits. */
    const ClientGame *game;
    void *own;
    Watch watch; /* It has no record for a player. */
    Pings pings;
    MenuPause pause;
    MatchSetup known_seats;
    GameReport report; /* Of the last frame. */
    Gauges gauges;
    bool takes_offer, shows_network;
    Dialog dialog;
    PlayerMenu *player_menu; /* It lies over any dialog. */
    float scroll;
    HelpView help;
    MatchWish wish;
};

static inline bool is_watched(const MatchScreen *screen)
{
    return screen->watch.record != NULL;
}

static inline bool is_spectated(const MatchScreen *screen)
{
    return screen->watch.feed != 0;
}

static inline bool has_company(const MatchScreen *screen)
{
    return screen->desc.chat != NULL && !screen->desc.is_offline &&
           (!is_watched(screen) || is_spectated(screen));
}

/* A match or a replay that is the player's alone waits meanwhile. */
static inline bool is_looking_away(const MatchScreen *screen)
{
    return screen->dialog == DIALOG_MENU || screen->dialog == DIALOG_HELP ||
           screen->desc.ui->shows_settings;
}

/* screen.c */
void open_dialog(MatchScreen *screen, Dialog dialog);
void open_game(MatchScreen *screen, Play *play);
void close_game(MatchScreen *screen);

/* dialogs.c: each that has a result returns whether it stays open. */
bool show_match_menu(MatchScreen *screen);
bool show_standings(MatchScreen *screen);
bool show_ending(MatchScreen *screen);
void show_reconnecting(MatchScreen *screen);
void show_banner(MatchScreen *screen, Rect rect, const Banner *banner);
void open_player_menu(MatchScreen *screen, const char *name);

/* network.c */
void measure_network(MatchScreen *screen);
Button network_button(const MatchScreen *screen);
Rect network_panel(const MatchScreen *screen);
void show_network(MatchScreen *screen);

/* pausing.c */
bool pause_is_own_choice(const MatchScreen *screen);
void pause_while_in_menu(MatchScreen *screen);
void pause_vote(MatchScreen *screen, bool paused);
/* The menu's way to vote, or with no label none. */
Button pause_button(const MatchScreen *screen);
Banner pause_banner(const MatchScreen *screen);

/* watch.c */
void watch_close(MatchScreen *screen);
bool watch_is_stale(const MatchScreen *screen);
/* Takes what has come, opens the game's screen once it can, and moves the picture on. */
void watch_update(MatchScreen *screen);
/* Whether the spectator's room has begun another match, and the answer to that. */
bool watch_has_next_match(const MatchScreen *screen);
void watch_next_match(MatchScreen *screen, bool yes);
Banner watch_banner(const MatchScreen *screen);
/* Returns whether the spectator wants to chat. */
bool show_wait(MatchScreen *screen);

/* deck.c and roster.c */
void show_deck(MatchScreen *screen, Rect rect);
void show_roster(MatchScreen *screen, Rect room);
