/* The page to play from: quick match, scenarios, and suspended matches. */
#include "client/games/saved.h"
#include "client/lobby/parts.h"
#include "client/ui/badges.h"
#include "proto/text.h"

#define PREFERENCE_FILE "lobby.yaml"
#define LEADER_ONLY _("Your party's leader chooses the match.")
enum { FORMATS_MAX = 6, EMBLEMS_MAX = 8 };

static const Field preference_rows[] = {
    {FIELD(Preference, game), AS_TEXT},
    {FIELD(Preference, players), AS_INT(0, SEATS_MAX)},
    {FIELD(Preference, teams), AS_INT(0, SEATS_MAX)},
    {FIELD(Preference, minutes), AS_INT(0, UINT16_MAX)},
    {FIELD(Preference, battle), AS_STRUCT(battle_pick_fields)},
    {FIELD(Preference, side_seats), AS_INT(1, SIDE_SEATS_MAX), .fallback = 1},
};
static const FieldTable preference_fields = FIELD_TABLE(Preference, preference_rows);

typedef struct Formats {
    struct {
        uint8_t players, teams;
    } list[FORMATS_MAX];
    uint32_t count;
} Formats;

static bool offers(const Choice *choices, uint16_t value)
{
    for (; choices->label != NULL; choices++)
        if (choices->value == value)
            return true;
    return false;
}

/* Few, so that those who wait find each other: a duel, two even teams, and a free-for-all. */
static Formats formats_of(const ClientGame *game)
{
    Formats formats = {0};
    for (uint8_t players = 2; players <= game->game->usual_players; players += 2) {
        const uint8_t teams = players == 2 ? 0 : 2;
        if (formats.count < FORMATS_MAX - 1 && offers(game->players, players) &&
            (teams == 0 || offers(game->teams, teams))) {
            formats.list[formats.count].players = players;
            formats.list[formats.count++].teams = teams;
        }
    }
    formats.count++; /* All zero: the game's usual match. */
    return formats;
}

void preference_settle(Hall *hall)
{
    Preference *preference = &hall->preference;
    const GameList offered = games_offered(&hall->status->offers);
    const ClientGame *game = game_or_usual(preference->game);
    text_copy(preference->game, sizeof preference->game, game->game->name);
    games_settle(&offered, preference->game);
    game = game_or_usual(preference->game);
    if (game->game->usual_scenario != NULL)
        return;
    const Formats formats = formats_of(game);
    bool is_offered = false;
    for (uint32_t i = 0; i < formats.count; i++)
        is_offered |= formats.list[i].players == preference->players &&
                      formats.list[i].teams == preference->teams;
    if (!is_offered)
        preference->players = preference->teams = 0;
    MatchSetup usual;
    Error error;
    if (!offers(game->minutes, preference->minutes) &&
        game_quick_setup(game->game, &(QuickMatch){0}, 0, &usual, &error))
        preference->minutes = usual.minutes;
}

void preference_read(Hall *hall)
{
    saved_read(hall->desc.folder, PREFERENCE_FILE, &preference_fields, &hall->preference);
}

static void queue(Hall *hall, QuickMatch wish)
{
    memcpy(wish.game, hall->preference.game, sizeof wish.game);
    battle_start(hall->session, &wish);
    saved_write(hall->desc.folder, PREFERENCE_FILE, &preference_fields, &hall->preference);
}

static void cut_banner(Hall *hall, Rect *rest, const ClientGame *game)
{
    Canvas *canvas = &hall->ui->canvas;
    const Welcome *welcome = &hall->status->welcome;
    const Career career = career_among(welcome->careers, welcome->careers_count, game->game);
    Rect row = cut_top(rest, 48, GRID);
    draw_level(canvas, rect_centre(cut_left(&row, 44, 12)), 24, career.level);
    draw_text(canvas, cut_top(&row, 28, 0), TITLE_PEN, _(game->game->title));
    draw_text(canvas, row, NOTE_PEN,
              phrase("%s" DOT "%s", words_standing(career.level, career.rating).text,
                     words_record(&career).text)
                  .text);
    if (!page_is_tight(hall))
        ui_cut_paragraph(hall->ui, rest, PEN(14, COLOR_MUTED), _(game->summary), 2 * GRID);
}

