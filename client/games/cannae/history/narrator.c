/* The narrated history's screen: the table, the words of each step, and the ways through them. */
#include "client/games/cannae/banners.h"
#include "client/games/cannae/hand.h"
#include "client/games/cannae/history/history.h"
#include "client/games/cannae/history/tale.h"

#define PANEL_WIDTH 900.0F
#define ROOMY_WIDTH 700.0F
#define PADDING 12.0F
#define BAR_HEIGHT 48.0F
#define CONTROL_HEIGHT 36.0F
#define BEATS_HEIGHT 24.0F
#define TURN_PER_UNIT 0.006F

typedef struct Narrator {
    Ui *ui;
    CannaeScene *scene;
    Tale tale;
    Tableau tableau;
    TableCamera eyes;
    /* The camera follows the steps until the player moves it. */
    bool is_free;
    int32_t framed_step;
    Rect framed_room;
    int32_t hovered; /* In the last frame, or BLOCK_NONE. */
    int32_t ridden;  /* While the vantage is VANTAGE_RIDING. */
} Narrator;

static void *open_history(const HistoryDesc *desc)
{
    Narrator *narrator = memory_zeroed(1, sizeof *narrator);
    Tale *tale = &narrator->tale;
    if (!tale_begin(tale, desc->rules, desc->scenario)) {
        free(narrator);
        return NULL;
    }
    /* Whoever came for one step is not hurried on from it. */
    tale->goes_on = desc->step == 0;
    tale_turn_to(tale, (int32_t)SDL_min(desc->step, STEPS_MAX));
    narrator->ui = desc->ui;
    narrator->hovered = BLOCK_NONE;
    narrator->scene =
        cannae_scene_create(desc->renderer, desc->rules, tale->battle.field, tale->battle.side);
    narrator->eyes = table_camera_over(tale->battle.side, 0);
    return narrator;
}

static void close_history(void *own)
{
    Narrator *narrator = own;
    cannae_scene_destroy(narrator->scene);
    tale_release(&narrator->tale);
    free(narrator);
}

/* Whether a place is near any who take part in the step. If nobody does, every place is. */
static bool is_in_the_action(const Tale *tale, Place place)
{
    enum { NEAR_TILES = 90 };
    bool has_action = false;
    for (const Passage *other = tale->passages; other < tale->passages + tale->battle.count;
         other++) {
        if (!passage_has_change(other) || !station_is_held(other->from))
            continue;
        if (grid_distance(other->from.pose.place, place) <= NEAR_TILES)
            return true;
        has_action = true;
    }
    return !has_action;
}

/* Those in the action, before and after the step. Those who flee may leave the picture. */
static void frame_step(Narrator *narrator, Rect room)
{
    const Tale *tale = &narrator->tale;
    const bool is_resized = narrator->framed_room.w != room.w || narrator->framed_room.h != room.h;
    Vec2 points[2 * OBLONG_CORNERS * BLOCKS_MAX];
    int32_t count = 0;
    for (int32_t i = 0; i < 2 * tale->battle.count; i++) {
        const Passage *passage = &tale->passages[i / 2];
        const Station station = i % 2 == 0 ? passage->from : passage->to;
        if (!station_is_held(station) || !is_in_the_action(tale, passage->from.pose.place))
            continue;
        const Oblong body = block_oblong(&tale->battle, &tale->battle.blocks[i / 2], station.pose);
        for (int32_t corner = 0; corner < OBLONG_CORNERS; corner++)
            points[count++] = ground_of_vec(oblong_corner(&body, corner));
    }
    table_camera_fit(&narrator->eyes, &narrator->ui->canvas, rect_inset(room, 2 * GRID), points,
                     count);
    if (is_resized)
        table_camera_cut(&narrator->eyes);
    narrator->is_free = false;
    narrator->framed_step = tale->step;
    narrator->framed_room = room;
}

