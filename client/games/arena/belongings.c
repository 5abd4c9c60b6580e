/* The mage's items, quests and skins: their sheet, the rail of buttons, and the list of quests. */
#include "client/games/arena/cell.h"

#define ROW_HEIGHT 52.0F
#define ROW_PITCH (ROW_HEIGHT + 4)
#define QUEST_LINE_HEIGHT 34.0F
enum { ITEM_ROWS = 2 + ARENA_BACKPACK_SIZE };

static void use_item(Hud *hud, Ref item)
{
    const ItemRules *kind = &arena_rules(hud->rules)->items[item];
    Command command = arena_command(ARENA_DRINK, hud->now.mage->entity);
    command.item = item;
    if (kind->kind == ITEM_SCROLL && kind->ability != REF_NONE)
        hud_toggle_mage_aiming(hud, AIMING_SCROLL, item);
    else
        hud_send(hud, &command);
}

static void show_sheet_switch(Hud *hud, Rect rect, Sheet sheet, Cell *cell)
{
    cell->color = COLOR_TEXT;
    if (ui_cell(hud->ui, rect, cell))
        hud_toggle_sheet(hud, cell->chosen ? SHEET_NONE : sheet);
}

static void show_queue_cell(Hud *hud, Rect rect)
{
    const Cell cell = {
        .icon = ICON_QUEUE,
        .color = hud->is_adding ? COLOR_ACCENT : COLOR_TEXT,
        .label = C_("orders", "Queue"),
        .chosen = hud->is_adding,
        .title = _("Queue orders"),
        .text = phrase("%s", _("Orders now wait their turn, and figures join the selection."))};
    if (!ui_cell(hud->ui, rect, &cell))
        return;
    hud->is_adding = !hud->is_adding;
    hud_remark(hud, PLACE_NONE, COLOR_TEXT,
               hud->is_adding ? cell.text.text : _("Each order replaces the last again."));
}

static Selection army_of(const Hud *hud)
{
    Selection army = {0};
    for (uint32_t slot = 0; slot < ARENA_SLOTS_MAX; slot++)
        if (hud_unit_in_slot(hud, slot) != VIEW_ID_NONE)
            selection_add(&army, hud_unit_in_slot(hud, slot));
    return army;
}

static void show_army_cell(Hud *hud, Rect rect, const Selection *army)
{
    const Cell cell = {.icon = ICON_SWORD,
                       .color = COLOR_TEXT,
                       .label = C_("all units", "Army"),
                       .title = _("Select all your units"),
                       .key = SDLK_o};
    if (ui_cell(hud->ui, rect, &cell))
        hud_select(hud, *army);
}

void show_rail(Hud *hud)
{
    static const SDL_Keycode backpack_keys[ARENA_BACKPACK_SIZE] = {SDLK_z, SDLK_u, SDLK_j, SDLK_n};
    const MageRow *mage = hud->now.mage;
    const Rect room = hud->layout.rail;
    const float size = room.w - 8;
    Ref carried[ARENA_BACKPACK_SIZE];
    const Selection army = army_of(hud);
    const bool can_ping = play_has_teammates(hud->play), has_army = army.count > 1;
    const bool can_queue = hud_has_finger(hud);
    Seat allies[SEATS_MAX];
    const bool has_allies = list_allies(hud, allies) > 0;
    const uint32_t switches = 1U + has_allies + can_ping + can_queue + has_army;
    uint32_t count = 0;
    for (uint32_t i = 0; i < ARENA_BACKPACK_SIZE; i++)
        if (mage->backpack[i] != REF_NONE &&
            (float)(count + switches + 1) * (size + 4) + 4 <= room.h)
            carried[count++] = mage->backpack[i];
    const Rect panel = cut_top(&hud->layout.rail, (float)(count + switches) * (size + 4) + 4, 0);
    ui_panel(hud->ui, panel);

    Rect rest = rect_inset(panel, 4);
    show_sheet_switch(hud, cut_top(&rest, size, 4), SHEET_ITEMS,
                      &(Cell){.icon = ICON_BAG,
                              .label = C_("short", "Gear"),
                              .chosen = hud->sheet >= SHEET_ITEMS && hud->sheet <= SHEET_SKINS,
                              .title = _("Items, quests and skins"),
                              .key = SDLK_i});
    if (has_allies)
        show_sheet_switch(hud, cut_top(&rest, size, 4), SHEET_TEAM,
                          &(Cell){.icon = ICON_TEAM,
                                  .label = _("Team"),
                                  .chosen = hud->sheet == SHEET_TEAM,
                                  .title = _("Give gold to an ally"),
                                  .key = SDLK_g});
    if (can_ping)
        show_ping_cell(hud, cut_top(&rest, size, 4));
    if (can_queue)
        show_queue_cell(hud, cut_top(&rest, size, 4));
    if (has_army)
        show_army_cell(hud, cut_top(&rest, size, 4), &army);
    for (uint32_t i = 0; i < count; i++) {
        Cell cell = cell_of_loot(hud, carried[i]);
        cell.key = backpack_keys[i];
        cell.chosen = hud_is_aiming(hud, AIMING_SCROLL, carried[i]);
        cell.refusal = why_refused(arena_item_refusal(mage, carried[i]));
        if (ui_cell(hud->ui, cut_top(&rest, size, 4), &cell))
            use_item(hud, carried[i]);
    }
}

