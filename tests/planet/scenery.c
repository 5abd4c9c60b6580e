/* What Planet's ground and sky show, judged by their pixels. SCENERY_QUALITY may be 1 or 2. */
#include <epoxy/gl.h>
#include <string.h>

#include "client/games/planet/scene/crust.h"
#include "client/games/planet/scene/firmament.h"
#include "server/games/rulebook.h"
#include "tests/planet/outlook.h"
#include "tests/support/test.h"

enum { SIDE = 128, PIXELS = SIDE * SIDE, SEEDS = 24 };

typedef struct Print {
    uint8_t pixels[PIXELS][4];
    float depths[PIXELS]; /* Only at low quality, which draws straight into the window. */
    Vantage vantage;
} Print;

/* All the tests share one window, since its shaders are slow to compile. */
typedef struct Studio {
    Rulebook book;
    Outlook *outlook;
    const Land *land;
    Quality quality;
    Zones zones;
    Vantage vantage; /* It follows every picture, as the scene's does. */
    Print prints[2];
} Studio;

static int studio_open(void **state)
{
    Studio *studio = *state = memory_zeroed(1, sizeof *studio);
    const char *quality = getenv("SCENERY_QUALITY");
    studio->quality = quality ? (Quality)(strtoul(quality, NULL, 10) % QUALITY_COUNT) : QUALITY_LOW;
    Error error;
    if (!rulebook_load(&studio->book, NULL, stderr))
        return -1;
    studio->outlook = outlook_open(rulebook_find(&studio->book, "planet", &error)->rules,
                                   studio->quality, (Vec2){SIDE, SIDE}, &error);
    if (studio->outlook == NULL) {
        print_error("%s\n", error.text);
        return -1;
    }
    studio->land = &studio->outlook->sighting.globe->land;
    studio->zones = zones_create(studio->land);
    return 0;
}

static int studio_close(void **state)
{
    Studio *studio = *state;
    zones_destroy(&studio->zones);
    outlook_close(studio->outlook);
    rulebook_release(&studio->book);
    free(studio);
    return 0;
}

static const Print *take(Studio *studio, size_t slot)
{
    Print *print = &studio->prints[slot];
    outlook_draw(studio->outlook, 0);
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, print->pixels);
    glReadPixels(0, 0, SIDE, SIDE, GL_DEPTH_COMPONENT, GL_FLOAT, print->depths);
    assert_int_equal(glGetError(), GL_NO_ERROR);
    vantage_follow(&studio->vantage, &studio->outlook->viewpoint, (Vec2){SIDE, SIDE});
    print->vantage = studio->vantage;
    return print;
}

static const Print *look_down(Studio *studio, size_t slot, Vec3 way, float height)
{
    outlook_stand(studio->outlook, way, height, 0, -90);
    return take(studio, slot);
}

static Vec3 any_way(uint32_t seed)
{
    return outlook_way(360 * scatter(seed, 1), glm_deg(acosf(2 * scatter(seed, 2) - 1)));
}

static int32_t contrast(const uint8_t *a, const uint8_t *b)
{
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]);
}

static Vec3 mean_color(const Print *print)
{
    Vec3 sum = {0};
    for (int32_t i = 0; i < PIXELS; i++)
        for (size_t k = 0; k < 3; k++)
            sum.raw[k] += print->pixels[i][k];
    return glms_vec3_divs(sum, PIXELS);
}

/* Where a pixel's ray meets the ground, unless it misses or only grazes it. */
static bool ground_at(const Studio *studio, const Print *print, int32_t pixel, Vec3 *point)
{
    const Vantage *vantage = &print->vantage;
    const int32_t column = pixel % SIDE, row = SIDE - 1 - pixel / SIDE;
    const Vec3 ray = camera_ray(&vantage->camera, (Vec2){(float)column + 0.5F, (float)row + 0.5F});
    const Vec3 way = glms_vec3_normalize(
        jig_direction(&(Jig){.axes = {vantage->x, vantage->y, vantage->z}}, ray));
    const Vec3 eye = studio->outlook->viewpoint.eye;
    const float along = -glms_vec3_dot(eye, way);
    const float square = along * along - glms_vec3_norm2(eye) + planet_metres * planet_metres;
    *point = vec3_along(eye, way, along - sqrtf(fmaxf(square, 0)));
    return along > 0 && square > 25;
}

