/* The hall's frame: its header, its tabs, and where the page, the party and the chat lie. */
#include "client/lobby/parts.h"
#include "proto/text.h"

#define WIDTH_MAX 1400.0F
#define ALONE_WIDTH_MAX 880.0F
#define SIDE_WIDTH 352.0F

typedef enum Need {
    NEED_ONLINE = 1 << 0,
    NEED_ROOM = 1 << 1,
    NEED_NO_ROOM = 1 << 2,
    NEED_MODERATOR = 1 << 3,
    NEED_NARROW = 1 << 4,
    NEED_OFFLINE = 1 << 5,
} Need;

typedef struct LeafKind {
    const char *label;
    Icon icon;
    SDL_Keycode key;
    void (*show)(Hall *hall, Rect rest);
    uint32_t needs;
    bool leaves_the_tabs; /* For the header, where they are crowded. */
} LeafKind;

static void show_chat(Hall *hall, Rect rest)
{
    chat_panel(hall->desc.chat, rect_inset(rest, -6));
}

static const LeafKind leaves[LEAF_COUNT] = {
    [LEAF_PLAY] = {N_("Play"), ICON_SWORD, SDLK_1, show_play, .needs = NEED_ONLINE | NEED_NO_ROOM},
    [LEAF_ROOM] = {N_("Room"), ICON_HOME, SDLK_1, show_room, .needs = NEED_ROOM},
    [LEAF_ROOMS] = {N_("Rooms"), ICON_HOME, SDLK_2, show_rooms,
                    .needs = NEED_ONLINE | NEED_NO_ROOM},
    [LEAF_PLAYERS] = {N_("Players"), ICON_TEAM, SDLK_3, show_players, .needs = NEED_ONLINE},
    [LEAF_WATCH] = {N_("Watch"), ICON_EYE, SDLK_4, show_watch, .needs = NEED_ONLINE | NEED_NO_ROOM},
    [LEAF_REPLAYS] = {N_("Replays"), ICON_REPLAY, SDLK_5, .show = show_replays},
    [LEAF_LEADERS] = {N_("Leaders"), ICON_TROPHY, SDLK_6, show_leaders, .needs = NEED_ONLINE},
    [LEAF_PROFILE] = {N_("Profile"), ICON_PLAYER, SDLK_7, show_profile, .leaves_the_tabs = true},
    [LEAF_SUSPENDED] = {N_("Suspended"), ICON_PAUSE, SDLK_8, show_suspended, .needs = NEED_OFFLINE},
    [LEAF_REPORTS] = {N_("Reports"), ICON_GAVEL, SDLK_8, show_reports, NEED_ONLINE | NEED_MODERATOR,
                      true},
    [LEAF_CHAT] = {N_("Chat"), ICON_CHAT, SDLK_9, show_chat, .needs = NEED_ONLINE | NEED_NARROW},
};

Hall *hall_create(const HallDesc *desc)
{
    Hall *hall = memory_zeroed(1, sizeof *hall);
    hall->desc = *desc;
    hall->ui = desc->ui;
    hall->session = desc->session;
    hall->status = session_status(desc->session);
    hall->foyer = session_foyer(desc->session);
    preference_read(hall);
    hall_turn_to(hall, desc->is_offline ? HALL_REPLAYS : HALL_PLAY);
    return hall;
}

void hall_destroy(Hall *hall)
{
    if (hall == NULL)
        return;
    if (hall->ui->focus == &hall->browsing.filter || hall->dialog != NULL)
        hall->ui->focus = NULL;
    player_menu_close(hall->menu);
    free(hall);
}

void hall_turn(Hall *hall, Leaf leaf)
{
    if (leaf != hall->leaf)
        hall->last_leaf = hall->leaf;
    if (hall->ui->focus == &hall->browsing.filter || (leaf != LEAF_CHAT && ui_is_narrow(hall->ui)))
        hall->ui->focus = NULL;
    hall->leaf = leaf;
    hall->browsing = (Browsing){.filter.characters_max = SEARCH_CHARACTERS_MAX};
    hall->profiled[0] = '\0';
    hall->is_kept_fresh = false;
}

