/* Whatever rules the linter accepts can be sent and played, however large or strange. */
#include <stdlib.h>

#include "common/games/arena/arena.h"
#include "common/games/parcel.h"
#include "proto/walk.h"
#include "tests/match/mod.h"

enum { EACH = 50, TREE_SIZE = 14, STRANGE_SEEDS = 14, CHANGES = 150 };

typedef enum File { ABILITIES, UNITS, SKILLS, UPGRADES, FIGURES, BATTLE, FILE_COUNT } File;

typedef struct Draft {
    FILE *out[FILE_COUNT];
    Random random;
} Draft;

/* Random letters, which compress worse than any real description. */
static void begin_entry(Draft *draft, File file, const char *kind, uint32_t number)
{
    FILE *out = draft->out[file];
    fprintf(out, "%s%u:\n  name: %s %u\n  text: ", kind, number, kind, number);
    for (int32_t i = 0; i < 60; i++)
        fputc('a' + (int)random_below(&draft->random, 26), out);
    fputc('\n', out);
}

static void add_ability(Draft *draft, const char *kind, uint32_t number)
{
    begin_entry(draft, ABILITIES, kind, number);
    fprintf(draft->out[ABILITIES], "  range: 2\n  results: [{kind: damage, min: 1, max: %u}]\n",
            2 + number);
}

/* With an ability and a figure of its own. */
static void add_unit(Draft *draft, const char *role, uint32_t number)
{
    add_ability(draft, role, number);
    begin_entry(draft, UNITS, role, number);
    fprintf(draft->out[UNITS], "  role: %s\n  health: %u\n  ability: %s%u\n  figure: %s%u\n", role,
            20 + number, role, number, role, number);
    fprintf(draft->out[FIGURES], "%s%u:\n  parts:\n", role, number);
    for (int32_t i = 0; i < 12; i++) {
        const uint64_t bits = random_next(&draft->random);
        fprintf(draft->out[FIGURES], "    - {to: [%u, %u, %u], color: \"#%06x\"}\n",
                (uint32_t)bits & 31, (uint32_t)(bits >> 8) & 127, (uint32_t)(bits >> 16) & 31,
                (uint32_t)(bits >> 40));
    }
}

static void add_tower(Draft *draft, uint32_t number)
{
    const uint32_t first = number * TREE_SIZE;
    add_unit(draft, "tower", number);
    fprintf(draft->out[UNITS], "  stands_on: [grass]\n  upgrades: [grade%u, grade%u]\n", first,
            first + 1);
    fprintf(draft->out[SKILLS], "tower%u: {tree: towers, unit: tower%u}\n", number, number);
    for (uint32_t i = 0; i < TREE_SIZE; i++) {
        begin_entry(draft, UPGRADES, "grade", first + i);
        fprintf(draft->out[UPGRADES], "  boost: {power: %u}\n", 5 + i);
        if (2 * i + 3 < TREE_SIZE)
            fprintf(draft->out[UPGRADES], "  next: [grade%u, grade%u]\n", first + 2 * i + 2,
                    first + 2 * i + 3);
    }
}

static uint32_t count_taught(const Rules *rules, Role role)
{
    uint32_t count = 0;
    for (const SkillRules *skill = rules->skills; skill < rules->skills + rules->skills_count;
         skill++)
        count += role == ROLE_HERO
                     ? skill->ability != REF_NONE
                     : skill->unit != REF_NONE && rules->units[skill->unit].role == role;
    return count;
}

/* Brings the built-in spells, units, towers and neutrals up to 50 of each. */
static void draft_large_mod(Draft *draft, const Rules *rules)
{
    for (uint32_t i = count_taught(rules, ROLE_HERO); i < EACH; i++) {
        add_ability(draft, "spell", i);
        fprintf(draft->out[SKILLS], "spell%u: {tree: spells, ability: spell%u}\n", i, i);
    }
    for (uint32_t i = count_taught(rules, ROLE_UNIT); i < EACH; i++) {
        add_unit(draft, "unit", i);
        fputs("  step_ms: 500\n", draft->out[UNITS]);
        fprintf(draft->out[SKILLS], "unit%u: {tree: units, unit: unit%u, slots: 1}\n", i, i);
    }
    for (uint32_t i = count_taught(rules, ROLE_TOWER); i < EACH; i++)
        add_tower(draft, i);
    fputs("neutrals:\n", draft->out[BATTLE]);
    for (uint32_t i = 0; i < EACH; i++) {
        add_unit(draft, "neutral", i);
        fprintf(draft->out[BATTLE], "  - neutral%u\n", i);
    }
}