static void steer(Narrator *narrator, Rect room)
{
    Ui *ui = narrator->ui;
    TableCamera *eyes = &narrator->eyes;
    const CranePlace before = eyes->crane.goal, *after = &eyes->crane.goal;
    /* Left and right turn the steps. The controls are near the window's edge, so that is no key. */
    PlayerInput *input = ui->input, for_camera = *input;
    for_camera.held[SDL_SCANCODE_LEFT] = for_camera.held[SDL_SCANCODE_RIGHT] = false;
    for_camera.inside &= rect_holds(rect_inset(room, 2 * GRID), ui->pointer);
    ui->input = &for_camera;
    table_camera_steer(eyes, ui, true);
    ui->input = input;
    if ((input->down == POINTER_LEFT || input->down == POINTER_RIGHT) && ui->dragged &&
        !ui_covers(ui, ui->press))
        table_camera_turn(eyes, (ui->pointer.x - ui->last_pointer.x) * TURN_PER_UNIT,
                          (ui->pointer.y - ui->last_pointer.y) * TURN_PER_UNIT);
    narrator->is_free |= eyes->vantage != VANTAGE_TABLE || before.zoom != after->zoom ||
                         before.heading != after->heading || before.pitch != after->pitch ||
                         before.focus.x != after->focus.x || before.focus.y != after->focus.y;
    if (!narrator->is_free &&
        (narrator->framed_step != narrator->tale.step || narrator->framed_room.w != room.w ||
         narrator->framed_room.h != room.h))
        frame_step(narrator, room);
    const Shown *ridden = &narrator->tableau.blocks[narrator->ridden];
    if (eyes->vantage == VANTAGE_RIDING && ridden->unit == REF_NONE)
        frame_step(narrator, room);
    else if (eyes->vantage == VANTAGE_RIDING)
        table_camera_ride(eyes, &narrator->tale.battle.rules->units[ridden->unit], ridden);
    table_camera_follow(eyes, ui);
}

/* A banner is small, and its unit moves, so anywhere near one will do. */
static Rect near_banner(Rect banner)
{
    return banner.w > 0 ? rect_moved(rect_inset(banner, -1.5F * GRID), 0, GRID / 2) : banner;
}

static int32_t block_near(const Banners *banners, Spot spot)
{
    Banners grown = *banners;
    for (Rect *rect = grown.rects; rect < grown.rects + BLOCKS_MAX; rect++)
        *rect = near_banner(*rect);
    return banners_at(&grown, spot);
}

/* A banner tells of its unit, and a click on it goes down to ride with them. */
static void point_at_banners(Narrator *narrator, const Banners *banners)
{
    Ui *ui = narrator->ui;
    const Touch touch = ui_touch_area(ui, ui->canvas.screen);
    const int32_t b = !touch.hovered || ui_covers(ui, ui->pointer)
                          ? BLOCK_NONE
                          : block_near(banners, ui->pointer);
    narrator->hovered = b;
    if (b == BLOCK_NONE)
        return;
    const Shown *block = &narrator->tableau.blocks[b];
    const UnitRules *unit = &narrator->tale.battle.rules->units[block->unit];
    const Phrase title =
        phrase(_("%s: %s men"), _(unit->name), phrase_men((int32_t)block->men).text);
    ui_tip(ui,
           rect_holds(banners->plates[b], ui->pointer) ? banners->plates[b]
                                                       : near_banner(banners->rects[b]),
           &(Tip){title.text, .text = phrase("%.400s\n%s", _(unit->history),
                                             for_device(ui, _("Click to ride with them."),
                                                        _("Press A to ride with them.")))
                                          .text});
    if (touch.clicked && !ui->dragged) {
        narrator->ridden = b;
        table_camera_ride(&narrator->eyes, unit, block);
    }
}

