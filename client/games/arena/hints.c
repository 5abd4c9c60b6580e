/* Hints that tell a new player what to do next. Each is shown until it has once been done. */
#include "client/games/arena/hud.h"

/* One that is passed over gives way to the next for a while. */
#define HINT_SECONDS 20.0F

typedef struct PlayHint {
    const char *text;
    bool (*is_possible)(const Hud *hud);
    bool (*is_done)(const Hud *hud);
    Cue cue;
} PlayHint;

static bool lives(const Hud *hud)
{
    return hud->now.mage->entity != VIEW_ID_NONE;
}

static bool has_experience(const Hud *hud)
{
    return hud->now.mage->xp > 0;
}

static bool has_risen(const Hud *hud)
{
    return hud->now.mage->level > 1;
}

static bool has_points(const Hud *hud)
{
    return hud->now.mage->points > 0;
}

static bool has_learned(const Hud *hud)
{
    for (Ref skill = 0; skill < hud->rules->skills_count; skill++)
        if (career_has_skill(hud->now.mage->skills, skill) && !hud->rules->skills[skill].innate)
            return true;
    return false;
}

static bool has_slots(const Hud *hud)
{
    return hud->now.mage->slots > 0;
}

static bool has_summoned(const Hud *hud)
{
    return hud->now.mage->units > 0;
}

static bool has_selected_a_unit(const Hud *hud)
{
    return hud->selection.count > 0 && hud->selection.ids[0] != hud->now.mage->entity;
}

static bool knows_a_tower(const Hud *hud)
{
    return book_pages(hud->rules, hud->now.mage, BOOK_TOWERS).count > 0;
}

static bool has_built(const Hud *hud)
{
    return hud->now.mage->towers > 0;
}

static bool sees_an_enemy(const Hud *hud)
{
    for (uint32_t i = 0; i < hud->moment.actor_count; i++)
        if (!arena_are_allies(hud->now.map->setup, hud->seat, hud->moment.actors[i].row.seat))
            return true;
    return false;
}

static bool is_attacking(const Hud *hud)
{
    const EntityRow *entity = view_entity(hud->now.view, hud->selection.ids[0]);
    return entity != NULL && entity->order == ORDER_ATTACK;
}

static bool has_more_mines(const Hud *hud)
{
    return hud->now.mage->mines > 1;
}

static bool can_queue_by_key(const Hud *hud)
{
    return has_risen(hud) && !hud_has_finger(hud);
}

static bool can_queue_by_finger(const Hud *hud)
{
    return has_risen(hud) && hud_has_finger(hud);
}

static bool has_queued(const Hud *hud)
{
    return hud->orders_sent > 0 &&
           hud->sent_orders[(hud->orders_sent - 1) % SENT_ORDERS_MAX].queued;
}

static bool has_an_escort(const Hud *hud)
{
    const EntityRow *entity = view_entity(hud->now.view, hud->selection.ids[0]);
    return entity != NULL && entity->stance == ORDER_FOLLOW;
}

static bool is_holding(const Hud *hud)
{
    return hud->gesture == GESTURE_HOLD || (hud_has_finger(hud) && hud->ui->is_spent);
}

/* The most pressing first. A hint's place here is its bit in the habits. */
static const PlayHint hints[] = {
    {N_("Click a tile outside your border to capture it. The most land wins."), lives,
     has_experience, CUE_NONE},
    {N_("Click a distant tile, and your mage captures its way there. Drag to look around."), lives,
     has_risen, CUE_NONE},
    {N_("You have a skill point. Open Skills and learn something."), has_points, has_learned,
     CUE_SKILLS},
    {N_("Click Summon in the lower bar, then a unit."), has_slots, has_summoned, CUE_SUMMON},
    {N_("Click your unit, then any tile: units may leave your territory."), has_summoned,
     has_selected_a_unit, CUE_NONE},
    {N_("Click Build, a tower, and one of your tiles."), knows_a_tower, has_built, CUE_BUILD},
    {N_("Click an enemy to attack it. Kills bring gold and experience."), sees_an_enemy,
     is_attacking, CUE_NONE},
    {N_("Find another gold mine and capture it to earn more."), lives, has_more_mines, CUE_NONE},
    {N_("Hold {Left Shift} and click several tiles. Your mage takes them in turn."),
     can_queue_by_key, has_queued, CUE_NONE},
    {N_("Turn on Queue and tap several tiles. Your mage takes them in turn."), can_queue_by_finger,
     has_queued, CUE_NONE},
    {N_("For an escort, click a unit, then Follow, then your mage."), has_summoned, has_an_escort,
     CUE_NONE},
    {N_("Touch and hold a button, a figure or a tile to learn what it is."), hud_has_finger,
     is_holding, CUE_NONE},
};

static const PlayHint *next_hint(Hud *hud)
{
    const PlayHint *open[COUNT_OF(hints)];
    uint32_t count = 0;
    hud->hint_seconds += hud->ui->seconds;
    for (uint32_t i = 0; i < COUNT_OF(hints); i++) {
        if ((hud->habits.hints_done >> i & 1) != 0)
            continue;
        if (hints[i].is_done(hud)) {
            hud->habits.hints_done |= 1U << i;
            hud->hint_seconds = 0;
        } else if (hints[i].is_possible(hud)) {
            open[count++] = &hints[i];
        }
    }
    return count > 0 ? open[(uint32_t)(hud->hint_seconds / HINT_SECONDS) % count] : NULL;
}

void show_hint(Hud *hud, bool has_room)
{
    Ui *ui = hud->ui;
    const PlayHint *hint = next_hint(hud);
    if (hint == NULL || !has_room)
        return;
    hud->mission.cue = hint->cue;
    const Pen pen = PEN(ui_is_narrow(ui) ? 13 : 15, COLOR_TEXT);
    const Phrase text = hud_worded(hud, phrase_keys(ui, _(hint->text)).text);
    Rect room = hud->layout.note;
    const float width = fminf(room.w - 84, text_width(&ui->canvas, pen, text.text));
    const float height = paragraph_height(&ui->canvas, width, pen, text.text);
    const Rect panel =
        rect_around(rect_centre(cut_top(&room, height + 20, 0)), width + 84, height + 20);
    ui_panel(ui, panel);
    draw_outline(&ui->canvas, panel, PANEL_CORNER, 1, color_faded(COLOR_ACCENT, 0.6F));

    Rect rest = rect_inset(panel, 10);
    draw_icon(&ui->canvas, rect_centre(cut_left(&rest, 24, GRID)), 22, ICON_HINT, COLOR_ACCENT);
    const Button close = {.icon = ICON_CLOSE, .look = LOOK_QUIET, .tip.title = _("No more hints")};
    if (ui_button(ui, rect_around(rect_centre(cut_right(&rest, 24, GRID)), 40, 40), &close))
        hud->habits.hints_done = (1U << COUNT_OF(hints)) - 1;
    draw_paragraph(&ui->canvas, rest, pen, text.text);
}
