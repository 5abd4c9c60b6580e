/* Places and draws the banners. They are small, so that the armies stay in sight. */
#include "client/games/cannae/banners.h"

/* In the interface's units, where a tile looks USUAL_TILE long. */
#define LONGEST 66.0F
#define CLOTH_HEIGHT 8.0F
#define POLE_HEIGHT 5.0F
#define BADGE_RADIUS 7.0F
#define USUAL_TILE 2.2F
/* Under this size there is room only for the cloth and a dot. */
#define SMALL 0.5F
#define SMALL_PICTURE 700.0F
#define COLOR_POLE 0x2a1c10ffU
#define COLOR_HEM 0x1a120cd8U

typedef struct Hoisted {
    int32_t block;
    float depth, size;
    Spot foot;
    Rect cloth; /* At its full strength. */
} Hoisted;

Color army_ink(const Battlefield *field, Team team)
{
    return color_mixed(color_of_rgb(field->paints[team]), COLOR_WHITE, 0.3F);
}

Color morale_ink(float share)
{
    return share > 0.55F ? COLOR_GOOD : share > 0.28F ? COLOR_ACCENT : COLOR_BAD;
}

static float most_men(const Rules *rules)
{
    int32_t most = 1;
    for (uint16_t i = 0; i < rules->units_count; i++)
        most = SDL_max(most, rules->units[i].health);
    return (float)most;
}

/* False if it is not in the picture. */
static bool hoist(const Canvas *canvas, const BannersDesc *desc, int32_t b, Hoisted *banner)
{
    const Shown *block = &desc->tableau->blocks[b];
    if (block->unit == REF_NONE)
        return false;
    const UnitRules *unit = &desc->rules->units[block->unit];
    const float immersion = desc->tableau->immersion;
    const float height = cannae_figure_height(unit, immersion) * 1.15F;
    const Vec3 top = cannae_point(block->at, height);
    /* One size for all, or lengths could not be compared. */
    const float tile = desc->camera->focal_pixels / desc->camera->distance / canvas->scale;
    const float size = glm_lerp(clamped(tile / USUAL_TILE, 0.35F, 1.4F), 0.9F, immersion);
    const float length = LONGEST * size * unit->health / most_men(desc->rules);
    const float cloth_height = roundf(CLOTH_HEIGHT * size);
    const Spot foot = camera_spot_of(desc->camera, canvas, block->at, height);
    *banner = (Hoisted){b,
                        camera_seen(desc->camera, top).z,
                        size,
                        foot,
                        {roundf(foot.x - length / 2),
                         roundf(foot.y - POLE_HEIGHT * size * (1 + 4 * immersion)) - cloth_height,
                         length, cloth_height}};
    return banner->depth > 1 && rects_overlap(banner->cloth, canvas->screen);
}

static float badge_radius(const Hoisted *banner)
{
    return roundf(BADGE_RADIUS *
                  (banner->size < SMALL ? 0.4F : clamped(banner->size, 0.85F, 1.2F)));
}

static void draw_badge(Ui *ui, const Hoisted *banner, Badge badge)
{
    static const struct {
        Icon icon;
        Color ground, ink;
    } looks[BADGE_COUNT] = {
        [BADGE_NO_PLAN] = {ICON_NONE, COLOR_ACCENT, COLOR_ON_ACCENT},
        [BADGE_PLANNED] = {ICON_CHECK, COLOR_GOOD, COLOR_ON_ACCENT},
        [BADGE_ATTACKS] = {ICON_SWORD, COLOR_GOOD, COLOR_ON_ACCENT},
        [BADGE_HOLDS] = {ICON_SHIELD, COLOR_WELL, COLOR_TEXT},
        [BADGE_FLEES] = {ICON_RUN, COLOR_BAD, COLOR_ON_ACCENT},
    };
    if (badge == BADGE_NONE)
        return;
    const float radius = badge_radius(banner);
    const Spot at = {banner->cloth.x - radius, rect_centre(banner->cloth).y};
    draw_polygon(&ui->canvas, at, radius + 1, 0, COLOR_HEM);
    draw_polygon(&ui->canvas, at, radius, 0, looks[badge].ground);
    if (banner->size < SMALL)
        return;
    if (badge == BADGE_NO_PLAN)
        draw_text(&ui->canvas, rect_around(at, 2 * radius, 2 * radius),
                  PEN(roundf(1.7F * radius), looks[badge].ink, .face = FACE_BOLD,
                      .align = ALIGN_CENTRE, .is_on_scene = true),
                  "?");
    else
        draw_icon(&ui->canvas, at, roundf(1.6F * radius), looks[badge].icon, looks[badge].ink);
}

