/* Cuts each picture from boxes, discs and points, on a sheet 100 wide and 50 high. */
#include "client/games/dreams/pictures.h"

#include "client/render/vector.h"
#include "proto/memory.h"

typedef struct Hour {
    Color zenith, horizon, far, near, wall, roof, window, orb;
    bool has_stars;
} Hour;

static const Hour dusk = {0x3a3470ff, 0xf2a25cff, 0x6a4a78ff, 0x2e2444ff, 0x7a5a62ff,
                          0x4a2a3cff, 0xffd878ff, 0xffe9b0ff, false};
static const Hour night = {0x0d0a26ff, 0x4a3a86ff, 0x251e52ff, 0x120e2cff, 0x38326aff,
                           0x1e1842ff, 0x141030ff, 0xe8e6ffff, true};
static const Hour doom = {0x14061eff, 0x8a2a5aff, 0x38143eff, 0x160a22ff, 0x40285aff,
                          0x22122eff, 0x140a22ff, 0xffb0a0ff, true};
static const Hour frost = {0x0a1020ff, 0x3c5470ff, 0x24344cff, 0xa8bcd0ff, 0x34445cff,
                           0xc8d8e8ff, 0x101828ff, 0xb8c8d8ff, true};
static const Hour day = {0x5aa8e8ff, 0xffeec0ff, 0x8ab8a0ff, 0x6a9a4aff, 0xf2e0bcff,
                         0xc0583aff, 0x5a86b0ff, 0xfff4b0ff, false};

typedef struct Easel {
    Canvas *canvas;
    Rect rect;
    const Hour *hour;
    const Troupers *troupers;
    float unit, seconds;
} Easel;

static Spot spot_on(const Easel *e, float x, float y)
{
    return (Spot){e->rect.x + x * e->unit, e->rect.y + y * e->unit};
}

static Rect rect_on(const Easel *e, Rect rect)
{
    return rect_between(spot_on(e, rect.x, rect.y), spot_on(e, rect.x + rect.w, rect.y + rect.h));
}

/* Each size of corner takes room in the atlas, so there are few. */
static void box(const Easel *e, Rect rect, float corner, Color color)
{
    draw_box(e->canvas, rect_on(e, rect),
             (corner > 1       ? 1.3F
              : corner >= 0.5F ? 0.5F
              : corner > 0     ? 0.2F
                               : 0) *
                 e->unit,
             color);
}

static void glow(const Easel *e, float x, float y, float radius, Color color)
{
    draw_halo(e->canvas, rect_on(e, rect_around((Spot){x, y}, 2 * radius, 2 * radius)), color);
}

static void icon(const Easel *e, float x, float y, float size, uint32_t code, Color color)
{
    draw_icon(e->canvas, spot_on(e, x, y), roundf(size * e->unit), code, color);
}

/* Row by row, with soft ends: shapes so large would not all fit in the atlas. */
static void fill(const Easel *e, Rect rect, float (*width_at)(float down), Color color)
{
    const Rect whole = rect_on(e, rect);
    const float pixel = 1 / e->canvas->scale, step = pixel * ceilf(e->unit / pixel / 12);
    const int32_t rows = (int32_t)ceilf(whole.h / step);
    const float top = pixel * roundf(whole.y / pixel);
    for (int32_t row = 0; row < rows; row++) {
        const float width = whole.w * width_at(((float)row + 0.5F) / (float)rows);
        const Rect line = {whole.x + (whole.w - width) / 2, top + step * (float)row, width, step};
        draw_box(e->canvas, (Rect){line.x - pixel, line.y, line.w + 2 * pixel, line.h}, 0,
                 color_faded(color, 0.4F));
        draw_box(e->canvas, line, 0, color);
    }
}

static float width_of_disc(float down)
{
    return 2 * sqrtf(down * (1 - down));
}

static void disc(const Easel *e, float x, float y, float radius, Color color)
{
    const Rect rect = rect_around((Spot){x, y}, 2 * radius, 2 * radius);
    if (radius > 1)
        fill(e, rect, width_of_disc, color);
    else
        box(e, rect, radius, color);
}

static void gable(const Easel *e, Rect rect, Color color)
{
    fill(e, rect, fabsf, color);
}

static void figure(const Easel *e, uint32_t portrait, float x, float foot, float size, Color tint)
{
    draw_picture(e->canvas, rect_on(e, (Rect){x - size / 2, foot - size, size, size}), portrait,
                 tint);
}

static float sway(const Easel *e, float phase)
{
    return sinf(1.6F * e->seconds + phase);
}

