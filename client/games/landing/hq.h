/* The state of Landing's screen, its headquarters, and the parts that share it. */
#pragma once

#include "client/games/client_game.h"
#include "client/games/landing/cues.h"
#include "client/games/landing/route.h"
#include "client/games/landing/scene.h"
#include "client/games/landing/selection.h"
#include "client/hud/guidance.h"
#include "client/hud/handling.h"

enum {
    PENNANTS_MAX = 80,
    STANDS_MAX = 4096,
    ORDER_COLUMNS = 6,
    DOUBLE_CLICK_US = 400 * 1000,
    FIRE_ORDER_LAG_US = 1000 * 1000,
};

/* What the next click on the field is for, after a button or its key. */
typedef enum Purpose {
    PURPOSE_NONE,
    PURPOSE_MOVE, /* Or an attack, on an enemy: what a right click does. */
    PURPOSE_ADVANCE,
    PURPOSE_BOMBARD,
    PURPOSE_PING,
    PURPOSE_COUNT,
} Purpose;

/* What the press that is under way does. */
typedef enum Grip { GRIP_NONE, GRIP_SELECT, GRIP_ORDER, GRIP_ORBIT, GRIP_CHART } Grip;

/* What lies under the pointer. */
typedef struct Pointed {
    Vec2 ground;
    Place place;     /* PLACE_NONE while the pointer is not on the field. */
    Ref squad;       /* Or REF_NONE. */
    uint32_t men;    /* Its word in a roll. */
    ViewId id;       /* Of one man, or VIEW_ID_NONE. */
    int32_t pennant; /* Or -1. */
} Pointed;

/* The banner over one squad, or over several of a side that stand close together in the picture. */
typedef struct Pennant {
    Rect rect;
    Ref squad; /* The first. */
    Icon icon;
    Team team;
    Nerve nerve; /* The worst. */
    int32_t squads, men, aboard, full_strength;
    float health; /* The sum of its squads', each from 0 to 1. */
    bool is_selected, is_own;
} Pennant;

/* An order as it is sent. */
typedef struct Dispatch {
    Command commands[ROLL_COMMANDS_MAX];
    uint32_t count;
} Dispatch;

typedef struct HqClick {
    Spot at;
    uint64_t at_us, frame;
    PointerButton button;
    Ref squad;
} HqClick;

/* What the news has already told, or has no need to. */
typedef struct Heard {
    bool has_begun, has_met_enemy, has_seen_landing;
    uint8_t *nerves; /* For each squad: its Nerve, or NERVE_COUNT while it has no row. */
    GoalRow goals[GOALS_MAX];
    uint64_t taking_us[GOALS_MAX], broken_us;
    Place place; /* Of the latest, or PLACE_NONE. */
    float beacon_seconds;
} Heard;

typedef struct HqLayout {
    Rect top_bar, minimap, objectives, orders, card;
    Rect glance;   /* What is under the pointer stands on its bottom. */
    Rect guide;    /* The goal and the speech are cut from its top. */
    Rect briefing; /* It stands on its bottom. A narrow screen has it in the guide. */
    Rect news;     /* Remarks keep within it. */
    Rect middle;   /* Between the top bar and the panels at the bottom. */
    float cell, cell_gap;
} HqLayout;

typedef struct Hq {
    Play *play;
    Ui *ui;
    LandingCues cues;
    LandingScene *scene;
    const Briefing *briefing;
    const Rules *rules;
    const Scenario *scenario;
    const Theatre *theatre;
    Roster *roster;
    bool is_watching;
    Seat seat; /* A watcher's is the one that is followed. */
    Team team;

    /* Of this frame. */
    GameFrame frame;
    GameReport report;
    const View *view;
    Moment moment;
    Guidance guidance;
    HqLayout layout;
    Pointed pointed;
    Tally tally;
    Place stands[STANDS_MAX];
    /* Of the last picture. */
    Pennant pennants[PENNANTS_MAX];
    uint32_t pennant_count, pennant_spacing;
    Vec2 *middles;      /* Of each squad, eased, or where it last was. */
    int8_t *pennant_of; /* For each squad, or -1. */

    /* Rolls. A selection is of the seat's own men, or else is only being looked at. */
    uint32_t *selected, *groups[GROUP_COUNT];
    Route *routes;
    Formation formation;
    bool runs;
    bool holds_fire; /* As the selection was last told, at `fire_asked_us`. */
    uint64_t fire_asked_us;
    bool is_queueing; /* The purpose has been used, and lasts only while Shift is held. */
    Purpose purpose;
    Grip grip;
    Pointed pressed; /* Where the grip began. */
    HqClick last_click;
    Command last_order; /* That a click gave. */
    Dispatch held;      /* A queued order, while a second click may yet make it a run. */

    bool asks_surrender;
    bool has_ordered;       /* With a click, in this match. */
    Place last_mark;        /* Of the scenario's goal. */
    float briefing_seconds; /* For which it stays open. */
    int32_t speech_dismissed;
    float speech_seconds; /* For which it has been open. */
    Remarks remarks;
    Heard heard;
} Hq;

