/* What the hall's pages are built of: lists and their rows, filters and names. */
#pragma once

#include "client/lobby/game_choice.h"
#include "client/lobby/state.h"

#define ROW_HEIGHT 52.0F
#define ROW_GAP 4.0F
#define TOOL_HEIGHT 36.0F
#define ROW_PEN PEN(15, COLOR_TEXT, .face = FACE_BOLD)
#define NAME_PEN PEN(15, COLOR_TEXT, .face = FACE_BOLD, .may_be_cut = true)
#define TITLE_PEN PEN(22, COLOR_TEXT, .face = FACE_BOLD)
#define NOTE_PEN PEN(13, COLOR_MUTED)

typedef struct List {
    const void *rows;
    size_t stride;
    uint16_t count;
    Page page;
    void (*cut_row)(Hall *hall, Rect *rest, const void *row);
    /* For when it is empty. */
    Icon icon;
    const char *nothing, *advice;
} List;

/* LIST_OF(answer, rooms) begins a List's initialiser. */
#define LIST_OF(answer, member)                                                                    \
    .rows = (answer)->member, .stride = sizeof(answer)->member[0],                                 \
    .count = (answer)->member##_count, .page = (answer)->page

/* A row's two lines, and what is left of it as buttons are cut from its right. */
typedef struct Row {
    Rect rest;
    bool clicked;
} Row;

/* Whether the page is too tight for labels beside icons. */
bool page_is_tight(const Hall *hall);

/* Starts from the top of the first page. */
void list_rewind(Hall *hall);
/* A question for the page and the filter that the player has set. */
Question list_question(const Hall *hall, Topic topic);
/* Keeps the answer fresh. Until there is one, it says so in `rest` and returns NULL. */
const void *list_await(Hall *hall, Rect *rest, const Question *question);
void cut_list(Hall *hall, Rect *rest, const List *list);
/* Says that there is nothing to show, and what to do about it. */
void cut_emptiness(Ui *ui, Rect *rest, Icon icon, const char *title, const char *advice);
void list_filter(Hall *hall, Rect rect, const char *placeholder);
/* Chooses among the page's lists. */
void list_choice(Hall *hall, Rect rect, const Choice *choices);

Row row_begin(Hall *hall, Rect *rest, bool chosen);
void row_icon(Hall *hall, Row *row, Icon icon, Color color);
/* On a tight page it keeps only its icon. */
bool row_button(Hall *hall, Rect *row, Button button);
/* What a button needs for the widest of the labels, which end with NULL. */
float label_width(Hall *hall, const char *const *labels, bool has_icon);
/* A few words at the right. */
void row_remark(Hall *hall, Rect *row, Color color, const char *text);
/* Draws the second line, and returns the first. */
Rect row_detail(Hall *hall, const Row *row, const char *detail);
/* Whether the click missed its buttons. */
bool row_is_clicked(const Hall *hall, const Row *row);

/* A name that opens the player's menu, cut from the left of `line`. */
void cut_name(Hall *hall, Rect *line, Pen pen, const char *name);
/* A name and the marks that follow it. */
void draw_player(Hall *hall, Rect line, Pen pen, const Player *player, bool leads);
/* The hexagon with a level in it. */
void draw_level(Canvas *canvas, Spot centre, float radius, uint16_t level);
/* The offer of the settings' scenario, if that has sides. Otherwise NULL. */
const ScenarioOffer *sides_of(const Hall *hall, const RoomSettings *settings);
/* What the scenario is about, if there is one. */
void cut_briefing(Hall *hall, Rect *rest, const RoomSettings *settings);
/* Chooses among the server's games, if there are several. Returns whether `game` was changed. */
bool cut_game_choice(Hall *hall, Rect *rest, char game[ID_SIZE]);
