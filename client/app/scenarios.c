/* The missions, campaigns or battles that a server offers: a list, and the briefing of one. */
#include "client/app/prompt.h"
#include "client/app/screens.h"
#include "client/match/scoreboard.h"

#define ROW_HEIGHT 40.0F
#define ROW_PITCH (ROW_HEIGHT + GRID / 2)
#define LIST_WIDTH 260.0F
#define TEXT_PEN PEN(15, COLOR_TEXT)

typedef struct Listing {
    const ScenarioOffer *offers[OFFERS_MAX];
    uint32_t count;
    const ScenarioOffer *picked; /* NULL only if there are none. */
} Listing;

static Listing listing_of(const App *app, const ScenarioOffers *offers)
{
    Listing listing = {0};
    for (size_t i = 0; i < offers->offers_count; i++) {
        const ScenarioOffer *offer = &offers->offers[i];
        if (strcmp(offer->game, app->game->game->name) != 0 ||
            (offer->kind == SCENARIO_CAMPAIGN) != (app->shelf == SHELF_CAMPAIGNS))
            continue;
        listing.offers[listing.count++] = offer;
        if (strcmp(offer->scenario, app->picked) == 0 ||
            (listing.picked == NULL && !remembered_has_won(&app->choices, offer)))
            listing.picked = offer;
    }
    if (listing.picked == NULL)
        listing.picked = listing.offers[0];
    return listing;
}

