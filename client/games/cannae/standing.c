/* How the battle stands: whose turn it is, the clock, and each army against its breaking point. */
#include "client/games/cannae/general.h"

#include "client/hud/top_bar.h"

static Gauge gauge_of_phase(const General *general)
{
    const TurnRow *turn = &general->battle.turn;
    if (turn->is_decided && battle_is_beaten(&general->battle, turn->team))
        return (Gauge){ICON_WHITE_FLAG,
                       COLOR_BAD,
                       phrase(_("%s is beaten"), general_side(general, turn->team)),
                       phrase("%s", ""),
                       _("The battle is over"),
                       phrase(_("Too many of its men are dead or in flight."))};
    if (turn->is_decided)
        return (Gauge){ICON_HOURGLASS,
                       COLOR_MUTED,
                       phrase(_("Night falls")),
                       phrase("%s", ""),
                       _("The battle is over"),
                       phrase(_("The side that has lost the smaller share of its men wins."))};
    return (Gauge){general->can_plan ? ICON_PLAY : ICON_FLAG,
                   general->can_plan ? COLOR_ACCENT : army_ink(general->battle.field, turn->team),
                   general->can_plan ? phrase(_("Your turn"))
                                     : phrase(turn->phase == PHASE_PLANNING ? _("%s plans")
                                              : turn->phase == PHASE_MOVING ? _("%s moves")
                                                                            : _("%s attacks"),
                                              general_side(general, turn->team)),
                   phrase("%s", ""),
                   _("Whose turn"),
                   phrase(_("The sides take turns. Plans are secret until the turn is ended. Then "
                            "the units move together, and fight one after another."))};
}

static void show_top_bar(General *general)
{
    const Battle *battle = &general->battle;
    const uint32_t clock_s = (uint32_t)ceil(general->moment.clock_s);
    const bool is_late = battle->turn.turn + 2 >= battle->tactics->turns;
    const Gauge gauges[] = {
        gauge_of_phase(general),
        {ICON_HOURGLASS, is_late ? COLOR_BAD : COLOR_MUTED,
         phrase(ui_is_narrow(general->ui) ? "%u/%u" : _("Turn %u of %u"), battle->turn.turn,
                battle->tactics->turns),
         phrase("%s", ""), C_("of a game", "Turn"),
         phrase(_("After the last, the side that has lost the smaller share of its men wins."))},
        {ICON_CLOCK, clock_s <= 10 ? COLOR_BAD : COLOR_MUTED, phrase_clock(clock_s),
         phrase("%s", ""), _("Turn clock"),
         phrase(_("When it runs out, the turn ends with the plans that it has."))},
    };
    ui_top_bar(general->ui,
               &(TopBar){general->layout.top_bar, gauges, COUNT_OF(gauges) - (clock_s == 0)},
               &general->frame, &general->report);
}

/* What the plans will cost it is dimmed, and a notch marks where it is beaten. */
static void draw_strength(General *general, Rect bar, Team team)
{
    Canvas *canvas = &general->ui->canvas;
    const Battle *battle = &general->battle;
    const Army army = battle_army(battle, team);
    const float per_man = bar.w / (float)SDL_max(army.men, 1);
    const float left = (float)battle_army(&general->outcome, team).fighting;
    const Color ink = army_ink(battle->field, team);
    const float notch = bar.x + bar.w * (float)(100 - battle->tactics->beaten_percent) / 100;
    draw_box(canvas, rect_inset(bar, -1), 3, COLOR_WELL);
    draw_box(canvas, (Rect){bar.x, bar.y, per_man * (float)army.fighting, bar.h}, 2,
             color_faded(ink, 0.3F + 0.3F * ui_pulse(general->ui)));
    draw_box(canvas, (Rect){bar.x, bar.y, per_man * left, bar.h}, 2, ink);
    draw_box(canvas, (Rect){notch - 2, bar.y - 3, 4, bar.h + 6}, 0, COLOR_WELL);
    draw_box(canvas, (Rect){notch - 1, bar.y - 3, 2, bar.h + 6}, 0, COLOR_ACCENT);
}

static void show_army(General *general, Rect rect, Team team)
{
    Ui *ui = general->ui;
    const Battle *battle = &general->battle;
    const Army army = battle_army(battle, team);
    const int32_t limit = army.men * (100 - battle->tactics->beaten_percent) / 100;
    const char *side = general_side(general, team);
    const Phrase text = phrase(
        _("%s of %s men still fight. %s are dead, and %s have fled. At the mark, with %s left, the "
          "army is beaten."),
        phrase_men(army.fighting).text, phrase_men(army.men).text, phrase_men(army.dead).text,
        phrase_men(army.men - army.fighting - army.dead).text, phrase_men(limit).text);
    const bool is_own = team == general->team && !general->is_watching;
    const Pen pen = PEN(13, COLOR_TEXT, .face = FACE_BOLD);
    const Phrase men = phrase_men(army.fighting);
    ui_tip(ui, rect, &(Tip){.title = side, .text = text.text});
    Rect row = cut_top(&rect, 17, 3);
    draw_text(&ui->canvas, cut_right(&row, text_width(&ui->canvas, pen, men.text), 4), pen,
              men.text);
    draw_text(&ui->canvas, row, PEN(13, army_ink(battle->field, team), .face = FACE_BOLD),
              is_own ? phrase(_("%s (you)"), side).text : side);
    draw_strength(general, cut_top(&rect, 7, 0), team);
}

void general_show_standing(General *general)
{
    const Rect panel = general->layout.armies;
    const bool is_abreast = panel.h < 60;
    Rect rest = {panel.x + 10, panel.y + 6, panel.w - 20, panel.h - 12};
    show_top_bar(general);
    ui_panel(general->ui, panel);
    show_army(general, is_abreast ? cut_left(&rest, rest.w / 2 - 6, 12) : cut_top(&rest, 32, 3),
              general->team);
    show_army(general, rest, (Team)(1 - general->team));
}
