/* What stands over the screen: a unit's sheet, and the questions before a turn or a battle ends. */
#include "client/games/cannae/general.h"

#define ROW_HEIGHT 20.0F

enum { IDLERS_LISTED = 8 };

static bool ask_surrender(General *general)
{
    const Answer answer = ui_surrender_dialog(
        general->ui, _("Your army gives up the field, and you lose the battle."));
    if (answer == ANSWER_YES)
        general_surrender(general);
    return answer == ANSWER_NONE;
}

static void list_idlers(General *general, Rect *rest)
{
    const Proposal *idlers = &general->survey.idlers;
    Battle battle = idlers->after;
    Clashes clashes;
    int32_t listed = 0;
    clashes_foresee(&clashes, &battle);
    BLOCK_EACH (b, idlers->planned) {
        const Clash *clash = clash_by(&clashes, b);
        if (clash != NULL && listed++ < IDLERS_LISTED)
            general_draw_clash(general, cut_top(rest, ROW_HEIGHT, 0), clash);
    }
    if (listed > IDLERS_LISTED)
        draw_text(&general->ui->canvas, cut_top(rest, ROW_HEIGHT, 0), PEN(12, COLOR_MUTED),
                  phrase(_("And %d more."), listed - IDLERS_LISTED).text);
}

static bool ask_about_idlers(General *general)
{
    Ui *ui = general->ui;
    const Proposal *idlers = &general->survey.idlers;
    const Button attack = {.label = _("Attack, and end the turn"),
                           .icon = ICON_SWORD,
                           .look = LOOK_PRIMARY,
                           .tip.key = SDLK_SPACE};
    const Button pass = {.label = _("End it without attacking"), .tip.key = SDLK_g};
    if (idlers->count == 0)
        return false;
    const float rows = (float)SDL_min(idlers->count, IDLERS_LISTED + 1);
    Rect rest = ui_dialog(ui, 400, 40 + rows * ROW_HEIGHT + 12 + 2 * BUTTON_HEIGHT + GRID);
    const Phrase title = phrase_count((uint32_t)idlers->count, "%u more unit could attack",
                                      "%u more units could attack");
    const bool closed = ui_heading(ui, &rest, title.text, SDLK_ESCAPE);
    const bool passes = ui_button(ui, cut_bottom(&rest, BUTTON_HEIGHT, GRID), &pass);
    const bool attacks = ui_button(ui, cut_bottom(&rest, BUTTON_HEIGHT, 12), &attack);
    list_idlers(general, &rest);
    if (passes || (attacks && general_give(general, idlers)))
        general_end_turn(general);
    return !closed && !passes && !attacks;
}

void general_show_paper(General *general)
{
    static bool (*const papers[])(General *) = {[PAPER_UNIT] = general_show_unit,
                                                [PAPER_IDLERS] = ask_about_idlers,
                                                [PAPER_SURRENDER] = ask_surrender};
    ui_shade(general->ui);
    if (!papers[general->paper](general))
        general->paper = PAPER_NONE;
}
