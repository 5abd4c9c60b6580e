/* Arena's screen from one frame to the next. */
#include "client/games/arena/screen.h"

#include "client/games/arena/hud.h"
#include "client/games/saved.h"

#define HABITS_FILE "arena.yaml"
#define WATCHER_ZOOM_NOTCHES (-2.0F)

/* A mage that returns takes over its groups, and the camera if nothing else is selected. */
static void welcome_mage(Hud *hud, ViewId id)
{
    const EntityRow *mage = view_entity(hud->now.view, id);
    if (mage == NULL || id == hud->known_mage)
        return;
    for (Selection *group = hud->groups; group < hud->groups + GROUP_COUNT; group++)
        if (selection_has(group, hud->known_mage)) {
            selection_toggle(group, hud->known_mage);
            selection_add(group, id);
        }
    if (hud->selection.count == 0)
        hud_look_at(hud, hud_ground_of(hud, mage->place));
    hud->known_mage = id;
}

/* The camera goes after a selected mage that walks out of the picture, and after no other. */
static void keep_mage_in_sight(Hud *hud, ViewId id)
{
    const EntityRow *mage = view_entity(hud->now.view, id);
    const Place left = hud->mage_tile;
    hud->mage_tile = mage != NULL ? mage->place : PLACE_NONE;
    if (mage != NULL && left != PLACE_NONE && hud->gesture == GESTURE_NONE &&
        selection_has(&hud->selection, id) && hud_shows_well(hud, left) &&
        !hud_shows_well(hud, mage->place))
        hud_look_at(hud, hud_ground_of(hud, mage->place));
}

static void catch_up_player(Hud *hud)
{
    const MageRow *mage = hud->now.mage;
    keep_mage_in_sight(hud, mage->entity);
    welcome_mage(hud, mage->entity);
    if (hud->selection.count == 0)
        hud->selection = selection_of(mage->entity);
    if (hud->selection.count == 0)
        hud->aiming.kind = AIMING_NONE;
    hud->shows_stances &= selection_has(&hud->selection, mage->entity);
    habits_fill(&hud->habits, hud->rules, mage);
    for (Rebuff rebuff; play_take_rebuff(hud->play, &rebuff);)
        hud_refuse(hud, rebuff.command.place, rebuff.reason);
}

/* After a cut an id may be another's, and all news is stale. */
static void catch_up_watcher(Hud *hud)
{
    if (hud->moment.is_cut) {
        hud->selection.count = hud->floaters_made = 0;
        hud->portal_seconds_left = 0;
        hud->remarks = (Remarks){0};
    }
    const Actor *mage = hud_actor(hud, hud->now.mage->entity);
    if (hud->is_tracking && mage != NULL)
        hud_look_at(hud, (Vec2){mage->x, mage->y});
}

static void catch_up(Hud *hud, const GameFrame *frame)
{
    if (hud->is_watching) {
        hud->seat = hud->briefing.seat = frame->followed;
        hud->is_tracking |= frame->follows != hud->frame.follows;
    }
    if (frame->is_chatting && hud->sheet != SHEET_NONE)
        hud_toggle_sheet(hud, hud->sheet);
    const Briefing *briefing = &hud->briefing;
    const View *view = play_view(hud->play);
    hud->frame = *frame;
    hud->own_setup = *play_briefing(hud->play)->setup;
    arena_survey(&hud->survey, briefing, view);
    hud->now = (Situation){briefing, view, &hud->survey.map,
                           (const MageRow *)view_rows(view, VIEW_MAGES) + hud->seat};
    hud->moment = play_draw(hud->play, hud->ui->now_us);
    hud->mission = arena_mission(hud->is_watching ? no_guidance : guidance_of(briefing, view),
                                 briefing->setup);
    hud->speech = hud_worded(hud, _(hud->mission.told.speech));
    hud->mission.told.speech = hud->speech.text;
    selection_prune(&hud->selection, view, play_briefing(hud->play)->seat);
    hud->layout = layout_for(hud);
    hud_keep_middle(hud);
    hud->report = (GameReport){.ping = PLACE_NONE,
                               .banner = hud->layout.banner,
                               .roster = hud->layout.roster,
                               .deck = hud->layout.deck};
    (hud->is_watching ? catch_up_watcher : catch_up_player)(hud);
}

