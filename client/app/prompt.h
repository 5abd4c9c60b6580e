/* The dialog that most of the client's own screens are: a picture, some words, and two buttons. */
#pragma once

#include "client/ui/widgets.h"

#define PROMPT_WIDTH 400.0F
#define NOTE_PEN PEN(13, COLOR_MUTED)
#define FAULT_PEN PEN(13, COLOR_BAD)

typedef struct PromptDesc {
    Icon icon; /* With none, the caller draws the picture. */
    bool is_bad;
    const char *headline, *detail;
    float body_height; /* The detail gives way to it on a small screen. */
} PromptDesc;

typedef struct Prompt {
    Rect picture, body, buttons;
} Prompt;

Prompt prompt_show(Ui *ui, const PromptDesc *desc);
/* Of a paragraph across the body, and of the gap after it. An empty one has none. */
float prompt_note_height(Ui *ui, const char *text);
void prompt_cut_note(Ui *ui, Prompt *prompt, Pen pen, const char *text);

/* Takes the right half of the buttons, and Enter. `refusal` may be NULL. */
bool prompt_go_on(Ui *ui, Prompt *prompt, const char *label, const char *refusal);
/* Takes what is left of them, and Escape. */
bool prompt_go_back(Ui *ui, const Prompt *prompt, const char *label);
