/* What has just happened, from the events and from comparing one frame with the last. */
#include "client/games/dreams/reverie.h"

#define PASSING_M 5.0F

static void let_blows_pass(Reverie *r, float seconds)
{
    const SeenNightmare *tyrant = reverie_tyrant(r);
    blows_pass(&r->blows, health_share(&r->hero->entity), seconds);
    count_down(&r->dealing_s, seconds);
    count_down(&r->passing.seconds_left, seconds);
    r->tyrant_trail =
        tyrant == NULL ? 0 : trailing(r->tyrant_trail, health_share(&tyrant->row), seconds);
}

/* An event names no attacker, so that is told from whose powers are at work. */
static void watch_powers(Reverie *r)
{
    const Vision *vision = r->vision;
    bool is_dealing = r->hero->row.beam != REF_NONE;
    for (uint32_t i = 0; i < vision->landing_count; i++)
        is_dealing |= vision->landings[i].seat == r->seat;
    for (uint32_t i = 0; i < vision->spell_count; i++)
        is_dealing |= vision->spells[i].row.seat == r->seat;
    for (const SeenMissile *missile = vision->missiles;
         missile < vision->missiles + vision->missile_count; missile++) {
        is_dealing |= missile->seat == r->seat;
        if (missile->seat == SEAT_NONE &&
            glms_vec3_distance(missile->at, r->hero->feet) < PASSING_M)
            r->passing = (Harm){glms_vec3_negate(missile->direction), 0.8F};
    }
    if (is_dealing)
        r->dealing_s = 0.5F;
}

static void add_wound(Reverie *r, const EventRow *event, Color color, int32_t amount)
{
    Vec3 middle;
    Ref unit;
    if (!vision_find(r->vision, event->target, &middle, &unit))
        return;
    /* One's own would rise among the nightmares ahead. */
    const Vec3 at = vec3_raised(
        middle, event->seat == r->seat ? -0.3F : (float)r->rules->units[unit].stature / 20);
    blows_add_wound(&r->blows, at, event->target, color, amount);
}

/* From the missile that came near, or else the nearest nightmare that is after the hero. */
static void add_harm(Reverie *r)
{
    Vec3 from = r->passing.from;
    float nearest = r->passing.seconds_left > 0 ? 0 : INFINITY;
    for (uint32_t i = 0; i < r->vision->nightmare_count; i++) {
        const SeenNightmare *seen = &r->vision->nightmares[i];
        const Vec3 way = glms_vec3_sub(seen->feet, r->hero->feet);
        if (reverie_is_threat(r, seen) && glms_vec3_norm(way) < nearest) {
            from = way;
            nearest = glms_vec3_norm(way);
        }
    }
    if (nearest < INFINITY)
        blows_add_harm(&r->blows, from);
}

static void hear_of_hurt(Reverie *r, const EventRow *event)
{
    const Color element = event->item == DAMAGE_FIRE    ? COLOR_FIRE
                          : event->item == DAMAGE_FROST ? COLOR_ICE
                                                        : COLOR_WHITE;
    add_wound(r, event, event->seat == SEAT_NONE ? element : COLOR_HEALTH, event->amount);
    if (event->seat == SEAT_NONE && r->dealing_s > 0)
        r->blows.hit_s = MARK_SECONDS;
    if (event->seat != r->seat)
        return;
    r->blows.hurt_s = HARM_SECONDS / 2;
    if (event->item != DAMAGE_PHYSICAL)
        add_harm(r);
}

static void hear_event(Reverie *r, const EventRow *event)
{
    if (event->kind == EVENT_HURT) {
        hear_of_hurt(r, event);
    } else if (event->kind == EVENT_HEALED) {
        add_wound(r, event, COLOR_GOOD, -event->amount);
    } else if (event->kind == EVENT_DEATH && event->seat == SEAT_NONE && r->dealing_s > 0) {
        r->blows.kill_s = 2 * MARK_SECONDS;
    } else if (event->kind == EVENT_ITEM && event->seat == r->seat) {
        const PickupRules *pickup = &r->vision->rules->pickups[event->amount];
        remarks_answer(&r->remarks, PLACE_NONE, color_of_rgb(pickup->color), _(pickup->text));
    }
}

