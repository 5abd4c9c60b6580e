/* What the parts of Arena's screen have in common: commands, selecting, and finding things. */
#include "client/games/arena/hud.h"

#include "client/hud/cell.h"

#define SHEET_PADDING 12.0F

void hud_remark(Hud *hud, Place tile, Color color, const char *text)
{
    remarks_answer(&hud->remarks, tile, color, text);
}

void hud_notify(Hud *hud, Color color, const char *text)
{
    remarks_notify(&hud->remarks, color, text);
}

void hud_refuse(Hud *hud, Place tile, Refusal refusal)
{
    hud_remark(hud, tile, COLOR_BAD, why_refused(refusal));
    if (tile != PLACE_NONE)
        arena_scene_mark(hud->scene, tile, MARKER_REFUSED);
}

void hud_send(Hud *hud, const Command *command)
{
    arena_cue_command(hud->ui, command);
    if (!play_command(hud->play, command))
        hud_refuse(hud, command->place, REFUSAL_TOO_FAST);
    else if (command->kind < ARENA_STOP)
        hud->sent_orders[hud->orders_sent++ % SENT_ORDERS_MAX] = *command;
}

void hud_send_each(Hud *hud, const Selection *selection, Command command)
{
    for (uint32_t i = 0; i < selection->count; i++) {
        command.actor = selection->ids[i];
        hud_send(hud, &command);
    }
}

void hud_stop_aiming(Hud *hud)
{
    hud->shows_stances = hud->is_pinging = false;
    hud->aiming = (Aiming){AIMING_NONE, REF_NONE};
    if (hud->sheet != SHEET_BOOK)
        hud->bar = BOOK_SPELLS;
}

bool hud_is_aiming(const Hud *hud, AimingKind kind, Ref item)
{
    return hud->aiming.kind == kind && hud->aiming.item == item;
}

void hud_toggle_aiming(Hud *hud, AimingKind kind, Ref item)
{
    hud->aiming = (Aiming){hud_is_aiming(hud, kind, item) ? AIMING_NONE : kind, item};
    hud->sheet = SHEET_NONE;
    hud->is_pinging = false;
}

void hud_toggle_mage_aiming(Hud *hud, AimingKind kind, Ref item)
{
    if (!selection_has(&hud->selection, hud->now.mage->entity))
        hud->selection = selection_of(hud->now.mage->entity);
    hud_toggle_aiming(hud, kind, item);
}

const EntityRow *hud_selected_tower(const Hud *hud)
{
    const EntityRow *entity = NULL;
    for (uint32_t i = hud->selection.count; i-- > 0;) {
        entity = view_entity(hud->now.view, hud->selection.ids[i]);
        if (entity == NULL || hud->rules->units[entity->unit].role != ROLE_TOWER)
            return NULL;
    }
    return entity;
}

bool hud_hovers_loot(const Hud *hud)
{
    const TileRow *tiles = hud->now.map->tiles;
    return hud->hovered_tile != PLACE_NONE && tiles[hud->hovered_tile].sight != SIGHT_UNEXPLORED &&
           tiles[hud->hovered_tile].item >= 0;
}

bool hud_is_out(const Hud *hud)
{
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    return seats[hud->seat].out;
}

bool hud_has_finger(const Hud *hud)
{
    return hud->ui->input->device == DEVICE_FINGER;
}

bool hud_adds(const Hud *hud)
{
    return hud->ui->input->shift || (hud->is_adding && hud_has_finger(hud));
}

Phrase hud_worded(const Hud *hud, const char *text)
{
    return describe_for(hud->ui->input->device, text);
}

bool hud_leaves_tower(const Hud *hud, const Intent *intent)
{
    return intent->refusal == REFUSAL_IMMOBILE && hud->aiming.kind == AIMING_NONE;
}

