/* Real matches for the fuzz targets. */
#include "tests/fuzz/stock.h"

#include <stdlib.h>

#include "common/link/link.h"
#include "proto/messages.h"

enum { LEVEL = 30, EPOCH = 1, TRIAL_TICKS = 1200, TRIAL_MAN_TICKS = 60000, TRIAL_TICKS_MIN = 20 };

/* False if the rules have no such scenario, or it cannot be played by so many. */
static bool wish_for(const HostedGame *game, const char *scenario, MatchDesc *desc)
{
    QuickMatch wish = {.players = game->sim->common->side_seats_max == 1 ? 2 : 4,
                       .teams = game->sim->common->is_cooperative ? 1 : 2,
                       .minutes = 5};
    snprintf(wish.scenario, sizeof wish.scenario, "%s", scenario);
    desc->game = game;
    if (!game_wish_setup(game->sim->common, game->rules, &wish, 0, &desc->setup, &(Error){0}))
        return false;
    for (uint16_t seat = 0; seat < desc->setup.seats_count; seat++) {
        desc->setup.seats[seat].ai_level = AI_HARD;
        if (scenario[0] == '\0')
            desc->setup.seats[seat].level = LEVEL;
    }
    return true;
}

static const char *usual(const HostedGame *game)
{
    const char *scenario = game->sim->common->usual_scenario;
    return scenario == NULL ? "" : game->sim->common->massed ? "cove" : scenario;
}

MatchDesc stock_match(const Lab *lab)
{
    static const Profile profile = {.level = LEVEL};
    MatchDesc desc = {.seed = 1};
    assert_true(wish_for(lab->game, usual(lab->game), &desc));
    desc.setup.seats[0] = (SeatSetup){"Ann", .level = LEVEL};
    desc.profiles[0] = &profile;
    return desc;
}

MatchStart stock_start(const Lab *lab)
{
    const MatchDesc desc = stock_match(lab);
    return (MatchStart){
        .match = 1, .epoch = EPOCH, .speed = 1, .setup = desc.setup, .rules = desc.game->parcel};
}

typedef struct Tape {
    Bytes *input;
    Match *match;
} Tape;

static void add_frame(void *user, Seat seat, MessageKind kind, Blob packed)
{
    const Tape *tape = user;
    Message message;
    assert_true(message_unpack(&message, packed, &(Error){0}));
    stretch_add(tape->input, 0, packed);
    if (kind == MESSAGE_FRAME)
        match_post(tape->match, seat,
                   &(Input){.epoch = EPOCH,
                            .piece = message.frame.piece,
                            .piece_mask = UINT32_MAX,
                            .focus = 0});
}

void stock_add_frames(const Lab *lab, Bytes *input, uint32_t ticks, SceneSetter *set_scene)
{
    const MatchDesc desc = stock_match(lab);
    Tape tape = {input, match_create(&desc)};
    match_give_up_on(tape.match, 0);
    /* Until there is something to see. */
    for (uint32_t tick = 0; tick < (lab->target->game != NULL ? 200 : 2000); tick++)
        match_tick(tape.match);
    if (set_scene != NULL)
        set_scene((World *)match_world(tape.match));
    match_attach(tape.match, 0, EPOCH);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        match_tick(tape.match);
        match_drain(tape.match, add_frame, &tape);
    }
    match_destroy(tape.match);
}

void stock_assert_sound(const Game *game, const Briefing *briefing, const View *view)
{
    const uint32_t tables = game->view_shape(briefing->setup).table_count;
    for (uint32_t table = 0; table < tables; table++) {
        for (uint32_t row = 0; row < view_extent(view, table); row++) {
            const void *value = view_row(view, table, row);
            assert_true(value == NULL || game->row_is_sound(briefing, table, value));
        }
    }
}

