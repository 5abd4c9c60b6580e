/* Shows the shop: a card for each deal along the bottom, and the chosen one by the crosshair. */
#include "client/games/planet/visor.h"

#define CARD_WIDTH 112.0F
#define ROOMY_CARD_WIDTH 92.0F
#define CARD_GAP 4.0F

static float price_width(Visor *v, Price price, float size)
{
    float width = 0;
    for (Resource each = 0; each < RESOURCE_COUNT; each++)
        if (price.of[each] > 0)
            width += size + 4 +
                     text_width(&v->ui->canvas, PEN(size, 0, .face = FACE_BOLD),
                                phrase("%u", price.of[each]).text);
    return width;
}

/* In the middle of the row. What the team is short of is red. */
static void draw_price(Visor *v, Rect row, Price price, float size)
{
    Canvas *canvas = &v->ui->canvas;
    while (size > 8 && price_width(v, price, size) - 4 > row.w)
        size--;
    row = rect_around(rect_centre(row), price_width(v, price, size) - 4, row.h);
    for (Resource each = 0; each < RESOURCE_COUNT; each++) {
        const ResourceRules *resource = &v->economy->resources[each];
        const Phrase amount = phrase("%u", price.of[each]);
        const Pen pen =
            PEN(size, price.of[each] > v->treasury->stock.of[each] ? COLOR_BAD : COLOR_TEXT,
                .face = FACE_BOLD);
        if (price.of[each] == 0)
            continue;
        draw_icon(canvas, rect_centre(cut_left(&row, size - 1, 1)), size, resource->icon,
                  color_of_rgb(resource->color));
        draw_text(canvas, cut_left(&row, text_width(canvas, pen, amount.text) + 2, 2), pen,
                  amount.text);
    }
}

static bool is_for_robot(const Visor *v, const Deal *deal)
{
    return deal->command.kind == PLANET_UPGRADE &&
           v->rules->upgrades[deal->command.item].stat >= STAT_LIFE;
}

static void draw_pips(Visor *v, Rect row, const UpgradeRules *upgrade, Color color)
{
    const int32_t level =
        upgrade_level(upgrade, &v->sighting->globe->buildings[v->shop.building], v->robot);
    const float pitch = fminf(10, floorf(row.w / (float)SDL_max(1, upgrade->levels)));
    row = rect_around(rect_centre(row), pitch * (float)upgrade->levels - 2, 4);
    for (int32_t i = 0; i < upgrade->levels; i++)
        draw_box(&v->ui->canvas, cut_left(&row, pitch - 2, 2), 1, i < level ? color : 0xffffff28);
}

/* What a card says. */
typedef struct CardFace {
    const char *name;
    Phrase change;
    uint32_t portrait, icon;
    const UpgradeRules *upgrade; /* Or NULL. */
} CardFace;

static CardFace face_of(Visor *v, const Deal *deal)
{
    const Command *command = &deal->command;
    const EntityRow *seller = v->shop.seller;
    if (seller == NULL) {
        const UnitRules *unit = &v->rules->units[command->item];
        return (CardFace){_(unit->name),
                          .portrait = planet_scene_portrait(v->scene, unit->figure, v->team)};
    }
    if (command->kind == PLANET_MARK)
        return (CardFace){_("Extend"), phrase("%s", _("by the tile")), .icon = ICON_ROAD};
    if (command->kind == PLANET_REPAIR)
        return (CardFace){_("Repair"),
                          seller->health < seller->health_max
                              ? phrase("%u → %u", seller->health, seller->health_max)
                              : phrase("%s", _("undamaged")),
                          .icon = ICON_WRENCH};
    const UpgradeRules *upgrade = &v->rules->upgrades[command->item];
    return (CardFace){_(upgrade->name), visor_upgrade_words(v, upgrade), .icon = upgrade->icon,
                      .upgrade = upgrade};
}