void hud_click(Hud *hud, Click click)
{
    if (hud->is_watching) {
        hud->selection = selection_of(click.entity);
        return;
    }
    if (click.orders)
        hud_stop_aiming(hud);
    const Intent intent = arena_intent(&hud->now, &hud->selection, hud->aiming, click);
    if (hud_leaves_tower(hud, &intent) && !click.orders) {
        hud->selection = selection_of(hud->now.mage->entity);
        return;
    }
    if (intent.refusal != REFUSAL_NONE) {
        hud_refuse(hud, intent.tile, intent.refusal);
        return;
    }
    if (intent.select == VIEW_ID_NONE)
        arena_scene_mark(hud->scene, intent.tile, intent.marker);
    else if (click.queued)
        selection_toggle(&hud->selection, intent.select);
    else
        hud->selection = selection_of(intent.select);
    for (uint32_t i = 0; i < intent.command_count; i++)
        hud_send(hud, &intent.commands[i]);
    if (!click.queued)
        hud_stop_aiming(hud);
}

/* What the bars leave free. On a narrow screen the top has hints, a speech, or a roster. */
static Rect open_room(const Hud *hud)
{
    Rect room = hud->layout.middle;
    const bool is_crowded = hud->mission.told.scenario != NULL || hud->is_watching;
    if (ui_is_narrow(hud->ui))
        cut_top(&room, (is_crowded ? 0.42F : 0.2F) * room.h, 0);
    return room;
}

bool hud_shows(const Hud *hud, Place tile)
{
    const Spot spot = hud_spot_of(hud, hud_ground_of(hud, tile), 0);
    return rect_holds(rect_inset(hud->ui->canvas.screen, 2 * GRID), spot) &&
           !ui_covers(hud->ui, spot);
}

bool hud_shows_well(const Hud *hud, Place tile)
{
    const Rect room = open_room(hud);
    return rect_holds(rect_around(rect_centre(room), 0.6F * room.w, 0.7F * room.h),
                      hud_spot_of(hud, hud_ground_of(hud, tile), 0));
}

/* How far south of the open room's middle the camera's focus lies. */
static float camera_lead(const Hud *hud)
{
    const Spot spot = rect_centre(open_room(hud));
    const Vec2 middle = arena_scene_ground_at(hud->scene, hud_pixel_of(hud, spot));
    return arena_scene_focus(hud->scene).y - middle.y;
}

void hud_look_at(Hud *hud, Vec2 ground)
{
    arena_scene_look_at(hud->scene, (Vec2){ground.x, ground.y + camera_lead(hud)});
}

void hud_keep_middle(Hud *hud)
{
    const Rect screen = hud->ui->canvas.screen;
    const float shape = screen.w / screen.h, lead = camera_lead(hud);
    if (hud->shape > 0 && fabsf(shape - hud->shape) > 0)
        arena_scene_shift(hud->scene, lead - hud->lead);
    hud->shape = shape;
    hud->lead = lead;
}

void hud_select(Hud *hud, Selection selection)
{
    const size_t size = selection.count * sizeof selection.ids[0];
    const bool is_same = selection.count == hud->selection.count &&
                         memcmp(selection.ids, hud->selection.ids, size) == 0;
    const Actor *first = selection.count > 0 ? hud_actor(hud, selection.ids[0]) : NULL;
    if (is_same && first != NULL)
        hud_look_at(hud, (Vec2){first->x, first->y});
    hud->selection = selection;
    hud_stop_aiming(hud);
}

void hud_toggle_sheet(Hud *hud, Sheet sheet)
{
    hud->sheet = hud->sheet == sheet ? SHEET_NONE : sheet;
    hud->scroll = 0;
    hud->carried = REF_NONE;
    hud->aiming.kind = AIMING_NONE;
}

float sheet_width(const Hud *hud, float wanted)
{
    const Rect room = ui_is_narrow(hud->ui) ? hud->layout.bars : hud->layout.sheet;
    return fminf(wanted, room.w - 2 * SHEET_PADDING);
}

