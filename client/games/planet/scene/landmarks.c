/* Carves each kind of solid within the shape that robots run into. */
#include "client/games/planet/scene/landmarks.h"

#include <string.h>

#include "client/games/planet/scene/crust.h"
#include "client/games/planet/scene/lettering.h"
#include "client/render/stage.h"

enum { VOLCANO_SIDES = 24, VOLCANO_TIERS = 7, LAVA_STREAMS = 5, PUFFS = 9, SPARKS = 14 };

/* One solid, while it is carved. */
typedef struct Quarry {
    Carving *carving;
    Jig jig;
    Vec3 half;
    float ground; /* Its own y at which it comes out of the ground. */
    Feature feature;
    uint32_t key;
    const char *word; /* Of a signpost. */
} Quarry;

static Quarry quarry_of(Carving *carving, const Land *land, int32_t index)
{
    const Solid *solid = &land->solids[index];
    Quarry quarry = {.carving = carving,
                     .jig.middle = vec3_of_xyz(solid->home.middle),
                     .half = vec3_of_xyz(solid->desc.half),
                     .feature = land->features[index],
                     .key = (uint32_t)index << 12};
    for (size_t i = 0; i < 3; i++)
        quarry.jig.axes[i] = vec3_of_direction(solid->home.axes[i]);
    quarry.ground = planet_metres - glms_vec3_norm(quarry.jig.middle);
    return quarry;
}

/* The next of its random numbers, from 0 to 1. */
static float draw(Quarry *quarry)
{
    return scatter(quarry->key++, 77);
}

/* Off a corner, or off an edge if one of the signs is 0. */
static void chip(Quarry *quarry, Hewn *block, Vec3 signs, float depth)
{
    for (size_t i = 0; i < 3; i++)
        signs.raw[i] = signs.raw[i] * (0.45F + draw(quarry)) + 0.16F * (draw(quarry) - 0.5F);
    hewn_chip(block, signs, depth * (0.45F + 0.55F * draw(quarry)));
}

/* Any of its 8 corners and 12 edges. */
static void chip_all_round(Quarry *quarry, Hewn *block, float corner_depth, float edge_depth)
{
    for (int32_t i = 0; i < 27; i++) {
        const int32_t x = i % 3 - 1, y = i / 3 % 3 - 1, z = i / 9 - 1, ways = x * x + y * y + z * z;
        if (ways >= 2)
            chip(quarry, block, vec3_of((float)x, (float)y, (float)z),
                 ways == 3 ? corner_depth : edge_depth);
    }
}

/* Dust lies on what has been carved since that vertex: on its tops, and about its foot. */
static void settle_dust(const Quarry *quarry, uint32_t first, float amount)
{
    CarvedVertex *vertices = quarry->carving->vertices.items;
    const Vec3 dust = crust_dust(glms_vec3_scale_as(quarry->jig.middle, planet_metres));
    for (uint32_t i = first; i < quarry->carving->vertices.count; i++) {
        const float length = glms_vec3_norm(vertices[i].position);
        const float upward = glms_vec3_dot(vertices[i].normal, vertices[i].position) / length;
        vertices[i].accent = dust;
        vertices[i].cover = amount * fmaxf(upward * upward * upward,
                                           0.9F - 0.6F * fmaxf(length - planet_metres, 0));
    }
}

static void carve_rock(Quarry *quarry)
{
    const bool is_black = quarry->feature == FEATURE_BLACK_ROCK;
    const float size = fminf(glms_vec3_min(quarry->half), 1.2F);
    const uint32_t first = quarry->carving->vertices.count;
    const Vec3 color = glms_vec3_lerp(color_of(is_black ? 0x383644 : 0x8f949c),
                                      color_of(is_black ? 0x443a42 : 0xa3a09a), draw(quarry));
    /* It is two lumps that have split apart. A little more girth makes up for what chips take. */
    const Vec3 half = glms_vec3_adds(quarry->half, 0.07F * size);
    const float split = half.x * (draw(quarry) < 0.5F ? -1 : 1) * (0.15F + 0.25F * draw(quarry));
    for (int32_t side = -1; side <= 1; side += 2) {
        const float end = (float)side * half.x, inner = split - (float)side * 0.22F * size;
        const float less = split * end > 0 ? 0.2F * size : 0;
        Hewn lump = hewn_box(vec3_of((end + inner) / 2, 0, 0),
                             vec3_of(fabsf(end - inner) / 2, half.y - less, half.z - less / 2));
        chip_all_round(quarry, &lump, 0.6F * size, 0.4F * size);
        carve_hewn(quarry->carving, &quarry->jig, &lump,
                   &(Lacquer){.color = glms_vec3_scale(color, 1 - less / 3), .joint = -0.03F});
    }
    settle_dust(quarry, first, is_black ? 0.3F : 0.5F);
}

