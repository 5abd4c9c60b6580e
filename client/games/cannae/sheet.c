/* The sheet of a unit: its portrait, its figures and its history. */
#include "client/games/cannae/general.h"

#include "client/hud/cell.h"

#define TITLE_PEN PEN(15, COLOR_TEXT, .face = FACE_BOLD)
#define TEXT_PEN PEN(13, COLOR_MUTED)
#define NOTE_PEN PEN(12, COLOR_MUTED)
#define PORTRAIT_SIZE 60.0F
#define FACT_HEIGHT 19.0F

enum { FACTS_MAX = 6, BODY_FACTS = 4 };

typedef struct Fact {
    uint32_t icon;
    Color color;
    const char *title;
    Phrase value, text;
} Fact;

static Fact fact_of_weapon(const Rules *rules, Ref id, int32_t throws)
{
    const AbilityRules *weapon = &rules->abilities[id];
    const Phrase text = phrase(_("A thousand men kill %u with it, up to %u m away."), weapon->kills,
                               weapon->range * CANNAE_TILE_M);
    if (throws < 0)
        return (Fact){ICON_SWORD, COLOR_MUTED, _("At close quarters"),
                      phrase("%s %u", _(weapon->name), weapon->kills), text};
    return (Fact){ICON_UP_RIGHT, throws > 0 ? COLOR_ACCENT : COLOR_FAINT, _("From a distance"),
                  phrase(_("%s %u, %d left"), _(weapon->name), weapon->kills, throws), text};
}

static int32_t list_facts(const Battle *battle, const Block *block, Fact facts[FACTS_MAX])
{
    const UnitRules *unit = block_unit(battle, block);
    const Block planned = plan_moved(battle, block);
    const int32_t morale = (block->morale + MORALE_SCALE - 1) / MORALE_SCALE;
    const int32_t armour = block_armour(battle, block->intent == INTENT_PLANNED ? &planned : block);
    facts[0] = (Fact){
        ICON_HEART, morale_ink((float)morale / unit->morale), _("Morale"),
        phrase("%d/%u", morale, unit->morale),
        phrase(_(
            "At 0 they flee. Losses, blows to the flank and the flight of neighbours lower it."))};
    facts[1] =
        (Fact){ICON_SHIELD, armour > unit->armour ? COLOR_GOOD : COLOR_MUTED, _("Armour"),
               phrase(_("%d%%"), armour), phrase(_("The share of each blow that it stops."))};
    facts[2] = (Fact){ICON_WALK, COLOR_MUTED, C_("how far", "Move"),
                      phrase("%u m", unit->allowance * CANNAE_TILE_M),
                      phrase(_("In one turn. Water and sharp bends cost more."))};
    facts[3] = (Fact){ICON_WHEEL, COLOR_MUTED, _("Turn rate"), phrase("%u°", unit->turn_rate),
                      phrase(_("In each of a move's 3 to 7 parts. On the spot they turn freely, "
                               "unless an enemy is close."))};
    facts[4] = fact_of_weapon(battle->rules, unit->ability, -1);
    if (unit->missile != REF_NONE)
        facts[5] = fact_of_weapon(battle->rules, unit->missile, block->ammunition);
    return FACTS_MAX - (unit->missile == REF_NONE);
}

static void show_facts(Ui *ui, Rect row, const Fact *facts, int32_t count)
{
    const Pen pen = PEN(row.w < 280 ? 12 : 13, COLOR_TEXT);
    for (const Fact *fact = facts; fact < facts + count && row.w > 30; fact++) {
        const float width = fminf(row.w, text_width(&ui->canvas, pen, fact->value.text) + 21);
        const Rect rect = cut_left(&row, width, pen.size < 13 ? 6 : 12);
        ui_tip(ui, rect, &(Tip){.title = fact->title, .text = fact->text.text});
        draw_labelled_icon(&ui->canvas, rect, pen, fact->icon, fact->color, fact->value.text);
    }
}

static void draw_heading(Canvas *canvas, Rect row, Color ink, const char *title, const char *figure)
{
    const Pen pen = PEN(13, COLOR_ACCENT, .face = FACE_BOLD);
    draw_text(canvas, cut_right(&row, text_width(canvas, pen, figure), GRID), pen, figure);
    draw_text(canvas, row, PEN(15, ink, .face = FACE_BOLD), title);
}

