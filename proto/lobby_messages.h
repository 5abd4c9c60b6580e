/* The shapes of the lobby: logging in, rooms, parties, chat and the lists that a client asks for.
 */
#pragma once

#include "proto/match_messages.h"

enum {
    PASSWORD_SIZE = 129,
    LINK_CODE_SIZE = 32,
    CHAT_CHARACTERS_MAX = 200,
    CHAT_SIZE = 4 * CHAT_CHARACTERS_MAX + 1,
    REASON_SIZE = 257,
    PARTY_MAX = 8,
    ROOM_WATCHERS_MAX = 16,
    IGNORED_MAX = 100,
    SUSPENDED_MAX = 16,
    PAGE_SIZE = 20,
    LISTED_NAMES_MAX = 8,
    REPORT_LINES_MAX = 4,
    OFFERS_MAX = 5 * SCENARIOS_MAX,
    SIDES_MAX = 2,
    TURN_MIN_S = 10,
    BESTS_MAX = SIDES_MAX * SCENARIOS_MAX,
};

typedef struct Login {
    char name[NAME_SIZE];           /* For a new account. A known key keeps its name. */
    char password[PASSWORD_SIZE];   /* The server's, if it has one. */
    char link_code[LINK_CODE_SIZE]; /* Joins this key to the account that the code is for. */
    bool bot;                       /* Marks the account for good. */
} Login;

typedef struct Career {
    char game[ID_SIZE];
    uint32_t xp;
    uint16_t level;
    uint32_t played, won;
    uint32_t rated; /* Matches. */
    Rating rating;
} Career;

/* A player's win with the fewest losses, on one side of a scenario. */
typedef struct Best {
    char game[ID_SIZE], scenario[ID_SIZE], side[TITLE_SIZE];
    Team team;
    uint32_t losses; /* Of the whole side. */
    uint64_t match, time;
} Best;

typedef struct Bests {
    Best list[BESTS_MAX];
    uint16_t list_count;
} Bests;

typedef struct SideOffer {
    char name[TITLE_SIZE], goal[2 * TITLE_SIZE];
    uint32_t men;
    uint32_t paint; /* 0xRRGGBB, or 0 if it has its team's. */
} SideOffer;

/* What a menu shows of a scenario. */
typedef struct ScenarioOffer {
    char game[ID_SIZE], scenario[ID_SIZE], name[TITLE_SIZE], text[280];
    ScenarioKind kind;
    uint16_t minutes;
    uint16_t sides_count; /* 0 unless players choose among them. */
    SideOffer sides[SIDES_MAX];
    uint8_t turns;    /* In place of the minutes, in a game of turns. */
    uint8_t steps;    /* Of its narrated history. */
    bool is_hub;      /* Its match goes into other scenarios and back, and leaving it is no loss. */
    uint8_t level;    /* That it suits, in a cooperative game. */
    uint8_t opens_at; /* One below this level is lent a hero, and saves nothing. */
} ScenarioOffer;

/* All that a server will start. */
typedef struct ScenarioOffers {
    ScenarioOffer offers[OFFERS_MAX];
    char games[GAMES_MAX][ID_SIZE];
    uint16_t offers_count, games_count;
} ScenarioOffers;

/* A match that its lone player has put away for another day. */
typedef struct Suspended {
    uint64_t match;
    char game[ID_SIZE], scenario[ID_SIZE];
    uint8_t seats;
    uint16_t minutes;
    uint32_t seconds; /* Played so far. */
    uint64_t time;    /* Unix time, like every `time` here. */
    uint8_t turn;     /* That it has come to, in a game of turns. */
    Team team;        /* The player's. */
} Suspended;

typedef struct Welcome {
    char name[NAME_SIZE];
    char server_name[NAME_SIZE];
    bool seated; /* A MatchStart follows, for the seat that the account holds. */
    bool moderator;
    Career careers[GAMES_MAX];
    Suspended suspended[SUSPENDED_MAX];
    uint16_t careers_count, suspended_count;
    Bests bests;
    uint8_t suspended_max; /* How many the server keeps for an account. */
} Welcome;

