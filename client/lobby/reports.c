/* What players have reported, for moderators. */
#include <time.h>

#include "client/lobby/parts.h"
#include "proto/text.h"

#define REASON_PEN PEN(14, COLOR_TEXT, .may_be_cut = true)
#define QUOTE_PEN PEN(13, COLOR_MUTED, .may_be_cut = true)
#define PADDING 12.0F

static void show_actions(Hall *hall, Rect *row, const char *name)
{
    const struct {
        Sanction sanction;
        Button button;
    } actions[] = {
        {SANCTION_BAN, {_("Ban"), .icon = ICON_BLOCK}},
        {SANCTION_KICK, {_("Kick"), .icon = ICON_LEAVE}},
        {SANCTION_MUTE, {_("Mute"), .icon = ICON_VOLUME_OFF}},
    };
    for (size_t i = 0; i < COUNT_OF(actions) && !hall_is_me(hall, name); i++) {
        if (!row_button(hall, row, actions[i].button))
            continue;
        dialog_about_player(hall, name);
        player_menu_propose(hall->menu, actions[i].sanction);
    }
}

static float height_of(Canvas *canvas, const Report *report, float width)
{
    float height =
        TOOL_HEIGHT + 22 + GRID + paragraph_height(canvas, width, REASON_PEN, report->reason);
    for (uint16_t i = 0; i < report->lines_count; i++)
        height += 4 + paragraph_height(canvas, width - PADDING, QUOTE_PEN, report->lines[i]);
    return height;
}

static void cut_report(Hall *hall, Rect *rest, const void *listed)
{
    Ui *ui = hall->ui;
    Report report = *(const Report *)listed;
    text_make_printable(report.reason);
    for (uint16_t i = 0; i < report.lines_count; i++)
        text_make_printable(report.lines[i]);
    const Rect card =
        cut_top(rest, height_of(&ui->canvas, &report, rest->w - 2 * PADDING) + 2 * PADDING, GRID);
    draw_box(&ui->canvas, card, CORNER, color_faded(COLOR_RAISED, 0.55F));
    Rect inside = rect_inset(card, PADDING), head = cut_top(&inside, TOOL_HEIGHT, 4);
    show_actions(hall, &head, report.name);
    cut_name(hall, &head, NAME_PEN, report.name);
    Rect source = cut_top(&inside, 18, GRID);
    row_remark(hall, &source, COLOR_MUTED, words_when(report.time, (uint64_t)time(NULL)).text);
    const char *label = _("Reported by:");
    draw_text(&ui->canvas, cut_left(&source, text_width(&ui->canvas, NOTE_PEN, label), 4), NOTE_PEN,
              label);
    cut_name(hall, &source, NOTE_PEN, report.reporter);
    ui_cut_paragraph(ui, &inside, REASON_PEN, report.reason, 4);
    const Rect bar = cut_left(&inside, 2, PADDING - 2);
    draw_box(&ui->canvas, bar, 1, COLOR_FAINT);
    for (uint16_t i = 0; i < report.lines_count; i++)
        ui_cut_paragraph(ui, &inside, QUOTE_PEN, report.lines[i], 4);
}

void show_reports(Hall *hall, Rect rest)
{
    const Question question = list_question(hall, TOPIC_REPORTS);
    rest = scroll_begin(hall->ui, rest, &hall->browsing.scroll);
    const Reports *reports = list_await(hall, &rest, &question);
    if (reports != NULL)
        cut_list(hall, &rest,
                 &(List){LIST_OF(reports, reports), cut_report, ICON_GAVEL, _("No reports"),
                         _("To mute, kick or ban someone, click their name anywhere.")});
    scroll_end(hall->ui, rest, &hall->browsing.scroll);
}
