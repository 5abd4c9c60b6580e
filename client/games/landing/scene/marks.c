/* Puts landmarks, flags, mines, rings and signals in the picture. */
#include "client/games/landing/scene/marks.h"

static const float signal_seconds = 0.7F;
static const uint32_t signal_colors[] = {[SIGNAL_MOVE] = 0x3fe0a0,
                                         [SIGNAL_ADVANCE] = 0xffc64d,
                                         [SIGNAL_ATTACK] = 0xff5a45,
                                         [SIGNAL_REFUSED] = 0xe8e2da};
static const uint32_t chalk = 0xfff7d6, brass = 0xffd257;

static void stage_stroke(const Battlefield *field, Vec2 from, Vec2 to, float pixels, uint32_t color,
                         float strength)
{
    const Vec3 at = field_point(field, from);
    stage_sprite(field->renderer, SPRITE_STAIN,
                 &(Sprite){.at = at,
                           .radius = field_at_least(field, at, 0.05F * pixels, pixels),
                           .stretch = glms_vec3_sub(field_point(field, to), at),
                           .color = color_of(color),
                           .cover = 1,
                           .strength = strength,
                           .edge = 3});
}

/* Dashes, which follow the ground as one wide ring could not. That share of them has `other`. */
static void stage_circuit(const Battlefield *field, Vec2 middle, float radius, uint32_t color,
                          uint32_t other, float share)
{
    const bool is_far = camera_scale_at(&field->camera, field_point(field, middle)) < 5;
    const float density = is_far ? 0.9F : 2.7F;
    const int32_t count = (int32_t)glm_clamp(radius * density, 16, 200);
    const float side = sheet_tiles(&field->contour.surface);
    for (int32_t i = 0; i < count; i++) {
        Vec2 ends[2];
        for (int32_t k = 0; k < 2; k++) {
            const Vec3 way = vec3_heading(angle_of(((float)i + 0.5F * (float)k) / (float)count));
            ends[k] = (Vec2){middle.x + way.x * radius, middle.y + way.z * radius};
        }
        const bool taken = (float)i < share * (float)count;
        if (fminf(ends[0].x, ends[0].y) > 0 && fmaxf(ends[0].x, ends[0].y) < side)
            stage_stroke(field, ends[0], ends[1], taken ? 3 : 1.7F,
                         taken   ? other
                         : i % 2 ? chalk
                                 : color,
                         0.85F);
    }
}

static void stage_ring(const Battlefield *field, Vec3 at, float radius, uint32_t color,
                       float strength)
{
    stage_sprite(field->renderer, SPRITE_CIRCLE,
                 &(Sprite){.at = at,
                           .radius = radius,
                           .color = color_of(color),
                           .cover = 1,
                           .strength = strength,
                           .edge = field_at_least(field, at, 0.07F, 2) / radius,
                           .core = 0.3F});
}

void signals_add(Signals *signals, Vec2 ground, Signal signal)
{
    const uint32_t i = signals->given++ % SIGNALS_MAX;
    signals->showing[i].at = ground;
    signals->showing[i].signal = signal;
    signals->showing[i].left = 1;
}

/* A ring that closes: with four ticks for a fight, and struck through for a refusal. */
static void stage_signal(const Battlefield *field, Vec2 at, Signal signal, float left)
{
    const Vec3 point = field_point(field, at);
    const float radius = field_at_least(field, point, 1, 24) * (0.45F + 0.55F * left * left);
    const float strength = fminf(1, 3 * left), inner = signal == SIGNAL_REFUSED ? 0 : 0.6F;
    stage_ring(field, point, radius, signal_colors[signal], strength);
    for (int32_t i = 0; i < 4 && signal != SIGNAL_MOVE; i++) {
        const Vec3 way = glms_vec3_scale(vec3_heading(TURN * ((float)i + 0.5F) / 4), radius);
        stage_stroke(field, (Vec2){at.x + way.x * inner, at.y + way.z * inner},
                     (Vec2){at.x + way.x * (inner + 0.8F), at.y + way.z * (inner + 0.8F)}, 2.2F,
                     signal_colors[signal], strength);
    }
}

