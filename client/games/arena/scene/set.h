/* What all parts of the scene work with. Its look-ups accept any number, and answer with none. */
#pragma once

#include "client/games/arena/scene/pieces.h"
#include "client/render/board.h"
#include "client/render/motes.h"
#include "common/games/game.h"

typedef struct Set {
    Renderer *renderer;
    const Briefing *briefing;
    const Rules *rules;
    HexBoard hexes;
    Board *board;
    Model *models[FIGURES_MAX];
    Model *pieces[PIECE_KIND_COUNT];
    Motes motes;
    float seconds; /* Since the last frame. */
    double clock;  /* Since the first. */
    bool is_still; /* Nothing turns, sways or pulses for show. */
} Set;

void set_open(Set *set, Renderer *renderer, const Briefing *briefing);
void set_close(Set *set);

Model *set_figure(const Set *set, Ref figure);
Ref set_unit_figure(const Set *set, Ref unit);
Model *set_unit_model(const Set *set, Ref unit);
const AbilityRules *set_ability(const Set *set, Ref ability);
Team set_team(const Set *set, Seat seat);
Kinship set_kinship(const Set *set, Seat seat);
/* False for PLACE_NONE. */
bool set_place(const Set *set, Place place, Vec3 *centre);
Vec3 set_ground_under(const Set *set, Vec3 point);

/* An angle that makes so many turns a second, or stays put in a set that is still. */
float set_angle(const Set *set, float hz);
/* True in as many frames a second, at most. `key` keeps different users out of step. */
bool set_beat(const Set *set, float hz, uint32_t key);
