/* What just happened, in words: events, remarks and notices. */
#include "client/games/arena/hud.h"
#include "client/hud/cell.h"
#include "client/ui/badges.h"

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
               phrase(_("+%u gold"), event->amount).text);
}

static void hear_xp(Hud *hud, const EventRow *event)
{
    float_text(hud, event, color_mixed(COLOR_XP, COLOR_WHITE, 0.5F), 18,
               phrase(_("+%u xp"), event->amount).text);
}

static void hear_level(Hud *hud, const EventRow *event)
{
    const ArenaRules *rules = arena_rules(hud->rules);
    hud_notify(hud, COLOR_ACCENT, phrase(_("You have reached level %u!"), event->amount).text);
    const uint32_t before = hud->level_heard > 0 ? hud->level_heard : event->amount - 1U;
    hud->level_heard = event->amount;
    for (uint16_t i = 0; i < rules->skins_count; i++)
        if (rules->skins[i].level > before && rules->skins[i].level <= event->amount)
            hud_notify(hud, COLOR_XP, phrase(_("New skin: %s"), _(rules->skins[i].name)).text);
}

static void hear_refusal(Hud *hud, const EventRow *event)
{
    hud_remark(hud, event->place, COLOR_BAD, why_refused((Refusal)event->amount));
}

static void hear_item(Hud *hud, const EventRow *event)
{
    hud_notify(hud, COLOR_GOOD,
               phrase(_("Found: %s"), _(arena_rules(hud->rules)->items[event->amount].name)).text);
}

static void hear_quest(Hud *hud, const EventRow *event)
{
    const QuestRules *quest = &arena_rules(hud->rules)->quests[event->amount];
    hud_notify(hud, COLOR_XP, phrase(_("Quest done: %s, +%u xp"), _(quest->name), quest->xp).text);
}

static void hear_gift(Hud *hud, const EventRow *event)
{
    const SeatSetup *seats = hud->briefing.setup->seats;
    if (event->seat == hud->seat)
        hud_notify(hud, COLOR_ACCENT,
                   phrase(_("%s gave you %u gold"), seats[event->item].name, event->amount).text);
    else if (event->item == hud->seat && event->seat != SEAT_NONE)
        hud_notify(hud, COLOR_TEXT,
                   phrase(_("You gave %s %u gold"),
                          nameplate_name(nameplate_of(&seats[event->seat], false)).text,
                          event->amount)
                       .text);
}

static void hear_invasion(Hud *hud, const EventRow *event)
{
    const bool is_seen = event->place != PLACE_NONE;
    const char *text = is_seen ? _("Invasion! A portal has opened in sight.")
                               : _("Invasion! A portal has opened somewhere.");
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

/* Over a sheet, or if that reaches too high, between it and the cells of the bars. */
static Rect pill_room(const Hud *hud)
{
    const HudLayout *layout = &hud->layout;
    const Remark *answer = &hud->remarks.answer;
    const bool roams = answer->seconds_left > 0 && answer->place != PLACE_NONE;
    Rect room = layout->clear;
    if (hud->frame.is_chatting && !ui_is_narrow(hud->ui))
        cut_left(&room, layout->chat.w, GRID);
    /* On a narrow screen a third pill would hide the mage. */
    if (hud->sheet == SHEET_NONE)
        return ui_is_narrow(hud->ui) && !roams
                   ? cut_bottom(&room, fminf(room.h, 2 * PILL_HEIGHT_MIN + GRID), 0)
                   : room;
    room = layout->sheet;
    room.h = layout->sheet_top - room.y;
    return room.h >= PILL_HEIGHT_MIN
               ? room
               : (Rect){room.x, layout->bars.y - GRID, room.w, PILL_HEIGHT_MIN};
}

void show_remark(Hud *hud)
{
    const MageRow *mage = hud->now.mage;
    const Rect room = pill_room(hud);
    Pills pills = {.room = room, .foot = {rect_centre(hud->layout.bars).x, room.y + room.h}};
    if (mage->entity == VIEW_ID_NONE && play_is_whole(hud->play) && !hud_is_out(hud) &&
        hud->sheet == SHEET_NONE && !hud->is_watching)
        ui_pill(hud->ui, &pills,
                &(Remark){phrase(_("Your mage returns in %u s"),
                                 hud_seconds_until(hud, mage->respawn_tick)),
                          COLOR_TEXT, PLACE_NONE, 1},
                pills.foot);
    const Remark *answer = &hud->remarks.answer;
    const bool is_placed = hud->sheet == SHEET_NONE && answer->place != PLACE_NONE;
    ui_remarks(hud->ui, &pills, &hud->remarks,
               is_placed ? hud_spot_of(hud, hud_ground_of(hud, answer->place), 0.6F) : pills.foot);
}