static void show_card(Visor *v, Rect rect, int32_t index)
{
    Canvas *canvas = &v->ui->canvas;
    const Deal *deal = &v->shop.deals[index];
    const CardFace face = face_of(v, deal);
    const bool is_chosen = index == v->shop.chosen,
               is_roomy = rect.w >= ROOMY_CARD_WIDTH && rect.h >= 80;
    const bool is_dim = !price_is_met(deal->price, v->treasury->stock) ||
                        (v->shop.seller != NULL && price_total(deal->price) == 0);
    const Color tint = is_for_robot(v, deal) ? COLOR_ENERGY : COLOR_ACCENT;
    if (ui_touch(v->ui, rect).clicked)
        visor_choose_deal(v, index);
    draw_box(canvas, rect, CORNER,
             is_chosen ? color_mixed(COLOR_RAISED, tint, 0.15F + v->shop.bought_s) : COLOR_WELL);
    if (is_chosen)
        draw_outline(canvas, rect, CORNER, 2, tint);
    Rect rest = rect_inset(rect, 4);
    if (is_roomy) {
        draw_price(v, cut_bottom(&rest, 16, 0), deal->price, 12);
        if (face.portrait == 0)
            draw_text(canvas, cut_bottom(&rest, 15, 0), PEN(11, COLOR_MUTED, .align = ALIGN_CENTRE),
                      face.change.text);
        draw_text(canvas, cut_bottom(&rest, 17, 0),
                  PEN(13,
                      is_chosen ? COLOR_WHITE
                      : is_dim  ? COLOR_MUTED
                                : COLOR_TEXT,
                      .face = FACE_BOLD, .align = ALIGN_CENTRE),
                  face.name);
    }
    if (face.upgrade != NULL)
        draw_pips(v, cut_bottom(&rest, 8, 0), face.upgrade, tint);
    const float side = fminf(rest.w, rest.h);
    draw_picture(canvas, rect_around(rect_centre(rest), side + 4, side + 4), face.portrait,
                 is_dim ? 0x909090c0 : COLOR_WHITE);
    if (face.icon != ICON_NONE)
        draw_icon(canvas, rect_centre(rest), 24, face.icon, is_dim ? COLOR_FAINT : tint);
    if (is_roomy && is_for_robot(v, deal))
        draw_text(canvas, (Rect){rect.x, rect.y + 4, rect.w - 5, 14},
                  PEN(10, tint, .face = FACE_BOLD, .align = ALIGN_RIGHT), C_("upgrade for", "YOU"));
    const SDL_Keycode key = SDLK_0 + (index + 1) % 10;
    if (index < 10 && key_is_at_hand(v->ui, key))
        draw_text(canvas, (Rect){rect.x + 5, rect.y + 4, fmaxf(14, rect.w / 2 - 14), 14},
                  PEN(12, is_chosen ? tint : COLOR_MUTED, .face = FACE_BOLD),
                  key_name(v->ui, key).text);
}

static const char *describe(const Visor *v, const Deal *deal)
{
    const Command *command = &deal->command;
    if (command->kind == PLANET_UPGRADE)
        return _(v->rules->upgrades[command->item].text);
    if (command->kind == PLANET_REPAIR)
        return _("Mends it all at once, for less than a new one.");
    if (command->kind == PLANET_MARK && v->shop.seller != NULL)
        return _("Lays a road that begins at this tile.");
    if (command->kind == PLANET_PAVE)
        return _("Walk as far as you like, and choose the other end. {Escape} forgets the first.");
    return _(v->rules->units[command->item].text);
}

/* Whom it is for, and what it does. */
static void draw_heading(Visor *v, Rect row, const Deal *deal)
{
    Canvas *canvas = &v->ui->canvas;
    const EntityRow *seller = v->shop.seller;
    const Pen pen = PEN(12, is_for_robot(v, deal) ? COLOR_ENERGY : COLOR_ACCENT, .face = FACE_BOLD);
    const Phrase title = seller == NULL ? phrase("%s", _(v->rules->units[deal->command.item].name))
                         : is_for_robot(v, deal)
                             ? phrase("%s", _("For you, until you die"))
                             : phrase(_("For this %s"), _(visor_unit(v, seller)->name));
    const char *way_out = _("Aim at the ground to build");
    const Pen faint = PEN(12, COLOR_MUTED);
    const bool is_one_line = row.h < 30;
    Rect line = is_one_line ? row : cut_top(&row, 16, 0);
    draw_text(canvas, cut_left(&line, text_width(canvas, pen, title.text) + 1, GRID), pen,
              title.text);
    if (seller != NULL && text_width(canvas, faint, way_out) < line.w)
        draw_text(canvas, cut_right(&line, text_width(canvas, faint, way_out) + 1, GRID), faint,
                  way_out);
    if (is_one_line)
        draw_text(canvas, line, PEN(12, COLOR_TEXT), phrase_keys(v->ui, describe(v, deal)).text);
    else
        draw_excerpt(canvas, row, PEN(12, COLOR_TEXT), phrase_keys(v->ui, describe(v, deal)).text);
}

