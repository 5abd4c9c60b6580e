/* The inspector of the tour. */
#include "tests/tour/audit.h"

#include <fnmatch.h>

/* Rounding to pixels may move an edge this far. */
#define SLACK 1.5F

static Mark *add_mark(Inspector *inspector, MarkKind kind, Rect rect)
{
    Audit *audit = (Audit *)inspector;
    if (audit->frame != audit->ui->frame)
        audit->count = 0;
    audit->frame = audit->ui->frame;
    if (audit->count == MARKS_MAX)
        abort();
    Mark *mark = &audit->marks[audit->count++];
    mark->kind = kind;
    mark->rect = rect;
    mark->clip = audit->ui->canvas.clip;
    mark->line = (SeenLine){0};
    return mark;
}

static void note_line(Inspector *inspector, const SeenLine *line)
{
    if (line->length == 0)
        return;
    Mark *mark = add_mark(inspector, MARK_LINE, line->rect);
    mark->line = *line;
    mark->text = phrase("%.*s", (int)line->length, line->text);
    mark->whole = phrase("%s", line->whole);
}

static bool holds(Rect outer, Rect inner)
{
    return inner.x >= outer.x - SLACK && inner.x + inner.w <= outer.x + outer.w + SLACK &&
           inner.y >= outer.y - SLACK && inner.y + inner.h <= outer.y + outer.h + SLACK;
}

static void note_box(Inspector *inspector, Rect rect, Color color)
{
    Audit *audit = (Audit *)inspector;
    if ((color & 0xff) >= 0x70 && holds(rect, audit->ui->canvas.screen))
        audit->count = 0;
    else if ((color & 0xff) >= 0xd0)
        add_mark(inspector, MARK_BOX, rect_shared(rect, audit->ui->canvas.clip))->color = color;
}

static void note_tip(Inspector *inspector, Rect rect, const char *title)
{
    Mark *mark = add_mark(inspector, MARK_TIP, rect);
    mark->text = mark->whole = phrase("%s", title);
}

void audit_attach(Audit *audit, Ui *ui)
{
    audit->inspector = (Inspector){note_line, note_box, note_tip};
    audit->ui = ui;
    ui->canvas.inspector = &audit->inspector;
}

/* By a box that was drawn after the one mark and before the other. */
static bool is_covered(const Mark *after, const Mark *before, Spot spot)
{
    for (const Mark *mark = after + 1; mark < before; mark++)
        if (mark->kind == MARK_BOX && rect_holds(mark->rect, spot) &&
            (after->kind != MARK_TIP || mark->color == COLOR_PANEL))
            return true;
    return false;
}

static bool is_hidden(const Audit *audit, const Mark *mark)
{
    return is_covered(mark, audit->marks + audit->count, rect_centre(mark->rect));
}

static Phrase pattern_of(const char *text)
{
    Phrase made = {""};
    for (size_t length = 0; *text != '\0' && length + 3 < sizeof made.text; text++) {
        const size_t conversion = 1 + strspn(text + 1, "0123456789$.+-*lz");
        if (text[0] == '%' && text[1] == '%') {
            made.text[length++] = *++text;
        } else if (text[0] == '%' && text[conversion] != '\0' &&
                   strchr("sudfg", text[conversion]) != NULL) {
            made.text[length++] = '*';
            text += conversion;
        } else if (text[0] == '{' && strchr(text, '}') != NULL) {
            made.text[length++] = '*';
            text = strchr(text, '}');
        } else {
            if (strchr("[?\\", *text) != NULL)
                made.text[length++] = '\\';
            made.text[length++] = *text;
        }
    }
    return made;
}

static const char *in_language(const char *english)
{
    const char *bar = strchr(english, '|');
    if (bar == NULL)
        return _(english);
    return translated_in(phrase("%.*s\004%s", (int)(bar - english), english, bar + 1).text,
                         bar + 1);
}

const Mark *audit_find(const Audit *audit, const char *english, uint32_t skipped)
{
    const Phrase patterns[] = {pattern_of(in_language(english)), pattern_of(english)};
    static const MarkKind kinds[] = {MARK_TIP, MARK_LINE};
    for (size_t pass = 0; pass < 4; pass++) {
        uint32_t left = skipped;
        for (uint32_t i = audit->count; i-- > 0;) {
            const Mark *mark = &audit->marks[i];
            if (mark->kind == kinds[pass % 2] && !mark->line.is_icon &&
                fnmatch(patterns[pass / 2].text, mark->whole.text, 0) == 0 &&
                !is_hidden(audit, mark) && left-- == 0)
                return mark;
        }
    }
    return NULL;
}

