/* Building views: who sees which entity and which event, and how much of each. */
#include "server/match/viewer.h"

#include <stdlib.h>

#include "server/match/ranks.h"
#include "server/sim/chains.h"
#include "server/sim/effects.h"
#include "server/sim/orders.h"

#define TEAM_EACH(team, mask)                                                                      \
    for (TeamMask left = (mask), team;                                                             \
         left != 0 && ((team) = (TeamMask)__builtin_ctz(left), true); left &= left - 1)

typedef struct TeamView {
    View *view;
    TeamIds ids;
    Ranks *ranks;                      /* In a massed game, in place of the next two. */
    uint8_t *generation;               /* For each row. */
    uint32_t first_free;               /* No row before it is free. */
    uint32_t events_first, events_end; /* Numbers of the events that have not expired. */
} TeamView;

typedef struct Newcomer {
    Place place;
    int32_t e;
} Newcomer;

struct Viewer {
    const World *world;
    TeamView *teams;
    TeamView whole; /* With no view unless it was asked for. */
    uint32_t built_tick, whole_tick;
    /* Unless the game is massed, for each index: the entity that was last shown, and to whom. */
    Entity *shown;
    TeamMask *shown_to;
    uint32_t *admitted_tick; /* When it last came into a view. */
    Newcomer *newcomers;
};

static void create_team_view(TeamView *team, const World *world, Team eyes)
{
    const ViewShape shape = world->game->common->view_shape(&world->setup);
    const size_t rows = shape.tables[VIEW_ENTITIES].capacity;
    *team = (TeamView){
        .view = view_create(&shape, VIEW_SOURCE),
        .ids = {.entity_in = memory_zeroed(rows, sizeof(Entity)),
                .id_of = memory_zeroed((size_t)world->entities.capacity, sizeof(ViewId))}};
    if (world->game->common->massed)
        team->ranks = ranks_create(world, eyes, team->view, &team->ids);
    else
        team->generation = memory_zeroed(rows, 1);
}

static void destroy_team_view(TeamView *team)
{
    ranks_destroy(team->ranks);
    view_destroy(team->view);
    free(team->ids.entity_in);
    free(team->ids.id_of);
    free(team->generation);
}

Viewer *viewer_create(const World *world)
{
    Viewer *viewer = memory_zeroed(1, sizeof *viewer);
    const size_t entities = world->game->common->massed ? 0 : (size_t)world->entities.capacity;
    viewer->world = world;
    viewer->teams = memory_zeroed(world->setup.team_count, sizeof(TeamView));
    viewer->shown = memory_zeroed(entities, sizeof(Entity));
    viewer->shown_to = memory_zeroed(entities, sizeof(TeamMask));
    viewer->admitted_tick = memory_zeroed(entities, sizeof(uint32_t));
    viewer->newcomers = memory_zeroed(entities, sizeof(Newcomer));
    for (uint8_t team = 0; team < world->setup.team_count; team++)
        create_team_view(&viewer->teams[team], world, (Team)team);
    return viewer;
}

void viewer_add_whole(Viewer *viewer)
{
    create_team_view(&viewer->whole, viewer->world, TEAM_NONE);
}

void viewer_destroy(Viewer *viewer)
{
    if (viewer == NULL)
        return;
    for (uint8_t team = 0; team < viewer->world->setup.team_count; team++)
        destroy_team_view(&viewer->teams[team]);
    destroy_team_view(&viewer->whole);
    free(viewer->teams);
    free(viewer->shown);
    free(viewer->shown_to);
    free(viewer->admitted_tick);
    free(viewer->newcomers);
    free(viewer);
}

const View *viewer_view(const Viewer *viewer, Team team)
{
    return team == TEAM_NONE ? viewer->whole.view : viewer->teams[team].view;
}

Entity viewer_entity(const Viewer *viewer, Team team, ViewId id)
{
    if (id == VIEW_ID_NONE)
        return ENTITY_NONE;
    const TeamView *seen = &viewer->teams[team];
    return view_entity(seen->view, id) == NULL ? ENTITY_UNKNOWN
                                               : seen->ids.entity_in[view_id_row(id)];
}

static TeamMask seen_by(const World *world, int32_t e)
{
    return entity_is_alive(world, e) ? entity_witnesses(world, e) : 0;
}

