/* Arena's screen from one frame to the next. */
#include "client/games/arena/screen.h"

#include "client/games/arena/hud.h"
#include "client/games/saved.h"

#define HABITS_FILE "arena.yaml"

static HudLayout layout_for(const Ui *ui)
{
    const bool is_narrow = ui_is_narrow(ui);
    HudLayout layout = {.cell = is_narrow ? 44 : 52, .cell_gap = is_narrow ? 4 : 6};
    const Rect whole = rect_inset(ui->canvas.screen, is_narrow ? 4 : GRID);
    Rect rest = whole;

    const Rect top = cut_top(&rest, 44, GRID);
    layout.top_bar = rect_around(rect_centre(top), fminf(top.w, 560), top.h);
    const Rect bottom = cut_bottom(&rest, 2 * layout.cell + 52, GRID);
    const float width = BAR_CELLS * (layout.cell + layout.cell_gap) - layout.cell_gap + 2 * GRID;
    layout.bars = rect_around(rect_centre(bottom), width, bottom.h);
    layout.middle = rest;

    if (is_narrow) {
        layout.minimap = (Rect){rest.x + rest.w - 104, rest.y, 104, 92};
        layout.note = layout.card = (Rect){rest.x, rest.y, fminf(rest.w - 108, 360), rest.h};
    } else {
        layout.minimap = (Rect){whole.x, whole.y + whole.h - 176, 200, 176};
        layout.note = rect_around(rect_centre(rest), 640, rest.h);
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
    arena_survey(&hud->survey, briefing, view);
    hud->now = (Situation){briefing, view, &hud->survey.map, mage};
    hud->moment = play_draw(hud->play, hud->ui->now_us);
    hud->layout = layout_for(hud->ui);

    selection_prune(&hud->selection, view, hud->seat);
    welcome_mage(hud, mage->entity);
    if (hud->selection.count == 0)
        hud->selection = selection_of(mage->entity);
    if (hud->selection.count == 0)
        hud->aiming.kind = AIMING_NONE;
    habits_fill(&hud->habits, hud->rules, mage);
    for (Rebuff rebuff; play_take_rebuff(hud->play, &rebuff);)
        hud_refuse(hud, rebuff.command.place, rebuff.reason);
}

static Dialog frame(void *screen)
{
    Hud *hud = screen;
    Ui *ui = hud->ui;
    catch_up(hud);
    control_board(hud);
    const ArenaMarks marks = board_marks(hud);
    arena_scene_draw(hud->scene, hud->now.view, &hud->moment, &marks,
                     play_is_paused(hud->play) ? 0 : ui->seconds);

    show_labels(hud);
    show_selection_box(hud);
    const Dialog asked = show_top_bar(hud);
    const bool has_room = hud->sheet == SHEET_NONE && !ui->inert;
    if (has_room || !ui_is_narrow(ui))
        show_minimap(hud);
    if (has_room && !show_card(hud))
        show_hint(hud);
    show_bars(hud);
    if (hud->sheet == SHEET_BOOK)
        show_book(hud);
    else if (hud->sheet == SHEET_SKILLS)
        show_skills(hud);
    show_remark(hud);
    if (asked != DIALOG_NONE)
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
