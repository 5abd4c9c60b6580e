/* Dreams' screen from one frame to the next. */
#include "client/games/dreams/screen.h"

#include "client/games/dreams/reverie.h"
#include "common/rules/career.h"

static bool is_aimed_at_ground(const AbilityRules *ability)
{
    return ability->form == COMES_AS_AREA || ability->form == COMES_AS_RAIN;
}

/* Both hands have one aim. What is thrown needs a nightmare's body, and what falls its feet. */
static Xyz aim_of(const Reverie *r, const Target *target, const Dreamer *own)
{
    const uint32_t buttons = r->controls.presses.held | r->controls.presses.tapped;
    bool falls = false, flies = false;
    for (DreamsHand hand = HAND_LEFT; own != NULL && hand < HAND_COUNT; hand++) {
        const AbilityRules *power = reverie_power(r, dreamer_power(r->rules, &own->loadout, hand));
        const bool is_pressed = (buttons >> hand & 1) != 0;
        falls |= is_pressed && is_aimed_at_ground(power);
        flies |= is_pressed && (power->form == COMES_AS_MISSILE || power->form == COMES_AS_BEAM);
    }
    return falls && !flies ? target->way_to_ground : target->way;
}

/* A hero who comes back from a dream stands with its door behind. A rejoin turns nothing. */
static void enter_scene(Reverie *r)
{
    const DreamRow *dream = r->vision->dream;
    if (dream->scene == r->shown_scene)
        return;
    const bool comes_back = reverie_in_town(r) && r->shown_scene != REF_NONE;
    chase_face(&r->chase, comes_back ? dreams_scape(r->rules, r->shown_scene)->door_facing
                                     : r->vision->venue->scape->facing);
    if (r->shown_scene == REF_NONE && reverie_in_town(r) && !r->is_watching &&
        (!r->manners.knows_story || r->career->wins + r->career->losses == 0))
        reverie_open(r, LEAF_INTRODUCTION);
    else
        r->leaf = LEAF_NONE;
    r->shown_scene = dream->scene;
    r->scene_s = 0;
    r->hearing = nothing_heard;
}

/* The aim goes through the picture that the player last saw, turned as the mouse has been since. */
static void steer(Reverie *r, Vec2 size)
{
    Ui *ui = r->ui;
    Xyz aim = {0, 0, -XYZ_ONE};
    const Dreamer *own = play_predicted(r->play);
    controls_read(&r->controls, ui->inert || play_is_paused(r->play) ? NULL : ui->input, own);
    if (!ui->inert)
        controls_look(&r->chase, ui);
    if (r->vision->dream != NULL) {
        chase_follow(&r->chase, r->vision, r->hero, size, 0);
        const Target target = chase_target(&r->chase, r->vision, r->hero);
        aim = aim_of(r, &target, own);
        if (own != NULL && !ui->inert)
            reverie_explain_hands(r, own);
    }
    controls_steer(&r->controls, r->play, r->vision, &r->chase, aim);
}

/* Returns whether there is anything to show. */
static bool catch_up(Reverie *r, const GameFrame *frame)
{
    Vision *vision = r->vision;
    const Vec2 size = {(float)r->ui->canvas.width_px, (float)r->ui->canvas.height_px};
    const bool has_swapped = r->is_watching && r->seat != frame->followed;
    r->frame = *frame;
    r->report = (GameReport){.ping = PLACE_NONE};
    r->seat = r->is_watching ? frame->followed : vision->briefing->seat;
    r->hero = &vision->heroes[r->seat];
    const Moment moment = play_draw(r->play, r->ui->now_us);
    steer(r, size);
    vision_update(vision, r->play, &moment);
    r->career = view_row(play_view(r->play), VIEW_CAREERS, (uint8_t)r->seat);
    if (vision->dream == NULL || r->career == NULL || !r->hero->is_there)
        return false;

    const bool is_cut = vision->is_cut || has_swapped;
    enter_scene(r);
    if (r->is_watching)
        chase_trail(&r->chase, r->hero, is_cut ? INFINITY : vision->seconds);
    chase_follow(&r->chase, vision, r->hero, size, is_cut ? INFINITY : r->ui->seconds);
    r->level = career_level(r->rules, r->career->xp);
    r->target = chase_target(&r->chase, vision, r->hero);
    r->outfit = reverie_outfit(r);
    const bool was_taught = reverie_is_taught_journal(r);
    r->guidance = r->is_watching ? no_guidance : reverie_guidance(r);
    if (was_taught && !reverie_is_taught_journal(r)) /* It would hide the lesson's next goal. */
        r->leaf = LEAF_NONE;
    return true;
}

