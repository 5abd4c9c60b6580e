/* The state of Cannae's screen, and the parts that share it. */
#pragma once

#include "client/games/cannae/banners.h"
#include "client/games/cannae/cues.h"
#include "client/games/cannae/hand.h"
#include "client/games/cannae/playout.h"
#include "client/games/client_game.h"
#include "client/hud/guidance.h"
#include "client/hud/handling.h"

enum { ORDER_COLUMNS = 5, TOOL_COUNT = 7, TOLLS_MAX = 8, UNDOS_MAX = 64 };
/* Commands leave a little more slowly than a server takes them, as it refuses any excess. */
enum { DISPATCH_BURST = 36, DISPATCHES_PER_S = 18, DISPATCHES_MAX = 256 };

/* What confirm would do where the hand points, or is doing while it is held. */
typedef enum PointerGesture {
    GESTURE_NOTHING,
    GESTURE_SELECT, /* A block, or with a drag all in a box. */
    GESTURE_SELF,   /* On the selection: its line, or with a drag a turn on the spot. */
    GESTURE_MOVE,
    GESTURE_ATTACK,
    GESTURE_STAND,
    GESTURE_RIDE,
    GESTURE_PING,
} PointerGesture;

typedef struct Pointed {
    PointerGesture gesture;
    Spot spot;
    Vec2 ground;
    int32_t block;
    bool is_banner;
} Pointed;

typedef struct Grip {
    bool was_confirming;
    bool is_held, is_dragged, orders;
    Pointed from;
} Grip;

/* What stands over the whole screen. */
typedef enum Paper { PAPER_NONE, PAPER_UNIT, PAPER_IDLERS, PAPER_SURRENDER } Paper;

/* A loss, on a tag that points at its block. */
typedef struct Toll {
    int32_t block, men;
    Quarter quarter;
    bool breaks;
    bool is_below; /* Its block, as the other party is above it in the picture. */
    float seconds_left;
    Rect tag; /* Where it was last drawn. It has no size while a newer one needs its place. */
} Toll;

/* What follows from the battle, the selection and its stance, and is kept while they last. */
typedef struct Survey {
    Battle battle;
    Wish wish;
    bool can_plan;
    uint32_t serial;
    bool has_reach;
    Reach reach;
    BlockSet targets;  /* That the selection can attack. */
    Proposal fighting; /* What the button for it would do. */
    Proposal idlers;   /* The attacks of all who could make one, and have no target. */
} Survey;

/* The commands that wait for their turn to be sent. */
typedef struct Dispatches {
    Command commands[DISPATCHES_MAX];
    int32_t count;
    float spent; /* Of the burst. */
} Dispatches;

typedef struct TableLayout {
    Rect top_bar, armies, tools, orders, sheet, forecast;
    Rect guide;  /* The goal and the speech are cut from its top. */
    Rect middle; /* Where no panel stays. */
    float cell, cell_gap;
    bool is_compact; /* The forecast, when there is one, takes the place of the sheet. */
} TableLayout;

typedef struct General {
    /* Of the last picture. */
    Camera camera;
    Tableau tableau;
    Banners banners;

    Play *play;
    Ui *ui;
    CannaeCues cues;
    CannaeScene *scene;
    const Briefing *briefing;
    const Scenario *scenario;
    bool is_watching, is_framed;
    Team team;                          /* A watcher's is the one that is followed. */
    bool has_told_blow, has_told_clock; /* Of the phase that is playing out. */
    Playout playout;
    TableCamera eyes;
    CranePlace framed;
    int32_t ridden;
    int32_t heeded; /* The enemy to whom a fight has turned the rider's head, if any. */

    /* Of this frame. */
    GameFrame frame;
    GameReport report;
    Moment moment;
    Guidance guidance;
    TableLayout layout;
    Battle battle; /* With the plans that are on their way. */
    bool can_plan, has_wish, is_dialled;
    Pointed pointed;
    Battle outcome; /* Of the plans, and of the one under the pointer. */
    Clashes clashes;

    /* Several are all the player's own, and steady. One may be any, to be looked at. */
    BlockSet selected, groups[GROUP_COUNT];
    Stance stance;
    float dialled;
    Spot chosen_at; /* Until the hand has left it, it means the selection and not the ground. */
    PointerGesture purpose; /* Of the next confirm, after a button. */
    Grip grip;
    uint32_t proposal_serial;
    Survey survey;
    Wish wish;
    Proposal proposal;
    BlockSet undos[UNDOS_MAX]; /* Those who were given plans in this turn, the latest last. */
    int32_t undo_count;
    Dispatches dispatches;

    Paper paper;
    int32_t paper_block;
    float list_scroll;
    int32_t speech_dismissed;
    Remarks remarks;
    Toll tolls[TOLLS_MAX]; /* The newest first. */
    BlockSet mustered;     /* Those who have come onto the field. */
} General;

