/* What the AI spends its gold on: skills, units, towers and their upgrades. */
#include "common/games/arena/ai/mind.h"

enum { TOWER_SPACING = 3, TOWER_SITE_WORTH_MIN = 3 };

/* It draws among all that its points allow, and saves up if that is too dear. */
void think_of_skills(Thought *thought)
{
    const Rules *rules = thought->rules;
    const MageRow *mage = &thought->mage;
    Random steady = {.seed = thought->mind->desc.seed,
                     .draws = (uint64_t)(mage->level + mage->points * 256) << 32};
    Ref chosen = REF_NONE;
    uint32_t total = 0;
    for (uint16_t i = 0; i < rules->skills_count && mage->points > 0; i++) {
        if (!career_offers(rules, mage->skills, mage->level, (Ref)i) ||
            rules->skills[i].points > mage->points)
            continue;
        const uint32_t liking = career_liking(rules, thought->mind->desc.style, (Ref)i);
        total += liking;
        if (random_below(&steady, total) < liking)
            chosen = (Ref)i;
    }
    if (chosen == REF_NONE)
        return;
    const uint32_t price = rules->skills[chosen].gold;
    if (mage->gold >= price)
        thought_give(thought, (Command){ARENA_LEARN, .item = chosen});
    thought->mage.gold = mage->gold >= price ? mage->gold - price : mage->gold / 2;
}

static uint32_t count_own(const Thought *thought, Ref unit)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < thought->own_count; i++)
        count += thought->own[i].row->unit == unit;
    return count;
}

/* More for what is dear, for what it lacks, and for damage that the foes in sight resist least. */
static uint32_t purchase_liking(const Thought *thought, Ref unit)
{
    const Rules *rules = thought->rules;
    const UnitRules *kind = &rules->units[unit];
    const ResultRules *damage = ability_result(&rules->abilities[kind->ability], RESULT_DAMAGE);
    const uint32_t have = count_own(thought, unit);
    if (damage == NULL)
        return have == 0 && thought->own_count > 2 ? 30 : 0;
    int32_t resistance = 0;
    for (uint32_t i = 0; i < thought->foe_count; i++)
        resistance += rules->units[thought->foes[i].row->unit].resistance[damage->type];
    const uint32_t through = (uint32_t)(100 - resistance / (int32_t)(thought->foe_count + 1));
    /* What it would take long to save for is no use in a hurry. */
    const bool in_reach = kind->price <= thought->mage.gold + 2U * thought->mage.income;
    return in_reach ? 1 + (10U + kind->price) * through / 100 / (1 + have) : 0;
}

static bool has_room_for(const Thought *thought, Ref unit)
{
    const MageRow *mage = &thought->mage;
    return thought->rules->units[unit].role == ROLE_UNIT
               ? mage->units < mage->slots
               : mage->towers < arena_battle(thought->rules)->towers;
}

static Ref choose_purchase(const Thought *thought, Role role)
{
    const Rules *rules = thought->rules;
    Ref chosen = REF_NONE;
    uint32_t total = 0;
    for (uint16_t i = 0; i < rules->skills_count; i++) {
        const Ref unit = rules->skills[i].unit;
        if (unit == REF_NONE || !career_has_skill(thought->mage.skills, (Ref)i) ||
            rules->units[unit].role != role || !has_room_for(thought, unit))
            continue;
        const uint32_t liking = purchase_liking(thought, unit);
        total += liking;
        if (liking > 0 && thought_roll(thought, total) < liking)
            chosen = unit;
    }
    return chosen;
}

static void summon(Thought *thought)
{
    Mind *mind = thought->mind;
    if (mind->wanted == REF_NONE || !has_room_for(thought, mind->wanted))
        mind->wanted = choose_purchase(thought, ROLE_UNIT);
    if (mind->wanted == REF_NONE)
        return;
    const uint32_t price = thought->rules->units[mind->wanted].price;
    if (arena_summon_refusal(thought->rules, &thought->mage, mind->wanted) == REFUSAL_NONE) {
        thought_give(thought, (Command){ARENA_SUMMON, .item = mind->wanted});
        mind->wanted = REF_NONE;
    }
    if (mind->desc.style != AI_TOWERS || mind->wanted == REF_NONE)
        thought->mage.gold -= price < thought->mage.gold ? price : thought->mage.gold;
}