static bool is_bare(const Studio *studio, Vec3 point)
{
    for (int32_t i = 1; i < studio->land->count; i++)
        if (solid_may_be_near(&studio->land->solids[i], xyz_of_vec3(point), 4 * METRE))
            return false;
    return true;
}

/* An edge, and the same from its other end, sum to 0. */
static uint64_t edge_sum(Vec3 from, Vec3 to)
{
    uint64_t keys[2] = {0};
    for (size_t i = 0; i < 6; i++) {
        uint32_t bits = 0;
        memcpy(&bits, &(i < 3 ? &from : &to)->raw[i % 3], sizeof bits);
        keys[i / 3] = (keys[i / 3] ^ bits) * 0x9e3779b97f4a7c15U;
        keys[i / 3] ^= keys[i / 3] >> 29;
    }
    return keys[0] * keys[1] * (keys[0] - keys[1]);
}

static void the_plates_close_the_ball_and_their_texture_is_nowhere_pinched(void **state)
{
    Carving crust = crust_carve(&((Studio *)*state)->zones);
    const CarvedVertex *vertices = crust.vertices.items;
    const uint32_t *indices = crust.indices.items;
    uint64_t unmatched = 0;
    double area = 0;
    for (uint32_t i = 0; i < crust.indices.count; i += 3) {
        const CarvedVertex *from = &vertices[indices[i]], *to = &vertices[indices[i + 1]],
                           *middle = &vertices[indices[i + 2]];
        const float spoke = glms_vec3_distance(middle->position, from->position);
        unmatched += edge_sum(from->position, to->position);
        area += glms_vec3_norm(glms_vec3_cross(glms_vec3_sub(from->position, middle->position),
                                               glms_vec3_sub(to->position, middle->position))) /
                2;
        assert_float_equal(glms_vec3_norm(from->position), planet_metres, 1e-3);
        assert_float_equal(spoke / hypotf(from->u - middle->u, from->v - middle->v), 4.5, 0.05);
        assert_true(spoke < 6);
    }
    assert_int_equal(unmatched, 0);
    assert_float_equal(area / (2 * TURN * planet_metres * planet_metres), 1, 1e-3);
    carving_destroy(&crust);
}

/* The fine detail of a pixel that is not at the picture's right or top. */
static float detail(const Print *print, int32_t i)
{
    return (float)(2 * print->pixels[i][1] - print->pixels[i + 1][1] - print->pixels[i + SIDE][1]);
}

/* Of the two pictures' detail, with the second shifted: 1 if they are alike, and about 0 if not. */
static float likeness(const Print *a, const Print *b, int32_t across, int32_t up)
{
    float both = 0, first = 0, second = 0;
    for (int32_t y = 0; y < SIDE / 2 - 1; y += 2) {
        for (int32_t x = 0; x < SIDE / 2 - 1; x += 2) {
            const float one = detail(a, y * SIDE + x),
                        other = detail(b, (y + up) * SIDE + x + across);
            both += one * other;
            first += one * one;
            second += other * other;
        }
    }
    return both / sqrtf(first * second);
}

static void no_ground_is_a_shifted_copy_of_itself_or_of_its_mirror_image(void **state)
{
    const Print *north = look_down(*state, 0, outlook_way(150, 20), 10);
    const Print *south = look_down(*state, 1, outlook_way(150, 160), 10);
    assert_float_equal(likeness(north, north, 0, 0), 1, 1e-3);
    for (int32_t up = 0; up < SIDE / 2; up++) {
        for (int32_t across = 0; across < SIDE / 2; across++) {
            assert_true(across + up < 3 || likeness(north, north, across, up) < 0.4F);
            assert_true(likeness(north, south, across, up) < 0.4F);
        }
    }
}

/* The mean step from one pixel to the next, in shares of the mean brightness. */
static float roughness(const Print *print)
{
    float sum = 0;
    for (int32_t i = 0; i < PIXELS - SIDE - 1; i++)
        sum += fabsf(detail(print, i));
    return sum / PIXELS / mean_color(print).y;
}

