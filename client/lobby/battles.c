/* A game's scenarios, and the briefing of one with its sides and the player's best on each. */
#include "client/lobby/battles.h"

#include "client/games/table.h"
#include "client/lobby/words.h"
#include "client/ui/badges.h"
#include "proto/text.h"

#define LIST_WIDTH 208.0F
#define WIDE_WIDTH 640.0F
#define CARD_PADDING 10.0F
#define GOAL_PEN PEN(13, COLOR_TEXT)
enum { GRID_COLUMNS = 3 };

static const Field pick_rows[] = {
    {FIELD(BattlePick, scenario), AS_TEXT},
    {FIELD(BattlePick, side), AS_INT(0, SIDES_MAX - 1)},
    {FIELD(BattlePick, ai), AS_ENUM(ai_level_names, AI_LEVEL_COUNT), .fallback = AI_NORMAL},
    {FIELD(BattlePick, team_size), AS_INT(0, SEATS_MAX / SIDES_MAX)},
    {FIELD(BattlePick, minutes), AS_INT(0, UINT16_MAX)},
};
const FieldTable battle_pick_fields = FIELD_TABLE(BattlePick, pick_rows);

const Choice ai_level_choices[] = {
    {N_("Easy"), AI_EASY}, {N_("Normal"), AI_NORMAL}, {N_("Hard"), AI_HARD}, {0}};

typedef struct Listing {
    const ScenarioOffer *offers[OFFERS_MAX];
    uint32_t count, picked;
} Listing;

static Listing listing_of(const Battles *battles)
{
    const ScenarioOffers *offers = &battles->status->offers;
    const char *game = battles->game->name, *id = battles->pick->scenario;
    const ScenarioOffer *picked = offer_among(offers, game, id);
    const ScenarioOffer *hub = hub_among(offers, game);
    if (picked == NULL || (battles->needs_sides && picked->sides_count == 0))
        id = hub != NULL ? hub->scenario : battles->game->usual_scenario;
    Listing listing = {0};
    for (const ScenarioOffer *offer = offers->offers; offer < offers->offers + offers->offers_count;
         offer++) {
        if (strcmp(offer->game, game) != 0 || (battles->needs_sides && offer->sides_count == 0))
            continue;
        listing.picked = strcmp(offer->scenario, id) == 0 ? listing.count : listing.picked;
        listing.offers[listing.count++] = offer;
    }
    return listing;
}

const ScenarioOffer *battles_picked(const Battles *battles)
{
    const Listing listing = listing_of(battles);
    return listing.offers[listing.picked];
}

const char *battles_history(const Battles *battles)
{
    const ScenarioOffer *offer = battles_picked(battles);
    return offer != NULL && offer->steps > 0 ? offer->scenario : battles->game->usual_scenario;
}

uint32_t battles_count(const Battles *battles)
{
    return listing_of(battles).count;
}

static bool has_team_sizes(const Game *game)
{
    return client_game_of(game)->has_team_sizes;
}

bool has_armies(const Game *game)
{
    return !game->is_cooperative && !has_team_sizes(game);
}

uint8_t battle_seats(const Game *game, const BattlePick *pick)
{
    return pick->team_size > 0
               ? (uint8_t)(SIDES_MAX * SDL_min(pick->team_size, game->side_seats_max))
               : game->usual_players;
}

QuickMatch battle_wish(const Game *game, const char *scenario, const BattlePick *pick)
{
    QuickMatch wish = {.ai = (uint8_t)(pick->ai + 1),
                       .side = game->is_cooperative ? 1 : (uint8_t)(pick->side + 1)};
    if (has_team_sizes(game)) {
        wish.players = battle_seats(game, pick);
        wish.minutes = pick->minutes;
    }
    text_copy(wish.game, sizeof wish.game, game->name);
    text_copy(wish.scenario, sizeof wish.scenario, scenario);
    return wish;
}