/* Two sides face each other, and a free-for-all stands in a ring. */
static void draw_sides(Canvas *canvas, Spot centre, float size, uint8_t players)
{
    const int32_t side = SDL_min(players, EMBLEMS_MAX) / 2, columns = (side + 1) / 2;
    for (int32_t i = 0; players == 0 && i < 6; i++) {
        const float angle = (float)i * (float)M_PI / 3;
        draw_emblem(canvas,
                    (Spot){centre.x + size * 1.25F * cosf(angle), centre.y + size * sinf(angle)},
                    size / 2, (Team)i);
    }
    for (int32_t i = 0; i < 2 * side; i++) {
        const int32_t team = i / side, place = i % side, column = place / 2;
        const bool is_alone = column == columns - 1 && side % 2 == 1;
        const float x = size * (0.9F + 1.05F * (float)column) * (team == 0 ? -1.0F : 1.0F);
        const float y = is_alone ? 0 : size * ((float)(place % 2) - 0.5F) * 1.1F;
        draw_emblem(canvas, (Spot){centre.x + x, centre.y + y}, size * (side == 1 ? 0.75F : 0.55F),
                    (Team)team);
    }
}

static Phrase format_note(const Preference *preference, const ClientGame *game)
{
    if (preference->players == 0)
        return phrase(_("Up to %u players, each on their own."), game->game->usual_players);
    if (preference->teams == 0)
        return phrase(_("One against one."));
    return phrase(_("Two teams of %d. A party plays on one side."), preference->players / 2);
}

static void cut_formats(Hall *hall, Rect *rest, const ClientGame *game, float card_height)
{
    Ui *ui = hall->ui;
    Preference *preference = &hall->preference;
    const Formats formats = formats_of(game);
    const bool is_tight = page_is_tight(hall);
    const uint32_t columns = is_tight ? SDL_min(3, formats.count) : formats.count;
    const float card_width = rest->w / (float)columns;
    Rect row = {0};
    for (uint32_t i = 0; i < formats.count; i++) {
        if (i % columns == 0)
            row = cut_top(rest, card_height, 4);
        const float left = (float)SDL_min(columns - i % columns, formats.count - i);
        Rect card = cut_left(&row, (row.w + 4) / left - 4, 4);
        const uint8_t players = formats.list[i].players, teams = formats.list[i].teams;
        const bool chosen = players == preference->players && teams == preference->teams;
        if (ui_button(ui, card, &(Button){.chosen = chosen}) && !ui->dragged) {
            preference->players = players;
            preference->teams = teams;
        }
        draw_text(&ui->canvas, cut_bottom(&card, is_tight ? 28 : 40, is_tight ? -6 : -10),
                  PEN(is_tight ? 14 : 16, chosen ? COLOR_ACCENT : COLOR_TEXT, .face = FACE_BOLD,
                      .align = ALIGN_CENTRE),
                  players == 0 ? _("Free-for-all") : words_format(players, teams).text);
        draw_sides(&ui->canvas, rect_centre(card), roundf(fminf(card.h / 4, card_width / 6)),
                   players);
    }
    draw_text(&ui->canvas, cut_top(rest, 22, GRID), NOTE_PEN, format_note(preference, game).text);
}

static void room_button(Hall *hall, Rect rect)
{
    const Button room = {_("New room"), page_is_tight(hall) ? ICON_NONE : ICON_PLUS,
                         .tip = {.text = _("Set up a match for friends."), .key = SDLK_n}};
    if (ui_button(hall->ui, rect, &room))
        plan_open(hall);
}

static void show_other_ways(Hall *hall, Rect row, const ClientGame *game)
{
    Ui *ui = hall->ui;
    const bool is_tight = page_is_tight(hall);
    const float width = (row.w - GRID) / 3;
    const Button missions = {
        _("Missions"), is_tight ? ICON_NONE : ICON_FLAG,
        .tip = {.text = _("The tutorial, and set battles against AI."), .key = SDLK_m}};
    const Button campaigns = {
        _("Campaign"), is_tight ? ICON_NONE : ICON_CASTLE,
        .tip = {.text = _("One long match. Come and go as you please."), .key = SDLK_c}};
    room_button(hall, cut_left(&row, width, 4));
    if (ui_button(ui, cut_left(&row, width, 4), &missions))
        hall->wish = (HallWish){HALL_MISSIONS, .game = game};
    if (ui_button(ui, row, &campaigns))
        hall->wish = (HallWish){HALL_CAMPAIGNS, .game = game};
}

