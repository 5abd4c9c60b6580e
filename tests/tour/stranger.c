/*
 * A server of another release, on loopback: "stranger STEP" names a protocol that many
 * versions from this one's. With 0 it hangs up on whoever comes. It ends after a minute.
 */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/post/post.h"

enum { STEP_MS = 5, LIFE_MS = 60 * 1000 };

static bool opened(void *user, LinkPeer *peer)
{
    (void)user;
    (void)peer;
    return true;
}

static void received(void *user, LinkPeer *peer, Blob message)
{
    (void)message;
    const int32_t step = *(const int32_t *)user;
    if (step != 0)
        post_message(peer, MESSAGE_VERSION, &(Version){(uint32_t)(PROTOCOL_VERSION + step)});
    link_close(peer);
}

static void closed(void *user, LinkPeer *peer, LinkClose reason)
{
    (void)user;
    (void)peer;
    (void)reason;
}

int main(int argc, char **argv)
{
    int32_t step = argc > 1 ? (int32_t)strtol(argv[1], NULL, 10) : 0;
    Identity *identity = identity_generate();
    const LinkDesc desc = {
        .address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)},
        .identity = identity,
        .handler = {&step, opened, received, .closed = closed},
        .message_max_bytes = MESSAGE_MAX_BYTES,
        .peers_max = 4};
    Error error;
    LinkHost *host = link_host_listen(&desc, 0, &error);
    if (host == NULL)
        abort();
    printf("127.0.0.1:%u\n", ntohs(link_host_address(host).sin_port));
    fflush(stdout);
    for (uint64_t now_ms = 0; now_ms < LIFE_MS; now_ms += STEP_MS) {
        poll(NULL, 0, STEP_MS);
        link_host_update(host, now_ms);
    }
    link_host_destroy(host);
    identity_destroy(identity);
    return EXIT_SUCCESS;
}