/* What lies round the edge of the board. On a narrow screen a sheet takes its room. */
static void show_surroundings(Hud *hud)
{
    const bool is_narrow = ui_is_narrow(hud->ui);
    const bool has_room = hud->sheet == SHEET_NONE && !hud->ui->inert;
    if (has_room || !is_narrow)
        show_minimap(hud);
    if (hud_is_out(hud))
        return;
    if (is_narrow ? hud->sheet == SHEET_NONE && !hud->frame.is_chatting
                  : hud->sheet != SHEET_SKILLS)
        show_rail(hud);
    if (!hud->ui->inert)
        show_goal(hud);
    if (!has_room)
        return;
    if (hud->mission.told.scenario == NULL) {
        show_quest_list(hud);
        show_hint(hud,
                  !show_card(hud) && hud->frame.banner_height == 0 && hud->frame.pings->count == 0);
        return;
    }
    ui_speech(hud->ui, &hud->layout.guide, &hud->mission.told, &hud->speech_dismissed);
    if (is_narrow)
        hud->layout.card = hud->layout.guide;
    show_card(hud);
}

static void show_ways(Hud *hud)
{
    if (hud->mission.mark != PLACE_NONE && !hud_is_out(hud))
        show_way_to(hud, hud->mission.mark, NULL);
    show_ways_to_pings(hud);
    show_way_to_alarm(hud);
}

static void show_player_parts(Hud *hud)
{
    static void (*const sheets[SHEET_COUNT])(Hud *) = {
        [SHEET_BOOK] = show_book,           [SHEET_SKILLS] = show_skills,
        [SHEET_ITEMS] = show_belongings,    [SHEET_QUESTS] = show_belongings,
        [SHEET_SKINS] = show_belongings,    [SHEET_TEAM] = show_team,
        [SHEET_SURRENDER] = show_surrender,
    };
    /* A sheet must not get the click that opened it. */
    const Sheet sheet = hud->sheet;
    show_surroundings(hud);
    if (sheet == SHEET_NONE && !hud->ui->inert)
        show_ways(hud);
    if (!hud_is_out(hud))
        show_bars(hud);
    else if (show_farewell(hud))
        hud->report.dialog = DIALOG_MENU;
    if (sheet != SHEET_NONE && sheet == hud->sheet)
        sheets[sheet](hud);
    if (hud->report.dialog != DIALOG_NONE || hud_is_out(hud))
        hud->sheet = SHEET_NONE;
    if (!hud_is_out(hud))
        hud->report.offer = surrender_button(hud);
    if (hud->frame.takes_offer)
        hud_toggle_sheet(hud, SHEET_SURRENDER);
}

static void show_watcher_parts(Hud *hud)
{
    show_minimap(hud);
    show_followed(hud);
    if (!hud->ui->inert)
        show_card(hud);
}

static GameReport frame(void *screen, const GameFrame *frame)
{
    Hud *hud = screen;
    catch_up(hud, frame);
    control_board(hud);
    const ArenaMarks marks = board_marks(hud);
    arena_scene_draw(hud->scene, hud->now.view, &hud->moment, &marks, hud->ui->seconds);

    hear_events(hud);
    keep_vigil(hud);
    arena_cue_frame(hud);
    show_labels(hud);
    if (hud->gesture == GESTURE_BOX)
        draw_selection_box(hud->ui);
    show_pings(hud);
    show_top_bar(hud);
    (hud->is_watching ? show_watcher_parts : show_player_parts)(hud);
    show_remark(hud);
    if (hud->sheet == SHEET_NONE || hud->report.wants_chat)
        hud->report.chat = hud->layout.chat;
    return hud->report;
}

