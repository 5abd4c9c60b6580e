/* The mage's items, quests and skins: their sheet, the rail of buttons, and the list of quests. */
#include "client/games/arena/cell.h"
#include "client/games/arena/describe.h"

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

void show_rail(Hud *hud)
{
    const MageRow *mage = hud->now.mage;
    const Rect room = hud->layout.rail;
    const float size = room.w - 8;
    Ref carried[ARENA_BACKPACK_SIZE];
    const bool can_ping = play_has_teammates(hud->play);
    const uint32_t switches = can_ping ? 3 : 2;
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
                              .label = "Gear",
                              .chosen = hud->sheet >= SHEET_ITEMS && hud->sheet <= SHEET_SKINS,
                              .title = "Items, quests and skins",
                              .key = SDLK_i});
    show_sheet_switch(hud, cut_top(&rest, size, 4), SHEET_TEAM,
                      &(Cell){.icon = ICON_TEAM,
                              .label = "Team",
                              .chosen = hud->sheet >= SHEET_TEAM,
                              .title = "Gifts and surrender",
                              .key = SDLK_g});
    if (can_ping)
        show_ping_cell(hud, cut_top(&rest, size, 4));
    for (uint32_t i = 0; i < count; i++) {
        Cell cell = cell_of_loot(hud, carried[i]);
        cell.key = SDLK_F5 + (SDL_Keycode)i;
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
    static const Cell places[] = {
        {.icon = ICON_MAGIC, .color = COLOR_RAISED, .title = "No weapon"},
        {.icon = ICON_SHIRT, .color = COLOR_RAISED, .title = "No armour"},
        {.icon = ICON_BAG, .color = COLOR_RAISED, .title = "Room in the backpack"},
    };
    static const char *const advice[] = {"Neutrals drop items when they fall.",
                                         "The mage picks up what it walks over.",
                                         "For a potion or a scroll."};
    const MageRow *mage = hud->now.mage;
    const Ref worn[] = {mage->weapon, mage->armour};
    const bool is_worn = row < COUNT_OF(worn);
    const Ref item = is_worn ? worn[row] : mage->backpack[row - COUNT_OF(worn)];
    if (item == REF_NONE) {
        const size_t place = is_worn ? row : COUNT_OF(worn);
        draw_row(&hud->ui->canvas, rect, &places[place], advice[place]);
        return;
    }
    const ItemRules *kind = &arena_rules(hud->rules)->items[item];
    const Cell cell = cell_of_loot(hud, item);
    const Button use = {.label = kind->kind == ITEM_SCROLL ? "Read" : "Drink",
                        .tip.refusal = why_refused(arena_item_refusal(mage, item))};
    if (!is_worn &&
        ui_button(hud->ui, rect_around(rect_centre(cut_right(&rect, 60, GRID)), 60, 40), &use) &&
        !hud->ui->dragged)
        use_item(hud, item);
    ui_tip(hud->ui, rect, &(Tip){.title = cell.title, .text = cell.text.text});
    draw_row(&hud->ui->canvas, rect, &cell,
             is_worn ? describe_item(hud->rules, item).text : kind->text);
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
    Cell cell = {.icon = ICON_TROPHY, .color = COLOR_GOOD, .title = "All done"};
    if (mage->quests[row] == REF_NONE) {
        draw_row(canvas, rect, &cell, "Quests begin afresh in each battle.");
        return;
    }
    const QuestRules *quest = &arena_rules(hud->rules)->quests[mage->quests[row]];
    cell = (Cell){.icon = ICON_SCROLL, .color = COLOR_XP, .title = quest->name};
    draw_row(canvas, rect, &cell, quest->text);
    cut_left(&rect, ROW_HEIGHT, GRID);
    draw_text(canvas, cut_top(&rect, 18, 0),
              PEN(12, COLOR_XP, .face = FACE_BOLD, .align = ALIGN_RIGHT),
              phrase("+%u xp", quest->xp).text);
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
    const Phrase locked = phrase("Unlocks at level %u.", kind != NULL ? kind->level : 1);
    const bool is_open = arena_skin_refusal(hud->rules, mage, skin) == REFUSAL_NONE;
    const Cell cell = {.portrait = arena_scene_figure_portrait(
                           hud->scene, kind != NULL ? kind->figure : plain->figure, hud->seat),
                       .title = kind != NULL ? kind->name : plain->name,
                       .refusal = is_open ? NULL : locked.text};
    const Button wear = {.label = mage->skin == skin ? "Worn" : "Wear",
                         .icon = is_open ? ICON_NONE : ICON_LOCK,
                         .chosen = mage->skin == skin,
                         .tip.refusal = cell.refusal};
    Command command = arena_command(ARENA_SKIN, mage->entity);
    command.item = skin;
    if (ui_button(hud->ui, rect_around(rect_centre(cut_right(&rect, 80, GRID)), 80, 40), &wear) &&
        !hud->ui->dragged)
        hud_send(hud, &command);
    draw_row(&hud->ui->canvas, rect, &cell, is_open ? "Yours to wear." : locked.text);
}

void show_belongings(Hud *hud)
{
    static const Choice tabs[] = {
        {"Items", SHEET_ITEMS}, {"Quests", SHEET_QUESTS}, {"Skins", SHEET_SKINS}, {0}};
    const ArenaRules *rules = arena_rules(hud->rules);
    const struct {
        uint32_t rows;
        void (*show_row)(Hud *, Rect, uint32_t);
    } pages[] = {{ITEM_ROWS, show_item_row},
                 {rules->battle.quests_count, show_quest_row},
                 {rules->skins_count + 1U, show_skin_row}},
      page = pages[hud->sheet - SHEET_ITEMS];
    Ui *ui = hud->ui;
    Rect rest = open_sheet(hud, hud->layout.bars.w - 24, 44 + ITEM_ROWS * ROW_PITCH - 4);
    Rect head = cut_top(&rest, 36, GRID);
    Rect content = ui_scroll_begin(ui, rest, (float)page.rows * ROW_PITCH - 4, &hud->scroll);
    for (uint32_t row = 0; row < page.rows; row++)
        page.show_row(hud, cut_top(&content, ROW_HEIGHT, 4), row);
    ui_scroll_end(ui);

    uint16_t sheet = (uint16_t)hud->sheet;
    if (ui_close_button(ui, cut_right(&head, 36, GRID), SDLK_ESCAPE))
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
    const Rect panel = {hud->layout.minimap.x, hud->layout.top_bar.y, 200,
                        count * QUEST_LINE_HEIGHT + 2 * GRID - 2};
    ui_panel(hud->ui, panel);
    ui_tip(hud->ui, panel, &(Tip){.title = "Quests", .text = "Each pays experience."});
    if (ui_touch(hud->ui, panel).clicked)
        hud_toggle_sheet(hud, SHEET_QUESTS);
    Rect rest = rect_inset(panel, GRID);
    for (uint32_t i = 0; i < ARENA_OPEN_QUESTS; i++) {
        if (mage->quests[i] == REF_NONE)
            continue;
        const QuestRules *quest = &arena_rules(hud->rules)->quests[mage->quests[i]];
        draw_text(&hud->ui->canvas, cut_top(&rest, 16, 0), PEN(12, COLOR_TEXT), quest->text);
        draw_progress(hud, cut_top(&rest, 14, 4), quest, mage->quest_deeds[i]);
    }
}
