/* A game's map as its menu, and the choices that it has at its battle. */
#include "client/app/offers.h"
#include "client/app/screens.h"
#include "client/lobby/words.h"

#define PLAY_HEIGHT 44.0F
#define SMALL_HEIGHT 36.0F
#define ROW_GAP 4.0F

static MapReport lay_map(App *app, const GameMap *kind, const MapFrame *frame)
{
    if (app->map != NULL && app->map_kind != kind) {
        app->map_kind->close(app->map);
        app->map = NULL;
    }
    app->map_kind = kind;
    if (app->map == NULL)
        app->map = kind->open(app->ui);
    return kind->frame(app->map, frame);
}

void show_map_behind(App *app, const GameMap *kind)
{
    lay_map(app, kind, &(MapFrame){.is_under_menu = true});
}

void show_map_under(App *app, Rect panel)
{
    Rect room = app->ui->canvas.screen;
    cut_left(&room, ui_is_narrow(app->ui) ? room.w : panel.x + panel.w, 0);
    if (lay_map(app, app->game->map, &(MapFrame){true, .room = room}).is_opened &&
        app_name_refusal(app) == NULL)
        app_browse(app, SHELF_MISSIONS);
}

/* The newest of its game, or NULL. */
static const Suspended *battle_to_resume(const App *app)
{
    const Welcome *welcome = &app_status(app)->welcome;
    for (uint16_t i = 0; i < welcome->suspended_count; i++)
        if (strcmp(welcome->suspended[i].game, app->game->game->name) == 0)
            return &welcome->suspended[i];
    return NULL;
}

static void show_resume_row(App *app, Rect row, const Suspended *battle)
{
    const SessionStatus *status = app_status(app);
    const ScenarioOffer *offer = offer_among(&status->offers, battle->game, battle->scenario);
    const bool is_tutorial = offer != NULL && offer->kind == SCENARIO_TUTORIAL;
    const Phrase label =
        phrase(_("Resume: %s"),
               is_tutorial ? _(offer->name) : words_suspended(&status->offers, battle).text);
    const Button all = {
        .icon = ICON_MORE,
        .tip = {_("Suspended matches"), .text = _("Resume another, or discard one.")}};
    if (ui_button(app->ui, cut_right(&row, row.h, ROW_GAP), &all))
        app_visit_hall(app, visit_is_offline(app->visit) ? HALL_SUSPENDED : HALL_PLAY);
    if (ui_button(app->ui, row, &(Button){label.text, ICON_HOURGLASS, .tip.key = SDLK_r})) {
        app->page = SCREEN_NONE; /* A refusal is told in the lobby. */
        session_resume(app->visit->session, battle->match);
    }
}

static void show_lessons_row(App *app, Rect row, const Battles *battles)
{
    const bool has_tutorial = offers_tutorial(&battles->status->offers, battles->game) != NULL;
    const Button history = {_("The history"), ICON_BOOK,
                            .tip = {.text = HISTORY_TIP, .key = SDLK_h}};
    const Button tutorial = {_("Tutorial"), ICON_HINT,
                             .tip = {.text = _("Learn one thing at a time."),
                                     .refusal = has_tutorial ? NULL : _("This server offers none."),
                                     .key = SDLK_t}};
    if (app->game->history != NULL &&
        ui_button(app->ui, cut_left(&row, (row.w - ROW_GAP) / 2, ROW_GAP), &history))
        app_narrate(app, app->game, battles_history(battles), 0);
    if (ui_button(app->ui, row, &tutorial))
        app_play_tutorial(app);
}

static void show_play_button(App *app, Rect rect, const Battles *battles)
{
    const ScenarioOffer *offer = battles_picked(battles);
    const bool has_side = offer != NULL && battles->pick->side < offer->sides_count;
    const Phrase label = has_side
                             ? phrase(_("Command %s"), _(offer->sides[battles->pick->side].name))
                             : phrase("%s", _("Play"));
    const Button play = {label.text, ICON_PLAY, LOOK_PRIMARY,
                         .tip = {.refusal = has_side ? NULL : _("This server offers no battle."),
                                 .key = SDLK_RETURN}};
    const QuickMatch wish = app_battle(app);
    if (ui_button(app->ui, rect, &play))
        app_play(app, &wish);
}

static float buttons_height(const App *app)
{
    return PLAY_HEIGHT + (SMALL_HEIGHT + ROW_GAP) * (battle_to_resume(app) != NULL ? 2.0F : 1.0F);
}

static void show_choices(App *app, Rect rest)
{
    Ui *ui = app->ui;
    const Battles battles = app_battles(app);
    const Welcome *welcome = &battles.status->welcome;
    const Suspended *suspended = battle_to_resume(app);
    Rect buttons = cut_bottom(&rest, buttons_height(app), 0);
    rest = scroll_begin(ui, rest, &app->battles_scroll);
    if (battles_count(&battles) > 1)
        battles_step(&battles, cut_top(&rest, 32, GRID));
    battles_cut_sides(&battles, &rest);
    if (welcome->suspended_count >= welcome->suspended_max)
        ui_cut_paragraph(ui, &rest, PEN(13, COLOR_BAD),
                         _("There is no place to suspend another match, so a new battle ends if "
                           "you go away."),
                         GRID);
    scroll_end(ui, rest, &app->battles_scroll);
    show_play_button(app, cut_top(&buttons, PLAY_HEIGHT, ROW_GAP), &battles);
    if (suspended != NULL)
        show_resume_row(app, cut_top(&buttons, SMALL_HEIGHT, ROW_GAP), suspended);
    show_lessons_row(app, buttons, &battles);
}

void show_map(App *app)
{
    const MapReport report =
        lay_map(app, app->game->map,
                &(MapFrame){.choices_height = app->battles_scroll.height + buttons_height(app)});
    if (report.choices.h > 0)
        show_choices(app, report.choices);
    if (report.is_closed)
        app_return(app);
}
