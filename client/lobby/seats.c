/* A room's seats by team, and the host's dialog about one of them. */
#include "client/lobby/parts.h"
#include "client/ui/badges.h"

enum { HOLDER_OPEN = AI_LEVEL_COUNT, TEAM_COLUMNS = 8 };

static const Choice holders[] = {{N_("Vacant"), HOLDER_OPEN},
                                 {N_("Easy"), AI_EASY},
                                 {N_("Normal"), AI_NORMAL},
                                 {N_("Hard"), AI_HARD},
                                 {0}};

static bool has_teams(const RoomState *room)
{
    return room->settings.teams > 0;
}

static RoomSeatPlan plan_of(const RoomState *room, Seat index)
{
    const RoomSeat *seat = &room->seats[index];
    return (RoomSeatPlan){index, seat->holder == ROOM_AI, seat->ai_level, seat->team};
}

static bool can_edit(const Hall *hall, Seat index)
{
    const RoomState *room = &hall->foyer->room;
    return company_is_hosted_by_me(hall->session) && room->match == 0 &&
           index < room->seats_count && !room->seats[index].fixed;
}

static uint8_t teams_to_choose(const RoomState *room)
{
    return room->settings.scenario[0] == '\0' ? SDL_min(room->settings.teams, SEATS_MAX) : 0;
}

static void cut_team_choice(Hall *hall, Rect *rest, RoomSeatPlan plan)
{
    Ui *ui = hall->ui;
    const int32_t teams = teams_to_choose(&hall->foyer->room),
                  columns = SDL_min(teams, TEAM_COLUMNS);
    const Team own = plan.team;
    ui_cut_caption(ui, rest, _("TEAM"));
    Rect row = {0};
    for (plan.team = 0; plan.team < teams; plan.team++) {
        if (plan.team % columns == 0)
            row = cut_top(rest, BUTTON_HEIGHT, GRID);
        const Rect rect = cut_left(&row, (rest->w + 4) / (float)columns - 4, 4);
        const Phrase name = phrase(_("Team %d"), plan.team + 1);
        if (ui_button(ui, rect, &(Button){.chosen = plan.team == own, .tip.title = name.text}) &&
            plan.team != own)
            hall_send(hall, MESSAGE_ROOM_SEAT, &plan);
        draw_emblem(&ui->canvas, rect_centre(rect), 12, plan.team);
    }
}

static void cut_holder_choice(Hall *hall, Rect *rest, RoomSeatPlan plan)
{
    /* A companion has no level of its own. */
    static const Choice companions[] = {{N_("Vacant"), HOLDER_OPEN}, {N_("AI"), AI_NORMAL}, {0}};
    const bool is_companion = is_cooperative(hall->foyer->room.settings.game);
    uint16_t holder = !plan.ai ? HOLDER_OPEN : is_companion ? AI_NORMAL : (uint16_t)plan.ai_level;
    ui_cut_caption(hall->ui, rest, _("VACANT, OR HELD BY THE AI"));
    if (!ui_choice(hall->ui, cut_top(rest, BUTTON_HEIGHT, GRID),
                   is_companion ? companions : holders, &holder))
        return;
    plan.ai = holder != HOLDER_OPEN;
    plan.ai_level = plan.ai ? (AiLevel)holder : plan.ai_level;
    hall_send(hall, MESSAGE_ROOM_SEAT, &plan);
}