Rect open_sheet(Hud *hud, float inner_width, float inner_height)
{
    Rect room = rect_around(rect_centre(hud->layout.sheet),
                            sheet_width(hud, inner_width) + 2 * SHEET_PADDING, hud->layout.sheet.h);
    const Rect panel = cut_bottom(&room, fminf(room.h, inner_height + 2 * SHEET_PADDING), 0);
    ui_panel(hud->ui, panel);
    hud->layout.sheet_top = panel.y;
    return rect_inset(panel, SHEET_PADDING);
}

const Actor *hud_actor(const Hud *hud, ViewId id)
{
    for (uint32_t i = 0; i < hud->moment.actor_count; i++)
        if (hud->moment.actors[i].id == id)
            return &hud->moment.actors[i];
    return NULL;
}

uint32_t hud_portrait(Hud *hud, const EntityRow *entity)
{
    return entity->figure != REF_NONE
               ? arena_scene_figure_portrait(hud->scene, entity->figure, entity->seat)
               : arena_scene_portrait(hud->scene, entity->unit, entity->seat);
}

Vec2 hud_ground_of(const Hud *hud, Place tile)
{
    const Point centre = hex_centre(hud->survey.map.board, tile);
    return (Vec2){(float)centre.x / HEX_WIDTH, (float)centre.y / HEX_WIDTH};
}

Place hud_tile_at(const Hud *hud, Vec2 ground)
{
    const float far = 2 * HEX_SIZE_MAX;
    return hex_at(hud->survey.map.board,
                  (Point){(int32_t)(clamped(ground.x, -far, far) * HEX_WIDTH),
                          (int32_t)(clamped(ground.y, -far, far) * HEX_WIDTH)});
}

Vec2 hud_pixel_of(const Hud *hud, Spot spot)
{
    return (Vec2){spot.x * hud->ui->canvas.scale, spot.y * hud->ui->canvas.scale};
}

Spot hud_spot_of(const Hud *hud, Vec2 ground, float height)
{
    const Vec2 pixel = arena_scene_pixel_of(hud->scene, ground, height);
    return (Spot){pixel.x / hud->ui->canvas.scale, pixel.y / hud->ui->canvas.scale};
}

Team hud_team_of(const Hud *hud, Seat seat)
{
    if (seat == SEAT_NONE)
        return TEAM_NONE;
    return hud->now.briefing->setup->seats[seat].team;
}

uint32_t hud_rank(const Hud *hud)
{
    const MatchSetup *setup = hud->briefing.setup;
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    uint32_t teams_ahead = 0;
    for (Seat seat = 0; seat < setup->seats_count; seat++)
        if (seats[seat].score > seats[hud->seat].score)
            teams_ahead |= 1U << setup->seats[seat].team;
    return 1 + (uint32_t)__builtin_popcount(teams_ahead);
}

uint32_t hud_seconds_until(const Hud *hud, uint32_t tick)
{
    const uint32_t now = view_tick(hud->now.view);
    return tick > now ? (tick - now + ARENA_TICK_HZ - 1) / ARENA_TICK_HZ : 0;
}

ViewId hud_unit_in_slot(const Hud *hud, uint32_t slot)
{
    const EntityRow *rows = view_rows(hud->now.view, VIEW_ENTITIES);
    for (uint32_t row = 0; row < view_extent(hud->now.view, VIEW_ENTITIES); row++)
        if (rows[row].generation != 0 && rows[row].seat == hud->seat && rows[row].slot == slot &&
            hud->rules->units[rows[row].unit].role == ROLE_UNIT)
            return view_id(row, rows[row].generation);
    return VIEW_ID_NONE;
}

void draw_health(Canvas *canvas, Rect rect, const EntityRow *entity)
{
    const Color red = 0xe8432fff, yellow = 0xf2cc3dff, green = 0x62c94cff;
    const float share = (float)entity->health / (float)entity->health_max;
    draw_meter(canvas, rect, share,
               share > 0.6F ? color_mixed(yellow, green, (share - 0.6F) / 0.4F)
                            : color_mixed(red, yellow, fmaxf(0, share - 0.2F) / 0.4F));
}
