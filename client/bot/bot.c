/* One bot. */
#include "client/bot/bot.h"

#include <stdlib.h>

enum { INSTANT_US = 1000 * 1000 / 60 };

struct Bot {
    BotDesc desc;
    Session *session;
    BotStats stats;
    bool asked; /* For a match, and has not had one since. */
    /* Of the match that it is playing. */
    const Game *game;
    uint64_t match, plays;
    void *ai;
    uint64_t updated_us, instant_us, bytes_in;
};

Bot *bot_create(const BotDesc *desc, uint64_t now_us)
{
    Bot *bot = memory_zeroed(1, sizeof *bot);
    bot->desc = *desc;
    bot->updated_us = now_us;
    bot->session = session_create(&desc->session, now_us);
    return bot;
}

static void forget_match(Bot *bot)
{
    if (bot->ai != NULL)
        bot->game->ai_destroy(bot->ai);
    bot->ai = NULL;
}

void bot_destroy(Bot *bot)
{
    forget_match(bot);
    session_destroy(bot->session);
    free(bot);
}

/* What a screen would have shown since the last update, with the frames that it had then. */
static void count_instants(Bot *bot, Play *play, uint64_t now_us)
{
    for (; bot->instant_us < now_us; bot->instant_us += INSTANT_US) {
        const Moment moment = play_time(play, bot->instant_us);
        bot->stats.instants++;
        bot->stats.stalled_instants += moment.stalled;
        bot->stats.delay_ms_total += moment.delay_ms;
    }
}

/* Returns whether it gave commands. */
static bool think(Bot *bot, Play *play, uint64_t now_us)
{
    if (bot->plays != session_status(bot->session)->plays) {
        forget_match(bot);
        bot->plays = session_status(bot->session)->plays;
        bot->game = play_game(play);
        bot->match = play_match(play);
        bot->asked = false;
        bot->instant_us = now_us;
        bot->ai = bot->game->ai_create(&(AiDesc){.briefing = *play_briefing(play),
                                                 .level = AI_NORMAL,
                                                 .seed = bot->desc.seed + bot->match});
    }
    Command commands[AI_COMMANDS_MAX];
    const uint32_t count = bot->game->ai_think(bot->ai, play_view(play), commands);
    for (uint32_t i = 0; i < count; i++)
        bot->stats.commands_sent += play_command(play, &commands[i]);
    for (Rebuff rebuff; play_take_rebuff(play, &rebuff);)
        bot->stats.commands_refused++;
    return count > 0;
}

static BotState act(Bot *bot, uint64_t now_us)
{
    const SessionStatus *status = session_status(bot->session);
    Play *play = session_play(bot->session);
    if (play != NULL) {
        if (play_is_whole(play) && think(bot, play, now_us))
            session_update(bot->session, now_us);
        return BOT_RUNNING;
    }
    forget_match(bot);
    if (status->state == SESSION_RESULT) {
        /* Not one that an earlier run left unseen, nor one that the server cut short. */
        if (status->result.match == bot->match && status->result.ending != ENDING_STOPPED) {
            bot->stats.matches_finished++;
            bot->stats.last_match = bot->match;
        }
        session_leave(bot->session);
    }
    if (bot->stats.matches_finished >= bot->desc.matches)
        return BOT_DONE;
    if (status->state == SESSION_FAILED || (status->state == SESSION_LOBBY && bot->asked))
        return BOT_REFUSED;
    if (status->state == SESSION_LOBBY) {
        bot->asked = true;
        session_queue(bot->session, &bot->desc.wish);
        session_update(bot->session, now_us);
    }
    return BOT_RUNNING;
}

BotState bot_update(Bot *bot, uint64_t now_us)
{
    const SessionStatus *status = session_status(bot->session);
    Play *play = session_play(bot->session);
    if (play != NULL && bot->ai != NULL)
        count_instants(bot, play, now_us);
    session_update(bot->session, now_us);
    if (status->state == SESSION_PLAYING) {
        bot->stats.bytes_down += status->bytes_in - bot->bytes_in;
        bot->stats.playing_us += now_us - bot->updated_us;
    }
    bot->bytes_in = status->bytes_in;
    bot->updated_us = now_us;
    bot->stats.connected |= status->welcome.name[0] != '\0';
    return act(bot, now_us);
}

const BotStats *bot_stats(const Bot *bot)
{
    return &bot->stats;
}

Session *bot_session(const Bot *bot)
{
    return bot->session;
}