/* hq.c: what the parts have in common. */
Vec2 hq_ground_of(Place place);
Place hq_place_at(const Hq *hq, Vec2 ground);
Vec2 hq_ground_at(const Hq *hq, Spot spot);
Spot hq_spot_of(const Hq *hq, Vec2 ground, float height);
/* Whether the field can be seen there: on the screen, and under no panel. */
bool hq_shows(const Hq *hq, Spot spot);
/* Whether no panel would cut into a label there. */
bool hq_is_clear(const Hq *hq, Rect rect);
Team hq_team_of(const Hq *hq, Seat seat);
/* The scenario's seat for a team. */
const ScenarioSeat *hq_side(const Hq *hq, Team team);
/* PLACE_NONE unless the scenario's goal marks one. */
Place hq_mark(const Hq *hq);
const GoalRow *hq_goal(const Hq *hq, uint32_t goal);
bool hq_is_out(const Hq *hq);
/* Whether the player can give orders to the squad. */
bool hq_commands(const Hq *hq, int32_t squad);
/* Whether a trigger lands that kind of squad. */
bool hq_is_reinforcement(const Hq *hq, Ref kind);
void hq_refuse(Hq *hq, Place place, const char *why);
/* Dots from one spot to another, which stay within the clip. */
void hq_draw_dots(Canvas *canvas, Spot from, Spot to, float pitch, float size, Color color);

/* camera.c */
/* To the seat's part of the field, facing the enemy. */
void hq_cut_to_seat(Hq *hq);
void hq_steer(Hq *hq);
void hq_look_at(Hq *hq, Place place);
/* In a lesson, to each new mark that is out of the picture. */
void hq_follow_lesson(Hq *hq);
void hq_show_ways(Hq *hq);

/* choosing.c */
void hq_choose_pointed(Hq *hq, bool whole_squad);
void hq_choose_in_box(Hq *hq, Rect box);
void hq_choose_all(Hq *hq);
void hq_choose_passengers(Hq *hq);
/* Keeps only the squads of one unit, or with Shift all but those. */
void hq_choose_unit(Hq *hq, Ref unit);
void hq_use_groups(Hq *hq);
/* Drops the dead, and counts the rest. */
void hq_review_selection(Hq *hq);

/* orders.c */
/* Why the selection can be given no such order, or NULL. */
const char *hq_why_not(const Hq *hq, LandingCommand kind);
const char *hq_why_not_for(const Hq *hq, Purpose purpose);
/* One that needs no place. */
void hq_order(Hq *hq, LandingCommand kind, uint8_t slot);
/* What a click on the field or the minimap means, with the purpose in hand. */
Command hq_order_at(const Hq *hq, const Pointed *at);
/* The same for the drag that is under way. */
Command hq_dragged_order(const Hq *hq);
void hq_give_clicked(Hq *hq, Command order);
/* The second click of two. */
void hq_hurry(Hq *hq);
void hq_ping(Hq *hq, Place place);
void hq_surrender(Hq *hq);
/* Sends what is due, follows the routes, and tells of refusals. */
void hq_tend_orders(Hq *hq);

/* controls.c */
extern const Control landing_controls[];

/* The parts, in the order of a frame. */
void hq_ease_middles(Hq *hq);
void hq_lay_out(Hq *hq);
void hq_control(Hq *hq);
LandingMarks hq_marks(Hq *hq);
void hq_hear_news(Hq *hq);
void hq_show_routes(Hq *hq);
void hq_show_pennants(Hq *hq);
void hq_show_names(Hq *hq);
void hq_show_grip(Hq *hq);
void hq_show_top_bar(Hq *hq);
void hq_show_minimap(Hq *hq);
void hq_show_objectives(Hq *hq);
void hq_show_order_bar(Hq *hq);
void hq_show_card(Hq *hq);
void hq_show_glance(Hq *hq);
void hq_show_briefing(Hq *hq);
void hq_show_remarks(Hq *hq);
void hq_ask_surrender(Hq *hq);

/* Parts of those. */
/* Whether this click is the second of two. Call it once for each. */
bool hq_click_is_double(Hq *hq, PointerButton button);
/* Whether a second click may yet come. */
bool hq_click_is_recent(const Hq *hq);
bool hq_means_ping(const Hq *hq);
float hq_objectives_height(const Hq *hq);
