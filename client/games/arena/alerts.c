/* What the player would miss while looking elsewhere: blows, losses, the score and the time. */
#include "client/games/arena/hud.h"

#define ALARM_SECONDS 6.0F
#define LAND_QUIET_SECONDS 25.0F
enum { LAST_SECONDS = 60 };

static void raise_alarm(Hud *hud, Place tile, const char *text)
{
    hud->vigil.alarm = tile;
    hud->vigil.alarm_seconds_left = tile != PLACE_NONE ? ALARM_SECONDS : 0;
    hud_notify(hud, COLOR_BAD, text);
}

static void mind_event(Hud *hud, const EventRow *event)
{
    const EntityRow *victim = view_entity(hud->now.view, event->target);
    if (event->kind == EVENT_DEATH && event->seat == hud->seat && event->item != REF_NONE &&
        hud->rules->units[event->item].role != ROLE_HERO)
        hud_notify(hud, COLOR_BAD,
                   phrase(_("Lost: %s"), _(hud->rules->units[event->item].name)).text);
    if (event->kind != EVENT_HURT || victim == NULL || victim->seat != hud->seat ||
        hud_shows(hud, victim->place))
        return;
    /* The mage comes before all else. */
    if (event->target == hud->now.mage->entity)
        raise_alarm(hud, victim->place, _("Your mage is under attack!"));
    else if (hud->vigil.alarm_seconds_left <= 0)
        raise_alarm(hud, victim->place,
                    phrase(_("Under attack: %s"), _(hud->rules->units[victim->unit].name)).text);
}

static void mind_land(Hud *hud)
{
    Vigil *vigil = &hud->vigil;
    const ArenaMap *map = hud->now.map;
    Place lost = PLACE_NONE;
    for (Place tile = 0; tile < hex_tile_count(map->board); tile++) {
        const bool is_held = map->tiles[tile].owner == hud->seat;
        if (vigil->held[tile] && !is_held)
            lost = tile;
        vigil->held[tile] = is_held;
    }
    if (hud->now.mage->tiles < vigil->tiles && vigil->land_quiet_seconds <= 0) {
        vigil->land_quiet_seconds = LAND_QUIET_SECONDS;
        raise_alarm(hud, vigil->alarm_seconds_left > 0 ? vigil->alarm : lost,
                    _("You are losing land!"));
    }
    vigil->tiles = hud->now.mage->tiles;
}

static void mind_score(Hud *hud)
{
    Vigil *vigil = &hud->vigil;
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    const Scenario *scenario = hud->mission.told.scenario;
    const uint32_t score = seats[hud->seat].score;
    const uint32_t left = hud_seconds_until(hud, arena_limit_ticks(hud->briefing.setup));
    const bool has_looked = vigil->seconds_left > 0;
    if (has_looked && score > vigil->score &&
        (scenario == NULL || scenario->at_limit == VERDICT_NONE))
        hud_notify(
            hud, COLOR_TEXT,
            phrase(_("Your land scores %u. Rank: %u"), score - vigil->score, hud_rank(hud)).text);
    if (vigil->seconds_left > LAST_SECONDS && left <= LAST_SECONDS)
        hud_notify(hud, COLOR_ACCENT, _("One minute left!"));
    vigil->score = score;
    vigil->seconds_left = left;
}

void keep_vigil(Hud *hud)
{
    Vigil *vigil = &hud->vigil;
    const EntityRow *mage = view_entity(hud->now.view, hud->now.mage->entity);
    const float seconds = hud->ui->seconds * hud->moment.pace;
    const bool is_idle = mage != NULL && mage->order == ORDER_NONE && mage->casting == REF_NONE;
    vigil->idle_seconds = is_idle ? vigil->idle_seconds + seconds : 0;
    vigil->alarm_seconds_left -= seconds;
    vigil->land_quiet_seconds -= seconds;
    if (hud->is_watching || hud_is_out(hud) || !play_is_whole(hud->play))
        return;
    for (uint32_t i = 0; i < hud->moment.event_count; i++)
        mind_event(hud, &hud->moment.events[i]);
    if (mage == NULL || hud_shows(hud, mage->place))
        remarks_retract(&hud->remarks, _("Your mage is under attack!"));
    mind_land(hud);
    mind_score(hud);
}
