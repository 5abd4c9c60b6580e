/* Raw datagrams for the link's tests. */
#include "tests/unit/link/tap.h"

#include <string.h>

#include "common/link/address.h"

int tap_open(void)
{
    return tap_open_at(INADDR_LOOPBACK);
}

int tap_open_at(uint32_t host)
{
    const struct sockaddr_in any_port = address_from_enet((ENetAddress){.host = htonl(host)});
    const int opened = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    assert_int_equal(bind(opened, (const struct sockaddr *)&any_port, sizeof any_port), 0);
    return opened;
}

struct sockaddr_in tap_address(int socket)
{
    struct sockaddr_in address = {0};
    assert_int_equal(getsockname(socket, (struct sockaddr *)&address, &(socklen_t){sizeof address}),
                     0);
    return address;
}

void tap_send(const End *to, int socket, const void *bytes, size_t size)
{
    const struct sockaddr_in address = link_host_address(to->host);
    assert_int_equal(
        sendto(socket, bytes, size, 0, (const struct sockaddr *)&address, sizeof address), size);
}

Datagram tap_take(int socket)
{
    Datagram datagram = {0};
    const ssize_t size = recv(socket, datagram.bytes, sizeof datagram.bytes, 0);
    datagram.size = size > 0 ? (size_t)size : 0;
    return datagram;
}

static Datagram with_header(uint32_t word, const void *command, size_t size)
{
    const ENetProtocolHeader header = {
        .peerID = htons((uint16_t)(word | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME))};
    Datagram datagram = {.size = sizeof header + size};
    memcpy(datagram.bytes, &header, sizeof header);
    memcpy(datagram.bytes + sizeof header, command, size);
    return datagram;
}

void tap_send_command(const Rig *rig, const End *client, ENetProtocol command, size_t data_bytes)
{
    const ENetPeer *enet = client->host->enet->peers;
    const uint32_t session = (uint32_t)enet->outgoingSessionID
                             << ENET_PROTOCOL_HEADER_SESSION_SHIFT;
    const Datagram datagram = with_header(enet->outgoingPeerID | session, &command,
                                          enet_protocol_command_size(command.header.command));
    tap_send(rig->server, link_host_socket(client->host), datagram.bytes,
             datagram.size + data_bytes);
}

Greeting tap_request(void)
{
    Greeting greeting = {.kind = GREETING_REQUEST};
    memcpy(greeting.magic, GREETING_MAGIC, sizeof greeting.magic);
    return greeting;
}

uint32_t tap_fetch_cookie(Rig *rig, int socket)
{
    Greeting greeting = tap_request();
    tap_send(rig->server, socket, &greeting, sizeof greeting);
    rig_run(rig, RIG_STEP_MS);
    const Datagram answer = tap_take(socket);
    assert_int_equal(answer.size, sizeof greeting);
    memcpy(&greeting, answer.bytes, sizeof greeting);
    assert_int_equal(greeting.kind, GREETING_COOKIE);
    return ntohl(greeting.cookie);
}

ENetProtocolConnect tap_connect_command(uint32_t cookie)
{
    return (ENetProtocolConnect){
        .header = {ENET_PROTOCOL_COMMAND_CONNECT | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE, 0xFF,
                   htons(1)},
        .mtu = htonl(LINK_DATAGRAM_MAX_BYTES),
        .windowSize = htonl(ENET_PROTOCOL_MAXIMUM_WINDOW_SIZE),
        .channelCount = htonl(CHANNEL_COUNT),
        .data = htonl(cookie),
    };
}

Datagram tap_connect_datagram(ENetProtocolConnect connect)
{
    return with_header(ENET_PROTOCOL_MAXIMUM_PEER_ID, &connect, sizeof connect);
}
