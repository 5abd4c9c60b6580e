/* What Dreams' scene shows, judged by its pixels, and the faces that it builds. */
#include <epoxy/gl.h>

#include "client/games/dreams/scene/dress.h"
#include "client/games/dreams/scene/sorcery.h"
#include "tests/dreams/cot.h"
#include "tests/dreams/easel.h"

enum { SIDE = 360, PIXELS = SIDE * SIDE, BODY_CASES = 150 };

typedef struct Print {
    uint8_t pixels[PIXELS][4];
} Print;

/* All the tests share one window, since its shaders are slow to compile. */
typedef struct Studio {
    void *book;
    Cot *cot;
    Easel *easel;
    Print prints[DREAMS_ABILITIES_MAX + 1];
} Studio;

/* The test's floor, with one of each thing before the hero. */
static const char furnished[] =
    "scapes:\n"
    "  test:\n"
    "    pickups: [{pickup: health, at: [470, 770, 0]}]\n"
    "    solids:\n"
    "      - " FLOOR "\n"
    "      - {at: [530, 760, 10], size: [10, 10, 10], material: plain, switched_by: fire, "
    "lasts_s: 4}\n"
    "      - {at: [900, 900, 10], size: [10, 10, 10], material: plain, switched_by: ice}\n"
    "      - {at: [460, 700, 30], size: [30, 10, 30], material: plain, until: 1}\n"
    "      - {at: [560, 700, 30], size: [20, 10, 10], material: plain, travel: [0, 0, 30], "
    "leg_ms: 9000}\n"
    "  village: {solids: [" FLOOR ",\n"
    "            {at: [500, 660, 50], size: [80, 80, 50], material: plain, dress: house}]}\n"
    "scenarios: {test: {triggers: [{when: area, at: [9, 9, 999], opens: 1, end: win}]}}\n";

static int studio_open(void **state)
{
    Studio *studio = *state = memory_zeroed(1, sizeof *studio);
    Error error;
    if (rulebook_set_up(&studio->book) != 0)
        return -1;
    studio->cot = cot_begin(&studio->book, furnished);
    studio->easel = easel_open(&studio->cot->rules.common, QUALITY_LOW, (Vec2){SIDE, SIDE}, &error);
    if (studio->easel == NULL)
        fail_msg("%s", error.text);
    return 0;
}

static int studio_close(void **state)
{
    Studio *studio = *state;
    easel_close(studio->easel);
    cot_end(studio->cot);
    rulebook_tear_down(&studio->book);
    free(studio);
    return 0;
}

static Easel *begin(Studio *studio, const char *scenario)
{
    const Rules *rules = studio->easel->briefing.rules;
    easel_set(studio->easel, (Ref)(rules_find_scenario(rules, scenario) - rules->scenarios));
    easel_draw(studio->easel, 0);
    return studio->easel;
}

static const Print *take(Studio *studio, size_t slot, float seconds)
{
    easel_draw(studio->easel, seconds);
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, studio->prints[slot].pixels);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    return &studio->prints[slot];
}

static int32_t contrast(const uint8_t *a, const uint8_t *b)
{
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]);
}

/* How many pixels anyone would see to be different. */
static int32_t changed(const Print *a, const Print *b)
{
    int32_t count = 0;
    for (int32_t i = 0; i < PIXELS; i++)
        count += contrast(a->pixels[i], b->pixels[i]) > 45;
    return count;
}

static const uint8_t *pixel_at(const Print *print, const Easel *easel, Vec3 point)
{
    const Vec2 at = camera_pixel_of(&easel->camera, point);
    assert_true(is_index((int32_t)at.x, SIDE) && is_index((int32_t)at.y, SIDE));
    return print->pixels[(SIDE - 1 - (int32_t)at.y) * SIDE + (int32_t)at.x];
}

/* No time passes between the two pictures, so nothing else differs. */
#define assert_shows(studio, change, least)                                                        \
    do {                                                                                           \
        const Print *before = take(studio, 0, 0);                                                  \
        (change);                                                                                  \
        assert_in_range(changed(before, take(studio, 1, 0)), least, PIXELS);                       \
    } while (0)

static void assert_all_differ(const Studio *studio, int32_t count, int32_t least)
{
    for (int32_t i = 0; i < count; i++)
        for (int32_t k = 0; k < i; k++)
            if (changed(&studio->prints[i], &studio->prints[k]) < least)
                fail_msg("pictures %d and %d differ in only %d pixels", k, i,
                         changed(&studio->prints[i], &studio->prints[k]));
}

static void a_picture_in_which_nothing_changed_is_the_same(void **state)
{
    begin(*state, "test");
    const Print *before = take(*state, 0, 0);
    assert_int_equal(changed(before, take(*state, 1, 0)), 0);
}

