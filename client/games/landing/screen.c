/* Landing's screen from one frame to the next. */
#include "client/games/landing/screen.h"

#include <string.h>

#include "client/games/landing/hq.h"
#include "client/hud/pointers.h"

#define OPENING_BRIEFING_SECONDS 20.0F
#define SPEECH_SECONDS 30.0F
#define CHAT_HEIGHT 250.0F
#define PASSING_CHAT_HEIGHT 120.0F

/* After a cut, or with other eyes, what has changed is no news. */
static void catch_up_watcher(Hq *hq, const GameFrame *frame)
{
    const bool has_turned = frame->followed != hq->seat || frame->follows != hq->frame.follows;
    hq->seat = frame->followed;
    hq->team = hq_team_of(hq, hq->seat);
    if (has_turned)
        hq_cut_to_seat(hq);
    if (has_turned || hq->moment.is_cut) {
        hq->heard.has_begun = false;
        hq->heard.beacon_seconds = 0;
        hq->remarks = (Remarks){0};
    }
}

static void catch_up(Hq *hq, const GameFrame *frame)
{
    hq->view = play_view(hq->play);
    hq->moment = play_draw(hq->play, hq->ui->now_us);
    if (hq->is_watching)
        catch_up_watcher(hq, frame);
    hq->frame = *frame;
    const int32_t last_speech = hq->guidance.speech_number;
    hq->guidance = hq->is_watching ? no_guidance : guidance_of(hq->briefing, hq->view);
    if (hq->guidance.speech_number != last_speech)
        hq->speech_seconds = 0;
    hq->report = (GameReport){.ping = PLACE_NONE};
    hq_ease_middles(hq);
    hq_review_selection(hq);
    hq_tend_orders(hq);
}

static void show_field(Hq *hq)
{
    const LandingMarks marks = hq_marks(hq);
    const Pings *pings = hq->frame.pings;
    landing_scene_draw(hq->scene, hq->view, &hq->moment, &marks, hq->ui->seconds);
    play_look_at(hq->play, hq_place_at(hq, landing_scene_focus(hq->scene)));
    hq_show_routes(hq);
    hq_show_pennants(hq);
    hq_show_names(hq);
    for (const Ping *ping = pings->showing; ping < pings->showing + pings->count; ping++)
        draw_ping(hq->ui, hq_spot_of(hq, hq_ground_of(ping->place), 0), ping, hq->briefing->setup,
                  0);
    hq_show_grip(hq);
}

/* A lesson's stays, but in a battle the room is needed. */
static void show_speech(Hq *hq, Rect *room)
{
    const bool is_open = hq->guidance.speech_number != hq->speech_dismissed;
    hq->speech_seconds = is_open ? hq->speech_seconds + hq->ui->seconds : 0;
    if (hq->speech_seconds > SPEECH_SECONDS && hq->scenario->kind != SCENARIO_TUTORIAL)
        hq->speech_dismissed = hq->guidance.speech_number;
    ui_speech(hq->ui, room, &hq->guidance, &hq->speech_dismissed);
}

/* Chat has what they leave. On a narrow screen there is room for only one of the three. */
static void show_guide(Hq *hq)
{
    Ui *ui = hq->ui;
    Rect *room = &hq->layout.guide;
    const bool is_narrow = ui_is_narrow(ui),
               is_chatting = hq->frame.is_chatting || hq->report.wants_chat;
    if (!(is_narrow && is_chatting)) {
        /* A battle's goal with no mark only repeats the objectives. */
        const bool is_needed = hq->scenario->kind == SCENARIO_TUTORIAL || hq_mark(hq) != PLACE_NONE;
        if ((is_needed || !is_narrow) && ui_goal(ui, room, &hq->guidance, &hq->speech_dismissed))
            hq_look_at(hq, hq_mark(hq));
        if (!is_chatting && !(is_narrow && hq->briefing_seconds > 0))
            show_speech(hq, room);
        hq_show_briefing(hq);
    }
    const float wanted = is_narrow && !is_chatting ? PASSING_CHAT_HEIGHT : CHAT_HEIGHT;
    if (room->h >= BUTTON_HEIGHT)
        hq->report.chat = cut_bottom(room, fminf(room->h, wanted), 0);
}

