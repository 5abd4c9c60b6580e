/* What clicks mean in Arena, and how its bars fill, with the built-in rules. */
#include "client/games/arena/describe.h"
#include "client/games/arena/habits.h"
#include "client/games/arena/intent.h"
#include "client/games/arena/mission.h"
#include "server/games/rulebook.h"
#include "tests/support/contains.h"
#include "tests/support/test.h"

/* Seats 0 and 2 are a team. Seat 0 holds the top row of a board of grass. */
enum { MAGE = 0, GOBLIN = 1, DRUID = 2, TOWER = 3, HOME = 5 };
enum { WOLF = 8, ALLY = 9, WILD = 10, LAKE = 11, PIECES = 12 };

typedef struct Table {
    Rulebook book;
    const Rules *rules;
    MatchSetup setup;
    Briefing briefing;
    View *view;
    MageRow mage;
    ArenaSurvey survey;
} Table;

/* Each entity's row is the tile that it stands on. */
static ViewId id_on(Place tile)
{
    return view_id((uint32_t)tile, 1);
}

static void stand(Table *table, Place tile, const char *unit, Seat seat)
{
    EntityRow row = ((const EntityRow *)view_rows(table->view, VIEW_ENTITIES))[tile];
    row.generation = 1;
    row.unit = rules_find_unit(table->rules, unit);
    row.seat = seat;
    row.place = row.from = tile;
    view_put(table->view, VIEW_ENTITIES, (uint32_t)tile, &row);
}

static void lay_board(Table *table)
{
    uint8_t water = 0;
    while (!table->rules->terrains[water].liquid)
        water++;
    for (uint32_t tile = 0; tile < PIECES; tile++) {
        const uint8_t terrain = tile == LAKE ? water : (uint8_t)arena_battle(table->rules)->ground;
        view_put(table->view, VIEW_TILES, tile,
                 &(TileRow){SIGHT_VISIBLE, terrain, tile < WOLF ? 0 : SEAT_NONE, REF_NONE});
    }
    stand(table, MAGE, "mage", 0);
    stand(table, GOBLIN, "goblin", 0);
    stand(table, DRUID, "druid", 0);
    stand(table, TOWER, "watchtower", 0);
    stand(table, WOLF, "wolf", SEAT_NONE);
    stand(table, ALLY, "goblin", 2);
}

static int set_table(void **state)
{
    Table *table = *state = memory_zeroed(1, sizeof *table);
    Error error;
    assert_true(rulebook_load(&table->book, NULL, stderr));
    table->rules = rulebook_find(&table->book, "arena", &error)->rules;
    assert_true(game_quick_setup(&arena_game, &(QuickMatch){.players = 3, .teams = 2}, 8,
                                 &table->setup, &error));
    table->briefing = (Briefing){table->rules, &table->setup, 0, NULL};
    const ViewShape shape = arena_game.view_shape(&table->setup);
    table->view = view_create(&shape, VIEW_SOURCE);
    view_begin(table->view, 1);
    lay_board(table);
    table->mage = (MageRow){
        .entity = id_on(MAGE), .gold = 100, .bar = {rules_find_ability(table->rules, "fireball")}};
    arena_survey(&table->survey, &table->briefing, table->view);
    return 0;
}

static int clear_table(void **state)
{
    Table *table = *state;
    view_destroy(table->view);
    rulebook_release(&table->book);
    free(table);
    return 0;
}

static Situation situation_at(Table *table)
{
    return (Situation){&table->briefing, table->view, &table->survey.map, &table->mage};
}

static Intent intent_of(Table *table, Selection selection, Aiming aiming, Click click)
{
    const Situation now = situation_at(table);
    return arena_intent(&now, &selection, aiming, click);
}

static Intent left_click(Table *table, Place actor, Place tile)
{
    return intent_of(table, selection_of(id_on(actor)), (Aiming){0}, (Click){.tile = tile});
}

static Intent aimed_click(Table *table, AimingKind kind, Ref item, Place tile)
{
    return intent_of(table, selection_of(id_on(MAGE)), (Aiming){kind, item}, (Click){.tile = tile});
}

