/* Feeds made-up events to Planet's screen, as the window and the match's screen would. */
#include "tests/planet/cockpit.h"

#include "client/games/planet/screen.h"

static const char cockpit_rules[] =
    "land: {rocks: 0, random_lodes: 0, lodes: [{at: [150, 8], resource: build}]}\n"
    "robot: {reach: 140, laser_range: 190, laser_power: 360}\n"
    "economy: {repair_calm_ms: 400}\n"
    "units:\n"
    "  plant: {range: 260, rate: 0, regeneration: 0}\n"
    "  gatherer: {rate: 20}\n"
    "  shooter: {cost: {build: 2000, attack: 1}}\n"
    "  highway: {cost: {build: 7}}\n"
    "  post: {name: Post, purpose: heal, health: 30, stature: 40, figure: healer}\n"
    "  gun: {name: Gun, purpose: shoot, health: 10, range: 200, rate: 900, stature: 50,\n"
    "        figure: shooter}\n"
    "  toy: {name: Toy, purpose: shoot, health: 10, range: 200, rate: 100, stature: 50,\n"
    "        figure: shooter}\n"
    "upgrades: {gatherer_yield: {gain: 25}, thrift: {gain: 10, levels: 1}}\n"
    "squads:\n"
    "  posts: {units: [post], at: [110, 18]}\n"
    "  guns: {units: [gun, plant], at: [110, 22]}\n"
    "  toys: {units: [toy, plant], at: [110, 22]}\n"
    "scenarios:\n"
    "  range: {name: Range, kind: tutorial, squads: [posts],\n"
    "          triggers: [{when: time, say: Hello., goal: Go., mark: [110, 18], gift: 900}]}\n"
    "  ambush: {name: Ambush, kind: tutorial, squads: [guns], triggers: [{when: time, gift: "
    "900}]}\n"
    "  nuisance: {name: Nuisance, kind: tutorial, squads: [toys],\n"
    "             triggers: [{when: time, gift: 900}]}\n";

PlanetScene *planet_scene_create(Renderer *renderer, const Rules *rules)
{
    (void)renderer, (void)rules;
    return memory_zeroed(1, sizeof(PlanetScene));
}

void planet_scene_destroy(PlanetScene *scene)
{
    free(scene);
}

void planet_scene_draw(PlanetScene *scene, const Viewpoint *viewpoint, const Sighting *sighting,
                       const PlanetSigns *signs)
{
    assert_non_null(sighting->view);
    *scene = (PlanetScene){*viewpoint, *signs};
}

uint32_t planet_scene_portrait(PlanetScene *scene, Ref figure, Team team)
{
    (void)scene, (void)team;
    assert_int_not_equal(figure, REF_NONE);
    return 1;
}

int cockpit_set_up(void **state)
{
    Cockpit *c = memory_zeroed(1, sizeof *c);
    const int status = town_set_up(state);
    c->town = *state;
    town_use_rules(c->town, "planet/scenario-range.yaml", cockpit_rules);
    town_start(c->town);
    c->client = town_arrive(c->town, "Ada");
    desk_open(state);
    c->desk = *state;
    *state = c;
    return status;
}

int cockpit_tear_down(void **state)
{
    Cockpit *c = *state;
    void *town = c->town;
    desk_close(&(void *){c->desk});
    free(c);
    return town_tear_down(&town);
}

Cockpit *cockpit_play(void **state, const QuickMatch *wish)
{
    Cockpit *c = *state;
    session_queue(c->client->session, wish);
    TOWN_UNTIL(c->town, 30, is_playing(c->client));
    c->v = planet_client_game.open(
        &(GameScreenDesc){session_play(c->client->session), .ui = c->desk->ui});
    cockpit_wait(c, 1000);
    return c;
}

Cockpit *cockpit_open(void **state, const char *scenario)
{
    QuickMatch wish = {.game = "planet"};
    snprintf(wish.scenario, sizeof wish.scenario, "%s", scenario);
    return cockpit_play(state, &wish);
}

int cockpit_leave(void **state)
{
    Cockpit *c = *state;
    planet_client_game.close(c->v);
    session_leave(c->client->session);
    town_run(c->town, 500);
    c->frame = (GameFrame){0};
    c->is_under_dialog = false;
    c->desk->input = (PlayerInput){0};
    c->desk->frame.width_px = 1280;
    c->desk->frame.height_px = 720;
    return 0;
}

void cockpit_frame(Cockpit *c, uint32_t ms, const SDL_Event *event)
{
    town_run(c->town, ms);
    c->desk->frame.now_us = c->town->now_us - 20000;
    Ui *ui = desk_frame(c->desk, event);
    ui->inert = c->is_under_dialog;
    c->report = planet_client_game.frame(c->v, &c->frame);
    session_send_input(c->client->session);
    ui_end(ui);
    input_capture(&c->desk->input, c->report.holds_pointer);
}

void cockpit_wait(Cockpit *c, uint32_t ms)
{
    for (uint32_t waited = 0; waited < ms; waited += 50)
        cockpit_frame(c, 50, NULL);
}

void cockpit_key(Cockpit *c, SDL_Scancode key, bool down)
{
    const SDL_Event event = desk_key_event(c->desk, key, down);
    cockpit_frame(c, 2, &event);
}

void cockpit_button(Cockpit *c, PointerButton button, bool down)
{
    SDL_Event event = button_event(down, (Spot){0, 0});
    event.button.button = (uint8_t)button;
    cockpit_frame(c, 2, &event);
}

void cockpit_wheel(Cockpit *c, float notches)
{
    cockpit_frame(c, 2, &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches}});
}

void cockpit_tap(Cockpit *c, SDL_Scancode key)
{
    cockpit_key(c, key, true);
    cockpit_key(c, key, false);
}

void cockpit_click(Cockpit *c, PointerButton button)
{
    cockpit_button(c, button, true);
    cockpit_button(c, button, false);
    cockpit_wait(c, 450);
}

void cockpit_aim(Cockpit *c, Vec3 point)
{
    const Viewpoint *view = &c->v->viewpoint;
    const Vec3 way = glms_vec3_normalize(glms_vec3_sub(point, view->eye));
    const float pitch = asinf(glms_vec3_dot(way, glms_vec3_normalize(view->eye)));
    cockpit_frame(c, 2,
                  &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                          .xrel = (int32_t)lroundf(400 * visor_bearing(c->v, way)),
                                          .yrel = (int32_t)lroundf(400 * (view->pitch - pitch))}});
}

void cockpit_run_to(Cockpit *c, Vec3 point)
{
    cockpit_aim(c, point);
    cockpit_key(c, SDL_SCANCODE_W, true);
    COCKPIT_UNTIL(c, 15, visor_distance(c->v, point) < 1);
    cockpit_key(c, SDL_SCANCODE_W, false);
    cockpit_wait(c, 300);
}

Vec3 cockpit_point(int32_t longitude, float metres)
{
    const int32_t angle = (int32_t)(metres / planet_metres / TURN * FINE_TURN);
    return glms_vec3_scale(vec3_of_direction(sphere_up_at(angle, fine_of_degrees(longitude))),
                           planet_metres);
}
