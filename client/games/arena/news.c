/* What just happened, in words: events, remarks and notices. */
#include "client/games/arena/hud.h"

#define PORTAL_MARK_SECONDS 30.0F
#define PILL_HEIGHT_MIN 42.0F

static void hear_hurt(Hud *hud, const EventRow *event)
{
    static const Color colors[DAMAGE_TYPE_COUNT] = {
        [DAMAGE_PHYSICAL] = COLOR_WHITE, [DAMAGE_FIRE] = 0xffa050ff,   [DAMAGE_FROST] = 0xa6e1ffff,
        [DAMAGE_POISON] = 0xb8e06cff,    [DAMAGE_ARCANE] = 0xdba8ffff,
    };
    float_text(hud, event, colors[event->item], event->amount < 4 ? 14 : 20,
               phrase("%u", event->amount).text);
}

static void hear_healed(Hud *hud, const EventRow *event)
{
    float_text(hud, event, COLOR_GOOD, 16, phrase("+%u", event->amount).text);
}

static void hear_gold(Hud *hud, const EventRow *event)
{
    float_text(hud, event, color_mixed(COLOR_ACCENT, COLOR_WHITE, 0.3F), 18,
               phrase("+%u gold", event->amount).text);
}

static void hear_xp(Hud *hud, const EventRow *event)
{
    float_text(hud, event, color_mixed(COLOR_XP, COLOR_WHITE, 0.5F), 18,
               phrase("+%u xp", event->amount).text);
}

static void hear_level(Hud *hud, const EventRow *event)
{
    const ArenaRules *rules = arena_rules(hud->rules);
    hud_notify(hud, COLOR_ACCENT, phrase("You have reached level %u!", event->amount).text);
    const uint32_t before = hud->level_heard > 0 ? hud->level_heard : event->amount - 1U;
    hud->level_heard = event->amount;
    for (uint16_t i = 0; i < rules->skins_count; i++)
        if (rules->skins[i].level > before && rules->skins[i].level <= event->amount)
            hud_notify(hud, COLOR_XP, phrase("New skin: %s", rules->skins[i].name).text);
}

static void hear_refusal(Hud *hud, const EventRow *event)
{
    hud_remark(hud, event->place, COLOR_BAD, refusal_text((Refusal)event->amount));
}

static void hear_item(Hud *hud, const EventRow *event)
{
    hud_notify(hud, COLOR_GOOD,
               phrase("Found: %s", arena_rules(hud->rules)->items[event->amount].name).text);
}

static void hear_quest(Hud *hud, const EventRow *event)
{
    const QuestRules *quest = &arena_rules(hud->rules)->quests[event->amount];
    hud_notify(hud, COLOR_XP, phrase("Quest done: %s, +%u xp", quest->name, quest->xp).text);
}

static void hear_gift(Hud *hud, const EventRow *event)
{
    const SeatSetup *seats = hud->briefing.setup->seats;
    if (event->seat == hud->seat)
        hud_notify(hud, COLOR_ACCENT,
                   phrase("%s gave you %u gold", seats[event->item].name, event->amount).text);
    else if (event->item == hud->seat && event->seat != SEAT_NONE)
        hud_notify(hud, COLOR_TEXT,
                   phrase("You gave %s %u gold", seats[event->seat].name, event->amount).text);
}

static bool is_announced(const Hud *hud, const char *text)
{
    for (uint32_t i = 0; i < NOTICES_MAX; i++)
        if (hud->notices[i].seconds_left > 0 && strcmp(hud->notices[i].text.text, text) == 0)
            return true;
    return false;
}

/* On a large board several portals open at once. */
static void hear_invasion(Hud *hud, const EventRow *event)
{
    const bool is_seen = event->place != PLACE_NONE;
    const char *text = is_seen ? "Invasion! A portal has opened in sight."
                               : "Invasion! A portal has opened somewhere.";
    if (!is_announced(hud, text))
        hud_notify(hud, COLOR_BAD, text);
    if (is_seen) {
        hud->portal = event->place;
        hud->portal_seconds_left = PORTAL_MARK_SECONDS;
    }
}

