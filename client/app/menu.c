/* The first start and the main menu. */
#include "client/app/screens.h"
#include "client/lobby/game_choice.h"
#include "client/lobby/words.h"

#define PANEL_WIDTH 360.0F
#define PADDING 20.0F
#define TITLE_HEIGHT 59.0F
#define PLAY_HEIGHT 48.0F
#define GAMES_HEIGHT 36.0F
#define CHOICE_HEIGHT 32.0F
#define CHOICES_HEIGHT (4 * (CHOICE_HEIGHT + 4))

static float inner_width(const Ui *ui)
{
    return ui_dialog_width(ui, PANEL_WIDTH);
}

/* At the left of a wide screen, to leave the backdrop in view. Returns what the title leaves. */
static Rect titled_panel(App *app, float inner_height)
{
    Ui *ui = app->ui;
    Canvas *canvas = &ui->canvas;
    Rect panel = rect_around(rect_centre(canvas->screen), inner_width(ui) + 2 * PADDING,
                             TITLE_HEIGHT + inner_height + 2 * PADDING);
    if (!ui_is_narrow(ui))
        panel.x = 6 * GRID;
    if (app->game->map != NULL)
        show_map_under(app, panel);
    ui_panel(ui, panel);
    Rect rest = rect_inset(panel, PADDING);
    const Pen pen = PEN(42, COLOR_TEXT, .face = FACE_BOLD);
    const Rect row = cut_top(&rest, TITLE_HEIGHT - GRID, GRID);
    Rect title = rect_around(rect_centre(row), 58 + text_width(canvas, pen, "MUSTER"), row.h);
    const Spot emblem = rect_centre(cut_left(&title, 46, 12));
    draw_polygon(canvas, emblem, 25, 6, COLOR_ACCENT);
    draw_icon(canvas, emblem, 28, ICON_FLAG, COLOR_ON_ACCENT);
    draw_text(canvas, title, pen, "MUSTER");
    return rest;
}

/* Offline, every game is on. */
static void cut_games(App *app, Rect *rest)
{
    const GameList all = games_offered(NULL);
    if (choose_game(app->ui, cut_top(rest, GAMES_HEIGHT, 2 * GRID), &all, app->choices.game))
        app_choose_game(app, game_or_usual(app->choices.game));
}

static void play_button(App *app, Rect rect)
{
    const QuickMatch wish = app_battle(app);
    MatchSetup setup;
    Error fault = {""};
    const bool is_sound =
        app_picks_battles(app) || game_quick_setup(app->game->game, &wish, 0, &setup, &fault);
    const Phrase told = phrase_told(fault.text);
    const Battles battles = app_battles(app);
    const ScenarioOffer *hub = hub_among(&battles.status->offers, wish.game);
    const Button play = {
        .label = hub != NULL ? battles_start_label(&battles, hub) : _("Play"),
        .icon = ICON_PLAY,
        .look = LOOK_PRIMARY,
        .tip = {.key = SDLK_RETURN, .refusal = is_sound ? app_name_refusal(app) : told.text}};
    if (!ui_button(app->ui, rect, &play))
        return;
    if (battles.game->is_cooperative)
        app_enter_hub(app);
    else
        app_play(app, &wish);
}

static bool menu_button(App *app, Rect rect, const char *label, Icon icon, const char *tip)
{
    const Button button = {
        .label = label, .icon = icon, .tip = {.text = tip, .refusal = app_name_refusal(app)}};
    return ui_button(app->ui, rect, &button);
}

static void tutorial_button(App *app, Rect rect, Icon icon)
{
    if (menu_button(app, rect, _("Tutorial"), icon, _("Learn one thing at a time.")))
        app_play_tutorial(app);
}

static void settings_button(Ui *ui, Rect rect, const char *label)
{
    if (ui_button(
            ui, rect,
            &(Button){label, ICON_WRENCH, LOOK_QUIET, .tip = {_("Settings"), .key = SDLK_F10}}))
        ui->shows_settings = true;
}

