/* Cannae's screen from one frame to the next. */
#include "client/games/cannae/screen.h"

#include "client/games/cannae/general.h"
#include "client/games/cannae/history/history.h"

#define CHAT_HEIGHT 250.0F
#define PASSING_CHAT_HEIGHT 120.0F

static void catch_up(General *general, const GameFrame *frame)
{
    const View *view = play_view(general->play);
    if (general->is_watching) {
        const Team team = general->briefing->setup->seats[frame->followed].team;
        general->is_framed &= team == general->team && frame->follows == general->frame.follows;
        general->team = team;
    }
    general->frame = *frame;
    general->report = (GameReport){.ping = PLACE_NONE};
    general->moment = play_draw(general->play, general->ui->now_us);
    general->guidance = general->is_watching ? no_guidance : guidance_of(general->briefing, view);
    playout_update(&general->playout, general->briefing, view, &general->moment);
    playout_show(&general->playout, &general->tableau);
    general_dispatch(general);
}

/* Chat has what they leave. On a narrow screen there is room for only one or the other. */
static void show_guide(General *general)
{
    Ui *ui = general->ui;
    Rect *room = &general->layout.guide;
    const bool is_narrow = ui_is_narrow(ui);
    const bool is_chatting = general->frame.is_chatting || general->report.wants_chat;
    if (!(is_narrow && is_chatting) &&
        ui_goal(ui, room, &general->guidance, &general->speech_dismissed))
        table_camera_look_at(&general->eyes, ground_of_place(general->tableau.beacon));
    if (!is_chatting)
        ui_speech(ui, room, &general->guidance, &general->speech_dismissed);
    const float wanted = is_narrow && !is_chatting ? PASSING_CHAT_HEIGHT : CHAT_HEIGHT;
    if (room->h >= BUTTON_HEIGHT)
        general->report.chat = cut_bottom(room, fminf(room->h, wanted), 0);
}

static void show_panels(General *general)
{
    general_show_standing(general);
    general_show_tools(general);
    if (!general_show_forecast(general) || !general->layout.is_compact)
        general_show_sheet(general);
    if (!general->is_watching)
        general_show_order_bar(general);
    show_guide(general);
    if (!general->ui->inert)
        general_show_ways(general);
    general_show_remarks(general);
}

GameReport general_frame(General *general, const GameFrame *frame, const Hand *hand)
{
    Ui *ui = general->ui;
    /* A paper must not get the click that opened it. */
    const bool was_inert = ui->inert, has_paper = general->paper != PAPER_NONE && !was_inert;
    ui->inert |= has_paper;
    catch_up(general, frame);
    general_lay_out(general);
    general_use_groups(general);
    general_control(general, hand);
    general_survey(general);
    general_hear_news(general);
    general_move_eyes(general);
    general_show_field(general);
    general_show_fight(general);
    cannae_cue_frame(general);
    show_panels(general);
    ui->inert = was_inert;
    general->report.is_reading = general->paper == PAPER_UNIT;
    if (has_paper) {
        general_show_paper(general);
        general->report.chat.h = general->report.deck.h = 0;
    }
    return general->report;
}

/* The ray goes through the picture that the player last saw. */
static GameReport frame(void *screen, const GameFrame *frame)
{
    General *general = screen;
    Ui *ui = general->ui;
    if (general->camera.distance == 0)
        general->camera = table_camera_view(&general->eyes, &ui->canvas);
    const Hand hand = hand_of_mouse(ui, &general->camera, general->paper == PAPER_NONE);
    return general_frame(general, frame, &hand);
}

static void *open_screen(const GameScreenDesc *desc)
{
    const Briefing *briefing = play_briefing(desc->play);
    const MatchSetup *setup = briefing->setup;
    General *general = memory_zeroed(1, sizeof *general);
    general->play = desc->play;
    general->ui = desc->ui;
    general->briefing = briefing;
    general->scenario = rules_find_scenario(briefing->rules, setup->scenario);
    general->scene = cannae_scene_create(desc->renderer, briefing->rules,
                                         cannae_find_battlefield(briefing->rules, setup->scenario),
                                         setup->board);
    general->is_watching = briefing->seat == SEAT_NONE;
    general->team = setup->seats[general->is_watching ? 0 : briefing->seat].team;
    general->eyes = table_camera_over(setup->board, 0);
    general->speech_dismissed = -1;
    return general;
}

static void close_screen(void *screen)
{
    General *general = screen;
    cannae_scene_destroy(general->scene);
    free(general);
}

