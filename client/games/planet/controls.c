/* The keys and the mouse: gestures, switching between fighting and building, and the rover. */
#include "client/games/planet/visor.h"

#define PITCH_MAX 1.5F
#define FIRST_PITCH (-0.2F)   /* The horizon of so small a world lies well below the level. */
#define BOARDING_SLACK_M 0.5F /* The server has a walker a little behind where he is shown. */

/* A gamepad's triggers are the buttons on their side, and it is the right one that fires. */
static PointerButton fire_button(const Visor *v)
{
    return v->ui->input->device == DEVICE_PAD ? POINTER_RIGHT : POINTER_LEFT;
}

bool visor_has_fired(const Visor *v)
{
    return (v->ui->input->clicks & SDL_BUTTON(fire_button(v))) != 0;
}

Gesture visor_read_hands(Visor *v)
{
    const Ui *ui = v->ui;
    const PressBinding bindings[] = {{SDL_SCANCODE_SPACE, .bit = ROBOT_RISE},
                                     {SDL_SCANCODE_LSHIFT, .bit = ROBOT_SPRINT},
                                     {SDL_SCANCODE_RSHIFT, .bit = ROBOT_SPRINT},
                                     {.button = fire_button(v), .bit = ROBOT_FIRE}};
    if (v->is_watching)
        return (Gesture){0};
    presses_read(&v->presses, ui->inert || play_is_paused(v->play) ? NULL : ui->input, bindings,
                 COUNT_OF(bindings) - v->shop.is_open); /* Building, the last one buys. */
    if (!ui->inert) {
        const Vec2 turn = mouse_turn(ui);
        v->heading = remainderf(v->heading + turn.x, TURN);
        v->pitch = clamped(v->pitch + turn.y, -PITCH_MAX, PITCH_MAX);
    }
    Gesture hands = presses_gesture(&v->presses);
    hands.heading = hands.aim = (uint16_t)lroundf(v->heading * FINE_TURN / TURN);
    hands.pitch = (int16_t)lroundf(v->pitch * FINE_TURN / TURN);
    return hands;
}

void visor_face(Visor *v, Vec3 way)
{
    const Vec3 north = v->sighting->north, east = glms_vec3_cross(north, v->sighting->up);
    v->heading = atan2f(glms_vec3_dot(way, east), glms_vec3_dot(way, north));
}

/* The goal, or else the first thing to build on: the nearest deposit. */
static Vec3 first_sight(const Visor *v)
{
    const Globe *globe = v->sighting->globe;
    const Vec3 feet = v->self->feet;
    Vec3 nearest = glms_vec3_negate(feet);
    if (v->guidance.mark.x >= 0)
        return planet_vec3(planet_site_place(v->guidance.mark));
    for (const Deposit *each = globe->deposits; each < globe->deposits + globe->deposit_count;
         each++)
        if (glms_vec3_distance(vec3_of_xyz(each->foot), feet) < glms_vec3_distance(nearest, feet))
            nearest = vec3_of_xyz(each->foot);
    return nearest;
}

/* A new seat brings a north of its own. So does a new life, which the server turns outwards. */
void visor_keep_bearings(Visor *v)
{
    if (v->self->id != v->last_life) {
        if (v->last_life == VIEW_ID_NONE)
            visor_face(v, first_sight(v));
        v->pitch = FIRST_PITCH;
        SDL_zeroa(v->blows.harms);
        v->lost_upgrades = v->has_upgrades;
        v->shop.mark = PLACE_NONE;
    } else if (v->robot->ride != v->last_ride) {
        visor_face(v, v->viewpoint.ahead);
        v->pitch = v->robot->ride == RIDE_DRIVER ? FIRST_PITCH : v->pitch;
    }
    v->last_life = v->self->id;
    v->last_ride = v->robot->ride;
    v->has_upgrades = false;
    for (size_t i = 0; i < ROBOT_STAT_COUNT; i++)
        v->has_upgrades |= v->robot->levels[i] > 0;
}

bool visor_send(Visor *v, Command command)
{
    planet_cue_command(v->ui, &command);
    const bool is_sent = play_command(v->play, &command);
    if (!is_sent)
        remarks_answer(&v->remarks, PLACE_NONE, COLOR_BAD, _(refusal_text(REFUSAL_TOO_FAST)));
    return is_sent;
}

static void take_clicks(Visor *v, uint32_t clicks)
{
    if ((clicks & (SDL_BUTTON_LMASK | SDL_BUTTON_RMASK)) != 0 && !visor_has_fired(v))
        shop_close(&v->shop);
    if ((clicks & SDL_BUTTON_MMASK) != 0)
        v->report.ping = sphere_place(
            xyz_of_vec3(vec3_along(v->viewpoint.eye, visor_aim(v), v->sighting->aimed.distance)));
    if (visor_has_fired(v) && !v->shop.is_open && v->robot->ride == RIDE_DRIVER)
        remarks_answer(
            &v->remarks, PLACE_NONE, COLOR_TEXT,
            phrase_keys(v->ui, _("The driver cannot fire. {Q} takes the gunner's seat.")).text);
}

