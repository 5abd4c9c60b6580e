/* The list of a game's controls, which F1 opens. */
#pragma once

#include "client/input/control.h"
#include "client/ui/widgets.h"

typedef struct HelpView {
    float scroll;
    uint16_t device; /* The InputDevice whose page is shown. */
} HelpView;

/* A dialog. Returns whether it stays open. */
bool ui_help(Ui *ui, const Control *controls, bool is_watching, HelpView *view);
