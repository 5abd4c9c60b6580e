/* The player's room: its settings, its watchers, and the way to its match. */
#include "client/lobby/parts.h"

#define CHIP_HEIGHT 28.0F
#define CHIP_PEN PEN(13, COLOR_TEXT, .face = FACE_BOLD)

/* Chips that run on into further lines. */
typedef struct Flow {
    Rect *rest;
    Rect line;
} Flow;

static Rect flow_take(Flow *flow, float width)
{
    width = fminf(width, flow->rest->w);
    if (width > flow->line.w)
        flow->line = cut_top(flow->rest, CHIP_HEIGHT, 4);
    return cut_left(&flow->line, width, 4);
}

static void add_chip(Canvas *canvas, Flow *flow, Icon icon, const char *text)
{
    const Rect chip = flow_take(flow, text_width(canvas, CHIP_PEN, text) + 36);
    draw_box(canvas, chip, CORNER, COLOR_WELL);
    draw_labelled_icon(canvas, rect_inset(chip, 7), CHIP_PEN, icon, COLOR_ACCENT, text);
}

static void cut_settings(Hall *hall, Rect *rest, const RoomState *room)
{
    Canvas *canvas = &hall->ui->canvas;
    const RoomSettings *settings = &room->settings;
    Flow flow = {.rest = rest};
    add_chip(canvas, &flow, ICON_SWORD,
             words_battle(&hall->status->offers, settings->game, settings->scenario,
                          settings->seats, settings->teams)
                 .text);
    const bool takes_turns = game_or_usual(settings->game)->game->takes_turns;
    const ScenarioOffer *offer =
        offer_among(&hall->status->offers, settings->game, settings->scenario);
    add_chip(canvas, &flow, takes_turns ? ICON_FLAG : ICON_CLOCK,
             words_length(offer, settings->minutes).text);
    if (takes_turns)
        add_chip(canvas, &flow, ICON_CLOCK, words_turn_clock(settings->turn_s).text);
    if (settings->difficulty > 0)
        add_chip(canvas, &flow, ICON_FIRE, _(ai_level_choices[settings->difficulty - 1].label));
    /* A mission sets the levels itself. */
    if (sides_of(hall, settings) == NULL && (offer == NULL || offer->kind != SCENARIO_MISSION))
        add_chip(canvas, &flow, ICON_STAR,
                 settings->level > 0 ? phrase(_("Everyone at level %u"), settings->level).text
                                     : _("Own levels"));
    add_chip(canvas, &flow, room->has_password ? ICON_LOCK : ICON_EARTH,
             room->has_password ? _("Password") : _("Open to all"));
    cut_top(rest, 4, 0);
}

static void cut_watchers(Hall *hall, Rect *rest, const RoomState *room)
{
    Ui *ui = hall->ui;
    const bool can_watch = room->seat != SEAT_NONE && room->match == 0;
    if (room->watchers_count == 0 && !can_watch)
        return;
    cut_top(rest, 4, 0);
    ui_cut_caption(ui, rest, _("WATCHING"));
    Flow flow = {.rest = rest};
    for (uint16_t i = 0; i < room->watchers_count; i++) {
        const Player *player = &room->watchers[i];
        const bool hosts = strcmp(player->name, room->host) == 0;
        const int32_t marks =
            hosts + player->bot + player->moderator + foyer_ignores(hall->foyer, player->name);
        const Rect chip = flow_take(&flow, text_width(&ui->canvas, CHIP_PEN, player->name) + 17 +
                                               17 * (float)marks);
        if (ui_row(ui, chip, hall_is_me(hall, player->name)))
            dialog_about_player(hall, player->name);
        draw_player(hall, rect_inset(chip, GRID), CHIP_PEN, player, hosts);
    }
    const Button watch = {_("Watch instead"), ICON_EYE, LOOK_QUIET,
                          .tip = {.text = _("Give up your seat."), .key = SDLK_w}};
    if (can_watch &&
        ui_button(ui,
                  flow_take(&flow, label_width(hall, (const char *[]){watch.label, NULL}, true)),
                  &watch))
        hall_send(hall, MESSAGE_ROOM_MOVE, &(RoomMove){SEAT_NONE});
}

static void leave_room(Hall *hall)
{
    hall_send(hall, MESSAGE_ROOM_LEAVE, NULL);
}

void room_ask_to_leave(Hall *hall)
{
    const char *text = company_is_hosted_by_me(hall->session)
                           ? _("Someone else becomes its host. If nobody is left, it closes.")
                           : _("Someone else may take your place.");
    dialog_confirm(hall, &(Confirmation){_("Leave the room?"), _("Leave"), phrase("%s", text),
                                         .act = leave_room});
}

