/* A link lies on its tiles, and their round rims show only where a road bends or ends. */
#include "client/games/planet/scene/things/paving.h"

enum { NEIGHBOURS_MAX = 12 };

/* A tile's rim is 14 mm further off the curved ground than its middle, and must stay under a link.
 */
static const float tile_sunk = 0.024F, link_sunk = 0.004F;
/* In girths. A road that meets another may leave a little gap, but less than a lost tile does. */
static const float longest_link = 1.3F;

void paving_add(Paving *paving, const Diorama *diorama, Ref unit, const Attitude *look)
{
    const UnitRules *rules = &diorama->rules->units[unit];
    /* A link is only drawn with both of its tiles, and one of those may be out of the picture. */
    if (paving->count < PLANET_ENTITIES &&
        camera_sees(&diorama->vantage->camera, vantage_point(diorama->vantage, look->at),
                    3.6F * unit_metres_round(rules)) &&
        glms_vec3_dot(glms_vec3_sub(diorama->eye, look->at), look->at) > -planet_metres)
        paving->tiles[paving->count++] = (Paver){*look, unit};
}

static void link_tiles(Diorama *diorama, const Paver *a, const Paver *b)
{
    Attitude pose = a->look.dim > b->look.dim ? a->look : b->look;
    const Vec3 up = glms_vec3_normalize(glms_vec3_add(a->look.at, b->look.at));
    pose.at = glms_vec3_scale(up, planet_metres - link_sunk);
    pose.scale = fminf(a->look.scale, b->look.scale);
    pose.heading = 0;
    pose.stance = stance_of(up, glms_vec3_sub(a->look.at, b->look.at));
    pose.glow = glms_vec3_center(a->look.glow, b->look.glow);
    diorama_figure(diorama, diorama->pieces[PIECE_LINK], pose, 0.1F);
}

static float apart(const Paver *a, const Paver *b)
{
    return glms_vec3_distance(a->look.at, b->look.at);
}

/* To each earlier tile beside it, unless a third is nearer to them both. */
static void link_neighbours(const Paving *paving, Diorama *diorama, const Paver *tile)
{
    const float reach = longest_link * 2 * unit_metres_round(&diorama->rules->units[tile->unit]);
    const Paver *near[NEIGHBOURS_MAX];
    int32_t count = 0;
    for (const Paver *other = paving->tiles; other < paving->tiles + paving->count; other++)
        if (glms_vec3_distance2(other->look.at, tile->look.at) < reach * reach && other != tile &&
            other->look.team == tile->look.team && count < NEIGHBOURS_MAX)
            near[count++] = other;
    for (int32_t i = 0; i < count && near[i] < tile; i++) {
        const float length = apart(tile, near[i]);
        bool is_direct = true;
        for (int32_t k = 0; k < count; k++)
            is_direct &=
                k == i || apart(tile, near[k]) >= length || apart(near[i], near[k]) >= length;
        if (is_direct)
            link_tiles(diorama, tile, near[i]);
    }
}

void paving_stage(Paving *paving, Diorama *diorama)
{
    /* What a link hides is then never shaded. */
    for (const Paver *tile = paving->tiles; tile < paving->tiles + paving->count; tile++)
        link_neighbours(paving, diorama, tile);
    for (const Paver *tile = paving->tiles; tile < paving->tiles + paving->count; tile++) {
        Attitude pose = tile->look;
        pose.at = point_above(pose.at, -tile_sunk);
        diorama_figure(diorama, diorama_model(diorama, tile->unit), pose, 0.4F);
    }
    paving->count = 0;
}
