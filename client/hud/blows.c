/* Keeps blows for a moment, and draws them. */
#include "client/hud/blows.h"

#define JOIN_WITHIN_S 0.35F

void blows_pass(Blows *blows, float health, float seconds)
{
    float *const times[] = {&blows->hit_s, &blows->kill_s, &blows->hurt_s};
    for (size_t i = 0; i < COUNT_OF(times); i++)
        count_down(times[i], seconds);
    for (size_t i = 0; i < WOUNDS_MAX; i++)
        count_down(&blows->wounds[i].seconds_left, seconds);
    for (size_t i = 0; i < HARMS_MAX; i++)
        count_down(&blows->harms[i].seconds_left, seconds);
    blows->health_trail = trailing(blows->health_trail, health, seconds);
}

void blows_add_wound(Blows *blows, Vec3 at, ViewId target, Color color, int32_t amount)
{
    for (Wound *wound = blows->wounds; wound < blows->wounds + WOUNDS_MAX; wound++) {
        if (wound->target == target && wound->color == color &&
            wound->seconds_left > WOUND_SECONDS - JOIN_WITHIN_S) {
            *wound = (Wound){at, target, color, wound->amount + amount, WOUND_SECONDS};
            return;
        }
    }
    blows->wounds[blows->wound_count++ % WOUNDS_MAX] =
        (Wound){at, target, color, amount, WOUND_SECONDS};
}

void blows_add_harm(Blows *blows, Vec3 from)
{
    blows->harms[blows->harm_count++ % HARMS_MAX] = (Harm){from, HARM_SECONDS};
}

void draw_wound(Ui *ui, const Blows *blows, size_t index, Spot spot)
{
    const Wound *wound = &blows->wounds[index];
    const float age =
        ui->preferences.is_motion_reduced ? WOUND_SECONDS / 4 : WOUND_SECONDS - wound->seconds_left;
    const float aside = 2 * scatter(wound->target, (uint32_t)index) - 1;
    const float size = roundf((abs(wound->amount) < 30 ? 20.0F : 26.0F) + (age < 0.1F ? 6.0F : 0));
    if (wound->seconds_left > 0)
        draw_sign(&ui->canvas,
                  (Spot){spot.x + copysignf(26, aside) + 30 * aside * age, spot.y - 20 - 40 * age},
                  SIGN_PEN(size, color_faded(wound->color, fminf(1, 4 * wound->seconds_left))),
                  phrase(wound->amount < 0 ? "+%d" : "%d", abs(wound->amount)).text);
}

/* A crescent of beads, with a point in its middle. */
void draw_harm(Canvas *canvas, const Harm *harm, float bearing)
{
    enum { BEADS = 22 };
    if (harm->seconds_left <= 0)
        return;
    const Spot centre = rect_centre(canvas->screen);
    const float left = harm->seconds_left / HARM_SECONDS;
    const Color color = color_faded(0xff3030ff, left * left);
    for (int32_t i = -BEADS; i <= BEADS; i++)
        draw_polygon(canvas, spot_towards(centre, bearing + 0.018F * (float)i, HARM_RADIUS),
                     5.5F * (1 - (float)(i * i) / (BEADS * BEADS + 60)), 0, color);
    draw_dart(canvas, spot_towards(centre, bearing, HARM_RADIUS + 5), bearing, 6, color);
}

/* Only the rim is drawn, as a software renderer pays for every pixel. */
static void draw_rim(Canvas *canvas, Color color)
{
    enum { STEPS = 16 };
    const Rect screen = canvas->screen;
    const float depth = fminf(screen.w, screen.h) / 8, step = depth / STEPS;
    const Color clear = color_faded(color, 0);
    draw_gradient(canvas, (Rect){0, 0, screen.w, depth}, 0, color, clear);
    draw_gradient(canvas, (Rect){0, screen.h - depth, screen.w, depth}, 0, clear, color);
    for (int32_t i = 0; i < STEPS; i++) {
        const Color faded = color_faded(color, 1 - (float)i / STEPS);
        draw_box(canvas, (Rect){step * (float)i, 0, step, screen.h}, 0, faded);
        draw_box(canvas, (Rect){screen.w - step * (float)(i + 1), 0, step, screen.h}, 0, faded);
    }
}

void draw_pain(Ui *ui, const Blows *blows, float health)
{
    const float pain =
        fmaxf(blows->hurt_s / HARM_SECONDS, health < 0.25F ? 0.2F + 0.15F * ui_pulse(ui) : 0);
    if (pain > 0)
        draw_rim(&ui->canvas, color_faded(0xc01020ff, pain));
}

/* Four strokes, from `inner` to `outer`, and the first at that angle. */
static void draw_strokes(Canvas *canvas, float angle, int32_t inner, int32_t outer, Color color)
{
    const Spot centre = rect_centre(canvas->screen);
    const Color rim = color_faded(COLOR_WELL, (float)(color & 0xff) / 255 * 0.5F);
    for (int32_t pass = 0; pass < 2; pass++)
        for (int32_t i = 0; i < 4; i++)
            for (int32_t out = inner; out <= outer; out++) {
                const Spot at = spot_towards(centre, angle + (float)i * TURN / 4, (float)out);
                const float size = pass == 0 ? 4 : 2;
                draw_box(canvas, rect_around(at, size, size), 0, pass == 0 ? rim : color);
            }
}

void draw_crosshair(Canvas *canvas, const Blows *blows, Crosshair shape, Color color)
{
    const Spot centre = rect_centre(canvas->screen);
    const bool is_closed = shape == CROSSHAIR_CLOSED;
    draw_box(canvas, rect_around(centre, 6, 6), 3, color_faded(COLOR_WELL, 0.6F));
    draw_box(canvas, rect_around(centre, 4, 4), 2, color);
    if (shape != CROSSHAIR_DOT)
        draw_strokes(canvas, 0, is_closed ? 7 : 9, is_closed ? 12 : 13, color);
    if (blows->kill_s > 0)
        draw_strokes(canvas, TURN / 8, 11, 24, COLOR_ACCENT);
    else if (blows->hit_s > 0)
        draw_strokes(canvas, TURN / 8, 11, 18, COLOR_WHITE);
}
