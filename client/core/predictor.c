/* Predicting an avatar. */
#include "client/core/predictor.h"

#include <math.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "common/view/layout.h"

/* Each gesture is sent so many times more, unless it is known to have come. */
enum { KEPT = GESTURES_AHEAD_MAX + 1, REPEATS = 5 };
static const double fade_ticks = 6;
/* Past this the avatar has been put somewhere else, which is not a mistake to hide. */
static const double error_metres_max = 2.5;

typedef struct Row {
    alignas(uint64_t) uint8_t bytes[VIEW_ROW_MAX_BYTES];
} Row;

struct Predictor {
    const Piloting *piloting;
    void *own;
    Seat seat;
    uint32_t row_size;
    /* The server's newest row, the newest that is predicted, and the one before that. */
    uint32_t known_tick, tick;
    Row row, before;
    /* Each is at the remainder of its tick. */
    uint32_t ticks[KEPT];
    Gesture gestures[KEPT];
    double leads[KEPT];
    uint32_t first_tick, steered_tick, sent_tick, heard_tick;
    double error[3], shown_tick;
    Corrections corrections;
};

Predictor *predictor_create(const Game *game, const Briefing *briefing, uint32_t row_size)
{
    Predictor *predictor = memory_zeroed(1, sizeof *predictor);
    predictor->piloting = game->piloting;
    predictor->own = game->piloting->open(briefing);
    predictor->seat = briefing->seat;
    predictor->row_size = row_size;
    return predictor;
}

void predictor_destroy(Predictor *predictor)
{
    if (predictor != NULL)
        predictor->piloting->close(predictor->own);
    free(predictor);
}

void predictor_forget(Predictor *predictor)
{
    memset(predictor->ticks, 0, sizeof predictor->ticks);
    predictor->known_tick = predictor->tick = 0;
    predictor->first_tick = predictor->steered_tick = predictor->sent_tick = predictor->heard_tick =
        0;
}

static void step(Predictor *predictor, const View *view, const Gesture *gesture)
{
    predictor->before = predictor->row;
    predictor->piloting->step(predictor->own, view, predictor->row.bytes, gesture);
    predictor->tick++;
}

static void note_error(Predictor *predictor, Xyz was, Xyz is)
{
    const double error[3] = {(double)(was.x - is.x) / METRE, (double)(was.y - is.y) / METRE,
                             (double)(was.z - is.z) / METRE};
    const double size = hypot(hypot(error[0], error[1]), error[2]);
    Corrections *corrections = &predictor->corrections;
    for (int32_t axis = 0; axis < 3; axis++)
        predictor->error[axis] = size > error_metres_max ? 0 : predictor->error[axis] + error[axis];
    corrections->checks++;
    corrections->wrong += size > 0;
    corrections->by_cm[(size_t)fmin(ceil(size * 100), CORRECTION_CM_MAX)]++;
    corrections->over_10_cm += size >= 0.1;
}

void predictor_correct(Predictor *predictor, const View *view, double own_tick)
{
    const void *row = view_row(view, predictor->piloting->table, (uint32_t)predictor->seat);
    if (row == NULL || *(const uint32_t *)row <= predictor->known_tick)
        return;
    const uint32_t known_tick = *(const uint32_t *)row, tick = predictor->tick;
    const bool goes_on = tick >= known_tick && tick - known_tick < KEPT;
    const Xyz was = predictor->piloting->feet(predictor->row.bytes);
    memcpy(predictor->row.bytes, row, predictor->row_size);
    predictor->before = predictor->row;
    predictor->known_tick = predictor->tick = known_tick;
    while (goes_on && predictor->tick < tick)
        step(predictor, view, &predictor->gestures[(predictor->tick + 1) % KEPT]);
    if (goes_on)
        note_error(predictor, was, predictor->piloting->feet(predictor->row.bytes));
    /* No gesture for the ticks between could come in time, and the server lets an avatar rest. */
    const Gesture rest = gesture_at_rest(predictor->gestures[predictor->steered_tick % KEPT]);
    while (!goes_on && predictor_is_behind(predictor, own_tick - 1)) {
        predictor->gestures[(predictor->tick + 1) % KEPT] = rest;
        step(predictor, view, &rest);
    }
}

bool predictor_is_behind(const Predictor *predictor, double tick)
{
    return predictor->known_tick > 0 && predictor->tick < tick && predictor->tick < TICK_MAX &&
           predictor->tick - predictor->known_tick < GESTURES_AHEAD_MAX;
}

void predictor_steer(Predictor *predictor, const View *view, const Gesture *gesture, double lead)
{
    const uint32_t tick = predictor->tick + 1;
    if (tick != predictor->steered_tick + 1)
        predictor->first_tick = tick;
    predictor->steered_tick = predictor->ticks[tick % KEPT] = tick;
    predictor->gestures[tick % KEPT] = *gesture;
    predictor->leads[tick % KEPT] = lead;
    step(predictor, view, gesture);
}

bool predictor_hear(Predictor *predictor, const Frame *frame, double *lead, bool *is_same_gap)
{
    const int64_t heard = (int64_t)frame->tick + frame->lead;
    if (heard <= 0 || frame->lead == -GESTURES_AHEAD_MAX || predictor->ticks[heard % KEPT] != heard)
        return false;
    *is_same_gap = heard == predictor->heard_tick;
    predictor->heard_tick = heard > predictor->heard_tick ? (uint32_t)heard : predictor->heard_tick;
    *lead = predictor->leads[heard % KEPT] - frame->lead;
    return true;
}

bool predictor_owes_gestures(const Predictor *predictor)
{
    return predictor->sent_tick < predictor->steered_tick;
}

static uint32_t later(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

void predictor_write(Predictor *predictor, Input *input)
{
    const uint32_t repeated = later(predictor->sent_tick, REPEATS) - REPEATS;
    const uint32_t first =
        later(later(repeated, later(predictor->heard_tick, predictor->known_tick)) + 1,
              predictor->first_tick);
    input->gesture_tick = first < TICK_MAX ? first : TICK_MAX;
    input->gestures_count = 0;
    for (uint32_t tick = first;
         tick <= predictor->steered_tick && input->gestures_count < INPUT_GESTURES_MAX; tick++)
        input->gestures[input->gestures_count++] = predictor->gestures[tick % KEPT];
    predictor->sent_tick = first + input->gestures_count - 1;
}

const void *predictor_row(const Predictor *predictor)
{
    return predictor->tick == 0 ? NULL : predictor->row.bytes;
}

OwnAvatar predictor_show(Predictor *predictor, double tick)
{
    const Xyz from = predictor->piloting->feet(predictor->before.bytes),
              to = predictor->piloting->feet(predictor->row.bytes);
    const double left =
        xyz_is_within(from, to, 2 * METRE) ? fmax(0, fmin(predictor->tick - tick, 1)) : 0;
    const double kept = exp(-fmax(0, tick - predictor->shown_tick) / fade_ticks);
    const int32_t ends[3][2] = {{from.x, to.x}, {from.y, to.y}, {from.z, to.z}};
    OwnAvatar own = {predictor_row(predictor), .tick = predictor->tick - left};
    predictor->shown_tick = tick;
    for (int32_t axis = 0; axis < 3; axis++) {
        predictor->error[axis] *= kept;
        own.feet[axis] = (float)((ends[axis][0] * left + ends[axis][1] * (1 - left)) / METRE +
                                 predictor->error[axis]);
    }
    return own;
}

Corrections predictor_corrections(const Predictor *predictor)
{
    return predictor->corrections;
}