static void sign_aim(const Reverie *r, DreamSigns *signs)
{
    const Dreamer *own = r->vision->own;
    for (DreamsHand hand = HAND_LEFT; hand < HAND_COUNT; hand++) {
        const int32_t power = dreamer_power(r->rules, &own->loadout, hand);
        const Xyz way = r->target.way_to_ground;
        const Release release = {r->lore->powers[power], dreamer_chest(own), xyz_heading(way),
                                 xyz_pitch(way), PLACE_NONE};
        signs->is_marked = own->mark != PLACE_NONE;
        if (!is_aimed_at_ground(reverie_power(r, power)) ||
            (!signs->is_marked && own->tick < own->mana.ready_tick[power]))
            continue;
        signs->aimed = release.ability;
        signs->aimed_at = vec3_of_xyz(dreams_point(
            signs->is_marked ? own->mark : release_ground(r->vision->venue, &release, own->tick)));
    }
}

static void draw_scene(Reverie *r)
{
    DreamSigns signs = {.has_goal = r->guidance.mark.x >= 0,
                        .goal = vec3_of_xyz(dreams_site_point(r->guidance.mark)),
                        .aimed = REF_NONE,
                        .doors_won = r->career->won,
                        .doors_shut = reverie_doors_shut(r),
                        .hidden = SEAT_NONE,
                        .is_still = r->ui->preferences.is_motion_reduced};
    if (chase_is_too_close(&r->chase, r->hero))
        signs.hidden = r->seat;
    if (r->vision->own != NULL && !r->hero->is_down && !reverie_in_town(r))
        sign_aim(r, &signs);
    dream_scene_draw(r->scene, &r->chase.camera, r->vision, &signs);
}

static void show_remarks(Reverie *r)
{
    const Rect room = r->layout.middle;
    const Spot centre = rect_centre(r->ui->canvas.screen);
    Pills pills = {.room = room,
                   .foot = {centre.x, room.y + room.h},
                   .rects = {r->prompt},
                   .count = r->prompt.w > 0};
    ui_remarks(r->ui, &pills, &r->remarks, (Spot){centre.x, centre.y + 150});
}

static void show_hud(Reverie *r)
{
    reverie_show_labels(r);
    reverie_show_sights(r);
    reverie_show_eyelids(r);
    reverie_show_standing(r);
    reverie_show_minimap(r);
    reverie_show_dials(r);
    r->prompt = (Rect){0};
    if (!r->is_watching)
        reverie_show_errand(r);
    reverie_take_keys(r);
    reverie_show_awakening(r);
    show_remarks(r);
}

static void fill_report(Reverie *r)
{
    GameReport *report = &r->report;
    const bool *held = r->ui->input->held;
    const bool is_dreaming = !reverie_in_town(r) && r->vision->dream->act == ACT_PLAYING;
    if (r->is_watching)
        return;
    /* A lesson that is about the journal must go on while that is open. */
    report->is_reading = r->leaf != LEAF_NONE && is_dreaming && !reverie_is_taught_journal(r);
    report->holds_pointer = r->leaf == LEAF_NONE && !held[SDL_SCANCODE_LALT] &&
                            !play_is_paused(r->play) && r->frame.banner_height == 0;
    if (is_dreaming && !r->hero->is_down)
        report->offer = (Button){_("Give up this dream"), ICON_WHITE_FLAG, .look = LOOK_PLAIN};
    else if (reverie_in_town(r) && r->vision->dream->door == REF_NONE &&
             r->vision->dream->act == ACT_PLAYING)
        report->offer = (Button){_("The introduction"), ICON_NIGHT, .look = LOOK_PLAIN};
    if (rules_find_scenario(r->rules, r->vision->briefing->setup->scenario)->doors_count > 0)
        report->leave =
            (Button){_("Leave for now"), ICON_LEAVE,
                     .tip.text = is_dreaming ? _("Your hero stays as it was before this dream.")
                                             : _("Your hero is saved, and loses nothing.")};
}

