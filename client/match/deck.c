/* A watcher's controls: the timeline, pausing, the speed, and whose eyes. */
#include "client/match/parts.h"

#define KEY_WIDTH 36.0F
#define ROOMY_WIDTH 480.0F
enum { SKIP_S = 10, LONG_SKIP_S = 60 };

static Phrase clock_at(const MatchScreen *screen, double tick)
{
    return phrase_clock((uint32_t)(tick / play_game(screen->play)->tick_hz));
}

/* The record comes in bursts, so a live picture is said to be at a steady distance from its end. */
static bool is_at_live(const Playback *playback)
{
    return playback_is_live(playback) && !playback->is_paused;
}

static void draw_lateness(MatchScreen *screen, Rect rect, Pen pen)
{
    const Playback *playback = &screen->watch.playback;
    const double delay_s = session_download(screen->desc.session)->watching.delay_s;
    const double behind =
        is_at_live(playback) ? playback->cushion : playback->reel.last - playback->tick;
    const Phrase late = clock_at(screen, delay_s * play_game(screen->play)->tick_hz + behind);
    draw_text(&screen->desc.ui->canvas, rect, pen, phrase(_("%s late"), late.text).text);
    ui_tip(screen->desc.ui, rect,
           &(Tip){.title = _("How late the picture is"),
                  .text = _("A match between people is shown late, so that nobody can pass on what "
                            "lies in the fog.")});
}

