/* The pointer and the keys on the board: the camera, clicks, the selection box and groups. */
#include "client/games/arena/hud.h"

#define PAN_UNITS_PER_S 800.0F
enum { HOLD_US = 500 * 1000 };

static void pan(Hud *hud, Spot from, Spot to)
{
    arena_scene_drag(hud->scene, hud_pixel_of(hud, from), hud_pixel_of(hud, to));
    hud->is_tracking = false;
}

static void steer_camera(Hud *hud)
{
    const Steering steering = steering_of(hud->ui, false);
    const Spot centre = rect_centre(hud->ui->canvas.screen);
    const float step = PAN_UNITS_PER_S * hud->ui->seconds;
    if (steering.right != 0 || steering.down != 0)
        pan(hud, (Spot){centre.x + steering.right * step, centre.y + steering.down * step}, centre);
    if (steering.notches != 0)
        arena_scene_zoom(hud->scene, steering.notches);
}

/* Whoever aims at the ground means the tile, even where a tall figure hides it. */
static bool aims_at_ground(const Hud *hud)
{
    const AimingKind kind = hud->aiming.kind;
    const Ref ability = arena_aimed_ability(hud->rules, hud->aiming);
    return kind == AIMING_TOWER || kind == AIMING_DEFEND || kind == AIMING_PATROL ||
           (ability != REF_NONE && hud->rules->abilities[ability].aim == AIM_GROUND);
}

static void find_hovered(Hud *hud)
{
    const Vec2 pixel = hud_pixel_of(hud, hud->ui->pointer);
    hud->hovered_tile = hud_tile_at(hud, arena_scene_ground_at(hud->scene, pixel));
    hud->hovered = aims_at_ground(hud) ? VIEW_ID_NONE : arena_scene_pick(hud->scene, pixel);
    if (hud->hovered == VIEW_ID_NONE)
        hud->hovered = arena_entity_on(hud->now.view, hud->hovered_tile);
    const EntityRow *entity = view_entity(hud->now.view, hud->hovered);
    if (entity != NULL)
        hud->hovered_tile = entity->place;
}

static void select_in_box(Hud *hud)
{
    const Rect box = rect_inset(rect_between(hud->ui->press, hud->ui->pointer), -GRID);
    Selection movers = {0}, towers = {0};
    for (uint32_t i = 0; i < hud->moment.actor_count; i++) {
        const Actor *actor = &hud->moment.actors[i];
        const float middle = arena_scene_height_of(hud->scene, &actor->row) / 2;
        if (actor->row.seat == hud->seat &&
            rect_holds(box, hud_spot_of(hud, (Vec2){actor->x, actor->y}, middle)))
            selection_add(hud->rules->units[actor->row.unit].step_ms > 0 ? &movers : &towers,
                          actor->id);
    }
    if (movers.count + towers.count == 0)
        return;
    hud->selection.count = 0;
    hud_select(hud, movers.count > 0 ? movers : towers);
}

static Click click_here(const Hud *hud, bool orders)
{
    return (Click){hud->hovered, hud->hovered_tile, orders, hud_adds(hud)};
}

static void end_gesture(Hud *hud)
{
    if (hud->gesture == GESTURE_BOX)
        select_in_box(hud);
    else if (hud->gesture == GESTURE_PING)
        hud_ping(hud, hud->hovered_tile);
    else if (hud->gesture == GESTURE_PRESS && !hud->ui->dragged && hud->sheet != SHEET_NONE)
        hud_toggle_sheet(hud, hud->sheet);
    else if (hud->gesture == GESTURE_PRESS && !hud->ui->dragged)
        hud_click(hud, click_here(hud, false));
    hud->gesture = GESTURE_NONE;
}

static void follow_gesture(Hud *hud)
{
    const Ui *ui = hud->ui;
    const PlayerInput *input = ui->input;
    Spot from = ui->last_pointer;
    if (hud->gesture >= GESTURE_PRESS && hud->gesture <= GESTURE_HOLD && ui->dragged) {
        hud->gesture =
            (input->shift || input->ctrl) && !hud->is_watching ? GESTURE_BOX : GESTURE_PAN;
        from = ui->press;
    }
    if (hud->gesture == GESTURE_PAN)
        pan(hud, from, ui->pointer);
    if (input->down == POINTER_NONE)
        end_gesture(hud);
    else if (hud->gesture == GESTURE_PRESS &&
             (hud->hovered != VIEW_ID_NONE || hud_hovers_loot(hud) || hud_has_finger(hud)) &&
             ui->now_us - ui->press_us > HOLD_US)
        hud->gesture = GESTURE_HOLD;
}

