/* The shapes of a match: its setup, commands, frames and result. */
#pragma once

#include "proto/error.h"
#include "proto/field.h"

enum {
    ID_SIZE = 32,   /* Of a game, or of an entry in the rules, with its terminator. */
    NAME_SIZE = 97, /* 24 characters of UTF-8 and a terminator. */
    TITLE_SIZE = 48,
    HINT_SIZE = 240,
    TURN_MAX_S = 3000,
    SEATS_MAX = 32,
    SCENARIOS_MAX = 24,
    CHART_POINTS = 61,
    GAMES_MAX = 8,
    SKILLS_MAX = 192,
    BAR_SIZE = 5,
    INPUT_COMMANDS_MAX = 12, /* So many of the longest fit a datagram. */
    /* So many gestures fit one, with so many commands. */
    INPUT_GESTURES_MAX = 40,
    INPUT_GESTURE_COMMANDS_MAX = 4,
    GESTURES_AHEAD_MAX = 255, /* In ticks. A server keeps none that is earlier. */
    SAVES_MAX = 10,
    QUICK_SLOTS = 5, /* For each hand. */
    LOADOUTS = 3,
    COMMAND_ROLL_WORDS = 8,
    FRAME_ROWS_MAX_BYTES = 1080,
    RULES_PACKED_MAX_BYTES = 200 * 1024,
    RECORD_PIECE_MAX_BYTES = 64 * 1024,
    TICK_MAX = (1 << 22) - 1, /* 58 hours at 20 Hz, 19 at 60 Hz. */
};

typedef int8_t Seat;
typedef int8_t Team;
enum { SEAT_NONE = -1, TEAM_NONE = -1 };

/* A position, in the terms of the game's space. On a hex board it is the tile's index. */
typedef int32_t Place;
enum { PLACE_NONE = -1 };

/* What a seat asks for. The game says what each kind means, and which members it uses. */
typedef struct Command {
    uint8_t kind;
    bool queued;     /* After the actor's other orders, not in their place. */
    uint32_t actor;  /* From a client, ids in its view; in the journal, the world's handles. */
    uint32_t target; /* 0 for none. */
    Place place;
    Ref item; /* An ability, unit, skill or squad. */
    uint8_t slot;
    /* The rest is for an order to a group. */
    bool runs;
    bool more;         /* The command before this one named more of the group. */
    uint8_t foe;       /* An enemy squad's number plus 1, or 0 for none. */
    uint16_t facing;   /* An angle of the game's, plus 1, or 0 to leave it to the game. */
    uint16_t frontage; /* The width to stand in, or 0 for its formation's own. */
    uint16_t roll_count;
    uint32_t roll[COMMAND_ROLL_WORDS]; /* Who is in it, packed as the game says. */
} Command;

/* What an avatar's player does in one tick. It has no padding, and no value gains anything. */
typedef struct Gesture {
    int8_t ahead, right;   /* Of 127. */
    uint16_t heading, aim; /* Of its running and its aim: clockwise from north, of 65,536. */
    int16_t pitch;         /* Of its aim, upwards. */
    uint16_t buttons;      /* A bit for each that is down, as the game numbers them. */
    uint8_t choices[2];    /* What each hand takes up, plus 1. With 0 it keeps what it has. */
    uint16_t rewind;       /* How long before its tick the others were, as its player saw them. */
} Gesture;

enum { GESTURE_PITCH_MAX = 16384, GESTURE_REWINDS_PER_TICK = 4, GESTURE_REWIND_MAX = 127 };

/* Letting go of every key. */
static inline Gesture gesture_at_rest(Gesture last)
{
    return (Gesture){.heading = last.heading, .aim = last.aim, .pitch = last.pitch};
}

