/* The shape of Dreams' view. A field's bounds are its width on the wire. */
#include "common/games/dreams/rows.h"

#include "common/rules/career.h"
#include "proto/bounds.h"

#define AS_PLACE AS_INT(0, DREAMS_PLACES - 1)
#define AS_PLACE_OR_NONE AS_INDEX(DREAMS_PLACES)
#define AS_GRAINS AS_INT(DREAMS_GRAINS_MIN, DREAMS_GRAINS_MAX)
#define AS_ABILITY AS_INDEX(DREAMS_ABILITIES_MAX)
#define AS_HERO AS_INDEX(DREAMS_HEROES_MAX)
#define AS_ID AS_INT(0, (1 << 12) - 1)
#define AS_SCENE AS_INT(0, SCENARIOS_MAX - 1)
#define AS_POWER AS_INT(0, POWERS_MAX - 1)
#define AS_SLOT AS_INT(0, QUICK_SLOTS - 1)
#define AS_XP AS_INT(0, XP_MAX)
_Static_assert(DREAMS_ENTITIES <= 1 << (12 - VIEW_GENERATION_BITS), "an id fits");

static const Field entity_rows[] = {
    {FIELD(EntityRow, generation), AS_INT(0, VIEW_GENERATION_MAX)},
    {FIELD(EntityRow, seat), AS_HERO},
    {FIELD(EntityRow, unit), AS_INDEX(UNITS_MAX)},
    {FIELD(EntityRow, effects), AS_INT(0, (1 << EFFECT_KIND_COUNT) - 1)},
    {FIELD(EntityRow, effect), AS_INDEX(EFFECTS_MAX)},
    {FIELD(EntityRow, health), AS_INT(0, HEALTH_MAX)},
    {FIELD(EntityRow, health_max), AS_INT(0, HEALTH_MAX)},
    {FIELD(EntityRow, step_ticks), AS_U8},
    {FIELD(EntityRow, place), AS_PLACE},
    {FIELD(EntityRow, from), AS_PLACE},
    {FIELD(EntityRow, arrive_tick), AS_TICK},
    {FIELD(EntityRow, casting), AS_ABILITY},
    {FIELD(EntityRow, cast_tick), AS_TICK},
    {FIELD(EntityRow, cast_place), AS_PLACE_OR_NONE},
    {FIELD(EntityRow, state), AS_INT(0, DREAMS_HEROES_MAX)},
};
static const EntityRow blank_entity = {.figure = REF_NONE, .order_ability = REF_NONE};
static const FieldTable entity_fields = FIELD_TABLE_OVER(blank_entity, entity_rows);

static const Field event_rows[] = {
    {FIELD(EventRow, tick), AS_TICK},
    {FIELD(EventRow, kind), AS_ENUM(event_names, EVENT_KIND_COUNT)},
    {FIELD(EventRow, seat), AS_HERO},
    {FIELD(EventRow, item), AS_INDEX(UNITS_MAX)},
    {FIELD(EventRow, amount), AS_INT(0, VIEW_AMOUNT_MAX)},
    {FIELD(EventRow, target), AS_ID},
};
static const FieldTable event_fields = FIELD_TABLE(EventRow, event_rows);

static const Field dream_rows[] = {
    {FIELD(DreamRow, scene), AS_SCENE},
    {FIELD(DreamRow, act), AS_INT(0, ACT_COUNT - 1)},
    {FIELD(DreamRow, difficulty), AS_INT(0, AI_LEVEL_COUNT - 1)},
    {FIELD(DreamRow, scene_tick), AS_TICK},
    {FIELD(DreamRow, act_tick), AS_TICK},
    {FIELD(DreamRow, fired), AS_U32},
    {FIELD(DreamRow, switches), AS_U32},
    {FIELD(DreamRow, taken), AS_U32},
    {FIELD(DreamRow, gates), AS_U16},
    {FIELD(DreamRow, nightmares), AS_INT(0, DREAMS_NIGHTMARES_MAX)},
    {FIELD(DreamRow, agreed), AS_INT(0, (1 << DREAMS_HEROES_MAX) - 1)},
    {FIELD(DreamRow, door), AS_INDEX(SCENARIOS_MAX)},
    {FIELD(DreamRow, asker), AS_HERO},
    {FIELD(DreamRow, decliner), AS_HERO},
    {FIELD(DreamRow, door_tick), AS_TICK},
};
const FieldTable dream_fields = FIELD_TABLE(DreamRow, dream_rows);

