/* Shows refusals and news where the player is looking. */
#include "client/lobby/parts.h"

#define NOTICE_WIDTH 300.0F
enum { NOTICE_US = 3 * 1000 * 1000, NOTICE_US_A_LETTER = 40 * 1000, GLANCE_US = 2 * 1000 * 1000 };

static Spot gaze(const Hall *hall)
{
    const Ui *ui = hall->ui;

    if (hall->caret.h > 0)
        return rect_centre(hall->caret);
    if (ui->press_us != 0 && ui->now_us < ui->press_us + GLANCE_US)
        return ui->press;
    return rect_centre(hall->page.w > 0 ? hall->page : ui->canvas.screen);
}

void notice_tell(Hall *hall, const char *text, bool is_bad)
{
    hall->notice = (Notice){phrase("%s", text), is_bad, gaze(hall), .since_us = 0};
}

static void follow_denial(Hall *hall, const Denied *denied)
{
    const bool was_asked = hall->dialog != NULL || hall->entry.password[0] != '\0';
    if (denied->reason == DENIAL_ROOM_PASSWORD && hall->entry.room != 0) {
        rooms_ask_password(hall);
        hall->fault = phrase("%s", was_asked ? phrase_told(denied->text).text : "");
    } else if (hall->awaits_answer) {
        hall->fault = phrase("%s", phrase_told(denied->text).text);
    } else if (hall->menu == NULL) {
        notice_tell(hall, phrase_told(denied->text).text, true);
    }
    hall->awaits_answer = false;
}

void notice_follow(Hall *hall, bool was_away)
{
    const Denied *denied = &hall->foyer->denied;
    const Error *message = &hall->status->message;
    /* The screen of a match shows what is refused during it. */
    const bool is_stale = was_away && denied->reason == DENIAL_REQUEST;
    if (hall->foyer->denials != hall->denials && !is_stale)
        follow_denial(hall, denied);
    else if (message->text[0] != '\0' && strcmp(message->text, hall->message.text) != 0)
        notice_tell(hall, phrase_told(message->text).text, true);
    hall->denials = hall->foyer->denials;
    hall->message = *message;
}

void notice_show(Hall *hall)
{
    Ui *ui = hall->ui;
    Canvas *canvas = &ui->canvas;
    Notice *notice = &hall->notice;
    const char *text = notice->text.text;

    hall->caret = ui->caret;
    if (notice->since_us == 0)
        notice->since_us = ui->now_us;
    if (ui->input->pressed != POINTER_NONE ||
        ui->now_us > notice->since_us + NOTICE_US + NOTICE_US_A_LETTER * strlen(text))
        notice->text.text[0] = '\0';
    if (text[0] == '\0')
        return;
    const Pen pen = PEN(14, COLOR_TEXT, .face = FACE_BOLD);
    const Color color = notice->is_bad ? COLOR_BAD : COLOR_GOOD;
    const float width = fminf(NOTICE_WIDTH - 32, text_width(canvas, pen, text));
    const float height = paragraph_height(canvas, width, pen, text);
    Rect box = rect_inset(rect_around(notice->spot, width + 32, height), -12);
    box.y = notice->spot.y > box.h + 32 ? notice->spot.y - box.h - 28 : notice->spot.y + 28;
    box = rect_kept_in(box, rect_inset(canvas->screen, GRID));
    draw_glow(canvas, box, 2 * GRID, COLOR_SHADE);
    draw_box(canvas, box, CORNER, color_mixed(COLOR_WELL, color, 0.16F));
    draw_outline(canvas, box, CORNER, 1, color);
    Rect rest = rect_inset(box, 12);
    draw_icon(canvas, rect_centre(cut_left(&rest, 22, 10)), 20,
              notice->is_bad ? ICON_ALERT : ICON_CHECK, color);
    draw_paragraph(canvas, rest, pen, text);
    ui->tooltip.seen_us = 0; /* It would lie on top. */
}