static void assert_orders(Intent intent, ArenaCommand kind, ViewId target, Place place)
{
    assert_int_equal(intent.command_count, 1);
    assert_int_equal(intent.commands[0].kind, kind);
    assert_int_equal(intent.commands[0].target, target);
    assert_int_equal(intent.commands[0].place, place);
}

static void assert_refused(Intent intent, Refusal refusal)
{
    assert_int_equal(intent.command_count, 0);
    assert_int_equal(intent.refusal, refusal);
}

static void one_click_selects_attacks_moves_or_captures(void **state)
{
    assert_int_equal(left_click(*state, MAGE, GOBLIN).select, id_on(GOBLIN));
    assert_orders(left_click(*state, MAGE, WOLF), ARENA_ATTACK, id_on(WOLF), PLACE_NONE);
    assert_orders(left_click(*state, MAGE, HOME), ARENA_MOVE, VIEW_ID_NONE, HOME);
    assert_orders(left_click(*state, MAGE, WILD), ARENA_CAPTURE, VIEW_ID_NONE, WILD);
    assert_orders(left_click(*state, GOBLIN, WILD), ARENA_MOVE, VIEW_ID_NONE, WILD);
}

static void a_click_that_cannot_work_is_refused_at_once(void **state)
{
    assert_refused(left_click(*state, MAGE, LAKE), REFUSAL_BAD_TERRAIN);
    assert_refused(left_click(*state, GOBLIN, LAKE), REFUSAL_BAD_TERRAIN);
    assert_refused(left_click(*state, TOWER, HOME), REFUSAL_IMMOBILE);
    assert_refused(left_click(*state, MAGE, ALLY), REFUSAL_NOT_YOURS);
    assert_refused(left_click(*state, MAGE, PLACE_NONE), REFUSAL_OFF_BOARD);
}

static void a_right_click_on_a_friend_orders(void **state)
{
    const Click click = {.entity = id_on(MAGE), .tile = WILD, .orders = true};
    assert_orders(intent_of(*state, selection_of(id_on(GOBLIN)), (Aiming){0}, click), ARENA_MOVE,
                  VIEW_ID_NONE, MAGE);
    assert_orders(intent_of(*state, selection_of(id_on(DRUID)), (Aiming){0}, click), ARENA_CAST,
                  id_on(MAGE), PLACE_NONE);
}

static void each_of_a_selection_does_what_it_can(void **state)
{
    const Selection all = {{id_on(MAGE), id_on(TOWER), id_on(GOBLIN)}, 3};
    const Intent intent =
        intent_of(*state, all, (Aiming){0}, (Click){.tile = WILD, .queued = true});
    assert_int_equal(intent.refusal, REFUSAL_NONE);
    assert_int_equal(intent.command_count, 2);
    assert_int_equal(intent.commands[0].kind, ARENA_CAPTURE);
    assert_int_equal(intent.commands[1].actor, id_on(GOBLIN));
    assert_true(intent.commands[0].queued && intent.commands[1].queued);
}

static void after_a_spell_the_next_click_picks_its_target(void **state)
{
    Table *table = *state;
    const Ref ward = rules_find_ability(table->rules, "ward");
    const Ref meteor = rules_find_ability(table->rules, "meteor");
    assert_orders(aimed_click(table, AIMING_ABILITY, ward, ALLY), ARENA_CAST, id_on(ALLY),
                  PLACE_NONE);
    assert_refused(aimed_click(table, AIMING_ABILITY, ward, WOLF), REFUSAL_BAD_TARGET);
    assert_orders(aimed_click(table, AIMING_ABILITY, meteor, WOLF), ARENA_CAST, VIEW_ID_NONE, WOLF);
}

static Intent stance_click(Table *table, Place actor, AimingKind kind, Place tile)
{
    return intent_of(table, selection_of(id_on(actor)), (Aiming){kind, REF_NONE},
                     (Click){.tile = tile});
}