static void show_title(Hall *hall, Rect row, const RoomState *room)
{
    if (row_button(hall, &row, (Button){_("Leave"), .icon = ICON_LEAVE}))
        room_ask_to_leave(hall);
    const Button edit = {
        _("Edit"), ICON_EDIT,
        .tip = {.key = SDLK_e,
                .refusal = room->match != 0 ? _("Wait for the match to end.") : NULL}};
    if (company_is_hosted_by_me(hall->session) && row_button(hall, &row, edit))
        plan_open(hall);
    if (row_button(hall, &row, (Button){_("Invite"), ICON_INVITE, .tip.key = SDLK_i}))
        hall_turn(hall, LEAF_PLAYERS);
    draw_text(&hall->ui->canvas, row,
              PEN(page_is_tight(hall) ? 17 : 22, COLOR_TEXT, .face = FACE_BOLD, .may_be_cut = true),
              room->settings.title);
}

/* Empty when nobody holds the start up. The host agrees by starting. */
static Phrase waiting_for(const RoomState *room)
{
    enum { NAMED_MAX = 3 };
    Phrase names = {""};
    uint32_t count = 0;
    for (uint16_t i = 0; i < room->seats_count; i++) {
        const RoomSeat *seat = &room->seats[i];
        if (seat->holder == ROOM_PLAYER && (!seat->ready || seat->away) &&
            strcmp(seat->player.name, room->host) != 0 && count++ < NAMED_MAX)
            words_list(&names, seat->player.name);
    }
    if (count > NAMED_MAX)
        return phrase(_("Not ready: %s and %u more."), names.text, count - NAMED_MAX);
    return count > 0 ? phrase(_("Not ready: %s."), names.text) : names;
}

static bool has_open_seat(const RoomState *room)
{
    for (uint16_t i = 0; i < room->seats_count; i++)
        if (room->seats[i].holder == ROOM_OPEN)
            return true;
    return false;
}

static bool has_two_sides(const RoomState *room)
{
    uint32_t teams = 0;
    for (uint16_t i = 0; i < room->seats_count; i++)
        teams |= room->seats[i].holder != ROOM_OPEN ? 1U << room->seats[i].team : 0;
    return __builtin_popcount(teams) >= 2;
}

typedef struct Prompt {
    Phrase text;
    Color color;
} Prompt;

static Prompt offer_start(Hall *hall, Rect rect, const RoomState *room)
{
    const bool is_battle = room->settings.scenario[0] == '\0';
    const Phrase refusal =
        is_battle && !has_two_sides(room)
            ? phrase(_("You need an opponent. Invite someone, or give a seat to the AI."))
            : waiting_for(room);
    const bool can_start = refusal.text[0] == '\0';
    const Button start = {_("Start"), ICON_PLAY, LOOK_PRIMARY,
                          .tip = {.key = SDLK_s, .refusal = can_start ? NULL : refusal.text}};
    if (ui_button(hall->ui, rect, &start))
        hall_send(hall, MESSAGE_ROOM_START, &(RoomReady){hall->agreement.revision, true});
    if (!can_start)
        return (Prompt){refusal, COLOR_MUTED};
    const char *open = !is_battle && sides_of(hall, &room->settings) == NULL
                           ? _("Everyone is ready. AI takes the open seats.")
                       : has_two_sides(room) || is_cooperative(room->settings.game)
                           ? _("Everyone is ready. Open seats are left out.")
                           : _("Everyone is ready. AI takes the empty side.");
    return (Prompt){phrase("%s", has_open_seat(room) ? open : _("Everyone is ready.")), COLOR_GOOD};
}

static Prompt offer_ready(Hall *hall, Rect rect, const RoomState *room)
{
    const bool is_ready = room->seats[room->seat].ready;
    const char *lapse = hall->agreement.lapse;
    const Button ready = {is_ready ? _("Not ready") : _("Ready"),
                          is_ready ? ICON_CLOSE : ICON_CHECK, is_ready ? LOOK_PLAIN : LOOK_PRIMARY,
                          .tip.key = SDLK_r};
    if (ui_button(hall->ui, rect, &ready))
        hall_send(hall, MESSAGE_ROOM_READY,
                  &(RoomReady){is_ready ? room->revision : hall->agreement.revision, !is_ready});
    if (lapse != NULL) {
        ui_beckon(hall->ui, rect);
        return (Prompt){phrase("%s %s", _(lapse), _("Press Ready again if you agree.")),
                        COLOR_ACCENT};
    }
    if (!is_ready)
        return (Prompt){phrase(_("Press Ready if you agree to these settings.")), COLOR_MUTED};
    const Phrase others = waiting_for(room);
    return (Prompt){others.text[0] != '\0' ? others
                                           : phrase(_("Waiting for %s to start."), room->host),
                    COLOR_MUTED};
}