/* On one of its four sides, at a height, and a little proud of it. */
static Jig side_of(const Jig *jig, uint32_t side, float y, float out)
{
    const Vec3 normal = vec3_heading(TURN * (float)side / 4);
    return (Jig){jig_point(jig, vec3_raised(glms_vec3_scale(normal, out + 0.015F), y)),
                 {jig_direction(jig, vec3_turned(normal, TURN / 4)), jig->axes[1],
                  jig_direction(jig, normal)}};
}

static void carve_runes(Quarry *quarry, float low, float high, float inset)
{
    for (uint32_t side = 0; side < 4; side++) {
        const float width = side % 2 ? quarry->half.z : quarry->half.x;
        const float out = (side % 2 ? quarry->half.x : quarry->half.z) - inset;
        const float size = fminf(0.55F, 0.6F * width);
        const int32_t rows = (int32_t)((high - low) / (1.5F * size));
        for (int32_t row = 0; row < rows; row++) {
            const float y = glm_lerp(low, high, ((float)row + 0.5F) / (float)rows);
            letter_text(quarry->carving,
                        &(Stylus){side_of(&quarry->jig, side, y, out), size, 0x8ff0dc},
                        (const char[]){(char)('0' + (int32_t)(10 * draw(quarry))), '\0'});
        }
    }
}

/* A plinth and a flat cap of its whole girth, and between them drums with a column of runes. */
static void carve_monolith(Quarry *quarry)
{
    const float inset = 0.08F, band = fminf(0.45F, (quarry->half.y - quarry->ground) / 4);
    const float low = quarry->ground + band, high = quarry->half.y - band;
    const int32_t drums = (int32_t)ceilf((high - low) / 2.6F);
    for (int32_t i = -1; i <= drums; i++) {
        const bool is_drum = is_index(i, drums);
        const float from = i < 0 ? -quarry->half.y : glm_lerp(low, high, (float)i / (float)drums);
        const float to =
            i == drums ? quarry->half.y : glm_lerp(low, high, (float)(i + 1) / (float)drums);
        const float in = is_drum ? inset : 0;
        const uint32_t first = quarry->carving->vertices.count;
        Hewn block = hewn_box(vec3_of(0, (from + to) / 2, 0),
                              vec3_of(quarry->half.x - in, (to - from) / 2, quarry->half.z - in));
        for (uint32_t k = 0; k < 4; k++) {
            const Vec3 corner = vec3_heading(TURN * ((float)k + 0.5F) / 4);
            hewn_chip(&block, corner, is_drum ? 0.16F : 0.09F);
            if (draw(quarry) < 0.3F)
                chip(quarry, &block, vec3_raised(corner, 0.7F), 0.3F);
        }
        const Vec3 color =
            glms_vec3_scale(color_of(is_drum ? 0x747c80 : 0xbfc0bb), 0.94F + 0.12F * draw(quarry));
        carve_hewn(quarry->carving, &quarry->jig, &block,
                   &(Lacquer){.color = color, .joint = -0.01F});
        settle_dust(quarry, first, 0.42F);
        if (is_drum)
            carve_runes(quarry, from + 0.2F, to - 0.2F, inset);
    }
}