static void stage_beacon(const Battlefield *field, Place place, float clock)
{
    const Vec3 at = field_point(field, middle_of(place));
    const float size = field_at_least(field, at, 2.5F, 26), beat = fmodf(clock / 1.4F, 1);
    stage_ring(field, at, size * (0.3F + 0.9F * beat), brass, 1 - beat);
    stage_ring(field, at, size * 0.3F, brass, 1);
    stage_sprite(field->renderer, SPRITE_GLOW,
                 &(Sprite){.at = at,
                           .radius = size * 0.2F,
                           .stretch = vec3_of(0, 3 * size, 0),
                           .color = color_of(brass),
                           .cover = 0.6F,
                           .strength = 0.7F,
                           .core = 0.3F,
                           .taper = 0.9F});
}

void signals_stage(Signals *signals, const Battlefield *field, const LandingMarks *marks,
                   float seconds)
{
    signals->clock = fmodf(signals->clock + seconds, 1400);
    for (size_t i = 0; i < SIGNALS_MAX; i++) {
        if (signals->showing[i].left <= 0)
            continue;
        stage_signal(field, signals->showing[i].at, signals->showing[i].signal,
                     signals->showing[i].left);
        signals->showing[i].left -= seconds / signal_seconds;
    }
    const Vec3 ahead = vec3_heading(angle_of((float)marks->stand_facing / HEADING_TURN));
    for (uint32_t i = 0; i < marks->stand_count; i++) {
        const Vec3 at = field_point(field, middle_of(marks->stands[i]));
        stage_sprite(field->renderer, SPRITE_STAIN,
                     &(Sprite){.at = vec3_along(at, ahead, -0.1F),
                               .radius = field_at_least(field, at, 0.33F, 2.5F),
                               .stretch = glms_vec3_scale(ahead, 0.4F),
                               .color = color_of(chalk),
                               .cover = 1,
                               .strength = 0.85F,
                               .edge = 4,
                               .taper = 1.3F});
    }
    if (marks->reach > 0)
        stage_circuit(field, marks->reach_at, marks->reach, chalk, chalk, 0);
    if (marks->beacon != PLACE_NONE)
        stage_beacon(field, marks->beacon, marks->is_still ? 0.5F : signals->clock);
}

static void stage_site(const Battlefield *field, Model *model, Attitude pose, float least_pixels)
{
    if (!model)
        return;
    const float height = model->measures.height;
    pose.scale = field_at_least(field, pose.at, height, least_pixels) / height;
    pose.shadowless = true;
    stage_figure(field->renderer, model, &pose);
}

static void stage_goals(const Battlefield *field, const View *view)
{
    /* Flags fly across the picture, so that none is seen edge on. */
    const float across = atan2f(field->camera.right.x, field->camera.right.z);
    Model *flag = field_model_named(field, "flag");
    for (uint32_t i = 0; i < field->theatre->goals_count; i++) {
        const Goal *goal = &field->theatre->goals[i];
        const GoalRow *row = view_row(view, VIEW_GOALS, i);
        const Team holder = row ? row->holder : (Team)(1 - field->theatre->attackers);
        const Vec2 at = middle_of(site_place(goal->at));
        const float flutter =
            0.16F * sinf(2.3F * field->clock + (float)i) + 0.07F * sinf(5.9F * field->clock);
        stage_site(
            field, flag,
            (Attitude){.at = field_point(field, at), .heading = across + flutter, .team = holder},
            34);
        stage_circuit(field, at, goal->radius, team_color(holder), team_color((Team)(1 - holder)),
                      row ? (float)row->taking / 100 : 0);
    }
}

void sites_stage(const Battlefield *field, const View *view)
{
    for (uint16_t i = 0; i < field->theatre->landmarks_count; i++) {
        const Landmark *landmark = &field->theatre->landmarks[i];
        const Vec3 at = field_point(field, middle_of(site_place(landmark->at)));
        stage_site(field, field_model(field, landmark->figure),
                   (Attitude){.at = at,
                              .heading = angle_of((float)landmark->facing / 360),
                              .dim = 0.75F * field_dim(field, at),
                              .team = TEAM_NONE},
                   0);
    }
    stage_goals(field, view);
    Model *mine = field_model_named(field, "mine");
    for (uint32_t i = 0; i < view_extent(view, VIEW_MINES); i++) {
        const MineRow *row = view_row(view, VIEW_MINES, i);
        if (!row)
            continue;
        const Vec3 at = field_point(field, middle_of(row->place));
        const float bob = 0.08F * sinf(1.7F * field->clock + (float)i);
        stage_site(field, mine,
                   (Attitude){.at = vec3_raised(at, bob), .heading = (float)i, .team = TEAM_NONE},
                   0);
        stage_ring(field, at, field_at_least(field, at, 2, 5), signal_colors[SIGNAL_ATTACK], 0.8F);
    }
}
