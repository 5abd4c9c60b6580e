/* How the battle stands: forces, losses and the clock in the top bar, and the objectives. */
#include "client/games/landing/hq.h"

#include "client/games/landing/words.h"
#include "client/hud/top_bar.h"
#include "client/ui/badges.h"

#define PADDING 6.0F
#define HEAD_HEIGHT 38.0F

void hq_show_top_bar(Hq *hq)
{
    const ForcesRow *forces = (const ForcesRow *)view_rows(hq->view, VIEW_FORCES) + hq->team;
    const uint32_t limit_s = hq->briefing->setup->minutes * 60U;
    const uint32_t left_s = limit_s - SDL_min(limit_s, view_tick(hq->view) / LANDING_TICK_HZ);
    const char *side = _(hq_side(hq, hq->team)->name);
    const Gauge gauges[] = {
        {ICON_TEAM, team_ink(hq->team), phrase("%u", forces->men + forces->aboard),
         forces->to_come > 0 ? phrase("+%u", forces->to_come)
                             : phrase("%s", C_("after a number", "strong")),
         C_("of an army", "Strength"),
         phrase(_("%s: %u in the field, %u aboard and %u yet to come."), side, forces->men,
                forces->aboard, forces->to_come)},
        {ICON_FALLEN, COLOR_BAD, phrase("%u", forces->lost),
         phrase("%s", C_("after a number", "lost")), _("Losses"),
         phrase("%s", _("The men, guns and craft that the side has lost."))},
        {ICON_SIGHTS, team_ink((Team)(1 - hq->team)), phrase("%u", forces->felled),
         phrase("%s", C_("after a number", "felled")), _("The enemy's losses"),
         phrase("%s", _("Those whom the side has seen fall."))},
        {ICON_CLOCK, left_s <= 60 ? COLOR_BAD : COLOR_MUTED, phrase_clock(left_s),
         phrase("%s", C_("after a number", "left")), _("Time left"),
         phrase("%s",
                _("When it runs out, the attackers win if they hold every objective. Otherwise the "
                  "defenders do."))},
    };
    /* Where there is no room for all, the enemy's losses give way to the clock. */
    const Gauge fewer[] = {gauges[0], gauges[1], gauges[3]};
    const Rect rect = hq->layout.top_bar;
    const TopBar bar = rect.w < 440 ? (TopBar){rect, fewer, COUNT_OF(fewer)}
                                    : (TopBar){rect, gauges, COUNT_OF(gauges)};
    ui_top_bar(hq->ui, &bar, &hq->frame, &hq->report);
}

static float row_height(const Hq *hq)
{
    return ui_is_narrow(hq->ui) ? 18 : 24;
}

float hq_objectives_height(const Hq *hq)
{
    return 2 * PADDING + HEAD_HEIGHT + row_height(hq) * (float)hq->theatre->goals_count;
}

static Phrase phrase_holder(const Hq *hq, const GoalRow *row)
{
    if (row->taking > 0)
        return phrase(_("%u%%"), row->taking);
    if (hq->is_watching || row->holder == TEAM_NONE)
        return phrase("%s", _(hq_side(hq, row->holder)->name));
    return phrase("%s", row->holder == hq->team ? _("Ours") : _("Theirs"));
}

/* With no room for its name, it is a flag alone. */
static void show_goal(Hq *hq, Rect rect, uint32_t index, bool is_named)
{
    Ui *ui = hq->ui;
    const Goal *goal = &hq->theatre->goals[index];
    const GoalRow *row = hq_goal(hq, index);
    const Color taker = team_ink((Team)(1 - row->holder));
    const Phrase text = phrase(
        _("%s. It falls to three men for each of its holder's, after %u s. Click to look."),
        row->taking > 0 ? phrase(_("%u%% taken"), row->taking).text
                        : phrase(_("Held by the %s"), _(hq_side(hq, row->holder)->name)).text,
        landing_rules(hq->rules)->drill.capture_s);
    if (ui_row(ui, rect, false))
        hq_look_at(hq, site_place(goal->at));
    ui_tip(ui, rect, &(Tip){.title = _(goal->name), .text = text.text});
    draw_box(&ui->canvas, (Rect){rect.x, rect.y, rect.w * (float)row->taking / 100, rect.h}, CORNER,
             color_faded(taker, 0.35F + 0.2F * ui_pulse(ui)));
    Rect rest = rect;
    const Spot flag = rect_centre(is_named ? cut_left(&rest, 24, 0) : rect);
    draw_emblem(&ui->canvas, flag, 7, row->holder);
    if (!is_named)
        return;
    const Pen pen =
        PEN(12, row->taking > 0 ? COLOR_WHITE : team_ink(row->holder), .face = FACE_BOLD);
    const Phrase holder = phrase_holder(hq, row);
    cut_right(&rest, PADDING, 0);
    draw_text(&ui->canvas, cut_right(&rest, text_width(&ui->canvas, pen, holder.text), 4), pen,
              holder.text);
    draw_text(&ui->canvas, rest, PEN(13, COLOR_TEXT), _(goal->name));
}

static void show_head(Hq *hq, Rect rest)
{
    Ui *ui = hq->ui;
    const Button help = {
        .icon = ICON_HELP, .look = LOOK_QUIET, .tip = {.title = _("Controls"), .key = SDLK_F1}};
    const Button briefing = {.icon = ICON_INFO,
                             .look = LOOK_QUIET,
                             .chosen = hq->briefing_seconds > 0,
                             .tip = {.title = _("Briefing"), .key = SDLK_i}};
    const Rect task = cut_bottom(&rest, 16, -2);
    Rect buttons = cut_right(&rest, 56, 0);
    cut_bottom(&buttons, 3, 0); /* A chosen one's outline keeps clear of the task. */
    if (ui_button(ui, cut_right(&buttons, 28, 0), &help))
        hq->report.dialog = DIALOG_HELP;
    if (ui_button(ui, buttons, &briefing))
        hq->briefing_seconds = briefing.chosen ? 0 : INFINITY;
    const bool attacks = hq->team == hq->theatre->attackers;
    draw_text(
        &ui->canvas, rect_moved(rest, 4, 0), PEN(13, COLOR_TEXT, .face = FACE_BOLD),
        phrase(attacks ? _("The %s attack") : _("The %s defend"), _(hq_side(hq, hq->team)->name))
            .text);
    const bool is_lesson = hq->scenario->kind == SCENARIO_TUTORIAL;
    draw_text(&ui->canvas, (Rect){task.x + 4, task.y - 1, task.w - 4, task.h},
              PEN(12, COLOR_ACCENT),
              is_lesson ? _("Follow the instructions") : phrase_task(hq->theatre, hq->team).text);
}

void hq_show_objectives(Hq *hq)
{
    const uint32_t count = hq->theatre->goals_count;
    const bool is_named = hq_objectives_height(hq) <= hq->layout.objectives.h;
    ui_panel(hq->ui, hq->layout.objectives);
    Rect rest = rect_inset(hq->layout.objectives, PADDING);
    show_head(hq, cut_top(&rest, HEAD_HEIGHT, is_named ? 2 : GRID));
    const float width = (rest.w + 2) / (float)SDL_max(count, 1) - 2;
    for (uint32_t i = 0; i < count; i++)
        show_goal(hq, is_named ? cut_top(&rest, row_height(hq) - 2, 2) : cut_left(&rest, width, 2),
                  i, is_named);
}
