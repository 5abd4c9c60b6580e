/* What the player asks of the server, and what there is to do where the hero stands. */
#include "client/games/dreams/reverie.h"

#include "client/ui/key_names.h"

/* The server's hero is a few steps behind the one that is shown. */
enum { REACH_MARGIN = 4 };

void reverie_send(Reverie *r, Command command)
{
    if (command.kind == DREAMS_RECALL || command.kind == DREAMS_LOAD ||
        command.kind == DREAMS_BEGIN)
        controls_forget_choices(&r->controls);
    dreams_cue_command(r->ui, &command);
    if (!play_command(r->play, &command))
        remarks_answer(&r->remarks, PLACE_NONE, COLOR_BAD, _("Too much is waiting to be done."));
}

const Command *reverie_pending(const Reverie *r, DreamsCommand kind)
{
    uint32_t count;
    const PendingCommand *pending = play_pending(r->play, &count);
    while (count-- > 0)
        if (pending[count].command.kind == kind)
            return &pending[count].command;
    return NULL;
}

/* A lone player's dream is paused while the journal is open, so that nothing runs until then. */
Outfit reverie_outfit(const Reverie *r)
{
    Outfit outfit = {0};
    uint32_t count;
    const PendingCommand *pending = play_pending(r->play, &count);
    if (r->vision->own == NULL)
        return outfit;
    outfit.worn = r->vision->own->loadout;
    memcpy(outfit.kept, r->career->kept, sizeof outfit.kept);
    for (const PendingCommand *next = pending; next < pending + count; next++) {
        const Command *command = &next->command;
        if (command->kind == DREAMS_ASSIGN)
            outfit.worn.quick[command->slot] = (uint8_t)dreams_power_of(r->rules, command->item);
        else if (command->kind == DREAMS_KEEP)
            outfit.kept[command->slot] = outfit.worn;
        else if (command->kind == DREAMS_RECALL)
            outfit.worn = outfit.kept[command->slot];
    }
    return outfit;
}

void reverie_use_loadout(Reverie *r, DreamsCommand kind, uint8_t number)
{
    reverie_send(r, (Command){(uint8_t)kind, .slot = number});
    const Phrase key = key_name_on(r->ui, r->ui->input->device, SDLK_F2 + number);
    remarks_answer(&r->remarks, PLACE_NONE, COLOR_TEXT,
                   kind == DREAMS_KEEP
                       ? phrase(_("Saved as loadout %d. %s recalls it."), number + 1, key.text).text
                       : phrase(_("Loadout %d"), number + 1).text);
}

/* Shift may be up again by the end of a slow frame, so it is the stroke that tells. */
void reverie_take_loadout_key(Reverie *r)
{
    const PlayerInput *input = r->ui->input;
    for (int32_t number = 0; number < LOADOUTS; number++)
        if (ui_key(r->ui, SDLK_F2 + number))
            reverie_use_loadout(
                r, input->strokes[input->stroke_count - 1].shift ? DREAMS_KEEP : DREAMS_RECALL,
                (uint8_t)number);
}

static bool is_near(const Reverie *r, Vec3 point, int32_t reach)
{
    return glms_vec3_distance(r->hero->feet, point) * 10 < (float)(reach - REACH_MARGIN);
}

bool reverie_is_home(const Reverie *r)
{
    const Site home = r->vision->venue->scenario->seats[0].at;
    return reverie_in_town(r) && is_near(r, vec3_of_xyz(dreams_site_point(home)), HOME_REACH);
}

uint32_t reverie_doors_shut(const Reverie *r)
{
    const Scenario *town = r->vision->venue->scenario;
    uint32_t shut = 0;
    for (uint16_t i = 0; i < town->doors_count; i++)
        shut |= (uint32_t)(r->level < dreams_scape(r->rules, town->doors[i])->opens_at) << i;
    return shut;
}

Guidance reverie_guidance(Reverie *r)
{
    const Scenario *scenario = r->vision->venue->scenario;
    Guidance guidance = guidance_in(scenario, SCAPE_SIDE, play_view(r->play));
    if (r->vision->dream->act != ACT_PLAYING)
        return no_guidance;
    /* The lesson teaches how to walk, but its door has to be walked to. */
    if (scenario->doors_count > 0 && r->career->wins + r->career->losses == 0)
        guidance.goal = N_("Use {look} to look about, and {run} to run to the marked door.");
    r->goal_s = guidance.goal == r->english_goal ? r->goal_s + r->ui->seconds : 0;
    r->english_goal = guidance.goal;
    r->goal = reverie_phrase(r, guidance.goal);
    r->speech = reverie_phrase(r, guidance.speech);
    guidance.goal = r->goal.text;
    guidance.speech = r->speech.text;
    const uint32_t passed = r->career->won | reverie_doors_shut(r);
    for (uint16_t i = 0; i < scenario->doors_count && guidance.mark.x < 0; i++) {
        if ((passed >> i & 1) != 0)
            continue;
        const Phrase next = phrase(_("Next: %s"), _(r->rules->scenarios[scenario->doors[i]].name));
        r->goal = phrase("%s%s%s", r->goal.text, r->goal.text[0] != '\0' ? "\n" : "", next.text);
        guidance.mark = dreams_scape(r->rules, scenario->doors[i])->door;
    }
    return guidance;
}

