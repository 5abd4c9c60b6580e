/* What Planet's screen says of prices, upgrades and refusals. */
#include "client/games/planet/visor.h"

const char *planet_team_name(Team team)
{
    return team == 0 ? _("North") : _("South");
}

Phrase planet_rate_words(uint32_t rate)
{
    return phrase_decimal(rate / 10.0, rate % 10 != 0);
}

/* With so many more levels than it has. */
static uint32_t stat_after(const Visor *v, Stat stat, int32_t more)
{
    if (stat >= STAT_LIFE) {
        Robot robot = *v->robot;
        robot.levels[stat - STAT_LIFE] = (uint8_t)(robot.levels[stat - STAT_LIFE] + more);
        return (uint32_t)robot_stat(v->rules, &robot, stat);
    }
    const Globe *globe = v->sighting->globe;
    const Building *building = &globe->buildings[v->shop.building];
    const uint32_t value = (uint32_t)building_stat(
        v->rules, building->unit, (uint8_t)(building->grade + more * grade_digit(stat)), stat);
    if (stat != STAT_PERFORMANCE || building_rules(globe, building)->purpose != PURPOSE_GATHER)
        return value;
    const int32_t deposit = globe_deposit_at(globe, building->foot);
    return deposit >= 0 && globe->deposits[deposit].row.is_large
               ? value * v->economy->large_percent / 100
               : value;
}

Phrase visor_upgrade_words(const Visor *v, const UpgradeRules *upgrade)
{
    static const struct {
        const char *unit;
        uint32_t tenths; /* Of that, in one of the rules' units. */
    } measures[STAT_COUNT] = {[STAT_RANGE] = {" m", 1},        [STAT_PERFORMANCE] = {"/s", 1},
                              [STAT_STURDINESS] = {"", 10},    [STAT_LIFE] = {"", 10},
                              [STAT_REGENERATION] = {"/s", 5}, [STAT_STAMINA] = {"", 10},
                              [STAT_RECOVERY] = {"/s", 1},     [STAT_LASER_POWER] = {"/s", 1},
                              [STAT_LASER_RANGE] = {" m", 1},  [STAT_THRIFT] = {"%", 10},
                              [STAT_REACH] = {" m", 1}};
    const Stat stat = upgrade->stat;
    const uint32_t scale = measures[stat].tenths;
    const Phrase now = planet_rate_words(scale * stat_after(v, stat, 0));
    if (upgrade_level(upgrade, &v->sighting->globe->buildings[v->shop.building], v->robot) >=
        upgrade->levels)
        return phrase("%s%s", now.text, measures[stat].unit);
    return phrase("%s → %s%s", now.text, planet_rate_words(scale * stat_after(v, stat, 1)).text,
                  measures[stat].unit);
}

static Phrase shortage_words(const Visor *v, Price price)
{
    Phrase list = {""}, last = {""};
    for (Resource each = 0; each < RESOURCE_COUNT; each++) {
        if (price.of[each] <= v->treasury->stock.of[each])
            continue;
        list = list.text[0] != '\0' ? phrase("%s, %s", list.text, last.text) : last;
        last = phrase(C_("shortage", "%u more %s"), price.of[each] - v->treasury->stock.of[each],
                      _(v->economy->resources[each].name));
    }
    return phrase(_("Your team needs %s."), list.text[0] != '\0'
                                                ? phrase(_("%s and %s"), list.text, last.text).text
                                                : last.text);
}

static bool is_own_body_in_the_way(const Visor *v, const Deal *deal)
{
    const Command *command = &deal->command;
    if (deal->refusal != REFUSAL_OCCUPIED || command->kind != PLANET_BUILD)
        return false;
    const Capsule own = planet_capsule(visor_unit(v, &v->self->entity), xyz_of_vec3(v->self->feet));
    return bodies_are_on(&own, 1, &v->rules->units[command->item], planet_point(command->place));
}

Phrase visor_refusal_words(const Visor *v, const Deal *deal)
{
    if (deal->refusal == REFUSAL_TOO_EXPENSIVE)
        return shortage_words(v, deal->price);
    if (is_own_body_in_the_way(v, deal))
        return phrase("%s", _("You are in the way. Step back."));
    return phrase("%s", deal->refusal == REFUSAL_OFF_BOARD ? _("Aim at the ground.")
                                                           : _(refusal_text(deal->refusal)));
}

Phrase visor_deal_words(const Visor *v, const Deal *deal)
{
    const Command *command = &deal->command;
    const Shop *shop = &v->shop;
    if (command->kind == PLANET_BUILD)
        return phrase("%s", _(v->rules->units[command->item].name));
    if (command->kind == PLANET_MARK)
        return phrase("%s",
                      shop->seller != NULL ? _("Go on from this tile") : _("Begin a road here"));
    if (command->kind == PLANET_PAVE)
        return shop->survey.road.count > 0 && command->place != PLACE_NONE
                   ? phrase_count((uint32_t)shop->survey.road.count, "Lay %u tile", "Lay %u tiles")
                   : phrase("%s", _("End the road here"));
    if (command->kind == PLANET_REPAIR)
        return phrase("%s", _("Repair"));
    const UpgradeRules *upgrade = &v->rules->upgrades[command->item];
    return phrase("%s  %s", _(upgrade->name), visor_upgrade_words(v, upgrade).text);
}
