/* Makes up a vision from a scenario. */
#include "tests/dreams/easel.h"

#include "client/games/dreams/vision_memory.h"

Easel *easel_open(const Rules *rules, Quality quality, Vec2 size, Error *error)
{
    Easel *easel = memory_zeroed(1, sizeof *easel);
    easel->size = size;

    if (!offscreen_open(&easel->screen, quality, size, error)) {
        free(easel);
        return NULL;
    }
    easel_load(easel, rules);
    return easel;
}

static void unload(Easel *easel)
{
    if (easel->scene == NULL)
        return;
    vision_destroy(easel->vision);
    dream_scene_destroy(easel->scene);
}

void easel_load(Easel *easel, const Rules *rules)
{
    unload(easel);
    easel->briefing.rules = rules;
    easel->scene = dream_scene_create(easel->screen.renderer, rules);
    easel->vision = vision_create(&easel->briefing);
    easel->vision->dream = &easel->dream;
}

void easel_close(Easel *easel)
{
    unload(easel);
    offscreen_close(&easel->screen);
    free(easel);
}

static void add_nightmare(Vision *vision, Ref unit, Vec3 feet)
{
    const uint32_t row = vision->nightmare_count;
    if (row < DREAMS_NIGHTMARES_MAX)
        vision->nightmares[vision->nightmare_count++] =
            (SeenNightmare){.id = view_id(DREAMS_HEROES_MAX + row, 1),
                            .row = {.seat = SEAT_NONE,
                                    .unit = unit,
                                    .effect = REF_NONE,
                                    .casting = REF_NONE,
                                    .cast_place = PLACE_NONE,
                                    .state = 1},
                            .feet = feet};
}

static void add_squad(Vision *vision, const SquadRules *squad)
{
    const Vec3 middle = vec3_of_xyz(dreams_site_point(squad->at));
    for (uint16_t i = 0; i < squad->units_count; i++)
        add_nightmare(vision, squad->units[i],
                      vec3_along(middle, vec3_heading(2.4F * (float)i), 2 * sqrtf(i)));
}

void easel_set(Easel *easel, Ref scene)
{
    Vision *vision = easel->vision;
    const Rules *rules = easel->briefing.rules;
    const Scenario *scenario = &rules->scenarios[scene];
    easel->dream = (DreamRow){.scene = scene, .door = REF_NONE};
    easel->signs = (DreamSigns){.aimed = REF_NONE, .hidden = SEAT_NONE};
    venue_show(vision->venue, scene, 0);
    vision->is_cut = true;
    vision->level_tick = 0;
    vision->nightmare_count = vision->missile_count = vision->spell_count = 0;
    for (uint16_t i = 0; i < scenario->squads_count; i++)
        add_squad(vision, &rules->squads[scenario->squads[i]]);
    vision->heroes[0] = (SeenHero){
        .is_there = true,
        .is_own = true,
        .is_grounded = true,
        .row = {.hands = {vision->rules->lore.quick[0], vision->rules->lore.quick[QUICK_SLOTS]},
                .beam = REF_NONE},
        .entity = {.effect = REF_NONE}};
    easel_stand(easel, vec3_of_xyz(dreams_site_point(scenario->seats[0].at)),
                vision->venue->scape->facing, 13, 5);
}

void easel_stand(Easel *easel, Vec3 feet, float facing, float pitch, float distance)
{
    SeenHero *hero = easel->vision->heroes;
    hero->feet = feet;
    hero->aim = glm_rad(facing);
    const Vec3 shoulder = vec3_turned(vec3_of(0.7F, 2, 0), -hero->aim);
    easel->camera = camera_orbit(&(Orbit){glms_vec3_add(feet, shoulder), -hero->aim, glm_rad(pitch),
                                          distance, 1.05F, easel->size, distance / 40, 400});
}

void easel_draw(Easel *easel, float seconds)
{
    Vision *vision = easel->vision;
    vision->seconds = seconds;
    vision->level_tick += seconds * DREAMS_TICK_HZ;
    vision->moment.shown_tick = vision->level_tick;
    venue_show(vision->venue, easel->dream.scene, easel->dream.gates);
    dream_scene_draw(easel->scene, &easel->camera, vision, &easel->signs);
    vision->is_cut = false;
    vision->landing_count = vision->release_count = vision->moment.event_count = 0;
}

static Vec3 before_hero(const Easel *easel, float right, float ahead)
{
    const SeenHero *hero = easel->vision->heroes;
    return glms_vec3_add(hero->feet, vec3_turned(vec3_of(right, 0, -ahead), -hero->aim));
}

