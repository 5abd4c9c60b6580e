/* Follows a record, from a file or as it comes from the server, and keeps the picture moving. */
#include "client/match/parts.h"

enum { SECOND_US = 1000 * 1000, STARVED_NOTICE_US = 3 * SECOND_US };

void watch_close(MatchScreen *screen)
{
    projector_destroy(screen->watch.projector);
    if (is_watched(screen))
        record_destroy(screen->watch.record);
}

bool watch_is_stale(const MatchScreen *screen)
{
    return is_spectated(screen) &&
           session_download(screen->desc.session)->request.feed != screen->watch.feed;
}

static void take_download(MatchScreen *screen)
{
    Watch *watch = &screen->watch;
    const Download *download = session_download(screen->desc.session);
    if (watch_is_stale(screen)) {
        close_game(screen);
        watch_close(screen);
        *watch = (Watch){.record = record_create(), .feed = download->request.feed};
    }
    const Blob bytes = session_take_record(screen->desc.session);
    if (bytes.size > 0)
        record_add(watch->record, bytes);
    if (download->end != RECORD_GOES_ON && !watch->is_complete)
        record_end(watch->record);
    watch->is_complete = download->end != RECORD_GOES_ON;
    if (watch->first_us == 0 && download->watching.first_in_s > 0)
        watch->first_us =
            screen->desc.ui->now_us + (uint64_t)download->watching.first_in_s * SECOND_US;
}

static Reel reel_of(const MatchScreen *screen)
{
    const RecordInfo *info = record_info(screen->watch.record);
    return (Reel){info->first_tick, info->last_tick,
                  is_spectated(screen) && info->result == NULL && info->damage.text[0] == '\0',
                  info->game->takes_turns};
}

static Seat first_player(const MatchSetup *setup)
{
    for (Seat seat = 0; seat < setup->seats_count; seat++)
        if (!setup->seats[seat].ai)
            return seat;
    return 0;
}

/* Whoever has waited for a match's first picture sees it from there. */
static void begin_showing(MatchScreen *screen)
{
    Watch *watch = &screen->watch;
    const RecordInfo *info = record_info(watch->record);
    const Reel reel = reel_of(screen);
    const uint8_t speed =
        is_spectated(screen) ? session_download(screen->desc.session)->watching.speed : 1;
    const double tick_hz = info->game->tick_hz * SDL_max(1, speed);
    watch->playback =
        (reel.is_growing && watch->first_us == 0 ? playback_join : playback_start)(tick_hz, reel);
    watch->projector = projector_create(watch->record);
    watch->followed = first_player(&info->setup);
    watch->shown_us = watch->flowing_us = watch->stirred_us = screen->desc.ui->now_us;
    open_game(screen, projector_play(watch->projector));
}

/* A replay waits for its watcher, while a spectator keeps up even with the window put away. */
static void move_on(MatchScreen *screen)
{
    Watch *watch = &screen->watch;
    Playback *playback = &watch->playback;
    const Ui *ui = screen->desc.ui;
    const RecordInfo *info = record_info(watch->record);
    const bool is_held = watch->is_scrubbing || (!is_spectated(screen) && is_looking_away(screen));
    const double seconds =
        is_spectated(screen) ? (double)(ui->now_us - watch->shown_us) / SECOND_US : ui->seconds;
    playback_advance(playback, reel_of(screen), is_held ? 0 : seconds);
    Showing showing = {
        playback->tick,
        is_held ? 0 : playback_pace(playback) * playback->tick_hz / info->game->tick_hz, TEAM_NONE};
    if (watch->is_fogged)
        showing.eyes = info->setup.seats[watch->followed].team;
    projector_show(watch->projector, showing);
}

