/* Draws cells. */
#include "client/games/arena/cell.h"

#include "client/games/arena/describe.h"

Cell cell_of_item(Hud *hud, Book book, Ref item)
{
    const Rules *rules = hud->rules;
    if (book == BOOK_SPELLS) {
        const AbilityRules *ability = &rules->abilities[item];
        return (Cell){.icon = ability->icon != 0 ? ability->icon : ICON_MAGIC,
                      .color = color_of_rgb(ability->color),
                      .title = ability->name,
                      .text = describe_both(ability->text, describe_ability(rules, item).text)};
    }
    const UnitRules *unit = &rules->units[item];
    return (Cell){.portrait = arena_scene_portrait(hud->scene, item, hud->seat),
                  .price = unit->price,
                  .title = unit->name,
                  .text = describe_both(unit->text, describe_unit(rules, item).text)};
}

Cell cell_of_loot(const Hud *hud, Ref item)
{
    static const Icon icons[ITEM_KIND_COUNT] = {[ITEM_WEAPON] = ICON_MAGIC,
                                                [ITEM_ARMOUR] = ICON_SHIRT,
                                                [ITEM_POTION] = ICON_FLASK,
                                                [ITEM_SCROLL] = ICON_SCROLL};
    const ItemRules *kind = &arena_rules(hud->rules)->items[item];
    return (Cell){.icon = kind->icon != 0 ? kind->icon : icons[kind->kind],
                  .color = color_of_rgb(kind->color),
                  .title = kind->name,
                  .text = describe_both(kind->text, describe_item(hud->rules, item).text)};
}

Cell cell_of_upgrade(const Hud *hud, Ref upgrade)
{
    const UpgradeRules *kind = &hud->rules->upgrades[upgrade];
    return (Cell){.icon = kind->icon != 0 ? kind->icon : ICON_UPGRADE,
                  .color = COLOR_ACCENT,
                  .title = kind->name,
                  .text = describe_both(kind->text, describe_upgrade(hud->rules, upgrade).text)};
}

const char *why_refused(Refusal refusal)
{
    return refusal != REFUSAL_NONE ? refusal_text(refusal) : NULL;
}

void show_exhibit(Ui *ui, Rect rect, const Cell *cell)
{
    draw_empty_cell(&ui->canvas, rect);
    draw_cell_face(&ui->canvas, rect, cell);
    ui_tip(ui, rect, &(Tip){.title = cell->title, .text = cell->text.text});
}

void draw_cell_face(Canvas *canvas, Rect rect, const Cell *cell)
{
    const bool is_dim = cell->refusal != NULL;
    if (cell->icon == ICON_NONE) {
        draw_picture(canvas, rect_inset(rect, 2), cell->portrait,
                     is_dim ? 0x909090c0 : COLOR_WHITE);
        return;
    }
    const Color color = is_dim ? color_mixed(cell->color, COLOR_RAISED, 0.65F) : cell->color;
    if (cell->label != NULL)
        draw_text(canvas, rect_moved(cut_bottom(&rect, 14, -4), 0, -2),
                  PEN(rect.w < 48 ? 9 : 10, is_dim ? COLOR_FAINT : COLOR_TEXT, .face = FACE_BOLD,
                      .align = ALIGN_CENTRE),
                  cell->label);
    draw_icon(canvas, rect_centre(rect), roundf(rect.h * 0.58F), cell->icon, color);
}

void draw_empty_cell(Canvas *canvas, Rect rect)
{
    draw_box(canvas, rect, CORNER, color_faded(COLOR_WELL, 0.7F));
}

bool ui_cell(Ui *ui, Rect rect, const Cell *cell)
{
    Canvas *canvas = &ui->canvas;
    const Button button = {.chosen = cell->chosen,
                           .tip = {cell->title, cell->text.text, cell->refusal, cell->key}};
    const bool pressed = ui_button(ui, rect, &button);
    draw_cell_face(canvas, rect, cell);
    if (cell->key >= SDLK_a && cell->key <= SDLK_z && !ui_is_narrow(ui))
        draw_text(canvas, (Rect){rect.x + 4, rect.y + 3, 14, 12},
                  PEN(10, COLOR_MUTED, .face = FACE_BOLD), SDL_GetKeyName(cell->key));
    if (cell->price > 0) {
        const Rect strip = rect_inset(cut_bottom(&rect, 18, 0), 2);
        const Color ink = cell->refusal != NULL ? COLOR_MUTED : COLOR_ACCENT;
        draw_box(canvas, strip, 4, COLOR_SHADE);
        draw_labelled_icon(canvas, strip, PEN(11, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                           ICON_GOLD, ink, phrase("%u", cell->price).text);
    }
    return pressed;
}

void draw_countdown(Canvas *canvas, Rect rect, uint32_t seconds)
{
    if (seconds > 0)
        draw_text(canvas, rect,
                  PEN(18, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE, .outlined = true),
                  phrase("%u", seconds).text);
}