static void show_seat_dialog(Hall *hall)
{
    const RoomState *room = &hall->foyer->room;
    const Seat index = hall->edited_seat;
    if (!can_edit(hall, index)) {
        dialog_close(hall);
        return;
    }
    const RoomSeat *seat = &room->seats[index];
    const bool is_player = seat->holder == ROOM_PLAYER;
    const bool can_kick = is_player && index != room->seat;
    const float team_rows = ceilf((float)teams_to_choose(room) / TEAM_COLUMNS);
    const float height = (is_player ? 0.0F : 70) + (team_rows > 0 ? 22 + 48 * team_rows : 0);
    Rect rest =
        dialog_begin(hall, is_player ? seat->player.name : phrase(_("Seat %d"), index + 1).text,
                     height + GRID + BUTTON_HEIGHT);
    if (!is_player)
        cut_holder_choice(hall, &rest, plan_of(room, index));
    if (team_rows > 0)
        cut_team_choice(hall, &rest, plan_of(room, index));
    Rect foot = cut_bottom(&rest, BUTTON_HEIGHT, 0);
    PlayerName name;
    memcpy(name.name, seat->player.name, sizeof name.name);
    const bool is_kicked =
        can_kick && ui_button(hall->ui, cut_left(&foot, (foot.w - GRID) / 2, GRID),
                              &(Button){_("Kick"), .icon = ICON_DISMISS});
    if (is_kicked)
        hall_send(hall, MESSAGE_ROOM_KICK, &name);
    const Button done = {_("Done"), .look = LOOK_PRIMARY, .tip.key = SDLK_RETURN};
    if (ui_button(hall->ui, foot, &done) || is_kicked)
        dialog_close(hall);
}

static void show_player_seat(Hall *hall, Row *row, const RoomSeat *seat)
{
    const RoomState *room = &hall->foyer->room;
    const bool hosts = strcmp(seat->player.name, room->host) == 0;
    if (row_is_clicked(hall, row))
        dialog_about_player(hall, seat->player.name);
    if (seat->away)
        row_remark(hall, &row->rest, COLOR_BAD, _("Away"));
    else if (hosts)
        row_remark(hall, &row->rest, COLOR_ACCENT, _("Host"));
    else if (room->match == 0)
        row_remark(hall, &row->rest, seat->ready ? COLOR_GOOD : COLOR_MUTED,
                   seat->ready ? _("Ready") : _("Not ready"));
    const Phrase standing = is_cooperative(room->settings.game)
                                ? phrase(_("Level %u"), seat->player.level)
                                : words_standing(seat->player.level, seat->player.rating);
    const Rect line = row_detail(hall, row, standing.text);
    draw_player(hall, line, NAME_PEN, &seat->player, hosts);
}

static void show_ai_seat(Hall *hall, const Row *row, const RoomSeat *seat)
{
    static const char *const levels[AI_LEVEL_COUNT] = {
        [AI_EASY] = N_("Easy AI"), [AI_NORMAL] = N_("Normal AI"), [AI_HARD] = N_("Hard AI")};
    const Phrase level = is_cooperative(hall->foyer->room.settings.game)
                             ? phrase(_("AI companion"))
                             : phrase("%s", _(levels[seat->ai_level]));
    const char *name = seat->player.name[0] != '\0' ? seat->player.name : level.text;
    draw_labelled_icon(
        &hall->ui->canvas,
        row_detail(hall, row, seat->fixed ? _("Part of the mission") : _("Computer player")),
        NAME_PEN, ICON_CHIP, COLOR_MUTED, name);
}

static bool is_first_open(const RoomState *room, Seat index)
{
    for (Seat before = 0; before < index; before++)
        if (room->seats[before].holder == ROOM_OPEN)
            return false;
    return true;
}

static void show_open_seat(Hall *hall, Row *row, Seat index)
{
    const RoomState *room = &hall->foyer->room;
    const bool has_keys = is_first_open(room, index);
    const Button add = {
        _("AI"), page_is_tight(hall) ? ICON_NONE : ICON_CHIP,
        .tip = {.text = _("Give the seat to the AI."), .key = has_keys ? SDLK_a : 0}};
    const Button sit = {_("Sit"),
                        .tip = {.text = _("Take this seat."), .key = has_keys ? SDLK_t : 0}};
    if (can_edit(hall, index) && row_button(hall, &row->rest, add))
        hall_send(hall, MESSAGE_ROOM_SEAT,
                  &(RoomSeatPlan){index, true, AI_NORMAL, room->seats[index].team});
    if (room->match == 0 && row_button(hall, &row->rest, sit))
        hall_send(hall, MESSAGE_ROOM_MOVE, &(RoomMove){index});
    draw_text(&hall->ui->canvas, row->rest, PEN(15, COLOR_MUTED), _("Open seat"));
}

