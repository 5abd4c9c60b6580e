/* For a watcher: the followed seat's name and level, its mage and units, and its spells. */
#include "client/games/arena/cell.h"
#include "client/ui/badges.h"

#define CELL_GAP 3.0F
enum { CELLS = 1 + ARENA_SLOTS_MAX + BAR_SIZE };

/* Choosing the mage sets the camera to stay with it. */
static void show_figure(Hud *hud, Rect rect, ViewId id, SDL_Keycode key)
{
    const EntityRow *entity = view_entity(hud->now.view, id);
    if (entity == NULL) {
        draw_empty_cell(&hud->ui->canvas, rect);
        return;
    }
    const Cell cell = {.portrait = hud_portrait(hud, entity),
                       .chosen = selection_has(&hud->selection, id),
                       .title = _(hud->rules->units[entity->unit].name),
                       .text = hud_worded(hud, _("Click to look at it.")),
                       .key = key};
    if (ui_cell(hud->ui, rect, &cell)) {
        hud->selection = selection_of(id);
        hud->is_tracking = id == hud->now.mage->entity;
        hud_look_at(hud, hud_ground_of(hud, entity->place));
    }
    rect = rect_inset(rect, 4);
    draw_health(&hud->ui->canvas, cut_bottom(&rect, 6, 0), entity);
}

static void show_fallen_mage(Hud *hud, Rect rect)
{
    const Ref unit = arena_battle(hud->rules)->mage;
    show_exhibit(hud->ui, rect,
                 &(Cell){.portrait = arena_scene_portrait(hud->scene, unit, hud->seat),
                         .title = _(hud->rules->units[unit].name),
                         .refusal = why_refused(REFUSAL_HERO_DEAD)});
    draw_countdown(&hud->ui->canvas, rect, hud_seconds_until(hud, hud->now.mage->respawn_tick));
}

static void show_spell(Hud *hud, Rect rect, uint32_t place)
{
    const Ref spell = hud->now.mage->bar[place];
    if (spell == REF_NONE) {
        draw_empty_cell(&hud->ui->canvas, rect);
        return;
    }
    Cell cell = cell_of_item(hud, BOOK_SPELLS, spell);
    if (hud->now.mage->ready_tick[place] > hud->moment.own_tick)
        cell.refusal = why_refused(REFUSAL_COOLDOWN);
    show_exhibit(hud->ui, rect, &cell);
    draw_cooldown(hud, rect, place);
}

static void show_caption(Hud *hud, Rect rest)
{
    Canvas *canvas = &hud->ui->canvas;
    const SeatRow *seats = view_rows(hud->now.view, VIEW_SEATS);
    show_help_button(hud, rect_around(rect_centre(cut_right(&rest, 32, 4)), 32, 32));
    const Rect side = cut_right(&rest, rest.w / 2 - GRID / 2, GRID);
    draw_nameplate(canvas, rest, PEN(14, COLOR_TEXT, .face = FACE_BOLD),
                   nameplate_of(&hud->briefing.setup->seats[hud->seat], seats[hud->seat].stand_in));
    if (hud_is_out(hud))
        draw_text(canvas, side, PEN(12, COLOR_MUTED), _("Out of the match"));
    else
        show_experience(hud, side);
}

void show_followed(Hud *hud)
{
    const MageRow *mage = hud->now.mage;
    ui_panel(hud->ui, hud->layout.bars);
    Rect rest = rect_inset(hud->layout.bars, GRID);
    const float size =
        fminf(rest.h - 24, floorf((rest.w - GRID + 2 * CELL_GAP) / CELLS - CELL_GAP));
    Rect row = cut_bottom(&rest, size, 4);
    show_caption(hud, rest);

    const Rect first = cut_left(&row, size, CELL_GAP);
    if (mage->entity == VIEW_ID_NONE && !hud_is_out(hud))
        show_fallen_mage(hud, first);
    else
        show_figure(hud, first, mage->entity, SDLK_m);
    for (uint32_t slot = 0; slot < ARENA_SLOTS_MAX; slot++)
        show_figure(hud, cut_left(&row, size, CELL_GAP), hud_unit_in_slot(hud, slot),
                    SDLK_F2 + (SDL_Keycode)slot);
    for (uint32_t place = BAR_SIZE; place-- > 0;)
        show_spell(hud, cut_right(&row, size, CELL_GAP), place);
}