static void show_cards(Visor *v)
{
    const Shop *shop = &v->shop;
    const Rect room = v->layout.wares;
    const float count = (float)shop->count;
    const float pitch = fminf(CARD_WIDTH + CARD_GAP, floorf((room.w - 2 * CARD_GAP) / count));
    const Rect panel = rect_around(
        rect_centre(room),
        fminf(room.w, fmaxf(pitch * count, 6 * (CARD_WIDTH + CARD_GAP)) + 2 * CARD_GAP), room.h);
    ui_panel(v->ui, panel);
    Rect rest = rect_inset(panel, 6);
    Rect row = cut_bottom(&rest, room.w < 600 ? 46 : 88, 2);
    draw_heading(v, (Rect){rest.x + 4, rest.y, rest.w - 8, rest.h}, &shop->deals[shop->chosen]);
    row = rect_around(rect_centre(row), pitch * count - CARD_GAP, row.h);
    for (int32_t i = 0; i < shop->count; i++)
        show_card(v, cut_left(&row, pitch - CARD_GAP, CARD_GAP), i);
    ui_point_at(v->ui, &v->guidance, panel, "wares");
}

static void show_verdict(Visor *v)
{
    Canvas *canvas = &v->ui->canvas;
    const Deal *deal = &v->shop.deals[v->shop.chosen];
    const bool is_refused = deal->refusal != REFUSAL_NONE;
    const Phrase title = visor_deal_words(v, deal), why = visor_refusal_words(v, deal);
    const Pen pen = PEN(14, is_refused ? COLOR_MUTED : COLOR_TEXT, .face = FACE_BOLD);
    const Pen red = PEN(13, COLOR_BAD, .face = FACE_BOLD, .align = ALIGN_CENTRE);
    const Price price = deal->command.kind == PLANET_MARK ? (Price){{0}} : deal->price;
    const float cost = price_width(v, price, 13), mouse = is_refused ? 0 : 32;
    const float first = mouse + text_width(canvas, pen, title.text) + 2 + (cost > 0 ? cost + 6 : 0);
    const Rect room = v->layout.verdict;
    const float width =
        fminf(room.w, fmaxf(first, is_refused ? text_width(canvas, red, why.text) : 0) + 22);
    Rect rest = {rect_centre(room).x - width / 2, room.y, width, is_refused ? room.h : 30};
    const float refused_s = is_refused ? v->shop.refused_s : 0;
    if (!v->ui->preferences.is_motion_reduced)
        rest.x += 20 * refused_s * cosf(40 * refused_s); /* It shakes its head at a click. */
    draw_box(canvas, rest, PANEL_CORNER, color_faded(COLOR_PANEL, 0.8F));
    if (refused_s > 0)
        draw_outline(canvas, rest, PANEL_CORNER, 2, COLOR_BAD);
    Rect row = rect_around(rect_centre(cut_top(&rest, 30, -6)), fminf(first, width - 12), 30);
    row = rect_around(rect_centre(row), row.w, 22);
    if (is_refused)
        draw_text(canvas, rest, red, why.text);
    else
        visor_cut_trigger(v, &row);
    draw_price(v, cut_right(&row, cost, 0), price, 13);
    draw_text(canvas, row, pen, title.text);
}

void visor_show_shop(Visor *v)
{
    if (v->shop.is_open) {
        show_cards(v);
        show_verdict(v);
        return;
    }
    const Rect panel = rect_around(rect_centre(v->layout.wares),
                                   prompt_width(v->ui, SDLK_e, C_("mode", "Build")), PROMPT_HEIGHT);
    if (ui_prompt(v->ui, panel, SDLK_e, C_("mode", "Build"), 0))
        visor_choose_deal(v, v->shop.ware);
    ui_point_at(v->ui, &v->guidance, panel, "wares");
}