static void lay_stone(Quarry *quarry, Vec2 from, Vec2 to, bool is_top)
{
    const uint32_t first = quarry->carving->vertices.count;
    const Vec3 half = vec3_of(quarry->half.x + 0.04F - 0.12F * draw(quarry), (to.y - from.y) / 2,
                              (to.x - from.x) / 2);
    Hewn stone = hewn_box(vec3_of(0, (from.y + to.y) / 2, (from.x + to.x) / 2), half);
    for (int32_t i = 0; i < 4; i++)
        if (draw(quarry) < (is_top ? 0.6F : 0.12F))
            chip(quarry, &stone, vec3_of(i % 2 ? 1 : -1, 1, i / 2 ? 1 : -1),
                 is_top ? 0.42F : 0.25F);
    const Vec3 color = glms_vec3_lerp(color_of(0xc2a27c), color_of(0xa67e5e), draw(quarry));
    carve_hewn(quarry->carving, &quarry->jig, &stone, &(Lacquer){.color = color, .joint = 0.018F});
    settle_dust(quarry, first, 0.45F);
}

/* Courses of stones that break joint. */
static void carve_wall(Quarry *quarry)
{
    const Vec3 half = quarry->half;
    const int32_t courses = (int32_t)fmaxf(roundf((half.y - quarry->ground) / 0.95F), 1);
    const int32_t stones = (int32_t)fmaxf(roundf(half.z / 0.95F), 1);
    const float length = 2 * half.z / (float)stones,
                rise = (half.y - quarry->ground) / (float)courses;
    for (int32_t course = 0; course < courses; course++) {
        const float top = quarry->ground + rise * (float)(course + 1);
        const int32_t odd = course % 2;
        Vec2 from = {-half.z, course == 0 ? -half.y : top - rise};
        for (int32_t i = 1; i <= stones + odd; i++) {
            const float along = (float)i - 0.5F * (float)odd + 0.3F * (draw(quarry) - 0.5F);
            const Vec2 to = {i == stones + odd ? half.z : along * length - half.z, top};
            lay_stone(quarry, from, to, course == courses - 1);
            from.x = to.x;
        }
    }
}

static float cone_radius(const Quarry *quarry, float y)
{
    return glm_lerp(quarry->half.x, quarry->half.z, (y + quarry->half.y) / (2 * quarry->half.y));
}

/* Tiers climb its slope to the rim. Two more cross the rim and go down into the crater. */
static Vec3 volcano_corner(const Quarry *quarry, uint32_t tier, uint32_t side)
{
    const uint32_t key = quarry->key + tier * VOLCANO_SIDES + side % VOLCANO_SIDES;
    const float round = (float)(side % VOLCANO_SIDES) + 0.5F * (float)tier + 0.5F * scatter(key, 1);
    const Vec3 way = vec3_heading(TURN * round / VOLCANO_SIDES);
    if (tier > VOLCANO_TIERS) {
        const bool is_rim = tier == VOLCANO_TIERS + 1;
        return vec3_raised(glms_vec3_scale(way, quarry->half.z * (is_rim ? 0.82F : 0.64F)),
                           quarry->half.y + (is_rim ? 0.22F * scatter(key, 2) : -0.25F));
    }
    const bool is_end = tier == 0 || tier == VOLCANO_TIERS;
    const float y =
        glm_lerp(-quarry->half.y, quarry->half.y,
                 ((float)tier + (is_end ? 0 : 0.5F * scatter(key, 2) - 0.25F)) / VOLCANO_TIERS);
    return vec3_raised(
        glms_vec3_scale(way, cone_radius(quarry, y) + 0.4F * scatter(key, 3) - 0.18F), y);
}

/* How far a corner is from the lava that runs down from the rim along a few chains of edges. */
static float from_lava(const Quarry *quarry, uint32_t tier, uint32_t side)
{
    const float up = (float)tier / VOLCANO_TIERS;
    for (uint32_t stream = 0; stream < LAVA_STREAMS; stream++) {
        const uint32_t key = quarry->key + stream;
        uint32_t bed = stream * VOLCANO_SIDES / LAVA_STREAMS + (uint32_t)(3 * scatter(key, 20));
        for (uint32_t above = VOLCANO_TIERS; above > tier; above--)
            bed += scatter(key, 21 + above) < 0.5F;
        if (bed % VOLCANO_SIDES == side % VOLCANO_SIDES)
            return 0.12F * scatter(key, 5) * (1 - up) - 0.09F - 0.12F * up * scatter(key, 6 + tier);
    }
    return tier > VOLCANO_TIERS + 1 ? -0.05F : 0.6F - 0.35F * fminf(up, 1);
}