/* All before DENIAL_MATCH close the link. */
typedef enum Denial {
    DENIAL_NAME, /* Taken, or not allowed. */
    DENIAL_FULL,
    DENIAL_REPLACED, /* The same account connected again. */
    DENIAL_STORE,    /* The account could not be read. */
    DENIAL_PASSWORD, /* The server's: missing, wrong, or guessed too often. */
    DENIAL_CODE,     /* A link code: wrong, spent, or guessed too often. */
    DENIAL_BANNED,   /* Or not on the allow list, or new while registration is closed. */
    DENIAL_KICKED,
    DENIAL_MATCH,         /* No such match can be started. The player is out of the queue. */
    DENIAL_ROOM_PASSWORD, /* Missing, wrong, or guessed too often. */
    DENIAL_WATCH,         /* The record that was last asked for cannot be had. */
    DENIAL_REQUEST,       /* Anything else. */
    DENIAL_COUNT,
} Denial;

typedef struct Denied {
    Denial reason;
    char text[512];
} Denied;

/* It also comes unasked, when the leader of the player's party has joined the queue. */
typedef struct QueueStatus {
    uint8_t waiting, seats;
    uint32_t fill_in_ms;
} QueueStatus;

/* A player, as others see them. The level and rating are those of one game. */
typedef struct Player {
    char name[NAME_SIZE];
    bool bot, moderator;
    uint16_t level;
    Rating rating;
} Player;

typedef struct PlayerName {
    char name[NAME_SIZE];
} PlayerName;

/* 0 is the game's usual size or time. A scenario with no sides sets all that follows it. */
typedef struct RoomSettings {
    char title[NAME_SIZE];
    char game[ID_SIZE], scenario[ID_SIZE];
    uint8_t seats;
    uint8_t teams; /* 0 puts everyone on their own. */
    uint16_t minutes;
    uint8_t level; /* As in MatchSetup, like the next. */
    uint16_t turn_s;
    uint8_t difficulty; /* Of a cooperative game: an AiLevel, plus 1. */
} RoomSettings;

/* For a new room, or from its host. */
typedef struct RoomPlan {
    RoomSettings settings;
    bool sets_password; /* Otherwise the room keeps the one that it has. */
    char password[PASSWORD_SIZE];
} RoomPlan;

typedef struct RoomEntry {
    uint32_t room;
    char password[PASSWORD_SIZE];
} RoomEntry;

/*
 * A seat that is still open at the start is left out of a battle or a side, and is the AI's in any
 * other scenario. The AI also plays a side that has nobody.
 */
typedef enum RoomHolder { ROOM_OPEN, ROOM_AI, ROOM_PLAYER, ROOM_HOLDER_COUNT } RoomHolder;

typedef struct RoomSeat {
    RoomHolder holder;
    Team team;
    AiLevel ai_level;
    bool fixed; /* The scenario keeps it for its AI. */
    bool ready;
    bool away;     /* Its player's link is down for the moment. */
    Player player; /* For a scenario's AI, only the name. */
} RoomSeat;

/* Sent to its people whenever it changes. With `room` 0, the player is in none. */
typedef struct RoomState {
    uint32_t room;
    uint32_t revision; /* Of the settings and the seats. Each new one clears `ready`. */
    RoomSettings settings;
    bool has_password;
    char host[NAME_SIZE];
    Seat seat;      /* The receiver's, or none for a watcher. */
    uint64_t match; /* The one that it is playing, or 0. */
    RoomSeat seats[SEATS_MAX];
    Player watchers[ROOM_WATCHERS_MAX];
    uint16_t seats_count, watchers_count;
} RoomState;

/* From the host. A player's seat keeps its holder, and only changes team. */
typedef struct RoomSeatPlan {
    Seat seat;
    bool ai;
    AiLevel ai_level;
    Team team;
} RoomSeatPlan;

