/* Laying out the land. Everything is put in the north, and mirrored. */
#include "common/games/planet/land.h"

#include "common/math/random.h"

enum {
    QUARTER = FINE_TURN / 4,
    MONOLITHS_LONGITUDE = QUARTER,
    VOLCANOES_LONGITUDE = 3 * QUARTER,
    POLE_CLEARING = 16 * METRE,
    SUNK = METRE, /* So far underground, an upright solid has no gap beneath its corners. */
    GAP = 3 * METRE / 2,
};

typedef struct Mason {
    Land *land;
    const LandRules *rules;
    Random random;
} Mason;

static Xyz mirrored(Xyz v)
{
    return (Xyz){v.x, -v.y, v.z};
}

static void add_pair(Land *land, Feature feature, SolidShape shape, Xyz middle, Xyz half, Xyz up,
                     Xyz ahead)
{
    for (int32_t side = 0; side < 2 && land->count < LAND_FEATURES_MAX - 1 + side; side++) {
        if (feature == FEATURE_VOLCANO)
            land->volcanoes[land->volcano_count++] = (int16_t)land->count;
        land->features[land->count] = (uint8_t)feature;
        land->solids[land->count++] = solid_stand(shape, middle, half, up, ahead);
        middle = mirrored(middle);
        up = mirrored(up);
        ahead = mirrored(ahead);
    }
}

/* `size.y` is its whole height above the ground, and the others are halves. */
static void stand(Land *land, Feature feature, SolidShape shape, Xyz up, Xyz size, Xyz ahead)
{
    const int32_t half = (size.y + SUNK) / 2;
    add_pair(land, feature, shape, xyz_scale(up, PLANET_RADIUS - SUNK + half),
             (Xyz){size.x, half, size.z}, up, ahead);
}

static bool is_clear_of_solids(const Land *land, Xyz foot, int32_t radius)
{
    return realm_has_room(&(Realm){land->solids + 1, land->count - 1, true}, foot, radius, 0);
}

static bool is_clear_of_lodes(const LandRules *rules, Xyz foot, int32_t radius)
{
    for (const Lode *lode = rules->lodes; lode < rules->lodes + rules->lodes_count; lode++)
        if (xyz_is_within(planet_point(planet_site_place(lode->at)), foot,
                          radius + (lode->is_large ? LARGE_DEPOSIT_RADIUS : DEPOSIT_RADIUS)))
            return false;
    return true;
}

/* So many metres north and east of a point on the equator. */
static Xyz off_equator(int32_t longitude, int32_t north, int32_t east)
{
    return sphere_up_at(QUARTER - planet_angle(north), longitude + planet_angle(east));
}

static void put_signposts(Land *land)
{
    for (int32_t i = 0; i < 2; i++) {
        const Xyz up = sphere_up_at(planet_angle(PAD_RADIUS + 4 * METRE),
                                    i == 0 ? MONOLITHS_LONGITUDE : VOLCANOES_LONGITUDE);
        stand(land, i == 0 ? FEATURE_SIGN_TO_MONOLITHS : FEATURE_SIGN_TO_VOLCANOES, SOLID_CYLINDER,
              up, (Xyz){METRE / 6, 3 * METRE, METRE / 6}, sphere_towards(up, planet_pole(1)));
    }
}

/* No stretch is so long that the way round it is far. */
static void put_wall(Mason *mason)
{
    enum { LENGTH = 6 * METRE, RUN_MAX = 4 };
    const int32_t step = planet_angle(LENGTH);
    int32_t run = 0;
    for (int32_t at = QUARTER - step / 2; at > planet_angle(POLE_CLEARING - LENGTH / 2);
         at -= step) {
        const bool is_last = at - step <= planet_angle(POLE_CLEARING - LENGTH / 2);
        run = !is_last && (run == RUN_MAX || (run > 1 && random_below(&mason->random, 3) == 0))
                  ? 0
                  : run + 1;
        if (run == 0)
            continue;
        const Xyz up = sphere_up_at(at, 0);
        const int32_t height = random_between(&mason->random, 3, 11) * METRE / 2;
        stand(mason->land, FEATURE_WALL, SOLID_BOX, up,
              (Xyz){METRE * 7 / 10, height, LENGTH / 2 + METRE / 8}, sphere_north(up));
    }
}

/* Each ring of them is one lift higher than the one outside it. */
static void put_monoliths(Mason *mason)
{
    enum { SPACING = 7 * METRE, RISE = 5 * METRE / 2, ROWS = 4, COLUMNS = 3 };
    for (int32_t row = 0; row < ROWS; row++) {
        for (int32_t column = -COLUMNS; column <= COLUMNS; column++) {
            const int32_t out = column < 0 ? -column : column, ring = row > out ? row : out;
            const Xyz up = off_equator(
                MONOLITHS_LONGITUDE,
                row * SPACING + SPACING / 2 + random_between(&mason->random, -METRE, METRE) / 2,
                column * SPACING + random_between(&mason->random, -METRE, METRE) / 2);
            const Xyz size = {random_between(&mason->random, METRE * 6 / 5, METRE * 8 / 5),
                              (ROWS - ring) * RISE +
                                  random_between(&mason->random, -METRE, METRE) / 3,
                              random_between(&mason->random, METRE, METRE * 7 / 5)};
            const Xyz ahead = sphere_facing(
                up, sphere_north(up), random_between(&mason->random, -QUARTER, QUARTER) / 4, 0);
            if (row + out < ROWS + 1 &&
                is_clear_of_lodes(mason->rules, xyz_scale(up, PLANET_RADIUS), size.x))
                stand(mason->land, FEATURE_MONOLITH, SOLID_BOX, up, size, ahead);
        }
    }
}