/* A picture, with a title and a line beside it. */
static void draw_row(Canvas *canvas, Rect rest, const Cell *cell, const char *line)
{
    const Rect picture = cut_left(&rest, ROW_HEIGHT, GRID);
    draw_empty_cell(canvas, picture);
    draw_cell_face(canvas, picture, cell);
    draw_text(canvas, cut_top(&rest, 18, 0), PEN(14, COLOR_TEXT, .face = FACE_BOLD), cell->title);
    draw_excerpt(canvas, rest, PEN(12, COLOR_MUTED), line);
}

static void show_item_row(Hud *hud, Rect rect, uint32_t row)
{
    const Cell places[] = {
        {.icon = ICON_MAGIC, .color = COLOR_RAISED, .title = _("No weapon")},
        {.icon = ICON_SHIRT, .color = COLOR_RAISED, .title = _("No armour")},
        {.icon = ICON_BAG, .color = COLOR_RAISED, .title = _("Room in the backpack")},
    };
    static const char *const advice[] = {N_("Neutrals drop items when they fall."),
                                         N_("The mage picks up what it walks over."),
                                         N_("For a potion or a scroll.")};
    const MageRow *mage = hud->now.mage;
    const Ref worn[] = {mage->weapon, mage->armour};
    const bool is_worn = row < COUNT_OF(worn);
    const Ref item = is_worn ? worn[row] : mage->backpack[row - COUNT_OF(worn)];
    if (item == REF_NONE) {
        const size_t place = is_worn ? row : COUNT_OF(worn);
        draw_row(&hud->ui->canvas, rect, &places[place], _(advice[place]));
        return;
    }
    const ItemRules *kind = &arena_rules(hud->rules)->items[item];
    const Cell cell = cell_of_loot(hud, item);
    const Button use = {.label = kind->kind == ITEM_SCROLL ? C_("a scroll", "Read") : _("Drink"),
                        .tip.refusal = why_refused(arena_item_refusal(mage, item))};
    if (!is_worn &&
        ui_button(hud->ui, rect_around(rect_centre(cut_right(&rect, 68, GRID)), 68, 40), &use) &&
        !hud->ui->dragged)
        use_item(hud, item);
    ui_tip(hud->ui, rect, &(Tip){.title = cell.title, .text = cell.text.text});
    draw_row(&hud->ui->canvas, rect, &cell,
             is_worn ? describe_item(hud->rules, item).text : _(kind->text));
}

static void draw_progress(Hud *hud, Rect rest, const QuestRules *quest, uint32_t deeds)
{
    Canvas *canvas = &hud->ui->canvas;
    draw_text(canvas, cut_right(&rest, 44, 0), PEN(11, COLOR_MUTED, .align = ALIGN_RIGHT),
              phrase("%u/%u", deeds, quest->count).text);
    draw_meter(canvas, rect_around(rect_centre(rest), rest.w, 6),
               (float)deeds / fmaxf(1, quest->count), COLOR_XP);
}

static void show_quest_row(Hud *hud, Rect rect, uint32_t row)
{
    Canvas *canvas = &hud->ui->canvas;
    const MageRow *mage = hud->now.mage;
    Cell cell = {.icon = ICON_TROPHY, .color = COLOR_GOOD, .title = _("All done")};
    if (mage->quests[row] == REF_NONE) {
        draw_row(canvas, rect, &cell, _("Quests begin afresh in each battle."));
        return;
    }
    const QuestRules *quest = &arena_rules(hud->rules)->quests[mage->quests[row]];
    cell = (Cell){.icon = ICON_SCROLL, .color = COLOR_XP, .title = _(quest->name)};
    draw_row(canvas, rect, &cell, _(quest->text));
    cut_left(&rect, ROW_HEIGHT, GRID);
    draw_text(canvas, cut_top(&rect, 18, 0),
              PEN(12, COLOR_XP, .face = FACE_BOLD, .align = ALIGN_RIGHT),
              phrase(_("+%u xp"), quest->xp).text);
    draw_progress(hud, cut_bottom(&rect, 14, 0), quest, mage->quest_deeds[row]);
}

