/* The form of a room's settings, for a new room or for its host. */
#include "client/lobby/parts.h"
#include "proto/text.h"

#define FIELD_HEIGHT 36.0F
#define FORM_HEIGHT 512.0F
enum { LEVEL_FIRST_OFFERED = 10 };

static Phrase name_of(const ScenarioOffer *offer)
{
    if (offer->sides_count > 0 || strstr(offer->name, "Campaign") != NULL)
        return phrase("%s", _(offer->name));
    return phrase(offer->kind == SCENARIO_MISSION ? _("Mission: %s") : _("Campaign: %s"),
                  _(offer->name));
}

/* One that is not on offer gives way to the first that is: a plain battle, if the game has them. */
static void cut_scenario(Hall *hall, Rect *rest, RoomSettings *settings)
{
    const ScenarioOffers *offers = &hall->status->offers;
    const ScenarioOffer *list[OFFERS_MAX + 1] = {NULL};
    const char *usual = game_or_usual(settings->game)->game->usual_scenario;
    int32_t count = usual == NULL, chosen = 0;
    for (uint16_t i = 0; i < offers->offers_count; i++) {
        const ScenarioOffer *offer = &offers->offers[i];
        if (offer->kind == SCENARIO_TUTORIAL || strcmp(offer->game, settings->game) != 0)
            continue;
        chosen = strcmp(offer->scenario, settings->scenario) == 0 ? count : chosen;
        list[count++] = offer;
    }
    const Phrase name = list[chosen] != NULL
                            ? name_of(list[chosen])
                            : phrase("%s", count > 0 ? _("Battle") : _("None is offered"));
    const int32_t step =
        ui_stepper(hall->ui, cut_top(rest, FIELD_HEIGHT, GRID), name.text, count > 1, count > 1);
    const ScenarioOffer *next = count > 0 ? list[(chosen + count + step) % count] : NULL;
    text_copy(settings->scenario, ID_SIZE, next != NULL ? next->scenario : count > 0 ? "" : usual);
}

/* Fills in what is 0. False if the game cannot be played so. */
static bool complete(RoomSettings *settings)
{
    const QuickMatch wish = {
        .players = settings->seats, .teams = settings->teams, .minutes = settings->minutes};
    MatchSetup setup;
    Error error;
    if (!game_quick_setup(game_or_usual(settings->game)->game, &wish, 0, &setup, &error))
        return false;
    settings->seats = (uint8_t)setup.seats_count;
    settings->minutes = setup.minutes;
    return true;
}

static bool can_seat(const RoomSettings *settings, int32_t seats)
{
    RoomSettings other = *settings;
    other.seats = (uint8_t)seats;
    other.teams = 0;
    return seats > 0 && seats <= SEATS_MAX && complete(&other);
}

static void cut_battle(Hall *hall, Rect *rest, RoomSettings *settings)
{
    Ui *ui = hall->ui;
    const ClientGame *game = game_or_usual(settings->game);
    complete(settings);
    const int32_t seats = settings->seats;
    settings->seats =
        (uint8_t)(seats + ui_stepper(ui, cut_top(rest, FIELD_HEIGHT, GRID),
                                     phrase_count(settings->seats, "%u seat", "%u seats").text,
                                     can_seat(settings, seats - 1), can_seat(settings, seats + 1)));
    uint16_t teams = settings->teams;
    ui_cut_caption(ui, rest, _("TEAMS"));
    ui_choice(ui, cut_top(rest, FIELD_HEIGHT, GRID), game->teams, &teams);
    settings->teams = (uint8_t)teams;
    ui_cut_caption(ui, rest, _("MINUTES"));
    ui_choice(ui, cut_top(rest, FIELD_HEIGHT, GRID), game->minutes, &settings->minutes);
}

static void cut_level(Ui *ui, Rect *rest, RoomSettings *settings)
{
    Rect row = cut_top(rest, FIELD_HEIGHT, 4);
    const int32_t level = settings->level;
    bool is_even = level > 0;
    if (is_even)
        settings->level =
            (uint8_t)(level + ui_stepper(ui, cut_right(&row, 124, GRID), phrase("%d", level).text,
                                         level > 1, level < LEVEL_MAX));
    const Tip tip = {.text = _("For an even match between old hands and newcomers.")};
    if (ui_tick_box(ui, row, is_even ? _("Everyone at level") : _("Everyone at one level"), &tip,
                    &is_even))
        settings->level = is_even ? LEVEL_FIRST_OFFERED : 0;
}

static bool sets_own_size(const RoomSettings *settings)
{
    return settings->scenario[0] != '\0' && !game_or_usual(settings->game)->has_team_sizes;
}

