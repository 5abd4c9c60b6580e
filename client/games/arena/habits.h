/* What the client keeps from match to match: its bars of units and towers, and hints that are done.
 */
#pragma once

#include "common/games/arena/arena.h"

typedef enum Book { BOOK_UNITS, BOOK_TOWERS, BOOK_SPELLS, BOOK_COUNT } Book;

/* The server keeps the bar of spells. Ids outlive changes to the rules; an empty one is free. */
typedef struct Habits {
    char units[BAR_SIZE][ID_SIZE], towers[BAR_SIZE][ID_SIZE];
    uint32_t hints_done; /* A bit for each. */
} Habits;

extern const FieldTable habit_fields;

typedef struct BookPages {
    Ref items[ABILITIES_MAX];
    uint32_t count;
} BookPages;

/* The abilities or units of a book that the mage has learned. */
BookPages book_pages(const Rules *rules, const MageRow *mage, Book book);

/* What lies in one place of a book's bar, or REF_NONE. */
Ref habits_item(const Habits *habits, const Rules *rules, const MageRow *mage, Book book,
                uint32_t place);

/* Puts a unit or a tower in a place of its bar. If it lay in another, the two swap. */
void habits_put(Habits *habits, const Rules *rules, Ref unit, uint32_t place);
/* Gives free places to learned units and towers that have none. */
void habits_fill(Habits *habits, const Rules *rules, const MageRow *mage);
