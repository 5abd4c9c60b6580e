/* Chooses each ability's look from its delivery, results and colour, so new rules need no code. */
#include "client/games/arena/scene/spells.h"

#include "client/games/arena/scene/bursts.h"
#include "common/games/arena/arena.h"

enum { BEAM_BEADS = 9, TRAIL_PUFFS = 3, SHOWER_SPARKS = 14 };

static const float chest = 0.55F, chest_height = 0.45F, meteor_seconds = 0.5F;
static const Vec3 gold = {{1, 0.8F, 0.3F}};

/* An event, with whatever it names that is drawn. */
typedef struct Cue {
    Spells *spells;
    Set *set;
    const EventRow *event;
    Puppet *source, *target;
    Vec3 ground, body; /* Where it happens. */
} Cue;

static bool deals(const AbilityRules *ability, DamageType type)
{
    const ResultRules *damage = ability_result(ability, RESULT_DAMAGE);
    return damage && damage->type == type;
}

static bool is_magic(const AbilityRules *ability)
{
    return ability->delivery != DELIVERY_MELEE && !deals(ability, DAMAGE_PHYSICAL);
}

static void shower(Set *set, Vec3 ground, Vec3 color)
{
    burst(set, BURST_WAVE, ground, color, 1);
    burst(set, BURST_POOL, ground, color, 0.8F);
    for (int32_t i = 0; i < SHOWER_SPARKS; i++)
        burst(set, BURST_RISING, vec3_raised(ground, 0.1F), color, 1.2F);
}

static void strike(const Cue *cue, const AbilityRules *ability)
{
    if (!cue->source)
        return;
    puppet_face(cue->source, cue->ground);
    cue->source->strike = 1;
    cue->source->lunges = ability->delivery == DELIVERY_MELEE;
}

static void show_shot(const Cue *cue)
{
    const AbilityRules *ability = set_ability(cue->set, cue->event->item);
    if (!ability)
        return;
    /* A shot from the fog drops from above, which tells nothing of where it came from. */
    Vec3 from = vec3_raised(cue->body, 1.8F);
    if (cue->source)
        from = model_spark(cue->source->model, &cue->source->pose);
    else if (set_place(cue->set, cue->event->from, &from))
        from.y += chest_height;
    strike(cue, ability);
    if (is_magic(ability))
        burst(cue->set, BURST_FLASH, from, color_of(ability->color), 0.6F);
    if (cue->source && ability->radius > 0)
        burst(cue->set, BURST_SMOKE, from, gold, 0.7F);
    cue->spells->missiles[cue->spells->launched++ % MISSILES_MAX] = (Missile){
        .ability = ability,
        .target = cue->event->target,
        .from = from,
        .to = cue->body,
        .at = from,
        .life = glm_clamp((float)cue->event->amount / ARENA_TICK_HZ, 0.05F, 5),
    };
}

/* Motes are drawn in the order thrown, so the smoke comes first. */
static void ignite(const Cue *cue, const AbilityRules *ability, float size)
{
    const Vec3 color = color_of(ability->color);
    burst(cue->set, BURST_SMOKE, cue->body, color, size);
    burst(cue->set, BURST_SCORCH, cue->ground, color, size * 0.8F);
    for (int32_t i = 0; i < 5 + 14 * ability->radius; i++)
        burst(cue->set, BURST_FLAME, vec3_raised(cue->ground, 0.15F), color, size);
}

static void explode(const Cue *cue, const AbilityRules *ability)
{
    const Vec3 color = color_of(ability->color);
    const float size = 1 + 1.6F * (float)ability->radius;
    if (deals(ability, DAMAGE_FIRE))
        ignite(cue, ability, size);
    burst(cue->set, BURST_FLASH, cue->body, color, 0.3F + 0.7F * size);
    burst(cue->set, BURST_POOL, cue->ground, color, size * 0.8F);
    burst(cue->set, BURST_SPARKS, cue->body, color, sqrtf(size));
    if (ability->radius > 0) {
        burst(cue->set, BURST_WAVE, cue->ground, color, size);
        burst(cue->set, BURST_SPARKS, cue->body, gold, size * 0.7F);
    }
}

