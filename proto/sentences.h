/*
 * Every sentence with a name or a number in it that is made in English for a player. Its maker
 * formats SAY_NAME, and the client finds the arguments again and puts them into the translation. A
 * sentence with no arguments needs no row: N_() marks it where it is made.
 */
#pragma once

#include "proto/translatable.h"

/* The number is that of an argument which is English too, counted from 1, or else 0. */
#define SENTENCES(X)                                                                               \
    X(WITH_REASON, 1, N_("%s Reason: %s"))                                                         \
    X(BANNED, 1, N_("%s is banned from this server."))                                             \
    X(BANNED_DAYS, 1, N_("%s is banned from this server for %u more days."))                       \
    X(BANNED_HOURS, 1, N_("%s is banned from this server for %u more hours."))                     \
    X(BANNED_MINUTES, 1, N_("%s is banned from this server for %u more minutes."))                 \
    X(BANNED_ONE_MINUTE, 1, N_("%s is banned from this server for 1 more minute."))                \
    X(WERE_BANNED, 0, N_("You were banned for %u min."))                                           \
    X(WERE_MUTED, 0, N_("You were muted for %u min."))                                             \
    X(STILL_MUTED, 0, N_("You are muted for another %u min."))                                     \
    X(RENAMED, 0, N_("The operator has changed your name to %s."))                                 \
    X(REPORTED, 0, N_("%s reported %s."))                                                          \
    X(REPORTED_FOR, 0, N_("%s reported %s: %s"))                                                   \
    X(DID_IGNORE, 0, N_("You now ignore %s."))                                                     \
    X(DID_UNIGNORE, 0, N_("You no longer ignore %s."))                                             \
    X(DID_REPORT, 0, N_("You reported %s."))                                                       \
    X(DID_MUTE, 0, N_("You muted %s."))                                                            \
    X(DID_UNMUTE, 0, N_("You unmuted %s."))                                                        \
    X(DID_KICK, 0, N_("You kicked %s."))                                                           \
    X(DID_BAN, 0, N_("You banned %s."))                                                            \
    X(DID_UNBAN, 0, N_("You unbanned %s."))                                                        \
    X(OFFLINE, 0, N_("%s is not online."))                                                         \
    X(MODERATOR, 0, N_("%s is a moderator, so only the operator can do that."))                    \
    X(NO_BAN, 0, N_("There is no ban of %s."))                                                     \
    X(BANS_MAX, 0, N_("The server holds at most %d bans. Lift one first."))                        \
    X(IGNORED_MAX, 0, N_("You can ignore at most %d players."))                                    \
    X(REASON_MAX, 0, N_("A reason is at most %d bytes."))                                          \
    X(REPORTS_MAX, 0, N_("You can have at most %d open reports. Each is open for %d days."))       \
    X(LINE_MAX, 0, N_("A line has at most %d characters."))                                        \
    X(NAME_MAX, 0, N_("A name has at most %d characters."))                                        \
    X(NAME_UTF8, 0, N_("A name is at most %d characters of UTF-8."))                               \
    X(NAME_TAKEN, 0, N_("The name \"%s\", or one like it, is taken. Choose another."))             \
    X(NO_PLAYER, 0, N_("No player is named \"%s\"."))                                              \
    X(DEVICES_MAX, 0, N_("An account has at most %d devices. Ask the operator to rekey it."))      \
    X(INVITED, 0, N_("You invited %s."))                                                           \
    X(DECLINED, 0, N_("%s declined your invitation."))                                             \
    X(DROPPED, 0, N_("%s dropped you from the party."))                                            \
    X(LEFT_ROOM, 0, N_("%s is no longer in that room."))                                           \
    X(THERE_ALREADY, 0, N_("%s is there already."))                                                \
    X(PARTY_MAX, 0, N_("A party has at most %d players."))                                         \
    X(QUICK_SEATS, 1, N_("A quick match of %s seats at most %u players, not %u."))                 \
    X(PARTY_OVER_GAME, 1, N_("%s is for up to %u players, and your party has %u."))                \
    X(PARTY_OVER_SIDE, 0, N_("A side seats %u players, and your party has %u. Make a room."))      \
    X(PARTY_OVER_SEAT, 0, N_("A side seats 1 player, and your party has %u. Make a room."))        \
    X(PARTY_OVER_TEAM, 0,                                                                          \
      N_("This format keeps %u players together, and your party has %u. Pick a larger one, or "    \
         "make a room."))                                                                          \
    X(PARTY_OVER_ONE, 0,                                                                           \
      N_("In this format each plays alone, and your party has %u. Pick a larger one, or make a "   \
         "room."))                                                                                 \
    X(LEADS, 0, N_("%s leads your party, and picks its match. Leave it to play alone."))           \
    X(IS_AWAY, 0, N_("%s is away."))                                                               \
    X(IS_IN_MATCH, 0, N_("%s is still in a match."))                                               \
    X(IS_IN_ROOM, 0, N_("%s is in a room."))                                                       \
    X(LEFT_QUEUE, 0, N_("%s left the queue."))                                                     \
    X(TEAMS, 0, N_("%u players can form 2 to %u teams, not %u"))                                   \
    X(SEATS, 1, N_("%s seats %u players, not %u"))                                                 \
    X(SEATS_RANGE, 1, N_("%s seats %u to %d players, not %u"))                                     \
    X(LEVEL_MAX, 0, N_("Levels go up to %d."))                                                     \
    X(TURN_MIN, 0, N_("A turn needs at least %d seconds."))                                        \
    X(NO_SEAT_FOR, 0, N_("That leaves no seat for %s. Ask them to watch, or kick them."))          \
    X(NOT_READY, 0, N_("%s is not ready."))                                                        \
    X(HOSTS, 0, N_("%s is now the room's host."))                                                  \
    X(IS_PLAYING, 0, N_("%s is playing. Wait until the match ends."))                              \
    X(KICKED_FROM_ROOM, 0, N_("%s kicked you from the room."))                                     \
    X(NO_PLACE, 0,                                                                                 \
      N_("This server keeps %u suspended matches for you, and has no place for this one. It ends " \
         "if you go away."))                                                                       \
    X(SUSPENDED_MAX, 0,                                                                            \
      N_("This server keeps %u suspended matches for you. Finish or discard one first."))          \
    X(NOT_RESUMED, 1, N_("That match cannot be resumed: %s."))                                     \
    X(FULL, 0, N_("%s is full, or has too many connections from your address. Try again later."))  \
    X(NO_ANSWER, 0,                                                                                \
      N_("%s does not answer. Check the address, and that the server's UDP port is open."))        \
    X(BROKE_OFF, 0, N_("The connection to %s broke off. Try again."))                              \
    X(LOST, 0, N_("The connection to %s was lost, and it has not come back."))                     \
    X(CLIENT_OLDER, 0,                                                                             \
      N_("This client is older than the server. Update Muster (the server speaks protocol %u, "    \
         "this client %d)."))                                                                      \
    X(SERVER_OLDER, 0,                                                                             \
      N_("The server is older than this client. Its operator needs to update it (the server "      \
         "speaks protocol %u, this client %d)."))                                                  \
    X(BAD_MATCH, 1, N_("The server's match cannot be played: %s."))                                \
    X(BAD_MESSAGE, 0, N_("The server sent a bad message: %s."))                                    \
    X(BAD_RULES, 1, N_("its rules cannot be read: %s"))                                            \
    X(NOT_FOUND, 0, N_("cannot find \"%s\": %s. Check the name and the network."))                 \
    X(NO_SOCKET, 0, N_("cannot open a socket: %s"))                                                \
    X(NO_SEARCH, 0, N_("Cannot search: %s."))                                                      \
    X(NOT_IPV4, 0, N_("\"%.64s\": only IPv4 is supported. Write HOST or HOST:PORT."))              \
    X(NOT_ADDRESS, 0, N_("\"%.64s\" is not an address. Write HOST or HOST:PORT."))                 \
    X(NOT_PORT, 0, N_("\"%.300s\": the port must be a number from 0 to 65535."))                   \
    X(NOT_LINK, 0, N_("That is not a Muster link. Those begin with %s."))                          \
    X(HOST_NAME, 0, N_("A host name is at most %d Latin letters, digits, dots and dashes."))       \
    X(LINK_PART, 0, N_("The link's %s is cut off or damaged. Copy the link again."))               \
    X(NEEDS_PROGRAM, 0, N_("This needs %s: %s."))                                                  \
    X(CANNOT_START, 0, N_("Cannot start %s: %s."))                                                 \
    X(OWN_SERVER_STOPPED, 0, N_("The server on this computer stopped. %s"))                        \
    X(NO_LOOKUP_THREAD, 0, N_("Cannot look up %s: %s."))                                           \
    X(NO_ROUTER_THREAD, 0, N_("Cannot ask the router: %s."))                                       \
    X(NO_ROUTER, 0,                                                                                \
      N_("No router answered. Turn on UPnP in its settings, or forward UDP port %u to this "       \
         "computer there."))                                                                       \
    X(ROUTER_REFUSES, 0,                                                                           \
      N_("The router refuses to open a port (error %d). Allow that in its settings, or forward "   \
         "UDP port %u to this computer there."))                                                   \
    X(NOT_LINKS_KEY, 0,                                                                            \
      N_("%s does not have the key that your link names. Someone may be posing as it, so nothing " \
         "was sent. Ask for a new link."))                                                         \
    X(NO_HISTORY_RULES, 1, N_("The server's rules cannot be read: %s."))                           \
    X(KEY_UNWRITTEN, 0, N_("%s: cannot write a new key: %s"))                                      \
    X(KEY_UNREADABLE, 0,                                                                           \
      N_("%s: not an Ed25519 private key in PEM form. Restore it from a backup, or move it away "  \
         "to start again with a new key."))                                                        \
    X(PINS_LINE, 0, N_("%s:%u: expected HOST:PORT FINGERPRINT. Correct or delete that line."))     \
    X(PINS_NOT_TEXT, 0, N_("%s: not a text file. Save it as UTF-8, or delete it."))                \
    X(PINS_FOLDER, 0, N_("%s: cannot use its folder: %s"))                                         \
    X(PINS_UNWRITTEN, 0, N_("%s: cannot record the key of %s: %s"))                                \
    X(UNREAD, 0, N_("cannot read %s: %s"))                                                         \
    X(UNPLAYABLE, 2, N_("cannot play %s. %s"))                                                     \
    X(NEVER_BEGAN, 0, N_("cannot play %s: its match ended before it began"))                       \
    X(CUT_OFF, 0, N_("The replay is cut off after %u:%02u."))                                      \
    X(TOO_LONG, 0, N_("The replay is too long to read after %u:%02u."))                            \
    X(DAMAGED, 0, N_("The replay is damaged after %u:%02u."))                                      \
    X(DAMAGED_BY, 3, N_("The replay is damaged after %u:%02u: %s."))                               \
    X(DAMAGED_AT_ONCE_BY, 1, N_("The replay is damaged before its first moment: %s."))             \
    X(REPLAY_FORMAT, 0, N_("it has format %u, and this release reads format %d"))                  \
    X(REPLAY_RELEASES, 0, N_("it was written by more than %d releases"))                           \
    X(REPLAY_RULES, 1, N_("its rules cannot be used (%s)"))

#define DECLARE_SENTENCE(name, english_argument, format) static const char SAY_##name[] = format;
SENTENCES(DECLARE_SENTENCE)
