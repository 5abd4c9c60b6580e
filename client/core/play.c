/* A match on the client: frames in, commands out. */
#include "client/core/play_feed.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/core/predictor.h"
#include "client/core/stage.h"
#include "client/core/timeline.h"
#include "common/games/parcel.h"
#include "common/view/receiver.h"
#include "proto/sentences.h"

enum { PENDING_MAX = 64, COMMANDS_KEPT = 256, REBUFFS_MAX = PENDING_MAX };

struct Play {
    const Game *game;
    uint64_t match;
    MatchSetup setup;
    Rules *rules;
    Ground *ground;
    Briefing briefing;
    ViewShape shape;
    bool can_suspend;
    const View *watched; /* In place of frames, */
    Moment set_time;     /* and of the timeline. */

    uint16_t epoch;
    FrameReceiver *shown;    /* Empty until the first whole view. */
    FrameReceiver *arriving; /* The same one, once it is whole. */
    uint32_t newest_piece, newest_tick;
    double clock_s;    /* What was left of the turn, */
    uint64_t clock_us; /* and when. */
    bool paused, waits, has_news, outlook_changed;
    Timeline timeline;
    double delay_ms;
    History *history;
    Stage *stage;         /* Made for the first drawn instant. */
    Predictor *predictor; /* For a seat of an avatar game. */

    Place focus;
    uint32_t commands_done;
    PendingCommand pending[PENDING_MAX];
    uint32_t pending_count;
    Command kept[COMMANDS_KEPT]; /* By number, to say which was refused. */
    Rebuff rebuffs[REBUFFS_MAX];
    uint32_t rebuffs_first, rebuffs_end;
    bool owes_commands, owes_acknowledgement;
    uint64_t sent_us;
};

void play_note_change(Play *play, uint32_t table, uint32_t row, const void *value, uint32_t tick)
{
    history_record(play->history, table, row, value, tick);
}

static bool watch_row(void *user, uint32_t table, uint32_t row, const void *value, uint32_t tick)
{
    Play *play = user;
    if (value != NULL && !play->game->row_is_sound(&play->briefing, table, value))
        return false;
    if (play->arriving == play->shown && play->stage != NULL)
        play_note_change(play, table, row, value, tick);
    return true;
}

static void begin_epoch(Play *play, uint16_t epoch)
{
    if (play->arriving != play->shown)
        frame_receiver_destroy(play->arriving);
    play->arriving = frame_receiver_create(&play->shape, watch_row, play);
    play->epoch = epoch;
    play->newest_piece = 0;
    if (play->predictor != NULL)
        predictor_forget(play->predictor);
}

Play *play_create(const MatchStart *start, uint64_t now_us, Error *error)
{
    MatchSetup setup = start->setup;
    const Game *game = game_find(setup.game, error);
    if (game == NULL || !game_check_setup(game, &setup, error))
        return NULL;
    if (start->seat < 0 || start->seat >= setup.seats_count) {
        error_set(error, "the match has no seat %d", start->seat);
        return NULL;
    }
    Rules *rules = rules_parcel_open(game, start->rules, error);
    if (rules == NULL) {
        error_set(error, SAY_BAD_RULES, error->text);
        return NULL;
    }
    if (!game_setup_fits(game, rules, &setup, error)) {
        free(rules);
        return NULL;
    }
    Play *play = memory_zeroed(1, sizeof *play);
    play->game = game;
    play->match = start->match;
    play->setup = setup;
    play->rules = rules;
    play->ground = game->make_ground == NULL ? NULL : game->make_ground(rules, &setup);
    play->briefing = (Briefing){rules, &play->setup, start->seat, play->ground};
    play->shape = game->view_shape(&setup);
    play->can_suspend = start->can_suspend;
    play->focus = PLACE_NONE;
    play->commands_done = start->commands_done;
    play->timeline = timeline_start(game, start->speed, now_us);
    play->arriving = play->shown = frame_receiver_create(&play->shape, watch_row, play);
    if (game->piloting != NULL)
        play->predictor = predictor_create(game, &play->briefing,
                                           play->shape.tables[game->piloting->table].fields->size);
    begin_epoch(play, start->epoch);
    return play;
}

