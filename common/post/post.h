/* Sending messages over a link. */
#pragma once

#include "common/link/link.h"
#include "proto/messages.h"

LinkDelivery post_delivery(MessageKind kind);

/* `body` is the kind's struct, or NULL if it has none. */
void post_message(LinkPeer *peer, MessageKind kind, const void *body);
