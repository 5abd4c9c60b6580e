/* Checking ENet's commands before ENet acts on them. */
#include "common/link/screen.h"

#include <string.h>

#include "common/link/address.h"

enum {
    ACKNOWLEDGED = ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE,
    UNSEQUENCED = ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
    NO_CHANNEL = 0xFF,
};

static uint16_t header_word(Blob datagram)
{
    return (uint16_t)(datagram.bytes[0] << 8 | datagram.bytes[1]);
}

/* VERIFY_CONNECT is laid out as CONNECT is, without the last field. */
static bool has_link_terms(const ENetProtocolConnect *connect)
{
    return ntohl(connect->mtu) == LINK_DATAGRAM_MAX_BYTES &&
           ntohl(connect->windowSize) == ENET_PROTOCOL_MAXIMUM_WINDOW_SIZE &&
           ntohl(connect->channelCount) == CHANNEL_COUNT && connect->incomingBandwidth == 0 &&
           connect->outgoingBandwidth == 0;
}

static bool has_link_throttle(const ENetProtocolThrottleConfigure *throttle)
{
    return ntohl(throttle->packetThrottleInterval) == THROTTLE_INTERVAL_MS &&
           ntohl(throttle->packetThrottleAcceleration) == THROTTLE_ACCELERATION &&
           ntohl(throttle->packetThrottleDeceleration) == THROTTLE_DECELERATION;
}

bool screen_connect(Blob datagram, uint32_t *cookie)
{
    ENetProtocolConnect connect;
    if (datagram.size != sizeof(ENetProtocolHeader) + sizeof connect)
        return false;
    memcpy(&connect, datagram.bytes + sizeof(ENetProtocolHeader), sizeof connect);
    *cookie = ntohl(connect.data);
    return header_word(datagram) ==
               (ENET_PROTOCOL_HEADER_FLAG_SENT_TIME | ENET_PROTOCOL_MAXIMUM_PEER_ID) &&
           connect.header.command == (ENET_PROTOCOL_COMMAND_CONNECT | ACKNOWLEDGED) &&
           connect.header.channelID == NO_CHANNEL && has_link_terms(&connect);
}

ENetPeer *screen_sender(const ENetHost *enet)
{
    const Blob datagram = {enet->receivedData, enet->receivedDataLength};
    if (datagram.size < sizeof(ENetProtocolHeader) || datagram.size > LINK_DATAGRAM_MAX_BYTES)
        return NULL;
    const uint16_t word = header_word(datagram);
    const size_t slot = word & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    if ((word & ENET_PROTOCOL_HEADER_FLAG_COMPRESSED) != 0 || slot >= enet->peerCount)
        return NULL;
    ENetPeer *peer = &enet->peers[slot];
    const bool is_connected = peer->state != ENET_PEER_STATE_DISCONNECTED && peer->channels != NULL;
    return is_connected && address_equal(peer->address, enet->receivedAddress) ? peer : NULL;
}

/* ENet would hold 28,000 packets behind a missing one, and search them all for each new one. */
static bool is_in_window(const ENetPeer *peer, const ENetProtocolCommandHeader *header)
{
    const uint16_t ahead =
        (uint16_t)(ntohs(header->reliableSequenceNumber) -
                   peer->channels[CHANNEL_RELIABLE].incomingReliableSequenceNumber);
    return ahead <= WINDOW_PACKETS || ahead > INT16_MAX;
}

/*
 * ENet's own filter of repeats trusts an unauthenticated number, so one forged or stale datagram
 * would make it drop the next 32,000 messages. The seal's window does that job instead.
 */
static void forget_unsequenced(ENetPeer *peer, uint16_t group)
{
    peer->incomingUnsequencedGroup = (uint16_t)(group - group % ENET_PEER_UNSEQUENCED_WINDOW_SIZE);
    memset(peer->unsequencedWindow, 0, sizeof peer->unsequencedWindow);
}

static bool is_allowed(const ENetPeer *peer, const ENetProtocol *command, bool may_disconnect)
{
    const uint8_t channel = command->header.channelID;
    switch (command->header.command) {
    case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
    case ENET_PROTOCOL_COMMAND_PING | ACKNOWLEDGED:
        return true;
    case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT | ACKNOWLEDGED:
        return has_link_terms(&command->connect);
    case ENET_PROTOCOL_COMMAND_DISCONNECT | UNSEQUENCED:
        return may_disconnect;
    case ENET_PROTOCOL_COMMAND_SEND_RELIABLE | ACKNOWLEDGED:
        return channel == CHANNEL_RELIABLE && is_in_window(peer, &command->header);
    case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | UNSEQUENCED:
        return channel == CHANNEL_UNRELIABLE || channel == CHANNEL_SIGNAL;
    case ENET_PROTOCOL_COMMAND_BANDWIDTH_LIMIT | ACKNOWLEDGED:
        return command->bandwidthLimit.incomingBandwidth == 0 &&
               command->bandwidthLimit.outgoingBandwidth == 0;
    case ENET_PROTOCOL_COMMAND_THROTTLE_CONFIGURE | ACKNOWLEDGED:
        return has_link_throttle(&command->throttleConfigure);
    default:
        return false;
    }
}

/* Returns the length of the command at the start of `rest`, with its data; 0 if it is not whole. */
static size_t read_command(Blob rest, ENetProtocol *command)
{
    const uint8_t number = rest.bytes[0] & ENET_PROTOCOL_COMMAND_MASK;
    size_t size = number < ENET_PROTOCOL_COMMAND_COUNT ? enet_protocol_command_size(number) : 0;
    if (size == 0 || size > rest.size)
        return 0;
    memcpy(command, rest.bytes, size);
    if (number == ENET_PROTOCOL_COMMAND_SEND_RELIABLE)
        size += ntohs(command->sendReliable.dataLength);
    if (number == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED)
        size += ntohs(command->sendUnsequenced.dataLength);
    return size <= rest.size ? size : 0;
}

bool screen_commands(ENetPeer *peer, Blob datagram, bool may_disconnect)
{
    const bool has_time = (header_word(datagram) & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) != 0;
    size_t at = has_time ? sizeof(ENetProtocolHeader) : offsetof(ENetProtocolHeader, sentTime);
    bool has_unsequenced = false;
    for (uint32_t count = 0; at < datagram.size; count++) {
        ENetProtocol command = {0};
        const size_t size = read_command((Blob){datagram.bytes + at, datagram.size - at}, &command);
        if (size == 0 || count == ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS ||
            !is_allowed(peer, &command, may_disconnect))
            return false;
        if (!has_unsequenced &&
            command.header.command == (ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | UNSEQUENCED)) {
            forget_unsequenced(peer, ntohs(command.sendUnsequenced.unsequencedGroup));
            has_unsequenced = true;
        }
        at += size;
    }
    return true;
}