static void *open_screen(const GameScreenDesc *desc)
{
    const Briefing *briefing = play_briefing(desc->play);
    Hud *hud = memory_zeroed(1, sizeof *hud);
    hud->play = desc->play;
    hud->ui = desc->ui;
    hud->folder = desc->folder;
    hud->own_rules = *(const ArenaRules *)briefing->rules;
    hud->own_setup = *briefing->setup;
    hud->rules = &hud->own_rules.core;
    hud->is_watching = hud->is_tracking = briefing->seat == SEAT_NONE;
    hud->seat = briefing->seat;
    hud->briefing = (Briefing){hud->rules, &hud->own_setup, hud->seat, NULL};
    hud->scene = arena_scene_create(desc->renderer, &hud->briefing);
    if (hud->is_watching)
        arena_scene_zoom(hud->scene, WATCHER_ZOOM_NOTCHES);
    hud->bar = BOOK_SPELLS;
    hud->carried = REF_NONE;
    hud->mage_tile = PLACE_NONE;
    hud->speech_dismissed = -1;
    saved_read(hud->folder, HABITS_FILE, &habit_fields, &hud->habits);
    return hud;
}

static void close_screen(void *screen)
{
    Hud *hud = screen;
    if (!hud->is_watching)
        saved_write(hud->folder, HABITS_FILE, &habit_fields, &hud->habits);
    arena_scene_destroy(hud->scene);
    free(hud);
}

