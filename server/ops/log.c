/* The log. */
#include "server/ops/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <time.h>

#include "proto/text.h"

__attribute__((format(printf, 2, 0))) static void write_line(const char *level, const char *format,
                                                             va_list arguments)
{
    char text[1024];
    vsnprintf(text, sizeof text, format, arguments);
    text_make_printable(text);
    const time_t now = time(NULL);
    struct tm utc = {0};
    gmtime_r(&now, &utc);
    char stamp[32];
    strftime(stamp, sizeof stamp, "%FT%TZ", &utc);
    fprintf(stderr, "%s %s %s\n", stamp, level, text);
}

#define LOG_FUNCTION(level)                                                                        \
    void log_##level(const char *format, ...)                                                      \
    {                                                                                              \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        write_line(#level, format, arguments);                                                     \
        va_end(arguments);                                                                         \
    }

LOG_FUNCTION(info)
LOG_FUNCTION(warning)
LOG_FUNCTION(error)