static void show_impact(const Cue *cue)
{
    const AbilityRules *ability = set_ability(cue->set, cue->event->item);
    if (!ability)
        return;
    const Vec3 color = color_of(ability->color);
    if (ability->delivery == DELIVERY_MELEE || ability->delivery == DELIVERY_CAST)
        strike(cue, ability);
    Vec3 from;
    if (cue->target && set_place(cue->set, cue->event->from, &from))
        cue->target->knock = glms_vec3_normalize(glms_vec3_sub(cue->ground, from));
    if (!is_magic(ability) || ability->delivery == DELIVERY_CHANNEL)
        burst(cue->set, BURST_FLASH, cue->body, color, 0.55F);
    else if (ability_result(ability, RESULT_DAMAGE))
        explode(cue, ability);
    else if (!ability_result(ability, RESULT_CAPTURE)) /* The tile has its own flourish. */
        shower(cue->set, cue->ground, color);
}

static void show_hurt(const Cue *cue)
{
    if (!cue->target)
        return;
    /* The tick of a lasting effect is only a flicker. */
    const bool heavy = cue->event->amount > 2;
    cue->target->flash = fmaxf(cue->target->flash, heavy ? 1 : 0.5F);
    cue->target->flash_color = vec3_of(1, 0.8F, 0.65F);
    if (cue->source)
        cue->target->knock = glms_vec3_normalize(glms_vec3_sub(cue->ground, cue->source->pose.at));
    if (heavy)
        burst(cue->set, BURST_CHIPS, cue->body, gold, 1);
}

static void show_healed(const Cue *cue)
{
    for (int32_t i = 0; i < 3; i++)
        burst(cue->set, BURST_RISING, cue->body, vec3_of(0.5F, 1, 0.55F), 1);
}

static void show_spawn(const Cue *cue)
{
    if (cue->target && set_kinship(cue->set, cue->target->row.seat) == KIN_OTHER) {
        cue->target->risen = 0;
        cue->target->seen = 1;
    }
    shower(cue->set, cue->ground, gold);
    burst(cue->set, BURST_DUST, cue->ground, gold, 1);
}

static void show_death(const Cue *cue)
{
    if (cue->target)
        puppet_meet(cue->target, FATE_KILLED);
    burst(cue->set, BURST_CHIPS, cue->body, gold, 1.5F);
    burst(cue->set, BURST_DUST, cue->ground, gold, 1.4F);
}

static void show_vanish(const Cue *cue)
{
    if (cue->target)
        puppet_meet(cue->target, FATE_DISMISSED);
    shower(cue->set, cue->ground, vec3_of(0.7F, 0.8F, 1));
}

static void show_gold(const Cue *cue)
{
    for (int32_t i = 0; i < SHOWER_SPARKS / 2; i++)
        burst(cue->set, BURST_RISING, cue->body, gold, 0.8F);
}

static void show_level(const Cue *cue)
{
    shower(cue->set, cue->ground, gold);
    burst(cue->set, BURST_WAVE, cue->ground, gold, 2.4F);
    burst(cue->set, BURST_SPARKS, vec3_raised(cue->body, 0.5F), gold, 1.2F);
}

void spells_take_event(Spells *spells, Set *set, Puppets *puppets, const EventRow *event)
{
    static void (*const shows[EVENT_KIND_COUNT])(const Cue *) = {
        [EVENT_SHOT] = show_shot,     [EVENT_IMPACT] = show_impact, [EVENT_HURT] = show_hurt,
        [EVENT_HEALED] = show_healed, [EVENT_SPAWN] = show_spawn,   [EVENT_DEATH] = show_death,
        [EVENT_VANISH] = show_vanish, [EVENT_GOLD] = show_gold,     [EVENT_LEVEL] = show_level,
    };
    if (event->kind >= EVENT_KIND_COUNT || !shows[event->kind])
        return;
    Cue cue = {.spells = spells,
               .set = set,
               .event = event,
               .source = puppets_find(puppets, event->source),
               .target = puppets_find(puppets, event->target)};
    if (cue.target) {
        cue.ground = board_surface(set->board, cue.target->ground);
        cue.body = puppet_point(cue.target, chest);
    } else if (set_place(set, event->place, &cue.ground)) {
        cue.body = vec3_raised(cue.ground, 0.2F);
    } else {
        return;
    }
    shows[event->kind](&cue);
}

static void stage_streak(Set *set, Vec3 at, Vec3 stretch, Vec3 color, float radius)
{
    stage_sprite(set->renderer, SPRITE_GLOW,
                 &(Sprite){.at = at,
                           .stretch = stretch,
                           .radius = radius,
                           .color = color,
                           .strength = 0.85F,
                           .cover = 0.9F,
                           .core = 0.3F});
}