static void the_ground_has_as_much_detail_at_poles_edges_and_corners_as_elsewhere(void **state)
{
    float usual = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++)
        usual += roughness(look_down(*state, 0, any_way(seed), 2.5F)) / SEEDS;
    assert_true(usual > 0.02F);
    for (int32_t i = 0; i < 27; i++) {
        const int32_t x = i % 3 - 1, y = i / 3 % 3 - 1, z = i / 9 - 1;
        const Vec3 way = vec3_of((float)x, (float)y, (float)z);
        if (i == 27 / 2 || !is_bare(*state, glms_vec3_scale_as(way, planet_metres)))
            continue;
        const float share = roughness(look_down(*state, 0, way, 2.5F)) / usual;
        if (share < 0.5F || share > 2)
            fail_msg("towards %d, %d, %d it has %.2f of the usual", x, y, z, (double)share);
    }
}

static void from_anywhere_there_is_ground_up_to_the_horizon_and_sky_beyond(void **state)
{
    Studio *studio = *state;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        const float height = 1.6F + 150 * powf(scatter(seed, 3), 3);
        outlook_stand(studio->outlook, any_way(seed), height, 360 * scatter(seed, 4),
                      30 - 120 * scatter(seed, 5));
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT);
        const Print *print = take(studio, 0);
        for (int32_t i = 0; i < PIXELS; i++) {
            Vec3 point;
            if (contrast(print->pixels[i], (uint8_t[4]){0}) == 0 ||
                (studio->quality == QUALITY_LOW && ground_at(studio, print, i, &point) &&
                 print->depths[i] == 1))
                fail_msg("seed %u: there is a hole at pixel %d", seed, i);
        }
    }
}

static void the_halves_differ_and_both_teams_are_as_well_lit(void **state)
{
    Vec3 colors[2][2];
    for (size_t i = 0; i < 4; i++)
        colors[i / 2][i % 2] =
            mean_color(look_down(*state, 0, outlook_way(i / 2 ? 270 : 90, i % 2 ? 135 : 45), 50));
    for (size_t i = 0; i < 2; i++) {
        assert_true(colors[0][i].y > 1.5F * colors[1][i].y && colors[1][i].y > 70);
        assert_true(colors[i][1].x - colors[i][1].z > colors[i][0].x - colors[i][0].z + 10);
        assert_float_equal(glms_vec3_hadd(colors[i][0]) / glms_vec3_hadd(colors[i][1]), 1, 0.08);
    }
}

static void each_pole_has_a_pad_in_its_teams_colour(void **state)
{
    Studio *studio = *state;
    for (int32_t team = 0; team < PLANET_TEAMS; team++) {
        const Vec3 pole = vec3_of_xyz(planet_pole((Team)team));
        const Vec3 paint = glms_vec3_normalize(color_of(team_color((Team)team)));
        const Print *print = look_down(studio, 0, pole, 14);
        int32_t all[2] = {0}, painted[2] = {0};
        for (int32_t i = 0; i < PIXELS; i++) {
            Vec3 point;
            assert_true(ground_at(studio, print, i, &point));
            const bool is_on =
                fabsf(glms_vec3_distance(point, pole) * METRE - PAD_RADIUS) < PAD_HALF_WIDTH;
            const uint8_t *pixel = print->pixels[i];
            all[is_on]++;
            painted[is_on] +=
                glms_vec3_dot(glms_vec3_normalize(vec3_of(pixel[0], pixel[1], pixel[2])), paint) >
                0.985F;
        }
        assert_true(painted[1] > all[1] / 2 && painted[0] < all[0] / 50);
    }
}

/* Whether the rule has the same answer a little to every side. */
static bool is_plainly(const Globe *globe, Vec3 point, bool is_powered)
{
    const Jig jig = jig_upright(point, point);
    for (int32_t i = 0; i < 8; i++) {
        const Vec3 beside =
            jig_point(&jig, glms_vec3_scale(vec3_heading(TURN * (float)i / 8), 0.15F));
        if (globe_has_power(globe, 0, xyz_of_vec3(beside)) != is_powered)
            return false;
    }
    return true;
}

/* Over a point of the ground, without building and then with. The second is returned. */
static const Print *look_at_marks(Studio *studio, Vec3 point, float height)
{
    studio->outlook->signs.is_building = false;
    look_down(studio, 0, point, height);
    studio->outlook->signs.is_building = true;
    const Print *marked = take(studio, 1);
    studio->outlook->signs.is_building = false;
    return marked;
}