static void carve_slope(Quarry *quarry, const uint32_t tiers[3], const uint32_t sides[3])
{
    Facet facet = {.count = 3};
    for (uint32_t i = 0; i < facet.count; i++)
        facet.corners[i] = volcano_corner(quarry, tiers[i], sides[i]);
    const float tone = 0.85F + 0.3F * scatter(quarry->carving->vertices.count, 4);
    CarvedVertex *fan = carve_facet(quarry->carving, &quarry->jig, &facet,
                                    &(Lacquer){.color = glms_vec3_scale(color_of(0x54464c), tone),
                                               .accent = glms_vec3_scale(color_of(0x8a4630), tone),
                                               .heat = 1});
    if (fan == NULL)
        return;
    fan->inside = 0;
    for (uint32_t i = 0; i < facet.count; i++) {
        fan[1 + i].inside = from_lava(quarry, tiers[i], sides[i]);
        fan[1 + i].cover = 0.9F * glm_pow2((float)tiers[i] / VOLCANO_TIERS);
        /* The fan's middle is nearer to the ends of the longer edges. */
        const Vec3 *corners = facet.corners;
        const float opposite = glms_vec3_distance(corners[(i + 1) % 3], corners[(i + 2) % 3]);
        const float rim = opposite + glms_vec3_distance(corners[i], corners[(i + 1) % 3]) +
                          glms_vec3_distance(corners[i], corners[(i + 2) % 3]);
        fan->inside += fan[1 + i].inside * (1 - opposite / rim) / 2;
        fan->cover += fan[1 + i].cover / 3;
    }
}

static void carve_volcano(Quarry *quarry)
{
    Facet pool = {.count = VOLCANO_SIDES};
    for (uint32_t side = 0; side < VOLCANO_SIDES; side++) {
        for (uint32_t tier = 0; tier < VOLCANO_TIERS + 2; tier++) {
            carve_slope(quarry, (uint32_t[]){tier, tier + 1, tier},
                        (uint32_t[]){side + 1, side, side});
            carve_slope(quarry, (uint32_t[]){tier, tier + 1, tier + 1},
                        (uint32_t[]){side + 1, side + 1, side});
        }
        pool.corners[side] = volcano_corner(quarry, VOLCANO_TIERS + 2, side);
    }
    CarvedVertex *fan =
        carve_facet(quarry->carving, &quarry->jig, &pool, &(Lacquer){.heat = 1, .joint = 0.05F});
    if (fan != NULL)
        fan->inside = -0.2F;
}

typedef struct Notice {
    const char *picture;
    uint32_t paint, picture_paint;
} Notice;

static const Lacquer oak = {.color = {{0.66F, 0.45F, 0.25F}}, .cover = -1, .joint = -0.07F};

/* A painted board in a frame of oak. It faces along x, and a pointed one points along -z. */
static void carve_board(Carving *carving, const Jig *jig, Vec3 half, uint32_t paint,
                        bool is_pointed)
{
    const Lacquer painted = {.color = color_of(paint), .cover = -1, .joint = -1};
    for (int32_t layer = 0; layer < 2; layer++) {
        const Vec3 own = layer ? half : glms_vec3_add(half, vec3_of(-0.02F, 0.06F, 0.08F));
        Hewn board = hewn_box(glms_vec3_zero(), own);
        for (int32_t side = -1; side <= 1; side += 2) {
            hewn_chip(&board, vec3_of(0, (float)side, -1), is_pointed ? 0.7F * own.y : 0.08F);
            hewn_chip(&board, vec3_of(0, (float)side, 1), 0.08F);
        }
        carve_hewn(carving, jig, &board, layer ? &painted : &oak);
    }
}

/* On both faces of a board. The text's middle is at `at`, whose x is half the thickness. */
static void letter_board(Carving *carving, const Jig *board, Vec3 at, Stylus stylus,
                         const char *text)
{
    for (uint32_t side = 1; side < 4; side += 2) {
        stylus.jig = side_of(board, side, at.y, at.x);
        stylus.jig.middle = vec3_along(stylus.jig.middle, board->axes[2], at.z);
        letter_text(carving, &stylus, text);
    }
}