static void stage_bolt(Set *set, Vec3 at, Vec3 way, Vec3 color, float size)
{
    stage_streak(set, at, glms_vec3_scale(way, -0.35F * size), color, 0.085F * size);
    shine(set, at, color, 0.16F * size);
    const int32_t puffs = set_beat(set, 30, 0) ? TRAIL_PUFFS : 0;
    for (int32_t i = 1; i <= puffs; i++)
        burst(set, BURST_TRAIL, vec3_along(at, way, -0.09F * (float)i), color, size);
}

static void stage_arrow(Set *set, Vec3 at, Vec3 way, Vec3 color)
{
    Sprite shaft = {.at = at,
                    .stretch = glms_vec3_scale(way, -0.34F),
                    .radius = 0.018F,
                    .color = color,
                    .strength = 1,
                    .cover = 1,
                    .edge = 4};
    stage_sprite(set->renderer, SPRITE_GLOW, &shaft);
    shaft.stretch = glms_vec3_scale(way, -0.8F);
    shaft.radius = 0.035F;
    shaft.strength = 0.25F;
    shaft.edge = 0;
    shaft.taper = 1;
    stage_sprite(set->renderer, SPRITE_GLOW, &shaft);
}

void spells_stage_missiles(Spells *spells, Set *set, Puppets *puppets)
{
    for (Missile *missile = spells->missiles; missile < spells->missiles + MISSILES_MAX;
         missile++) {
        if (missile->age >= missile->life)
            continue;
        const Puppet *target = puppets_find(puppets, missile->target);
        if (target)
            missile->to = puppet_point(target, chest);
        missile->age += set->seconds;
        const float share = fminf(missile->age / missile->life, 1);
        const float reach = glms_vec3_distance(missile->from, missile->to);
        const float arc =
            reach * (missile->ability->radius > 0 ? 1.9F : 0.45F) * share * (1 - share);
        const Vec3 at = vec3_raised(glms_vec3_lerp(missile->from, missile->to, share), arc);
        const Vec3 way = glms_vec3_normalize(glms_vec3_sub(at, missile->at));
        missile->at = at;
        if (is_magic(missile->ability))
            stage_bolt(set, at, way, color_of(missile->ability->color), 1);
        else
            stage_arrow(set, at, way, color_of(missile->ability->color));
    }
}

/* Beads of light that run from one point to another, along an arch. */
static void stage_thread(Set *set, Vec3 from, Vec3 to, Vec3 color, float arch)
{
    for (int32_t i = 0; i < BEAM_BEADS; i++) {
        const float share = ((float)i + set_angle(set, 7) / TURN) / BEAM_BEADS;
        const float swell = sinf(share * TURN / 2);
        const Vec3 at = vec3_raised(glms_vec3_lerp(from, to, share), arch * swell);
        stage_streak(set, at, glms_vec3_zero(), color, 0.025F + 0.035F * swell);
    }
}

/* The ground that a spell is about to act on fills with its colour. */
static void stage_omen(Set *set, const AbilityRules *ability, Vec3 ground, float progress)
{
    Sprite ring = {.at = ground,
                   .radius = 0.55F + (float)ability->radius,
                   .strength = 0.9F,
                   .color = color_of(ability->color),
                   .cover = 0.7F,
                   .hexagon = ability->radius == 0};
    ring.edge = 0.03F / ring.radius;
    stage_sprite(set->renderer, SPRITE_CIRCLE, &ring);
    ring.radius *= progress;
    ring.core = 0.8F;
    ring.strength = 0.6F;
    stage_sprite(set->renderer, SPRITE_CIRCLE, &ring);
}