static void cut_team_size(Hall *hall, Rect *rest, RoomSettings *settings,
                          const ScenarioOffer *offer)
{
    const ClientGame *game = game_or_usual(settings->game);
    const int32_t seats = settings->seats > 0 ? settings->seats : game->game->usual_players;
    ui_cut_caption(hall->ui, rest, _("TEAMS"));
    settings->seats =
        (uint8_t)(SIDES_MAX * choose_team_size(hall->ui, cut_top(rest, FIELD_HEIGHT, GRID),
                                               game->game, seats / SIDES_MAX));
    settings->teams = 0;
    settings->minutes = settings->minutes > 0 ? settings->minutes : offer->minutes;
    ui_cut_caption(hall->ui, rest, _("MINUTES"));
    ui_choice(hall->ui, cut_top(rest, FIELD_HEIGHT, GRID), game->minutes, &settings->minutes);
}

static void cut_scenario_terms(Hall *hall, Rect *rest, RoomSettings *settings)
{
    static const Choice clocks[] = {{N_("No limit"), 0}, {"0:30", 30},  {"1:00", 60},
                                    {"2:00", 120},       {"5:00", 300}, {0}};
    const Game *game = game_or_usual(settings->game)->game;
    const char *seating =
        _("It sets its own seats, teams and time. AI takes the seats that stay open.");
    if (game->takes_turns) {
        ui_cut_caption(hall->ui, rest, _("TIME TO PLAN A TURN"));
        ui_choice(hall->ui, cut_top(rest, FIELD_HEIGHT, GRID), clocks, &settings->turn_s);
    }
    if (game->is_cooperative) {
        uint16_t level =
            settings->difficulty > 0 ? (uint16_t)(settings->difficulty - 1) : AI_NORMAL;
        ui_cut_caption(hall->ui, rest, _("DIFFICULTY"));
        ui_choice(hall->ui, cut_top(rest, FIELD_HEIGHT, GRID), ai_level_choices, &level);
        settings->difficulty = (uint8_t)(level + 1);
        seating = _("Up to four play together, each with their own hero and saves.");
    } else if (sides_of(hall, settings) != NULL && !sets_own_size(settings)) {
        cut_team_size(hall, rest, settings, sides_of(hall, settings));
        seating = _("Seats that stay open are left out, unless you give them to the AI.");
    } else if (sides_of(hall, settings) != NULL) {
        seating = game->side_seats_max > 1
                      ? _("Up to four share each side's forces. AI plays a side that stays empty.")
                      : _("One player commands each side. AI plays a side that stays empty.");
    }
    cut_briefing(hall, rest, settings);
    ui_cut_paragraph(hall->ui, rest, NOTE_PEN, seating, 0);
}

static void cut_texts(Hall *hall, Rect *rest)
{
    Ui *ui = hall->ui;
    RoomForm *form = &hall->form;
    const bool has_password = form->room != 0 && hall->foyer->room.has_password;
    if (ui_key(ui, SDLK_TAB)) {
        TextField *next = ui->focus == &form->title ? &form->password : &form->title;
        text_field_set(next, phrase("%s", next->text).text);
        ui->focus = next;
    }
    ui_cut_caption(ui, rest, _("TITLE"));
    ui_text_field(ui, cut_top(rest, FIELD_HEIGHT, GRID), &form->title, _("What others will see"));
    ui_cut_caption(ui, rest, _("PASSWORD"));
    Rect row = cut_top(rest, FIELD_HEIGHT, GRID);
    if (has_password &&
        ui_tick_box(
            ui,
            cut_right(&row, label_width(hall, (const char *[]){_("Remove"), NULL}, false) + 4, 12),
            _("Remove"), NULL, &form->drops_password))
        text_field_set(&form->password, "");
    ui_text_field(ui, row, &form->password,
                  has_password && !form->drops_password ? _("Unchanged")
                                                        : _("None: anyone may join"));
    form->drops_password &= form->password.text[0] == '\0';
}

static void send_plan(Hall *hall)
{
    RoomForm *form = &hall->form;
    RoomPlan plan = {form->settings,
                     .sets_password = form->drops_password || form->password.text[0] != '\0'};
    text_copy(plan.settings.title, NAME_SIZE, text_field_trimmed(&form->title).text);
    text_copy(plan.password, sizeof plan.password, form->password.text);
    if (sets_own_size(&plan.settings))
        plan.settings.minutes = plan.settings.seats = plan.settings.teams = 0;
    form->revision = hall->foyer->room.revision;
    hall->awaits_answer =
        hall_send(hall, form->room == 0 ? MESSAGE_ROOM_CREATE : MESSAGE_ROOM_PLAN, &plan);
}

