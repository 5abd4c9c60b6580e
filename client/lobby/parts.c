/* Lists, rows, filters and names. */
#include "client/lobby/parts.h"

#include "proto/text.h"

enum { TYPING_PAUSE_US = 400 * 1000 };

bool page_is_tight(const Hall *hall)
{
    return hall->page.w < 520;
}

void list_rewind(Hall *hall)
{
    hall->browsing.page = 0;
    hall->browsing.scroll.offset = 0;
}

Question list_question(const Hall *hall, Topic topic)
{
    Question question = {.topic = topic, .page = hall->browsing.page};
    text_copy(question.text, sizeof question.text, hall->browsing.sought);
    return question;
}

void cut_emptiness(Ui *ui, Rect *rest, Icon icon, const char *title, const char *advice)
{
    cut_top(rest, 4 * GRID, 0);
    draw_icon(&ui->canvas, rect_centre(cut_top(rest, 48, GRID)), 44, icon, COLOR_FAINT);
    draw_text(&ui->canvas, cut_top(rest, 24, 4),
              PEN(17, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE), title);
    const Rect column = {rect_centre(*rest).x - 150, rest->y, 300, 0};
    const Pen pen = PEN(14, COLOR_MUTED, .align = ALIGN_CENTRE);
    cut_top(rest, draw_paragraph(&ui->canvas, column, pen, advice), 2 * GRID);
}

const void *list_await(Hall *hall, Rect *rest, const Question *question)
{
    if (asker_take_turn(&hall->asker, hall->foyer, question, hall->ui->now_us))
        session_ask(hall->session, question);
    const void *answer = asker_answer(hall->foyer, question);
    if (answer != NULL)
        return answer;
    if (asker_was_refused(&hall->asker, hall->foyer, question->topic))
        cut_emptiness(hall->ui, rest, ICON_ALERT, _("That cannot be shown"),
                      phrase_told(hall->foyer->denied.text).text);
    else
        ui_spinner(hall->ui, rect_centre(cut_top(rest, 120, 0)), 12);
    return NULL;
}

static void cut_pager(Hall *hall, Rect *rest, Page page)
{
    Browsing *browsing = &hall->browsing;
    const uint32_t before = browsing->page;
    Rect row = rect_around(rect_centre(cut_top(rest, TOOL_HEIGHT + GRID, 0)), 200, TOOL_HEIGHT);
    const Button back = {.icon = ICON_PREVIOUS,
                         .tip = {_("Previous page"), .key = SDLK_PAGEUP,
                                 .refusal = before == 0 ? _("This is the first.") : NULL}};
    const Button on = {.icon = ICON_NEXT,
                       .tip = {_("Next page"), .key = SDLK_PAGEDOWN,
                               .refusal = page.more ? NULL : _("This is the last.")}};
    browsing->page -= ui_button(hall->ui, cut_left(&row, 48, 0), &back);
    browsing->page += ui_button(hall->ui, cut_right(&row, 48, 0), &on);
    draw_text(&hall->ui->canvas, row, PEN(13, COLOR_MUTED, .align = ALIGN_CENTRE),
              phrase(_("Page %u"), before + 1).text);
    if (browsing->page != before)
        browsing->scroll.offset = 0;
}

void cut_list(Hall *hall, Rect *rest, const List *list)
{
    for (uint16_t i = 0; i < list->count; i++)
        list->cut_row(hall, rest, (const uint8_t *)list->rows + i * list->stride);
    if (list->count == 0 && hall->browsing.page > 0)
        hall->browsing.page--;
    else if (list->count == 0 && hall->browsing.sought[0] != '\0')
        cut_emptiness(hall->ui, rest, ICON_SEARCH, _("Nothing found"),
                      _("Try fewer letters, or clear the search."));
    else if (list->count == 0)
        cut_emptiness(hall->ui, rest, list->icon, list->nothing, list->advice);
    else if (hall->browsing.page > 0 || list->page.more)
        cut_pager(hall, rest, list->page);
}

static void follow_typing(Hall *hall)
{
    Ui *ui = hall->ui;
    Browsing *browsing = &hall->browsing;
    const Phrase typed = text_field_trimmed(&browsing->filter);
    if (ui->focus == &browsing->filter && ui->input->stroke_count > 0)
        browsing->typed_us = ui->now_us;
    if (ui->now_us < browsing->typed_us + TYPING_PAUSE_US ||
        strcmp(typed.text, browsing->sought) == 0)
        return;
    text_copy(browsing->sought, sizeof browsing->sought, typed.text);
    list_rewind(hall);
}

void list_filter(Hall *hall, Rect rect, const char *placeholder)
{
    Ui *ui = hall->ui;
    TextField *filter = &hall->browsing.filter;
    const bool is_left = ui->input->pressed != POINTER_NONE && !rect_holds(rect, ui->pointer);
    if (ui_ctrl_key(ui, SDLK_f))
        ui->focus = filter;
    if (ui->focus == filter && ui_key(ui, SDLK_ESCAPE)) {
        text_field_set(filter, "");
        ui->focus = NULL;
    }
    if (ui->focus == filter && (is_left || ui_key(ui, SDLK_RETURN)))
        ui->focus = NULL;
    const Button clear = {.icon = ICON_CLOSE, .tip.title = _("Clear the search")};
    if (filter->text[0] != '\0' && ui_button(ui, cut_right(&rect, rect.h, 4), &clear))
        text_field_set(filter, "");
    ui_text_field(ui, rect, filter, placeholder);
    if (filter->text[0] == '\0')
        draw_icon(&ui->canvas, rect_centre(cut_right(&rect, rect.h, 0)), 18, ICON_SEARCH,
                  COLOR_FAINT);
    follow_typing(hall);
}

