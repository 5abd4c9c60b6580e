/* The floods that never open a link. */
#include <string.h>

#include "common/link/a2s.h"
#include "tests/floods/flood.h"

enum { ACKNOWLEDGED = ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE, ASK_AGAIN_MS = 2000 };

static void emit(Flood *flood, Caller *caller, const void *bytes, size_t size)
{
    if (send(caller->socket, bytes, size, 0) < 0)
        return;
    flood->tally.sent++;
    flood->tally.bytes_sent += size;
    caller->credit_bytes += (int64_t)size;
}

static bool take(Flood *flood, Caller *caller, Datagram *answer)
{
    *answer = tap_take(caller->socket);
    flood->tally.bytes_received += answer->size;
    caller->credit_bytes -= (int64_t)answer->size;
    flood->tally.amplified += answer->size > 0 && !caller->has_cookie && caller->credit_bytes < 0;
    return answer->size > 0;
}

static void ask_for_cookie(Flood *flood, Caller *caller)
{
    const Greeting request = tap_request();
    emit(flood, caller, &request, sizeof request);
}

static void emit_connect(Flood *flood, Caller *caller, uint32_t cookie)
{
    const Datagram connect = tap_connect_datagram(tap_connect_command(cookie));
    emit(flood, caller, connect.bytes, connect.size);
}

static void emit_query(Flood *flood, Caller *caller, uint32_t challenge)
{
    const A2sKind kind = A2S_INFO + random_below(&flood->random, 3);
    const A2sPacket query = a2s_request((A2sRequest){kind, challenge});
    emit(flood, caller, query.bytes, query.size);
}

void turn_junk(Flood *flood, Caller *caller)
{
    uint64_t words[200];
    for (Datagram answer; take(flood, caller, &answer);)
        continue;
    const size_t size = random_below(&flood->random, caller->number % 2 == 0 ? 64 : sizeof words);
    for (size_t i = 0; i * sizeof words[0] < size; i++)
        words[i] = random_next(&flood->random);
    emit(flood, caller, words, size);
    flood->tally.reached++;
}

/* All that a forged address could send. Each caller keeps to one kind, so none hides another. */
void turn_greetings(Flood *flood, Caller *caller)
{
    for (Datagram answer; take(flood, caller, &answer);)
        flood->tally.reached++;
    if (caller->number % 3 == 0)
        ask_for_cookie(flood, caller);
    else if (caller->number % 3 == 1)
        emit_query(flood, caller, A2S_NO_CHALLENGE);
    else
        emit_connect(flood, caller, 0);
}

void turn_queries(Flood *flood, Caller *caller)
{
    for (Datagram answer; take(flood, caller, &answer);)
        if (a2s_read_challenge((Blob){answer.bytes, answer.size}, &caller->cookie))
            caller->has_cookie = true;
        else
            flood->tally.reached++;
    emit_query(flood, caller, caller->cookie);
}

static void append(Datagram *datagram, const void *bytes, size_t size)
{
    memcpy(datagram->bytes + datagram->size, bytes, size);
    datagram->size += size;
}

static Datagram begin_datagram(const Caller *caller)
{
    Datagram datagram = {0};
    append(&datagram, &(ENetProtocolHeader){htons(caller->header), 0}, sizeof(ENetProtocolHeader));
    return datagram;
}

/* Acknowledges VERIFY_CONNECT, and begins TLS. */
static void emit_hello(Flood *flood, Caller *caller, const Datagram *answer)
{
    ENetProtocolHeader header;
    ENetProtocolVerifyConnect verify;
    memcpy(&header, answer->bytes, sizeof header);
    memcpy(&verify, answer->bytes + sizeof header, sizeof verify);
    caller->header = (uint16_t)(ENET_PROTOCOL_HEADER_FLAG_SENT_TIME | ntohs(verify.outgoingPeerID) |
                                verify.outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT);
    const ENetProtocolAcknowledge acknowledge = {
        {ENET_PROTOCOL_COMMAND_ACKNOWLEDGE, verify.header.channelID, 0},
        verify.header.reliableSequenceNumber,
        header.sentTime};
    const ENetProtocolSendReliable hello = {
        {ENET_PROTOCOL_COMMAND_SEND_RELIABLE | ACKNOWLEDGED, CHANNEL_RELIABLE, htons(1)},
        htons((uint16_t)flood->hello.size)};
    Datagram datagram = begin_datagram(caller);
    append(&datagram, &acknowledge, sizeof acknowledge);
    append(&datagram, &hello, sizeof hello);
    append(&datagram, flood->hello.bytes, flood->hello.size);
    emit(flood, caller, datagram.bytes, datagram.size);
}

static void emit_disconnect(Flood *flood, Caller *caller)
{
    const ENetProtocolDisconnect disconnect = {
        .header = {ENET_PROTOCOL_COMMAND_DISCONNECT | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
                   .channelID = 0xFF}};
    Datagram datagram = begin_datagram(caller);
    append(&datagram, &disconnect, sizeof disconnect);
    emit(flood, caller, datagram.bytes, datagram.size);
}

/* How far a caller takes a connection. */
typedef enum Depth { DEPTH_CONNECT, DEPTH_HELLO, DEPTH_AGAIN } Depth;

static void answer_server(Flood *flood, Caller *caller, const Datagram *answer, Depth depth)
{
    Greeting greeting;
    memcpy(&greeting, answer->bytes, sizeof greeting);
    if (memcmp(greeting.magic, GREETING_MAGIC, sizeof greeting.magic) == 0) {
        caller->has_cookie = true;
        caller->cookie = ntohl(greeting.cookie);
    } else if (answer->bytes[sizeof(ENetProtocolHeader)] ==
               (ENET_PROTOCOL_COMMAND_VERIFY_CONNECT | ACKNOWLEDGED)) {
        flood->tally.reached += depth == DEPTH_CONNECT;
        if (depth != DEPTH_CONNECT)
            emit_hello(flood, caller, answer);
    } else if (answer->size > flood->hello.size) { /* Only the server's flight is so long. */
        flood->tally.reached++;
        if (depth == DEPTH_AGAIN)
            emit_disconnect(flood, caller);
    }
}

static void connect_to(Flood *flood, Caller *caller, Depth depth)
{
    for (Datagram answer; take(flood, caller, &answer);)
        answer_server(flood, caller, &answer, depth);
    if (caller->has_cookie && flood->now_ms < caller->asked_ms + ASK_AGAIN_MS) {
        emit_connect(flood, caller, caller->cookie);
    } else {
        caller->asked_ms = flood->now_ms;
        ask_for_cookie(flood, caller);
    }
}

void turn_half_open(Flood *flood, Caller *caller)
{
    connect_to(flood, caller, DEPTH_CONNECT);
}

void turn_stalled(Flood *flood, Caller *caller)
{
    connect_to(flood, caller, DEPTH_HELLO);
}

void turn_handshakes(Flood *flood, Caller *caller)
{
    connect_to(flood, caller, DEPTH_AGAIN);
}