static bool has_save(const Battles *battles)
{
    const Welcome *welcome = &battles->status->welcome;
    for (uint16_t i = 0; i < welcome->careers_count; i++)
        if (strcmp(welcome->careers[i].game, battles->game->name) == 0)
            return true;
    return false;
}

const char *battles_start_label(const Battles *battles, const ScenarioOffer *offer)
{
    return offer == NULL || !offer->is_hub ? _("Start")
           : has_save(battles)             ? _("Continue")
                                           : _("New game");
}

void battle_start(Session *session, const QuickMatch *wish)
{
    const SessionStatus *status = session_status(session);
    const Welcome *welcome = &status->welcome;
    const ScenarioOffer *offer = offer_among(&status->offers, wish->game, wish->scenario);
    const bool may_resume = offer != NULL && offer->is_hub && wish->side > 0 &&
                            session_foyer(session)->party.members_count == 0;
    for (uint16_t i = 0; may_resume && i < welcome->suspended_count; i++) {
        const Suspended *match = &welcome->suspended[i];
        if (offer_among(&status->offers, match->game, match->scenario) == offer) {
            session_resume(session, match->match);
            return;
        }
    }
    session_queue(session, wish);
}

static const Best *best_of(const Battles *battles, const ScenarioOffer *offer, uint16_t side)
{
    return best_among(&battles->status->welcome.bests, offer->game, offer->scenario, (Team)side);
}

static Color ink_of(const ScenarioOffer *offer, uint16_t side)
{
    return side_ink((Team)side, offer->sides[side].paint);
}

static void pick(const Battles *battles, const ScenarioOffer *offer)
{
    text_copy(battles->pick->scenario, ID_SIZE, offer->scenario);
}

static void show_row(const Battles *battles, Rect rect, const ScenarioOffer *offer, bool is_picked)
{
    Canvas *canvas = &battles->ui->canvas;
    if (ui_button(battles->ui, rect, &(Button){.chosen = is_picked}) && !battles->ui->dragged)
        pick(battles, offer);
    const bool is_roomy = rect.w >= LIST_WIDTH;
    const float pitch = is_roomy ? 20.0F : 9.0F;
    Rect rest = rect_inset(rect, is_roomy ? GRID : GRID / 2);
    if (is_roomy && (offer->kind == SCENARIO_TUTORIAL || offer->is_hub))
        draw_icon(canvas, rect_centre(cut_right(&rest, pitch, 0)), 16,
                  offer->is_hub ? ICON_HOME : ICON_HINT, COLOR_MUTED);
    else if (is_roomy && offer->level > 0)
        draw_text(canvas, cut_right(&rest, pitch, 0), PEN(13, COLOR_MUTED, .align = ALIGN_CENTRE),
                  phrase("%u", offer->level).text);
    for (uint16_t side = has_armies(battles->game) ? offer->sides_count : 0; side-- > 0;) {
        const bool is_won = best_of(battles, offer, side) != NULL;
        if (is_roomy || is_won)
            draw_icon(canvas, rect_centre(cut_right(&rest, pitch, 0)), is_roomy ? 16 : 10,
                      ICON_TROPHY, is_won ? ink_of(offer, side) : color_faded(COLOR_FAINT, 0.3F));
    }
    cut_left(&rest, is_roomy ? GRID / 2 : 0, 0);
    draw_text(canvas, rest,
              PEN(is_roomy ? 14 : 12, is_picked ? COLOR_ACCENT : COLOR_TEXT, .face = FACE_BOLD,
                  .align = is_roomy ? ALIGN_LEFT : ALIGN_CENTRE),
              _(offer->name));
}

static void cut_listing(const Battles *battles, Rect *rest, const Listing *listing,
                        uint32_t columns)
{
    const float width = (rest->w + GRID / 2) / (float)columns - GRID / 2;
    Rect row = {0};
    for (uint32_t i = 0; i < listing->count; i++) {
        if (i % columns == 0)
            row = cut_top(rest, 36, GRID / 2);
        show_row(battles, cut_left(&row, width, GRID / 2), listing->offers[i],
                 i == listing->picked);
    }
}

