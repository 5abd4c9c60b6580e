/* The state of Dreams' screen, and the parts that share it. */
#pragma once

#include "client/games/client_game.h"
#include "client/games/dreams/controls.h"
#include "client/games/dreams/cues.h"
#include "client/games/dreams/scene.h"
#include "client/hud/blows.h"
#include "client/hud/cell.h"
#include "client/hud/guidance.h"
#include "client/hud/handling.h"
#include "client/hud/keys.h"

#define COLOR_FIRE 0xff9a4affU
#define COLOR_ICE 0xa8e4ffffU
#define COLOR_NIGHT 0x0b0818ffU

#define TITLE_SECONDS 4.0F

enum { HERO_SLOTS = HAND_COUNT * QUICK_SLOTS };

/* What stands over the screen. The first three are the tabs of the hero's journal. */
typedef enum Leaf {
    LEAF_HERO,
    LEAF_POWERS,
    LEAF_SAVES,
    LEAF_OVERWRITE,
    LEAF_DOOR,
    LEAF_GIVE_UP,
    LEAF_INTRODUCTION,
    LEAF_NONE,
} Leaf;

typedef struct ReverieLayout {
    Rect top_bar, tyrant, minimap, keys;
    Rect guide; /* Friends, the goal, the speech and chat, from the top down. */
    Rect rings[2], hands[HAND_COUNT], slots[HERO_SLOTS], experience, effects;
    Rect middle; /* What the top and the bottom leave. */
} ReverieLayout;

/* How the last dream ended. It is shown for a little while in the town too. */
typedef struct Awakening {
    Ref scene;
    bool has_won;
    int32_t earned;
    uint32_t xp;
    float seconds_left;
    const char *last_words; /* Of the trigger that ended it, or empty. */
} Awakening;

/* The quick slots and loadouts, once the commands that are on their way have run. */
typedef struct Outfit {
    Loadout worn, kept[LOADOUTS];
} Outfit;

/* What is remembered of a player, whatever the server. */
typedef struct Manners {
    bool knows_story;
} Manners;

typedef struct Reverie {
    Play *play;
    Ui *ui;
    DreamsCues cues;
    const Rules *rules;
    const Lore *lore;
    Vision *vision;
    DreamScene *scene;
    Chase chase;
    const char *folder;
    Awakening awakening;
    Controls controls;
    Manners manners;
    bool is_watching;

    /* Of this frame. */
    GameFrame frame;
    GameReport report;
    const SeenHero *hero;
    const CareerRow *career;
    int32_t level;
    Seat seat; /* The player's, or the one that a watcher follows. */
    Outfit outfit;
    Target target;
    Guidance guidance;
    const char *english_goal;
    Phrase goal, speech; /* The guidance's, in the player's language and for the device in hand. */
    ReverieLayout layout;

    Remarks remarks;
    Rect prompt; /* This frame's, or empty. Remarks keep clear of it. */
    Blows blows;
    Harm passing;       /* The latest missile that came near. */
    float dealing_s;    /* Counts down from when the hero's powers were last at work. */
    float tyrant_trail; /* A share that follows the true one down. */
    /* As the last frame had them. */
    Act act;
    Ref shown_scene, asked_door;
    uint8_t fallen;        /* A bit for each seat. */
    float scene_s, goal_s; /* Since each began. */
    Hearing hearing;

    Leaf leaf;
    float scroll, journal_height;
    Ref door;            /* Of LEAF_DOOR. */
    Command overwrite;   /* That LEAF_OVERWRITE asks about. */
    uint8_t power, save; /* Those chosen in the journal. */
    uint32_t page;       /* Of the introduction, */
    float page_s;        /* and how long it has been open. */
} Reverie;

static inline bool reverie_in_town(const Reverie *r)
{
    return r->vision->venue->scape->kind == SCAPE_TOWN;
}

static inline bool reverie_has_pad(const Reverie *r)
{
    return r->ui->input->device == DEVICE_PAD;
}

static inline const AbilityRules *reverie_power(const Reverie *r, int32_t power)
{
    return &r->rules->abilities[r->lore->powers[power]];
}

/* It is after the hero, and has powers. The lesson's paper moths only flutter about. */
static inline bool reverie_is_threat(const Reverie *r, const SeenNightmare *seen)
{
    return seen->row.state == r->seat + 1 && r->rules->units[seen->row.unit].elements != 0;
}

static inline const char *reverie_name(const Reverie *r, Seat seat)
{
    return r->vision->briefing->setup->seats[seat].name;
}

