/* Feeds made-up events to Dreams' screen, as the window and the match's screen would. */
#include "tests/dreams/couch.h"

#include "client/games/dreams/screen.h"

#define FLOOR "{at: [512, 512, 0], size: [1000, 1000, 20], material: plain}"
#define GROUND "route: [{at: [500, 800, 0]}], solids: [" FLOOR

static const char couch_rules[] =
    "levels: {first_xp: 100, growth_xp: 25, health: 25}\n"
    "materials: {plain: {pattern: paint}}\n"
    "units:\n"
    "  post: {name: Post, health: 60, notice: 10, step_ms: 3000, figure: hero}\n"
    "  flame: {name: Flame, elements: [fire], health: 900, step_ms: 3000, figure: hero}\n"
    "squads:\n"
    "  posts: {units: [post], at: [500, 680, 0]}\n"
    "  flames: {units: [flame], at: [650, 800, 0]}\n"
    "scenarios:\n"
    "  village: {name: Village, start: [500, 800, 0], minutes: 480, doors: [meadow, keep]}\n"
    "  meadow: {name: Meadow, start: [500, 800, 0], squads: [posts],\n"
    "           triggers: [{when: time, say: Hello., goal: Fell it., mark: [500, 680, 0]},\n"
    "                      {when: losses, squad: posts, end: win, say: Felled.}]}\n"
    "  ambush: {name: Ambush, start: [500, 800, 0], squads: [flames]}\n"
    "  keep: {name: Keep, start: [500, 800, 0], squads: [posts]}\n"
    "scapes:\n"
    "  village: {kind: town, solids: [" FLOOR "]}\n"
    "  meadow: {xp: 140, door: [500, 720, 0], door_facing: 180, " GROUND
    ", {at: [500, 855, 60], size: [200, 10, 60], material: plain},\n"
    "           {at: [300, 800, 1], size: [60, 60, 5], material: plain, hurts: 100}]}\n"
    "  ambush: {" GROUND "]}\n"
    "  keep: {kind: castle, opens_at: 5, door: [580, 800, 0], door_facing: 270, " GROUND "]}\n";

static void sit_down(Couch *couch, Sitter *s)
{
    void *desk;
    TOWN_UNTIL(couch->town, 30, is_playing(s->client));
    desk_open(&desk);
    s->desk = desk;
    s->r = dreams_client_game.open(&(GameScreenDesc){
        session_play(s->client->session), .ui = s->desk->ui, .folder = couch->town->folder});
}

Sitter *couch_open(void **state, const char *scenario, uint8_t players)
{
    Couch *couch = memory_zeroed(1, sizeof *couch);
    QuickMatch wish = {"dreams", .players = players};
    *couch = (Couch){*state, .count = players};
    snprintf(wish.scenario, sizeof wish.scenario, "%s", scenario);
    town_use_rules(couch->town, "dreams/scenario-village.yaml", couch_rules);
    town_start(couch->town);
    for (uint32_t i = 0; i < players; i++) {
        couch->sitters[i] =
            (Sitter){couch, .client = town_arrive(couch->town, i == 0 ? "Ada" : "Ben")};
        session_queue(couch->sitters[i].client->session, &wish);
    }
    for (uint32_t i = 0; i < players; i++)
        sit_down(couch, &couch->sitters[i]);
    couch_wait(couch->sitters, 500);
    return couch->sitters;
}

void couch_close(Sitter *s)
{
    Couch *couch = s->couch;
    for (uint32_t i = 0; i < couch->count; i++) {
        dreams_client_game.close(couch->sitters[i].r);
        desk_close(&(void *){couch->sitters[i].desk});
    }
    free(couch);
}

void couch_event(Sitter *s, const SDL_Event *event)
{
    Couch *couch = s->couch;
    town_run(couch->town, 20);
    for (Sitter *each = couch->sitters; each < couch->sitters + couch->count; each++) {
        each->desk->frame.now_us = couch->town->now_us - 20000;
        Ui *ui = desk_frame(each->desk, each == s ? event : NULL);
        each->report = dreams_client_game.frame(each->r, &each->frame);
        each->frame.takes_offer = false;
        session_send_input(each->client->session);
        ui_end(ui);
        input_capture(&each->desk->input, each->report.holds_pointer);
    }
}

void couch_wait(Sitter *s, uint32_t ms)
{
    for (uint32_t waited = 0; waited < ms; waited += 20)
        couch_event(s, NULL);
}

void couch_key(Sitter *s, SDL_Scancode key, bool down)
{
    const SDL_Event event = desk_key_event(s->desk, key, down);
    couch_event(s, &event);
}

void couch_tap(Sitter *s, SDL_Scancode key)
{
    couch_key(s, key, true);
    couch_key(s, key, false);
    couch_wait(s, 240);
}

void couch_button(Sitter *s, PointerButton button, bool down)
{
    SDL_Event event = button_event(down, (Spot){0, 0});
    event.button.button = (uint8_t)button;
    couch_event(s, &event);
}

void couch_click(Sitter *s, PointerButton button)
{
    couch_button(s, button, true);
    couch_button(s, button, false);
    couch_wait(s, 240);
}

void couch_aim(Sitter *s, Vec3 point)
{
    const Chase *chase = &s->r->chase;
    for (int32_t i = 0; i < 6; i++) {
        const Vec3 way = glms_vec3_normalize(glms_vec3_sub(point, chase->camera.eye));
        const float right = remainderf(atan2f(way.x, -way.z) - chase->heading, TURN);
        couch_event(
            s, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                       .xrel = (int32_t)(400 * right),
                                       .yrel = (int32_t)(400 * (chase->pitch - asinf(way.y)))}});
    }
}

void couch_run_to(Sitter *s, float east, float south)
{
    const Vec3 goal = vec3_of(east, 0, south);
    chase_face_point(&s->r->chase, s->r->hero->feet, goal);
    couch_key(s, SDL_SCANCODE_W, true);
    COUCH_UNTIL(s, 10, glms_vec3_distance(s->r->hero->feet, goal) < 1);
    couch_key(s, SDL_SCANCODE_W, false);
    couch_wait(s, 300);
}

const Dreamer *couch_hero(const Sitter *s)
{
    return view_row(play_view(s->r->play), VIEW_DREAMERS, (uint8_t)s->r->seat);
}

const SaveRow *couch_save(const Sitter *s, uint32_t slot)
{
    return view_row(play_view(s->r->play), VIEW_SAVES, (uint32_t)s->r->seat * SAVES_MAX + slot);
}