/* To an open seat, or with none to the watchers. Between two sides of one, the host may swap. */
typedef struct RoomMove {
    Seat seat;
} RoomMove;

/* Agreement to one revision. The host's start is their own agreement. */
typedef struct RoomReady {
    uint32_t revision;
    bool ready;
} RoomReady;

/* The leader is first. With no members, the player is in no party. */
typedef struct PartyState {
    Player members[PARTY_MAX];
    uint16_t members_count;
} PartyState;

/* To the sender's room or party. A client names the guest, and the server the sender. */
typedef struct Invitation {
    char name[NAME_SIZE];
    bool to_room;
} Invitation;

typedef struct InvitationReply {
    char name[NAME_SIZE]; /* Of its sender. */
    bool accepted;
} InvitationReply;

typedef enum ChatChannel {
    CHAT_LOBBY, /* Everyone who is not in a match. */
    CHAT_ROOM,
    CHAT_PARTY,
    CHAT_MATCH, /* Its players and spectators. */
    CHAT_TEAM,
    CHAT_SPECTATORS, /* Of one match. Nothing that they say, on any channel, reaches its players. */
    CHAT_PRIVATE,
    CHAT_NOTICE, /* From the server. */
    CHAT_CHANNEL_COUNT,
} ChatChannel;
extern const char *const chat_channel_names[];

/* The server fills in `from`, and sends the line back to its sender too. */
typedef struct ChatLine {
    ChatChannel channel;
    char text[CHAT_SIZE];
    char to[NAME_SIZE]; /* For a private line. */
    char from[NAME_SIZE];
} ChatLine;

typedef struct Ignore {
    char name[NAME_SIZE];
    bool ignored;
} Ignore;

/* Their chat, pings and invitations do not reach the player. */
typedef struct Ignored {
    char names[IGNORED_MAX][NAME_SIZE];
    uint16_t names_count;
} Ignored;

/* Anyone may report. The rest are for moderators. */
typedef enum Sanction {
    SANCTION_REPORT,
    SANCTION_MUTE,
    SANCTION_UNMUTE,
    SANCTION_KICK,
    SANCTION_BAN,
    SANCTION_UNBAN,
    SANCTION_COUNT,
} Sanction;

typedef struct Moderation {
    Sanction sanction;
    char name[NAME_SIZE];
    uint32_t minutes; /* Of a mute or a ban. 0 is for good. */
    char reason[REASON_SIZE];
} Moderation;

/* Asks for a running match's record to watch, or a finished one's to keep. Match 0 stops either. */
typedef struct RecordRequest {
    uint64_t match;
    uint32_t feed;
    bool live;
} RecordRequest;

/* The answer to a live RecordRequest, before its pieces. */
typedef struct Watching {
    uint32_t feed;
    uint32_t delay_s; /* Of game time. */
    uint8_t speed;
    uint32_t first_in_s; /* Real seconds until there is something to see, in a young match. */
} Watching;

typedef enum Topic {
    TOPIC_PLAYERS, /* Who is online. `text` filters by name. */
    TOPIC_ROOMS, /* `text` filters by title or host, `game` if not empty, `only` to those joinable.
                  */
    TOPIC_MATCHES,   /* Running, and open to the asker. `text` filters by a player's name. */
    TOPIC_HISTORY,   /* Finished matches: those of the player `text`, or with none everybody's. */
    TOPIC_PROFILE,   /* Of the player `text`. */
    TOPIC_LEADERS,   /* Of `game`. With `only`, the bots' table. */
    TOPIC_REPORTS,   /* For moderators. */
    TOPIC_LINK_CODE, /* Makes a new one, in place of any other. */
    TOPIC_RULES,     /* Of `game`, for what a client shows of them outside a match. */
    TOPIC_COUNT,
} Topic;

/* Each topic is answered by the message of its name. */
typedef struct Question {
    Topic topic;
    char text[NAME_SIZE];
    char game[ID_SIZE];
    bool only;
    uint32_t page; /* From 0. */
} Question;

