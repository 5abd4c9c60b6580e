/* On the way to a match: connecting, the queue, and what went wrong. */
#include "client/app/screens.h"

#define WIDTH 400.0F
#define HEADLINE_PEN PEN(20, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE)
#define DETAIL_PEN PEN(14, COLOR_MUTED, .align = ALIGN_CENTRE)

/* A dialog with a picture, a headline and some detail over a row of buttons. */
typedef struct Notice {
    Rect picture, buttons;
} Notice;

static Notice show_notice(Ui *ui, const char *headline, const char *detail)
{
    const float width = ui_dialog_width(ui, WIDTH);
    Rect rest =
        ui_dialog(ui, width, 172 + paragraph_height(&ui->canvas, width, DETAIL_PEN, detail));
    const Notice notice = {cut_top(&rest, 64, GRID), cut_bottom(&rest, 44, 0)};
    draw_text(&ui->canvas, cut_top(&rest, 28, GRID), HEADLINE_PEN, headline);
    draw_paragraph(&ui->canvas, rest, DETAIL_PEN, detail);
    return notice;
}

static bool back_button(Ui *ui, Rect rect, const char *label)
{
    return ui_button(ui, rect, &(Button){.label = label, .tip.key = SDLK_ESCAPE});
}

static Rect cut_half(Rect *row)
{
    return cut_right(row, (row->w - GRID) / 2, GRID);
}

void show_connecting(App *app)
{
    const Visit *visit = app->visit;
    const SessionState state = visit_status(visit)->state;
    const bool is_offline = visit_is_offline(visit);
    const Notice notice = show_notice(
        app->ui, is_offline || state == SESSION_PLAYING ? "Setting up the board" : "Connecting",
        is_offline ? "Offline, against AI players" : visit->server.text);
    ui_spinner(app->ui, rect_centre(notice.picture), 18);
    if (back_button(app->ui, notice.buttons, "Cancel"))
        app_disconnect(app);
}

static void draw_seats(Ui *ui, Rect rect, const QueueStatus *queue)
{
    const float pitch = fminf(44, rect.w / queue->seats);
    Rect rest = rect_around(rect_centre(rect), pitch * queue->seats, rect.h);
    for (uint32_t seat = 0; seat < queue->seats; seat++) {
        const Spot centre = rect_centre(cut_left(&rest, pitch, 0));
        const bool is_taken = seat < queue->waiting;
        const Color empty = color_mixed(COLOR_RAISED, COLOR_FAINT, 0.3F * ui_pulse(ui));
        draw_polygon(&ui->canvas, centre, pitch * 0.5F, 6, is_taken ? COLOR_ACCENT : empty);
        if (is_taken)
            draw_icon(&ui->canvas, centre, pitch * 0.6F, ICON_PLAYER, COLOR_ON_ACCENT);
        else
            draw_text(&ui->canvas, rect_around(centre, pitch, pitch),
                      PEN(pitch * 0.3F, COLOR_MUTED, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                      "AI");
    }
}

static uint32_t seconds_to_fill(App *app, const QueueStatus *queue)
{
    if (queue->fill_in_ms != app->fill_in_ms)
        app->fill_heard_us = app->ui->now_us;
    app->fill_in_ms = queue->fill_in_ms;
    const uint64_t passed_ms = (app->ui->now_us - app->fill_heard_us) / 1000;
    return passed_ms < queue->fill_in_ms ? (uint32_t)((queue->fill_in_ms - passed_ms + 999) / 1000)
                                         : 0;
}

void show_queue(App *app)
{
    Ui *ui = app->ui;
    const SessionStatus *status = visit_status(app->visit);
    const QueueStatus *queue = &status->queue;
    if (visit_is_offline(app->visit) || queue->seats == 0 || status->reconnecting) {
        show_connecting(app);
        return;
    }
    const Phrase detail = phrase("%s: %u of %u players.\nAI players take the empty seats in %u s.",
                                 status->welcome.server_name, queue->waiting, queue->seats,
                                 seconds_to_fill(app, queue));
    Notice notice = show_notice(ui, "Waiting for players", detail.text);
    draw_seats(ui, notice.picture, queue);
    const Button start = {
        .label = "Start now",
        .look = LOOK_PRIMARY,
        .tip = {.text = "AI players take the empty seats at once.", .key = SDLK_RETURN}};
    if (ui_button(ui, cut_half(&notice.buttons), &start))
        session_start_now(app->visit->session);
    if (back_button(ui, notice.buttons, "Cancel"))
        app_return_to_menu(app);
}

void show_failure(App *app)
{
    static const char *const headlines[] = {
        [FAILURE_NONE] = "Something went wrong",
        [FAILURE_UNREACHABLE] = "Cannot reach the server",
        [FAILURE_LOST] = "The connection was lost",
        [FAILURE_FULL] = "The server is full",
        [FAILURE_VERSION] = "The versions differ",
        [FAILURE_SERVER_KEY] = "Cannot trust this server",
        [FAILURE_NAME] = "The name was refused",
        [FAILURE_REPLACED] = "You are playing elsewhere",
        [FAILURE_SERVER] = "The server has a problem",
        [FAILURE_PASSWORD] = "The server needs its password",
        [FAILURE_CODE] = "The code was refused",
        [FAILURE_BANNED] = "You are banned",
        [FAILURE_KICKED] = "You were kicked",
    };
    Ui *ui = app->ui;
    const SessionStatus *status = visit_status(app->visit);
    Notice notice = show_notice(ui, headlines[status->failure], status->message.text);
    draw_icon(&ui->canvas, rect_centre(notice.picture), 48, ICON_ALERT, COLOR_BAD);
    const Button again = {.label = "Try again", .look = LOOK_PRIMARY, .tip.key = SDLK_RETURN};
    if (ui_button(ui, cut_half(&notice.buttons), &again))
        app_try_again(app);
    if (back_button(ui, notice.buttons, "Main menu"))
        app_return_to_menu(app);
}