void list_choice(Hall *hall, Rect rect, const Choice *choices)
{
    if (ui_choice(hall->ui, rect, choices, &hall->browsing.choice))
        list_rewind(hall);
}

Row row_begin(Hall *hall, Rect *rest, bool chosen)
{
    const Rect rect = cut_top(rest, ROW_HEIGHT, ROW_GAP);
    return (Row){rect_inset(rect, GRID), ui_row(hall->ui, rect, chosen)};
}

void row_icon(Hall *hall, Row *row, Icon icon, Color color)
{
    const Spot centre = rect_centre(cut_left(&row->rest, 34, GRID));
    draw_polygon(&hall->ui->canvas, centre, 18, 6, COLOR_WELL);
    draw_icon(&hall->ui->canvas, centre, 18, icon, color);
}

float label_width(Hall *hall, const char *const *labels, bool has_icon)
{
    float widest = 0;
    for (; *labels != NULL; labels++)
        widest =
            fmaxf(widest, text_width(&hall->ui->canvas, PEN(14, 0, .face = FACE_BOLD), *labels));
    return widest + (has_icon ? 46.0F : 24.0F);
}

bool row_button(Hall *hall, Rect *row, Button button)
{
    if (button.icon != ICON_NONE && button.label != NULL && page_is_tight(hall)) {
        button.tip.title = button.label;
        button.label = NULL;
    }
    const float width =
        button.label == NULL
            ? row->h
            : label_width(hall, (const char *[]){button.label, NULL}, button.icon != ICON_NONE);
    return ui_button(hall->ui, cut_right(row, width, GRID), &button);
}

void row_remark(Hall *hall, Rect *row, Color color, const char *text)
{
    Canvas *canvas = &hall->ui->canvas;
    const Pen pen = PEN(13, color, .face = FACE_BOLD);
    draw_text(canvas, cut_right(row, text_width(canvas, pen, text) + 4, GRID), pen, text);
}

Rect row_detail(Hall *hall, const Row *row, const char *detail)
{
    Rect rest = row->rest;
    draw_text(&hall->ui->canvas, cut_bottom(&rest, 16, 0),
              PEN(page_is_tight(hall) ? 12 : 13, COLOR_MUTED), detail);
    return rest;
}

bool row_is_clicked(const Hall *hall, const Row *row)
{
    return row->clicked && hall->ui->pointer.x < row->rest.x + row->rest.w;
}

void cut_name(Hall *hall, Rect *line, Pen pen, const char *name)
{
    Ui *ui = hall->ui;
    const Rect rect = cut_left(line, fminf(line->w, text_width(&ui->canvas, pen, name)), 0);
    const Touch touch = ui_touch(ui, rect);
    pen.may_be_cut = true;
    pen.color = touch.hovered ? COLOR_ACCENT : pen.color;
    draw_text(&ui->canvas, rect, pen, name);
    if (touch.clicked && !ui->dragged)
        dialog_about_player(hall, name);
}

void draw_player(Hall *hall, Rect line, Pen pen, const Player *player, bool leads)
{
    const struct {
        bool holds;
        Icon icon;
        Color color;
        const char *meaning;
    } marks[] = {
        {leads, ICON_CROWN, COLOR_ACCENT, _("In charge")},
        {player->moderator, ICON_SHIELD, COLOR_GOOD, _("Moderator")},
        {player->bot, ICON_ROBOT, COLOR_XP, _("Bot: a program plays this account")},
        {foyer_ignores(hall->foyer, player->name), ICON_VOLUME_OFF, COLOR_MUTED, _("Ignored")},
    };
    Canvas *canvas = &hall->ui->canvas;
    const float mark_width = pen.size + 4;
    pen.may_be_cut = true;
    float room = line.w;
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        room -= marks[i].holds ? mark_width : 0;
    draw_text(canvas, cut_left(&line, fminf(room, text_width(canvas, pen, player->name)), 2), pen,
              player->name);
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (!marks[i].holds)
            continue;
        const Rect mark = cut_left(&line, mark_width, 0);
        draw_icon(canvas, rect_centre(mark), pen.size, marks[i].icon, marks[i].color);
        ui_tip(hall->ui, mark, &(Tip){.title = marks[i].meaning});
    }
}

void draw_level(Canvas *canvas, Spot centre, float radius, uint16_t level)
{
    draw_polygon(canvas, centre, radius, 6, COLOR_ACCENT);
    draw_polygon(canvas, centre, radius - fmaxf(2, radius / 8), 6, COLOR_RAISED);
    draw_text(canvas, rect_around(centre, 2 * radius, radius),
              PEN(roundf(radius * 0.78F), COLOR_ACCENT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              phrase("%u", level).text);
}

const ScenarioOffer *sides_of(const Hall *hall, const RoomSettings *settings)
{
    const ScenarioOffer *offer =
        offer_among(&hall->status->offers, settings->game, settings->scenario);
    return offer != NULL && offer->sides_count > 0 ? offer : NULL;
}

void cut_briefing(Hall *hall, Rect *rest, const RoomSettings *settings)
{
    const ScenarioOffer *offer =
        offer_among(&hall->status->offers, settings->game, settings->scenario);
    if (offer != NULL)
        ui_cut_paragraph(hall->ui, rest, PEN(14, COLOR_TEXT), _(offer->text), GRID);
}

bool cut_game_choice(Hall *hall, Rect *rest, char game[ID_SIZE])
{
    const GameList offered = games_offered(&hall->status->offers);
    return offered.count > 1 &&
           choose_game(hall->ui, cut_top(rest, TOOL_HEIGHT, GRID), &offered, game);
}
