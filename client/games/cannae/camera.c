/* Moves the player's eyes over the table, down to the field, and back. */
#include "client/games/cannae/camera.h"

#include "client/hud/handling.h"

static const float table_pitch = 0.92F, least_pitch = 0.2F, nearest = 70;
/* What is fitted into the picture has room for its figures, and some ground around it. */
static const float headroom = 12, nearest_fit = 320;
static const float descent_seconds = 1.1F;
/* In tiles. The eye clears the helmets, or in a block it would see only its neighbours. */
static const float eye_height = 3.6F / CANNAE_TILE_M, behind_front = 3.5F;
static const float over_helmets = 1.9F; /* Times the height of the figures. */
/* On the field the picture is wider, and shadows are sharpest close by. */
static const float field_distance = 12, horizon = 4000, first_tilt = 0.1F;
static const float field_of_view = 0.9F, most_tilt = 1;
static const float walk_per_s = 14, turn_per_s = 1.8F, turn_per_unit = 0.006F;

/* An Orbit's heading is from what it looks at to the eye, and runs the other way round. */
static float heading_of(float bearing)
{
    return -bearing;
}

static float within_half_turn(float angle)
{
    return remainderf(angle, TURN);
}

TableCamera table_camera_over(int32_t side, float bearing)
{
    TableCamera eyes = {.crane = crane_over_plain((float)side)};
    eyes.crane.goal.heading = heading_of(bearing);
    eyes.crane.goal.pitch = table_pitch;
    eyes.crane.goal.zoom = logf((float)side);
    table_camera_cut(&eyes);
    return eyes;
}

void table_camera_update(TableCamera *eyes, float seconds)
{
    Stand *now = &eyes->now;
    const Stand *goal = &eyes->goal;
    /* A rider who lagged would drift through the ranks. */
    const float rate_hz = eyes->vantage == VANTAGE_RIDING ? 25 : 9;
    crane_update(&eyes->crane, seconds);
    now->at.x = ease_towards(now->at.x, goal->at.x, rate_hz, seconds);
    now->at.y = ease_towards(now->at.y, goal->at.y, rate_hz, seconds);
    now->height = ease_towards(now->height, goal->height, 9, seconds);
    now->bearing -= ease_towards(0, within_half_turn(now->bearing - goal->bearing), 12, seconds);
    now->tilt = ease_towards(now->tilt, goal->tilt, 12, seconds);
    eyes->descent =
        step_towards(eyes->descent, eyes->vantage != VANTAGE_TABLE, seconds / descent_seconds);
}

void table_camera_cut(TableCamera *eyes)
{
    eyes->crane.now = eyes->crane.goal;
    eyes->now = eyes->goal;
    eyes->descent = eyes->vantage != VANTAGE_TABLE;
}

void table_camera_follow(TableCamera *eyes, const Ui *ui)
{
    table_camera_update(eyes, ui->seconds);
    if (ui->preferences.is_motion_reduced)
        table_camera_cut(eyes);
}

float table_camera_immersion(const TableCamera *eyes)
{
    return glm_smoothstep(0, 1, eyes->descent);
}

static float geometric(float from, float to, float share)
{
    return from * powf(to / from, share);
}

static Vec2 size_of(const Canvas *canvas)
{
    return (Vec2){(float)canvas->width_px, (float)canvas->height_px};
}

/* On the way down it loses the same share of its height in equal times, along a straight line. */
Camera table_camera_view(const TableCamera *eyes, const Canvas *canvas)
{
    const Camera table = crane_camera(&eyes->crane, size_of(canvas));
    const float share = table_camera_immersion(eyes);
    if (share <= 0)
        return table;
    const Stand *stand = &eyes->now;
    const CranePlace *over = &eyes->crane.now;
    const float height = geometric(table.eye.y, stand->height, share);
    const Vec3 eye = glms_vec3_lerp(cannae_point(stand->at, stand->height), table.eye,
                                    (height - stand->height) / (table.eye.y - stand->height));
    Orbit orbit = {
        .heading =
            over->heading + within_half_turn(heading_of(stand->bearing) - over->heading) * share,
        .pitch = glm_lerp(over->pitch, stand->tilt, share * share),
        .distance = geometric(table.distance, field_distance, share),
        .field = glm_lerp(2 * atanf(table.size.y / 2 / table.focal_pixels), field_of_view, share),
        .size = table.size,
        .near = height / 5,
        .far = horizon,
    };
    const Vec3 level = glms_vec3_scale(vec3_heading(orbit.heading), cosf(orbit.pitch));
    orbit.focus = vec3_along(eye, vec3_raised(level, sinf(orbit.pitch)), -orbit.distance);
    return camera_orbit(&orbit);
}