/* As many as leave each name room, beside the trophies of a game with armies. */
static uint32_t grid_columns(const Battles *battles, const Listing *listing, float width)
{
    float widest = 0;
    for (uint32_t i = 0; i < listing->count; i++)
        widest = fmaxf(widest, text_width(&battles->ui->canvas, PEN(11, 0, .face = FACE_BOLD),
                                          _(listing->offers[i]->name)));
    const float fitting = width / (widest + (has_armies(battles->game) ? 28.0F : 12));
    return (uint32_t)clamped(fminf(fitting, (float)listing->count), 2, GRID_COLUMNS);
}

/* Each side's share of the men, as one bar. */
static void draw_odds(Canvas *canvas, Rect rect, const ScenarioOffer *offer)
{
    float men = 1;
    for (uint16_t side = 0; side < offer->sides_count; side++)
        men += (float)offer->sides[side].men;
    const float least = 2 * rect.h, spare = rect.w + 2 - (least + 2) * (float)offer->sides_count;
    for (uint16_t side = 0; side < offer->sides_count; side++)
        draw_box(canvas, cut_left(&rect, least + spare * (float)offer->sides[side].men / men, 2),
                 rect.h / 2, ink_of(offer, side));
}

static void draw_best(Canvas *canvas, Rect row, const Best *best)
{
    draw_labelled_icon(
        canvas, row, best != NULL ? PEN(13, COLOR_ACCENT, .face = FACE_BOLD) : PEN(13, COLOR_MUTED),
        ICON_TROPHY, best != NULL ? COLOR_ACCENT : COLOR_FAINT,
        best != NULL ? phrase(_("Best: %s lost"), phrase_men(best->losses).text).text
                     : _("Not yet won"));
}

static void show_side(const Battles *battles, Rect card, const ScenarioOffer *offer, uint16_t side)
{
    Canvas *canvas = &battles->ui->canvas;
    const bool is_chosen = battles->pick->side == side;
    if (ui_button(battles->ui, card, &(Button){.chosen = is_chosen}) && !battles->ui->dragged)
        battles->pick->side = side;
    Rect rest = rect_inset(card, CARD_PADDING), head = cut_top(&rest, 36, 4);
    draw_side_emblem(canvas, rect_centre(cut_left(&head, 30, GRID)), 14, (Team)side,
                     offer->sides[side].paint);
    const bool is_army = has_armies(battles->game);
    draw_text(canvas, cut_top(&head, is_army ? 20 : head.h, 0),
              PEN(16, is_chosen ? COLOR_ACCENT : COLOR_TEXT, .face = FACE_BOLD),
              _(offer->sides[side].name));
    if (is_army) {
        draw_text(canvas, head, PEN(12, COLOR_MUTED),
                  phrase(_("%s strong"), phrase_men(offer->sides[side].men).text).text);
        draw_best(canvas, cut_bottom(&rest, 18, 0), best_of(battles, offer, side));
    }
    draw_paragraph(canvas, rest, GOAL_PEN, _(offer->sides[side].goal));
}

void battles_choose_difficulty(const Battles *battles, Rect row, const ScenarioOffer *offer)
{
    if (offer != NULL && offer->is_hub && has_save(battles))
        draw_text(&battles->ui->canvas, row, PEN(13, COLOR_MUTED), _("As you left it."));
    else
        ui_choice(battles->ui, row, ai_level_choices, &battles->pick->ai);
}

static Phrase terms_of(const Battles *battles, const ScenarioOffer *offer)
{
    const Welcome *welcome = &battles->status->welcome;
    const Career career = career_among(welcome->careers, welcome->careers_count, battles->game);
    if (offer->is_hub)
        return phrase(
            _("The whole game, alone or with your party. Your hero is saved as you go, and "
              "leaving is no loss."));
    if (career.level < offer->opens_at)
        return phrase(
            _("It opens at level %u. Until then you are lent a hero for it, and save nothing."),
            offer->opens_at);
    return phrase(_("This one alone, with the hero that you last played. It suits level %u."),
                  offer->level);
}