void visor_take_keys(Visor *v)
{
    Ui *ui = v->ui;
    Shop *shop = &v->shop;
    if (v->is_watching)
        return;
    if (v->frame.takes_offer)
        visor_send(v, (Command){.kind = PLANET_SCRAP});
    if (ui_key(ui, SDLK_h)) {
        hearing_toggle(&v->hearing);
        v->opening_s = 0;
    }
    if (shop->mark != PLACE_NONE && ui_key(ui, SDLK_ESCAPE))
        shop->mark = PLACE_NONE;
    else if (shop->is_open && (ui_key(ui, SDLK_ESCAPE) || ui_key(ui, SDLK_e)))
        shop_close(shop);
    else if (ui_key(ui, SDLK_e))
        shop->is_open = true;
    if (!ui->inert)
        take_clicks(v, ui->input->clicks);
}

static bool is_seat_free(const Visor *v, ViewId vehicle, Ride ride)
{
    const Sighting *sighting = v->sighting;
    for (const SeenBody *body = sighting->bodies; body < sighting->bodies + sighting->body_count;
         body++)
        if (body->row.vehicle == vehicle && body->row.ride == ride)
            return false;
    return true;
}

/* One with a free seat comes before a nearer one that is full. */
static const SeenBody *vehicle_to_board(const Visor *v, Ride *ride)
{
    const Sighting *sighting = v->sighting;
    const SeenBody *best = NULL;
    float least = INFINITY;
    for (const SeenBody *body = sighting->bodies; body < sighting->bodies + sighting->body_count;
         body++) {
        const float distance = glms_vec3_distance(body->feet, v->self->feet);
        if (visor_unit(v, &body->entity)->purpose != PURPOSE_VEHICLE || body->team != v->team ||
            distance > (float)BOARDING_REACH / METRE - BOARDING_SLACK_M)
            continue;
        const Ride seat = is_seat_free(v, body->id, RIDE_DRIVER)   ? RIDE_DRIVER
                          : is_seat_free(v, body->id, RIDE_GUNNER) ? RIDE_GUNNER
                                                                   : RIDE_NONE;
        const float cost = distance + (seat == RIDE_NONE ? (float)BOARDING_REACH / METRE : 0);
        if (cost < least) {
            best = body;
            least = cost;
            *ride = seat;
        }
    }
    return best;
}

static void offer_ride(Visor *v)
{
    Ui *ui = v->ui;
    Ride ride = RIDE_NONE;
    const SeenBody *vehicle = vehicle_to_board(v, &ride);
    if (vehicle == NULL) {
        if (ui_key(ui, SDLK_f))
            remarks_answer(&v->remarks, PLACE_NONE, COLOR_TEXT,
                           _("None of your team's vehicles is near."));
        return;
    }
    const Phrase text = phrase(ride == RIDE_DRIVER   ? _("%s: drive")
                               : ride == RIDE_GUNNER ? _("%s: take the gun")
                                                     : _("%s: full"),
                               _(visor_unit(v, &vehicle->entity)->name));
    v->prompt =
        rect_around(rect_centre(v->layout.prompt),
                    fminf(v->layout.prompt.w, prompt_width(ui, SDLK_f, text.text)), PROMPT_HEIGHT);
    if (!ui_prompt(ui, v->prompt, SDLK_f, text.text, 0))
        return;
    if (ride == RIDE_NONE)
        remarks_answer(&v->remarks, PLACE_NONE, COLOR_BAD, _("Both seats are taken."));
    else if (visor_send(
                 v, (Command){.kind = PLANET_BOARD, .target = vehicle->id, .slot = (uint8_t)ride}))
        shop_close(&v->shop);
}

void visor_show_ride(Visor *v)
{
    Ui *ui = v->ui;
    if (v->robot->ride == RIDE_NONE) {
        offer_ride(v);
        return;
    }
    const Ride other = v->robot->ride == RIDE_DRIVER ? RIDE_GUNNER : RIDE_DRIVER;
    const char *leave = _("Get out"),
               *change = other == RIDE_GUNNER ? _("Take the gun") : _("Drive");
    const float first = prompt_width(ui, SDLK_f, leave);
    Rect row = v->prompt =
        rect_around(rect_centre(v->layout.prompt), first + GRID + prompt_width(ui, SDLK_q, change),
                    PROMPT_HEIGHT);
    if (ui_prompt(ui, cut_left(&row, first, GRID), SDLK_f, leave, 0))
        visor_send(v, (Command){.kind = PLANET_LEAVE});
    if (ui_prompt(ui, row, SDLK_q, change, 0))
        visor_send(v, (Command){.kind = PLANET_BOARD,
                                .target = v->self->row.vehicle,
                                .slot = (uint8_t)other});
}
