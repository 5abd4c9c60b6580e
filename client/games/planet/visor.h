/* The state of Planet's screen, and the parts that share it. */
#pragma once

#include "client/games/client_game.h"
#include "client/games/planet/cues.h"
#include "client/games/planet/scene/vantage.h"
#include "client/hud/blows.h"
#include "client/hud/guidance.h"
#include "client/hud/keys.h"
#include "client/hud/mouse.h"
#include "client/hud/presses.h"
#include "client/hud/remarks.h"

#define COLOR_POWER 0xffe27affU

enum { SHOP_DEALS_MAX = WARES_MAX > SOLD_UPGRADES_MAX + 2 ? WARES_MAX : SOLD_UPGRADES_MAX + 2 };

/* One thing that a click could do. */
typedef struct Deal {
    Command command;
    Price price;
    Refusal refusal;
} Deal;

/* The road that was last planned, with all that it was planned from. */
typedef struct Survey {
    Road road;
    Place mark, end;
    Refusal refusal;
    uint32_t plans; /* How many it has made. */
    uint32_t worth;
    bool is_in_reach, is_affordable;
} Survey;

/* What is for sale where the player aims. */
typedef struct Shop {
    Survey survey;
    Place mark;                         /* The first end of a road, or PLACE_NONE. */
    float wheel;                        /* What it has turned of a notch. */
    float built_s, bought_s, refused_s; /* Each counts down from such a click. */
    uint8_t ware;                       /* Of the economy's. */
    uint8_t picks[PLANET_UNITS_MAX];    /* Among the deals of each kind of seller. */
    bool is_open;                       /* The player is building, and not fighting. */
    /* Of this frame. With no seller the deals are the wares, and only the chosen one is checked. */
    const EntityRow *seller;
    int32_t building; /* The seller's index, or BUILDING_NONE. */
    int32_t count, chosen;
    Deal deals[SHOP_DEALS_MAX];
} Shop;

typedef enum Stand { STAND_BEHIND, STAND_EYES, STAND_GLOBE, STAND_COUNT } Stand;

/* A watcher's camera. */
typedef struct Gallery {
    Stand stand;
    uint32_t follows; /* As the last frame had it. */
    float altitude;   /* Over the globe, in metres. */
    bool wants_next;  /* The player has clicked for the next stand. */
} Gallery;

typedef struct VisorLayout {
    Rect top_bar, compass, teams[PLANET_TEAMS];
    Rect guide; /* The goal and the speech are cut from its top. Chat has the rest. */
    Rect life, stamina, upgrades;
    Rect keys;    /* They stand in its lower right corner, and may rise above it. */
    Rect wares;   /* With their heading. */
    Rect verdict; /* By the crosshair. */
    Rect prompt;
    Rect notices; /* Empty in a narrow window. */
    Rect middle;  /* What the top and the bottom leave. */
} VisorLayout;

/* An entity's health when it was last looked at. */
typedef struct Pulse {
    ViewId id;
    uint16_t health;
} Pulse;

/* What the laser has lately been on. It is on the next before word of the last one's end comes. */
typedef struct Victim {
    ViewId id;
    Vec3 at;
    float seconds_left;
} Victim;

enum { VICTIMS_MAX = 4 };

typedef struct Visor {
    Play *play;
    Ui *ui;
    PlanetCues cues;
    const Rules *rules;
    const Economy *economy;
    const MatchSetup *setup;
    Sighting *sighting;
    PlanetScene *scene;

    /* Of this frame. */
    const SeenBody *self;        /* The player's robot, or the one that a watcher follows. */
    const Robot *robot;          /* The same. A watcher's may be NULL. */
    const TreasuryRow *treasury; /* Of its team. A watcher's may be NULL. */
    GameFrame frame;
    GameReport report;
    Guidance guidance;
    VisorLayout layout;
    Viewpoint viewpoint;
    Vantage vantage;
    Rect prompt; /* Or empty. Remarks keep clear of it. */

    float heading, pitch; /* In radians: clockwise from the sighting's north, and upwards. */
    Presses presses;
    Shop shop;
    Gallery gallery;
    Remarks remarks;
    Hearing hearing;
    Blows blows;
    Pulse pulses[PLANET_ENTITIES];
    Victim victims[VICTIMS_MAX]; /* The latest first. */
    ViewId last_life;            /* The robot's entity in the last frame. */
    float opening_s;             /* Counts down from the screen's first frame. */
    float alarm_s;               /* Counts down from the last word of a plant under attack. */
    Seat seat;
    Phrase culprit;  /* A sentence on who has last hurt the robot, */
    float culprit_s; /* and how much longer a death is put down to it. */
    Team team;
    uint8_t last_ride;
    bool is_watching;
    bool has_upgrades, lost_upgrades; /* In this life, and with the last. */
} Visor;