static void each_ability_has_its_own_look(void **state)
{
    Studio *studio = *state;
    const int32_t count = studio->cot->rules.common.abilities_count;
    for (int32_t ability = 0; ability <= count; ability++) {
        Easel *easel = begin(studio, "test");
        easel_rank(easel, 1);
        for (int32_t step = 0; step < 3; step++) {
            if (ability < count)
                easel_use(easel, (Ref)ability, 0.15F * (float)step);
            take(studio, (size_t)ability, 0.15F);
        }
    }
    assert_all_differ(studio, count + 1, 250);
}

static void a_missile_takes_its_look_from_its_rules(void **state)
{
    (void)state;
    assert_int_equal(sorcery_guise(&(AbilityRules){.element = DAMAGE_FIRE}), GUISE_FIREBALL);
    assert_int_equal(sorcery_guise(&(AbilityRules){.element = DAMAGE_FIRE, .form = COMES_AS_RAIN}),
                     GUISE_METEOR);
    assert_int_equal(sorcery_guise(&(AbilityRules){.element = DAMAGE_FROST}), GUISE_HAIL);
    assert_int_equal(sorcery_guise(&(AbilityRules){.element = DAMAGE_FROST, .missiles = 2}),
                     GUISE_DART);
    assert_int_equal(sorcery_guise(&(AbilityRules){.element = DAMAGE_FROST, .radius = 9}),
                     GUISE_WAVE);
    assert_int_equal(sorcery_guise(&(AbilityRules){.knock = 9}), GUISE_FIST);
    assert_int_equal(sorcery_guise(&(AbilityRules){0}), GUISE_ORB);
}

static void a_hero_in_the_air_has_a_shadow_straight_below(void **state)
{
    Easel *easel = begin(*state, "test");
    const Vec3 ground = easel->vision->heroes[0].feet;
    easel->vision->heroes[0].feet.y += 1.4F;
    const Print *print = take(*state, 0, 0);
    const uint8_t *under = pixel_at(print, easel, ground);
    const uint8_t *beside = pixel_at(print, easel, glms_vec3_add(ground, vec3_of(1, 0, 0)));
    assert_in_range(under[1], 0, beside[1] * 6 / 10);
}

static void solids_move_and_go_with_their_gates(void **state)
{
    Easel *easel = begin(*state, "test");
    assert_shows(*state, easel->vision->level_tick += 4 * SECOND, 500);
    const Vec3 gate = {{46.5F, 2.8F, 70.5F}};
    const Print *shut = take(*state, 0, 0);
    easel->dream.gates = 1 << 1;
    assert_in_range(
        contrast(pixel_at(shut, easel, gate), pixel_at(take(*state, 1, 1), easel, gate)), 45, 765);
}

static void a_switch_shows_its_state_and_the_time_left(void **state)
{
    Easel *easel = begin(*state, "test");
    const Vec3 dial = {{53, 3.6F, 76}};
    const Vec3 left = vec3_along(dial, easel->camera.right, -0.55F),
               right = vec3_along(dial, easel->camera.right, 0.55F);
    assert_shows(*state, easel->dream.switches = 1, 500);
    const Print *late = take(*state, 0, 2.5F);
    assert_in_range(pixel_at(late, easel, right)[0], 240, 255);
    assert_in_range(pixel_at(late, easel, left)[0], 0, 160);
    easel->vision->landings[easel->vision->landing_count++] =
        (SeenBurst){cot_ability(((Studio *)*state)->cot, "fireball"), 0, {{53, 0.5F, 76.5F}}};
    assert_in_range(pixel_at(take(*state, 0, 0.1F), easel, left)[0], 240, 255);
}

static void signs_pickups_and_doors_show(void **state)
{
    Easel *easel = begin(*state, "test");
    DreamSigns *signs = &easel->signs;
    signs->goal = signs->aimed_at = vec3_of(50, 0, 68);
    assert_shows(*state, easel->dream.taken = 1, 200);
    assert_shows(*state, signs->has_goal = true, 200);
    assert_shows(*state, signs->aimed = cot_ability(((Studio *)*state)->cot, "armageddon"), 200);
    assert_shows(*state, signs->is_marked = true, 200);
    assert_shows(*state, signs->hidden = 0, 2000);
    begin(*state, "village");
    assert_shows(*state, signs->doors_won = 1, 500);
    assert_shows(*state, signs->doors_shut = 1, 500);
}

