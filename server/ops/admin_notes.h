/* Notes for the log of what musterctl did to the files by itself, such as a restore. */
#pragma once

#include "server/ops/data_folder.h"

#define ADMIN_NOTES_NAME "admin.notes"

/* Leaves one line in the folder, with the time and the user's id. */
bool admin_notes_add(const DataFolder *folder, const char *command, const char *argument);
/* Hands over each line that is there, and removes them. */
void admin_notes_take(const DataFolder *folder, void (*log)(const char *format, ...));
