/*
 * The log: one line for each event, on standard error, from any thread. Control and direction
 * characters become '?', so a player's text can neither forge a line nor reach the terminal. Under
 * journald a line has its priority in place of the time.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Lines that wait for a slow reader. More are dropped. */
enum { LOG_QUEUE_MAX_BYTES = 256 * 1024 };

typedef enum LogFormat { LOG_FORMAT_TEXT, LOG_FORMAT_JSON, LOG_FORMAT_COUNT } LogFormat;

void log_info(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_warning(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_error(const char *format, ...) __attribute__((format(printf, 1, 2)));

void log_set_format(LogFormat format);

/* From now until the process ends a thread does the writing, so that no caller ever waits. */
void log_start(void);
/* Waits half a second at most, less any that the log has been stuck. True if no line is left. */
bool log_flush(void);
/* Lines that found the queue full, or could not be written. */
uint64_t log_dropped(void);