static void each_stance_takes_the_target_that_suits_it(void **state)
{
    assert_orders(stance_click(*state, GOBLIN, AIMING_FIRE, WOLF), ARENA_FIRE, id_on(WOLF),
                  PLACE_NONE);
    assert_orders(stance_click(*state, GOBLIN, AIMING_FOLLOW, ALLY), ARENA_FOLLOW, id_on(ALLY),
                  PLACE_NONE);
    assert_orders(stance_click(*state, GOBLIN, AIMING_DEFEND, WILD), ARENA_DEFEND, VIEW_ID_NONE,
                  WILD);
    assert_orders(stance_click(*state, MAGE, AIMING_PATROL, HOME), ARENA_PATROL, VIEW_ID_NONE,
                  HOME);
    assert_refused(stance_click(*state, GOBLIN, AIMING_FIRE, ALLY), REFUSAL_BAD_TARGET);
    assert_refused(stance_click(*state, DRUID, AIMING_FIRE, WOLF), REFUSAL_NOT_AN_ATTACK);
    assert_refused(stance_click(*state, GOBLIN, AIMING_FOLLOW, WOLF), REFUSAL_BAD_TARGET);
    assert_refused(stance_click(*state, GOBLIN, AIMING_FOLLOW, GOBLIN), REFUSAL_BAD_TARGET);
    assert_refused(stance_click(*state, TOWER, AIMING_FOLLOW, GOBLIN), REFUSAL_IMMOBILE);
    assert_refused(stance_click(*state, GOBLIN, AIMING_PATROL, LAKE), REFUSAL_BAD_TERRAIN);
    assert_refused(stance_click(*state, MAGE, AIMING_DEFEND, WILD), REFUSAL_OUTSIDE_TERRITORY);
}

static Ref item_named(const Rules *rules, const char *id)
{
    for (Ref item = 0; item < arena_rules(rules)->items_count; item++)
        if (strcmp(arena_rules(rules)->items[item].id, id) == 0)
            return item;
    fail_msg("no item %s", id);
    return REF_NONE;
}

static void a_carried_scroll_is_aimed_like_a_spell(void **state)
{
    Table *table = *state;
    const Ref storm = item_named(table->rules, "firestorm_scroll");
    const Ref bolt = item_named(table->rules, "thunder_scroll");
    assert_refused(aimed_click(table, AIMING_SCROLL, storm, WILD), REFUSAL_NOT_CARRIED);
    table->mage.backpack[1] = storm;
    table->mage.backpack[2] = bolt;
    const Intent intent = aimed_click(table, AIMING_SCROLL, storm, WILD);
    assert_orders(intent, ARENA_READ, VIEW_ID_NONE, WILD);
    assert_int_equal(intent.commands[0].item, storm);
    assert_orders(aimed_click(table, AIMING_SCROLL, bolt, WOLF), ARENA_READ, id_on(WOLF),
                  PLACE_NONE);
    assert_refused(aimed_click(table, AIMING_SCROLL, bolt, ALLY), REFUSAL_BAD_TARGET);
}

static void an_upgraded_tower_has_its_variants_ability(void **state)
{
    Table *table = *state;
    const Situation now = situation_at(table);
    EntityRow tower = *view_entity(table->view, id_on(TOWER));
    tower.grade = grade_after(0, 0);
    assert_int_equal(arena_usual_ability(&now, &tower),
                     rules_find_ability(table->rules, "long_arrow"));
}

static void a_mission_shows_its_last_speech_and_goal(void **state)
{
    Table *table = *state;
    ArenaRules *rules = memory_zeroed(1, sizeof *rules);
    rules->core.scenarios_count = 1;
    rules->core.scenarios[0] = (Scenario){
        .id = "drill",
        .triggers = {{.goal = "Build", .point_at = "build", .mark = {2, 1, 0}},
                     {.say = "Hello", .goal = "Far", .point_at = "moon", .mark = {200, 1, 0}}},
        .triggers_count = 2};
    table->briefing.rules = &rules->core;
    strcpy(table->setup.scenario, "drill");
    const Situation now = situation_at(table);
    assert_null(guidance_of(now.briefing, now.view).scenario);

    view_put(table->view, VIEW_MISSION, 0, &(MissionRow){.said = 1, .goal = 0});
    Mission mission = arena_mission(guidance_of(now.briefing, now.view), &table->setup);
    assert_string_equal(mission.told.speech, "Hello");
    assert_string_equal(mission.told.goal, "Build");
    assert_int_equal(mission.mark, table->setup.board + 2);
    assert_int_equal(mission.cue, CUE_BUILD);

    view_put(table->view, VIEW_MISSION, 0, &(MissionRow){.said = -1, .goal = 1});
    mission = arena_mission(guidance_of(now.briefing, now.view), &table->setup);
    assert_string_equal(mission.told.speech, "");
    assert_int_equal(mission.mark, PLACE_NONE);
    assert_int_equal(mission.cue, CUE_NONE);
    free(rules);
}