static bool is_unchanged(const Hall *hall)
{
    const RoomForm *form = &hall->form;
    const RoomSettings *a = &form->settings, *b = &hall->foyer->room.settings;
    return form->room != 0 && !form->drops_password && form->password.text[0] == '\0' &&
           strcmp(text_field_trimmed(&form->title).text, b->title) == 0 &&
           strcmp(a->game, b->game) == 0 && strcmp(a->scenario, b->scenario) == 0 &&
           a->turn_s == b->turn_s && a->difficulty == b->difficulty &&
           (sets_own_size(a) || (a->seats == b->seats && a->minutes == b->minutes)) &&
           (a->scenario[0] != '\0' || (a->teams == b->teams && a->level == b->level));
}

static void submit_button(Hall *hall, Rect rect)
{
    RoomForm *form = &hall->form;
    const bool has_title = text_field_trimmed(&form->title).text[0] != '\0';
    const Button button = {
        form->room == 0 ? _("Make the room") : _("Apply"), .look = LOOK_PRIMARY,
        .tip = {.text = form->room == 0 ? NULL : _("Everyone will have to be ready again."),
                .refusal = has_title ? NULL : _("Give the room a title."),
                .key = SDLK_RETURN}};
    if (!ui_button(hall->ui, rect, &button))
        return;
    if (is_unchanged(hall))
        dialog_close(hall);
    else
        send_plan(hall);
}

static void show_plan(Hall *hall)
{
    Ui *ui = hall->ui;
    RoomForm *form = &hall->form;
    RoomSettings *settings = &form->settings;
    Rect rest =
        dialog_begin(hall, form->room == 0 ? _("New room") : _("Room settings"), FORM_HEIGHT);
    if (hall->dialog == NULL)
        return;
    const Rect foot = cut_bottom(&rest, 44, GRID);
    rest = scroll_begin(ui, rest, &form->scroll);
    cut_texts(hall, &rest);
    ui_cut_caption(ui, &rest, _("WHAT TO PLAY"));
    if (cut_game_choice(hall, &rest, settings->game)) {
        const RoomSettings old = *settings;
        *settings = (RoomSettings){.level = old.level};
        memcpy(settings->game, old.game, sizeof old.game);
    }
    cut_scenario(hall, &rest, settings);
    if (settings->scenario[0] == '\0') {
        cut_battle(hall, &rest, settings);
        cut_level(ui, &rest, settings);
    } else {
        cut_scenario_terms(hall, &rest, settings);
    }
    scroll_end(ui, rest, &form->scroll);
    submit_button(hall, foot);
}

void plan_open(Hall *hall)
{
    const RoomState *room = &hall->foyer->room;
    RoomForm *form = &hall->form;
    dialog_open(hall, show_plan);
    *form = (RoomForm){.room = room->room,
                       .settings = room->settings,
                       .title.characters_max = SEARCH_CHARACTERS_MAX,
                       .password = PASSWORD_FIELD};
    if (room->room == 0) {
        memcpy(form->settings.game, hall->preference.game, ID_SIZE);
        const Battles battles = hall_battles(hall);
        const ScenarioOffer *offer =
            battles.game->usual_scenario != NULL ? battles_picked(&battles) : NULL;
        text_copy(form->settings.scenario, ID_SIZE, offer != NULL ? offer->scenario : "");
        form->settings.difficulty = (uint8_t)(battles.pick->ai + 1);
        form->settings.seats = battle_seats(battles.game, battles.pick);
        form->settings.minutes = battles.pick->minutes;
    }
    if (sets_own_size(&form->settings) || (room->room == 0 && form->settings.scenario[0] == '\0')) {
        form->settings.seats = hall->preference.players;
        form->settings.teams = hall->preference.teams;
        form->settings.minutes = hall->preference.minutes;
    }
    const char *name = hall->status->welcome.name;
    const Phrase usual = phrase(_("%s's room"), name);
    const bool fits = SDL_utf8strlen(usual.text) <= SEARCH_CHARACTERS_MAX;
    text_field_set(&form->title, room->room != 0 ? room->settings.title : fits ? usual.text : name);
    /* Without a keyboard, one would come up over the form. */
    if (hall->ui->input->device == DEVICE_MOUSE)
        hall->ui->focus = &form->title;
}

void plan_follow(Hall *hall)
{
    const RoomForm *form = &hall->form;
    if (hall->dialog == show_plan && form->room != 0 &&
        (!company_is_hosted_by_me(hall->session) ||
         (hall->awaits_answer && form->revision != hall->foyer->room.revision)))
        dialog_close(hall);
}
