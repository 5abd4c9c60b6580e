/* The meshes of Planet's solids, against the shapes that robots run into. */
#include "client/games/planet/scene/landmarks.h"

#include "server/games/rulebook.h"
#include "tests/support/test.h"

static const char *const words[] = {"MONOLITHS", "VOLCANOES"};

static int land_set_up(void **state)
{
    Rulebook book;
    if (!rulebook_load(&book, NULL, stderr))
        return -1;
    *state = memory_zeroed(1, sizeof(Land));
    land_lay_out(*state, &planet_rules(rulebook_find(&book, "planet", &(Error){0})->rules)->land);
    rulebook_release(&book);
    return 0;
}

static int land_tear_down(void **state)
{
    free(*state);
    return 0;
}

static bool is_signpost(Feature feature)
{
    return feature == FEATURE_SIGN_TO_MONOLITHS || feature == FEATURE_SIGN_TO_VOLCANOES;
}

/* Nothing stands out of it, and nothing of it is far from what is drawn. */
static void assert_fills(const Carving *carving, const Solid *solid, int32_t index)
{
    const CarvedVertex *vertices = carving->vertices.items;
    Vec3 least = {0}, most = {0};
    for (uint32_t i = 0; i < carving->vertices.count; i++) {
        const Xyz point = xyz_of_vec3(vertices[i].position);
        if (solid_touch(solid, &solid->home, point).distance > METRE / 4)
            fail_msg("solid %d: vertex %u stands out", index, i);
        for (size_t axis = 0; axis < 3; axis++) {
            const float along =
                (float)xyz_part(xyz_sub(point, solid->home.middle), solid->home.axes[axis]) / METRE;
            least.raw[axis] = fminf(least.raw[axis], along);
            most.raw[axis] = fmaxf(most.raw[axis], along);
        }
    }
    const Vec3 half = vec3_of_xyz(solid->desc.half);
    const float deep = solid->desc.shape == SOLID_BOX ? half.z : half.x;
    if (fmaxf(fmaxf(half.x - most.x, half.x + least.x),
              fmaxf(fmaxf(deep - most.z, deep + least.z), half.y - most.y)) > 0.25F)
        fail_msg("solid %d is drawn too small", index);
}

static void each_solid_is_drawn_where_robots_run_into_it(void **state)
{
    const Land *land = *state;
    for (int32_t i = 1; i < land->count; i++) {
        Carving carving = carving_create();
        landmark_carve(&carving, land, i, words);
        /* A box has 30. */
        assert_true(carving.vertices.count > 60);
        if (!is_signpost(land->features[i]))
            assert_fills(&carving, &land->solids[i], i);
        carving_destroy(&carving);
    }
}

static void each_signposts_arm_points_to_what_it_names(void **state)
{
    const Land *land = *state;
    int32_t posts = 0;
    for (int32_t i = 0; i < land->count; i++) {
        if (!is_signpost(land->features[i]))
            continue;
        Carving carving = carving_create();
        landmark_carve(&carving, land, i, words);
        const CarvedVertex *vertices = carving.vertices.items;
        const float post = (float)land->solids[i].home.middle.x / METRE;
        const float way = land->features[i] == FEATURE_SIGN_TO_MONOLITHS ? 1 : -1;
        float ahead = 0, behind = 0;
        for (uint32_t k = 0; k < carving.vertices.count; k++) {
            ahead = fmaxf(ahead, way * (vertices[k].position.x - post));
            behind = fmaxf(behind, way * (post - vertices[k].position.x));
        }
        assert_true(ahead > 2 && behind < 0.5F);
        posts++;
        carving_destroy(&carving);
    }
    assert_int_equal(posts, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solid_is_drawn_where_robots_run_into_it),
        cmocka_unit_test(each_signposts_arm_points_to_what_it_names),
    };
    return cmocka_run_group_tests(tests, land_set_up, land_tear_down);
}