static bool draw_if_it_fits(Canvas *canvas, Rect rect, Pen pen, const char *text)
{
    const bool fits = paragraph_height(canvas, rect.w, pen, text) <= rect.h;
    if (fits)
        draw_paragraph(canvas, rect, pen, text);
    return fits;
}

static Cell cell_of(General *general, const Block *block)
{
    const UnitRules *unit = block_unit(&general->battle, block);
    return (Cell){.portrait = cannae_scene_portrait(general->scene, block->unit, block->team),
                  .title = _(unit->name),
                  .text = phrase("%s", _(unit->text))};
}

static Phrase phrase_strength(const Battle *battle, const Block *block)
{
    const int32_t full = block_unit(battle, block)->health;
    if (block->state == BLOCK_BROKEN)
        return phrase(_("%s in flight"), phrase_men(block->men).text);
    return block->men == full
               ? phrase(_("%s men"), phrase_men(full).text)
               : phrase(C_("men", "%s of %s"), phrase_men(block->men).text, phrase_men(full).text);
}

static void show_block(General *general, Rect rest, int32_t b)
{
    Ui *ui = general->ui;
    const Block *block = &general->battle.blocks[b];
    const UnitRules *unit = block_unit(&general->battle, block);
    Fact facts[FACTS_MAX];
    const int32_t count = list_facts(&general->battle, block, facts);
    Rect top = cut_top(&rest, PORTRAIT_SIZE, 4);
    Cell cell = cell_of(general, block);
    cell.text = phrase("%s\n%s", _(unit->text), _("Opens their whole sheet."));
    cell.key = SDLK_i;
    if (ui_cell(ui, cut_left(&top, PORTRAIT_SIZE, 10), &cell)) {
        general->paper = PAPER_UNIT;
        general->paper_block = b;
    }
    draw_heading(&ui->canvas, cut_top(&top, 20, 2), general_ink(general, b), _(unit->name),
                 phrase_strength(&general->battle, block).text);
    show_facts(ui, cut_top(&top, FACT_HEIGHT, 0), facts, BODY_FACTS);
    show_facts(ui, cut_top(&top, FACT_HEIGHT, 0), facts + BODY_FACTS, count - BODY_FACTS);
    if (!draw_if_it_fits(&ui->canvas, rest, NOTE_PEN, _(unit->history)))
        draw_if_it_fits(&ui->canvas, rest, NOTE_PEN, _(unit->text));
}

/* A portrait for each kind. A click keeps only that kind. */
static void show_group(General *general, Rect rest)
{
    const Battle *battle = &general->battle;
    BlockSet kinds[UNITS_MAX] = {0};
    int32_t men = 0, count = 0;
    BLOCK_EACH (b, general->selected) {
        count += kinds[battle->blocks[b].unit] == 0;
        kinds[battle->blocks[b].unit] |= block_bit(b);
        men += battle->blocks[b].men;
    }
    draw_heading(&general->ui->canvas, cut_top(&rest, 20, 4), COLOR_TEXT,
                 phrase(_("%d units, keeping their line"), block_count(general->selected)).text,
                 phrase(_("%s men"), phrase_men(men).text).text);
    if (rest.h > PORTRAIT_SIZE + 20)
        draw_paragraph(
            &general->ui->canvas, cut_bottom(&rest, 34, 2), NOTE_PEN,
            _("Point to where their middle should go, or at an enemy for all to attack."));
    const float size = fminf(fminf(rest.h, PORTRAIT_SIZE), (rest.w + 4) / (float)count - 4);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i] == 0)
            continue;
        const Rect rect = {cut_left(&rest, size, 4).x, rest.y, size, size};
        Cell cell = cell_of(general, &battle->blocks[block_after(kinds[i], BLOCK_NONE)]);
        cell.text = phrase("%s\n%s", cell.text.text, _("Keeps only these selected."));
        if (ui_cell(general->ui, rect, &cell))
            general_select(general, kinds[i]);
        draw_counter(&general->ui->canvas, (Spot){rect.x + size - 10, rect.y + size - 10},
                     COLOR_TEXT, (uint32_t)block_count(kinds[i]));
    }
}