static void cut_start(Hall *hall, Rect *foot)
{
    const PartyState *party = &hall->foyer->party;
    const bool leads = company_is_led_by_me(hall->session);
    const Phrase label = !leads                     ? phrase(_("Your leader starts"))
                         : party->members_count > 0 ? phrase(_("Quick match with your party"))
                                                    : phrase(_("Quick match"));
    const Button start = {label.text, ICON_PLAY, LOOK_PRIMARY,
                          .tip = {.text = _("It starts within a minute. AI takes the empty seats."),
                                  .refusal = leads ? NULL : LEADER_ONLY,
                                  .key = SDLK_q}};
    const Preference *preference = &hall->preference;
    if (ui_button(hall->ui, cut_bottom(foot, 52, GRID), &start))
        queue(hall, (QuickMatch){.players = preference->players,
                                 .teams = preference->teams,
                                 .minutes = preference->minutes});
}

static void cut_any_suspended(Hall *hall, Rect *rest)
{
    if (hall->status->welcome.suspended_count == 0)
        return;
    ui_cut_caption(hall->ui, rest, _("SUSPENDED MATCHES"));
    cut_suspended(hall, rest);
    cut_top(rest, GRID, 0);
}

static void show_formats(Hall *hall, Rect rest, const ClientGame *game)
{
    Ui *ui = hall->ui;
    show_other_ways(hall, cut_bottom(&rest, BUTTON_HEIGHT, GRID), game);
    cut_start(hall, &rest);
    const float height = rest.h;
    rest = scroll_begin(ui, rest, &hall->browsing.scroll);
    const float top = rest.y;
    cut_any_suspended(hall, &rest);
    cut_banner(hall, &rest, game);
    /* The cards take what the captions, their note and the minutes leave. */
    const float spare = height - (rest.y - top) - 124;
    const float card_height =
        page_is_tight(hall) ? clamped(spare / 2, 60, 96) : clamped(spare, 96, 200);
    ui_cut_caption(ui, &rest, _("FORMAT"));
    cut_formats(hall, &rest, game, card_height);
    ui_cut_caption(ui, &rest, _("MINUTES"));
    ui_choice(ui, cut_top(&rest, BUTTON_HEIGHT, 0), game->minutes, &hall->preference.minutes);
    scroll_end(ui, rest, &hall->browsing.scroll);
}

/* A side is no smaller than the party. */
static uint16_t choose_side_seats(Hall *hall, Rect row, const Game *game)
{
    static const Choice sizes[][SIDE_SEATS_MAX + 1] = {
        {{N_("1v1"), 1}, {N_("2v2"), 2}, {N_("3v3"), 3}, {N_("4v4"), 4}, {0}},
        {{N_("Alone"), 1}, {N_("Two"), 2}, {N_("Three"), 3}, {N_("Four"), 4}, {0}}};
    const uint16_t least =
        SDL_clamp(hall->foyer->party.members_count, game->is_cooperative ? 2 : 1, SIDE_SEATS_MAX);
    uint16_t seats = SDL_max(hall->preference.side_seats, least);
    if (ui_choice(hall->ui, row, sizes[game->is_cooperative] + least - 1, &seats))
        hall->preference.side_seats = seats;
    return SDL_min(seats, game->side_seats_max);
}

static void show_story_buttons(Hall *hall, Rect row, const Battles *battles)
{
    const ClientGame *game = client_game_of(battles->game);
    const bool is_tight = page_is_tight(hall);
    const Button history = {_("History"), is_tight ? ICON_NONE : ICON_BOOK,
                            .tip = {.text = HISTORY_TIP, .key = SDLK_h}};
    if (game->history != NULL &&
        ui_button(hall->ui, cut_right(&row, (row.w - GRID / 2) / 2, GRID / 2), &history))
        hall->wish = (HallWish){HALL_HISTORY, game, .scenario = battles_history(battles)};
    if (game->map != NULL &&
        ui_button(hall->ui, row,
                  &(Button){_(game->map->name), is_tight ? ICON_NONE : ICON_MAP,
                            .tip = {.text = _(game->map->tip), .key = SDLK_m}}))
        hall->wish = (HallWish){HALL_MISSIONS, .game = game};
}

/* NULL if the player may start it. */
static const char *battle_refusal(const Hall *hall, const Game *game, const ScenarioOffer *offer)
{
    if (offer == NULL)
        return _("This server offers no scenario.");
    if (offer->sides_count == 0)
        return NULL;
    if (hall->foyer->party.members_count > game->side_seats_max)
        return game->is_cooperative
                   ? _("Your party is too large for it.")
                   : _("Your party is too large for one side. Make a room to play each other.");
    /* Anyone may follow the party into a hub that it is in, which only the server knows. */
    return company_is_led_by_me(hall->session) || offer->is_hub ? NULL : LEADER_ONLY;
}

