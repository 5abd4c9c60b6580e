/* The invitations that wait for an answer, and the player's party. */
#include "client/lobby/parts.h"

#define MEMBER_HEIGHT 32.0F

static Rect cut_panel(Hall *hall, Rect *rest, float height)
{
    const Rect panel = cut_top(rest, height, ui_is_narrow(hall->ui) ? 4 : GRID);
    ui_panel(hall->ui, panel);
    return panel;
}

static void cut_invitation(Hall *hall, Rect *rest, Invitation invitation, bool has_keys,
                           uint32_t hidden)
{
    Ui *ui = hall->ui;
    const Rect panel = cut_panel(hall, rest, ROW_HEIGHT);
    draw_outline(&ui->canvas, panel, PANEL_CORNER, 2, COLOR_ACCENT);
    Row row = {.rest = rect_inset(panel, GRID)};
    const Button decline = {.icon = ICON_CLOSE,
                            .tip = {_("Decline"), .key = has_keys ? SDLK_x : 0}};
    const Button accept = {_("Join"), .look = LOOK_PRIMARY, .tip.key = has_keys ? SDLK_y : 0};
    const bool is_declined = ui_button(ui, cut_right(&row.rest, 36, 4), &decline);
    InvitationReply reply = {.accepted = ui_button(ui, cut_right(&row.rest, 92, GRID), &accept)};
    draw_icon(&ui->canvas, rect_centre(cut_left(&row.rest, 22, 6)), 20, ICON_MAIL, COLOR_ACCENT);
    Rect line = row_detail(
        hall, &row, invitation.to_room ? _("invites you to a room") : _("invites you to a party"));
    if (hidden > 0)
        draw_counter(&ui->canvas, (Spot){panel.x + 26, panel.y + 12}, COLOR_ACCENT, hidden + 1);
    cut_name(hall, &line, NAME_PEN, invitation.name);
    memcpy(reply.name, invitation.name, sizeof reply.name);
    if (is_declined || reply.accepted)
        hall_send(hall, MESSAGE_INVITATION_REPLY, &reply);
}

static void show_members(Hall *hall, Rect rest, uint16_t columns)
{
    const PartyState *party = &hall->foyer->party;
    const float width = rest.w / columns;
    Rect line = {0};
    for (uint16_t i = 0; i < party->members_count; i++) {
        if (i % columns == 0)
            line = cut_top(&rest, MEMBER_HEIGHT, 0);
        Rect cell = rect_inset(cut_left(&line, width, 0), 1);
        if (ui_row(hall->ui, cell, false))
            dialog_about_player(hall, party->members[i].name);
        cut_left(&cell, 6, 0);
        cut_right(&cell, 4, 0);
        draw_player(hall, cell, PEN(13, COLOR_TEXT, .face = FACE_BOLD), &party->members[i], i == 0);
    }
}

static void leave_button(Hall *hall, Rect rect)
{
    PlayerName own;
    memcpy(own.name, hall->status->welcome.name, sizeof own.name);
    const Button button = {
        .icon = ICON_LEAVE, .look = LOOK_QUIET, .tip.title = _("Leave the party")};
    if (ui_button(hall->ui, rect, &button))
        hall_send(hall, MESSAGE_PARTY_DROP, &own);
}

static void cut_party(Hall *hall, Rect *rest)
{
    Canvas *canvas = &hall->ui->canvas;
    const uint16_t count = hall->foyer->party.members_count;
    const bool is_narrow = ui_is_narrow(hall->ui);
    const uint16_t columns = is_narrow && count > 2 ? 3 : 2;
    const float height = MEMBER_HEIGHT * ceilf((float)count / columns);
    Rect inside = rect_inset(cut_panel(hall, rest, height + (is_narrow ? 12 : 44)), 6);
    if (is_narrow) {
        draw_icon(canvas, rect_centre(cut_left(&inside, 24, 4)), 18, ICON_TEAM, COLOR_ACCENT);
        leave_button(hall, rect_around(rect_centre(cut_right(&inside, 32, 0)), 36, 36));
    } else {
        Rect heading = cut_top(&inside, 28, 4);
        leave_button(hall, cut_right(&heading, 28, 0));
        draw_labelled_icon(canvas, rect_moved(heading, 6, 0),
                           PEN(14, COLOR_TEXT, .face = FACE_BOLD), ICON_TEAM, COLOR_ACCENT,
                           phrase(_("Party of %u"), count).text);
    }
    show_members(hall, inside, columns);
}

void cut_company(Hall *hall, Rect *rest)
{
    const Foyer *foyer = hall->foyer;
    const uint32_t count = foyer->invitation_count;
    const uint32_t shown = SDL_min(count, ui_is_narrow(hall->ui) ? 1 : 2);
    for (uint32_t i = 0; i < shown; i++)
        cut_invitation(hall, rest, foyer->invitations[i], i == 0,
                       i + 1 == shown ? count - shown : 0);
    if (foyer->party.members_count > 0)
        cut_party(hall, rest);
}