void watch_update(MatchScreen *screen)
{
    Watch *watch = &screen->watch;
    const Ui *ui = screen->desc.ui;
    if (is_spectated(screen))
        take_download(screen);
    if (watch->projector == NULL && record_info(watch->record)->last_tick == 0)
        return;
    if (watch->projector == NULL)
        begin_showing(screen);
    move_on(screen);

    const bool has_ended = playback_has_ended(&watch->playback) && !watch->is_scrubbing;
    if (has_ended && !watch->has_ended)
        open_dialog(screen, DIALOG_ENDING);
    watch->has_ended = has_ended;
    watch->shown_us = ui->now_us;
    watch->flowing_us = watch->playback.is_starved ? watch->flowing_us : ui->now_us;
    watch->stirred_us = ui->input->stirred ? ui->now_us : watch->stirred_us;
}

bool watch_has_next_match(const MatchScreen *screen)
{
    if (!is_spectated(screen))
        return false;
    const RoomState *room = &session_foyer(screen->desc.session)->room;
    return room->match != 0 && room->seat == SEAT_NONE &&
           room->match != session_download(screen->desc.session)->request.match;
}

void watch_next_match(MatchScreen *screen, bool yes)
{
    Session *session = screen->desc.session;
    if (!yes)
        return;
    session_leave(session);
    session_watch(session, session_foyer(session)->room.match);
}

Banner watch_banner(const MatchScreen *screen)
{
    const Watch *watch = &screen->watch;
    if (watch_has_next_match(screen))
        return (Banner){ICON_EYE, phrase("%s", _("Your room is playing again")),
                        phrase("%s", _("Its next match has begun.")),
                        .yes = {.label = C_("verb", "Watch")}, .answer = watch_next_match};
    if (!watch->playback.reel.rests && watch->shown_us - watch->flowing_us > STARVED_NOTICE_US)
        return (Banner){ICON_HOURGLASS, phrase("%s", _("Waiting for more of the match")),
                        .detail = phrase("%s", _("Its players may have paused it."))};
    return (Banner){.icon = ICON_NONE};
}

typedef struct Wait {
    Phrase title, detail;
    bool is_over;
} Wait;

static Wait wait_of(const MatchScreen *screen)
{
    const Watch *watch = &screen->watch;
    const uint64_t now_us = screen->desc.ui->now_us;
    const char *damage = record_info(watch->record)->damage.text;
    if (watch->is_complete || damage[0] != '\0')
        return (Wait){phrase("%s", _("There is nothing to show")), phrase_told(damage), true};
    const uint32_t delay_s = session_download(screen->desc.session)->watching.delay_s;
    const Phrase why =
        phrase(_("Spectators see this match %s late, so that nobody can pass on what "
                 "lies in the fog."),
               phrase_clock(delay_s).text);
    if (watch->first_us <= now_us)
        return (Wait){
            phrase("%s", watch->first_us > 0 ? _("Any moment now") : _("Joining the match")),
            delay_s > 0 ? why : phrase("%s", _("Its first picture is on the way.")), false};
    const uint32_t left_s = (uint32_t)((watch->first_us - now_us + SECOND_US - 1) / SECOND_US);
    return (Wait){phrase(_("The picture begins in %s"), phrase_clock(left_s).text), why, false};
}

bool show_wait(MatchScreen *screen)
{
    Ui *ui = screen->desc.ui;
    const Wait wait = wait_of(screen);
    const Pen pen = PEN(13, COLOR_MUTED);
    const float width = ui_dialog_width(ui, 400);
    Rect rest =
        ui_dialog(ui, width, 92 + paragraph_height(&ui->canvas, width, pen, wait.detail.text));
    Rect head = cut_top(&rest, 32, GRID);
    if (!wait.is_over)
        ui_spinner(ui, rect_centre(cut_left(&head, 28, 10)), 9);
    draw_text(&ui->canvas, head, PEN(18, COLOR_TEXT, .face = FACE_BOLD), wait.title.text);
    ui_cut_paragraph(ui, &rest, pen, wait.detail.text, 12);
    const Button leave = {.label = _("Stop watching"), .icon = ICON_LEAVE, .tip.key = SDLK_ESCAPE};
    if (ui_button(ui, cut_right(&rest, width * 0.6F, GRID), &leave))
        screen->wish = MATCH_LEAVE;
    return has_company(screen) &&
           ui_button(ui, rest,
                     &(Button){.label = _("Chat"), .icon = ICON_CHAT, .tip.key = SDLK_RETURN});
}
