/*
 * Planet's AI player, as its parts know one another.
 *
 * About once a second it surveys its view and chooses a job. A few times a second it looks for a
 * target and a clear way. In the other ticks it only turns. Teammates run the same sums on the same
 * view, which is how they agree without a word.
 */
#pragma once

#include "common/games/planet/wares.h"
#include "common/math/random.h"

enum {
    SECOND = PLANET_TICK_HZ,
    MINUTE = 60 * SECOND,
    BODIES_MAX = SEATS_MAX + PLANET_TEAMS * PLANET_VEHICLES_MAX,
    REGIONS_MAX = 96,
    PERILS_MAX = 6,
    SHUNNED_MAX = 6,
    BASE_RADIUS = 22 * METRE, /* What is this near to a plant is its base. */
    GROUP_RADIUS = 28 * METRE,
    BATTLE_RADIUS = 54 * METRE, /* Those so near to a building count in a fight for it. */
};

/* What a level of AI is like. */
typedef struct Habits {
    uint16_t plan_ticks;
    uint16_t reaction_ticks;  /* From seeing a robot to turning on it. */
    uint16_t turn_degrees;    /* In a second. */
    uint16_t lag_ticks;       /* By which its aim trails a running target. */
    uint16_t wobble_cm;       /* The most by which its aim strays. */
    uint16_t dodge_percent;   /* Of the time in a duel. */
    uint16_t jump_percent;    /* Of its dodges. */
    uint16_t dawdle_ticks;    /* After a purchase. */
    uint16_t payback_s;       /* It buys more income that pays for itself so soon. */
    uint16_t retreat_percent; /* Of its life, at which it saves its upgrades. */
    uint8_t upgrade_level;    /* The highest that it buys, at first. */
    uint8_t guards;           /* The shooters that its home has more than an outpost. */
    bool sprints, rides;
} Habits;

/* A building, other than a tile of highway. */
typedef struct Post {
    Xyz foot;
    ViewId id;
    Place place;
    int32_t range;
    uint16_t health, health_max;
    uint16_t rate;
    Ref unit;
    uint8_t grade, state;
    uint8_t purpose; /* A Purpose. */
} Post;

typedef struct Posts {
    int32_t count;
    Post at[PLANET_BUILDINGS_MAX];
} Posts;

/* A robot or a vehicle in sight. */
typedef struct Actor {
    Xyz feet;
    ViewId id;
    ViewId vehicle; /* That a robot rides. */
    uint16_t health, health_max;
    Ref unit;
    Seat seat;    /* SEAT_NONE for a vehicle. */
    uint8_t ride; /* A Ride. */
    bool is_friend;
} Actor;

typedef enum Claim { CLAIM_FREE, CLAIM_POWERED, CLAIM_OURS, CLAIM_THEIRS } Claim;

/* A patch of the sphere that one visit searches. */
typedef struct Region {
    Xyz middle;
    uint32_t seen_tick;
} Region;

/* The team, and this AI's part in it. */
typedef struct Crew {
    uint32_t machines; /* A bit for each seat of the team that a program plays. */
    uint32_t builders; /* Those of them who stay behind to build. */
    int32_t size, people, fighters;
    int32_t rank; /* Among the machines. */
} Crew;

typedef enum Job {
    JOB_REST,
    JOB_ERRAND,
    JOB_HEAL,
    JOB_DEFEND,
    JOB_SEARCH,
    JOB_MARCH,
    JOB_MUSTER,
    JOB_ASSAULT,
    JOB_BOARD,
} Job;

/* Somewhere from `least` to `most` away from a point. */
typedef struct Goal {
    Xyz point;
    int32_t least, most;
} Goal;

/* A purchase that it would like to make. */
typedef struct Wish {
    Price price;
    Xyz point;      /* Of the seller, or near which to build. */
    int32_t spread; /* How far from there a new building may stand. */
    int32_t worth;  /* Up to about 1,000. 0 for no wish. */
    ViewId target;
    Ref item;
    uint8_t command;  /* A PlanetCommand. */
    bool is_personal; /* No teammate can make it instead. */
    bool is_hurried;  /* The next purchase follows at once. */
    bool is_urgent;   /* It may take what is being saved for a plant. */
} Wish;