static inline SDL_Keycode reverie_slot_key(int32_t slot)
{
    return SDLK_0 + (slot + 1) % 10;
}

/* errands.c: what the player asks of the server, and what there is to do nearby. */
void reverie_send(Reverie *r, Command command);
/* The latest of that kind that is on its way, or NULL. */
const Command *reverie_pending(const Reverie *r, DreamsCommand kind);
Outfit reverie_outfit(const Reverie *r);
void reverie_use_loadout(Reverie *r, DreamsCommand kind, uint8_t number);
void reverie_take_loadout_key(Reverie *r);
bool reverie_is_home(const Reverie *r);
/* Until the party goes through the door that it has been asked into. */
uint32_t reverie_door_wait_s(const Reverie *r);
/* Bits for a town's doors. */
uint32_t reverie_doors_shut(const Reverie *r);
/* The scene's. A town that marks no place marks the next dream. */
Guidance reverie_guidance(Reverie *r);
void reverie_show_errand(Reverie *r);
void reverie_take_keys(Reverie *r);

/* layout.c, dials.c, standing.c and minimap.c: the panels. */
void reverie_lay_out(Reverie *r);
void reverie_show_dials(Reverie *r);
/* True when it is pressed. */
bool reverie_slot(Reverie *r, Rect rect, int32_t slot);
/* A master who has noticed the party, or NULL. */
const SeenNightmare *reverie_tyrant(const Reverie *r);
void reverie_show_standing(Reverie *r);
void reverie_show_minimap(Reverie *r);

/* news.c */
void reverie_hear_news(Reverie *r);
/* Says why a button that has just been pressed does nothing. */
void reverie_explain_hands(Reverie *r, const Dreamer *own);

/* labels.c: what stands on things in the level. False for a point that is not in the picture. */
bool reverie_spot_of(const Reverie *r, Vec3 point, Spot *spot);
Badge reverie_door_badge(const Reverie *r, const Scenario *town, uint16_t door);
void reverie_show_labels(Reverie *r);

/* sights.c. A bearing is clockwise from where the camera looks. */
float reverie_bearing(const Reverie *r, Vec3 way);
void reverie_show_sights(Reverie *r);
void reverie_show_eyelids(Reverie *r);

/* awakening.c */
void reverie_note_awakening(Reverie *r);
Phrase awakening_words(const Awakening *awakening);
void reverie_show_awakening(Reverie *r);

/* papers.c, and its papers: each that has a result returns whether it stays open. */
void reverie_open(Reverie *r, Leaf leaf);
bool reverie_is_taught_journal(const Reverie *r);
void reverie_show_paper(Reverie *r);
Answer reverie_ask(Reverie *r, const char *title, const char *text, const char *yes,
                   const char *no);
/* One of a list, in two lanes if there is room. The last cuts the list from `rest`. */
Rect cut_lane(Rect *rest, int32_t index, int32_t count, float height);
bool reverie_show_door(Reverie *r);
void reverie_read_manners(Reverie *r);
void reverie_write_manners(const Reverie *r);
bool reverie_show_introduction(Reverie *r);
/* False unless the castle's dream has ended. */
bool reverie_show_ending(Reverie *r);
/* The journal's tabs cut what they use from the top of `rest`. */
void reverie_show_hero(Reverie *r, Rect *rest);
void reverie_show_powers(Reverie *r, Rect *rest);
void reverie_show_saves(Reverie *r, Rect *rest);
bool reverie_ask_overwrite(Reverie *r);

/* keys.c */
extern const Control dreams_controls[];
/* Of what fires the hand. */
const char *reverie_trigger_name(DreamsHand hand);
/* The experience that a defeat there would cost the hero now. */
uint32_t reverie_stake(const Reverie *r, const Scape *scape);
/* Translated, with the device's words for its keys and one each of {left}, {right}, {run}, {look}
 * and {zoom}. */
Phrase reverie_phrase(const Reverie *r, const char *english);

/* words.c */
/* With no more decimals than it needs, and at most two. */
Phrase phrase_figure(double value);
Phrase power_numbers(const Rules *rules, const AbilityRules *ability, int32_t level);
Phrase power_price(const AbilityRules *ability);
int32_t hero_health_at(const Rules *rules, int32_t level);
/* Of energy, each second. */
float hero_recovery_at(const Rules *rules, int32_t level);
/* Of the way from its level to the next. */
float experience_share(const Rules *rules, uint32_t xp);
Phrase experience_words(const Rules *rules, uint32_t xp);
Color nightmare_ink(const UnitRules *unit);
void draw_rating(Canvas *canvas, Spot centre, float size, int32_t rating, float opacity);
