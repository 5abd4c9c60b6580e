/* The upper bar, which follows the selection: spells, summons, towers or stances. */
#include "client/games/arena/cell.h"

#define IDLE_SECONDS 5.0F

static const SDL_Keycode place_keys[BAR_SIZE] = {SDLK_q, SDLK_w, SDLK_e, SDLK_r, SDLK_t};

static void choose_spell(Hud *hud, Ref spell)
{
    const ViewId id = hud->now.mage->entity;
    const EntityRow *mage = view_entity(hud->now.view, id);
    const AbilityRules *ability = &hud->rules->abilities[spell];
    const bool can_harm =
        ability->aim == AIM_ENEMY || ability_result(ability, RESULT_DAMAGE) != NULL;
    if (mage != NULL && mage->order == ORDER_ATTACK && can_harm) {
        Command command = arena_command(ARENA_CAST, id);
        command.item = spell;
        hud_send(hud, &command);
        return;
    }
    hud_toggle_mage_aiming(hud, AIMING_ABILITY, spell);
}

static void choose_unit(Hud *hud, Ref unit)
{
    Command command = arena_command(ARENA_SUMMON, hud->now.mage->entity);
    command.item = unit;
    hud_send(hud, &command);
    if (hud->sheet != SHEET_BOOK)
        hud->bar = BOOK_SPELLS;
}

static void choose_tower(Hud *hud, Ref tower)
{
    hud->selection = selection_of(hud->now.mage->entity);
    hud_toggle_aiming(hud, AIMING_TOWER, tower);
}

static Refusal item_refusal(const Hud *hud, Ref item)
{
    const MageRow *mage = hud->now.mage;
    if (hud->bar == BOOK_SPELLS)
        return arena_spell_refusal(hud->rules, mage, item, (uint32_t)hud->moment.own_tick);
    return (hud->bar == BOOK_UNITS ? arena_summon_refusal : arena_tower_refusal)(hud->rules, mage,
                                                                                 item);
}

/* A shutter that sinks as the spell's cooldown, or memorising it, comes to an end. */
void draw_cooldown(Hud *hud, Rect rect, uint32_t place)
{
    const MageRow *mage = hud->now.mage;
    const float left_ms =
        (float)(mage->ready_tick[place] - hud->moment.own_tick) * 1000 / ARENA_TICK_HZ;
    const float cooldown_ms = (float)hud->rules->abilities[mage->bar[place]].cooldown_ms;
    Rect rest = rect;
    draw_box(&hud->ui->canvas,
             cut_bottom(&rest, rect.h * clamped(left_ms / fmaxf(1, cooldown_ms), 0, 1), 0), CORNER,
             color_faded(COLOR_TEXT, 0.16F));
    if (fmaxf(left_ms, cooldown_ms) > 1000)
        draw_countdown(&hud->ui->canvas, rect, (uint32_t)ceilf(fmaxf(0, left_ms) / 1000));
}

static void show_place(Hud *hud, uint32_t place)
{
    static void (*const choose[BOOK_COUNT])(Hud *, Ref) = {
        [BOOK_UNITS] = choose_unit, [BOOK_TOWERS] = choose_tower, [BOOK_SPELLS] = choose_spell};
    const Rect rect = bar_cell_rect(hud, 0, place);
    const Book book = hud->bar;
    const Ref item = habits_item(&hud->habits, hud->rules, hud->now.mage, book, place);
    if (item == REF_NONE) {
        draw_empty_cell(&hud->ui->canvas, rect);
        ui_tip(hud->ui, rect,
               &(Tip){.title = _("Empty"), .text = _("Drag something here from the book.")});
        return;
    }
    const Refusal refusal = item_refusal(hud, item);
    Cell cell = cell_of_item(hud, book, item);
    cell.key = place_keys[place];
    cell.refusal = why_refused(refusal);
    cell.chosen = book != BOOK_UNITS &&
                  hud_is_aiming(hud, book == BOOK_SPELLS ? AIMING_ABILITY : AIMING_TOWER, item);
    if (book == BOOK_SPELLS && place == 0)
        cell.text = describe_both(cell.text.text, _("Your automatic attack."));
    if (ui_cell(hud->ui, rect, &cell))
        choose[book](hud, item);
    if (refusal == REFUSAL_COOLDOWN)
        draw_cooldown(hud, rect, place);
    const bool is_cued = (book == BOOK_UNITS && hud->mission.cue == CUE_SUMMON) ||
                         (book == BOOK_TOWERS && hud->mission.cue == CUE_BUILD);
    if (is_cued && refusal == REFUSAL_NONE && hud->aiming.kind == AIMING_NONE)
        ui_beckon(hud->ui, rect);
}

