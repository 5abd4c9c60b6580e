/* Lines, paragraphs and icons on a canvas. */
#pragma once

#include "client/ui/canvas.h"
#include "client/ui/language.h"

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct Pen {
    float size;
    Color color;
    Face face;
    Align align;
    bool outlined;    /* For text with no panel behind it. */
    bool is_on_scene; /* It moves with the scene, so it may meet other text or leave the screen. */
    bool may_be_cut;  /* A player wrote it, so no layout can promise it room. */
} Pen;

/* PEN(14, COLOR_TEXT), or PEN(14, COLOR_TEXT, .face = FACE_BOLD). */
#define PEN(points, ...) ((Pen){.size = (points), .color = __VA_ARGS__})

/* Formatted text that needs no buffer of its own: draw_text(..., phrase("%d", n).text). */
typedef struct Phrase {
    char text[LINE_MAX_BYTES];
} Phrase;

Phrase phrase(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Minutes and seconds, such as 9:05. */
Phrase phrase_clock(uint32_t seconds);
/* phrase_count(n, "%u tile", "%u tiles"), translated. */
Phrase phrase_count(uint32_t count, const char *one, const char *many);
/* "640", "73,500", with the language's mark between thousands. */
Phrase phrase_men(int64_t men);
/* "1.5", with the language's decimal mark. */
Phrase phrase_decimal(double value, int32_t places);
/* By the language's rules: Turkish has two i's. */
Phrase phrase_upper(const char *text);

float text_width(Canvas *canvas, Pen pen, const char *text);
float text_part_width(Canvas *canvas, Pen pen, const char *text, size_t length);
/* One line, centred in the height. It shrinks a little to fit, or else ends in an ellipsis. */
void draw_text(Canvas *canvas, Rect rect, Pen pen, const char *text);

/* Both break lines at newlines, at spaces, and if need be anywhere. Both return the height. */
float paragraph_height(Canvas *canvas, float width, Pen pen, const char *text);
float draw_paragraph(Canvas *canvas, Rect rect, Pen pen, const char *text);
/* As much of a paragraph as the height has room for, and then an ellipsis. */
void draw_excerpt(Canvas *canvas, Rect rect, Pen pen, const char *text);

/* A small number on a light disc. */
void draw_counter(Canvas *canvas, Spot centre, Color color, uint32_t number);
void draw_icon(Canvas *canvas, Spot centre, float size, uint32_t icon, Color color);
/* An icon and the text after it, aligned as one. */
void draw_labelled_icon(Canvas *canvas, Rect rect, Pen pen, uint32_t icon, Color icon_color,
                        const char *text);
