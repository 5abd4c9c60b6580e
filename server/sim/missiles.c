/* Missiles. One that has ended keeps its row for a while, as clients draw the past. */
#include "server/sim/missiles.h"

#include <stdlib.h>

#include "proto/bounds.h"

enum { LINGER_TICKS = 20 };

static const Field shot_rows[] = {
    {FIELD(Shot, missile.tick), AS_U32},
    {FIELD(Shot, missile.from.x), AS_I32},
    {FIELD(Shot, missile.from.y), AS_I32},
    {FIELD(Shot, missile.from.z), AS_I32},
    {FIELD(Shot, missile.pace.x), AS_I32},
    {FIELD(Shot, missile.pace.y), AS_I32},
    {FIELD(Shot, missile.pace.z), AS_I32},
    {FIELD(Shot, missile.ability), AS_INDEX(ABILITIES_MAX)},
    {FIELD(Shot, missile.seat), AS_SEAT_OR_TEAM},
    {FIELD(Shot, missile.ticks), AS_U8},
    {FIELD(Shot, source), AS_U32},
    {FIELD(Shot, power), AS_INT(INT16_MIN, INT16_MAX)},
    {FIELD(Shot, level), AS_U8},
    {FIELD(Shot, cap), AS_U8},
};
const FieldTable shot_fields = FIELD_TABLE(Shot, shot_rows);

void missiles_add(World *world, const Cast *cast, Missile missile)
{
    missile.ability = cast->ability;
    missile.seat = cast->seat;
    for (Shot *shot = world->shots; shot < world->shots + world->shots_max; shot++) {
        if (shot->missile.ability == REF_NONE) {
            *shot = (Shot){missile, cast->source, (int16_t)cast->power, cast->level, cast->cap};
            return;
        }
    }
}

int32_t missiles_room(const World *world)
{
    int32_t room = 0;
    for (int32_t i = 0; i < world->shots_max; i++)
        room += world->shots[i].missile.ability == REF_NONE;
    return room;
}

void missiles_clear(World *world)
{
    for (int32_t i = 0; i < world->shots_max; i++)
        world->shots[i].missile.ability = REF_NONE;
}

typedef struct Mark {
    Capsule body;
    Xyz middle;
    int32_t e, reach;
    Team team;
} Mark;

/* In the order of their teams, so that a missile passes over its own side at once. */
typedef struct Marks {
    Mark marks[MISSILE_TARGETS_MAX];
    int32_t count, first_of_a_team;
} Marks;

static void list_marks(const World *world, bool of_teams, Marks *marks)
{
    for (int32_t e = 0; e < world->entities.extent; e++) {
        if (!entity_is_alive(world, e) || (world->entities.team[e] != TEAM_NONE) != of_teams)
            continue;
        const Capsule body = world->game->space->body(world, e);
        marks->marks[marks->count++] =
            (Mark){body, capsule_middle(&body), e, body.height / 2 + body.radius + MISSILE_RADIUS,
                   world->entities.team[e]};
    }
}

static int32_t find_hit(const World *world, const Marks *marks, Team team, Xyz point)
{
    for (int32_t i = team == TEAM_NONE ? marks->first_of_a_team : 0; i < marks->count; i++) {
        const Mark *mark = &marks->marks[i];
        if (abs(point.x - mark->middle.x) <= mark->reach &&
            abs(point.z - mark->middle.z) <= mark->reach && mark->team != team &&
            entity_is_alive(world, mark->e) &&
            capsule_is_within(&mark->body, point, MISSILE_RADIUS))
            return mark->e;
    }
    return INDEX_NONE;
}

/* None is so fast that it could pass a body within a tick. */
static void fly(World *world, const Marks *marks, Shot *shot, int32_t age)
{
    Missile *missile = &shot->missile;
    const Xyz point = missile_at(missile, age < missile->ticks ? age : missile->ticks);
    const int32_t e = find_hit(world, marks, world_team(world, missile->seat), point);
    if (e == INDEX_NONE && age < missile->ticks)
        return;
    missile->ticks = age < missile->ticks ? (uint8_t)age : missile->ticks;
    const Cast cast = {missile->ability, REF_NONE,    shot->source, ENTITY_NONE, missile->seat,
                       PLACE_NONE,       shot->power, shot->level,  shot->cap};
    world->game->missile_landed(world, &cast, point, e);
}

void missiles_step(World *world)
{
    Marks marks;
    marks.count = -1;
    for (int32_t i = 0; i < world->shots_max; i++) {
        Shot *shot = &world->shots[i];
        if (shot->missile.ability == REF_NONE)
            continue;
        const int32_t age = (int32_t)(world->tick - shot->missile.tick);
        if (age > shot->missile.ticks + LINGER_TICKS)
            shot->missile.ability = REF_NONE;
        if (age > shot->missile.ticks && age > 1)
            continue;
        if (marks.count < 0) {
            marks.count = 0;
            list_marks(world, false, &marks);
            marks.first_of_a_team = marks.count;
            list_marks(world, true, &marks);
        }
        fly(world, &marks, shot, age);
    }
}