static Rect cut_titled(Ui *ui, Rect *rest, const char *title)
{
    const Pen pen = PEN(12, COLOR_MUTED, .face = FACE_BOLD);
    Rect row = cut_top(rest, 32, GRID);
    draw_text(&ui->canvas, cut_left(&row, fmaxf(72, text_width(&ui->canvas, pen, title)), GRID),
              pen, title);
    return row;
}

static void cut_terms(const Battles *battles, Rect *rest, const ScenarioOffer *offer)
{
    Ui *ui = battles->ui;
    ui_cut_paragraph(ui, rest, PEN(13, COLOR_MUTED), terms_of(battles, offer).text, GRID);
    battles_choose_difficulty(battles, cut_titled(ui, rest, _("DIFFICULTY")), offer);
}

uint16_t choose_team_size(Ui *ui, Rect row, const Game *game, int32_t size)
{
    size = SDL_clamp(size, 1, game->side_seats_max);
    return (uint16_t)(size + ui_stepper(ui, row, phrase(_("%d against %d"), size, size).text,
                                        size > 1, size < game->side_seats_max));
}

void battles_choose_team_size(const Battles *battles, Rect row)
{
    battles->pick->team_size = choose_team_size(
        battles->ui, row, battles->game, battle_seats(battles->game, battles->pick) / SIDES_MAX);
}

void battles_choose_minutes(const Battles *battles, Rect row)
{
    const ScenarioOffer *offer = battles_picked(battles);
    uint16_t minutes =
        battles->pick->minutes == 0 && offer != NULL ? offer->minutes : battles->pick->minutes;
    if (ui_choice(battles->ui, row, client_game_of(battles->game)->minutes, &minutes))
        battles->pick->minutes = minutes;
}

void battles_cut_sides(const Battles *battles, Rect *rest)
{
    Ui *ui = battles->ui;
    const ScenarioOffer *offer = battles_picked(battles);
    if (offer == NULL || offer->sides_count == 0)
        return;
    if (battles->game->is_cooperative) {
        cut_terms(battles, rest, offer);
        return;
    }
    const float width = (rest->w + GRID) / (float)offer->sides_count - GRID;
    float goal_height = 0;
    for (uint16_t side = 0; side < offer->sides_count; side++)
        goal_height = fmaxf(goal_height, paragraph_height(&ui->canvas, width - 2 * CARD_PADDING,
                                                          GOAL_PEN, _(offer->sides[side].goal)));
    Rect row = cut_top(
        rest, (has_armies(battles->game) ? 64.0F : 40) + goal_height + 2 * CARD_PADDING, GRID);
    for (uint16_t side = 0; side < offer->sides_count; side++)
        show_side(battles, cut_left(&row, width, GRID), offer, side);
    if (has_team_sizes(battles->game)) {
        battles_choose_team_size(battles, cut_titled(ui, rest, _("TEAMS")));
        battles_choose_minutes(battles, cut_titled(ui, rest, _("MINUTES")));
    }
    ui_choice(ui, cut_titled(ui, rest, _("AI LEVEL")), ai_level_choices, &battles->pick->ai);
}

