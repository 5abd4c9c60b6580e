/* What the hall's pages and dialogs share. */
#pragma once

#include "client/lobby/agreement.h"
#include "client/lobby/asker.h"
#include "client/lobby/battles.h"
#include "client/lobby/company.h"
#include "client/lobby/hall.h"
#include "client/lobby/library.h"
#include "client/lobby/player_menu.h"
#include "client/lobby/scroll.h"
#include "client/lobby/words.h"
#include "client/ui/text_field.h"
#include "client/ui/told.h"

enum { SEARCH_CHARACTERS_MAX = (NAME_SIZE - 1) / 4 };

#define PASSWORD_FIELD                                                                             \
    ((TextField){                                                                                  \
        .characters_max = PASSWORD_SIZE, .bytes_max = PASSWORD_SIZE - 1, .is_secret = true})

typedef enum Leaf {
    LEAF_PLAY,
    LEAF_ROOM,
    LEAF_ROOMS,
    LEAF_PLAYERS,
    LEAF_WATCH,
    LEAF_REPLAYS,
    LEAF_LEADERS,
    LEAF_PROFILE,
    LEAF_SUSPENDED,
    LEAF_REPORTS,
    LEAF_CHAT,
    LEAF_COUNT,
} Leaf;

/* How the player has narrowed and moved the list that is in view. */
typedef struct Browsing {
    Scroll scroll;
    uint32_t page;
    TextField filter;
    char sought[NAME_SIZE]; /* The filter's text at the last pause in typing. */
    uint64_t typed_us;
    uint16_t choice; /* Among the page's own lists. */
    bool only;
} Browsing;

/* What the player last chose to play. */
typedef struct Preference {
    char game[ID_SIZE];
    uint8_t players, teams; /* As in QuickMatch. */
    uint16_t minutes;
    /* For a game that has only scenarios. */
    BattlePick battle;
    uint16_t side_seats;
} Preference;

typedef struct Notice {
    Phrase text;
    bool is_bad;
    Spot spot;
    uint64_t since_us;
} Notice;

typedef struct Confirmation {
    const char *title, *verb;
    Phrase text;
    void (*act)(Hall *hall);
    uint64_t match;
    ReplayName replay;
} Confirmation;

/* The form of a room's settings, or the prompt for its password. */
typedef struct RoomForm {
    uint32_t room; /* 0 for a new one. */
    RoomSettings settings;
    TextField title, password;
    bool drops_password;

    uint32_t revision; /* The room's, when it was sent. */
    Scroll scroll;
} RoomForm;

typedef struct Fetch {
    uint64_t match; /* 0 for none. */
    ReplayName name;
    ReplayNote note;
} Fetch;

typedef void HallDialog(Hall *hall);

struct Hall {
    HallDesc desc;
    Ui *ui;
    Session *session;
    const SessionStatus *status;
    const Foyer *foyer;
    HallWish wish;
    FilePath wished_path;
    uint64_t frame; /* The toolkit's count, when the hall was last shown. */

    Leaf leaf, last_leaf;
    Rect page;
    Browsing browsing;
    Asker asker;
    Preference preference;
    char profiled[NAME_SIZE];

    HallDialog *dialog; /* NULL for none. */
    Phrase fault;       /* The refusal of what it sent. */
    bool awaits_answer; /* To something that it has sent. */
    PlayerMenu *menu;
    Confirmation confirmation;
    RoomForm form;
    Seat edited_seat;

    Notice notice;
    Rect caret; /* In the last frame. */

    uint32_t denials;
    Error message; /* The session's, as it was last told. */

    Agreement agreement;
    uint64_t room_match;
    RoomEntry entry; /* The room last asked for. */

    Fetch fetch;
    KeptReplays kept;
    bool is_kept_fresh;
};

/* hall.c */
void hall_turn(Hall *hall, Leaf leaf);
void hall_show_profile(Hall *hall, const char *name);
bool hall_is_me(const Hall *hall, const char *name);
void hall_complain(Hall *hall, const char *text);
/* Says so if the link is down. */
bool hall_send(Hall *hall, MessageKind kind, const void *body);

/* notice.c: words near where the player last acted. */
void notice_tell(Hall *hall, const char *text, bool is_bad);
void notice_follow(Hall *hall, bool was_away);
void notice_show(Hall *hall);

/* dialogs.c */
void dialog_open(Hall *hall, HallDialog *dialog);
void dialog_close(Hall *hall);
void dialog_confirm(Hall *hall, const Confirmation *confirmation);
/* A click on the player's own name shows their profile. */
void dialog_about_player(Hall *hall, const char *name);
/* A dialog with its heading and any fault. Returns the `height` that is left for the rest. */
Rect dialog_begin(Hall *hall, const char *title, float height);
float dialog_width(const Hall *hall);

/* play.c */
void preference_read(Hall *hall);
/* Puts the usual choice in place of each that the server or the game does not offer. */
void preference_settle(Hall *hall);
Battles hall_battles(Hall *hall);
void show_play(Hall *hall, Rect rest);

/* suspended.c: online they are on the page to play from. */
void cut_suspended(Hall *hall, Rect *rest);
void show_suspended(Hall *hall, Rect rest);

/* rooms.c */
void show_rooms(Hall *hall, Rect rest);
void rooms_ask_password(Hall *hall);

/* plan.c: the settings of the player's room, or else of a new one. */
void plan_open(Hall *hall);
void plan_follow(Hall *hall);

/* room.c */
void show_room(Hall *hall, Rect rest);
void room_ask_to_leave(Hall *hall);

/* seats.c */
void cut_seats(Hall *hall, Rect *rest);

/* party.c: the party and the invitations. */
void cut_company(Hall *hall, Rect *rest);

/* matches.c */
void show_watch(Hall *hall, Rect rest);
void cut_history(Hall *hall, Rect *rest, const char *name, const char *advice);

/* replays.c */
void show_replays(Hall *hall, Rect rest);
void replay_button(Hall *hall, Rect rect, const ListedMatch *match, const ReplayNote *note);
void replays_follow_fetch(Hall *hall);

void show_players(Hall *hall, Rect rest);
void show_leaders(Hall *hall, Rect rest);
void show_profile(Hall *hall, Rect rest);
void show_reports(Hall *hall, Rect rest);
