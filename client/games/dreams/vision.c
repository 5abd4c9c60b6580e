/* Heroes and nightmares as they are shown. */
#include "client/games/dreams/vision_memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const float turn = 2 * GLM_PIf;

Vision *vision_create(const Briefing *briefing)
{
    Vision *vision = memory_zeroed(1, sizeof *vision);
    vision->briefing = briefing;
    vision->rules = dreams_rules(briefing->rules);
    vision->venue = venue_create(briefing->rules);
    vision->memory = memory_zeroed(1, sizeof(VisionMemory));
    vision->memory->scene = REF_NONE;
    return vision;
}

void vision_destroy(Vision *vision)
{
    free(vision->venue);
    free(vision->memory);
    free(vision);
}

void vision_steer(Vision *vision, Play *play, const Gesture *gesture)
{
    Dreamer dreamer = *(const Dreamer *)play_predicted(play);
    Release releases[HAND_COUNT];
    const uint32_t count = dreamer_step(&dreamer, vision->venue, gesture, releases);
    for (uint32_t i = 0; i < count; i++)
        flights_foresee(vision, &releases[i], dreamer.tick);
    vision->memory->gesture = *gesture;
    play_steer(play, gesture);
}

static Vec3 direction_of(Xyz direction)
{
    return glms_vec3_scale(vec3_of_xyz(direction), (float)METRE / XYZ_ONE);
}

void vision_solid(const Vision *vision, int32_t solid, Vec3 *middle, Vec3 axes[3])
{
    const uint32_t tick = (uint32_t)vision->level_tick;
    const float share = (float)(vision->level_tick - tick);
    const Berth from = solid_berth(&vision->venue->solids[solid], tick),
                to = solid_berth(&vision->venue->solids[solid], tick + 1);
    *middle = glms_vec3_lerp(vec3_of_xyz(from.middle), vec3_of_xyz(to.middle), share);
    for (int32_t axis = 0; axis < 3; axis++)
        axes[axis] =
            glms_vec3_lerp(direction_of(from.axes[axis]), direction_of(to.axes[axis]), share);
}

static void remember_heroes(VisionMemory *memory, const View *view)
{
    memcpy(memory->snapshots[reel_add(&memory->reel, view_tick(view))],
           view_rows(view, VIEW_HEROES), view_capacity(view, VIEW_HEROES) * sizeof(HeroRow));
}

/* What moves is drawn later than other heroes are, so one who stands on it is taken along. */
static Vec3 carried(const Vision *vision, const HeroRow *row, int32_t ground, uint32_t tick)
{
    const Xyz feet = hero_row_feet(row);
    if (ground == SOLID_NONE || ground >= vision->venue->realm.count ||
        !solid_moves(&vision->venue->solids[ground]))
        return vec3_of_xyz(feet);
    const Berth was = solid_berth(&vision->venue->solids[ground], tick);
    const Xyz apart = xyz_sub(feet, was.middle);
    Vec3 point, axes[3];
    vision_solid(vision, ground, &point, axes);
    for (int32_t axis = 0; axis < 3; axis++)
        point = vec3_along(point, axes[axis], (float)xyz_part(apart, was.axes[axis]) / METRE);
    return point;
}

static void place_other(Vision *vision, Seat seat, SeenHero *hero)
{
    const VisionMemory *memory = vision->memory;
    const ReelSpan span = reel_find(&memory->reel, vision->moment.shown_tick);
    const HeroRow *from = &memory->snapshots[span.from][seat],
                  *to = &memory->snapshots[span.to][seat];
    const Vec3 start = carried(vision, from, from->ground, memory->reel.ticks[span.from]),
               end = carried(vision, to, to->ground, memory->reel.ticks[span.to]);
    const bool is_leap = glms_vec3_distance(start, end) > 1 + span.ticks;
    const float share = is_leap ? 0 : span.share;
    hero->row = *from;
    hero->feet = glms_vec3_lerp(start, end, share);
    hero->speed =
        glms_vec3_scale(glms_vec3_sub(end, start), is_leap ? 0 : DREAMS_TICK_HZ / span.ticks);
    hero->aim = (from->aim + (float)(int8_t)(to->aim - from->aim) * share) * turn / HERO_TURN;
    hero->pitch = from->pitch * turn / HERO_TURN;
    hero->is_down = from->entity == VIEW_ID_NONE;
    hero->is_grounded = from->ground != SOLID_NONE || hero->is_down;
}

static void place_own(Vision *vision, const View *view, const OwnAvatar *avatar, SeenHero *hero)
{
    const Rules *rules = vision->briefing->rules;
    const VisionMemory *memory = vision->memory;
    const Dreamer *own = vision->own;
    hero->row = *(const HeroRow *)view_row(view, VIEW_HEROES, (uint8_t)vision->briefing->seat);
    hero->row.energy =
        (uint8_t)(mana_at(&own->mana, dreamer_well(rules, own), own->tick) / ENERGY_GRAIN);
    hero->row.beam = own->tick < memory->beam_tick && !own->is_down ? memory->beam : (Ref)REF_NONE;
    for (DreamsHand hand = HAND_LEFT; hand < HAND_COUNT; hand++)
        hero->row.hands[hand] =
            vision->rules->lore.powers[dreamer_power(rules, &own->loadout, hand)];
    hero->feet = vec3_of(avatar->feet[0], avatar->feet[1], avatar->feet[2]);
    hero->speed = glms_vec3_scale(
        vec3_of_xyz((Xyz){own->avatar.run.x, own->avatar.rise, own->avatar.run.z}), DREAMS_TICK_HZ);
    hero->aim = memory->gesture.aim * turn / FINE_TURN;
    hero->pitch = memory->gesture.pitch * turn / FINE_TURN;
    hero->is_down = own->is_down;
    hero->is_grounded = own->avatar.ground != SOLID_NONE || own->is_down;
}