static inline const UnitRules *visor_unit(const Visor *v, const EntityRow *row)
{
    return &v->rules->units[row->unit];
}

static inline Team visor_team_of(const Visor *v, const EntityRow *row)
{
    return row->seat == SEAT_NONE ? (Team)TEAM_NONE : v->setup->seats[row->seat].team;
}

static inline Vec3 planet_vec3(Place place)
{
    return vec3_of_xyz(planet_point(place));
}

static inline Vec3 planet_raised(Vec3 point, float height)
{
    return vec3_along(point, glms_vec3_normalize(point), height);
}

/* eyes.c: the camera. A bearing is clockwise from where it looks. */
void visor_look(Visor *v);
Vec3 visor_aim(const Visor *v);
float visor_bearing(const Visor *v, Vec3 way);
/* Along the ground, from under the robot. */
float visor_distance(const Visor *v, Vec3 point);
/* PLACE_NONE with none, and while the player stands in its beacon, which would fill the picture. */
Place visor_goal(const Visor *v);
/* False for a point that is not in the picture. */
bool visor_spot_of(const Visor *v, Vec3 point, Spot *spot);

/* controls.c. Hands are read before the sighting's update, and keys after it. */
Gesture visor_read_hands(Visor *v);
void visor_face(Visor *v, Vec3 way);
void visor_keep_bearings(Visor *v);
/* Whether the button that fires, or buys, went down in this frame. */
bool visor_has_fired(const Visor *v);
void visor_take_keys(Visor *v);
/* False if it could not be sent, which is then said. */
bool visor_send(Visor *v, Command command);
void visor_show_ride(Visor *v);

/* shop.c */
Shop shop_start(const Rules *rules);
void shop_close(Shop *shop);
/* The deposit that the crosshair is on, or NULL. */
const Deposit *visor_aimed_deposit(const Visor *v);
/* Works out the deals, and takes the player's choice and click. */
void visor_run_shop(Visor *v);
void visor_choose_deal(Visor *v, int32_t index);
Ghost visor_ghost(const Visor *v);

/* counter.c: the shop's bar, and its verdict by the crosshair. */
void visor_show_shop(Visor *v);

/* layout.c, standing.c, compass.c and labels.c */
void visor_lay_out(Visor *v);
/* Whether the player has only just come to a match that tells nothing itself. */
bool visor_is_opening(const Visor *v);
void visor_show_standing(Visor *v);
/* Where a point lies on the compass, from its middle, as a share of its radius. */
Spot visor_compass_plot(const Visor *v, Vec3 point);
void visor_show_compass(Visor *v);
/* What the crosshair is on, or NULL. */
const EntityRow *visor_aimed_row(const Visor *v);
Phrase visor_seat_name(const Visor *v, Seat seat);
/* A robot has its player's. */
Phrase visor_name_of(const Visor *v, const EntityRow *row);
void visor_show_labels(Visor *v);
void visor_show_sights(Visor *v);

/* news.c */
void visor_hear_news(Visor *v);
/* NULL if it is gone. */
const EntityRow *visor_building_row(const Visor *v, int32_t index);
bool visor_is_under_attack(const Visor *v, int32_t index);

/* hints.c */
extern const Control planet_controls[];
/* The button that fires and buys, cut from the left of `row`. */
void visor_cut_trigger(Visor *v, Rect *row);
void visor_show_hints(Visor *v);

/* words.c */
const char *planet_team_name(Team team);
/* "40 → 46 m". At its highest level, only what it is now. */
Phrase visor_upgrade_words(const Visor *v, const UpgradeRules *upgrade);
Phrase visor_refusal_words(const Visor *v, const Deal *deal);
/* "Build a gatherer". */
Phrase visor_deal_words(const Visor *v, const Deal *deal);
/* A rate of the rules, such as "1.5". */
Phrase planet_rate_words(uint32_t rate);