static void a_label_rises_clear_of_all_others(void **state)
{
    (void)state;
    const Rect others[] = {{0, 60, 50, 20}, {0, 90, 50, 20}, {100, 30, 50, 20}};
    assert_int_equal((int32_t)rect_lifted_clear((Rect){10, 95, 20, 20}, others, 3).y, 39);
    assert_int_equal((int32_t)rect_lifted_clear((Rect){60, 95, 20, 20}, others, 3).y, 95);
}

static Ref learn_unit(Table *table, const char *id)
{
    career_add_skill(table->mage.skills, rules_find_skill(table->rules, id));
    return rules_find_unit(table->rules, id);
}

static void a_tower_needs_a_free_tile_of_ones_own(void **state)
{
    const Ref tower = learn_unit(*state, "watchtower");
    assert_orders(aimed_click(*state, AIMING_TOWER, tower, HOME), ARENA_BUILD, VIEW_ID_NONE, HOME);
    assert_refused(aimed_click(*state, AIMING_TOWER, tower, WILD), REFUSAL_OUTSIDE_TERRITORY);
    assert_refused(aimed_click(*state, AIMING_TOWER, tower, GOBLIN), REFUSAL_OCCUPIED);
}

static void a_selection_keeps_only_the_seats_living(void **state)
{
    Table *table = *state;
    Selection selection = {{id_on(GOBLIN), id_on(ALLY), id_on(DRUID)}, 3};
    view_remove(table->view, VIEW_ENTITIES, GOBLIN);
    selection_prune(&selection, table->view, 0);
    assert_int_equal(selection.count, 1);
    assert_int_equal(selection.ids[0], id_on(DRUID));
}

static void learned_units_fill_their_bar_and_swap_when_dragged(void **state)
{
    Table *table = *state;
    Habits habits = {.units = {"knight", "of_another_server"}};
    const Ref goblin = learn_unit(table, "goblin"), archer = learn_unit(table, "archer");
    const Ref tower = learn_unit(table, "watchtower");
    habits_fill(&habits, table->rules, &table->mage);
    assert_int_equal(habits_item(&habits, table->rules, &table->mage, BOOK_UNITS, 0), goblin);
    assert_int_equal(habits_item(&habits, table->rules, &table->mage, BOOK_UNITS, 2), REF_NONE);
    assert_int_equal(habits_item(&habits, table->rules, &table->mage, BOOK_TOWERS, 0), tower);
    habits_put(&habits, table->rules, archer, 0);
    assert_string_equal(habits.units[0], "archer");
    assert_string_equal(habits.units[1], "goblin");
}

static void figures_are_put_into_words(void **state)
{
    const Rules *rules = ((Table *)*state)->rules;
    assert_contains(describe_ability(rules, rules_find_ability(rules, "fireball")).text,
                    "10 fire damage, Burning");
    assert_contains(describe_unit(rules, rules_find_unit(rules, "goblin")).text,
                    "10 gold · 50 health");
    assert_contains(describe_unit(rules, rules_find_unit(rules, "spider")).text, "Weak to fire");
}

static void boosts_auras_and_effects_are_put_into_words(void **state)
{
    const Rules *rules = ((Table *)*state)->rules;
    assert_string_equal(describe_boost((Boost){.power = 20, .armour = -5, .health = 30}).text,
                        "+20% power, -5% armour, +30 health");
    assert_contains(describe_unit(rules, rules_find_unit(rules, "magehunter")).text,
                    "Aura on enemy mages");
    const Ref curse =
        ability_result(&rules->abilities[rules_find_ability(rules, "wither")], RESULT_EFFECT)
            ->effect;
    const EntityRow victim = {.effect = curse, .effects = 1U << EFFECT_CURSE | 1U << EFFECT_BOON};
    assert_contains(describe_condition(rules, &victim).text, "Now: Withered (-");
    assert_contains(describe_condition(rules, &victim).text, "), strengthened");
}

