/* Words and numbers over the board: names, health, casts and what just happened. */
#include "client/games/arena/hud.h"
#include "client/ui/badges.h"

#define FLOATER_SECONDS 1.3F
#define HEAD_ROOM 0.12F
enum { CROWD_MAX = 256 };

/* The words that are on the board so far in this frame. */
typedef struct Crowd {
    Rect rects[CROWD_MAX];
    uint32_t count;
} Crowd;

static void occupy(Crowd *crowd, Rect rect)
{
    if (crowd->count < COUNT_OF(crowd->rects))
        crowd->rects[crowd->count++] = rect;
}

static Rect find_room(Crowd *crowd, Rect wanted)
{
    const Rect rect = rect_lifted_clear(wanted, crowd->rects, crowd->count);
    occupy(crowd, rect);
    return rect;
}

static void draw_mage_name(Hud *hud, Crowd *crowd, Spot foot, const EntityRow *mage)
{
    Canvas *canvas = &hud->ui->canvas;
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    const Nameplate plate =
        nameplate_of(&hud->now.briefing->setup->seats[mage->seat], seats[mage->seat].stand_in);
    const Pen pen = PEN(12, COLOR_TEXT, .face = FACE_BOLD, .is_on_scene = true);
    const Phrase level = phrase("%u", mage->level);
    const float level_width = text_width(canvas, pen, level.text);
    const float width = fminf(150, nameplate_width(canvas, pen, plate)) + level_width + 20;
    Rect rest = find_room(crowd, rect_around((Spot){foot.x, foot.y - 10}, width, 20));
    draw_box(canvas, rest, 10, COLOR_SHADE);
    rest = rect_inset(rest, 6);
    draw_text(canvas, cut_right(&rest, level_width + 2, 4),
              PEN(12, COLOR_ACCENT, .face = FACE_BOLD, .is_on_scene = true), level.text);
    draw_nameplate(canvas, rest, pen, plate);
}

static void draw_cast(Hud *hud, Rect rect, const EntityRow *caster)
{
    const AbilityRules *ability = &hud->rules->abilities[caster->casting];
    const double tick = caster->seat == hud->seat && !hud->is_watching ? view_tick(hud->now.view)
                                                                       : hud->moment.shown_tick;
    const float left = (float)(caster->cast_tick - tick) * 1000 / ARENA_TICK_HZ;
    draw_meter(&hud->ui->canvas, rect, 1 - left / fmaxf(1, (float)ability->cast_ms),
               color_of_rgb(ability->color));
}

static void draw_pointer(Hud *hud, Spot head)
{
    const Spot at = {head.x, head.y - 20 - 8 * ui_pulse(hud->ui)};
    draw_polygon(&hud->ui->canvas, at, 14, 0, COLOR_ACCENT);
    draw_icon(&hud->ui->canvas, at, 20, ICON_DOWN, COLOR_ON_ACCENT);
}

static void label_actor(Hud *hud, Crowd *crowd, const Actor *actor)
{
    const EntityRow *row = &actor->row;
    const bool is_mage = hud->rules->units[row->unit].role == ROLE_HERO && row->seat != SEAT_NONE;
    const Spot head = hud_spot_of(hud, (Vec2){actor->x, actor->y},
                                  arena_scene_height_of(hud->scene, row) + HEAD_ROOM);
    if (!rect_holds(rect_inset(hud->ui->canvas.screen, -40), head))
        return;
    const Rect bar = rect_around(head, is_mage ? 52 : 36, 7);
    const bool has_bar = row->health < row->health_max || actor->id == hud->hovered;
    if (has_bar)
        draw_health(&hud->ui->canvas, bar, row);
    if (has_bar || is_mage)
        occupy(crowd, (Rect){bar.x, bar.y, bar.w, is_mage ? bar.h + 6 : bar.h});
    if (hud->mission.cue == CUE_UPGRADE && row->seat == hud->seat &&
        hud->rules->units[row->unit].role == ROLE_TOWER && hud_selected_tower(hud) == NULL)
        draw_pointer(hud, head);
    if (!is_mage)
        return;
    draw_mage_name(hud, crowd, (Spot){head.x, head.y - 6}, row);
    if (row->casting != REF_NONE)
        draw_cast(hud, (Rect){bar.x, bar.y + bar.h, bar.w, 6}, row);
}