static void open_stage(Play *play)
{
    const uint32_t rows = play->shape.tables[VIEW_ENTITIES].capacity;
    play->stage = stage_create(play->game, &play->briefing, rows);
    play->history = history_create(rows, play->game->massed);
    history_restart(play->history, play_view(play));
}

Play *play_create_watched(const Game *game, const Briefing *briefing, const View *view)
{
    Play *play = memory_zeroed(1, sizeof *play);
    play->game = game;
    play->briefing = *briefing;
    play->shape = game->view_shape(briefing->setup);
    play->watched = view;
    open_stage(play);
    return play;
}

void play_cut(Play *play)
{
    history_restart(play->history, play_view(play));
    play->set_time.is_cut = true;
}

void play_set_time(Play *play, double tick, double pace)
{
    play->set_time.shown_tick = play->set_time.own_tick = tick;
    play->set_time.pace = (float)pace;
}

void play_destroy(Play *play)
{
    if (play == NULL)
        return;
    if (play->arriving != play->shown)
        frame_receiver_destroy(play->arriving);
    if (play->watched == NULL)
        frame_receiver_destroy(play->shown);
    if (play->stage != NULL)
        history_destroy(play->history);
    stage_destroy(play->stage);
    predictor_destroy(play->predictor);
    ground_destroy(play->ground);
    free(play->rules);
    free(play);
}

/* A count beyond what is pending means that the seat was played from elsewhere meanwhile. */
static void settle_commands(Play *play, uint32_t commands_done)
{
    const uint32_t done = commands_done - play->commands_done;
    const uint32_t settled = done < play->pending_count ? done : play->pending_count;
    play->pending_count -= settled;
    memmove(play->pending, play->pending + settled, play->pending_count * sizeof(PendingCommand));
    play->commands_done = commands_done;
}

/* The view was shaped for the teams, so a seat keeps its own whatever the server says. */
static void replace_holder(Play *play, Seat seat, SeatSetup holder)
{
    if (seat >= play->setup.seats_count)
        return;
    holder.team = play->setup.seats[seat].team;
    play->setup.seats[seat] = holder;
}

void play_change_seat(Play *play, const SeatChanged *change)
{
    if (change->match == play->match)
        replace_holder(play, change->seat, change->setup);
}

void play_rejoin(Play *play, const MatchStart *start)
{
    for (Seat seat = 0; seat < start->setup.seats_count; seat++)
        replace_holder(play, seat, start->setup.seats[seat]);
    begin_epoch(play, start->epoch);
    settle_commands(play, start->commands_done);
}

static void show_arrived(Play *play)
{
    frame_receiver_destroy(play->shown);
    play->shown = play->arriving;
    if (play->stage != NULL)
        history_restart(play->history, play_view(play));
}

bool play_receive(Play *play, const Frame *frame, uint64_t now_us)
{
    if (frame->epoch != play->epoch)
        return true;
    if (!frame_receiver_read(play->arriving, frame))
        return false;
    if (play->arriving != play->shown && frame_receiver_is_whole(play->arriving))
        show_arrived(play);
    if (frame->commands_done > play->commands_done)
        settle_commands(play, frame->commands_done);
    if (frame->piece > play->newest_piece) {
        if (frame->piece > play->newest_piece + 1)
            timeline_note_loss(&play->timeline, now_us);
        play->newest_piece = frame->piece;
        play->newest_tick = frame->tick;
        play->paused = frame->paused;
        play->waits = frame->waits;
        play->clock_s = frame->clock_ticks * play->timeline.tick_us / 1e6;
        play->clock_us = now_us;
        play->has_news = true;
        double lead;
        bool is_same_gap;
        if (play->predictor != NULL &&
            predictor_hear(play->predictor, frame, &lead, &is_same_gap) && !frame->paused)
            timeline_note_lead(&play->timeline, lead, is_same_gap);
    }
    play->outlook_changed = play->owes_acknowledgement = true;
    return true;
}

