/* Reads from a session whom the player can talk to. */
#include "client/chat/channels.h"

#include "proto/translatable.h"

const ChannelStyle channel_styles[CHAT_CHANNEL_COUNT] = {
    [CHAT_LOBBY] = {N_("Lobby"), N_("To the lobby"), 0xd9c9a8ffU},
    [CHAT_ROOM] = {N_("Room"), N_("To the room"), 0x6fd6c4ffU},
    [CHAT_PARTY] = {N_("Party"), N_("To your party"), 0x7db9ffffU},
    [CHAT_MATCH] = {N_("All"), N_("To everyone in the match"), 0xd9c9a8ffU},
    [CHAT_TEAM] = {N_("Team"), N_("To your team"), COLOR_GOOD},
    [CHAT_SPECTATORS] = {N_("Spectators"), N_("To the spectators"), COLOR_XP},
    [CHAT_PRIVATE] = {N_("Private"), N_("To one player"), 0xff9bd4ffU},
    [CHAT_NOTICE] = {N_("Server"), "", COLOR_ACCENT},
};

Channels channels_open(Session *session, bool has_confidant)
{
    const Foyer *foyer = session_foyer(session);
    const Play *play = session_play(session);
    const bool is_watching = session_status(session)->state == SESSION_WATCHING;
    const struct {
        ChatChannel channel;
        bool is_open;
    } doors[] = {
        {CHAT_MATCH, play != NULL},     {CHAT_TEAM, play != NULL && play_has_teammates(play)},
        {CHAT_SPECTATORS, is_watching}, {CHAT_ROOM, foyer->room.room != 0},
        {CHAT_LOBBY, play == NULL},     {CHAT_PARTY, foyer->party.members_count > 0},
        {CHAT_PRIVATE, has_confidant},
    };
    Channels channels = {.count = 0};
    for (size_t i = 0; i < COUNT_OF(doors); i++)
        if (doors[i].is_open)
            channels.open[channels.count++] = doors[i].channel;
    return channels;
}

uint32_t channels_find(const Channels *channels, ChatChannel channel)
{
    uint32_t at = 0;
    while (at < channels->count && channels->open[at] != channel)
        at++;
    return at;
}

void channels_list_people(Session *session, Acquaintances *known)
{
    const Foyer *foyer = session_foyer(session);
    const Play *play = session_play(session);
    const PlayerList *online = foyer->answers[TOPIC_PLAYERS];
    for (uint16_t i = 0; play != NULL && i < play_briefing(play)->setup->seats_count; i++)
        acquaintances_add(known, play_briefing(play)->setup->seats[i].name);
    for (uint16_t i = 0; i < foyer->room.seats_count; i++)
        acquaintances_add(known, foyer->room.seats[i].player.name);
    for (uint16_t i = 0; i < foyer->room.watchers_count; i++)
        acquaintances_add(known, foyer->room.watchers[i].name);
    for (uint16_t i = 0; i < foyer->party.members_count; i++)
        acquaintances_add(known, foyer->party.members[i].name);
    for (uint16_t i = 0; i < foyer->ignored.names_count; i++)
        acquaintances_add(known, foyer->ignored.names[i]);
    for (uint16_t i = 0; online != NULL && i < online->players_count; i++)
        acquaintances_add(known, online->players[i].player.name);
    for (uint32_t i = 0; i < FOYER_LINES && i < foyer->line_count; i++) {
        if (foyer->lines[i].channel != CHAT_NOTICE)
            acquaintances_add(known, foyer->lines[i].from);
        acquaintances_add(known, foyer->lines[i].to);
    }
}
