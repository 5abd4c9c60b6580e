/* JSON: values come back as they went, and an error names its field. */
#include "proto/json.h"
#include "tests/support/contains.h"
#include "tests/unit/proto/sample.h"

static void every_value_comes_back_as_it_went(void **state)
{
    (void)state;
    Random random = seeded(5);
    for (int round = 0; round < 1000; round++) {
        Sample sent, received;
        fill_randomly(&sample_fields, &sent, &random);
        json_t *json = fields_to_json(&sample_fields, &sent);
        assert_true(fields_from_json(&sample_fields, &received, json, &(Error){0}));
        assert_same(&sample_fields, &sent, &received);
        json_decref(json);
    }
}

static void absent_fields_are_written_back_with_their_defaults(void **state)
{
    (void)state;
    json_t *read = json_loads("{\"abilities\": {\"stab\": {}}}", 0, NULL);
    Sample sample;
    assert_true(fields_from_json(&sample_fields, &sample, read, &(Error){0}));
    json_t *written = fields_to_json(&sample_fields, &sample);
    char text[128] = "";
    json_dumpb(written, text, sizeof text - 1, JSON_COMPACT);
    assert_string_equal(text, "{\"units\":{},\"abilities\":{\"stab\":{\"cost\":5}},\"pace\":3}");
    json_decref(read);
    json_decref(written);
}

static void an_error_names_its_field(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"[]", "expected an object"},
        {"{\"pase\": 1}", "unknown key \"pase\" (did you mean \"pace\"?"},
        {"{\"pace\": 10}", "pace: 10 is out of range"},
        {"{\"pace\": \"1\"}", "pace: expected a whole number"},
        {"{\"units\": []}", "units: expected an object"},
        {"{\"units\": {\"A\": {}}}", "units: \"A\" is not an id"},
        {"{\"units\": {\"a\": {}}}", "units.a.stats: missing"},
        {"{\"units\": {\"a\": {\"extras\": [null, \"b\"]}}}",
         "units.a.extras[1]: none of the abilities is named \"b\""},
        {"{\"units\": {\"a\": {\"offset\": [0, 0, 0]}}}", "units.a.offset: too many entries"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        json_t *json = json_loads(cases[i][0], 0, NULL);
        Error error;
        assert_false(fields_from_json(&sample_fields, &(Sample){0}, json, &error));
        assert_contains(error.text, cases[i][1]);
        json_decref(json);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_value_comes_back_as_it_went),
        cmocka_unit_test(absent_fields_are_written_back_with_their_defaults),
        cmocka_unit_test(an_error_names_its_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