/* The more men, the fewer ticks. */
static void play_beginning(const MatchDesc *desc)
{
    const uint32_t men = desc->game->sim->common->massed ? desc->setup.men : 0;
    Match *match = match_create(desc);
    for (uint32_t tick = 0; tick < TRIAL_TICKS && !match_world(match)->over &&
                            (tick < TRIAL_TICKS_MIN || tick * men < TRIAL_MAN_TICKS);
         tick++)
        match_tick(match);
    const World *world = match_world(match);
    for (Seat seat = 0; seat < (Seat)desc->setup.seats_count; seat++)
        stock_assert_sound(desc->game->sim->common,
                           &(Briefing){world->rules, &world->setup, seat, world->ground},
                           viewer_view(match_viewer(match), world_team(world, seat)));
    MatchResult result;
    match_result(match, ENDING_STOPPED, &result);
    match_destroy(match);
}

void stock_try_rules(const HostedGame *game, uint64_t seed)
{
    const Rules *rules = game->rules;
    const char *other =
        rules->scenarios_count > 0 ? rules->scenarios[seed % rules->scenarios_count].id : "";
    MatchDesc desc = {.seed = seed};
    if (wish_for(game, usual(game), &desc))
        play_beginning(&desc);
    if (strcmp(other, usual(game)) != 0 && wish_for(game, other, &desc))
        play_beginning(&desc);
}

static void forget(void *user, Seat seat, MessageKind kind, Blob message)
{
    (void)user, (void)seat, (void)kind, (void)message;
}

bool stock_post(Match *match, Seat seat, const Input *input)
{
    uint8_t packed[LINK_UNRELIABLE_MAX_BYTES];
    Message message;
    const size_t size = message_pack(MESSAGE_INPUT, input, packed, sizeof packed);
    if (!message_unpack(&message, (Blob){packed, size}, &(Error){0}))
        return false;
    match_post(match, seat, &message.input);
    return true;
}

void stock_obey(Match *match, Seat seat, const Command *command, int32_t wait_ticks,
                uint32_t sent[SEATS_MAX], void (*check)(const World *world))
{
    const World *world = match_world(match);
    sent[seat] +=
        stock_post(match, seat,
                   &(Input){EPOCH, .first_command = sent[seat] + 1, .focus = command->place,
                            .commands = {*command}, .commands_count = 1});
    for (int32_t tick = wait_ticks; tick >= 0 && !world->over; tick--) {
        match_tick(match);
        match_drain(match, forget, NULL);
        check(world);
    }
    stock_assert_sound(world->game->common,
                       &(Briefing){world->rules, &world->setup, seat, world->ground},
                       viewer_view(match_viewer(match), world_team(world, seat)));
}

static void assert_recoverable(const Lab *lab, const Match *match, Blob saved)
{
    Error error = {0};
    Match *again = match_restore(&(Rulebook){{*lab->game}, 1}, saved, false, &error);
    if (again == NULL ||
        !match_catch_up(again, match_journal(match), match_world(match)->tick, &error))
        fail_msg("%s", error.text);
    assert_int_equal(world_hash(match_world(again)), world_hash(match_world(match)));
    match_destroy(again);
}

void stock_play_impulses(Lab *lab, const char *scenario, Blob input, size_t size, size_t most,
                         ImpulseObeyer *obey)
{
    const size_t count = input.size / size < most ? input.size / size : most;
    MatchDesc desc = stock_match(lab);
    assert_true(scenario == NULL || wish_for(lab->game, scenario, &desc));
    for (Seat seat = 0; seat < (Seat)desc.setup.seats_count; seat++) {
        desc.setup.seats[seat].ai = false;
        desc.profiles[seat] = desc.profiles[0];
    }
    Match *match = match_create(&desc);
    uint32_t sent[SEATS_MAX];
    for (Seat seat = 0; seat < (Seat)desc.setup.seats_count; seat++)
        sent[seat] = match_attach(match, seat, EPOCH);
    match_tick(match);
    Blob saved = {0};
    for (size_t i = 0; i < count && !match_world(match)->over; i++) {
        if (i == count / 2) {
            saved = match_save(match);
            match_clear_journal(match);
        }
        obey(match, input.bytes + i * size, sent);
    }
    lab->has_reached |= saved.bytes != NULL && match_journal(match).size > 0;
    if (saved.bytes != NULL)
        assert_recoverable(lab, match, saved);
    free((uint8_t *)saved.bytes);
    match_destroy(match);
}
