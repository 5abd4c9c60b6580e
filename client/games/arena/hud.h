/* The state of Arena's screen, and the parts that share it. */
#pragma once

#include "client/games/arena/cues.h"
#include "client/games/arena/describe.h"
#include "client/games/arena/habits.h"
#include "client/games/arena/intent.h"
#include "client/games/arena/mission.h"
#include "client/games/client_game.h"
#include "client/hud/handling.h"
#include "client/hud/remarks.h"

enum { FLOATERS_MAX = 48, SENT_ORDERS_MAX = 64, BAR_CELLS = BAR_SIZE + 2 };

/* What stands open above the bars. */
typedef enum Sheet {
    SHEET_NONE,
    SHEET_BOOK,
    SHEET_SKILLS,
    SHEET_ITEMS,
    SHEET_QUESTS,
    SHEET_SKINS,
    SHEET_TEAM,
    SHEET_SURRENDER,
    SHEET_COUNT,
} Sheet;

/* What the press that is under way does to the board. */
typedef enum PointerGesture {
    GESTURE_NONE,
    GESTURE_PRESS,
    GESTURE_PING,
    GESTURE_HOLD,
    GESTURE_PAN,
    GESTURE_BOX,
    GESTURE_CHART_PING, /* It has pinged on the minimap, and so does not look there. */
} PointerGesture;

/* A number that rises from the board. */
typedef struct Floater {
    char text[32];
    Vec2 ground;
    Color color;
    float size, drift;
    float lift; /* How far others have pushed it up. */
    float life; /* From 1 down to 0. */
} Floater;

/* The seat as it was in the last frame, by which changes are told. */
typedef struct Vigil {
    bool held[HEX_SIZE_MAX * HEX_SIZE_MAX];
    uint32_t tiles, score, seconds_left;
    Place alarm; /* Where something of the seat's was last hit or taken. */
    float alarm_seconds_left, land_quiet_seconds;
    float idle_seconds; /* The mage's. */
} Vigil;

typedef struct HudLayout {
    Rect top_bar, bars, minimap;
    Rect middle; /* Between the top bar and the bars. */
    Rect sheet;  /* A sheet stands on its bottom. */
    Rect edges;  /* The middle without the offers. */
    Rect clear;  /* The part of the middle that the rail, the offers and the corners leave. */
    Rect offers; /* A selected tower's upgrades; empty without any. */
    Rect rail;   /* A column of buttons is cut from its top. */
    Rect note;   /* The hint hangs from its top. */
    Rect guide;  /* The goal and the speech, or the quests, are cut from its top. */
    Rect card;   /* The card stands on its bottom; on a narrow screen it replaces the hint. */
    Rect banner, chat, roster, deck; /* Left for the client. */
    float sheet_top;                 /* Of the one that is open. */
    float cell, cell_gap;
} HudLayout;

typedef struct Hud {
    Play *play;
    Ui *ui;
    ArenaCues cues;
    ArenaScene *scene;
    const char *folder;
    const Rules *rules;
    bool is_watching;
    Seat seat; /* A watcher's is the one that is followed. */
    /* Copies: the scene needs its briefing to the end, and the play may go first. */
    Briefing briefing;
    ArenaRules own_rules;
    MatchSetup own_setup;

    /* Of this frame. */
    GameFrame frame;
    GameReport report;
    ArenaSurvey survey;
    Situation now;
    Mission mission;
    Phrase speech; /* The mission's, in the words of the device. */
    Moment moment;
    HudLayout layout;
    ViewId hovered;
    Place hovered_tile;

    Selection selection, groups[GROUP_COUNT];
    ViewId known_mage; /* The latest that lived. */
    Place mage_tile;   /* Where it stood in the last frame. */
    float shape, lead; /* In the last frame: width over height, and see camera_lead(). */
    Aiming aiming;
    PointerGesture gesture;
    bool is_pinging;    /* The next click marks the map for the team. */
    bool is_adding;     /* A finger's Shift, which stays down. */
    bool is_tracking;   /* A watcher's camera stays with the mage. */
    Book bar;           /* BOOK_SPELLS gives way to the stances of a selection without the mage. */
    bool shows_stances; /* In place of the mage's spells. */
    Sheet sheet;
    float scroll;
    Ref carried; /* What is being dragged out of the book, or REF_NONE. */
    Habits habits;
    Command sent_orders[SENT_ORDERS_MAX]; /* The latest; a view holds only the one under way. */
    uint32_t orders_sent;
    Floater floaters[FLOATERS_MAX];
    uint32_t floaters_made;
    Remarks remarks;
    Vigil vigil;
    uint64_t learned_us;      /* When a skill was last chosen. */
    float hint_seconds;       /* Since a hint was last done. */
    uint32_t level_heard;     /* The level that the last notice told of, or 0. */
    int32_t speech_dismissed; /* Its number, or -1. */
    Place portal;             /* The latest that was seen to open. */
    float portal_seconds_left;
} Hud;

