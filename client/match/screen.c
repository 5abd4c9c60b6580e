/* A match's screen from one frame to the next: the game's own, and then what lies over it. */
#include "client/input/gamepad.h"
#include "client/match/parts.h"

enum { STILL_AFTER_US = 2 * 1000 * 1000 };

static MatchScreen *screen_create(const MatchScreenDesc *desc)
{
    MatchScreen *screen = memory_zeroed(1, sizeof *screen);
    screen->desc = *desc;
    if (desc->chat != NULL)
        chat_enter_match(desc->chat);
    return screen;
}

void open_game(MatchScreen *screen, Play *play)
{
    const MatchScreenDesc *desc = &screen->desc;
    screen->play = play;
    screen->known_seats = *play_briefing(play)->setup;
    screen->game = client_game_of(play_game(play));
    screen->own =
        screen->game->open(&(GameScreenDesc){play, desc->renderer, desc->ui, desc->folder});
}

void close_game(MatchScreen *screen)
{
    if (screen->own != NULL)
        screen->game->close(screen->own);
    screen->own = NULL;
    screen->play = NULL;
    screen->game = NULL;
    screen->dialog = DIALOG_NONE;
}

void open_dialog(MatchScreen *screen, Dialog dialog)
{
    screen->dialog = dialog;
    screen->scroll = dialog == DIALOG_STANDINGS ? SCROLL_TO_OWN_ROW : 0;
    screen->help = (HelpView){.device = (uint16_t)screen->desc.ui->input->device};
}

MatchScreen *match_screen_play(const MatchScreenDesc *desc)
{
    MatchScreen *screen = screen_create(desc);
    screen->pings = pings_start(session_foyer(desc->session));
    open_game(screen, session_play(desc->session));
    return screen;
}

MatchScreen *match_screen_watch(const MatchScreenDesc *desc)
{
    MatchScreen *screen = screen_create(desc);
    screen->watch =
        (Watch){.record = record_create(), .feed = session_download(desc->session)->request.feed};
    return screen;
}

MatchScreen *match_screen_replay(const MatchScreenDesc *desc, const char *path, Error *error)
{
    Record *record = record_open(path, error);
    if (record == NULL)
        return NULL;
    MatchScreen *screen = screen_create(
        &(MatchScreenDesc){.ui = desc->ui, .renderer = desc->renderer, .folder = desc->folder});
    screen->watch.record = record;
    return screen;
}

static void close_player_menu(MatchScreen *screen)
{
    if (screen->player_menu != NULL)
        player_menu_close(screen->player_menu);
    screen->player_menu = NULL;
}

void match_screen_close(MatchScreen *screen)
{
    if (screen == NULL)
        return;
    close_player_menu(screen);
    close_game(screen);
    watch_close(screen);
    free(screen);
}

const ClientGame *match_screen_game(const MatchScreen *screen)
{
    return screen->game;
}

bool match_screen_has_scene(const MatchScreen *screen)
{
    return screen->own != NULL && !watch_is_stale(screen);
}

bool match_screen_is_still(const MatchScreen *screen)
{
    const Watch *watch = &screen->watch;
    const bool is_left_alone = is_watched(screen) &&
                               (watch->playback.is_paused || watch->has_ended) &&
                               watch->shown_us - watch->stirred_us > STILL_AFTER_US;
    return is_looking_away(screen) || screen->own == NULL || is_left_alone;
}

static void announce_new_holders(MatchScreen *screen)
{
    const MatchSetup *setup = play_briefing(screen->play)->setup;
    for (Seat seat = 0; seat < setup->seats_count; seat++) {
        SeatSetup *known = &screen->known_seats.seats[seat];
        const SeatSetup *holder = &setup->seats[seat];
        if (strcmp(known->name, holder->name) != 0)
            chat_note(screen->desc.chat,
                      holder->ai
                          ? phrase(_("%s has left. The AI holds the seat."), known->name).text
                          : phrase(_("%s takes over from %s."), holder->name, known->name).text);
        *known = *holder;
    }
}

/* Its sender sees it at once. */
static void send_ping(MatchScreen *screen, Place place)
{
    const Briefing *briefing = play_briefing(screen->play);
    const MapPing ping = {place, briefing->seat};
    if (session_send(screen->desc.session, MESSAGE_PING, &ping))
        pings_add(&screen->pings, play_game(screen->play), briefing, ping);
}

static GameReport show_game(MatchScreen *screen, bool is_chatting)
{
    const Banner banner = is_watched(screen) ? watch_banner(screen) : pause_banner(screen);
    const GameFrame frame = {.followed = screen->watch.followed,
                             .follows = screen->watch.follows,
                             .has_chat = has_company(screen),
                             .is_chatting = is_chatting,
                             .takes_offer = screen->takes_offer,
                             .unread = has_company(screen) ? chat_unread(screen->desc.chat) : 0,
                             .pings = &screen->pings,
                             .banner_height = banner.icon != ICON_NONE ? BANNER_HEIGHT : 0,
                             .deck_height = DECK_HEIGHT};
    const GameReport report = screen->game->frame(screen->own, &frame);
    if (!is_watched(screen) && play_game(screen->play)->piloting != NULL)
        session_send_input(screen->desc.session);
    if (banner.icon != ICON_NONE)
        show_banner(screen, report.banner, &banner);
    if (is_watched(screen) && report.deck.h > 0) {
        show_roster(screen, report.roster);
        show_deck(screen, report.deck);
    } else if (!is_watched(screen) && report.ping != PLACE_NONE) {
        send_ping(screen, report.ping);
    }
    return report;
}