static void hear_of_friends(Reverie *r)
{
    for (Seat seat = 0; seat < (Seat)DREAMS_HEROES_MAX; seat++) {
        const SeenHero *hero = &r->vision->heroes[seat];
        if (!hero->is_there || hero->is_down == ((r->fallen >> seat & 1) != 0))
            continue;
        r->fallen ^= (uint8_t)(1 << seat);
        const Phrase up = phrase(_("%s is up again."), reverie_name(r, seat));
        const Phrase down =
            phrase(hero->row.has_given_up ? _("%s has given up.") : _("%s is down."),
                   reverie_name(r, seat));
        remarks_retract(&r->remarks, hero->is_down ? up.text : down.text);
        if (seat != r->seat && r->scene_s > 1 && r->vision->dream->act == ACT_PLAYING)
            remarks_notify(&r->remarks, hero->is_down ? COLOR_BAD : COLOR_GOOD,
                           hero->is_down ? down.text : up.text);
    }
}

/* A friend's question opens the door's paper for those who have yet to answer. */
static void hear_of_door(Reverie *r)
{
    const DreamRow *dream = r->vision->dream;
    const Ref door = dream->act == ACT_PLAYING ? dream->door : (Ref)REF_NONE;
    if (door == r->asked_door || r->is_watching)
        return;
    r->asked_door = door;
    if (door != REF_NONE)
        SDL_zeroa(r->remarks.notices); /* The last refusal no longer holds. */
    if (door != REF_NONE && (dream->agreed >> r->seat & 1) == 0) {
        reverie_open(r, LEAF_DOOR);
        r->door = door;
    } else if (door == REF_NONE && r->leaf == LEAF_DOOR) {
        r->leaf = LEAF_NONE;
    }
    if (door != REF_NONE || dream->act != ACT_PLAYING || dream->decliner == SEAT_NONE)
        return;
    const Phrase news =
        phrase(_("%s would rather stay in the town."), reverie_name(r, dream->decliner));
    remarks_notify(&r->remarks, COLOR_TEXT,
                   dream->decliner == r->seat ? _("The party stays in the town.") : news.text);
}

void reverie_hear_news(Reverie *r)
{
    const Moment *moment = &r->vision->moment;
    Rebuff rebuff;
    if (r->vision->is_cut) {
        r->blows = (Blows){0};
        r->passing.seconds_left = r->tyrant_trail = r->dealing_s = 0;
    }
    r->scene_s += r->leaf == LEAF_INTRODUCTION ? 0 : r->ui->seconds;
    let_blows_pass(r, r->vision->seconds);
    watch_powers(r);
    for (uint32_t i = 0; i < moment->event_count; i++)
        hear_event(r, &moment->events[i]);
    hear_of_friends(r);
    hear_of_door(r);
    reverie_note_awakening(r);
    while (play_take_rebuff(r->play, &rebuff))
        remarks_answer(&r->remarks, PLACE_NONE, COLOR_BAD, why_refused(rebuff.reason));
}

/* A short cooldown needs no words. */
static Phrase why_idle(const Reverie *r, const Dreamer *own, DreamsHand hand)
{
    Loadout loadout = own->loadout;
    for (DreamsHand each = HAND_LEFT; each < HAND_COUNT; each++)
        if (r->controls.choices[each] != 0)
            loadout.chosen[each] = (uint8_t)(r->controls.choices[each] - 1);
    const int32_t power = dreamer_power(r->rules, &loadout, hand);
    const AbilityRules *ability = reverie_power(r, power);
    const uint32_t ready_tick = own->mana.ready_tick[power];
    if (reverie_in_town(r))
        return phrase("%s", _("Powers work only in dreams."));
    if (ability->takes_both_hands && hand == HAND_RIGHT)
        return phrase("%s", "");
    if (ready_tick > own->tick + DREAMS_TICK_HZ)
        return phrase(_("%s is ready in %u s."), _(ability->name),
                      (ready_tick - own->tick + DREAMS_TICK_HZ - 1) / DREAMS_TICK_HZ);
    if (mana_at(&own->mana, dreamer_well(r->rules, own), own->tick) < mana_cost(ability))
        return phrase("%s", _("Not enough energy."));
    return phrase("%s", ability->takes_both_hands && own->mark == PLACE_NONE &&
                                (r->controls.presses.held & HERO_RIGHT) == 0
                            ? reverie_phrase(r, N_("Aim it first: press {right}.")).text
                            : "");
}

void reverie_explain_hands(Reverie *r, const Dreamer *own)
{
    static const uint32_t buttons[HAND_COUNT] = {SDL_BUTTON_LMASK, SDL_BUTTON_RMASK};
    for (DreamsHand hand = HAND_LEFT; hand < HAND_COUNT; hand++) {
        if (own->is_down || (r->ui->input->clicks & buttons[hand]) == 0)
            continue;
        const Phrase why = why_idle(r, own, hand);
        if (why.text[0] != '\0')
            remarks_answer(&r->remarks, PLACE_NONE, COLOR_TEXT, why.text);
    }
}
