/* Arena's screen from one frame to the next. */
#include "client/games/arena/screen.h"

#include "client/games/arena/hud.h"
#include "client/games/saved.h"

#define HABITS_FILE "arena.yaml"

static bool has_offers(const Hud *hud)
{
    const EntityRow *tower = hud_selected_tower(hud);
    return tower != NULL && hud->selection.count == 1 && hud->sheet == SHEET_NONE &&
           hud->bar == BOOK_SPELLS && hud->aiming.kind == AIMING_NONE &&
           unit_variant(hud->rules, tower->unit, tower->grade).offers[0] != REF_NONE;
}

static HudLayout layout_for(const Hud *hud)
{
    const bool is_narrow = ui_is_narrow(hud->ui);
    HudLayout layout = {.cell = is_narrow ? 44 : 52, .cell_gap = is_narrow ? 4 : 6};
    const Rect whole = rect_inset(hud->ui->canvas.screen, is_narrow ? 4 : GRID);
    Rect rest = whole;

    const Rect top = cut_top(&rest, 44, GRID);
    layout.top_bar = rect_around(rect_centre(top), fminf(top.w, 560), top.h);
    const Rect bottom = cut_bottom(&rest, 2 * layout.cell + 60, GRID);
    const float width = BAR_CELLS * (layout.cell + layout.cell_gap) - layout.cell_gap + 2 * GRID;
    layout.bars = rect_around(rect_centre(bottom), width, bottom.h);
    layout.middle = layout.sheet = rest;
    layout.sheet_top = bottom.y;
    if (has_offers(hud)) {
        const Rect row = cut_bottom(&rest, is_narrow ? 96 : 80, 4);
        layout.offers = (Rect){layout.bars.x, row.y + 4, width, row.h};
    }
    layout.edges = layout.clear = rest;
    layout.rail = cut_right(&layout.clear, layout.cell + 8, 4);

    if (is_narrow) {
        layout.minimap = (Rect){rest.x + rest.w - 104, rest.y, 104, 92};
        cut_top(&layout.rail, layout.minimap.h, 4);
        cut_top(&layout.clear, layout.minimap.h, 4);
        layout.guide = (Rect){rest.x, rest.y, fminf(rest.w - 108, 360), rest.h};
        layout.note = layout.card = layout.guide;
    } else {
        layout.minimap = (Rect){whole.x, bottom.y, 188, bottom.h};
        layout.rail.y = whole.y;
        layout.guide = (Rect){rest.x, rest.y, 340, rest.h};
        layout.note = rect_around(rect_centre(rest), fminf(640, rest.w - 416), rest.h);
        layout.card = (Rect){whole.x + whole.w - 272, whole.y, 272, whole.h};
    }
    return layout;
}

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

static void catch_up(Hud *hud)
{
    const Briefing *briefing = &hud->briefing;
    const View *view = play_view(hud->play);
    const MageRow *mage = (const MageRow *)view_rows(view, VIEW_MAGES) + hud->seat;
    hud->own_setup = *play_briefing(hud->play)->setup;
    arena_survey(&hud->survey, briefing, view);
    hud->now = (Situation){briefing, view, &hud->survey.map, mage};
    hud->moment = play_draw(hud->play, hud->ui->now_us);
    hud->mission = arena_mission(&hud->now);
    selection_prune(&hud->selection, view, hud->seat);
    hud->layout = layout_for(hud);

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

/* What lies round the edge of the board. On a narrow screen a sheet takes its room. */
static void show_surroundings(Hud *hud)
{
    const bool is_narrow = ui_is_narrow(hud->ui);
    const bool has_room = hud->sheet == SHEET_NONE && !hud->ui->inert;
    if (has_room || !is_narrow)
        show_minimap(hud);
    if (hud_is_out(hud))
        return;
    if (hud->sheet == SHEET_NONE || (!is_narrow && hud->sheet != SHEET_SKILLS))
        show_rail(hud);
    if (!hud->ui->inert)
        show_goal(hud);
    if (!has_room)
        return;
    if (hud->mission.scenario == NULL) {
        show_quest_list(hud);
        if (!show_card(hud))
            show_hint(hud);
        return;
    }
    show_speech(hud);
    if (is_narrow)
        hud->layout.card = hud->layout.guide;
    show_card(hud);
    show_way_to_mark(hud);
}

static Dialog frame(void *screen)
{
    static void (*const sheets[SHEET_COUNT])(Hud *) = {
        [SHEET_BOOK] = show_book,           [SHEET_SKILLS] = show_skills,
        [SHEET_ITEMS] = show_belongings,    [SHEET_QUESTS] = show_belongings,
        [SHEET_SKINS] = show_belongings,    [SHEET_TEAM] = show_team,
        [SHEET_SURRENDER] = show_surrender,
    };
    Hud *hud = screen;
    catch_up(hud);
    control_board(hud);
    const ArenaMarks marks = board_marks(hud);
    arena_scene_draw(hud->scene, hud->now.view, &hud->moment, &marks,
                     play_is_paused(hud->play) ? 0 : hud->ui->seconds);

    hear_events(hud);
    show_labels(hud);
    show_selection_box(hud);
    Dialog asked = show_top_bar(hud);
    /* A sheet must not get the click that opened it. */
    const Sheet sheet = hud->sheet;
    show_surroundings(hud);
    if (!hud_is_out(hud))
        show_bars(hud);
    else if (show_farewell(hud))
        asked = DIALOG_MENU;
    if (sheet != SHEET_NONE && sheet == hud->sheet)
        sheets[sheet](hud);
    show_remark(hud);
    if (asked != DIALOG_NONE || hud_is_out(hud))
        hud->sheet = SHEET_NONE;
    return asked;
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
    hud->seat = briefing->seat;
    hud->briefing = (Briefing){hud->rules, &hud->own_setup, hud->seat};
    hud->scene = arena_scene_create(desc->renderer, &hud->briefing);
    hud->bar = BOOK_SPELLS;
    hud->carried = REF_NONE;
    hud->speech_dismissed = -1;
    saved_read(hud->folder, HABITS_FILE, &habit_fields, &hud->habits);
    return hud;
}

static void close_screen(void *screen)
{
    Hud *hud = screen;
    saved_write(hud->folder, HABITS_FILE, &habit_fields, &hud->habits);
    arena_scene_destroy(hud->scene);
    free(hud);
}

static const Choice players[] = {{"2", 2}, {"3", 3}, {"4", 4}, {"5", 5},
                                 {"6", 6}, {"7", 7}, {"8", 8}, {0}};
static const Choice teams[] = {{"None", 0}, {"2", 2}, {"3", 3}, {"4", 4}, {0}};
static const Choice minutes[] = {{"5", 5},   {"10", 10},   {"20", 20}, {"30", 30},
                                 {"60", 60}, {"120", 120}, {0}};

const ClientGame arena_client_game = {
    .game = &arena_game,
    .summary = "Mages battle for a board of hexes. Take land, learn spells, summon an army, and "
               "keep your levels for the next match.",
    .scoring = "Each minute a team scores a point for every tile that it holds.",
    .players = players,
    .teams = teams,
    .minutes = minutes,
    .open = open_screen,
    .close = close_screen,
    .frame = frame,
};
