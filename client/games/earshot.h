/* What the games' cues have in common: when to keep quiet, where a sound is, and which it is. */
#pragma once

#include <cglm/types-struct.h>

#include "client/audio/sounds.h"
#include "client/games/client_game.h"

enum { TICKING_S = 10 }; /* A clock is heard for so many of its last seconds. */

/* Starts zeroed. */
typedef struct Earshot {
    /* NULL while the match stands still, and after a cut, when what has changed is no news. */
    Sounds *sounds;
    uint64_t hushed_until_us;
    double stale_tick;
    uint32_t view_tick;
    float ping_seconds;
    MissionRow mission;
    Seat seat;
    bool has_begun;
} Earshot;

typedef struct EarshotFrame {
    const Ui *ui;
    const Game *game;
    const View *view;
    const Moment *moment;
    const Pings *pings; /* May be NULL. */
    Seat seat;          /* The player's, or the one that a watcher follows. */
    bool is_cut;        /* In some way that the moment does not know of. */
} EarshotFrame;

/* First in each frame. It plays the game's theme, pings, and a scenario's speeches and goals. */
void earshot_follow(Earshot *ear, const EarshotFrame *frame);
bool earshot_is_fresh(const Earshot *ear, const EventRow *event);
/* Keeps the number for the next frame, and tells by how much it has risen since the last. */
int64_t change_in(uint32_t *last, uint32_t now);

/* From above: whatever is in the picture is near, and nothing is heard a screen beyond it. */
Whence whence_on_screen(const Ui *ui, Spot spot);
/* From within: `way` leads from the ears to the sound, in metres. */
Whence whence_around(vec3s way, vec3s right);
Whence whence_scaled(Whence whence, float gain);

/* Each follows from the rules alone, so a mod's abilities have sounds too. */
Sound sound_of_damage(DamageType type);
Sound sound_of_launch(const AbilityRules *ability);
Sound sound_of_impact(const Rules *rules, const AbilityRules *ability);

/* What is remembered of an avatar's feet. Starts zeroed. */
typedef struct Footfall {
    float stride_m, rise;
    bool is_aloft;
} Footfall;

typedef struct Tread {
    vec3s speed, up; /* In metres a second, and a direction. */
    float seconds;
    bool is_aloft;
} Tread;

/* Its steps, jumps and landings. */
void earshot_tread(const Earshot *ear, Footfall *feet, const Tread *tread, Whence whence);