/* hud.c: what the parts have in common. */
void hud_remark(Hud *hud, Place tile, Color color, const char *text);
/* News, which waits its turn over the bars where a remark would replace the last. */
void hud_notify(Hud *hud, Color color, const char *text);
void hud_refuse(Hud *hud, Place tile, Refusal refusal);
void hud_send(Hud *hud, const Command *command);
/* Sends the command once for each entity of the selection. */
void hud_send_each(Hud *hud, const Selection *selection, Command command);
/* Brings the upper bar back to what the selection shows by itself. */
void hud_stop_aiming(Hud *hud);
bool hud_is_aiming(const Hud *hud, AimingKind kind, Ref item);
void hud_toggle_aiming(Hud *hud, AimingKind kind, Ref item);
/* The same for what only the mage can aim, which it selects. */
void hud_toggle_mage_aiming(Hud *hud, AimingKind kind, Ref item);
/* The first of the selection if that is all towers, or NULL. */
const EntityRow *hud_selected_tower(const Hud *hud);
/* Whether an item lies on the tile under the pointer. */
bool hud_hovers_loot(const Hud *hud);
bool hud_is_out(const Hud *hud);
bool hud_has_finger(const Hud *hud);
/* Whether orders are now queued, and figures added to the selection. */
bool hud_adds(const Hud *hud);
/* The translated text, as describe_for() the device in use. */
Phrase hud_worded(const Hud *hud, const char *text);
/* A tower cannot walk, so a click on the ground gives the selection back to the mage. */
bool hud_leaves_tower(const Hud *hud, const Intent *intent);
/* Carries out a click on the board. */
void hud_click(Hud *hud, Click click);
/* Brings the ground to the middle of what the bars leave free. */
void hud_look_at(Hud *hud, Vec2 ground);
/* Keeps the same ground there when the window changes its shape. */
void hud_keep_middle(Hud *hud);
/* Whether the tile can be seen and pressed, and whether it is also well away from the edges. */
bool hud_shows(const Hud *hud, Place tile);
bool hud_shows_well(const Hud *hud, Place tile);
/* Choosing the same selection again looks at it. */
void hud_select(Hud *hud, Selection selection);
/* Opens a sheet, or closes it if it is open. */
void hud_toggle_sheet(Hud *hud, Sheet sheet);
/* NULL if it is not drawn. */
const Actor *hud_actor(const Hud *hud, ViewId id);
/* In its skin, if it has one. */
uint32_t hud_portrait(Hud *hud, const EntityRow *entity);
Vec2 hud_ground_of(const Hud *hud, Place tile);
Place hud_tile_at(const Hud *hud, Vec2 ground);
Vec2 hud_pixel_of(const Hud *hud, Spot spot);
Spot hud_spot_of(const Hud *hud, Vec2 ground, float height);
Team hud_team_of(const Hud *hud, Seat seat);
/* The team's place by score, from 1. */
uint32_t hud_rank(const Hud *hud);
/* Whole seconds from now until a tick, rounded up. */
uint32_t hud_seconds_until(const Hud *hud, uint32_t tick);
/* VIEW_ID_NONE if the slot is empty. */
ViewId hud_unit_in_slot(const Hud *hud, uint32_t slot);
/* Whether a click is now meant as a ping. */
bool hud_means_ping(const Hud *hud);
void hud_ping(Hud *hud, Place tile);
/* A health bar, from green to red. */
void draw_health(Canvas *canvas, Rect rect, const EntityRow *entity);

/* The parts, in the order of a frame. */
HudLayout layout_for(const Hud *hud);
void control_board(Hud *hud);
ArenaMarks board_marks(const Hud *hud);
void hear_events(Hud *hud);
void keep_vigil(Hud *hud);
void show_labels(Hud *hud);
void show_pings(Hud *hud);
void show_top_bar(Hud *hud);
void show_minimap(Hud *hud);
void show_rail(Hud *hud);
void show_goal(Hud *hud);
/* Returns whether it took the hint's room. */
bool show_card(Hud *hud);
/* With no room it only notes what has been done. */
void show_hint(Hud *hud, bool has_room);
void show_quest_list(Hud *hud);
void show_ways_to_pings(Hud *hud);
void show_way_to_alarm(Hud *hud);
void show_bars(Hud *hud);
/* In place of the bars, for a seat that is out. Returns whether the player wants to leave. */
bool show_farewell(Hud *hud);
/* In their place for a watcher. */
void show_followed(Hud *hud);
void show_book(Hud *hud);
void show_skills(Hud *hud);
void show_belongings(Hud *hud);
void show_team(Hud *hud);
void show_surrender(Hud *hud);
void show_remark(Hud *hud);

/* Parts of those. */
void float_text(Hud *hud, const EventRow *event, Color color, float size, const char *text);
/* The inner width that a sheet will get. On a narrow screen, all are as wide as the bars. */
float sheet_width(const Hud *hud, float wanted);
/* Draws a sheet's panel, no higher than there is room for, and returns its inside. */
Rect open_sheet(Hud *hud, float inner_width, float inner_height);
/* A button at the edge that points to a ping's tile, or the goal's, if that is off the screen. */
void show_way_to(Hud *hud, Place tile, const Ping *ping);
/* Those who are still in the match. Returns how many. */
uint32_t list_allies(const Hud *hud, Seat allies[SEATS_MAX]);
Button surrender_button(const Hud *hud);
void show_ping_cell(Hud *hud, Rect rect);
void show_help_button(Hud *hud, Rect rect);
void draw_cooldown(Hud *hud, Rect rect, uint32_t place);
void show_experience(Hud *hud, Rect rest);
void show_selection_bar(Hud *hud, Rect caption);
void show_stance_bar(Hud *hud);
/* The mage's way to its stances. Their keys work while it is shown. */
void show_stance_switch(Hud *hud, Rect rect);
/* The button that picks one target for the selection: an enemy, or for a healer a friend. */
void show_target_cell(Hud *hud, Rect rect);
void show_policy_button(Hud *hud, Rect rect);
float offers_height(const Hud *hud, const Variant *variant, float width);
void show_tower_bar(Hud *hud, const EntityRow *tower);
Rect bar_cell_rect(const Hud *hud, uint32_t row, uint32_t column);
