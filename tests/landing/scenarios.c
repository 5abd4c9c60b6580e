/* The built-in scenarios: that they hold the forces of their battles, and that the drill can be
 * done. */
#include "tests/landing/drill.h"

#include <stdlib.h>
#include <string.h>

#include "server/games/landing/survey.h"

static Rules *rules_of(void **state)
{
    return rulebook_find(*state, "landing", &(Error){0})->rules;
}

static void all_nine_pass_the_survey_of_their_ground(void **state)
{
    static const char *const ids[] = {"v-beach",  "w-beach", "anzac",       "helles", "narrows",
                                      "kum-kale", "krithia", "chunuk-bair", "drill"};
    Rules *rules = rules_of(state);
    assert_int_equal(rules->scenarios_count, COUNT_OF(ids));
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        assert_string_equal(rules->scenarios[i].id, ids[i]);
        assert_in_range(rules->scenarios[i].minutes, 10, 20);
    }
    RulesCheck check = {0};
    survey_theatres(rules, "", &check);
    if (check.faults > 0)
        fail_msg("see them with: muster-sim rules DIR && muster-sim lint DIR");
}

/* One that is sent to a place on the water stops there, short of the beach, with its men aboard. */
static void every_loaded_boat_is_sent_at_the_land(void **state)
{
    const Rules *rules = rules_of(state);
    int32_t adrift = 0;
    for (uint16_t i = 0; i < rules->scenarios_count; i++) {
        const Scenario *scenario = &rules->scenarios[i];
        MatchSetup setup;
        assert_true(game_scenario_setup(&landing_game, rules, scenario->id, &setup, &(Error){0}));
        Ground *ground = landing_game.make_ground(rules, &setup);
        Roster *roster = roster_create(rules, scenario, &setup);
        for (int32_t k = 0; k < roster->count; k++) {
            const RosterSquad *copy = &roster->squads[k];
            const SquadRules *squad = &rules->squads[copy->kind];
            const Objective *course = squad->mission;
            if (rules->units[squad->units[0]].gait != GAIT_BOAT || course->via_count == 0)
                continue;
            const Site via = course->via[course->via_count - 1];
            const int32_t x = via.x + copy->offset.x * course->spread / 100;
            const int32_t y = via.y + copy->offset.y * course->spread / 100;
            if (ground_bears(ground, GAIT_BOAT, grid_clamp(ground->side, x, y))) {
                print_error("%s is sent to %d, %d\n", squad->id, x, y);
                adrift++;
            }
        }
        free(roster);
        ground_destroy(ground);
    }
    assert_int_equal(adrift, 0);
}

/* Of that unit, or else aboard it. */
static int32_t men_in(const Rules *rules, const char *id, const char *unit, bool aboard)
{
    int32_t men = 0;
    for (uint16_t i = 0; i < rules->squads_count; i++) {
        const SquadRules *squad = &rules->squads[i];
        const Ref kind = aboard ? squad->aboard : (Ref)i;
        if (kind != REF_NONE && rules->squads[kind].units[0] == rules_find_unit(rules, unit) &&
            scenario_has_squad(rules, rules_find_scenario(rules, id), (Ref)i))
            men += squad->copies * squad_men(squad);
    }
    return men;
}

static void the_forces_are_those_of_the_briefings(void **state)
{
    const Rules *rules = rules_of(state);
    assert_in_range(men_in(rules, "v-beach", "river_clyde", true), 1900, 2100);
    assert_in_range(men_in(rules, "w-beach", "rowboat", true), 950, 1050);
    assert_int_equal(men_in(rules, "narrows", "battleship", false), 18);
    assert_in_range(roster_size(rules, rules_find_scenario(rules, "helles")).men, 19500, 20500);
    bool used[UNITS_MAX] = {false};
    for (uint16_t i = 0; i < rules->squads_count; i++)
        for (uint16_t k = 0; k < rules->squads[i].units_count; k++)
            used[rules->squads[i].units[k]] = true;
    for (uint16_t i = 0; i < rules->units_count; i++)
        if (!used[i])
            fail_msg("no scenario has a %s", rules->units[i].id);
}

static Ref kind_of(const Rules *rules, const char *id)
{
    Ref kind = 0;
    while (strcmp(rules->squads[kind].id, id) != 0)
        assert_true(++kind < rules->squads_count);
    return kind;
}

/* What a pupil does on being given a goal. With no `enemy`, the order is to the goal's mark. */
typedef struct Lesson {
    const char *goal, *squad;
    LandingCommand command;
    const char *enemy;
} Lesson;

static void obey(Drill *d, const Trigger *told)
{
    static const Lesson lessons[] = {
        {"Select your men", "d_platoon", LANDING_MOVE, NULL},
        {"Right drag", "d_platoon", LANDING_MOVE, NULL},
        {"Double right click", "d_platoon", LANDING_MOVE, NULL},
        {"Queue", "d_platoon", LANDING_MOVE, NULL},
        {"Wait until your men", "d_platoon", LANDING_HOLD, NULL},
        {"Press {G}", "d_platoon", LANDING_ADVANCE, NULL},
        {"Select the field guns", "d_field_guns", LANDING_ATTACK, "d_gun"},
        {"Select the boat", "d_boat", LANDING_MOVE, NULL},
        {"Take the hill", "d_platoon", LANDING_ADVANCE, NULL}};
    const Rules *rules = d->world->rules;
    for (const Lesson *lesson = lessons; lesson < lessons + COUNT_OF(lessons); lesson++) {
        if (strncmp(told->goal, lesson->goal, strlen(lesson->goal)) != 0)
            continue;
        Command order = {(uint8_t)lesson->command, .place = site_place(told->mark)};
        if (lesson->enemy != NULL)
            order.item = d->world->roster->first[kind_of(rules, lesson->enemy)];
        assert_int_equal(drill_order(d, kind_of(rules, lesson->squad), order), REFUSAL_NONE);
    }
}

static void a_pupil_who_does_as_he_is_told_wins_the_drill(void **state)
{
    Drill *d = drill_begin(state, GROUND_SIDE_STEP);
    const Rules *rules = rules_of(state);
    assert_true(game_scenario_setup(&landing_game, rules, "drill", &d->setup, &(Error){0}));
    d->world = world_create(&landing_sim, rules, &d->setup, 1);
    d->viewer = viewer_create(d->world);
    for (Seat seat = 0; seat < (Seat)LANDING_TEAMS; seat++)
        world_join(d->world, seat, NULL);
    int32_t goal = -1;
    while (!d->world->over) {
        drill_run(d, SECONDS(2));
        if (d->world->missions.goal[0] != goal && !d->world->over) {
            goal = (uint8_t)d->world->missions.goal[0];
            obey(d, &d->world->scenario->triggers[goal]);
        }
    }
    assert_string_equal(d->world->scenario->triggers[goal].goal, "Take the hill.");
    assert_int_equal(d->world->winner, 0);
    assert_in_range(d->world->tick, SECONDS(120), SECONDS(12 * 60));
    drill_end(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_nine_pass_the_survey_of_their_ground),
        cmocka_unit_test(every_loaded_boat_is_sent_at_the_land),
        cmocka_unit_test(the_forces_are_those_of_the_briefings),
        cmocka_unit_test(a_pupil_who_does_as_he_is_told_wins_the_drill),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
