/* What a server sends, in any order, to a whole client that plays by the AI. */
#include "common/post/post.h"
#include "tests/fuzz/stock.h"
#include "tests/unit/link/rig.h"

typedef struct Scene {
    Rig *rig;
    Bot *bot;
} Scene;

static void step(const Scene *scene, uint32_t ms)
{
    rig_run_in_steps(scene->rig, ms, ms);
    const uint64_t now_us = scene->rig->now_ms * 1000;
    if (session_status(bot_session(scene->bot))->state == SESSION_FAILED)
        return;
    bot_update(scene->bot, now_us);
    Session *session = bot_session(scene->bot);
    session_take_record(session);
    if (session_play(session) != NULL)
        play_draw(session_play(session), now_us);
}

/* A start without rules stands for one with the built-in rules, which have a target of their own.
 */
static void send_message(const Lab *lab, LinkPeer *peer, Blob bytes)
{
    Message message;
    if (message_unpack(&message, bytes, &(Error){0}) && message.kind == MESSAGE_MATCH_START &&
        message.match_start.rules.size == 0) {
        message.match_start.rules = stock_start(lab).rules;
        post_message(peer, message.kind, &message.match_start);
    } else {
        link_send(peer, LINK_RELIABLE, bytes);
    }
}

static void run(Lab *lab, Blob input)
{
    Rig *rig = rig_create((LinkDesc){0}, NULL);
    const BotDesc desc = {.session = {link_host_address(rig->server->host), "the server",
                                      lab->town->identity, .name = "Ann"},
                          .wish = {.game = "arena"},
                          .matches = UINT32_MAX};
    const Scene scene = {rig, bot_create(&desc, rig->now_ms * 1000)};
    while (rig->server->opened == 0)
        step(&scene, RIG_STEP_MS);
    post_message(rig->server->peer, MESSAGE_VERSION, &(Version){PROTOCOL_VERSION});
    for (Stretch stretch; rig->server->peer != NULL && stretch_next(&input, &stretch);) {
        Session *session = bot_session(scene.bot);
        if (stretch.route % 4 > 1 && session_status(session)->state == SESSION_LOBBY)
            (stretch.route % 4 == 2 ? session_watch : session_fetch)(session, 1);
        send_message(lab, rig->server->peer, stretch.body);
        step(&scene, 50 + stretch.route);
        lab->has_reached |= session_play(session) != NULL && play_is_whole(session_play(session));
    }
    bot_destroy(scene.bot);
    rig_destroy(rig);
}

static void sow(Lab *lab)
{
    MatchStart start = stock_start(lab);
    start.rules = (Blob){0};
    for (MessageKind kind = MESSAGE_CHAT; kind < MESSAGE_KIND_COUNT; kind++) {
        const Message message = message_at_random(kind, kind);
        for (int playing = 0; playing < 2; playing++) {
            Bytes seed = {0};
            stretch_add_message(&seed, 0, MESSAGE_WELCOME, &(Welcome){"Ann", .seated = playing});
            if (playing) {
                stretch_add_message(&seed, 0, MESSAGE_MATCH_START, &start);
                stock_add_frames(lab, &seed, 4, NULL);
            }
            stretch_add_message(&seed, 0, kind, &message.version);
            lab_sow_bytes(lab, &seed);
        }
    }
}

const Target replies_target = {"replies", 300, sow, .run = run};