/* Morale is a thread under the cloth, and each throw that is left a stroke above it. */
static void draw_marks(Ui *ui, const Hoisted *banner, const BannerMarks *marks)
{
    Canvas *canvas = &ui->canvas;
    const Rect cloth = banner->cloth;
    const float pitch = banner->size < 0.75F ? 2 : 3, stroke = roundf(4 * banner->size);
    Rect thread = {cloth.x, cloth.y + cloth.h + 1, cloth.w, 2};
    draw_box(canvas, rect_inset(thread, -1), 0, COLOR_HEM);
    thread.w *= marks->morale;
    draw_box(canvas, thread, 0, morale_ink(marks->morale));
    const Rect quiver = {cloth.x, cloth.y - stroke - 1, pitch * (float)marks->ammunition - 1,
                         stroke};
    if (marks->ammunition > 0)
        draw_box(canvas, rect_inset(quiver, -1), 0, COLOR_HEM);
    for (int32_t i = 0; i < marks->ammunition; i++)
        draw_box(canvas, (Rect){quiver.x + pitch * (float)i, quiver.y, pitch - 1, stroke}, 0,
                 COLOR_ACCENT);
}

static void draw_banner(Ui *ui, const BannersDesc *desc, const Hoisted *banner)
{
    Canvas *canvas = &ui->canvas;
    const Shown *block = &desc->tableau->blocks[banner->block];
    const BannerMarks *marks = desc->marks != NULL ? &desc->marks[banner->block] : NULL;
    const float per_man = banner->cloth.w / desc->rules->units[block->unit].health;
    const Color paint = color_of_rgb(desc->field->paints[block->team]);
    Rect cloth = banner->cloth;
    draw_box(canvas, (Rect){banner->foot.x - 1, cloth.y, 2, banner->foot.y - cloth.y}, 0,
             COLOR_POLE);
    if (block->outline > OUTLINE_CLICKABLE)
        draw_box(canvas, (Rect){cloth.x - 3, cloth.y - 3, cloth.w + 6, cloth.h + (marks ? 9 : 6)},
                 3, block->outline == OUTLINE_TARGET ? COLOR_BAD : COLOR_ACCENT);
    draw_box(canvas, rect_inset(cloth, -1), 0, COLOR_HEM);
    cloth.w = fmaxf(1, per_man * block->men);
    draw_gradient(canvas, cloth, 0, color_mixed(paint, COLOR_WHITE, 0.12F),
                  color_mixed(paint, COLOR_WELL, 0.15F));
    if (marks == NULL)
        return;
    draw_box(canvas, cut_right(&cloth, fminf(cloth.w, per_man * (float)marks->losing), 0), 0,
             color_faded(COLOR_WELL, 0.25F + 0.5F * ui_pulse(ui)));
    if (banner->size >= SMALL)
        draw_marks(ui, banner, marks);
    draw_badge(ui, banner, marks->badge);
}

static int nearest_first(const void *a, const void *b)
{
    const Hoisted *first = a, *second = b;
    return first->depth != second->depth ? (first->depth > second->depth ? 1 : -1)
                                         : first->block - second->block;
}

static bool is_hidden(const Banners *banners, Rect rect)
{
    for (int32_t b = 0; b < BLOCKS_MAX; b++)
        if (rects_overlap(banners->rects[b], rect))
            return true;
    return false;
}

