/* Fills cells in from the rules. */
#include "client/games/arena/cell.h"

Cell cell_of_item(Hud *hud, Book book, Ref item)
{
    const Rules *rules = hud->rules;
    if (book == BOOK_SPELLS) {
        const AbilityRules *ability = &rules->abilities[item];
        return (Cell){.icon = ability->icon != 0 ? ability->icon : ICON_MAGIC,
                      /* Thin strokes of a deep red are lost on a dark button. */
                      .color = color_mixed(color_of_rgb(ability->color), COLOR_WHITE, 0.15F),
                      .title = _(ability->name),
                      .text = describe_both(_(ability->text), describe_ability(rules, item).text)};
    }
    const UnitRules *unit = &rules->units[item];
    return (Cell){.portrait = arena_scene_portrait(hud->scene, item, hud->seat),
                  .price = unit->price,
                  .title = _(unit->name),
                  .text = describe_both(_(unit->text), describe_unit(rules, item).text)};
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
                  .title = _(kind->name),
                  .text = describe_both(_(kind->text), describe_item(hud->rules, item).text)};
}

Cell cell_of_upgrade(const Hud *hud, Ref upgrade)
{
    const UpgradeRules *kind = &hud->rules->upgrades[upgrade];
    return (Cell){.icon = kind->icon != 0 ? kind->icon : ICON_UPGRADE,
                  .color = COLOR_ACCENT,
                  .title = _(kind->name),
                  .text = describe_both(_(kind->text), describe_upgrade(hud->rules, upgrade).text)};
}