/* Why a command was refused, or an order ended early. */
typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_MALFORMED,
    REFUSAL_TOO_FAST,
    REFUSAL_NOT_PLAYING,
    REFUSAL_NOT_YOURS,
    REFUSAL_UNSEEN,
    REFUSAL_BAD_TARGET,
    REFUSAL_OFF_BOARD,
    REFUSAL_NOT_LEARNED,
    REFUSAL_NOT_MEMORISED,
    REFUSAL_COOLDOWN,
    REFUSAL_SILENCED,
    REFUSAL_TOO_EXPENSIVE,
    REFUSAL_NO_POINTS,
    REFUSAL_NOT_OFFERED,
    REFUSAL_NO_SLOT,
    REFUSAL_NO_ROOM,
    REFUSAL_TOO_MANY_TOWERS,
    REFUSAL_QUEUE_FULL,
    REFUSAL_IMMOBILE,
    REFUSAL_NO_WAY,
    REFUSAL_OUT_OF_RANGE,
    REFUSAL_BAD_TERRAIN,
    REFUSAL_OCCUPIED,
    REFUSAL_ALREADY_HELD,
    REFUSAL_OUTSIDE_TERRITORY,
    REFUSAL_HERO_DEAD,
    REFUSAL_NOT_AN_ATTACK,
    REFUSAL_NOT_CARRIED,
    REFUSAL_NOT_A_HEALER,
    REFUSAL_UNDAMAGED,
    REFUSAL_LEVEL_TOO_LOW,
    REFUSAL_SEAT_IS_SHARED,
    REFUSAL_NOBODY,
    REFUSAL_BROKEN,
    REFUSAL_NO_GUNS,
    REFUSAL_NOT_YOUR_TURN,
    REFUSAL_FLEEING,
    REFUSAL_TOO_FAR,
    REFUSAL_TOO_SHARP,
    REFUSAL_ENEMY_IN_THE_WAY,
    REFUSAL_FRIEND_IN_THE_WAY,
    REFUSAL_ROCKS,
    REFUSAL_NOT_AHEAD,
    REFUSAL_NO_AMMUNITION,
    REFUSAL_NOT_AT_HOME,
    REFUSAL_NOT_AT_THE_DOOR,
    REFUSAL_NOT_NOW,
    REFUSAL_SLOT_IN_USE,
    REFUSAL_SLOT_EMPTY,
    REFUSAL_NOT_FOR_SALE,
    REFUSAL_OUT_OF_REACH,
    REFUSAL_NO_DEPOSIT,
    REFUSAL_NO_POWER,
    REFUSAL_TOO_MANY,
    REFUSAL_NO_MARK,
    REFUSAL_ROAD_TOO_LONG,
    REFUSAL_NO_ROAD,
    REFUSAL_PAVED,
    REFUSAL_HIGHEST_LEVEL,
    REFUSAL_UNDER_FIRE,
    REFUSAL_SEAT_TAKEN,
    REFUSAL_NOT_RIDING,
    REFUSAL_COUNT,
} Refusal;

/* A short sentence for the player. */
const char *refusal_text(Refusal refusal);

/* The powers under the number keys, by their places in the rules' list, and those in hand. */
typedef struct Loadout {
    uint8_t quick[2 * QUICK_SLOTS]; /* The left hand's, then the right's. */
    uint8_t chosen[2];              /* Of each hand's slots. */
} Loadout;

/* One hero, in a game where a player may keep several. */
typedef struct Save {
    bool used;
    uint8_t difficulty; /* An AiLevel. */
    uint32_t xp, wins, losses;
    uint32_t won;                   /* A bit for each door whose dream it has won. */
    Loadout loadouts[1 + LOADOUTS]; /* The one in use, then those that are kept. */
} Save;

/* What a player carries from match to match in one game. Ids outlive changes to the rules. */
typedef struct Profile {
    uint32_t xp;
    uint16_t level;
    char skills[SKILLS_MAX][ID_SIZE];
    uint16_t skills_count;
    char bar[BAR_SIZE][ID_SIZE]; /* An empty id is an empty place. */
    char skin[ID_SIZE];
    Save saves[SAVES_MAX];
    uint16_t saves_count;
    uint8_t save; /* The one that was last played. */
} Profile;

typedef enum AiLevel { AI_EASY, AI_NORMAL, AI_HARD, AI_LEVEL_COUNT } AiLevel;
extern const char *const ai_level_names[];

/* What an AI would rather learn and spend on. */
typedef enum AiStyle { AI_MIXED, AI_SPELLS, AI_ARMY, AI_TOWERS, AI_STYLE_COUNT } AiStyle;
extern const char *const ai_style_names[];