typedef struct Errand {
    Wish wish;
    Place site; /* Of a new building. */
    uint32_t deadline_tick;
} Errand;

typedef struct Shunned {
    Xyz point;
    uint32_t until_tick;
    Ref item;
} Shunned;

/* The enemy's plant that the team is going for. */
typedef struct Front {
    const Post *plant;     /* NULL if there is none to go for. */
    const Post *obstacle;  /* What this AI must destroy next on its way there, if that is near. */
    Xyz rally;             /* Just out of the obstacle's range. */
    Place place;           /* The plant's, which outlasts a survey. */
    int32_t region;        /* That this AI is searching, or -1. */
    uint32_t waited_ticks; /* At the rally. They count for more when nobody is left to wait for. */
} Front;

typedef struct Target {
    ViewId id;  /* VIEW_ID_NONE for none. */
    Seat seat;  /* Of a robot. */
    Xyz point;  /* Where the AI takes its middle to be. */
    Xyz wobble; /* From there to where it aims. */
    int32_t middle_height;
    uint32_t ready_tick; /* When it has reacted. */
} Target;

typedef struct Peril {
    Xyz foot;
    int32_t range;
} Peril;

typedef struct Legs {
    Xyz anchor; /* Where it was at `anchor_tick`. */
    Xyz goal;   /* That it has come `nearest` to, at `nearer_tick`. */
    Xyz detour; /* A point to make for instead, until `detour_tick`. */
    int32_t nearest;
    int32_t setbacks;
    uint32_t anchor_tick, nearer_tick, detour_tick, dodge_tick, rise_tick, blocked_tick;
    int8_t side;  /* To which it goes round things: 1 for the right, or -1. */
    int8_t dodge; /* The same, or 0. */
} Legs;

typedef struct RobotMind {
    Briefing briefing;
    const Habits *habits;
    Random random;
    Globe *globe;
    Team team;
    bool is_passive;
    Ref wares[PURPOSE_COUNT];
    int32_t boldness_percent; /* Its seed's own. */
    uint32_t plan_tick, look_tick, stride_tick, shop_tick;
    uint32_t transport_tick; /* Before which it buys no rover or road, and boards nothing. */
    uint32_t boarded_tick;

    /* Set for each call. */
    const View *view;
    const Robot *self;
    uint32_t tick;
    Xyz feet;

    ViewId body; /* Its robot at the last survey. */
    Job job;
    Goal goal;
    Gesture gesture;
    Target target;
    Legs legs;
    Peril perils[PERILS_MAX]; /* Shooters nearby that it keeps away from. */
    int32_t peril_count;
    bool is_behind; /* In the worth of its buildings, at the last count. */
    bool is_short_of_fuel;
    bool may_raze; /* There is fuel to spend on buildings. */

    /* From the last survey. */
    TreasuryRow treasury;
    Price spare;  /* The stock, less the share of the people on the team. */
    Price saving; /* For the next plant. */
    Crew crew;
    Front front;
    Errand errand;
    Shunned shunned[SHUNNED_MAX];
    const Actor *me;
    int32_t actor_count, region_count;
    Actor actors[BODIES_MAX];
    uint8_t claims[DEPOSITS_MAX];      /* A Claim for each. */
    uint32_t lost_ticks[DEPOSITS_MAX]; /* When the team last lost each, or 0. */
    Region regions[REGIONS_MAX];
    Posts ours, theirs; /* Theirs as they were last seen. */

    Command *commands;
    uint32_t command_count;
} RobotMind;

static inline int32_t gap_between(Xyz a, Xyz b)
{
    return xyz_length(xyz_sub(a, b));
}

static inline int64_t square_between(Xyz a, Xyz b)
{
    const Xyz apart = xyz_sub(a, b);
    return xyz_dot(apart, apart);
}

/* The point of the ground that is so far in a level direction. It falls short of a long way. */
static inline Xyz ground_along(Xyz from, Xyz way, int32_t distance)
{
    return xyz_scale(sphere_up(xyz_along(from, way, distance)), PLANET_RADIUS);
}