static void show_row(App *app, Rect rect, const ScenarioOffer *offer, uint32_t number, bool picked)
{
    Canvas *canvas = &app->ui->canvas;
    if (ui_button(app->ui, rect, &(Button){.chosen = picked}))
        SDL_strlcpy(app->picked, offer->scenario, sizeof app->picked);
    const Color ink = picked ? COLOR_ACCENT : COLOR_TEXT;
    const Rect badge = cut_left(&rect, ROW_HEIGHT, 0), mark = cut_right(&rect, ROW_HEIGHT, 0);
    draw_polygon(canvas, rect_centre(badge), 14, 6, COLOR_WELL);
    if (offer->kind == SCENARIO_MISSION)
        draw_text(canvas, badge, PEN(13, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                  phrase("%u", number).text);
    else
        draw_icon(canvas, rect_centre(badge), 16,
                  offer->kind == SCENARIO_TUTORIAL ? ICON_HINT : ICON_CASTLE, ink);
    draw_text(canvas, rect, PEN(14, ink, .face = FACE_BOLD), _(offer->name));
    if (remembered_has_won(&app->choices, offer))
        draw_icon(canvas, rect_centre(mark), 20, ICON_TROPHY, COLOR_GOOD);
}

static void show_list(App *app, Rect rect, const Listing *listing)
{
    for (uint32_t i = 0; app->scroll < 0 && i < listing->count; i++)
        if (listing->offers[i] == listing->picked)
            app->scroll = scroll_showing(ROW_PITCH * (float)i, ROW_PITCH, rect);
    Rect rest = ui_scroll_begin(app->ui, rect, ROW_PITCH * (float)listing->count, &app->scroll);
    for (uint32_t i = 0, missions = 0; i < listing->count; i++) {
        const ScenarioOffer *offer = listing->offers[i];
        missions += offer->kind == SCENARIO_MISSION;
        show_row(app, cut_top(&rest, ROW_HEIGHT, ROW_PITCH - ROW_HEIGHT), offer, missions,
                 offer == listing->picked);
    }
    ui_scroll_end(app->ui);
}

static const char *note_on(const App *app, const ScenarioOffer *offer)
{
    if (offer->kind != SCENARIO_CAMPAIGN)
        return _("You keep the experience that you earn.");
    return !visit_is_offline(app->visit)
               ? _("You bring your own levels. Leaving is no loss.")
               : _("Offline, the board ends when you quit. Your levels stay.");
}

static void show_briefing(App *app, Rect rest, const ScenarioOffer *offer)
{
    Canvas *canvas = &app->ui->canvas;
    const bool is_won = remembered_has_won(&app->choices, offer);
    const Button start = {.label = offer->kind == SCENARIO_CAMPAIGN ? _("Join")
                                   : is_won                         ? _("Play again")
                                                                    : _("Start"),
                          .icon = ICON_PLAY,
                          .look = LOOK_PRIMARY,
                          .tip.key = SDLK_RETURN};
    const bool started = ui_button(app->ui, cut_bottom(&rest, 48, GRID), &start);
    draw_box(canvas, rest, CORNER, COLOR_WELL);
    rest = rect_inset(rest, 12);
    draw_text(canvas, cut_top(&rest, 26, 0), PEN(20, COLOR_TEXT, .face = FACE_BOLD),
              _(offer->name));
    const Phrase length = offer->kind == SCENARIO_TUTORIAL
                              ? phrase("%s", _("At your own pace"))
                              : phrase_count(offer->minutes, "Up to %u minute", "Up to %u minutes");
    draw_labelled_icon(canvas, cut_top(&rest, 20, GRID), NOTE_PEN, ICON_CLOCK, COLOR_MUTED,
                       is_won ? phrase(_("%s  ·  won"), length.text).text : length.text);
    const char *note = note_on(app, offer);
    draw_paragraph(canvas, cut_bottom(&rest, paragraph_height(canvas, rest.w, NOTE_PEN, note), 4),
                   NOTE_PEN, note);
    draw_excerpt(canvas, rest, TEXT_PEN, _(offer->text));
    if (started)
        app_play_scenario(app, offer->scenario);
}

static void show_battles(App *app)
{
    Ui *ui = app->ui;
    const Battles battles = app_battles(app);
    const bool is_wide = ui->canvas.screen.w >= 760;
    Rect rest = ui_dialog(ui, is_wide ? 800 : 420,
                          is_wide ? fmaxf(460, 100 + 40 * (float)battles_count(&battles)) : 600);
    const bool closed = ui_heading(ui, &rest, _(battles.game->title), SDLK_ESCAPE);
    const Button start = {
        battles_start_label(&battles, battles_picked(&battles)), ICON_PLAY, LOOK_PRIMARY,
        .tip = {.key = SDLK_RETURN,
                .refusal =
                    battles_picked(&battles) == NULL ? _("There is nothing to play.") : NULL}};
    const bool started = ui_button(ui, cut_bottom(&rest, 48, GRID), &start);
    rest = scroll_begin(ui, rest, &app->battles_scroll);
    cut_battles(&battles, &rest);
    scroll_end(ui, rest, &app->battles_scroll);
    const QuickMatch wish = app_battle(app);
    if (started)
        app_play(app, &wish);
    else if (closed)
        app_return(app);
}

/* With room for the longest, so that nothing moves when another is picked. */
static float briefing_height_for(App *app, const Listing *listing, float width)
{
    Canvas *canvas = &app->ui->canvas;
    float words = 0;
    for (uint32_t i = 0; i < listing->count; i++) {
        const ScenarioOffer *offer = listing->offers[i];
        words =
            fmaxf(words, paragraph_height(canvas, width - 24, TEXT_PEN, _(offer->text)) +
                             paragraph_height(canvas, width - 24, NOTE_PEN, note_on(app, offer)));
    }
    return fminf(148 + words, 344);
}

static void show_shelf(App *app)
{
    Ui *ui = app->ui;
    const Listing listing = listing_of(app, &visit_status(app->visit)->offers);
    const bool has_list = listing.count > 1, is_wide = ui->canvas.screen.w >= 700;
    const bool is_beside = has_list && is_wide;
    const float width = ui_dialog_width(ui, is_beside ? 640 : 400);
    const float briefing_height =
        briefing_height_for(app, &listing, width - (is_beside ? LIST_WIDTH + 2 * GRID : 0));
    const float list_height = ROW_PITCH * (float)listing.count;
    const float height = !has_list ? briefing_height
                         : is_wide ? fmaxf(briefing_height, list_height)
                                   : briefing_height + GRID + list_height;
    Rect rest = ui_dialog(ui, width, 40 + height);
    const bool closed =
        ui_heading(ui, &rest, app->shelf == SHELF_CAMPAIGNS ? _("Join a campaign") : _("Missions"),
                   SDLK_ESCAPE);
    if (has_list)
        show_list(app,
                  is_wide ? cut_left(&rest, LIST_WIDTH, 2 * GRID)
                          : cut_top(&rest, rest.h - briefing_height - GRID, GRID),
                  &listing);
    if (listing.picked != NULL)
        show_briefing(app, rest, listing.picked);
    else
        draw_text(&ui->canvas, rest, PEN(15, COLOR_MUTED, .align = ALIGN_CENTRE),
                  _("This server offers none."));
    if (closed)
        app_return(app);
}

void show_scenarios(App *app)
{
    if (app->game->map != NULL)
        show_map(app);
    else
        (app_picks_battles(app) ? show_battles : show_shelf)(app);
}