static void put_volcanoes(Mason *mason)
{
    enum { IN_THE_NORTH = 5, WIDE = 56 * METRE, TALL = 38 * METRE };
    _Static_assert(2 * IN_THE_NORTH <= VOLCANOES_MAX, "each is listed");
    for (int32_t i = 0; i < IN_THE_NORTH; i++) {
        const int32_t angle = (2 * i + 1) * FINE_TURN / (4 * IN_THE_NORTH);
        const Xyz up = off_equator(VOLCANOES_LONGITUDE, xyz_round((int64_t)TALL * fine_sin(angle)),
                                   xyz_round((int64_t)WIDE * fine_cos(angle)));
        const int32_t base = random_between(&mason->random, 8 * METRE, 10 * METRE);
        stand(mason->land, FEATURE_VOLCANO, SOLID_CONE, up, (Xyz){base, base * 13 / 20, base / 4},
              sphere_north(up));
    }
}

/* Any in the north is as likely as another. */
static Xyz any_up(Random *random)
{
    const int32_t y = (int32_t)random_below(random, XYZ_ONE);
    const Xyz level = sphere_up_at(QUARTER, (int32_t)random_below(random, FINE_TURN));
    return xyz_along((Xyz){0, y, 0}, level, xyz_root((int64_t)XYZ_ONE * XYZ_ONE - (int64_t)y * y));
}

/* They lie thickest round the monoliths and the volcanoes, where x is greatest. */
static void try_rock(Mason *mason)
{
    Random *random = &mason->random;
    const Xyz up = any_up(random), foot = xyz_scale(up, PLANET_RADIUS);
    const int32_t size = random_between(random, METRE * 3 / 4, METRE * 5 / 2);
    const Xyz half = {size, size * random_between(random, 60, 120) / 100,
                      size * random_between(random, 60, 100) / 100};
    const int32_t radius = xyz_length(half);
    if ((int32_t)random_below(random, XYZ_ONE) > XYZ_ONE / 4 + (up.x < 0 ? -up.x : up.x) ||
        foot.y < radius + GAP || xyz_is_within(foot, planet_pole(0), POLE_CLEARING + radius) ||
        !is_clear_of_solids(mason->land, foot, radius + 2 * GAP) ||
        !is_clear_of_lodes(mason->rules, foot, radius + GAP))
        return;
    const Xyz way =
        sphere_facing(up, sphere_north(up), (int32_t)random_below(random, FINE_TURN), 0);
    const int32_t tilt = random_between(random, 0, FINE_TURN / 20);
    add_pair(mason->land, up.x > 0 ? FEATURE_GREY_ROCK : FEATURE_BLACK_ROCK, SOLID_BOX,
             xyz_along(foot, up, half.y / 4), half, xyz_turned(up, way, tilt),
             xyz_turned(way, up, -tilt));
}

void land_lay_out(Land *land, const LandRules *rules)
{
    enum { TRIES_PER_ROCK = 8 };
    Mason mason = {land, rules, {.seed = rules->seed}};
    land->solids[0] = solid_make(&(SolidDesc){SOLID_BALL, .half.x = PLANET_RADIUS});
    land->features[0] = FEATURE_GROUND;
    land->count = 1;
    land->volcano_count = 0;
    put_signposts(land);
    put_volcanoes(&mason);
    put_wall(&mason);
    put_monoliths(&mason);
    const int32_t end = land->count + 2 * rules->rocks;
    for (int32_t i = 0; i < TRIES_PER_ROCK * rules->rocks && land->count < end; i++)
        try_rock(&mason);
}

bool land_is_hot(const Land *land, Xyz feet)
{
    for (int32_t i = 0; i < land->volcano_count; i++) {
        const Solid *volcano = &land->solids[land->volcanoes[i]];
        if (solid_may_be_near(volcano, feet, 2 * VOLCANO_HEAT) &&
            solid_touch(volcano, &volcano->home, feet).distance < VOLCANO_HEAT)
            return true;
    }
    return false;
}

static bool suits_deposit(const Land *land, const DepositRow *others, int32_t count, Xyz foot)
{
    enum { APART = 20 * METRE, FROM_THE_POLE = 45 * METRE };
    for (int32_t i = 0; i < count; i++)
        if (xyz_is_within(planet_point(others[i].place), foot, APART))
            return false;
    return foot.y > APART / 2 && !xyz_is_within(foot, planet_pole(0), FROM_THE_POLE) &&
           is_clear_of_solids(land, foot, DEPOSIT_RADIUS + 2 * GAP);
}

static int32_t add_deposits(DepositRow *deposits, Xyz up, uint8_t resource, bool is_large)
{
    deposits[0] = (DepositRow){sphere_place(up), resource, is_large};
    deposits[1] = (DepositRow){sphere_place(mirrored(up)), resource, is_large};
    return 2;
}

int32_t land_draw_deposits(const Land *land, const LandRules *rules, uint64_t seed,
                           DepositRow deposits[DEPOSITS_MAX])
{
    enum { TRIES_MAX = 500 };
    Random random = {.seed = seed};
    int32_t count = 0;
    for (const Lode *lode = rules->lodes; lode < rules->lodes + rules->lodes_count; lode++)
        count += add_deposits(deposits + count, sphere_place_up(planet_site_place(lode->at)),
                              lode->resource, lode->is_large);
    for (int32_t i = 0, drawn = 0; i < TRIES_MAX && drawn < rules->random_lodes; i++) {
        const Xyz up = any_up(&random);
        if (suits_deposit(land, deposits, count, xyz_scale(up, PLANET_RADIUS)))
            count += add_deposits(deposits + count, up, (uint8_t)(drawn++ % RESOURCE_COUNT), false);
    }
    return count;
}