void hall_turn_to(Hall *hall, HallPage page)
{
    static const Leaf leaf_of[] = {[HALL_PLAY] = LEAF_PLAY,
                                   [HALL_REPLAYS] = LEAF_REPLAYS,
                                   [HALL_PROFILE] = LEAF_PROFILE,
                                   [HALL_SUSPENDED] = LEAF_SUSPENDED};
    hall_turn(hall, leaf_of[page]);
}

void hall_show_profile(Hall *hall, const char *name)
{
    const Phrase kept = phrase("%s", hall_is_me(hall, name) ? "" : name);
    hall_turn(hall, LEAF_PROFILE);
    text_copy(hall->profiled, sizeof hall->profiled, kept.text);
}

void hall_complain(Hall *hall, const char *text)
{
    notice_tell(hall, text, true);
}

bool hall_is_me(const Hall *hall, const char *name)
{
    return strcmp(hall->status->welcome.name, name) == 0;
}

static bool changes_room(MessageKind kind)
{
    return kind == MESSAGE_ROOM_PLAN || kind == MESSAGE_ROOM_SEAT || kind == MESSAGE_ROOM_MOVE ||
           kind == MESSAGE_ROOM_KICK;
}

bool hall_send(Hall *hall, MessageKind kind, const void *body)
{
    const bool is_sent = session_send(hall->session, kind, body);
    if (!is_sent)
        hall_complain(hall, NO_LINK);
    else if (changes_room(kind))
        hall->agreement.awaits_own = company_is_hosted_by_me(hall->session);
    return is_sent;
}

static bool is_open(const Hall *hall, Leaf leaf)
{
    const uint32_t met = (hall->desc.is_offline ? NEED_OFFLINE : NEED_ONLINE) |
                         (hall->foyer->room.room != 0 ? NEED_ROOM : NEED_NO_ROOM) |
                         (hall->status->welcome.moderator ? NEED_MODERATOR : 0U) |
                         (ui_is_narrow(hall->ui) ? NEED_NARROW : 0U);
    return (leaves[leaf].needs & ~met) == 0;
}

static Leaf first_leaf(const Hall *hall)
{
    Leaf leaf = LEAF_PLAY;
    while (!is_open(hall, leaf))
        leaf++;
    return leaf;
}

static bool is_in_header(const Hall *hall, Leaf leaf)
{
    return leaves[leaf].leaves_the_tabs && ui_is_narrow(hall->ui) && !hall->desc.is_offline;
}

/* Online, seven share the width, so a language may need shorter words. */
static const char *tab_label(const Hall *hall, Leaf leaf)
{
    const char *const brief[LEAF_COUNT] = {[LEAF_PLAYERS] = C_("tab", "Players"),
                                           [LEAF_WATCH] = C_("tab", "Watch"),
                                           [LEAF_REPLAYS] = C_("tab", "Replays")};
    return !hall->desc.is_offline && brief[leaf] != NULL ? brief[leaf] : leaves[leaf].label;
}

static void show_tabs(Hall *hall, Rect rect)
{
    Tab tabs[LEAF_COUNT + 1] = {{0}};
    Leaf listed[LEAF_COUNT];
    uint16_t count = 0, index = UINT16_MAX;
    for (Leaf leaf = 0; leaf < LEAF_COUNT; leaf++) {
        if (!is_open(hall, leaf) || is_in_header(hall, leaf))
            continue;
        const uint32_t unread = leaf == LEAF_CHAT ? chat_unread(hall->desc.chat) : 0;
        index = leaf == hall->leaf && hall->profiled[0] == '\0' ? count : index;
        tabs[count] = (Tab){tab_label(hall, leaf), leaves[leaf].icon, unread, leaves[leaf].key};
        listed[count++] = leaf;
    }
    if (ui_tabs(hall->ui, rect, tabs, &index))
        hall_turn(hall, listed[index]);
}

static void leave(Hall *hall)
{
    hall->wish.kind = HALL_LEAVE;
}

