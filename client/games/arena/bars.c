/* The panel of the two bars, and the lower of them: the mage, its four slots, Build and Skills. */
#include "client/games/arena/cell.h"

#define CAPTION_HEIGHT 40.0F
#define ROW_GAP 18.0F

Rect bar_cell_rect(const Hud *hud, uint32_t row, uint32_t column)
{
    const HudLayout *layout = &hud->layout;
    return (Rect){layout->bars.x + GRID + (float)column * (layout->cell + layout->cell_gap),
                  layout->bars.y + 2 + CAPTION_HEIGHT + (float)row * (layout->cell + ROW_GAP),
                  layout->cell, layout->cell};
}

static void show_entity_cell(Hud *hud, Rect rect, ViewId id, SDL_Keycode key)
{
    const EntityRow *entity = view_entity(hud->now.view, id);
    const Cell cell = {.portrait = hud_portrait(hud, entity),
                       .chosen = selection_has(&hud->selection, id),
                       .title = _(hud->rules->units[entity->unit].name),
                       .text = phrase(_("%u of %u health. Press it twice to look there."),
                                      entity->health, entity->health_max),
                       .key = key};
    const bool pressed = ui_cell(hud->ui, rect, &cell);
    if (pressed && hud_adds(hud))
        selection_toggle(&hud->selection, id);
    else if (pressed)
        hud_select(hud, selection_of(id));
    rect = rect_inset(rect, 4);
    draw_health(&hud->ui->canvas, cut_bottom(&rect, 6, 0), entity);
}

static void show_mage_cell(Hud *hud, Rect rect)
{
    const MageRow *mage = hud->now.mage;
    const Ref unit = arena_battle(hud->rules)->mage;
    if (view_entity(hud->now.view, mage->entity) != NULL) {
        show_entity_cell(hud, rect, mage->entity, SDLK_SPACE);
    } else {
        const uint32_t seconds = hud_seconds_until(hud, mage->respawn_tick);
        ui_cell(hud->ui, rect,
                &(Cell){.portrait = arena_scene_portrait(hud->scene, unit, hud->seat),
                        .title = _(hud->rules->units[unit].name),
                        .refusal = why_refused(REFUSAL_HERO_DEAD),
                        .key = SDLK_SPACE});
        draw_countdown(&hud->ui->canvas, rect, seconds);
    }
    if (mage->points > 0)
        draw_counter(&hud->ui->canvas, (Spot){rect.x + rect.w - 6, rect.y + 6},
                     color_mixed(COLOR_ACCENT, COLOR_WHITE, ui_pulse(hud->ui) / 2), mage->points);
}

static void toggle_bar(Hud *hud, Book book)
{
    hud->bar = hud->bar == book ? BOOK_SPELLS : book;
    hud->aiming.kind = AIMING_NONE;
    hud->carried = REF_NONE;
    hud->shows_stances = false;
    if (hud->sheet != SHEET_BOOK)
        hud->sheet = SHEET_NONE;
}

static void show_slot(Hud *hud, Rect rect, uint32_t slot)
{
    const SDL_Keycode key = SDLK_F2 + (SDL_Keycode)slot;
    const ViewId unit = hud_unit_in_slot(hud, slot);
    if (unit != VIEW_ID_NONE) {
        show_entity_cell(hud, rect, unit, key);
        return;
    }
    const bool is_open = slot < hud->now.mage->slots;
    const Cell cell = {.icon = is_open ? ICON_PLUS : ICON_LOCK,
                       .color = is_open ? COLOR_GOOD : COLOR_FAINT,
                       .label = is_open ? C_("short", "Summon") : NULL,
                       .chosen = is_open && hud->bar == BOOK_UNITS,
                       .title = _("Summon a unit"),
                       .refusal = is_open ? NULL : _("Learn a unit in Skills to open this slot."),
                       .key = key};
    if (ui_cell(hud->ui, rect, &cell))
        toggle_bar(hud, BOOK_UNITS);
    if (hud->mission.cue == CUE_SUMMON && is_open && hud->bar != BOOK_UNITS)
        ui_beckon(hud->ui, rect);
}

