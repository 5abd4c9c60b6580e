/* The books, and the bars that they fill. */
#include "client/games/arena/habits.h"

#include <string.h>

static const Field habit_rows[] = {
    {ARRAY(Habits, units), AS_TEXT},
    {ARRAY(Habits, towers), AS_TEXT},
    {FIELD(Habits, hints_done), AS_INT(0, UINT32_MAX)},
};
const FieldTable habit_fields = FIELD_TABLE(Habits, habit_rows);

static bool is_in_book(const Rules *rules, const MageRow *mage, Book book, Ref item)
{
    if (book == BOOK_SPELLS)
        return career_knows_ability(rules, mage->skills, item);
    return rules->units[item].role == (book == BOOK_UNITS ? ROLE_UNIT : ROLE_TOWER) &&
           career_knows_unit(rules, mage->skills, item);
}

BookPages book_pages(const Rules *rules, const MageRow *mage, Book book)
{
    _Static_assert((int)UNITS_MAX <= (int)ABILITIES_MAX, "the pages have room for any book");
    BookPages pages = {.count = 0};
    const int32_t count = book == BOOK_SPELLS ? rules->abilities_count : rules->units_count;
    for (int32_t item = 0; item < count; item++)
        if (is_in_book(rules, mage, book, (Ref)item))
            pages.items[pages.count++] = (Ref)item;
    return pages;
}

Ref habits_item(const Habits *habits, const Rules *rules, const MageRow *mage, Book book,
                uint32_t place)
{
    if (book == BOOK_SPELLS)
        return mage->bar[place];
    const Ref unit =
        rules_find_unit(rules, book == BOOK_UNITS ? habits->units[place] : habits->towers[place]);
    if (unit == REF_NONE || !is_in_book(rules, mage, book, unit))
        return REF_NONE;
    return unit;
}

void habits_put(Habits *habits, const Rules *rules, Ref unit, uint32_t place)
{
    const UnitRules *kind = &rules->units[unit];
    char(*bar)[ID_SIZE] = kind->role == ROLE_TOWER ? habits->towers : habits->units;
    for (uint32_t other = 0; other < BAR_SIZE; other++)
        if (strcmp(bar[other], kind->id) == 0)
            memmove(bar[other], bar[place], ID_SIZE);
    memcpy(bar[place], kind->id, ID_SIZE);
}

/* BAR_SIZE if no place holds it. */
static uint32_t place_of(const Habits *habits, const Rules *rules, const MageRow *mage, Book book,
                         Ref item)
{
    uint32_t place = 0;
    while (place < BAR_SIZE && habits_item(habits, rules, mage, book, place) != item)
        place++;
    return place;
}

void habits_fill(Habits *habits, const Rules *rules, const MageRow *mage)
{
    for (Book book = BOOK_UNITS; book <= BOOK_TOWERS; book++) {
        const BookPages pages = book_pages(rules, mage, book);
        for (uint32_t i = 0; i < pages.count; i++) {
            const uint32_t free_place = place_of(habits, rules, mage, book, REF_NONE);
            if (free_place < BAR_SIZE &&
                place_of(habits, rules, mage, book, pages.items[i]) == BAR_SIZE)
                habits_put(habits, rules, pages.items[i], free_place);
        }
    }
}