static void ask_to_leave(Hall *hall)
{
    if (hall->foyer->room.room != 0)
        room_ask_to_leave(hall);
    else if (hall->foyer->party.members_count > 0 || hall->fetch.match != 0)
        dialog_confirm(hall, &(Confirmation){_("Leave the server?"), _("Leave"),
                                             phrase(hall->fetch.match != 0
                                                        ? _("The download will stop.")
                                                        : _("You will leave your party too.")),
                                             .act = leave});
    else
        leave(hall);
}

static void step_back(Hall *hall)
{
    if (hall->profiled[0] != '\0' && hall->last_leaf != LEAF_PROFILE)
        hall_turn(hall, hall->last_leaf);
    else if (hall->leaf != first_leaf(hall) && !hall->desc.is_offline)
        hall_turn(hall, first_leaf(hall));
    else
        ask_to_leave(hall);
}

static void cut_own_badge(Hall *hall, Rect *rest)
{
    Canvas *canvas = &hall->ui->canvas;
    const Welcome *welcome = &hall->status->welcome;
    const Career career = career_among(welcome->careers, welcome->careers_count,
                                       game_or_usual(hall->preference.game)->game);
    const float name_width = text_width(canvas, NAME_PEN, welcome->name);
    Rect badge = cut_right(rest, name_width + 60, GRID);
    if (ui_button(hall->ui, badge, &(Button){.look = LOOK_QUIET, .tip.title = _("Your profile")}))
        hall_turn(hall, LEAF_PROFILE);
    draw_level(canvas, rect_centre(cut_right(&badge, 44, 0)), 17, career.level);
    draw_text(canvas, cut_right(&badge, name_width + 4, 0), NAME_PEN, welcome->name);
}

static void cut_header_leaves(Hall *hall, Rect *rest)
{
    for (Leaf leaf = 0; leaf < LEAF_COUNT; leaf++) {
        const Button button = {.icon = leaves[leaf].icon,
                               .look = LOOK_QUIET,
                               .chosen = hall->leaf == leaf && hall->profiled[0] == '\0',
                               .tip = {_(leaves[leaf].label), .key = leaves[leaf].key}};
        if (is_open(hall, leaf) && is_in_header(hall, leaf) &&
            ui_button(hall->ui, cut_right(rest, rest->h, 0), &button))
            hall_turn(hall, leaf);
    }
}

static void show_header(Hall *hall, Rect rect)
{
    Ui *ui = hall->ui;
    const SessionStatus *status = hall->status;
    ui_panel(ui, rect);
    Rect rest = rect_inset(rect, ui_is_narrow(ui) ? 3 : 6);
    const Button back = {.icon = ICON_LEFT,
                         .look = LOOK_QUIET,
                         .tip.title =
                             hall->foyer->room.room != 0 ? _("Leave the room") : _("Main menu")};
    if (ui_button(ui, cut_left(&rest, rest.h, 4), &back))
        ask_to_leave(hall);
    const Button settings = {
        .icon = ICON_WRENCH, .look = LOOK_QUIET, .tip = {_("Settings"), .key = SDLK_F10}};
    ui->shows_settings |= ui_button(ui, cut_right(&rest, rest.h, 0), &settings);
    if (ui_is_narrow(ui))
        cut_header_leaves(hall, &rest);
    else
        cut_own_badge(hall, &rest);
    if (hall->desc.is_offline) {
        draw_text(&ui->canvas, rest, PEN(18, COLOR_TEXT, .face = FACE_BOLD), _("Offline"));
        return;
    }
    const Phrase link = status->reconnecting ? phrase(_("Reconnecting…"))
                        : ui_is_narrow(ui)   ? (Phrase){""}
                                             : phrase("%u ms", status->round_trip_ms);
    const float name_room = rest.w - text_width(&ui->canvas, NOTE_PEN, link.text) - 34;
    const Pen pen =
        PEN(ui_is_narrow(ui) ? 16 : 18, COLOR_TEXT, .face = FACE_BOLD, .may_be_cut = true);
    const char *name = status->welcome.server_name;
    draw_text(&ui->canvas,
              cut_left(&rest, fminf(name_room, text_width(&ui->canvas, pen, name)), 12), pen, name);
    draw_labelled_icon(&ui->canvas, rest, NOTE_PEN, ICON_HEXAGON,
                       status->reconnecting ? COLOR_BAD : COLOR_GOOD, link.text);
}

