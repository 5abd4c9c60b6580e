/* Facets, hewn blocks and grids. */
#include "client/games/planet/scene/carving.h"

#include "proto/memory.h"

enum { CARVED_VERTICES_MAX = 1 << 21, BOX_CUTS = 6 };

/* How much of a surface the toolmarks' texture covers, and how large a section can be. */
static const float texture_metres = 4.5F, section_metres = 64;

Carving carving_create(void)
{
    return (Carving){.vertices = LIST_OF(CarvedVertex, CARVED_VERTICES_MAX),
                     .indices = LIST_OF(uint32_t, 6 * CARVED_VERTICES_MAX),
                     .pieces = LIST_OF(CarvedPiece, CARVED_VERTICES_MAX)};
}

void carving_destroy(Carving *carving)
{
    list_free(&carving->vertices);
    list_free(&carving->indices);
    list_free(&carving->pieces);
    batch_destroy(&carving->batch);
}

Jig jig_upright(Vec3 middle, Vec3 up)
{
    const Vec3 y = glms_vec3_normalize(up);
    const Vec3 aside = fabsf(y.y) < 0.9F ? vec3_of(0, 1, 0) : vec3_of(1, 0, 0);
    const Vec3 x = glms_vec3_normalize(glms_vec3_cross(aside, y));
    return (Jig){middle, {x, y, glms_vec3_cross(x, y)}};
}

Hewn hewn_box(Vec3 middle, Vec3 half)
{
    Hewn box = {.count = BOX_CUTS};
    for (uint32_t i = 0; i < BOX_CUTS; i++) {
        const float sign = i % 2 ? -1 : 1;
        box.cuts[i].normal.raw[i / 2] = sign;
        box.cuts[i].reach = half.raw[i / 2] + sign * middle.raw[i / 2];
    }
    return box;
}

void hewn_chip(Hewn *box, Vec3 way, float depth)
{
    Cut cut = {glms_vec3_normalize(way), -depth};
    for (uint32_t i = 0; i < BOX_CUTS; i++)
        cut.reach += fmaxf(glms_vec3_dot(cut.normal, box->cuts[i].normal), 0) * box->cuts[i].reach;
    if (box->count < CUTS_MAX)
        box->cuts[box->count++] = cut;
}

/* A cut adds one corner at most, so a square has room for all of a block's. */
static Facet facet_cut(const Facet *facet, Cut cut)
{
    Facet left = {0};
    for (uint32_t i = 0; i < facet->count && left.count + 2 <= FACET_CORNERS_MAX; i++) {
        const Vec3 from = facet->corners[i], to = facet->corners[(i + 1) % facet->count];
        const float before = glms_vec3_dot(from, cut.normal) - cut.reach;
        const float after = glms_vec3_dot(to, cut.normal) - cut.reach;
        if (before <= 0)
            left.corners[left.count++] = from;
        if ((before <= 0) != (after <= 0))
            left.corners[left.count++] = glms_vec3_lerp(from, to, before / (before - after));
    }
    return left;
}

static Facet section_without(const Hewn *hewn, Cut plane, uint32_t skipped)
{
    const Jig jig = jig_upright(glms_vec3_scale(plane.normal, plane.reach), plane.normal);
    Facet facet = {.count = 4};
    for (uint32_t i = 0; i < facet.count; i++)
        facet.corners[i] =
            jig_point(&jig, glms_vec3_scale(vec3_heading(TURN * (float)i / 4), section_metres));
    for (uint32_t i = 0; i < hewn->count; i++)
        if (i != skipped)
            facet = facet_cut(&facet, hewn->cuts[i]);
    return facet;
}

Facet hewn_section(const Hewn *hewn, Cut plane)
{
    return section_without(hewn, plane, CUTS_MAX);
}

static void add_triangle(Carving *carving, uint32_t a, uint32_t b, uint32_t c)
{
    uint32_t *room = list_extend(&carving->indices, 3);
    room[0] = a;
    room[1] = b;
    room[2] = c;
}

