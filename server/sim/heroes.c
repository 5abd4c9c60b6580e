/* Heroes and their careers. */
#include "server/sim/heroes.h"

#include <string.h>

static int32_t at_most(int32_t value, int32_t limit)
{
    return value < limit ? value : limit;
}

int32_t hero_of(const World *world, Seat seat)
{
    return entity_find(world, world->seats.hero[seat]);
}

/* Works out again all that follows from experience, skills and the bar. */
static void refresh(World *world, Seat seat)
{
    Seats *seats = &world->seats;
    const int32_t level = career_level(world->rules, seats->xp[seat]), e = hero_of(world, seat);
    const CareerTotals totals = career_totals(world->rules, hero_skills(world, seat), level);
    seats->level[seat] = (uint8_t)level;
    seats->points[seat] = (uint8_t)totals.points_left;
    seats->slots[seat] = (uint8_t)at_most(totals.slots, UINT8_MAX);
    if (e == INDEX_NONE)
        return;
    Entities *entities = &world->entities;
    const UnitRules *unit = entity_rules(world, e);
    const int32_t health_max = at_most(unit->health + totals.health, HEALTH_MAX);
    entities->health[e] += health_max - entities->health_max[e];
    entities->health_max[e] = health_max;
    entities->attack[e] = hero_bar(world, seat)[0];
    entity_set_sight(world, e, at_most(unit->sight + totals.sight, RANGE_MAX));
}

void hero_spawn(World *world, Seat seat, Ref unit, Place place)
{
    Ref *bar = hero_bar(world, seat);
    if (bar[0] == REF_NONE)
        bar[0] = world->rules->units[unit].ability;
    world->seats.hero[seat] = entity_handle(world, entity_spawn(world, unit, seat, place));
    refresh(world, seat);
}

void hero_gain_xp(World *world, Seat seat, uint32_t xp, Place place)
{
    Seats *seats = &world->seats;
    const int32_t level = seats->level[seat];
    if (xp == 0)
        return;
    seats->xp[seat] = (uint32_t)at_most((int32_t)(seats->xp[seat] + xp), XP_MAX);
    seat_emit(world, seat, EVENT_XP, (int32_t)xp, place);
    if (level == LEVEL_MAX || seats->xp[seat] < career_xp_for_level(world->rules, level + 1))
        return;
    refresh(world, seat);
    const int32_t e = hero_of(world, seat);
    seat_emit(world, seat, EVENT_LEVEL, seats->level[seat],
              e == INDEX_NONE ? PLACE_NONE : world->entities.place[e]);
}

static bool fits_slot(const Rules *rules, Ref ability, uint32_t slot)
{
    return slot > 0 || rules->abilities[ability].aim == AIM_ENEMY;
}

static void offer_to_bar(World *world, Seat seat, Ref ability)
{
    Ref *bar = hero_bar(world, seat);
    for (uint32_t slot = 0; slot < BAR_SIZE; slot++)
        if (bar[slot] == ability)
            return;
    for (uint32_t slot = 0; slot < BAR_SIZE; slot++) {
        if (bar[slot] == REF_NONE && fits_slot(world->rules, ability, slot)) {
            bar[slot] = ability;
            return;
        }
    }
}

void hero_learn(World *world, Seat seat, Ref skill)
{
    career_add_skill(hero_skills(world, seat), skill);
    if (world->rules->skills[skill].ability != REF_NONE)
        offer_to_bar(world, seat, world->rules->skills[skill].ability);
    refresh(world, seat);
}

void hero_memorise(World *world, Seat seat, Ref ability, uint32_t slot)
{
    Ref *bar = hero_bar(world, seat);
    for (uint32_t other = 1; other < BAR_SIZE; other++)
        if (bar[other] == ability)
            bar[other] = REF_NONE;
    bar[slot] = ability;
    refresh(world, seat);
}

static void read_profile(World *world, Seat seat, const Profile *profile)
{
    const Rules *rules = world->rules;
    world->seats.xp[seat] = profile->xp < XP_MAX ? profile->xp : XP_MAX;
    for (uint16_t i = 0; i < profile->skills_count; i++) {
        const Ref skill = rules_find_skill(rules, profile->skills[i]);
        if (skill != REF_NONE)
            career_add_skill(hero_skills(world, seat), skill);
    }
    for (uint32_t slot = 0; slot < BAR_SIZE; slot++) {
        const Ref ability = rules_find_ability(rules, profile->bar[slot]);
        if (ability != REF_NONE && career_knows_ability(rules, hero_skills(world, seat), ability) &&
            fits_slot(rules, ability, slot))
            hero_bar(world, seat)[slot] = ability;
    }
}

/* As a player of its level would have, over earlier matches. */
static void spend_points(World *world, Seat seat)
{
    const Rules *rules = world->rules;
    for (uint32_t round = 0;; round++) {
        Ref offers[SKILLS_MAX];
        int32_t count = 0;
        for (uint16_t i = 0; i < rules->skills_count; i++)
            if (career_offers(rules, hero_skills(world, seat), world->seats.level[seat], (Ref)i) &&
                rules->skills[i].points <= world->seats.points[seat])
                offers[count++] = (Ref)i;
        if (count == 0)
            return;
        hero_learn(world, seat,
                   offers[world_draw(world, round << 8 | (uint8_t)seat, 0, count - 1)]);
    }
}

void hero_begin_career(World *world, Seat seat, const Profile *profile)
{
    const Rules *rules = world->rules;
    for (uint32_t slot = 0; slot < BAR_SIZE; slot++)
        hero_bar(world, seat)[slot] = REF_NONE;
    if (profile != NULL)
        read_profile(world, seat, profile);
    else
        world->seats.xp[seat] =
            career_xp_for_level(rules, at_most(world->setup.seats[seat].level, LEVEL_MAX));
    for (uint16_t i = 0; i < rules->skills_count; i++)
        if (rules->skills[i].innate && !career_has_skill(hero_skills(world, seat), (Ref)i))
            hero_learn(world, seat, (Ref)i);
    refresh(world, seat);
    if (profile == NULL)
        spend_points(world, seat);
}

static void record_skill(Profile *profile, const char id[ID_SIZE])
{
    for (uint16_t i = 0; i < profile->skills_count; i++)
        if (strcmp(profile->skills[i], id) == 0)
            return;
    if (profile->skills_count < SKILLS_MAX)
        memcpy(profile->skills[profile->skills_count++], id, ID_SIZE);
}

void hero_record_career(const World *world, Seat seat, Profile *profile)
{
    const Rules *rules = world->rules;
    profile->xp = world->seats.xp[seat];
    profile->level = world->seats.level[seat];
    for (uint16_t i = 0; i < rules->skills_count; i++)
        if (career_has_skill(hero_skills(world, seat), (Ref)i))
            record_skill(profile, rules->skills[i].id);
    for (uint32_t slot = 0; slot < BAR_SIZE; slot++) {
        const Ref ability = hero_bar(world, seat)[slot];
        memset(profile->bar[slot], 0, ID_SIZE);
        if (ability != REF_NONE)
            memcpy(profile->bar[slot], rules->abilities[ability].id, ID_SIZE);
    }
}