static void show_places(Hud *hud)
{
    for (uint32_t place = 0; place < BAR_SIZE; place++)
        show_place(hud, place);
    const Cell book = {.icon = ICON_BOOK,
                       .color = COLOR_TEXT,
                       .label = _("Book"),
                       .chosen = hud->sheet == SHEET_BOOK,
                       .title = _("Book"),
                       .text = phrase("%s", _("All that you have learned, to fill this bar from.")),
                       .key = SDLK_v};
    if (ui_cell(hud->ui, bar_cell_rect(hud, 0, BAR_SIZE), &book))
        hud_toggle_sheet(hud, SHEET_BOOK);

    const Cell back = {.icon = ICON_CLOSE,
                       .color = COLOR_TEXT,
                       .label = _("Back"),
                       .title = _("Back"),
                       .key = SDLK_ESCAPE};
    const Rect last = bar_cell_rect(hud, 0, BAR_SIZE + 1);
    if (hud->bar == BOOK_SPELLS && hud->sheet != SHEET_BOOK) {
        show_stance_switch(hud, last);
    } else if (ui_cell(hud->ui, last, &back)) {
        hud_toggle_sheet(hud, SHEET_NONE);
        hud_stop_aiming(hud);
    }
}

static Phrase aiming_caption(const Hud *hud)
{
    const char *const targets[AIM_COUNT] = {[AIM_ENEMY] = _("%s: choose an enemy"),
                                            [AIM_FRIEND] = _("%s: choose a friend"),
                                            [AIM_GROUND] = _("%s: choose a tile")};
    static const char *const stances[AIMING_KIND_COUNT] = {
        [AIMING_ATTACK] = N_("Choose an enemy"),
        [AIMING_FIRE] = N_("Choose an enemy in range"),
        [AIMING_FOLLOW] = N_("Choose a friend to follow"),
        [AIMING_DEFEND] = N_("Choose a tile to defend"),
        [AIMING_PATROL] = N_("Choose a tile to patrol to"),
    };
    if (hud->aiming.kind == AIMING_TOWER)
        return phrase(_("%s: choose one of your tiles"),
                      _(hud->rules->units[hud->aiming.item].name));
    if (hud->aiming.kind >= AIMING_ATTACK)
        return phrase("%s", _(stances[hud->aiming.kind]));
    const AbilityRules *ability =
        &hud->rules->abilities[arena_aimed_ability(hud->rules, hud->aiming)];
    return phrase(targets[ability->aim], _(ability->name));
}

/* A scenario has goals of its own, and may well want it to wait. */
static bool is_mage_idle(const Hud *hud)
{
    return hud->vigil.idle_seconds > IDLE_SECONDS && hud->mission.told.scenario == NULL &&
           hud->selection.count == 1 && hud->selection.ids[0] == hud->now.mage->entity &&
           hud->bar == BOOK_SPELLS && hud->sheet == SHEET_NONE && !hud->shows_stances;
}

static Phrase bar_caption(const Hud *hud)
{
    const MageRow *mage = hud->now.mage;
    const EntityRow *first = view_entity(hud->now.view, hud->selection.ids[0]);
    if (hud->bar == BOOK_UNITS)
        return phrase(_("Summon  ·  slots in use: %u of %u"), mage->units, mage->slots);
    if (hud->bar == BOOK_TOWERS)
        return phrase(_("Towers  ·  %u of %u built"), mage->towers,
                      arena_battle(hud->rules)->towers);
    if (hud->selection.count > 1)
        return phrase(_("%u selected"), hud->selection.count);
    const bool has_spells = hud->selection.ids[0] == mage->entity && !hud->shows_stances;
    if (is_mage_idle(hud))
        return phrase("%s", _("Your mage is idle. Choose a tile to capture."));
    if (first == NULL || has_spells || hud->sheet == SHEET_BOOK)
        return phrase("%s", _("Spells"));
    return phrase("%s", _(hud->rules->units[first->unit].name));
}

void show_selection_bar(Hud *hud, Rect caption)
{
    const bool has_mage =
        hud->selection.count == 0 || selection_has(&hud->selection, hud->now.mage->entity);
    const bool has_places =
        hud->bar != BOOK_SPELLS || hud->sheet == SHEET_BOOK || (has_mage && !hud->shows_stances);
    const EntityRow *tower = hud_selected_tower(hud);
    if (has_places)
        show_places(hud);
    else if (tower != NULL)
        show_tower_bar(hud, tower);
    else
        show_stance_bar(hud);
    const bool aims = hud->aiming.kind != AIMING_NONE;
    const Phrase words = aims ? aiming_caption(hud) : bar_caption(hud);
    const Rect corner = rect_around(rect_centre(cut_right(&caption, 40, 4)), 40, 36);
    const Button cancel = {.icon = ICON_CLOSE, .tip = {.title = _("Cancel"), .key = SDLK_ESCAPE}};
    if (!aims || hud->bar != BOOK_SPELLS)
        show_help_button(hud, corner);
    else if (ui_button(hud->ui, corner, &cancel))
        hud_stop_aiming(hud);
    if (!has_places && !aims)
        show_policy_button(hud, rect_around(rect_centre(cut_right(&caption, 168, 4)), 168, 34));
    draw_text(&hud->ui->canvas, caption,
              PEN(12, aims || is_mage_idle(hud) ? COLOR_ACCENT : COLOR_MUTED, .face = FACE_BOLD),
              words.text);
}
