/* Arena's content: how much there is, and that each thing has a use and an answer. */
#include <string.h>

#include "server/sim/orders.h"
#include "tests/match/skirmish.h"

enum { GROUP_GOLD = 120, GROUP_MAX = 4 };

static bool is_content(const Rules *rules, Ref unit)
{
    const BattleRules *battle = arena_battle(rules);
    bool listed = false;
    for (uint16_t i = 0; i < battle->neutrals_count; i++)
        listed |= battle->neutrals[i] == unit;
    for (uint16_t i = 0; i < rules->skills_count; i++)
        listed |= rules->skills[i].unit == unit;
    return listed;
}

static void
there_are_16_spells_12_units_6_towers_and_8_neutrals_each_with_its_own_figure(void **state)
{
    const Rules *rules = ((Rulebook *)*state)->games[0].rules;
    uint32_t roles[ROLE_COUNT] = {0}, spells = 0, terraformers = 0, trees = 0;
    bool carved[FIGURES_MAX] = {false};
    for (uint16_t i = 0; i < rules->units_count; i++) {
        const UnitRules *unit = &rules->units[i];
        if (!is_content(rules, (Ref)i))
            continue;
        roles[unit->role]++;
        assert_true(!carved[unit->figure] && rules->figures[unit->figure].parts_count >= 5);
        assert_true(unit->role != ROLE_TOWER || unit->upgrades_count == 2);
        carved[unit->figure] = true;
    }
    for (const SkillRules *skill = rules->skills; skill < rules->skills + rules->skills_count;
         skill++) {
        trees |= 1U << skill->tree;
        if (skill->ability == REF_NONE || skill->ability == arena_battle(rules)->capture)
            continue;
        spells++;
        terraformers += ability_result(&rules->abilities[skill->ability], RESULT_TERRAIN) != NULL;
    }
    assert_true(spells >= 16 && terraformers >= 1 && trees == 15);
    assert_true(roles[ROLE_UNIT] >= 12 && roles[ROLE_TOWER] >= 6 && roles[ROLE_NEUTRAL] >= 8);
}

/* About equal gold, as far as four slots allow. A healer comes with a knight to heal. */
static void muster_group(Skirmish *s, Ref unit, Seat seat, int32_t column)
{
    UnitRules *rules = &s->rules->units[unit];
    rules->sight = RANGE_MAX; /* As if a friend spotted for it. */
    const int32_t afforded = (GROUP_GOLD + rules->price / 2) / rules->price;
    const bool heals = s->rules->abilities[rules->ability].aim == AIM_FRIEND;
    const int32_t count = heals                  ? 2
                          : afforded < 1         ? 1
                          : afforded > GROUP_MAX ? GROUP_MAX
                                                 : afforded;
    for (int32_t i = 0; i < count; i++) {
        const int32_t e = skirmish_spawn(
            s, heals && i == 0 ? "knight" : rules->id,
            rules->role == ROLE_NEUTRAL && seat == 1 ? (Seat)SEAT_NONE : seat, AT(column, 1 + i));
        const Order charge = {ORDER_DEFEND, REF_NONE, REF_NONE, ENTITY_NONE, AT(3, 2)};
        if (order_check(s->world, e, &charge, ORDER_INSTEAD) == REFUSAL_NONE)
            order_give(s->world, e, &charge, ORDER_INSTEAD);
    }
}

/* Whether the first is left standing alone. */
static bool beats(void **state, Ref first, Ref second)
{
    const char *const field = ". . . . . . .";
    Skirmish s = DUEL(field, field, field, field, field, field);
    muster_group(&s, first, 0, 1);
    muster_group(&s, second, 1, 5);
    bool standing[2] = {true, true};
    for (int32_t seconds = 0; seconds < 90 && standing[0] && standing[1]; seconds += 2) {
        skirmish_run(&s, SECONDS(2));
        standing[0] = standing[1] = false;
        for (int32_t e = 0; e < s.world->entities.extent; e++)
            if (entity_is_alive(s.world, e))
                standing[s.world->entities.seat[e] != 0] = true;
    }
    world_destroy(s.world);
    return standing[0] && !standing[1];
}

