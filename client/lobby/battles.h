/* Choosing a scenario, a side and the AI's level, in a game that has only scenarios. */
#pragma once

#include "client/core/session.h"
#include "client/ui/widgets.h"
#include "common/games/game.h"

typedef struct BattlePick {
    char scenario[ID_SIZE];      /* One that is not on offer stands for the usual one. */
    uint16_t side;               /* A Team. */
    uint16_t ai;                 /* An AiLevel. */
    uint16_t team_size, minutes; /* In a game that has team sizes. 0 is the usual. */
} BattlePick;
extern const FieldTable battle_pick_fields;

typedef struct Battles {
    Ui *ui;
    const SessionStatus *status;
    const Game *game;
    BattlePick *pick;
    bool needs_sides; /* It passes over a tutorial. */
} Battles;

extern const Choice ai_level_choices[];

#define HISTORY_TIP _("Watch how the battle really went, step by step.")

/* NULL only if the server offers none. */
const ScenarioOffer *battles_picked(const Battles *battles);
/* The one whose history to tell: the picked one if it has one, or else the usual. */
const char *battles_history(const Battles *battles);
uint32_t battles_count(const Battles *battles);
/* Whether its sides have men, whose losses make a player's best. */
bool has_armies(const Game *game);
/* In a game that has team sizes: the seats of both teams together. */
uint8_t battle_seats(const Game *game, const BattlePick *pick);
/* To play it against the AI at once. */
QuickMatch battle_wish(const Game *game, const char *scenario, const BattlePick *pick);

/* What the button that starts a cooperative game's scenario says. The offer may be NULL. */
const char *battles_start_label(const Battles *battles, const ScenarioOffer *offer);
/* Queues for it, but resumes the player's own suspended match of a hub, if they have one. */
void battle_start(Session *session, const QuickMatch *wish);

/* The list, and the briefing, sides and bests of the one that is picked. */
void cut_battles(const Battles *battles, Rect *rest);
/* Only the sides of the one that is picked, and the AI's level. */
void battles_cut_sides(const Battles *battles, Rect *rest);
/* The same in little: each is one row. */
void battles_step(const Battles *battles, Rect row);
/* In a cooperative game. A hub keeps the difficulty in the save, once there is one. */
void battles_choose_difficulty(const Battles *battles, Rect row, const ScenarioOffer *offer);
void battles_choose_side(const Battles *battles, Rect row);
void battles_show_best(const Battles *battles, Rect row);
/* In a game that has team sizes. The first returns the size, from 1 to the most that a side seats.
 */
uint16_t choose_team_size(Ui *ui, Rect row, const Game *game, int32_t size);
void battles_choose_team_size(const Battles *battles, Rect row);
void battles_choose_minutes(const Battles *battles, Rect row);