CarvedVertex *carve_facet(Carving *carving, const Jig *jig, const Facet *facet,
                          const Lacquer *lacquer)
{
    const uint32_t first = carving->vertices.count, count = facet->count;
    Vec3 middle = {0}, area = {0};
    float rim = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Vec3 from = facet->corners[i],
                   edge = glms_vec3_sub(facet->corners[(i + 1) % count], from);
        area = glms_vec3_add(area, glms_vec3_cross(glms_vec3_sub(from, facet->corners[0]), edge));
        middle = vec3_along(middle, vec3_along(from, edge, 0.5F), glms_vec3_norm(edge));
        rim += glms_vec3_norm(edge);
    }
    CarvedVertex *room =
        glms_vec3_norm(area) > 1e-4F ? list_extend(&carving->vertices, count + 1) : NULL;
    if (room == NULL)
        return NULL;
    /* Each has a part of the texture, and a turn of it, that no other has. */
    const Jig face =
        jig_upright(jig_point(jig, glms_vec3_divs(middle, rim)), jig_direction(jig, area));
    const Vec3 across = jig_direction(&face, vec3_heading(TURN * scatter(first, 0)));
    const Vec3 along = glms_vec3_cross(face.axes[1], across);
    for (uint32_t i = 0; i <= count; i++) {
        const Vec3 at = i == 0 ? face.middle : jig_point(jig, facet->corners[i - 1]);
        const Vec3 off = glms_vec3_divs(glms_vec3_sub(at, face.middle), texture_metres);
        room[i] = (CarvedVertex){at,
                                 (i == 0 ? glms_vec3_norm(area) / rim : 0) - lacquer->joint,
                                 face.axes[1],
                                 lacquer->heat,
                                 lacquer->color,
                                 glms_vec3_dot(off, across) + scatter(first, 1),
                                 lacquer->accent,
                                 glms_vec3_dot(off, along) + scatter(first, 2),
                                 across,
                                 lacquer->cover};
        if (i > 0)
            add_triangle(carving, first + i, first + i % count + 1, first);
    }
    return room;
}

void carve_hewn(Carving *carving, const Jig *jig, const Hewn *hewn, const Lacquer *lacquer)
{
    for (uint32_t i = 0; i < hewn->count; i++) {
        const Facet facet = section_without(hewn, hewn->cuts[i], i);
        bool shows = false;
        for (uint32_t k = 0; k < facet.count; k++)
            shows |= glms_vec3_norm(jig_point(jig, facet.corners[k])) > planet_metres;
        if (shows)
            carve_facet(carving, jig, &facet, lacquer);
    }
}

CarvedVertex *carve_grid(Carving *carving, uint32_t rows, uint32_t columns)
{
    const uint32_t first = carving->vertices.count;
    for (uint32_t i = 0; i + columns < rows * columns; i++) {
        if (i % columns == columns - 1)
            continue;
        add_triangle(carving, first + i, first + i + 1, first + i + columns + 1);
        add_triangle(carving, first + i, first + i + columns + 1, first + i + columns);
    }
    return list_extend(&carving->vertices, rows * columns);
}

void carving_end_piece(Carving *carving)
{
    const CarvedVertex *vertices = carving->vertices.items;
    const uint32_t first = carving->pieced_vertices, end = carving->vertices.count;
    if (first == end)
        return;
    CarvedPiece piece = {.first = carving->pieced_indices,
                         .count = carving->indices.count - carving->pieced_indices};
    for (uint32_t i = first; i < end; i++)
        piece.centre = vec3_along(piece.centre, vertices[i].position, 1 / (float)(end - first));
    for (uint32_t i = first; i < end; i++)
        piece.radius = fmaxf(piece.radius, glms_vec3_distance(piece.centre, vertices[i].position));
    list_add(&carving->pieces, &piece);
    carving->pieced_vertices = end;
    carving->pieced_indices = carving->indices.count;
}

static void upload(Carving *carving)
{
    if (carving->batch.array == 0)
        carving->batch = batch_create(&(BatchDesc){.vertex_size = sizeof(CarvedVertex)});
    batch_fill_vertices(&carving->batch, &carving->vertices);
    batch_fill_indices(&carving->batch, &carving->indices, 1);
}

void carving_finish(Carving *carving)
{
    carving_end_piece(carving);
    upload(carving);
    list_free(&carving->vertices);
    list_free(&carving->indices);
}

void carving_flush(Carving *carving)
{
    upload(carving);
    batch_draw_range(&carving->batch, 0, carving->indices.count);
    carving->vertices.count = carving->indices.count = 0;
}

void carving_use(const Programs *programs, Program program, const Vantage *vantage)
{
    const vec4s rows[] = {glms_vec4(vantage->x, 0), glms_vec4(vantage->y, -planet_metres),
                          glms_vec4(vantage->z, 0)};
    programs_use(programs, program);
    programs_set(programs, program, "vantage", rows, COUNT_OF(rows));
}

void carving_draw(const Carving *carving, const Vantage *vantage, PieceTest *is_seen)
{
    const CarvedPiece *pieces = carving->pieces.items;
    uint32_t first = 0, count = 0;
    for (uint32_t i = 0; i < carving->pieces.count; i++) {
        if (is_seen != NULL && !is_seen(vantage, pieces[i].centre, pieces[i].radius))
            continue;
        if (pieces[i].first != first + count) {
            batch_draw_range(&carving->batch, first, count);
            first = pieces[i].first;
            count = 0;
        }
        count += pieces[i].count;
    }
    batch_draw_range(&carving->batch, first, count);
}