/* With no row free, it waits for the next tick. */
static bool give_row(TeamView *team, const World *world, int32_t e)
{
    const uint32_t rows = view_capacity(team->view, VIEW_ENTITIES);
    while (team->first_free < rows && team->ids.entity_in[team->first_free] != ENTITY_NONE)
        team->first_free++;
    const uint32_t row = team->first_free;
    if (row == rows)
        return false;
    team->generation[row] = (uint8_t)(team->generation[row] % VIEW_GENERATION_MAX + 1);
    team->ids.entity_in[row] = entity_handle(world, e);
    team->ids.id_of[e] = view_id(row, team->generation[row]);
    return true;
}

static void take_row(TeamView *team, int32_t e)
{
    const uint32_t row = view_id_row(team->ids.id_of[e]);
    view_remove(team->view, VIEW_ENTITIES, row);
    team->ids.entity_in[row] = ENTITY_NONE;
    team->ids.id_of[e] = VIEW_ID_NONE;
    team->first_free = row < team->first_free ? row : team->first_free;
}

static void hide(Viewer *viewer, int32_t e, TeamMask teams)
{
    TEAM_EACH(team, teams)
    take_row(&viewer->teams[team], e);
    viewer->shown_to[e] &= ~teams;
}

/* Index `e` has a new entity. */
static void replace(Viewer *viewer, int32_t e)
{
    hide(viewer, e, viewer->shown_to[e]);
    viewer->shown[e] = entity_handle(viewer->world, e);
    if (viewer->whole.view == NULL)
        return;
    if (viewer->whole.ids.id_of[e] != VIEW_ID_NONE)
        take_row(&viewer->whole, e);
    give_row(&viewer->whole, viewer->world, e);
}

static int by_place(const void *a, const void *b)
{
    const Newcomer *first = a, *second = b;
    return first->place != second->place ? first->place - second->place : first->e - second->e;
}

/* They are numbered in the order of their places: that of the store would tell of others. */
static void admit_newcomers(Viewer *viewer)
{
    const World *world = viewer->world;
    size_t count = 0;
    for (int32_t e = 0; e < world->entities.extent; e++) {
        if (viewer->shown[e] != entity_handle(world, e))
            replace(viewer, e);
        if ((seen_by(world, e) & ~viewer->shown_to[e]) != 0)
            viewer->newcomers[count++] = (Newcomer){world->entities.place[e], e};
    }
    if (count > 1)
        qsort(viewer->newcomers, count, sizeof(Newcomer), by_place);
    for (size_t i = 0; i < count; i++) {
        const int32_t e = viewer->newcomers[i].e;
        TEAM_EACH(team, seen_by(world, e) & ~viewer->shown_to[e])
        if (give_row(&viewer->teams[team], world, e))
            viewer->shown_to[e] |= 1U << team;
        viewer->admitted_tick[e] = world->tick;
    }
}

static TeamMask audience(const World *world, const Event *event)
{
    if (event->kind >= EVENT_FIRST_PRIVATE)
        return team_mask(world_team(world, event->seat));
    if (event->kind == EVENT_INVASION)
        return (TeamMask)((1ULL << world->setup.team_count) - 1);
    /* A flight's time would measure the distance to its hidden end. */
    return event->kind == EVENT_SHOT ? event->place_seen_by & event->from_seen_by
                                     : event->place_seen_by;
}

static bool sees(Team eyes, TeamMask seen_by)
{
    return eyes == TEAM_NONE || (seen_by & team_mask(eyes)) != 0;
}

static void show_event(TeamView *team, Team eyes, const Event *event, uint32_t tick)
{
    const bool sees_source = sees(eyes, event->from_seen_by);
    const bool sees_place = sees(eyes, event->place_seen_by);
    const EventRow row = {
        .tick = tick,
        .kind = (uint8_t)event->kind,
        .seat = event->kind != EVENT_IMPACT || sees_source ? event->seat : (Seat)SEAT_NONE,
        .item = event->item,
        .amount = (uint16_t)(event->amount < VIEW_AMOUNT_MAX ? event->amount : VIEW_AMOUNT_MAX),
        .source = sees_source ? team_id_of(&team->ids, event->source) : VIEW_ID_NONE,
        .target = sees_place ? team_id_of(&team->ids, event->target) : VIEW_ID_NONE,
        .from = sees_source ? event->from : PLACE_NONE,
        .place = sees_place ? event->place : PLACE_NONE,
    };
    view_put(team->view, VIEW_EVENTS, team->events_end++ % VIEW_EVENT_ROWS, &row);
    if (team->events_end - team->events_first > VIEW_EVENT_ROWS)
        team->events_first++;
}

