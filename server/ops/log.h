/*
 * The log: one line for each event, on standard error, from any thread. Control and direction
 * characters become '?', so a player's text can neither forge a line nor reach the terminal.
 */
#pragma once

typedef enum LogFormat { LOG_FORMAT_TEXT, LOG_FORMAT_JSON, LOG_FORMAT_COUNT } LogFormat;

void log_info(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_warning(const char *format, ...) __attribute__((format(printf, 1, 2)));
void log_error(const char *format, ...) __attribute__((format(printf, 1, 2)));