void play_refused(Play *play, const Refused *refused)
{
    const uint32_t age = play->commands_done + play->pending_count - refused->command;
    if (refused->epoch != play->epoch || age >= COMMANDS_KEPT)
        return;
    play->rebuffs[play->rebuffs_end++ % REBUFFS_MAX] =
        (Rebuff){play->kept[refused->command % COMMANDS_KEPT], refused->reason};
    if (play->rebuffs_end - play->rebuffs_first > REBUFFS_MAX)
        play->rebuffs_first++;
}

bool play_expects_frames(const Play *play)
{
    /* No command is answered in a pause. */
    return !play->waits || (play->pending_count > 0 && !play->paused) ||
           play->arriving != play->shown;
}

bool play_update(Play *play, uint32_t round_trip_ms, uint64_t now_us, Input *input)
{
    const Flow flow = play->paused ? FLOW_PAUSED : play->waits ? FLOW_WAITS : FLOW_RUNS;
    if (play->has_news && play_is_whole(play))
        timeline_observe(&play->timeline, play->newest_tick, flow, round_trip_ms, now_us);
    play->has_news = false;
    if (play->predictor != NULL && play_is_whole(play)) {
        predictor_correct(play->predictor, play_view(play), play->timeline.own_tick);
        play->owes_commands |= predictor_owes_gestures(play->predictor);
    }
    /* One acknowledgement for each frame, and commands again in every tick until they have run. */
    const double ticks = (double)(now_us - play->sent_us) / play->timeline.tick_us;
    if (!play->owes_commands && !(play->pending_count > 0 && ticks >= 1) &&
        !(play->owes_acknowledgement && ticks >= 0.75 * play->game->frame_ticks))
        return false;
    play->owes_commands = play->owes_acknowledgement = false;
    play->sent_us = now_us;
    frame_receiver_acknowledge(play->arriving, input);
    input->epoch = play->epoch;
    input->focus = play->focus;
    input->first_command = play->commands_done + 1;
    const uint16_t most = play->predictor != NULL ? INPUT_GESTURE_COMMANDS_MAX : INPUT_COMMANDS_MAX;
    input->commands_count = play->pending_count < most ? (uint16_t)play->pending_count : most;
    input->gesture_tick = input->gestures_count = 0;
    if (play->predictor != NULL)
        predictor_write(play->predictor, input);
    for (uint16_t i = 0; i < input->commands_count; i++)
        input->commands[i] = play->pending[i].command;
    return true;
}

bool play_wants_gesture(const Play *play)
{
    return play->predictor != NULL && play_is_whole(play) && !play->paused &&
           predictor_is_behind(play->predictor, play->timeline.own_tick);
}

void play_steer(Play *play, const Gesture *gesture)
{
    predictor_steer(play->predictor, play_view(play), gesture, timeline_lead(&play->timeline));
}

Gesture play_rewound(const Play *play, Gesture gesture, double seen_tick)
{
    const Piloting *piloting = play->game->piloting;
    const double ticks = *(const uint32_t *)predictor_row(play->predictor) + 1 - seen_tick;
    const double most = (gesture.buttons & piloting->triggers) != 0 ? piloting->rewind_max : 0;
    gesture.rewind = (uint16_t)lround(fmin(fmax(ticks * GESTURE_REWINDS_PER_TICK, 0), most));
    return gesture;
}

const void *play_predicted(const Play *play)
{
    return play->predictor == NULL ? NULL : predictor_row(play->predictor);
}

OwnAvatar play_own_avatar(Play *play)
{
    return play->predictor == NULL ? (OwnAvatar){.tick = play->set_time.own_tick}
                                   : predictor_show(play->predictor, play->timeline.own_tick);
}

Corrections play_corrections(const Play *play)
{
    return play->predictor == NULL ? (Corrections){0} : predictor_corrections(play->predictor);
}

