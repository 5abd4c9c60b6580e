/* The player's settings: their file, and the dialog that changes them. */
#pragma once

#include "client/app/keys_page.h"
#include "client/render/renderer.h"
#include "client/ui/widgets.h"

Preferences preferences_read(const char *folder);
/* Only what has changed, so that two clients can share a folder. */
void preferences_write(const Preferences *before, const Preferences *after, const char *folder);
bool preferences_equal(const Preferences *a, const Preferences *b);

/* Starts zeroed, but for its page of keys. */
typedef struct SettingsDialog {
    Quality quality; /* The one in use. The client sets it, and this: */
    bool is_quality_forced;
    KeysPage *keys;
    uint16_t tab;
    float scroll, height; /* Of the tab's rows, as they were last laid out. */
} SettingsDialog;

/* Changes the toolkit's preferences. Returns whether it stays open. */
bool settings_show(SettingsDialog *dialog, Ui *ui);
