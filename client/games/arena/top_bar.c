/* The top bar: gold, territory, score, time, chat, the standings and the menu. */
#include "client/games/arena/hud.h"

typedef struct Gauge {
    Icon icon;
    Color color;
    Phrase figure, note; /* The note is left out where there is no room. */
    const char *title;
    Phrase text;
} Gauge;

static void show_gauge(Ui *ui, Rect rect, const Gauge *gauge)
{
    Canvas *canvas = &ui->canvas;
    const bool is_roomy = ui->canvas.screen.w >= 560;
    const Pen pen = PEN(is_roomy ? 17 : 14, COLOR_TEXT, .face = FACE_BOLD);
    const Pen note = PEN(12, COLOR_MUTED);
    ui_tip(ui, rect, &(Tip){.title = gauge->title, .text = gauge->text.text});
    draw_labelled_icon(canvas, rect, pen, gauge->icon, gauge->color, gauge->figure.text);
    cut_left(&rect, 25 + text_width(canvas, pen, gauge->figure.text), 6);
    if (is_roomy && text_width(canvas, note, gauge->note.text) <= rect.w)
        draw_text(canvas, rect_moved(rect, 0, 2), note, gauge->note.text);
}

static Gauge score_gauge(const Hud *hud)
{
    const MatchSetup *setup = hud->now.briefing->setup;
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    const uint32_t score = seats[hud->seat].score;
    uint32_t teams_ahead = 0;
    for (Seat seat = 0; seat < setup->seats_count; seat++)
        if (seats[seat].score > score)
            teams_ahead |= 1U << setup->seats[seat].team;
    const int32_t rank = 1 + __builtin_popcount(teams_ahead);
    const char *const endings[] = {"th", "st", "nd", "rd"};
    const int32_t ending = rank % 10 > 3 || rank / 10 == 1 ? 0 : rank % 10;
    const uint32_t minute = 60 * ARENA_TICK_HZ;
    const uint32_t next = hud_seconds_until(hud, (view_tick(hud->now.view) / minute + 1) * minute);
    return (Gauge){ICON_CROWN,
                   COLOR_TEXT,
                   phrase("%u", score),
                   score > 0 ? phrase("%d%s", rank, endings[ending]) : phrase("score"),
                   "Score",
                   phrase("The team scores a point for each of its tiles in %u s.", next)};
}

/* Cuts them from the right of `rest`. */
static void show_buttons(Hud *hud, Rect *rest)
{
    Ui *ui = hud->ui;
    const float width = ui->canvas.screen.w < 400 && hud->frame.has_chat ? 30 : 36;
    const Button menu = {
        .icon = ICON_MENU, .look = LOOK_QUIET, .tip = {.title = "Menu", .key = SDLK_ESCAPE}};
    const Button standings = {
        .icon = ICON_TROPHY, .look = LOOK_QUIET, .tip = {.title = "Standings", .key = SDLK_TAB}};
    const Button chat = {.icon = ICON_CHAT,
                         .look = LOOK_QUIET,
                         .chosen = hud->frame.is_chatting,
                         .tip = {.title = "Chat", .key = SDLK_RETURN}};
    if (ui_button(ui, cut_right(rest, width, 0), &menu))
        hud->report.dialog = DIALOG_MENU;
    if (ui_button(ui, cut_right(rest, width, 0), &standings))
        hud->report.dialog = DIALOG_STANDINGS;
    if (!hud->frame.has_chat)
        return;
    const Rect rect = cut_right(rest, width, 0);
    hud->report.wants_chat = ui_button(ui, rect, &chat);
    if (hud->frame.unread > 0)
        draw_counter(&ui->canvas, (Spot){rect.x + rect.w - 6, rect.y + 8}, COLOR_ACCENT,
                     SDL_min(hud->frame.unread, 99));
}

void show_top_bar(Hud *hud)
{
    Ui *ui = hud->ui;
    const MageRow *mage = hud->now.mage;
    const uint32_t left = hud_seconds_until(hud, arena_limit_ticks(hud->now.briefing->setup));
    static const char *const outcomes[VERDICT_COUNT] = {[VERDICT_NONE] = "the highest score wins",
                                                        [VERDICT_WIN] = "you win",
                                                        [VERDICT_LOSE] = "you lose"};
    const Scenario *scenario = hud->mission.scenario;
    const Gauge gauges[] = {
        {ICON_GOLD, COLOR_ACCENT, phrase("%u", mage->gold), phrase("+%u", mage->income), "Gold",
         phrase("%u more every %g s from %s.", mage->income,
                arena_battle(hud->rules)->mine_period_ms / 1000.0,
                phrase_count(mage->mines, "mine").text)},
        {ICON_HEXAGON, COLOR_GOOD, phrase("%u", mage->tiles), phrase("tiles"), "Territory",
         phrase("The tiles that are held.")},
        score_gauge(hud),
        {ICON_CLOCK, left <= 60 ? COLOR_BAD : COLOR_MUTED, phrase_clock(left), phrase("left"),
         "Time",
         hud->is_watching ? phrase("What the match has left.")
                          : phrase("When it runs out, %s.",
                                   outcomes[scenario != NULL ? scenario->at_limit : VERDICT_NONE])},
    };

    ui_panel(ui, hud->layout.top_bar);
    Rect rest = rect_inset(hud->layout.top_bar, 4);
    show_buttons(hud, &rest);
    cut_left(&rest, GRID, 0);
    /* The clock comes last, and a learner is in no hurry. */
    const bool is_timeless = scenario != NULL && scenario->kind == SCENARIO_TUTORIAL;
    const size_t count = COUNT_OF(gauges) - (is_timeless ? 1 : 0);
    /* Long figures get more of the room. */
    float shares[COUNT_OF(gauges)], total = 0;
    for (size_t i = 0; i < count; i++) {
        shares[i] = 3 + fmaxf(3, (float)strlen(gauges[i].figure.text));
        total += shares[i];
    }
    const float width = rest.w;
    for (size_t i = 0; i < count; i++)
        show_gauge(ui, cut_left(&rest, width * shares[i] / total, 0), &gauges[i]);
}
