/* The names and phrases that the parts of Cannae's screen share. */
#include "client/games/cannae/general.h"

const char *general_side(const General *general, Team team)
{
    const Scenario *scenario = general->scenario;
    for (uint16_t i = 0; i < scenario->seats_count; i++)
        if (scenario->seats[i].team == team)
            return _(scenario->seats[i].name);
    return "";
}

const char *general_name(const General *general, int32_t b)
{
    return _(block_unit(&general->battle, &general->battle.blocks[b])->name);
}

uint32_t general_paint(const General *general)
{
    const Briefing *briefing = general->briefing;
    return game_scenario_notes(&cannae_game, briefing->rules, briefing->setup->scenario)
        .sides[general->team]
        .paint;
}

Color general_ink(const General *general, int32_t b)
{
    return army_ink(general->battle.field, general->battle.blocks[b].team);
}

const char *quarter_name(Quarter quarter)
{
    const char *const names[QUARTER_COUNT] = {C_("struck in", "Front"), C_("struck in", "Flank"),
                                              C_("struck in", "Rear")};
    return names[quarter];
}

Color quarter_ink(Quarter quarter)
{
    static const Color inks[QUARTER_COUNT] = {COLOR_MUTED, COLOR_ACCENT, COLOR_BAD};
    return inks[quarter];
}

Phrase phrase_stance(const Tactics *tactics, Stance stance)
{
    switch (stance) {
    case STANCE_HOLD:
        return phrase(_("+%u armour, but only %u%% of the move."), tactics->hold_armour,
                      tactics->hold_percent);
    case STANCE_MARCH:
        return phrase(_("%u%% of the move, but it costs %u morale."), tactics->march_percent,
                      tactics->march_morale);
    case STANCE_RETREAT:
        return phrase(_("Backwards, still facing the enemy, but only %u%% of the move."),
                      tactics->retreat_percent);
    default:
        return phrase(_("The whole move, at no cost."));
    }
}
