/* Planet's screen from one frame to the next. */
#include "client/games/planet/screen.h"

#include "client/games/planet/visor.h"

#define OPENING_SECONDS 30.0F

static void find_self(Visor *v)
{
    const Sighting *sighting = v->sighting;
    v->seat = v->is_watching ? v->frame.followed : sighting->briefing->seat;
    v->team = v->setup->seats[v->seat].team;
    v->self = v->is_watching ? sighting_robot(sighting, v->seat) : sighting->own;
    v->robot = v->is_watching ? view_row(sighting->view, VIEW_OWN_ROBOTS, (uint8_t)v->seat)
                              : sighting->robot;
    v->treasury = sighting->treasuries[v->team];
}

/* Returns whether there is anything to show. */
static bool catch_up(Visor *v, const GameFrame *frame)
{
    v->frame = *frame;
    v->report = (GameReport){.ping = PLACE_NONE};
    const Moment moment = play_draw(v->play, v->ui->now_us);
    const Gesture hands = visor_read_hands(v);
    if (sighting_update(v->sighting, v->play, &moment, &hands) > 0)
        presses_spend(&v->presses);
    find_self(v);
    if (!v->is_watching && (v->self == NULL || v->robot == NULL || v->treasury == NULL))
        return false;
    v->guidance =
        v->is_watching ? no_guidance : guidance_of(v->sighting->briefing, v->sighting->view);
    if (!v->is_watching)
        visor_keep_bearings(v);
    visor_look(v);
    return true;
}

static void draw_scene(Visor *v)
{
    const Shop *shop = &v->shop;
    const PlanetSigns signs = {.is_building = shop->is_open,
                               .team = v->team,
                               .ghost = visor_ghost(v),
                               .mark = shop->mark,
                               .chosen = shop->building,
                               .goal = visor_goal(v),
                               /* Translators: these two are carved on signposts. Use A to Z, and i
                                  for a dotted capital. */
                               .signposts = {_("MONOLITHS"), _("VOLCANOES")},
                               .is_still = v->ui->preferences.is_motion_reduced};
    planet_scene_draw(v->scene, &v->viewpoint, v->sighting, &signs);
}

/* With no place of their own, they rise from the bottom, clear of the crosshair and the guide. */
static void show_remarks(Visor *v)
{
    const VisorLayout *layout = &v->layout;
    const Spot centre = rect_centre(v->ui->canvas.screen);
    Rect room = layout->notices;
    if (room.h == 0) {
        room = layout->middle;
        cut_top(&room, fmaxf(layout->guide.y, layout->teams[1].y + layout->teams[1].h) - room.y, 0);
        cut_bottom(&room, rects_overlap(v->prompt, room) ? v->prompt.h : 0, 0);
    }
    const float sights_end = layout->verdict.y + layout->verdict.h;
    Pills pills = {.room = room,
                   .foot = {centre.x, room.y + room.h},
                   .rects = {{room.x, centre.y - 60, room.w, sights_end - centre.y + 60}},
                   .count = 1};
    ui_remarks(v->ui, &pills, &v->remarks, pills.foot);
}

static void show_hud(Visor *v)
{
    v->prompt = (Rect){0};
    visor_show_labels(v);
    visor_show_sights(v);
    visor_show_standing(v);
    visor_show_hints(v);
    visor_show_compass(v);
    if (!v->is_watching) {
        visor_show_shop(v);
        visor_show_ride(v);
    }
    show_remarks(v);
}

static GameReport frame(void *screen, const GameFrame *frame)
{
    Visor *v = screen;
    Ui *ui = v->ui;
    if (!catch_up(v, frame)) {
        draw_box(&ui->canvas, ui->canvas.screen, 0, COLOR_WELL);
        return (GameReport){.dialog = ui_key(ui, SDLK_ESCAPE) ? DIALOG_MENU : DIALOG_NONE,
                            .ping = PLACE_NONE};
    }
    visor_hear_news(v);
    planet_cue_frame(v);
    visor_take_keys(v);
    visor_run_shop(v);
    visor_lay_out(v);
    draw_scene(v);
    show_hud(v);
    if (v->is_watching)
        return v->report;
    v->report.holds_pointer = !ui->input->held[SDL_SCANCODE_LALT] && !play_is_paused(v->play) &&
                              frame->banner_height == 0;
    v->report.offer =
        (Button){_("Restart at the pole"), ICON_WHITE_FLAG, .look = LOOK_PLAIN,
                 .tip.text = _("Scraps your robot and its upgrades. It does not work under fire.")};
    return v->report;
}

static void *open_screen(const GameScreenDesc *desc)
{
    const Briefing *briefing = play_briefing(desc->play);
    Visor *v = memory_zeroed(1, sizeof *v);
    *v = (Visor){.play = desc->play,
                 .ui = desc->ui,
                 .rules = briefing->rules,
                 .economy = &planet_rules(briefing->rules)->economy,
                 .setup = briefing->setup,
                 .sighting = sighting_create(briefing),
                 .scene = planet_scene_create(desc->renderer, briefing->rules),
                 .opening_s = OPENING_SECONDS,
                 .hearing = nothing_heard,
                 .is_watching = briefing->seat == SEAT_NONE};
    v->shop = shop_start(briefing->rules);
    return v;
}

static void close_screen(void *screen)
{
    Visor *v = screen;
    planet_scene_destroy(v->scene);
    sighting_destroy(v->sighting);
    free(v);
}

static const Choice minutes[] = {{"10", 10}, {"20", 20}, {"30", 30}, {"45", 45}, {0}};

const ClientGame planet_client_game = {
    .game = &planet_game,
    .icon = ICON_EARTH,
    .summary = N_("North fights South on a small ruined planet. Gather, build and fight in first "
                  "person, and destroy every power plant that the enemy has."),
    .scoring = N_("A team's score is what its standing buildings cost, at the last whole minute."),
    .score_heading = N_("Worth"),
    .deaths_heading = N_("Deaths"),
    .chart_heading = N_("WORTH OF BUILDINGS"),
    .has_team_sizes = true,
    .minutes = minutes,
    .controls = planet_controls,
    .open = open_screen,
    .close = close_screen,
    .frame = frame,
};