static inline Xyz ground_towards(Xyz from, Xyz to, int32_t distance)
{
    return ground_along(from, sphere_towards(sphere_up(from), to), distance);
}

static inline bool post_shoots(const Post *post)
{
    return post->purpose == PURPOSE_SHOOT && (post->state & STATE_POWERED) != 0;
}

static inline bool is_fighting_friend(const Actor *actor)
{
    return actor->is_friend && actor->seat != SEAT_NONE;
}

static inline bool crew_has(uint32_t seats, Seat seat)
{
    return seat != SEAT_NONE && (seats >> seat & 1) != 0;
}

static inline bool is_builder(const RobotMind *mind)
{
    return crew_has(mind->crew.builders, mind->briefing.seat);
}

static inline bool minds_the_economy(const RobotMind *mind)
{
    return mind->crew.builders == 0 || is_builder(mind);
}

static inline int32_t laser_reach(const RobotMind *mind)
{
    return of_decimetres(robot_stat(mind->briefing.rules, mind->self, STAT_LASER_RANGE));
}

static inline Xyz enemy_pole(const RobotMind *mind)
{
    return planet_pole(mind->team == 0);
}

/* An enemy who dies there is back at once, so it gains nothing to stop for him. */
static inline bool is_by_enemy_pole(const RobotMind *mind, Xyz point)
{
    return xyz_is_within(point, enemy_pole(mind), 2 * BASE_RADIUS);
}

/* mind.c */
void robot_mind_command(RobotMind *mind, Command command);
void robot_mind_take_job(RobotMind *mind, Job job, Xyz point, int32_t most);
/* A point of the ground, so far from another in a random direction. */
Xyz robot_mind_scatter(RobotMind *mind, Xyz point, int32_t distance);

/* survey.c */
void survey_begin(RobotMind *mind);
void survey_planet(RobotMind *mind);
/* NULL if there is none. Only plants, and buildings that have power, count. */
const Post *posts_nearest(const Posts *posts, Purpose purpose, Xyz point);
int32_t posts_within(const Posts *posts, Purpose purpose, Xyz point, int32_t distance);
/* How many of the enemy's shooters reach to within `margin` of a point. */
int32_t survey_danger(const RobotMind *mind, Xyz point, int32_t margin);
/* Enemy robots within a distance of a point. If there are any, the nearest to this AI is set. */
int32_t survey_raiders(const RobotMind *mind, Xyz point, int32_t distance, const Actor **nearest);

/* wishes.c offers each thing that is worth buying to errand.c, which keeps the best. */
typedef struct Choice {
    RobotMind *mind;
    Wish best;
    int32_t score;
} Choice;

void wishes_offer_all(Choice *choice);
void errand_consider(Choice *choice, const Wish *wish);
/* Whether a wish of that worth, there, could be better than the best so far. */
bool errand_may_be_worth(const Choice *choice, Xyz point, int32_t worth);
/* Takes on the best errand, if any is worth its walk, and buys once it is in reach. */
bool errand_plan(RobotMind *mind);
/* It may then be asked of wares.h. */
Buyer errand_buyer(const RobotMind *mind, Capsule bodies[BODIES_MAX]);
bool errand_can_afford(const RobotMind *mind, Price price, bool is_urgent);

/* defence.c. Here and below, a plan that returns true has taken a job. */
bool defence_plan_retreat(RobotMind *mind);
bool defence_plan_rescue(RobotMind *mind);

/* strategy.c */
void strategy_find_front(RobotMind *mind);
bool strategy_plan_assault(RobotMind *mind);
void strategy_plan_march(RobotMind *mind);
void strategy_note_perils(RobotMind *mind);

/* transport.c: after a job is chosen, the rover or the road that speeds it. */
void transport_plan(RobotMind *mind);

/* laser.c */
void laser_choose_target(RobotMind *mind);
/* Sets the gesture's aim, pitch and trigger. */
void laser_aim(RobotMind *mind);

/* stride.c: sets the gesture's running, rising and sprinting. */
void stride_choose(RobotMind *mind);
