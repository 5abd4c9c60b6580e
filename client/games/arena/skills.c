/* The choice of skills: what can be learned next, by tree. */
#include "client/games/arena/cell.h"

#define OFFER_HEAD_HEIGHT 44.0F
#define OFFER_PADDING 6.0F
#define SHEET_WIDTH 1056.0F
#define TREE_HEADING_HEIGHT 26.0F
#define NO_OFFER_HEIGHT 36.0F
enum { DOUBLE_CLICK_US = 350 * 1000 };

typedef struct Offers {
    Ref skills[SKILLS_MAX];
    uint32_t count;
    uint32_t next_level; /* At which the tree offers more, or 0. */
} Offers;

static Offers offers_in(const Hud *hud, Tree tree)
{
    const MageRow *mage = hud->now.mage;
    Offers offers = {.count = 0};
    for (Ref skill = 0; skill < hud->rules->skills_count; skill++) {
        const SkillRules *kind = &hud->rules->skills[skill];
        if (kind->tree != tree || !career_offers(hud->rules, mage->skills, LEVEL_MAX, skill))
            continue;
        if (career_offers(hud->rules, mage->skills, mage->level, skill))
            offers.skills[offers.count++] = skill;
        else if (offers.next_level == 0 || kind->level < offers.next_level)
            offers.next_level = kind->level;
    }
    return offers;
}

/* What it adds beyond a spell or a unit. */
static Phrase describe_gains(const SkillRules *kind)
{
    const Phrase boost = describe_boost(kind->boost);
    if (kind->slots == 0)
        return boost;
    return describe_both(phrase_count(kind->slots, "+%u slot", "+%u slots").text, boost.text);
}

static float offer_height(Hud *hud, float width, Ref skill)
{
    Canvas *canvas = &hud->ui->canvas;
    const Phrase body = describe_both(_(skill_text(hud->rules, skill)),
                                      describe_gains(&hud->rules->skills[skill]).text);
    return OFFER_HEAD_HEIGHT + 4 + 2 * OFFER_PADDING +
           paragraph_height(canvas, width - 2 * OFFER_PADDING, PEN(12, COLOR_MUTED), body.text);
}

static float tree_height(Hud *hud, float width, const Offers *offers)
{
    float height = offers->count > 0 ? -4 : NO_OFFER_HEIGHT;
    for (uint32_t i = 0; i < offers->count; i++)
        height += offer_height(hud, width, offers->skills[i]) + 4;
    return TREE_HEADING_HEIGHT + height;
}

static Cell cell_of_skill(Hud *hud, Ref skill)
{
    const SkillRules *kind = &hud->rules->skills[skill];
    Cell cell = {.icon = ICON_STAR, .color = COLOR_XP, .text = phrase("%s", _(kind->text))};
    if (kind->ability != REF_NONE)
        cell = cell_of_item(hud, BOOK_SPELLS, kind->ability);
    else if (kind->unit != REF_NONE)
        cell = cell_of_item(hud, BOOK_UNITS, kind->unit);
    if (kind->icon != 0)
        cell.icon = kind->icon;
    cell.text = describe_both(cell.text.text, describe_gains(kind).text);
    cell.title = _(skill_name(hud->rules, skill));
    return cell;
}

static bool is_second_click(const Hud *hud)
{
    return hud->learned_us != 0 && hud->ui->now_us - hud->learned_us < DOUBLE_CLICK_US;
}

static void learn(Hud *hud, Ref skill)
{
    hud->learned_us = hud->ui->now_us;
    Command command = arena_command(ARENA_LEARN, hud->now.mage->entity);
    command.item = skill;
    hud_remark(hud, PLACE_NONE, COLOR_GOOD,
               phrase(_("Learned %s"), _(skill_name(hud->rules, skill))).text);
    hud_send(hud, &command);
    if (hud->now.mage->points <= hud->rules->skills[skill].points)
        hud->sheet = SHEET_NONE;
}

static void draw_cost(Hud *hud, Rect rest, const SkillRules *kind)
{
    Canvas *canvas = &hud->ui->canvas;
    const Color gold = hud->now.mage->gold >= kind->gold ? COLOR_ACCENT : COLOR_BAD;
    const Color points = hud->now.mage->points >= kind->points ? COLOR_XP : COLOR_BAD;
    draw_labelled_icon(canvas, cut_left(&rest, 72, 0), PEN(12, points, .face = FACE_BOLD),
                       ICON_STAR, points, phrase_count(kind->points, "%u point", "%u points").text);
    draw_labelled_icon(canvas, rest, PEN(12, gold, .face = FACE_BOLD), ICON_GOLD, gold,
                       phrase(_("%u gold"), kind->gold).text);
}

