/* Where the camera starts, how the player steers it, and the arrows to what it does not show. */
#include "client/games/landing/hq.h"
#include "client/hud/pointers.h"

#define START_DISTANCE 130.0F
#define LESSON_DISTANCE 80.0F
#define TURN_PER_S 1.8F
#define ORBIT_PER_UNIT 0.006F

/* Where the seat's squad that is nearest to a place begins, or lands. With none, that place. */
static Place front_of_seat(const Hq *hq, Place start)
{
    Place nearest = start;
    float least = INFINITY;
    for (int32_t i = 0; i < hq->roster->count; i++) {
        const RosterSquad *squad = &hq->roster->squads[i];
        const float distance =
            hypotf((float)(squad->at.x - grid_x(start)), (float)(squad->at.y - grid_y(start)));
        if (squad->seat == hq->seat && distance < least && !hq_is_reinforcement(hq, squad->kind)) {
            nearest = grid_clamp(hq->briefing->setup->board, squad->at.x, squad->at.y);
            least = distance;
        }
    }
    return nearest;
}

static bool shares_side(const Hq *hq)
{
    for (Seat seat = 0; seat < (Seat)hq->briefing->setup->seats_count; seat++)
        if (seat != hq->seat && hq_team_of(hq, seat) == hq->team)
            return true;
    return false;
}

static Place start_of(const Hq *hq, Team team)
{
    const Site at = hq_side(hq, team)->at;
    const int32_t side = hq->briefing->setup->board;
    return at.x >= 0 ? grid_clamp(side, at.x, at.y) : grid_place(side / 2, side / 2);
}

void hq_cut_to_seat(Hq *hq)
{
    const Place start = start_of(hq, hq->team);
    landing_scene_cut_to(
        hq->scene, hq_ground_of(shares_side(hq) ? front_of_seat(hq, start) : start),
        grid_heading(start, start_of(hq, (Team)(1 - hq->team))),
        hq->scenario->kind == SCENARIO_TUTORIAL ? LESSON_DISTANCE : START_DISTANCE);
}

void hq_steer(Hq *hq)
{
    const Ui *ui = hq->ui;
    const Steering steering = steering_of(ui, true);
    if (steering.right != 0 || steering.down != 0)
        landing_scene_pan(hq->scene,
                          (Vec2){steering.right * ui->seconds, -steering.down * ui->seconds});
    if (steering.notches != 0)
        landing_scene_zoom(hq->scene, steering.notches);

    float turn = key_axis(ui, SDL_SCANCODE_Q, SDL_SCANCODE_E) * TURN_PER_S * ui->seconds, pitch = 0;
    if (hq->grip == GRIP_ORBIT) {
        turn += (ui->pointer.x - ui->last_pointer.x) * ORBIT_PER_UNIT;
        pitch = (ui->pointer.y - ui->last_pointer.y) * ORBIT_PER_UNIT;
    }
    if (turn != 0 || pitch != 0)
        landing_scene_orbit(hq->scene, turn, pitch);
}

void hq_look_at(Hq *hq, Place place)
{
    landing_scene_look_at(hq->scene, hq_ground_of(place));
}

void hq_follow_lesson(Hq *hq)
{
    const Place mark = hq_mark(hq);
    if (mark == hq->last_mark || hq->grip != GRIP_NONE)
        return;
    hq->last_mark = mark;
    if (mark == PLACE_NONE || hq->scenario->kind != SCENARIO_TUTORIAL)
        return;
    const Spot spot = hq_spot_of(hq, hq_ground_of(mark), 0);
    if (!rect_holds(hq->layout.middle, spot) || !hq_shows(hq, spot))
        hq_look_at(hq, mark);
}

/* It is taken on the ground, because what lies behind the camera has no true pixel. */
static Spot direction_of(const Hq *hq, Vec2 ground)
{
    const Rect screen = hq->ui->canvas.screen;
    const Vec2 focus = landing_scene_focus(hq->scene);
    const Vec2 left = hq_ground_at(hq, (Spot){screen.w * 0.4F, screen.h * 0.6F});
    const Vec2 right = hq_ground_at(hq, (Spot){screen.w * 0.6F, screen.h * 0.6F});
    const Vec2 across = {right.x - left.x, right.y - left.y};
    const Vec2 way = {ground.x - focus.x, ground.y - focus.y};
    return (Spot){way.x * across.x + way.y * across.y, way.y * across.x - way.x * across.y};
}

static void show_way(Hq *hq, Place place, const Ping *ping)
{
    if (rect_holds(hq->layout.middle, hq_spot_of(hq, hq_ground_of(place), 0)))
        return;
    const Spot direction = direction_of(hq, hq_ground_of(place));
    Rect rect = way_rect(hq->layout.middle, direction);
    const Rect chat = hq->frame.is_chatting ? hq->report.chat : (Rect){0};
    if (way_step_clear(hq->ui, hq->layout.middle, chat, &rect) &&
        ui_way(hq->ui, rect, direction, ping, hq->briefing->setup, 0))
        hq_look_at(hq, place);
}

void hq_show_ways(Hq *hq)
{
    const Pings *pings = hq->frame.pings;
    if (hq_mark(hq) != PLACE_NONE)
        show_way(hq, hq_mark(hq), NULL);
    for (const Ping *ping = pings->showing; ping < pings->showing + pings->count; ping++)
        show_way(hq, ping->place, ping);
}