/* screen.c: a frame in which the hand is given, and not read from the mouse. */
GameReport general_frame(General *general, const GameFrame *frame, const Hand *hand);

/* words.c. All are translated. */
const char *general_side(const General *general, Team team);
const char *general_name(const General *general, int32_t b);
/* Of the player's own side. */
uint32_t general_paint(const General *general);
Color general_ink(const General *general, int32_t b);
const char *quarter_name(Quarter quarter);
Color quarter_ink(Quarter quarter);
/* What a stance gains, and what it costs. */
Phrase phrase_stance(const Tactics *tactics, Stance stance);

/* choosing.c */
/* Those of the selection that can be given plans now. */
BlockSet general_commanded(const General *general);
/* The one that is selected, or BLOCK_NONE if there are none or several. */
int32_t general_single(const General *general);
BlockSet general_unplanned(const General *general);
/* The player has yet to give the first plan of a battle that is no lesson. */
bool general_is_opening(const General *general);
void general_select(General *general, BlockSet blocks);
void general_select_next(General *general);
void general_select_box(General *general, Rect box, bool adds);
void general_use_groups(General *general);
/* Drops those who are gone, and brings the survey up to date. */
void general_survey(General *general);

/* orders.c */
/* Sends the commands that are due, and reads the battle with all that are on their way. */
void general_dispatch(General *general);
/* False, and it says why, if there is nothing in it to send. */
bool general_give(General *general, const Proposal *proposal);
void general_take_stance(General *general, Stance stance);
void general_stay(General *general);
/* Those whose plans the button would undo: the selection's, or else the latest. */
BlockSet general_undoable(const General *general);
void general_undo(General *general, BlockSet blocks);
void general_end_turn(General *general);
void general_surrender(General *general);

/* vantage.c */
void general_frame_armies(General *general);
/* Does that again, unless the player has moved the camera since. */
void general_follow_armies(General *general);
bool general_sees(const General *general, Vec2 ground);
/* Looks there if it is out of sight, unless the player is on the field. */
void general_bring_into_view(General *general, Vec2 ground);
void general_stand(General *general, Vec2 ground);
void general_ride(General *general, int32_t b);
bool general_rides_with(const General *general, int32_t b);
Spot general_spot(const General *general, Vec2 ground);
Spot general_place_spot(const General *general, Place place);

/* The parts, in the order of a frame. */
void general_lay_out(General *general);
void general_control(General *general, const Hand *hand);
void general_hear_news(General *general);
void general_move_eyes(General *general);
void general_show_field(General *general);
void general_show_fight(General *general);
void general_show_standing(General *general);
void general_show_tools(General *general);
void general_show_order_bar(General *general);
/* False if there is no fight to show, and no room for a list of them. */
bool general_show_forecast(General *general);
void general_show_sheet(General *general);
void general_show_ways(General *general);
void general_show_remarks(General *general);
void general_show_paper(General *general);

/* Parts of those. */
/* The fight that is playing out, or that the hand or the selection has in mind. May be NULL. */
const Clash *general_clash(const General *general);
/* A row of a list of fights. */
void general_draw_clash(General *general, Rect row, const Clash *clash);
/* The whole sheet of `paper_block`. Returns whether it stays open. */
bool general_show_unit(General *general);
