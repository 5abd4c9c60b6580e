/* The strokes of each sign. */
#include "client/games/planet/scene/lettering.h"

enum { GLYPH_ROWS = 6, LETTER_COLUMNS = 4, PICTURE_COLUMNS = 9 };

/* Each point is a column and a row from the lower left. A space lifts the pen. */
static const char *const glyphs[128] = {
    ['A'] = "002640 1232",
    ['B'] = "00063645443303 3342413000",
    ['C'] = "4536160501103041",
    ['D'] = "00063645413000",
    ['E'] = "46060040 0333",
    ['F'] = "460600 0333",
    ['G'] = "45361605011030414323",
    ['H'] = "0006 4046 0343",
    ['I'] = "2026 1030 1636",
    ['J'] = "4641301001",
    ['K'] = "0006 4602 1340",
    ['L'] = "060040",
    ['M'] = "0006224640",
    ['N'] = "00064046",
    ['O'] = "100105163645413010",
    ['P'] = "00063645443303",
    ['Q'] = "100105163645413010 2240",
    ['R'] = "00063645443303 2340",
    ['S'] = "453616050413334241301001",
    ['T'] = "2026 0646",
    ['U'] = "060110304146",
    ['V'] = "062046",
    ['W'] = "0610243046",
    ['X'] = "0046 0640",
    ['Y'] = "062346 2320",
    ['Z'] = "06460040",
    ['i'] = "2024 1030 1434 1636",
    ['#'] = "0003 1013 3036 4046 5056 7074 8084",
    ['^'] = "0090 1181 2272 3363 0033 9063 3516 6586",
    ['0'] = "2603204326",
    ['1'] = "01412501",
    ['2'] = "05452105",
    ['3'] = "0415243544 0213223342",
    ['4'] = "0646 1434 0242 1030",
    ['5'] = "0646004006",
    ['6'] = "12041636443212 2220",
    ['7'] = "0006464000 2224",
    ['8'] = "042644 022442 002240",
    ['9'] = "000646422224",
};

static float advance_of(char sign)
{
    return (sign == '#' || sign == '^' ? PICTURE_COLUMNS : LETTER_COLUMNS) + 1.9F;
}

static void draw_stroke(Carving *carving, const Stylus *stylus, Vec3 from, Vec3 to)
{
    const Vec3 along = glms_vec3_scale_as(glms_vec3_sub(to, from), 0.085F * stylus->height);
    const Vec3 left = vec3_of(-along.y, along.x, 0);
    const Vec3 tail = vec3_along(from, along, -0.7F), head = vec3_along(to, along, 0.7F);
    const Facet stroke = {{glms_vec3_sub(tail, left), glms_vec3_sub(head, left),
                           glms_vec3_add(head, left), glms_vec3_add(tail, left)},
                          4};
    /* Brighter than paint can be, so that it reads in the shade. */
    const Vec3 color = glms_vec3_scale(color_of(stylus->color), 1.35F);
    carve_facet(carving, &stylus->jig, &stroke,
                &(Lacquer){.color = color, .cover = -1, .joint = -1});
}

void letter_text(Carving *carving, const Stylus *stylus, const char *text)
{
    const float unit = stylus->height / GLYPH_ROWS;
    float left = 1;
    for (const char *sign = text; *sign != '\0'; sign++)
        left -= advance_of(*sign) / 2;
    for (; *text != '\0'; text++) {
        Vec3 last = {0};
        bool is_down = false;
        for (const char *pen = glyphs[(uint8_t)*text % COUNT_OF(glyphs)];
             pen != NULL && *pen != '\0';) {
            if (*pen == ' ') {
                is_down = false;
                pen++;
            }
            const Vec3 at = vec3_of((left + (float)(pen[0] - '0')) * unit,
                                    (float)(pen[1] - '0') * unit - stylus->height / 2, 0);
            if (is_down)
                draw_stroke(carving, stylus, last, at);
            last = at;
            is_down = true;
            pen += 2;
        }
        left += advance_of(*text);
    }
}