static bool is_marked(const Studio *studio, int32_t pixel)
{
    return contrast(studio->prints[0].pixels[pixel], studio->prints[1].pixels[pixel]) > 0;
}

static Vec3 edge_of_range(const Globe *globe, int32_t index, float heading, float *range)
{
    const Building *building = &globe->buildings[index];
    const Jig jig = jig_upright(vec3_of_xyz(building->foot), vec3_of_xyz(building->foot));
    *range = (float)building_stat(globe->rules, building->unit, building->grade, STAT_RANGE) / 10;
    return jig_point(&jig, glms_vec3_scale(vec3_heading(heading), 1.08F * *range));
}

static void power_shows_just_where_the_rule_gives_it(void **state)
{
    enum { PLANTS = 12 };
    Studio *studio = *state;
    Globe *globe = studio->outlook->sighting.globe;
    int32_t judged[2] = {0}, hidden = 0;
    for (uint32_t seed = 0; seed < PLANTS; seed++)
        outlook_plant(studio->outlook, (Team)(seed % 3 == 2), any_way(100 + seed),
                      (uint8_t)(seed % GRADE_BASE));
    for (int32_t seed = 0; seed < PLANTS; seed++) {
        float range = 0;
        const Print *print =
            look_at_marks(studio, edge_of_range(globe, seed, (float)seed, &range), 6);
        for (int32_t i = 0; i < PIXELS; i += 5) {
            Vec3 point;
            assert_true(ground_at(studio, print, i, &point));
            const bool shows = is_marked(studio, i);
            judged[shows]++;
            if (shows && is_plainly(globe, point, false))
                fail_msg("seed %d: pixel %d shows power that is not there", seed, i);
            hidden += !shows && is_plainly(globe, point, true) && is_bare(studio, point);
        }
    }
    /* Pebbles hide a little of it. */
    assert_true(judged[0] > PIXELS / 4 && judged[1] > PIXELS / 4);
    assert_in_range(hidden, 0, judged[1] / 60);
    for (int32_t i = 0; i < PLANTS; i++)
        globe_raze(globe, i);
}

static void a_ring_shows_the_range_of_the_chosen_building_and_of_a_ghost(void **state)
{
    Studio *studio = *state;
    Globe *globe = studio->outlook->sighting.globe;
    PlanetSigns *signs = &studio->outlook->signs;
    for (uint32_t seed = 0; seed < 4; seed++) {
        const bool is_ghost = seed % 2;
        const int32_t index = outlook_plant(studio->outlook, 1, any_way(seed), is_ghost ? 0 : 3);
        const Building *plant = &globe->buildings[index];
        signs->chosen = is_ghost ? BUILDING_NONE : index;
        signs->ghost =
            (Ghost){.unit = is_ghost ? plant->unit : (Ref)REF_NONE, .place = plant->place};
        float range = 0, furthest = 0;
        const Print *print = look_at_marks(studio, edge_of_range(globe, index, 0, &range), 10);
        for (int32_t i = 0; i < PIXELS; i++) {
            Vec3 point;
            if (is_marked(studio, i) && ground_at(studio, print, i, &point))
                furthest = fmaxf(furthest, glms_vec3_distance(point, vec3_of_xyz(plant->foot)));
        }
        assert_float_equal(furthest, range, 0.3);
        globe_raze(globe, index);
    }
    signs->ghost.unit = REF_NONE;
}

/* Pixels of a view straight down that are well above the ground, which is level as seen so. */
static int32_t raised_pixels(const Print *print)
{
    const Camera *camera = &print->vantage.camera;
    const vec4s clip = glms_mat4_mulv(camera->to_clip, (vec4s){{0, 0.03F, 0, 1}});
    int32_t count = 0;
    for (int32_t i = 0; i < PIXELS; i++)
        count += print->depths[i] < (clip.z / clip.w + 1) / 2;
    return count;
}

static void no_pebble_or_tuft_pokes_through_a_highway(void **state)
{
    Studio *studio = *state;
    Globe *globe = studio->outlook->sighting.globe;
    if (studio->quality != QUALITY_LOW)
        skip();
    int32_t littered = 0;
    for (uint32_t seed = 0; seed < 6; seed++) {
        const Vec3 way = any_way(seed);
        if (!is_bare(studio, glms_vec3_scale(way, planet_metres)))
            continue;
        littered += raised_pixels(look_down(studio, 0, way, 1.8F)) > 0;
        globe_raise(globe, 0,
                    &(Building){.place = sphere_place(direction_of_vec3(way)),
                                .id = 1,
                                .unit = planet_ware(globe->rules, PURPOSE_HIGHWAY)});
        assert_int_equal(raised_pixels(take(studio, 0)), 0);
        globe_raze(globe, 0);
    }
    assert_in_range(littered, 2, 6);
}