static const Field dreamer_rows[] = {
    {FIELD(Dreamer, tick), AS_TICK},
    {FIELD(Dreamer, scene), AS_SCENE},
    {FIELD(Dreamer, gates), AS_U16},
    {NAMED("x", Dreamer, avatar.feet.x), AS_SIGNED(25)},
    {NAMED("y", Dreamer, avatar.feet.y), AS_SIGNED(25)},
    {NAMED("z", Dreamer, avatar.feet.z), AS_SIGNED(25)},
    {NAMED("run_x", Dreamer, avatar.run.x), AS_SIGNED(15)},
    {NAMED("run_z", Dreamer, avatar.run.z), AS_SIGNED(15)},
    {NAMED("drift_x", Dreamer, avatar.drift.x), AS_SIGNED(18)},
    {NAMED("drift_z", Dreamer, avatar.drift.z), AS_SIGNED(18)},
    {NAMED("rise", Dreamer, avatar.rise), AS_SIGNED(18)},
    {NAMED("ground", Dreamer, avatar.ground), AS_INDEX(SCAPE_SOLIDS_MAX)},
    {NAMED("footing_ticks", Dreamer, avatar.footing_ticks), AS_INT(0, 7)},
    {NAMED("jump_ticks", Dreamer, avatar.jump_ticks), AS_INT(0, 7)},
    {NAMED("was_jumping", Dreamer, avatar.was_jumping), AS_BOOL},
    {NAMED("energy", Dreamer, mana.energy), AS_INT(0, UINT8_MAX *ENERGY_GRAIN)},
    {NAMED("energy_tick", Dreamer, mana.tick), AS_TICK},
    {NAMED_ARRAY("ready_tick", Dreamer, mana.ready_tick), AS_TICK},
    {NAMED_ARRAY("quick", Dreamer, loadout.quick), AS_POWER},
    {NAMED_ARRAY("chosen", Dreamer, loadout.chosen), AS_SLOT},
    {FIELD(Dreamer, level), AS_INT(1, LEVEL_MAX)},
    {FIELD(Dreamer, is_down), AS_BOOL},
    {FIELD(Dreamer, slow), AS_INT(1, 63)},
    {FIELD(Dreamer, slow_tick), AS_TICK},
    {FIELD(Dreamer, lesser), AS_INT(0, 63)},
    {FIELD(Dreamer, lesser_tick), AS_TICK},
    {FIELD(Dreamer, mark), AS_PLACE_OR_NONE},
};
static const Dreamer blank_dreamer = {.avatar.north.z = -XYZ_ONE};
const FieldTable dreamer_fields = FIELD_TABLE_OVER(blank_dreamer, dreamer_rows);

static const Field hero_rows[] = {
    {NAMED("x", HeroRow, feet.x), AS_GRAINS},
    {NAMED("y", HeroRow, feet.y), AS_GRAINS},
    {NAMED("z", HeroRow, feet.z), AS_GRAINS},
    {FIELD(HeroRow, aim), AS_U8},
    {FIELD(HeroRow, pitch), AS_INT(-HERO_TURN / 4, HERO_TURN / 4)},
    {FIELD(HeroRow, ground), AS_INDEX(SCAPE_SOLIDS_MAX)},
    {FIELD(HeroRow, entity), AS_ID},
    {FIELD(HeroRow, energy), AS_U8},
    {FIELD(HeroRow, revival), AS_INT(0, 100)},
    {FIELD(HeroRow, has_given_up), AS_BOOL},
    {ARRAY(HeroRow, hands), AS_INT(0, DREAMS_ABILITIES_MAX - 1)},
    {FIELD(HeroRow, beam), AS_ABILITY},
    {FIELD(HeroRow, fire_shield), AS_U16},
    {FIELD(HeroRow, ice_shield), AS_U16},
};
static const FieldTable hero_fields = FIELD_TABLE(HeroRow, hero_rows);

static const Field missile_rows[] = {
    {FIELD(Missile, tick), AS_TICK},
    {NAMED("x", Missile, from.x), AS_GRAINS},
    {NAMED("y", Missile, from.y), AS_GRAINS},
    {NAMED("z", Missile, from.z), AS_GRAINS},
    {NAMED("pace_x", Missile, pace.x), AS_SIGNED(13)},
    {NAMED("pace_y", Missile, pace.y), AS_SIGNED(13)},
    {NAMED("pace_z", Missile, pace.z), AS_SIGNED(13)},
    {FIELD(Missile, ability), AS_INT(0, DREAMS_ABILITIES_MAX - 1)},
    {FIELD(Missile, seat), AS_HERO},
    {FIELD(Missile, ticks), AS_U8},
};
static const FieldTable missile_fields = FIELD_TABLE(Missile, missile_rows);

static const Field spell_rows[] = {
    {FIELD(SpellRow, tick), AS_TICK},
    {FIELD(SpellRow, place), AS_PLACE},
    {FIELD(SpellRow, ability), AS_INT(0, DREAMS_ABILITIES_MAX - 1)},
    {FIELD(SpellRow, seat), AS_HERO},
};
static const FieldTable spell_fields = FIELD_TABLE(SpellRow, spell_rows);