void show_first_start(App *app)
{
    Ui *ui = app->ui;
    const SessionStatus *status = app_status(app);
    const bool is_refused = status != NULL && status->failure == FAILURE_NAME;
    const Pen pen = PEN(14, is_refused ? COLOR_BAD : COLOR_MUTED);
    const Phrase note = phrase_told(is_refused ? status->message.text : app->game->summary);
    Rect rest = titled_panel(
        app, 288 + GAMES_HEIGHT + paragraph_height(&ui->canvas, inner_width(ui), pen, note.text));
    cut_games(app, &rest);
    draw_text(&ui->canvas, cut_top(&rest, 28, 4), PEN(20, COLOR_TEXT, .face = FACE_BOLD),
              is_refused ? _("Another name, please") : _("Welcome"));
    ui_cut_paragraph(ui, &rest, pen, note.text, 2 * GRID);
    ui_cut_caption(ui, &rest, _("YOUR NAME"));
    ui_text_field(ui, cut_top(&rest, 48, 2 * GRID), &app->name, _("Type a name"));
    Rect row = cut_top(&rest, PLAY_HEIGHT, GRID);
    tutorial_button(app, cut_left(&row, 124, GRID), ICON_HINT);
    play_button(app, row);
    const Pen small = PEN(12, COLOR_MUTED, .align = ALIGN_CENTRE);
    draw_text(&ui->canvas, cut_top(&rest, 18, 0), small, _("New here? Start with the tutorial."));
    draw_text(&ui->canvas, cut_top(&rest, 16, 0), small,
              app->game->game->is_cooperative ? _("Or go straight into the story.")
                                              : _("Or go straight into a match against AI."));

    const Button more = {.label = _("Main menu"),
                         .icon = ICON_MENU,
                         .look = LOOK_QUIET,
                         .tip = {.key = SDLK_ESCAPE, .refusal = app_name_refusal(app)}};
    row = cut_bottom(&rest, 36, 0);
    settings_button(ui, cut_right(&row, row.w / 2, 0), _("Settings"));
    if (ui_button(ui, row, &more))
        app_leave(app, LEAVING_TO_MENU);
}

static Career career_in(const Welcome *welcome, const Game *game)
{
    return career_among(welcome->careers, welcome->careers_count, game);
}

