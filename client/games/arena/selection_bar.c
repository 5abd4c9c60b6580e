/* The upper bar, which follows the selection: spells, summons, towers or stances. */
#include "client/games/arena/cell.h"
#include "client/games/arena/describe.h"

static const SDL_Keycode place_keys[BAR_SIZE] = {SDLK_q, SDLK_w, SDLK_e, SDLK_r, SDLK_t};

static bool is_aiming(const Hud *hud, AimingKind kind, Ref item)
{
    return hud->aiming.kind == kind && hud->aiming.item == item;
}

static void toggle_aiming(Hud *hud, AimingKind kind, Ref item)
{
    hud->aiming = (Aiming){is_aiming(hud, kind, item) ? AIMING_NONE : kind, item};
    hud->sheet = SHEET_NONE;
}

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
    if (!selection_has(&hud->selection, id))
        hud->selection = selection_of(id);
    toggle_aiming(hud, AIMING_ABILITY, spell);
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
    toggle_aiming(hud, AIMING_TOWER, tower);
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
static void draw_cooldown(Hud *hud, Rect rect, uint32_t place)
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
               &(Tip){.title = "Empty", .text = "Drag something here from the book."});
        return;
    }
    const Refusal refusal = item_refusal(hud, item);
    Cell cell = cell_of_item(hud, book, item);
    cell.key = place_keys[place];
    cell.refusal = refusal != REFUSAL_NONE ? refusal_text(refusal) : NULL;
    cell.chosen = book != BOOK_UNITS &&
                  is_aiming(hud, book == BOOK_SPELLS ? AIMING_ABILITY : AIMING_TOWER, item);
    if (book == BOOK_SPELLS && place == 0)
        cell.text = describe_both(cell.text.text, "Your automatic attack.");
    if (ui_cell(hud->ui, rect, &cell))
        choose[book](hud, item);
    if (refusal == REFUSAL_COOLDOWN)
        draw_cooldown(hud, rect, place);
}

/* What the selected entities have between them. */
typedef struct Troop {
    bool attacks, pursues;
    Ref aid;         /* An ability for friends. */
    uint32_t refund; /* For unsummoning the units. */
    Selection units;
} Troop;

static Troop troop_of(const Hud *hud)
{
    Troop troop = {.aid = REF_NONE};
    for (uint32_t i = 0; i < hud->selection.count; i++) {
        const EntityRow *entity = view_entity(hud->now.view, hud->selection.ids[i]);
        if (entity == NULL)
            continue;
        const UnitRules *unit = &hud->rules->units[entity->unit];
        troop.pursues |= entity->order == ORDER_ATTACK;
        if (arena_can_attack(&hud->now, entity))
            troop.attacks = true;
        else
            troop.aid = unit->ability;
        if (unit->role == ROLE_UNIT) {
            selection_add(&troop.units, hud->selection.ids[i]);
            troop.refund += unit->price * (uint32_t)arena_battle(hud->rules)->refund_percent / 100;
        }
    }
    return troop;
}

static void command_each(Hud *hud, const Selection *selection, ArenaCommand kind)
{
    for (uint32_t i = 0; i < selection->count; i++) {
        const Command command = arena_command(kind, selection->ids[i]);
        hud_send(hud, &command);
    }
    hud->aiming.kind = AIMING_NONE;
}

static const Tip stand_tip = {.title = "Stand ground",
                              .text = "Drop all orders, stay put, and fight what comes in range.",
                              .key = SDLK_s};

static void show_places(Hud *hud)
{
    for (uint32_t place = 0; place < BAR_SIZE; place++)
        show_place(hud, place);
    const Cell book = {.icon = ICON_BOOK,
                       .color = COLOR_TEXT,
                       .label = "Book",
                       .chosen = hud->sheet == SHEET_BOOK,
                       .title = "Book",
                       .text = {"All that you have learned, to fill this bar from."},
                       .key = SDLK_v};
    if (ui_cell(hud->ui, bar_cell_rect(hud, 0, BAR_SIZE), &book))
        hud_toggle_sheet(hud, SHEET_BOOK);

    const Cell back = {.icon = ICON_CLOSE,
                       .color = COLOR_TEXT,
                       .label = "Back",
                       .title = "Back",
                       .key = SDLK_ESCAPE};
    const Cell stand = {.icon = ICON_SHIELD,
                        .color = COLOR_TEXT,
                        .label = "Stand",
                        .title = stand_tip.title,
                        .text = phrase("%s", stand_tip.text),
                        .refusal =
                            hud->selection.count > 0 ? NULL : refusal_text(REFUSAL_HERO_DEAD),
                        .key = stand_tip.key};
    const Rect last = bar_cell_rect(hud, 0, BAR_SIZE + 1);
    if (hud->bar == BOOK_SPELLS && ui_cell(hud->ui, last, &stand)) {
        command_each(hud, &hud->selection, ARENA_STOP);
    } else if (hud->bar != BOOK_SPELLS && ui_cell(hud->ui, last, &back)) {
        hud_toggle_sheet(hud, SHEET_NONE);
        hud->bar = BOOK_SPELLS;
    }
}