#define KEPT(number)                                                                               \
    {NAMED_ARRAY("quick_" #number, CareerRow, kept[(number)-1].quick), AS_POWER},                  \
    {                                                                                              \
        NAMED_ARRAY("chosen_" #number, CareerRow, kept[(number)-1].chosen), AS_SLOT                \
    }

static const Field career_rows[] = {
    {FIELD(CareerRow, xp), AS_XP},
    {FIELD(CareerRow, wins), AS_U32},
    {FIELD(CareerRow, losses), AS_U32},
    {FIELD(CareerRow, won), AS_U32},
    {FIELD(CareerRow, earned), AS_SIGNED(16)},
    {FIELD(CareerRow, slot), AS_INT(0, SAVES_MAX - 1)},
    {FIELD(CareerRow, is_lent), AS_BOOL},
    KEPT(1),
    KEPT(2),
    KEPT(3),
};
static const FieldTable career_fields = FIELD_TABLE(CareerRow, career_rows);

static const Field save_rows[] = {
    {FIELD(SaveRow, xp), AS_XP},
    {FIELD(SaveRow, wins), AS_U32},
    {FIELD(SaveRow, losses), AS_U32},
};
static const FieldTable save_fields = FIELD_TABLE(SaveRow, save_rows);

ViewShape dreams_view_shape(const MatchSetup *setup)
{
    const uint32_t seats = setup->seats_count;
    ViewShape shape = view_common_shape(seats, DREAMS_ENTITIES);
    ViewTableShape *tables = shape.tables;
    tables[VIEW_ENTITIES].fields = &entity_fields;
    tables[VIEW_EVENTS].fields = &event_fields;
    tables[VIEW_DREAM] = (ViewTableShape){&dream_fields, 1, .name = "dream"};
    tables[VIEW_DREAMERS] =
        (ViewTableShape){&dreamer_fields, seats, .is_private = true, .name = "dreamers"};
    tables[VIEW_HEROES] = (ViewTableShape){&hero_fields, seats, .name = "heroes"};
    tables[VIEW_MISSILES] =
        (ViewTableShape){&missile_fields, DREAMS_MISSILES_MAX, .name = "missiles"};
    tables[VIEW_SPELLS] =
        (ViewTableShape){&spell_fields, DREAMS_SPELLS_MAX, .whole = true, .name = "spells"};
    tables[VIEW_CAREERS] = (ViewTableShape){&career_fields, seats, .name = "careers"};
    tables[VIEW_SAVES] =
        (ViewTableShape){&save_fields, seats * SAVES_MAX, .whole = true, .name = "saves"};
    shape.table_count = DREAMS_TABLE_COUNT;
    shape.is_brisk = true;
    return shape;
}

static bool loadouts_are_sound(const Rules *rules, const Loadout *loadouts, size_t count)
{
    for (const Loadout *loadout = loadouts; loadout < loadouts + count; loadout++)
        for (size_t slot = 0; slot < COUNT_OF(loadout->quick); slot++)
            if (loadout->quick[slot] >= dreams_rules(rules)->lore.powers_count)
                return false;
    return true;
}

static bool use_is_sound(const Briefing *briefing, Ref ability, Seat seat)
{
    return ability < briefing->rules->abilities_count && seat < briefing->setup->seats_count;
}

static bool hero_is_sound(const Briefing *briefing, const HeroRow *row)
{
    return use_is_sound(briefing, row->hands[HAND_LEFT], 0) &&
           use_is_sound(briefing, row->hands[HAND_RIGHT], 0) &&
           use_is_sound(briefing, row->beam, 0);
}

bool dreams_row_is_sound(const Briefing *briefing, uint32_t table, const void *row)
{
    const Rules *rules = briefing->rules;
    const DreamRow *dream = row;
    const Dreamer *dreamer = row;
    const EventRow *event = row;
    switch (table) {
    case VIEW_MISSION: /* Every scenario has room for as many triggers as it can name. */
    case VIEW_SAVES:
        return true;
    case VIEW_DREAM:
        return dream->scene < rules->scenarios_count && dream->door < rules->scenarios_count &&
               dream->asker < briefing->setup->seats_count &&
               dream->decliner < briefing->setup->seats_count &&
               (dream->door == REF_NONE ? dream->act != ACT_DROWSING : dream->asker != SEAT_NONE);
    case VIEW_DREAMERS:
        return dreamer->scene < rules->scenarios_count &&
               loadouts_are_sound(rules, &dreamer->loadout, 1);
    case VIEW_HEROES:
        return hero_is_sound(briefing, row);
    case VIEW_MISSILES:
        return use_is_sound(briefing, ((const Missile *)row)->ability,
                            ((const Missile *)row)->seat);
    case VIEW_SPELLS:
        return use_is_sound(briefing, ((const SpellRow *)row)->ability,
                            ((const SpellRow *)row)->seat);
    case VIEW_CAREERS:
        return loadouts_are_sound(rules, ((const CareerRow *)row)->kept, LOADOUTS);
    default:
        return view_common_row_is_sound(rules, briefing->setup, DREAMS_PLACES, table, row) &&
               (table != VIEW_ENTITIES ||
                ((const EntityRow *)row)->state <= briefing->setup->seats_count) &&
               (table != VIEW_EVENTS || event->kind != EVENT_ITEM ||
                event->amount < dreams_rules(rules)->pickups_count);
    }
}