/* Its arm is end on to one who comes from the pole, so a board on its top faces that way. */
static void carve_signpost(Quarry *quarry)
{
    static const Notice notices[] = {{"#", 0x2b4256, 0x8ff0dc}, {"^", 0x5a2620, 0xff9030}};
    const Notice *notice = &notices[quarry->feature == FEATURE_SIGN_TO_VOLCANOES];
    const Jig *jig = &quarry->jig;
    const float girth = quarry->half.x, thick = 0.07F;
    Hewn post = hewn_box(glms_vec3_zero(), vec3_of(girth, quarry->half.y, girth));
    for (uint32_t k = 0; k < 4; k++) {
        hewn_chip(&post, vec3_heading(TURN * ((float)k + 0.5F) / 4), 0.41F * girth);
        hewn_chip(&post, vec3_raised(vec3_heading(TURN * (float)k / 4), 1), 0.3F * girth);
    }
    carve_hewn(quarry->carving, jig, &post, &oak);
    Jig arm = *jig;
    arm.middle = jig_point(jig, vec3_of(0, quarry->half.y - 0.55F, -1.35F));
    const Jig top = {jig_point(jig, vec3_of(0, quarry->half.y + 0.55F, 0)),
                     {jig->axes[2], jig->axes[1], glms_vec3_negate(jig->axes[0])}};
    const Stylus word = {.height = fminf(0.23F, 2.07F / (float)strlen(quarry->word)),
                         .color = 0xfff1d0};
    carve_board(quarry->carving, &arm, vec3_of(thick, 0.26F, 1.3F), notice->paint, true);
    letter_board(quarry->carving, &arm, vec3_of(thick, 0, 0.04F), word, quarry->word);
    carve_board(quarry->carving, &top, vec3_of(thick, 0.54F, 1.14F), notice->paint, false);
    letter_board(quarry->carving, &top, vec3_of(thick, -0.31F, 0), word, quarry->word);
    letter_board(quarry->carving, &top, vec3_of(thick, 0.17F, 0),
                 (Stylus){.height = 0.46F, .color = notice->picture_paint}, notice->picture);
}

void landmark_carve(Carving *stones, const Land *land, int32_t solid, const char *const words[2])
{
    static void (*const carvers[FEATURE_COUNT])(Quarry * quarry) = {
        [FEATURE_GREY_ROCK] = carve_rock,
        [FEATURE_BLACK_ROCK] = carve_rock,
        [FEATURE_MONOLITH] = carve_monolith,
        [FEATURE_WALL] = carve_wall,
        [FEATURE_VOLCANO] = carve_volcano,
        [FEATURE_SIGN_TO_MONOLITHS] = carve_signpost,
        [FEATURE_SIGN_TO_VOLCANOES] = carve_signpost,
    };
    Quarry quarry = quarry_of(stones, land, solid);
    quarry.word = words[quarry.feature == FEATURE_SIGN_TO_VOLCANOES];
    if (carvers[quarry.feature] != NULL)
        carvers[quarry.feature](&quarry);
}