static void sky(const Easel *e, float orb_x, float orb_y)
{
    const Hour *hour = e->hour;
    draw_gradient(e->canvas, rect_on(e, (Rect){0, 0, 100, 42}), 0, hour->zenith, hour->horizon);
    for (uint32_t i = 0; hour->has_stars && i < 70; i++)
        draw_star(e->canvas, spot_on(e, 100 * scatter(i, 1), 30 * scatter(i, 2)),
                  e->unit * (i % 7 == 0 ? 0.6F : 0.25F), 4,
                  color_faded(COLOR_WHITE, 0.55F + 0.4F * sway(e, (float)i)));
    glow(e, orb_x, orb_y, 15, color_faded(hour->orb, 0.4F));
    disc(e, orb_x, orb_y, 5, hour->orb);
    for (uint32_t i = 0; i < 4; i++) {
        const float x = 28 * (float)i - 6 + 0.5F * e->seconds, y = 5 + 14 * scatter(i, 7);
        const Color cloud = color_mixed(color_mixed(hour->zenith, hour->horizon, y / 42), hour->orb,
                                        hour->has_stars ? 0.1F : 0.45F);
        box(e, (Rect){x, y, 15, 2.6F}, 1.3F, cloud);
        box(e, (Rect){x + 3, y - 1.8F, 7, 3.6F}, 1.8F, cloud);
    }
}

/* Its crest is at `x`. */
static void hill(const Easel *e, float x, float top, float width, Color color)
{
    const float step = fmaxf(1 / e->canvas->scale, e->unit / 6) / e->unit;
    for (int32_t i = 0; (float)i * step < 100; i++) {
        const float at = (float)i * step, out = (at - x) / width;
        const float y = 42 - (42 - top) / (1 + out * out) + 0.5F * sinf(at / 4);
        box(e, (Rect){at, y, step, 50 - y}, 0, color);
    }
}

static void castle(const Easel *e, float x, float foot, Color light)
{
    static const Rect towers[] = {{-10, -9, 3.6F, 12}, {6.4F, -10, 3.6F, 13}, {-2.5F, -14, 5, 16}};
    const Color stone = color_mixed(e->hour->far, e->hour->wall, 0.45F);
    box(e, (Rect){x - 8, foot - 5, 16, 7}, 0, stone);
    for (int32_t i = 0; i < 8; i++)
        box(e, (Rect){x - 7.6F + 2 * (float)i, foot - 6, 1.1F, 1.2F}, 0, stone);
    for (const Rect *tower = towers; tower < towers + COUNT_OF(towers); tower++) {
        const Rect at = rect_moved(*tower, x, foot);
        box(e, at, 0, stone);
        gable(e, (Rect){at.x - 0.6F, at.y - 5, at.w + 1.2F, 5.1F}, e->hour->roof);
        box(e, (Rect){at.x + at.w / 2 - 0.5F, at.y + 1.5F, 1, 2}, 0.5F, light);
    }
}

static void house(const Easel *e, Rect walls, Color light)
{
    const Hour *hour = e->hour;
    const float w = walls.w, x = walls.x;
    const Color wall = color_mixed(hour->wall, hour->roof, 0.3F * scatter((uint32_t)(x + 50), 3));
    box(e, (Rect){x + w * 0.68F, walls.y - w * 0.5F, w * 0.12F, w * 0.5F}, 0, hour->roof);
    box(e, walls, 0, wall);
    gable(e, (Rect){x - w * 0.1F, walls.y - w * 0.6F, w * 1.2F, w * 0.62F}, hour->roof);
    box(e, (Rect){x, walls.y + walls.h * 0.48F, w, w * 0.04F}, 0, color_mixed(wall, 0xff, 0.3F));
    box(e, (Rect){x + w * 0.38F, walls.y + walls.h * 0.6F, w * 0.24F, walls.h}, w * 0.12F,
        color_mixed(wall, 0xff, 0.5F));
    for (int32_t i = 0; i < 2; i++) {
        const Rect pane = {x + w * (0.16F + 0.46F * (float)i), walls.y + walls.h * 0.12F, w * 0.22F,
                           walls.h * 0.26F};
        if (light == dusk.window)
            glow(e, rect_centre(pane).x, rect_centre(pane).y, w * 0.4F, color_faded(light, 0.35F));
        box(e, pane, 0.2F, light);
    }
}

static void snores(const Easel *e, float x, float y, float size)
{
    for (int32_t i = 0; i < 3; i++) {
        const float age = fmodf(e->seconds / 4 + (float)i / 3 + x, 1);
        const Pen pen = PEN(roundf(size * e->unit * (0.7F + 0.25F * (float)i)),
                            color_faded(0xd8d0ffff, sinf(age * GLM_PIf)), .face = FACE_BOLD,
                            .is_on_scene = true);
        const Spot at = spot_on(e, x + 1.6F * size * age, y - 3.4F * size * age);
        draw_text(e->canvas, (Rect){at.x, at.y, 200, 0}, pen, "z");
    }
}

