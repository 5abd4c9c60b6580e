/* The journal's powers: their numbers at the hero's level, their keys, and the loadouts. */
#include "client/games/dreams/reverie.h"

static void show_power(Reverie *r, Rect rect, uint8_t power)
{
    Canvas *canvas = &r->ui->canvas;
    const AbilityRules *ability = reverie_power(r, power);
    const Pen price = PEN(12, COLOR_ENERGY, .align = ALIGN_RIGHT);
    const Phrase cost = power_price(ability);
    if (ui_row(r->ui, rect, power == r->power))
        r->power = power;
    Rect rest = rect_inset(rect, 4);
    draw_icon(canvas, rect_centre(cut_left(&rest, 38, 4)), 28, ability->icon,
              color_of_rgb(ability->color));
    cut_right(&rest, 4, 0);
    Rect head = cut_top(&rest, 20, 0);
    draw_text(canvas, cut_right(&head, text_width(canvas, price, cost.text), 4), price, cost.text);
    draw_text(canvas, head, PEN(14, COLOR_TEXT, .face = FACE_BOLD), _(ability->name));
    draw_text(canvas, rest, PEN(12, COLOR_MUTED), power_numbers(r->rules, ability, r->level).text);
}

static void show_hands(Reverie *r, Rect *rest)
{
    Canvas *canvas = &r->ui->canvas;
    for (DreamsHand hand = HAND_LEFT; hand < HAND_COUNT; hand++) {
        Rect row = cut_lane(rest, (int32_t)hand, HAND_COUNT, 44);
        const float size = fminf(44, (row.w - 80) / QUICK_SLOTS - 4);
        draw_text(canvas, cut_left(&row, 80, 0), PEN(13, COLOR_MUTED, .face = FACE_BOLD),
                  hand == HAND_LEFT ? _("Left hand") : _("Right hand"));
        for (int32_t i = 0; i < QUICK_SLOTS; i++) {
            const int32_t slot = (int32_t)hand * QUICK_SLOTS + i;
            if (reverie_slot(r, rect_around(rect_centre(cut_left(&row, size, 4)), size, size),
                             slot))
                reverie_send(r, (Command){DREAMS_ASSIGN, .item = r->lore->powers[r->power],
                                          .slot = (uint8_t)slot});
        }
    }
}

static void show_loadout(Reverie *r, Rect *rest, uint8_t number)
{
    Ui *ui = r->ui;
    const Loadout *kept = &r->outfit.kept[number];
    const bool is_narrow = rest->w < 560;
    Rect row = cut_top(rest, 32, 4);
    Rect icons = is_narrow ? cut_top(rest, 28, GRID) : row;
    const Button keep = {.label = C_("a loadout", "Save"),
                         .icon = ICON_SAVE,
                         .tip.text = _("Keeps the ten slots, and what each hand holds.")};
    const Button recall = {
        .label = C_("a loadout", "Recall"), .icon = ICON_AGAIN, .tip.key = SDLK_F2 + number};

    if (ui_button(ui, cut_right(&row, is_narrow ? 88 : 104, 4), &recall))
        reverie_use_loadout(r, DREAMS_RECALL, number);
    if (ui_button(ui, cut_right(&row, is_narrow ? 88 : 104, GRID), &keep))
        reverie_use_loadout(r, DREAMS_KEEP, number);
    if (!reverie_has_pad(r))
        cut_key_cap(&ui->canvas, &row, key_name(ui, recall.tip.key).text);
    draw_text(&ui->canvas, cut_left(&row, 84, 0), PEN(14, COLOR_TEXT, .face = FACE_BOLD),
              phrase(_("Loadout %d"), number + 1).text);
    icons = is_narrow ? icons : row;
    const float width = fminf(34, (icons.w - GRID) / HERO_SLOTS);
    for (int32_t slot = 0; slot < HERO_SLOTS; slot++) {
        const AbilityRules *ability = reverie_power(r, kept->quick[slot]);
        const Rect cell =
            rect_inset(cut_left(&icons, width, slot == QUICK_SLOTS - 1 ? GRID : 0), 1);
        show_exhibit(ui, cell,
                     &(Cell){.icon = ability->icon,
                             .color = color_of_rgb(ability->color),
                             .title = _(ability->name)});
        if (kept->chosen[slot / QUICK_SLOTS] == slot % QUICK_SLOTS)
            draw_outline(&ui->canvas, cell, CORNER, 1, COLOR_ACCENT);
    }
}

void reverie_show_powers(Reverie *r, Rect *rest)
{
    Ui *ui = r->ui;
    const int32_t count = r->lore->powers_count;
    r->power = (uint8_t)((r->power + count + ui_key(ui, SDLK_DOWN) - ui_key(ui, SDLK_UP)) % count);
    for (uint16_t power = 0; power < r->lore->powers_count; power++)
        show_power(r, cut_lane(rest, power, r->lore->powers_count, 46), (uint8_t)power);
    const AbilityRules *chosen = reverie_power(r, r->power);
    ui_cut_paragraph(ui, rest, PEN(14, COLOR_TEXT), reverie_phrase(r, chosen->text).text, 0);
    ui_cut_paragraph(ui, rest, PEN(14, COLOR_ACCENT, .face = FACE_BOLD),
                     phrase(reverie_has_pad(r)
                                ? _("%s: choose a slot below to put it there.")
                                : _("%s: click a slot below, or press its key, to put it there."),
                            _(chosen->name))
                         .text,
                     12);
    show_hands(r, rest);
    ui_cut_caption(ui, rest, _("LOADOUTS"));
    reverie_take_loadout_key(r);
    for (int32_t number = 0; number < LOADOUTS; number++)
        show_loadout(r, rest, (uint8_t)number);
}