static void cut_seat(Hall *hall, Rect *rest, Seat index)
{
    const RoomState *room = &hall->foyer->room;
    const RoomSeat *seat = &room->seats[index];
    Row row = row_begin(hall, rest, index == room->seat);
    const Spot emblem = rect_centre(cut_left(&row.rest, 28, GRID));
    const ScenarioOffer *offer = sides_of(hall, &room->settings);
    draw_side_emblem(&hall->ui->canvas, emblem, 13, seat->team, offer_paint(offer, seat->team));
    const bool has_options = index != room->seat || teams_to_choose(room) > 0;
    const Button more = {.icon = ICON_MORE, .look = LOOK_QUIET, .tip.title = _("Change this seat")};
    if (can_edit(hall, index) && has_options && row_button(hall, &row.rest, more)) {
        dialog_open(hall, show_seat_dialog);
        hall->edited_seat = index;
    }
    const Button swap = {
        .icon = ICON_SWAP, .look = LOOK_QUIET, .tip = {_("Swap sides"), .key = SDLK_c}};
    if (can_edit(hall, index) && offer != NULL && room->seats_count == SIDES_MAX &&
        !has_teams(room) && room->seat == 1 - index && seat->holder != ROOM_OPEN &&
        row_button(hall, &row.rest, swap))
        hall_send(hall, MESSAGE_ROOM_MOVE, &(RoomMove){index});
    if (seat->holder == ROOM_PLAYER)
        show_player_seat(hall, &row, seat);
    else if (seat->holder == ROOM_AI)
        show_ai_seat(hall, &row, seat);
    else
        show_open_seat(hall, &row, index);
}

/* Returns whether the team has any seat. */
static bool cut_team(Hall *hall, Rect *column, Team team)
{
    const RoomState *room = &hall->foyer->room;
    const ScenarioOffer *offer = sides_of(hall, &room->settings);
    const bool is_side = offer != NULL && team < offer->sides_count;
    const bool needs_heading = (is_side || has_teams(room)) && !is_cooperative(room->settings.game);
    bool is_headed = false;
    for (Seat i = 0; i < room->seats_count; i++) {
        if (room->seats[i].team != team)
            continue;
        if (needs_heading && !is_headed)
            draw_text(&hall->ui->canvas, cut_top(column, 22, 2),
                      PEN(12,
                          color_mixed(side_ink(team, offer_paint(offer, team)), COLOR_WHITE, 0.2F),
                          .face = FACE_BOLD),
                      is_side ? _(offer->sides[team].name) : phrase(_("TEAM %d"), team + 1).text);
        is_headed = true;
        cut_seat(hall, column, i);
    }
    return is_headed;
}

void cut_seats(Hall *hall, Rect *rest)
{
    const bool has_two_columns =
        hall->page.w >= 640 && !is_cooperative(hall->foyer->room.settings.game);
    const float width = has_two_columns ? (rest->w - GRID) / 2 : rest->w;
    float top = rest->y, bottom = rest->y;
    bool is_right = false;
    for (Team team = 0; team < (Team)SEATS_MAX; team++) {
        Rect column = {is_right ? rest->x + width + GRID : rest->x, top, width, 0};
        if (!cut_team(hall, &column, team))
            continue;
        bottom = fmaxf(bottom, column.y);
        is_right = has_two_columns && !is_right;
        top = is_right ? top : bottom;
    }
    cut_top(rest, bottom - rest->y, 0);
}