static void street(const Easel *e, bool sleeps)
{
    hill(e, 14, 35, 26, color_mixed(e->hour->far, e->hour->wall, 0.2F));
    for (uint32_t i = 0; i < 10; i++) {
        const float x = 10.4F * (float)i - 1, height = 6 + 3.5F * scatter(i, 4);
        house(e, (Rect){x, 47 - height, 7.4F + 1.6F * scatter(i, 5), height}, e->hour->window);
        if (sleeps && i % 2 == 1)
            snores(e, x + 4.3F, 41 - height, 2);
    }
    box(e, (Rect){0, 47, 100, 3}, 0, e->hour->near);
}

static void town(const Easel *e, bool sleeps, Color castle_light)
{
    castle(e, 68, 27, castle_light);
    hill(e, 68, 26, 22, e->hour->far);
    street(e, sleeps);
}

static void evening(const Easel *e)
{
    sky(e, 24, 29 + 0.3F * fminf(e->seconds, 12));
    town(e, false, dusk.window);
}

static void tyrant(const Easel *e)
{
    sky(e, 16, 11);
    glow(e, 42, 18, 30, 0xff406060);
    figure(e, e->troupers->tyrant, 42, 46 - 5 * glm_smoothstep(0, 3, e->seconds), 40, COLOR_WHITE);
    town(e, true, 0xff5050ff);
}

static void nightmares(const Easel *e)
{
    static const float puffs[][3] = {{46, 20, 11}, {60, 15, 12}, {76, 17, 12},   {85, 23, 9},
                                     {72, 28, 10}, {56, 28, 10}, {32, 29, 2.6F}, {27, 33, 1.5F}};
    sky(e, 12, 10);
    hill(e, 80, 37, 30, e->hour->far);
    house(e, (Rect){7, 34, 17, 13}, e->hour->window);
    box(e, (Rect){0, 47, 100, 3}, 0, e->hour->near);
    for (int32_t pass = 0; pass < 2; pass++)
        for (size_t i = 0; i < COUNT_OF(puffs); i++)
            disc(e, puffs[i][0], puffs[i][1] + 0.4F * sway(e, (float)i),
                 puffs[i][2] + (pass == 0 ? 0.5F : 0), pass == 0 ? 0xb9a4ffff : 0x2c1c4cff);
    glow(e, 54, 22, 17, 0xff7a2a90);
    glow(e, 77, 21, 17, 0x7fd0ff80);
    figure(e, e->troupers->of_fire, 54, 33 + sway(e, 0), 22, COLOR_WHITE);
    figure(e, e->troupers->of_ice, 77, 32 + sway(e, 2), 22, COLOR_WHITE);
}

static void awake(const Easel *e)
{
    sky(e, 88, 9);
    town(e, true, 0xff5050ff);
    house(e, (Rect){-2, 30, 18, 19}, dusk.window);
    box(e, (Rect){0, 48, 100, 2}, 0, e->hour->near);
    glow(e, 34, 34, 26, 0xffd87850);
    figure(e, e->troupers->hero, 34, 50, 30, COLOR_WHITE);
    glow(e, 22, 32 + sway(e, 0), 8, 0xff7a2ac0);
    icon(e, 22, 32 + sway(e, 0), 7, ICON_FIRE, 0xffd060ff);
    glow(e, 46, 32 + sway(e, 2), 8, 0x7fd0ffc0);
    draw_star(e->canvas, spot_on(e, 46, 32 + sway(e, 2)), 3 * e->unit, 6, 0xe8f8ffff);
}

/* The sky is seen through its window. */
static void bedroom(const Easel *e)
{
    const Color wall = color_mixed(e->hour->wall, 0x8a6a4aff, 0.2F);
    const Color wood = color_mixed(0x8a5a34ff, e->hour->wall, e->hour->has_stars ? 0.7F : 0);
    const Rect clip = e->canvas->clip, window = {64, 7, 24, 23};
    draw_gradient(e->canvas, e->rect, 0, color_mixed(wall, 0xff, 0.25F), wall);
    box(e, (Rect){0, 0, 100, 3}, 0, wood);
    box(e, (Rect){0, 43, 100, 7}, 0, color_mixed(wood, 0xff, 0.25F));
    box(e, rect_inset(window, -1.2F), 1, wood);
    e->canvas->clip = rect_on(e, window);
    sky(e, 81, 14);
    hill(e, 70, 25, 12, e->hour->far);
    e->canvas->clip = clip;
    box(e, (Rect){75.5F, 7, 1, 23}, 0, wood);
    box(e, (Rect){64, 19, 24, 1}, 0, wood);
    box(e, (Rect){62, 30, 28, 1.6F}, 0.5F, wood);
    box(e, (Rect){9, 20, 3, 26}, 1.5F, wood);
    box(e, (Rect){12, 28, 11, 7}, 3, color_mixed(wall, COLOR_WHITE, 0.55F));
}

