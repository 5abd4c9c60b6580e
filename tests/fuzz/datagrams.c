/* The datagram filter and the link behind it, on both ends, with real sockets. */
#include <unistd.h>

#include "common/link/a2s.h"
#include "common/link/address.h"
#include "tests/fuzz/fuzz.h"
#include "tests/unit/link/tap.h"

typedef enum Route {
    FROM_STRANGER,
    FROM_CALLER, /* A stranger that puts its cookie in the last four bytes. */
    AS_CLIENT,   /* With a forged address. */
    AS_SERVER,
    SEALED_BY_CLIENT, /* As a piece on the reliable channel. */
    ROUTE_COUNT,
} Route;

typedef struct Scene {
    Rig *rig;
    End *client;
    int stranger, caller;
    size_t stranger_sent, stranger_got;
    bool has_sealed;
} Scene;

static void describe(void *user, ServerFacts *facts)
{
    (void)user;
    *facts = (ServerFacts){.name = "Muster", .games = "arena"};
}

static Scene scene_open(void)
{
    Rig *rig = rig_create_pair();
    rig->server->host->desc.handler.describe = describe;
    return (Scene){rig, rig->clients[0], tap_open(), .caller = tap_open()};
}

static void scene_close(const Scene *scene)
{
    close(scene->stranger);
    close(scene->caller);
    rig_destroy(scene->rig);
}

static void send_with_cookie(const Scene *scene, Blob body)
{
    while (tap_take(scene->caller).size > 0)
        continue;
    const struct sockaddr_in address = tap_address(scene->caller);
    const uint32_t cookie =
        gate_cookie(scene->rig->server->host->gate, address_to_enet(address), scene->rig->now_ms);
    const uint32_t stored =
        a2s_read_request(body, &(A2sRequest){0}) ? htole32(cookie) : htonl(cookie);
    uint8_t bytes[LINK_DATAGRAM_MAX_BYTES];
    memcpy(bytes, body.bytes, body.size);
    if (body.size >= sizeof stored)
        memcpy(bytes + body.size - sizeof stored, &stored, sizeof stored);
    tap_send(scene->rig->server, scene->caller, bytes, body.size);
}

static void send_sealed(LinkPeer *peer, Blob plain)
{
    if (peer == NULL || plain.size > PACKET_MAX_BYTES - SEAL_TAG_BYTES)
        return;
    seal_ordered(&peer->sending[CHANNEL_RELIABLE], peer->host->cipher, plain,
                 outbox_add(&peer->outbox, plain.size + SEAL_TAG_BYTES));
    peer_needs_flush(peer);
}

static void play(Scene *scene, Route route, Blob body)
{
    const End *server = scene->rig->server;
    if (route == FROM_STRANGER) {
        tap_send(server, scene->stranger, body.bytes, body.size);
        scene->stranger_sent += body.size;
    } else if (route == FROM_CALLER) {
        send_with_cookie(scene, body);
    } else if (route == AS_CLIENT) {
        tap_send(server, link_host_socket(scene->client->host), body.bytes, body.size);
    } else if (route == AS_SERVER) {
        tap_send(scene->client, link_host_socket(server->host), body.bytes, body.size);
    } else {
        send_sealed(scene->client->peer, body);
        scene->has_sealed = true;
    }
}

static void run(Lab *lab, Blob input)
{
    Scene scene = scene_open();
    bool forged = false;
    for (Stretch stretch; stretch_next(&input, &stretch);) {
        const Route route = stretch.route % ROUTE_COUNT;
        if (stretch.body.size <= LINK_DATAGRAM_MAX_BYTES)
            play(&scene, route, stretch.body);
        forged |= route >= AS_CLIENT;
        rig_run_in_steps(scene.rig, 1, 1 + stretch.route / ROUTE_COUNT * 10U);
        for (size_t size; (size = tap_take(scene.stranger).size) > 0;)
            scene.stranger_got += size;
        assert_true(scene.stranger_got <= scene.stranger_sent);
    }
    rig_run(scene.rig, 2 * RIG_STEP_MS);
    assert_true(scene.client->received == 0 &&
                (scene.has_sealed || scene.rig->server->received == 0));
    lab->has_reached |= scene.rig->server->received > 0;
    if (!forged)
        rig_assert_works(scene.rig, scene.client);
    scene_close(&scene);
}

/* What `from` sends on each channel, and when it has been idle, under another link's keys. */
static void sow_traffic(Lab *lab, Route route)
{
    const Scene scene = scene_open();
    End *from = route == AS_CLIENT ? scene.client : scene.rig->server;
    End *to = route == AS_CLIENT ? scene.rig->server : scene.client;
    Bytes seed = {0};
    to->frozen = true;
    rig_send_number(from->peer, LINK_UNRELIABLE, 1);
    rig_run(scene.rig, 3000);
    rig_send_number(from->peer, LINK_RELIABLE, 2);
    rig_run(scene.rig, 100);
    for (Datagram taken; (taken = tap_take(link_host_socket(to->host))).size > 0;)
        stretch_add(&seed, route, (Blob){taken.bytes, taken.size});
    lab_sow_bytes(lab, &seed);
    scene_close(&scene);
}

static void sow(Lab *lab)
{
    const Greeting greeting = tap_request();
    const Datagram connect = tap_connect_datagram(tap_connect_command(0));
    const A2sPacket query = a2s_request((A2sRequest){A2S_INFO, 1});
    Bytes seed = {0};
    for (Route route = 0; route < SEALED_BY_CLIENT; route++) {
        stretch_add(&seed, route, (Blob){(const uint8_t *)&greeting, sizeof greeting});
        stretch_add(&seed, route, (Blob){connect.bytes, connect.size});
        stretch_add(&seed, route, (Blob){query.bytes, query.size});
        lab_sow_bytes(lab, &seed);
    }
    for (uint8_t piece = PIECE_MORE; piece <= (uint8_t)PIECE_CLOSE; piece++)
        stretch_add(&seed, SEALED_BY_CLIENT, (Blob){(const uint8_t[]){piece, 1, 2}, 3});
    lab_sow_bytes(lab, &seed);
    sow_traffic(lab, AS_CLIENT);
    sow_traffic(lab, AS_SERVER);
}

const Target datagrams_target = {"datagrams", 400, sow, .run = run};
