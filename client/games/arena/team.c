/* The seat and its team: gifts of gold, surrender, and being out. */
#include "client/games/arena/cell.h"
#include "client/ui/badges.h"

#define ALLY_PITCH (BUTTON_HEIGHT + 4)

static void show_ally(Hud *hud, Rect rest, Seat ally)
{
    static const Ref gifts[] = {50, 10};
    const SeatSetup *setup = &hud->briefing.setup->seats[ally];
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    const MageRow *mages = view_rows(hud->now.view, VIEW_MAGES);
    for (size_t i = 0; i < COUNT_OF(gifts); i++) {
        const Phrase amount = phrase("%d", gifts[i]), title = phrase(_("Give %d gold"), gifts[i]);
        const bool can_pay = hud->now.mage->gold >= (uint32_t)gifts[i];
        const Button give = {
            .label = amount.text,
            .icon = ICON_GIFT,
            .tip = {.title = title.text,
                    .refusal = can_pay ? NULL : why_refused(REFUSAL_TOO_EXPENSIVE)}};
        Command command = arena_command(ARENA_GIFT, VIEW_ID_NONE);
        command.item = gifts[i];
        command.slot = (uint8_t)ally;
        if (ui_button(hud->ui, cut_right(&rest, 60, 4), &give) && !hud->ui->dragged)
            hud_send(hud, &command);
    }
    draw_nameplate(&hud->ui->canvas, cut_top(&rest, 22, 0), PEN(14, COLOR_TEXT, .face = FACE_BOLD),
                   nameplate_of(setup, seats[ally].stand_in));
    draw_labelled_icon(&hud->ui->canvas, rest, PEN(12, COLOR_MUTED), ICON_GOLD, COLOR_ACCENT,
                       phrase(_("%u gold"), mages[ally].gold).text);
}

uint32_t list_allies(const Hud *hud, Seat allies[SEATS_MAX])
{
    const MatchSetup *setup = hud->briefing.setup;
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    uint32_t count = 0;
    for (Seat seat = 0; seat < setup->seats_count; seat++)
        if (seat != hud->seat && arena_are_allies(setup, seat, hud->seat) && !seats[seat].out)
            allies[count++] = seat;
    return count;
}

void show_team(Hud *hud)
{
    Ui *ui = hud->ui;
    Seat allies[SEATS_MAX];
    const uint32_t count = list_allies(hud, allies);
    const float height = (float)count * ALLY_PITCH - 4;
    Rect rest = open_sheet(hud, hud->layout.bars.w - 24, 40 + height);
    if (ui_heading(ui, &rest, _("Give gold to an ally"), SDLK_ESCAPE) || count == 0)
        hud_toggle_sheet(hud, SHEET_NONE);
    Rect content = ui_scroll_begin(ui, rest, height, &hud->scroll);
    for (uint32_t i = 0; i < count; i++)
        show_ally(hud, cut_top(&content, BUTTON_HEIGHT, 4), allies[i]);
    ui_scroll_end(ui);
}

Button surrender_button(const Hud *hud)
{
    return (Button){.label = _("Surrender…"),
                    .icon = ICON_WHITE_FLAG,
                    .tip.refusal =
                        why_refused(arena_surrender_refusal(hud->rules, hud->briefing.setup))};
}

void show_surrender(Hud *hud)
{
    const char *warning = _("You lose your land, units and towers, and are out of this match. You "
                            "keep your levels and skills.");
    Ui *ui = hud->ui;
    const float width = hud->layout.bars.w - 24;
    const Answer answer =
        ui_surrender(ui, open_sheet(hud, width, surrender_height(ui, width, warning)), warning);
    const Command command = arena_command(ARENA_SURRENDER, VIEW_ID_NONE);
    if (answer == ANSWER_YES)
        hud_send(hud, &command);
    if (answer != ANSWER_NONE)
        hud_toggle_sheet(hud, SHEET_NONE);
}

bool show_farewell(Hud *hud)
{
    Ui *ui = hud->ui;
    ui_panel(ui, hud->layout.bars);
    Rect rest = rect_inset(hud->layout.bars, 12);
    draw_text(&ui->canvas, cut_top(&rest, 28, 4),
              PEN(18, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              _("You are out of this match"));
    const Button leave = {.label = _("Leave…"), .icon = ICON_LEAVE, .look = LOOK_PRIMARY};
    const bool leaves = ui_button(ui, cut_bottom(&rest, BUTTON_HEIGHT, GRID), &leave);
    draw_paragraph(&ui->canvas, rest, PEN(15, COLOR_MUTED, .align = ALIGN_CENTRE),
                   _("Your levels and skills are kept. Stay for the result, or leave now."));
    return leaves;
}