typedef struct Page {
    uint32_t number;
    bool more;
} Page;

typedef enum Whereabouts {
    WHERE_LOBBY,
    WHERE_QUEUE,
    WHERE_ROOM,
    WHERE_MATCH,
    WHERE_WATCHING,
    WHERE_COUNT,
} Whereabouts;
extern const char *const whereabouts_names[];

typedef struct ListedPlayer {
    Player player;
    Whereabouts where;
} ListedPlayer;

typedef struct PlayerList {
    Page page;
    uint32_t online;
    ListedPlayer players[PAGE_SIZE];
    uint16_t players_count;
} PlayerList;

typedef struct ListedRoom {
    uint32_t room;
    RoomSettings settings;
    char host[NAME_SIZE];
    bool has_password, playing;
    uint8_t players, open_seats;
} ListedRoom;

typedef struct RoomList {
    Page page;
    ListedRoom rooms[PAGE_SIZE];
    uint16_t rooms_count;
} RoomList;

typedef struct ListedMatch {
    uint64_t match;
    char game[ID_SIZE], scenario[ID_SIZE];
    uint8_t seats, teams;
    uint32_t seconds;
    char names[LISTED_NAMES_MAX][NAME_SIZE]; /* Of its first players. */
    uint16_t names_count;
    /* While it runs. */
    uint16_t minutes, spectators;
    uint32_t delay_s;
    /* Once it has ended. */
    uint64_t time;
    uint64_t replay_bytes; /* 0 if there is no replay. */
    /* For the player whose history it is; otherwise OUTCOME_NONE and unrated. */
    Outcome outcome;
    Rating rating_before, rating;
    uint8_t turn; /* That it is in, or ended in, in a game of turns. */
} ListedMatch;

/* Newest first. */
typedef struct MatchList {
    Page page;
    ListedMatch matches[PAGE_SIZE];
    uint16_t matches_count;
} MatchList;

typedef struct PlayerProfile {
    char name[NAME_SIZE];
    bool bot, moderator;
    uint64_t time; /* When the account was made. */
    Career careers[GAMES_MAX];
    uint16_t careers_count;
    Bests bests;
} PlayerProfile;

typedef struct Leader {
    uint32_t rank; /* From 1, by mu less three sigma. */
    char name[NAME_SIZE];
    Career career;
} Leader;

typedef struct Leaders {
    Page page;
    bool bots;
    Leader own; /* The asker's. Its rank is 0 if they are not in this table. */
    Leader leaders[PAGE_SIZE];
    uint16_t leaders_count;
} Leaders;

typedef struct Report {
    uint64_t time;
    char reporter[NAME_SIZE], name[NAME_SIZE];
    char reason[REASON_SIZE];
    /* The reported player's last lines, leaving out those meant for others than the reporter. */
    char lines[REPORT_LINES_MAX][CHAT_SIZE];
    uint16_t lines_count;
} Report;

/* Newest first. */
typedef struct Reports {
    Page page;
    Report reports[PAGE_SIZE];
    uint16_t reports_count;
} Reports;

typedef struct LinkCode {
    char code[LINK_CODE_SIZE];
    uint32_t minutes; /* For which it holds. */
} LinkCode;

typedef struct GameRules {
    char game[ID_SIZE];
    Blob rules; /* As in MatchStart. */
} GameRules;

extern const FieldTable login_fields, career_fields, best_fields, scenario_offers_fields,
    welcome_fields, denied_fields, queue_status_fields, player_name_fields, room_plan_fields,
    room_entry_fields, room_state_fields, room_seat_plan_fields, room_move_fields,
    room_ready_fields, party_state_fields, invitation_fields, invitation_reply_fields,
    chat_line_fields, ignore_fields, ignored_fields, moderation_fields, record_request_fields,
    watching_fields, question_fields, player_list_fields, room_list_fields, match_list_fields,
    player_profile_fields, leader_fields, leaders_fields, report_fields, reports_fields,
    link_code_fields, game_rules_fields;
