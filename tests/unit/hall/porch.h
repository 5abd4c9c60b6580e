/* A hall with no window, on a session whose server the test plays itself. */
#pragma once

#include "client/lobby/hall.h"
#include "tests/unit/client/desk.h"
#include "tests/unit/ops/scratch.h"

typedef struct Porch {
    Desk *desk;
    FilePath folder;
    Identity *identity;
    Session *session;
    SessionStatus *status;
    Foyer *foyer;
    Chat *chat;
    Fingerprint server_key;
    Hall *hall;
    HallWish wish; /* Of the last frame. */

    /* What the hall has said. */
    Message sent;
    uint32_t sent_count;
    Question asked;
    uint32_t asked_count;
    Message *answers; /* Given at once to each question on their topic. */
} Porch;

/* cmocka fixtures. The player is Ada. */
int porch_open(void **state);
int porch_close(void **state);
#define ON_A_PORCH(test) cmocka_unit_test_setup_teardown(test, porch_open, porch_close)

/* A new hall on the same folder, as after a restart. */
void porch_reenter(Porch *porch, bool is_offline);
/* Fills every list to its limit, with the longest names. */
void porch_crowd(Porch *porch);
/* A room of four seats that Bea hosts, with Ada in the second. */
RoomState *porch_seat(Porch *porch);
void porch_deny(Porch *porch, Denial reason, const char *text);

void porch_frame(Porch *porch, const SDL_Event *event);
void porch_wait(Porch *porch, uint32_t ms);
void porch_key(Porch *porch, SDL_Keycode key);
void porch_type(Porch *porch, const char *text);
/* Whether the last frame has that very line of text, and where it was drawn last. */
bool porch_shows(Porch *porch, const char *text, Spot *where);
void porch_click(Porch *porch, const char *text);
