/* Where the player looks from, the buttons for that, and the arrows to what is out of sight. */
#include "client/games/cannae/general.h"

#include <string.h>

#include "client/hud/pointers.h"

#define MARGIN 28.0F
#define SPEECH_HEIGHT 190.0F
#define ZOOM_NOTCHES 2.0F

Spot general_spot(const General *general, Vec2 ground)
{
    return camera_spot_of(&general->camera, &general->ui->canvas, ground, 0);
}

Spot general_place_spot(const General *general, Place place)
{
    return general_spot(general, ground_of_place(place));
}

/* From a side's seat to the other's. */
static float bearing_of_side(const General *general)
{
    Vec way = {0, 0};
    for (uint16_t i = 0; i < general->scenario->seats_count; i++) {
        const ScenarioSeat *seat = &general->scenario->seats[i];
        const int32_t sign = seat->team == general->team ? -1 : 1;
        way = vec_add(way, (Vec){sign * seat->at.x, sign * seat->at.y});
    }
    return bearing_of_facing(vec_bearing(way));
}

/* A lesson's speech stays open, so they are framed beside it or below it. */
void general_frame_armies(General *general)
{
    const Ui *ui = general->ui;
    CranePlace *goal = &general->eyes.crane.goal;
    Rect room = general->layout.middle;
    const Rect armies = general->layout.armies;
    Tableau fighters = general->tableau;
    fighters.trail_count = 0;
    for (int32_t b = 0; b < fighters.count; b++)
        if (fighters.blocks[b].deed == DEED_FLEE)
            fighters.blocks[b].unit = REF_NONE;
    if (general->scenario->kind == SCENARIO_TUTORIAL && !ui_is_narrow(ui))
        cut_left(&room, general->layout.guide.w, 0);
    else if (general->scenario->kind == SCENARIO_TUTORIAL)
        cut_top(&room, fminf(SPEECH_HEIGHT, room.h * 0.55F), 0);
    else
        cut_top(&room, fmaxf(0, armies.y + armies.h - MARGIN - room.y), 0);
    cut_bottom(&room, MARGIN / 2, 0);
    goal->heading += remainderf(-bearing_of_side(general) - goal->heading, TURN);
    table_camera_fit_blocks(&general->eyes, &ui->canvas,
                            rect_inset(room, ui_is_narrow(ui) ? MARGIN / 4 : MARGIN),
                            general->battle.rules, &fighters);
    general->framed = *goal;
}

void general_follow_armies(General *general)
{
    const CranePlace *goal = &general->eyes.crane.goal, *framed = &general->framed;
    if (general->eyes.vantage == VANTAGE_TABLE && general->scenario->kind != SCENARIO_TUTORIAL &&
        goal->focus.x == framed->focus.x && goal->focus.y == framed->focus.y &&
        goal->zoom == framed->zoom && goal->pitch == framed->pitch &&
        fabsf(remainderf(goal->heading - framed->heading, TURN)) < 0.01F)
        general_frame_armies(general);
}

bool general_sees(const General *general, Vec2 ground)
{
    return rect_holds(general->layout.middle, general_spot(general, ground));
}

void general_bring_into_view(General *general, Vec2 ground)
{
    if (general->eyes.vantage == VANTAGE_TABLE && general->eyes.descent <= 0 &&
        !general_sees(general, ground))
        table_camera_look_at(&general->eyes, ground);
}

static void leave_table(General *general)
{
    general->purpose = GESTURE_NOTHING;
    general_select(general, 0);
}

static float bearing_between(Vec2 from, Vec2 to)
{
    return atan2f(to.x - from.x, from.y - to.y);
}

/* Facing the nearest men. */
void general_stand(General *general, Vec2 ground)
{
    const Tableau *tableau = &general->tableau;
    float bearing = 0, least = INFINITY;
    for (const Shown *block = tableau->blocks; block < tableau->blocks + tableau->count; block++) {
        const float x = block->at.x - ground.x, y = block->at.y - ground.y;
        if (block->unit != REF_NONE && hypotf(x, y) < least) {
            least = hypotf(x, y);
            bearing = bearing_between(ground, block->at);
        }
    }
    leave_table(general);
    table_camera_stand(&general->eyes, ground, bearing);
}

/* Or a blow to the flank would fall unseen. He turns once, so the player can still look away. */
static void heed_fight(General *general)
{
    const Playout *playout = &general->playout;
    const Clash *clash = &playout->clash;
    const int32_t own = general->ridden;
    int32_t foe = playout->battle.turn.phase == PHASE_PLANNING ? BLOCK_NONE : general->heeded;
    if (playout->is_fighting && (own == clash->attacker || own == clash->defender))
        foe = own == clash->attacker ? clash->defender : clash->attacker;
    if (foe == general->heeded)
        return;
    general->heeded = foe;
    general->eyes.glance = 0;
    if (foe == BLOCK_NONE)
        return;
    const Block *block = &playout->battle.blocks[own], *other = &playout->battle.blocks[foe];
    const Oblong enemy = block_oblong(&playout->battle, other, block_pose(other));
    const Vec middle = place_vec(block->place);
    general->eyes.glance =
        bearing_of_facing(vec_bearing(vec_sub(oblong_nearest(&enemy, middle), middle))) -
        general->tableau.blocks[own].facing;
}

static void follow_ridden(General *general)
{
    const Shown *block = &general->tableau.blocks[general->ridden];
    TableCamera *eyes = &general->eyes;
    if (block->unit == REF_NONE)
        table_camera_stand(eyes, eyes->goal.at, eyes->goal.bearing);
    else
        table_camera_ride(eyes, &general->battle.rules->units[block->unit], block);
}