static void bed(const Easel *e)
{
    const float dark = e->hour->has_stars ? 0.7F : 0;
    const Color wood = color_mixed(0x8a5a34ff, e->hour->wall, dark);
    box(e, (Rect){12, 34, 42, 8}, 1, color_mixed(0x3a6ea8ff, e->hour->roof, dark));
    box(e, (Rect){23, 31, 31, 8}, 3.5F, color_mixed(0x4a86c8ff, e->hour->wall, dark));
    for (int32_t i = 0; i < 5; i++)
        draw_star(e->canvas, spot_on(e, 28 + 5.4F * (float)i, 35 + 3 * (float)(i % 2)),
                  1.2F * e->unit, 5, color_faded(COLOR_ACCENT, 1 - dark));
    box(e, (Rect){10, 41, 46, 2}, 0, wood);
    box(e, (Rect){53, 28, 3, 18}, 1.5F, wood);
}

static void asleep(const Easel *e)
{
    bedroom(e);
    disc(e, 20, 29.5F, 3.8F, 0x9a88a8ff);
    gable(e, (Rect){16.4F, 20, 7.2F, 7}, 0x3a5a9cff);
    box(e, (Rect){15.8F, 26.2F, 8.4F, 1.6F}, 0.5F, 0xb0a8c0ff);
    disc(e, 20, 20, 0.9F, 0xb0a8c0ff);
    box(e, (Rect){17.8F, 29.6F, 1.6F, 0.35F}, 0, night.roof);
    box(e, (Rect){20.6F, 29.6F, 1.6F, 0.35F}, 0, night.roof);
    bed(e);
    snores(e, 24, 23, 4);
}

static void for_ever(const Easel *e)
{
    sky(e, 20, 12);
    town(e, true, 0xff5050ff);
    for (uint32_t i = 0; i < 120; i++)
        disc(e, 100 * scatter(i, 8) + sway(e, (float)i),
             50 * fmodf(scatter(i, 9) + e->seconds / 14, 1), 0.22F, 0xffffffb0);
}

static void downfall(const Easel *e)
{
    const float gone = glm_smoothstep(0.5F, 5.5F, e->seconds);
    sky(e, 16, 34 - 10 * gone);
    figure(e, e->troupers->tyrant, 42, 41 + 5 * gone, 40, color_faded(COLOR_WHITE, 1 - gone));
    for (uint32_t i = 0; i < 40; i++)
        draw_star(e->canvas,
                  spot_on(e, 42 + (8 + 50 * gone) * (scatter(i, 1) - 0.5F),
                          12 + 24 * scatter(i, 2) - 14 * gone * scatter(i, 3)),
                  0.7F * e->unit, 4, color_faded(dusk.window, sinf(gone * GLM_PIf)));
    town(e, false, dusk.window);
}

static void waking(const Easel *e)
{
    bedroom(e);
    figure(e, e->troupers->hero, 24, 41 - 6 * glm_smoothstep(0.3F, 1.5F, e->seconds), 20,
           COLOR_WHITE);
    bed(e);
    figure(e, e->troupers->of_fire, 67, 30.4F, 6, COLOR_WHITE);
    figure(e, e->troupers->tyrant, 76, 30.4F, 11, COLOR_WHITE);
    figure(e, e->troupers->of_ice, 85, 30.4F, 6, COLOR_WHITE);
}

static void morning(const Easel *e)
{
    sky(e, 22, 13);
    town(e, false, day.window);
}

void draw_story_picture(Canvas *canvas, Rect rect, Picture picture, const Troupers *troupers,
                        float seconds)
{
    static const struct {
        void (*draw)(const Easel *);
        const Hour *hour;
    } pictures[PICTURE_COUNT] = {{evening, &dusk},  {tyrant, &doom},  {nightmares, &night},
                                 {awake, &night},   {asleep, &night}, {for_ever, &frost},
                                 {downfall, &dusk}, {waking, &day},   {morning, &day}};
    canvas->clip = rect;
    pictures[picture].draw(
        &(Easel){canvas, rect, pictures[picture].hour, troupers, rect.w / 100, seconds});
    canvas->clip = canvas->screen;
    draw_outline(canvas, rect_inset(rect, -3), CORNER, 3, 0x8a6a3aff);
}