static GameReport frame(void *screen, const GameFrame *frame)
{
    Reverie *r = screen;
    Ui *ui = r->ui;
    /* A paper must not get the key that opened it. */
    const bool was_inert = ui->inert, has_paper = r->leaf != LEAF_NONE && !was_inert;
    ui->inert |= has_paper;
    if (!catch_up(r, frame)) {
        ui->inert = was_inert;
        draw_box(&ui->canvas, ui->canvas.screen, 0, COLOR_NIGHT);
        return (GameReport){.dialog = ui_key(ui, SDLK_ESCAPE) ? DIALOG_MENU : DIALOG_NONE,
                            .ping = PLACE_NONE};
    }
    reverie_hear_news(r);
    dreams_cue_frame(r);
    reverie_lay_out(r);
    if (!has_paper || r->leaf != LEAF_INTRODUCTION) { /* That covers everything. */
        draw_scene(r);
        if (!reverie_show_ending(r))
            show_hud(r);
    }
    ui->inert = was_inert;
    if (has_paper && r->leaf != LEAF_NONE) {
        reverie_show_paper(r);
        r->report.chat.h = r->report.deck.h = 0;
    }
    fill_report(r);
    return r->report;
}

static void *open_screen(const GameScreenDesc *desc)
{
    const Briefing *briefing = play_briefing(desc->play);
    Reverie *r = memory_zeroed(1, sizeof *r);
    *r = (Reverie){.play = desc->play,
                   .ui = desc->ui,
                   .rules = briefing->rules,
                   .lore = &dreams_rules(briefing->rules)->lore,
                   .vision = vision_create(briefing),
                   .scene = dream_scene_create(desc->renderer, briefing->rules),
                   .chase = chase_start(),
                   .is_watching = briefing->seat == SEAT_NONE,
                   .shown_scene = REF_NONE,
                   .asked_door = REF_NONE,
                   .folder = desc->folder,
                   .leaf = LEAF_NONE};
    reverie_read_manners(r);
    return r;
}

static void close_screen(void *screen)
{
    Reverie *r = screen;
    reverie_write_manners(r);
    dream_scene_destroy(r->scene);
    vision_destroy(r->vision);
    free(r);
}

static uint32_t level_of(const Play *play, Seat seat)
{
    const CareerRow *career = view_row(play_view(play), VIEW_CAREERS, (uint8_t)seat);
    return (uint32_t)career_level(play_briefing(play)->rules, career != NULL ? career->xp : 0);
}

static uint32_t xp_lost(const Play *play)
{
    const CareerRow *career =
        view_row(play_view(play), VIEW_CAREERS, (uint8_t)play_briefing(play)->seat);
    return career != NULL && career->earned < 0 ? (uint32_t)-career->earned : 0;
}

const ClientGame dreams_client_game = {
    .game = &dreams_game,
    .icon = ICON_NIGHT,
    .summary = N_("A tyrant has sunk the town into endless sleep. Enter the sleepers' dreams and "
                  "fight their nightmares, alone or with up to three friends."),
    .scoring = N_("Each dream that the party wins is a point."),
    .score_heading = N_("Dreams"),
    .deaths_heading = N_("Falls"),
    .level_heading = N_("Level"),
    .has_no_fog = true,
    .paints_seats = true,
    .level_of = level_of,
    .xp_lost = xp_lost,
    .controls = dreams_controls,
    .open = open_screen,
    .close = close_screen,
    .frame = frame,
};
