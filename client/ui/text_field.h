/* One line of editable text, with a caret, a selection, the clipboard and input methods. */
#pragma once

#include "client/ui/ui.h"

enum { TEXT_FIELD_SIZE = LINE_MAX_BYTES - STROKE_TEXT_SIZE };

typedef struct TextField {
    char text[TEXT_FIELD_SIZE]; /* Always valid UTF-8 with no control characters. */
    int32_t characters_max;
    int32_t bytes_max;     /* If it is not 0. */
    bool is_secret;        /* It shows as dots, and cannot be copied. */
    int32_t caret, anchor; /* In bytes. The selection lies between them. */
    float scroll;
} TextField;

/* Replaces the text with as much of `text` as is allowed, and selects it. */
void text_field_set(TextField *field, const char *text);
void text_field_stroke(TextField *field, const Stroke *stroke);
/* The text without the spaces around it. */
Phrase text_field_trimmed(const TextField *field);

/* It takes the keyboard when it is clicked, or when `ui->focus` is set to it. */
void ui_text_field(Ui *ui, Rect rect, TextField *field, const char *placeholder);