static GameReport show_no_game(MatchScreen *screen)
{
    Rect rest = rect_inset(screen->desc.ui->canvas.screen, GRID);
    Rect low = cut_bottom(&rest, 200, 0);
    return (GameReport){.wants_chat = show_wait(screen),
                        .chat = cut_left(&low, fminf(low.w, 380), 0)};
}

/* While the player types, nothing but chat gets a key, or a click that is aimed at it. */
static Dialog show_under_dialogs(MatchScreen *screen)
{
    Ui *ui = screen->desc.ui;
    Chat *chat = screen->desc.chat;
    const bool is_chatting = chat != NULL && chat_has_keyboard(chat);
    PlayerInput *input = ui->input, keyless;
    if (is_chatting) {
        keyless = *input;
        keyless.stroke_count = 0;
        memset(keyless.held, 0, sizeof keyless.held);
        memset(keyless.tapped, 0, sizeof keyless.tapped);
        keyless.inside &= !rect_holds(screen->report.chat, ui->pointer);
        ui->input = &keyless;
    }
    const GameReport report =
        screen->own != NULL ? show_game(screen, is_chatting) : show_no_game(screen);
    ui->input = input;
    input->wants_capture = report.holds_pointer && !ui->inert && !is_chatting &&
                           !report.wants_chat && report.dialog == DIALOG_NONE;
    screen->report = report;
    screen->takes_offer = false;
    if (chat == NULL)
        return report.dialog;

    /* Text is only taken once the field has been drawn, but the click that opens it would close it.
     */
    const bool opens = report.wants_chat && !is_chatting;
    if (opens)
        chat_take_keyboard(chat);
    if (!opens || input->released == POINTER_NONE)
        chat_overlay(chat, report.chat);
    const char *name = chat_take_clicked_name(chat);
    if (name != NULL)
        open_player_menu(screen, name);
    return report.dialog;
}

static bool show_help(MatchScreen *screen)
{
    return ui_help(screen->desc.ui, screen->game->controls, is_watched(screen), &screen->help);
}

static void show_dialog(MatchScreen *screen)
{
    static bool (*const dialogs[])(MatchScreen *) = {
        [DIALOG_MENU] = show_match_menu,
        [DIALOG_STANDINGS] = show_standings,
        [DIALOG_ENDING] = show_ending,
        [DIALOG_HELP] = show_help,
    };
    const Dialog shown = screen->dialog;
    if (screen->player_menu != NULL) {
        if (player_menu_frame(screen->player_menu) != PLAYER_MENU_STAY)
            close_player_menu(screen);
    } else if (!dialogs[shown](screen) && screen->dialog == shown) {
        screen->dialog = DIALOG_NONE;
    }
}

static void catch_up(MatchScreen *screen)
{
    if (is_watched(screen)) {
        watch_update(screen);
        return;
    }
    pings_update(&screen->pings, play_game(screen->play), play_briefing(screen->play),
                 session_foyer(screen->desc.session), screen->desc.ui->seconds);
    if (has_company(screen))
        announce_new_holders(screen);
}

MatchWish match_screen_frame(MatchScreen *screen)
{
    Ui *ui = screen->desc.ui;
    const Session *session = screen->desc.session;
    screen->wish = MATCH_STAY;
    catch_up(screen);
    measure_network(screen);
    screen->shows_network ^= ui_key(ui, SDLK_F9);
    const bool is_reconnecting =
        session != NULL && session_status(session)->reconnecting && !screen->watch.is_complete;
    if (screen->own != NULL && screen->player_menu == NULL && ui_key(ui, PAD_KEY(MENU)))
        open_dialog(screen, screen->dialog == DIALOG_MENU ? DIALOG_NONE : DIALOG_MENU);
    const bool has_dialog = screen->dialog != DIALOG_NONE || screen->player_menu != NULL;

    ui->inert = is_reconnecting || has_dialog;
    const bool asks_for_help = screen->own != NULL && ui->focus == NULL && ui_key(ui, SDLK_F1);
    const bool is_inside = ui->input->inside;
    ui->input->inside &= !screen->shows_network || !rect_holds(network_panel(screen), ui->pointer);
    const Dialog asked = show_under_dialogs(screen);
    ui->input->inside = is_inside;
    if (screen->shows_network)
        show_network(screen);
    if (ui->inert)
        ui_shade(ui);
    ui->inert = false;
    if (is_reconnecting) {
        show_reconnecting(screen);
        return screen->wish;
    }
    if (has_dialog)
        show_dialog(screen);
    else
        open_dialog(screen, asks_for_help ? DIALOG_HELP : asked);
    if (!is_watched(screen))
        pause_while_in_menu(screen);
    return screen->wish;
}