typedef struct SeatSetup {
    char name[NAME_SIZE];
    Team team;
    bool ai; /* No player ever held it. */
    uint16_t level;
    AiLevel ai_level; /* Of its AI, or its stand-in. */
    AiStyle ai_style;
    bool bot; /* Its player is a program. */
} SeatSetup;

/* All that is public about a match. In a campaign, its seats change hands. */
typedef struct MatchSetup {
    char game[ID_SIZE];
    uint16_t minutes;
    uint16_t board;
    uint8_t team_count;
    SeatSetup seats[SEATS_MAX];
    uint16_t seats_count;
    char scenario[ID_SIZE]; /* Empty for a plain battle. */
    uint8_t level;          /* Everyone plays at it. 0 leaves each at their own. */
    uint16_t squads;        /* The size of its scenario's roster, */
    uint32_t men;           /* and of all those squads. */
    uint16_t turn_s;        /* The time to plan a turn, in a game of turns. 0 has no limit. */
} MatchSetup;

typedef enum ScenarioKind {
    SCENARIO_TUTORIAL,
    SCENARIO_MISSION,
    SCENARIO_CAMPAIGN, /* Players join and leave it while it runs. */
    SCENARIO_KIND_COUNT,
} ScenarioKind;
extern const char *const scenario_kind_names[];

/* A seat of a running match has a new holder. */
typedef struct SeatChanged {
    uint64_t match;
    Seat seat;
    SeatSetup setup;
} SeatChanged;

/* 0 asks for the game's usual value. */
typedef struct QuickMatch {
    char game[ID_SIZE];
    uint8_t players;
    uint8_t teams;
    uint16_t minutes;
    char scenario[ID_SIZE]; /* Unless it has sides, it sets all the rest. */
    uint8_t ai;             /* An AiLevel, plus 1. */
    uint8_t side;           /* A team plus 1, to play it against the AI at once. 0 queues. */
} QuickMatch;

typedef struct MatchStart {
    uint64_t match;
    uint16_t epoch; /* Frames and inputs of any other epoch are stale. */
    Seat seat;
    uint8_t speed;
    bool can_suspend;
    uint32_t commands_done; /* The seat's next command has the number after this. */
    MatchSetup setup;
    uint32_t run; /* Another one is the same match after a recovery, perhaps a little earlier. */
    Blob rules;   /* zstd, around the game's rules as MessagePack. */
} MatchStart;

/* One piece of a frame. */
typedef struct Frame {
    uint16_t epoch;
    uint32_t piece; /* Counts from 1 in each epoch. */
    uint32_t tick;
    uint32_t commands_done;
    uint8_t part;  /* Pieces before this one in the same frame. */
    bool complete; /* With those, it brings the whole view up to `tick`. */
    bool paused;
    bool waits;           /* For a side to end its turn. No frame follows until there is news. */
    uint16_t clock_ticks; /* What is left of the time for that, or 0 if it has no limit. */
    Blob rows;
    int16_t lead; /* How far after `tick` the seat's newest gesture is. */
} Frame;

typedef struct Input {
    uint16_t epoch;
    uint32_t piece;      /* The newest piece received. */
    uint32_t piece_mask; /* Bit n: the piece n + 1 before it was received too. */
    uint32_t first_command;
    Place focus; /* Where the player is looking, or PLACE_NONE. */
    Command commands[INPUT_COMMANDS_MAX];
    uint16_t commands_count;
    /* In an avatar game, one for each tick from this one on. */
    uint32_t gesture_tick;
    Gesture gestures[INPUT_GESTURES_MAX];
    uint16_t gestures_count;
} Input;

typedef struct Refused {
    uint16_t epoch;
    uint32_t command;
    Refusal reason;
} Refused;

/* A vote to pause. Any seat's false resumes, and clears every vote. */
typedef struct Pause {
    bool paused;
} Pause;

/* A bit for each seat. The match is paused while all who are needed have voted. */
typedef struct PauseVotes {
    uint32_t voted;
    uint32_t needed;     /* The connected players who are not out. None if it cannot be paused. */
    bool awaits_players; /* After a recovery. It stands still meanwhile, whatever the votes. */
} PauseVotes;