Banners banners_draw(Ui *ui, const BannersDesc *desc)
{
    Banners banners = {0};
    Hoisted hoisted[BLOCKS_MAX];
    int32_t count = 0;
    for (int32_t b = 0; b < desc->tableau->count; b++)
        count += hoist(&ui->canvas, desc, b, &hoisted[count]);
    qsort(hoisted, (size_t)count, sizeof *hoisted, nearest_first);
    for (const Hoisted *banner = hoisted; banner < hoisted + count; banner++) {
        const float badge = 2 * badge_radius(banner);
        const Rect cloth = banner->cloth;
        const Rect rect = {cloth.x - badge, cloth.y - 4, cloth.w + badge + 2, cloth.h + 8};
        /* From the field they would all crowd on the horizon. */
        if (desc->tableau->immersion < 0.5F || !is_hidden(&banners, rect))
            banners.rects[banner->block] = rect;
    }
    while (count-- > 0)
        if (banners.rects[hoisted[count].block].w > 0)
            draw_banner(ui, desc, &hoisted[count]);
    return banners;
}

static bool is_named_near(const Banners *banners, const Shown *blocks, int32_t b, Rect room)
{
    for (int32_t other = 0; other < BLOCKS_MAX; other++)
        if (banners->plates[other].w > 0 && blocks[other].unit == blocks[b].unit &&
            fabsf(banners->rects[other].x - banners->rects[b].x) <
                (room.w < SMALL_PICTURE ? room.w : 0.4F * room.w))
            return true;
    return false;
}

static bool has_room(const Banners *banners, Rect plate, Rect room)
{
    const Rect within = rect_shared(plate, room);
    for (int32_t b = 0; b < BLOCKS_MAX; b++)
        if (rects_overlap(banners->plates[b], plate))
            return false;
    return within.w * within.h >= plate.w * plate.h - 1;
}

/* Beside its banner a name lies on its own men. Above it, it may lie on those in front. */
void banners_name(Canvas *canvas, const BannersDesc *desc, Banners *banners, Rect room)
{
    const Shown *blocks = desc->tableau->blocks;
    const Pen pen = PEN(room.w < SMALL_PICTURE ? 10 : 12, COLOR_TEXT, .face = FACE_BOLD,
                        .align = ALIGN_CENTRE, .is_on_scene = true);
    const int32_t count = desc->tableau->count;
    for (int32_t tried = 0; tried < 2 * count; tried++) {
        const bool is_beside = tried < count;
        const int32_t b = tried % count;
        const Rect banner = banners->rects[b];
        if (banner.w == 0 || is_named_near(banners, blocks, b, room))
            continue;
        const char *name = _(desc->rules->units[blocks[b].unit].name);
        const float width = text_width(canvas, pen, name) + 10, height = pen.size + 4;
        const Spot middle = rect_centre(banner);
        const Rect beside = {banner.x + banner.w + 1, middle.y - height / 2, width, height};
        const Rect above = {middle.x - width / 2, banner.y - height, width, height};
        const Rect plate = is_beside ? beside : above;
        if (!has_room(banners, plate, room) || (is_beside && is_hidden(banners, plate)))
            continue;
        banners->plates[b] = plate;
        draw_box(canvas, plate, 4, color_faded(COLOR_PANEL, 0.78F));
        draw_text(canvas, plate, pen, name);
    }
}

int32_t banners_at(const Banners *banners, Spot spot)
{
    int32_t found = BLOCK_NONE;
    float least = INFINITY;
    for (int32_t b = 0; b < BLOCKS_MAX; b++) {
        if (rect_holds(banners->plates[b], spot))
            return b;
        const Spot middle = rect_centre(banners->rects[b]);
        const float distance = hypotf(spot.x - middle.x, spot.y - middle.y);
        if (rect_holds(banners->rects[b], spot) && distance < least) {
            found = b;
            least = distance;
        }
    }
    return found;
}