uint32_t play_corrected(const Play *play)
{
    const Corrections corrections = play_corrections(play);
    uint32_t total = play->stage != NULL ? (uint32_t)(100 * stage_corrected(play->stage)) : 0;
    /* The largest are no mistakes: the avatar was put somewhere else. */
    for (uint32_t cm = 1; cm < CORRECTION_CM_MAX; cm++)
        total += cm * corrections.by_cm[cm];
    return total;
}

uint32_t play_delay_ms(const Play *play)
{
    return (uint32_t)lround(fmax(0, play->delay_ms));
}

void play_look_at(Play *play, Place focus)
{
    play->focus = focus;
}

bool play_command(Play *play, const Command *command)
{
    if (play->watched != NULL || play->pending_count == PENDING_MAX)
        return false;
    /* From the last instant drawn, so that the next one shows it moving. */
    const double tick = play->timeline.own_tick;
    play->pending[play->pending_count++] = (PendingCommand){*command, (uint32_t)tick};
    play->kept[(play->commands_done + play->pending_count) % COMMANDS_KEPT] = *command;
    play->owes_commands = play->outlook_changed = true;
    return true;
}

const PendingCommand *play_pending(const Play *play, uint32_t *count)
{
    *count = play->pending_count;
    return play->pending;
}

bool play_take_rebuff(Play *play, Rebuff *rebuff)
{
    if (play->rebuffs_first == play->rebuffs_end)
        return false;
    *rebuff = play->rebuffs[play->rebuffs_first++ % REBUFFS_MAX];
    return true;
}

Moment play_time(Play *play, uint64_t now_us)
{
    if (play->watched != NULL)
        return play->set_time;
    Moment moment = timeline_advance(&play->timeline, now_us);
    play->delay_ms = moment.delay_ms;
    moment.pace = play->paused ? 0 : 1;
    if (play->clock_s > 0)
        moment.clock_s = fmax(
            play->clock_s - moment.pace * ((double)now_us - (double)play->clock_us) / 1e6, 1e-3);
    return moment;
}

Moment play_draw(Play *play, uint64_t now_us)
{
    const bool is_first = play->stage == NULL;
    if (is_first)
        open_stage(play);
    Moment moment = play_time(play, now_us);
    /* Nothing can fade in while time stands still. */
    moment.is_cut |= is_first && play->paused;
    /* The first view has no past, and is shown from the start. */
    moment.shown_tick = moment.shown_tick > 0 ? moment.shown_tick : 0;
    const Outlook outlook = {play_view(play), play->pending, play->pending_count,
                             play->outlook_changed};
    stage_set(play->stage, play->history, &outlook, &moment);
    moment.event_count = history_take_events(play->history, moment.shown_tick, &moment.events);
    play->outlook_changed = play->set_time.is_cut = false;
    return moment;
}

const Game *play_game(const Play *play)
{
    return play->game;
}

const Briefing *play_briefing(const Play *play)
{
    return &play->briefing;
}

uint64_t play_match(const Play *play)
{
    return play->match;
}

const View *play_view(const Play *play)
{
    return play->watched != NULL ? play->watched : frame_receiver_view(play->shown);
}

bool play_is_whole(const Play *play)
{
    return play->arriving == play->shown;
}

bool play_is_campaign(const Play *play)
{
    const Briefing *briefing = &play->briefing;
    const Scenario *scenario = rules_find_scenario(briefing->rules, briefing->setup->scenario);
    return scenario != NULL && scenario->kind == SCENARIO_CAMPAIGN;
}

bool play_has_teammates(const Play *play)
{
    const Seat own = play->briefing.seat;
    const MatchSetup *setup = play->briefing.setup;
    for (Seat seat = 0; own != SEAT_NONE && seat < setup->seats_count; seat++)
        if (seat != own && !setup->seats[seat].ai &&
            setup->seats[seat].team == setup->seats[own].team)
            return true;
    return false;
}

bool play_can_suspend(const Play *play)
{
    return play->can_suspend;
}

bool play_is_paused(const Play *play)
{
    return play->paused;
}
