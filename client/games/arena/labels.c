/* Words and numbers over the board: names, health, casts, what just happened, and remarks. */
#include "client/games/arena/hud.h"
#include "client/ui/badges.h"

#define FLOATER_SECONDS 1.3F
#define HEAD_ROOM 0.12F

static void draw_mage_name(Hud *hud, Spot foot, const EntityRow *mage)
{
    Canvas *canvas = &hud->ui->canvas;
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    const Nameplate plate =
        nameplate_of(&hud->now.briefing->setup->seats[mage->seat], seats[mage->seat].stand_in);
    const Pen pen = PEN(12, COLOR_TEXT, .face = FACE_BOLD);
    const Phrase level = phrase("%u", mage->level);
    const float level_width = text_width(canvas, pen, level.text);
    const float width = fminf(150, nameplate_width(canvas, pen, plate)) + level_width + 20;
    Rect rest = rect_around((Spot){foot.x, foot.y - 10}, width, 20);
    draw_box(canvas, rest, 10, COLOR_SHADE);
    rest = rect_inset(rest, 6);
    draw_text(canvas, cut_right(&rest, level_width + 2, 4),
              PEN(12, COLOR_ACCENT, .face = FACE_BOLD), level.text);
    draw_nameplate(canvas, rest, pen, plate);
}

static void draw_cast(Hud *hud, Rect rect, const EntityRow *caster)
{
    const AbilityRules *ability = &hud->rules->abilities[caster->casting];
    const double tick =
        caster->seat == hud->seat ? view_tick(hud->now.view) : hud->moment.shown_tick;
    const float left = (float)(caster->cast_tick - tick) * 1000 / ARENA_TICK_HZ;
    draw_meter(&hud->ui->canvas, rect, 1 - left / fmaxf(1, (float)ability->cast_ms),
               color_of_rgb(ability->color));
}

static void label_actor(Hud *hud, const Actor *actor)
{
    const EntityRow *row = &actor->row;
    const bool is_mage = hud->rules->units[row->unit].role == ROLE_HERO && row->seat != SEAT_NONE;
    const Spot head = hud_spot_of(hud, (Vec2){actor->x, actor->y},
                                  arena_scene_unit_height(hud->scene, row->unit) + HEAD_ROOM);
    if (!rect_holds(rect_inset(hud->ui->canvas.screen, -40), head))
        return;
    const Rect bar = rect_around(head, is_mage ? 52 : 36, 7);
    if (row->health < row->health_max || actor->id == hud->hovered)
        draw_health(&hud->ui->canvas, bar, row);
    if (!is_mage)
        return;
    draw_mage_name(hud, (Spot){head.x, head.y - 6}, row);
    if (row->casting != REF_NONE)
        draw_cast(hud, (Rect){bar.x, bar.y + bar.h, bar.w, 6}, row);
}

static void float_text(Hud *hud, const EventRow *event, Color color, float size, Phrase text)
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
    SDL_strlcpy(floater->text, text.text, sizeof floater->text);
}

static void hear_event(Hud *hud, const EventRow *event)
{
    static const Color damage_colors[DAMAGE_TYPE_COUNT] = {
        [DAMAGE_PHYSICAL] = COLOR_WHITE, [DAMAGE_FIRE] = 0xffa050ff,   [DAMAGE_FROST] = 0xa6e1ffff,
        [DAMAGE_POISON] = 0xb8e06cff,    [DAMAGE_ARCANE] = 0xdba8ffff,
    };
    const uint32_t amount = event->amount;
    if (event->kind >= EVENT_FIRST_PRIVATE && event->seat != hud->seat)
        return;
    if (event->kind == EVENT_HURT)
        float_text(hud, event, damage_colors[event->item], amount < 4 ? 14 : 20,
                   phrase("%u", amount));
    else if (event->kind == EVENT_HEALED)
        float_text(hud, event, COLOR_GOOD, 16, phrase("+%u", amount));
    else if (event->kind == EVENT_GOLD)
        float_text(hud, event, color_mixed(COLOR_ACCENT, COLOR_WHITE, 0.3F), 18,
                   phrase("+%u gold", amount));
    else if (event->kind == EVENT_XP)
        float_text(hud, event, color_mixed(COLOR_XP, COLOR_WHITE, 0.5F), 18,
                   phrase("+%u xp", amount));
    else if (event->kind == EVENT_LEVEL)
        hud_remark(hud, PLACE_NONE, COLOR_ACCENT,
                   phrase("You have reached level %u!", amount).text);
    else if (event->kind == EVENT_NOTICE)
        hud_remark(hud, event->place, COLOR_BAD, refusal_text((Refusal)amount));
}