static void show_panels(Hq *hq)
{
    hq_show_top_bar(hq);
    hq_show_minimap(hq);
    hq_show_objectives(hq);
    if (!hq->is_watching)
        hq_show_order_bar(hq);
    hq_show_card(hq);
    show_guide(hq);
    hq_show_glance(hq);
    if (!hq->ui->inert)
        hq_show_ways(hq);
    hq_show_remarks(hq);
}

static GameReport frame(void *screen, const GameFrame *frame)
{
    Hq *hq = screen;
    Ui *ui = hq->ui;
    /* The question must not get the click that opened it. */
    const bool was_inert = ui->inert, is_asking = hq->asks_surrender && !was_inert;
    ui->inert |= is_asking;
    catch_up(hq, frame);
    hq_control(hq);
    hq_lay_out(hq);
    hq_follow_lesson(hq);
    hq_hear_news(hq);
    show_field(hq);
    landing_cue_frame(hq);
    show_panels(hq);
    ui->inert = was_inert;
    if (is_asking) {
        hq_ask_surrender(hq);
        hq->report.chat.h = hq->report.deck.h = 0;
    }
    return hq->report;
}

static void *open_screen(const GameScreenDesc *desc)
{
    const Briefing *briefing = play_briefing(desc->play);
    Hq *hq = memory_zeroed(1, sizeof *hq);
    hq->play = desc->play;
    hq->ui = desc->ui;
    hq->briefing = briefing;
    hq->rules = briefing->rules;
    hq->scenario = rules_find_scenario(hq->rules, briefing->setup->scenario);
    hq->theatre = landing_theatre(hq->rules, briefing->setup);
    hq->roster = roster_create(hq->rules, hq->scenario, briefing->setup);
    hq->scene = landing_scene_create(desc->renderer, briefing);
    hq->is_watching = briefing->seat == SEAT_NONE;
    hq->seat = briefing->seat;

    const size_t squads = (size_t)hq->roster->count;
    hq->selected = memory_zeroed((1 + GROUP_COUNT) * squads, sizeof *hq->selected);
    for (size_t i = 0; i < GROUP_COUNT; i++)
        hq->groups[i] = hq->selected + (1 + i) * squads;
    hq->routes = memory_zeroed(squads, sizeof *hq->routes);
    hq->pennant_of = memset(memory_zeroed(squads, 1), -1, squads);
    hq->heard.nerves = memset(memory_zeroed(squads, 1), NERVE_COUNT, squads);
    hq->middles = memory_zeroed(squads, sizeof *hq->middles);
    hq->heard.place = hq->last_order.place = hq->last_mark = PLACE_NONE;
    hq->speech_dismissed = -1;
    if (hq->is_watching)
        return hq;
    hq->team = hq_team_of(hq, hq->seat);
    hq->briefing_seconds = hq->scenario->kind == SCENARIO_TUTORIAL ? 0 : OPENING_BRIEFING_SECONDS;
    hq_cut_to_seat(hq);
    return hq;
}

static void close_screen(void *screen)
{
    Hq *hq = screen;
    landing_scene_destroy(hq->scene);
    free(hq->roster);
    free(hq->selected);
    free(hq->routes);
    free(hq->pennant_of);
    free(hq->heard.nerves);
    free(hq->middles);
    free(hq);
}

const ClientGame landing_client_game = {
    .game = &landing_game,
    .icon = ICON_ANCHOR,
    .summary = N_("Gallipoli, 1915, with every soldier simulated. Storm the beaches or hold them: "
                  "there are only men, ground and time."),
    .scoring = N_("These are the objectives that each side holds. The attackers need them all when "
                  "time runs out."),
    .score_heading = N_("Held"),
    .deaths_heading = N_("Losses"),
    .chart_heading = N_("MEN LEFT"),
    .controls = landing_controls,
    .open = open_screen,
    .close = close_screen,
    .frame = frame,
};
