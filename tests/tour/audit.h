/* Notes what a frame says and where, finds a label in it, and finds text that cannot be read. */
#pragma once

#include "client/ui/ui.h"

enum { MARKS_MAX = 8192 };

typedef enum MarkKind { MARK_LINE, MARK_BOX, MARK_TIP } MarkKind;

typedef struct Mark {
    MarkKind kind;
    Rect rect, clip;
    Color color;   /* A box's. */
    SeenLine line; /* Its texts are the two below. */
    Phrase text, whole;
} Mark;

typedef struct Audit {
    Inspector inspector;
    const Ui *ui;
    uint64_t frame;
    Mark marks[MARKS_MAX]; /* In the order of drawing, since the screen was last shaded. */
    uint32_t count;
} Audit;

void audit_attach(Audit *audit, Ui *ui);

/* The uppermost that reads as this English does in the language in use, or the `skipped`-th under
 * it.
 * `*`, printf's conversions and {keys} match anything. CONTEXT|TEXT is for C_(). NULL for none. */
const Mark *audit_find(const Audit *audit, const char *english, uint32_t skipped);
/* Each line and tip, with its place. */
void audit_print(const Audit *audit, FILE *out);
/* Prints each fault after `where`. Returns how many there are. */
uint32_t audit_judge(const Audit *audit, const char *where);