/* The first row is the plain mage. */
static void show_skin_row(Hud *hud, Rect rect, uint32_t row)
{
    const ArenaRules *rules = arena_rules(hud->rules);
    const MageRow *mage = hud->now.mage;
    const UnitRules *plain = &hud->rules->units[rules->battle.mage];
    const Ref skin = (Ref)((int32_t)row - 1);
    const SkinRules *kind = skin != REF_NONE ? &rules->skins[skin] : NULL;
    const Phrase locked = phrase(_("Unlocks at level %u."), kind != NULL ? kind->level : 1);
    const bool is_open = arena_skin_refusal(hud->rules, mage, skin) == REFUSAL_NONE;
    const Cell cell = {.portrait = arena_scene_figure_portrait(
                           hud->scene, kind != NULL ? kind->figure : plain->figure, hud->seat),
                       .title = kind != NULL ? _(kind->name) : _(plain->name),
                       .refusal = is_open ? NULL : locked.text};
    const Button wear = {.label = mage->skin == skin ? _("Worn") : _("Wear"),
                         .icon = is_open ? ICON_NONE : ICON_LOCK,
                         .chosen = mage->skin == skin,
                         .tip.refusal = cell.refusal};
    Command command = arena_command(ARENA_SKIN, mage->entity);
    command.item = skin;
    if (ui_button(hud->ui, rect_around(rect_centre(cut_right(&rect, 80, GRID)), 80, 40), &wear) &&
        !hud->ui->dragged)
        hud_send(hud, &command);
    draw_row(&hud->ui->canvas, rect, &cell, is_open ? _("Yours to wear.") : locked.text);
}

void show_belongings(Hud *hud)
{
    static const Choice tabs[] = {
        {N_("Items"), SHEET_ITEMS}, {N_("Quests"), SHEET_QUESTS}, {N_("Skins"), SHEET_SKINS}, {0}};
    const ArenaRules *rules = arena_rules(hud->rules);
    const struct {
        uint32_t rows;
        void (*show_row)(Hud *, Rect, uint32_t);
    } pages[] = {{ITEM_ROWS, show_item_row},
                 {rules->battle.quests_count, show_quest_row},
                 {rules->skins_count + 1U, show_skin_row}},
      page = pages[hud->sheet - SHEET_ITEMS];
    Ui *ui = hud->ui;
    Rect rest = open_sheet(hud, hud->layout.bars.w - 24, 48 + ITEM_ROWS * ROW_PITCH - 4);
    Rect head = cut_top(&rest, 40, GRID);
    Rect content = ui_scroll_begin(ui, rest, (float)page.rows * ROW_PITCH - 4, &hud->scroll);
    for (uint32_t row = 0; row < page.rows; row++)
        page.show_row(hud, cut_top(&content, ROW_HEIGHT, 4), row);
    ui_scroll_end(ui);

    uint16_t sheet = (uint16_t)hud->sheet;
    if (ui_close_button(ui, cut_right(&head, 40, GRID), SDLK_ESCAPE))
        hud_toggle_sheet(hud, SHEET_NONE);
    if (ui_choice(ui, head, tabs, &sheet))
        hud_toggle_sheet(hud, (Sheet)sheet);
}

void show_quest_list(Hud *hud)
{
    const MageRow *mage = hud->now.mage;
    float count = 0;
    for (uint32_t i = 0; i < ARENA_OPEN_QUESTS; i++)
        count += mage->quests[i] != REF_NONE ? 1 : 0;
    if (count == 0 || ui_is_narrow(hud->ui))
        return;
    const Rect panel = {hud->layout.minimap.x, hud->layout.top_bar.y, 224,
                        count * QUEST_LINE_HEIGHT + 2 * GRID - 2};
    ui_panel(hud->ui, panel);
    ui_tip(hud->ui, panel, &(Tip){.title = _("Quests"), .text = _("Each pays experience.")});
    if (ui_touch(hud->ui, panel).clicked)
        hud_toggle_sheet(hud, SHEET_QUESTS);
    Rect rest = rect_inset(panel, GRID);
    for (uint32_t i = 0; i < ARENA_OPEN_QUESTS; i++) {
        if (mage->quests[i] == REF_NONE)
            continue;
        const QuestRules *quest = &arena_rules(hud->rules)->quests[mage->quests[i]];
        draw_text(&hud->ui->canvas, cut_top(&rest, 16, 0), PEN(12, COLOR_TEXT), _(quest->text));
        draw_progress(hud, cut_top(&rest, 14, 4), quest, mage->quest_deeds[i]);
    }
}