static void every_skill_upgrade_and_item_has_a_picture_that_is_installed(void **state)
{
    const Rules *rules = ((Table *)*state)->rules;
    Error error;
    Fonts *fonts = fonts_open(&error);
    assert_non_null(fonts);
    for (const SkillRules *skill = rules->skills; skill < rules->skills + rules->skills_count;
         skill++) {
        const uint32_t icon =
            skill->ability != REF_NONE ? rules->abilities[skill->ability].icon : skill->icon;
        if (skill->unit == REF_NONE && !fonts_have_icon(fonts, icon))
            fail_msg("%s has no icon", skill->id);
    }
    for (uint16_t i = 0; i < rules->upgrades_count; i++)
        if (!fonts_have_icon(fonts, rules->upgrades[i].icon))
            fail_msg("%s has no icon", rules->upgrades[i].id);
    for (uint16_t i = 0; i < arena_rules(rules)->items_count; i++)
        if (!fonts_have_icon(fonts, arena_rules(rules)->items[i].icon))
            fail_msg("%s has no icon", arena_rules(rules)->items[i].id);
    fonts_close(fonts);
}

static void a_finger_is_told_to_tap(void **state)
{
    (void)state;
    const char *text = "Click it, or click.\nA clicker clicks; Click!";
    assert_string_equal(describe_for(DEVICE_FINGER, text).text,
                        "Tap it, or tap.\nA clicker clicks; Tap!");
    assert_string_equal(describe_for(DEVICE_MOUSE, text).text, text);
}

static void no_tutorial_or_mission_tells_a_finger_to_click(void **state)
{
    const Rules *rules = ((const Table *)*state)->rules;
    uint32_t reworded = 0;
    for (uint16_t i = 0; i < rules->scenarios_count; i++)
        for (uint16_t j = 0; j < rules->scenarios[i].triggers_count; j++) {
            const Trigger *trigger = &rules->scenarios[i].triggers[j];
            const Phrase said = describe_for(DEVICE_FINGER, trigger->say);
            reworded += strcmp(said.text, trigger->say) != 0;
            assert_null(strstr(said.text, "lick"));
            assert_null(strstr(trigger->goal, "lick"));
        }
    assert_true(reworded > 0);
}

static void seconds_have_no_needless_places(void **state)
{
    (void)state;
    assert_string_equal(describe_seconds(5000).text, "5");
    assert_string_equal(describe_seconds(2500).text, "2.5");
    assert_string_equal(describe_seconds(50).text, "0.05");
}

#define AT_A_TABLE(test) cmocka_unit_test_setup_teardown(test, set_table, clear_table)

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_A_TABLE(one_click_selects_attacks_moves_or_captures),
        AT_A_TABLE(a_click_that_cannot_work_is_refused_at_once),
        AT_A_TABLE(a_right_click_on_a_friend_orders),
        AT_A_TABLE(each_of_a_selection_does_what_it_can),
        AT_A_TABLE(after_a_spell_the_next_click_picks_its_target),
        AT_A_TABLE(each_stance_takes_the_target_that_suits_it),
        AT_A_TABLE(a_carried_scroll_is_aimed_like_a_spell),
        AT_A_TABLE(an_upgraded_tower_has_its_variants_ability),
        AT_A_TABLE(a_mission_shows_its_last_speech_and_goal),
        AT_A_TABLE(boosts_auras_and_effects_are_put_into_words),
        cmocka_unit_test(a_label_rises_clear_of_all_others),
        AT_A_TABLE(a_tower_needs_a_free_tile_of_ones_own),
        AT_A_TABLE(a_selection_keeps_only_the_seats_living),
        AT_A_TABLE(learned_units_fill_their_bar_and_swap_when_dragged),
        cmocka_unit_test(a_finger_is_told_to_tap),
        AT_A_TABLE(no_tutorial_or_mission_tells_a_finger_to_click),
        cmocka_unit_test(seconds_have_no_needless_places),
        AT_A_TABLE(figures_are_put_into_words),
        AT_A_TABLE(every_skill_upgrade_and_item_has_a_picture_that_is_installed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
