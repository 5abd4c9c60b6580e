/* Describes units, squads and ground. */
#include "client/games/landing/words.h"

enum { MARKSMAN_ACCURACY = 25 };

Icon icon_of_unit(const Rules *rules, Ref unit)
{
    const UnitRules *kind = &rules->units[unit];
    if (kind->sweeps > 0)
        return ICON_RADAR;
    if (kind->carries > 0)
        return ICON_BOAT;
    if (gait_floats(kind->gait))
        return ICON_ANCHOR;
    if (kind->step_ms == 0)
        return ICON_CASTLE;
    if (kind->ability == REF_NONE)
        return ICON_PLAYER;
    const AbilityRules *weapon = &rules->abilities[kind->ability];
    static const Icon icons[DELIVERY_COUNT] = {[DELIVERY_CHANNEL] = ICON_BURST,
                                               [DELIVERY_MELEE] = ICON_SWORD,
                                               [DELIVERY_PROJECTILE] = ICON_FIRE};
    return icons[weapon->delivery] != ICON_NONE        ? icons[weapon->delivery]
           : weapon->accuracy_far >= MARKSMAN_ACCURACY ? ICON_SIGHTS
                                                       : ICON_PLAYER;
}

Phrase phrase_arms(const Rules *rules, Ref unit)
{
    const UnitRules *kind = &rules->units[unit];
    if (kind->ability == REF_NONE)
        return kind->carries > 0 ? phrase(_("Carries %u"), kind->carries)
                                 : phrase("%s", _("Unarmed"));
    const AbilityRules *weapon = &rules->abilities[kind->ability];
    if (weapon->delivery == DELIVERY_MELEE)
        return phrase("%s", _(weapon->name));
    if (weapon->range_min > 0)
        return phrase(_("%s, %d to %d m"), _(weapon->name), TILE_METRES * weapon->range_min,
                      TILE_METRES * weapon->range);
    return phrase("%s, %d m", _(weapon->name), TILE_METRES * weapon->range);
}

static const char *activity(const SquadRow *row)
{
    if (row->nerve != NERVE_STEADY)
        return row->nerve == NERVE_PINNED ? C_("squad", "Pinned") : C_("squad", "Broken");
    if (row->aboard > 0)
        return row->men > 0 ? C_("squad", "Landing") : C_("squad", "Aboard");
    if (row->order == ORDER_DEFEND)
        return row->state == SOLDIER_ATTACKING ? C_("squad", "Holding, firing")
                                               : C_("squad", "Holding");
    if (row->state == SOLDIER_ATTACKING)
        return row->order == ORDER_CAST ? C_("squad", "Bombarding") : C_("squad", "Firing");
    if (row->state == SOLDIER_MOVING)
        return row->order == ORDER_ADVANCE || row->order == ORDER_ATTACK ? C_("squad", "Advancing")
                                                                         : C_("squad", "Moving");
    return C_("squad", "Idle");
}

Phrase phrase_doing(const SquadRow *row)
{
    return phrase(row->holds_fire   ? _("%s, fire held")
                  : row->on_mission ? _("%s, on its own orders")
                                    : "%s",
                  activity(row));
}

Color color_of_nerve(Nerve nerve)
{
    return nerve == NERVE_BROKEN ? COLOR_BAD : nerve == NERVE_PINNED ? COLOR_ACCENT : COLOR_TEXT;
}

Icon icon_of_nerve(Nerve nerve)
{
    return nerve == NERVE_BROKEN ? ICON_RUN : nerve == NERVE_PINNED ? ICON_DUCK : ICON_FLAG;
}

static const char *pace_on(const TerrainRules *terrain)
{
    if ((terrain->crossed_by >> GAIT_FOOT & 1) == 0)
        return terrain->crossed_by == 0 ? C_("ground", "impassable") : C_("ground", "craft only");
    return terrain->step_percent >= 300   ? C_("ground", "very slow")
           : terrain->step_percent >= 135 ? C_("ground", "slow")
           : terrain->step_percent < 100  ? C_("ground", "fast")
                                          : NULL;
}

Phrase phrase_going(const TerrainRules *terrain)
{
    const char *pace = pace_on(terrain);
    if ((terrain->crossed_by >> GAIT_FOOT & 1) == 0)
        return phrase(terrain->rise >= GROUND_EYE ? _("%s, blocks fire") : "%s", pace);
    const Phrase cover =
        terrain->cover > 0 ? phrase(_("%d%% cover"), terrain->cover) : phrase("%s", _("no cover"));
    return pace != NULL ? phrase("%s, %s", cover.text, pace) : cover;
}

Phrase phrase_task(const Theatre *theatre, Team team)
{
    const bool attacks = team == theatre->attackers;
    if (theatre->goals_count == 1)
        return phrase("%s",
                      attacks ? _("Hold it when time runs out") : _("Keep it until time runs out"));
    if (!attacks)
        return phrase("%s", _("Keep one until time runs out"));
    return theatre->goals_count == 2
               ? phrase("%s", _("Hold both when time runs out"))
               : phrase(_("Hold all %u when time runs out"), theatre->goals_count);
}
