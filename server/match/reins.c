/* The stream of a player's gestures. One is applied in each tick, whatever a client sends. */
#include "server/match/journal.h"
#include "server/match/state.h"

/* The last is repeated for a missing one, but an avatar does not run on for a client that hangs. */
enum { REPEATS_MAX = 30 };

void reins_post(Match *match, Seat seat, const Input *input)
{
    Reins *reins = &match->reins[seat];
    for (uint32_t i = 0; i < input->gestures_count; i++) {
        const uint32_t tick = input->gesture_tick + i, at = tick % COUNT_OF(reins->ticks);
        if (tick > match->facts_tick + GESTURES_AHEAD_MAX)
            return;
        reins->newest_tick = tick > reins->newest_tick ? tick : reins->newest_tick;
        if (tick > match->facts_tick) {
            reins->ticks[at] = tick;
            reins->gestures[at] = input->gestures[i];
        }
    }
}

int16_t reins_lead(Match *match, Seat seat)
{
    pthread_mutex_lock(&match->lock);
    const int32_t lead = (int32_t)match->reins[seat].newest_tick - (int32_t)match->world->tick;
    pthread_mutex_unlock(&match->lock);
    return (int16_t)(lead > -GESTURES_AHEAD_MAX ? lead : -GESTURES_AHEAD_MAX);
}

static Gesture take_players(Match *match, Seat seat)
{
    const uint32_t tick = match->world->tick;
    Reins *reins = &match->reins[seat];
    Gesture gesture = match->world->gestures[seat];
    gesture.buttons &= (uint16_t)~match->world->game->common->piloting->triggers;
    pthread_mutex_lock(&match->lock);
    if (reins->ticks[tick % COUNT_OF(reins->ticks)] == tick) {
        gesture = reins->gestures[tick % COUNT_OF(reins->ticks)];
        reins->held_tick = tick;
    } else if (tick > reins->held_tick + REPEATS_MAX || reins->newest_tick == 0) {
        gesture = gesture_at_rest(gesture);
    }
    pthread_mutex_unlock(&match->lock);
    return gesture;
}

static Gesture take_ais(Match *match, Seat seat)
{
    const World *world = match->world;
    const Piloting *piloting = world->game->common->piloting;
    const View *view = viewer_view(match->viewer, world_team(world, seat));
    const void *row = view_row(view, piloting->table, (uint32_t)seat);
    if (row == NULL)
        return world->gestures[seat];
    const uint64_t began = match->clock_ns == NULL ? 0 : match->clock_ns();
    const Gesture gesture = piloting->ai_steer(match->sitters[seat].ai, view, row);
    match_note_thinking(match, began);
    return gesture;
}

void reins_steer(Match *match, Seat seat)
{
    const Gesture gesture = seat_is_played_by_ai(match->world, seat) ? take_ais(match, seat)
                                                                     : take_players(match, seat);
    journal_gesture(&match->journal, match->world, seat, &gesture);
}
