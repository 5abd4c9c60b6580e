/* Real matches for the fuzz targets. */
#include "tests/fuzz/stock.h"

enum { LEVEL = 30, EPOCH = 1, TRIAL_TICKS = 1200 };

static MatchDesc battle(const HostedGame *game, uint64_t seed)
{
    Rulebook book = {{*game}, 1};
    MatchDesc desc = ai_match(&(void *){&book}, seed, 4, 2, LEVEL);
    desc.game = game;
    for (uint16_t seat = 0; seat < desc.setup.seats_count; seat++)
        desc.setup.seats[seat].ai_level = AI_HARD;
    return desc;
}

MatchDesc stock_match(const Lab *lab)
{
    static const Profile profile = {.level = LEVEL};
    MatchDesc desc = battle(&lab->town->rulebook->games[0], 1);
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
        match_post(
            tape->match, seat,
            &(Input){.epoch = EPOCH, .piece = message.frame.piece, .piece_mask = UINT32_MAX});
}

void stock_add_frames(const Lab *lab, Bytes *input, uint32_t ticks)
{
    const MatchDesc desc = stock_match(lab);
    Tape tape = {input, match_create(&desc)};
    for (uint32_t tick = 0; tick < 2000; tick++) /* Until there is something to see. */
        match_tick(tape.match);
    match_attach(tape.match, 0, EPOCH);
    for (uint32_t tick = 0; tick < ticks; tick++) {
        match_tick(tape.match);
        match_drain(tape.match, add_frame, &tape);
    }
    match_destroy(tape.match);
}

static void play_beginning(const MatchDesc *desc)
{
    Match *match = match_create(desc);
    for (uint32_t tick = 0; tick < TRIAL_TICKS; tick++)
        match_tick(match);
    MatchResult result;
    match_result(match, ENDING_STOPPED, &result);
    match_destroy(match);
}

void stock_try_rules(const HostedGame *game, uint64_t seed)
{
    MatchDesc desc = battle(game, seed);
    play_beginning(&desc);
    const Rules *rules = game->rules;
    if (rules->scenarios_count > 0 &&
        game_scenario_setup(game->sim->common, rules,
                            rules->scenarios[seed % rules->scenarios_count].id, &desc.setup,
                            &(Error){0}))
        play_beginning(&desc);
}