static void each_unit_tower_and_neutral_beats_something_and_is_beaten_by_something(void **state)
{
    const Rules *rules = ((Rulebook *)*state)->games[0].rules;
    uint32_t lacking = 0;
    for (Ref unit = 0; unit < (Ref)rules->units_count; unit++) {
        Ref prey = REF_NONE, answer = REF_NONE;
        for (Ref other = 0; other < (Ref)rules->units_count && is_content(rules, unit); other++) {
            if (other == unit || !is_content(rules, other))
                continue;
            if (prey == REF_NONE && beats(state, unit, other))
                prey = other;
            if (answer == REF_NONE && beats(state, other, unit))
                answer = other;
        }
        if (!is_content(rules, unit))
            continue;
        print_message("%s beats %s, and is beaten by %s\n", rules->units[unit].id,
                      prey == REF_NONE ? "NOTHING" : rules->units[prey].id,
                      answer == REF_NONE ? "NOTHING" : rules->units[answer].id);
        lacking += prey == REF_NONE || answer == REF_NONE;
    }
    assert_int_equal(lacking, 0);
}

static void each_type_of_damage_has_something_weak_to_it_and_something_that_resists_it(void **state)
{
    const Rules *rules = ((Rulebook *)*state)->games[0].rules;
    for (int32_t type = 0; type < DAMAGE_TYPE_COUNT; type++) {
        bool preys = false, resisted = false;
        for (uint16_t i = 0; i < rules->units_count; i++) {
            const int8_t *resistance = rules->units[i].resistance;
            /* Poison is for what wears armour. */
            preys |=
                is_content(rules, (Ref)i) && resistance[type] + 15 <= resistance[DAMAGE_PHYSICAL];
            preys |= is_content(rules, (Ref)i) && resistance[type] < 0;
            resisted |= is_content(rules, (Ref)i) && resistance[type] >= 35;
        }
        assert_true(preys && resisted);
    }
}

/* All that it has learned is of one tree: as many skills as its opponent has, at most. */
static void assert_wins_without(void **state, AiStyle style, bool summons, bool builds)
{
    Rules *rules = ((Rulebook *)*state)->games[0].rules;
    uint32_t wins = 0;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        MatchDesc desc = ai_match(state, seed, 2, 0, 10);
        Profile profile = {.xp = career_xp_for_level(rules, 10)};
        for (uint16_t i = rules->skills_count; i-- > 0 && profile.skills_count < 9;)
            if (rules->skills[i].tree == (Tree)(style - AI_SPELLS) && !rules->skills[i].innate &&
                rules->skills[i].level <= 10)
                memcpy(profile.skills[profile.skills_count++], rules->skills[i].id, ID_SIZE);
        desc.setup.seats[0] = (SeatSetup){.level = 10, .ai_level = AI_HARD, .ai_style = style};
        desc.profiles[0] = &profile; /* Its stand-in plays, and learns nothing more. */
        Match *match = match_create(&desc);
        const World *world = match_world(match);
        while (!world->over) {
            match_tick(match);
            assert_true(summons || battle_of(world)->slots_taken[0] == 0);
            assert_true(builds || battle_of(world)->tower_count[0] == 0);
        }
        wins += world->winner == 0;
        match_destroy(match);
    }
    assert_true(wins >= 3);
}

static void a_mage_that_never_summons_and_one_that_never_builds_can_both_win(void **state)
{
    assert_wins_without(state, AI_SPELLS, false, false);
    assert_wins_without(state, AI_ARMY, true, false);
    assert_wins_without(state, AI_TOWERS, false, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RULES_TEST(there_are_16_spells_12_units_6_towers_and_8_neutrals_each_with_its_own_figure),
        RULES_TEST(each_unit_tower_and_neutral_beats_something_and_is_beaten_by_something),
        RULES_TEST(each_type_of_damage_has_something_weak_to_it_and_something_that_resists_it),
        RULES_TEST(a_mage_that_never_summons_and_one_that_never_builds_can_both_win),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