static Vec3 beam_end(const Vision *vision, const SeenHero *hero)
{
    const Rules *rules = vision->briefing->rules;
    const Xyz from = xyz_add(xyz_of_vec3(hero->feet), (Xyz){0, HERO_CHEST, 0});
    const Xyz way = xyz_facing((int32_t)(hero->aim * FINE_TURN / turn),
                               (int32_t)(hero->pitch * FINE_TURN / turn));
    int32_t length = realm_cast(&vision->venue->realm, from, way,
                                of_decimetres(rules->abilities[hero->row.beam].range),
                                (uint32_t)vision->level_tick)
                         .touch.distance;
    for (const SeenNightmare *seen = vision->nightmares;
         seen < vision->nightmares + vision->nightmare_count; seen++) {
        const Capsule body = dreams_capsule(&rules->units[seen->row.unit], xyz_of_vec3(seen->feet));
        length = capsule_cast(&body, from, way, METRE / 4, length);
    }
    return vec3_of_xyz(xyz_along(from, way, length));
}

static void note_seen(Vision *vision, ViewId id, Ref unit, Vec3 feet)
{
    feet.y += (float)vision->briefing->rules->units[unit].stature / 20;
    if (id != VIEW_ID_NONE && view_id_row(id) < DREAMS_ENTITIES)
        vision->memory->last_seen[view_id_row(id)] = (struct LastSeen){id, unit, feet};
}

static void show_heroes(Vision *vision, const View *view, const OwnAvatar *avatar)
{
    for (Seat seat = 0; seat < (Seat)DREAMS_HEROES_MAX; seat++) {
        SeenHero *hero = &vision->heroes[seat];
        hero->is_there = view_row(view, VIEW_HEROES, (uint8_t)seat) != NULL;
        hero->is_own = vision->own != NULL && seat == vision->briefing->seat;
        if (!hero->is_there)
            continue;
        if (hero->is_own)
            place_own(vision, view, avatar, hero);
        else
            place_other(vision, seat, hero);
        const EntityRow *entity = view_entity(view, hero->row.entity);
        hero->entity = entity != NULL ? *entity : hero->entity;
        hero->entity.health = hero->is_down ? 0 : hero->entity.health;
        if (hero->row.beam != REF_NONE)
            hero->beam_end = beam_end(vision, hero);
        note_seen(vision, hero->row.entity, vision->rules->lore.hero, hero->feet);
    }
}

static void show_nightmares(Vision *vision)
{
    const Moment *moment = &vision->moment;
    vision->nightmare_count = 0;
    for (const Actor *actor = moment->actors; actor < moment->actors + moment->actor_count;
         actor++) {
        if (actor->row.seat != SEAT_NONE || moment->shown_tick < vision->dream->scene_tick)
            continue;
        const Step *step = &actor->step;
        const Vec3 from = vec3_of_xyz(dreams_point(step->from)),
                   to = vec3_of_xyz(dreams_point(step->to));
        const float ticks = fmaxf((float)(step->arrive_tick - step->depart_tick), 1);
        const float share =
            glm_clamp((float)(moment->shown_tick - step->depart_tick) / ticks, 0, 1);
        SeenNightmare *seen = &vision->nightmares[vision->nightmare_count++];
        *seen = (SeenNightmare){
            actor->id, actor->row, glms_vec3_lerp(from, to, share),
            glms_vec3_scale(glms_vec3_sub(to, from), share < 1 ? DREAMS_TICK_HZ / ticks : 0),
            glm_clamp(1 - (float)(actor->row.cast_tick - moment->shown_tick) / WIND_UP_TICKS, 0,
                      1)};
        note_seen(vision, actor->id, actor->row.unit, seen->feet);
    }
}

void vision_update(Vision *vision, Play *play, const Moment *moment)
{
    VisionMemory *memory = vision->memory;
    const View *view = play_view(play);
    const OwnAvatar avatar = play_own_avatar(play);
    const DreamRow *dream = vision->dream = view_row(view, VIEW_DREAM, 0);
    if (dream == NULL)
        return;
    vision->own = avatar.row != NULL && ((const Dreamer *)avatar.row)->scene == dream->scene
                      ? avatar.row
                      : NULL;
    vision->is_cut = reel_is_cut(&memory->reel, moment, DREAMS_TICK_HZ) ||
                     dream->scene != memory->scene || dream->scene_tick != memory->scene_tick;
    if (vision->is_cut)
        *memory = (VisionMemory){dream->scene, dream->scene_tick, .gesture = memory->gesture};
    vision->seconds = reel_show(&memory->reel, moment, DREAMS_TICK_HZ, vision->is_cut);
    vision->moment = *moment;
    vision->level_tick = vision->own != NULL ? avatar.tick : moment->shown_tick;
    vision->release_count = memory->release_count;
    memcpy(vision->releases, memory->releases, sizeof vision->releases);
    memory->release_count = 0;
    venue_show(vision->venue, dream->scene, dream->gates);
    remember_heroes(memory, view);
    show_nightmares(vision);
    show_heroes(vision, view, &avatar);
    flights_show(vision, view);
}

bool vision_find(const Vision *vision, ViewId id, Vec3 *middle, Ref *unit)
{
    if (id == VIEW_ID_NONE || view_id_row(id) >= DREAMS_ENTITIES ||
        vision->memory->last_seen[view_id_row(id)].id != id)
        return false;
    *middle = vision->memory->last_seen[view_id_row(id)].middle;
    *unit = vision->memory->last_seen[view_id_row(id)].unit;
    return true;
}