static const Control controls[] = {
    {.input = N_("Click"), .does = N_("Select, or inspect an enemy"), .is_watchers_too = true},
    {.input = N_("Click it again"), .does = N_("Select its whole line")},
    {.input = N_("Drag a box"), .does = N_("Select several. Shift adds")},
    {.input = N_("Click a place"), .does = N_("Move there")},
    {.input = N_("Drag there"), .does = N_("Move, facing the way you drag")},
    {.input = N_("Drag the unit"), .does = N_("Turn on the spot")},
    {.input = N_("Click an enemy"), .does = N_("Go and attack it")},
    {.input = "{Z}, {X}", .does = N_("Set the facing, as Shift+wheel does")},
    {.key = SDLK_z, .does = N_("Face further left"), .is_minor = true},
    {.key = SDLK_x, .does = N_("Face further right"), .is_minor = true},
    {.key = SDLK_COMMA, .does = N_("Face further left"), .is_minor = true},
    {.key = SDLK_PERIOD, .does = N_("Face further right"), .is_minor = true},
    {.key = SDLK_f, .does = N_("All in reach fight on")},
    {.key = SDLK_g, .does = N_("Stay in place")},
    {.key = SDLK_h, .does = N_("Hold the ground")},
    {.key = SDLK_m, .does = N_("Forced march")},
    {.key = SDLK_r, .does = N_("Fighting retreat")},
    {.key = SDLK_n, .does = N_("Next unit without a plan")},
    {.key = SDLK_l, .does = N_("Select the whole line")},
    {.key = SDLK_o, .does = N_("Select the army")},
    {.key = SDLK_u, .does = N_("Undo a plan")},
    {.key = SDLK_DELETE, .does = N_("Undo every plan")},
    {.key = SDLK_SPACE, .does = N_("End the turn")},
    {.input = "{W} {A} {S} {D}", .does = N_("Pan, or walk on the field"), .is_watchers_too = true},
    CAMERA_CONTROLS,
    {.key = SDLK_c, .does = N_("See both armies"), .is_watchers_too = true},
    {.key = SDLK_v, .does = N_("Stand on the field"), .is_watchers_too = true},
    {.key = SDLK_b, .does = N_("Ride with a unit"), .is_watchers_too = true},
    {.key = SDLK_i, .does = N_("Read a unit's sheet"), .is_watchers_too = true},
    {.input = N_("Ctrl+{1} to {9}"), .does = N_("Make a group. Its digit selects it")},
    GROUP_CONTROLS,
    {.input = N_("{Left Alt}+click"), .does = N_("Mark a place")},
    {.key = SDLK_LALT, .does = N_("Mark a place"), .is_minor = true},
    {.key = SDLK_RALT, .does = N_("Mark a place"), .is_minor = true},
    {.key = SDLK_TAB, .does = N_("Standings"), .is_watchers_too = true},
    {.key = SDLK_F4, .does = N_("Surrender")},
    {.input = "{Escape}", .does = N_("Step back, or open the menu"), .is_watchers_too = true},
    {.input = N_("Left stick"),
     .does = N_("Point at units, ground and buttons"),
     .device = DEVICE_PAD,
     .is_watchers_too = true},
    {.input = "←, ↑, →, ↓",
     .does = N_("Go from banner to banner"),
     .device = DEVICE_PAD,
     .is_watchers_too = true},
    {.input = "A",
     .does = N_("Select, move, attack or press"),
     .device = DEVICE_PAD,
     .is_watchers_too = true},
    {.input = "A, A", .does = N_("Select its whole line"), .device = DEVICE_PAD},
    {.input = N_("Hold A"), .does = N_("Draw a box, or set the facing"), .device = DEVICE_PAD},
    {.input = "X", .does = N_("Order, and never select"), .device = DEVICE_PAD},
    {.input = "L3+A", .does = N_("Add to the selection"), .device = DEVICE_PAD},
    {.input = "{Left Alt} A", .does = N_("Mark a place"), .device = DEVICE_PAD},
    {.input = "{Space}", .does = N_("End the turn"), .device = DEVICE_PAD},
    {.input = "{Q} {E}",
     .does = N_("Turn the camera"),
     .device = DEVICE_PAD,
     .is_watchers_too = true},
    {.input = "B",
     .does = N_("Step back, or open the menu"),
     .device = DEVICE_PAD,
     .is_watchers_too = true},
    {.input = "LB, RB",
     .does = N_("Set the facing, or turn the camera"),
     .device = DEVICE_PAD,
     .is_watchers_too = true},
    {.input = N_("Right stick"),
     .does = N_("Pan, or walk on the field"),
     .device = DEVICE_PAD,
     .is_watchers_too = true},
    {.input = "LT, RT", .does = N_("Zoom"), .device = DEVICE_PAD, .is_watchers_too = true},
    {.input = N_("Hold R3"),
     .does = N_("Turn and tilt the camera"),
     .device = DEVICE_PAD,
     .is_watchers_too = true},
    {.input = "{C}", .does = N_("See both armies"), .device = DEVICE_PAD, .is_watchers_too = true},
    {.input = "{G}", .does = N_("Stay in place"), .device = DEVICE_PAD},
    {.input = "{H}", .does = N_("Hold the ground"), .device = DEVICE_PAD},
    {0},
};

const ClientGame cannae_client_game = {
    .game = &cannae_game,
    .icon = ICON_SHIELD,
    .summary = N_("Hannibal's masterpiece of 216 BC, in turns on a general's table. Command Rome "
                  "or Carthage, or watch how it happened."),
    .scoring =
        N_("This is the share of each army that still fights. One with half or less is beaten."),
    .score_heading = N_("Left %"),
    .deaths_heading = N_("Dead"),
    .chart_heading = N_("MEN LEFT, PER HUNDRED"),
    .has_no_fog = true,
    .controls = controls,
    .map = &cannae_map,
    .history = &cannae_history,
    .open = open_screen,
    .close = close_screen,
    .frame = frame,
};
