/* The screens. Each lays itself on the canvas, and acts on what the player does to it. */
#pragma once

#include "client/app/app.h"
#include "client/ui/told.h"

/* The one that the app is on. */
void show_screen(App *app);
/* Whether it covers the whole window, and so needs no backdrop. */
bool screen_has_own_ground(const App *app);
/* The one whose ground it stands on. */
const ClientGame *screen_game(const App *app);
/* For the window. */
Phrase screen_title(Screen screen);

/* menu.c */
void show_first_start(App *app);
void show_menu(App *app);

/* admission.c */
void show_name(App *app);
void show_password(App *app);
void show_code(App *app);
void show_key(App *app);
/* True when the player says that they have an account on the server. */
bool account_button(Ui *ui, Rect rect);
/* Ends a visit that has not got in, for the screen that it was begun from. */
void turn_back(App *app);

/* waiting.c */
void show_connecting(App *app);
void show_queue(App *app);
void show_failure(App *app);
void show_news(App *app);
bool follows_a_leader(const App *app);

/* hosting.c */
void show_host(App *app);
void show_leaving(App *app);
void show_router_box(App *app, Rect rect);

/* invite.c */
void show_invite(App *app);
/* For HallDesc. */
void show_link_row(void *user, Rect row, uint32_t room);

/* map.c: for a game that has a map. */
void show_map(App *app);
/* As a mere background. */
void show_map_behind(App *app, const GameMap *kind);
/* Call it before the menu's panel is drawn. */
void show_map_under(App *app, Rect panel);

/* narration.c */
void show_history(App *app);

void show_servers(App *app);
void show_scenarios(App *app);
void show_result(App *app);