static void a_nightmare_winds_up_flashes_and_dies(void **state)
{
    Easel *easel = begin(*state, "test");
    SeenNightmare *seen = easel->vision->nightmares;
    take(*state, 2, 0);
    easel_rank(easel, 1);
    take(*state, 0, 1);
    assert_shows(*state, easel_tell(easel, (EventRow){.kind = EVENT_HURT, .target = seen->id}),
                 150);
    assert_shows(*state, seen->row.casting = cot_ability(((Studio *)*state)->cot, "fireball"), 150);
    easel->vision->nightmare_count = 0;
    const Vec3 middle = vec3_raised(seen->feet, 0.9F);
    const uint8_t *empty = pixel_at(&((Studio *)*state)->prints[2], easel, middle);
    assert_in_range(contrast(empty, pixel_at(take(*state, 0, 0.1F), easel, middle)), 45, 765);
    take(*state, 0, 2);
    assert_in_range(contrast(empty, pixel_at(take(*state, 0, 0), easel, middle)), 0, 5);
}

static void a_portrait_is_made_once_for_each_seat(void **state)
{
    DreamScene *scene = ((Studio *)*state)->easel->scene;
    const uint32_t first = dream_scene_portrait(scene, 0, 0);
    assert_true(glIsTexture(first));
    assert_int_equal(dream_scene_portrait(scene, 0, 0), first);
    assert_int_not_equal(dream_scene_portrait(scene, 0, 1), first);
    assert_int_not_equal(dream_scene_portrait(scene, 0, SEAT_NONE), first);
}

/* One time in two it is at a limit. */
static uint16_t any_size(uint32_t seed, uint32_t axis)
{
    const float share = scatter(seed, axis);
    return (uint16_t)(1 + 2499 * (seed % 2 ? roundf(share) : share * share * share));
}

static void any_body_has_finite_faces_that_look_outwards(void **state)
{
    DreamsRules *rules = memory_zeroed(1, sizeof *rules);
    *rules = ((Studio *)*state)->cot->rules;
    Vision *vision = vision_create(&(Briefing){.rules = &rules->common});
    Body *body = rules->scapes[dreams_scape(&rules->common, 0) - rules->scapes].solids;
    for (uint32_t seed = 0; seed < BODY_CASES; seed++) {
        body->shape = (uint8_t)(seed / DRESS_COUNT % 3);
        body->dress = (uint8_t)(DRESS_COUNT * scatter(seed, 3));
        for (uint32_t axis = 0; axis < 3; axis++)
            body->size[axis] = any_size(seed, axis);
        rules->materials[body->material].pattern = (uint8_t)(PATTERN_COUNT * scatter(seed, 4));
        vision->venue->scene = REF_NONE;
        venue_show(vision->venue, 0, 0);
        Joinery joinery = joinery_create();
        dress_solid(&joinery, vision, 0);
        const JoinedVertex *vertices = joinery.vertices.items;
        const uint32_t *indices = joinery.indices.items;
        assert_int_equal(joinery.indices.count == 0, body->dress == DRESS_UNSEEN);
        for (uint32_t i = 0; i < joinery.indices.count; i += 3) {
            const JoinedVertex *a = &vertices[indices[i]];
            const Vec3 face =
                glms_vec3_cross(glms_vec3_sub(vertices[indices[i + 1]].position, a->position),
                                glms_vec3_sub(vertices[indices[i + 2]].position, a->position));
            if (!isfinite(a->u + a->v + glms_vec3_dot(face, a->normal)) ||
                (body->dress == DRESS_NONE && glms_vec3_dot(face, a->position) < -1e-4F))
                fail_msg("seed %u: triangle %u", seed, i / 3);
        }
        joinery_destroy(&joinery);
    }
    vision_destroy(vision);
    free(rules);
}

/* It is last, since it takes the built-in rules into the window. */
static void each_level_differs_from_every_other_in_most_of_its_pixels(void **state)
{
    Studio *studio = *state;
    const Rules *rules = rulebook_find(studio->book, "dreams", &(Error){0})->rules;
    easel_load(studio->easel, rules);
    assert_in_range(rules->scenarios_count, 11, COUNT_OF(studio->prints));
    for (uint16_t scene = 0; scene < rules->scenarios_count; scene++) {
        easel_set(studio->easel, (Ref)scene);
        take(studio, scene, 0);
    }
    assert_all_differ(studio, rules->scenarios_count, PIXELS / 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_in_which_nothing_changed_is_the_same),
        cmocka_unit_test(each_ability_has_its_own_look),
        cmocka_unit_test(a_missile_takes_its_look_from_its_rules),
        cmocka_unit_test(a_hero_in_the_air_has_a_shadow_straight_below),
        cmocka_unit_test(solids_move_and_go_with_their_gates),
        cmocka_unit_test(a_switch_shows_its_state_and_the_time_left),
        cmocka_unit_test(signs_pickups_and_doors_show),
        cmocka_unit_test(a_nightmare_winds_up_flashes_and_dies),
        cmocka_unit_test(a_portrait_is_made_once_for_each_seat),
        cmocka_unit_test(any_body_has_finite_faces_that_look_outwards),
        cmocka_unit_test(each_level_differs_from_every_other_in_most_of_its_pixels),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
