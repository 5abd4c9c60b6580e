/* The screens. Each lays itself on the canvas, and acts on what the player does to it. */
#pragma once

#include "client/app/app.h"

void show_name(App *app);
void show_menu(App *app);
void show_scenarios(App *app);
void show_connecting(App *app);
void show_queue(App *app);
void show_failure(App *app);
void show_result(App *app);