void table_camera_turn(TableCamera *eyes, float turn, float tilt)
{
    if (eyes->vantage == VANTAGE_TABLE) {
        crane_orbit(&eyes->crane, heading_of(turn), tilt);
        eyes->crane.goal.pitch = fmaxf(eyes->crane.goal.pitch, least_pitch);
        return;
    }
    eyes->glance += turn;
    eyes->goal.bearing += turn;
    eyes->goal.tilt = clamped(eyes->goal.tilt + tilt, -most_tilt, most_tilt);
}

void table_camera_zoom(TableCamera *eyes, float notches)
{
    if (eyes->vantage == VANTAGE_TABLE) {
        crane_zoom(&eyes->crane, notches);
        eyes->crane.goal.zoom = fmaxf(eyes->crane.goal.zoom, logf(nearest));
    } else if (notches < 0) {
        table_camera_rise(eyes);
    }
}

/* What is under the pointer stays there. */
static void zoom_at(TableCamera *eyes, const Ui *ui, float notches)
{
    Crane *crane = &eyes->crane;
    const Vec2 pixel = {ui->pointer.x * ui->canvas.scale, ui->pointer.y * ui->canvas.scale};
    const Camera camera = crane_camera(crane, size_of(&ui->canvas));
    const Vec2 under = crane_ground_at(crane, &camera, pixel), focus = crane->goal.focus;
    const float before = crane->goal.zoom;
    table_camera_zoom(eyes, notches);
    const float kept = expf(crane->goal.zoom - before);
    if (ui->input->inside && ui->input->wheel != 0)
        crane_look_at(crane, (Vec2){under.x + (focus.x - under.x) * kept,
                                    under.y + (focus.y - under.y) * kept});
}

static Vec2 stepped(Vec2 from, float bearing, float ahead, float right)
{
    const float sine = sinf(bearing), cosine = cosf(bearing);
    return (Vec2){from.x + sine * ahead + cosine * right, from.y - cosine * ahead + sine * right};
}

static Vec2 on_field(const TableCamera *eyes, Vec2 ground)
{
    return (Vec2){clamped(ground.x, 0, eyes->crane.side), clamped(ground.y, 0, eyes->crane.side)};
}

void table_camera_steer(TableCamera *eyes, const Ui *ui, bool with_wheel)
{
    const PlayerInput *input = ui->input;
    eyes->is_gripped = !ui->inert && input->down == POINTER_MIDDLE &&
                       (eyes->is_gripped || !ui_covers(ui, ui->press));
    if (ui->inert)
        return;
    const Steering steering = steering_of(ui, true);
    const float right = steering.right * ui->seconds, ahead = -steering.down * ui->seconds;
    float turn = key_axis(ui, SDL_SCANCODE_Q, SDL_SCANCODE_E) * turn_per_s * ui->seconds, tilt = 0;
    if (eyes->is_gripped) {
        turn += (ui->pointer.x - ui->last_pointer.x) * turn_per_unit;
        tilt = (ui->pointer.y - ui->last_pointer.y) * turn_per_unit;
    }
    if (eyes->vantage == VANTAGE_TABLE)
        crane_pan(&eyes->crane, (Vec2){right, ahead});
    else if (eyes->vantage == VANTAGE_RIDING)
        turn += right * turn_per_s;
    else
        eyes->goal.at = on_field(eyes, stepped(eyes->goal.at, eyes->now.bearing, ahead * walk_per_s,
                                               right * walk_per_s));
    table_camera_turn(eyes, turn, tilt);
    if (steering.notches != 0 && (with_wheel || input->wheel == 0))
        zoom_at(eyes, ui, steering.notches);
}

void table_camera_rise(TableCamera *eyes)
{
    eyes->vantage = VANTAGE_TABLE;
}

void table_camera_look_at(TableCamera *eyes, Vec2 ground)
{
    table_camera_rise(eyes);
    crane_look_at(&eyes->crane, ground);
}

Spot camera_spot_of(const Camera *camera, const Canvas *canvas, Vec2 ground, float height)
{
    const Vec2 pixel = camera_pixel_of(camera, cannae_point(ground, height));
    return (Spot){pixel.x / canvas->scale, pixel.y / canvas->scale};
}

static Rect bounds_of(const Camera *camera, const Canvas *canvas, const Vec2 *points, int32_t count)
{
    Spot low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int32_t i = 0; i < 2 * count; i++) {
        const Spot spot = camera_spot_of(camera, canvas, points[i / 2], i % 2 == 0 ? 0 : headroom);
        low = (Spot){fminf(low.x, spot.x), fminf(low.y, spot.y)};
        high = (Spot){fmaxf(high.x, spot.x), fmaxf(high.y, spot.y)};
    }
    return rect_between(low, high);
}