/* A mark on the map, for the seat's team. The server fills in the seat. */
typedef struct MapPing {
    Place place;
    Seat seat;
} MapPing;

typedef enum Outcome {
    OUTCOME_LOST,
    OUTCOME_DREW,
    OUTCOME_WON,
    OUTCOME_NONE,
    OUTCOME_COUNT
} Outcome;
extern const char *const outcome_names[];

typedef enum Ending {
    ENDING_TIME,
    ENDING_LAST_TEAM,
    ENDING_ABANDONED,   /* Every player left, and so lost. */
    ENDING_STOPPED,     /* The server stopped. No contest. */
    ENDING_SCENARIO,    /* A trigger ended it. With no winner, everyone lost. */
    ENDING_PLAYERS_OUT, /* Every player is out, or has surrendered. */
    ENDING_COUNT,
} Ending;
extern const char *const ending_names[];

/* Weng and Lin's estimate of skill and its doubt, in thousandths. */
typedef struct Rating {
    int32_t mu, sigma;
} Rating;

enum { RATING_MU_START = 25000, RATING_SIGMA_START = 8333 };

typedef struct SeatResult {
    char name[NAME_SIZE];
    Team team;
    bool ai;
    Outcome outcome;
    uint32_t score, kills, deaths;
    uint32_t xp_earned;
    uint16_t level_before, level;
    /* Its territory or its men at the start, then at even steps of the time limit until the end. */
    uint16_t chart[CHART_POINTS];
    uint16_t chart_count;
    bool out;
    bool bot;
    /* Its player gave it up while still in the game: the first to do so has 1. Otherwise 0. */
    uint8_t left;
    Rating rating_before, rating; /* Both have a sigma of 0 unless the seat was rated. */
    char side[TITLE_SIZE];        /* Its team's name, in a scenario that gives it one. */
    bool is_best;                 /* Its player has a new Best. */
} SeatResult;

typedef struct MatchResult {
    uint64_t match;
    char game[ID_SIZE];
    Ending ending;
    Team winner;
    uint32_t seconds;
    Seat seat; /* The receiver's, if it had one. */
    SeatResult seats[SEATS_MAX];
    uint16_t seats_count;
    char scenario[ID_SIZE];
    uint16_t chart_step_s; /* 0 if a step is a turn. */
    char why[TITLE_SIZE];  /* A scenario's own words for its ending, or empty. */
    char hint[HINT_SIZE];  /* For those who lost, or empty. */
    uint8_t hint_step;     /* Of the scenario's history, at which they left it, plus 1; or 0. */
} MatchResult;

/* Of the whole team, so that sharing a side gives no advantage. */
uint32_t result_losses(const MatchResult *result, Team team);
/* The turn in which it ended, or 0 if its game has none. */
uint8_t result_turns(const MatchResult *result);

typedef struct MatchId {
    uint64_t match;
} MatchId;

typedef enum RecordEnd {
    RECORD_GOES_ON,
    RECORD_DONE, /* This piece is the last. */
    RECORD_GONE, /* The server has no such record, or no more of it. */
    RECORD_END_COUNT,
} RecordEnd;

/* The next bytes of a match's record, for a spectator or a download. */
typedef struct RecordPiece {
    uint32_t feed;  /* The client's own number for its request. */
    uint64_t total; /* Bytes in a download; 0 for a spectator. */
    RecordEnd end;
    Blob bytes;
} RecordPiece;

/* The server keeps only a few pieces ahead of these. */
typedef struct RecordAck {
    uint32_t feed;
    uint64_t bytes; /* Received so far. */
} RecordAck;

extern const FieldTable command_fields, gesture_fields, profile_fields, rating_fields,
    seat_setup_fields, match_setup_fields, match_result_fields, match_id_fields, quick_match_fields,
    match_start_fields, frame_fields, input_fields, refused_fields, pause_fields,
    pause_votes_fields, map_ping_fields, seat_changed_fields, record_piece_fields,
    record_ack_fields;

/* Whether the text fits ID_SIZE, and is valid. */
bool message_can_carry_id(const char *id);