static void show_table(Narrator *narrator, Rect room)
{
    Ui *ui = narrator->ui;
    const Tale *tale = &narrator->tale;
    tale_show(tale, &narrator->tableau);
    if (narrator->hovered != BLOCK_NONE)
        narrator->tableau.blocks[narrator->hovered].outline = OUTLINE_HOVERED;
    steer(narrator, room);
    narrator->tableau.beacon = PLACE_NONE;
    narrator->tableau.is_calm = ui->preferences.is_motion_reduced;
    narrator->tableau.immersion = table_camera_immersion(&narrator->eyes);
    const Camera camera = table_camera_view(&narrator->eyes, &ui->canvas);
    const bool is_frozen = !tale->is_running && tale_beat(tale) == BEAT_MOVEMENT;
    cannae_scene_draw(narrator->scene, &camera, &narrator->tableau, is_frozen ? 0 : ui->seconds);
    const BannersDesc desc = {tale->battle.rules, tale->battle.field, &camera,
                              .tableau = &narrator->tableau};
    Banners banners = banners_draw(ui, &desc);
    /* In a small picture they would hide the paths. */
    const Beat beat = tale_beat(tale);
    if (narrator->eyes.vantage == VANTAGE_TABLE &&
        (room.w < ROOMY_WIDTH ? beat == BEAT_POSITIONS : beat != BEAT_MOVEMENT))
        banners_name(&ui->canvas, &desc, &banners, room);
    point_at_banners(narrator, &banners);
}

static void draw_army(const Narrator *narrator, Rect rest, Team team)
{
    Canvas *canvas = &narrator->ui->canvas;
    const Tale *tale = &narrator->tale;
    const int32_t men = tale_fighting(tale, team), all = battle_army(&tale->battle, team).men;
    const Color ink = army_ink(tale->battle.field, team);
    const Phrase figure = phrase_men((men + 50) / 100 * 100);
    const Pen pen = PEN(rest.w < 130 ? 11 : 13, COLOR_TEXT, .face = FACE_BOLD);
    ui_tip(narrator->ui, rest, &(Tip){.title = _("Men who still fight")});
    draw_meter(canvas, cut_bottom(&rest, 8, 0), (float)men / (float)SDL_max(all, 1), ink);
    draw_text(canvas, cut_right(&rest, text_width(canvas, pen, figure.text), 4), pen, figure.text);
    draw_text(canvas, rest, PEN(pen.size, ink, .face = FACE_BOLD),
              _(scenario_side(tale->scenario, team)->name));
}

/* Returns whether the player leaves. */
static bool show_bar(Narrator *narrator, Rect bar, Rect room)
{
    Ui *ui = narrator->ui;
    ui_panel(ui, bar);
    Rect rest = rect_inset(bar, 6);
    const Button leave = {
        .icon = ICON_LEFT, .look = LOOK_QUIET, .tip = {_("Leave the history"), .key = SDLK_ESCAPE}};
    const Phrase looking =
        phrase_keys(ui, for_device(ui,
                                   _("Drag to look round, zoom with the wheel, and move with {W}, "
                                     "{A}, {S} and {D}. Click a banner to ride with its unit."),
                                   _("Hold A to look round, and zoom with the triggers. Press A on "
                                     "a banner to ride with its unit.")));
    const Button whole = {.icon = ICON_EYE,
                          .look = LOOK_QUIET,
                          .chosen = narrator->is_free,
                          .tip = {_("Follow the story"), looking.text, .key = SDLK_HOME}};
    if (narrator->eyes.vantage != VANTAGE_TABLE && ui_key(ui, SDLK_ESCAPE))
        frame_step(narrator, room);
    const bool leaves = ui_button(ui, cut_left(&rest, rest.h, GRID), &leave);
    if (ui_button(ui, cut_right(&rest, rest.h, GRID), &whole)) {
        narrator->eyes.crane.goal.heading -= remainderf(narrator->eyes.crane.goal.heading, TURN);
        frame_step(narrator, room);
    }
    const float width = fminf(190, (rest.w - 12) / CANNAE_TEAMS);
    for (Team team = CANNAE_TEAMS - 1; team >= 0; team--)
        draw_army(narrator, rect_inset(cut_right(&rest, width, 12), 2), team);
    if (rest.w >= 200)
        draw_text(&ui->canvas, rest, PEN(17, COLOR_TEXT, .face = FACE_BOLD),
                  phrase(_("%s: the history"), _(narrator->tale.scenario->name)).text);
    return leaves;
}