static Prompt offer_watching(Hall *hall, Rect rect, const RoomState *room)
{
    const bool runs = room->match != 0;
    const Button watch = {_("Watch the match"), ICON_EYE, LOOK_PRIMARY,
                          .tip = {.key = SDLK_w, .refusal = runs ? NULL : _("It has not begun.")}};
    if (ui_button(hall->ui, rect, &watch))
        session_watch(hall->session, room->match);
    if (runs)
        return (Prompt){phrase(_("The match is under way. The rematch is here once it ends.")),
                        COLOR_MUTED};
    return (Prompt){phrase("%s %s", _("You will watch when the match starts."),
                           has_open_seat(room) ? _("Take an open seat to play.") : ""),
                    COLOR_MUTED};
}

static bool can_be_joined(const Hall *hall, const RoomState *room)
{
    const ScenarioOffer *offer =
        offer_among(&hall->status->offers, room->settings.game, room->settings.scenario);
    return room->match != 0 && offer != NULL && (offer->kind == SCENARIO_CAMPAIGN || offer->is_hub);
}

static Prompt offer_joining(Hall *hall, Rect rect, const RoomState *room)
{
    QuickMatch wish = {0};
    memcpy(wish.game, room->settings.game, sizeof wish.game);
    memcpy(wish.scenario, room->settings.scenario, sizeof wish.scenario);
    if (ui_button(hall->ui, cut_left(&rect, 116, 4),
                  &(Button){_("Watch"), ICON_EYE, .tip.key = SDLK_w}))
        session_watch(hall->session, room->match);
    if (ui_button(hall->ui, rect,
                  &(Button){_("Take a seat"), ICON_PLAY, LOOK_PRIMARY, .tip.key = SDLK_t}))
        session_queue(hall->session, &wish);
    return (Prompt){phrase(_("The match is under way. You can take over a seat from the AI.")),
                    COLOR_MUTED};
}

static Prompt offer_way_on(Hall *hall, Rect rect, const RoomState *room)
{
    const bool hosts = company_is_hosted_by_me(hall->session);
    if (can_be_joined(hall, room))
        return offer_joining(hall, rect, room);
    if (room->match != 0 || (!hosts && room->seat == SEAT_NONE))
        return offer_watching(hall, rect, room);
    return hosts ? offer_start(hall, rect, room) : offer_ready(hall, rect, room);
}

static void cut_foot(Hall *hall, Rect *rest, const RoomState *room)
{
    Canvas *canvas = &hall->ui->canvas;
    const bool is_tight = page_is_tight(hall);
    Rect words = cut_bottom(rest, is_tight ? 84 : 48, GRID);
    const Rect button = is_tight ? cut_bottom(&words, 44, 4) : cut_right(&words, 280, 2 * GRID);
    const Prompt prompt = offer_way_on(hall, button, room);
    const Pen pen = PEN(is_tight ? 13 : 14, prompt.color, .face = FACE_BOLD);
    const float height = fminf(words.h, paragraph_height(canvas, words.w, pen, prompt.text.text));
    draw_excerpt(canvas, rect_around(rect_centre(words), words.w, height), pen, prompt.text.text);
}

void show_room(Hall *hall, Rect rest)
{
    const RoomState *room = &hall->foyer->room;
    const bool is_tight = page_is_tight(hall);
    const HallDesc *desc = &hall->desc;
    show_title(hall, cut_top(&rest, TOOL_HEIGHT, GRID), room);
    cut_settings(hall, &rest, room);
    cut_foot(hall, &rest, room);
    if (!is_tight && desc->show_link != NULL)
        desc->show_link(desc->user, cut_bottom(&rest, TOOL_HEIGHT, GRID), room->room);
    rest = scroll_begin(hall->ui, rest, &hall->browsing.scroll);
    cut_briefing(hall, &rest, &room->settings);
    cut_seats(hall, &rest);
    cut_watchers(hall, &rest, room);
    if (is_tight && desc->show_link != NULL)
        desc->show_link(desc->user, rect_moved(cut_top(&rest, TOOL_HEIGHT, 4), 0, 4), room->room);
    scroll_end(hall->ui, rest, &hall->browsing.scroll);
}