/* Leaves the key for the chat, which takes the keyboard with it. */
static bool is_enter_struck(const Ui *ui)
{
    for (uint32_t i = 0; !ui->inert && i < ui->input->stroke_count; i++)
        if (ui->input->strokes[i].key == SDLK_RETURN)
            return true;
    return false;
}

static void show_page(Hall *hall, Rect panel)
{
    Ui *ui = hall->ui;
    const bool is_narrow = ui_is_narrow(ui);
    ui_panel(ui, panel);
    Rect tabs = cut_top(&panel, 48, 0);
    cut_left(&tabs, is_narrow ? 2 : GRID, 0);
    cut_right(&tabs, is_narrow ? 2 : GRID, 0);
    hall->page = rect_inset(panel, is_narrow ? 10 : 2 * GRID);
    if (is_open(hall, LEAF_CHAT) && hall->leaf != LEAF_CHAT &&
        (chat_has_keyboard(hall->desc.chat) || (!ui->input->typing && is_enter_struck(ui))))
        hall_turn(hall, LEAF_CHAT);
    show_tabs(hall, tabs);
    leaves[hall->leaf].show(hall, hall->page);
}

static void show_panels(Hall *hall)
{
    Ui *ui = hall->ui;
    const bool is_narrow = ui_is_narrow(ui), has_side = !is_narrow && !hall->desc.is_offline;
    const float gap = is_narrow ? 4 : GRID;
    Rect rest = rect_inset(ui->canvas.screen, is_narrow ? 4 : 2 * GRID);
    rest = rect_around(rect_centre(rest), fminf(rest.w, has_side ? WIDTH_MAX : ALONE_WIDTH_MAX),
                       rest.h);
    const Rect header = cut_top(&rest, is_narrow ? 44 : 52, gap);
    Rect side = has_side ? cut_right(&rest, SIDE_WIDTH, gap) : (Rect){0};
    if (!hall->desc.is_offline)
        cut_company(hall, has_side ? &side : &rest);
    show_page(hall, rest);
    if (has_side)
        chat_panel(hall->desc.chat, side);
    show_header(hall, header);
    if (ui_key(ui, SDLK_ESCAPE))
        step_back(hall);
}

static void follow_room(Hall *hall)
{
    const Ui *ui = hall->ui;
    const RoomState *room = &hall->foyer->room;
    if (room->room != 0 &&
        (room->room != hall->agreement.room || room->match != hall->room_match)) {
        dialog_close(hall);
        hall_turn(hall, LEAF_ROOM);
    }
    if (!is_open(hall, hall->leaf))
        hall_turn(hall, first_leaf(hall));
    const bool is_pressing = ui->input->down != POINTER_NONE || ui->input->released != POINTER_NONE;
    hall->agreement.awaits_own &= hall->foyer->denials == hall->denials;
    agreement_follow(&hall->agreement, room, hall->leaf == LEAF_ROOM && hall->dialog == NULL,
                     ui->now_us, is_pressing ? ui->press_us : ui->now_us);
    hall->room_match = room->match;
    plan_follow(hall);
}

HallWish hall_frame(Hall *hall)
{
    Ui *ui = hall->ui;
    const bool was_away = hall->frame != 0 && hall->frame + 1 != ui->frame, was_inert = ui->inert;
    hall->frame = ui->frame;
    hall->wish = (HallWish){.kind = HALL_STAY};
    hall->agreement.shown_us = was_away ? 0 : hall->agreement.shown_us;
    preference_settle(hall);
    follow_room(hall);
    notice_follow(hall, was_away);
    replays_follow_fetch(hall);

    /* One that a click opens waits for the next frame, or it would take that click too. */
    HallDialog *const dialog = hall->dialog;
    ui->inert |= dialog != NULL;
    ui_shade(ui);
    show_panels(hall);
    const char *clicked = chat_take_clicked_name(hall->desc.chat);
    if (clicked != NULL)
        dialog_about_player(hall, clicked);
    ui->inert = was_inert;
    if (dialog != NULL) {
        ui_shade(ui);
        dialog(hall);
    }
    notice_show(hall);
    return hall->wish;
}
