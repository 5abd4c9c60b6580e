/* Where the player is between starting the client and quitting it, and the ways on from there. */
#pragma once

#include "client/app/finder.h"
#include "client/app/options.h"
#include "client/app/remembered.h"
#include "client/app/router.h"
#include "client/app/visit.h"
#include "client/lobby/hall.h"
#include "client/lobby/scroll.h"
#include "client/match/screen.h"
#include "client/ui/text_field.h"
#include "common/cli/folders.h"

enum { NAME_CHARACTERS_MAX = 24 };

typedef enum Screen {
    SCREEN_NONE,
    /* The player turns to these, */
    SCREEN_FIRST_START,
    SCREEN_SERVERS,
    SCREEN_HOST,
    SCREEN_CODE,
    SCREEN_NEWS,
    /* and to these, which wait for the lobby. */
    SCREEN_HALL,
    SCREEN_SCENARIOS,
    SCREEN_INVITE,
    /* The rest follow from the visit. */
    SCREEN_MENU,
    SCREEN_CONNECTING,
    SCREEN_NAME,
    SCREEN_PASSWORD,
    SCREEN_KEY,
    SCREEN_FAILURE,
    SCREEN_QUEUE,
    SCREEN_MATCH,
    SCREEN_RESULT,
    SCREEN_HISTORY,
    SCREEN_LEAVING,
    SCREEN_COUNT,
} Screen;

/* Which of a server's offers the player is looking through. The missions include any tutorial. */
typedef enum Shelf { SHELF_MISSIONS, SHELF_CAMPAIGNS } Shelf;

/* What to do as soon as the lobby is reached. */
typedef enum Errand {
    ERRAND_NONE,
    ERRAND_MATCH,
    ERRAND_TUTORIAL, /* Whichever one the server turns out to offer. */
    ERRAND_HUB,      /* The same. */
    ERRAND_HALL_PAGE,
    ERRAND_MAKE_ROOM,
    ERRAND_JOIN_ROOM,
} Errand;

typedef enum Showing { SHOWING_PLAY, SHOWING_WATCH, SHOWING_REPLAY } Showing;

typedef enum Leaving { LEAVING_NOT, LEAVING_TO_MENU, LEAVING_TO_QUIT } Leaving;

/* What lasts as long as one welcome from a server. */
typedef struct Stay {
    Chat *chat;
    Hall *hall; /* NULL until the welcome. */
    bool has_played;
    /* As of the last frame. */
    SessionState state;
    uint32_t room;
    Error message;
    uint32_t fill_in_ms; /* The queue's, which a server tells only when someone comes or goes. */
    uint64_t fill_heard_us;
} Stay;

/* A scenario's narrated history, from being asked for until it is left. */
typedef struct Narration {
    const ClientGame *game; /* NULL while there is none. */
    char scenario[ID_SIZE];
    uint32_t step;
    bool has_asked; /* For the rules, on this link. */
    bool is_left;
    uint32_t denials; /* The foyer's count by then. */
    Error fault;
    Rules *rules;
    void *own; /* NULL until the rules have come. */
} Narration;

typedef struct App {
    const Options *options;
    Ui *ui;
    Renderer *renderer;
    FilePath folder, pins_path;
    Identity *identity;
    Remembered choices;
    KnownServers known;

    Screen screen;
    Screen page;     /* The one that the player has turned to, or SCREEN_NONE. */
    Leaving leaving; /* The player hosts, and has yet to confirm it. */
    bool quit;
    bool is_awaited; /* The player asked for the visit; the menu's own goes on unseen. */

    VisitPlan plan; /* Of the visit, or of the next one. */
    Visit *visit;   /* May be NULL. */
    Errand errand;
    HallPage hall_page; /* The errand's. */
    Stay stay;
    const ClientGame *game;
    QuickMatch wish;    /* The last match that was asked for or played. */
    MatchScreen *match; /* NULL while there is none. */
    Showing showing;
    MatchWish match_wish; /* Of its last frame. */
    uint64_t plays;       /* The session's count when that was opened. */

    Narration narration;
    const GameMap *map_kind; /* Of `map`, which is NULL until one is first shown. */
    void *map;

    Finder finder;
    Router *router;
    bool opens_port;
    struct in_addr home; /* This machine on its network, while it hosts. */

    /* What the screens hold from frame to frame. */
    TextField name, server, password, host_password, code;
    Shelf shelf;
    char picked[ID_SIZE]; /* On the shelf. Empty for the first that is not yet won. */
    Error news;           /* For SCREEN_NEWS, or a fault in what was typed. */
    bool trusts_key;
    uint16_t result_table;
    struct {
        uint64_t match;
        uint32_t xp;
    } loss; /* A result does not count it, so it is kept from the play. */
    Phrase copied;
    float scroll;
    uint64_t copied_us;
    Scroll battles_scroll;
} App;

/* Sets `folder` from the options alone, for what is needed before there is a window. */
bool app_find_folder(App *app, Error *error);
/* Takes a zeroed App with its options, toolkit and renderer. Close it even if this fails. */
bool app_open(App *app, Error *error);
void app_close(App *app);

/* Talks to the server, and sets the screen that this leads to. */
void app_update(App *app, uint64_t now_us);

/* NULL if there is no visit. */
const SessionStatus *app_status(const App *app);
/* Why no server can be asked for anything, or NULL. */
const char *app_name_refusal(const App *app);
/* Whether its game has only scenarios. */
bool app_picks_battles(const App *app);
/* What the button to its list of scenarios says. */
const char *app_list_name(const ClientGame *game);
/* Until there is a server to ask, it has none to pick from. */
Battles app_battles(App *app);
/* The offline battle that the menu describes. */
QuickMatch app_battle(App *app);
void app_choose_game(App *app, const ClientGame *game);

/* Each of these goes to the visit's server, or with none to the private one. */
void app_play(App *app, const QuickMatch *wish);
void app_play_scenario(App *app, const char *scenario);
void app_head_for(App *app, Screen page, Errand errand);
void app_visit_hall(App *app, HallPage page);
void app_browse(App *app, Shelf shelf);
void app_play_tutorial(App *app);
void app_enter_hub(App *app);

/* Each ends any visit and makes the plan of the next, but contacts nobody. */
void app_plan_to_join(App *app, const ServerUrl *url);
void app_plan_to_host(App *app, const char *password);
/* Follows the plan, for the first time or again. */
void app_connect(App *app);
/* The same, under the name that has been typed. */
void app_connect_by_name(App *app);

/* Over whatever is shown, which it comes back to. The steps count from 0. */
void app_narrate(App *app, const ClientGame *game, const char *scenario, uint32_t step);
void app_end_narration(App *app);

bool app_play_file(App *app, const char *path, Error *error);
void app_close_match(App *app);
void app_tell(App *app, const Error *news);

/* Gives up whatever is under way, for the hall or the main menu. */
void app_return(App *app);
/* Ends the visit without waiting for its server, and keeps any seat. A host is asked first. */
void app_leave(App *app, Leaving leaving);
