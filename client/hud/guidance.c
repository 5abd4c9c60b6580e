/* Looks a scenario's row up in its triggers, and shows what they say. */
#include "client/hud/guidance.h"

#include <string.h>

#define PADDING 10.0F
#define CHAT_HEIGHT 220.0F
#define LETTERS_READ_EACH_S 10.0F

const Guidance no_guidance = {
    .speech = "", .goal = "", .point_at = "", .speech_number = -1, .mark = {-1, -1, 0}};
const Hearing nothing_heard = {.heard = -1, .dismissed = -1};

Guidance guidance_of(const Briefing *briefing, const View *view)
{
    return guidance_in(rules_find_scenario(briefing->rules, briefing->setup->scenario),
                       briefing->setup->board, view);
}

Guidance guidance_in(const Scenario *scenario, uint16_t board, const View *view)
{
    const MissionRow *row = view_row(view, VIEW_MISSION, 0);
    Guidance guidance = no_guidance;
    if (scenario == NULL || scenario->triggers_count == 0 || row == NULL)
        return guidance;
    guidance.scenario = scenario;
    if (row->said >= 0) {
        guidance.speech = scenario->triggers[row->said].say;
        guidance.speech_number = (uint8_t)row->said;
    }
    if (row->goal >= 0) {
        const Trigger *trigger = &scenario->triggers[row->goal];
        guidance.goal = trigger->goal;
        guidance.point_at = trigger->point_at;
        if (site_tile(trigger->mark, board) != PLACE_NONE)
            guidance.mark = trigger->mark;
    }
    return guidance;
}

static bool is_speaking(const Guidance *guidance, int32_t dismissed)
{
    return guidance->speech[0] != '\0' && guidance->speech_number != dismissed;
}

bool ui_goal(Ui *ui, Rect *room, const Guidance *guidance, int32_t *dismissed)
{
    if (guidance->goal[0] == '\0')
        return false;
    const Pen pen = PEN(ui_is_narrow(ui) ? 13 : 15, COLOR_ACCENT, .face = FACE_BOLD);
    const Phrase goal = phrase_keys(ui, _(guidance->goal));
    const float height = paragraph_height(&ui->canvas, room->w - 76, pen, goal.text);
    Rect rest = cut_top(room, height + 2 * PADDING, 4);
    ui_panel(ui, rest);

    const Button again = {.icon = ICON_SPEECH, .look = LOOK_QUIET, .tip.title = _("Read it again")};
    const Rect corner = rect_around(rect_centre(cut_right(&rest, 38, 0)), 32, 32);
    if (guidance->speech[0] != '\0' && !is_speaking(guidance, *dismissed) &&
        ui_button(ui, corner, &again))
        *dismissed = -1;
    const bool is_marked = guidance->mark.x >= 0, clicked = ui_touch(ui, rest).clicked;
    if (is_marked)
        ui_tip(ui, rest,
               &(Tip){.title = _("Goal"), .text = _("Press it to look at the marked place.")});
    draw_icon(&ui->canvas, rect_centre(cut_left(&rest, 38, 0)), 20,
              is_marked ? ICON_MARKER : ICON_FLAG, COLOR_ACCENT);
    draw_paragraph(&ui->canvas, rect_moved(rest, 0, PADDING), pen, goal.text);
    return clicked && is_marked;
}

static Pen message_pen(const Ui *ui)
{
    return PEN(ui_is_narrow(ui) ? 13 : 15, COLOR_TEXT);
}

float message_height(Ui *ui, float width, const char *text)
{
    return paragraph_height(&ui->canvas, width - 2 * PADDING, message_pen(ui), text) + 24 +
           2 * PADDING;
}

bool ui_message(Ui *ui, Rect *room, Icon icon, const char *title, const char *text)
{
    const Rect panel = cut_top(room, fminf(room->h, message_height(ui, room->w, text)), 4);
    ui_panel(ui, panel);
    draw_outline(&ui->canvas, panel, PANEL_CORNER, 1, color_faded(COLOR_ACCENT, 0.6F));

    Rect rest = rect_inset(panel, PADDING), head = cut_top(&rest, 20, 4);
    const bool closed =
        ui_close_button(ui, rect_around(rect_centre(cut_right(&head, 20, GRID)), 32, 32), 0);
    draw_labelled_icon(&ui->canvas, head, PEN(12, COLOR_MUTED, .face = FACE_BOLD), icon,
                       COLOR_ACCENT, title);
    draw_excerpt(&ui->canvas, rest, message_pen(ui), text);
    return closed;
}

void ui_speech(Ui *ui, Rect *room, const Guidance *guidance, int32_t *dismissed)
{
    if (is_speaking(guidance, *dismissed) &&
        ui_message(ui, room, ICON_SPEECH, _(guidance->scenario->name),
                   phrase_keys(ui, _(guidance->speech)).text))
        *dismissed = guidance->speech_number;
}

void ui_point_at(Ui *ui, const Guidance *guidance, Rect rect, const char *name)
{
    if (name != NULL && strcmp(guidance->point_at, name) == 0)
        ui_beckon(ui, rect);
}

void hearing_toggle(Hearing *hearing)
{
    hearing->dismissed = hearing->dismissed == hearing->heard ? -1 : hearing->heard;
}

static void let_speech_pass(const Ui *ui, const Guidance *guidance, Hearing *hearing)
{
    const float before = hearing->seconds;
    const float reading_s = 4 + (float)strlen(_(guidance->speech)) / LETTERS_READ_EACH_S;
    hearing->seconds =
        guidance->speech_number != hearing->heard ? 0 : before + (ui->inert ? 0 : ui->seconds);
    hearing->heard = guidance->speech_number;
    if (before < reading_s && hearing->seconds >= reading_s && guidance->scenario != NULL &&
        guidance->scenario->kind != SCENARIO_TUTORIAL)
        hearing->dismissed = guidance->speech_number;
}

bool ui_guide(Ui *ui, Rect *room, const Guidance *guidance, Hearing *hearing, bool is_chatting)
{
    let_speech_pass(ui, guidance, hearing);
    const bool clicked = ui_goal(ui, room, guidance, &hearing->dismissed);
    if (!is_chatting)
        ui_speech(ui, room, guidance, &hearing->dismissed);
    return clicked;
}

Rect guide_chat(Rect room)
{
    return room.h >= BUTTON_HEIGHT ? cut_bottom(&room, fminf(room.h, CHAT_HEIGHT), 0) : (Rect){0};
}
