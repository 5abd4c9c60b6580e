/* Where the player is between starting the client and quitting it, and the ways on from there. */
#pragma once

#include "client/app/games.h"
#include "client/app/options.h"
#include "client/app/visit.h"
#include "client/ui/text_field.h"
#include "common/cli/folders.h"

enum { NAME_CHARACTERS_MAX = 24 };

/* What the next start begins with. */
typedef struct Remembered {
    char name[NAME_SIZE];
    char server[TEXT_FIELD_SIZE];
    uint16_t online; /* 0 or 1. */
    uint16_t players, teams, minutes;
} Remembered;

typedef enum Screen {
    SCREEN_NAME,
    SCREEN_MENU,
    SCREEN_CONNECTING,
    SCREEN_QUEUE,
    SCREEN_MATCH,
    SCREEN_RESULT,
    SCREEN_FAILURE,
    SCREEN_COUNT,
} Screen;

/* The screen of the match that is being played. */
typedef struct OpenMatch {
    const ClientGame *game;
    void *screen; /* NULL while there is none. */
    uint64_t id;
    Dialog dialog;
    bool is_paused; /* As the server last said. */
} OpenMatch;

typedef struct App {
    const Options *options;
    Ui *ui;
    Renderer *renderer;
    FilePath folder, pins_path;
    Identity *identity;

    const ClientGame *game;
    Remembered choices;
    char scenario[ID_SIZE]; /* What Play will ask for. Empty for a plain battle. */
    TextField name, server;
    bool needs_name;
    Error name_fault; /* Why a server refused the name. */

    Visit *visit;     /* May be NULL. */
    bool is_awaited;  /* The player asked for the visit; the menu's own goes on unseen. */
    bool wants_match; /* To queue as soon as the lobby is reached. */
    bool is_welcomed, has_played;
    uint32_t fill_in_ms; /* The queue's, which a server tells only when someone comes or goes. */
    uint64_t fill_heard_us;
    OpenMatch match;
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
/* What Play will ask for. */
QuickMatch app_wish(const App *app);
/* Why Play is disabled, or an empty text. */
Error app_play_refusal(const App *app);

/* Connects if need be, and queues for a match. */
void app_play(App *app);
/* Gives up whatever is under way. */
void app_return_to_menu(App *app);
/* The same, without waiting for a server that does not answer. Any seat is kept. */
void app_disconnect(App *app);