void hear_events(Hud *hud)
{
    static void (*const ears[EVENT_KIND_COUNT])(Hud *, const EventRow *) = {
        [EVENT_HURT] = hear_hurt,
        [EVENT_HEALED] = hear_healed,
        [EVENT_INVASION] = hear_invasion,
        [EVENT_GOLD] = hear_gold,
        [EVENT_XP] = hear_xp,
        [EVENT_LEVEL] = hear_level,
        [EVENT_NOTICE] = hear_refusal,
        [EVENT_ITEM] = hear_item,
        [EVENT_QUEST] = hear_quest,
        [EVENT_GIFT] = hear_gift,
    };
    /* What is said to the player is not for a watcher. */
    static const bool is_watched[EVENT_KIND_COUNT] = {[EVENT_HURT] = true,
                                                      [EVENT_HEALED] = true,
                                                      [EVENT_INVASION] = true,
                                                      [EVENT_GOLD] = true,
                                                      [EVENT_XP] = true};
    hud->portal_seconds_left = fmaxf(0, hud->portal_seconds_left - hud->ui->seconds);
    for (uint32_t i = 0; i < hud->moment.event_count; i++) {
        const EventRow *event = &hud->moment.events[i];
        const bool concerns_us = event->kind < EVENT_FIRST_PRIVATE || event->kind == EVENT_GIFT ||
                                 event->seat == hud->seat;
        if (concerns_us && ears[event->kind] != NULL &&
            (!hud->is_watching || is_watched[event->kind]))
            ears[event->kind](hud, event);
    }
}

/* The pills of one frame, which keep clear of each other. */
typedef struct Pills {
    Rect rects[NOTICES_MAX + 2];
    uint32_t count;
} Pills;

/* Over a sheet, or if that reaches too high, between it and the cells of the bars. */
static Rect pill_room(const Hud *hud)
{
    const HudLayout *layout = &hud->layout;
    if (hud->sheet == SHEET_NONE)
        return layout->clear;
    Rect room = layout->sheet;
    room.h = layout->sheet_top - room.y;
    return room.h >= PILL_HEIGHT_MIN
               ? room
               : (Rect){room.x, layout->bars.y - GRID, room.w, PILL_HEIGHT_MIN};
}

static void draw_pill(Hud *hud, Pills *pills, const Remark *remark)
{
    Canvas *canvas = &hud->ui->canvas;
    const Rect room = pill_room(hud);
    const float opacity = fminf(1, 3 * remark->seconds_left);
    const Pen pen = PEN(ui_is_narrow(hud->ui) ? 13 : 15, color_faded(remark->color, opacity),
                        .face = FACE_BOLD, .align = ALIGN_CENTRE);
    const float width = fminf(text_width(canvas, pen, remark->text.text) + 1, room.w - 28);
    const float height = paragraph_height(canvas, width, pen, remark->text.text);
    Spot at = {rect_centre(hud->layout.bars).x, room.y + room.h};
    if (hud->sheet == SHEET_NONE && remark->tile != PLACE_NONE)
        at = hud_spot_of(hud, hud_ground_of(hud, remark->tile), 0.6F);
    const Rect wanted = {at.x - width / 2 - 14, at.y - height - 16, width + 28, height + 16};
    const Rect slot = rect_lifted_clear(rect_kept_in(wanted, room), pills->rects, pills->count);
    if (slot.y < room.y && pills->count > 0)
        return;
    pills->rects[pills->count++] = slot;
    const Rect pill = rect_inset(slot, 2);
    draw_box(canvas, pill, 15, color_faded(COLOR_PANEL, opacity));
    draw_outline(canvas, pill, 15, 1, color_faded(remark->color, 0.6F * opacity));
    draw_paragraph(canvas, rect_around(rect_centre(pill), width, height), pen, remark->text.text);
}

static void show_passing(Hud *hud, Pills *pills, Remark *remark)
{
    if (remark->seconds_left <= 0)
        return;
    draw_pill(hud, pills, remark);
    remark->seconds_left -= hud->ui->seconds;
}

void show_remark(Hud *hud)
{
    const MageRow *mage = hud->now.mage;
    Pills pills = {.count = 0};
    if (mage->entity == VIEW_ID_NONE && play_is_whole(hud->play) && !hud_is_out(hud) &&
        hud->sheet == SHEET_NONE && !hud->is_watching)
        draw_pill(hud, &pills,
                  &(Remark){phrase("Your mage returns in %u s",
                                   hud_seconds_until(hud, mage->respawn_tick)),
                            COLOR_TEXT, PLACE_NONE, 1});
    show_passing(hud, &pills, &hud->remark);
    for (uint32_t i = 0; i < NOTICES_MAX; i++)
        show_passing(hud, &pills, &hud->notices[i]);
}