static void follow_pointer(Hud *hud)
{
    const Ui *ui = hud->ui;
    const PointerButton pressed = ui->input->pressed;
    if (ui->input->inside && !ui_covers(ui, ui->pointer)) {
        if (hud->gesture != GESTURE_PAN && hud->gesture != GESTURE_BOX)
            find_hovered(hud);
        if (pressed == POINTER_RIGHT)
            hud_click(hud, click_here(hud, true));
        else if (pressed == POINTER_LEFT && hud_means_ping(hud))
            hud->gesture = GESTURE_PING;
        else if (pressed != POINTER_NONE)
            hud->gesture = pressed == POINTER_LEFT ? GESTURE_PRESS : GESTURE_PAN;
    }
    follow_gesture(hud);
}

static void use_groups(Hud *hud)
{
    const GroupKey key = take_group_key(hud->ui);
    if (key.group < 0)
        return;
    Selection *group = &hud->groups[key.group];
    if (key.sets)
        *group = hud->selection;
    Selection living = *group;
    selection_prune(&living, hud->now.view, hud->seat);
    if (answer_group_key(&hud->remarks, key, living.count == 0))
        hud_select(hud, living);
}

/* With nothing left to step back from, Escape is the menu's. */
static void step_back(Hud *hud)
{
    if (hud->sheet != SHEET_NONE && ui_key(hud->ui, SDLK_ESCAPE))
        hud_toggle_sheet(hud, hud->sheet);
    else if (hud->aiming.kind != AIMING_NONE && ui_key(hud->ui, SDLK_ESCAPE))
        hud->aiming.kind = AIMING_NONE;
    else if ((hud->bar != BOOK_SPELLS || hud->shows_stances || hud->is_pinging) &&
             ui_key(hud->ui, SDLK_ESCAPE))
        hud_stop_aiming(hud);
}

void control_board(Hud *hud)
{
    hud->hovered = VIEW_ID_NONE;
    hud->hovered_tile = PLACE_NONE;
    if (hud->ui->inert) {
        hud->gesture = GESTURE_NONE;
        return;
    }
    steer_camera(hud);
    follow_pointer(hud);
    if (hud->is_watching)
        return;
    use_groups(hud);
    step_back(hud);
}

static void mark_range(ArenaMarks *marks, const Rules *rules, Place centre, Ref ability)
{
    if (ability == REF_NONE)
        return;
    marks->range_tile = centre;
    marks->range = rules->abilities[ability].range;
}

ArenaMarks board_marks(const Hud *hud)
{
    ArenaMarks marks = {.selected_count = hud->selection.count,
                        .hovered = hud->hovered,
                        .hovered_tile = hud->hovered_tile,
                        .range_tile = PLACE_NONE,
                        .ghost = REF_NONE,
                        .has_goal = hud->mission.mark != PLACE_NONE,
                        .goal_tile = hud->mission.mark,
                        .is_motion_reduced = hud->ui->preferences.is_motion_reduced};
    memcpy(marks.selected, hud->selection.ids, sizeof marks.selected);
    const Ref item = hud->aiming.item, aimed = arena_aimed_ability(hud->rules, hud->aiming);
    const EntityRow *hovered = view_entity(hud->now.view, hud->hovered);
    const EntityRow *first = view_entity(hud->now.view, hud->selection.ids[0]);
    if (hud->aiming.kind == AIMING_TOWER && hud->hovered_tile != PLACE_NONE) {
        marks.ghost = item;
        marks.ghost_allowed =
            arena_site_refusal(hud->now.map, hud->seat, item, hud->hovered_tile) == REFUSAL_NONE;
        mark_range(&marks, hud->rules, hud->hovered_tile, hud->rules->units[item].ability);
    } else if (aimed != REF_NONE && first != NULL) {
        mark_range(&marks, hud->rules, first->place, aimed);
    } else if (first != NULL && (hud->aiming.kind == AIMING_FIRE ||
                                 (hovered == NULL && hud_selected_tower(hud) != NULL))) {
        mark_range(&marks, hud->rules, first->place, arena_usual_ability(&hud->now, first));
    } else if (hovered != NULL) {
        mark_range(&marks, hud->rules, hovered->place, arena_usual_ability(&hud->now, hovered));
    }
    if (first != NULL && (first->order == ORDER_DEFEND || first->order == ORDER_PATROL)) {
        marks.has_post = first->order_place != PLACE_NONE;
        marks.post_tile = first->order_place;
    }
    return marks;
}