static void the_ground_is_marked_hot_just_where_it_drains_life(void **state)
{
    const Studio *studio = *state;
    int32_t hot = 0;
    for (uint32_t seed = 0; seed < 20000; seed++) {
        const Vec3 point = glms_vec3_scale(any_way(seed), planet_metres);
        const float cool = zones_from_heat(&studio->zones, point);
        hot += cool < 0;
        if (fabsf(cool) > 0.03F && (cool < 0) != land_is_hot(studio->land, xyz_of_vec3(point)))
            fail_msg("seed %u: %.2f m from the mark", seed, (double)cool);
    }
    assert_true(hot > 100);
}

static void the_ground_is_darker_behind_a_rock_than_before_it(void **state)
{
    Studio *studio = *state;
    float sums[2] = {0};
    for (int32_t i = 0, rocks = 0; i < studio->land->count && rocks < 8; i++) {
        const Solid *rock = &studio->land->solids[i];
        if (studio->land->features[i] != FEATURE_GREY_ROCK || rock->desc.half.y < 3 * METRE / 2)
            continue;
        rocks++;
        const Print *print = look_down(studio, 0, vec3_of_xyz(rock->home.middle), 12);
        for (int32_t k = 0; k < PIXELS; k++) {
            Vec3 point;
            assert_true(ground_at(studio, print, k, &point));
            const int32_t gap = solid_touch(rock, &rock->home, xyz_of_vec3(point)).distance;
            const Vec3 way = glms_vec3_normalize(vantage_point(&print->vantage, point));
            if (gap > METRE / 2 && gap < METRE)
                sums[glms_vec3_dot(way, stage_sun) > 0] += print->pixels[k][1];
        }
    }
    assert_true(sums[0] > 0 && sums[0] < 0.9F * sums[1]);
}

static void the_sun_is_as_high_everywhere_and_never_spins_over_a_pole(void **state)
{
    (void)state;
    const float step = 0.2F;
    Vantage vantage = {0};
    Vec3 last = {0};
    for (int32_t i = 0; i < 1800; i++) {
        const Vec3 up = outlook_way(30, step * (float)i - 20),
                   ahead = outlook_way(30, step * (float)i + 70);
        vantage_follow(&vantage,
                       &(Viewpoint){glms_vec3_scale(up, planet_metres + 2), ahead, .field = 1},
                       (Vec2){1, 1});
        const Vec3 sun = jig_direction(&(Jig){.axes = {vantage.x, vantage.y, vantage.z}},
                                       glms_vec3(firmament_light(&vantage).sun));
        assert_float_equal(glms_vec3_dot(sun, up), stage_sun.y, 1e-3);
        assert_true(i == 0 || glms_vec3_distance(sun, last) < 1.05F * glm_rad(step));
        last = sun;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_plates_close_the_ball_and_their_texture_is_nowhere_pinched),
        cmocka_unit_test(no_ground_is_a_shifted_copy_of_itself_or_of_its_mirror_image),
        cmocka_unit_test(the_ground_has_as_much_detail_at_poles_edges_and_corners_as_elsewhere),
        cmocka_unit_test(from_anywhere_there_is_ground_up_to_the_horizon_and_sky_beyond),
        cmocka_unit_test(the_halves_differ_and_both_teams_are_as_well_lit),
        cmocka_unit_test(each_pole_has_a_pad_in_its_teams_colour),
        cmocka_unit_test(power_shows_just_where_the_rule_gives_it),
        cmocka_unit_test(a_ring_shows_the_range_of_the_chosen_building_and_of_a_ghost),
        cmocka_unit_test(no_pebble_or_tuft_pokes_through_a_highway),
        cmocka_unit_test(the_ground_is_marked_hot_just_where_it_drains_life),
        cmocka_unit_test(the_ground_is_darker_behind_a_rock_than_before_it),
        cmocka_unit_test(the_sun_is_as_high_everywhere_and_never_spins_over_a_pole),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