static void show_timeline(MatchScreen *screen, Rect rest)
{
    Ui *ui = screen->desc.ui;
    Playback *playback = &screen->watch.playback;
    const Reel reel = playback->reel;
    const bool is_damaged = record_info(screen->watch.record)->damage.text[0] != '\0';
    const Pen pen = PEN(13, is_damaged ? COLOR_BAD : COLOR_MUTED, .align = ALIGN_CENTRE);
    draw_text(&ui->canvas, cut_left(&rest, 48, 0),
              PEN(13, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              clock_at(screen, playback->tick).text);
    const Rect end = cut_right(&rest, reel.is_growing ? 72 : 48, 0);
    if (reel.is_growing)
        draw_lateness(screen, end, pen);
    else
        draw_text(&ui->canvas, end, pen, clock_at(screen, reel.last).text);
    if (is_damaged)
        ui_tip(ui, end,
               &(Tip){.title = _("The record ends early"),
                      .text = phrase_told(record_info(screen->watch.record)->damage.text).text});

    const double length = fmax(1, playback_edge(playback) - reel.first);
    float share = is_at_live(playback) ? 1 : (float)((playback->tick - reel.first) / length);
    screen->watch.is_scrubbing = ui_slider(ui, rest, &share);
    if (screen->watch.is_scrubbing)
        playback_seek(playback, reel.first + share * length);
}

static bool key_button(Ui *ui, Rect rect, Icon icon, Tip tip)
{
    return ui_button(ui, rect, &(Button){.icon = icon, .look = LOOK_QUIET, .tip = tip});
}

/* Where there is no room for its button, its key still works. */
static void show_skip(MatchScreen *screen, Rect *rest, bool is_roomy, int32_t direction)
{
    Ui *ui = screen->desc.ui;
    Playback *playback = &screen->watch.playback;
    const Tip tip = {.title = direction < 0 ? _("Back 10 seconds") : _("On 10 seconds"),
                     .text = _("With Shift, a minute."),
                     .key = direction < 0 ? SDLK_j : SDLK_l};
    const Icon icon = direction < 0 ? ICON_REWIND : ICON_FAST_FORWARD;
    if (is_roomy ? key_button(ui, cut_left(rest, KEY_WIDTH, 0), icon, tip) : ui_key(ui, tip.key))
        playback_seek(playback, playback->tick + direction *
                                                     (ui->input->shift ? LONG_SKIP_S : SKIP_S) *
                                                     play_game(screen->play)->tick_hz);
}

static void show_play_button(Ui *ui, Rect rect, Playback *playback)
{
    const bool has_ended = playback_has_ended(playback);
    const Button button = {.icon = has_ended             ? ICON_AGAIN
                                   : playback->is_paused ? ICON_PLAY
                                                         : ICON_PAUSE,
                           .look = LOOK_PRIMARY,
                           .tip = {.title = has_ended             ? _("Watch again")
                                            : playback->is_paused ? C_("a replay", "Play")
                                                                  : _("Pause"),
                                   .key = SDLK_SPACE}};
    if (!ui_button(ui, rect, &button))
        return;
    if (has_ended)
        *playback = playback_start(playback->tick_hz, playback->reel);
    else
        playback->is_paused = !playback->is_paused;
}

static void show_speed(Ui *ui, Rect rest, Playback *playback)
{
    const Tip slower = {.title = _("Slower"),
                        .refusal =
                            playback->gear == PLAYBACK_GEAR_MIN ? _("It goes no slower.") : NULL,
                        .key = SDLK_MINUS};
    const Tip faster = {.title = _("Faster"),
                        .refusal =
                            playback->gear == PLAYBACK_GEAR_MAX ? _("It goes no faster.") : NULL,
                        .key = SDLK_EQUALS};
    draw_box(&ui->canvas, rest, CORNER, COLOR_WELL);
    if (key_button(ui, cut_left(&rest, 32, 0), ICON_MINUS, slower) || ui_key(ui, SDLK_KP_MINUS))
        playback_shift(playback, -1);
    if (key_button(ui, cut_right(&rest, 32, 0), ICON_PLUS, faster) || ui_key(ui, SDLK_KP_PLUS) ||
        ui_key(ui, SDLK_PLUS))
        playback_shift(playback, 1);
    const Phrase speed = playback->gear >= 0 ? phrase("%g×", playback_speed(playback))
                                             : phrase(playback->gear == -1 ? "½×" : "¼×");
    draw_text(&ui->canvas, rest,
              PEN(14, playback->gear == 0 ? COLOR_TEXT : COLOR_ACCENT, .face = FACE_BOLD,
                  .align = ALIGN_CENTRE),
              speed.text);
}

static void show_eyes(MatchScreen *screen, Rect rect, bool is_roomy)
{
    Watch *watch = &screen->watch;
    const Phrase name = nameplate_name(
        nameplate_of(&play_briefing(screen->play)->setup->seats[watch->followed], false));
    const Phrase text =
        phrase(watch->is_fogged ? _("You see only what %s's team saw. Press for the whole field.")
                                : _("You see the whole field. Press for what %s's team saw."),
               name.text);
    const char *const labels[2][2] = {{C_("of the field", "All"), _("Fog")},
                                      {_("Whole field"), _("Team's fog")}};
    const Button eyes = {.label = labels[is_roomy][watch->is_fogged],
                         .icon = watch->is_fogged ? ICON_EYE_OFF : ICON_EYE,
                         .chosen = watch->is_fogged,
                         .tip = {.title = _("Whose eyes"), .text = text.text, .key = SDLK_f}};
    if (ui_button(screen->desc.ui, rect, &eyes))
        watch->is_fogged = !watch->is_fogged;
}

static void show_way_to_end(Ui *ui, Rect rect, Watch *watch)
{
    Playback *playback = &watch->playback;
    const bool is_live = is_at_live(playback);
    const Button live = {
        .label = is_live ? _("Live") : _("Go live"),
        .chosen = is_live,
        .tip = {.text = _("The newest that spectators may see."), .key = SDLK_END}};
    const Button skip = {
        .label = _("Result"),
        .tip = {.text = _("The match is over. Skip to its end."), .key = SDLK_END}};
    if (!ui_button(ui, rect, playback->reel.is_growing ? &live : &skip))
        return;
    playback_go_live(playback);
    watch->has_ended = false; /* So that the result shows again. */
}

void show_deck(MatchScreen *screen, Rect rect)
{
    Ui *ui = screen->desc.ui;
    Playback *playback = &screen->watch.playback;
    const bool is_roomy = rect.w >= ROOMY_WIDTH;
    ui_panel(ui, rect);
    Rect rest = rect_inset(rect, GRID);
    show_timeline(screen, rect_moved(cut_top(&rest, 28, 0), 0, -4));
    show_skip(screen, &rest, is_roomy, -1);
    show_play_button(ui, cut_left(&rest, 48, 0), playback);
    show_skip(screen, &rest, is_roomy, 1);
    cut_left(&rest, GRID, 0);
    show_speed(ui, cut_left(&rest, 104, GRID), playback);
    show_way_to_end(ui, cut_right(&rest, 72, GRID), &screen->watch);
    if (!screen->game->has_no_fog)
        show_eyes(screen, cut_right(&rest, fminf(rest.w, 128), 0), is_roomy);
    if (ui_key(ui, SDLK_HOME))
        playback_seek(playback, 0);
}