static void show_player(App *app, Rect rest)
{
    Canvas *canvas = &app->ui->canvas;
    const SessionStatus *status = app_status(app);
    const bool is_known = status != NULL && status->state == SESSION_LOBBY;
    settings_button(app->ui, cut_right(&rest, 44, 0), NULL);
    const Spot badge = rect_centre(cut_left(&rest, 44, 12));
    draw_polygon(canvas, badge, 24, 6, is_known ? COLOR_ACCENT : COLOR_FAINT);
    draw_polygon(canvas, badge, 21, 6, COLOR_RAISED);
    draw_text(canvas, cut_top(&rest, 26, 0),
              PEN(18, COLOR_TEXT, .face = FACE_BOLD, .may_be_cut = true),
              is_known ? status->welcome.name : app->name.text);
    if (!is_known) {
        draw_icon(canvas, badge, 24, ICON_PLAYER, COLOR_MUTED);
        if (status != NULL && status->state == SESSION_FAILED)
            draw_text(canvas, rest, PEN(13, COLOR_BAD), _("Cannot play. Press Play to see why."));
        return;
    }
    const Career career = career_in(&status->welcome, app->game->game);
    draw_text(canvas, rect_around(badge, 40, 24),
              PEN(18, COLOR_ACCENT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              phrase("%u", career.level).text);
    draw_text(canvas, rest, PEN(13, COLOR_MUTED),
              phrase(_("Level %u  ·  %s"), career.level, words_record(&career).text).text);
}

static Rect cut_captioned(Ui *ui, Rect *rest, const char *caption)
{
    Rect row = cut_top(rest, CHOICE_HEIGHT, 4);
    draw_text(&ui->canvas, cut_left(&row, 64, 0), PEN(12, COLOR_MUTED, .face = FACE_BOLD), caption);
    return row;
}

static void choose_offline_match(App *app, Rect rest)
{
    Ui *ui = app->ui;
    ui_choice(ui, cut_captioned(ui, &rest, _("PLAYERS")), app->game->players,
              &app->choices.players);
    ui_choice(ui, cut_captioned(ui, &rest, _("TEAMS")), app->game->teams, &app->choices.teams);
    ui_choice(ui, cut_captioned(ui, &rest, _("MINUTES")), app->game->minutes,
              &app->choices.minutes);
    ui_choice(ui, cut_captioned(ui, &rest, _("AI")), ai_level_choices, &app->choices.ai);
}

static void choose_battle(App *app, Rect rest)
{
    Ui *ui = app->ui;
    const Battles battles = app_battles(app);
    battles_step(&battles, cut_captioned(ui, &rest, _("BATTLE")));
    battles_choose_side(&battles, cut_captioned(ui, &rest, _("SIDE")));
    ui_choice(ui, cut_captioned(ui, &rest, _("AI")), ai_level_choices, &battles.pick->ai);
    battles_show_best(&battles, cut_captioned(ui, &rest, ""));
}

static void choose_teams(App *app, Rect rest)
{
    Ui *ui = app->ui;
    const Battles battles = app_battles(app);
    battles_choose_side(&battles, cut_captioned(ui, &rest, _("SIDE")));
    battles_choose_team_size(&battles, cut_captioned(ui, &rest, _("TEAMS")));
    battles_choose_minutes(&battles, cut_captioned(ui, &rest, _("MINUTES")));
    ui_choice(ui, cut_captioned(ui, &rest, _("AI")), ai_level_choices, &battles.pick->ai);
}

static void introduce_hub(App *app, Rect rest)
{
    const Battles battles = app_battles(app);
    Rect row = cut_bottom(&rest, CHOICE_HEIGHT + 4, 0);
    draw_excerpt(&app->ui->canvas, rest, PEN(14, COLOR_MUTED), _(app->game->summary));
    row.h = CHOICE_HEIGHT;
    draw_text(&app->ui->canvas, cut_left(&row, 88, 0), PEN(12, COLOR_MUTED, .face = FACE_BOLD),
              _("DIFFICULTY"));
    battles_choose_difficulty(&battles, row,
                              hub_among(&battles.status->offers, battles.game->name));
}

static bool is_newcomer(const App *app)
{
    const SessionStatus *status = app_status(app);
    return status != NULL && status->state == SESSION_LOBBY && app->choices.wins_count == 0 &&
           career_in(&status->welcome, app->game->game).xp == 0;
}

static Rect cut_share(Rect *row, float shares_left)
{
    return cut_left(row, (row->w + GRID / 2) / shares_left - GRID / 2, GRID / 2);
}

static void show_battle_buttons(App *app, Rect row)
{
    const ClientGame *game = app->game;
    const Battles battles = app_battles(app);
    const char *tip = game->map != NULL            ? _(game->map->tip)
                      : game->game->is_cooperative ? _("Go straight into any one of them.")
                      : game->has_team_sizes       ? _("Each with its briefing.")
                                                   : _("Each with its briefing and your best.");
    if (menu_button(app, game->history != NULL ? cut_share(&row, 2) : row, app_list_name(game),
                    ICON_NONE, tip))
        app_browse(app, SHELF_MISSIONS);
    if (game->history != NULL && menu_button(app, row, _("History"), ICON_NONE, HISTORY_TIP)) {
        app_head_for(app, SCREEN_NONE, ERRAND_NONE);
        app_narrate(app, game, battles_history(&battles), 0);
    }
}

static void show_offer_buttons(App *app, Rect row)
{
    const Rect first =
        cut_share(&row, app_picks_battles(app) && app->game->history == NULL ? 2 : 3);
    /* With a gamepad the ring would pass for a second focus. */
    if (is_newcomer(app) && app->ui->input->device != DEVICE_PAD)
        ui_beckon(app->ui, first);
    tutorial_button(app, first, ICON_NONE);
    if (app_picks_battles(app)) {
        show_battle_buttons(app, row);
        return;
    }
    if (menu_button(app, cut_share(&row, 2), _("Missions"), ICON_NONE,
                    _("Set battles against AI, each with its own goal.")))
        app_browse(app, SHELF_MISSIONS);
    if (menu_button(app, row, _("Campaign"), ICON_NONE,
                    _("One long match. Come and go as you please.")))
        app_browse(app, SHELF_CAMPAIGNS);
}

static void show_play_buttons(App *app, Rect row)
{
    const SessionStatus *status = app_status(app);
    const uint32_t count = status != NULL ? status->welcome.suspended_count : 0;
    if (count > 0) {
        const Rect rect = cut_left(&row, 116, GRID / 2);
        if (menu_button(app, rect, C_("a suspended match", "Resume"), ICON_HOURGLASS,
                        _("A match that you have suspended.")))
            app_visit_hall(app, HALL_SUSPENDED);
        draw_counter(&app->ui->canvas, (Spot){rect.x + rect.w - 6, rect.y + 4}, COLOR_ACCENT,
                     count);
    }
    play_button(app, row);
}

static void show_online_buttons(App *app, Rect row)
{
    const Button servers = {
        .label = _("Servers"),
        .icon = ICON_EARTH,
        .tip = {.text = _("Join by an address or a link, or search your network."), .key = SDLK_s}};
    const Button host = {.label = _("Host for friends"),
                         .icon = ICON_HOME,
                         .tip = {.text = _("Run a server on this computer."), .key = SDLK_h}};
    if (ui_button(app->ui, cut_left(&row, row.w * 0.42F, GRID / 2), &servers))
        app->page = SCREEN_SERVERS;
    if (ui_button(app->ui, row, &host))
        app->page = SCREEN_HOST;
}

/* Those that are left share the row by the lengths of their labels. */
static Rect cut_for_label(Canvas *canvas, Rect *row, const Button *buttons, size_t count)
{
    const Pen pen = PEN(14, COLOR_TEXT, .face = FACE_BOLD);
    float spare = row->w;
    for (size_t i = 0; i < count; i++)
        spare -= text_width(canvas, pen, buttons[i].label);
    return cut_left(row, text_width(canvas, pen, buttons->label) + spare / (float)count, 0);
}

static void show_own_buttons(App *app, Rect row)
{
    Ui *ui = app->ui;
    const Button buttons[] = {
        {_("Replays"), ICON_REPLAY, LOOK_QUIET,
         .tip.text = _("Of offline matches, and those that you have downloaded.")},
        {_("Profile"), ICON_PLAYER, LOOK_QUIET, .tip.text = _("Your offline levels and matches.")},
        {_("Quit"), ICON_LEAVE, .look = LOOK_QUIET},
    };
    if (ui_button(ui, cut_for_label(&ui->canvas, &row, &buttons[0], 3), &buttons[0]))
        app_visit_hall(app, HALL_REPLAYS);
    if (ui_button(ui, cut_for_label(&ui->canvas, &row, &buttons[1], 2), &buttons[1]))
        app_visit_hall(app, HALL_PROFILE);
    if (ui_button(ui, row, &buttons[2]))
        app_leave(app, LEAVING_TO_QUIT);
}

/* In the corner that the panel leaves. A game's map and a hub's panel tell of it themselves. */
static void introduce_game(App *app, Rect panel)
{
    Canvas *canvas = &app->ui->canvas;
    const Pen pen = PEN(14, COLOR_TEXT);
    const char *summary = _(app->game->summary);
    const float height = 34 + paragraph_height(canvas, PANEL_WIDTH, pen, summary);
    Rect rest = {canvas->screen.w - 6 * GRID - PADDING - PANEL_WIDTH, panel.y + panel.h - height,
                 PANEL_WIDTH, height};
    ui_panel(app->ui, rect_inset(rest, -PADDING));
    draw_labelled_icon(canvas, cut_top(&rest, 28, 6), PEN(22, COLOR_TEXT, .face = FACE_BOLD),
                       app->game->icon, COLOR_ACCENT, _(app->game->game->title));
    draw_paragraph(canvas, rest, pen, summary);
}

void show_menu(App *app)
{
    Ui *ui = app->ui;
    Rect rest = titled_panel(app, 311 + GAMES_HEIGHT + CHOICES_HEIGHT);
    if (!ui_is_narrow(ui) && !ui->shows_settings && app->game->map == NULL &&
        !app->game->game->is_cooperative)
        introduce_game(app, rest);
    cut_games(app, &rest);
    show_player(app, cut_top(&rest, 46, 2 * GRID));
    (app->game->game->is_cooperative ? introduce_hub
     : app->game->has_team_sizes     ? choose_teams
     : app_picks_battles(app)        ? choose_battle
                              : choose_offline_match)(app, cut_top(&rest, CHOICES_HEIGHT, GRID));
    show_play_buttons(app, cut_top(&rest, PLAY_HEIGHT, GRID));
    show_offer_buttons(app, cut_top(&rest, BUTTON_HEIGHT, 2 * GRID));
    draw_box(&ui->canvas, cut_top(&rest, 1, 2 * GRID), 0, COLOR_EDGE);
    show_online_buttons(app, cut_top(&rest, PLAY_HEIGHT, 0));
    show_own_buttons(app, cut_bottom(&rest, 36, 0));
}