void audit_print(const Audit *audit, FILE *out)
{
    const float scale = audit->ui->canvas.scale;
    for (const Mark *mark = audit->marks; mark < audit->marks + audit->count; mark++)
        if (mark->kind != MARK_BOX && !mark->line.is_icon && !is_hidden(audit, mark))
            fprintf(out, "%.0f %.0f %s%s\n", (double)(rect_centre(mark->rect).x * scale),
                    (double)(rect_centre(mark->rect).y * scale), mark->kind == MARK_TIP ? "> " : "",
                    mark->text.text);
}

static bool is_judged(const Mark *mark)
{
    return mark->kind == MARK_LINE && !mark->line.is_on_scene;
}

static Rect visible_part(const Mark *mark)
{
    return rect_shared(mark->rect, mark->clip);
}

/* A list that scrolls cuts its rows at the top and the bottom. */
static bool is_clipped(const Audit *audit, const Mark *mark)
{
    const bool scrolls = !holds(mark->clip, audit->ui->canvas.screen);
    const Rect rect = mark->rect;
    return !holds(mark->clip, scrolls ? (Rect){rect.x, mark->clip.y, rect.w, 0} : rect);
}

static bool leaves_panel(const Audit *audit, const Mark *line)
{
    const Rect seen = visible_part(line);
    for (const Mark *mark = line; seen.h > 0 && mark-- > audit->marks;) {
        if (mark->kind == MARK_BOX && holds(mark->rect, seen))
            return false;
        if (mark->kind == MARK_BOX && mark->color == COLOR_PANEL &&
            rects_overlap(rect_inset(mark->rect, SLACK), seen))
            return true;
    }
    return false;
}

static const char *own_fault(const Audit *audit, const Mark *mark)
{
    const SeenLine *line = &mark->line;
    if (line->is_icon || (is_hidden(audit, mark) && line->fit == FIT_WHOLE))
        return NULL;
    if (line->fit == FIT_SHORTENED && !line->may_be_cut)
        return "is shortened";
    if (line->fit == FIT_BROKEN_WORD && !line->may_be_cut)
        return "is broken inside a word";
    if (line->fit == FIT_TOO_TALL)
        return "is taller than its room";
    if (is_clipped(audit, mark))
        return "is cut off";
    return leaves_panel(audit, mark) ? "crosses a panel's edge" : NULL;
}

/* A short count may sit on an icon, and text that is drawn twice has a shadow. */
static bool overlap(const Audit *audit, const Mark *under, const Mark *over)
{
    const Rect shared = rect_shared(visible_part(under), visible_part(over));
    if (shared.w <= 2 * SLACK || shared.h <= 2 * SLACK)
        return false;
    if (under->line.is_icon || over->line.is_icon) {
        if ((under->line.is_icon ? over : under)->line.length <= 4)
            return false;
    } else if (strcmp(under->text.text, over->text.text) == 0 &&
               holds(rect_inset(under->rect, -2), over->rect)) {
        return false;
    }
    return !is_covered(under, audit->marks + audit->count, rect_centre(shared));
}

uint32_t audit_judge(const Audit *audit, const char *where)
{
    uint32_t faults = 0;
    const Mark *end = audit->marks + audit->count;
    for (const Mark *mark = audit->marks; mark < end; mark++) {
        if (!is_judged(mark))
            continue;
        const char *fault = own_fault(audit, mark);
        const Phrase at =
            phrase("%s at %.0f,%.0f: \"%.120s\"", where, (double)mark->rect.x, (double)mark->rect.y,
                   mark->line.is_icon ? "an icon" : mark->whole.text);
        if (fault != NULL)
            faults += fprintf(stderr, "%s %s\n", at.text, fault) != 0;
        for (const Mark *over = mark + 1; over < end; over++)
            if (is_judged(over) && overlap(audit, mark, over))
                faults += fprintf(stderr, "%s lies under \"%s\"\n", at.text,
                                  over->line.is_icon ? "an icon" : over->text.text) != 0;
    }
    return faults;
}
