/* Interpolation of others, and prediction of the seat's own with errors blended away. */
#include "client/core/stage.h"

#include <math.h>
#include <stdlib.h>

#include "proto/bytes.h"

/* An error fades in about this many seconds, but never faster than a walk. */
static const double fade_s = 0.2, fade_tiles_per_s_max = 1.5;
/* Past this it comes from a rejoin, and is not a mistake to hide. */
static const double error_tiles_max = 3;

typedef struct Spot {
    double x, y;
    bool moving;
} Spot;

/* One own entity's present step and the predicted ones after it. */
typedef struct Walk {
    ViewId id;
    uint32_t count;
    Step steps[1 + WALK_STEPS_MAX];
    double error_x, error_y;
} Walk;

struct Stage {
    const Game *game;
    const Briefing *briefing;
    Bytes actors;
    Walk *walks; /* For each row. NULL in a game that predicts no walks. */
    double own_tick;
    double corrected;
};

Stage *stage_create(const Game *game, const Briefing *briefing, uint32_t entity_rows)
{
    Stage *stage = memory_zeroed(1, sizeof *stage);
    *stage = (Stage){
        .game = game,
        .briefing = briefing,
        .walks = game->predict_walk == NULL ? NULL : memory_zeroed(entity_rows, sizeof(Walk))};
    return stage;
}

void stage_destroy(Stage *stage)
{
    if (stage == NULL)
        return;
    free(stage->actors.bytes);
    free(stage->walks);
    free(stage);
}

static Spot along_step(const Stage *stage, const Step *step, double tick)
{
    const Point from = stage->game->place_point(stage->briefing->setup, step->from);
    const Point to = stage->game->place_point(stage->briefing->setup, step->to);
    const double ticks = step->arrive_tick - step->depart_tick;
    const double done = ticks > 0 ? fmax(0, fmin((tick - step->depart_tick) / ticks, 1)) : 1;
    return (Spot){.x = (from.x + (to.x - from.x) * done) / 1e3,
                  .y = (from.y + (to.y - from.y) * done) / 1e3,
                  .moving = tick >= step->depart_tick && done < 1};
}

static Spot along_walk(const Stage *stage, const Walk *walk, double tick)
{
    uint32_t at = 0;
    while (at + 1 < walk->count && walk->steps[at + 1].depart_tick <= tick)
        at++;
    return along_step(stage, &walk->steps[at], tick);
}

/* The new walk is joined to the old at the last instant drawn, so that this one already moves. */
static void predict(Stage *stage, const Outlook *outlook, ViewId id, Walk *walk)
{
    Walk fresh = {.id = id, .steps = {entity_row_step(view_entity(outlook->view, id))}};
    fresh.count =
        1 + stage->game->predict_walk(stage->briefing, outlook->view, id, outlook->pending,
                                      outlook->pending_count, fresh.steps + 1);
    if (walk->id == id) {
        const Spot before = along_walk(stage, walk, stage->own_tick);
        const Spot after = along_walk(stage, &fresh, stage->own_tick);
        fresh.error_x = walk->error_x + before.x - after.x;
        fresh.error_y = walk->error_y + before.y - after.y;
        const double moved = hypot(before.x - after.x, before.y - after.y);
        stage->corrected += moved <= error_tiles_max ? moved : 0;
    }
    *walk = fresh;
}

static void fade_error(Walk *walk, double seconds)
{
    const double size = hypot(walk->error_x, walk->error_y);
    const double left = fmax(size * exp(-seconds / fade_s), size - fade_tiles_per_s_max * seconds);
    const double kept = left < 1e-3 || size > error_tiles_max ? 0 : left / size;
    walk->error_x *= kept;
    walk->error_y *= kept;
}

static Spot own_spot(Stage *stage, const Outlook *outlook, Actor *actor, double own_tick)
{
    Walk *walk = &stage->walks[view_id_row(actor->id)];
    const EntityRow *newest = view_entity(outlook->view, actor->id);
    if (newest != NULL) {
        /* Health stays in the past, with the blows that took it. */
        const uint16_t health = actor->row.health;
        actor->row = *newest;
        actor->row.health = health < newest->health_max ? health : newest->health_max;
        if (outlook->changed || walk->id != actor->id)
            predict(stage, outlook, actor->id, walk);
    }
    fade_error(walk, fmax(0, own_tick - stage->own_tick) / stage->game->tick_hz);
    Spot spot = along_walk(stage, walk, own_tick);
    spot.x += walk->error_x;
    spot.y += walk->error_y;
    return spot;
}

void stage_set(Stage *stage, History *history, const Outlook *outlook, Moment *moment)
{
    Actor *actors =
        (Actor *)bytes_reserve(&stage->actors, (history_count(history) + 1) * sizeof(Actor));
    moment->actors = actors;
    HISTORY_EACH (row, history) {
        Step step;
        const EntityRow *past = history_entity(history, row, moment->shown_tick, &step);
        if (past == NULL && stage->walks != NULL)
            stage->walks[row].id = VIEW_ID_NONE;
        if (past == NULL)
            continue;
        Actor *actor = &actors[moment->actor_count++];
        *actor = (Actor){.id = view_id(row, past->generation), .row = *past, .step = step};
        const bool predicted =
            stage->walks != NULL && past->seat != SEAT_NONE &&
            past->seat == stage->briefing->seat &&
            (stage->walks[row].id == actor->id || view_entity(outlook->view, actor->id) != NULL);
        const Spot spot = predicted ? own_spot(stage, outlook, actor, moment->own_tick)
                                    : along_step(stage, &step, moment->shown_tick);
        actor->x = (float)spot.x;
        actor->y = (float)spot.y;
        actor->moving = spot.moving;
    }
    stage->own_tick = moment->own_tick;
}

double stage_corrected(const Stage *stage)
{
    return stage->corrected;
}