static void stage_casting(Set *set, Puppet *puppet, const AbilityRules *ability, double tick)
{
    const Vec3 color = color_of(ability->color), spark = model_spark(puppet->model, &puppet->pose);
    const float left = fmaxf((float)(puppet->row.cast_tick - tick) / ARENA_TICK_HZ, 0);
    const float progress = glm_clamp_zo(1 - left * 1000 / fmaxf((float)ability->cast_ms, 1));
    const float flicker = 1 + 0.1F * sinf(set_angle(set, 7));
    shine(set, spark, color, (0.07F + 0.08F * progress) * puppet->windup * flicker);
    puppet->pose.glow =
        vec3_along(puppet->pose.glow, glms_vec3_mul(color, color), 0.15F * puppet->windup);
    if (set_beat(set, 12, puppet->id))
        burst(set, BURST_RISING, spark, color, 0.4F);

    Vec3 aim;
    if (!set_place(set, puppet->row.cast_place, &aim))
        return;
    if (ability->delivery == DELIVERY_CHANNEL) {
        const Vec3 victim = vec3_raised(aim, chest_height);
        stage_streak(set, spark, glms_vec3_sub(victim, spark), color, 0.055F * flicker);
        stage_thread(set, victim, spark, color, 0.14F * sinf(set_angle(set, 1.5F)));
        shine(set, victim, color, 0.1F * flicker);
    } else if (ability->aim == AIM_GROUND) {
        stage_omen(set, ability, aim, progress);
        const Vec3 fall = vec3_of(0.45F, -0.87F, 0.2F);
        if (!ability_result(ability, RESULT_DAMAGE))
            stage_thread(set, spark, aim, color, 0.4F);
        else if (ability->delivery == DELIVERY_CAST && left > 0 && left < meteor_seconds)
            stage_bolt(set, vec3_along(aim, fall, -5 * left / meteor_seconds), fall, color, 2.3F);
    }
}

/* A row names only its newest effect, so the others of a kind take the first rule of that kind. */
static const EffectRules *effect_of_kind(const Set *set, const EntityRow *row, EffectKind kind)
{
    const EffectRules *found = NULL;
    for (Ref i = 0; i < set->rules->effects_count; i++)
        if (set->rules->effects[i].kind == kind && (!found || i == row->effect))
            found = &set->rules->effects[i];
    return found;
}

static void stage_effect(Set *set, Puppet *puppet, const EffectRules *effect)
{
    static const struct {
        BurstKind burst;
        float hz, height, tint;
        Sprite bubble; /* Its radius is a share of the figure's height. */
    } looks[EFFECT_KIND_COUNT] = {
        [EFFECT_DAMAGE] = {BURST_FLAME, 20, 0.3F, 0.14F, {.radius = 0}},
        [EFFECT_HEAL] = {BURST_RISING, 9, 0.2F, 0.08F, {.radius = 0}},
        [EFFECT_SHIELD] = {BURST_RISING,
                           2,
                           0.2F,
                           0.04F,
                           {.radius = 0.52F, .edge = 0.02F, .core = 0.6F, .strength = 0.75F}},
        [EFFECT_SILENCE] = {BURST_FALLING,
                            2,
                            1,
                            0.04F,
                            {.radius = 0.3F, .edge = 0.14F, .dashes = 6, .strength = 0.9F}},
        [EFFECT_SLOW] = {BURST_FALLING, 11, 0.85F, 0.3F, {.radius = 0}},
    };
    const Vec3 color = color_of(effect->color);
    if (set_beat(set, looks[effect->kind].hz, puppet->id))
        burst(set, looks[effect->kind].burst, puppet_point(puppet, looks[effect->kind].height),
              color, 1);
    puppet->pose.glow =
        vec3_along(puppet->pose.glow, glms_vec3_mul(color, color), looks[effect->kind].tint);
    Sprite bubble = looks[effect->kind].bubble;
    bubble.at = puppet_point(puppet, 0.45F);
    bubble.radius *= puppet->model->measures.height * (1 + 0.02F * sinf(set_angle(set, 1)));
    bubble.color = color;
    bubble.cover = 0.4F;
    bubble.spin = set_angle(set, 0.25F);
    stage_sprite(set->renderer, SPRITE_BUBBLE, &bubble);
}

void spells_stage_puppet(Set *set, Puppet *puppet, const Moment *moment)
{
    if (puppet->fate != FATE_PRESENT)
        return;
    const Vec3 ember = puppet->model->measures.spark_color;
    stage_sprite(set->renderer, SPRITE_GLOW,
                 &(Sprite){.at = model_spark(puppet->model, &puppet->pose),
                           .radius = glms_vec3_max(ember) > 0 ? 0.2F : 0,
                           .color = ember,
                           .strength = 0.35F * puppet->seen * puppet->risen});
    const AbilityRules *ability = puppet_casting(puppet, set);
    const bool own = puppet->row.seat == set->briefing->seat;
    if (ability && is_magic(ability))
        stage_casting(set, puppet, ability, own ? moment->own_tick : moment->shown_tick);
    for (EffectKind kind = 0; kind < EFFECT_KIND_COUNT; kind++) {
        const EffectRules *effect =
            puppet->row.effects >> kind & 1 ? effect_of_kind(set, &puppet->row, kind) : NULL;
        if (effect)
            stage_effect(set, puppet, effect);
    }
}
