/* Frames, and all that a client does with a view: predicting, drawing, the AI and bots' lines. */
#include "tests/fuzz/frames.h"

#include "client/core/play_feed.h"
#include "common/games/lines/lines.h"
#include "tests/fuzz/stock.h"

static void use_view(Play *play, void *ai, Scribe *scribe, uint64_t now_us, Drawer *draw,
                     void *user)
{
    Command commands[AI_COMMANDS_MAX];
    Input input;
    const uint32_t count = play_game(play)->ai_think(ai, play_view(play), commands);
    for (uint32_t i = 0; i < count; i++)
        play_command(play, &commands[i]);
    play_update(play, 50, now_us, &input);
    const Moment moment = play_draw(play, now_us);
    if (draw != NULL)
        draw(user, play, &moment);
    for (const Piloting *piloting = play_game(play)->piloting;
         piloting != NULL && play_wants_gesture(play);) {
        const Gesture gesture = piloting->ai_steer(ai, play_view(play), play_predicted(play));
        play_steer(play, &gesture);
    }
    play_own_avatar(play);
    json_decref(scribe_line_of_view(scribe, play_view(play)));
}

void frames_run(Lab *lab, Blob input, Drawer *draw, void *user)
{
    const MatchStart start = stock_start(lab);
    uint64_t now_us = lab->town->now_us;
    Play *play = play_create(&start, now_us, &(Error){0});
    const Game *game = play_game(play);
    void *ai = game->ai_create(&(AiDesc){*play_briefing(play), .level = AI_HARD});
    Scribe *scribe = scribe_create(game, play_briefing(play));
    scribe_look_at(scribe, 0);
    for (Stretch stretch; stretch_next(&input, &stretch);) {
        Message message;
        now_us += (100 + stretch.route * 10ULL) * 1000;
        if (!message_unpack(&message, stretch.body, &(Error){0}) || message.kind != MESSAGE_FRAME)
            continue;
        const bool is_read = play_receive(play, &message.frame, now_us);
        stock_assert_sound(game, play_briefing(play), play_view(play));
        if (!is_read)
            break;
        lab->has_reached |= play_is_whole(play);
        if (play_is_whole(play))
            use_view(play, ai, scribe, now_us, draw, user);
    }
    scribe_destroy(scribe);
    game->ai_destroy(ai);
    play_destroy(play);
}

static void run(Lab *lab, Blob input)
{
    frames_run(lab, input, NULL, NULL);
}

void frames_sow(Lab *lab, SceneSetter *set_scene)
{
    for (uint32_t ticks = 2; ticks <= 32; ticks *= 4) {
        Bytes seed = {0};
        stock_add_frames(lab, &seed, ticks, set_scene);
        lab_sow_bytes(lab, &seed);
    }
}

static void sow(Lab *lab)
{
    frames_sow(lab, NULL);
}

const Target frames_target = {"frames", 400, sow, .run = run};
const Target landing_frames_target = {"landing-frames", 100, sow, run, .game = "landing"};
const Target cannae_frames_target = {"cannae-frames", 100, sow, run, .game = "cannae"};
const Target dreams_frames_target = {"dreams-frames", 30, sow, run, .game = "dreams"};
const Target planet_frames_target = {"planet-frames", 0, sow, run, .game = "planet"};
