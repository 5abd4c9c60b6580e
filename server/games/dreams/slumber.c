/* Dreams' row in the server's table of games: its columns and its space. */
#include "server/games/dreams/slumber.h"

#include <stdlib.h>

#include "proto/bounds.h"
#include "proto/translatable.h"
#include "server/sim/effects.h"
#include "server/sim/missiles.h"
#include "server/sim/orders.h"
#include "server/sim/squads.h"

extern const EmbeddedFiles dreams_rules_files;
_Static_assert((int)DREAMS_ENTITIES <= MISSILE_TARGETS_MAX, "each can be hit");

static const Field wanderer_rows[] = {
    {FIELD(Wanderer, haven.x), AS_I32},
    {FIELD(Wanderer, haven.y), AS_I32},
    {FIELD(Wanderer, haven.z), AS_I32},
    {FIELD(Wanderer, beam_tick), AS_U32},
    {FIELD(Wanderer, burn_tick), AS_U32},
    {FIELD(Wanderer, beam), AS_INDEX(ABILITIES_MAX)},
    {FIELD(Wanderer, earned), AS_INT(INT16_MIN, INT16_MAX)},
    {FIELD(Wanderer, revival), AS_U8},
    {FIELD(Wanderer, slot), AS_U8},
    {FIELD(Wanderer, is_lent), AS_BOOL},
    {FIELD(Wanderer, has_given_up), AS_BOOL},
};
static const FieldTable wanderer_fields = FIELD_TABLE(Wanderer, wanderer_rows);

static const Field save_rows[] = {
    {FIELD(Save, used), AS_BOOL},
    {FIELD(Save, difficulty), AS_U8},
    {FIELD(Save, xp), AS_U32},
    {FIELD(Save, wins), AS_U32},
    {FIELD(Save, losses), AS_U32},
    {FIELD(Save, won), AS_U32},
    {.name = "loadouts",
     .offset = offsetof(Save, loadouts),
     .size = 1,
     .capacity = sizeof FIELD_MEMBER(Save, loadouts),
     AS_U8},
};
static const FieldTable save_fields = FIELD_TABLE(Save, save_rows);

static const Field haunt_rows[] = {
    {FIELD(Haunt, mana.energy), AS_U32},     {FIELD(Haunt, mana.tick), AS_U32},
    {ARRAY(Haunt, mana.ready_tick), AS_U32}, {FIELD(Haunt, rest_tick), AS_U32},
    {FIELD(Haunt, target), AS_SEAT_OR_TEAM}, {FIELD(Haunt, sees), AS_BOOL},
    {FIELD(Haunt, side), AS_INT(-1, 1)},     {FIELD(Haunt, slow), AS_U8},
    {FIELD(Haunt, seen_tick), AS_U32},
};
static const FieldTable haunt_fields = FIELD_TABLE(Haunt, haunt_rows);

static const Field spell_rows[] = {
    {FIELD(Spell, row.tick), AS_U32},
    {FIELD(Spell, row.place), AS_I32},
    {FIELD(Spell, row.ability), AS_INDEX(ABILITIES_MAX)},
    {FIELD(Spell, row.seat), AS_SEAT_OR_TEAM},
    {FIELD(Spell, source), AS_U32},
};
static const FieldTable spell_fields = FIELD_TABLE(Spell, spell_rows);

static Place place_of(const World *world, Site site)
{
    (void)world;
    return dreams_site_place(site);
}

/* On a spiral round its squad's site, as far out as walls allow. */
static Place landing(const World *world, Ref squad, int32_t man)
{
    enum { GOLDEN_ANGLE = FINE_TURN * 382 / 1000 };
    const Venue *venue = slumber_of(world)->venue;
    const Xyz site = dreams_site_point(world->roster->squads[squad].at);
    const Xyz way = xyz_facing(man * GOLDEN_ANGLE, 0);
    const int32_t wanted = xyz_root((int64_t)man * METRE * METRE) * 2 + METRE;
    const Hit wall =
        realm_cast(&venue->realm, xyz_add(site, (Xyz){0, METRE, 0}), way, wanted, world->tick);
    return dreams_place(
        xyz_along(site, way, wall.touch.distance > METRE ? wall.touch.distance - METRE : 0));
}

static int32_t distance(const World *world, Place a, Place b)
{
    (void)world;
    return (int32_t)((int64_t)xyz_length(xyz_sub(dreams_point(a), dreams_point(b))) * 10 / METRE);
}

static void send(World *world, const int32_t *men, int32_t count, OrderKind kind, Place place,
                 bool runs)
{
    (void)runs;
    for (int32_t i = 0; i < count; i++)
        order_plainly(world, men[i], kind, place);
}