static void expire_events(TeamView *team, const World *world)
{
    const EventRow *rows = view_rows(team->view, VIEW_EVENTS);
    const uint32_t life = world_ticks(world, VIEW_EVENT_LIFE_MS);
    while (team->events_first != team->events_end &&
           rows[team->events_first % VIEW_EVENT_ROWS].tick + life <= world->tick)
        view_expire(team->view, VIEW_EVENTS, team->events_first++ % VIEW_EVENT_ROWS);
}

/* A step that is over stays as the team saw it, or unknown if the team did not. */
static void describe_step(const World *world, int32_t e, const EntityRow *before, EntityRow *row)
{
    const Entities *entities = &world->entities;
    if (entities->arrive_tick[e] > world->tick ||
        (before->place == row->place && before->arrive_tick == entities->arrive_tick[e])) {
        row->from = entities->from[e];
        row->step_ticks = entities->step_ticks[e];
        row->arrive_tick = entities->arrive_tick[e];
    }
}

static void describe_cast(const World *world, int32_t e, Team eyes, EntityRow *row)
{
    const int32_t target = entity_find(world, world->casts.target[e]);
    const Place place =
        target == INDEX_NONE ? world->casts.place[e] : world->entities.place[target];
    row->casting = world->casts.ability[e];
    row->cast_tick = world->casts.end_tick[e];
    if (place != PLACE_NONE &&
        sees(eyes, world->cells.seen_by[world->game->space->cell_of(world, place)]))
        row->cast_place = place;
}

static void describe_own(const World *world, int32_t e, const TeamIds *ids, EntityRow *row)
{
    const Order order = order_current(world, e);
    row->order = (uint8_t)order.kind;
    row->orders = (uint8_t)chain_length(&world->orders.chains, e);
    row->order_ability = order.ability;
    row->order_place = order.place;
    const int32_t target = entity_find_seen(world, e, order.target);
    row->order_target = target == INDEX_NONE ? VIEW_ID_NONE : team_id_of(ids, order.target);
    row->stance = (uint8_t)order_stance(world, e);
    row->policy = world->entities.policy[e];
}

static void show_entity(const World *world, TeamView *team, Team eyes, int32_t e)
{
    const Entities *entities = &world->entities;
    const Seat seat = entities->seat[e];
    const EffectSummary effects = effects_summary(world, e);
    const bool hero = seat != SEAT_NONE && world->seats.hero[seat] == entity_handle(world, e);
    const bool own = seat != SEAT_NONE && sees(eyes, team_mask(entities->team[e]));
    const uint32_t at = view_id_row(team->ids.id_of[e]);
    EntityRow row = {.generation = team->generation[at],
                     .seat = seat,
                     .unit = entities->unit[e],
                     .figure = REF_NONE,
                     .grade = entities->grade[e],
                     .level = hero ? world->seats.level[seat] : 0,
                     .effects = effects.kinds,
                     .effect = effects.newest,
                     .health = (uint16_t)entities->health[e],
                     .health_max = (uint16_t)entities->health_max[e],
                     .sight = entities->sight[e],
                     .place = entities->place[e],
                     .from = entities->place[e],
                     .casting = REF_NONE,
                     .cast_place = PLACE_NONE,
                     .order_ability = REF_NONE,
                     .order_place = PLACE_NONE};
    describe_step(world, e, (const EntityRow *)view_rows(team->view, VIEW_ENTITIES) + at, &row);
    if (world->casts.ability[e] != REF_NONE)
        describe_cast(world, e, eyes, &row);
    if (own) {
        row.slow_percent = effects.slow_percent;
        describe_own(world, e, &team->ids, &row);
    }
    if (world->game->victim != NULL)
        row.order_target = team_id_of(&team->ids, world->game->victim(world, e));
    world->game->describe(world, e, own, &row);
    view_put(team->view, VIEW_ENTITIES, at, &row);
}

