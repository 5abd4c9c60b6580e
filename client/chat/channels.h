/* Chat's channels: how each looks, which are open to the player, and who is around. */
#pragma once

#include "client/chat/command.h"
#include "client/core/session.h"
#include "client/ui/theme.h"

typedef struct ChannelStyle {
    const char *label, *audience; /* In English. */
    Color color;
} ChannelStyle;

extern const ChannelStyle channel_styles[CHAT_CHANNEL_COUNT];

/* The first is the usual one for where the player is. There always is one. */
typedef struct Channels {
    ChatChannel open[CHAT_CHANNEL_COUNT];
    uint32_t count;
} Channels;

Channels channels_open(Session *session, bool has_confidant);
/* `count` if it is not open. */
uint32_t channels_find(const Channels *channels, ChatChannel channel);

/* Adds the names that the session holds. They last until it is next updated. */
void channels_list_people(Session *session, Acquaintances *known);
