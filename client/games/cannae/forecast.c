/* A fight's losses with the factors behind them, and the list of a turn's fights. */
#include "client/games/cannae/general.h"

#define ROW_HEIGHT 19.0F
#define QUARTER_WIDTH 64.0F
#define LABEL_PEN PEN(11, COLOR_MUTED, .align = ALIGN_CENTRE)

const Clash *general_clash(const General *general)
{
    if (general->playout.is_fighting)
        return &general->playout.clash;
    if (general->has_wish && general->wish.target != BLOCK_NONE)
        return clash_by(&general->clashes, block_after(general->proposal.planned, BLOCK_NONE));
    /* Where it would hide the sheet, only an attack that is being chosen has the room. */
    if (general->layout.is_compact)
        return NULL;
    return clash_by(&general->clashes,
                    general->selected != 0 ? general_single(general) : general->pointed.block);
}

/* It points from the attacker to the defender. */
static void draw_quarter(Canvas *canvas, Rect rect, Quarter quarter)
{
    const bool is_front = quarter == QUARTER_FRONT;
    const Color ink = is_front ? COLOR_TEXT : COLOR_ON_ACCENT;
    draw_box(canvas, rect, 4, is_front ? COLOR_RAISED : quarter_ink(quarter));
    draw_icon(canvas, rect_centre(cut_right(&rect, 17, -5)), 12, ICON_RIGHT, ink);
    draw_text(canvas, rect, PEN(12, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              quarter_name(quarter));
}

/* A name, and what that block loses. */
static void draw_party(General *general, Rect rect, const Clash *clash, int32_t b, float size)
{
    Canvas *canvas = &general->ui->canvas;
    const int32_t lost = b == clash->attacker ? clash->fight.back.killed : clash->fight.blow.killed;
    const Pen pen = PEN(size, COLOR_TEXT, .face = FACE_BOLD);
    const Phrase loss = lost > 0 ? phrase("−%s", phrase_men(lost).text) : phrase("0");
    draw_text(canvas, cut_right(&rect, text_width(canvas, pen, loss.text), 4), pen, loss.text);
    if (set_has(clash->broken, b))
        draw_icon(canvas, rect_centre(cut_right(&rect, size, 2)), size + 2, ICON_RUN, COLOR_BAD);
    draw_text(canvas, rect, PEN(size, general_ink(general, b), .face = FACE_BOLD),
              general_name(general, b));
}

static void draw_clash(General *general, Rect row, const Clash *clash, float size)
{
    const float side = (row.w - QUARTER_WIDTH) / 2 - GRID;
    draw_party(general, cut_left(&row, side, GRID), clash, clash->attacker, size);
    draw_party(general, cut_right(&row, side, GRID), clash, clash->defender, size);
    draw_quarter(&general->ui->canvas, rect_around(rect_centre(row), row.w, size + 4),
                 clash->fight.quarter);
}

void general_draw_clash(General *general, Rect row, const Clash *clash)
{
    draw_clash(general, row, clash, 12);
}

typedef struct Factor {
    const char *label, *text;
    Phrase value;
    int32_t gain; /* Positive if it helps the attacker. */
} Factor;

static Factor factor_of(const char *label, int32_t factor, const char *text)
{
    const int32_t hundredths = (factor + FACTOR_ONE / 200) / (FACTOR_ONE / 100);
    return (Factor){label, text, phrase("×%s", phrase_decimal(hundredths / 100.0, 2).text),
                    hundredths - 100};
}

static void show_factors(General *general, Rect row, const Blow *blow)
{
    Ui *ui = general->ui;
    const AbilityRules *weapon = &general->battle.rules->abilities[blow->weapon];
    const Phrase base = phrase(_("%s: a thousand men kill %u with it, and %s strike."),
                               _(weapon->name), weapon->kills, phrase_men(blow->men).text);
    const Factor factors[] = {
        {_("Weapon"), base.text, phrase_men((weapon->kills * blow->men + 500) / 1000), 0},
        factor_of(C_("factor", "Facing"), blow->facing,
                  _("It grows as the two headings are further from head-on.")),
        factor_of(C_("factor", "Position"), blow->position,
                  _("It grows with how far the defender would have to turn to face the blow.")),
        factor_of(C_("factor", "Distance"), blow->distance,
                  _("It falls towards the end of a weapon's reach.")),
        factor_of(_("Armour"), FACTOR_ONE / 100 * (100 - blow->armour),
                  _("What the defender's armour lets through.")),
    };
    const size_t count = COUNT_OF(factors);
    const float width = (row.w + 4) / (float)count - 4;
    for (const Factor *factor = factors; factor < factors + count; factor++) {
        Rect cell = cut_left(&row, width, 4);
        const Color ink = factor->gain > 0 ? COLOR_GOOD : factor->gain < 0 ? COLOR_BAD : COLOR_TEXT;
        ui_tip(ui, cell, &(Tip){.title = factor->label, .text = factor->text});
        draw_box(&ui->canvas, cell, CORNER, color_faded(COLOR_WELL, 0.7F));
        cell = rect_around(rect_centre(cell), cell.w, 32);
        draw_text(&ui->canvas, cut_bottom(&cell, 14, 0), LABEL_PEN, factor->label);
        draw_text(&ui->canvas, cell, PEN(15, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                  factor->value.text);
    }
}

static Phrase phrase_answer(const General *general, const Clash *clash)
{
    const Fight *fight = &clash->fight;
    if (set_has(clash->broken, clash->attacker))
        return phrase(_("The %s break in the attempt."), general_name(general, clash->attacker));
    if (set_has(clash->broken, clash->defender))
        return phrase(_("The %s break and flee."), general_name(general, clash->defender));
    if (fight->back.weapon == REF_NONE)
        return phrase(_("They cannot strike back."));
    if (fight->quarter == QUARTER_FRONT)
        return phrase(_("Head-on, they strike back with every man."));
    return phrase(_("Turned, they strike back with only %u%% of their men."),
                  general->battle.tactics->turned_percent);
}

static void show_clash(General *general, Rect rest, const Clash *clash)
{
    Ui *ui = general->ui;
    const bool is_roomy = rest.h > 100;
    if (is_roomy)
        draw_text(&ui->canvas, cut_top(&rest, 16, 4), PEN(11, COLOR_MUTED, .face = FACE_BOLD),
                  general->playout.is_fighting ? _("LOSSES") : _("LOSSES TO EXPECT"));
    draw_clash(general, cut_top(&rest, 22, is_roomy ? 8 : 3), clash, rest.w < 350 ? 13 : 14);
    draw_text(&ui->canvas, cut_bottom(&rest, 16, is_roomy ? 6 : 2),
              PEN(12, clash->broken != 0 ? COLOR_ACCENT : COLOR_TEXT, .align = ALIGN_CENTRE),
              phrase_answer(general, clash).text);
    show_factors(general, rest, &clash->fight.blow);
}

static void show_list(General *general, Rect rest, const Clashes *clashes, const char *title)
{
    Ui *ui = general->ui;
    int32_t killed = 0, lost = 0;
    for (const Clash *clash = clashes->list; clash < clashes->list + clashes->count; clash++) {
        killed += clash->fight.blow.killed;
        lost += clash->fight.back.killed;
    }
    const Rect head = cut_top(&rest, 16, 4);
    draw_text(&ui->canvas, head, PEN(11, COLOR_MUTED, .face = FACE_BOLD), title);
    draw_text(&ui->canvas, head, PEN(11, COLOR_MUTED, .align = ALIGN_RIGHT),
              phrase(_("%s killed, %s lost"), phrase_men(killed).text, phrase_men(lost).text).text);
    Rect rows =
        ui_scroll_begin(ui, rest, ROW_HEIGHT * (float)clashes->count, &general->list_scroll);
    for (int32_t i = 0; i < clashes->count; i++)
        general_draw_clash(general, cut_top(&rows, ROW_HEIGHT, 0), &clashes->list[i]);
    ui_scroll_end(ui);
}

/* What the side must do, which is the hint of the history's first step. */
static void show_counsel(General *general, Rect panel, Rect rest)
{
    Ui *ui = general->ui;
    const Battlefield *field = general->battle.field;
    if (general->layout.is_compact || !general_is_opening(general) || field->history_count == 0)
        return;
    ui_panel(ui, panel);
    draw_labelled_icon(&ui->canvas, cut_top(&rest, 20, 4), PEN(15, COLOR_TEXT, .face = FACE_BOLD),
                       ICON_HINT, COLOR_ACCENT, _("Before the battle"));
    draw_excerpt(&ui->canvas, rest, PEN(13, COLOR_TEXT), _(field->history[0].hints[general->team]));
}

bool general_show_forecast(General *general)
{
    const Rect panel = general->layout.forecast;
    const Rect rest = {panel.x + 10, panel.y + 7, panel.w - 20, panel.h - 14};
    const Clash *clash = general_clash(general);
    const bool is_past = general->clashes.count == 0;
    const Clashes *list = is_past ? &general->playout.shown : &general->clashes;
    const bool needs_sheet = general->selected != 0 || general->pointed.block != BLOCK_NONE;
    const bool has_list = list->count > 0 && general->battle.turn.phase == PHASE_PLANNING &&
                          !(general->layout.is_compact && needs_sheet);
    if (panel.h <= 0 || (clash == NULL && !has_list)) {
        show_counsel(general, panel, rest);
        return false;
    }
    ui_panel(general->ui, panel);
    if (clash != NULL)
        show_clash(general, rest, clash);
    else
        show_list(general, rest, list,
                  is_past ? phrase(_("%s attacked, in turn %d"), general_side(general, list->team),
                                   list->turn)
                                .text
                          : _("Planned attacks"));
    return true;
}