/* With a key, it is true when that or the prompt is pressed. */
static bool prompt(Reverie *r, SDL_Keycode key, const char *text, float progress)
{
    Rect row = cut_bottom(&r->layout.middle, PROMPT_HEIGHT, GRID);
    const float width = prompt_width(r->ui, key, text);
    if (row.w / 2 > width + 24) /* Clear of the hero. */
        row =
            (Rect){rect_centre(row).x + 24, rect_centre(r->ui->canvas.screen).y + 72, width, row.h};
    r->prompt = rect_around(rect_centre(row), fminf(width, row.w), row.h);
    return ui_prompt(r->ui, r->prompt, key, text, progress);
}

uint32_t reverie_door_wait_s(const Reverie *r)
{
    const uint32_t waited = view_tick(play_view(r->play)) - r->vision->dream->door_tick;
    return DOOR_WAIT_S - SDL_min(waited / DREAMS_TICK_HZ, DOOR_WAIT_S);
}

static void await_party(Reverie *r)
{
    const Phrase text =
        phrase(_("Call it off. The others have %u s to answer"), reverie_door_wait_s(r));
    if (r->vision->briefing->setup->seats_count > 1 && prompt(r, SDLK_g, text.text, 0))
        reverie_send(r, (Command){.kind = DREAMS_DECLINE});
}

static void show_town_errand(Reverie *r)
{
    const Scenario *town = r->vision->venue->scenario;
    if (r->vision->dream->door != REF_NONE) {
        await_party(r);
        return;
    }
    for (const Ref *door = town->doors; door < town->doors + town->doors_count; door++) {
        if (!is_near(r, vec3_of_xyz(dreams_site_point(dreams_scape(r->rules, *door)->door)),
                     DOOR_REACH))
            continue;
        if (prompt(r, SDLK_e, phrase(_("Knock: %s"), _(r->rules->scenarios[*door].name)).text, 0)) {
            reverie_open(r, LEAF_DOOR);
            r->door = *door;
        }
        return;
    }
    if (reverie_is_home(r) && prompt(r, SDLK_e, _("Home: your saves"), 0))
        reverie_open(r, LEAF_SAVES);
}

static void show_dream_errand(Reverie *r)
{
    if (r->hero->is_down) {
        prompt(r, 0,
               r->hero->row.has_given_up  ? _("You have given up. Your friends dream on")
               : r->hero->row.revival > 0 ? _("You are being revived")
                                          : _("You are down. A friend can revive you"),
               (float)r->hero->row.revival / 100);
        return;
    }
    for (Seat seat = 0; seat < (Seat)DREAMS_HEROES_MAX; seat++) {
        const SeenHero *other = &r->vision->heroes[seat];
        if (other->is_there && other->is_down && !other->row.has_given_up &&
            is_near(r, other->feet, REVIVE_REACH)) {
            prompt(r, SDLK_e, phrase(_("Hold to revive %s"), reverie_name(r, seat)).text,
                   (float)other->row.revival / 100);
            return;
        }
    }
}

void reverie_show_errand(Reverie *r)
{
    if (r->vision->dream->act != ACT_PLAYING || r->leaf != LEAF_NONE)
        return;
    if (reverie_in_town(r))
        show_town_errand(r);
    else
        show_dream_errand(r);
}

void reverie_take_keys(Reverie *r)
{
    Ui *ui = r->ui;
    if (ui_key(ui, SDLK_c))
        reverie_open(r, LEAF_HERO);
    if (r->is_watching)
        return;
    if (ui_key(ui, SDLK_p))
        reverie_open(r, LEAF_POWERS);
    if (reverie_in_town(r) && r->frame.takes_offer)
        reverie_open(r, LEAF_INTRODUCTION);
    if (!reverie_in_town(r) && (r->frame.takes_offer || ui_key(ui, SDLK_g)))
        reverie_open(r, LEAF_GIVE_UP);
    if (ui_key(ui, SDLK_h))
        hearing_toggle(&r->hearing);
    reverie_take_loadout_key(r);
    if (!ui->inert && (ui->input->clicks & SDL_BUTTON_MMASK) != 0)
        r->report.ping = dreams_place(xyz_of_vec3(r->target.point));
}