static void draw_floater(Hud *hud, const Floater *floater)
{
    const float travel = 1 - floater->life * floater->life;
    const Spot start = hud_spot_of(hud, floater->ground, 0.45F);
    const Spot at = {start.x + floater->drift * (0.5F + travel), start.y - 40 * travel};
    const Color color = color_faded(floater->color, fminf(1, 3 * floater->life));
    draw_text(&hud->ui->canvas, rect_around(at, 160, 24),
              PEN(floater->size, color, .face = FACE_BOLD, .align = ALIGN_CENTRE, .outlined = true),
              floater->text);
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

void show_labels(Hud *hud)
{
    for (uint32_t i = 0; i < hud->selection.count; i++)
        draw_queue(hud, hud->selection.ids[i]);
    for (uint32_t i = 0; i < hud->moment.actor_count; i++)
        label_actor(hud, &hud->moment.actors[i]);
    for (uint32_t i = 0; i < hud->moment.event_count; i++)
        hear_event(hud, &hud->moment.events[i]);
    for (Floater *floater = hud->floaters; floater < hud->floaters + FLOATERS_MAX; floater++) {
        floater->life = fmaxf(0, floater->life - hud->ui->seconds / FLOATER_SECONDS);
        if (floater->life > 0)
            draw_floater(hud, floater);
    }
}

static void draw_pill(Hud *hud, Spot centre, Color color, float opacity, const char *text)
{
    Canvas *canvas = &hud->ui->canvas;
    const Pen pen = PEN(15, color_faded(color, opacity), .face = FACE_BOLD, .align = ALIGN_CENTRE);
    const float width = fminf(text_width(canvas, pen, text) + 24, hud->layout.middle.w);
    const Rect pill = rect_kept_in(rect_around(centre, width, 32), hud->layout.middle);
    draw_box(canvas, pill, 16, color_faded(COLOR_PANEL, opacity));
    draw_outline(canvas, pill, 16, 1, color_faded(color, 0.6F * opacity));
    draw_text(canvas, pill, pen, text);
}

/* What holds for as long as the mage is away. Empty while it lives. */
static Phrase absence(const Hud *hud)
{
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    if (seats[hud->seat].out)
        return phrase("You are out of this match.");
    if (hud->now.mage->entity != VIEW_ID_NONE || !play_is_whole(hud->play))
        return (Phrase){""};
    return phrase("Your mage returns in %u s", hud_seconds_until(hud, hud->now.mage->respawn_tick));
}

void show_remark(Hud *hud)
{
    Remark *remark = &hud->remark;
    const Rect bars = hud->layout.bars;
    const Phrase away = absence(hud);
    Spot at = {rect_centre(bars).x, bars.y - 24};
    if (away.text[0] != '\0' && hud->sheet == SHEET_NONE) {
        draw_pill(hud, at, COLOR_TEXT, 1, away.text);
        at.y -= 40;
    }
    if (remark->seconds_left <= 0)
        return;
    if (remark->tile != PLACE_NONE) {
        at = hud_spot_of(hud, hud_ground_of(hud, remark->tile), 0);
        at.y -= 40;
    }
    draw_pill(hud, at, remark->color, fminf(1, 3 * remark->seconds_left), remark->text.text);
    remark->seconds_left -= hud->ui->seconds;
}