Capsule slumber_body(const World *world, int32_t e)
{
    const Seat seat = world->entities.seat[e];
    return dreams_capsule(entity_rules(world, e),
                          seat == SEAT_NONE ? nightmare_feet(world, e)
                                            : slumber_of(world)->dreamers[seat].avatar.feet);
}

static const Space space = {.holds = setup_holds,
                            .place_of = place_of,
                            .landing = landing,
                            .cell_of = one_cell_of,
                            .distance = distance,
                            .cells_near = one_cell_near,
                            .body = slumber_body,
                            .send = send};

static WorldSize size(const Rules *rules, const MatchSetup *setup)
{
    (void)rules, (void)setup;
    return (WorldSize){.entities = DREAMS_ENTITIES,
                       .cells = 1,
                       .squad_units = DREAMS_NIGHTMARES_MAX,
                       .orders = 2 * DREAMS_ENTITIES,
                       .effects = EFFECTS_BORNE_MAX * DREAMS_ENTITIES,
                       .shots = DREAMS_MISSILES_MAX};
}

static void create(World *world)
{
    Slumber *slumber = slumber_of(world);
    const size_t seats = world->setup.seats_count;
    slumber->dream = world_add_table(world, "dream", &dream_fields, 1);
    slumber->dreamers = world_add_table(world, "dreamers", &dreamer_fields, seats);
    slumber->wanderers = world_add_table(world, "wanderers", &wanderer_fields, seats);
    slumber->saves = world_add_table(world, "saves", &save_fields, seats * SAVES_MAX);
    slumber->haunts = world_add_table(world, "haunts", &haunt_fields, DREAMS_ENTITIES);
    slumber->spells = world_add_table(world, "spells", &spell_fields, DREAMS_SPELLS_MAX);
    WORLD_COLUMN(world, slumber, deed_tick, HERO_DEED_COUNT);
    WORLD_COLUMN(world, slumber, switch_tick, SCAPE_SWITCHES_MAX);
    WORLD_COLUMN(world, slumber, pickup_tick, SCAPE_PICKUPS_MAX);
    slumber->venue = venue_create(world->rules);
    slumber->dream->scene = world->scene;
    slumber->dream->difficulty = (uint8_t)world->setup.seats[0].ai_level;
    world->cells.seen_by[0] = team_mask(0);
    scene_restore(world);
}

static void destroy(World *world)
{
    free(slumber_of(world)->venue);
}

static void step(World *world)
{
    party_step(world);
    nightmares_step(world);
    powers_step(world);
    scene_step(world);
}

static void entered(World *world, int32_t e)
{
    if (world->entities.seat[e] == SEAT_NONE && world->entities.step_ticks[e] == 0)
        nightmare_appears(world, e);
}

static void died(World *world, int32_t e, Seat killer)
{
    if (world->entities.seat[e] != SEAT_NONE)
        party_fell(world, world->entities.seat[e]);
    else if (killer != SEAT_NONE)
        world->seats.kills[killer]++;
}

static bool tells(const World *world, const Event *event)
{
    (void)world;
    return event->kind != EVENT_SPAWN && event->kind != EVENT_VANISH;
}

static const char *why(const World *world)
{
    const Slumber *slumber = slumber_of(world);
    const bool won = slumber->dream->act == ACT_WON;
    if (slumber->dream->act < ACT_WON)
        return N_("The night is over");
    if (slumber->venue->scape->kind == SCAPE_CASTLE)
        return won ? N_("You wake: it was all a dream") : N_("The town sleeps for ever");
    return won ? N_("The nightmare is over") : N_("The nightmare has won");
}

static void chart(const World *world, Seat seat, SeatResult *result)
{
    (void)world, (void)seat;
    result->chart_count = 0;
}

static void seat_facts(const World *world, Seat seat, SeatFacts *facts)
{
    facts->units = !slumber_of(world)->dreamers[seat].is_down;
}

const SimGame dreams_sim = {
    .common = &dreams_game,
    .rules_files = &dreams_rules_files,
    .space = &space,
    .commands = dreams_commands,
    .command_count = DREAMS_COMMAND_COUNT,
    .orders_max = 2,
    .watch_ms = 500,
    .size = size,
    .own_size = sizeof(Slumber),
    .create = create,
    .destroy = destroy,
    .join = save_join,
    .record = save_record,
    .step = step,
    .entered_scene = scene_begin,
    .restored = scene_restore,
    .missile_landed = power_missile_landed,
    .judge = scene_judge,
    .conclude = scene_conclude,
    .entered = entered,
    .died = died,
    .tells = tells,
    .why = why,
    .show = slumber_show,
    .describe = slumber_describe,
    .chart = chart,
    .seat_facts = seat_facts,
};
