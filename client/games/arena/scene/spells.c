/* One function for each kind of event. */
#include "client/games/arena/scene/spells.h"

#include "client/games/arena/scene/bursts.h"
#include "common/games/arena/arena.h"

enum { SHOWER_SPARKS = 14 };

static const Vec3 gold = {{1, 0.8F, 0.3F}};

/* An event, with whatever it names that is drawn. */
typedef struct Cue {
    Spells *spells;
    Set *set;
    const EventRow *event;
    Puppet *source, *target;
    Vec3 ground, body; /* Where it happens. */
} Cue;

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
        from.y += CHEST_HEIGHT;
    strike(cue, ability);
    const Look look = look_of(cue->set->rules, ability);
    if (look_is_magic(look))
        burst(cue->set, BURST_FLASH, from, color_of(ability->color), 0.6F);
    if (cue->source && ability->radius > 0)
        burst(cue->set, BURST_SMOKE, from, gold, 0.7F);
    Missiles *missiles = &cue->spells->missiles;
    missiles->missiles[missiles->launched++ % MISSILES_MAX] = (Missile){
        .look = look,
        .paint = ability->color,
        .splashes = ability->radius > 0,
        .target = cue->event->target,
        .from = from,
        .to = cue->body,
        .at = from,
        .life = glm_clamp((float)cue->event->amount / ARENA_TICK_HZ, 0.05F, 5),
    };
}

static void show_impact(const Cue *cue)
{
    const AbilityRules *ability = set_ability(cue->set, cue->event->item);
    if (!ability)
        return;
    if (ability->delivery == DELIVERY_MELEE || ability->delivery == DELIVERY_CAST)
        strike(cue, ability);
    Vec3 from;
    if (cue->target && set_place(cue->set, cue->event->from, &from))
        cue->target->knock = glms_vec3_normalize(glms_vec3_sub(cue->ground, from));
    const Look look = look_of(cue->set->rules, ability);
    /* A mage calls its lightning down from the sky. */
    const bool direct = cue->source && (look != LOOK_LIGHTNING || cue->source->row.level == 0);
    impacts_land(&cue->spells->impacts, cue->set,
                 (Impact){.look = look,
                          .paint = ability->color,
                          .from = direct ? model_spark(cue->source->model, &cue->source->pose)
                                         : vec3_raised(cue->body, 3),
                          .ground = cue->ground,
                          .body = cue->body,
                          .reach = 0.5F + (float)ability->radius});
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

static void show_upgrade(const Cue *cue)
{
    if (cue->target) {
        cue->target->adorned = 0;
        cue->target->flash = 1;
        cue->target->flash_color = gold;
    }
    show_level(cue);
}

/* Lightning splits the ground, and the dark wells up. */
static void show_invasion(const Cue *cue)
{
    static const Look looks[] = {LOOK_CURSE, LOOK_LIGHTNING};
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        impacts_land(&cue->spells->impacts, cue->set,
                     (Impact){.look = looks[i],
                              .paint = 0xe05af0,
                              .from = vec3_raised(cue->body, 4),
                              .ground = cue->ground,
                              .body = cue->body,
                              .reach = 2});
}

void spells_take_event(Spells *spells, Set *set, Puppets *puppets, const EventRow *event)
{
    static void (*const shows[EVENT_KIND_COUNT])(const Cue *) = {
        [EVENT_SHOT] = show_shot,         [EVENT_IMPACT] = show_impact,
        [EVENT_HURT] = show_hurt,         [EVENT_HEALED] = show_healed,
        [EVENT_SPAWN] = show_spawn,       [EVENT_DEATH] = show_death,
        [EVENT_VANISH] = show_vanish,     [EVENT_GOLD] = show_gold,
        [EVENT_LEVEL] = show_level,       [EVENT_UPGRADE] = show_upgrade,
        [EVENT_INVASION] = show_invasion, [EVENT_ITEM] = show_gold,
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
        cue.body = puppet_chest(cue.target);
    } else if (set_place(set, event->place, &cue.ground)) {
        cue.body = vec3_raised(cue.ground, 0.2F);
    } else {
        return;
    }
    shows[event->kind](&cue);
}