void landmark_carve_skirt(Carving *skirts, const Land *land, int32_t solid)
{
    const Quarry quarry = quarry_of(skirts, land, solid);
    if (quarry.feature == FEATURE_GROUND || quarry.feature == FEATURE_VOLCANO)
        return;
    const Vec3 up = glms_vec3_normalize(quarry.jig.middle);
    const Vec3 own_up =
        vec3_of(glms_vec3_dot(up, quarry.jig.axes[0]), glms_vec3_dot(up, quarry.jig.axes[1]),
                glms_vec3_dot(up, quarry.jig.axes[2]));
    const bool is_box = land->solids[solid].desc.shape == SOLID_BOX;
    const Vec3 half = is_box ? quarry.half : vec3_of(quarry.half.x, quarry.half.y, quarry.half.x);
    const float height = glms_vec3_dot(half, glms_vec3_abs(own_up)) - quarry.ground;
    const float tuck = fminf(0.3F * glms_vec3_min(half), 0.35F),
                spread = tuck + fminf(0.3F + 0.9F * glms_vec3_min(half), 1.2F);
    const Hewn box = hewn_box(glms_vec3_zero(), vec3_of(half.x - tuck, half.y, half.z - tuck));
    const Facet foot = hewn_section(&box, (Cut){own_up, quarry.ground});
    /* Three spokes at each corner, and the first again. Its outer row comes first. */
    const uint32_t spokes = 3 * foot.count + 1;
    CarvedVertex *grid = foot.count >= 3 ? carve_grid(skirts, 3, spokes) : NULL;
    for (uint32_t i = 0; grid != NULL && i < spokes; i++) {
        const Vec3 at = foot.corners[i / 3 % foot.count];
        const Vec3 before = glms_vec3_sub(at, foot.corners[(i / 3 + foot.count - 1) % foot.count]);
        const Vec3 after = glms_vec3_sub(foot.corners[(i / 3 + 1) % foot.count], at);
        const Vec3 along = glms_vec3_lerp(glms_vec3_normalize(before), glms_vec3_normalize(after),
                                          (float)(i % 3) / 2);
        const Vec3 out =
            jig_direction(&quarry.jig, glms_vec3_normalize(glms_vec3_cross(along, own_up)));
        const Vec3 point = jig_point(&quarry.jig, at);
        for (uint32_t row = 0; row < 3; row++)
            grid[row * spokes + i] = (CarvedVertex){
                .position = vec3_along(point, out, spread * (1 - (float)row / 2)),
                .inside = (const float[]){0, 0.68F, 1}[row],
                .normal = out,
                .cover = (const float[]){1, 0.7F, 0}[row] * fminf(height, fminf(9 * half.x, 6))};
    }
}

static void stage_plume(const Quarry *volcano, Renderer *renderer, const Vantage *vantage,
                        double clock_s)
{
    const Vec3 mouth =
        vantage_point(vantage, jig_point(&volcano->jig, vec3_of(0, volcano->half.y, 0)));
    const float size = volcano->half.z;
    for (uint32_t i = 0; i < PUFFS + SPARKS; i++) {
        const bool is_puff = i < PUFFS;
        const double turns =
            is_puff ? clock_s / 11 + (double)i / PUFFS : clock_s / 2.3 + scatter(i, 1);
        const uint32_t key = volcano->key + i + 64 * (uint32_t)turns;
        const float age = (float)fmod(turns, 1);
        const Vec3 aside =
            glms_vec3_scale(vec3_heading(TURN * scatter(key, 2)), size * scatter(key, 3));
        const Vec3 off =
            is_puff ? vec3_raised(vec3_along(vec3_of(5 * age * age, 0, 0), aside, age), 15 * age)
                    : vec3_raised(glms_vec3_scale(aside, 2 * age), 15 * age * (1.15F - age));
        const Vec3 at =
            glms_vec3_add(mouth, vantage_direction(vantage, jig_direction(&volcano->jig, off)));
        const Sprite puff = {at,
                             size * 0.7F + 2.6F * age,
                             .cover = 1,
                             .color = glms_vec3_lerp(color_of(0xe0703a), color_of(0x6e5f66),
                                                     glm_smoothstep(0, 0.35F, age)),
                             .strength = glm_smoothstep(0, 0.1F, age) * (1 - age * age),
                             .edge = 1.2F,
                             .core = 0.9F,
                             .spin = scatter(key, 4)};
        const Sprite spark = {at,
                              0.13F,
                              .cover = 0.5F,
                              .color = {{1, 0.45F, 0.1F}},
                              .strength = 1 - age * age,
                              .edge = 1,
                              .core = 0.7F};
        stage_sprite(renderer, is_puff ? SPRITE_CLOUD : SPRITE_GLOW, is_puff ? &puff : &spark);
    }
    stage_sprite(renderer, SPRITE_GLOW,
                 &(Sprite){mouth, 1.4F * size, .color = {{1, 0.4F, 0.1F}}, .strength = 0.4F});
}

void landmarks_stage(const Land *land, Renderer *renderer, const Vantage *vantage, double clock_s)
{
    for (int32_t i = 0; i < land->volcano_count; i++) {
        const Quarry volcano = quarry_of(NULL, land, land->volcanoes[i]);
        if (vantage_sees(vantage, volcano.jig.middle, volcano.half.y + 20))
            stage_plume(&volcano, renderer, vantage, clock_s);
    }
}