static Vec2 ground_under(const Crane *crane, const Camera *camera, const Canvas *canvas, Spot spot)
{
    return crane_ground_at(crane, camera, (Vec2){spot.x * canvas->scale, spot.y * canvas->scale});
}

/* Perspective leaves no formula, so it closes in from far away. */
void table_camera_fit(TableCamera *eyes, const Canvas *canvas, Rect room, const Vec2 *points,
                      int32_t count)
{
    enum { ROUNDS = 24 };
    table_camera_rise(eyes);
    if (count == 0 || room.w < 1 || room.h < 1)
        return;
    Crane trial = eyes->crane;
    trial.goal.pitch = table_pitch;
    trial.goal.zoom = logf(2 * trial.side);
    for (int32_t round = 0; round < ROUNDS; round++) {
        trial.now = trial.goal;
        const Camera camera = crane_camera(&trial, size_of(canvas));
        const Rect seen = bounds_of(&camera, canvas, points, count);
        const Vec2 is = ground_under(&trial, &camera, canvas, rect_centre(seen));
        const Vec2 should = ground_under(&trial, &camera, canvas, rect_centre(room));
        const float excess = clamped(fmaxf(seen.w / room.w, seen.h / room.h), 0.5F, 2);
        crane_look_at(&trial, (Vec2){trial.goal.focus.x + is.x - should.x,
                                     trial.goal.focus.y + is.y - should.y});
        trial.goal.zoom =
            clamped(trial.goal.zoom + logf(excess) / 2, logf(nearest_fit), logf(3 * trial.side));
    }
    eyes->crane.goal = trial.goal;
}

/* In floating point: from the field, a step of a sixteenth of a tile would show. */
void shown_along(Shown *block, const Move *move, float share)
{
    enum { PARTS = 1024 };
    Vec2 curve[4];
    for (size_t i = 0; i < COUNT_OF(curve); i++)
        curve[i] = ground_of_vec(move->curve[i]);
    block->at = (Vec2){glm_bezier(share, curve[0].x, curve[1].x, curve[2].x, curve[3].x),
                       glm_bezier(share, curve[0].y, curve[1].y, curve[2].y, curve[3].y)};
    block->facing = bearing_of_facing(move_facing(move, (int32_t)(share * PARTS), PARTS));
}

Vec2 shown_point(const Shown *block, float ahead, float right)
{
    return stepped(block->at, block->facing, ahead, right);
}

void table_camera_fit_blocks(TableCamera *eyes, const Canvas *canvas, Rect room, const Rules *rules,
                             const Tableau *tableau)
{
    Vec2 points[OBLONG_CORNERS * BLOCKS_MAX + COUNT_OF(tableau->trails)];
    int32_t count = 0;
    for (const Shown *block = tableau->blocks; block < tableau->blocks + tableau->count; block++) {
        for (int32_t corner = 0; corner < OBLONG_CORNERS && block->unit != REF_NONE; corner++) {
            const UnitRules *unit = &rules->units[block->unit];
            points[count++] = shown_point(block, (corner < 2 ? 0.5F : -0.5F) * unit->depth,
                                          (corner % 2 == 0 ? 0.5F : -0.5F) * unit->width);
        }
    }
    for (int32_t i = 0; i < tableau->trail_count; i++)
        points[count++] = ground_of_vec(tableau->trails[i].move.curve[3]);
    table_camera_fit(eyes, canvas, room, points, count);
}

static void go_down(TableCamera *eyes, Vantage vantage, Stand stand)
{
    eyes->vantage = vantage;
    eyes->goal = stand;
    if (eyes->descent <= 0)
        eyes->now = stand;
}

void table_camera_stand(TableCamera *eyes, Vec2 ground, float bearing)
{
    go_down(eyes, VANTAGE_STANDING,
            (Stand){on_field(eyes, ground), eye_height, bearing, first_tilt});
}

/* Some ranks behind the front and over their heads, so that the men and the enemy are seen. */
void table_camera_ride(TableCamera *eyes, const UnitRules *unit, const Shown *block)
{
    if (eyes->vantage != VANTAGE_RIDING) {
        eyes->glance = 0;
        eyes->goal.tilt = first_tilt;
    }
    go_down(eyes, VANTAGE_RIDING,
            (Stand){shown_point(block, fmaxf(0, 0.5F * unit->depth - behind_front), 0),
                    over_helmets * cannae_figure_height(unit, 1), block->facing + eyes->glance,
                    eyes->goal.tilt});
}
