/* What stands over the screen: the controls, and the questions before a turn or a battle ends. */
#include "client/games/cannae/general.h"

#include "client/hud/help.h"

#define ROW_HEIGHT 20.0F

enum { IDLERS_LISTED = 8 };

static const Control controls[] = {
    {.input = N_("Click"), .does = N_("Select, or inspect an enemy"), .is_watchers_too = true},
    {.input = N_("Click it again"), .does = N_("Select its whole line")},
    {.input = N_("Drag a box"), .does = N_("Select several. Shift adds")},
    {.input = N_("Click a place"), .does = N_("Move there, as a right click does")},
    {.input = N_("Drag there"), .does = N_("Move, facing the way you drag")},
    {.input = N_("Drag the unit"), .does = N_("Turn on the spot")},
    {.input = N_("Z, X"), .does = N_("Dial the facing, as Shift+wheel does")},
    {.input = N_("Click enemy"), .does = N_("Go and attack it")},
    {.input = N_("F"), .does = N_("All in reach fight on")},
    {.input = N_("G"), .does = N_("Stay")},
    {.input = N_("H, M, R"), .does = N_("Hold, forced march, retreat")},
    {.input = N_("N"), .does = N_("Next unit without a plan")},
    {.input = N_("U, Ctrl+Z"), .does = N_("Undo. Delete undoes every plan")},
    {.input = N_("Space"), .does = N_("End the turn")},
    {.input = N_("WASD, arrows"), .does = N_("Pan, or walk on the field"), .is_watchers_too = true},
    {.input = N_("Middle drag"), .does = N_("Turn and tilt the camera"), .is_watchers_too = true},
    {.input = N_("Q, E"), .does = N_("Turn the camera"), .is_watchers_too = true},
    {.input = N_("Wheel"), .does = N_("Zoom"), .is_watchers_too = true},
    {.input = N_("C"), .does = N_("See both armies"), .is_watchers_too = true},
    {.input = N_("V, then click"), .does = N_("Stand on the field"), .is_watchers_too = true},
    {.input = N_("B"), .does = N_("Ride with a unit"), .is_watchers_too = true},
    {.input = N_("I"), .does = N_("Read a unit's sheet"), .is_watchers_too = true},
    {.input = N_("Ctrl+A"), .does = N_("Select the army")},
    {.input = N_("Ctrl+1 to 9"), .does = N_("Make a group. Its digit selects it")},
    {.input = N_("Alt+click"), .does = N_("Mark a place")},
    {.input = N_("Tab"), .does = N_("The standings"), .is_watchers_too = true},
    {.input = N_("Escape"), .does = N_("Step back, or open the menu"), .is_watchers_too = true},
    {0},
};

static bool show_help(General *general)
{
    return ui_help(general->ui, controls, general->is_watching, &general->scroll);
}

static bool ask_surrender(General *general)
{
    const Answer answer =
        ui_surrender_dialog(general->ui, "Your army gives up the field, and you lose the battle.");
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
                  phrase("And %d more.", listed - IDLERS_LISTED).text);
}

static bool ask_about_idlers(General *general)
{
    Ui *ui = general->ui;
    const Proposal *idlers = &general->survey.idlers;
    const Button attack = {.label = "Attack, and end the turn",
                           .icon = ICON_SWORD,
                           .look = LOOK_PRIMARY,
                           .tip.key = SDLK_SPACE};
    const Button pass = {.label = "End it without attacking", .tip.key = SDLK_g};
    if (idlers->count == 0)
        return false;
    const float rows = (float)SDL_min(idlers->count, IDLERS_LISTED + 1);
    Rect rest = ui_dialog(ui, 400, 40 + rows * ROW_HEIGHT + 12 + 2 * BUTTON_HEIGHT + GRID);
    const Phrase title =
        phrase("%s could attack",
               phrase_count((uint32_t)idlers->count, "%u more unit", "%u more units").text);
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
    static bool (*const papers[])(General *) = {[PAPER_HELP] = show_help,
                                                [PAPER_UNIT] = general_show_unit,
                                                [PAPER_IDLERS] = ask_about_idlers,
                                                [PAPER_SURRENDER] = ask_surrender};
    ui_shade(general->ui);
    if (!papers[general->paper](general))
        general->paper = PAPER_NONE;
}