void general_ride(General *general, int32_t b)
{
    leave_table(general);
    general->ridden = b;
    general->heeded = BLOCK_NONE;
    follow_ridden(general);
}

bool general_rides_with(const General *general, int32_t b)
{
    return general->eyes.vantage == VANTAGE_RIDING && b == general->ridden;
}

void general_move_eyes(General *general)
{
    TableCamera *eyes = &general->eyes;
    if (!general->is_framed && general->battle.turn.turn > 0) {
        general_frame_armies(general);
        table_camera_cut(eyes);
        general->is_framed = true;
    }
    table_camera_steer(eyes, general->ui, !wheel_is_dial(general->ui));
    if (eyes->vantage == VANTAGE_RIDING) {
        heed_fight(general);
        follow_ridden(general);
    }
    table_camera_follow(eyes, general->ui);
    general->camera = table_camera_view(eyes, &general->ui->canvas);
    general->tableau.immersion = table_camera_immersion(eyes);
}

static bool show_tool(General *general, Rect *rest, Button button)
{
    button.look = LOOK_QUIET;
    return ui_button(general->ui, cut_top(rest, rest->w, 0), &button);
}

static void take_purpose(General *general, PointerGesture purpose)
{
    general->purpose = general->purpose == purpose ? GESTURE_NOTHING : purpose;
}

static void zoom(General *general, float notches)
{
    const int32_t single = general_single(general);
    if (notches > 0 && single != BLOCK_NONE)
        table_camera_look_at(&general->eyes, general->tableau.blocks[single].at);
    table_camera_zoom(&general->eyes, notches);
}

static void show_vantages(General *general, Rect *rest)
{
    const Vantage vantage = general->eyes.vantage;
    const int32_t single = general_single(general);
    const Button table = {.icon = ICON_MAP,
                          .tip = {_("See both armies"), _("From over the table."), .key = SDLK_c}};
    const Button stand = {
        .icon = ICON_BINOCULARS,
        .chosen = vantage == VANTAGE_STANDING || general->purpose == GESTURE_STAND,
        .tip = {_("Stand on the field"),
                _("Choose a place, and see the armies in their true numbers."), .key = SDLK_v}};
    const Button ride = {.icon = ICON_RIDE,
                         .chosen = vantage == VANTAGE_RIDING || general->purpose == GESTURE_RIDE,
                         .tip = {_("Ride with a unit"),
                                 _("See the turn play out through the eyes of one of its men."),
                                 .key = SDLK_b}};
    if (show_tool(general, rest, table)) {
        general->purpose = GESTURE_NOTHING;
        general_frame_armies(general);
    }
    if (show_tool(general, rest, stand))
        take_purpose(general, GESTURE_STAND);
    if (strcmp(general->guidance.point_at, "camera") == 0 && !ride.chosen)
        ui_beckon(general->ui, (Rect){rest->x, rest->y, rest->w, rest->w});
    if (!show_tool(general, rest, ride))
        return;
    if (single != BLOCK_NONE)
        general_ride(general, single);
    else
        take_purpose(general, GESTURE_RIDE);
}

void general_show_tools(General *general)
{
    const bool is_down = general->eyes.vantage != VANTAGE_TABLE;
    const char *zooming = for_device(general->ui, _("Or turn the wheel."), _("Or pull a trigger."));
    const Button closer = {.icon = ICON_ZOOM_IN,
                           .tip = {_("Zoom in"), zooming,
                                   .refusal = is_down ? _("You are on the field already.") : NULL}};
    const Button further = {.icon = ICON_ZOOM_OUT, .tip = {_("Zoom out"), .text = zooming}};
    const Button help = {.icon = ICON_HELP, .tip = {.title = _("Controls"), .key = SDLK_F1}};
    const Button surrender = {.icon = ICON_WHITE_FLAG,
                              .tip = {_("Surrender…"), _("You are asked first."), .key = SDLK_F4}};
    Rect rest = rect_inset(general->layout.tools, 4);
    ui_panel(general->ui, general->layout.tools);
    show_vantages(general, &rest);
    if (show_tool(general, &rest, closer))
        zoom(general, ZOOM_NOTCHES);
    if (show_tool(general, &rest, further))
        zoom(general, -ZOOM_NOTCHES);
    if (show_tool(general, &rest, help))
        general->report.dialog = DIALOG_HELP;
    if (!general->is_watching && show_tool(general, &rest, surrender))
        general->paper = PAPER_SURRENDER;
}

static void show_way(General *general, Place place, const Ping *ping)
{
    const Vec2 ground = ground_of_place(place);
    if (place == PLACE_NONE || general->eyes.descent > 0 || general_sees(general, ground))
        return;
    const CranePlace *over = &general->eyes.crane.now;
    const Vec3 way =
        vec3_turned(vec3_of(ground.x - over->focus.x, 0, ground.y - over->focus.y), -over->heading);
    const Spot direction = {way.x, way.z};
    Rect rect = way_rect(general->layout.middle, direction);
    const Rect chat = general->frame.is_chatting ? general->report.chat : (Rect){0};
    if (way_step_clear(general->ui, general->layout.middle, chat, &rect) &&
        ui_way(general->ui, rect, direction, ping, general->briefing->setup,
               general_paint(general)))
        table_camera_look_at(&general->eyes, ground);
}

void general_show_ways(General *general)
{
    const Pings *pings = general->frame.pings;
    show_way(general, general->tableau.beacon, NULL);
    for (const Ping *ping = pings->showing; ping < pings->showing + pings->count; ping++)
        show_way(general, ping->place, ping);
}