void float_text(Hud *hud, const EventRow *event, Color color, float size, const char *text)
{
    const Actor *actor = hud_actor(hud, event->target);
    if (actor == NULL && event->place == PLACE_NONE)
        actor = hud_actor(hud, hud->now.mage->entity);
    if (actor == NULL && event->place == PLACE_NONE)
        return;
    static const float drifts[] = {-16, 16, -6, 6};
    Floater *floater = &hud->floaters[hud->floaters_made % FLOATERS_MAX];
    *floater = (Floater){.ground = actor != NULL ? (Vec2){actor->x, actor->y}
                                                 : hud_ground_of(hud, event->place),
                         .color = color,
                         .size = size,
                         .drift = drifts[hud->floaters_made++ % COUNT_OF(drifts)],
                         .life = 1};
    SDL_utf8strlcpy(floater->text, text, sizeof floater->text);
}

/* Once pushed up it stays up, or it would jump about as the others fade. */
static void draw_floater(Hud *hud, Crowd *crowd, Floater *floater)
{
    const float travel =
        hud->ui->preferences.is_motion_reduced ? 0.6F : 1 - floater->life * floater->life;
    const Spot start = hud_spot_of(hud, floater->ground, 0.45F);
    const Spot at = {start.x + floater->drift * (0.5F + travel),
                     start.y - 40 * travel - floater->lift};
    const Pen pen =
        PEN(floater->size, color_faded(floater->color, fminf(1, 3 * floater->life)),
            .face = FACE_BOLD, .align = ALIGN_CENTRE, .outlined = true, .is_on_scene = true);
    const Rect wanted =
        rect_around(at, text_width(&hud->ui->canvas, pen, floater->text) + 4, floater->size + 2);
    const Rect rect = find_room(crowd, wanted);
    floater->lift += wanted.y - rect.y;
    draw_text(&hud->ui->canvas, rect, pen, floater->text);
}

/* Numbers the tiles of an entity's queue, which are the last ones that it was sent to. */
static void draw_queue(Hud *hud, ViewId id)
{
    const EntityRow *entity = view_entity(hud->now.view, id);
    uint32_t number = entity != NULL ? entity->orders : 0;
    for (uint32_t age = 1; number > 0 && age <= SDL_min(hud->orders_sent, SENT_ORDERS_MAX); age++) {
        const Command *order = &hud->sent_orders[(hud->orders_sent - age) % SENT_ORDERS_MAX];
        if (order->actor != id)
            continue;
        if (order->place != PLACE_NONE)
            draw_counter(&hud->ui->canvas, hud_spot_of(hud, hud_ground_of(hud, order->place), 0),
                         COLOR_TEXT, number);
        number = order->queued ? number - 1 : 0;
    }
}

/* A finger has no pointer to carry a tower's ghost about. */
static void draw_sites(Hud *hud)
{
    const ArenaMap *map = hud->now.map;
    for (Place tile = 0; tile < hex_tile_count(map->board); tile++) {
        if (map->tiles[tile].owner != hud->seat || !hud_shows(hud, tile) ||
            arena_site_refusal(map, hud->seat, hud->aiming.item, tile) != REFUSAL_NONE)
            continue;
        const Spot spot = hud_spot_of(hud, hud_ground_of(hud, tile), 0);
        draw_polygon(&hud->ui->canvas, spot, 11, 0, COLOR_SHADE);
        draw_box(&hud->ui->canvas, rect_around(spot, 12, 3), 1, COLOR_GOOD);
        draw_box(&hud->ui->canvas, rect_around(spot, 3, 12), 1, COLOR_GOOD);
    }
}

void show_labels(Hud *hud)
{
    Crowd crowd = {.count = 0};
    if (hud->aiming.kind == AIMING_TOWER)
        draw_sites(hud);
    for (uint32_t i = 0; i < hud->selection.count; i++)
        draw_queue(hud, hud->selection.ids[i]);
    for (uint32_t i = 0; i < hud->moment.actor_count; i++)
        label_actor(hud, &crowd, &hud->moment.actors[i]);
    for (uint32_t age = 1; age <= SDL_min(hud->floaters_made, FLOATERS_MAX); age++) {
        Floater *floater = &hud->floaters[(hud->floaters_made - age) % FLOATERS_MAX];
        floater->life = fmaxf(0, floater->life - hud->ui->seconds * fminf(hud->moment.pace, 2) /
                                                     FLOATER_SECONDS);
        if (floater->life > 0)
            draw_floater(hud, &crowd, floater);
    }
}