void easel_rank(Easel *easel, uint32_t count)
{
    const Rules *rules = easel->briefing.rules;
    easel->vision->nightmare_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t rank = i / 7, aside = (i % 7 + 1) / 2;
        add_nightmare(
            easel->vision, (Ref)(1 + i % (rules->units_count - 1U)),
            before_hero(easel, (float)aside * (i % 7 % 2 ? 2.6F : -2.6F) + 1.3F * (float)(rank % 2),
                        9 + 3.5F * (float)rank));
    }
}

/* It has landed if it got there since the last picture. */
static void hurl(Easel *easel, Ref ability, Vec3 from, Vec3 to, float age_s)
{
    Vision *vision = easel->vision;
    const float speed = (float)easel->briefing.rules->abilities[ability].speed / 10;
    const float left_s = glms_vec3_distance(from, to) / speed - age_s;
    const Vec3 way = glms_vec3_normalize(glms_vec3_sub(to, from));
    if (age_s >= 0 && left_s > 0 && vision->missile_count < VISION_MISSILES_MAX) {
        const uint32_t key = vision->missile_count++;
        vision->missiles[key] =
            (SeenMissile){key, ability, 0, vec3_along(from, way, speed * age_s), way, age_s};
    } else if (left_s <= 0 && left_s > -vision->seconds) {
        add_burst(vision->landings, &vision->landing_count, (SeenBurst){ability, 0, to});
    }
}

static void act_on(Easel *easel, Ref ability)
{
    Vision *vision = easel->vision;
    const Rules *rules = easel->briefing.rules;
    const ResultRules *result = ability_result(&rules->abilities[ability], RESULT_EFFECT);
    const EffectRules *effect = result != NULL ? &rules->effects[result->effect] : NULL;
    HeroRow *row = &vision->heroes[0].row;
    if (effect != NULL && effect->kind == EFFECT_SHIELD) {
        *(effect->type == DAMAGE_FIRE ? &row->fire_shield : &row->ice_shield) = effect->amount;
    } else if (effect != NULL) {
        vision->nightmares[0].row.effect = result->effect;
        vision->nightmares[0].row.effects = (uint8_t)(1U << effect->kind);
    }
}

void easel_use(Easel *easel, Ref ability, float age_s)
{
    Vision *vision = easel->vision;
    const AbilityRules *rules = &easel->briefing.rules->abilities[ability];
    const Vec3 chest = vec3_raised(vision->heroes[0].feet, 1.25F),
               ground = before_hero(easel, 0, 9);
    const float period_s = (float)rules->period_ms / 1000, life_s = period_s * (float)rules->pulses;
    vision->missile_count = vision->spell_count = 0;
    vision->heroes[0].row.hands[HAND_RIGHT] = ability;
    act_on(easel, ability);
    if (age_s == 0)
        add_burst(vision->releases, &vision->release_count, (SeenBurst){ability, 0, chest});
    for (int32_t i = 0; rules->form == COMES_AS_MISSILE && i < rules->missiles; i++) {
        const float angle = glm_rad(rules->fan) * ((float)i + 0.5F - (float)rules->missiles / 2) /
                            (float)rules->missiles;
        hurl(easel, ability, chest,
             vec3_raised(before_hero(easel, 9 * sinf(angle), 9 * cosf(angle)), 1), age_s);
    }
    for (uint32_t i = 0; rules->form == COMES_AS_RAIN && i < rules->pulses; i++) {
        const Vec3 to = vec3_along(ground, vec3_heading(TURN * scatter(i, 0)),
                                   (float)rules->scatter / 10 * scatter(i, 1));
        hurl(easel, ability, glms_vec3_add(to, vec3_of(2, 11.6F, -2)), to,
             age_s - period_s * (float)i);
    }
    if (rules->form == COMES_AS_BEAM) {
        vision->heroes[0].row.beam = ability;
        vision->heroes[0].beam_end = vec3_raised(before_hero(easel, 0, 8), 1);
    } else if (rules->form >= COMES_AS_AREA && age_s < life_s) {
        vision->spells[vision->spell_count++] =
            (SeenSpell){{.ability = ability}, ground, age_s, life_s};
    }
    if (rules->form == COMES_AS_BOLTS && fmodf(age_s, period_s) < vision->seconds) {
        const ViewId id = vision->nightmares[0].id;
        vision->memory->last_seen[view_id_row(id)] =
            (struct LastSeen){id, 1, vec3_raised(ground, 1)};
        easel_tell(easel, (EventRow){.kind = EVENT_IMPACT, .item = ability, .target = id});
    }
}

void easel_tell(Easel *easel, EventRow event)
{
    easel->event = event;
    easel->vision->moment.events = &easel->event;
    easel->vision->moment.event_count = 1;
}