static void show_aid_button(Hud *hud, Rect rect, Ref ability)
{
    const Cell cell = cell_of_item(hud, BOOK_SPELLS, ability);
    const Button aid = {.label = cell.title,
                        .icon = cell.icon,
                        .chosen = is_aiming(hud, AIMING_ABILITY, ability),
                        .tip = {.text = cell.text.text, .key = SDLK_a}};
    if (ui_button(hud->ui, rect, &aid))
        toggle_aiming(hud, AIMING_ABILITY, ability);
}

static void show_stances(Hud *hud, Rect rest)
{
    const Troop troop = troop_of(hud);
    const bool has_units = troop.units.count > 0;
    const float gap = hud->layout.cell_gap, width = (rest.w + gap) / (has_units ? 3 : 2) - gap;
    const bool is_targeting = hud->aiming.kind == AIMING_ATTACK;
    const Button stand = {.label = has_units ? "Stand" : "Fire at will",
                          .icon = ICON_SHIELD,
                          .chosen = !troop.pursues && hud->aiming.kind == AIMING_NONE,
                          .tip = stand_tip};
    if (ui_button(hud->ui, cut_left(&rest, width, gap), &stand))
        command_each(hud, &hud->selection, ARENA_STOP);

    const Button pursue = {.label = has_units ? "Pursue" : "Choose target",
                           .icon = ICON_SWORD,
                           .chosen = troop.pursues || is_targeting,
                           .tip = {.text = "Attack one enemy until it falls.", .key = SDLK_a}};
    const Rect second = cut_left(&rest, width, gap);
    if (!troop.attacks && troop.aid != REF_NONE)
        show_aid_button(hud, second, troop.aid);
    else if (ui_button(hud->ui, second, &pursue))
        toggle_aiming(hud, AIMING_ATTACK, REF_NONE);

    const Phrase refund = phrase("Frees the slot and gives back %u gold.", troop.refund);
    const Button unsummon = {.label = "Unsummon", .tip = {.text = refund.text, .key = SDLK_DELETE}};
    if (has_units && ui_button(hud->ui, rest, &unsummon))
        command_each(hud, &troop.units, ARENA_UNSUMMON);
}

static Phrase aiming_caption(const Hud *hud)
{
    static const char *const targets[AIM_COUNT] = {
        [AIM_ENEMY] = "an enemy", [AIM_FRIEND] = "a friend", [AIM_GROUND] = "a tile"};
    if (hud->aiming.kind == AIMING_ATTACK)
        return phrase("Choose an enemy");
    if (hud->aiming.kind == AIMING_TOWER)
        return phrase("%s: choose one of your tiles", hud->rules->units[hud->aiming.item].name);
    const AbilityRules *ability = &hud->rules->abilities[hud->aiming.item];
    return phrase("%s: choose %s", ability->name, targets[ability->aim]);
}

static Phrase bar_caption(const Hud *hud)
{
    const MageRow *mage = hud->now.mage;
    const EntityRow *first = view_entity(hud->now.view, hud->selection.ids[0]);
    if (hud->bar == BOOK_UNITS)
        return phrase("Summon  ·  %u of %s in use", mage->units,
                      phrase_count(mage->slots, "slot").text);
    if (hud->bar == BOOK_TOWERS)
        return phrase("Towers  ·  %u of %u built", mage->towers, arena_battle(hud->rules)->towers);
    if (hud->selection.count > 1)
        return phrase("%u selected", hud->selection.count);
    if (first == NULL || hud->selection.ids[0] == mage->entity || hud->sheet == SHEET_BOOK)
        return phrase("Spells");
    return phrase("%s", hud->rules->units[first->unit].name);
}

void show_selection_bar(Hud *hud, Rect caption)
{
    const bool has_mage =
        hud->selection.count == 0 || selection_has(&hud->selection, hud->now.mage->entity);
    if (hud->bar != BOOK_SPELLS || has_mage || hud->sheet == SHEET_BOOK)
        show_places(hud);
    else
        show_stances(hud, (Rect){caption.x, caption.y + caption.h, caption.w, hud->layout.cell});
    const bool aims = hud->aiming.kind != AIMING_NONE;
    draw_text(&hud->ui->canvas, caption,
              PEN(12, aims ? COLOR_ACCENT : COLOR_MUTED, .face = FACE_BOLD),
              (aims ? aiming_caption(hud) : bar_caption(hud)).text);
}