/* Each beat has an equal part of the row, whatever its length. Dragging goes to and fro in them. */
static void show_beats(Narrator *narrator, Rect row)
{
    const char *const names[BEAT_COUNT] = {C_("of a step", "Positions"), C_("of a step", "Paths"),
                                           C_("of a step", "Movement"), C_("of a step", "Outcome")};
    Ui *ui = narrator->ui;
    Tale *tale = &narrator->tale;
    const Touch touch = ui_touch(ui, row);
    const float pitch = (row.w + 4) / BEAT_COUNT;
    const float pointed = clamped((ui->pointer.x - row.x) / pitch, 0, BEAT_COUNT);
    ui_tip(ui, row, &(Tip){.title = _("Drag to go to and fro in this step")});
    for (Beat beat = 0; beat < BEAT_COUNT; beat++) {
        const float start = beat == 0 ? 0 : tale->beat_ends[beat - 1],
                    length = tale->beat_ends[beat] - start;
        if ((touch.held || touch.clicked) && pointed >= (float)beat)
            tale_seek(tale, start + length * fminf(pointed - (float)beat, 1));
        Rect cell = cut_left(&row, pitch - 4, 4);
        const bool is_now = tale_beat(tale) == beat;
        const Color idle = length <= 0 ? COLOR_FAINT : touch.hovered ? COLOR_TEXT : COLOR_MUTED;
        draw_meter(&ui->canvas, cut_bottom(&cell, 7, 0),
                   (tale->seconds - start) / fmaxf(length, 1e-3F),
                   length > 0 ? COLOR_ACCENT : COLOR_FAINT);
        draw_text(&ui->canvas, cell,
                  PEN(11, is_now ? COLOR_ACCENT : idle, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                  names[beat]);
    }
}

static void show_transport(Narrator *narrator, Rect row)
{
    Ui *ui = narrator->ui;
    Tale *tale = &narrator->tale;
    const bool is_last = tale->step + 1 == tale_steps(tale);
    const bool has_ended = is_last && tale->seconds >= tale->beat_ends[BEAT_OUTCOME];
    const Button previous = {.icon = ICON_SKIP_BACK,
                             .tip = {_("Previous step"),
                                     .refusal = tale->step > 0 ? NULL : _("This is the first."),
                                     .key = SDLK_LEFT}};
    const Button next = {.icon = ICON_SKIP_NEXT,
                         .tip = {_("Next step"), .refusal = is_last ? _("This is the last.") : NULL,
                                 .key = SDLK_RIGHT}};
    const Button play = {tale->is_running ? C_("history", "Pause")
                         : has_ended      ? C_("history", "Again")
                                          : C_("history", "Play"),
                         tale->is_running ? ICON_PAUSE
                         : has_ended      ? ICON_AGAIN
                                          : ICON_PLAY,
                         LOOK_PRIMARY, .tip.key = SDLK_SPACE};
    const float width = row.w / 4;
    if (ui_button(ui, cut_left(&row, width, 4), &previous) ||
        (ui_key(ui, SDLK_COMMA) && tale->step > 0))
        tale_turn_to(tale, tale->step - 1);
    if (ui_button(ui, cut_right(&row, width, 4), &next) || (ui_key(ui, SDLK_PERIOD) && !is_last))
        tale_turn_to(tale, tale->step + 1);
    if (ui_button(ui, row, &play))
        tale_play_or_pause(tale);
}

static void show_steps(Narrator *narrator, Rect row)
{
    enum { KEYED_STEPS = 9 };
    Tale *tale = &narrator->tale;
    const float pitch = (row.w + 4) / (float)tale_steps(tale);
    for (int32_t step = 0, shown = tale->step; step < tale_steps(tale); step++) {
        const Phrase number = phrase("%d", step + 1);
        const Button button = {number.text, .chosen = step == shown,
                               .tip = {_(tale->battle.field->history[step].name),
                                       .key = step < KEYED_STEPS ? SDLK_1 + step : 0}};
        if (ui_button(narrator->ui, cut_left(&row, pitch - 4, 4), &button))
            tale_turn_to(tale, step);
    }
}

static bool is_roomy(Rect panel)
{
    return panel.w >= ROOMY_WIDTH;
}

static Pen story_pen(Rect panel)
{
    return PEN(is_roomy(panel) ? 15 : 13, COLOR_TEXT);
}

/* It has room for the longest step, so that no button moves. */
static Rect cut_panel(const Narrator *narrator, Rect *rest)
{
    const Rect panel = {.w = fminf(rest->w, PANEL_WIDTH)};
    float story = 0;
    for (int32_t step = 0; step < tale_steps(&narrator->tale); step++)
        story = fmaxf(story, paragraph_height(&narrator->ui->canvas, panel.w - 2 * PADDING,
                                              story_pen(panel),
                                              _(narrator->tale.battle.field->history[step].text)));
    const float controls =
        is_roomy(panel) ? CONTROL_HEIGHT : 2 * CONTROL_HEIGHT + BEATS_HEIGHT + GRID;
    const Rect foot =
        cut_bottom(rest, fminf(2 * PADDING + 28 + story + GRID + controls, 0.64F * rest->h), 0);
    return rect_around(rect_centre(foot), panel.w, foot.h);
}

static void show_panel(Narrator *narrator, Rect panel)
{
    Ui *ui = narrator->ui;
    const Tale *tale = &narrator->tale;
    const HistoryStep *step = &tale->battle.field->history[tale->step];
    ui_panel(ui, panel);
    Rect rest = rect_inset(panel, PADDING), head = cut_top(&rest, 24, 4);
    Rect steps = cut_bottom(&rest, CONTROL_HEIGHT, is_roomy(panel) ? GRID : 4);
    const Rect transport =
        is_roomy(panel) ? cut_left(&steps, 210, 2 * GRID) : cut_bottom(&rest, CONTROL_HEIGHT, 4);
    const Rect beats = is_roomy(panel) ? cut_left(&steps, 0.48F * steps.w, 2 * GRID)
                                       : cut_bottom(&rest, BEATS_HEIGHT, GRID);
    draw_text(&ui->canvas, cut_right(&head, 48, 4), PEN(12, COLOR_MUTED, .align = ALIGN_RIGHT),
              phrase(C_("history", "%d of %d"), tale->step + 1, tale_steps(tale)).text);
    draw_text(&ui->canvas, head, PEN(is_roomy(panel) ? 20 : 16, COLOR_ACCENT, .face = FACE_BOLD),
              _(step->name));
    draw_excerpt(&ui->canvas, rest, story_pen(panel), _(step->text));
    show_beats(narrator, rect_around(rect_centre(beats), beats.w, BEATS_HEIGHT));
    show_transport(narrator, transport);
    show_steps(narrator, steps);
}

static bool frame_history(void *own)
{
    Narrator *narrator = own;
    Rect room = rect_inset(narrator->ui->canvas.screen, ui_is_narrow(narrator->ui) ? 4 : GRID);
    const Rect panel = cut_panel(narrator, &room), top = cut_top(&room, BAR_HEIGHT, 0);
    tale_advance(&narrator->tale, narrator->ui->seconds);
    show_table(narrator, room);
    show_panel(narrator, panel);
    return !show_bar(narrator, rect_around(rect_centre(top), panel.w, top.h), room);
}

const GameHistory cannae_history = {open_history, close_history, frame_history};