static void apply_large_mod(void **state)
{
    static const char *const names[FILE_COUNT] = {"abilities.yaml", "units.yaml",   "skills.yaml",
                                                  "upgrades.yaml",  "figures.yaml", "battle.yaml"};
    Draft draft = {.random = {.seed = 1}};
    ModFile files[FILE_COUNT + 1] = {0};
    char *texts[FILE_COUNT];
    size_t sizes[FILE_COUNT];
    for (File file = 0; file < FILE_COUNT; file++)
        draft.out[file] = open_memstream(&texts[file], &sizes[file]);
    draft_large_mod(&draft, ((const Rulebook *)*state)->games[0].rules);
    for (File file = 0; file < FILE_COUNT; file++) {
        assert_int_equal(fclose(draft.out[file]), 0);
        files[file] = (ModFile){names[file], texts[file]};
    }
    mod_apply(state, files);
    for (File file = 0; file < FILE_COUNT; file++)
        free(texts[file]);
}

static void fifty_of_each_kind_load_reach_a_client_and_play(void **state)
{
    const uint16_t built_in_units = ((const Rulebook *)*state)->games[0].rules->units_count;
    apply_large_mod(state);
    const MatchDesc desc = ai_match(state, 1, 4, 0, 30);
    uint8_t *bytes = memory_zeroed(MESSAGE_MAX_BYTES, 1);
    const MatchStart start = {.speed = 1, .setup = desc.setup, .rules = desc.game->parcel};
    const size_t size = message_pack(MESSAGE_MATCH_START, &start, bytes, MESSAGE_MAX_BYTES);
    print_message("the match starts with %zu bytes\n", size);
    Message message;
    Error error;
    assert_true(message_unpack(&message, (Blob){bytes, size}, &error));
    Rules *received = rules_parcel_open(&arena_game, message.match_start.rules, &error);
    assert_non_null(received);
    for (Role role = ROLE_HERO; role < ROLE_NEUTRAL; role++)
        assert_int_equal(count_taught(received, role), EACH);
    assert_int_equal(arena_battle(received)->neutrals_count, EACH);
    free(received);
    free(bytes);

    Match *match = match_create(&desc);
    const World *world = match_world(match);
    uint32_t new_roles = 0;
    while (!world->over) {
        match_tick(match);
        for (int32_t e = 0; e < world->entities.extent; e++)
            if (world->entities.unit[e] >= built_in_units)
                new_roles |= 1U << world->rules->units[world->entities.unit[e]].role;
    }
    assert_int_equal(new_roles, 1 << ROLE_UNIT | 1 << ROLE_TOWER | 1 << ROLE_NEUTRAL);
    match_destroy(match);
}

static bool is_sound(const Rules *rules)
{
    RulesCheck check = {0};
    arena_game.check_rules(rules, &check);
    return check.faults == 0;
}

/* Sets one number, somewhere in the rules, to an extreme. It stays if the linter accepts it. */
static bool change_something(Rules *rules, Random *random)
{
    const FieldTable *root = arena_game.rules_fields;
    const Field *field = NULL;
    void *element = rules;
    for (const FieldTable *table = root; table != NULL; table = field->table) {
        field = &table->fields[random_below(random, table->count)];
        const uint32_t count = field_count(field, element);
        if (count == 0)
            return false;
        element = field_element(field, element, random_below(random, count));
    }
    if (field == NULL || !field_is_number(field))
        return false;
    const bool refers = field->type == FIELD_REF;
    const int32_t low = (int32_t)(refers && field->required ? 0 : field->min);
    const int32_t high =
        (int32_t)(refers ? (int64_t)field_target_ids(field, root, rules).count - 1 : field->max);
    const int32_t choices[] = {low, high, random_between(random, low, high)};
    const int64_t before = field_load(field, element);
    field_store(field, element, choices[random_below(random, COUNT_OF(choices))]);
    if (is_sound(rules))
        return true;
    field_store(field, element, before);
    return false;
}

/* The sanitizers judge most of this. */
static void strange_rules_that_are_sound_can_be_played(void **state)
{
    for (uint64_t seed = 1; seed <= STRANGE_SEEDS; seed++) {
        rulebook_release(*state);
        assert_true(rulebook_load_quickly(*state, NULL, stderr));
        Rules *rules = ((Rulebook *)*state)->games[0].rules;
        Random random = {.seed = seed};
        for (uint32_t changes = 0; changes < CHANGES;)
            changes += change_something(rules, &random);
        const char *id = rules->scenarios[seed % rules->scenarios_count].id;
        print_message("seed %u plays %s\n", (uint32_t)seed, id);
        const MatchDesc desc = scenario_match(state, id, seed);
        Match *match = match_create(&desc);
        const World *world = match_world(match);
        while (!world->over && world->tick < 12000U / (desc.setup.seats_count + 2U))
            match_tick(match);
        for (int32_t e = 0; e < world->entities.extent; e++)
            if (world->entities.unit[e] != REF_NONE)
                assert_int_equal(world->cells.first[world->entities.place[e]], e);
        match_destroy(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RULES_TEST(fifty_of_each_kind_load_reach_a_client_and_play),
        RULES_TEST(strange_rules_that_are_sound_can_be_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
