/* The scene's board, models and look-ups. */
#include "client/games/arena/scene/set.h"

void set_open(Set *set, Renderer *renderer, const Briefing *briefing)
{
    set->renderer = renderer;
    set->briefing = briefing;
    set->rules = briefing->rules;
    set->hexes = hex_board(briefing->setup->board);
    set->board = board_create(set->hexes);
    for (uint16_t i = 0; i < set->rules->figures_count; i++)
        set->models[i] = model_create(&set->rules->figures[i]);
    for (size_t i = 0; i < PIECE_KIND_COUNT; i++)
        set->pieces[i] = model_create(&scene_pieces[i]);
}

void set_close(Set *set)
{
    for (uint16_t i = 0; i < set->rules->figures_count; i++)
        model_destroy(set->models[i]);
    for (size_t i = 0; i < PIECE_KIND_COUNT; i++)
        model_destroy(set->pieces[i]);
    board_destroy(set->board);
}

Model *set_figure(const Set *set, Ref figure)
{
    return is_index(figure, set->rules->figures_count) ? set->models[figure] : NULL;
}

Ref set_unit_figure(const Set *set, Ref unit)
{
    return (Ref)(is_index(unit, set->rules->units_count) ? set->rules->units[unit].figure
                                                         : REF_NONE);
}

Model *set_unit_model(const Set *set, Ref unit)
{
    return set_figure(set, set_unit_figure(set, unit));
}

const AbilityRules *set_ability(const Set *set, Ref ability)
{
    return is_index(ability, set->rules->abilities_count) ? &set->rules->abilities[ability] : NULL;
}

Team set_team(const Set *set, Seat seat)
{
    const MatchSetup *setup = set->briefing->setup;
    return (Team)(is_index(seat, setup->seats_count) ? setup->seats[seat].team : TEAM_NONE);
}

Kinship set_kinship(const Set *set, Seat seat)
{
    if (seat == SEAT_NONE || set_team(set, seat) != set_team(set, set->briefing->seat))
        return KIN_OTHER;
    return seat == set->briefing->seat ? KIN_OWN : KIN_ALLY;
}

bool set_place(const Set *set, Place place, Vec3 *centre)
{
    if (!hex_on_board(set->hexes, place))
        return false;
    *centre = board_centre(set->board, place);
    return true;
}

Vec3 set_ground_under(const Set *set, Vec3 point)
{
    return board_surface(set->board, (Vec2){point.x, point.z});
}

float set_angle(const Set *set, float hz)
{
    return TURN * (set->is_still ? 0.4F : (float)fmod(set->clock * hz, 1));
}

bool set_beat(const Set *set, float hz, uint32_t key)
{
    const double beats = set->clock * hz + scatter(key, 0);
    return floor(beats) > floor(beats - set->seconds * hz);
}