/* A tower is worth most facing enemy ground, and then beside a mine or a foe. */
static int32_t site_worth(const Thought *thought, Place site)
{
    const ArenaMap *map = thought->map;
    int32_t tiles[HEX_DISC_MAX], worth = thought_nearest_foe(thought, site) <= 3 ? 3 : 0;
    const int32_t count = hex_disc(map->board, site, 2, tiles);
    for (int32_t i = 0; i < count; i++) {
        const TileRow *tile = &map->tiles[tiles[i]];
        if (tile->owner == thought->seat)
            worth += thought->rules->terrains[tile->terrain].mine ? 2 : 0;
        else if (tile->owner != SEAT_NONE)
            worth += arena_are_allies(map->setup, thought->seat, tile->owner) ? 0 : 2;
    }
    if (thought->mark != PLACE_NONE && thought_distance(thought, site, thought->mark) <= 3)
        worth += 4;
    return worth;
}

/* Returns whether it gave a command. */
static bool tend_tower(Thought *thought, const Seen *tower)
{
    const Variant variant = unit_variant(thought->rules, tower->row->unit, tower->row->grade);
    const uint8_t choice = (uint8_t)thought_roll(thought, 2);
    const int32_t worth = site_worth(thought, tower->row->place);
    const bool rich = thought->mage.gold >= 150;
    if (tower->row->repair == REPAIR_OFF && is_hurt(tower->row, 70)) {
        thought_give(thought, (Command){ARENA_REPAIR, .actor = tower->id, .slot = REPAIR_ALWAYS});
    } else if (worth == 0 && thought->mage.towers == arena_battle(thought->rules)->towers) {
        thought_give(thought, (Command){ARENA_SELL, .actor = tower->id});
    } else if ((worth >= TOWER_SITE_WORTH_MIN || rich) &&
               arena_upgrade_refusal(thought->rules, &thought->mage, variant.offers[choice]) ==
                   REFUSAL_NONE) {
        thought->mage.gold -= thought->rules->upgrades[variant.offers[choice]].price;
        thought_give(thought, (Command){ARENA_UPGRADE, .actor = tower->id, .slot = choice});
    } else {
        return false;
    }
    return true;
}

void think_of_spending(Thought *thought)
{
    summon(thought);
    if (!thought->mind->skill->upgrades || thought->own_count == 0)
        return;
    const uint32_t first = thought_roll(thought, thought->own_count);
    for (uint32_t i = 0; i < thought->own_count; i++) {
        const Seen *own = &thought->own[(first + i) % thought->own_count];
        if (thought_role(thought, own->row) == ROLE_TOWER && own->row->slot == 0 &&
            tend_tower(thought, own))
            return;
    }
}

static bool is_crowded(const Thought *thought, Place site)
{
    for (uint32_t i = 0; i < thought->own_count; i++)
        if (thought_role(thought, thought->own[i].row) == ROLE_TOWER &&
            thought_distance(thought, site, thought->own[i].row->place) < TOWER_SPACING)
            return true;
    return false;
}

bool think_of_building(Thought *thought)
{
    const Ref build = arena_battle(thought->rules)->build;
    if (thought->body->order_ability == build || thought->body->casting == build)
        return true;
    const bool keen = thought->mind->desc.style == AI_TOWERS;
    if (thought->body->orders > 1 || (!keen && thought->mage.units < thought->mage.slots))
        return false;
    const Ref tower = choose_purchase(thought, ROLE_TOWER);
    if (tower == REF_NONE ||
        arena_tower_refusal(thought->rules, &thought->mage, tower) != REFUSAL_NONE)
        return false;
    int32_t tiles[HEX_DISC_MAX], best = TOWER_SITE_WORTH_MIN - 1;
    Place site = PLACE_NONE;
    const int32_t count = hex_disc(thought->map->board, thought->body->place, 2, tiles);
    for (int32_t i = 0; i < count; i++) {
        if (arena_site_refusal(thought->map, thought->seat, tower, tiles[i]) != REFUSAL_NONE ||
            is_crowded(thought, tiles[i]))
            continue;
        const int32_t worth = site_worth(thought, tiles[i]);
        site = worth > best ? tiles[i] : site;
        best = worth > best ? worth : best;
    }
    if (site != PLACE_NONE)
        thought_give(thought, (Command){ARENA_BUILD, .queued = true, .place = site, .item = tower});
    return site != PLACE_NONE;
}