static void show_offer(Hud *hud, Rect rect, Ref skill)
{
    Ui *ui = hud->ui;
    Canvas *canvas = &ui->canvas;
    const Refusal refusal = arena_learn_refusal(hud->rules, hud->now.mage, skill);
    const Cell cell = cell_of_skill(hud, skill);
    const Button button = {
        .tip = {.title = cell.title, .text = cell.text.text, .refusal = why_refused(refusal)}};
    /* The next skill takes the place of one that is learned: a double click must not buy both. */
    if (ui_button(ui, rect, &button) && !ui->dragged && !is_second_click(hud))
        learn(hud, skill);

    Rect rest = rect_inset(rect, OFFER_PADDING), head = cut_top(&rest, OFFER_HEAD_HEIGHT, 4);
    const Rect picture = cut_left(&head, OFFER_HEAD_HEIGHT, GRID);
    draw_empty_cell(canvas, picture);
    draw_cell_face(canvas, picture, &cell);
    draw_text(canvas, cut_top(&head, 24, 0),
              PEN(14, refusal == REFUSAL_NONE ? COLOR_TEXT : COLOR_MUTED, .face = FACE_BOLD),
              cell.title);
    draw_cost(hud, head, &hud->rules->skills[skill]);
    cut_top(&rest,
            draw_paragraph(canvas, rest, PEN(12, COLOR_MUTED), _(skill_text(hud->rules, skill))),
            0);
    draw_paragraph(canvas, rest, PEN(12, COLOR_GOOD),
                   describe_gains(&hud->rules->skills[skill]).text);
}

static void show_tree(Hud *hud, Rect rest, Tree tree, const Offers *offers)
{
    static const struct {
        const char *title;
        Icon icon;
    } trees[TREE_COUNT] = {[TREE_SPELLS] = {N_("Spells"), ICON_MAGIC},
                           [TREE_UNITS] = {N_("Units"), ICON_SWORD},
                           [TREE_TOWERS] = {N_("Towers"), ICON_CASTLE},
                           [TREE_GENERAL] = {N_("General"), ICON_PLAYER}};
    Canvas *canvas = &hud->ui->canvas;
    draw_labelled_icon(canvas, cut_top(&rest, TREE_HEADING_HEIGHT - 4, 4),
                       PEN(13, COLOR_MUTED, .face = FACE_BOLD), trees[tree].icon, COLOR_ACCENT,
                       _(trees[tree].title));
    for (uint32_t i = 0; i < offers->count; i++)
        show_offer(hud, cut_top(&rest, offer_height(hud, rest.w, offers->skills[i]), 4),
                   offers->skills[i]);
    if (offers->count > 0)
        return;
    draw_empty_cell(canvas, rest);
    draw_text(canvas, rest, PEN(13, COLOR_FAINT, .align = ALIGN_CENTRE),
              offers->next_level > 0 ? phrase(_("More at level %u"), offers->next_level).text
                                     : _("All learned"));
}

/* The trees stand side by side, or on a narrow screen one under the other. */
void show_skills(Hud *hud)
{
    Ui *ui = hud->ui;
    const bool is_narrow = ui_is_narrow(ui);
    Offers offers[TREE_COUNT];
    const float whole = sheet_width(hud, SHEET_WIDTH);
    const float width = is_narrow ? whole : (whole + GRID) / TREE_COUNT - GRID;
    float height = 0;
    for (Tree tree = 0; tree < TREE_COUNT; tree++) {
        offers[tree] = offers_in(hud, tree);
        const float own = tree_height(hud, width, &offers[tree]);
        height = is_narrow ? height + own + (tree > 0 ? 4 : 0) : fmaxf(height, own);
    }
    Rect rest = open_sheet(hud, whole, height + 40);
    const uint32_t points = hud->now.mage->points;
    const Phrase title = points > 0 ? phrase_count(points, "Skills  ·  %u point to spend",
                                                   "Skills  ·  %u points to spend")
                                    : phrase("%s", _("Skills  ·  levels bring points"));
    if (ui_heading(ui, &rest, title.text, SDLK_ESCAPE))
        hud->sheet = SHEET_NONE;
    rest = ui_scroll_begin(ui, rest, height, &hud->scroll);
    for (Tree tree = 0; tree < TREE_COUNT; tree++)
        show_tree(hud,
                  is_narrow ? cut_top(&rest, tree_height(hud, width, &offers[tree]), 4)
                            : cut_left(&rest, width, GRID),
                  tree, &offers[tree]);
    ui_scroll_end(ui);
}