static void show_build_cell(Hud *hud, Rect rect)
{
    const bool knows_one = book_pages(hud->rules, hud->now.mage, BOOK_TOWERS).count > 0;
    const Cell cell = {.icon = ICON_CASTLE,
                       .color = COLOR_TEXT,
                       .label = _("Build"),
                       .chosen = hud->bar == BOOK_TOWERS,
                       .title = _("Build a tower"),
                       .refusal = knows_one ? NULL : _("Learn a tower in Skills first."),
                       .key = SDLK_b};
    if (ui_cell(hud->ui, rect, &cell))
        toggle_bar(hud, BOOK_TOWERS);
    if (hud->mission.cue == CUE_BUILD && hud->bar != BOOK_TOWERS)
        ui_beckon(hud->ui, rect);
}

static void show_skills_cell(Hud *hud, Rect rect)
{
    const uint32_t points = hud->now.mage->points;
    const Cell cell = {
        .icon = ICON_STAR,
        .color = points > 0 ? COLOR_ACCENT : COLOR_TEXT,
        .label = C_("short", "Skills"),
        .chosen = hud->sheet == SHEET_SKILLS,
        .title = _("Skills"),
        .text = phrase_count(points, "You have %u point to spend.", "You have %u points to spend."),
        .key = SDLK_k};
    if (points > 0)
        draw_glow(&hud->ui->canvas, rect, 6,
                  color_faded(COLOR_ACCENT, 0.4F + 0.6F * ui_pulse(hud->ui)));
    if (ui_cell(hud->ui, rect, &cell))
        hud_toggle_sheet(hud, SHEET_SKILLS);
    if (hud->mission.cue == CUE_SKILLS && hud->sheet != SHEET_SKILLS)
        ui_beckon(hud->ui, rect);
}

void show_experience(Hud *hud, Rect rest)
{
    const MageRow *mage = hud->now.mage;
    const uint32_t from = career_xp_for_level(hud->rules, mage->level);
    const uint32_t to = career_xp_for_level(hud->rules, mage->level + 1);
    const Phrase level = phrase(_("Level %u"), mage->level);
    const Pen pen = PEN(11, COLOR_XP, .face = FACE_BOLD);
    ui_tip(hud->ui, rest,
           &(Tip){.title = level.text,
                  .text =
                      phrase(_("%u of %u experience. Captures and kills bring more."), mage->xp, to)
                          .text});
    draw_text(&hud->ui->canvas,
              cut_left(&rest, text_width(&hud->ui->canvas, pen, level.text), GRID), pen,
              level.text);
    draw_meter(&hud->ui->canvas, rect_around(rect_centre(rest), rest.w, 6),
               ((float)mage->xp - (float)from) / (float)(to - from), COLOR_XP);
}

void show_help_button(Hud *hud, Rect rect)
{
    const Button help = {
        .icon = ICON_HELP, .look = LOOK_QUIET, .tip = {.title = _("Controls"), .key = SDLK_F1}};
    if (ui_button(hud->ui, rect, &help))
        hud->report.dialog = DIALOG_HELP;
}

void show_bars(Hud *hud)
{
    ui_panel(hud->ui, hud->layout.bars);
    const Rect first = bar_cell_rect(hud, 0, 0);
    const float width = hud->layout.bars.w - 2 * GRID;
    show_selection_bar(hud, (Rect){first.x, first.y - CAPTION_HEIGHT, width, CAPTION_HEIGHT});
    show_experience(hud, (Rect){first.x, first.y + first.h, width, ROW_GAP});
    for (uint32_t slot = 0; slot < ARENA_SLOTS_MAX; slot++)
        show_slot(hud, bar_cell_rect(hud, 1, 1 + slot), slot);
    show_mage_cell(hud, bar_cell_rect(hud, 1, 0));
    show_build_cell(hud, bar_cell_rect(hud, 1, 1 + ARENA_SLOTS_MAX));
    show_skills_cell(hud, bar_cell_rect(hud, 1, 2 + ARENA_SLOTS_MAX));
}