static void cut_story(const Battles *battles, Rect *rest, const ScenarioOffer *offer, bool is_wide)
{
    Canvas *canvas = &battles->ui->canvas;
    const Pen pen = PEN(is_wide ? 15 : 13, COLOR_TEXT);
    const float padding = is_wide ? 2 * GRID : CARD_PADDING, title_height = is_wide ? 32 : 24;
    /* Wide, the sides stay where they are from one scenario to the next. */
    const float text_height =
        fmaxf(is_wide ? 5.6F * pen.size : 0,
              paragraph_height(canvas, rest->w - 2 * padding, pen, _(offer->text)));
    const Rect well = cut_top(rest, title_height + 20 + text_height + 2 * padding, GRID);
    draw_gradient(canvas, well, CORNER, color_mixed(COLOR_WELL, COLOR_ACCENT, 0.1F), COLOR_WELL);
    Rect inside = rect_inset(well, padding), head = cut_top(&inside, title_height, 4);
    const uint16_t minutes = has_team_sizes(battles->game) && battles->pick->minutes > 0
                                 ? battles->pick->minutes
                                 : offer->minutes;
    const bool is_tutorial = offer->kind == SCENARIO_TUTORIAL;
    const Phrase length = is_tutorial ? phrase(_("Tutorial")) : words_length(offer, minutes);
    const Pen note = PEN(13, COLOR_MUTED, .align = ALIGN_RIGHT);
    draw_labelled_icon(canvas, cut_right(&head, text_width(canvas, note, length.text) + 22, GRID),
                       note, is_tutorial ? ICON_HINT : ICON_CLOCK, COLOR_MUTED, length.text);
    draw_text(canvas, head, PEN(is_wide ? 26 : 19, COLOR_TEXT, .face = FACE_BOLD), _(offer->name));
    if (has_armies(battles->game))
        draw_odds(canvas, cut_bottom(&inside, 6, 0), offer);
    draw_paragraph(canvas, inside, pen, _(offer->text));
}

void cut_battles(const Battles *battles, Rect *rest)
{
    const Listing listing = listing_of(battles);
    if (listing.count == 0) {
        draw_text(&battles->ui->canvas, cut_top(rest, 120, 0),
                  PEN(15, COLOR_MUTED, .align = ALIGN_CENTRE), _("This server offers none."));
        return;
    }
    const bool is_wide = rest->w >= WIDE_WIDTH;
    Rect briefing = *rest, list = is_wide ? cut_left(&briefing, LIST_WIDTH, 2 * GRID) : briefing;
    cut_listing(battles, &list, &listing, is_wide ? 1 : grid_columns(battles, &listing, rest->w));
    briefing.y = is_wide ? briefing.y : list.y + GRID / 2;
    const ScenarioOffer *offer = listing.offers[listing.picked];
    cut_story(battles, &briefing, offer, is_wide);
    battles_cut_sides(battles, &briefing);
    cut_top(rest, fmaxf(list.y, briefing.y) - rest->y, 0);
}

void battles_step(const Battles *battles, Rect row)
{
    const Listing listing = listing_of(battles);
    const bool can_step = listing.count > 1;
    if (listing.count == 1) {
        const ScenarioOffer *only = listing.offers[0];
        draw_text(
            &battles->ui->canvas, row, PEN(14, COLOR_TEXT, .face = FACE_BOLD),
            phrase("%s" DOT "%s", _(only->name), words_length(only, only->minutes).text).text);
        return;
    }
    const int32_t step = ui_stepper(
        battles->ui, row, listing.count > 0 ? _(listing.offers[listing.picked]->name) : "",
        can_step, can_step);
    if (step != 0 && can_step)
        pick(battles,
             listing.offers[(listing.picked + listing.count + (uint32_t)step) % listing.count]);
}

void battles_choose_side(const Battles *battles, Rect row)
{
    const ScenarioOffer *offer = battles_picked(battles);
    Choice choices[SIDES_MAX + 1] = {{0}};
    for (uint16_t side = 0; offer != NULL && side < offer->sides_count; side++)
        choices[side] = (Choice){offer->sides[side].name, side};
    if (choices[0].label != NULL)
        ui_choice(battles->ui, row, choices, &battles->pick->side);
    else if (offer != NULL)
        draw_text(&battles->ui->canvas, row, PEN(13, COLOR_MUTED), _("This one sets its own."));
}

void battles_show_best(const Battles *battles, Rect row)
{
    const ScenarioOffer *offer = battles_picked(battles);
    if (offer != NULL && offer->sides_count > 0)
        draw_best(&battles->ui->canvas, row, best_of(battles, offer, battles->pick->side));
}
