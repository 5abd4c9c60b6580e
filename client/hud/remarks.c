/* Keeps remarks for a while, and draws each as a pill. */
#include "client/hud/remarks.h"

#include <string.h>

#include "client/audio/sounds.h"

#define ANSWER_SECONDS 2.5F
#define NOTICE_SECONDS 5.0F

void remarks_answer(Remarks *remarks, Place place, Color color, const char *text)
{
    remarks->answer = (Remark){phrase("%s", text), color, place, ANSWER_SECONDS};
}

void remarks_notify(Remarks *remarks, Color color, const char *text)
{
    Remark *notices = remarks->notices;
    for (uint32_t i = 0; i < NOTICES_MAX; i++)
        if (notices[i].seconds_left > 0 && strcmp(notices[i].text.text, text) == 0)
            return;
    memmove(&notices[1], &notices[0], (NOTICES_MAX - 1) * sizeof notices[0]);
    notices[0] = (Remark){phrase("%s", text), color, PLACE_NONE, NOTICE_SECONDS};
}

void remarks_retract(Remarks *remarks, const char *text)
{
    for (uint32_t i = 0; i < NOTICES_MAX; i++)
        if (strcmp(remarks->notices[i].text.text, text) == 0)
            remarks->notices[i].seconds_left = 0;
}

void ui_pill(Ui *ui, Pills *pills, const Remark *remark, Spot foot)
{
    Canvas *canvas = &ui->canvas;
    const Rect room = pills->room;
    const float opacity = fminf(1, 3 * remark->seconds_left);
    const Pen pen =
        PEN(ui_is_narrow(ui) ? 13 : 15, color_faded(remark->color, opacity), .face = FACE_BOLD,
            .align = ALIGN_CENTRE, .is_on_scene = remark->place != PLACE_NONE);
    const float width = fminf(text_width(canvas, pen, remark->text.text) + 1, room.w - 28);
    const float height = paragraph_height(canvas, width, pen, remark->text.text);
    const Rect wanted = {foot.x - width / 2 - 14, foot.y - height - 16, width + 28, height + 16};
    const Rect slot = rect_lifted_clear(rect_kept_in(wanted, room), pills->rects, pills->count);
    if (slot.y < room.y && pills->count > 0)
        return;
    pills->rects[pills->count++] = slot;
    const Rect pill = rect_inset(slot, 2);
    draw_box(canvas, pill, 15, color_faded(COLOR_PANEL, opacity));
    draw_outline(canvas, pill, 15, 1, color_faded(remark->color, 0.6F * opacity));
    draw_paragraph(canvas, rect_around(rect_centre(pill), width, height), pen, remark->text.text);
}

static void show_passing(Ui *ui, Pills *pills, Remark *remark, Spot foot)
{
    if (remark->seconds_left <= 0)
        return;
    ui_pill(ui, pills, remark, foot);
    remark->seconds_left -= ui->seconds;
}

void ui_remarks(Ui *ui, Pills *pills, Remarks *remarks, Spot answer_foot)
{
    if (remarks->answer.seconds_left == ANSWER_SECONDS && remarks->answer.color == COLOR_BAD)
        sounds_play(ui->sounds, SOUND_REFUSAL);
    show_passing(ui, pills, &remarks->answer, answer_foot);
    for (uint32_t i = 0; i < NOTICES_MAX; i++)
        show_passing(ui, pills, &remarks->notices[i], pills->foot);
}
