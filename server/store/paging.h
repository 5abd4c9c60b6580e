/* Pages of a list. */
#pragma once

#include "proto/lobby_messages.h"

/* A query takes one row more than a page, to tell whether another follows. */
enum { PAGE_ROWS = PAGE_SIZE + 1 };

static inline int64_t page_start(const Page *page)
{
    return (int64_t)page->number * PAGE_SIZE;
}

/* Whether one more row belongs on a page that has `count`. If not, the page learns of it. */
static inline bool page_takes(Page *page, size_t count)
{
    page->more = count == PAGE_SIZE;
    return !page->more;
}