static void show_seats(Viewer *viewer)
{
    const World *world = viewer->world;
    for (uint32_t seat = 0; seat < world->setup.seats_count; seat++) {
        const SeatRow row = {world->seats.score[seat], world->seats.out[seat],
                             world->seats.stand_in[seat]};
        const SeatRow *shown = view_row(viewer->teams[0].view, VIEW_SEATS, seat);
        if (shown != NULL && shown->score == row.score && shown->out == row.out &&
            shown->stand_in == row.stand_in)
            continue;
        for (uint8_t team = 0; team < world->setup.team_count; team++)
            view_put(viewer->teams[team].view, VIEW_SEATS, seat, &row);
        if (viewer->whole.view != NULL)
            view_put(viewer->whole.view, VIEW_SEATS, seat, &row);
    }
}

static void show_mission(const World *world, Team team, View *view)
{
    if (world->scenario != NULL &&
        (world->scenario->shared || team == world->scenario->seats[0].team))
        view_put(view, VIEW_MISSION, 0,
                 &(MissionRow){world->missions.said[team], world->missions.goal[team]});
}

static void begin(TeamView *team, const World *world)
{
    view_begin(team->view, world->tick);
    expire_events(team, world);
}

static void show_events(Viewer *viewer)
{
    const World *world = viewer->world;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        TEAM_EACH(team, audience(world, event))
        show_event(&viewer->teams[team], (Team)team, event, world->tick);
        if (viewer->whole.view != NULL)
            show_event(&viewer->whole, TEAM_NONE, event, world->tick);
    }
}

static void show_entities(Viewer *viewer)
{
    const World *world = viewer->world;
    for (int32_t e = 0; e < world->entities.extent; e++) {
        if (viewer->shown_to[e] == 0)
            continue;
        hide(viewer, e, viewer->shown_to[e] & ~seen_by(world, e));
        if (world->game->stirs_all_changes && viewer->admitted_tick[e] < world->tick &&
            world->entities.stirred_tick[e] < viewer->built_tick)
            continue;
        TEAM_EACH(team, viewer->shown_to[e])
        show_entity(world, &viewer->teams[team], (Team)team, e);
    }
}

void viewer_build(Viewer *viewer)
{
    const World *world = viewer->world;
    for (uint8_t team = 0; team < world->setup.team_count; team++)
        begin(&viewer->teams[team], world);
    if (viewer->whole.view != NULL)
        begin(&viewer->whole, world);
    if (world->game->common->massed) {
        for (uint8_t team = 0; team < world->setup.team_count; team++)
            ranks_build(viewer->teams[team].ranks);
        show_events(viewer);
    } else {
        /* Events come between arrivals and departures, so that they can name both. */
        admit_newcomers(viewer);
        show_events(viewer);
        show_entities(viewer);
    }
    show_seats(viewer);
    for (Team team = 0; team < world->setup.team_count; team++) {
        show_mission(world, team, viewer->teams[team].view);
        world->game->show(world, team, &viewer->teams[team].ids, viewer->built_tick,
                          viewer->teams[team].view);
    }
    viewer->built_tick = world->tick;
}

/* Its owner, or anyone if it has none, sees all of it but where it aims, and so has any news. */
static bool is_unchanged(const Viewer *viewer, int32_t e)
{
    const Team owner = viewer->world->entities.team[e];
    const TeamMask witnesses = viewer->shown_to[e] & (owner == TEAM_NONE ? ~0U : team_mask(owner));
    if (witnesses == 0 || viewer->world->casts.ability[e] != REF_NONE)
        return false;
    const TeamView *team = &viewer->teams[__builtin_ctz(witnesses)];
    return !view_changed_since(team->view, VIEW_ENTITIES, view_id_row(team->ids.id_of[e]),
                               viewer->whole_tick);
}

static void show_all_entities(Viewer *viewer)
{
    const World *world = viewer->world;
    TeamView *whole = &viewer->whole;
    for (int32_t e = 0; e < world->entities.extent; e++) {
        const bool has_row = whole->ids.id_of[e] != VIEW_ID_NONE;
        if (!entity_is_alive(world, e)) {
            if (has_row)
                take_row(whole, e);
        } else if (has_row ? !is_unchanged(viewer, e) : give_row(whole, world, e)) {
            show_entity(world, whole, TEAM_NONE, e);
        }
    }
}

void viewer_build_whole(Viewer *viewer)
{
    const World *world = viewer->world;
    TeamView *whole = &viewer->whole;
    if (whole->ranks != NULL)
        ranks_build(whole->ranks);
    else
        show_all_entities(viewer);
    show_mission(world, world_team(world, 0), whole->view);
    world->game->show(world, TEAM_NONE, &whole->ids, viewer->whole_tick, whole->view);
    viewer->whole_tick = world->tick;
}
