/* A failure in words. */
#include "proto/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_set(Error *error, const char *format, ...)
{
    Error worded; /* An argument may be the old text. */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(worded.text, sizeof worded.text, format, arguments);
    va_end(arguments);
    *error = worded;
    return false;
}
