/* Sending messages over a link. */
#include "common/post/post.h"

#include <assert.h>

LinkDelivery post_delivery(MessageKind kind)
{
    return message_is_reliable(kind) ? LINK_RELIABLE : LINK_UNRELIABLE;
}

void post_message(LinkPeer *peer, MessageKind kind, const void *body)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    const size_t size = message_pack(kind, body, bytes, sizeof bytes);
    assert(size > 0);
    link_send(peer, post_delivery(kind), (Blob){bytes, size});
}
