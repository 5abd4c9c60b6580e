/* A link lies on its tiles, and their round rims show only where a road bends or ends. */
#include "client/games/planet/scene/things/paving.h"

static const float tile_sunk = 0.015F, link_sunk = 0.008F;

void paving_add(Paving *paving, const Diorama *diorama, Ref unit, const Attitude *look)
{
    const UnitRules *rules = &diorama->rules->units[unit];
    /* A link is only drawn with both of its tiles, and one of those may be out of the picture. */
    if (paving->count < PLANET_ENTITIES &&
        camera_sees(&diorama->vantage->camera, vantage_point(diorama->vantage, look->at),
                    3 * unit_metres_round(rules)) &&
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

void paving_stage(Paving *paving, Diorama *diorama)
{
    for (const Paver *tile = paving->tiles; tile < paving->tiles + paving->count; tile++) {
        const float girth = 2 * unit_metres_round(&diorama->rules->units[tile->unit]);
        for (const Paver *other = paving->tiles; other < tile; other++)
            if (other->look.team == tile->look.team &&
                glms_vec3_distance2(other->look.at, tile->look.at) < girth * girth)
                link_tiles(diorama, tile, other);
        Attitude pose = tile->look;
        pose.at = point_above(pose.at, -tile_sunk);
        diorama_figure(diorama, diorama_model(diorama, tile->unit), pose, 0.5F);
    }
    paving->count = 0;
}