static void show_advice(General *general, Rect rest)
{
    const Battle *battle = &general->battle;
    const char *side = general_side(general, general->team);
    const char *advice =
        !general->can_plan ? _("Point at any unit to read about it.")
        : general_unplanned(general) == 0
            ? _("Every unit has a plan. Change any of them, or end the turn.")
            : for_device(general->ui,
                         _("Click one of your units, and then a place or an enemy. Click it twice "
                           "for its whole line, or drag a box round several."),
                         _("Press A on one of your units, and then on a place or an enemy. Press "
                           "it twice for the whole line, or hold it to draw a box."));
    const Phrase aim = phrase(_("Win by leaving %u%% of the enemy dead or in flight. Blows to a "
                                "flank or the rear kill the most."),
                              battle->tactics->beaten_percent);
    draw_text(&general->ui->canvas, cut_top(&rest, 20, 4), TITLE_PEN,
              phrase(general->is_watching ? _("You follow %s") : _("You command %s"), side).text);
    ui_cut_paragraph(general->ui, &rest, PEN(13, COLOR_TEXT), advice, 6);
    const char *more = general->is_watching ? _(general->scenario->text) : aim.text;
    draw_if_it_fits(&general->ui->canvas, rest, TEXT_PEN, more);
}

void general_show_sheet(General *general)
{
    Ui *ui = general->ui;
    const Rect panel = general->layout.sheet;
    Rect rest = rect_inset(panel, GRID);
    const bool is_riding = general->eyes.vantage == VANTAGE_RIDING;
    const int32_t b = general->selected != 0                 ? general_single(general)
                      : general->pointed.block != BLOCK_NONE ? general->pointed.block
                      : is_riding                            ? general->ridden
                                                             : BLOCK_NONE;
    if (panel.h <= 0)
        return;
    ui_panel(ui, panel);
    const Button back = {.icon = ICON_CLOSE,
                         .look = LOOK_QUIET,
                         .tip = {.title = _("Deselect"), .key = SDLK_ESCAPE}};
    const Rect corner = {rest.x + rest.w - 20, rest.y - 2, 24, 24};
    const bool goes_back = general->selected != 0 && ui_button(ui, corner, &back);
    cut_right(&rest, general->selected != 0 ? 22 : 2, 0);
    if (b != BLOCK_NONE)
        show_block(general, rest, b);
    else if (general->selected != 0)
        show_group(general, rest);
    else
        show_advice(general, rect_moved(rest, 2, 0));
    if (goes_back)
        general_select(general, 0);
}

bool general_show_unit(General *general)
{
    Ui *ui = general->ui;
    const Block *block = &general->battle.blocks[general->paper_block];
    const UnitRules *unit = block_unit(&general->battle, block);
    const float width = ui_dialog_width(ui, 440);
    const Pen text = PEN(14, COLOR_TEXT);
    Fact facts[FACTS_MAX];
    const int32_t count = list_facts(&general->battle, block, facts);
    const float height = 40 + 7 * FACT_HEIGHT + 20 +
                         paragraph_height(&ui->canvas, width, text, _(unit->text)) +
                         paragraph_height(&ui->canvas, width, TEXT_PEN, _(unit->history));
    Rect rest = ui_dialog(ui, width, height);
    const bool closed = ui_heading(ui, &rest, _(unit->name), SDLK_i) || ui_key(ui, SDLK_ESCAPE);
    Rect top = cut_top(&rest, 7 * FACT_HEIGHT, 12), column = cut_left(&top, width * 0.3F, 12);
    const Cell cell = cell_of(general, block);
    show_exhibit(ui, cut_top(&column, column.w, 0), &cell);
    draw_text(&ui->canvas, cut_top(&top, FACT_HEIGHT, 0), PEN(13, COLOR_ACCENT, .face = FACE_BOLD),
              phrase_strength(&general->battle, block).text);
    for (int32_t i = 0; i < count; i++) {
        if (i < BODY_FACTS)
            facts[i].value = phrase("%s %s", facts[i].title, facts[i].value.text);
        show_facts(ui, cut_top(&top, FACT_HEIGHT, 0), &facts[i], 1);
    }
    ui_cut_paragraph(ui, &rest, text, _(unit->text), GRID);
    ui_cut_paragraph(ui, &rest, TEXT_PEN, _(unit->history), 0);
    return !closed;
}
