/* The standard descriptors. */
#pragma once

#include <stdbool.h>

/*
 * Opens /dev/null in place of any that is closed. Call it first: or a database or a socket would
 * get that number, and then whatever is printed.
 */
bool descriptors_guard(void);
