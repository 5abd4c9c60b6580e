/* A selected tower: its two offers, the upgrades that it has had, repair and sale. */
#include "client/games/arena/cell.h"

#define OFFER_PADDING 6.0F
#define OFFER_PEN PEN(12, COLOR_MUTED)

static Phrase offer_text(const Hud *hud, Ref offer)
{
    const char *text = _(hud->rules->upgrades[offer].text);
    return text[0] != '\0' ? phrase("%s", text) : describe_upgrade(hud->rules, offer);
}

static float offer_width(const Variant *variant, float panel_width)
{
    const float inside = panel_width - 2 * OFFER_PADDING;
    return variant->offers[1] != REF_NONE ? (inside - OFFER_PADDING) / 2 : inside;
}

float offers_height(const Hud *hud, const Variant *variant, float width)
{
    const float text_room = offer_width(variant, width) - 2 * OFFER_PADDING;
    float text = 0;
    for (size_t choice = 0; choice < 2; choice++)
        if (variant->offers[choice] != REF_NONE)
            text = fmaxf(text, paragraph_height(&hud->ui->canvas, text_room, OFFER_PEN,
                                                offer_text(hud, variant->offers[choice]).text));
    return 4 * OFFER_PADDING + 20 + text + 14;
}

static void show_offer(Hud *hud, Rect rect, Ref offer, uint8_t choice)
{
    Ui *ui = hud->ui;
    Canvas *canvas = &ui->canvas;
    const UpgradeRules *kind = &hud->rules->upgrades[offer];
    const Cell cell = cell_of_upgrade(hud, offer);
    const char *refusal = why_refused(arena_upgrade_refusal(hud->rules, hud->now.mage, offer));
    const Button button = {
        .tip = {cell.title, cell.text.text, refusal, choice == 0 ? SDLK_q : SDLK_w}};
    if (ui_button(ui, rect, &button)) {
        Command command = arena_command(ARENA_UPGRADE, hud->selection.ids[0]);
        command.slot = choice;
        hud_send(hud, &command);
    }
    if (hud->mission.cue == CUE_UPGRADE && refusal == NULL)
        ui_beckon(ui, rect);

    Rect rest = rect_inset(rect, OFFER_PADDING), head = cut_top(&rest, 20, 0);
    const Color gold = refusal == NULL ? COLOR_ACCENT : COLOR_BAD;
    const Pen price = PEN(12, gold, .face = FACE_BOLD, .align = ALIGN_RIGHT);
    draw_labelled_icon(canvas, cut_bottom(&rest, 14, 0), price, ICON_GOLD, gold,
                       phrase("%u", kind->price).text);
    draw_labelled_icon(canvas, head,
                       PEN(13, refusal == NULL ? COLOR_TEXT : COLOR_MUTED, .face = FACE_BOLD),
                       cell.icon, COLOR_ACCENT, cell.title);
    draw_paragraph(canvas, rest, OFFER_PEN, offer_text(hud, offer).text);
}

static void show_offers(Hud *hud, const Variant *variant)
{
    if (hud->layout.offers.h <= 0)
        return;
    ui_panel(hud->ui, hud->layout.offers);
    Rect rest = rect_inset(hud->layout.offers, OFFER_PADDING);
    const float width = offer_width(variant, hud->layout.offers.w);
    for (uint8_t choice = 0; choice < 2; choice++)
        if (variant->offers[choice] != REF_NONE)
            show_offer(hud, cut_left(&rest, width, OFFER_PADDING), variant->offers[choice], choice);
}

static void show_upgrades_had(Hud *hud, const Variant *variant)
{
    const Cell none = {.icon = ICON_UPGRADE,
                       .color = COLOR_RAISED,
                       .title = _("No upgrade yet"),
                       .text = phrase("%s", _("Each upgrade that you buy opens two others."))};
    for (uint32_t i = 0; i < UPGRADE_DEPTH; i++) {
        const Cell cell =
            i < variant->upgrade_count ? cell_of_upgrade(hud, variant->upgrades[i]) : none;
        show_exhibit(hud->ui, bar_cell_rect(hud, 0, i), &cell);
    }
}

/* A second press of either button stops it. */
static void show_repair_cell(Hud *hud, Rect rect, const EntityRow *tower, Repair repair, Cell *cell)
{
    cell->chosen = tower->repair == repair;
    cell->color = cell->chosen ? COLOR_ACCENT : COLOR_TEXT;
    Command command = arena_command(ARENA_REPAIR, VIEW_ID_NONE);
    command.slot = (uint8_t)(cell->chosen ? REPAIR_OFF : repair);
    if (ui_cell(hud->ui, rect, cell))
        hud_send_each(hud, &hud->selection, command);
}

static void show_sell_cell(Hud *hud, Rect rect)
{
    uint32_t refund = 0;
    for (uint32_t i = 0; i < hud->selection.count; i++) {
        const EntityRow *tower = view_entity(hud->now.view, hud->selection.ids[i]);
        refund +=
            arena_refund(hud->rules, tower->unit, tower->grade, tower->health, tower->health_max);
    }
    const Cell sell = {.icon = ICON_CASH,
                       .color = COLOR_BAD,
                       .label = C_("a tower", "Sell"),
                       .title = _("Sell"),
                       .text = phrase(_("Takes it down and gives back %u gold."), refund),
                       .key = SDLK_DELETE};
    if (ui_cell(hud->ui, rect, &sell))
        hud_send_each(hud, &hud->selection, arena_command(ARENA_SELL, VIEW_ID_NONE));
}

void show_tower_bar(Hud *hud, const EntityRow *tower)
{
    const Variant variant = unit_variant(hud->rules, tower->unit, tower->grade);
    const int32_t missing = tower->health_max - tower->health;
    const uint32_t price =
        arena_repair_price(hud->rules, variant.worth, missing, tower->health_max);
    Cell once = {.icon = ICON_WRENCH,
                 .label = C_("a tower", "Repair"),
                 .title = _("Repair"),
                 .text = phrase(_("Mends it for about %u gold, paid as it mends."), price),
                 .refusal = missing > 0 ? NULL : why_refused(REFUSAL_UNDAMAGED),
                 .key = SDLK_r};
    Cell always = {.icon = ICON_RENEW,
                   .label = C_("a tower", "Auto"),
                   .title = _("Repair itself"),
                   .text = phrase("%s", _("It spends your gold to mend whenever it is damaged.")),
                   .key = SDLK_t};
    show_offers(hud, &variant);
    show_upgrades_had(hud, &variant);
    show_target_cell(hud, bar_cell_rect(hud, 0, UPGRADE_DEPTH));
    show_repair_cell(hud, bar_cell_rect(hud, 0, UPGRADE_DEPTH + 1), tower, REPAIR_ONCE, &once);
    show_repair_cell(hud, bar_cell_rect(hud, 0, UPGRADE_DEPTH + 2), tower, REPAIR_ALWAYS, &always);
    show_sell_cell(hud, bar_cell_rect(hud, 0, UPGRADE_DEPTH + 3));
}