static const Control controls[] = {
    {N_("Click"), .does = N_("Select, attack, walk or capture")},
    {N_("Right click"), .does = N_("Order, and never select")},
    {N_("{Left Shift}+click"), .does = N_("Queue, or add to the selection")},
    {N_("{Left Shift}+drag"), .does = N_("Select with a box")},
    {N_("{Left Alt}+click"), .does = N_("Mark a place for your team")},
    {N_("Drag"), .does = N_("Move the view"), .is_watchers_too = true},
    {"{Left} {Up} {Right} {Down}", .does = N_("Move the view"), .is_watchers_too = true},
    {"{PageUp} {PageDown}", .does = N_("Zoom"), .is_watchers_too = true},
    {N_("Wheel"), .does = N_("Zoom"), .is_watchers_too = true},
    {N_("Hover"), .does = N_("Show figures and range"), .is_watchers_too = true},
    {N_("Tap"), .does = N_("Select, attack, walk or capture"), .device = DEVICE_FINGER},
    {N_("Touch and hold"), .does = N_("Show figures and range"), .device = DEVICE_FINGER,
     .is_watchers_too = true},
    {N_("Drag"), .does = N_("Move the view"), .device = DEVICE_FINGER, .is_watchers_too = true},
    {N_("Pinch"), .does = N_("Zoom"), .device = DEVICE_FINGER, .is_watchers_too = true},
    {N_("Tap the minimap"), .does = N_("Look there"), .device = DEVICE_FINGER,
     .is_watchers_too = true},
    {N_("Queue, then tap"), .does = N_("Queue, or add to the selection"), .device = DEVICE_FINGER},
    {"{Q} … {T}", .does = N_("Use the upper bar")},
    {.key = SDLK_SPACE, .does = N_("Select the mage")},
    {"{F2} {F3} {F4} {F5}", .does = N_("Select a unit, or summon one")},
    {.key = SDLK_o, .does = N_("Select all your units")},
    {"{Z} {U} {J} {N}", .does = N_("Use a potion or a scroll")},
    {N_("{Left Ctrl}+{1} to {9}"), .does = N_("Make a group")},
    {N_("{1} to {9}"), .does = N_("Select a group")},
    {.key = SDLK_b, .does = N_("Build a tower")},
    {.key = SDLK_k, .does = N_("Skills")},
    {.key = SDLK_v, .does = N_("Book")},
    {.key = SDLK_i, .does = N_("Items, quests and skins")},
    {.key = SDLK_g, .does = N_("Give gold to an ally")},
    {.key = SDLK_c, .does = N_("Stance and targets")},
    {.key = SDLK_s, .does = N_("Stand ground")},
    {.key = SDLK_a, .does = N_("Pursue, or heal a friend")},
    {.key = SDLK_h, .does = N_("Hold, or heal nearby")},
    {.key = SDLK_f, .does = N_("Follow and assist")},
    {.key = SDLK_d, .does = N_("Defend a tile")},
    {.key = SDLK_p, .does = N_("Patrol")},
    {.key = SDLK_y, .does = N_("Target policy")},
    {.key = SDLK_DELETE, .does = N_("Dismiss a unit, or sell a tower")},
    {.key = SDLK_x, .does = N_("Mark a place for your team")},
    {.key = SDLK_TAB, .does = N_("Standings"), .is_watchers_too = true},
    {.key = SDLK_m, .does = N_("Stay with the mage"), .is_watchers_only = true},
    {.key = SDLK_q, .does = N_("Upper bar, place 1"), .is_minor = true},
    {.key = SDLK_w, .does = N_("Upper bar, place 2"), .is_minor = true},
    {.key = SDLK_e, .does = N_("Upper bar, place 3"), .is_minor = true},
    {.key = SDLK_r, .does = N_("Upper bar, place 4"), .is_minor = true},
    {.key = SDLK_t, .does = N_("Upper bar, place 5"), .is_minor = true},
    {.key = SDLK_F2, .does = N_("Unit 1"), .is_minor = true},
    {.key = SDLK_F3, .does = N_("Unit 2"), .is_minor = true},
    {.key = SDLK_F4, .does = N_("Unit 3"), .is_minor = true},
    {.key = SDLK_F5, .does = N_("Unit 4"), .is_minor = true},
    {.key = SDLK_z, .does = N_("Backpack, place 1"), .is_minor = true},
    {.key = SDLK_u, .does = N_("Backpack, place 2"), .is_minor = true},
    {.key = SDLK_j, .does = N_("Backpack, place 3"), .is_minor = true},
    {.key = SDLK_n, .does = N_("Backpack, place 4"), .is_minor = true},
    GROUP_CONTROLS,
    {.key = SDLK_LEFT, .does = N_("Move the view left"), .is_minor = true},
    {.key = SDLK_RIGHT, .does = N_("Move the view right"), .is_minor = true},
    {.key = SDLK_UP, .does = N_("Move the view up"), .is_minor = true},
    {.key = SDLK_DOWN, .does = N_("Move the view down"), .is_minor = true},
    {.key = SDLK_PAGEUP, .does = N_("Zoom in"), .is_minor = true},
    {.key = SDLK_PAGEDOWN, .does = N_("Zoom out"), .is_minor = true},
    {.key = SDLK_LALT, .does = N_("Hold to mark a place"), .is_minor = true},
    {0},
};

static const Choice players[] = {{"2", 2}, {"3", 3}, {"4", 4}, {"5", 5},
                                 {"6", 6}, {"7", 7}, {"8", 8}, {0}};
static const Choice teams[] = {{N_("None"), 0}, {"2", 2}, {"3", 3}, {"4", 4}, {0}};
static const Choice minutes[] = {{"5", 5},   {"10", 10},   {"20", 20}, {"30", 30},
                                 {"60", 60}, {"120", 120}, {0}};

const ClientGame arena_client_game = {
    .game = &arena_game,
    .icon = ICON_HEXAGON,
    .summary = N_("Mages battle for a board of hexes. Take land, learn spells, summon an army, and "
                  "keep your levels for the next match."),
    .scoring = N_("Each minute a team scores a point for every tile that it holds."),
    .score_heading = N_("Score"),
    .deaths_heading = N_("Deaths"),
    .level_heading = N_("Level"),
    .chart_heading = N_("TERRITORY OVER TIME"),
    .players = players,
    .teams = teams,
    .minutes = minutes,
    .controls = controls,
    .open = open_screen,
    .close = close_screen,
    .frame = frame,
};
