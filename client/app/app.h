/* Where the player is between starting the client and quitting it, and the ways on from there. */
#pragma once

#include "client/app/options.h"
#include "client/app/visit.h"
#include "client/games/table.h"
#include "client/lobby/hall.h"
#include "client/match/screen.h"
#include "client/ui/text_field.h"
#include "common/cli/folders.h"

enum { NAME_CHARACTERS_MAX = 24, WINS_MAX = 128 };

/* What the next start begins with. */
typedef struct Remembered {
    char name[NAME_SIZE];
    char server[TEXT_FIELD_SIZE];
    uint16_t online; /* 0 or 1. */
    uint16_t players, teams, minutes;
    uint16_t ai;                      /* An AiLevel. */
    char wins[WINS_MAX][2 * ID_SIZE]; /* Each is GAME/SCENARIO. */
    uint16_t wins_count;
} Remembered;

typedef enum Screen {
    SCREEN_NAME,
    SCREEN_MENU,
    SCREEN_HALL,
    SCREEN_SCENARIOS,
    SCREEN_CONNECTING,
    SCREEN_QUEUE,
    SCREEN_MATCH,
    SCREEN_RESULT,
    SCREEN_FAILURE,
    SCREEN_COUNT,
} Screen;

/* Which of a server's offers the player is looking through. The missions include any tutorial. */
typedef enum Shelf { SHELF_NONE, SHELF_MISSIONS, SHELF_CAMPAIGNS } Shelf;

typedef enum Showing { SHOWING_PLAY, SHOWING_WATCH, SHOWING_REPLAY } Showing;

typedef struct App {
    const Options *options;
    Ui *ui;
    Renderer *renderer;
    FilePath folder, pins_path;
    Identity *identity;

    const ClientGame *game;
    Remembered choices;
    char scenario[ID_SIZE]; /* The last that was asked for or played. Empty for a battle. */
    Shelf shelf;
    char picked[ID_SIZE]; /* On the shelf. Empty for the first that is not yet won. */
    TextField name, server;
    bool needs_name;
    Error name_fault; /* Why a server refused the name. */

    Visit *visit;        /* May be NULL. */
    bool is_awaited;     /* The player asked for the visit; the menu's own goes on unseen. */
    bool wants_match;    /* To queue as soon as the lobby is reached. */
    bool wants_tutorial; /* The same, for whichever one the server turns out to offer. */
    bool is_welcomed, has_played;
    uint32_t fill_in_ms; /* The queue's, which a server tells only when someone comes or goes. */
    uint64_t fill_heard_us;
    Chat *chat; /* Both are NULL until the visit is welcomed. */
    Hall *hall;
    MatchScreen *match; /* NULL while there is none. */
    Showing showing;
    uint64_t plays; /* The session's count when that was opened. */
    float scroll;
    bool quit;
} App;

/* Takes a zeroed App with its options, toolkit and renderer. Close it even if this fails. */
bool app_open(App *app, Error *error);
void app_close(App *app);

/* Talks to the server, and says which screen that leads to. */
Screen app_update(App *app, uint64_t now_us);

/* The visit's status, or NULL if there is no visit to the server that the menu names. */
const SessionStatus *app_status(const App *app);
/* Why no server can be asked for anything, or an empty text. */
Error app_visit_refusal(const App *app);
/* Why Play is disabled, or an empty text. */
Error app_play_refusal(const App *app);
bool app_has_won(const App *app, const ScenarioOffer *offer);

/* Each of these connects if need be. An empty scenario is the battle that the menu describes. */
void app_play(App *app, const char *scenario);
void app_play_tutorial(App *app);
void app_browse(App *app, Shelf shelf);
/* Whichever of those has failed. */
void app_try_again(App *app);

bool app_play_file(App *app, const char *path, Error *error);
void app_leave_match(App *app);

/* Gives up whatever is under way. */
void app_return_to_menu(App *app);
/* The same, without waiting for a server that does not answer. Any seat is kept. */
void app_disconnect(App *app);