static Button start_button(const Battles *battles, const ScenarioOffer *offer, const char *refusal)
{
    const Game *game = battles->game;
    const bool has_foe = offer != NULL && offer->sides_count > 1;
    return (Button){has_foe ? _("Play the AI") : battles_start_label(battles, offer), ICON_PLAY,
                    LOOK_PRIMARY,
                    .tip = {.text = game->is_cooperative ? _("At once, with any party.")
                                    : game->side_seats_max > 1
                                        ? _("At once, with any party on your side.")
                                        : _("At once, on the side that you have chosen."),
                            .refusal = refusal,
                            .key = SDLK_a}};
}

static Tip quick_tip(const Game *game, const ScenarioOffer *offer, const char *refusal)
{
    Tip tip = {.text = _("Against others who want this battle. Sides go by lot, and AI takes the "
                         "empty seats."),
               .refusal = refusal,
               .key = SDLK_q};
    if (game->takes_turns)
        tip.text = _("Rated, against another player and a turn clock. Sides go by lot. If nobody "
                     "comes, you play the AI.");
    if (game->is_cooperative)
        tip.text = _("With others who want the same. AI companions take the empty seats.");
    if (refusal == NULL && offer->sides_count == 0)
        tip.refusal = _("It is for one player.");
    else if (refusal == NULL && offer->is_hub)
        tip.refusal = _("Pick a shorter one. To share this, make a party or a room.");
    return tip;
}

static void cut_battle_buttons(Hall *hall, Rect *foot, const Battles *battles)
{
    const Game *game = battles->game;
    const ScenarioOffer *offer = battles_picked(battles);
    const bool is_tight = page_is_tight(hall);
    const char *refusal = battle_refusal(hall, game, offer);
    const Button alone = start_button(battles, offer, refusal);
    const Button quick = {_("Quick match"), is_tight ? ICON_NONE : ICON_TEAM,
                          .tip = quick_tip(game, offer, refusal)};
    Rect second = cut_bottom(foot, is_tight ? 36 : BUTTON_HEIGHT, GRID / 2);
    Rect first = cut_bottom(foot, is_tight ? 40 : 48, GRID);
    const float third = (first.w - GRID) / 3;
    const bool has_sizes = client_game_of(game)->has_team_sizes;
    uint16_t side_seats = 1;
    room_button(hall, cut_right(&first, third, GRID / 2));
    if (has_sizes)
        side_seats = (uint16_t)SDL_max(battle_seats(game, battles->pick) / SIDES_MAX,
                                       hall->foyer->party.members_count);
    else if (game->side_seats_max == 1)
        show_story_buttons(hall, cut_right(&second, 2 * third + GRID / 2, GRID / 2), battles);
    else if (quick.tip.refusal == NULL)
        side_seats = choose_side_seats(hall, cut_right(&second, 2 * third, GRID), game);
    if (ui_button(hall->ui, first, &alone) && offer != NULL)
        queue(hall, battle_wish(game, offer->scenario, battles->pick));
    if (!ui_button(hall->ui, second, &quick) || offer == NULL)
        return;
    QuickMatch wish = {.players = (uint8_t)(side_seats * offer->sides_count),
                       .minutes = has_sizes ? battles->pick->minutes : 0,
                       .ai = game->is_cooperative ? (uint8_t)(battles->pick->ai + 1) : 0};
    memcpy(wish.scenario, offer->scenario, sizeof wish.scenario);
    queue(hall, wish);
}

Battles hall_battles(Hall *hall)
{
    return (Battles){hall->ui, hall->status, game_or_usual(hall->preference.game)->game,
                     .pick = &hall->preference.battle};
}

static void show_battles(Hall *hall, Rect rest)
{
    const Battles battles = hall_battles(hall);
    cut_battle_buttons(hall, &rest, &battles);
    rest = scroll_begin(hall->ui, rest, &hall->browsing.scroll);
    cut_any_suspended(hall, &rest);
    cut_battles(&battles, &rest);
    scroll_end(hall->ui, rest, &hall->browsing.scroll);
}

void show_play(Hall *hall, Rect rest)
{
    if (cut_game_choice(hall, &rest, hall->preference.game)) {
        preference_settle(hall);
        list_rewind(hall);
    }
    const ClientGame *game = game_or_usual(hall->preference.game);
    if (game->game->usual_scenario != NULL)
        show_battles(hall, rest);
    else
        show_formats(hall, rest, game);
}
